//! The user's key. What it names is never taken apart, and never doubted.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    english::{
        grammar::{
            self, Parser, Quotation,
            syntax::{Np, S},
        },
        meaning::{
            self, Context, Keyed, Survey,
            form::{Atom, Concept, Form, Term, Variable, holes},
            time::Timing,
        },
        unread::Unread,
        words::{
            connectives::has_connective,
            entry::Entry,
            gloss, tokenise,
            word::{self, Word},
        },
        writer::{self, Shape},
    },
    formula::Vocabulary,
};
use itertools::Itertools;

/// One wording of one line.
struct Line {
    name: String,
    is_affirmed: bool,
    letters: Vec<Word>,
    words: Rc<[Word]>,
    parsed: Parsed,
}

enum Parsed {
    Sentence(Vec<S>),
    Thing(Np),
    /// It is known only by its exact words.
    Nothing,
}

/// The key, parsed.
pub(super) struct Lines {
    all: Vec<Line>,
    /// By their first word, the wordings that stand for an atom, with its name and its sign.
    wordings: FxHashMap<Rc<str>, Vec<Wording>>,
    atoms: FxHashSet<String>,
}

struct Wording {
    words: Vec<Word>,
    name: String,
    is_affirmed: bool,
    is_inverted: bool,
}

impl Lines {
    pub fn parse(
        entries: Vec<Entry>,
        vocabulary: &Vocabulary,
        parser: &Parser<'_>,
    ) -> Result<Self, Unread> {
        let atoms = vocabulary
            .symbols()
            .filter(|symbol| symbol.2 == crate::formula::Role::ATOM)
            .map(|symbol| symbol.1.into());
        let mut this =
            Self { all: Vec::new(), wordings: FxHashMap::default(), atoms: atoms.collect() };
        for Entry { name, is_affirmed, letters, wordings } in entries {
            for written in wordings {
                let words: Rc<[Word]> = tokenise::claimed(&written).into();
                let is_thing =
                    name.starts_with(char::is_lowercase) && !grammar::has_verb(&word::text(&words));
                let parsed = match is_thing.then(|| parser.noun_phrase(&words)).flatten() {
                    Some(thing) => Parsed::Thing(thing),
                    None => match parser.sentence(&words, &[]) {
                        Ok(found) => Parsed::Sentence(
                            found
                                .iter()
                                .filter(|own| own.0 == found[0].0)
                                .map(|own| own.1.clone())
                                .collect(),
                        ),
                        Err(Unread::Refused { .. }) => Parsed::Nothing,
                        Err(stopped) => return Err(stopped),
                    },
                };
                let line = Line {
                    name: name.clone(),
                    is_affirmed,
                    letters: letters.clone(),
                    words,
                    parsed,
                };
                if line.letters.is_empty() {
                    this.add_wordings(&line);
                }
                this.all.push(line);
            }
        }
        Ok(this)
    }

    /// The writer's own wordings are among them, so that whatever it writes reads back.
    fn add_wordings(&mut self, line: &Line) {
        let shape = if let Parsed::Sentence(parses) = &line.parsed {
            Shape::of_parse(&parses[0])
        } else {
            None
        };
        let flipped = shape.as_ref().and_then(|shape| writer::flipped(&line.words, shape));
        let inverted = shape.as_ref().and_then(|shape| writer::inverted(&line.words, shape));
        for (words, is_same, is_inverted) in [
            (Some(line.words.to_vec()), true, false),
            (flipped, false, false),
            (inverted, true, true),
        ] {
            if let Some(words) = words.filter(|words| !words.is_empty()) {
                let wording = Wording {
                    name: line.name.clone(),
                    is_affirmed: line.is_affirmed == is_same,
                    is_inverted,
                    words,
                };
                self.wordings.entry(wording.words[0].lower.clone()).or_default().push(wording);
            }
        }
        if !matches!(line.parsed, Parsed::Thing(_)) {
            self.atoms.insert(line.name.clone());
        }
    }

