//! First-order formulas in SMT-LIB, and the structure in an SMT solver's model.

use tollens_encodings::{
    descend,
    smt::{self, Script, Sort},
};

use super::{Question, Structure};
use crate::{
    formula::{Formula, Language, Prime, Quantifier, Role, Term},
    solver::reply::Interpretation,
    validity::constraints,
};

pub(super) fn script(question: Question<'_>) -> Script {
    let mut script = Script::new();
    let declare = |(_, name, role)| match role {
        Role::Predicate(arity) => script.declare_function(name, arity, Sort::Bool),
        Role::Function(arity) => script.declare_function(name, arity, Sort::Element),
        Role::Variable => script.variable(name),
    };
    let writer = Writer {
        language: question.language,
        symbols: question.language.symbols().map(declare).collect(),
    };
    for (formula, value) in question.constraints.groups() {
        let term = writer.formula(formula);
        script.assert(if value { term } else { !term });
    }
    script
}

struct Writer<'a> {
    language: &'a Language,
    symbols: Vec<smt::Term>,
}

impl Writer<'_> {
    fn formula(&self, formula: &Formula) -> smt::Term {
        constraints::term(formula, &|atom| match self.language.prime(atom) {
            Prime::Holds(term) => self.term(term),
            Prime::Equal([left, right]) => smt::Term::equal(self.term(left), self.term(right)),
            Prime::Quantified(quantifier, variable, body) => {
                let bind = if *quantifier == Quantifier::All {
                    smt::Term::for_all
                } else {
                    smt::Term::exists
                };
                bind(self.symbols[variable.index()].clone(), descend(|| self.formula(body)))
            }
        })
    }

    fn term(&self, term: &Term) -> smt::Term {
        let arguments = term.arguments.iter().map(|argument| descend(|| self.term(argument)));
        self.symbols[term.symbol.index()].clone().of_arguments(arguments)
    }
}

/// The countermodel that a solver has given. It is yet to be checked.
pub(crate) fn structure(question: Question<'_>, model: &Interpretation<'_>) -> Option<Structure> {
    let language = question.language;
    let symbols: Vec<String> =
        language.symbols().map(|(_, name, _)| smt::symbol_for(name)).collect();
    Structure::new(language, model.size(), |symbol, tuple| {
        let values = if let Role::Predicate(_) = language.role(symbol) { 2 } else { model.size() };
        model.value(&symbols[symbol.index()], tuple).filter(|&value| value < values)
    })
}
