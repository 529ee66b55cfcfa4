//! Which phrases are one predicate, what each is called, and the formula for a claim.

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    claim::Claim,
    gist::{Gist, bare, described, likeness},
    property::{Phrase, Property},
};
use crate::{
    english::{
        Unread,
        atoms::Symbolised,
        lexicon::{self, Class},
        tokenise,
        word::{self, Word},
    },
    formula::{Connective, Formula, Quantifier, Role, Symbol, Term, Vocabulary},
    input::{
        Advice,
        prose::{capitalised, quoted},
    },
};

/// A fake gun is no gun.
const PRIVATIVE: [&str; 12] = [
    "fake",
    "false",
    "former",
    "alleged",
    "counterfeit",
    "toy",
    "imaginary",
    "artificial",
    "supposed",
    "potential",
    "would-be",
    "stuffed",
];

/// Notes of one kind that are given.
const OF_A_KIND: usize = 4;

/// The property that a key's entry such as `H(x): x is human` gives, and the predicate's name.
pub(super) fn keyed_property<'k>(entry: &'k str, sentence: &str) -> Option<(&'k str, Phrase)> {
    let words = tokenise::of(sentence);
    let (variable, predicate) = words.split_first()?;
    let name = entry
        .strip_suffix(&format!("({})", variable.lower))
        .or_else(|| entry.strip_suffix(&*variable.lower));
    match Property::of_predicate(predicate)? {
        Property::Term(phrase) => Some((name.filter(|name| !name.is_empty())?, phrase)),
        _ => None,
    }
}

pub(super) struct Terms<'v> {
    vocabulary: &'v mut Vocabulary,
    /// Every word of every phrase.
    spellings: FxHashSet<String>,
    /// Each phrase's wordings, and its name once it has one.
    phrases: IndexMap<Gist, (Vec<Phrase>, Option<String>)>,
    said_of_things: FxHashSet<Gist>,
    /// The words of each name of a thing, and its constant once it has one.
    things: IndexMap<Vec<String>, Option<String>>,
    /// Whether "everyone" is less than everything.
    has_non_persons: bool,
    notes: Vec<Advice>,
    unread: Option<Unread>,
}

impl<'v> Terms<'v> {
    pub fn new(claims: &[&Claim], vocabulary: &'v mut Vocabulary) -> Self {
        let keyed: Vec<(Phrase, Option<String>)> = (vocabulary.key.iter())
            .filter_map(|(entry, sentence)| keyed_property(entry, sentence))
            .map(|(name, phrase)| (phrase, Some(name.to_owned())))
            .collect();
        let (mut phrases, mut has_things) = (keyed, false);
        for (subject, predicate) in claims.iter().map(|claim| claim.properties()) {
            for property in subject.into_iter().chain([predicate]) {
                property.each_phrase(&mut |phrase| phrases.push((phrase.clone(), None)));
                property.walk(&mut |part| has_things |= matches!(part, Property::Thing));
            }
        }
        let constants = vocabulary
            .key
            .iter()
            .filter(|(entry, _)| entry.starts_with(char::is_lowercase) && !entry.contains('('));
        let mut things: IndexMap<_, _> = constants
            .map(|(entry, words)| (bare(&tokenise::of(words)), Some(entry.clone())))
            .collect();
        for claim in claims {
            if let Claim::Of(name, _) | Claim::Only(name, _) = claim.affirmed() {
                things.entry(bare(name)).or_default();
            }
        }
        let mut terms = Self {
            spellings: phrases
                .iter()
                .flat_map(|(phrase, _)| bare(&phrase.words))
                .chain(["person".into()])
                .collect(),
            vocabulary,
            phrases: IndexMap::new(),
            said_of_things: FxHashSet::default(),
            things,
            has_non_persons: false,
            notes: Vec::new(),
            unread: None,
        };
        for (phrase, name) in phrases {
            let gist = terms.gist(&phrase);
            terms.phrases.entry(gist).or_insert((Vec::new(), name)).0.push(phrase);
        }
        for claim in claims {
            claim
                .properties()
                .1
                .each_phrase(&mut |phrase| _ = terms.said_of_things.insert(terms.gist(phrase)));
        }
        terms.has_non_persons =
            has_things || terms.phrases.contains_key(&Gist::noun(&["person".into()]));
        terms
    }

