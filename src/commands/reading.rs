//! The part of every answer in logic that says how the input was understood.

use serde::Serialize;

use crate::{
    ByName,
    english::Writer,
    formula::Argument,
    input::{Advice, prose::numbered},
    solver::Core,
};

/// Atoms with their values: in the key's order, and otherwise alphabetical.
pub type Assignment = ByName<bool>;

/// The input as it was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Reading {
    /// The title, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The premises, in ASCII.
    pub premises: Vec<String>,
    /// The conclusion, in ASCII, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conclusion: Option<String>,
    /// Atom to sentence.
    #[serde(skip_serializing_if = "ByName::is_empty")]
    #[cfg_attr(feature = "serve", schema(value_type = HashMap<String, String>))]
    pub key: ByName<String>,
    /// The formulas in the key's sentences, if the key covers any of their atoms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sentences: Option<Sentences>,
    /// If the input was in English, each premise and the conclusion as they were written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub english: Option<Vec<String>>,
    /// What the user should know: how doubtful text was read, and oddities of the answer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

/// Formulas in words. The wording may improve from one release to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Sentences {
    /// One for each premise.
    pub premises: Vec<String>,
    /// The conclusion, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conclusion: Option<String>,
}

impl Reading {
    pub(super) fn of(argument: &Argument) -> Self {
        let Argument { vocabulary, premises, conclusion, .. } = argument;
        let writer = Writer::new(vocabulary);
        Self {
            title: argument.title.clone(),
            premises: premises.iter().map(|premise| vocabulary.ascii(premise)).collect(),
            conclusion: conclusion.as_ref().map(|conclusion| vocabulary.ascii(conclusion)),
            key: vocabulary.key.clone().into_iter().collect(),
            sentences: writer.has_sentences().then(|| Sentences {
                premises: premises.iter().map(|premise| writer.in_words(premise)).collect(),
                conclusion: conclusion.as_ref().map(|conclusion| writer.in_words(conclusion)),
            }),
            english: argument.english.as_ref().map(|english| english.sentences.clone()),
            notes: argument.notes.clone(),
        }
    }

    /// Numbers premises from 1, as users do, or notes why it is not known which are meant.
    pub(super) fn premise_numbers(
        &mut self,
        indices: Result<Vec<usize>, crate::Reason>,
    ) -> Option<Vec<usize>> {
        let note = |reason: &_| {
            self.notes.push(format!("{reason} before the needed premises were found").into())
        };
        Some(indices.inspect_err(note).ok()?.into_iter().map(|index| index + 1).collect())
    }

    /// The same for a search that may have left some premises in doubt. `what` follows from them.
    pub(super) fn core_numbers(&mut self, core: Core, what: &str) -> Option<Vec<usize>> {
        let enough = self.premise_numbers(Ok(core.groups))?;
        let Some((doubtful, reason)) = core.doubtful else { return Some(enough) };
        let (enough, doubtful) = (
            numbered("premise", &enough),
            numbered("premise", &self.premise_numbers(Ok(doubtful))?),
        );
        self.notes.push(format!("{what} follows from {enough}; {reason} before it was known whether {doubtful} can be dropped").into());
        None
    }
}
