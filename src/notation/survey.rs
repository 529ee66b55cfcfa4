//! Which names of an argument are predications run together.
//!
//! `Fab` is an atom in one argument and a predication in another, and `Lit(x)` may be `L(i, t(x))`. Only the
//! rest of the argument tells, so a first pass of the parser notes where each name stands.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{
    compact::{self, Compact},
    key_head::KeyHead,
    token::{self, Kind, Token},
};
use crate::{
    formula::{Role, Vocabulary},
    input::Source,
};

/// What a survey found.
#[derive(Default)]
pub(crate) struct Findings {
    /// Names such as `Fab` that are predications.
    pub bare: FxHashSet<String>,
    /// Names such as `Lmg`, whose bracket belongs to their last letter.
    pub applied: FxHashSet<String>,
    /// Those for which that cannot be told, although it matters.
    pub doubtful: FxHashSet<String>,
    /// Long names such as `Gxbcd` or `Fixed`, beside `Gabcd` or `Fired`, where some predicates have no brackets.
    pub doubtful_bare: FxHashSet<String>,
    /// Predicates that have a variable for an argument somewhere, and so are surely no connectives.
    pub over_variables: FxHashSet<String>,
    pub has_quantifiers: bool,
    /// The names that a quantifier binds somewhere.
    pub variables: FxHashSet<String>,
}

/// A name with the shape of a predication, as it stands in one place.
#[derive(PartialEq, Eq, Hash)]
struct Mention {
    name: String,
    /// For each of its terms, whether a quantifier binds that there.
    bound: Vec<bool>,
}

#[derive(Default)]
pub(crate) struct Survey {
    findings: Findings,
    has_identity: bool,
    variables: FxHashSet<String>,
    constants: FxHashSet<String>,
    functions: FxHashSet<String>,
    /// Each predicate that is beyond doubt, and its number of arguments.
    predicates: FxHashMap<String, usize>,
    /// Those of them that are written without brackets.
    compact_predicates: FxHashSet<String>,
    sentence_letters: FxHashSet<String>,
    bare: IndexSet<Mention, FxBuildHasher>,
    /// Those with a bracket after them.
    applied: IndexSet<Mention, FxBuildHasher>,
    /// The terms of those, by the predicate and the number of arguments that they would have.
    namesakes: FxHashMap<(String, usize), FxHashSet<String>>,
}

/// Whether the tokens hold anything that a propositional formula cannot.
pub(crate) fn is_first_order(source: &Source<'_>, tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| match tokens[at].kind {
        Kind::Quantifier(_) | Kind::Equals => true,
        Kind::Open(_) => at > 0 && token::has_arguments(source, tokens, at - 1),
        _ => false,
    })
}

impl Survey {
    /// A survey of an argument that goes on from the names of another.
    pub fn after(vocabulary: &Vocabulary) -> Self {
        let mut survey = Self::default();
        for (_, name, role) in vocabulary.symbols() {
            let name = name.to_owned();
            match role {
                Role::Variable => survey.variables.insert(name),
                Role::Function(0) => survey.constants.insert(name),
                Role::Function(_) => survey.functions.insert(name),
                Role::Predicate(0) => survey.sentence_letters.insert(name),
                Role::Predicate(arity) => survey.predicates.insert(name, arity).is_none(),
            };
        }
        survey
    }

    pub fn add_variable(&mut self, name: &str) {
        self.variables.insert(name.into());
    }

    pub fn add_identity(&mut self) {
        self.has_identity = true;
    }

    /// For a name that has a variable among its arguments.
    pub fn add_over_variables(&mut self, name: &str) {
        self.findings.over_variables.insert(name.into());
    }

    /// For a name that stands where a formula does, with so many arguments in brackets.
    pub fn add_predication(&mut self, name: &str, arity: usize, is_bound: impl Fn(&str) -> bool) {
        let Some(compact) = Compact::of(name) else {
            self.predicates.extend((arity > 0).then(|| (name.into(), arity)));
            return;
        };
        let bound = compact.terms.iter().map(|term| is_bound(term)).collect();
        let mentions = if arity == 0 { &mut self.bare } else { &mut self.applied };
        mentions.insert(Mention { name: name.into(), bound });
    }