    /// A plural goes by its singular only if the argument has that too, so that no guess at one can be wrong.
    fn gist(&self, phrase: &Phrase) -> Gist {
        let in_singular = |word: &String| {
            lexicon::singulars(word)
                .find(|singular| self.spellings.contains(singular))
                .unwrap_or_else(|| word.clone())
        };
        Gist {
            verbs: phrase.verbs.clone(),
            words: bare(&phrase.words).iter().map(in_singular).collect(),
        }
    }

    /// Whether a claim such as "dogs bark" has a subject that another claim has as its predicate, or one such
    /// as "Cicero is Tully" a name that another has as its subject.
    pub fn links(&self, claim: &Claim) -> bool {
        let mut links = false;
        match claim.affirmed() {
            Claim::Generic(subject, ..) => {
                subject.each_phrase(&mut |phrase| {
                    links |= self.said_of_things.contains(&self.gist(phrase))
                });
            }
            other => other.properties().1.each_phrase(&mut |phrase| links |= self.is_thing(phrase)),
        }
        links
    }

    fn is_thing(&self, phrase: &Phrase) -> bool {
        let is_name = phrase.words.iter().all(Word::is_name) || phrase.words[0].among(&["the"]);
        phrase.verbs.is_empty() && is_name && self.things.contains_key(&bare(&phrase.words))
    }

    pub fn formula(&mut self, claim: &Claim) -> Formula {
        let (quantifier, subject, predicate) = match claim {
            Claim::Not(claim) => return self.formula(claim).negated(),
            Claim::Of(name, predicate) => {
                let thing = self.constant(name);
                return self.of(predicate, thing).unwrap_or(Formula::Constant(true));
            }
            Claim::Only(name, predicate) => return self.only(name, predicate),
            Claim::Generic(subject, predicate, words) => {
                self.note(format!(
                    "{} was read as being about all of them",
                    quoted(&word::text(words))
                ));
                (Quantifier::All, subject, predicate)
            }
            Claim::All(subject, predicate) => (Quantifier::All, subject, predicate),
            Claim::Some(subject, predicate) => (Quantifier::Some, subject, predicate),
        };
        let variable = self.declare("x", Role::Variable);
        let body = match (self.of(subject, variable), self.of(predicate, variable), quantifier) {
            (Some(subject), Some(predicate), Quantifier::All) => {
                Formula::binary(Connective::Implies, subject, predicate)
            }
            (Some(_), None, Quantifier::All) => Formula::Constant(true),
            (subject, predicate, _) => {
                Formula::all(&subject.into_iter().chain(predicate).collect::<Vec<_>>())
            }
        };
        Formula::quantified(quantifier, variable, body)
    }

    fn only(&mut self, name: &[Word], property: &Property) -> Formula {
        let sides = [self.declare("x", Role::Variable), self.constant(name)];
        let has_it = self.of(property, sides[0]).unwrap_or(Formula::Constant(true));
        let is_it = Formula::equal(self.as_term(sides[0]), self.as_term(sides[1]));
        Formula::quantified(
            Quantifier::All,
            sides[0],
            Formula::binary(Connective::Iff, has_it, is_it),
        )
    }

    fn as_term(&self, thing: Symbol) -> Term {
        if self.vocabulary.role(thing) == Role::Variable {
            Term::Variable(thing)
        } else {
            Term::constant(thing)
        }
    }

    /// That the thing has the property, unless everything has.
    fn of(&mut self, property: &Property, thing: Symbol) -> Option<Formula> {
        let all = |terms: &mut Self, parts: &[Property]| {
            parts.iter().map(|part| terms.of(part, thing)).collect::<Vec<_>>()
        };
        match property {
            Property::Anything | Property::Thing => None,
            Property::Person if self.has_non_persons => {
                self.note("the argument also speaks of things, or of persons as such, so being a person became a predicate".into());
                let words = tokenise::of("a person");
                let phrase =
                    Phrase { verbs: Vec::new(), said: String::new(), words, is_past: false };
                let gist = self.gist(&phrase);
                self.phrases.entry(gist.clone()).or_default().0.push(phrase);
                Some(self.predication(&gist, thing))
            }
            Property::Person => {
                self.note("everything that the argument is about was taken to be a person".into());
                None
            }
            Property::Term(phrase) => Some(self.term(phrase, thing)),
            Property::Not(inner) | Property::Denied(inner) => Some(
                self.of(inner, thing).map_or(Formula::Constant(false), |inner| inner.negated()),
            ),
            Property::And(parts) => {
                let parts: Vec<Formula> = all(self, parts).into_iter().flatten().collect();
                (!parts.is_empty()).then(|| Formula::all(&parts))
            }
            Property::Or(parts) => Some(Formula::Compound(
                Connective::Or,
                all(self, parts).into_iter().collect::<Option<_>>()?,
            )),
        }
    }

