//! Finite structures, and the value of a formula in one. Every countermodel is checked with this.

use tollens_encodings::descend;

use super::{Connective, Formula, Quantifier, Role, Symbol, Term, Vocabulary};
use crate::{Budget, Reason, input::limits::TABLE_ENTRIES};

/// A domain of the elements `0..size`, and a meaning for each symbol of a vocabulary.
#[derive(Clone, Debug)]
pub(crate) struct Structure {
    pub size: usize,
    /// By symbol, a value for each of its [`tuples`]. A predicate's values are 0 and 1.
    pub tables: Vec<Vec<usize>>,
}

/// Every list of `arity` elements, in the order of a dictionary. There must be [`room`] for them.
pub(crate) fn tuples(size: usize, arity: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..size.pow(arity as u32)).map(move |mut index| {
        let mut tuple = vec![0; arity];
        for place in tuple.iter_mut().rev() {
            (*place, index) = (index % size, index / size);
        }
        tuple
    })
}

/// Whether the tables of a structure of this size are within the limit.
pub(crate) fn room(roles: impl Iterator<Item = Role>, size: usize) -> Result<(), Reason> {
    let entries = roles.map(|role| size.saturating_pow(role.arity() as u32));
    if entries.fold(0, usize::saturating_add) <= TABLE_ENTRIES {
        Ok(())
    } else {
        Err(Reason::Memory)
    }
}

impl Structure {
    /// The structure that has `value` at each place, if that has one for them all.
    pub fn new(
        vocabulary: &Vocabulary,
        size: usize,
        mut value: impl FnMut(Symbol, &[usize]) -> Option<usize>,
    ) -> Option<Self> {
        room(vocabulary.symbols().map(|(.., role)| role), size).ok()?;
        let table = |(symbol, _, role)| match role {
            Role::Variable => Some(Vec::new()),
            _ => tuples(size, role.arity()).map(|tuple| value(symbol, &tuple)).collect(),
        };
        Some(Self { size, tables: vocabulary.symbols().map(table).collect::<Option<_>>()? })
    }

    /// Each tuple of a symbol's table, with its value.
    pub fn rows(&self, symbol: Symbol, role: Role) -> impl Iterator<Item = (Vec<usize>, usize)> {
        tuples(self.size, role.arity()).zip(self.tables[symbol.index()].iter().copied())
    }

    /// Whether each of some closed formulas has the value that stands beside it.
    pub fn meets<'f>(
        &self,
        formulas: impl IntoIterator<Item = (&'f Formula, bool)>,
        budget: &Budget,
    ) -> Result<bool, Reason> {
        let mut evaluation =
            Evaluation { structure: self, values: vec![None; self.tables.len()], budget, steps: 0 };
        for (formula, value) in formulas {
            if evaluation.formula(formula, true)? != Some(value) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The element that a term names, given each variable's by its symbol.
    pub fn value(&self, term: &Term, variables: &[Option<usize>]) -> Option<usize> {
        match term {
            Term::Variable(variable) => variables[variable.index()],
            Term::Apply(function, arguments) => {
                Some(self.tables[function.index()][self.place(arguments, variables)?])
            }
        }
    }

    /// Where in a table the entry for these arguments is.
    pub fn place(&self, arguments: &[Term], variables: &[Option<usize>]) -> Option<usize> {
        let mut place = 0;
        for argument in arguments {
            place = place * self.size + descend(|| self.value(argument, variables))?;
        }
        Some(place)
    }
}

/// Tarski's definition of truth, with `None` for a value that turns on a variable that has no element yet.
struct Evaluation<'a> {
    structure: &'a Structure,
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
            Formula::Atom(predicate) | Formula::Predicate(predicate, _) => {
                let place = self.structure.place(formula.terms(), &self.values);
                Ok(place.map(|place| self.structure.tables[predicate.index()][place] == 1))
            }
            Formula::Equal(sides) => {
                let [left, right] =
                    sides.each_ref().map(|side| self.structure.value(side, &self.values));
                Ok(left.zip(right).map(|(left, right)| left == right))
            }
            Formula::Quantified(quantifier, variable, body) => {
                self.quantified(*quantifier, variable.index(), body, tries)
            }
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

    fn quantified(
        &mut self,
        quantifier: Quantifier,
        variable: usize,
        body: &Formula,
        tries: bool,
    ) -> Truth {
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
