//! What a line of a text can be.

use super::{key::Entry, label::numbers_a_premise};
use crate::{
    input::{Diagnostic, Source, Span, number::split_digits},
    notation::{statement, symbols::after_conclusion_mark, token::Token},
};

/// Words that start a title when a number or a colon follows.
const TITLE_WORDS: &str =
    "exercise ex problem argument question example puzzle task part homework title";
/// Words that only announce what follows.
const HEADINGS: &str = "premise premises premiss hypothesis hypotheses given givens assume assumption \
    assumptions clue clues fact facts constraint constraints formula formulas statement step line \
    axiom rule argument key let where dictionary";
/// Words that announce a conclusion when they stand before a colon, besides those that need none.
const GOALS: &str = "prove show goal";

pub(crate) enum Line {
    Blank,
    Comment(Span),
    /// A horizontal line.
    Rule,
    Title(Title),
    Key(Vec<Entry>),
    /// Premises or a conclusion.
    Statement(Statement),
    Broken(Diagnostic),
}

/// A line, with any that go on from it.
pub(super) struct Row {
    pub span: Span,
    pub line: Line,
    /// Those after any label or heading.
    pub tokens: Vec<Token>,
    /// Where each further line starts.
    pub continuations: Vec<Span>,
    /// Whether, in English, `C` here labels the conclusion, since premises are labelled `P1`, `P2`.
    pub c_concludes: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Title {
    pub span: Span,
    pub kind: TitleKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TitleKind {
    /// `Exercise 4`
    Numbered,
    /// `The pirate's treasure:`
    Announced,
    /// Words that are no formula.
    Prose,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Statement {
    /// A title on the same line.
    pub title: Option<Title>,
    pub doubtful_bullet: Option<Span>,
    pub labelled: bool,
    /// A label, such as `C:`, that makes it the conclusion.
    pub goal: Option<Span>,
    pub reads_as_title: ReadsAsTitle,
}

/// Where a line such as `Knights and knaves` is more likely a title than the formula that it also is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum ReadsAsTitle {
    #[default]
    Nowhere,
    AfterConclusion,
    /// There, and at the top.
    BeforeAnyArgument,
}

impl Statement {
    /// Whether its label or one of its tokens marks a conclusion.
    pub(super) fn concludes(&self, source: &Source<'_>, tokens: &[Token]) -> bool {
        self.goal.is_some()
            || tokens.iter().any(|token| token.kind.marks_conclusion())
            || statement::ends_in_conclusion(source, tokens)
    }

    /// Whether nothing stands before its first formula.
    pub fn is_plain(&self) -> bool {
        !self.labelled && self.goal.is_none() && self.doubtful_bullet.is_none()
    }
}

pub(crate) fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn is_goal_word(word: &str) -> bool {
    is_among(GOALS, word) || after_conclusion_mark(word) == Some("")
}

pub(crate) fn is_heading(word: &str) -> bool {
    is_among(HEADINGS, word)
}

/// Whether a word that stands alone on its line, with no colon, announces what follows.
pub(super) fn is_lone_heading(word: &str) -> bool {
    ["Key", "Premises", "Given", "where"].contains(&word)
}

/// A heading such as `Exercise 4.` or `Premise 2`, and what follows it.
pub(super) fn split_numbered_heading(text: &str) -> Option<(&str, &str)> {
    let start = Numbered::of(text).filter(Numbered::is_spaced)?;
    (is_title_word(start.word) || is_heading(start.word))
        .then(|| text.split_at(text.len() - start.after_number().len()))
}

pub(crate) fn is_title_word(word: &str) -> bool {
    is_among(TITLE_WORDS, word)
}

/// A line that starts with a heading, without Markdown's emphasis around that.
#[derive(Clone, Copy)]
pub(super) struct Headed<'a> {
    /// Without its colon.
    pub heading: &'a str,
    /// Its first.
    pub word: &'a str,
    pub rest: &'a str,
}

impl<'a> Headed<'a> {
    pub fn new(written: &'a str, rest: &'a str) -> Self {
        const EMPHASIS: [char; 2] = ['*', '_'];
        let is_open =
            written.starts_with(EMPHASIS) && !written.trim_end_matches(':').ends_with(EMPHASIS);
        let heading = written.trim_matches(['*', '_', ':']);
        let word = heading
            .split(|c: char| !c.is_alphabetic())
            .find(|word| !word.is_empty())
            .unwrap_or_default();
        let rest = match rest.trim() {
            rest if is_open && rest.starts_with(EMPHASIS) => {
                rest.trim_start_matches(EMPHASIS).trim_start()
            }
            rest if is_open => rest.trim_end_matches(EMPHASIS),
            rest => rest,
        };
        Self { heading, word, rest }
    }

