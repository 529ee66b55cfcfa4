//! Each built-in of FlatZinc, in each encoding, against brute force.

use std::{collections::BTreeSet, fmt::Write};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tollens::{
    Budget,
    commands::{
        decode,
        export::{self, Format, Kind},
        model::{Value, solve},
        sat,
    },
};

/// A call over the integers a, b and c and the Booleans p, q and r, and when it holds.
type Case = (&'static str, fn([i64; 3], [bool; 3]) -> bool);

fn pow(x: i64, y: i64) -> Option<i64> {
    let power = (0..y.abs()).fold(1_i64, |power, _| power.saturating_mul(x).max(-i64::MAX));
    if y < 0 { 1_i64.checked_div(power) } else { Some(power) }
}

#[rustfmt::skip]
const REIFIABLE: &[Case] = &[
    ("int_eq(a, b", |[a, b, _], _| a == b),
    ("int_ne(a, b", |[a, b, _], _| a != b),
    ("int_le(a, b", |[a, b, _], _| a <= b),
    ("int_lt(a, b", |[a, b, _], _| a < b),
    ("int_ge(a, 1", |[a, ..], _| a >= 1),
    ("int_gt(0, a", |[a, ..], _| 0 > a),
    ("int_eq(a, 2", |[a, ..], _| a == 2),
    ("int_ne(a, a", |_, _| false),
    ("int_lin_eq([2, -3, 1], [a, b, c], 1", |[a, b, c], _| 2 * a - 3 * b + c == 1),
    ("int_lin_eq([2, 3], [a, b], 1", |[a, b, _], _| 2 * a + 3 * b == 1),
    ("int_lin_ne([1, 1, -2], [a, b, c], 0", |[a, b, c], _| a + b != 2 * c),
    ("int_lin_ne([2, -1], [a, b], 1", |[a, b, _], _| 2 * a - b != 1),
    ("int_lin_le([3, -2, 5, 1], [a, b, c, a], 4", |[a, b, c], _| 4 * a - 2 * b + 5 * c <= 4),
    ("int_lin_le([-3], [a], -2", |[a, ..], _| 3 * a >= 2),
    ("set_in(a, {-2, 0, 1, 4}", |[a, ..], _| [-2, 0, 1, 4].contains(&a)),
    ("bool_eq(p, q", |_, [p, q, _]| p == q),
    ("bool_not(p, q", |_, [p, q, _]| p != q),
    ("bool_le(p, q", |_, [p, q, _]| !p || q),
    ("bool_lt(p, q", |_, [p, q, _]| !p && q),
    ("bool_xor(p, q", |_, [p, q, _]| p != q),
    ("bool_clause([p], [q]", |_, [p, q, _]| p || !q),
    ("array_bool_xor([p, q, true]", |_, [p, q, _]| p == q),
    ("array_bool_and([p, q]", |_, [p, q, _]| p && q),
    ("array_bool_or([]", |_, _| false),
    ("bool_lin_eq([2, -1], [p, q], a", |[a, ..], [p, q, _]| 2 * i64::from(p) - i64::from(q) == a),
    ("bool_lin_le([1, 1, 1], [p, q, p], 1", |_, [p, ..]| !p),
];

#[rustfmt::skip]
const OTHERS: &[Case] = &[
    ("bool_and(p, q, r", |_, [p, q, r]| r == (p && q)),
    ("bool_or(p, q, r", |_, [p, q, r]| r == (p || q)),
    ("bool_xor(p, q, r", |_, [p, q, r]| r == (p != q)),
    ("array_bool_or([p, q], r", |_, [p, q, r]| r == (p || q)),
    ("bool2int(p, a); constraint bool2int(q, a", |[a, ..], [p, q, _]| a == i64::from(p) && p == q),
    ("bool_lin_le([1, 1, 1], [p, q, r], 1", |_, bools| bools.iter().filter(|&&own| own).count() <= 1),
    ("bool_lin_eq([1, 1, 1], [p, q, r], a", |[a, ..], bools| bools.map(i64::from).iter().sum::<i64>() == a),
    ("int_plus(a, b, c", |[a, b, c], _| a + b == c),
    ("int_times(a, b, c", |[a, b, c], _| a * b == c),
    ("int_times(a, a, b", |[a, b, _], _| a * a == b),
    ("int_times(a, b, a", |[a, b, _], _| a * b == a),
    ("int_div(a, b, c", |[a, b, c], _| a.checked_div(b) == Some(c)),
    ("int_mod(a, b, c", |[a, b, c], _| a.checked_rem(b) == Some(c)),
    ("int_pow(a, b, c", |[a, b, c], _| pow(a, b) == Some(c)),
    ("int_pow_fixed(a, 3, b", |[a, b, _], _| a * a * a == b),
    ("int_abs(a, b", |[a, b, _], _| a.abs() == b),
    ("int_min(a, b, c", |[a, b, c], _| a.min(b) == c),
    ("int_max(a, b, c", |[a, b, c], _| a.max(b) == c),
    ("array_int_maximum(a, [b, c, 1]", |[a, b, c], _| b.max(c).max(1) == a),
    ("array_int_minimum(a, [b, c, 1]", |[a, b, c], _| b.min(c).min(1) == a),
    ("array_int_element(a, [3, -1, 3, 0], b", |[a, b, _], _| [(1, 3), (2, -1), (3, 3), (4, 0)].contains(&(a, b))),
    ("array_var_int_element(a, [b, 2, a], c", |[a, b, c], _| [(1, b), (2, 2), (3, 3)].contains(&(a, c))),
    ("array_bool_element(a, [true, false], p", |[a, ..], [p, ..]| a == 1 && p || a == 2 && !p),
    ("array_var_bool_element(a, [q, r], p", |[a, ..], [p, q, r]| a == 1 && p == q || a == 2 && p == r),
    ("int_lin_eq([2, 1, -1], [a, b, c], 0); constraint array_bool_element(c, [true, false, true, true, false], p",
        |[a, b, c], [p, ..]| 2 * a + b == c && (1..=5).contains(&c) && p == (c % 3 != 2)),
    ("fzn_all_different_int([a, b, c, 1]", |[a, b, c], _| BTreeSet::from([a, b, c, 1]).len() == 4),
    ("fzn_count_eq([a, b, 1], b, c", |[a, b, c], _| 1 + i64::from(a == b) + i64::from(b == 1) == c),
    ("tollens_table([a, b], [0, 1, 1, 1, -1, 2, 2, 0, 9, 9]", |[a, b, _], _| [(0, 1), (1, 1), (-1, 2), (2, 0)].contains(&(a, b))),
];

/// The flags `--encoding`, `--amo`, `--card` and `--pb`.
const RECIPES: [[&str; 4]; 8] = [
    ["", "", "", ""],
    ["direct", "", "", ""],
    ["order", "", "", ""],
    ["log", "", "", ""],
    ["direct", "ladder", "", "generalised-totalizer"],
    ["order", "", "sorting-network", "adder"],
    ["log", "product", "", "sequential-weight"],
    ["", "", "adder", "adder"],
];

type Row = ([i64; 3], [bool; 3]);

struct Trial {
    text: String,
    expected: BTreeSet<Row>,
}

/// A few small values for each integer. A `wide` domain has thousands more, which a condition that narrowing cannot
/// see through then rules out, so that the encodings for wide integers are held to the same answers.
fn trial(
    call: &str,
    holds: &dyn Fn([i64; 3], [bool; 3]) -> bool,
    is_wide: bool,
    rng: &mut ChaCha8Rng,
) -> Trial {
    let mut text = String::from("var bool: on;\n");
    let domains = ["a", "b", "c"].map(|name| {
        let values: BTreeSet<i64> =
            (0..rng.random_range(1..7)).map(|_| rng.random_range(-3..=5)).collect();
        let set = format!("{values:?}");
        if is_wide {
            writeln!(
                text,
                "var -3000..2000: {name} :: output_var;\nconstraint set_in_imp({name}, {set}, on);"
            )
            .unwrap();
        } else {
            writeln!(text, "var {set}: {name} :: output_var;").unwrap();
        }
        values
    });
    for name in ["p", "q", "r"] {
        writeln!(text, "var bool: {name} :: output_var;").unwrap();
    }
    writeln!(text, "constraint bool_clause([on], []);\nconstraint {call});").unwrap();
    let mut expected = BTreeSet::new();
    for &a in &domains[0] {
        for &b in &domains[1] {
            for &c in &domains[2] {
                let rows =
                    (0..8).map(|bits| ([a, b, c], [0, 1, 2].map(|place| bits >> place & 1 == 1)));
                expected.extend(rows.filter(|row| holds(row.0, row.1)));
            }
        }
    }
    Trial { text, expected }
}

fn each_trial(rounds: usize, is_wide: bool, mut take: impl FnMut(&Trial)) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..rounds {
        for &(call, holds) in REIFIABLE {
            let ending =
                |ending: &str| format!("{}, r", call.replacen('(', &format!("{ending}("), 1));
            take(&trial(call, &holds, is_wide, &mut rng));
            take(&trial(
                &ending("_reif"),
                &|ints, bools| holds(ints, bools) == bools[2],
                is_wide,
                &mut rng,
            ));
            take(&trial(
                &ending("_imp"),
                &|ints, bools| holds(ints, bools) || !bools[2],
                is_wide,
                &mut rng,
            ));
        }
        for &(call, holds) in OTHERS.iter().chain(OTHERS) {
            take(&trial(call, &holds, is_wide, &mut rng));
        }
    }
}

