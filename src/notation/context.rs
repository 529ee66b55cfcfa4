//! What the formulas of one argument share while they are read: its atoms and its notes.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::{
    Constants, name,
    naming::{self, Clash},
    notes::{Notes, Topic},
    survey::{self, Findings, Survey},
    token::Token,
};
use crate::{
    formula::{Formula, Role, Vocabulary},
    input::{
        Advice, Source,
        prose::{counted, quoted, shortened},
    },
};

/// Notes of one kind that are given in full.
const NOTES_OF_A_KIND: usize = 3;

#[derive(Default)]
pub(crate) struct Context<'o> {
    pub vocabulary: Vocabulary,
    pub counter_variables: usize,
    pub operands: usize,
    /// The variables of the quantifiers that are open.
    pub bound: Vec<Box<str>>,
    pub findings: Findings,
    /// Whether tollens itself printed the formulas, so that every name is whole and means nothing special.
    pub is_printed: bool,
    pub takes_quantifiers: bool,
    constants: Option<&'o Constants>,
    pub notes: Notes,
    regrouped: usize,
}

impl<'o> Context<'o> {
    pub fn new(vocabulary: Vocabulary, constants: Option<&'o Constants>) -> Self {
        Self { vocabulary, constants, ..Self::default() }
    }

    pub fn with_quantifiers(self, takes_quantifiers: bool) -> Self {
        Self { takes_quantifiers, ..self }
    }

    /// Looks over all the formulas, before any of them is read.
    pub fn survey<'t>(
        &mut self,
        runs: &(impl Iterator<Item = (&'t Source<'t>, &'t [Token])> + Clone),
    ) {
        let is_first_order =
            || runs.clone().any(|(source, tokens)| survey::is_first_order(source, tokens));
        if self.takes_quantifiers
            && !self.is_printed
            && (self.vocabulary.is_first_order() || is_first_order())
        {
            let mut survey = Survey::after(&self.vocabulary);
            for (source, tokens) in runs.clone() {
                survey.add(source, tokens);
            }
            self.findings = survey.finish(&self.vocabulary.key);
        }
    }

    pub fn is_bound(&self, name: &str) -> bool {
        self.bound.iter().any(|variable| **variable == *name)
    }

    pub fn atom(&mut self, name: &str) -> Result<Formula, Clash> {
        match self.constants.and_then(|constants| constants.value(name)) {
            Some(value) => Ok(Formula::Constant(value)),
            None => naming::declare(&mut self.vocabulary, name, Role::ATOM).map(Formula::Atom),
        }
    }

    /// Says how a formula was grouped, where books differ.
    pub fn note_grouping(&mut self, written: &str, formula: &Formula) {
        self.regrouped += 1;
        if self.regrouped <= NOTES_OF_A_KIND {
            let read = self.vocabulary.ascii(formula);
            let (written, read) =
                (shortened(written, 100).replace('\n', " "), shortened(&read, 120));
            self.notes.add(
                Topic::Grouping,
                format!("`{written}` was read as `{read}`; add brackets to group it otherwise"),
            );
        }
    }

    pub fn finish(mut self) -> (Vocabulary, Vec<Advice>) {
        if self.regrouped > NOTES_OF_A_KIND {
            let more = counted(self.regrouped - NOTES_OF_A_KIND, "more formula");
            self.notes.add(Topic::Grouping, format!("brackets were supplied in {more}"));
        }
        let doubts = if self.vocabulary.is_first_order() {
            naming::doubts(&self.vocabulary)
                .into_iter()
                .take(2 * NOTES_OF_A_KIND)
                .collect::<Vec<_>>()
        } else {
            doubtful_names(&self.vocabulary).take(NOTES_OF_A_KIND).collect()
        };
        for doubt in doubts {
            self.notes.add(Topic::Name, doubt);
        }
        (self.vocabulary, self.notes.into_vec())
    }
}

/// Notes on names that were probably meant otherwise.
fn doubtful_names(vocabulary: &Vocabulary) -> impl Iterator<Item = String> {
    let mut by_skeleton = FxHashMap::default();
    vocabulary.names().filter_map(move |atom| {
        if let Some(meant) = run_together(atom, vocabulary) {
            return Some(format!(
                "{} was read as one atom; if you meant {}, write that",
                quoted(atom),
                quoted(&meant)
            ));
        }
        if matches!(atom.as_bytes(), [b'A' | b'E' | b'V', variable @ b'w'..=b'z', b'A'..=b'Z', rest @ ..] if rest.contains(variable)) {
            return Some(format!("{} was read as one atom; for a quantifier write `forall x.` or `exists x.`", quoted(atom)));
        }
        let skeleton = name::skeleton(atom);
        if skeleton == atom {
            return None;
        }
        let twin = match vocabulary.find(&skeleton) {
            Some(twin) => vocabulary.name(twin),
            None => by_skeleton.insert(skeleton, atom)?,
        };
        let both_in_key = [atom, twin].iter().all(|name| vocabulary.key.contains_key(*name));
        let why = if atom.is_ascii() == twin.is_ascii() { "" } else { ", in different alphabets" };
        (!both_in_key)
            .then(|| format!("{} and {} are different atoms{why}", quoted(twin), quoted(atom)))
    })
}

/// The formula that a name looks like, if it is other atoms run together.
fn run_together(atom: &str, vocabulary: &Vocabulary) -> Option<String> {
    // Most names are a letter and a number.
    if atom.bytes().skip(1).all(|byte| byte.is_ascii_digit()) || vocabulary.key.contains_key(atom) {
        return None;
    }
    let is_short = |name: &str| {
        name.starts_with(char::is_alphabetic) && name.chars().skip(1).all(|c| c.is_ascii_digit())
    };
    let is_atom = |name: &str| vocabulary.find(name).is_some();
    let joined = |(left, right): (&str, &str), connective: &str| {
        (is_short(left) && is_short(right) && (is_atom(left) || is_atom(right)))
            .then(|| format!("{left} {connective} {right}"))
    };
    let decomposed: String = atom.nfd().collect();
    let negated = decomposed
        .strip_suffix(['\u{304}', '\u{305}'])
        .filter(|name| is_short(name))
        .or(atom.strip_prefix("not").filter(|name| is_atom(name)));
    (negated.map(|name| format!("~{name}")))
        .or_else(|| joined(atom.split_once(['v', 'V'])?, "|"))
        .or_else(|| {
            joined(
                atom.split_at_checked(1).filter(|(left, right)| {
                    left.starts_with(char::is_uppercase) == right.starts_with(char::is_uppercase)
                })?,
                "&",
            )
        })
}
