//! A reading as formulas: which parts become atoms or predicates, and what each is called.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    doubt::Doubt,
    likeness,
    reading::{Reading, taken_names},
};
use crate::{
    english::meaning::{
        form::{Atom, Concept, Form, Kind, Term, Variable},
        time::Time,
    },
    formula::{
        self, Connective, Formula, Quantifier, Role, Symbol, Vocabulary, first_free, numbered,
    },
    input::prose::capitalised,
    notation::symbols::is_reserved,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// Each clause is an atom.
    Propositional,
    FirstOrder,
}

pub(crate) struct Symbolised {
    /// It has the user's key, and a line for each new name.
    pub vocabulary: Vocabulary,
    pub sentences: Vec<Formula>,
    /// What was supposed beside them.
    pub supposed: Vec<Formula>,
    /// The different clauses of the premises, each under a name that is the same in every reading.
    pub clauses: Vec<(String, Formula)>,
}

const LETTERS: [&str; 5] = ["x", "y", "z", "u", "w"];

fn variable_name(place: usize) -> String {
    LETTERS.get(place).map_or_else(|| format!("x{}", place + 1), ToString::to_string)
}

/// What a line of a key starts with: a name, and a variable for each argument.
pub(super) fn key_head(name: &str, arity: usize) -> String {
    let letters: Vec<String> = (0..arity).map(variable_name).collect();
    if letters.is_empty() { name.into() } else { format!("{name}({})", letters.join(", ")) }
}

impl Reading {
    /// Its sentences, and what some doubts suppose. Their names go on from those of `vocabulary`.
    pub fn symbolise(
        &self,
        style: Style,
        doubts: &[&Doubt],
        vocabulary: &Vocabulary,
    ) -> Symbolised {
        let mut forms = self.sentences.clone();
        if style == Style::FirstOrder {
            // What a conclusion's own words take for granted is not for it to prove.
            for (at, description) in self.descriptions.iter().cloned() {
                let own = std::mem::replace(&mut forms[at], Form::TRUE);
                forms[at] = if at < self.premises {
                    Form::all([description, own])
                } else {
                    description.implies(own)
                };
            }
        }
        forms.extend(doubts.iter().filter_map(|doubt| doubt.bridge.clone()));
        let mut namer = Namer::new(&forms, style, vocabulary.clone());
        let mut sentences: Vec<Formula> = forms.iter().map(|form| namer.formula(form)).collect();
        let supposed = sentences.split_off(self.sentences.len());
        let clauses = self
            .different_clauses()
            .take_while(|&(at, ..)| at < self.premises)
            .map(|(_, clause, identity)| {
                (identity.key, namer.formula(clause).signed(identity.sign))
            })
            .collect();
        Symbolised { vocabulary: namer.vocabulary, sentences, supposed, clauses }
    }
}

/// A part of the argument that becomes one atom or one predicate: the occurrence that it is named after.
struct Whole<'f> {
    form: &'f Form,
    sign: bool,
    occurrences: usize,
}

struct Namer<'f> {
    vocabulary: Vocabulary,
    style: Style,
    /// By their identities.
    wholes: IndexMap<String, Whole<'f>>,
    /// For each predicate, the occurrence whose words are at its own time.
    glosses: FxHashMap<String, &'f Atom>,
    names: FxHashMap<String, Symbol>,
    taken: FxHashSet<String>,
    /// In how many atoms each word stands.
    word_counts: FxHashMap<&'f str, usize>,
    /// The time at which "is" between two names is identity.
    identity_time: Time,
    bound: Vec<Variable>,
}

/// A unit's subject, if it says something of that alone.
fn sole_subject(form: &Form) -> Option<&Term> {
    let Form::Unit(_, Some(subject), inner) = form else { return None };
    let own = |variable: &Variable| *subject == Term::Variable(*variable);
    inner.free_variables().iter().all(own).then_some(subject)
}

