//! Formulas as numbers: equal formulas get the same one, so comparing them costs nothing.

use std::rc::Rc;

use indexmap::{Equivalent, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use tollens_encodings::descend;

use super::{Atom, Bound, Connective, Formula, Quantifier, Symbol};
use crate::reach::reachable;

/// A formula without its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Head {
    Constant(bool),
    Atom(Atom),
    /// A predication, an identity or a quantified formula, by its number in a [`Pool`]. The connectives'
    /// rules take it whole, as they do an atom.
    Prime(u32),
    Not,
    Join(Connective),
    Count(Bound, u32),
}

impl Head {
    pub const AND: Self = Self::Join(Connective::And);
    pub const OR: Self = Self::Join(Connective::Or);
    pub const IMPLIES: Self = Self::Join(Connective::Implies);

    /// The head of a formula that is not prime.
    pub fn of(formula: &Formula) -> Option<Self> {
        Some(match *formula {
            Formula::Constant(value) => Self::Constant(value),
            Formula::Atom(atom) => Self::Atom(atom),
            Formula::Not(_) => Self::Not,
            Formula::Compound(connective, _) => Self::Join(connective),
            Formula::Count(bound, number, _) => Self::Count(bound, number),
            Formula::Predicate(..) | Formula::Equal(_) | Formula::Quantified(..) => return None,
        })
    }

    pub fn over(self, operands: Vec<Formula>) -> Formula {
        match self {
            Self::Constant(value) => Formula::Constant(value),
            Self::Atom(atom) => Formula::Atom(atom),
            Self::Prime(_) => unreachable!("only its pool knows a prime formula"),
            Self::Not => operands[0].negated(),
            Self::Join(connective) => Formula::Compound(connective, operands.into()),
            Self::Count(bound, number) => Formula::Count(bound, number, operands.into()),
        }
    }

    /// Whether it is `&` or `|`, which take any number of operands.
    pub fn chains(self) -> bool {
        self == Self::AND || self == Self::OR
    }
}

/// A formula in a [`Pool`]. Its operands have smaller numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FormulaId(u32);

impl FormulaId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The differences between formulas that are overlooked. Any lens but the strict one also overlooks the names of
/// bound variables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Lens {
    /// The order of the operands of `&` and `|`.
    pub order: bool,
    /// The brackets in a run of `&` or of `|`.
    pub grouping: bool,
    /// Double negations.
    pub negation: bool,
}

impl Lens {
    pub const STRICT: Self = Self { order: false, grouping: false, negation: false };
    pub const FORGIVING: Self = Self { order: true, grouping: true, negation: true };
    pub const ORDER: Self = Self { order: true, ..Self::STRICT };
    pub const GROUPING: Self = Self { grouping: true, ..Self::STRICT };
    pub const NEGATION: Self = Self { negation: true, ..Self::STRICT };
    pub const ARRANGEMENT: Self = Self { negation: false, ..Self::FORGIVING };

    /// What either overlooks.
    pub fn with(self, other: Self) -> Self {
        Self {
            order: self.order || other.order,
            grouping: self.grouping || other.grouping,
            negation: self.negation || other.negation,
        }
    }
}

#[derive(Default)]
pub(crate) struct Pool {
    nodes: IndexSet<(Head, Rc<[FormulaId]>), FxBuildHasher>,
    /// Each with its quantifiers' variables, since to a book `∀x F(x)` is not `∀y F(y)`.
    primes: IndexSet<(Formula, Vec<Symbol>), FxBuildHasher>,
    /// The first of the quantified formulas that differ only in those.
    variants: FxHashMap<Formula, FormulaId>,
    sizes: Vec<u32>,
    negations: Vec<Option<FormulaId>>,
    canonical: FxHashMap<(FormulaId, Lens), FormulaId>,
    formulas: FxHashMap<FormulaId, Formula>,
    /// Whether a law was not tried everywhere in a vast chain, so that a step may be right after all.
    pub has_skipped_pairs: bool,
}

#[derive(Hash)]
struct Borrowed<'a>(Head, &'a [FormulaId]);

impl Equivalent<(Head, Rc<[FormulaId]>)> for Borrowed<'_> {
    fn equivalent(&self, (head, operands): &(Head, Rc<[FormulaId]>)) -> bool {
        self.0 == *head && *self.1 == **operands
    }
}

