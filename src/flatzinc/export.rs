//! A model as a problem of the lab.

use rustc_hash::FxHashMap;
use tollens_encodings::{Cnf, Comment, smt::Script};

use super::{
    csp::Csp,
    encode::encode,
    program::{Goal, Program},
    read::read,
    script::script,
    solution::Solution,
};
use crate::{
    Budget, Diagnostic,
    input::{Advice, Mention, advice, clean, prose::quoted},
    problem::{EncodeError, Named, Plan, Problem},
};

pub(crate) struct Model {
    text: String,
    program: Program,
    csp: Csp,
    /// For each variable, its name in the export, and the value that it has if none of its Booleans is true.
    unknowns: Vec<(String, i64)>,
}

impl Model {
    pub fn read(text: &str) -> Result<Self, Diagnostic> {
        let program = read(text)?;
        let mut csp = Csp::of(&program);
        let unlimited = Budget::unlimited();
        csp.narrow(&unlimited).expect("there is no limit");
        if csp.open().next().is_none() {
            csp = csp.ready_for_clauses(&unlimited).expect("there is no limit");
        }
        let least = |id: usize| csp.domains[id].low().unwrap_or(0);
        let unknowns = csp.of_program.iter().map(|&id| (program.label(id), least(id))).collect();
        Ok(Self { text: clean(text).into(), program, csp, unknowns })
    }

    /// That of an export's comments `flatzinc` and `unknown`. A later release may narrow the domains otherwise.
    pub fn of_export<'a>(
        lines: impl Iterator<Item = &'a str>,
        unknowns: impl Iterator<Item = &'a str>,
    ) -> Result<Self, Diagnostic> {
        let mut model = Self::read(&lines.collect::<Vec<_>>().join("\n"))?;
        let entry = |comment: &'a str| match comment.split(' ').collect::<Vec<_>>()[..] {
            [name, label, least] => Some((name, (label.to_owned(), least.parse::<i64>().ok()?))),
            _ => None,
        };
        let mut entries: FxHashMap<&str, (String, i64)> = unknowns.filter_map(entry).collect();
        for (variable, unknown) in model.program.variables.iter().zip(&mut model.unknowns) {
            let missing = || Diagnostic::new(format!("{} is missing", quoted(&variable.name)));
            *unknown = entries.remove(&*variable.name).ok_or_else(missing)?;
        }
        Ok(model)
    }

    pub fn notes(&self) -> Vec<Advice> {
        let note = "only the constraints are encoded, and not the objective; add a constraint on it to ask for a good solution";
        Vec::from_iter((self.program.goal != Goal::Satisfy).then(|| note.into()))
    }

    /// Clauses for some values only could be unsatisfiable although the model has a solution.
    pub fn check_is_bounded(&self) -> Result<(), Diagnostic> {
        let Some(id) = self.csp.open().next() else { return Ok(()) };
        let error = Diagnostic::new(format!(
            "{} has no bounds, and clauses need some",
            quoted(&self.program.label(id))
        ));
        Err(error.hint(advice![
            "give it a domain, as in `var 0..1000`, or choose ",
            Mention::setting("encoding", "smt")
        ]))
    }

    /// The solution and its objective, for what [`Problem::read`] gave.
    pub fn solution(&self, numbers: &[usize]) -> (Solution, Option<i64>) {
        let values: Vec<i64> =
            numbers.iter().map(|&number| (number as u64).cast_signed()).collect();
        (self.program.solution(&values), self.program.objective_value(&values))
    }
}

impl Problem for Model {
    fn encode(&self, cnf: &mut Cnf, plan: &Plan, budget: &Budget) -> Result<(), EncodeError> {
        if self.csp.open().next().is_some() {
            return Err(crate::Reason::Incomplete.into());
        }
        encode(&self.program, &self.csp, cnf, plan.choice, budget).map(drop)
    }

    fn script(&self, _: &Plan) -> Script {
        script(&self.program, &self.csp)
    }

    /// The numbers are the values in two's complement.
    fn read(&self, model: &Named) -> Option<Vec<usize>> {
        let values: Vec<i64> =
            self.unknowns.iter().map(|(label, least)| model.number(label, *least)).collect();
        let is_sane = values
            .iter()
            .all(|value| value.unsigned_abs() <= crate::input::limits::MODEL_NUMBER.unsigned_abs());
        (is_sane && self.program.is_met_by(&values))
            .then(|| values.iter().map(|value| value.cast_unsigned() as usize).collect())
    }

    fn meaning(&self) -> &'static str {
        "satisfiable exactly when the model's constraints have a solution"
    }

    fn describe(&self) -> Vec<Comment> {
        let lines = self
            .text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(|line| Comment::new("flatzinc", line));
        let unknowns = self.program.variables.iter().zip(&self.unknowns);
        let unknowns = unknowns.map(|(variable, (label, least))| {
            Comment::new("unknown", format!("{} {label} {least}", variable.name))
        });
        lines.chain(unknowns).collect()
    }
}
