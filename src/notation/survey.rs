//! Which names of an argument are predications run together.
//!
//! `Fab` is an atom in one argument and a predication in another, and `Lit(x)` may be `L(i, t(x))`. Only the
//! rest of the argument tells, so its tokens are surveyed before any of them is parsed.

use std::borrow::Cow;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{
    compact::{self, Compact},
    key_head::KeyHead,
    name,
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
    scope: Scope,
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

    pub fn add(&mut self, source: &Source<'_>, tokens: &[Token]) {
        self.scope = Scope::default();
        let mut at = 0;
        while let Some(&token) = tokens.get(at) {
            let follows_operand =
                at > 0 && matches!(tokens[at - 1].kind, Kind::Name | Kind::Close(_));
            match token.kind {
                _ if follows_operand && token::operator(source, token).is_some() => {
                    self.scope.pass_connective()
                }
                Kind::Name | Kind::Number => {
                    at = self.predication(source, tokens, at);
                    continue;
                }
                Kind::Variable => {
                    let variable = name_of(source, token).into_owned();
                    self.variables.insert(variable.clone());
                    self.scope.bind(variable);
                }
                Kind::Equals => self.has_identity = true,
                kind => self.scope.pass(kind),
            }
            at += 1;
        }
    }

    /// Takes note of a name and its arguments. Returns the place after them.
    fn predication(&mut self, source: &Source<'_>, tokens: &[Token], start: usize) -> usize {
        let name = name_of(source, tokens[start]);
        let (mut end, arity, has_variable) = self.arguments(source, tokens, start);
        let is_equals = |at: usize| tokens.get(at).is_some_and(|token| token.kind == Kind::Equals);
        if is_equals(end) || (start > 0 && is_equals(start - 1)) {
            self.add_term(&name, arity > 0);
            return end;
        }
        if has_variable {
            self.findings.over_variables.insert(name.to_string());
        }
        let Some(compact) = Compact::of(&name) else {
            self.predicates.extend((arity > 0).then(|| (name.into_owned(), arity)));
            return end;
        };
        if arity > 0 && compact::is_tail(source, tokens, end) {
            let mut count = compact.terms.len();
            self.add_terms(&compact.terms, true);
            while compact::is_tail(source, tokens, end) {
                let tail = name_of(source, tokens[end]);
                let (letters, (after, arity, _)) =
                    (compact::letters(&tail), self.arguments(source, tokens, end));
                self.add_terms(&letters, arity > 0);
                (count, end) = (count + letters.len(), after);
            }
            self.add_compact_predicate(compact.predicate, count);
            self.findings.applied.insert(name.to_string());
            return end;
        }
        let bound = compact.terms.iter().map(|term| self.scope.binds(term)).collect();
        let mention = Mention { name: name.to_string(), bound };
        if arity == 0 {
            self.bare.insert(mention);
        } else {
            self.applied.insert(mention);
        }
        end
    }

    /// Takes note of the terms in any bracket after a name. Returns the place after that, how many arguments it
    /// holds, and whether one of them is a variable.
    fn arguments(
        &mut self,
        source: &Source<'_>,
        tokens: &[Token],
        name: usize,
    ) -> (usize, usize, bool) {
        if !token::has_arguments(source, tokens, name) {
            return (name + 1, 0, false);
        }
        let (mut depth, mut arity, mut has_variable) = (0, 1, false);
        for (at, &token) in tokens.iter().enumerate().skip(name + 1) {
            match token.kind {
                Kind::Open(_) => depth += 1,
                Kind::Close(_) if depth == 1 => return (at + 1, arity, has_variable),
                Kind::Close(_) => depth -= 1,
                Kind::Comma if depth == 1 => arity += 1,
                Kind::Name | Kind::Number => {
                    let term = name_of(source, token);
                    has_variable |= depth == 1 && self.scope.binds(&term);
                    self.add_term(&term, token::has_arguments(source, tokens, at));
                }
                _ => {}
            }
        }
        (tokens.len(), arity, has_variable)
    }

    fn add_term(&mut self, name: &str, is_function: bool) {
        let names = if is_function { &mut self.functions } else { &mut self.constants };
        if !names.contains(name) && !self.scope.binds(name) {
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
        self.scope = Scope::default();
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

fn name_of<'a>(source: &Source<'a>, token: Token) -> Cow<'a, str> {
    name::canonical(source.slice(token.span))
}

/// The variables that are bound at some place in a run of tokens.
#[derive(Default)]
struct Scope {
    open: Vec<Binding>,
    counts: FxHashMap<String, usize>,
    brackets: usize,
    /// Whether an `if` is waiting for its `then`, so that a comma belongs to it.
    is_in_condition: bool,
}

struct Binding {
    variable: String,
    brackets: usize,
    reaches_far: bool,
}

impl Scope {
    fn binds(&self, name: &str) -> bool {
        self.counts.get(name).is_some_and(|&count| count > 0)
    }

    fn bind(&mut self, variable: String) {
        *self.counts.entry(variable.clone()).or_default() += 1;
        self.open.push(Binding { variable, brackets: self.brackets, reaches_far: false });
    }

    fn pass(&mut self, kind: Kind) {
        let brackets = self.brackets;
        match kind {
            // A body that starts with `if` goes on past the connectives, as one after a dot does.
            Kind::Reach | Kind::If => {
                let near =
                    |binding: &&mut Binding| binding.brackets == brackets && !binding.reaches_far;
                for binding in self.open.iter_mut().rev().take_while(near) {
                    binding.reaches_far = true;
                }
                self.is_in_condition |= kind == Kind::If;
            }
            Kind::Then => self.is_in_condition = false,
            Kind::Comma if std::mem::take(&mut self.is_in_condition) => {}
            Kind::Open(_) => self.brackets += 1,
            Kind::Close(_) => {
                self.end_while(|binding| binding.brackets == brackets);
                self.brackets = brackets.saturating_sub(1);
            }
            Kind::Comma | Kind::Stop | Kind::Therefore | Kind::Slash | Kind::DoubleSlash => {
                self.end_while(|binding| binding.brackets == brackets);
            }
            _ => {}
        }
    }

    fn pass_connective(&mut self) {
        let brackets = self.brackets;
        self.end_while(|binding| binding.brackets == brackets && !binding.reaches_far);
    }

    fn end_while(&mut self, has_ended: impl Fn(&Binding) -> bool) {
        while let Some(binding) = self.open.pop_if(|binding| has_ended(binding)) {
            *self.counts.entry(binding.variable).or_insert(1) -= 1;
        }
    }
}
