//! What `sat` and `decode` must not take at face value: projections, dialects, cut files and bare verdicts.

use proptest::prelude::*;

use crate::{
    common::{piped, seeded, tollens},
    lab::Desk,
};

const CLAUSES: &str = "1 2 0\n-1 3 0\n4 5 0\n";

#[test]
fn a_projection_in_the_file_is_honoured() {
    for (before, after, count) in [
        ("c p show 1 2 0\n", "", 3),
        ("", "c ind 2 1 0\n", 3),
        ("c ind 1 0\nc ind 2 1 0\n", "", 3),
        ("c p show 0\n", "", 1),
        ("c ind is short for independent\n", "", 12),
    ] {
        let file = format!("{before}p cnf 5 3\n{CLAUSES}{after}");
        assert_eq!(piped(&["sat", "--count", "--json"], &file).json()["count"], count, "{file}");
        let listed = piped(&["sat", "--all", "--json"], &file).json();
        assert_eq!(listed["models"].as_array().unwrap().len(), count, "{file}");
        assert_eq!(piped(&["sat", "--json"], &file).json()["model"].as_array().unwrap().len(), 5);
        piped(&["sat", "--count", "--project", "3"], &file).says(10, "models: 2\n");
    }
}

#[test]
fn dialects_and_cut_files_are_refused_by_name() {
    for (text, message) in [
        ("p cnf 1 1\nc p weight 1 0.25 0\n1 0", "weighted model counting"),
        ("p cnf 1 1\nw 1 0.25\n1 0", "weighted model counting"),
        ("h 1 2 0\n3 -1 0", "weighted clause (WCNF)"),
        ("3 -1 0\n5 1 0", "may be WCNF"),
        ("100000000000 -1 0", "weighted clause (WCNF)"),
        ("p cnf 2 1\na 1 0\ne 2 0\n1 2 0", "QDIMACS"),
        ("p cnf 2 1\nx1 2 0", "XOR"),
        ("p cnf 2 1\nc p show 3 0\n1 2 0", "2:10: `3` is not among the variables"),
        ("p cnf 2 1\nc p show -1 0\n1 2 0", "not among the variables"),
        ("p cnf 2 1\nc ind 1,2 0\n1 2 0", "not among the variables"),
        ("p cnf 2 1\n1 2 0\nc p show 1", "may be cut short"),
        ("p cnf 1 2\n1 0\n% a remark\n-1 0", "3:1: `%` ends a file, but more clauses follow"),
        ("p cnf 1 1\n1 0\n%\n0\n-1 0", "more clauses follow"),
        (
            "p cnf 2 3\n1 2 0\n-1 0",
            "may be cut short: the header says 3 clauses, and the file has 2",
        ),
        ("-1 0\n1 2", "may be cut short: the last clause has no final 0"),
    ] {
        piped(&["sat", "--count"], text).says(2, message);
    }
    piped(&["sat"], "c ind 4\np cnf 1 1\n1 0").says(10, "SATISFIABLE");
    piped(&["sat", "--force"], "p cnf 2 3\n1 2 0\n-1 0").says(10, "the file has 2");
    piped(&["sat"], "p cnf 2 2\n1 0\n-1").says(20, "no final 0");
    let cut = Desk::new();
    let cut = cut.file("cut.cnf", "p cnf 2 3\n1 2 0\n");
    tollens(&["compare", "cnf", &cut]).says(2, "may be cut short");
    tollens(&["compare", "cnf", &cut, "--force"]).says(0, "the file has 1");
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_file_that_has_lost_a_clause_is_never_solved(cut in any::<prop::sample::Index>()) {
        let file = tollens(&["export", "pigeonhole", "3"]).stdout;
        let (header, last) = (file.find("p cnf").unwrap(), file.trim_end().rfind('\n').unwrap());
        piped(&["sat"], &file[..header + cut.index(last - header)]).says(2, "error");
    }
}

#[test]
fn a_bare_verdict_is_put_to_our_own_solver() {
    let decode = |export: &[&str], answer: &str| {
        let export = tollens(&[&["export"], export].concat()).stdout;
        piped(&["decode", &export, "-"], answer)
    };
    for (format, unsat) in
        [("dimacs", "s UNSATISFIABLE"), ("smtlib", "unsat"), ("tptp", "% SZS status Theorem")]
    {
        let argument = |text| decode(&["argument", text, "--format", format], unsat);
        argument("p -> q, q |- p").says(2, "the verdict is false");
        assert_eq!(argument("p -> q, p |- q").says(0, "Valid: ").stderr, "");
        for other in ["dimacs", "smtlib", "tptp"].into_iter().filter(|other| *other != format) {
            decode(&["argument", "p |- p", "--format", other], unsat)
                .says(2, ", and the export is");
        }
    }
    let tptp = |text, status| {
        decode(&["argument", text, "--format", "tptp"], &format!("% SZS status {status}"))
    };
    tptp("∃x Px |- Pa", "Theorem").says(2, "the verdict is false");
    tptp("∃x Px |- Pa", "CounterSatisfiable").says(1, "Countermodel");
    tptp("Pa |- ∃x Px", "CounterSatisfiable").says(2, "the verdict is false");
    tptp("Pa |- ∃x Px", "SyntaxError").says(2, "reported an error");
    decode(&["queens", "8"], "UNSAT").says(2, "the verdict is false");
    decode(&["crypt", "TO + GO = OUT"], "UNSAT").says(2, "the verdict is false");

    let desk = Desk::new();
    let hard = desk.file("hard.cnf", tollens(&["export", "pigeonhole", "20"]).stdout);
    piped(&["decode", &hard, "--timeout", "1"], "UNSAT")
        .says(1, "No solution, says the other solver: ");
    assert_eq!(
        piped(&["decode", &hard, "--timeout", "1", "--json"], "UNSAT").json()["trusted"],
        true
    );
}

#[test]
fn a_projection_is_written_as_a_sweep_is() {
    for list in ["1..3", "1…3", "1-3", "3, 1 2", "2..3,1..2"] {
        piped(&["sat", "--count", "--json", "--project", list], "p cnf 4 1\n1 2 0\n")
            .says(10, r#""count":6"#);
    }
    for list in ["", "0..3", "1..5", "3..1", "1..3:2", "1,001"] {
        piped(&["sat", "--count", "--project", list], "p cnf 4 1\n1 2 0\n")
            .says(2, "is not among the variables");
    }
}