impl Pool {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Every formula so far, each after its operands.
    pub fn all(&self) -> impl Iterator<Item = FormulaId> + use<> {
        (0..self.len() as u32).map(FormulaId)
    }

    /// The formula, if it has been made.
    pub fn find(&self, head: Head, operands: &[FormulaId]) -> Option<FormulaId> {
        match operands {
            [only] if head.chains() => Some(*only),
            _ => self
                .nodes
                .get_index_of(&Borrowed(head, operands))
                .map(|index| FormulaId(index as u32)),
        }
    }

    /// A chain of one operand is that operand, and one of none is a constant.
    pub fn node(&mut self, head: Head, operands: &[FormulaId]) -> FormulaId {
        if operands.is_empty() && head.chains() {
            return self.constant(head == Head::AND);
        }
        self.find(head, operands).unwrap_or_else(|| {
            let id = FormulaId(self.nodes.insert_full((head, operands.into())).0 as u32);
            let sizes = operands.iter().map(|operand| self.sizes[operand.index()]);
            self.sizes.push(sizes.fold(1, u32::saturating_add));
            self.negations.push(None);
            if head == Head::Not {
                self.negations[operands[0].index()] = Some(id);
            }
            id
        })
    }

    pub fn of(&mut self, formula: &Formula) -> FormulaId {
        let Some(head) = Head::of(formula) else {
            let mut variables = Vec::new();
            formula.walk(&mut |part| {
                if let Formula::Quantified(_, variable, _) = part {
                    variables.push(*variable);
                }
            });
            let number = self.primes.insert_full((formula.clone(), variables)).0;
            return self.node(Head::Prime(number as u32), &[]);
        };
        let operands = formula.operands().iter();
        let operands: Vec<FormulaId> =
            operands.map(|operand| descend(|| self.of(operand))).collect();
        self.node(head, &operands)
    }

    pub fn formula(&mut self, id: FormulaId) -> Formula {
        if let Some(formula) = self.formulas.get(&id) {
            return formula.clone();
        }
        let operands = self.operands(id);
        let operands = operands.iter().map(|&operand| descend(|| self.formula(operand))).collect();
        let formula = match self.head(id) {
            Head::Prime(number) => self.primes[number as usize].0.clone(),
            head => head.over(operands),
        };
        self.formulas.insert(id, formula.clone());
        formula
    }

    /// The formula, if it is a predication, an identity or a quantified formula.
    pub fn prime(&self, id: FormulaId) -> Option<&Formula> {
        let Head::Prime(number) = self.head(id) else { return None };
        Some(&self.primes[number as usize].0)
    }

    /// The quantifier, the variable and the body of a quantified formula.
    pub fn quantified(&mut self, id: FormulaId) -> Option<(Quantifier, Symbol, FormulaId)> {
        let Formula::Quantified(quantifier, variable, body) = self.prime(id)?.clone() else {
            return None;
        };
        Some((quantifier, variable, self.of(&body)))
    }

    pub fn constant(&mut self, value: bool) -> FormulaId {
        self.node(Head::Constant(value), &[])
    }

    pub fn not(&mut self, id: FormulaId) -> FormulaId {
        self.negation(id).unwrap_or_else(|| self.node(Head::Not, &[id]))
    }

    /// `p` for `~p`, and `~p` for `p`.
    pub fn opposite(&mut self, id: FormulaId) -> FormulaId {
        self.negated(id).unwrap_or_else(|| self.not(id))
    }

    pub fn implies(&mut self, antecedent: FormulaId, consequent: FormulaId) -> FormulaId {
        self.node(Head::IMPLIES, &[antecedent, consequent])
    }

    /// The formula with another in place of one operand.
    pub fn replace(&mut self, id: FormulaId, index: usize, operand: FormulaId) -> FormulaId {
        let mut operands = self.operands(id).to_vec();
        operands[index] = operand;
        self.node(self.head(id), &operands)
    }

    pub fn head(&self, id: FormulaId) -> Head {
        self.nodes[id.index()].0
    }

    pub fn operands(&self, id: FormulaId) -> Rc<[FormulaId]> {
        self.nodes[id.index()].1.clone()
    }

    /// The operands, if the formula has this head, and otherwise none.
    pub fn split(&self, id: FormulaId, head: Head) -> &[FormulaId] {
        let (own, operands) = &self.nodes[id.index()];
        if *own == head { operands } else { &[] }
    }

