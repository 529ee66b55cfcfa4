//! From words to syntax trees.
//!
//! | File | Job |
//! |---|---|
//! | `sentences`, `predicates`, `noun_phrases`, `nouns`, `determiners`, `coordination` | The productions, each with its example and its meaning |
//! | `lexicon` | What each word can be |
//! | `production`, `features` | The notation that they are written in |
//! | `chart` | The parser |
//! | `syntax` | The trees |
//! | `refusals` | Why a sentence has none |

mod chart;
pub(super) mod coordination;
mod determiners;
mod features;
mod lexicon;
mod noun_phrases;
mod nouns;
mod predicates;
mod production;
mod refusals;
mod sentences;
pub(super) mod syntax;

use std::{rc::Rc, sync::LazyLock};

pub(super) use self::lexicon::looks_like_adjective;
use self::{
    chart::{Chart, Unfinished},
    lexicon::Lexicon,
    production::{Argument, Grammar},
    syntax::{Np, S},
};
use super::{
    unread::Unread,
    words::{
        classes::{self, Class},
        spellings::Spellings,
        tokenise, verb,
        word::{Word, Words},
    },
};
use crate::Budget;

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let mut grammar = Grammar::default();
    sentences::add(&mut grammar);
    predicates::add(&mut grammar);
    nouns::add(&mut grammar);
    determiners::add(&mut grammar);
    noun_phrases::add(&mut grammar);
    grammar
});

/// What a parse costs on top if it passes over some words.
pub(super) const PARTIAL: u32 = 1 << 20;

/// Some words that stand for an atom, whatever the grammar would make of them.
pub(super) struct Quotation {
    pub words: std::ops::Range<usize>,
    pub name: String,
    pub is_affirmed: bool,
    /// Whether its verb comes first, as after "nor".
    pub is_inverted: bool,
    /// With none, the words can be nothing else.
    pub cost: Option<u32>,
}

pub(super) struct Parser<'a> {
    pub spellings: &'a Spellings,
    pub budget: &'a Budget,
}

impl Parser<'_> {
    /// A sentence's likeliest parses, each with its cost. There is at least one.
    pub fn sentence(
        &self,
        words: &Rc<[Word]>,
        quotations: &[Quotation],
    ) -> Result<Vec<(u32, S)>, Unread> {
        refusals::misleading(words, &fixed(words, quotations), self.spellings)?;
        let mut chart = self.chart(words, quotations, false)?;
        let mut parses = parses(&chart, "Sentence", words)?;
        if parses.is_empty() {
            chart = self.chart(words, quotations, true)?;
            parses = self::parses(&chart, "Sentence", words)?;
            parses.iter_mut().for_each(|parse: &mut (u32, S)| parse.0 += PARTIAL);
        }
        if parses.is_empty() {
            Err(refusals::diagnosis(&chart, words, category))
        } else {
            Ok(parses)
        }
    }

    pub fn noun_phrase(&self, words: &Rc<[Word]>) -> Option<Np> {
        let chart = self.chart(words, &[], false).ok()?;
        Some(parses(&chart, "Np", words).ok()?.into_iter().next()?.1)
    }

    fn chart(
        &self,
        words: &Rc<[Word]>,
        quotations: &[Quotation],
        may_skip: bool,
    ) -> Result<Chart<'static>, Unread> {
        let mut lexicon = Lexicon {
            grammar: &GRAMMAR,
            spellings: self.spellings,
            entries: Vec::new(),
            place: 0..0,
        };
        let is_fixed = fixed(words, quotations);
        for quotation in quotations {
            let Quotation { name, is_affirmed, cost, .. } = quotation;
            lexicon.place = quotation.words.clone();
            if quotation.is_inverted {
                lexicon.add_inverted_atom(name, cost.unwrap_or(0));
            } else {
                lexicon.add_atom(
                    name,
                    *is_affirmed,
                    cost.unwrap_or(0),
                    &Words::new(words, quotation.words.clone()),
                );
            }
        }
        for (at, word) in words.iter().enumerate().filter(|&(at, _)| !is_fixed[at]) {
            lexicon.place = at..at + 1;
            lexicon.add_word(word, words[..at].iter().all(|word| word.among(&["("])));
        }
        if may_skip {
            lexicon.add_unread(words);
        }
        Chart::new(&GRAMMAR, words, lexicon.entries, self.budget)
            .map_err(|why| unfinished(&why, words))
    }
}