/// Lower for an occurrence whose words make a better gloss: one that affirms, at the time that is meant.
fn awkwardness(form: &Form) -> (bool, bool) {
    let is_negative = match form.unwrapped() {
        Form::Quantified(_, _, parts) => matches!(parts[1], Form::Not(_)),
        other => matches!(other, Form::Not(_)),
    };
    (is_negative, form.atoms().iter().any(|atom| atom.timing.time != atom.timing.written))
}

impl<'f> Namer<'f> {
    fn new(forms: &'f [Form], style: Style, vocabulary: Vocabulary) -> Self {
        let taken = taken_names(forms, &vocabulary);
        let atoms = || forms.iter().flat_map(Form::atoms);
        let mut times =
            atoms().filter(|atom| atom.concept.kind == Kind::Identity).map(|atom| atom.timing.time);
        let identity_time =
            times.next().filter(|&first| times.all(|time| time == first)).unwrap_or(Time::Present);
        let mut namer = Self {
            vocabulary,
            style,
            wholes: IndexMap::new(),
            glosses: FxHashMap::default(),
            names: FxHashMap::default(),
            taken,
            word_counts: FxHashMap::default(),
            identity_time,
            bound: Vec::new(),
        };
        if style == Style::Propositional {
            forms.iter().flat_map(Form::clauses).for_each(|clause| namer.add_whole(clause, &[]));
            for whole in namer.wholes.values() {
                let words: FxHashSet<&str> = whole
                    .form
                    .concepts()
                    .flat_map(|own| own.words.iter().map(String::as_str))
                    .collect();
                words.into_iter().for_each(|word| *namer.word_counts.entry(word).or_default() += 1);
            }
        } else {
            namer.find_private_predicates(forms);
            for atom in atoms().filter(|atom| atom.timing.time == atom.timing.written) {
                namer.glosses.entry(atom.symbol()).or_insert(atom);
            }
        }
        namer
    }

    fn add_whole(&mut self, form: &'f Form, arguments: &[Term]) {
        let identity = form.identity(arguments);
        let known = self.wholes.entry(identity.key).or_insert(Whole {
            form,
            sign: identity.sign,
            occurrences: 0,
        });
        known.occurrences += 1;
        if awkwardness(form) < awkwardness(known.form) {
            (known.form, known.sign) = (form, identity.sign);
        }
    }

    /// "Has a horn" can be one predicate, if nothing else in the argument has anything or is a horn.
    fn find_private_predicates(&mut self, forms: &'f [Form]) {
        let symbols = |form: &Form, subject: Option<&Term>| -> Vec<String> {
            let things = form.terms().into_iter().filter(|term| Some(*term) != subject);
            let things = things.filter_map(Term::concept).map(|concept| concept.key.clone());
            form.atoms().into_iter().map(Atom::symbol).chain(things).collect()
        };
        let mut counts: FxHashMap<String, usize> = FxHashMap::default();
        for form in forms {
            symbols(form, None)
                .into_iter()
                .for_each(|symbol| *counts.entry(symbol).or_default() += 1);
            self.add_properties(form, None);
        }
        self.wholes.retain(|_, whole| {
            let (own, atoms) = (symbols(whole.form, sole_subject(whole.form)), whole.form.atoms());
            let is_own =
                |atom: &&Atom| atom.concept.name.is_none() && atom.concept.kind != Kind::Identity;
            let is_worth_it = own.len() > 1
                && (whole.occurrences > 1 || atoms.iter().all(|atom| atom.terms.len() == 1));
            is_worth_it
                && atoms.iter().all(is_own)
                && own.iter().all(|symbol| counts[symbol] == whole.occurrences)
        });
    }

    fn add_properties(&mut self, form: &'f Form, around: Option<&Form>) {
        let is_repeat =
            around.is_some_and(|outer| std::ptr::eq(outer.unwrapped(), form.unwrapped()));
        if let Some(subject) = sole_subject(form).filter(|_| !is_repeat) {
            self.add_whole(form, std::slice::from_ref(subject));
        }
        form.parts()
            .iter()
            .for_each(|part| self.add_properties(part, sole_subject(form).map(|_| form)));
    }

