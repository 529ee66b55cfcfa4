//! Formulas in TPTP's first-order form, which automated theorem provers read.

use std::fmt::Write;

use tollens_encodings::descend;

use super::Constraints;
use crate::{
    Diagnostic,
    formula::{Formula, Quantifier, Role, Symbol, Term, Vocabulary},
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
            Formula::Atom(predicate) | Formula::Predicate(predicate, _) => {
                self.application(*predicate, formula.terms())
            }
            Formula::Equal(sides) => self.terms(&sides[..], " = "),
            Formula::Quantified(quantifier, variable, body) => {
                self.text.push_str(if *quantifier == Quantifier::All { "! [" } else { "? [" });
                self.application(*variable, &[]);
                self.text.push_str("] : ");
                descend(|| self.formula(body))?;
            }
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

    fn application(&mut self, symbol: Symbol, arguments: &[Term]) {
        let is_variable = self.vocabulary.role(symbol) == Role::Variable;
        self.name(if is_variable { "V_" } else { "v_" }, self.vocabulary.name(symbol));
        self.terms(arguments, ", ");
    }

    fn terms(&mut self, terms: &[Term], between: &str) {
        for (index, term) in terms.iter().enumerate() {
            self.text.push_str(if index == 0 { "(" } else { between });
            descend(|| self.application(term.symbol(), term.arguments()));
        }
        self.text.extend((!terms.is_empty()).then_some(')'));
    }

    /// In TPTP the first letter tells a variable from anything else, and a name is ASCII.
    fn name(&mut self, prefix: &str, name: &str) {
        if name.is_ascii() {
            self.text.extend([prefix, name]);
        } else {
            self.text.push_str(&prefix[..1]);
            for c in name.chars() {
                _ = write!(self.text, "u{:x}", u32::from(c));
            }
        }
    }
}
