//! `tollens model`, and models in the lab.

use std::fs;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::{
    common::{PROGRAM, Run, piped, run, tollens},
    lab::Desk,
};

const COINS: &str = "examples/models/coins.fzn";

fn solve(text: &str) -> Run {
    piped(&["model", "solve", "--json"], text)
}

#[test]
fn what_cannot_be_solved_is_refused_by_name_and_place() {
    for (text, message) in [
        ("var 1..3: x;\nvar 0.0..1.0: y;\nsolve satisfy;", "2:5: floats are not supported"),
        ("var float: y; solve satisfy;", "floats are not supported"),
        ("var set of 1..3: s; solve satisfy;", "start from the .mzn file"),
        (
            "var 1..3: x; constraint gecode_circuit(1, [x]); solve satisfy;",
            "`gecode_circuit` is not supported",
        ),
        ("var 1..3: x; constraint x > 1; solve satisfy;", "ends in .mzn"),
        ("include \"globals.mzn\";", "ends in .mzn"),
        ("var 1..3: x; constraint int_le(x, y); solve satisfy;", "`y` has not been declared"),
        ("var bool: p; constraint int_le(p, 1); solve satisfy;", "expected an integer here"),
        ("var 1..3: x; var 1..3: x; solve satisfy;", "is taken"),
        ("var 1..3: x; constraint int_lin_le([1, 2], [x], 1); solve satisfy;", "differ in length"),
        ("var 1..99999999999999999999: x; solve satisfy;", "past the limit"),
        ("array [1..999999999999] of var bool: x; solve satisfy;", "more than the limit"),
        ("array [1..1000001] of var bool: x; solve satisfy;", "limit of 1,000,000 variables"),
        (&format!("var bool: {}; solve satisfy;", "p".repeat(129)), "limit of 128 characters"),
        (
            &format!("var int: x; {}", "constraint int_pow(x, x, x);".repeat(5000)),
            "limit of 1,000,000 variables",
        ),
        ("var 1..3: x; constraint int_le(x, 2);", "check that the file is whole"),
        ("var 1..3: x; solve satisfy; constraint int_le(x, 0);", "nothing after `solve`"),
    ] {
        piped(&["model", "solve"], text).says(2, message);
    }
}

