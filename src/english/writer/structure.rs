//! A countermodel in sentences.

use super::{
    Writer,
    connectives::{Wording, not_the_case},
    quantifiers::{SUBJECT, listed},
};
use crate::formula::{Formula, Role, Structure};

/// A structure with more facts than this is clearer as a table.
const MOST_FACTS: usize = 60;

impl Writer<'_> {
    /// Sentences that are true in a structure, and between them give every fact of it. None if it is large.
    pub fn describe(&self, structure: &Structure) -> Vec<String> {
        if !self.has_sentences()
            || structure.tables.iter().map(Vec::len).sum::<usize>() > MOST_FACTS
        {
            return Vec::new();
        }
        let symbols = || self.vocabulary.symbols().map(|(symbol, _, role)| (symbol, role));
        let (mut names, mut sentences): (Vec<Option<String>>, _) =
            (vec![None; structure.size], Vec::new());
        for (symbol, _) in symbols().filter(|own| own.1 == Role::CONSTANT) {
            let name = self.term(&crate::formula::Term::constant(symbol));
            match &mut names[structure.tables[symbol.index()][0]] {
                Some(first) => sentences.push(format!("{first} is {name}")),
                none => *none = Some(name),
            }
        }
        // An element that others are related to needs something to be called by.
        let has_relations =
            symbols().any(|(_, role)| role.arity() > 1 || role == Role::Function(1));
        let called =
            |element: usize| names[element].clone().unwrap_or_else(|| format!("thing {element}"));
        let mut said: Vec<Vec<(bool, String)>> = vec![Vec::new(); structure.size];
        let mut others = Vec::new();
        for (symbol, role) in
            symbols().filter(|own| !matches!(own.1, Role::Variable | Role::CONSTANT))
        {
            for (tuple, value) in structure.rows(symbol, role) {
                let mut arguments: Vec<String> =
                    tuple.iter().map(|&element| called(element)).collect();
                let whole = self.glossed(symbol, true, &arguments).unwrap_or_default();
                if let Role::Function(_) = role {
                    others.push(format!("{whole} is {}", called(value)));
                } else if tuple.is_empty() {
                    others.push(self.write(&Formula::Atom(symbol).signed(value == 1), true).text);
                } else {
                    arguments[0] = SUBJECT.into();
                    match self.about_subject(symbol, value == 1, &arguments) {
                        Some(predicate) => said[tuple[0]].push((value == 1, predicate)),
                        None if value == 1 => others.push(whole),
                        None => others.push(
                            not_the_case(&Wording::new(Self::said(&whole).level, whole)).text,
                        ),
                    }
                }
            }
        }
        let is_anonymous = !has_relations && others.is_empty();
        let elements = said.into_iter().enumerate().filter(|own| !own.1.is_empty()).map(
            |(element, predicates)| {
                let subject = if is_anonymous && names[element].is_none() {
                    self.pronoun("some")
                } else {
                    called(element)
                };
                format!("{subject} {}", listed(predicates, "and"))
            },
        );
        elements.chain(sentences).chain(others).map(|text| self.as_sentence(&text)).collect()
    }
}
