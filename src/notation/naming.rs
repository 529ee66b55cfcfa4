//! What each name of a first-order argument is. It must be the same thing throughout.

use super::compact::Compact;
use crate::{
    formula::{Role, Symbol, Vocabulary},
    input::{
        Diagnostic, Source, Span,
        prose::{counted, quoted},
    },
};

pub(crate) const FOR_IFF: &str =
    "`=` says that two things are the same; for \"if and only if\" write `<->`";

pub(crate) enum Clash {
    /// A name that is used in two ways.
    Roles { name: String, here: Role, elsewhere: Role },
    /// Two atoms that would be one predication, as `P(a)` and `Pa` would.
    Spellings([String; 2]),
}

impl Clash {
    pub fn at(self, source: &Source<'_>, span: Span) -> Diagnostic {
        let (name, here, elsewhere) = match self {
            Self::Roles { name, here, elsewhere } => (quoted(&name), here, elsewhere),
            Self::Spellings([here, elsewhere]) => {
                let message =
                    format!("{} and {} may be one atom, or two", quoted(&here), quoted(&elsewhere));
                return source
                    .error(span, message)
                    .hint("write both in the same way, or rename one of them");
            }
        };
        let reach = "`∀x` reaches only the next formula, so put brackets around all that it should; or rename one of them";
        let (message, hint) = match (here, elsewhere) {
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
                (two_roles(&name, here, elsewhere), hint)
            }
        };
        source.error(span, message).hint(hint)
    }
}

/// For a quoted name that is used in two ways.
pub(crate) fn two_roles(name: &str, here: Role, elsewhere: Role) -> String {
    format!("{name} is {} here, and {} elsewhere", in_words(here), in_words(elsewhere))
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
    vocabulary.declare(name, role).map_err(|elsewhere| Clash::Roles {
        name: name.into(),
        here: role,
        elsewhere,
    })
}

pub(super) fn has_predicates(vocabulary: &Vocabulary) -> bool {
    vocabulary.symbols().any(|(.., role)| matches!(role, Role::Predicate(1..)))
}

/// `Pa` for the atom `P(a)`, and the reverse.
pub(super) fn other_spelling(atom: &str) -> Option<String> {
    if atom.ends_with(')') {
        Some(atom.replace(['(', ',', ' ', ')'], ""))
            .filter(|joined| other_spelling(joined).as_deref() == Some(atom))
    } else {
        Compact::of(atom)
            .map(|compact| format!("{}({})", compact.predicate, compact.terms.join(", ")))
    }
}