fn request(text: String, recipe: [&str; 4]) -> solve::Request {
    let mut request = solve::Request::new(text);
    let [encoding, amo, card, pb] =
        recipe.map(|name| Some(name.to_owned()).filter(|name| !name.is_empty()));
    let chosen = &mut request.encodings;
    (chosen.encoding, chosen.amo, chosen.card, chosen.pb) = (encoding, amo, card, pb);
    request
}

fn lists_the_solutions(Trial { text, expected }: &Trial, recipe: [&str; 4]) {
    let mut request = request(format!("{text}solve satisfy;"), recipe);
    request.all = true;
    let answer = solve::run(&request, &Budget::unlimited())
        .unwrap_or_else(|error| panic!("{error}\n{text}{recipe:?}"));
    let row = |values: &[Value]| match *values {
        [
            Value::Int(first),
            Value::Int(second),
            Value::Int(third),
            Value::Bool(p),
            Value::Bool(q),
            Value::Bool(r),
        ] => ([first, second, third], [p, q, r]),
        _ => panic!("{values:?}"),
    };
    let mut found: Vec<Row> =
        answer.solutions.unwrap().iter().map(|solution| row(solution.values.values())).collect();
    found.sort_unstable();
    assert!(
        found.iter().eq(expected) && answer.complete == Some(true),
        "{text}{recipe:?}: {found:?}"
    );
}

