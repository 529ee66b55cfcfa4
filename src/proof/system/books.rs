//! The built-in systems. To add one, add its file to `books/` and its name here.

use std::sync::{Arc, LazyLock};

use super::{file, rule::RuleSet, value::System};
use crate::{
    Budget, Diagnostic, Error,
    input::{
        is_just_name,
        prose::{listed, quoted},
    },
};

macro_rules! books {
    ($($name:literal),*) => {
        &[$(Book {
            name: $name,
            text: include_str!(concat!("books/", $name, ".txt")),
            get: || {
                static SYSTEM: LazyLock<Arc<System>> =
                    LazyLock::new(|| built_in(include_str!(concat!("books/", $name, ".txt"))).into());
                &SYSTEM
            },
        }),*]
    };
}

/// The first is the one for proofs and for the clue game, unless another is named.
pub(crate) const BOOKS: &[Book] = books!["epp", "forallx", "hurley", "rosen"];

const OTHERS: &str = include_str!("books/others.txt");

/// The part of the input that an error in a system's file names.
pub(crate) const PART: &str = "the system";

pub(crate) struct Book {
    pub name: &'static str,
    pub text: &'static str,
    pub get: fn() -> &'static Arc<System>,
}

fn built_in(text: &str) -> System {
    System {
        is_built_in: true,
        ..file::read(text, None).expect("a built-in system is well written")
    }
}

impl Book {
    pub fn named(name: &str) -> Option<&'static Self> {
        BOOKS.iter().find(|book| is_just_name(book.name, name))
    }
}

impl System {
    pub fn usual() -> &'static Arc<Self> {
        (BOOKS[0].get)()
    }

    /// The usual system, with every rule of the others.
    pub fn mixed() -> &'static Arc<Self> {
        static MIXED: LazyLock<Arc<System>> = LazyLock::new(|| {
            let others = built_in(OTHERS);
            let later = BOOKS[1..].iter().map(|book| &**(book.get)()).chain([&others]);
            later.fold((**System::usual()).clone(), System::merged).into()
        });
        &MIXED
    }

    /// The rules to suggest to someone who uses these names: in the mixture, those of the first book that has them.
    pub fn familiar<'n>(&self, names: &(impl Iterator<Item = &'n str> + Clone)) -> RuleSet {
        let has_all = |book: &Book| names.clone().all(|name| !(book.get)().named(name).is_empty());
        let member = self.members.iter().zip(BOOKS).find(|(_, book)| has_all(book));
        member.map_or_else(|| self.all().collect(), |member| *member.0)
    }

    /// A built-in system by its name, or else the one that a file has, once its rules are proved sound.
    pub fn chosen(name_or_file: &str, budget: &Budget) -> Result<Arc<Self>, Error> {
        if let Some(book) = Book::named(name_or_file.trim()) {
            return Ok(Arc::clone((book.get)()));
        } else if !name_or_file.contains(':') && !name_or_file.trim().contains('\n') {
            let names = listed(BOOKS.iter().map(|book| book.name));
            let error =
                Diagnostic::new(format!("no system is called {}", quoted(name_or_file.trim())));
            return Err(error
                .hint(format!("the built-in ones are {names}; a file can give your own"))
                .into());
        }
        Ok(file::read(name_or_file, Some(budget)).map_err(|error| error.within(PART))?.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_rule_is_sound() {
        for text in BOOKS.iter().map(|book| book.text).chain([OTHERS]) {
            file::read(text, Some(&Budget::unlimited())).unwrap();
        }
    }

    #[test]
    fn the_mixed_system_has_every_form_under_each_of_its_names() {
        let mixed = System::mixed();
        for system in BOOKS.iter().map(|book| (book.get)()) {
            for rule in system.all().map(|rule| &system[rule]) {
                for (name, form) in rule
                    .names
                    .iter()
                    .flat_map(|name| rule.forms.iter().map(move |form| (name, form)))
                {
                    let mut meanings = mixed.among(mixed.named(name));
                    assert!(
                        meanings.any(|own| mixed[own].forms.iter().any(|own| own.covers(form))),
                        "{name}"
                    );
                }
            }
        }
    }
}
