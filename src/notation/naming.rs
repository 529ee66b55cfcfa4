//! What each name of a first-order argument is. It must be the same thing throughout.

use indexmap::IndexMap;

use super::{binder::is_usual_variable, name};
use crate::{
    formula::{Role, Symbol, Vocabulary},
    input::{
        Diagnostic, Source, Span,
        prose::{counted, listed, quoted},
    },
};

pub(crate) const FOR_IFF: &str =
    "`=` says that two things are the same; for \"if and only if\" write `<->`";

/// A name that is used in two ways.
pub(crate) struct Clash {
    name: String,
    here: Role,
    elsewhere: Role,
}

impl Clash {
    pub fn at(self, source: &Source<'_>, span: Span) -> Diagnostic {
        let name = quoted(&self.name);
        let reach = "`∀x` reaches only the next formula, so put brackets around all that it should; or rename one of them";
        let (message, hint) = match (self.here, self.elsewhere) {
            (Role::Function(0), Role::Variable) => {
                (format!("{name} is free here, and bound by a quantifier elsewhere"), reach)
            }
            (Role::Variable, Role::Function(0)) => (
                format!("{name} is bound by a quantifier here, and free elsewhere"),
                "where it is free it names one particular thing; call that `a` or `b`",
            ),
            (here, elsewhere) => {
                let hint = match (here, elsewhere) {
                    (Role::Predicate(_), Role::Predicate(_))
                    | (Role::Function(_), Role::Function(_)) => {
                        "a name takes the same number of arguments throughout; mend one of them, or rename it"
                    }
                    (Role::Predicate(0), Role::Variable) => {
                        "a variable stands as an argument or beside `=`; arithmetic is not read, so for `<`, `>` and `+` use names, as in `Greater(x, plus(y, z))`"
                    }
                    _ if source.text.contains('=') => FOR_IFF,
                    _ => {
                        "give each its own name; a predicate's arguments are things, and not formulas"
                    }
                };
                (
                    format!(
                        "{name} is {} here, and {} elsewhere",
                        in_words(here),
                        in_words(elsewhere)
                    ),
                    hint,
                )
            }
        };
        source.error(span, message).hint(hint)
    }
}

fn in_words(role: Role) -> String {
    match role {
        Role::Predicate(0) => "a sentence".into(),
        Role::Function(0) => "a constant".into(),
        Role::Variable => "a variable".into(),
        Role::Predicate(arity) => format!("a predicate of {}", counted(arity, "argument")),
        Role::Function(arity) => format!("a function of {}", counted(arity, "argument")),
    }
}

pub(crate) fn declare(
    vocabulary: &mut Vocabulary,
    name: &str,
    role: Role,
) -> Result<Symbol, Clash> {
    vocabulary.declare(name, role).map_err(|elsewhere| Clash {
        name: name.into(),
        here: role,
        elsewhere,
    })
}

fn has_predicates(vocabulary: &Vocabulary) -> bool {
    vocabulary.symbols().any(|(.., role)| matches!(role, Role::Predicate(1..)))
}

/// Notes on names that may have been meant otherwise.
pub(crate) fn doubts(vocabulary: &Vocabulary) -> Vec<String> {
    let with = |wanted: Role| {
        vocabulary.symbols().filter(move |(.., role)| *role == wanted).map(|(_, name, _)| name)
    };
    let constants = || with(Role::Function(0));
    let mut notes = Vec::new();

    let free: Vec<String> = constants()
        .filter(|name| is_usual_variable(name) && !name.starts_with(['u', 'v', 'w']))
        .map(quoted)
        .collect();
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
            _ => twin.filter(|_| name.len() > 2 || !name.is_ascii()).map(|twin| format!("{} and {} are different names", quoted(twin), quoted(name))),
        });
    }
    notes
}
