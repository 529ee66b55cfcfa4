//! Moves as people write them.

use super::rules::{Game, legal_moves};
use crate::input::{
    Diagnostic, clean, clean_line, is_dash,
    prose::{listed, quoted, shortened},
};

/// A move's name, as plain text on one line.
pub(super) fn name(step: &impl ToString) -> String {
    clean_line(&step.to_string())
}

/// The move that a player means. Case and punctuation count only if they must.
pub(super) fn named<G: Game>(
    game: &G,
    position: &G::Position,
    typed: &str,
) -> Result<G::Move, Diagnostic> {
    let mut moves: Vec<G::Move> = legal_moves(game, position).collect();
    let names: Vec<String> = moves.iter().map(name).collect();
    let meant = game.respell(clean(typed).trim());
    let loose = |text: &str| {
        let chars: Vec<char> = text.to_lowercase().chars().collect();
        // Between two digits, punctuation is all that tells `1-12` from `11-2`.
        let parts_digits = |at: usize| {
            let before = chars[..at].iter().rfind(|c| c.is_alphanumeric());
            before.is_none_or(char::is_ascii_digit)
                && chars.get(at + 1).is_some_and(char::is_ascii_digit)
        };
        let kept = chars
            .iter()
            .enumerate()
            .filter(|&(at, c)| c.is_alphanumeric() || parts_digits(at) && (at > 0 || is_dash(*c)));
        kept.map(|(_, &c)| if c.is_alphanumeric() { c } else { '-' }).collect::<String>()
    };
    let index = names.iter().position(|name| *name == meant).or_else(|| {
        let meant = loose(&shortened(&meant, 1000));
        let mut alike =
            (0..names.len()).filter(|&index| !meant.is_empty() && loose(&names[index]) == meant);
        alike.next().filter(|_| alike.next().is_none())
    });
    let typed = quoted(clean(typed).trim());
    match index {
        Some(index) => {
            let after = |index: usize| game.do_move(position, &moves[index]);
            if (index + 1..names.len())
                .any(|other| names[other] == names[index] && after(other) != after(index))
            {
                let error = Diagnostic::new(format!("two different moves have the name {typed}"));
                return Err(error.hint("give each move of a position its own name"));
            }
            Ok(moves.swap_remove(index))
        }
        None if moves.is_empty() => {
            Err(Diagnostic::new(format!("the game is over before {typed}"))
                .hint("leave that move out"))
        }
        None => {
            let all = listed(names.iter().map(|name| shortened(name, 40)));
            let hint = if names.len() == 1 {
                format!("the only move is {all}")
            } else {
                format!("the moves are {all}")
            };
            Err(Diagnostic::new(format!("{typed} is not a move here")).hint(hint))
        }
    }
}
