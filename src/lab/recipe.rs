//! A user's choice of encodings, checked and made into a plan.

use tollens_encodings::{cardinality, integer};

use super::{
    catalogue::{bound, find, of, of_at_most_one, of_cardinality, of_integers},
    format::Format,
    instance::Instance,
    kind::Kind,
};
use crate::{
    Diagnostic,
    input::{Mention, advice, prose::listed},
    problem::Plan,
};

/// All the choices for one export.
#[derive(Clone)]
pub(crate) struct Recipe {
    /// Such as `extended+ladder`.
    pub label: String,
    pub format: Format,
    pub plan: Plan,
}

impl Recipe {
    /// The encoding of this name, or else the usual one for the format.
    pub fn new(kind: Kind, name: Option<&str>, format: Option<Format>) -> Result<Self, Diagnostic> {
        if format == Some(Format::Tptp) {
            return Self::tptp(kind, name);
        }
        let usual = match (kind, format.unwrap_or_default()) {
            (Kind::Sudoku, Format::Smtlib) => "strengthened",
            (_, Format::Smtlib) => "smt",
            (Kind::Sudoku, _) => "extended",
            (Kind::AtMost, _) => "sequential",
            _ => of(kind)[0].name,
        };
        let more = match kind {
            Kind::AtMost => of_at_most_one(),
            Kind::Pigeonhole | Kind::Queens => [of_cardinality(), of_integers()].concat(),
            _ => Vec::new(),
        };
        let entry = find(name.unwrap_or(usual), &of(kind), &more, &format!("`{kind}`"))?;
        if format.is_some_and(|format| format != entry.format) {
            let error =
                Diagnostic::new(format!("`{}` is an encoding into {}", entry.name, entry.format));
            return Err(
                error.hint(advice![Mention::Command("encodings"), " lists each with its format"])
            );
        }
        Ok(Self { label: entry.name.into(), format: entry.format, plan: entry.plan })
    }

    pub fn tptp(kind: Kind, name: Option<&str>) -> Result<Self, Diagnostic> {
        match (kind, name) {
            (Kind::Argument | Kind::Formula, None) => {
                Ok(Self { label: "fof".into(), format: Format::Tptp, plan: Plan::default() })
            }
            (_, None) => Err(Diagnostic::new(format!("`{kind}` cannot be written in TPTP"))
                .hint("that is for `argument` and `formula`")),
            (_, Some(_)) => Err(Diagnostic::new("TPTP has no encodings to choose from")
                .hint(advice!["leave out ", Mention::Option("encoding")])),
        }
    }

    /// Whether it has counts whose encoding is still open.
    pub fn has_room(&self) -> bool {
        let choice = &self.plan.choice;
        self.format == Format::Dimacs
            && choice.at_most_one.is_none()
            && choice.cardinality.is_none()
            && choice.integer.is_none_or(|integer| integer.name == integer::direct::ENCODING.name)
    }

    /// With these encodings inside.
    pub fn around(mut self, amo: Option<&str>, card: Option<&str>) -> Result<Self, Diagnostic> {
        if amo.or(card).is_some() && !self.has_room() {
            let error = Diagnostic::new(format!(
                "`{}` leaves no count for another encoding to encode",
                self.label
            ));
            return Err(error.hint(advice![
                "leave out ",
                Mention::Option("amo"),
                " and ",
                Mention::Option("card"),
                ", or choose another encoding"
            ]));
        }
        if let Some(entry) =
            amo.map(|name| find(name, &of_at_most_one(), &[], "at most one")).transpose()?
        {
            self.plan.choice.at_most_one = entry.plan.choice.at_most_one;
            self.label.extend(["+", entry.name]);
        }
        if let Some(entry) =
            card.map(|name| find(name, &of_cardinality(), &[], "cardinality")).transpose()?
        {
            self.plan.choice.cardinality = entry.plan.choice.cardinality;
            self.label.extend(["+", entry.name]);
        }
        Ok(self)
    }

    /// Refuses an at-most-one for a larger bound.
    pub fn check(&self, instance: &Instance) -> Result<(), Diagnostic> {
        match (bound(instance), self.plan.choice.at_most_one) {
            (Some(k @ 2..), Some(encoding)) => {
                let all = listed(cardinality::ALL.iter().map(|encoding| encoding.name));
                let error = Diagnostic::new(format!(
                    "`{}` encodes at most 1, and not at most {k}",
                    encoding.name
                ));
                Err(error.hint(format!("for that there are {all}")))
            }
            _ => Ok(()),
        }
    }
}
