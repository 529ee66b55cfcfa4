//! Arguments as JSON Lines, for `check` and `prove`.

use std::io;

use crate::{
    cli::{console::Console, files::Input},
    document::{self, Item, Options, batch},
};

pub(super) const HELP: &str =
    "Read JSON Lines with `premises`, `conclusion` and an optional `id`, as a .jsonl file is";

pub(super) fn is_named_so(input: &Input) -> bool {
    input.has_extension("jsonl")
}

/// Hands over each argument of an input, and whether that is a batch: by its name, or because `is_batch` says so.
pub(super) fn each_item(
    input: &Input,
    is_batch: bool,
    options: &Options,
    console: &mut Console,
    mut take: impl FnMut(&mut Console, Item, bool) -> io::Result<()>,
) -> io::Result<()> {
    if is_batch || is_named_so(input) {
        return stream(input, options, console, |console, item| take(console, item, true));
    }
    let Some(text) = input.read(console)? else { return Ok(()) };
    document::items(&text, false, options.clone()).try_for_each(|item| match item {
        Ok(item) => take(console, item, false),
        Err(error) => console.error(&error.into()),
    })
}

/// Hands over each argument as its line arrives, so that a batch can be of any length, or a conversation.
fn stream(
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