/// The likeliest parse of a sentence that is not part of an argument, such as one of a key.
pub(super) fn parse_alone(words: &[Word]) -> Option<S> {
    let parser = Parser { spellings: &Spellings::default(), budget: &Budget::unlimited() };
    Some(parser.sentence(&words.into(), &[]).ok()?.swap_remove(0).1)
}

/// Which words can be nothing but an atom.
fn fixed(words: &[Word], quotations: &[Quotation]) -> Vec<bool> {
    let mut is_fixed = vec![false; words.len()];
    for quotation in quotations.iter().filter(|quotation| quotation.cost.is_none()) {
        is_fixed[quotation.words.clone()].fill(true);
    }
    is_fixed
}

fn category(name: &str) -> production::Category {
    GRAMMAR.find(name).expect("the grammar has this category")
}

fn parses<T: Argument>(
    chart: &Chart<'_>,
    name: &str,
    words: &[Word],
) -> Result<Vec<(u32, T)>, Unread> {
    let parses = chart.parses(category(name)).map_err(|why| unfinished(&why, words))?;
    Ok(parses.iter().map(|(cost, phrase)| (*cost, T::of(phrase))).collect())
}

fn unfinished(why: &Unfinished, words: &[Word]) -> Unread {
    match why {
        Unfinished::TooInvolved => Unread::too_involved(words),
        Unfinished::Stopped(reason) => Unread::Stopped(*reason),
    }
}

/// Whether the text has a subject and a verb, as no formula in words has.
pub(crate) fn has_verb(text: &str) -> bool {
    /// A clause shows within so many words, and is no guess if it costs no more than so much.
    const WORDS: usize = 16;
    const LIKELY: u32 = 3;
    let end =
        text.match_indices(char::is_whitespace).nth(WORDS).map_or(text.len(), |space| space.0);
    let mut words = tokenise::of(&text[..end]);
    // "x > 2" is a clause, and "p = q" a formula.
    if text[..end].contains(|c: char| c.is_ascii_digit())
        && words.iter().any(|word| word.among(&["if", "so", "therefore"]))
    {
        words = tokenise::claimed(&words);
    }
    let follows_subject = |pair: &[Word]| {
        !pair[0].is(Class::Logical)
            && classes::is_auxiliary(&pair[1].lower)
            && !pair[1].is_namesake()
    };
    if words.windows(2).any(follows_subject) {
        return true;
    }
    let may_be_verb = |word: &Word| {
        // `p implys q` is a slip in a formula.
        (verb::is_listed(&word.lower) || !words[0].is_letter() || words[0].among(&["a"]))
            && word.text.len() > 1
            && word.text.chars().all(char::is_lowercase)
            && !classes::is_closed(&word.lower)
    };
    if !words.iter().skip(1).any(|word| may_be_verb(word) || word.among(&["'s"])) {
        return false;
    }
    let parser = Parser { spellings: &Spellings::default(), budget: &Budget::unlimited() };
    parser.chart(&words.into(), &[], false).map_or(true, |chart| {
        ["Clause", "Relative"]
            .iter()
            .flat_map(|name| chart.places(category(name)))
            .any(|(_, cost)| cost <= LIKELY)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_production_reads_its_example() {
        let parser = Parser { spellings: &Spellings::default(), budget: &Budget::unlimited() };
        let mut unread = Vec::new();
        for production in &GRAMMAR.productions {
            let (text, example) = &production.source;
            let words: Rc<[Word]> = tokenise::of(example).into();
            let atoms = words.iter().enumerate().filter(|(_, word)| word.among(&["p", "q", "r"]));
            let quote = |(at, word): (usize, &Word)| Quotation {
                words: at..at + 1,
                name: word.text.to_string(),
                is_affirmed: true,
                is_inverted: false,
                cost: None,
            };
            let chart = parser
                .chart(&words, &atoms.map(quote).collect::<Vec<_>>(), example.contains("ho hum"))
                .unwrap();
            if !chart
                .productions_of_whole(production.left.category)
                .any(|index| GRAMMAR.productions[index].source.0 == *text)
            {
                unread.push(format!("{text}: {example}"));
            }
        }
        unread.dedup();
        assert!(unread.is_empty(), "{unread:#?}");
    }
}
