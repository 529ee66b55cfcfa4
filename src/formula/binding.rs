//! Free variables, substitution, and equality up to the names of bound variables.

use std::{
    hash::{Hash, Hasher},
    mem,
};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use tollens_encodings::descend;

use super::{
    term::{Symbol, Term},
    tree::Formula,
};

type Variables = IndexSet<Symbol, FxBuildHasher>;

impl Term {
    pub fn has_variable(&self, variable: Symbol) -> bool {
        match self {
            Self::Variable(own) => *own == variable,
            Self::Apply(_, arguments) => {
                arguments.iter().any(|argument| descend(|| argument.has_variable(variable)))
            }
        }
    }

    /// The term with what `meaning` gives, if anything, for each variable and name.
    fn map_leaves(&self, meaning: &mut impl FnMut(&Self) -> Option<Self>) -> Self {
        if self.arguments().is_empty() {
            return meaning(self).unwrap_or_else(|| self.clone());
        }
        let arguments = self.arguments().iter().map(|own| descend(|| own.map_leaves(meaning)));
        Self::Apply(self.symbol(), arguments.collect())
    }

    fn substitute(&self, variable: Symbol, term: &Self) -> Self {
        self.map_leaves(&mut |leaf| leaf.has_variable(variable).then(|| term.clone()))
    }

    fn map_names(&self, meaning: &mut impl FnMut(Symbol) -> Option<Self>) -> Self {
        self.map_leaves(&mut |leaf| match leaf {
            Self::Variable(_) => None,
            Self::Apply(name, _) => meaning(*name),
        })
    }

    fn collect_free(&self, bound: &[Symbol], free: &mut Variables) {
        if let Self::Variable(variable) = self
            && !bound.contains(variable)
        {
            free.insert(*variable);
        }
        for argument in self.arguments() {
            descend(|| argument.collect_free(bound, free));
        }
    }
}

impl Formula {
    pub fn has_free(&self, variable: Symbol) -> bool {
        match self {
            Self::Quantified(_, own, _) if *own == variable => false,
            _ => {
                self.terms().iter().any(|term| term.has_variable(variable))
                    || self.operands().iter().any(|operand| descend(|| operand.has_free(variable)))
            }
        }
    }

    /// Whether it has this constant, or has this variable free.
    pub fn mentions(&self, symbol: Symbol) -> bool {
        let mut has_constant = false;
        self.walk_terms(&mut |term| {
            has_constant |= matches!(term, Term::Apply(own, _) if *own == symbol)
        });
        has_constant || self.has_free(symbol)
    }

    /// The formula with other terms in place of some constants. Nothing keeps those from being captured.
    pub fn map_names(&self, meaning: &mut impl FnMut(Symbol) -> Option<Term>) -> Self {
        match self.terms() {
            [] => self.map_operands(|operand| operand.map_names(meaning)),
            terms => self.with_terms(terms.iter().map(|term| term.map_names(meaning)).collect()),
        }
    }

    /// The formula with a term in place of a free variable, unless a quantifier would capture a variable of it.
    pub fn instance(&self, variable: Symbol, term: &Term) -> Option<Self> {
        let mut is_captured = false;
        let instance = self.substitute(variable, term, &mut || {
            is_captured = true;
            Symbol(u32::MAX)
        });
        (!is_captured).then_some(instance)
    }

    /// In the order in which they first stand.
    pub fn free_variables(&self) -> Vec<Symbol> {
        let mut free = Variables::default();
        self.collect_free(&mut Vec::new(), &mut free);
        free.into_iter().collect()
    }

    fn collect_free(&self, bound: &mut Vec<Symbol>, free: &mut Variables) {
        let outer = bound.len();
        if let Self::Quantified(_, variable, _) = self {
            bound.push(*variable);
        }
        for term in self.terms() {
            term.collect_free(bound, free);
        }
        for operand in self.operands() {
            descend(|| operand.collect_free(bound, free));
        }
        bound.truncate(outer);
    }

    /// The formula with `term` wherever the variable is free. A quantifier that would capture a variable of
    /// the term gets a `fresh` one for its own.
    pub fn substitute(
        &self,
        variable: Symbol,
        term: &Term,
        fresh: &mut impl FnMut() -> Symbol,
    ) -> Self {
        match self {
            Self::Predicate(..) | Self::Equal(_) => self.with_terms(
                self.terms().iter().map(|own| own.substitute(variable, term)).collect(),
            ),
            Self::Quantified(_, own, _) if *own == variable => self.clone(),
            Self::Quantified(quantifier, own, body)
                if term.has_variable(*own) && body.has_free(variable) =>
            {
                let renamed = fresh();
                let body = descend(|| body.substitute(*own, &Term::Variable(renamed), fresh));
                Self::quantified(
                    *quantifier,
                    renamed,
                    descend(|| body.substitute(variable, term, fresh)),
                )
            }
            _ => self.map_operands(|operand| operand.substitute(variable, term, fresh)),
        }
    }
}

/// The variables of the quantifiers that are open in two formulas, from the outermost.
#[derive(Default)]
struct Correspondence(Vec<(Symbol, Symbol)>);

impl Correspondence {
    fn formulas(&mut self, left: &Formula, right: &Formula) -> bool {
        if !left.has_head_of(right) {
            return false;
        }
        let outer = self.0.len();
        if let (Formula::Quantified(_, own, _), Formula::Quantified(_, other, _)) = (left, right) {
            self.0.push((*own, *other));
        }
        let mut operands = left.operands().iter().zip(right.operands());
        let are_equal = self.terms(left.terms(), right.terms())
            && operands.all(|(left, right)| descend(|| self.formulas(left, right)));
        self.0.truncate(outer);
        are_equal
    }

