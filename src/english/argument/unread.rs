//! The doubts for which logic has no formula: the laws of comparatives and numbers, and references that it
//! cannot follow.

use super::{
    doubt::Doubt,
    finder::{COMPARED, Finder},
    likeness::{Bag, HAVING, Likeness},
    mentions::{Level, Mention},
    symbolise::{gloss, key_head},
};
use crate::{
    english::{
        meaning::{
            Unclear,
            form::{Atom, Form, Kind, Term},
        },
        words::classes::Class,
    },
    formula::Role,
    input::prose::quoted,
};
use indexmap::IndexSet;
use rustc_hash::FxHashMap;

impl Finder<'_> {
    /// Comparatives and numbers have laws of their own, and so do "next to" and "inside".
    pub(super) fn unread_laws(&mut self) {
        let mut instances: indexmap::IndexMap<String, (&Atom, Vec<usize>)> =
            indexmap::IndexMap::new();
        for (at, sentence) in self.reading.sentences.iter().enumerate() {
            for atom in sentence.atoms() {
                let names: Vec<String> = atom
                    .terms
                    .iter()
                    .map(|term| if term.is_ground() { said(term) } else { "_".into() })
                    .collect();
                let is_general =
                    names.iter().filter(|name| *name == "_").count() > 1 && is_delicate(atom);
                let own = instances
                    .entry(format!("{}{names:?}{:?}", atom.symbol(), is_general.then_some(at)))
                    .or_insert((atom, Vec::new()));
                own.1.push(at);
            }
        }
        let premises = self.reading.premises;
        let is_placing = |atom: &Atom| {
            atom.terms.len() == 2
                && atom.concept.words.len() == 2
                && Class::Locative.has(&atom.concept.words[1])
        };
        for (atom, sentences) in
            instances.values().filter(|own| is_delicate(own.0) || is_placing(own.0)).take(COMPARED)
        {
            let bag = Bag::new(&atom.concept.words);
            let is_tied = |(other, others): &&(&Atom, Vec<usize>)| {
                let is_apart = !std::ptr::eq(*atom, *other)
                    && !sentences.iter().any(|at| *at < premises && others.contains(at));
                let is_same = other.concept.key == atom.concept.key;
                let is_chained = is_same
                    && atom.terms.last() == other.terms.first()
                    && other.terms.first().is_some_and(Term::is_ground);
                let is_arithmetic =
                    other.concept.words.iter().any(|word| Class::Arithmetic.has(word));
                let has_same_number = (is_delicate(other) || is_arithmetic)
                    && atom.terms.iter().any(|term| term.is_ground() && other.terms.contains(term));
                is_apart
                    && if is_delicate(atom) {
                        is_same
                            || has_same_number
                            || bag.likeness(&Bag::new(&other.concept.words)) != Likeness::Unrelated
                    } else {
                        is_chained
                    }
            };
            let own = quoted(&instance(atom));
            let line = |name: usize, atom: &Atom| {
                let arity = atom.terms.len();
                let gloss = gloss(&atom.concept, Role::Predicate(arity));
                (arity > 0).then(|| format!("{}: {gloss}", key_head(&self.names[name], arity)))
            };
            let lines = |other: Option<&Atom>| {
                let other = other.filter(|other| {
                    other.symbol() != atom.symbol() && other.concept.name.is_none()
                });
                line(0, atom).into_iter().chain(other.and_then(|other| line(1, other))).collect()
            };
            if let Some((other, others)) = instances.values().find(is_tied) {
                let question = format!(
                    "does {own} bear on {} in some way that the sentences do not state?",
                    quoted(&instance(other))
                );
                let doubt = Doubt::open(question, sentences[0].max(others[0]), lines(Some(other)));
                self.doubts.push(Doubt { earlier: sentences[0].min(others[0]), ..doubt });
            } else if is_delicate(atom) && sentences[0] >= premises && is_comparison(atom) {
                let doubt = Doubt::open(
                    format!("does {own} hold by what its words mean?"),
                    sentences[0],
                    lines(None),
                );
                self.doubts.push(doubt);
            }
        }
    }

    /// Where something is spoken of in two ways that logic cannot connect.
    pub(super) fn unread_references(&mut self) {
        for (at, words, how) in &self.reading.unclear {
            let is_unnamed_thing = |own: &Mention| {
                own.level == Level::Thing
                    && own.text.eq_ignore_ascii_case(words)
                    && !self.mentions.is_named(own)
            };
            let words = quoted(words);
            let (question, no) = match how {
                Unclear::Same if self.mentions.all.values().any(is_unnamed_thing) => (
                    format!("is {words} one that an earlier sentence brought in?"),
                    vec![format!("{}: {}", self.names[0].to_lowercase(), words.trim_matches('`'))],
                ),
                Unclear::Other
                    if self.reading.sentences[*at]
                        .atoms()
                        .iter()
                        .any(|atom| atom.concept.name.is_none()) =>
                {
                    (
                        format!(
                            "is the other {words} set against one that an earlier sentence brought in?"
                        ),
                        Vec::new(),
                    )
                }
                _ => continue,
            };
            self.doubts.push(Doubt::open(question, *at, no));
        }
    }

    /// "Some dog barks", beside a letter for "Rex barks".
    pub(super) fn clauses_kept_whole(&mut self) {
        let all: Vec<&Mention> = self.mentions.all.values().collect();
        let is_named = |mention: &Mention| self.mentions.is_named(mention);
        let letters: Vec<&&Mention> = all
            .iter()
            .filter(|own| {
                own.level == Level::Clause
                    && is_named(own)
                    && own
                        .symbols
                        .iter()
                        .any(|&symbol| !self.mentions.symbols[symbol].sentences.is_empty())
            })
            .take(COMPARED)
            .collect();
        let quantified = all.iter().filter(|own| {
            own.level == Level::Clause
                && !is_named(own)
                && own.form.wording().is_some_and(|own| own.is_quantified)
        });
        for clause in quantified.take(COMPARED).filter(|_| !letters.is_empty()) {
            let bag = self.mentions.bag(&clause.symbols);
            if let Some(letter) = letters
                .iter()
                .find(|own| bag.likeness(&self.mentions.bag(&own.symbols)) != Likeness::Unrelated)
            {
                let question = format!(
                    "does {} bear on {}, which the key keeps whole?",
                    quoted(&clause.text),
                    quoted(&letter.text)
                );
                self.doubts.push(Doubt::open(
                    question,
                    clause.sentence,
                    vec![format!("{}: {}", self.names[0], clause.text)],
                ));
            }
        }
    }

    /// "Ann's dog" may be any dog that Ann has.
    pub(super) fn possessions(&mut self) {
        let concepts = || self.mentions.symbols.values().filter(|own| own.concept.name.is_none());
        if let Some(having) = concepts().find(|own| is_having(&own.concept.words)) {
            let had = self.reading.sentences.iter().flat_map(things_had).collect::<IndexSet<_>>();
            let is_had = |words: &[String]| matches!(words, [.., noun, of] if of == "of" && had.contains(&noun));
            if let Some(owned) = concepts().find(|own| {
                is_had(&own.concept.words)
                    && !own
                        .sentences
                        .iter()
                        .any(|at| having.sentences.contains(at) && own.sentences.len() > 1)
            }) {
                let noun = quoted(&owned.concept.words[owned.concept.words.len() - 2]);
                let question = format!("is someone's {noun} a {noun} that they have?");
                self.doubts.push(Doubt::open(
                    question,
                    owned.sentences.last().copied().unwrap_or(0),
                    Vec::new(),
                ));
            }
        }
    }

    /// "Gold is heavy" and "this is gold".
    pub(super) fn kinds_as_things(&mut self) {
        let all: Vec<&Mention> = self.mentions.all.values().collect();
        let is_named = |mention: &Mention| self.mentions.is_named(mention);
        let kinds: FxHashMap<&[String], &Mention> = all
            .iter()
            .filter(|own| {
                own.level == Level::Predicate
                    && own.arity == 1
                    && own.symbols.len() == 1
                    && !is_named(own)
            })
            .filter_map(|own| {
                Some((
                    self.mentions.symbols[own.symbols[0]]
                        .concept
                        .words
                        .strip_prefix(&["be".to_owned()])?,
                    *own,
                ))
            })
            .collect();
        for thing in all.iter().filter(|own| own.level == Level::Thing && !is_named(own)) {
            if let Some(kind) =
                kinds.get(&self.mentions.symbols[thing.symbols[0]].concept.words[..])
            {
                let question = format!(
                    "is what is said of {} said of every x such that {}?",
                    quoted(&thing.text),
                    kind.text
                );
                self.doubts.push(Doubt::open(
                    question,
                    thing.sentence.max(kind.sentence),
                    vec![format!("{}(x): {}", self.names[0], kind.text)],
                ));
            }
        }
    }
}

