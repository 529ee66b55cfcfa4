//! Constraints whose values are kept up to date as atoms change, one at a time.
//!
//! Each connective is a gate that counts its true inputs, so a change costs only the gates that it
//! affects, however wide they are.

use std::ops::{Range, RangeInclusive};

use tollens_encodings::descend;

use crate::formula::{Atom, Connective, Formula, Symbol};

/// Gate `g` is group `g` for each group, and holds when the group does. Inner gates follow them.
pub(super) struct Circuit {
    gates: Vec<Gate>,
    /// Each place where an atom stands, group by group.
    leaves: Vec<Leaf>,
    /// For each atom, the last of its leaves.
    last_leaf: Vec<Link>,
    values: Vec<bool>,
}

const NONE: u32 = u32::MAX;

/// A connection to the input of a gate.
#[derive(Clone, Copy)]
struct Wire {
    gate: u32,
    /// The value that counts as a true input.
    counts: bool,
}

struct Gate {
    min: u32,
    max: u32,
    true_inputs: u32,
    output: Wire,
    /// For a group's own gate, the group's leaves.
    leaves: Range<u32>,
}

/// An atom's leaves form a ring.
struct Leaf {
    atom: Atom,
    next: Link,
}

/// A leaf and its output. With both at hand, the processor fetches the leaf and the gate at once, which is most
/// of the time that a walk over a million premises takes.
#[derive(Clone, Copy)]
struct Link {
    leaf: u32,
    output: Wire,
}

impl Gate {
    fn new(range: RangeInclusive<usize>, output: Wire) -> Self {
        let narrow = |bound: usize| u32::try_from(bound).unwrap_or(u32::MAX);
        Self {
            min: narrow(*range.start()),
            max: narrow(*range.end()),
            true_inputs: 0,
            output,
            leaves: 0..0,
        }
    }

    fn holds(&self) -> bool {
        (self.min..=self.max).contains(&self.true_inputs)
    }
}

impl Circuit {
    /// The circuit with these values for its atoms.
    pub fn new<'f>(
        values: Vec<bool>,
        groups: impl Iterator<Item = (&'f Formula, bool)> + Clone,
    ) -> Self {
        let nowhere = Wire { gate: NONE, counts: true };
        let mut circuit = Self {
            gates: groups.clone().map(|_| Gate::new(1..=1, nowhere)).collect(),
            leaves: Vec::new(),
            last_leaf: vec![Link { leaf: NONE, output: nowhere }; values.len()],
            values,
        };
        for (gate, (formula, counts)) in (0..).zip(groups) {
            let start = circuit.leaves.len() as u32;
            if counts && let Some(range) = true_operands(formula) {
                circuit.gates[gate as usize] = Gate::new(range, nowhere);
                circuit.connect_operands(formula, gate);
            } else {
                circuit.connect(formula, Wire { gate, counts });
            }
            circuit.gates[gate as usize].leaves = start..circuit.leaves.len() as u32;
        }
        for first in circuit.leaves.iter_mut().filter(|leaf| leaf.next.leaf == NONE) {
            first.next = circuit.last_leaf[first.atom.index()];
        }
        circuit
    }

    fn connect(&mut self, formula: &Formula, output: Wire) {
        match formula {
            Formula::Constant(value) => self.feed(output, *value),
            Formula::Atom(atom) => {
                let link = Link { leaf: self.leaves.len() as u32, output };
                let next = std::mem::replace(&mut self.last_leaf[atom.index()], link);
                self.leaves.push(Leaf { atom: *atom, next });
                self.feed(output, self.value(*atom));
            }
            Formula::Not(operand) => {
                descend(|| self.connect(operand, Wire { counts: !output.counts, ..output }))
            }
            Formula::Compound(..) | Formula::Count(..) => {
                let gate = self.gates.len();
                self.gates.extend(true_operands(formula).map(|range| Gate::new(range, output)));
                descend(|| self.connect_operands(formula, gate as u32));
                self.feed(output, self.gates[gate].holds());
            }
            Formula::Predicate(..) | Formula::Equal(_) | Formula::Quantified(..) => {
                unreachable!("a circuit is made of propositional formulas")
            }
        }
    }

    fn connect_operands(&mut self, formula: &Formula, gate: u32) {
        // `p -> q` is `~p | q`, and `p <-> q` is `~p xor q`.
        let negate_first =
            matches!(formula, Formula::Compound(Connective::Implies | Connective::Iff, _));
        for (index, operand) in formula.operands().iter().enumerate() {
            self.connect(operand, Wire { gate, counts: index > 0 || !negate_first });
        }
    }

    fn feed(&mut self, wire: Wire, value: bool) {
        self.gates[wire.gate as usize].true_inputs += u32::from(value == wire.counts);
    }

    pub fn holds(&self, group: usize) -> bool {
        self.gates[group].holds()
    }

    pub fn value(&self, atom: Atom) -> bool {
        self.values[atom.index()]
    }

    /// How many places of a group hold an atom.
    pub fn width(&self, group: usize) -> usize {
        self.gates[group].leaves.len()
    }

    /// The atom at one of those places.
    pub fn atom(&self, group: usize, place: usize) -> Atom {
        self.leaves[self.gates[group].leaves.start as usize + place].atom
    }

    /// Gives the atoms the values at the start of `model`.
    pub fn assign(&mut self, model: &[bool]) {
        for (index, &value) in model[..self.values.len()].iter().enumerate() {
            if self.values[index] != value {
                self.flip(Symbol(index as u32), |_, _| {});
            }
        }
    }

    /// Changes an atom's value, and tells `changed` each time that a group's value changes.
    /// Returns the number of gates that it touched.
    pub fn flip(&mut self, atom: Atom, changed: impl FnMut(usize, bool)) -> usize {
        self.flip_ring(atom, self.last_leaf[atom.index()].leaf, changed)
    }

    /// The same for the atom at a place of a group.
    pub fn flip_at(
        &mut self,
        group: usize,
        place: usize,
        changed: impl FnMut(usize, bool),
    ) -> usize {
        self.flip_ring(
            self.atom(group, place),
            self.gates[group].leaves.start + place as u32,
            changed,
        )
    }

    fn flip_ring(&mut self, atom: Atom, start: u32, mut changed: impl FnMut(usize, bool)) -> usize {
        self.values[atom.index()] ^= true;
        let mut work = 0;
        let mut next = start;
        while let Some(&Leaf { next: link, .. }) = self.leaves.get(next as usize) {
            next = if link.leaf == start { NONE } else { link.leaf };
            let (mut wire, mut value) = (link.output, self.values[atom.index()]);
            loop {
                work += 1;
                let gate = &mut self.gates[wire.gate as usize];
                let before = gate.holds();
                gate.true_inputs =
                    if value == wire.counts { gate.true_inputs + 1 } else { gate.true_inputs - 1 };
                value = gate.holds();
                if value == before {
                    break;
                }
                if gate.output.gate == NONE {
                    changed(wire.gate as usize, value);
                    break;
                }
                wire = gate.output;
            }
        }
        work
    }
}

/// How many true inputs make a formula's gate hold, if it has a gate.
fn true_operands(formula: &Formula) -> Option<RangeInclusive<usize>> {
    Some(match formula {
        Formula::Compound(Connective::And, operands) => operands.len()..=operands.len(),
        Formula::Compound(Connective::Or | Connective::Implies, operands) => 1..=operands.len(),
        Formula::Compound(Connective::Xor | Connective::Iff, _) => 1..=1,
        Formula::Count(bound, number, _) => bound.range(*number),
        _ => return None,
    })
}
