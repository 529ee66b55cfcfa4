//! `compare`

use std::fs;

use serde_json::{Value, json};

use crate::{
    common::{Run, piped, tollens},
    lab::{Desk, words},
};

fn compare(flags: &str) -> Run {
    tollens(&words(&format!("compare {flags}")))
}

fn column(rows: &[Value], field: &str) -> Value {
    rows.iter().map(|row| row[field].clone()).collect()
}

#[test]
fn by_default_every_encoding_runs_on_both_sat_solvers() {
    let rows = compare("queens 5 --json --repeat 2").says(0, "").lines();
    assert_eq!(rows.len(), 9 * 2);
    for row in rows {
        assert!(row["verdict"] == "sat" && row["n"] == 5 && row["instance"] == "queens 5");
        assert!(
            row["encode_seconds"].as_f64() > Some(0.0) && row["solve_seconds"].as_f64() > Some(0.0)
        );
        assert_eq!(row["propagations"].is_u64(), row["solver"] == "batsat");
    }
    assert_eq!(compare("at-most 8,1 --unsat --solver batsat --json").lines().len(), 7 + 4);
}

#[test]
fn a_family_s_counts_go_inside_an_encoding_that_has_room_for_them() {
    let labels = |flags: &str| {
        column(
            &compare(&format!("pigeonhole 3 --solver batsat --json {flags}")).lines(),
            "encoding",
        )
    };
    assert_eq!(
        labels("--encoding direct --amo ladder,binary"),
        json!(["direct+ladder", "direct+binary"])
    );
    assert_eq!(
        labels("--encoding pairwise --amo ladder --card adder"),
        json!(["pairwise", "ladder", "adder"])
    );
}

#[test]
fn a_sweep_has_the_textbook_sizes() {
    let rows =
        compare("at-most 10..30:10,1 --encoding pairwise,sequential --solver varisat --json")
            .lines();
    assert_eq!(column(&rows, "n"), json!([10, 10, 20, 20, 30, 30]));
    assert_eq!(column(&rows, "clauses"), json!([45, 26, 190, 56, 435, 86]));
    assert_eq!(column(&rows, "literals"), json!([90, 52, 380, 112, 870, 172]));
    assert_eq!(
        column(&compare("at-most 9,2..3 --card adder --solver batsat --json").lines(), "n"),
        json!([2, 3])
    );
}

#[test]
fn a_time_out_or_a_refusal_is_a_row() {
    let row = compare("pigeonhole 20 --encoding pairwise --solver batsat --timeout 0.1 --json")
        .says(0, "")
        .json();
    assert!(row["verdict"] == "unknown" && row["reason"] == "timeout" && row["clauses"] == 8211);
    compare("at-most 60,29 --encoding binomial,adder")
        .says(0, "too large")
        .says(0, "118264581564861424 clauses");
}

#[test]
fn a_collection_is_summed_up_and_names_stay_text() {
    let sheet = "# First\np |- p\n\n# Second\np |- q\n";
    let table = |flags: &str| {
        piped(
            &words(&format!("compare argument --encoding tseitin --solver batsat {flags}")),
            sheet,
        )
    };
    let summary = table("--summary --json").json();
    assert!(summary["sat"] == 1 && summary["unsat"] == 1 && summary["timeouts"] == 0);
    assert!(summary["worst_seconds"].as_f64() >= summary["mean_seconds"].as_f64());
    let broken = piped(&["compare", "argument", "--json"], format!("{sheet}\n# Third\np & |- q\n"));
    assert_eq!(broken.says(2, "").lines().len(), 2 * 3 * 2 + 1);
    let refused =
        compare("at-most 60,29 --encoding binomial --solver batsat --summary --json").json();
    assert!(refused["timeouts"] == 0 && refused["failures"] == 1);
    table("").says(0, "median ms  mean ms  worst ms");

    let desk = Desk::new();
    let name = desk.file("a|b_%&<i>.cnf", "p cnf 1 1\n1 0\n");
    fs::create_dir(desk.path("own")).unwrap();
    for file in ["=1+1.cnf", "b.cnf"] {
        desk.file(&format!("own/{file}"), "p cnf 1 1\n1 0\n");
    }
    compare(&format!("cnf {} --format csv", desk.path("own"))).says(0, "\n'=1+1.cnf,1,");
    compare(&format!("cnf {name} --format markdown")).says(0, r"a\|b\_%\&\<i\>.cnf");
    compare(&format!("cnf {name} --format latex --plot {}", desk.path("plot.svg")))
        .says(0, r"a$|$b\_\%\&$<$i$>$.cnf");
    assert!(fs::read_to_string(desk.path("plot.svg")).unwrap().contains("&amp;&lt;i&gt;"));
}

#[test]
fn the_plot_suits_the_data() {
    let desk = Desk::new();
    let plot = |flags: &str| {
        compare(&format!("{flags} --plot {}", desk.path("plot.svg"))).says(0, "");
        fs::read_to_string(desk.path("plot.svg")).unwrap()
    };
    let bars = plot("queens 4");
    assert!(
        bars.contains("solving time in ms")
            && bars.contains("bimander, batsat")
            && !bars.contains("<circle")
    );
    assert!(plot("queens 4..6 --encoding log --metric conflicts").contains("\nn\n"));
    assert!(plot("pigeonhole 20 --encoding log --timeout 0.05 --metric time").contains("time-out"));
    assert!(plot("pigeonhole 3,20 --encoding log --timeout 0.1").contains("log, batsat *"));
    assert!(plot("argument examples/logic/fallacies.txt").contains("problems solved"));
    compare(&format!(
        "queens 4 --solver varisat --metric conflicts --plot {}",
        desk.path("none.svg")
    ))
    .says(2, "nothing was measured");
}