    pub fn kind(&self) -> Keyed {
        let is_letter =
            |line: &Line| line.letters.is_empty() && matches!(line.parsed, Parsed::Sentence(_));
        if self.all.iter().any(is_letter) {
            Keyed::Sentences
        } else if self.all.is_empty() {
            Keyed::Nothing
        } else {
            Keyed::Words
        }
    }

    /// The parts of a sentence that stand for atoms: their names, and the key's sentences that have connectives
    /// in them. If it `is_literal`, all the key's sentences.
    pub fn quotations(&self, words: &[Word], is_literal: bool) -> Vec<Quotation> {
        let (mut found, mut at) = (Vec::new(), 0);
        while let Some(word) = words.get(at) {
            let fits = |own: &&Wording| {
                (is_literal || has_connective(&own.words))
                    && words[at..]
                        .iter()
                        .take(own.words.len())
                        .map(|word| &word.lower)
                        .eq(own.words.iter().map(|word| &word.lower))
            };
            let longest = self
                .wordings
                .get(&word.lower)
                .into_iter()
                .flatten()
                .rev()
                .filter(fits)
                .max_by_key(|own| own.words.len());
            let length = longest.map_or(1, |own| own.words.len());
            let is_atom = self.atoms.contains(&*word.text);
            if let Some(Wording { name, is_affirmed, is_inverted, .. }) = longest {
                let (is_affirmed, is_inverted) = (*is_affirmed, *is_inverted);
                found.push(Quotation {
                    words: at..at + length,
                    name: name.clone(),
                    is_affirmed,
                    is_inverted,
                    cost: None,
                });
            } else if is_atom || (word.is_letter() && &*word.text != "a") {
                let mut rest = words[at + 1..].iter().filter(|next| !next.among(&["not"]));
                let is_claim = rest.next().is_some_and(|next| next.among(&["is"]))
                    && rest.next().is_some_and(|next| next.among(&["true", "false"]));
                let cost = (!is_claim).then_some(if is_atom { 0 } else { 2 });
                found.push(Quotation {
                    words: at..at + 1,
                    name: word.text.to_string(),
                    is_affirmed: true,
                    is_inverted: false,
                    cost,
                });
            }
            at += length;
        }
        found
    }

    pub fn survey(&self, context: Context<'_>, seen: &mut Survey) {
        for line in &self.all {
            let context = Context { letters: &line.letters, ..context };
            match &line.parsed {
                Parsed::Sentence(parses) => _ = meaning::survey(&parses[0], context, seen),
                Parsed::Thing(thing) => _ = meaning::thing(thing, context, Some(seen)),
                Parsed::Nothing => {}
            }
        }
    }

    pub fn meanings(&self, context: Context<'_>) -> Key {
        let mut key = Key::default();
        // `F` and `F(x)` are two things.
        let mut named: FxHashMap<(&str, usize), Rc<Concept>> = FxHashMap::default();
        for line in &self.all {
            let context = Context { letters: &line.letters, ..context };
            let arguments: Vec<Term> =
                (0..line.letters.len() as Variable).map(Term::Variable).collect();
            let mut concept = |words: Vec<String>| {
                let key = if line.letters.is_empty() {
                    Concept::key_of_letter(&line.name)
                } else {
                    format!("named {} {}", line.name, line.letters.len())
                };
                let gloss = gloss::of(&line.words, &line.letters);
                let new = || {
                    Rc::new(Concept {
                        key,
                        words,
                        gloss,
                        name: Some(line.name.clone()),
                        ..Concept::default()
                    })
                };
                Rc::clone(named.entry((&line.name, line.letters.len())).or_insert_with(new))
            };
            match &line.parsed {
                Parsed::Sentence(parses) => {
                    let candidates = parses
                        .iter()
                        .flat_map(|parse| meaning::candidates(parse, context).unwrap_or_default());
                    for form in candidates.filter(|own| own.cost == 0).map(|own| own.form) {
                        let words = form.concepts().flat_map(|own| own.words.clone()).collect();
                        let atom = Atom {
                            concept: concept(words),
                            timing: Timing::TIMELESS,
                            terms: arguments.clone(),
                        };
                        key.meanings.push(Meaning { form, atom, is_affirmed: line.is_affirmed });
                    }
                }
                Parsed::Thing(thing) => {
                    if let Some(Term::Apply(own, terms)) = meaning::thing(thing, context, None)
                        && terms == arguments
                    {
                        key.things.insert(
                            own.key.clone(),
                            Rc::new(Concept {
                                kind: own.kind,
                                ..(*concept(own.words.clone())).clone()
                            }),
                        );
                    }
                }
                Parsed::Nothing => {}
            }
        }
        key
    }
}

