//! Quantifiers as words: "every cat purrs" where English has a way, and otherwise "for every thing x".

use tollens_encodings::descend;

use super::{
    Writer,
    connectives::{DENIAL, Level, Wording, denied},
};
use crate::{
    english::words::{classes::Class, connectives::has_connective, noun, tokenise, word},
    formula::{Connective, Formula, Quantifier, Symbol, Term},
    input::prose::series,
};

/// It stands for the subject while a clause is put together, and is then cut off.
pub(super) const SUBJECT: &str = "x0";

fn is(term: &Term, variable: Symbol) -> bool {
    matches!(term, Term::Variable(own) if *own == variable)
}

/// Predicates of one subject in a row. Those that affirm come first, since a "not" would reach the rest.
pub(super) fn listed(mut predicates: Vec<(bool, String)>, joint: &str) -> String {
    predicates.sort_by_key(|(is_affirmed, text)| (!is_affirmed, !text.starts_with("is ")));
    let shares_verb = predicates[0].0 && predicates.iter().all(|own| own.1.starts_with("is "));
    let mut texts: Vec<&str> = predicates.iter().map(|own| &*own.1).collect();
    if shares_verb && predicates.iter().filter(|own| !own.0).count() < 2 {
        texts.iter_mut().skip(1).for_each(|text| *text = &text["is ".len()..]);
    }
    series(&texts, joint)
}

