//! Notes on names that were probably meant otherwise.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::{
    name,
    naming::{FOR_IFF, has_predicates},
};
use crate::{
    formula::{Role, Vocabulary},
    input::prose::{listed, quoted},
    notation::binder::is_surely_variable,
};

/// Notes on names that may have been meant otherwise.
pub(crate) fn of_symbols(vocabulary: &Vocabulary) -> Vec<String> {
    let with = |wanted: Role| {
        vocabulary.symbols().filter(move |(.., role)| *role == wanted).map(|(_, name, _)| name)
    };
    let constants = || with(Role::Function(0));
    let mut notes = Vec::new();

    let free: Vec<String> =
        constants().filter(|name| is_surely_variable(name)).map(quoted).collect();
    if !free.is_empty() {
        notes.push(format!(
            "no quantifier binds {}, which was read as naming one particular thing",
            listed(free)
        ));
    }
    if constants().filter(|name| name.starts_with(|c: char| c.is_ascii_digit())).count() > 1 {
        notes.push(
            "a numeral was read as a name like any other, so two of them may name the same thing"
                .into(),
        );
    }
    let looks_like_atom = |name: &str| {
        name.len() == 1 && (name.starts_with(char::is_uppercase) || "pqr".contains(name))
    };
    if !has_predicates(vocabulary)
        && !vocabulary.has_variables()
        && constants().any(looks_like_atom)
    {
        notes.push(FOR_IFF.into());
    }
    let mut by_skeleton = IndexMap::new();
    for (_, name, role) in vocabulary.symbols() {
        let is_variable =
            |c: char| vocabulary.role_of(c.encode_utf8(&mut [0; 4])) == Some(Role::Variable);
        let is_jumbled =
            name.chars().skip(1).any(char::is_uppercase) || name.starts_with(char::is_lowercase);
        let (head, rest) = name.split_at_checked(1).unwrap_or_default();
        let starts_with_predicate = head.starts_with(char::is_uppercase)
            && rest.starts_with(char::is_alphabetic)
            && matches!(vocabulary.role_of(head), Some(Role::Predicate(1..)));
        let twin = by_skeleton
            .insert((name::skeleton(name), role.arity(), matches!(role, Role::Predicate(_))), name);
        notes.extend(match role {
            Role::Predicate(0)
                if starts_with_predicate || (name.chars().skip(1).any(is_variable) && (name.len() <= 4 || (is_jumbled && name.len() < 8))) =>
            {
                Some(format!("{} was read as a sentence; a predicate's arguments are surest in brackets", quoted(name)))
            }
            Role::Predicate(1..) if (starts_with_predicate && name.len() == 2) || (name.len() <= 3 && rest.starts_with(is_variable) && rest.len() > 1) => {
                Some(format!("{} was read as one predicate; with a function, write the brackets in full, as in `P(f(x))`", quoted(name)))
            }
            _ => twin.filter(|_| name.len() > 2 || !name.is_ascii()).and_then(|twin| of_twins([twin, name], "names", vocabulary)),
        });
    }
    notes
}

/// The same for the atoms of a propositional argument.
pub(super) fn of_atoms(vocabulary: &Vocabulary) -> impl Iterator<Item = String> {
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
        of_twins([twin, atom], "atoms", vocabulary)
    })
}

/// For two names that look alike, unless the key tells them apart.
fn of_twins([first, second]: [&str; 2], what: &str, vocabulary: &Vocabulary) -> Option<String> {
    let are_keyed = [first, second].iter().all(|name| vocabulary.key.contains_key(*name));
    let why = if first.is_ascii() == second.is_ascii() { "" } else { ", in different alphabets" };
    (!are_keyed)
        .then(|| format!("{} and {} are different {what}{why}", quoted(first), quoted(second)))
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
