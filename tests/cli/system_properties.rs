//! Random arguments are proved in each system, and no damaged proof of an invalid argument passes.

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use tollens::{
    Budget,
    commands::{
        Step,
        check::{self, Verdict},
        grade::{self, Mistake},
        prove,
    },
};

use crate::{
    common::seeded, first_order_properties as first_order, proof_properties::valid_arguments,
};

const SYSTEMS: [(&str, Option<&str>); 5] = [
    ("epp", None),
    ("forallx", None),
    ("forallx", Some("basic")),
    ("hurley", None),
    ("rosen", None),
];

/// Their proofs come near each restriction, so that a small change breaks just that.
const ARGUMENTS: [&str; 10] = [
    "exists y. forall x. R(x, y) |- forall x. exists y. R(x, y)",
    "exists x. F(x), exists x. G(x) |- exists x. exists y. (F(x) & G(y))",
    "forall x. (F(x) -> G(x)), F(c) |- (forall x. F(x)) -> forall x. G(x)",
    "forall x. exists y. R(x, y) |- forall x. exists y. exists z. (R(x, y) & R(y, z))",
    "forall x. forall y. R(x, y) |- forall y. forall x. (R(x, y) & R(y, y))",
    "exists x. R(x, c), forall x. (R(x, c) -> G(x)) |- exists x. G(x)",
    "exists x. F(x), G(c) |- exists x. (F(x) & G(c))",
    "forall x. forall y. R(x, y) |- forall x. (F(x) -> forall y. (F(x) & R(x, y)))",
    "~forall x. F(x) |- exists x. (F(x) -> G(c))",
    "exists x. forall y. (y = x), F(c) |- forall x. F(x)",
];

fn proof(argument: &str, (system, rules): (&str, Option<&str>)) -> prove::Answer {
    let mut request = prove::Request::new(argument);
    (request.system, request.rules) =
        (Some(system.into()), rules.map(|rules| rules.parse().unwrap()));
    request.timeout = Some(60.0);
    prove::run(&request, &Budget::unlimited()).next().unwrap().unwrap()
}

fn graded(steps: &[Step], system: Option<&str>) -> Option<grade::Answer> {
    let line = |(number, step): (usize, &Step)| {
        format!("{number}. {}{}   {}\n", "| ".repeat(step.depth), step.formula, step.reason)
    };
    let mut request = grade::Request::new((1..).zip(steps).map(line).collect::<String>());
    request.system = system.map(String::from);
    grade::run(&request, &Budget::unlimited()).next()?.ok()
}

/// Whether the model finder, which knows no rule, has a countermodel to what was proved.
fn has_countermodel(answer: &grade::Answer) -> bool {
    let (premises, conclusion) =
        (answer.reading.premises.join("\n"), answer.reading.conclusion.as_ref().unwrap());
    let request = check::Request::new(format!("{premises}\ntherefore {conclusion}"));
    let verdict = check::run(&request, &Budget::unlimited()).next().unwrap();
    verdict.is_ok_and(|answer| matches!(answer.verdict, Verdict::Invalid { .. }))
}

/// One term for another, where it stands as an argument or beside `=`.
fn with_term(formula: &str, old: &str, new: &str, mut is_changed: impl FnMut() -> bool) -> String {
    let words = formula.split_inclusive(['(', ' ', ',', ')']);
    let mut change = |word: &str| match word.strip_prefix(old) {
        Some(rest @ ("" | " " | "," | ")")) if is_changed() => format!("{new}{rest}"),
        _ => word.to_owned(),
    };
    words.map(&mut change).collect()
}

fn mutate(steps: &mut Vec<Step>, dice: &mut SmallRng) {
    let is_used = |term: &&str| {
        steps.iter().any(|step| with_term(&step.formula, term, "", || true) != step.formula)
    };
    let terms: Vec<&str> =
        ["a", "b", "d", "x", "y"].into_iter().filter(is_used).chain(["c"]).collect();
    let [old, new] = [(); 2].map(|()| terms[dice.random_range(0..terms.len())]);
    let line = dice.random_range(0..steps.len());
    match dice.random_range(0..6) {
        0 => steps.truncate(line + 1),
        1 => {
            steps[line].formula =
                with_term(&steps[line].formula, old, new, || dice.random_bool(0.5))
        }
        2 => steps[line].formula = steps[line].formula.replacen("exists", "forall", 1),
        kind => {
            for step in steps.iter_mut().skip(if kind == 3 { line } else { 0 }) {
                step.formula = with_term(&step.formula, old, new, || true);
            }
        }
    }
}

#[test]
fn no_mutant_that_is_accepted_has_a_countermodel() {
    let mut dice = SmallRng::seed_from_u64(1);
    for system in SYSTEMS.into_iter().filter(|system| system.1.is_none()) {
        let (mut accepted, mut saved) = (0, 0);
        for argument in ARGUMENTS {
            let original = proof(argument, system).steps.unwrap();
            for round in 0..30 {
                let mut steps = original.clone();
                (0..=round % 3 / 2).for_each(|_| mutate(&mut steps, &mut dice));
                let Some(answer) = graded(&steps, (round % 2 == 0).then_some(system.0))
                    .filter(|_| steps != original)
                else {
                    continue;
                };
                if answer.correct == Some(true) {
                    assert!(!has_countermodel(&answer), "{steps:#?}");
                    accepted += 1;
                } else if saved < 2
                    && answer.errors.iter().all(|error| error.kind == Mistake::Restriction)
                {
                    saved += usize::from(has_countermodel(&answer));
                }
            }
        }
        // Otherwise the mutants would be too rough, or too mild, to show anything.
        assert!(
            accepted >= 10 && saved >= 2,
            "{system:?}: {accepted} accepted, {saved} stopped by a restriction alone"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_local_rejects: u32::MAX, ..seeded(20) })]

    #[test]
    fn propositional_arguments_are_proved_in_each_system(argument in valid_arguments()) {
        // A book without constants needs an atom to write them with.
        let argument = format!("p -> p\n{argument}");
        for system in SYSTEMS {
            let steps = proof(&argument, system).steps;
            prop_assert_eq!(graded(&steps.unwrap(), Some(system.0)).unwrap().correct, Some(true));
        }
    }

    #[test]
    fn first_order_arguments_are_proved_in_each_system(trees in first_order::arguments(false)) {
        for system in SYSTEMS {
            let answer = proof(&first_order::text(&trees), system);
            if matches!(answer.check.verdict, Verdict::Valid { .. }) {
                prop_assert_eq!(graded(&answer.steps.unwrap(), Some(system.0)).unwrap().correct, Some(true));
            }
        }
    }
}
