//! Truth tables.

use indexmap::IndexSet;

use crate::{
    formula::{Argument, Formula},
    input::{
        Diagnostic, Mention, advice,
        limits::{TABLE_ATOMS, TABLE_CHARACTERS},
        prose::{counted, grouped},
    },
};

/// The columns are the atoms, the steps, the premises and the conclusion, in that order. The rows
/// start with every atom true, as in most textbooks.
pub(crate) struct Table {
    pub columns: Vec<Formula>,
    pub rows: Vec<Vec<bool>>,
}

/// With `steps`, each compound subformula gets a column too.
pub(crate) fn table(argument: &Argument, steps: bool) -> Result<Table, Diagnostic> {
    let too_large = |why: String| {
        Diagnostic::new(format!("the table is too large to print: {why}")).hint(advice![
            Mention::Command("check"),
            " needs no table, nor does ",
            Mention::Command("satisfy"),
            " with ",
            Mention::Switch("count")
        ])
    };
    let atom_count = argument.vocabulary.len();
    if atom_count > TABLE_ATOMS {
        return Err(too_large(format!(
            "{} make 2^{atom_count} rows, and the limit is {TABLE_ATOMS} atoms",
            counted(atom_count, "atom"),
        )));
    }
    let atoms = argument.vocabulary.sorted();
    let written = argument.premises.iter().chain(&argument.conclusion);
    let mut characters = 0;
    let mut fits = |formula: &Formula| {
        if characters <= TABLE_CHARACTERS {
            characters += (argument.vocabulary.ascii(formula).len() + 3) << atom_count;
        }
        characters <= TABLE_CHARACTERS
    };

    let mut columns: Vec<Formula> = atoms.iter().copied().map(Formula::Atom).collect();
    let whole: IndexSet<&Formula> = written.clone().collect();
    let mut parts = IndexSet::new();
    for formula in written.clone().filter(|_| steps) {
        formula.walk(&mut |part| {
            if !part.operands().is_empty() && fits(part) && !whole.contains(part) {
                parts.insert(part);
            }
        });
    }
    if !columns.iter().chain(written.clone()).all(fits) {
        return Err(too_large(format!(
            "its {} would take more than the limit of {} characters",
            counted(1 << atom_count, "row"),
            grouped(TABLE_CHARACTERS),
        )));
    }
    columns.extend(parts.into_iter().chain(written).cloned());

    let mut values = vec![true; atom_count];
    let rows = (0..1usize << atom_count).map(|row| {
        for (bit, atom) in atoms.iter().rev().enumerate() {
            values[atom.index()] = row >> bit & 1 == 0;
        }
        columns.iter().map(|column| column.holds(&values)).collect()
    });
    Ok(Table { rows: rows.collect(), columns })
}
