//! Problems of any kind, and reading them.

use std::sync::Arc;

use clap::Args;
use serde::{Deserialize, Serialize};

use super::{
    colouring::{Colouring, ColouringOptions},
    family::{AtMostOptions, Family},
    graph::Graph,
    kind::Kind,
    random::{Random, RandomOptions},
    sweep,
};
use crate::{
    Backend, Budget, Diagnostic,
    crypt::{self, Cryptarithm},
    document::{self, Expect, Options},
    flatzinc::export::Model,
    formula::Argument,
    input::{Advice, Mention, advice, clean, limits},
    interpretation::{self, Question},
    notation::Notation,
    onsets::{self, Parts, export::Legality},
    problem::Problem,
    sudoku,
    validity::first_order::Export,
};

/// One problem or many, and each domain's options. Only those of their own kind may be given.
#[derive(Clone, Debug, Default, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
#[command(next_help_heading = "How to read the problems")]
#[group(skip)]
#[non_exhaustive]
pub struct Problems {
    /// What they are.
    #[arg(skip)]
    pub kind: Kind,
    /// Their text. For a family it is a size, or a sweep such as `4..10`, `10..100:10` or `8..1024x2`.
    #[arg(skip)]
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub input: String,
    /// For `at-most`.
    #[command(flatten)]
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub at_most: AtMostOptions,
    /// For `colouring`.
    #[command(flatten)]
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub colouring: ColouringOptions,
    /// For `random`. Its seed is that of `position`.
    #[command(flatten)]
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub random: RandomOptions,
    /// For `model`: the instances that MiniZinc has made of it, which then stand in for the input.
    #[arg(skip)]
    #[serde(skip)]
    pub(crate) compiled: Vec<Compiled>,
    /// For arguments and formulas.
    #[command(flatten)]
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub notation: Notation,
    /// For Sudoku.
    #[command(flatten)]
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub sudoku: sudoku::Options,
    /// For cryptarithms.
    #[command(flatten)]
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub crypt: crypt::Options,
    /// For On-Sets.
    #[command(flatten)]
    pub position: Parts,
}

#[derive(Clone, Debug)]
pub(crate) struct Compiled {
    pub title: String,
    /// The value of the parameter that a sweep varies.
    pub n: Option<usize>,
    pub flatzinc: String,
}

pub(crate) enum Subject {
    Logic(Argument),
    Sudoku(sudoku::Entry),
    Crypt(Cryptarithm),
    Onsets(onsets::read::Entry),
    Family(Family),
    Model(Model),
    Colouring(Colouring),
    Random(Random),
}

pub(crate) struct Instance {
    pub kind: Kind,
    pub subject: Subject,
    pub title: Option<String>,
    pub line: usize,
    /// In a family, the size that a sweep varies.
    pub n: Option<usize>,
    /// The size of the domain, for a first-order argument as CNF.
    pub size: Option<usize>,
    pub notes: Vec<Advice>,
}

impl Instance {
    /// Makes an argument propositional if it has predicates, but no quantifier or identity.
    pub fn flatten(&mut self) {
        if let Subject::Logic(argument) = &mut self.subject
            && argument.vocabulary.is_first_order()
            && let Some(flat) = argument.flattened()
        {
            *argument = flat;
        }
    }

    pub fn with_problem<T>(&self, job: impl FnOnce(&dyn Problem) -> T) -> Result<T, Diagnostic> {
        Ok(match &self.subject {
            Subject::Logic(argument) => match self.first_order() {
                Some(export) => job(&export),
                None => job(&argument.refutation()),
            },
            Subject::Sudoku(entry) => job(&entry.grid),
            Subject::Crypt(puzzle) => job(&puzzle.prepare(&[Backend::Sat])?),
            Subject::Onsets(entry) => job(&Legality::new(entry.rules(), &entry.position)),
            Subject::Family(family) => job(family),
            Subject::Model(model) => job(model),
            Subject::Colouring(colouring) => job(colouring),
            Subject::Random(random) => job(random),
        })
    }

