//! Which game a request means, by its own words and by those of a saved game.

use super::Request;
use crate::{
    Diagnostic,
    game::{
        builtin,
        file::SOLVED_GAME,
        identity::Identity,
        parameters::{self, Parameter},
        script::{Draft, Monitor},
        table::AnyGame,
    },
    input::{Mention, advice, clean, limits},
};

/// A file that is not of the game that was asked for.
pub(super) fn mismatch(difference: &str) -> Diagnostic {
    Diagnostic::new(format!("the solved game does not match: {difference}"))
        .about(SOLVED_GAME)
        .hint("solve this game anew, or load the file without naming a game")
}

/// The game, and its identity but for the moves.
pub(super) fn identify(
    request: &Request,
    saved: Option<&Identity>,
    monitor: &std::sync::Arc<Monitor>,
) -> Result<(Box<dyn AnyGame>, Identity), Diagnostic> {
    limits::check_size(request.input.len())?;
    let mut words = parameters::words(&clean(&request.input));
    let is_named = words.first().is_some_and(|first| !first.contains('='));
    let (name, script) = match saved {
        _ if is_named => (words.remove(0), request.script.as_ref()),
        _ if request.script.is_some() => ("script".into(), request.script.as_ref()),
        Some(saved) => (clean(&saved.name).into(), saved.script.as_ref()),
        None => {
            let hint = advice![
                "name one, as in `nim piles=3,4,5`; ",
                Mention::Command("game list"),
                " shows them all"
            ];
            return Err(Diagnostic::new("no game is named").hint(hint));
        }
    };
    let settle = |name: &str, script: Option<&str>, parameters: &[Parameter]| {
        let check = |identity: &Identity| match saved.and_then(|saved| identity.difference(saved)) {
            Some(difference) => Err(mismatch(&difference)),
            None => Ok(()),
        };
        let mut identity = Identity {
            parameters: saved.map(|saved| saved.parameters.clone()).unwrap_or_default(),
            script: script.map(String::from),
            ..Identity::named(name)
        };
        // Another game's parameters must not be taken for this one's.
        check(&identity)?;
        identity.parameters = parameters::settle(name, parameters, &words, &identity.parameters)?;
        check(&identity).map(|()| identity)
    };
    if let Some(text) = script {
        let draft = Draft::new(text, monitor)?;
        let identity = settle(&name, Some(draft.text()), &draft.parameters())?;
        return Ok((draft.finish(&identity.parameters)?, identity));
    }
    let entry = builtin::find(&name)?;
    let identity = settle(entry.name, None, entry.parameters)?;
    Ok(((entry.build)(&identity.parameters)?, identity))
}