    fn term(&mut self, phrase: &Phrase, thing: Symbol) -> Formula {
        let gist = self.gist(phrase);
        if self.is_thing(phrase) {
            let other = self.constant(&phrase.words);
            return Formula::equal(self.as_term(thing), self.as_term(other));
        }
        self.watch(&phrase.words);
        if let Some(affirmed) = self.denied_by(&gist) {
            return self.predication(&affirmed, thing).negated();
        }
        let Some([modifier, kind]) = self.parts(&gist) else {
            return self.predication(&gist, thing);
        };
        let (whole, noun) = (quoted(&gist.words.join(" ")), quoted(&kind.words.join(" ")));
        let first = if self.phrases.contains_key(&modifier) {
            self.note(format!(
                "{whole} was read as both {} and {noun}",
                quoted(&modifier.words.join(" "))
            ));
            modifier
        } else {
            self.note(format!("{whole} was taken to be a kind of {noun}"));
            gist
        };
        Formula::all(&[first, kind].map(|gist| self.predication(&gist, thing)))
    }

    /// "Voter" for "nonvoters", if the argument has that too.
    fn denied_by(&self, gist: &Gist) -> Option<Gist> {
        let [word] = &gist.words[..] else { return None };
        let rest = word.strip_prefix("non").filter(|_| gist.verbs.is_empty())?;
        let spellings = lexicon::singulars(rest).chain([rest.to_owned(), format!("{rest}s")]);
        spellings.map(|word| Gist::noun(&[word])).find(|gist| self.phrases.contains_key(gist))
    }

    /// "Black" and "cat" for "black cat", or "in the room" and "cat", if the argument has that noun too.
    fn parts(&self, gist: &Gist) -> Option<[Gist; 2]> {
        let words = Some(&gist.words).filter(|words| {
            gist.verbs.is_empty() && !words.iter().any(|word| PRIVATIVE.contains(&&**word))
        })?;
        let preposition = words.iter().position(|word| lexicon::is(word, Class::Preposition));
        let splits =
            (1..words.len()).filter(|&at| preposition.is_none_or(|preposition| at == preposition));
        let mut pairs = splits.map(|at| {
            if preposition.is_some() {
                [&words[at..], &words[..at]]
            } else {
                [&words[..at], &words[at..]]
            }
        });
        let is_modifier = |words: &[String]| {
            !words.iter().any(|word| {
                lexicon::is(word, Class::Frequency) || word.ends_with("ly") && word.len() > 6
            })
        };
        let is_comparison = words.iter().any(|word| {
            ["than", "as", "almost", "nearly", "half", "less", "more"].contains(&&**word)
        });
        pairs
            .find(|[modifier, kind]| {
                !is_comparison
                    && is_modifier(modifier)
                    && self.phrases.contains_key(&Gist::noun(kind))
            })
            .map(|pair| pair.map(Gist::noun))
    }

    fn predication(&mut self, gist: &Gist, thing: Symbol) -> Formula {
        let (wordings, name) = self.phrases[gist].clone();
        if wordings.iter().any(|phrase| phrase.is_past != wordings[0].is_past) {
            self.note(format!(
                "the past and the present of {} were not told apart",
                quoted(&described(&wordings, gist))
            ));
        }
        let name = name.unwrap_or_else(|| {
            let sentence = described(&wordings, gist);
            let words = sentence
                .split(|c: char| !c.is_alphanumeric())
                .skip(usize::from(gist.verbs.is_empty()));
            let words: Vec<&str> = words.collect();
            let kept = words
                .iter()
                .enumerate()
                .filter(|&(at, word)| at + 1 == words.len() || !["a", "an", "the"].contains(word));
            let name =
                self.unused(&kept.map(|(_, word)| capitalised(word)).collect::<String>(), "Is");
            self.vocabulary.key.insert(format!("{name}(x)"), format!("x {sentence}"));
            self.phrases[gist].1.insert(name).clone()
        });
        let symbol = self.declare(&name, Role::Predicate(1));
        Formula::predication(symbol, vec![self.as_term(thing)])
    }

