//! The first pass, which notes where each name stands, and takes every predication for true.

use std::borrow::Cow;

use tollens_encodings::descend;

use super::{
    Parse, Parsed, Parser,
    term::{Application, Written},
};
use crate::{
    formula::Formula,
    input::Span,
    notation::{
        survey::Survey,
        token::{Kind, Operator, with_depths},
    },
};

impl<'a> Parser<'a, '_> {
    /// The rest of an atom, a predication or an identity.
    pub(super) fn survey_predication(&mut self, name: Cow<'a, str>, span: Span) -> Parse {
        if name == "Equivalent" && self.has_arguments() && !self.has_only_terms() {
            return self.call(Operator::Iff, span);
        }
        let written = self.written(name, span)?;
        let is_identity = matches!(written, Written::Identity(..));
        if let Some(survey) = &mut self.context.survey {
            let bound = &self.context.bound;
            note(survey, written, &|name| bound.iter().any(|variable| **variable == *name));
        }
        Ok(Parsed { is_identity, ..Parsed::leaf(Formula::Constant(true)) })
    }

    /// Whether the bracket that comes next has no connective in it.
    fn has_only_terms(&self) -> bool {
        let mut inside = with_depths(&self.tokens[self.at..]).take_while(|&(_, depth)| depth > 0);
        inside.all(|(token, _)| {
            matches!(
                token.kind,
                Kind::Name | Kind::Number | Kind::Comma | Kind::Open(_) | Kind::Close(_)
            )
        })
    }
}

fn note(survey: &mut Survey, written: Written<'_>, is_bound: &impl Fn(&str) -> bool) {
    match written {
        Written::Identity(sides, _) => {
            survey.add_identity();
            note_terms(survey, &sides, is_bound);
        }
        Written::Predication(Application { name, arguments, .. }, tails) if tails.is_empty() => {
            note_terms(survey, &arguments, is_bound);
            if arguments.iter().any(|argument| is_bound(&argument.name)) {
                survey.add_over_variables(&name);
            }
            survey.add_predication(&name, arguments.len(), is_bound);
        }
        Written::Predication(head, tails) => {
            let name = head.name.clone();
            let whole = head.spelled_out(tails);
            note_terms(survey, &whole.arguments, is_bound);
            survey.add_with_tail(&name, &whole.name, whole.arguments.len());
        }
    }
}

fn note_terms(survey: &mut Survey, terms: &[Application<'_>], is_bound: &impl Fn(&str) -> bool) {
    for Application { name, arguments, .. } in terms {
        if !is_bound(name) {
            survey.add_term(name, !arguments.is_empty());
        }
        descend(|| note_terms(survey, arguments, is_bound));
    }
}
