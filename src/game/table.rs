//! Any solved game, with a position on the table and its moves by name.

use std::io;

use serde::Serialize;
use serde_json::value::RawValue;

use super::{
    Counts, Failure, Game, Options, Score, dot,
    file::SOLVED_GAME,
    move_names::{name, named},
    score::best,
    scored::{Origin, Scored},
    solver::Work,
    trouble::Trouble,
};
use crate::{
    Budget,
    input::{Diagnostic, Mention, advice, brackets::between_commas, clean},
};

/// A move, and what it is worth to the player who makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = game::Choice))]
#[non_exhaustive]
pub struct Choice {
    /// The move's name.
    #[serde(rename = "move")]
    pub name: String,
    /// Its value, and its remoteness with this move included.
    #[serde(flatten)]
    pub score: Score,
    /// The Grundy number of the position after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grundy: Option<u32>,
}

/// A game whose types have been forgotten.
pub(crate) trait AnyGame {
    /// Solves it from the position after `moves`, or reads that. Also names the moves.
    fn set_out(
        self: Box<Self>,
        moves: &[String],
        origin: Origin<'_>,
        options: &Options,
        budget: &Budget,
    ) -> Result<(Box<dyn Table>, Vec<String>), Trouble>;
}

pub(crate) trait Table: Send {
    fn board(&self) -> String;

    fn score(&self) -> Result<Score, Failure>;

    fn choices(&self) -> Result<Vec<Choice>, Failure>;

    /// Whether the position has been on the table before.
    fn is_repeated(&self) -> bool;

    /// Makes a move, and returns its name.
    fn play(&mut self, typed: &str) -> Result<String, Diagnostic>;

    fn undo(&mut self) -> bool;

    /// Those of what can be reached. A folder has them only for its start.
    fn counts(&self, options: &Options, budget: &Budget) -> Result<Option<Counts>, Failure>;

    /// In an impartial game that has them: the position's Grundy number, and that after each choice.
    fn grundy(&self, options: &Options, budget: &Budget) -> Result<Option<Vec<u32>>, Failure>;

    /// Best play, to the end or until a position comes again.
    fn line(&self, budget: &Budget) -> Result<Vec<String>, Failure>;

    fn dot(&self) -> Result<String, Trouble>;

    fn save(&self, header: &RawValue, out: &mut dyn io::Write) -> io::Result<()>;
}

impl<G: Game + Send + 'static> AnyGame for G {
    fn set_out(
        self: Box<Self>,
        moves: &[String],
        origin: Origin<'_>,
        options: &Options,
        budget: &Budget,
    ) -> Result<(Box<dyn Table>, Vec<String>), Trouble> {
        let (mut position, mut names) = (self.initial_position(), Vec::new());
        for text in
            moves.iter().flat_map(|text| text.lines()).flat_map(|line| between_commas(line, false))
        {
            // A name can have spaces in it, which otherwise part moves.
            let is_one = named(&*self, &position, text).is_ok();
            for typed in text
                .split(|c: char| !is_one && c.is_whitespace())
                .filter(|typed| !typed.trim().is_empty())
            {
                budget.check().map_err(Failure::from)?;
                let place = |error: Diagnostic| error.within(&format!("move {}", names.len() + 1));
                let step = named(&*self, &position, typed).map_err(place)?;
                position = self.do_move(&position, &step);
                names.push(name(&step));
            }
        }
        let is_fresh = matches!(origin, Origin::Memory);
        let remedy = if let Origin::Work(..) = origin {
            "name another folder".into()
        } else {
            advice!["leave out ", Mention::Option("moves")]
        };
        let scored = Scored::new(*self, (&position, &names), origin, options, budget)?;
        if !is_fresh && !scored.holds(&position)? {
            let error =
                Diagnostic::new("the solved game does not hold the position after these moves")
                    .about(SOLVED_GAME);
            return Err(error
                .hint(advice!["it was solved from another position; ", remedy])
                .into());
        }
        Ok((Box::new(Laid { scored, position, earlier: Vec::new() }), names))
    }
}

struct Laid<G: Game> {
    scored: Scored<G>,
    position: G::Position,
    earlier: Vec<G::Position>,
}

impl<G: Game + Send> Table for Laid<G> {
    fn board(&self) -> String {
        clean(&self.scored.graph().game.draw(&self.position)).trim_end().into()
    }

    fn score(&self) -> Result<Score, Failure> {
        self.scored.score(&self.position)
    }

    fn choices(&self) -> Result<Vec<Choice>, Failure> {
        let moves = self.scored.moves(&self.position)?;
        Ok(moves
            .iter()
            .map(|(step, score)| Choice { name: name(step), score: *score, grundy: None })
            .collect())
    }

    fn is_repeated(&self) -> bool {
        self.score() == Ok(Score::DRAW) && self.earlier.contains(&self.position)
    }

    fn play(&mut self, typed: &str) -> Result<String, Diagnostic> {
        let game = &self.scored.graph().game;
        let step = named(game, &self.position, typed)?;
        let next = game.do_move(&self.position, &step);
        self.earlier.push(std::mem::replace(&mut self.position, next));
        Ok(name(&step))
    }

    fn undo(&mut self) -> bool {
        self.earlier.pop().map(|position| self.position = position).is_some()
    }

    fn counts(&self, options: &Options, budget: &Budget) -> Result<Option<Counts>, Failure> {
        let (position, work) = (&self.position, Work::new(options, budget));
        match &self.scored {
            Scored::Memory(solution) => {
                work.run(|| solution.counts_from(position, &work).map(Some))
            }
            Scored::Disk(stored) => Ok((stored.start == *position).then(|| stored.counts())),
        }
    }

    fn grundy(&self, options: &Options, budget: &Budget) -> Result<Option<Vec<u32>>, Failure> {
        let Self { scored: Scored::Memory(solution), position, .. } = self else { return Ok(None) };
        let work = Work::new(options, budget);
        if !solution.game().is_impartial() {
            return Ok(None);
        }
        let numbers = work.run(|| solution.grundy_numbers(position, &work))?;
        let children =
            solution.graph.moves(position).map(|step| solution.game().do_move(position, &step));
        let all = [position.clone()].into_iter().chain(children);
        Ok(numbers.and_then(|numbers| all.map(|position| numbers.of(solution, position)).collect()))
    }

    fn line(&self, budget: &Budget) -> Result<Vec<String>, Failure> {
        let (mut position, mut line) = (self.position.clone(), Vec::new());
        let (end, mut seen) = (self.score()?.remoteness(), std::collections::BTreeSet::new());
        while end.map_or_else(|| seen.insert(position.clone()), |end| line.len() < end as usize) {
            budget.check_at(line.len())?;
            let moves = self.scored.moves(&position)?;
            let (step, _) = best(&moves, |step| step.1).next().ok_or(Failure::Inconsistent)?;
            position = self.scored.graph().game.do_move(&position, step);
            line.push(name(step));
        }
        Ok(line)
    }

    fn dot(&self) -> Result<String, Trouble> {
        dot::graph(&self.scored, &self.position)
    }

    fn save(&self, header: &RawValue, out: &mut dyn io::Write) -> io::Result<()> {
        match &self.scored {
            Scored::Memory(solution) => solution.write(&header, out),
            Scored::Disk(_) => Err(io::Error::other("a game in a folder is saved already")),
        }
    }
}
