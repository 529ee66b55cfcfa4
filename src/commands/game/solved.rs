//! A game that has been solved once, for as many questions as there are.

use std::{io, sync::Arc};

use super::{
    Request,
    identity::{identify, mismatch},
};
use crate::{
    Budget, Diagnostic, Error, Reason,
    game::{
        self, Failure, Options, Symmetry,
        disk::Folder,
        file::{SOLVED_GAME, Saved},
        identity::Identity,
        scored::Origin,
        script::{Monitor, STACK_BYTES},
        table::Table,
        trouble::Trouble,
    },
    input::{Advice, Mention, advice},
};

/// A solved game with a position on the table, or the reason why it could not be solved.
pub struct Solved {
    pub(super) identity: Identity,
    pub(super) table: Result<Box<dyn Table>, Reason>,
    /// The moves from the game's start to the position on the table.
    pub(super) played: Vec<String>,
    pub(super) options: Options,
    /// What is left of the request's time.
    pub(super) budget: Budget,
    pub(super) notes: Vec<Advice>,
    pub(super) monitor: Arc<Monitor>,
}

impl Solved {
    /// Solves the game from the position after the request's moves, or reads it from `saved`.
    ///
    /// # Errors
    ///
    /// If the game, a parameter or a move is not known, its script fails, one of its hints is false,
    /// or the saved game is damaged or is another.
    pub fn new(request: &Request, budget: &Budget) -> Result<Self, Error> {
        let budget = budget.within_seconds(request.timeout).branch();
        let monitor = Monitor::new(&budget, &request.progress);
        let (mut origin, header) = stored(request).map_err(refusal)?;
        let (game, mut identity) =
            identify(request, header.as_ref().map(|header| &header.0), &monitor)?;

        let positions = &request.positions;
        let (mut moves, mut notes) = (&positions.moves, Vec::new());
        let mut is_symmetric = positions.symmetry || positions.prove_symmetry;
        if let Some((saved, has_symmetry)) = &header {
            if is_symmetric && !has_symmetry {
                return Err(mismatch("it was solved without symmetry")
                    .hint(advice!["leave out ", Mention::Option("symmetry")])
                    .into());
            }
            if *has_symmetry && !std::mem::replace(&mut is_symmetric, true) {
                notes
                    .push("the game was saved with symmetry, so mirror images count as one".into());
            }
            if moves.is_empty() {
                moves = &saved.moves;
            }
        }
        let options = Options {
            threads: request.threads,
            memory: Some(request.memory.unwrap_or_else(game::default_limit)),
            symmetry: match (positions.prove_symmetry, is_symmetric) {
                (true, _) => Symmetry::Proved,
                (false, true) => Symmetry::On,
                (false, false) => Symmetry::Off,
            },
            progress: request.progress.clone(),
            stack_bytes: identity.script.is_some().then_some(STACK_BYTES),
            is_built_in: identity.script.is_none(),
        };
        if let Some(place) = &request.workplace {
            origin = Origin::Work(place, identity.clone());
        }
        let set_out = settle(&monitor, game.set_out(moves, origin, &options, &budget))?;
        monitor.stop_timing();
        let played = set_out.as_ref().map_or(moves, |(_, played)| played).clone();
        identity.moves.clone_from(&played);
        let table = set_out.map(|(table, _)| table);
        Ok(Self { identity, table, played, options, budget, notes, monitor })
    }

    /// Why the game could not be solved, if it could not.
    #[must_use]
    pub fn reason(&self) -> Option<Reason> {
        self.table.as_ref().err().copied()
    }

    /// Writes the solved game as a file.
    ///
    /// # Errors
    ///
    /// Those of `out`, or if the game could not be solved.
    pub fn save(&self, mut out: impl io::Write) -> io::Result<()> {
        let table = self.table.as_ref().map_err(|&reason| io::Error::other(reason))?;
        table.save(&serde_json::value::to_raw_value(&self.identity)?, &mut out)
    }

    /// The graph of all that can be reached from the position, in Graphviz's language.
    ///
    /// # Errors
    ///
    /// If that is more than 10,000 positions, or the game could not be solved.
    pub(crate) fn dot(&self) -> Result<String, Error> {
        self.ask(|table| table.dot())?.map_err(Error::Stopped)
    }

    /// The table's answer, or the reason why there is none.
    pub(super) fn ask<T, E: Into<Trouble>>(
        &self,
        question: impl FnOnce(&dyn Table) -> Result<T, E>,
    ) -> Result<Result<T, Reason>, Error> {
        match &self.table {
            Ok(table) => settle(&self.monitor, question(&**table).map_err(Into::into)),
            Err(reason) => Ok(Err(*reason)),
        }
    }
}

/// What a file or a folder says of itself: its game, and whether symmetry was used.
type Header = (Identity, bool);

/// What is to be read in place of solving.
fn stored(request: &Request) -> Result<(Origin<'_>, Option<Header>), Failure> {
    if let Some(bytes) = &request.saved {
        let saved = Saved::open(bytes)?;
        let header = saved.header()?;
        return Ok((Origin::File(saved), Some(header)));
    }
    let folders =
        request.folders.iter().map(|path| Folder::open(path)).collect::<Result<Vec<_>, _>>()?;
    Ok(match folders.first().map(Folder::game).transpose()? {
        None => (Origin::Memory, None),
        header => (Origin::Folders(folders), header),
    })
}

/// A script's error comes first, since anything else may only follow from it.
pub(super) fn settle<T>(
    monitor: &Monitor,
    result: Result<T, Trouble>,
) -> Result<Result<T, Reason>, Error> {
    match monitor.stop().map_or(result, Err) {
        Ok(answer) => Ok(Ok(answer)),
        Err(Trouble::Failure(Failure::Stopped(reason))) => Ok(Err(reason)),
        Err(Trouble::Failure(failure)) => Err(refusal(failure)),
        Err(Trouble::Input(error)) => Err(error.into()),
    }
}

#[allow(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
fn refusal(failure: Failure) -> Error {
    let hint = match &failure {
        Failure::File(_) => {
            advice![Mention::Command("game solve"), " writes one with ", Mention::Option("save")]
        }
        Failure::NoSymmetry => advice!["leave out ", Mention::Option("symmetry")],
        Failure::Hint(_) => "mend that function, or remove it; it only saves time".into(),
        Failure::Inconsistent => "they may depend on nothing but their arguments".into(),
        Failure::Refused { hint, .. } => (*hint).into(),
        Failure::Stopped(_) => "allow more, or choose a smaller game".into(),
    };
    let error = Diagnostic::new(crate::input::clean(&failure.to_string())).hint(hint);
    if matches!(failure, Failure::File(_)) { error.about(SOLVED_GAME).into() } else { error.into() }
}
