//! Scripts: declarations and assertions, and their text.

use std::{
    fmt::Write as _,
    io::{self, Write},
    ops::RangeInclusive,
    sync::Arc,
};

use super::term::{Arithmetic, ELEMENT, Term};
use crate::Comment;

/// The type of a declared constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sort {
    /// True or false.
    Bool,
    /// An integer.
    Int,
    /// A member of a domain of which nothing is known but that it is not empty. Its name is `U`.
    Element,
}

impl Sort {
    fn name(self) -> &'static str {
        ["Bool", "Int", ELEMENT][self as usize]
    }
}

/// A question for an SMT solver: can the constants be chosen so that every assertion holds?
#[derive(Clone, Debug, Default)]
pub struct Script {
    constants: Vec<Constant>,
    body: Vec<Entry>,
    arithmetic: Arithmetic,
    has_elements: bool,
    has_variables: bool,
}

#[derive(Clone, Debug)]
struct Constant {
    name: String,
    symbol: Arc<str>,
    arity: usize,
    sort: Sort,
}

#[derive(Clone, Debug)]
enum Entry {
    Comment(Comment),
    Assertion(Term),
}

impl Script {
    /// An empty script.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Declares a constant. Any text will do for a name, as long as no other constant has it.
    pub fn declare(&mut self, name: &str, sort: Sort) -> Term {
        self.declare_function(name, 0, sort)
    }

    /// Declares a function of so many elements, to be applied with [`Term::of_arguments`].
    pub fn declare_function(&mut self, name: &str, arity: usize, sort: Sort) -> Term {
        self.has_elements |= arity > 0 || sort == Sort::Element;
        if sort == Sort::Int {
            self.arithmetic = self.arithmetic.max(Arithmetic::Linear);
        }
        let symbol: Arc<str> = symbol_for(name).into();
        self.constants.push(Constant {
            name: name.to_owned(),
            symbol: symbol.clone(),
            arity,
            sort,
        });
        Term::symbol(symbol)
    }

    /// A variable over the elements, for [`Term::for_all`] and [`Term::exists`] to bind.
    pub fn variable(&mut self, name: &str) -> Term {
        (self.has_elements, self.has_variables) = (true, true);
        Term::symbol(symbol_for(name).into())
    }

    /// Declares an integer that lies between two terms, or is one of them.
    pub fn declare_between(&mut self, name: &str, low: Term, high: Term) -> Term {
        let constant = self.declare(name, Sort::Int);
        self.assert(Term::and([
            Term::at_most(low, constant.clone()),
            Term::at_most(constant.clone(), high),
        ]));
        constant
    }

    /// Declares an integer that lies in `values`.
    ///
    /// The values are also listed one by one. That says no more than the bounds, but it gives a
    /// solver cases to split on, and can make it tens of times faster.
    pub fn declare_among(&mut self, name: &str, values: RangeInclusive<u32>) -> Term {
        let constant =
            self.declare_between(name, Term::int(*values.start()), Term::int(*values.end()));
        self.assert(Term::or(values.map(|value| Term::equal(constant.clone(), Term::int(value)))));
        constant
    }

    /// The constants' symbols, in the order of their declaration.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.constants.iter().map(|constant| &*constant.symbol)
    }

    /// The constants' symbols, names and sorts, in the same order.
    pub fn constants(&self) -> impl Iterator<Item = (&str, &str, Sort)> {
        self.constants.iter().map(|constant| (&*constant.symbol, &*constant.name, constant.sort))
    }

    /// Requires a Boolean term to hold.
    pub fn assert(&mut self, term: Term) {
        self.arithmetic = self.arithmetic.max(term.arithmetic());
        self.body.push(Entry::Assertion(term));
    }

    /// Puts a comment before the assertions that follow.
    pub fn comment(&mut self, comment: Comment) {
        self.body.push(Entry::Comment(comment));
    }

    /// The smallest standard logic that the script lies in.
    #[must_use]
    pub fn logic(&self) -> &'static str {
        let [plain, with_elements, with_variables] = match self.arithmetic {
            Arithmetic::None => ["QF_UF", "QF_UF", "UF"],
            Arithmetic::Linear => ["QF_LIA", "QF_UFLIA", "UFLIA"],
            Arithmetic::Nonlinear => ["QF_NIA", "QF_UFNIA", "UFNIA"],
        };
        match (self.has_variables, self.has_elements) {
            (true, _) => with_variables,
            (_, true) => with_elements,
            _ => plain,
        }
    }

    /// Writes a whole file: `comments`, a comment `; var SYMBOL NAME` for each constant, the
    /// problem, and the commands that ask for a verdict and a model.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write(&self, out: &mut impl Write, comments: &[Comment]) -> io::Result<()> {
        for comment in comments {
            comment.write(out, ';')?;
        }
        for Constant { name, symbol, .. } in &self.constants {
            Comment::new("var", format!("{symbol} {name}")).write(out, ';')?;
        }
        writeln!(out, "(set-option :produce-models true)\n(set-logic {})", self.logic())?;
        self.write_problem(out)?;
        writeln!(out, "(check-sat)\n(get-model)")
    }

    /// Writes just the declarations and the assertions.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write_problem(&self, out: &mut impl Write) -> io::Result<()> {
        if self.has_elements {
            writeln!(out, "(declare-sort {ELEMENT} 0)")?;
        }
        for Constant { symbol, arity, sort, .. } in &self.constants {
            match arity {
                0 => writeln!(out, "(declare-const {symbol} {})", sort.name())?,
                _ => writeln!(
                    out,
                    "(declare-fun {symbol} ({}) {})",
                    vec![ELEMENT; *arity].join(" "),
                    sort.name()
                )?,
            }
        }
        for entry in &self.body {
            match entry {
                Entry::Comment(comment) => comment.write(out, ';')?,
                Entry::Assertion(term) => writeln!(out, "(assert {term})")?,
            }
        }
        Ok(())
    }
}

/// What every symbol that [`symbol_for`] makes starts with.
pub const SYMBOL_PREFIX: &str = "v_";

/// A plain symbol that no other name gets and no theory uses. Quoting would not do: `|and|` is
/// still `and`, and solvers differ on what may stand between the bars.
#[must_use]
pub fn symbol_for(name: &str) -> String {
    let mut symbol = String::from(SYMBOL_PREFIX);
    for c in name.chars() {
        if c.is_ascii_alphanumeric() || c == '_' {
            symbol.push(c);
        } else {
            let _ = write!(symbol, "${:x}$", u32::from(c));
        }
    }
    symbol
}
