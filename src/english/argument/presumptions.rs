//! The doubts about what goes without saying.

use super::{
    doubt::Doubt,
    finder::{COMPARED, Finder, for_all},
    mentions::{Level, Mention},
    symbolise::gloss,
};
use crate::{
    english::meaning::{
        form::{Atom, Form, Kind, Term, holes},
        time::Timing,
    },
    formula::{Connective, Quantifier, Role},
    input::prose::quoted,
};
use rustc_hash::FxHashMap;

impl Finder<'_> {
    /// What goes without saying: that there are some, that two names are two things, that Ann is a person.
    pub(super) fn presumptions(&mut self) {
        let mut presume = |sentence, bridge: Form, question: String| {
            self.doubts.push(Doubt {
                bridge: Some(bridge),
                is_propositional: false,
                ..Doubt::open(question, sentence, Vec::new())
            });
        };
        for (at, form, question) in &self.reading.presumptions {
            presume(*at, form.clone(), question.clone());
        }
        for (at, noun) in universes(&self.reading.sentences) {
            let everything = for_all(1, Form::Atom(Atom { terms: holes(1), ..noun.clone() }));
            presume(
                at,
                everything,
                format!(
                    "does {} hold of all that the argument is about?",
                    quoted(&gloss(&noun.concept, Role::Predicate(1)))
                ),
            );
        }
        let last = self.reading.sentences.len() - 1;
        let atoms: Vec<&Atom> = self.reading.sentences.iter().flat_map(Form::atoms).collect();
        let things =
            self.mentions.all.values().filter(|own| own.level == Level::Thing).take(COMPARED);
        let things: Vec<(&Term, &Mention)> =
            things.map(|own| (&own.form.atoms()[0].terms[1], own)).collect();
        if atoms.iter().any(|atom| {
            atom.concept.kind == Kind::Identity && !atom.terms.iter().all(Term::is_ground)
        }) {
            let pairs = things
                .iter()
                .enumerate()
                .flat_map(|(at, second)| things[..at].iter().map(move |first| (first.0, second.0)));
            let distinct: Vec<Form> = pairs
                .map(|(first, second)| {
                    Form::equal(first.clone(), second.clone(), Timing::TIMELESS).negated()
                })
                .collect();
            if !distinct.is_empty() {
                let names =
                    crate::input::prose::listed(things.iter().map(|own| quoted(&own.1.text)));
                presume(
                    last,
                    Form::all(distinct),
                    format!("are {names} different from each other?"),
                );
            }
        }
        for atom in atoms
            .iter()
            .filter(|atom| atom.terms.len() == 2 && atom.concept.name.is_none())
            .take(COMPARED)
        {
            let has =
                |words: &[&str]| atom.concept.words.iter().any(|word| words.contains(&&**word));
            let is_same = has(&["same", "equal"]);
            if is_same || has(&["different", "distinct", "differ"]) {
                let [x, y] = [0, 1].map(|place| holes(2).swap_remove(place));
                let sides = vec![
                    Form::Atom(Atom { terms: holes(2), ..(*atom).clone() }),
                    Form::equal(x, y, Timing::TIMELESS).signed(is_same),
                ];
                let (said, number) = (
                    quoted(&gloss(&atom.concept, Role::Predicate(2))),
                    if is_same { "one thing" } else { "two things" },
                );
                presume(
                    last,
                    for_all(2, Form::Join(Connective::Iff, sides)),
                    format!("does {said} say that they are {number}?"),
                );
            }
        }
        if let Some(person) = atoms
            .iter()
            .find(|atom| atom.concept.words == ["be", "person"] && atom.concept.name.is_none())
        {
            for (thing, mention) in things.iter().filter(
                |own| matches!(own.0, Term::Apply(concept, _) if concept.kind == Kind::ProperName),
            ) {
                let is_person =
                    Form::Atom(Atom { terms: vec![(*thing).clone()], ..(*person).clone() });
                presume(
                    mention.sentence,
                    is_person,
                    format!("is {} a person?", quoted(&mention.text)),
                );
            }
        }
    }

    /// That whoever is called "she" is female, and no man.
    pub(super) fn sexes(&mut self) {
        let atoms = self.reading.sentences.iter().flat_map(Form::atoms);
        let sexes: Vec<(&Atom, &str)> =
            atoms.filter_map(|atom| Some((atom, pronoun_for(atom)?))).take(COMPARED).collect();
        for (at, thing, pronoun) in self.reading.called.iter().take(COMPARED) {
            for &(atom, own) in &sexes {
                let holds = own == *pronoun;
                let said = quoted(&gloss(&atom.concept, Role::Predicate(1)));
                let question = format!("does `{pronoun}` say that {said} is {holds} of that one?");
                let bridge =
                    Form::Atom(Atom { terms: vec![thing.clone()], ..atom.clone() }).signed(holds);
                self.doubts.push(Doubt {
                    bridge: Some(bridge),
                    is_propositional: false,
                    ..Doubt::open(question, *at, Vec::new())
                });
            }
        }
    }
}

/// For "is a woman" and the like, the pronoun that goes with it.
fn pronoun_for(atom: &Atom) -> Option<&'static str> {
    let is = |nouns: [&str; 3]| nouns.iter().any(|noun| atom.concept.words == ["be", noun]);
    if atom.terms.len() != 1 || atom.concept.name.is_some() {
        None
    } else if is(["female", "woman", "girl"]) {
        Some("she")
    } else {
        is(["male", "man", "boy"]).then_some("he")
    }
}

/// The nouns that only say what a rule is about, as "integer" does in "for all integers n, if n is even...".
fn universes(sentences: &[Form]) -> Vec<(usize, &Atom)> {
    let mut counts: FxHashMap<String, usize> = FxHashMap::default();
    let mut found: indexmap::IndexMap<String, (usize, &Atom, usize)> = indexmap::IndexMap::new();
    for (at, sentence) in sentences.iter().enumerate() {
        sentence
            .atoms()
            .into_iter()
            .for_each(|atom| *counts.entry(atom.symbol()).or_default() += 1);
        sentence.walk(&mut |part| {
            let Form::Quantified(Quantifier::All, _, parts) = part else { return };
            let noun = match &parts[0] {
                Form::Join(Connective::And, restricted) => &restricted[0],
                alone
                    if matches!(
                        parts[1].unwrapped(),
                        Form::Join(Connective::Implies | Connective::Iff, _)
                    ) =>
                {
                    alone
                }
                _ => return,
            };
            if let Form::Atom(atom @ Atom { terms, .. }) = noun
                && terms.len() == 1
                && atom.concept.name.is_none()
            {
                found.entry(atom.symbol()).or_insert((at, atom, 0)).2 += 1;
            }
        });
    }
    found
        .into_iter()
        .filter(|(symbol, own)| counts[symbol] == own.2)
        .map(|(_, own)| (own.0, own.1))
        .collect()
}