    fn constant(&mut self, words: &[Word]) -> Symbol {
        let known = self.things.get(&bare(words)).cloned().flatten();
        let name = known.unwrap_or_else(|| {
            let letters =
                bare(words).join("_").replace(|c: char| !c.is_alphanumeric() && c != '_', "");
            let name = self.unused(&letters, "the_");
            self.vocabulary.key.insert(name.clone(), word::text(words));
            self.things.insert(bare(words), Some(name.clone()));
            name
        });
        self.declare(&name, Role::Function(0))
    }

    /// A clause that is no claim.
    pub fn letter(&mut self, name: &str, sentence: &str, words: &[Word]) -> Formula {
        let is_term = |word: &Word| {
            !lexicon::is_small(&word.lower)
                && lexicon::singulars(&word.lower)
                    .chain([word.lower.to_string()])
                    .any(|word| self.spellings.contains(&word))
        };
        if words.iter().any(is_term) {
            self.watch(words);
            self.note(format!(
                "{} was not taken apart, although it has a word of another sentence",
                quoted(sentence)
            ));
        }
        let known = self
            .vocabulary
            .key
            .iter()
            .find(|(_, own)| *own == sentence)
            .map(|(name, _)| name.clone());
        let name = known.unwrap_or_else(|| self.unused(name, "S"));
        self.vocabulary.key.insert(name.clone(), sentence.to_owned());
        Formula::Atom(self.declare(&name, Role::ATOM))
    }

    /// Keeps the first word whose force is lost inside a term.
    fn watch(&mut self, words: &[Word]) {
        let is_lost = |word: &&Word| {
            word.is(Class::Quantifier)
                || word.lower.ends_with("self")
                || word.lower.ends_with("selves")
        };
        if let Some(word) = words.iter().find(is_lost).filter(|_| self.unread.is_none()) {
            let message = format!(
                "the answer turns on {}, which is beyond the forms that are read",
                quoted(&word.text)
            );
            let hint = "English may have one \"all\", \"some\" or \"no\", at the start of a clause; write this argument in symbols";
            self.unread = Some(Unread::new(std::slice::from_ref(word), message, hint));
        }
    }

    fn unused(&self, wanted: &str, prefix: &str) -> String {
        let is_reserved = crate::notation::symbols::is_reserved(wanted) || wanted == "x";
        let stem = if is_reserved || !wanted.starts_with(char::is_alphabetic) {
            format!("{prefix}{wanted}")
        } else {
            wanted.to_owned()
        };
        let is_taken = |name: &String| {
            self.vocabulary.find(name).is_some()
                || self
                    .phrases
                    .values()
                    .map(|(_, own)| own)
                    .chain(self.things.values())
                    .any(|own| own.as_ref() == Some(name))
        };
        let (mut name, mut number) = (stem.clone(), 1);
        while is_taken(&name) {
            number += 1;
            name = format!("{stem}{number}");
        }
        name
    }

    /// A key can give a name that is something else already.
    fn declare(&mut self, name: &str, role: Role) -> Symbol {
        self.vocabulary
            .declare(name, role)
            .unwrap_or_else(|_| self.declare(&format!("{name}_"), role))
    }

    fn note(&mut self, note: String) {
        let note = Advice::from(note);
        if self.notes.len() < 2 * OF_A_KIND && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn finish(self, formulas: Vec<Formula>) -> Symbolised {
        let named: Vec<(&Gist, &String)> = self
            .phrases
            .iter()
            .filter_map(|(gist, (_, name))| Some((gist, name.as_ref()?)))
            .collect();
        let pairs = named
            .iter()
            .enumerate()
            .flat_map(|(at, second)| named[..at].iter().map(move |first| (first, second)));
        let alike = pairs.filter_map(|((a, first), (b, second))| {
            let is_kind =
                |of: &Gist, kind: &Gist| self.parts(of).is_some_and(|parts| parts[1] == *kind);
            let relation = likeness(a, b).filter(|_| !is_kind(a, b) && !is_kind(b, a))?;
            Some(format!(
                "{} and {} {relation}, but became different predicates",
                quoted(first),
                quoted(second)
            ))
        });
        let likenesses = alike.take(OF_A_KIND).map(Advice::from).collect();
        Symbolised {
            formulas,
            notes: self.notes,
            likenesses,
            clauses: FxHashMap::default(),
            has_new_atoms: true,
            quantifier: self.unread,
        }
    }
}
