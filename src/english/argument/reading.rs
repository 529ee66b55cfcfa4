//! One way to read an argument.

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::key::Key;
use crate::{
    english::{
        meaning::{
            Candidate, Remark, Unclear,
            form::{Atom, Form, Kind, Term},
            identity::Identity,
            tenses,
        },
        words::word,
    },
    formula::Vocabulary,
    input::prose::quoted,
    notation::key_head::KeyHead,
};
use itertools::Itertools;

#[derive(Default)]
pub(crate) struct Reading {
    pub(super) sentences: Vec<Form>,
    pub(super) premises: usize,
    /// What the words for things say of them, where that bears on the argument, and the sentence that first has each.
    pub(super) descriptions: Vec<(usize, Form)>,
    pub(super) presumptions: Vec<(usize, Form, String)>,
    pub(super) unclear: Vec<(usize, String, Unclear)>,
    /// The things that are called "he" or "she", and where.
    pub(super) called: Vec<(usize, Term, &'static str)>,
    /// The key's sentences.
    pub(super) keyed: Vec<Form>,
    notes: IndexSet<String>,
    has_letters: bool,
}

/// When an argument is shown with quantifiers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quantifiers {
    /// It is a syllogism, or its key has predicates.
    Always,
    /// Its quantifiers have to do with each other, so that only they can show how it fails.
    IfItHasAModel,
    IfTheyMatter,
}

impl Reading {
    pub(super) fn new(
        candidates: &[&Candidate],
        premises: usize,
        mut key: Key,
        has_letters: bool,
    ) -> Self {
        let mut this = Self {
            sentences: candidates.iter().map(|candidate| candidate.form.clone()).collect(),
            premises,
            has_letters,
            ..Self::default()
        };
        let mut described = FxHashSet::default();
        for (at, candidate) in candidates.iter().enumerate() {
            let is_mentioned = |thing: &Term| candidate.form.terms().contains(&thing);
            for remark in &candidate.remarks {
                match remark {
                    Remark::Description(thing, form)
                        if is_mentioned(thing) && described.insert(form.timeless_identity()) =>
                    {
                        this.descriptions.push((at, form.clone()));
                    }
                    Remark::Description(..) => {}
                    Remark::Presumption(form, question) => {
                        this.presumptions.push((at, form.clone(), question.clone()))
                    }
                    Remark::Unclear(words, how) => this.unclear.push((at, word::text(words), *how)),
                    Remark::Called(thing, pronoun) => {
                        this.called.push((at, thing.clone(), pronoun))
                    }
                    Remark::Note(note) => _ = this.notes.insert(note.clone()),
                }
            }
        }
        let background = this
            .descriptions
            .iter_mut()
            .map(|own| &mut own.1)
            .chain(this.presumptions.iter_mut().map(|own| &mut own.1));
        let mut background: Vec<&mut Form> = background.collect();
        tenses::settle(
            &mut this.sentences,
            premises,
            key.meanings.iter_mut().map(|own| &mut own.form).collect(),
            &mut background,
        );
        let names = key.names();
        this.sentences.iter_mut().chain(background).for_each(|form| names.apply(form));
        this.keyed = key
            .meanings
            .into_iter()
            .filter(|own| own.atom.terms.is_empty())
            .map(|own| Form::Atom(own.atom))
            .collect();

        let used: FxHashSet<String> =
            this.sentences.iter().flat_map(Form::atoms).map(Atom::symbol).collect();
        this.descriptions
            .retain(|(_, form)| form.atoms().iter().any(|atom| used.contains(&atom.symbol())));
        this
    }

    /// Its premises, and then those of another reading.
    pub fn compared_with(&self, other: &Self) -> Self {
        let sentences: Vec<Form> =
            [self, other].iter().flat_map(|own| own.sentences[..own.premises].to_vec()).collect();
        Self { premises: sentences.len(), sentences, ..Self::default() }
    }

    fn clauses(&self) -> impl Iterator<Item = &Form> {
        self.sentences.iter().flat_map(Form::clauses)
    }

