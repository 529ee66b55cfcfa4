//! Formulas in SMT-LIB, and the structure in an SMT solver's model.

use tollens_encodings::{
    descend,
    smt::{self, Script, Sort},
};

use crate::{
    formula::{Connective, Formula, Quantifier, Role, Structure, Symbol, Term, Vocabulary},
    solver::reply::Interpretation,
};

/// Asserts that each formula has the value that stands beside it.
pub(super) fn script<'f>(
    vocabulary: &Vocabulary,
    formulas: impl Iterator<Item = (&'f Formula, bool)>,
) -> Script {
    let mut script = Script::new();
    let declare = |(_, name, role)| match role {
        Role::ATOM if !vocabulary.is_first_order() => script.declare(name, Sort::Bool),
        Role::Predicate(arity) => script.declare_function(name, arity, Sort::Bool),
        Role::Function(arity) => script.declare_function(name, arity, Sort::Element),
        Role::Variable => script.variable(name),
    };
    let writer = Writer { symbols: vocabulary.symbols().map(declare).collect() };
    for (formula, value) in formulas {
        let term = writer.formula(formula);
        script.assert(if value { term } else { !term });
    }
    script
}

struct Writer {
    symbols: Vec<smt::Term>,
}

impl Writer {
    fn formula(&self, formula: &Formula) -> smt::Term {
        let lower = |operand: &Formula| descend(|| self.formula(operand));
        match formula {
            Formula::Constant(value) => smt::Term::bool(*value),
            Formula::Atom(atom) => self.symbols[atom.index()].clone(),
            Formula::Predicate(predicate, arguments) => self.application(*predicate, arguments),
            Formula::Equal(sides) => smt::Term::equal(self.term(&sides[0]), self.term(&sides[1])),
            Formula::Not(operand) => !lower(operand),
            Formula::Compound(connective, operands) => match connective {
                Connective::And => smt::Term::and(operands.iter().map(lower)),
                Connective::Or => smt::Term::or(operands.iter().map(lower)),
                Connective::Xor => smt::Term::xor(lower(&operands[0]), lower(&operands[1])),
                Connective::Implies => smt::Term::implies(lower(&operands[0]), lower(&operands[1])),
                Connective::Iff => smt::Term::equal(lower(&operands[0]), lower(&operands[1])),
            },
            Formula::Count(bound, number, operands) => {
                smt::Term::count_in(bound.range(*number), operands.iter().map(lower))
            }
            Formula::Quantified(quantifier, variable, body) => {
                let variable = self.symbols[variable.index()].clone();
                match quantifier {
                    Quantifier::All => smt::Term::for_all(variable, lower(body)),
                    Quantifier::Some => smt::Term::exists(variable, lower(body)),
                }
            }
        }
    }

    fn term(&self, term: &Term) -> smt::Term {
        descend(|| self.application(term.symbol(), term.arguments()))
    }

    fn application(&self, symbol: Symbol, arguments: &[Term]) -> smt::Term {
        self.symbols[symbol.index()]
            .clone()
            .of_arguments(arguments.iter().map(|argument| self.term(argument)))
    }
}

/// The countermodel that a solver has given. It is yet to be checked.
pub(crate) fn structure(vocabulary: &Vocabulary, model: &Interpretation<'_>) -> Option<Structure> {
    let symbols: Vec<String> = vocabulary.names().map(smt::symbol_for).collect();
    Structure::new(vocabulary, model.size(), |symbol, tuple| {
        let values =
            if let Role::Predicate(_) = vocabulary.role(symbol) { 2 } else { model.size() };
        model.value(&symbols[symbol.index()], tuple).filter(|&value| value < values)
    })
}
