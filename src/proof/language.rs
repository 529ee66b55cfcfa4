//! Formulas in the language of a book, which may lack long chains, `xor`, counts and constants.

use super::{System, counting, system::Form};
use crate::formula::{Argument, Connective, Formula, Head, pool::Pool};

impl System {
    /// The formula with brackets in each chain, from the left, unless the book has chains.
    pub fn bracketed(&self, formula: &Formula) -> Formula {
        if self.has_chains {
            return formula.clone();
        }
        match formula.map_operands(|operand| self.bracketed(operand)) {
            Formula::Compound(connective, operands) => {
                let joined = |left: Formula, right: &Formula| {
                    Formula::binary(connective, left, right.clone())
                };
                operands[1..].iter().fold(operands[0].clone(), joined)
            }
            other => other,
        }
    }

    /// The argument with what no rule can take apart written in other connectives, and a note if there was any.
    pub fn translated(&self, argument: &Argument) -> Argument {
        let has = |head: Head| {
            let mut parts = self
                .among(self.usable(false))
                .flat_map(|rule| &self[rule].forms)
                .flat_map(Form::parts);
            parts.any(|part| part.contains(&|inner| Head::of(inner) == Some(head)))
        };
        let formulas = || argument.premises.iter().chain(&argument.conclusion);
        let mut translator = Translator {
            has_xor: has(Head::Join(Connective::Xor)),
            has_counts: self.counting().is_some(),
            has_constants: [false, true].map(|value| has(Head::Constant(value))),
            sentence: formulas().find_map(first_sentence),
            has_changed: false,
        };
        let mut translate = |formula: &Formula| self.bracketed(&translator.of(formula));
        let mut translated = Argument {
            premises: argument.premises.iter().map(&mut translate).collect(),
            conclusion: argument.conclusion.as_ref().map(translate),
            notes: Vec::new(),
            ..argument.clone()
        };
        translated.notes.extend(translator.has_changed.then(|| {
            format!(
                "{} lacks a connective of this argument, which was written in those that it has",
                self.name
            )
            .into()
        }));
        translated
    }
}

/// The first part that has no connective outside a quantifier, and is no constant.
fn first_sentence(formula: &Formula) -> Option<Formula> {
    match Head::of(formula) {
        None | Some(Head::Atom(_)) => Some(formula.clone()),
        _ => formula
            .operands()
            .iter()
            .find_map(|operand| tollens_encodings::descend(|| first_sentence(operand))),
    }
}

struct Translator {
    has_xor: bool,
    has_counts: bool,
    /// False, then true.
    has_constants: [bool; 2],
    /// What to make a contradiction of.
    sentence: Option<Formula>,
    has_changed: bool,
}

impl Translator {
    fn of(&mut self, formula: &Formula) -> Formula {
        let formula = formula.map_operands(|operand| self.of(operand));
        let translated = match &formula {
            Formula::Compound(Connective::Xor, sides) if !self.has_xor => {
                Some(Formula::Compound(Connective::Iff, sides.clone()).negated())
            }
            Formula::Count(..) if !self.has_counts => {
                let mut pool = Pool::default();
                let count = pool.of(&formula);
                counting::as_conditions(&mut pool, count).map(|written| {
                    match pool.formula(written) {
                        constant @ Formula::Constant(_) => self.of(&constant),
                        other => other,
                    }
                })
            }
            Formula::Constant(value) if self.has_constants[usize::from(*value)] => None,
            Formula::Constant(true) if self.has_constants[0] => {
                Some(Formula::Constant(false).negated())
            }
            Formula::Constant(value) => self.sentence.as_ref().map(|sentence| {
                let connective = if *value { Connective::Or } else { Connective::And };
                Formula::binary(connective, sentence.clone(), sentence.negated())
            }),
            _ => None,
        };
        self.has_changed |= translated.is_some();
        translated.unwrap_or(formula)
    }
}