    fn terms(&self, left: &[Term], right: &[Term]) -> bool {
        let are_equal = |pair| match pair {
            (&Term::Variable(left), &Term::Variable(right)) => {
                let binder = self.0.iter().rfind(|binder| binder.0 == left || binder.1 == right);
                binder.map_or(left == right, |&binder| binder == (left, right))
            }
            (Term::Apply(function, arguments), Term::Apply(other, other_arguments)) => {
                function == other && descend(|| self.terms(arguments, other_arguments))
            }
            _ => false,
        };
        left.len() == right.len() && left.iter().zip(right).all(are_equal)
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        Correspondence::default().formulas(self, other)
    }
}

impl Eq for Formula {}

/// Variables are left out, so that equal formulas hash alike whatever those are called.
impl Hash for Formula {
    fn hash<H: Hasher>(&self, state: &mut H) {
        mem::discriminant(self).hash(state);
        match self {
            Self::Constant(value) => value.hash(state),
            Self::Atom(symbol) | Self::Predicate(symbol, _) => symbol.hash(state),
            Self::Compound(connective, operands) => (connective, operands.len()).hash(state),
            Self::Count(bound, number, _) => (bound, number).hash(state),
            Self::Quantified(quantifier, ..) => quantifier.hash(state),
            Self::Equal(_) | Self::Not(_) => {}
        }
        hash_terms(self.terms(), state);
        for operand in self.operands() {
            descend(|| operand.hash(state));
        }
    }
}

fn hash_terms(terms: &[Term], state: &mut impl Hasher) {
    for term in terms {
        if let Term::Apply(function, arguments) = term {
            function.hash(state);
            descend(|| hash_terms(arguments, state));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::hash::BuildHasher;

    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::formula::{Connective, Quantifier};

    const R: Symbol = Symbol(10);
    const F: Symbol = Symbol(11);

    fn variables() -> impl Strategy<Value = Symbol> {
        (0..3_u32).prop_map(Symbol)
    }

    fn terms() -> impl Strategy<Value = Term> {
        let variable = || variables().prop_map(Term::Variable);
        prop_oneof![3 => variable(), 1 => variable().prop_map(|inner| Term::Apply(F, [inner].into()))]
    }

    fn formulas() -> impl Strategy<Value = Formula> {
        let atomic = (terms(), terms()).prop_map(|(s, t)| Formula::predication(R, vec![s, t]));
        atomic.prop_recursive(4, 6, 2, |inner| {
            prop_oneof![
                1 => (inner.clone(), inner.clone()).prop_map(|(a, b)| Formula::binary(Connective::And, a, b)),
                3 => (variables(), inner).prop_map(|(x, body)| Formula::quantified(Quantifier::All, x, body)),
            ]
        })
    }

    /// The formula with de Bruijn's indices for its bound variables, which have no names then. `free` spells
    /// the others.
    fn nameless(formula: &Formula, bound: &[Symbol], free: &dyn Fn(Symbol) -> String) -> String {
        match formula {
            Formula::Quantified(_, variable, body) => {
                format!("A({})", nameless(body, &[&[*variable], bound].concat(), free))
            }
            Formula::Compound(_, sides) => format!(
                "({} & {})",
                nameless(&sides[0], bound, free),
                nameless(&sides[1], bound, free)
            ),
            _ => {
                formula.terms().iter().map(|term| nameless_term(term, bound, free) + ",").collect()
            }
        }
    }

    fn nameless_term(term: &Term, bound: &[Symbol], free: &dyn Fn(Symbol) -> String) -> String {
        match term {
            Term::Variable(variable) => bound
                .iter()
                .position(|own| own == variable)
                .map_or_else(|| free(*variable), |index| format!("#{index}")),
            Term::Apply(_, arguments) => {
                format!("f({})", nameless_term(&arguments[0], bound, free))
            }
        }
    }

    fn by_name(variable: Symbol) -> String {
        format!("<{}>", variable.0)
    }

    /// The formula with a new variable for each quantifier.
    fn renamed(formula: &Formula, next: &mut u32) -> Formula {
        let Formula::Quantified(quantifier, variable, body) = formula else {
            return formula.map_operands(|operand| renamed(operand, next));
        };
        *next += 1;
        let new = Symbol(*next);
        let body = body.substitute(*variable, &Term::Variable(new), &mut || unreachable!());
        Formula::quantified(*quantifier, new, renamed(&body, next))
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn equality_is_that_of_the_nameless_forms(formula in formulas(), variable in variables(), term in terms()) {
            let same = renamed(&formula, &mut 20);
            prop_assert_eq!(&formula, &same);
            prop_assert_eq!(FxBuildHasher.hash_one(&formula), FxBuildHasher.hash_one(&same));
            // Two formulas of one shape, which are often equal and often not.
            let [left, right] = [variable, term.arguments().first().unwrap_or(&term).symbol()]
                .map(|variable| Formula::quantified(Quantifier::All, variable, formula.clone()));
            prop_assert_eq!(left == right, nameless(&left, &[], &by_name) == nameless(&right, &[], &by_name));
        }

        #[test]
        fn substitution_captures_nothing(formula in formulas(), variable in variables(), term in terms()) {
            let mut next = 20;
            let substituted = formula.substitute(variable, &term, &mut || { next += 1; Symbol(next) });
            let meant = |own| if own == variable { nameless_term(&term, &[], &by_name) } else { by_name(own) };
            prop_assert_eq!(nameless(&substituted, &[], &by_name), nameless(&formula, &[], &meant));

            let is_free = nameless(&formula, &[], &by_name).contains(&by_name(variable));
            prop_assert_eq!(formula.has_free(variable), is_free);
            prop_assert_eq!(formula.free_variables().contains(&variable), is_free);
        }
    }
}
