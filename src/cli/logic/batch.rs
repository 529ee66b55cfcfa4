//! Arguments as JSON Lines, for `check` and `prove`.

use std::io;

use crate::{
    cli::{console::Console, files::Input},
    document::{Item, Options, batch},
};

pub(super) const HELP: &str =
    "Read JSON Lines with `premises`, `conclusion` and an optional `id`, as a .jsonl file is";

pub(super) fn is_named_so(input: &Input) -> bool {
    input
        .path()
        .and_then(|path| path.extension())
        .is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl"))
}

/// Hands over each argument as its line arrives, so that a batch can be of any length, or a conversation.
pub(super) fn stream(
    input: &Input,
    options: &Options,
    console: &mut Console,
    mut take: impl FnMut(&mut Console, Item) -> io::Result<()>,
) -> io::Result<()> {
    let mut is_blank = true;
    let is_whole = input.stream(console, |console, block| {
        batch::items(&block.text, block.first_line, options.clone()).try_for_each(|item| {
            is_blank = false;
            match item {
                Ok(item) => take(console, item),
                Err(error) => console.error(&error.into()),
            }
        })
    })?;
    if is_blank && is_whole { console.error(&batch::empty().into()) } else { Ok(()) }
}
