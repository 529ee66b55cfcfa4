//! The problems, encodings and solvers that a request means.

use indexmap::IndexSet;
use tollens_encodings::Part;

use super::request::{File, Own, Request, Shape};
use crate::{
    Budget, Diagnostic,
    input::{Advice, Mention, advice, clean, clean_line, prose::counted},
    lab::{
        catalogue,
        dimacs::{Dimacs, Truncation},
        family::Family,
        instance::{Instance, Subject},
        kind::Kind,
        recipe::Recipe,
    },
    solver::{Engine, Format},
};

/// A problem. Only the user's files may know what it is.
pub(super) struct Case {
    pub name: String,
    pub n: Option<usize>,
    pub instance: Option<Instance>,
}

impl Case {
    /// Its N and K, if it is of that family.
    fn at_most(&self) -> Option<(usize, usize)> {
        match self.instance.as_ref()?.subject {
            Subject::Family(Family::AtMost { n, k, .. }) => Some((n, k)),
            _ => None,
        }
    }
}

pub(super) enum Entrant {
    Ours(Recipe),
    /// With a file for each case.
    Own(String, Vec<Dimacs>),
}

impl Entrant {
    pub fn label(&self) -> &str {
        match self {
            Self::Ours(Recipe { label, .. }) | Self::Own(label, _) => label,
        }
    }

    fn is_smt(&self) -> bool {
        matches!(self, Self::Ours(recipe) if recipe.format == Format::Smtlib)
    }
}

pub(super) struct Lineup {
    pub title: String,
    pub shape: Shape,
    pub cases: Vec<Case>,
    pub entrants: Vec<Entrant>,
    solvers: Vec<(String, Engine)>,
    /// z3 is then there for SMT-LIB alone.
    are_solvers_implied: bool,
    pub errors: Vec<Diagnostic>,
    pub notes: Vec<Advice>,
}

impl Lineup {
    pub fn new(request: &Request) -> Result<Self, Diagnostic> {
        let (kind, has_ours) =
            (request.problems.kind, request.own.is_empty() || !request.problems.input.is_empty());
        let (mut instances, mut numbers, mut errors) = (Vec::new(), Vec::new(), Vec::new());
        for (number, item) in
            (1..).zip(if has_ours { request.problems.read(false) } else { Vec::new() })
        {
            match item.and_then(|instance| instance.with_problem(|_| ()).map(|()| instance)) {
                Ok(instance) => {
                    instances.push(instance);
                    numbers.push(number);
                }
                Err(error) => errors.push(error),
            }
        }
        // A gap would pair the user's files with the wrong problems.
        if !errors.is_empty() && (instances.is_empty() || !request.own.is_empty()) {
            return Err(errors.swap_remove(0));
        }
        let mut entrants: Vec<Entrant> =
            recipes(request, &instances)?.into_iter().map(Entrant::Ours).collect();
        let mut notes: Vec<Advice> =
            instances.iter().flat_map(|instance| instance.notes.clone()).collect();
        notes.dedup();
        let case = |(number, instance): (usize, Instance)| Case {
            name: instance.name(number),
            n: instance.n,
            instance: Some(instance),
        };
        let cases: Vec<Case> = if has_ours {
            numbers.into_iter().zip(instances).map(case).collect()
        } else {
            own_cases(&request.own)
        };
        for own in &request.own {
            let name = clean_line(&own.name);
            let is_taken = entrants.iter().any(|entrant| entrant.label() == name);
            entrants.push(Entrant::Own(
                if is_taken { format!("own {name}") } else { name },
                files(own, cases.len(), Truncation::forced(request.force), &mut notes)?,
            ));
        }

        let names = |own: &Own| own.files.iter().map(|file| file.name.clone()).collect::<Vec<_>>();
        if cases.len() > 1 && request.own.iter().any(|own| names(own) != names(&request.own[0])) {
            notes.push(
                "the folders' files have different names, and were paired in the order of those"
                    .into(),
            );
        }

        let are_solvers_implied = request.solver.is_empty();
        let wants_z3 =
            !request.encodings.encoding.is_empty() && entrants.iter().any(Entrant::is_smt);
        let implied = ["varisat", "batsat"]
            .into_iter()
            .chain(wants_z3.then_some("z3"))
            .filter(|_| are_solvers_implied);
        let mut solvers: Vec<(String, Engine)> = Vec::new();
        for name in implied.chain(request.solver.iter().map(|name| name.trim())) {
            if solvers.iter().all(|(other, _)| other != name) {
                solvers.push((clean(name).into(), Engine::named(name, request.allow_programs)?));
            }
        }
        let (title, shape) = match &cases[..] {
            [only] => (only.name.clone(), Shape::Single),
            [first, second, ..] if kind == Kind::AtMost && has_ours => {
                let [(n, k), (next, _)] =
                    [first, second].map(|case| case.at_most().unwrap_or_default());
                (
                    if n == next {
                        format!("at most n of {n}")
                    } else {
                        format!("at most {k} of n")
                    },
                    Shape::Sweep,
                )
            }
            _ if has_ours && kind == Kind::Random => {
                let width = request.problems.random.clause_width();
                (
                    format!("random {width}-SAT {}", clean(request.problems.input.trim())),
                    Shape::Sampled,
                )
            }
            _ if has_ours && kind == Kind::Colouring => {
                ("colouring with n colours".into(), Shape::Sweep)
            }
            [first, ..] if has_ours && kind == Kind::Model && first.n.is_some() => {
                (clean_line(&request.problems.input), Shape::Sweep)
            }
            _ if has_ours && kind.is_family() => {
                (format!("{kind} {}", clean(request.problems.input.trim())), Shape::Sweep)
            }
            _ if has_ours => {
                (format!("{kind}, {}", counted(cases.len(), "problem")), Shape::Collection)
            }
            _ => (counted(cases.len(), "problem"), Shape::Collection),
        };
        let title =
            if request.problems.at_most.unsat { format!("{title}, unsatisfiable") } else { title };
        let lineup =
            Self { title, shape, cases, entrants, solvers, are_solvers_implied, errors, notes };
        lineup.check_pairs(!request.encodings.encoding.is_empty()).map(|()| lineup)
    }