#[test]
fn each_built_in_has_just_its_solutions_in_each_encoding() {
    each_trial(1, false, |trial| {
        RECIPES.into_iter().for_each(|recipe| lists_the_solutions(trial, recipe))
    });
}

#[test]
fn so_it_has_where_domains_are_wide() {
    let mut recipes = [RECIPES[0], RECIPES[7]].into_iter().cycle();
    each_trial(1, true, |trial| lists_the_solutions(trial, recipes.next().unwrap()));
}

#[test]
fn the_optimum_is_that_of_brute_force() {
    let mut recipes = RECIPES.into_iter().cycle();
    each_trial(1, false, |Trial { text, expected }| {
        let cost = "var int: cost;\nconstraint int_lin_eq([3, -7, 1, -1], [a, b, c, cost], 0);";
        let costs = || expected.iter().map(|([a, b, c], _)| 3 * a - 7 * b + c);
        let recipe = recipes.next().unwrap();
        for (goal, best) in [("minimize", costs().min()), ("maximize", costs().max())] {
            let answer = solve::run(
                &request(format!("{text}{cost}solve {goal} cost;"), recipe),
                &Budget::unlimited(),
            )
            .unwrap();
            let status = if best.is_some() { solve::Status::Optimal } else { solve::Status::None };
            assert_eq!(
                (answer.status, answer.objective),
                (status, best),
                "{text}{goal} {recipe:?}"
            );
        }
    });
}

#[test]
fn an_export_is_satisfiable_just_if_there_is_a_solution_and_decodes_to_one() {
    let (budget, mut encodings) =
        (Budget::unlimited(), ["auto", "direct", "order", "log", "log"].into_iter().cycle());
    each_trial(1, false, |Trial { text, expected }| {
        let mut request =
            export::Request::new(Kind::Model, format!("{text}solve satisfy;"), Format::Dimacs);
        request.encodings.encoding = encodings.next().map(String::from);
        let file = export::run(&request, &budget).unwrap().text.unwrap();
        let model = serde_json::to_value(sat::run(&sat::Request::new(&*file), &budget).unwrap())
            .unwrap()["model"]
            .clone();
        assert_eq!(model.is_array(), !expected.is_empty(), "{text}");
        if let Some(literals) = model.as_array() {
            let literals: String = literals.iter().map(|literal| format!("{literal} ")).collect();
            let decoded = decode::run(
                &decode::Request::new(file, format!("s SATISFIABLE\nv {literals}0\n")),
                &budget,
            )
            .unwrap();
            let found = &serde_json::to_value(decoded).unwrap()["solution"];
            let row = (
                ["a", "b", "c"].map(|name| found[name].as_i64().unwrap()),
                ["p", "q", "r"].map(|name| found[name] == true),
            );
            assert!(expected.contains(&row), "{text}");
        }
    });
}

/// Each model of the script is checked by the evaluator, inside `compare`.
#[test]
#[cfg(feature = "z3")]
fn so_is_a_script() {
    use tollens::commands::compare;

    each_trial(1, false, |Trial { text, expected }| {
        let mut request = compare::Request::new(Kind::Model, format!("{text}solve satisfy;"));
        request.encodings.encoding = vec!["smt".into()];
        let verdict =
            if expected.is_empty() { compare::Verdict::Unsat } else { compare::Verdict::Sat };
        assert_eq!(
            compare::run(&request, &Budget::unlimited()).unwrap().rows[0].verdict,
            verdict,
            "{text}"
        );
    });
}
