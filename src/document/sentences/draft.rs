//! An argument in English.

use super::{
    line::{self as english_line, Reading, goes_on},
    split::{concluded, sentences, with_reason},
};
use crate::{
    document::{
        body::{Body, Concluded, Mark},
        draft::{Draft, Heading, Part, no_formula, title_text},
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
    body: Body<Span>,
    error: Option<Diagnostic>,
}

impl<'a> Draft<'a> for Sentences<'a> {
    // A key decides how sentences are read, and so must not reach further than its writer can see.
    const SHARES_FIRST_KEY: bool = false;

    fn new(source: &'a Source<'a>) -> Self {
        Self { source, title: None, body: Body::default(), error: None }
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
        if let Some(label) = statement.goal {
            // After the conclusion, the sentence that follows is refused.
            _ = self.body.mark(Mark::Word(label));
        }
        for sentence in sentences(self.source, row.span) {
            self.add_sentence(sentence);
        }
    }

    fn add_rule(&mut self) {
        if !self.is_empty() {
            _ = self.body.mark(Mark::Rule);
        }
    }

    fn fail(&mut self, error: Diagnostic) {
        self.error.get_or_insert(error);
    }

    fn is_empty(&self) -> bool {
        self.body.is_empty()
    }

    fn is_concluded(&self) -> bool {
        self.body.conclusion.is_some()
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
        if let Some(word) = heading.key.keys().find(|name| line::is_goal_word(name))
            && options.expect == Expect::Argument
            && self.body.conclusion.is_none()
        {
            let message =
                format!("`{word}:` could mark the conclusion, or start a line of the key");
            let error = source.error(self.body.last, message);
            return Err(error.hint("put `therefore` before the conclusion"));
        }
        self.settle_conclusion(options.expect)?;
        let sentences: Vec<Span> =
            self.body.premises.iter().copied().chain(self.body.conclusion).collect();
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
            passages: vec![Passage::new(source, &sentences, self.body.conclusion.is_some())],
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
        if self.add_parts(sentence, premise, conclusion).is_err() {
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
    }

    /// A sentence may have a premise, a conclusion after a mark, or both.
    fn add_parts(
        &mut self,
        sentence: Span,
        premise: Option<Span>,
        conclusion: Option<Span>,
    ) -> Result<(), Concluded> {
        let Some(conclusion) = conclusion else { return self.body.add(sentence, sentence) };
        self.body.mark(Mark::Word(sentence))?;
        self.body.premises.extend(premise);
        if conclusion.start == conclusion.end {
            return Ok(());
        }
        self.body.add(conclusion, conclusion)
    }

    /// Finds the conclusion of a lone sentence, and refuses one that is missing or unwanted.
    fn settle_conclusion(&mut self, expect: Expect) -> Result<(), Diagnostic> {
        let source = self.source;
        if self.body.is_empty() {
            return Err(no_formula(source));
        }
        let last = self.body.last;
        if expect == Expect::Argument {
            self.body.check_mark(source, "write the conclusion after it")?;
        }
        // "Suppose that n is even. Then n is not odd."
        if let Some(rest) = source.slice(last).strip_prefix("Then ")
            && self.body.conclusion.is_none()
            && expect == Expect::Argument
        {
            self.body.conclusion = self.body.premises.pop().map(|_| source.span_of(rest));
        }
        if let (None, [only]) = (self.body.conclusion, &self.body.premises[..]) {
            if let Some((reason, conclusion)) = with_reason(source, *only) {
                // The sentence asserts both clauses, which is all that matters where no conclusion is asked for.
                self.body.premises = vec![reason, conclusion];
                self.body.conclusion = self.body.premises.pop_if(|_| expect != Expect::Formulas);
            } else if expect == Expect::Argument {
                self.body.conclusion = self.body.premises.pop();
            }
        }
        expect.check(source, last, self.body.conclusion.is_some(), "sentences")?;
        if self.body.premises.len() > SENTENCES {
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
