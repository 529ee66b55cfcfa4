//! The lists of goals, ways out and cube moves. In play, their entries are numbered.

use std::io::{self, Write};

use super::mat::spaced;
use crate::{
    cli::{console::Page, layout},
    commands::onsets::{Area, Cube, Goal, Move, Solution, Way, analyze::Analysis},
    onsets::step::{Step, going_out},
};

/// The moves that have been listed, in the order of their numbers.
#[derive(Default)]
pub(super) struct Menu(Vec<String>);

impl Menu {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, number: usize) -> Option<&str> {
        Some(self.0.get(number.checked_sub(1)?)?)
    }

    fn add(&mut self, step: String) -> String {
        self.0.push(step);
        format!("[{}]", self.0.len())
    }
}

/// A row for each value, with its groupings.
pub(super) fn goals(out: &mut Page<'_>, goals: &[Goal]) -> io::Result<()> {
    writeln!(out, "\nLegal goals:")?;
    for same in goals.chunk_by(|a, b| a.value == b.value) {
        let groupings: Vec<&str> = same.iter().map(|goal| goal.expression.as_str()).collect();
        writeln!(out, "{:4}  from {}", same[0].value, groupings.join(", or "))?;
    }
    Ok(())
}

/// Every way out, which for a solved position starts with one that takes nothing.
pub(super) fn ways_out(analysis: &Analysis) -> Vec<Way> {
    let solved = analysis.witness.clone().filter(|_| analysis.solved == Some(true));
    let solved = solved.map(|solution| Way { cube: None, solution });
    solved.into_iter().chain(analysis.ways.iter().cloned()).collect()
}

pub(super) fn ways(
    out: &mut Page<'_>,
    ways: &[Way],
    mut menu: Option<&mut Menu>,
) -> io::Result<()> {
    if ways.is_empty() {
        return Ok(());
    }
    writeln!(out, "\nWays of going out:")?;
    let is_restricted = ways.iter().any(|way| way.solution.restriction.is_some());
    let heading =
        ["", "Take", if is_restricted { "Restriction" } else { "" }, "Equation", "Cards named"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for Way { cube, solution: Solution { restriction, equation, named } } in ways {
        let typed = going_out(restriction.as_ref(), equation);
        rows.push(vec![
            menu.as_mut().map(|menu| menu.add(typed)).unwrap_or_default(),
            cube.map_or("nothing".into(), |cube| cube.to_string()),
            restriction.clone().unwrap_or(if is_restricted { "none" } else { "" }.into()),
            equation.clone(),
            spaced(named),
        ]);
    }
    layout::list(out, rows.into_iter())
}

/// A row for each area, and one for the `bonuses`, with a column for each cube.
pub(super) fn moves(
    out: &mut Page<'_>,
    moves: &[Move],
    bonuses: &[Cube],
    mut menu: Option<&mut Menu>,
) -> io::Result<()> {
    if moves.is_empty() {
        return Ok(());
    }
    writeln!(out, "\nLegal cube moves:")?;
    let cubes = Cube::ALL.into_iter().filter(|&cube| moves.iter().any(|played| played.0 == cube));
    let heading = [String::new()].into_iter().chain(cubes.clone().map(|cube| format!(" {cube}")));
    let mut rows = Vec::from_iter(menu.is_some().then(|| heading.collect()));
    let mut row = |label: String, step: &dyn Fn(Cube) -> Option<String>| {
        let cell = |cube: Cube| match (step(cube), &mut menu) {
            (Some(step), Some(menu)) => menu.add(step),
            (Some(_), None) => cube.to_string(),
            (None, _) => String::new(),
        };
        let cells: Vec<String> = cubes.clone().map(cell).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push([vec![label], cells].concat());
        }
    };
    for area in Area::ALL {
        let step = |cube| {
            moves.contains(&Move(cube, area)).then(|| Step::Move(Move(cube, area)).to_string())
        };
        row(area.to_string(), &step);
    }
    row("Bonus".into(), &|cube| bonuses.contains(&cube).then(|| Step::Bonus(cube).to_string()));
    layout::list(out, rows.into_iter())
}