    /// What it is by its words alone. Each language may ask for more before it takes it so.
    pub fn role(self, c_concludes: bool) -> Role {
        let (heading, word) = (self.heading.trim_end(), self.word);
        let starts_with = |is_such: fn(&str) -> bool| heading.starts_with(word) && is_such(word);
        if is_goal_word(heading) || (c_concludes && heading == "C") {
            Role::Goal
        } else if numbers_a_premise(heading) {
            Role::Numbered
        } else if names_a_premise(heading) {
            Role::Announcing { is_brief: true }
        } else if starts_with(is_heading) && (heading == word || !is_title_word(word)) {
            Role::Announcing { is_brief: heading.split(' ').count() <= 2 }
        } else if starts_with(is_title_word) {
            Role::Title
        } else {
            Role::Other
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// `Conclusion`, `Prove`
    Goal,
    /// `P1`
    Numbered,
    /// `Given`, `Premise 2`. Unless it `is_brief`, it may also be the start of a sentence.
    Announcing {
        is_brief: bool,
    },
    /// `Exercise 4`
    Title,
    Other,
}

/// Whether a heading is such as `Minor premise` or `Premise number 2`.
fn names_a_premise(heading: &str) -> bool {
    const RANKS: &str = "major minor first second third fourth fifth sixth last";
    match heading.split_whitespace().collect::<Vec<_>>()[..] {
        [rank, noun] => is_among(RANKS, rank) && is_among("premise premiss", noun),
        [noun, number, _] => is_among("premise premiss", noun) && is_among("number no.", number),
        _ => false,
    }
}

/// The start of a text such as `Exercise #4: ...`. Any part but the number may be empty.
pub(crate) struct Numbered<'a> {
    pub word: &'a str,
    gap: &'a str,
    pub number: &'a str,
    pub rest: &'a str,
}

impl<'a> Numbered<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let (word, after) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
        let (gap, after) = after.split_at(after.find(|c: char| !" \t.#(".contains(c))?);
        let (number, rest) = split_digits(after);
        (!number.is_empty()).then_some(Self { word, gap, number, rest })
    }

    /// Whether the two could not be one atom or a predication, as `step1` and `step(1)` are.
    pub(super) fn is_spaced(&self) -> bool {
        self.gap.starts_with([' ', '\t', '.']) && !self.gap.contains('(')
    }

    /// What follows the number and all that touches it, as in `4.2(a)`.
    pub(super) fn after_number(&self) -> &'a str {
        self.rest.trim_start_matches(|c: char| !c.is_whitespace())
    }
}

/// Whether it is such as `Exercise 4`, and no more. A comment or a sentence must be just so to count as a title, so that a
/// remark such as `% Ex. 2` does not part an argument.
pub(super) fn is_numbered_title(text: &str) -> bool {
    Numbered::of(text.trim()).is_some_and(|own| {
        is_title_word(own.word)
            && own.is_spaced()
            && own.gap.trim().is_empty()
            && own.after_number().is_empty()
    })
}
