//! Finite structures, and the value of a formula in one. Every countermodel is checked with this.

use tollens_encodings::descend;

use crate::{
    Budget, Reason,
    formula::{Connective, Formula, Language, Prime, Quantifier, Role, Symbol, Term},
    input::limits::TABLE_ENTRIES,
    validity::Constraints,
};

/// A domain of the elements `0..size`, and a meaning for each symbol of a language.
#[derive(Clone, Debug)]
pub(crate) struct Structure {
    pub size: usize,
    /// By symbol, a value for each of its [`tuples`]. A predicate's values are 0 and 1.
    pub tables: Vec<Vec<usize>>,
}

/// Every list of `arity` elements, in the order of a dictionary. There must be [`room`] for them.
pub(super) fn tuples(size: usize, arity: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..size.pow(arity as u32)).map(move |mut index| {
        let mut tuple = vec![0; arity];
        for place in tuple.iter_mut().rev() {
            (*place, index) = (index % size, index / size);
        }
        tuple
    })
}

/// Whether the tables of a structure of this size are within the limit.
pub(super) fn room(roles: impl Iterator<Item = Role>, size: usize) -> Result<(), Reason> {
    let entries = roles.map(|role| size.saturating_pow(role.arity() as u32));
    if entries.fold(0, usize::saturating_add) <= TABLE_ENTRIES {
        Ok(())
    } else {
        Err(Reason::Memory)
    }
}

impl Structure {
    /// The structure that has `value` at each place, if that has one for them all.
    pub(super) fn new(
        language: &Language,
        size: usize,
        mut value: impl FnMut(Symbol, &[usize]) -> Option<usize>,
    ) -> Option<Self> {
        room(language.symbols().map(|(.., role)| role), size).ok()?;
        let table = |(symbol, _, role)| match role {
            Role::Variable => Some(Vec::new()),
            _ => tuples(size, role.arity()).map(|tuple| value(symbol, &tuple)).collect(),
        };
        Some(Self { size, tables: language.symbols().map(table).collect::<Option<_>>()? })
    }

    /// Each tuple of a symbol's table, with its value.
    pub fn rows(&self, symbol: Symbol, role: Role) -> impl Iterator<Item = (Vec<usize>, usize)> {
        tuples(self.size, role.arity()).zip(self.tables[symbol.index()].iter().copied())
    }

    pub fn holds(
        &self,
        formula: &Formula,
        language: &Language,
        budget: &Budget,
    ) -> Result<bool, Reason> {
        Ok(self.evaluation(language, budget).formula(formula, true)? == Some(true))
    }

    fn evaluation<'a>(&'a self, language: &'a Language, budget: &'a Budget) -> Evaluation<'a> {
        Evaluation {
            structure: self,
            language,
            values: vec![None; self.tables.len()],
            budget,
            steps: 0,
        }
    }

    pub fn meets(
        &self,
        constraints: Constraints<'_>,
        language: &Language,
        budget: &Budget,
    ) -> Result<bool, Reason> {
        let mut evaluation = self.evaluation(language, budget);
        for (formula, value) in constraints.groups() {
            if evaluation.formula(formula, true)? != Some(value) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Tarski's definition of truth, with `None` for a value that turns on a variable that has no element yet.
struct Evaluation<'a> {
    structure: &'a Structure,
    language: &'a Language,
    /// Each variable's element, by symbol.
    values: Vec<Option<usize>>,
    budget: &'a Budget,
    steps: usize,
}

type Truth = Result<Option<bool>, Reason>;

impl Evaluation<'_> {
    /// Unless it `tries` the elements, a quantifier has a value only if they make no difference.
    fn formula(&mut self, formula: &Formula, tries: bool) -> Truth {
        self.steps += 1;
        self.budget.check_at(self.steps)?;
        let mut value = |operand: &Formula| descend(|| self.formula(operand, tries));
        match formula {
            Formula::Constant(value) => Ok(Some(*value)),
            Formula::Atom(atom) => self.prime(self.language.prime(*atom), tries),
            Formula::Not(operand) => Ok(not(value(operand)?)),
            Formula::Compound(Connective::And, all) => any(false, all.iter().map(value)),
            Formula::Compound(Connective::Or, all) => any(true, all.iter().map(value)),
            Formula::Compound(Connective::Implies, sides) => any(
                true,
                [value(&sides[0]).map(not)].into_iter().chain(sides[1..].iter().map(value)),
            ),
            Formula::Compound(connective, sides) => {
                let both = value(&sides[0])?.zip(value(&sides[1])?);
                Ok(both.map(|(left, right)| (left == right) == (*connective == Connective::Iff)))
            }
            Formula::Count(bound, number, all) => {
                let ones = all.iter().map(|operand| Ok(value(operand)?.map(usize::from)));
                let count = ones.sum::<Result<Option<usize>, Reason>>()?;
                Ok(count.map(|count| bound.range(*number).contains(&count)))
            }
        }
    }

    fn prime(&mut self, prime: &Prime, tries: bool) -> Truth {
        let (quantifier, variable, body) = match prime {
            Prime::Holds(term) => return Ok(self.term(term).map(|value| value == 1)),
            Prime::Equal([left, right]) => {
                return Ok(self
                    .term(left)
                    .zip(self.term(right))
                    .map(|(left, right)| left == right));
            }
            Prime::Quantified(quantifier, variable, body) => (*quantifier, variable.index(), body),
        };
        let outer = self.values[variable].take();
        // This look ahead spares "there are ten different things" ten billion cases.
        let mut truth = descend(|| self.formula(body, false));
        if tries && truth == Ok(None) {
            let cases = (0..self.structure.size).map(|element| {
                self.values[variable] = Some(element);
                descend(|| self.formula(body, true))
            });
            truth = any(quantifier == Quantifier::Some, cases);
        }
        self.values[variable] = outer;
        truth
    }

    fn term(&self, term: &Term) -> Option<usize> {
        if self.language.role(term.symbol) == Role::Variable {
            return self.values[term.symbol.index()];
        }
        let index = term.arguments.iter().try_fold(0, |index, argument| {
            Some(index * self.structure.size + descend(|| self.term(argument))?)
        });
        Some(self.structure.tables[term.symbol.index()][index?])
    }
}

fn not(value: Option<bool>) -> Option<bool> {
    value.map(|value| !value)
}

/// `decisive` if any of the values is, and its opposite if all are that.
fn any(decisive: bool, values: impl Iterator<Item = Truth>) -> Truth {
    let mut result = Some(!decisive);
    for value in values {
        match value? {
            Some(value) if value == decisive => return Ok(Some(decisive)),
            Some(_) => {}
            None => result = None,
        }
    }
    Ok(result)
}