    pub fn solvers_for(&self, entrant: &Entrant) -> impl Iterator<Item = (&str, &Engine)> {
        let is_smt = entrant.is_smt();
        let solvers = self.solvers.iter().map(|(name, engine)| (name.as_str(), engine));
        solvers.filter(move |(name, engine)| {
            engine.reads(is_smt) && (!self.are_solvers_implied || is_smt == (*name == "z3"))
        })
    }

    /// A note for each choice that made a difference inside no encoding, given what each of those has encoded.
    pub fn idle_choices(&self, parts: &[Option<IndexSet<Part>>]) -> IndexSet<Advice> {
        let all: Vec<Part> = parts.iter().flatten().flatten().copied().collect();
        let recipes = self.entrants.iter().zip(parts).filter_map(|own| match own {
            (Entrant::Ours(recipe), Some(_)) => Some(recipe),
            _ => None,
        });
        recipes.flat_map(|recipe| recipe.idle_choices(&all)).collect()
    }

    /// Whatever was asked for by name must have a partner.
    fn check_pairs(&self, are_encodings_named: bool) -> Result<(), Diagnostic> {
        let hint = "z3 and cvc5 read SMT-LIB, and z3 and the SAT solvers read DIMACS";
        let is_idle = |entrant: &&Entrant| {
            (are_encodings_named || matches!(entrant, Entrant::Own(..)))
                && self.solvers_for(entrant).next().is_none()
        };
        if let Some(entrant) = self.entrants.iter().find(is_idle) {
            return Err(Diagnostic::new(format!(
                "none of the solvers reads the encoding `{}`",
                entrant.label()
            ))
            .hint(hint));
        }
        let is_idle = |(_, engine): &&(String, Engine)| {
            !self.are_solvers_implied
                && !self.entrants.iter().any(|entrant| engine.reads(entrant.is_smt()))
        };
        if let Some((name, _)) = self.solvers.iter().find(is_idle) {
            return Err(Diagnostic::new(format!("`{name}` reads none of the encodings")).hint(hint));
        }
        Ok(())
    }
}

fn recipes(request: &Request, instances: &[Instance]) -> Result<Vec<Recipe>, Diagnostic> {
    let kind = request.problems.kind;
    if instances.is_empty() {
        if request.encodings.is_empty() {
            return Ok(Vec::new());
        }
        return Err(Diagnostic::new("files are already encoded").hint(advice![
            "to set ours beside them, name the problems, and the files with ",
            Mention::Option("cnf")
        ]));
    }
    let defaults: Vec<String> =
        catalogue::for_comparing(kind, instances).iter().map(|entry| entry.name.into()).collect();
    let recipes = Recipe::all(kind, None, request.encodings.clone(), &defaults)?;
    for recipe in &recipes {
        instances.iter().try_for_each(|instance| recipe.check(instance))?;
    }
    Ok(recipes)
}

/// The problems of the first encoding's files.
fn own_cases(own: &[Own]) -> Vec<Case> {
    let case = |File { name, .. }: &File| {
        let stem = name.split('.').next().unwrap_or_default();
        let n = stem.rsplit(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
        Case { name: clean_line(name), n, instance: None }
    };
    match own {
        [first, _, ..] if first.files.len() == 1 => {
            vec![Case { name: "the files' problem".into(), n: None, instance: None }]
        }
        _ => own.iter().take(1).flat_map(|first| &first.files).map(case).collect(),
    }
}

fn files(
    own: &Own,
    cases: usize,
    truncation: Truncation,
    notes: &mut Vec<Advice>,
) -> Result<Vec<Dimacs>, Diagnostic> {
    if own.files.is_empty() {
        let error = Diagnostic::new(format!("`{}` has no DIMACS files", clean(&own.name)));
        return Err(error.hint(
            "their names end in .cnf or .dimacs, or in the likes of .cnf.gz if they are compressed",
        ));
    }
    if own.files.len() != cases {
        let message = format!(
            "`{}` has {}, for {}",
            clean(&own.name),
            counted(own.files.len(), "file"),
            counted(cases, "problem")
        );
        return Err(Diagnostic::new(message)
            .hint("a folder's files stand for the problems, in the order of their names"));
    }
    let read = |File { name, text }: &File| {
        let name = clean(name);
        let file = Dimacs::read(text, truncation, &Budget::unlimited())
            .map_err(|error| error.diagnostic().within(&name))?;
        notes.extend(file.warnings.iter().map(|warning| format!("{name}: {warning}").into()));
        Ok(file)
    };
    own.files.iter().map(read).collect()
}