#[test]
fn own_files_stand_beside_ours_and_disagreement_is_an_error() {
    let desk = Desk::new();
    let own = desk.path("own");
    tollens(&["export", "queens", "3..10", "--encoding", "order", "-o", &own]).says(0, "");
    let rows =
        compare(&format!("queens 3..10 --encoding order --solver batsat --cnf {own} --json"))
            .says(0, "")
            .lines();
    assert!(
        rows.chunks(2)
            .all(|pair| pair[0]["clauses"] == pair[1]["clauses"] && pair[1]["encoding"] == own)
    );
    compare("cnf docs").says(2, "has no DIMACS files");
    compare(&format!("queens 3..9 --cnf {own}")).says(2, "has 8 files, for 7 problems");
    compare(&format!("queens 4 --encoding log --cnf {own}/queens-3.cnf"))
        .says(2, "the verdicts disagree on queens 4")
        .says(2, "solve ms");
    compare(&format!("cnf {own}/queens-3.cnf {own}/queens-4.cnf")).says(2, "the verdicts disagree");
    compare(&format!("cnf {}", desk.file("bad.cnf", "p cnf 1 1\nx 0")))
        .says(2, "in bad.cnf: this is an XOR clause");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_is_checked_and_is_killed_with_its_children() {
    let desk = Desk::new();
    let with = |script: &str| {
        let solver = format!("sh {}", desk.file("solver.sh", script));
        tollens(&[
            "compare",
            "queens",
            "4",
            "--encoding",
            "log",
            "--timeout",
            "1",
            "--solver",
            &format!("batsat,{solver}"),
        ])
    };
    with("echo s UNSATISFIABLE").says(2, "the verdicts disagree");
    with("echo s SATISFIABLE; echo v 1 2 3 4 5 6 7 8 0").says(2, "the model is false");
    with("echo no licence >&2").says(2, "it said `no licence`").says(2, "solve ms");
    with(&format!("sleep 100 & echo $! > {}; wait", desk.path("pid"))).says(0, "time-out");
    let state = fs::read_to_string(format!(
        "/proc/{}/cmdline",
        fs::read_to_string(desk.path("pid")).unwrap().trim()
    ));
    assert_eq!(state.unwrap_or_default(), "");
    compare("queens 4 --solver ;true").says(2, "there is no solver `;true`");
    compare("queens 4 --encoding smt --solver batsat").says(2, "none of the solvers reads");
}

#[test]
#[ignore = "needs cadical, minisat, picosat, cryptominisat5, z3 and cvc5"]
fn outside_solvers_agree() {
    let solvers = "--solver cadical,minisat,picosat,cryptominisat,z3,cvc5";
    let rows =
        compare(&format!("queens 3..4 --encoding ladder,smt {solvers} --json")).says(0, "").lines();
    assert_eq!(column(&rows, "verdict"), json!([["unsat"; 7], ["sat"; 7]].concat()));
    let rows =
        compare("pigeonhole 6 --encoding pairwise --solver cadical,minisat,z3 --json").lines();
    assert!(rows.iter().all(|row| row["conflicts"].as_u64() > Some(10)), "{rows:?}");
}

#[test]
#[cfg(unix)]
fn a_solver_may_print_its_verdict_and_write_only_the_model() {
    use std::os::unix::fs::PermissionsExt;

    let desk = crate::lab::Desk::new();
    let solver = desk.file(
        "glucose",
        "#!/bin/sh\necho 'c 7 conflicts'; echo 's SATISFIABLE'; echo '1 0' > \"$2\"\n",
    );
    std::fs::set_permissions(&solver, std::fs::Permissions::from_mode(0o755)).unwrap();
    let row =
        tollens(&["compare", "queens", "1", "--encoding", "direct", "--json", "--solver", &solver])
            .json();
    assert!(row["verdict"] == "sat" && row["conflicts"] == 7, "{row}");
}

#[test]
#[cfg(feature = "z3")]
fn z3_is_given_no_script_that_it_would_take_long_to_read() {
    let rows = compare("at-most 50..150050:150000,3 --encoding smt --json").lines();
    assert_eq!(column(&rows, "reason"), json!([null, "memory"]));
}

#[test]
fn a_folder_s_files_count_however_they_are_compressed() {
    let desk = Desk::new();
    fs::create_dir(desk.path("own")).unwrap();
    // Only the name decides which files are taken. What is in them is known by its first bytes.
    for file in ["1.cnf", "2.cnf.gz", "3.cnf.xz", "4.dimacs.bz2", "5.txt.gz"] {
        desk.file(&format!("own/{file}"), "p cnf 1 1\n1 0\n");
    }
    let rows =
        compare(&format!("cnf {} --solver batsat --json", desk.path("own"))).says(0, "").lines();
    assert_eq!(rows.len(), 4);
}

#[test]
fn an_ending_chooses_the_format_in_either_case() {
    let desk = Desk::new();
    for (name, start) in [("a.JSON", "{"), ("b.jsonl", "{"), ("c.MD", "|")] {
        compare(&format!("queens 4 --encoding ladder --solver batsat -o {}", desk.path(name)))
            .says(0, "");
        assert!(fs::read_to_string(desk.path(name)).unwrap().starts_with(start), "{name}");
    }
}