    pub fn first_order(&self) -> Option<Export<'_>> {
        let Subject::Logic(argument) = &self.subject else { return None };
        Some(Export { question: argument.refutation().question()?, size: self.size })
    }

    pub fn new(kind: Kind, subject: Subject) -> Self {
        let (title, line, notes) = match &subject {
            Subject::Logic(argument) => {
                (argument.title.clone(), argument.line, argument.notes.clone())
            }
            Subject::Sudoku(entry) => (
                entry.title.clone(),
                entry.line,
                entry.note.map(Advice::from).into_iter().collect(),
            ),
            Subject::Crypt(puzzle) => {
                (puzzle.title.clone(), puzzle.line, puzzle.notes.iter().cloned().collect())
            }
            Subject::Onsets(entry) => (None, entry.line, entry.notes.clone()),
            Subject::Model(model) => (None, 1, model.notes()),
            Subject::Colouring(Colouring { graph, .. }) if graph.is_halved => {
                let note = "the header has twice as many edges as the file, and was taken to count each both ways";
                (None, 1, vec![note.into()])
            }
            Subject::Family(_) | Subject::Colouring(_) | Subject::Random(_) => {
                (None, 1, Vec::new())
            }
        };
        Self { kind, subject, title, line, n: None, size: None, notes }
    }

    /// Of a random formula's clauses to its variables.
    pub fn ratio(&self) -> Option<f64> {
        if let Subject::Random(random) = self.subject { Some(random.ratio()) } else { None }
    }

    /// What to call it, given its number among the input's problems.
    pub fn name(&self, number: usize) -> String {
        match (&self.subject, &self.title) {
            (Subject::Family(family), _) => format!("{} {}", self.kind, family.size()),
            (Subject::Colouring(colouring), _) => {
                format!("{} with {}", self.kind, colouring.colours)
            }
            (Subject::Random(random), _) => {
                format!("{} {} #{}", self.kind, random.size(), random.sample)
            }
            (_, Some(title)) => title.clone(),
            _ => format!("{} {number}", self.kind),
        }
    }
}

impl Problems {
    /// Problems with no further options.
    pub fn new(kind: Kind, input: impl Into<String>) -> Self {
        Self { kind, input: input.into(), ..Self::default() }
    }

    /// Each problem, or its error. There is always at least one item.
    pub(crate) fn read(&self, takes_quantifiers: bool) -> Vec<Result<Instance, Diagnostic>> {
        fn all<T>(
            kind: Kind,
            items: impl IntoIterator<Item = Result<T, Diagnostic>>,
            subject: fn(T) -> Subject,
        ) -> Vec<Result<Instance, Diagnostic>> {
            items.into_iter().map(|item| Ok(Instance::new(kind, subject(item?)))).collect()
        }
        let Self { kind, ref input, .. } = *self;
        if let Err(error) = limits::check_size(input.len()).and_then(|()| self.check_options()) {
            return vec![Err(error)];
        }
        match kind {
            Kind::Argument | Kind::Formula => {
                let constants = self.notation.constants.as_ref();
                let options = match kind {
                    Kind::Argument if takes_quantifiers => {
                        Options::first_order(Expect::Argument, constants)
                    }
                    Kind::Argument => Options::propositional(Expect::Argument, constants),
                    _ => Options::propositional(Expect::Formulas, constants),
                };
                let question =
                    if kind == Kind::Argument { Question::Verdict } else { Question::Meaning };
                let settled = |text: Result<document::Text, Diagnostic>| {
                    interpretation::argument(text?, &question, &options, &Budget::unlimited())
                        .map_err(|error| error.diagnostic())
                };
                all(kind, document::sheet(input, &options).into_iter().map(settled), Subject::Logic)
            }
            Kind::Sudoku => {
                let mut reader = sudoku::read::Reader::new(self.sudoku.boxes);
                reader.feed(&clean(input), 1);
                reader.finish();
                all(kind, reader.ready, Subject::Sudoku)
            }
            Kind::Crypt => all(kind, crypt::read::puzzles(input, self.crypt), Subject::Crypt),
            Kind::Onsets => {
                let entries = onsets::read::positions(input, &self.position).into_iter();
                all(kind, entries.map(|entry| entry?.with_goal()), Subject::Onsets)
            }
            Kind::Model if self.compiled.is_empty() => {
                all(kind, [Model::read(input)], Subject::Model)
            }
            Kind::Model => {
                let instance = |Compiled { title, n, flatzinc }: &Compiled| {
                    let model = Model::read(flatzinc)
                        .map_err(|error| error.without_place().within(title))?;
                    Ok(Instance {
                        title: Some(title.clone()),
                        n: *n,
                        ..Instance::new(kind, Subject::Model(model))
                    })
                };
                self.compiled.iter().map(instance).collect()
            }
            Kind::Pigeonhole | Kind::Queens | Kind::AtMost | Kind::Colouring | Kind::Random => {
                match self.sized() {
                    Err(error) => vec![Err(error)],
                    Ok(all) => all
                        .into_iter()
                        .map(|(subject, n)| {
                            Ok(Instance { n: Some(n), ..Instance::new(kind, subject) })
                        })
                        .collect(),
                }
            }
        }
    }

