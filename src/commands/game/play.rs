//! Play a game against perfect play.

use serde::Serialize;

pub use super::Request;
use super::{Choice, Solved, solved::settle};
use crate::{
    Budget, Diagnostic, Error, Reason,
    game::{Failure, Value, best},
};

/// The game after the moves so far. If it could not be solved, little is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = game::play::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// A picture of the position.
    pub board: Option<String>,
    /// The player whose turn it is: 1 or 2.
    pub player: usize,
    /// The moves so far.
    pub played: Vec<String>,
    /// What that player can force, or how the game has ended for them.
    pub value: Option<Value>,
    /// The moves to the end with best play, unless that is a draw. It is 0 once the game is over.
    pub remoteness: Option<u32>,
    /// Each move.
    pub moves: Vec<Choice>,
    /// The move of perfect play, unless the game is over.
    pub best: Option<String>,
    /// Whether the position is a draw that has been on the table before.
    pub repeated: bool,
    /// Why the game could not be solved, if it could not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// Solves the game from the position after the request's moves. [`Solved`] keeps it for further moves.
///
/// # Errors
///
/// Those of [`Solved::new`].
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    Solved::new(request, budget)?.state()
}

impl Solved {
    /// The position on the table, and what can be done in it.
    ///
    /// # Errors
    ///
    /// If the game's script fails.
    pub fn state(&self) -> Result<Answer, Error> {
        let player = self.played.len() % 2 + 1;
        let mut state = Answer { player, played: self.played.clone(), ..Answer::default() };
        let asked = self.ask(|table| {
            let score = table.score()?;
            (state.value, state.remoteness) = (Some(score.value()), score.remoteness());
            (state.board, state.moves) = (Some(table.board()), table.choices()?);
            state.best =
                best(&state.moves, |choice| choice.score).next().map(|choice| choice.name.clone());
            state.repeated = table.is_repeated();
            Ok::<_, Failure>(())
        })?;
        Ok(Answer { reason: asked.err(), ..state })
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If there is no such move, or the game could not be solved.
    pub fn play(&mut self, name: &str) -> Result<(), Error> {
        let unsolved =
            |reason: Reason| Diagnostic::new(format!("the game is not solved: {reason}"));
        let played = self.table.as_mut().map_err(|reason| unsolved(*reason))?.play(name);
        self.played.push(settle(&self.monitor, played.map_err(Into::into))?.map_err(unsolved)?);
        Ok(())
    }

    /// Takes back the last move that [`play`](Self::play) made. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.table.as_mut().is_ok_and(|table| table.undo()) && self.played.pop().is_some()
    }
}
