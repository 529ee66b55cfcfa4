//! Formulas in negation normal form, which have only literals, `&`, `|` and quantifiers.
//!
//! A. Nonnengart and C. Weidenbach, "Computing small clause normal forms", 2001.

use tollens_encodings::descend;

use super::{
    term::Symbol,
    tree::{Connective, Formula, Quantifier},
};

impl Quantifier {
    pub fn dual(self) -> Self {
        match self {
            Self::All => Self::Some,
            Self::Some => Self::All,
        }
    }

    /// The connective that it distributes over.
    pub fn connective(self) -> Connective {
        match self {
            Self::All => Connective::And,
            Self::Some => Connective::Or,
        }
    }
}

/// The conjunction or disjunction of any number of formulas, with none of its own kind directly inside it.
pub(crate) fn join(connective: Connective, operands: impl IntoIterator<Item = Formula>) -> Formula {
    let neutral = connective == Connective::And;
    let mut parts = Vec::new();
    for operand in operands {
        match operand {
            Formula::Constant(value) if value == neutral => {}
            Formula::Compound(inner, more) if inner == connective => {
                parts.extend(more.iter().cloned())
            }
            _ => parts.push(operand),
        }
    }
    Formula::chain(connective, parts)
}

/// The negation of a formula in normal form, in normal form.
pub(crate) fn negation(formula: &Formula) -> Formula {
    let negated = |operand: &Formula| descend(|| negation(operand));
    match formula {
        Formula::Constant(value) => Formula::Constant(!value),
        Formula::Compound(connective, parts) => {
            Formula::Compound(connective.dual(), parts.iter().map(negated).collect())
        }
        Formula::Quantified(quantifier, variable, body) => {
            Formula::quantified(quantifier.dual(), *variable, negated(body))
        }
        literal => literal.opposite(),
    }
}

/// A body in normal form under a quantifier, which is moved as far inward as it goes.
///
/// Such miniscoping gives Skolem functions fewer arguments and clauses fewer variables, and the searches take
/// time that is exponential in those.
pub(crate) fn miniscoped(quantifier: Quantifier, variable: Symbol, body: &Formula) -> Formula {
    if !body.has_free(variable) {
        return body.clone();
    }
    let inward = |part: &Formula| descend(|| miniscoped(quantifier, variable, part));
    // To distribute "some" in a closed formula would only make more Skolem constants.
    let distributes = || quantifier == Quantifier::All || body.free_variables().len() > 1;
    match body {
        Formula::Compound(connective, parts)
            if *connective == quantifier.connective() && distributes() =>
        {
            join(*connective, parts.iter().map(inward))
        }
        Formula::Compound(connective, parts) => {
            let (with, mut others): (Vec<Formula>, _) =
                parts.iter().cloned().partition(|part| part.has_free(variable));
            others.push(match &with[..] {
                [only] => inward(only),
                _ => Formula::quantified(quantifier, variable, join(*connective, with)),
            });
            join(*connective, others)
        }
        Formula::Quantified(inner, other, body) if *inner == quantifier => {
            Formula::quantified(quantifier, *other, inward(body))
        }
        _ => Formula::quantified(quantifier, variable, body.clone()),
    }
}

impl Formula {
    /// What the negation of a quantified formula says, with the negation inside.
    pub fn quantifier_denied(&self) -> Option<Self> {
        let Self::Quantified(quantifier, variable, body) = self else { return None };
        Some(Self::quantified(quantifier.dual(), *variable, body.negated()))
    }
}