    /// For a name such as `Lg` in `Lg(x)m`, where more terms follow the bracket.
    pub fn add_with_tail(&mut self, name: &str, predicate: &str, arity: usize) {
        self.add_compact_predicate(predicate, arity);
        self.findings.applied.insert(name.into());
    }

    /// For a term that is no variable.
    pub fn add_term(&mut self, name: &str, is_function: bool) {
        let names = if is_function { &mut self.functions } else { &mut self.constants };
        if !names.contains(name) {
            names.insert(name.into());
        }
    }

    fn add_terms(&mut self, letters: &[&str], ends_in_function: bool) {
        for (place, letter) in (1..).zip(letters) {
            self.add_term(letter, ends_in_function && place == letters.len());
        }
    }

    fn add_compact_predicate(&mut self, name: &str, arity: usize) {
        self.predicates.insert(name.into(), arity);
        self.compact_predicates.insert(name.into());
    }

    /// The key has the last word on a name that it gives with a bracket.
    pub fn finish(mut self, key: &IndexMap<String, String>) -> Findings {
        self.findings.has_quantifiers = !self.variables.is_empty();
        let (bare, mut applied) =
            (std::mem::take(&mut self.bare), std::mem::take(&mut self.applied));
        let heads =
            key.keys().map(|entry| KeyHead::of(entry)).filter(|head| head.letters.is_some());
        let mut words: FxHashSet<String> = heads.map(|head| head.name.to_owned()).collect();
        words.extend(
            applied
                .iter()
                .filter(|mention| self.must_be_whole(mention))
                .map(|mention| mention.name.clone()),
        );
        let has_brackets = self.predicates.len() > self.compact_predicates.len()
            || applied.iter().any(|mention| {
                words.contains(&mention.name) || !mention.name.ends_with(FUNCTION_LETTERS)
            });
        applied.retain(|mention| !words.contains(&mention.name));
        for compact in applied.iter().filter_map(|mention| Compact::of(&mention.name)) {
            let names =
                self.namesakes.entry((compact.predicate.into(), compact.terms.len())).or_default();
            names.insert(compact.terms.concat());
        }

        // One predication can show that another name is one too.
        loop {
            let before = self.findings.bare.len() + self.findings.applied.len();
            for mention in &bare {
                self.settle(mention, false, |survey, compact| {
                    survey.is_bare_predication(compact, mention, has_brackets)
                });
            }
            for mention in &applied {
                self.settle(mention, true, |survey, compact| {
                    survey.ending(compact, mention) == Ending::Function
                });
            }
            if self.findings.bare.len() + self.findings.applied.len() == before {
                break;
            }
        }
        for mention in
            applied.iter().filter(|mention| !self.findings.applied.contains(&mention.name))
        {
            if Compact::of(&mention.name)
                .is_some_and(|compact| self.ending(&compact, mention) == Ending::Doubtful)
            {
                self.findings.doubtful.insert(mention.name.clone());
            }
        }
        if !has_brackets || !self.findings.bare.is_empty() {
            let mut names = with_instances(&bare);
            names.retain(|name| {
                !(self.findings.bare.contains(name)
                    || self.sentence_letters.contains(name)
                    || key.contains_key(name))
            });
            self.findings.doubtful_bare = names;
        }
        Findings { variables: self.variables, ..self.findings }
    }

    /// Whether a name before a bracket is a predicate already, or has a variable among its letters that would be
    /// free or a function.
    fn must_be_whole(&self, mention: &Mention) -> bool {
        let terms = Compact::of(&mention.name).map(|compact| compact.terms).unwrap_or_default();
        let is_misplaced = |(place, term): (usize, &&str)| {
            self.variables.contains(*term) && (place + 1 == terms.len() || !mention.bound[place])
        };
        self.predicates.contains_key(&mention.name) || terms.iter().enumerate().any(is_misplaced)
    }