    /// Those of a kind that has sweeps, each with its size.
    fn sized(&self) -> Result<Vec<(Subject, usize)>, Diagnostic> {
        Ok(match (self.kind, &self.colouring.colours) {
            (Kind::Colouring, None) => {
                return Err(Diagnostic::new("the number of colours is missing")
                    .hint(advice!["give it, as in ", Mention::setting("colours", 3)]));
            }
            (Kind::Colouring, Some(colours)) => {
                let graph = Arc::new(Graph::read(&self.input)?);
                let sized = |colours| {
                    (Subject::Colouring(Colouring { graph: graph.clone(), colours }), colours)
                };
                let counts = sweep::list(colours, &(1..=limits::COLOURS)).map_err(|error| {
                    error.hint(advice![
                        "give the number of colours, as in ",
                        Mention::setting("colours", 3),
                        ", or a sweep such as 3..6"
                    ])
                })?;
                counts.into_iter().map(sized).collect()
            }
            (Kind::Random, _) => {
                let formulas = Random::read(&self.input, self.random, self.position.seed)?;
                formulas
                    .into_iter()
                    .map(|random| (Subject::Random(random), random.variables))
                    .collect()
            }
            _ => {
                let families = sweep::read(self.kind, &self.input, self.at_most.unsat)?;
                families.into_iter().map(|(family, n)| (Subject::Family(family), n)).collect()
            }
        })
    }

    /// The domains for which an option is given, each with the kinds that take its options.
    pub(crate) fn domains_with_options(
        &self,
    ) -> impl Iterator<Item = (&'static str, &'static [Kind])> {
        fn is_given<T: Default + PartialEq>(options: &T) -> bool {
            *options != T::default()
        }
        let domains: [(bool, &str, &[Kind]); 7] = [
            (is_given(&self.notation), "formulas", &[Kind::Argument, Kind::Formula]),
            (is_given(&self.sudoku), "Sudoku", &[Kind::Sudoku]),
            (is_given(&self.crypt), "cryptarithms", &[Kind::Crypt]),
            (is_given(&self.position.with_seed(0)), "On-Sets", &[Kind::Onsets]),
            (is_given(&self.colouring), "`colouring`", &[Kind::Colouring]),
            (is_given(&self.random), "`random`", &[Kind::Random]),
            (is_given(&self.at_most), "`at-most`", &[Kind::AtMost]),
        ];
        domains.into_iter().filter_map(|(is_given, name, kinds)| is_given.then_some((name, kinds)))
    }

    fn check_options(&self) -> Result<(), Diagnostic> {
        for (domain, kinds) in self.domains_with_options() {
            if !kinds.contains(&self.kind) {
                let message = format!("the options for {domain} do not apply to `{}`", self.kind);
                return Err(Diagnostic::new(message).hint("leave them out"));
            }
        }
        Ok(())
    }
}
