//! The lines that make an argument a puzzle: `Story:`, `Question:` and `Answers:`.

use std::borrow::Cow;

use crate::{
    input::{Diagnostic, Source, Span},
    notation::{lexer, statement, symbols::find_mark, token::has_symbol},
};

#[derive(Default)]
pub(crate) struct Frame {
    pub story: String,
    pub question: Option<String>,
    /// The text of the possible answers, and its line.
    pub answers: Option<(String, usize)>,
}

/// The puzzle's own lines, and the text with those blanked.
pub(super) fn split(text: &str) -> Result<(Frame, Cow<'_, str>), Diagnostic> {
    let mut frame = Frame::default();
    if !["Story:", "Question:", "Answers:"].iter().any(|label| text.contains(label)) {
        return Ok((frame, text.into()));
    }
    let source = Source::new(text);
    let (mut kept, mut story) = (Vec::new(), Vec::new());
    let mut in_story = false;
    for line in source.lines() {
        let whole = source.slice(line);
        let (label, rest) = whole.trim().split_once(':').unwrap_or(("", whole));
        let rest = rest.trim();
        // The story goes on in indented lines.
        in_story =
            label == "Story" || (in_story && whole.starts_with([' ', '\t']) && !rest.is_empty());
        match label {
            "Story" => story.push(rest),
            _ if in_story => {
                refuse_formula(&source, source.trim(line))?;
                story.push(whole.trim());
            }
            "Question" if is_question(rest) => frame.question = Some(rest.to_owned()),
            "Answers" => frame.answers = Some((rest.to_owned(), source.line(line))),
            _ => {
                kept.push(whole);
                continue;
            }
        }
        kept.push("");
    }
    story.retain(|words| !words.is_empty());
    frame.story = story.join(" ");
    Ok((frame, kept.join("\n").into()))
}

fn is_question(text: &str) -> bool {
    text.ends_with('?') && text.contains(' ') && !text.contains(['|', '>']) && !is_sequent(text)
}

/// `p ⊢ q?` is an argument to check, and `Does Γ ⊢ q?` only words.
fn is_sequent(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or_default();
    let opens_with_word = first.len() > 1 && first.chars().all(|c| c.is_ascii_alphabetic());
    let source = Source::new(text);
    find_mark(text).is_some()
        && (!opens_with_word
            || statement::parses(&source, &lexer::tokens(&source, source.span_of(text))))
}

/// A premise that is indented under the story would otherwise be lost in it.
fn refuse_formula(source: &Source<'_>, line: Span) -> Result<(), Diagnostic> {
    let tokens = lexer::tokens(source, line);
    let has_operator =
        source.slice(line).contains(|c: char| !c.is_alphanumeric() && !" .,;!?'’-".contains(c));
    if has_operator && has_symbol(source, &tokens) && statement::parses(source, &tokens) {
        let error = source.error(line, "this is a formula, but is indented as more of the story");
        return Err(error.hint("put a blank line after the story"));
    }
    Ok(())
}
