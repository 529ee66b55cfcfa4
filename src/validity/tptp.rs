//! Formulas in TPTP's first-order form, which automated theorem provers read.

use std::fmt::Write;

use tollens_encodings::descend;

use super::Constraints;
use crate::{
    Diagnostic,
    formula::{Formula, Language, Prime, Quantifier, Role, Term, Vocabulary},
};

/// By `Connective`.
const CONNECTIVES: [&str; 5] = [" & ", " | ", " <~> ", " => ", " <=> "];

/// The premises as axioms, and any conclusion as the conjecture.
pub(crate) fn write(constraints: Constraints<'_>) -> Result<String, Diagnostic> {
    let mut writer = Writer { vocabulary: constraints.vocabulary, text: String::new() };
    for (number, (formula, is_premise)) in (1..).zip(constraints.groups()) {
        let _ = if is_premise {
            write!(writer.text, "fof(premise_{number}, axiom, ")
        } else {
            write!(writer.text, "fof(conclusion, conjecture, ")
        };
        writer.formula(formula)?;
        writer.text.push_str(").\n");
    }
    Ok(writer.text)
}

struct Writer<'a> {
    vocabulary: &'a Vocabulary,
    text: String,
}

impl Writer<'_> {
    fn formula(&mut self, formula: &Formula) -> Result<(), Diagnostic> {
        match formula {
            Formula::Constant(value) => self.text.push_str(if *value { "$true" } else { "$false" }),
            Formula::Atom(atom) => match self.vocabulary.language() {
                Some(language) => self.prime(language.prime(*atom), language)?,
                None => self.name("v_", self.vocabulary.name(*atom)),
            },
            Formula::Not(operand) => {
                self.text.push_str("~ ");
                descend(|| self.formula(operand))?;
            }
            Formula::Compound(connective, operands) => {
                for (index, operand) in operands.iter().enumerate() {
                    self.text.push_str(if index == 0 {
                        "("
                    } else {
                        CONNECTIVES[*connective as usize]
                    });
                    descend(|| self.formula(operand))?;
                }
                self.text.push(')');
            }
            Formula::Count(bound, ..) => {
                return Err(Diagnostic::new(format!("TPTP has no `{}`", bound.name()))
                    .hint("write the count out in `&`, `|` and `~`, or choose another format"));
            }
        }
        Ok(())
    }

    fn prime(&mut self, prime: &Prime, language: &Language) -> Result<(), Diagnostic> {
        match prime {
            Prime::Holds(term) => self.term(term, language),
            Prime::Equal(sides) => self.terms(sides, " = ", language),
            Prime::Quantified(quantifier, variable, body) => {
                self.text.push_str(if *quantifier == Quantifier::All { "! [" } else { "? [" });
                self.term(&Term::of(*variable), language);
                self.text.push_str("] : ");
                descend(|| self.formula(body))?;
            }
        }
        Ok(())
    }

    fn term(&mut self, term: &Term, language: &Language) {
        let is_variable = language.role(term.symbol) == Role::Variable;
        self.name(if is_variable { "V_" } else { "v_" }, language.name(term.symbol));
        self.terms(&term.arguments, ", ", language);
    }

    fn terms(&mut self, terms: &[Term], between: &str, language: &Language) {
        for (index, term) in terms.iter().enumerate() {
            self.text.push_str(if index == 0 { "(" } else { between });
            descend(|| self.term(term, language));
        }
        self.text.extend((!terms.is_empty()).then_some(')'));
    }

    /// In TPTP the first letter tells a variable from anything else, and a name is ASCII.
    fn name(&mut self, prefix: &str, name: &str) {
        if name.is_ascii() {
            self.text.extend([prefix, name]);
        } else {
            self.text.push_str(&prefix[..1]);
            name.chars().for_each(|c| _ = write!(self.text, "u{:x}", u32::from(c)));
        }
    }
}
