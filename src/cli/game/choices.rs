//! Moves with their values.

use std::io;

use crate::{
    cli::{console::Page, layout},
    commands::game::Choice,
    game,
};

/// A row for each move, and a mark on the best.
pub(super) fn show(out: &mut Page<'_>, choices: &[Choice]) -> io::Result<()> {
    let best = game::best(choices, |choice| choice.score).next().map(|choice| choice.score);
    let are_alike = choices.iter().all(|choice| Some(choice.score) == best);
    let row = |choice: &Choice| {
        vec![
            choice.name.clone(),
            choice.score.to_string(),
            choice
                .grundy
                .map(|number| format!("leaves Grundy number {number}"))
                .unwrap_or_default(),
            if Some(choice.score) == best && !are_alike { "best" } else { "" }.into(),
        ]
    };
    layout::list(out, choices.iter().map(row))
}