    /// Each clause where it first stands, with the place of its sentence.
    pub(super) fn different_clauses(&self) -> impl Iterator<Item = (usize, &Form, Identity)> {
        let sentences = self.sentences.iter().enumerate();
        let clauses = sentences.flat_map(|(at, sentence)| {
            sentence.clauses().into_iter().map(move |clause| (at, clause, clause.identity(&[])))
        });
        clauses.unique_by(|(.., identity)| identity.key.clone())
    }

    /// The different clauses, and for each predicate how many of them have it.
    fn census(&self) -> (Vec<&Form>, FxHashMap<String, usize>) {
        let different: Vec<&Form> = self.different_clauses().map(|(_, clause, _)| clause).collect();
        let mut counts = FxHashMap::default();
        for atom in different.iter().flat_map(|clause| clause.atoms()) {
            *counts.entry(atom.symbol()).or_default() += 1;
        }
        (different, counts)
    }

    /// Whether its clauses can be true and false in every combination, as atoms can.
    pub fn is_propositional(&self) -> bool {
        let (clauses, counts) = self.census();
        let is_free = |clause: &&Form| {
            let (atoms, is_atom) = (clause.atoms(), matches!(clause.unwrapped(), Form::Atom(_)));
            !atoms.is_empty()
                && atoms.iter().all(|atom| {
                    atom.concept.kind != Kind::Identity && (is_atom || counts[&atom.symbol()] == 1)
                })
        };
        self.descriptions.is_empty() && clauses.iter().all(is_free)
    }

    pub fn quantifiers(&self) -> Quantifiers {
        let is_quantified =
            |clause: &Form| clause.wording().is_some_and(|wording| wording.is_quantified);
        let has_predicates = self
            .sentences
            .iter()
            .flat_map(Form::atoms)
            .any(|atom| atom.concept.name.is_some() && !atom.terms.is_empty());
        let is_syllogism = self.sentences.iter().all(|sentence| sentence.clauses().len() == 1)
            && self.clauses().any(is_quantified);
        if has_predicates || (is_syllogism && !self.has_letters) {
            return Quantifiers::Always;
        }
        let (clauses, counts) = self.census();
        let is_linked = |clause: &Form| {
            is_quantified(clause) && clause.atoms().iter().any(|atom| counts[&atom.symbol()] > 1)
        };
        if !self.has_letters && clauses.into_iter().any(is_linked) {
            Quantifiers::IfItHasAModel
        } else {
            Quantifiers::IfTheyMatter
        }
    }

    /// The first sentence that has a quantifier.
    pub fn first_quantified(&self) -> usize {
        let has_quantifier = |sentence: &Form| {
            let mut found = false;
            sentence.walk(&mut |part| found |= matches!(part, Form::Quantified(..)));
            found
        };
        self.sentences.iter().position(has_quantifier).unwrap_or(0)
    }

    /// The clauses that the key does not have, each with its sentence.
    pub fn unkeyed(&self) -> Vec<(usize, String)> {
        let is_unkeyed =
            |clause: &Form| clause.atoms().iter().any(|atom| atom.concept.name.is_none());
        let unkeyed = self.different_clauses().filter(|(_, clause, _)| is_unkeyed(clause));
        unkeyed.filter_map(|(at, clause, _)| Some((at, clause.wording()?.clause.clone()))).collect()
    }

    pub fn has_letters(&self) -> bool {
        self.has_letters
    }

    /// What the reader should know of it. Those on generics are only for a reading with quantifiers.
    pub fn notes(&self, has_quantifiers: bool) -> impl Iterator<Item = String> {
        let own =
            self.notes.iter().filter(move |note| has_quantifiers || note.starts_with('"')).cloned();
        let unkeyed = if self.has_letters { self.unkeyed() } else { Vec::new() };
        own.chain(
            unkeyed.into_iter().map(|(_, clause)| format!("{} is not in the key", quoted(&clause))),
        )
    }
}

/// The names that the key, an earlier formula or the sentences themselves have.
pub(super) fn taken_names(forms: &[Form], vocabulary: &Vocabulary) -> FxHashSet<String> {
    let keyed = vocabulary.key.keys().flat_map(|entry| KeyHead::of(entry).names());
    let given = forms.iter().flat_map(Form::concepts).filter_map(|concept| concept.name.as_deref());
    vocabulary.names().chain(keyed).chain(given).map(String::from).collect()
}
