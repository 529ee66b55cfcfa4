//! Which game a request means, by its own words and by those of a saved game.

use serde::{Deserialize, Serialize};

use super::{Request, Settings};
use crate::{
    Diagnostic,
    game::{
        builtin,
        file::SOLVED_GAME,
        parameters::{self, Parameter},
        script::{Draft, Monitor},
        table::AnyGame,
    },
    input::{Mention, advice, clean, limits, prose::quoted},
};

/// All that it takes to set a game up again. It stands in the header of a saved game.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(super) struct Identity {
    pub name: String,
    #[serde(default)]
    pub parameters: Settings,
    #[serde(default)]
    pub moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<String>,
}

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
        let others = match saved {
            None => &Settings::default(),
            Some(saved)
                if script.is_some()
                    && saved.script.is_some()
                    && script != saved.script.as_deref() =>
            {
                return Err(mismatch("the script has changed since it was saved"));
            }
            Some(saved)
                if script != saved.script.as_deref() || script.is_none() && name != saved.name =>
            {
                return Err(mismatch(&format!(
                    "it is of {}, not of `{name}`",
                    quoted(&clean(&saved.name))
                )));
            }
            Some(saved) => &saved.parameters,
        };
        let parameters = parameters::settle(name, parameters, &words, others)?;
        if saved.is_some() && parameters != *others {
            return Err(mismatch(&format!(
                "it has {}, not {parameters}",
                clean(&others.to_string())
            )));
        }
        Ok(Identity {
            name: name.into(),
            parameters,
            moves: Vec::new(),
            script: script.map(String::from),
        })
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
