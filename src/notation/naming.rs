//! What each name of a first-order argument is. It must be the same thing throughout.

use crate::{
    formula::{Role, Symbol, Vocabulary},
    input::{
        Diagnostic, Source, Span,
        prose::{counted, quoted},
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
    vocabulary.declare(name, role).map_err(|elsewhere| Clash {
        name: name.into(),
        here: role,
        elsewhere,
    })
}

pub(super) fn has_predicates(vocabulary: &Vocabulary) -> bool {
    vocabulary.symbols().any(|(.., role)| matches!(role, Role::Predicate(1..)))
}