    /// The operands of a chain, with those of each inner chain that `opens` in place of that chain.
    pub fn leaves(&self, chain: FormulaId, opens: impl Fn(FormulaId) -> bool) -> Vec<FormulaId> {
        let (mut leaves, mut pending) = (Vec::new(), vec![chain]);
        while let Some(next) = pending.pop() {
            match self.split(next, self.head(chain)) {
                operands @ [_, ..] if next == chain || opens(next) => {
                    pending.extend(operands.iter().rev())
                }
                _ => leaves.push(next),
            }
        }
        leaves
    }

    /// `p`, if the formula is `~p`.
    pub fn negated(&self, id: FormulaId) -> Option<FormulaId> {
        self.split(id, Head::Not).first().copied()
    }

    /// `p`, if the formula is `~~p`.
    pub fn doubly_negated(&self, id: FormulaId) -> Option<FormulaId> {
        self.negated(self.negated(id)?)
    }

    /// `~formula`, if it has been made.
    pub fn negation(&self, id: FormulaId) -> Option<FormulaId> {
        self.negations[id.index()]
    }

    /// The number of its symbols.
    pub fn size(&self, id: FormulaId) -> u32 {
        self.sizes[id.index()]
    }

    /// The formula without the double negations at its front, if the lens overlooks those.
    pub fn bare(&self, mut id: FormulaId, lens: Lens) -> FormulaId {
        while lens.negation
            && let Some(inner) = self.doubly_negated(id)
        {
            id = inner;
        }
        id
    }

    pub fn same(&mut self, a: FormulaId, b: FormulaId, lens: Lens) -> bool {
        a == b || (lens != Lens::STRICT && self.canonical(a, lens) == self.canonical(b, lens))
    }

    /// One formula for all that look alike through the lens.
    pub fn canonical(&mut self, id: FormulaId, lens: Lens) -> FormulaId {
        let id = self.bare(id, lens);
        let is_quantified = matches!(self.prime(id), Some(Formula::Quantified(..)));
        if lens == Lens::STRICT || (self.size(id) == 1 && !is_quantified) {
            return id;
        }
        if let Some(&known) = self.canonical.get(&(id, lens)) {
            return known;
        }
        if let Some((quantifier, variable, body)) = self.quantified(id) {
            let body = descend(|| self.canonical(body, lens));
            let formula = Formula::quantified(quantifier, variable, self.formula(body));
            let own = self.of(&formula);
            let canonical = *self.variants.entry(formula).or_insert(own);
            self.canonical.insert((id, lens), canonical);
            return canonical;
        }
        let head = self.head(id);
        let mut operands = Vec::new();
        for &operand in &*self.operands(id) {
            let operand = descend(|| self.canonical(operand, lens));
            match self.split(operand, head) {
                inner @ [_, ..] if lens.grouping && head.chains() => operands.extend(inner),
                _ => operands.push(operand),
            }
        }
        if lens.order && head.chains() {
            operands.sort_unstable();
        }
        let canonical = self.node(head, &operands);
        self.canonical.insert((id, lens), canonical);
        canonical
    }
}

/// The formulas and all their parts, each once and after its operands.
pub(crate) fn subformulas(pool: &Pool, roots: &[FormulaId]) -> Vec<FormulaId> {
    let seen = reachable(roots, |id, pending| pending.extend(&*pool.operands(id)));
    let mut all: Vec<FormulaId> = seen.into_iter().collect();
    all.sort_unstable();
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::{self, Quantifier, Symbol};

    #[test]
    fn only_the_strict_lens_sees_what_a_bound_variable_is_called() {
        let for_all = |predicate, variable| {
            let body = Formula::predication(
                Symbol(predicate),
                vec![formula::Term::Variable(Symbol(variable))],
            );
            Formula::quantified(Quantifier::All, Symbol(variable), body).negated()
        };
        let mut pool = Pool::default();
        let first = pool.of(&for_all(0, 2));
        let [renamed, other] = [for_all(0, 3), for_all(1, 2)].map(|formula| pool.of(&formula));
        assert_eq!(pool.of(&for_all(0, 2)), first);
        assert!(!pool.same(first, renamed, Lens::STRICT));
        assert!(pool.same(first, renamed, Lens::FORGIVING));
        assert!(!pool.same(first, other, Lens::FORGIVING));
        assert_eq!(pool.formula(first), for_all(0, 2));
    }
}
