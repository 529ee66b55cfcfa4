//! Short chains of laws from a part of the argument that is given to an equivalent one that is wanted.

use rustc_hash::FxHashMap;

use super::graph::Graph;
use crate::{
    Budget,
    dice::Dice,
    formula::{
        Connective, Head,
        pool::{FormulaId, Lens, Pool, subformulas},
    },
    proof::{chain::Laws, laws::rewrites_once},
};

/// Pairs that are tried, the formulas that are looked at for each, and the symbols in one formula.
const PAIRS: usize = 6;
const EFFORT: usize = 20;
const LARGEST: u32 = 40;

/// A formula's values in 256 random cases. Equivalent formulas have the same.
type Fingerprint = [u64; 4];

impl Graph<'_> {
    pub fn link_equivalents(&mut self, pool: &mut Pool, budget: &Budget) {
        let mut dice = Dice::new(0, 0);
        let mut prints: FxHashMap<FormulaId, Fingerprint> = FxHashMap::default();
        let mut parts: Vec<FormulaId> =
            self.parts.keys().copied().filter(|&part| pool.size(part) <= LARGEST).collect();
        parts.sort_unstable();
        let mut given: FxHashMap<Fingerprint, Vec<FormulaId>> = FxHashMap::default();
        for &part in &parts {
            let operands: Vec<Fingerprint> =
                pool.operands(part).iter().map(|operand| prints[operand]).collect();
            let print = [0, 1, 2, 3].map(|word| {
                value(pool.head(part), operands.iter().map(|print| print[word]), &mut dice)
            });
            prints.insert(part, print);
            given.entry(print).or_default().extend(self.parts[&part].given.then_some(part));
        }

        // A conditional and its definition, say, are one step apart already.
        let is_linked = |a: FormulaId, b: FormulaId| {
            self.uses(a)
                .iter()
                .any(|step| step.to == b && self.edges[step.edge as usize].from.len() == 1)
        };
        let wanted = parts.iter().rev().filter(|part| self.parts[*part].wanted);
        let pairs = wanted.flat_map(|&to| given[&prints[&to]].iter().map(move |&from| (from, to)));
        let pairs: Vec<(FormulaId, FormulaId)> =
            pairs.filter(|&(from, to)| from != to && !is_linked(from, to)).take(PAIRS).collect();
        let Some(laws) = Laws::of(self.toolkit).filter(|_| !pairs.is_empty()) else { return };
        for (mut from, to) in pairs {
            for (law, next) in laws.short(pool, from, to, EFFORT, budget).unwrap_or_default() {
                // A chain takes liberties with brackets that a proof in some books may not.
                let system = self.toolkit.system;
                if system.has_chains
                    || (subformulas(pool, &[from, next])
                        .iter()
                        .all(|&part| pool.operands(part).len() <= 2)
                        && rewrites_once(pool, Lens::STRICT, &system[law], from, next))
                {
                    self.equate(Some(law), from, next);
                }
                from = next;
            }
        }
    }
}

/// A count passes for an atom of its own.
fn value(head: Head, mut operands: impl Iterator<Item = u64>, dice: &mut Dice) -> u64 {
    let mut next = || operands.next().unwrap_or_default();
    match head {
        Head::Constant(value) => u64::MAX * u64::from(value),
        Head::Atom(_) | Head::Prime(_) | Head::Count(..) => dice.below(usize::MAX) as u64,
        Head::Not => !next(),
        Head::Join(Connective::Implies) => !next() | next(),
        Head::Join(Connective::Xor) => next() ^ next(),
        Head::Join(Connective::Iff) => !next() ^ next(),
        Head::Join(Connective::And) => operands.fold(u64::MAX, |all, operand| all & operand),
        Head::Join(Connective::Or) => operands.fold(0, |any, operand| any | operand),
    }
}