impl Writer<'_> {
    pub(super) fn quantified(&self, formula: &Formula, is_affirmed: bool) -> Wording {
        let Formula::Quantified(quantifier, variable, body) = formula else {
            return self.write(formula, false);
        };
        if let Some(text) = self.categorical(*quantifier, *variable, body, is_affirmed) {
            return Wording::new(Level::Loose, text);
        }
        let (letter, said) =
            (self.term(&Term::Variable(*variable)), descend(|| self.write(body, false)));
        let said =
            if matches!(**body, Formula::Quantified(..)) && said.text.starts_with("for every") {
                said.text
            } else {
                said.within(Level::Clause)
            };
        let text = match (quantifier, is_affirmed) {
            (Quantifier::All, true) => format!("for every thing {letter}, {said}"),
            (Quantifier::All, false) => format!("{DENIAL} for every thing {letter}, {said}"),
            (Quantifier::Some, true) => format!("there is a thing {letter} such that {said}"),
            (Quantifier::Some, false) => format!("there is no thing {letter} such that {said}"),
        };
        Wording::new(Level::Loose, text)
    }

    fn categorical(
        &self,
        quantifier: Quantifier,
        variable: Symbol,
        body: &Formula,
        is_affirmed: bool,
    ) -> Option<String> {
        if quantifier == Quantifier::Some {
            let subject = self.pronoun(if is_affirmed { "some" } else { "no" });
            return Some(format!("{subject} {}", self.predicate(variable, body)?));
        }
        let (range, said) = body
            .split(Connective::Implies)
            .map_or((None, body), |sides| (Some(&sides[0]), &sides[1]));
        let (determiner, said) = match (said, is_affirmed) {
            (Formula::Not(denied), true) => ("no", &**denied),
            (_, true) => ("every", said),
            (_, false) => ("not every", said),
        };
        // "Every cat is not black" could be misread.
        let is_denial = |own: &Formula| matches!(own, Formula::Not(_));
        if is_denial(said) || (!said.operands().is_empty() && said.operands().iter().all(is_denial))
        {
            return None;
        }
        Some(format!(
            "{} {}",
            self.subject(determiner, variable, range)?,
            self.predicate(variable, said)?
        ))
    }

    pub(super) fn pronoun(&self, determiner: &str) -> String {
        match (determiner, self.glosses().are_personal) {
            ("no", true) => "nobody".into(),
            (_, true) => format!("{determiner}one"),
            (_, false) => format!("{determiner}thing"),
        }
    }

    fn noun(&self, variable: Symbol, formula: &Formula) -> Option<String> {
        let Formula::Predicate(symbol, terms) = formula else { return None };
        let words = self
            .gloss(*symbol)?
            .noun()
            .filter(|words| is(&terms[0], variable) && !words[words.len() - 1].is(Class::Dummy))?;
        Some(word::text(words))
    }

    /// "Every cat that purrs".
    fn subject(
        &self,
        determiner: &str,
        variable: Symbol,
        range: Option<&Formula>,
    ) -> Option<String> {
        let mut parts = range.map(|range| range.leaves(Connective::And)).unwrap_or_default();
        let noun = parts
            .first()
            .and_then(|first| self.noun(variable, first))
            .inspect(|_| _ = parts.remove(0));
        let head =
            noun.map_or_else(|| self.pronoun(determiner), |noun| format!("{determiner} {noun}"));
        let relative = if self.glosses().are_personal { "who" } else { "that" };
        match parts[..] {
            [] => Some(head),
            [only] => Some(format!("{head} {relative} {}", self.literal(variable, only)?.1)),
            _ => None,
        }
    }

    /// What a formula says of a variable, as a verb phrase.
    fn predicate(&self, variable: Symbol, formula: &Formula) -> Option<String> {
        let each = |parts: Vec<&Formula>, joint| {
            Some(listed(
                parts
                    .into_iter()
                    .map(|part| self.literal(variable, part))
                    .collect::<Option<_>>()?,
                joint,
            ))
        };
        match formula {
            Formula::Compound(Connective::And, _) => each(formula.leaves(Connective::And), "and"),
            Formula::Compound(Connective::Or, parts) => each(parts.iter().collect(), "or"),
            Formula::Quantified(quantifier, other, body) if *other != variable => {
                self.with_object(variable, *quantifier, *other, body)
            }
            _ => Some(self.literal(variable, formula)?.1),
        }
    }

    /// "Loves every cat".
    fn with_object(
        &self,
        subject: Symbol,
        quantifier: Quantifier,
        object: Symbol,
        body: &Formula,
    ) -> Option<String> {
        let connective =
            if quantifier == Quantifier::All { Connective::Implies } else { Connective::And };
        let (noun, said) = match body.split(connective) {
            Some([range, said]) => (Some(self.noun(object, range)?), said),
            _ => (None, body),
        };
        let Formula::Predicate(symbol, terms) = said else { return None };
        let words = &self.gloss(*symbol)?.wordings[0];
        // With a plain verb the object's quantifier is the sentence's too. With "seeks" it would not be.
        let is_plain = words.len() == 3
            && noun::without_s(&words[1].lower).is_some_and(|verb| !Class::Intensional.has(&verb));
        let determiner = if quantifier == Quantifier::All { "every" } else { "some" };
        let phrase =
            noun.map_or_else(|| self.pronoun(determiner), |noun| format!("{determiner} {noun}"));
        let text = |term: &Term| {
            if is(term, subject) {
                Some(SUBJECT.into())
            } else {
                is(term, object).then(|| phrase.clone())
            }
        };
        let arguments: Vec<String> = terms
            .iter()
            .map(text)
            .collect::<Option<_>>()
            .filter(|_| is_plain && terms.iter().any(|term| is(term, object)))?;
        self.about_subject(*symbol, true, &arguments)
    }

    /// Whether a literal affirms, and its verb phrase.
    fn literal(&self, variable: Symbol, formula: &Formula) -> Option<(bool, String)> {
        let (atom, is_affirmed) = formula.unsigned();
        let Formula::Predicate(symbol, terms) = atom else { return None };
        let text = |term: &Term| {
            if is(term, variable) {
                Some(SUBJECT.into())
            } else {
                (!term.has_variable(variable)).then(|| self.term(term))
            }
        };
        Some((
            is_affirmed,
            self.about_subject(
                *symbol,
                is_affirmed,
                &terms.iter().map(text).collect::<Option<Vec<_>>>()?,
            )?,
        ))
    }

    /// A predication's words after its subject, if that is [`SUBJECT`] and stands nowhere else.
    pub(super) fn about_subject(
        &self,
        symbol: Symbol,
        is_affirmed: bool,
        arguments: &[String],
    ) -> Option<String> {
        let denied = || denied(&self.glossed(symbol, true, arguments)?);
        let text = self.glossed(symbol, is_affirmed, arguments).or_else(denied)?;
        let rest = text.strip_prefix(SUBJECT)?.strip_prefix(' ')?;
        let words = tokenise::of(rest);
        let is_open_ended = words.iter().any(|word| {
            word.among(&["that", "who", "which", "to"])
                || (is_affirmed && word.among(&["not", "no", "never"]))
        });
        (!rest.contains(SUBJECT) && !has_connective(&words) && !is_open_ended)
            .then(|| rest.to_owned())
    }
}
