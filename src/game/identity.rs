//! Which game a saved game, a folder or another process is of.

use serde::{Deserialize, Serialize};

use super::parameters::Settings;
use crate::input::{
    clean,
    prose::{quoted, shortened},
};

/// All that it takes to set a game up again.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(crate) struct Identity {
    pub name: String,
    #[serde(default)]
    pub parameters: Settings,
    #[serde(default)]
    pub moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<String>,
}

impl Identity {
    /// That of a game of the library's user.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// How `other` is of another game, whatever its moves. A script is the same under any name.
    pub fn difference(&self, other: &Self) -> Option<String> {
        if self.script.is_some() && other.script.is_some() && self.script != other.script {
            Some("the script has changed, or is another".into())
        } else if self.script != other.script || self.script.is_none() && self.name != other.name {
            Some(format!("it is of {}, not of {}", quoted(&clean(&other.name)), quoted(&self.name)))
        } else if self.parameters != other.parameters {
            let theirs = other.parameters.to_string();
            Some(format!("it has {}, not {}", shortened(&clean(&theirs), 200), self.parameters))
        } else {
            None
        }
    }
}
