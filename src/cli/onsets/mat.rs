//! Cards, cubes and solutions on the screen. Colour only repeats what the letters say.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::{
    cli::console::Page,
    commands::onsets::{Area, Card, Cube, Position, Solution},
};

/// Draws the cards, the goal if there is one, and the four areas.
pub(in crate::cli) fn draw(out: &mut Page<'_>, position: &Position) -> io::Result<()> {
    let cards = position.cards();
    let edge = "+-+ ".repeat(cards.len());
    row(out, "Cards", edge.trim_end())?;
    for colour in Cube::COLOURS {
        let dot = |card: &Card| {
            let has_dot = card.colours().any(|dot| dot == colour);
            format!("|{}|", if has_dot { cube(out, colour) } else { " ".into() })
        };
        let dots = spaced(cards.iter().map(dot));
        row(out, "", dots)?;
    }
    row(out, "", edge.trim_end())?;
    if let Some(goal) = position.goal() {
        row(out, "Goal", goal)?;
    }
    for area in Area::ALL {
        let cubes = spaced(position.cubes(area).map(|face| cube(out, face)));
        row(out, area, cubes)?;
    }
    Ok(())
}

pub(super) fn row(out: &mut Page<'_>, label: impl Display, text: impl Display) -> io::Result<()> {
    writeln!(out, "{}", format!("{:10} {text}", label.to_string()).trim_end())
}

pub(super) fn cube(out: &Page<'_>, cube: Cube) -> String {
    let style = match cube {
        Cube::Blue => AnsiColor::BrightBlue.on_default(),
        Cube::Red => AnsiColor::Red.on_default(),
        Cube::Green => AnsiColor::Green.on_default(),
        Cube::Orange => Ansi256Color(208).on_default(),
        _ => Style::new(),
    };
    out.styled(style.bold(), cube)
}

pub(super) fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// The rows that show a solution on its own.
pub(in crate::cli) fn solution_rows(solution: &Solution) -> Vec<Vec<String>> {
    let named = if solution.named.is_empty() { "none".into() } else { spaced(&solution.named) };
    let restriction = solution.restriction.clone().map(|formula| ("Restriction", formula));
    let rest = [("Equation", solution.equation.clone()), ("Cards named", named)];
    restriction.into_iter().chain(rest).map(|(label, text)| vec![label.into(), text]).collect()
}
