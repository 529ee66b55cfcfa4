//! Hints and notes in the service's terms: routes for commands, and fields for options.

use serde::Serialize;

use crate::input::{Mention, Worded};

pub(super) fn worded<T: Serialize>(answer: &T) -> impl Serialize {
    Worded(answer, for_api)
}

fn for_api(mention: &Mention) -> String {
    let field = |option: &str| option.replace('-', "_");
    match mention {
        Mention::Command(words) => format!("`{}`", words.replace(' ', "/")),
        Mention::Option(name) => format!("the field `{}`", field(name)),
        Mention::Switch(name) => format!("`\"{}\": true`", field(name)),
        Mention::Setting(name, value) => format!("`\"{}\": {value}`", field(name)),
    }
}