#[test]
fn arrays_keep_their_shape_and_hidden_variables_do_not_count() {
    let text = "predicate p(array [int] of var int: x);\nvar 0..9: hidden :: var_is_introduced;\nvar 1..2: a; var bool: p;
        array [1..4] of var int: m :: output_array([1..2, 0..1]) :: mzn_path(\"a;\\\"b\") = [a, 5, 0x10, a];
        var bool: q :: output_var = p;
        constraint int_lt(1, m[1]) :: domain; constraint bool_eq(q, true);
        solve :: seq_search([int_search([a], first_fail, indomain_min, complete)]) satisfy;";
    assert_eq!(
        solve(text).json(),
        json!({ "status": "solved", "solution": { "m": [[2, 5], [16, 2]], "q": true }, "objective": null })
    );
    piped(&["model", "solve"], text)
        .says(0, "m = array2d(1..2, 0..1, [2, 5, 16, 2]);\nq = true;\n");
    assert_eq!(piped(&["model", "count", "--json"], text).json()["count"], 1);
}

#[test]
fn a_variable_without_bounds_gives_no_false_answer() {
    let outcome = |text: &str| {
        let answer = solve(text).json();
        json!([answer["status"], answer["objective"]])
    };
    let far = "var int: x; var int: y; var bool: p; constraint int_le_reif(y, 4000000000000, p); constraint int_le_reif(x, y, true);";
    // The only solutions lie beyond every search.
    let beyond = format!("{far} constraint bool_clause([], [p]); solve satisfy;");
    assert_eq!(outcome(&beyond), json!(["unknown", null]));
    solve(&beyond).says(3, "has no bounds");
    assert_eq!(outcome("var int: x; solve maximize x;")[0], "solved");
    // Here the best within the first search is not the best.
    let leap = "var int: x; var bool: p; var bool: q; constraint int_eq_reif(x, 5, p); constraint int_eq_reif(x, 500000, q);
        constraint bool_clause([p, q], []); solve maximize x;";
    assert_eq!(outcome(leap)[1], 500_000);
    // The first solution bounds `x`, but past where it has been searched. Nothing ever bounds `y`.
    let bounded_late = "var int: x; var int: y; var int: cost; var bool: p; var bool: q; var 0..1: b; constraint bool2int(p, b);
        constraint int_le(0, x); constraint int_le_reif(2000, x, q); constraint bool_clause([p, q], []);
        var bool: r; var bool: s; constraint int_eq_reif(y, 1, r); constraint int_eq_reif(y, 2, s); constraint bool_clause([r, s], []);
        constraint int_lin_eq([1, 5000, -1], [x, b, cost], 0); solve minimize cost;";
    assert_eq!(outcome(bounded_late)[1], 2000);
    // Bounds follow from the constraints, or from the first solution.
    assert_eq!(
        outcome("var int: x; constraint int_times(x, x, 49); solve minimize x;"),
        json!(["optimal", -7])
    );
    assert_eq!(
        outcome(
            "var 3..9: a; var int: x; constraint int_lin_le([900, -1], [a, x], 0); solve minimize x;"
        ),
        json!(["optimal", 2700])
    );
    let pigeons = "var int: x; var 1..2: a; var 1..2: b; var 1..2: c; constraint fzn_all_different_int([a, b, c]); solve satisfy;";
    assert_eq!(outcome(pigeons), json!(["none", null]));
    assert_eq!(
        piped(&["model", "count", "--json"], "var int: x; solve satisfy;").json()["complete"],
        false
    );
    piped(&["export", "model"], "var int: x; solve satisfy;").says(2, "`x` has no bounds");
    piped(&["export", "model", "--encoding", "smt"], "var int: x; solve satisfy;")
        .says(0, "(declare-const v_x Int)");
}

#[test]
fn numbers_at_the_limit_do_not_overflow() {
    let most = 1_i64 << 62;
    let text = format!(
        "var -{most}..{most}: x; var -{most}..{most}: y; var -{most}..{most}: z;
        constraint int_lin_eq([1, 1], [x, y], 0); constraint int_le_reif({most}, x, true); constraint int_div(y, x, z); solve satisfy;"
    );
    assert_eq!(solve(&text).json()["solution"], json!({ "x": most, "y": -most, "z": -1 }));
}

#[test]
fn the_time_limit_gives_the_best_so_far() {
    // Fourteen different numbers from 1 on, of which the greatest is to be small: easy to find, and hard to prove.
    let names: Vec<String> = (0..14).map(|number| format!("x{number}")).collect();
    let declared: String = names.iter().map(|name| format!("var 1..20: {name};\n")).collect();
    let all = names.join(", ");
    let text = format!(
        "{declared}var 1..20: m; constraint all_different_int([{all}]); constraint array_int_maximum(m, [{all}]); solve minimize m;"
    );
    let ran = piped(&["model", "solve", "--json", "--timeout", "1"], text);
    let answer = ran.says(0, "").json();
    assert!(
        answer["status"] == "solved"
            && answer["reason"] == "timeout"
            && answer["objective"].as_i64() >= Some(14)
    );
}

#[test]
fn lists_and_counts_say_whether_they_are_complete() {
    let count =
        |flags: &[&str]| tollens(&[&["model", "count", COINS, "--json"], flags].concat()).json();
    assert_eq!(count(&[]), json!({ "count": 10, "complete": true }));
    assert_eq!(count(&["--limit", "10"])["complete"], true);
    assert_eq!(count(&["--limit", "3"]), json!({ "count": 3, "complete": false }));
    tollens(&["model", "solve", COINS, "--all", "--limit", "2"]).says(0, "more than 2 solutions");
    let standard = tollens(&["model", "flatzinc", "-a", "-f", "-r", "1", "-p", "1", COINS]).stdout;
    assert!(standard.matches("----------\n").count() == 10 && standard.ends_with("==========\n"));
    assert!(tollens(&["model", "flatzinc", "-n", "2", COINS]).stdout.ends_with("----------\n"));
    piped(&["model", "flatzinc"], "var 1..0: x; solve satisfy;").says(0, "=====UNSATISFIABLE=====");
}

#[test]
fn a_flag_that_changes_nothing_says_so() {
    let notes = |words: &[&str]| tollens(words).stderr;
    assert!(
        notes(&["model", "solve", COINS, "--amo", "ladder"])
            .contains("`--amo ladder` changes nothing")
    );
    assert!(
        notes(&[
            "model",
            "solve",
            COINS,
            "--encoding",
            "direct",
            "--amo",
            "ladder",
            "--pb",
            "adder"
        ])
        .is_empty()
    );
    assert!(
        notes(&["export", "model", "var bool: p; solve satisfy;", "--encoding", "log"])
            .contains("no integer")
    );
    assert!(notes(&["export", "queens", "4", "--pb", "bdd"]).contains("no weighted sum"));
    assert_eq!(
        notes(&["compare", "model", COINS, "--encoding", "order,log", "--card", "totalizer"])
            .matches("changes nothing")
            .count(),
        1
    );
}

#[test]
#[cfg(unix)]
fn without_minizinc_the_way_to_install_it_is_named() {
    let script = r#"PATH=/nonexistent "$0" model solve examples/models/zebra.mzn"#;
    run("sh", &["-c", script, PROGRAM], "").says(2, "apt install minizinc");
}

/// Each example's name, and its file with those of its data.
fn examples() -> Vec<(String, Vec<String>)> {
    let paths = fs::read_dir("examples/models").unwrap().map(|entry| entry.unwrap().path());
    let models = paths.filter(|path| path.extension().unwrap() == "mzn");
    let files = |path: std::path::PathBuf| {
        [path.clone(), path.with_extension("dzn")].into_iter().filter(|file| file.exists())
    };
    models
        .map(|path| {
            (
                path.file_stem().unwrap().display().to_string(),
                files(path).map(|file| file.display().to_string()).collect(),
            )
        })
        .collect()
}

#[test]
#[ignore = "needs minizinc and Gecode"]
fn statuses_and_optima_are_those_of_gecode() {
    let examples = examples();
    assert!(examples.len() >= 12);
    for (name, files) in examples {
        let files: Vec<&str> = files.iter().map(String::as_str).collect();
        let flags = [
            "--solver",
            "gecode",
            "-G",
            "std",
            "--output-mode",
            "json",
            "--output-objective",
            "--json-stream",
        ];
        let messages = run("minizinc", &[&flags, &files[..]].concat(), "").lines();
        let last = |kind: &str| {
            messages.iter().rfind(|message| message["type"] == kind).cloned().unwrap_or_default()
        };
        let status = match last("status")["status"].as_str() {
            Some("OPTIMAL_SOLUTION") => "optimal",
            Some("UNSATISFIABLE") => "none",
            _ => "solved",
        };
        assert_eq!(last("solution").is_null(), status == "none", "{name}: {messages:?}");
        let answer = tollens(&[&["model", "solve", "--json"], &files[..]].concat()).json();
        assert_eq!(
            json!([answer["status"], answer["objective"]]),
            json!([status, last("solution")["output"]["json"]["_objective"]]),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs minizinc and Gecode"]
fn the_library_keeps_the_meaning_of_each_constraint() {
    let desk = Desk::new();
    for constraint in [
        "circuit(x)",
        "inverse(x, reverse(x))",
        "regular(x, 2, 4, [| 1, 2, 0, 1 | 0, 1, 2, 2 |], 1, {2})",
        "table(x[1..2], [| 1, 2 | 4, 4 | 3, 5 |]) /\\ table([x[3] = 1, x[4] > 2], [| true, false | false, true |])",
        "count(x, x[1]) = x[2] \\/ all_different(x)",
        "max(x) - min(x) = 1 /\\ not table(x[1..2], [| 1, 2 |])",
    ] {
        let model = desk.file(
            "m.mzn",
            format!(
                "include \"globals.mzn\"; array[1..4] of var 1..4: x; constraint {constraint};"
            ),
        );
        let theirs = run("minizinc", &["--solver", "gecode", "-G", "std", "-a", &model], "")
            .stdout
            .matches("----------")
            .count();
        assert!(theirs > 0, "{constraint}");
        assert_eq!(
            tollens(&["model", "count", &model, "--json"]).json()["count"],
            theirs,
            "{constraint}"
        );
    }
}

#[test]
#[ignore = "needs minizinc"]
fn a_model_is_answered_in_its_own_terms() {
    let desk = Desk::new();
    let text = "enum C = {red, green}; var C: c; var set of 1..4: s; var opt 1..2: o; int: n;
        constraint c != red /\\ s = {1, 2, n} /\\ absent(o);";
    // As Notepad saves it.
    let model = desk.file("m.mzn", format!("\u{feff}{text}").replace('\n', "\r\n"));
    let solution: Value =
        tollens(&["model", "solve", &model, "-D", "n=4", "--json"]).json()["solution"].clone();
    assert_eq!(solution, json!({ "c": "green", "s": [1, 2, 4], "o": null }));
    tollens(&["model", "solve", &model, &desk.file("m.dzn", "n = 3;")])
        .says(0, "c = green;\ns = 1..3;\n");
    tollens(&["model", "solve", &model]).says(2, "m.mzn:1").says(2, "--define n=8");
    tollens(&["model", "solve", "examples/models/zebra.mzn"])
        .says(0, "Water: Norway\nZebra: Japan\n");
    tollens(&["model", "solve", &desk.file("f.mzn", "var 0.0..1.0: f; constraint f > 0.5;")])
        .says(2, "floats are not supported");
    let quoted =
        desk.file("q.mzn", r#"var 1..1: x; output ["it's \"é\" \\ \(x)\t\n----------\n"];"#);
    assert_eq!(tollens(&["model", "solve", &quoted]).stdout, "it's \"é\" \\ 1\t\n----------\n");
}

#[test]
#[ignore = "needs minizinc"]
fn minizinc_can_run_it_as_a_solver() {
    let desk = Desk::new();
    tollens(&["model", "install", "--folder", &desk.path("solvers")]).says(0, "tollens.msc");
    let minizinc = |flags: &str| {
        let script = format!("MZN_SOLVER_PATH=$0 minizinc --solver tollens {flags}");
        run("sh", &["-c", &script, &desk.path("solvers")], "").says(0, "").stdout.clone()
    };
    let queens = minizinc("-a --encoding order examples/models/queens.mzn -D n=6");
    assert!(
        queens.matches("----------").count() == 4 && queens.ends_with("==========\n"),
        "{queens}"
    );
    let ruler = minizinc("-s -f -p 2 -r 1 -t 60000 examples/models/golomb.mzn -D n=5");
    assert!(
        ruler.contains(", 11]\n----------\n")
            && ruler.contains("==========")
            && ruler.contains("objective=11"),
        "{ruler}"
    );
}

#[test]
#[ignore = "needs minizinc"]
fn data_files_make_a_collection_and_a_range_a_sweep() {
    let desk = Desk::new();
    let compare = |flags: &[&str]| {
        let words = [
            "compare",
            "model",
            "examples/models/queens.mzn",
            "--encoding",
            "log",
            "--solver",
            "batsat",
            "--json",
        ];
        let rows = tollens(&[&words, flags].concat()).lines();
        rows.iter().map(|row| json!([row["instance"], row["n"], row["verdict"]])).collect::<Value>()
    };
    assert_eq!(
        compare(&["--define", "n=3..4"]),
        json!([["queens n=3", 3, "unsat"], ["queens n=4", 4, "sat"]])
    );
    let files = [desk.file("two.dzn", "n = 2;"), desk.file("five.dzn", "n = 5;")];
    assert_eq!(
        compare(&["--data", &files[0], &files[1]]),
        json!([["two", null, "unsat"], ["five", null, "sat"]])
    );
}

/// Few items are easy as they stand. Many need the bound from the relaxation.
#[test]
fn knapsacks_have_the_optimum_that_dynamic_programming_finds() {
    let mut random = ChaCha8Rng::seed_from_u64(22);
    for (items, sign) in [(8, 1), (40, 1), (45, -1)] {
        let mut numbers =
            |most: usize| (0..items).map(|_| random.random_range(10..most)).collect::<Vec<_>>();
        let (weights, profits) = (numbers(2000), numbers(5000));
        let capacity = weights.iter().sum::<usize>() / 2;
        let mut most = vec![0; capacity + 1];
        for (&weight, &profit) in weights.iter().zip(&profits) {
            for room in (weight..=capacity).rev() {
                most[room] = most[room].max(most[room - weight] + profit);
            }
        }
        let taken = (1..=items).map(|item| format!("x[{item}]")).collect::<Vec<_>>().join(", ");
        let factors =
            [profits.iter().map(|&profit| i64::try_from(profit).unwrap()).collect(), vec![-sign]]
                .concat();
        let goal = if sign == 1 { "maximize" } else { "minimize" };
        let answer = solve(&format!(
            "array [1..{items}] of var 0..1: x; var int: total; constraint int_lin_le({weights:?}, x, {capacity});
            constraint int_lin_eq({factors:?}, [{taken}, total], 0); solve {goal} total;"
        ))
        .json();
        assert_eq!(answer["status"], "optimal");
        assert_eq!(answer["objective"], sign * i64::try_from(most[capacity]).unwrap());
    }
}

#[test]
fn a_sum_of_falling_binary_integers_gets_an_encoding_that_fits() {
    let variables: String =
        (0..6).map(|at| format!("var 0..1048576: x{at};\n")).collect::<Vec<_>>().concat();
    let sum = "[-1009,-2003,-3001,-4001,-5003,-6007],[x0,x1,x2,x3,x4,x5],-22045261819";
    let model =
        format!("{variables}var bool: b;\nconstraint int_lin_le_imp({sum},b);\nsolve satisfy;");
    assert_eq!(piped(&["model", "solve", "--json"], model).json()["status"], "solved");
}

#[test]
fn the_objective_of_a_list_that_was_cut_is_that_of_its_last_solution() {
    let model = "var 1..50: x :: output_var;\nsolve maximize x;";
    let answer = piped(&["model", "solve", "--json", "--all", "--limit", "1"], model).json();
    assert_eq!(answer["solutions"], json!([answer["solution"]]));
    assert_eq!(answer["objective"], answer["solution"]["x"]);
}
