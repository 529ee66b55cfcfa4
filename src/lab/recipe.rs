//! A user's choice of encodings, checked and made into a plan.

use tollens_encodings::{Part, cardinality, integer};

use super::{
    catalogue::{INSIDE, Inside, bound, find, of, of_at_most_one, of_cardinality, of_integers},
    encodings::{EncodingLists, Encodings, each_or_none},
    instance::{Instance, Subject},
    kind::Kind,
};
use crate::{
    Diagnostic,
    input::{Advice, Mention, advice, prose::listed},
    problem::Plan,
    solver::Format,
    sudoku::encode::USUAL_MODEL,
};

/// All the choices for one export.
#[derive(Clone)]
pub(crate) struct Recipe {
    /// Such as `extended+ladder`.
    pub label: String,
    pub format: Format,
    pub plan: Plan,
    kind: Kind,
    /// The choices that matter only if the problem has a certain kind of constraint.
    choices: Vec<(Part, &'static str)>,
}

impl Recipe {
    /// Each named encoding, with each choice of those inside. Where none is named, the `defaults` are taken, or
    /// else the usual one.
    pub fn all(
        kind: Kind,
        format: Option<Format>,
        mut names: EncodingLists,
        defaults: &[String],
    ) -> Result<Vec<Self>, Diagnostic> {
        let outer = |names: &[String]| -> Result<Vec<Self>, Diagnostic> {
            each_or_none(names).into_iter().map(|name| Self::new(kind, name, format)).collect()
        };
        // A family consists of counts, so their encodings are its own, unless they can go inside one that is named.
        if kind.is_family()
            && (names.encoding.is_empty() || !outer(&names.encoding)?.iter().any(Self::has_room))
        {
            names.encoding.append(&mut names.amo);
            names.encoding.append(&mut names.card);
        }
        let outer = outer(if names.encoding.is_empty() { defaults } else { &names.encoding })?;
        let some_have_room = outer.iter().any(Self::has_room);
        let mut recipes: Vec<Self> = Vec::new();
        for recipe in outer {
            for inside in names.insides() {
                let recipe = if some_have_room && !recipe.has_room() {
                    recipe.clone()
                } else {
                    recipe.clone().around(inside)?
                };
                if recipes.iter().all(|other| other.label != recipe.label) {
                    recipes.push(recipe);
                }
            }
        }
        Ok(recipes)
    }

    /// The recipe for at most one name of each kind: the encoding, and then `amo`, `card` and `pb`.
    pub fn one(kind: Kind, format: Option<Format>, names: &Encodings) -> Result<Self, Diagnostic> {
        let mut recipes = Self::all(kind, format, names.clone().into(), &[])?;
        if let [first, second, ..] = &recipes[..] {
            let message =
                format!("`{}` and `{}` would encode the same counts", first.label, second.label);
            return Err(Diagnostic::new(message)
                .hint(advice!["choose one, or time both with ", Mention::Command("compare")]));
        }
        Ok(recipes.remove(0))
    }

    /// For solving a constraint model.
    pub fn for_model(names: &Encodings) -> Result<Self, Diagnostic> {
        Self::one(Kind::Model, Some(Format::Dimacs), names)
    }

    /// The encoding of this name, or else the usual one for the format.
    fn new(kind: Kind, name: Option<&str>, format: Option<Format>) -> Result<Self, Diagnostic> {
        if format == Some(Format::Tptp) {
            return Self::tptp(kind, name);
        }
        let usual = match (kind, format.unwrap_or_default()) {
            (Kind::Sudoku, Format::Smtlib) => "strengthened",
            (_, Format::Smtlib) => "smt",
            (Kind::Sudoku, _) => USUAL_MODEL,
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
        let is_for_integers = kind == Kind::Model && entry.plan.choice.integer.is_some();
        let choices = Vec::from_iter(is_for_integers.then_some((Part::Integer, entry.name)));
        Ok(Self { label: entry.name.into(), format: entry.format, plan: entry.plan, kind, choices })
    }

    pub fn tptp(kind: Kind, name: Option<&str>) -> Result<Self, Diagnostic> {
        match (kind, name) {
            (Kind::Argument | Kind::Formula, None) => Ok(Self {
                label: "fof".into(),
                format: Format::Tptp,
                plan: Plan::default(),
                kind,
                choices: Vec::new(),
            }),
            (_, None) => Err(Diagnostic::new(format!("`{kind}` cannot be written in TPTP"))
                .hint("that is for `argument` and `formula`")),
            (_, Some(_)) => Err(Diagnostic::new("TPTP has no encodings to choose from")
                .hint(advice!["leave out ", Mention::Option("encoding")])),
        }
    }

    /// Whether it has counts whose encoding is still open.
    fn has_room(&self) -> bool {
        let choice = &self.plan.choice;
        self.format == Format::Dimacs
            && choice.at_most_one.is_none()
            && choice.cardinality.is_none()
            && (self.kind == Kind::Model
                || choice
                    .integer
                    .is_none_or(|integer| integer.name == integer::direct::ENCODING.name))
    }

    /// With these encodings inside.
    fn around(mut self, [amo, card, pb]: [Option<&str>; 3]) -> Result<Self, Diagnostic> {
        if amo.or(card).is_some() && !self.has_room() {
            let message =
                format!("`{}` leaves no count for another encoding to encode", self.label);
            return Err(Diagnostic::new(message).hint(advice![
                "leave out ",
                Mention::Option("amo"),
                " and ",
                Mention::Option("card"),
                ", or choose another encoding"
            ]));
        }
        for (name, Inside { part, topic, entries, .. }) in [amo, card, pb].into_iter().zip(INSIDE) {
            let Some(name) = name else { continue };
            let entry = find(name, &entries(), &[], topic)?;
            let (choice, chosen) = (&mut self.plan.choice, entry.plan.choice);
            choice.at_most_one = chosen.at_most_one.or(choice.at_most_one);
            choice.cardinality = chosen.cardinality.or(choice.cardinality);
            choice.pseudo_boolean = chosen.pseudo_boolean.or(choice.pseudo_boolean);
            self.label.extend(["+", entry.name]);
            self.choices.push((part, entry.name));
        }
        Ok(self)
    }

    /// A note for each choice that has made no difference, given the kinds of constraint that were encoded.
    pub fn idle_choices(&self, parts: &[Part]) -> impl Iterator<Item = Advice> {
        self.choices.iter().filter(|choice| !parts.contains(&choice.0)).map(|&(part, name)| {
            let inside = INSIDE.iter().find(|inside| inside.part == part);
            let (option, lacking) =
                inside.map_or(("encoding", "integer"), |own| (own.option, own.noun));
            advice![
                Mention::setting(option, name),
                format!(" changes nothing, since there is no {lacking} for it to encode")
            ]
        })
    }

    /// Refuses an at-most-one for a larger bound, and clauses for integers without bounds.
    pub fn check(&self, instance: &Instance) -> Result<(), Diagnostic> {
        if let (Subject::Model(model), Format::Dimacs) = (&instance.subject, self.format) {
            model.check_is_bounded()?;
        }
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
