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
    notation::{survey::Survey, token::Operator},
};

impl<'a> Parser<'a, '_> {
    /// The rest of an atom, a predication or an identity.
    pub(super) fn survey_predication(&mut self, name: Cow<'a, str>, span: Span) -> Parse {
        let (start, open_brackets) = (self.at, self.open_brackets);
        let may_be_call = name == "Equivalent" && self.has_arguments();
        let written = match self.written(name, span) {
            Err(_) if may_be_call => {
                (self.at, self.open_brackets) = (start, open_brackets);
                return self.call(Operator::Iff, span);
            }
            written => written?,
        };
        let is_identity = matches!(written, Written::Identity(..));
        if let Some(survey) = &mut self.context.survey {
            let bound = &self.context.bound;
            note(survey, written, &|name| bound.iter().any(|variable| **variable == *name));
        }
        Ok(Parsed { is_identity, ..Parsed::leaf(Formula::Constant(true)) })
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
