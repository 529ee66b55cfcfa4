//! One question about a formula, which under `auto` is raced if it is hard.
//!
//! Neither varisat nor its rival is always the faster, and each can be so by twenty times. varisat starts alone.
//! What calls in the rival is its work and not the clock, so an easy formula has the same model on every run.

use std::{fs::File, io, thread};

use tollens_encodings::Cnf;

use super::{
    choice::{IS_RIVAL_STRONGER, RIVAL},
    run::{Question, Run},
};
use crate::{
    Budget, Reason,
    error::Halt,
    solver::{effort::Effort, model::Model},
};

/// A model of all the clauses, if there is one.
pub(crate) fn solve(cnf: &Cnf, budget: &Budget) -> Result<Option<Model>, Halt> {
    Ok(measure(cnf, budget).0?)
}

/// The same, with the counters of the solver that answered.
pub(crate) fn measure(cnf: &Cnf, budget: &Budget) -> (Result<Option<Model>, Reason>, Effort) {
    let run = race(Question { cnf, wants_proof: false }, budget);
    (run.model, run.effort)
}

/// The same, with a DRAT proof in text if there is no model.
pub(crate) fn prove(
    cnf: &Cnf,
    budget: &Budget,
) -> (Result<Option<Model>, Reason>, io::Result<Option<File>>) {
    let run = race(Question { cnf, wants_proof: true }, budget);
    (run.model, run.proof)
}

fn race(question: Question<'_>, budget: &Budget) -> Run {
    // Whichever finishes first cancels this, and so the other.
    let contest = budget.branch();
    let run_rival = |budget: &Budget| {
        let run = question.run(RIVAL, budget, || {});
        contest.cancel();
        run
    };
    thread::scope(|scope| {
        let (mut rival, mut is_handed_over) = (None, false);
        let first = question.run(budget.solver(), &contest, || {
            if budget.has_second_thread() {
                rival = thread::Builder::new().spawn_scoped(scope, || run_rival(&contest)).ok();
            }
            if rival.is_none() && IS_RIVAL_STRONGER {
                is_handed_over = true;
                contest.cancel();
            }
        });
        contest.cancel();
        let second = match rival {
            Some(rival) => rival.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            None if is_handed_over && first.model.is_err() => run_rival(budget),
            None => return first,
        };
        let is_settled = |run: &Run| run.model.is_ok() || run.proof.is_err();
        match [first, second].into_iter().find(is_settled) {
            Some(run) => run,
            // The two may have cancelled each other since, so the reason is the caller's own.
            None => {
                Run { model: Err(budget.why_stopped()), effort: Effort::default(), proof: Ok(None) }
            }
        }
    })
}