/// What a line of the key says, and the atom that stands for it.
#[derive(Clone)]
pub(super) struct Meaning {
    pub form: Form,
    pub atom: Atom,
    is_affirmed: bool,
}

#[derive(Clone, Default)]
pub(super) struct Key {
    pub meanings: Vec<Meaning>,
    /// By the key of each thing that it names.
    things: FxHashMap<String, Rc<Concept>>,
}

/// Puts the key's names in place of what they stand for.
pub(super) struct Names<'k> {
    /// By the identity of a form, the atom that says the same or the opposite.
    patterns: Patterns<'k>,
    things: &'k FxHashMap<String, Rc<Concept>>,
}

type Patterns<'k> = FxHashMap<String, (&'k Atom, bool)>;

impl Key {
    pub fn names(&self) -> Names<'_> {
        let mut patterns = Patterns::default();
        for Meaning { form, atom, is_affirmed } in &self.meanings {
            let mut form = form.clone();
            rename(&mut form, &self.things);
            let identity = form.identity(&atom.terms);
            patterns.entry(identity.key).or_insert((atom, identity.sign == *is_affirmed));
        }
        Names { patterns, things: &self.things }
    }
}

impl Names<'_> {
    pub fn apply(&self, form: &mut Form) {
        rename(form, self.things);
        if !self.patterns.is_empty() {
            replace(form, &self.patterns);
        }
    }
}

fn rename(form: &mut Form, things: &FxHashMap<String, Rc<Concept>>) {
    fn renamed(term: &Term, things: &FxHashMap<String, Rc<Concept>>) -> Term {
        let Term::Apply(concept, arguments) = term else { return term.clone() };
        let arguments = arguments.iter().map(|argument| renamed(argument, things)).collect();
        Term::Apply(Rc::clone(things.get(&concept.key).unwrap_or(concept)), arguments)
    }
    if !things.is_empty() {
        form.rewrite_terms(&mut |term| Some(renamed(term, things)));
    }
}

fn replace(form: &mut Form, patterns: &Patterns<'_>) {
    let matched = |general: &Form, holes: &[Term], terms: Vec<Term>| {
        let identity = general.identity(holes);
        let (atom, sign) =
            patterns.get(&identity.key).filter(|own| own.0.terms.len() == terms.len())?;
        let named = Form::Atom(Atom { terms, ..(*atom).clone() });
        let named =
            if holes.is_empty() { named.worded(atom.concept.said(&[""; 0]), false) } else { named };
        Some(named.signed(identity.sign == *sign))
    };
    let named = match &*form {
        Form::Unit(_, subject, _) => matched(form, &[], Vec::new()).or_else(|| {
            let subject = [subject.clone()?];
            matched(form, &subject, subject.to_vec())
        }),
        Form::Atom(atom) => selections(atom.terms.len()).into_iter().find_map(|places| {
            let holes = holes(places.len());
            let mut general = atom.clone();
            places
                .iter()
                .zip(&holes)
                .for_each(|(&place, hole)| general.terms[place] = hole.clone());
            matched(
                &Form::Atom(general),
                &holes,
                places.iter().map(|&place| atom.terms[place].clone()).collect(),
            )
        }),
        _ => None,
    };
    match named {
        Some(named) => *form = named,
        None => form.parts_mut().iter_mut().for_each(|part| replace(part, patterns)),
    }
}

/// Each way to take some of the first few of so many places in some order, the shortest first.
fn selections(places: usize) -> Vec<Vec<usize>> {
    const MOST: usize = 4;
    let places = places.min(MOST);
    (1..=places).flat_map(|length| (0..places).permutations(length)).collect()
}
