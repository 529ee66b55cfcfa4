//! The errors for a text whose readings do not agree. Each says how to choose.

use super::{
    question::{Outcome, Question},
    tried::Tried,
};
use crate::{
    Diagnostic,
    document::{Passage, written},
    english::{Doubt, Reading, Readings, Symbolised, Writer},
    formula::Argument,
    input::{
        Alternative, advice,
        prose::{listed, quoted},
    },
    notation::first_order_commands,
};

/// So many readings are shown.
const SHOWN: usize = 4;

pub(super) struct Refusals<'a> {
    /// It has the key.
    pub heading: &'a Argument,
    pub passages: &'a [Passage],
    pub readings: &'a Readings,
    pub question: &'a Question<'a>,
    /// How many of the sentences are premises.
    pub premises: usize,
}

fn lines(lines: &[String]) -> String {
    listed(lines.iter().map(|line| format!("`{line}`")))
}

impl Refusals<'_> {
    fn error(&self, sentence: usize, message: impl Into<String>) -> Diagnostic {
        Passage::error(self.passages, sentence, None, message)
    }

    /// `other` is the first that differs from the likeliest.
    pub fn of_readings(&self, all: &[Tried], other: &Tried) -> Diagnostic {
        let readings = self.readings;
        let distance = |tried: &&Tried| readings.differences(0, tried.index).len();
        let nearest = all
            .iter()
            .filter(|tried| tried.outcome == other.outcome && tried.outcome != all[0].outcome)
            .min_by_key(distance)
            .unwrap_or(other);
        let at_issue = readings.differences(0, nearest.index);
        // Readings that differ from the likeliest only where the nearest does are other ways to take those sentences.
        let is_at_issue = |tried: &&Tried| {
            ![0, nearest.index].contains(&tried.index)
                && !at_issue.is_empty()
                && readings.differences(0, tried.index) == at_issue
        };
        let shown: Vec<&Tried> = [&all[0], nearest]
            .into_iter()
            .chain(all.iter().filter(is_at_issue))
            .take(SHOWN)
            .collect();
        let alternative = |tried: &&Tried| {
            let symbolised = tried.reading.symbolise(tried.style, &[], &self.heading.vocabulary);
            let writer = Writer::new(&symbolised.vocabulary);
            let mut words =
                readings.answers(tried.index, if tried.index == 0 { nearest.index } else { 0 });
            if words.is_empty() {
                words.extend(
                    at_issue
                        .iter()
                        .take(SHOWN)
                        .map(|&at| writer.in_words(&symbolised.sentences[at])),
                );
            }
            self.alternative(words.join("; "), &symbolised, &tried.outcome, Vec::new())
        };
        let count = if shown.len() == 2 { "two" } else { "several" };
        self.error(at_issue.first().copied().unwrap_or(0), format!("this has {count} readings, which give different answers"))
            .hint("reword it to say which is meant, or save that reading's key and formulas as a file, and run that")
            .with_readings(shown.iter().map(alternative).collect())
    }

    /// `outcome` is the answer if all of the doubts are right. The first is asked about.
    pub fn of_doubts(&self, tried: &Tried, doubts: &[&Doubt], outcome: &Outcome) -> Diagnostic {
        let (doubt, vocabulary) = (doubts[0], &self.heading.vocabulary);
        let yes =
            tried.reading.symbolise(tried.style_with(doubts, self.question), doubts, vocabulary);
        let no = tried.reading.symbolise(tried.style, &[], vocabulary);
        let more = doubts[1..]
            .iter()
            .take(SHOWN)
            .map(|doubt| format!(", and also to: {}", doubt.question));
        let readings = vec![
            self.alternative(
                format!("yes{}", more.collect::<String>()),
                &yes,
                outcome,
                doubt.yes.clone(),
            ),
            self.alternative("no".into(), &no, &tried.outcome, doubt.no.clone()),
        ];
        self.asking(doubt).with_readings(readings)
    }

    /// A doubt for which logic has no formula.
    pub fn of_open(&self, tried: &Tried, doubt: &Doubt) -> Diagnostic {
        let no = tried.reading.symbolise(tried.style, &[], &self.heading.vocabulary);
        self.asking(doubt).with_readings(vec![self.alternative(
            "no".into(),
            &no,
            &tried.outcome,
            doubt.no.clone(),
        )])
    }

    fn asking(&self, doubt: &Doubt) -> Diagnostic {
        let yes = if doubt.yes.is_empty() {
            "say so in a premise".into()
        } else {
            format!("put {} in the key", lines(&doubt.yes))
        };
        let no = if doubt.no.is_empty() {
            "run the formulas for \"no\"".into()
        } else {
            format!("put {} in the key", lines(&doubt.no))
        };
        self.error(doubt.sentence, format!("the answer turns on a question: {}", doubt.question))
            .hint(format!("if so, {yes}; if not, {no}"))
    }

    pub fn of_unkeyed(&self, sentence: usize, clause: &str) -> Diagnostic {
        self.error(
            sentence,
            format!("the answer turns on {}, which is not in the key", quoted(clause)),
        )
        .hint(format!(
            "give it a letter, or add `(or: {clause})` to the line of the key that says the same"
        ))
    }

    pub fn of_quantifiers(&self, reading: &Reading) -> Diagnostic {
        self.error(
            reading.first_quantified(),
            "this works only for propositional logic, and these sentences turn on quantifiers",
        )
        .hint(advice![
            first_order_commands(),
            " take them; a key that gives whole sentences letters keeps them propositional"
        ])
    }

    fn alternative(
        &self,
        words: String,
        symbolised: &Symbolised,
        outcome: &Outcome,
        key_lines: Vec<String>,
    ) -> Alternative {
        let Symbolised { vocabulary, sentences, supposed, .. } = symbolised;
        let (premises, conclusion) = sentences.split_at(self.premises);
        let premises: Vec<String> =
            premises.iter().chain(supposed).map(|premise| vocabulary.ascii(premise)).collect();
        let conclusion = conclusion.first().map(|conclusion| vocabulary.ascii(conclusion));
        let lines =
            written::key(&vocabulary.key).chain(written::formulas(&premises, conclusion.as_ref()));
        let text = lines.collect::<Vec<_>>().join("\n");
        Alternative {
            words,
            key: vocabulary.key.clone().into_iter().collect(),
            premises,
            conclusion,
            text,
            verdict: outcome.verdict.into(),
            key_lines,
        }
    }
}