    fn settle(
        &mut self,
        mention: &Mention,
        is_applied: bool,
        is_predication: impl FnOnce(&Self, &Compact<'_>) -> bool,
    ) {
        let Some(compact) =
            Compact::of(&mention.name).filter(|compact| is_predication(self, compact))
        else {
            return;
        };
        let found = if is_applied { &mut self.findings.applied } else { &mut self.findings.bare };
        if found.insert(mention.name.clone()) {
            self.add_compact_predicate(compact.predicate, compact.terms.len());
            let free = compact.terms.iter().zip(&mention.bound).filter(|(_, is_bound)| !**is_bound);
            self.add_terms(&free.map(|(term, _)| *term).collect::<Vec<_>>(), is_applied);
        }
    }

    /// How many of the terms are variables, or constants elsewhere.
    fn known(&self, terms: &[&str], bound: &[bool]) -> usize {
        terms
            .iter()
            .zip(bound)
            .filter(|(term, is_bound)| **is_bound || self.constants.contains(**term))
            .count()
    }

    /// Whether it is more likely a predication than a word such as `Rain`.
    fn is_bare_predication(
        &self,
        compact: &Compact<'_>,
        mention: &Mention,
        has_brackets: bool,
    ) -> bool {
        let (known, count) = (self.known(&compact.terms, &mention.bound), compact.terms.len());
        if self.sentence_letters.contains(&mention.name) {
            return false;
        }
        if !self.findings.has_quantifiers {
            return known == count;
        }
        self.predicates.get(compact.predicate) == Some(&count)
            || count == 1
            || (count == 2 && !has_brackets)
            || (count <= compact::SURE_TERMS && mention.bound.contains(&true))
            || 2 * known > count
    }

    /// The two readings of a name before a bracket differ only if it has a variable among its letters, if its first
    /// letter is a predicate elsewhere, or through an identity. Otherwise it stays whole.
    fn ending(&self, compact: &Compact<'_>, mention: &Mention) -> Ending {
        let Some((last, others)) = compact.terms.split_last() else { return Ending::Word };
        let (is_usual, is_function) =
            (last.starts_with(FUNCTION_LETTERS), self.functions.contains(*last));
        let are_others_terms = self.known(others, &mention.bound) == others.len();
        let has_variable = mention.bound.contains(&true);
        let is_predicate = self.predicates.get(compact.predicate) == Some(&compact.terms.len());
        let is_compact_predicate =
            is_predicate && self.compact_predicates.contains(compact.predicate);
        let has_namesake =
            self.namesakes[&(compact.predicate.into(), compact.terms.len())].len() > 1;
        let meets_identity = self.has_identity && is_function && are_others_terms;

        let is_sure = if is_usual {
            has_variable
                || is_compact_predicate
                || meets_identity
                || (are_others_terms && (is_predicate || (has_namesake && self.has_identity)))
        } else {
            is_function && (has_variable || is_compact_predicate)
        };
        if is_sure {
            Ending::Function
        } else if is_compact_predicate
            || meets_identity
            || (is_predicate && is_usual)
            || (has_variable && has_namesake)
        {
            Ending::Doubtful
        } else {
            Ending::Word
        }
    }
}

/// The letters that books keep for functions.
const FUNCTION_LETTERS: [char; 3] = ['f', 'g', 'h'];

/// What the last letter of a name before a bracket is.
#[derive(PartialEq, Eq)]
enum Ending {
    /// The `g` of `Lmg(n)`.
    Function,
    /// The `n` of `Man(a)`.
    Word,
    Doubtful,
}

/// The long names that have variables among their letters, and differ from another name only there.
fn with_instances(bare: &IndexSet<Mention, FxBuildHasher>) -> FxHashSet<String> {
    let is_open =
        |own: &&Mention| own.bound.len() > compact::SURE_TERMS && own.bound.contains(&true);
    let masks: FxHashSet<&[bool]> = bare.iter().filter(is_open).map(|own| &own.bound[..]).collect();
    let mut found = FxHashSet::default();
    for mask in masks {
        let mut alike = FxHashMap::<Vec<&str>, Vec<&Mention>>::default();
        for mention in bare.iter().filter(|own| own.bound.len() == mask.len()) {
            let Some(Compact { predicate, terms }) = Compact::of(&mention.name) else { continue };
            let fixed = terms.into_iter().zip(mask).filter(|(_, is_bound)| !**is_bound);
            let key = fixed.map(|(term, _)| term).chain([predicate]).collect();
            alike.entry(key).or_default().push(mention);
        }
        for group in
            alike.values().filter(|group| group.iter().any(|own| own.name != group[0].name))
        {
            found.extend(group.iter().filter(|own| own.bound == mask).map(|own| own.name.clone()));
        }
    }
    found
}
