//! What solving and counting share.

use std::ops::ControlFlow;

use crate::{
    Budget, Error, Reason,
    flatzinc::{
        Program,
        search::{Aim, End, Search},
    },
    input::{Advice, prose::quoted},
    lab::{encodings::Encodings, recipe::Recipe},
};

pub(super) struct Searched {
    /// Whether it is known that there is no further solution, or no better one.
    pub is_exhausted: bool,
    /// Why that is not known, unless no more were wanted.
    pub reason: Option<Reason>,
    pub notes: Vec<Advice>,
}

pub(super) fn search(
    program: &Program,
    aim: Aim,
    encodings: &Encodings,
    budget: &Budget,
    visit: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
) -> Result<Searched, Error> {
    let recipe = Recipe::for_model(encodings)?;
    let (end, parts) = Search { program, aim, choice: recipe.plan.choice, budget }.run(visit)?;
    let mut searched =
        Searched { is_exhausted: matches!(end, End::Exhausted), reason: None, notes: Vec::new() };
    match end {
        End::Stopped(reason) => searched.reason = Some(reason),
        End::Unbounded(name) => {
            searched.reason = Some(Reason::Incomplete);
            let note = format!(
                "{} has no bounds, so not all of its values could be tried; give it a domain",
                quoted(&name)
            );
            searched.notes.push(note.into());
        }
        End::Exhausted | End::Enough => searched.notes.extend(recipe.idle_choices(&parts)),
    }
    Ok(searched)
}
