//! Which part of a student's text answers which exercise of a sheet.

use super::claim::says_invalid;
use crate::{
    document::{Numbered, is_title_word},
    input::{Diagnostic, Source, prose::quoted},
};

/// What a student may call any sheet's exercises. Not every word that can start a title will do, since `Homework 2`
/// heads the whole page.
const NOUNS: [&str; 10] =
    ["exercise", "problem", "question", "argument", "answer", "task", "number", "ex", "no", "q"];

/// A part of a text. Blanks stand in place of all before it, so that every place in it is that of the whole.
pub(crate) struct Section {
    /// The index of the exercise that its heading names. The part above the first heading has none.
    pub exercise: Result<Option<usize>, Diagnostic>,
    pub text: String,
}

/// The text divided at each line that starts with an exercise's title or number.
pub(crate) fn sections(text: &str, titles: &[String]) -> Vec<Section> {
    let (source, mut sections) =
        (Source::new(text), vec![Section { exercise: Ok(None), text: String::new() }]);
    let is_title_noun = |noun: &str| is_title_word(noun) || is_usual_noun(noun);
    let own_nouns: Vec<&str> =
        titles.iter().filter_map(|title| Some(Numbered::of(title)?.word)).collect();
    let is_answer_noun = |noun: &str| {
        is_usual_noun(noun)
            || (is_title_word(noun) && own_nouns.iter().any(|own| own.eq_ignore_ascii_case(noun)))
    };
    let numbers: Vec<usize> = (1..)
        .zip(titles)
        .map(|(place, title)| numbered(title, &is_title_noun).map_or(place, |own| own.0))
        .collect();
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let words = line.trim_start_matches(['#', '*', '_', ' ', '\t']);
        let by_title = titles
            .iter()
            .enumerate()
            .filter_map(|(place, title)| Some((Ok(place), after(words, title)?)));
        let by_number = || {
            let (number, rest) = numbered(words, &is_answer_noun)?;
            let is_bare = words.starts_with(|c: char| !c.is_alphabetic());
            // A proof's lines have bare numbers too.
            let is_heading =
                !is_bare || rest.trim().is_empty() || says_invalid(rest.split_whitespace().next()?);
            let unknown = || {
                let heading = words[..words.len() - rest.len()].trim_end();
                let error = source
                    .error_at(heading, format!("the sheet has no exercise {}", quoted(heading)));
                error.hint("head each answer with the title or the number of its exercise")
            };
            is_heading
                .then(|| (numbers.iter().position(|&own| own == number).ok_or_else(unknown), rest))
        };
        match by_title.min_by_key(|own| own.1.len()).or_else(by_number) {
            Some((exercise, rest)) => {
                let width = line[..line.len() - rest.len()].chars().count();
                sections.push(Section {
                    exercise: exercise.map(Some),
                    text: ["\n".repeat(index), " ".repeat(width), rest.into()].concat(),
                });
            }
            None => sections.last_mut().expect("there is a first").text.push_str(line),
        }
    }
    sections
}

/// What follows a title and the marks after it.
fn after<'t>(line: &'t str, title: &str) -> Option<&'t str> {
    let (start, rest) = line.split_at_checked(title.len())?;
    let is_ended = rest.trim().is_empty() || starts_with_mark(rest);
    (start.to_lowercase() == title.to_lowercase() && is_ended).then(|| without_marks(rest))
}

fn is_usual_noun(word: &str) -> bool {
    word != "q" && NOUNS.iter().any(|own| own.eq_ignore_ascii_case(word))
}

/// The number in `Exercise 3:`, `Q3.` or `(3)`, and what follows.
fn numbered<'t>(text: &'t str, is_noun: &impl Fn(&str) -> bool) -> Option<(usize, &'t str)> {
    let Numbered { word: noun, number, rest: after, .. } = Numbered::of(text)?;
    let number = number.parse().ok()?;
    let has_noun = is_noun(noun);
    let is_marked = starts_with_mark(after);
    // `Q1` may be an atom, and `Q1: it rains` a line of a key.
    let is_heading = match noun.len() {
        0 => is_marked || after.trim().is_empty(),
        1 => has_noun && (without_marks(after).trim().is_empty() || says_invalid(after)),
        _ => has_noun && (is_marked || after.is_empty() || after.starts_with(char::is_whitespace)),
    };
    is_heading.then(|| (number, without_marks(after)))
}

/// The mark that ends a heading, unless it goes on as `3.1` does.
fn starts_with_mark(text: &str) -> bool {
    text.starts_with([':', '.', ')', '*']) && !text[1..].starts_with(char::is_numeric)
}

fn without_marks(text: &str) -> &str {
    text.trim_start_matches([':', '.', ')', '*', '_'])
}