fn is_having(words: &[String]) -> bool {
    words.first().is_some_and(|verb| HAVING.split(' ').any(|own| own == verb))
}

fn is_of_kind(term: &Term, kind: Kind) -> bool {
    matches!(term, Term::Apply(concept, _) if concept.kind == kind)
}

fn is_delicate(atom: &Atom) -> bool {
    let has_laws = |term: &Term| is_of_kind(term, Kind::Delicate) || is_of_kind(term, Kind::Group);
    atom.concept.name.is_none()
        && (atom.concept.kind == Kind::Delicate || atom.terms.iter().any(has_laws))
}

/// The nouns of the objects of "has" and "owns".
fn things_had(sentence: &Form) -> Vec<&String> {
    let atoms = sentence.atoms();
    let objects: Vec<&Term> = atoms
        .iter()
        .filter(|atom| is_having(&atom.concept.words))
        .filter_map(|atom| atom.terms.get(1))
        .collect();
    let nouns =
        atoms.iter().filter(|atom| matches!(&atom.terms[..], [only] if objects.contains(&only)));
    nouns.filter_map(|atom| atom.concept.words.last()).collect()
}

fn is_comparison(atom: &Atom) -> bool {
    atom.concept.words.iter().any(|word| ["than", "as", "equal"].contains(&&**word))
        || atom.terms.first().is_some_and(|term| is_of_kind(term, Kind::Delicate))
}

fn said(term: &Term) -> String {
    match term {
        Term::Variable(_) => "something".into(),
        Term::Apply(concept, arguments) => {
            concept.said(&arguments.iter().map(said).collect::<Vec<_>>())
        }
    }
}

fn instance(atom: &Atom) -> String {
    atom.concept.said(&atom.terms.iter().map(said).collect::<Vec<_>>())
}
