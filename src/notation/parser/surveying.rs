//! The first pass, which notes where each name stands, and takes every predication for true.

use std::borrow::Cow;

use tollens_encodings::descend;

use super::{Parse, Parsed, Parser, term::Application};
use crate::{
    formula::Formula,
    input::Span,
    notation::{
        compact::{self, Compact},
        survey::Survey,
        token::{Kind, Operator},
    },
};

impl<'a> Parser<'a, '_> {
    /// The rest of an atom, a predication or an identity.
    pub(super) fn survey_predication(&mut self, name: Cow<'a, str>, span: Span) -> Parse {
        let (start, open_brackets, is_call) = (self.at, self.open_brackets, name == "Equivalent");
        let written = match self.application(name, span) {
            Err(_) if is_call => {
                (self.at, self.open_brackets) = (start, open_brackets);
                return self.call(Operator::Iff, span);
            }
            written => written?,
        };
        let parsed = Parsed::leaf(Formula::Constant(true));
        if self.eat(Kind::Equals) {
            let other = self.expect_application()?;
            self.note(|noting| noting.identity(&[written, other]));
            return Ok(Parsed { is_identity: true, ..parsed });
        }
        let mut tails = Vec::new();
        while !written.arguments.is_empty()
            && Compact::of(&written.name).is_some()
            && compact::is_tail(self.source, self.tokens, self.at)
        {
            tails.push(self.expect_application()?);
        }
        self.note(|noting| noting.predication(&written, &tails));
        Ok(parsed)
    }

    fn note(&mut self, note: impl FnOnce(&mut Noting<'_>)) {
        if let Some(survey) = &mut self.context.survey {
            note(&mut Noting { survey, bound: &self.context.bound });
        }
    }
}

struct Noting<'a> {
    survey: &'a mut Survey,
    /// The variables of the quantifiers that are open.
    bound: &'a [Box<str>],
}

impl Noting<'_> {
    fn identity(&mut self, sides: &[Application<'_>]) {
        self.survey.add_identity();
        self.terms(sides);
    }

    fn predication(&mut self, written: &Application<'_>, tails: &[Application<'_>]) {
        let (Application { name, arguments, .. }, bound) = (written, self.bound);
        self.terms(arguments);
        if arguments.iter().any(|argument| is_among(bound, &argument.name)) {
            self.survey.add_over_variables(name);
        }
        let Some(compact) = Compact::of(name).filter(|_| !tails.is_empty()) else {
            return self
                .survey
                .add_predication(name, arguments.len(), |term| is_among(bound, term));
        };
        let mut arity = self.letters(&compact.terms, written);
        for tail in tails {
            self.terms(&tail.arguments);
            arity += self.letters(&compact::letters(&tail.name), tail);
        }
        self.survey.add_with_tail(name, compact.predicate, arity);
    }

    /// Each letter is a term, and any bracket goes to the last. Returns how many there are.
    fn letters(&mut self, letters: &[&str], written: &Application<'_>) -> usize {
        for (place, letter) in (1..).zip(letters) {
            self.term(letter, place == letters.len() && !written.arguments.is_empty());
        }
        letters.len()
    }

    fn terms(&mut self, terms: &[Application<'_>]) {
        for Application { name, arguments, .. } in terms {
            self.term(name, !arguments.is_empty());
            descend(|| self.terms(arguments));
        }
    }

    fn term(&mut self, name: &str, is_function: bool) {
        if !is_among(self.bound, name) {
            self.survey.add_term(name, is_function);
        }
    }
}

fn is_among(variables: &[Box<str>], name: &str) -> bool {
    variables.iter().any(|variable| **variable == *name)
}
