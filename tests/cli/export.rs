//! `export`

use proptest::prelude::*;

use crate::{
    common::{piped, run, seeded, tollens},
    properties::{is_valid, joined, trees},
};

/// Whether each outside solver finds the problem's export satisfiable.
pub fn outside_verdicts(kind: &[&str], input: &str) -> [bool; 3] {
    let export = |format| {
        piped(&[&["export"], kind, &["--format", format]].concat(), input)
            .says(0, "")
            .stdout
            .clone()
    };
    let cadical = run("cadical", &["--strict", "-q"], export("dimacs"));
    assert!([10, 20].contains(&cadical.status), "{}", cadical.stderr);
    let smt = |program, flags: &[&str]| {
        let answer = run(program, flags, export("smtlib")).stdout;
        assert!(
            answer.starts_with("sat\n") || answer.starts_with("unsat\n"),
            "{program}: {answer}"
        );
        answer.starts_with("sat")
    };
    [cadical.status == 10, smt("cvc5", &["--strict-parsing", "--lang=smt2"]), smt("z3", &["-in"])]
}

#[test]
fn an_export_says_what_it_means_and_names_its_atoms() {
    let dimacs = tollens(&["export", "argument", "rain -> wet, rain |- wet"]).stdout;
    assert!(dimacs.starts_with("c meaning unsatisfiable exactly when the argument is valid\n"));
    assert!(dimacs.ends_with("c var 1 rain\nc var 2 wet\np cnf 2 3\n-1 2 0\n1 0\n-2 0\n"));
    tollens(&["export", "formula", "abs", "--format", "smtlib"]).says(0, "; var v_abs abs\n");
}

#[test]
fn an_export_holds_one_problem() {
    tollens(&["export", "argument", "examples/logic/fallacies.txt"])
        .says(2, "expected one problem, found 3");
    tollens(&["export", "formula", "p |- q"]).says(2, "no conclusion");
}

#[test]
#[ignore = "needs cadical, cvc5 and z3"]
fn outside_solvers_take_awkward_names_and_keys() {
    let long = "ß".repeat(300);
    let text = format!(
        "ite: a \"(set-logic |x|)\" ; φ {long}x\nite -> abs, ite, ind & {long} |- abs & 雨"
    );
    assert_eq!(outside_verdicts(&["argument"], &text), [true; 3]);
    assert_eq!(outside_verdicts(&["formula"], "false"), [false; 3]);
    assert_eq!(outside_verdicts(&["formula"], "true"), [true; 3]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    #[ignore = "needs cadical, cvc5 and z3"]
    fn outside_solvers_agree_with_the_table(premises in prop::collection::vec(trees(8), 0..6), conclusion in trees(8)) {
        let verdicts = outside_verdicts(&["argument"], &format!("{} |- {conclusion}", joined(&premises, "; ")));
        prop_assert_eq!(verdicts, [!is_valid(&premises, &conclusion); 3]);
    }
}

#[test]
fn a_sudoku_has_the_textbook_number_of_clauses() {
    tollens(&["export", "sudoku", &format!("12{}", ".".repeat(79))])
        .says(0, "p cnf 729 11990\n")
        .says(0, "c var 11 r1c2=2\n");
}

#[test]
#[ignore = "needs cadical, cvc5 and z3"]
fn outside_solvers_agree_on_puzzles() {
    for (kind, puzzle, is_solvable) in [
        (&["sudoku"][..], "....45..26....14..6....1.6....5.....", true),
        (&["sudoku"], ".234 1... .... ....", false),
        (&["crypt"], "SEND + MORE = MONEY", true),
        (&["crypt"], "AB * C = BA", false),
        (&["crypt"], "(φ - B) * -C = Bφ; 1 = 1", false),
        (&["crypt"], "AB^2 = CAB", true),
        (&["crypt", "--base", "3"], "A + B + C = D", false),
        (&["crypt"], "ACA + DD = BD", false),
        (&["crypt", "--leading-zeros"], "ACA + DD = BD", true),
    ] {
        let native = piped(&[&kind[..1], &["count"], &kind[1..]].concat(), puzzle).status == 0;
        assert_eq!(
            (native, outside_verdicts(kind, puzzle)),
            (is_solvable, [is_solvable; 3]),
            "{puzzle}"
        );
    }
}
