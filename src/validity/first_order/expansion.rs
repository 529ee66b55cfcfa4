//! First-order formulas as propositional ones, over the domain and the functions of one structure.
//!
//! Each entry in a predicate's table is an atom. To change an atom is then to change the structure, so model
//! rotation works on premises with quantifiers too.

use tollens_encodings::descend;

use crate::formula::{Formula, Role, Structure, Symbol, Vocabulary, normal::join};

/// An expansion with more parts than this is given up.
const LARGEST: usize = 2_000_000;

pub(super) struct Expansion<'a> {
    structure: &'a Structure,
    /// By symbol, the atom for the first entry of its table.
    first_atoms: Vec<usize>,
    /// Each atom's value in the structure.
    pub values: Vec<bool>,
    /// Each variable's element, by symbol.
    variables: Vec<Option<usize>>,
    parts: usize,
}

impl<'a> Expansion<'a> {
    pub fn new(structure: &'a Structure, vocabulary: &Vocabulary) -> Self {
        let (mut first_atoms, mut values) = (Vec::new(), Vec::new());
        for (symbol, _, role) in vocabulary.symbols() {
            first_atoms.push(values.len());
            if let Role::Predicate(_) = role {
                values.extend(structure.tables[symbol.index()].iter().map(|&value| value == 1));
            }
        }
        Self { structure, first_atoms, values, variables: vec![None; vocabulary.len()], parts: 0 }
    }

    /// What a closed formula says of the atoms, unless that is too large.
    pub fn of(&mut self, formula: &Formula) -> Option<Formula> {
        self.parts += 1;
        if self.parts > LARGEST {
            return None;
        }
        Some(match formula {
            Formula::Atom(predicate) | Formula::Predicate(predicate, _) => {
                let place = self.structure.place(formula.terms(), &self.variables)?;
                Formula::Atom(Symbol((self.first_atoms[predicate.index()] + place) as u32))
            }
            Formula::Equal(sides) => {
                let [left, right] =
                    sides.each_ref().map(|side| self.structure.value(side, &self.variables));
                Formula::Constant(left == right)
            }
            Formula::Quantified(quantifier, variable, body) => {
                let (outer, mut cases) = (self.variables[variable.index()], Vec::new());
                for element in 0..self.structure.size {
                    self.variables[variable.index()] = Some(element);
                    cases.push(descend(|| self.of(body))?);
                }
                self.variables[variable.index()] = outer;
                join(quantifier.connective(), cases)
            }
            _ => {
                let expanded = formula
                    .map_operands(|operand| self.of(operand).unwrap_or(Formula::Constant(false)));
                (self.parts <= LARGEST).then_some(expanded)?
            }
        })
    }
}