    fn formula(&mut self, form: &Form) -> Formula {
        let parts = |this: &mut Self| {
            form.parts().iter().map(|part| this.formula(part)).collect::<Vec<_>>()
        };
        match form {
            Form::Constant(value) => Formula::Constant(*value),
            Form::Not(inner) => self.formula(inner).opposite(),
            Form::Join(connective, _) => Formula::Compound(*connective, parts(self).into()),
            Form::Count(bound, number, _) => Formula::Count(*bound, *number, parts(self).into()),
            _ if self.style == Style::Propositional => self.letter(form),
            Form::Atom(atom) => self.predication(atom),
            Form::Unit(_, _, inner) => self.property(form).unwrap_or_else(|| self.formula(inner)),
            Form::Quantified(quantifier, variable, _) => {
                let symbol = self.declared(&variable_name(self.bound.len()), Role::Variable);
                self.bound.push(*variable);
                let mut sides = parts(self);
                self.bound.pop();
                let body = match quantifier {
                    Quantifier::All if sides[0] == Formula::Constant(true) => sides.remove(1),
                    Quantifier::All => Formula::Compound(Connective::Implies, sides.into()),
                    Quantifier::Some => {
                        let conjuncts = sides.iter().flat_map(|side| {
                            side.split(Connective::And).unwrap_or(std::slice::from_ref(side))
                        });
                        Formula::all(
                            &conjuncts
                                .filter(|own| **own != Formula::Constant(true))
                                .cloned()
                                .collect::<Vec<_>>(),
                        )
                    }
                };
                Formula::quantified(*quantifier, symbol, body)
            }
        }
    }

    fn letter(&mut self, clause: &Form) -> Formula {
        if let Form::Not(inner) = clause.unwrapped()
            && is_named(inner)
        {
            return self.letter(inner).negated();
        }
        if let Form::Atom(atom) = clause.unwrapped()
            && is_named(clause)
        {
            return self.predication(atom);
        }
        let identity = clause.identity(&[]);
        let Whole { form, sign, .. } = self.wholes[&identity.key];
        let symbol = self.names.get(&identity.key).copied().unwrap_or_else(|| {
            // The initial of a word that tells the clause from the others, if one is free.
            let mut words: Vec<&String> = form
                .concepts()
                .flat_map(|own| &own.words)
                .filter(|word| likeness::is_content(word))
                .collect();
            words.sort_by_key(|word| {
                self.word_counts.get(word.as_str()).is_some_and(|&count| count > 1)
            });
            let initials = words
                .iter()
                .filter_map(|word| word.chars().next())
                .filter(char::is_ascii_alphabetic);
            let letters = initials
                .map(|initial| initial.to_ascii_uppercase())
                .chain('A'..='Z')
                .filter(|&letter| letter != 'V');
            let beyond = numbered("S", self.names.len().saturating_sub(24).max(1)).skip(1);
            let name = first_free(letters.map(String::from).chain(beyond), |name| {
                !self.taken.contains(name)
            });
            let sentence =
                form.wording().map_or_else(String::new, |wording| wording.clause.clone());
            self.add(identity.key.clone(), name, Role::ATOM, sentence)
        });
        Formula::Atom(symbol).signed(identity.sign == sign)
    }

    fn property(&mut self, unit: &Form) -> Option<Formula> {
        let subject = sole_subject(unit)?;
        let identity = unit.identity(std::slice::from_ref(subject));
        let Whole { form, sign, .. } = *self.wholes.get(&identity.key)?;
        let symbol = self.symbol(identity.key, Role::Predicate(1), || {
            format!("x {}", form.wording().map_or("", |own| &own.property))
        });
        Some(Formula::predication(symbol, vec![self.term(subject)]).signed(identity.sign == sign))
    }

