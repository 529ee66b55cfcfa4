//! Text that starts with a dash, such as `-p | q`, on the command line.
//!
//! clap takes such text after `--` or `--flag=`, so the command line is put into that form. Its own
//! `allow_hyphen_values` would take a mistyped flag for a formula, and every flag after an input for another input.

use std::ffi::{OsStr, OsString};

use clap::{Arg, Command};

/// Turns `check '-p | q' --json` into `check --json -- '-p | q'`. A command line with no such text is left alone.
pub(super) fn escape(words: Vec<OsString>, program: impl FnOnce() -> Command) -> Vec<OsString> {
    if !words.iter().any(|word| is_dashed_text(word)) {
        return words;
    }
    let mut program = program();
    program.build();
    let mut command = &program;
    let mut words = words.into_iter().peekable();
    let mut escaped = Vec::from_iter(words.next());
    let mut operands = Vec::new();
    while let Some(mut word) = words.next() {
        if word == "--" {
            operands.extend(words.by_ref());
        } else if let Some(subcommand) = command.find_subcommand(&word) {
            command = subcommand;
            escaped.push(word);
        } else if is_flag(&word) {
            if takes_value(command, &word)
                && let Some(value) = words.next_if(|next| !is_flag(next))
            {
                word.push("=");
                word.push(value);
            }
            escaped.push(word);
        } else {
            operands.push(word);
        }
    }
    escaped.push("--".into());
    escaped.extend(operands);
    escaped
}

/// Whether it starts with a dash, but could be neither a flag nor a number.
fn is_dashed_text(word: &OsStr) -> bool {
    let Some(text) = word.to_str().filter(|text| text.starts_with('-')) else { return false };
    let name = text.split('=').next().unwrap_or_default();
    let is_name = name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    let is_like_text = text.contains(|c| " |&>+(¬∧∨→↔⊃≡⊢∴".contains(c)) || text.len() >= 16;
    is_like_text && !is_name && text.parse::<f64>().is_err()
}

fn is_flag(word: &OsStr) -> bool {
    word != "-" && word.as_encoded_bytes().starts_with(b"-") && !is_dashed_text(word)
}

fn takes_value(command: &Command, flag: &OsStr) -> bool {
    let is_named = |option: &Arg| {
        let aliases = option.get_all_aliases().unwrap_or_default();
        let long = option.get_long().into_iter().chain(aliases).map(|name| format!("--{name}"));
        let short = option.get_short().map(|letter| format!("-{letter}"));
        long.chain(short).any(|name| flag == name.as_str())
    };
    command.get_arguments().any(|option| option.get_action().takes_values() && is_named(option))
}
