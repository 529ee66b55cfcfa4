//! An argument in English.

use super::{
    line::{self as english_line, Reading, goes_on},
    split::{concluded, sentences, with_reason},
};
use crate::{
    document::{
        draft::{Draft, Heading, Part, no_conclusion, no_formula, title_text},
        label,
        line::{self, Line, Row, Statement},
        options::{Expect, Options},
        shared_key::{SharedKey, inherited},
        text::{Passage, Text},
    },
    formula::{Argument, Vocabulary},
    input::{Diagnostic, Mention, Source, Span, advice, limits::SENTENCES, prose::grouped},
    notation::{name, notes::Notes},
};

pub(in crate::document) struct Sentences<'a> {
    source: &'a Source<'a>,
    /// A title among the sentences, as in "Exercise 4. It rains."
    title: Option<Span>,
    premises: Vec<Span>,
    conclusion: Option<Span>,
    /// Whether a rule or a lone "therefore" has said that the conclusion comes next.
    expects_conclusion: bool,
    /// A "therefore" with nothing after it yet.
    open_mark: Option<Span>,
    error: Option<Diagnostic>,
}

impl<'a> Draft<'a> for Sentences<'a> {
    // A key decides how sentences are read, and so must not reach further than its writer can see.
    const SHARES_FIRST_KEY: bool = false;

    fn new(source: &'a Source<'a>) -> Self {
        Self {
            source,
            title: None,
            premises: Vec::new(),
            conclusion: None,
            expects_conclusion: false,
            open_mark: None,
            error: None,
        }
    }

    fn interpret(source: &Source<'_>, row: Row) -> Row {
        match english_line::read(source, &row) {
            Reading::Same => row,
            Reading::Other(line) => Row { line, ..row },
            Reading::Sentences(statement, span) => {
                Row { span, line: Line::Statement(statement), ..row }
            }
        }
    }

    fn continues(source: &Source<'_>, row: &Row, next: &Row) -> bool {
        matches!(row.line, Line::Statement(_)) && goes_on(source, row.span, next.span)
    }

    /// A line may hold any number of sentences, so only what stands before it can set it apart.
    fn part(_: &Source<'_>, _: &Statement, _: &Row) -> Part {
        Part::Premises
    }

    fn add(&mut self, statement: Statement, row: &Row, _: &mut Notes) {
        self.expects_conclusion |= statement.goal.is_some();
        for sentence in sentences(self.source, row.span) {
            self.add_sentence(sentence);
        }
    }

    fn add_rule(&mut self, _: Span) {
        self.expects_conclusion = !self.is_empty() && !self.is_concluded();
    }

    fn fail(&mut self, error: Diagnostic) {
        self.error.get_or_insert(error);
    }

    fn is_empty(&self) -> bool {
        self.premises.is_empty() && self.conclusion.is_none()
    }

    fn is_concluded(&self) -> bool {
        self.conclusion.is_some()
    }

    /// One sentence can be a whole argument.
    fn stands_alone(&self) -> bool {
        true
    }

    fn finish(
        mut self,
        heading: Heading,
        shared: &SharedKey,
        mut vocabulary: Vocabulary,
        options: &Options,
    ) -> Result<Text, Diagnostic> {
        if let Some(error) = self.error {
            return Err(error);
        }
        let source = self.source;
        self.settle_conclusion(options.expect)?;
        let sentences: Vec<Span> = self.premises.iter().copied().chain(self.conclusion).collect();
        vocabulary.key.extend(inherited(&heading.key, &shared.entries, 0..shared.entries.len()));
        vocabulary.key.extend(heading.key);
        let argument = Argument {
            title: heading.title.or(self.title).map(|title| title_text(source, title)),
            line: source.line(sentences[0]),
            vocabulary,
            notes: heading.notes.into_vec(),
            ..Argument::default()
        };
        Ok(Text {
            argument,
            passages: vec![Passage::new(source, &sentences, self.conclusion.is_some())],
        })
    }
}

impl Sentences<'_> {
    fn add_sentence(&mut self, sentence: Span) {
        let source = self.source;
        // "Exercise 4. (1) It rains. (2) ...".
        let opening = label::opening(source, sentence);
        if line::is_numbered_title(source.slice(sentence)) {
            self.title = self.title.or(Some(sentence));
            return;
        }
        let is_numbered = opening.label.is_some() && source.slice(sentence).starts_with('(');
        let sentence = if is_numbered { opening.rest } else { sentence };
        let (premise, conclusion) = concluded(source, sentence);
        let (premise, conclusion) = if self.expects_conclusion && conclusion.is_none() {
            (None, premise)
        } else {
            (premise, conclusion)
        };
        if self.conclusion.is_some() {
            let error = source.error(sentence, "this sentence comes after the conclusion");
            self.error.get_or_insert(
                error.hint(
                    "put the one conclusion last, or start a new argument after a blank line",
                ),
            );
        } else if is_predication(source.slice(conclusion.unwrap_or(sentence))) {
            let error = source
                .error(sentence, "this is in symbols, and the rest of the argument in English");
            self.error.get_or_insert(error.hint("write all of it in the one or the other"));
        } else if source.slice(sentence).ends_with('?') {
            let error = source.error(sentence, "a question is neither a premise nor a conclusion");
            self.error.get_or_insert(error.hint(advice![
                "state the answer after \"therefore\", or ask what follows with ",
                Mention::Command("deduce")
            ]));
        }
        self.premises.extend(premise);
        self.expects_conclusion = conclusion.is_some_and(|rest| rest.start == rest.end);
        self.open_mark = self.expects_conclusion.then_some(sentence);
        self.conclusion = self.conclusion.or(conclusion.filter(|rest| rest.start < rest.end));
    }

    /// Finds the conclusion of a lone sentence, and refuses one that is missing or unwanted.
    fn settle_conclusion(&mut self, expect: Expect) -> Result<(), Diagnostic> {
        let source = self.source;
        let Some(&last) = self.conclusion.as_ref().or(self.premises.last()) else {
            return Err(no_formula(source));
        };
        if let Some(mark) = self.open_mark.filter(|_| expect == Expect::Argument) {
            return Err(no_conclusion(source, mark).hint("write the conclusion after it"));
        }
        // "Suppose that n is even. Then n is not odd."
        if let Some(rest) = source.slice(last).strip_prefix("Then ")
            && self.conclusion.is_none()
            && expect == Expect::Argument
        {
            self.conclusion = self.premises.pop().map(|_| source.span_of(rest));
        }
        if let (None, [only]) = (self.conclusion, &self.premises[..]) {
            if let Some((reason, conclusion)) = with_reason(source, *only) {
                // The sentence asserts both clauses, which is all that matters where no conclusion is asked for.
                self.premises = vec![reason, conclusion];
                self.conclusion = self.premises.pop_if(|_| expect != Expect::Formulas);
            } else if expect == Expect::Argument {
                self.conclusion = self.premises.pop();
            }
        }
        expect.check(source, last, self.conclusion.is_some(), "sentences")?;
        if self.premises.len() > SENTENCES {
            let message =
                format!("the argument has more than the limit of {} sentences", grouped(SENTENCES));
            return Err(source.error(last, message).hint("write it in symbols"));
        }
        Ok(())
    }
}

fn is_predication(sentence: &str) -> bool {
    sentence[name::length(sentence)..].starts_with('(')
        && !sentence.starts_with('(')
        && sentence.trim_end_matches('.').ends_with(')')
}