    fn predication(&mut self, atom: &Atom) -> Formula {
        let role = Role::Predicate(atom.terms.len());
        let symbol = if atom.concept.kind == Kind::Identity
            && atom.timing.time == self.identity_time
        {
            None
        } else if let Some(name) = &atom.concept.name {
            Some(self.keyed(name, role, &atom.concept))
        } else {
            let concept = Rc::clone(&self.glosses.get(&atom.symbol()).unwrap_or(&atom).concept);
            let is_past_identity = concept.kind == Kind::Identity;
            Some(self.symbol(atom.symbol(), role, || {
                if is_past_identity { "x was, or will be, y".into() } else { gloss(&concept, role) }
            }))
        };
        let mut terms: Vec<formula::Term> = atom.terms.iter().map(|term| self.term(term)).collect();
        match symbol {
            Some(symbol) => Formula::predication(symbol, terms),
            None => Formula::equal(terms.remove(0), terms.remove(0)),
        }
    }

    fn term(&mut self, term: &Term) -> formula::Term {
        match term {
            Term::Variable(variable) => {
                let depth = self.bound.iter().rposition(|own| own == variable).unwrap_or(0);
                formula::Term::Variable(self.declared(&variable_name(depth), Role::Variable))
            }
            Term::Apply(concept, arguments) => {
                let role = Role::Function(arguments.len());
                let symbol = match &concept.name {
                    Some(name) => self.keyed(name, role, concept),
                    None => {
                        self.symbol(format!("{}/{}", concept.key, arguments.len()), role, || {
                            gloss(concept, role)
                        })
                    }
                };
                formula::Term::Apply(
                    symbol,
                    arguments.iter().map(|argument| self.term(argument)).collect(),
                )
            }
        }
    }

    /// The symbol for a predicate or a thing, which is named after its gloss.
    fn symbol(&mut self, key: String, role: Role, gloss: impl FnOnce() -> String) -> Symbol {
        const MOST_WORDS: usize = 4;
        if let Some(&symbol) = self.names.get(&key) {
            return symbol;
        }
        let gloss = gloss();
        let is_letter = |word: &str| (0..role.arity()).any(|place| variable_name(place) == word);
        let is_idle = |word: &str| {
            ["is", "a", "an", "the", "of"].contains(&word)
                && !(word == "of" && role == Role::Predicate(2))
        };
        let words = gloss
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty() && !is_letter(word) && !is_idle(word));
        let words = words.take(MOST_WORDS);
        let (prefix, wanted) = match role {
            Role::Predicate(_) => ("Is", words.map(capitalised).collect()),
            _ => ("the_", words.map(str::to_lowercase).collect::<Vec<_>>().join("_")),
        };
        let is_unfit = is_reserved(&wanted)
            || LETTERS.contains(&&*wanted)
            || !wanted.starts_with(char::is_alphabetic);
        let stem = if is_unfit { format!("{prefix}{wanted}") } else { wanted };
        let name = first_free(numbered(&stem, 2), |name| !self.taken.contains(name));
        self.add(key, name, role, gloss)
    }

    fn add(&mut self, key: String, name: String, role: Role, gloss: String) -> Symbol {
        let symbol = self.declared(&name, role);
        self.vocabulary.key.insert(key_head(&name, role.arity()), gloss);
        self.taken.insert(name);
        self.names.insert(key, symbol);
        symbol
    }

    /// The symbol for a name in the user's key. If it has to take another name, that gets a line of its own.
    fn keyed(&mut self, name: &str, role: Role, concept: &Concept) -> Symbol {
        let symbol = self.declared(name, role);
        let taken = self.vocabulary.name(symbol);
        if taken != name {
            let head = key_head(taken, role.arity());
            let written = self.vocabulary.key.get(&key_head(name, role.arity())).cloned();
            self.vocabulary.key.insert(head, written.unwrap_or_else(|| gloss(concept, role)));
        }
        symbol
    }

    /// A key can give a name that is something else already.
    fn declared(&mut self, name: &str, role: Role) -> Symbol {
        self.vocabulary
            .declare(name, role)
            .unwrap_or_else(|_| self.declared(&format!("{name}_"), role))
    }
}

fn is_named(clause: &Form) -> bool {
    matches!(clause.unwrapped(), Form::Atom(atom) if atom.concept.name.is_some() && atom.terms.is_empty())
}

pub(super) fn gloss(concept: &Concept, role: Role) -> String {
    concept.said(&(0..role.arity()).map(variable_name).collect::<Vec<_>>())
}
