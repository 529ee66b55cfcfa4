//! Reading another solver's answer to an export.

use std::fs;

use serde_json::{Value, json};

use crate::{
    common::{piped, tollens},
    lab::{Desk, POSITION, SUDOKU, decode, words},
};

#[test]
fn a_decoded_answer_is_the_domains_own() {
    let desk = Desk::new();
    let decoded = |flags: &str, input: &str| {
        let export = desk.export(flags, input);
        decode(&export, &tollens(&["sat", &export]).stdout).json()
    };
    let same = |ours: &Value, theirs: Value, fields: &str| {
        words(fields).iter().all(|field| ours[field] == theirs[field] && !ours[field].is_null())
    };
    let argument = format!("p: it rains{}\np -> q, q |- p", " and rains".repeat(40));
    assert!(same(
        &decoded("argument", &argument),
        tollens(&["check", &argument, "--json"]).json(),
        "verdict counterexample fallacy premises conclusion key"
    ));
    assert_eq!(decoded("argument", "p |- p").get("needed"), Some(&Value::Null));
    for puzzle in [SUDOKU, "AB.. ..A. .C.. ...C", "1234341221434321"] {
        let ours = decoded("sudoku --encoding reduced", puzzle);
        assert!(
            ours["status"] == "solved"
                && same(&ours, piped(&["sudoku", "solve", "--json"], puzzle).json(), "puzzle box")
        );
    }
    assert_eq!(
        decoded("sudoku", SUDOKU)["solution"],
        tollens(&["sudoku", "solve", SUDOKU, "--json"]).json()["solution"]
    );
    assert_eq!(decoded("sudoku --encoding reduced", "11.. .... .... ....")["status"], "none");
    assert_eq!(
        decoded("crypt --encoding log", "to + go = OUT")["solved"],
        json!(["21 + 81 = 102"])
    );
    assert_eq!(decoded("onsets", POSITION)["witness"]["equation"], "R - O");
}

#[test]
fn a_false_truncated_or_mismatched_answer_is_refused() {
    let desk = Desk::new();
    let cnf = desk.export("formula", "a | b, ~a | c, ~b");
    for answer in
        ["c hello\r\ns SATISFIABLE\r\nv 1 -2\r\nv 3 0\r\n", "SAT\n1 -2 3 0\n", "sat\n1 -2 3 \n"]
    {
        assert_eq!(
            decode(&cnf, answer).says(0, "").json()["model"],
            json!({"a": true, "b": false, "c": true})
        );
    }
    decode(&cnf, "s UNKNOWN\n").says(3, "");
    for (answer, message) in [
        ("s SATISFIABLE\nv 1 -2 -3 0\n", "does not satisfy clause 2, `-1 3 0`"),
        ("s SATISFIABLE\nv 1 -2", "truncated"),
        ("s SATISFIABLE\nv 1 -2 3 4 0\n", "has variable 4, and the problem has only 3"),
        ("s SATISFIABLE\nv 1 -1 -2 3 0\n", "both true and false"),
        ("SATISFIABLE\n", "has no model"),
        ("s UNSATISFIABLE\ns SATISFIABLE\n", "a second verdict"),
        ("export.cnf:3: expected number\n", "no verdict"),
        ("", "it is empty"),
        ("sat\n((define-fun v_a () Bool true))", "this answers SMT-LIB"),
    ] {
        decode(&cnf, answer).says(2, message);
    }
    let text = fs::read_to_string(&cnf).unwrap();
    decode(&desk.file("cut.cnf", &text[..text.len() - 5]), "UNSAT").says(2, "cut or changed");
    decode(&desk.file("plain.cnf", "p cnf 1 1\n1 0\n"), "UNSAT")
        .says(2, "not an export of tollens");
    decode(&desk.file("edited.cnf", text.replace("-2 0", "2 0")), "SAT\n1 2 3 0")
        .says(2, "does not solve the problem");

    decode(&desk.file("more.cnf", text.replace("cnf 3 3", "cnf 3 4") + "-1 0\n"), "UNSAT")
        .says(2, "has been changed");
    decode(&desk.file("spaced.cnf", text.replace(" 0\n", "  0 \r\n")), "UNSAT")
        .says(2, "the verdict is false");
    decode(&cnf, "s UNSATISFIABLE\nv 1 -2 3 0").says(2, "a verdict that there is none");

    let smt = desk.export("queens --format smtlib", "1");
    decode(&smt, "sat\n(model (define-fun v_row1 () Int\n 0))").says(0, r#""solution":[1]"#);
    decode(&smt, "unsat\n(error \"line 9: model is not available\")")
        .says(2, "the verdict is false");
    for (answer, message) in [
        ("sat\n((define-fun v_row1 () Int (- 1)))", "does not solve the problem"),
        ("sat\n((define-fun v_row2 () Int 0))", "`v_row2`, which the problem has not"),
        ("sat\n((define-fun v_row1 () Int 0)", "truncated"),
        ("(error \"unknown constant\")\nsat\n((define-fun v_row1 () Int 0))", "reported an error"),
    ] {
        decode(&smt, answer).says(2, message);
    }
}

#[test]
fn stored_exports_still_decode() {
    decode("examples/lab/queens.cnf", &tollens(&["sat", "examples/lab/queens.cnf"]).stdout)
        .says(0, "solved");
    for name in ["argument-1", "sudoku-1", "crypt-1", "onsets-1", "sudoku-candidates-2"] {
        let export = format!("tests/formats/{name}.cnf");
        decode(&export, &tollens(&["sat", &export]).stdout)
            .says(i32::from(name == "argument-1"), r#""trusted":false"#);
    }
}

#[test]
fn no_kind_of_added_constraint_passes_for_a_comment() {
    for (format, old, new, verdict) in [
        ("tptp", "fof(", "cnf(extra, axiom, v_p).\nfof(", "% SZS status Theorem"),
        ("smtlib", "(check-sat)", "(check-sat-assuming (v_p))", "unsat"),
    ] {
        let export = tollens(&["export", "argument", "p -> q, q |- p", "--format", format]).stdout;
        piped(&["decode", &export.replacen(old, new, 1), "-"], verdict).says(2, "has been changed");
    }
}

#[test]
fn a_verdict_is_not_passed_on_to_a_problem_that_was_edited_in_the_comments() {
    let long = format!("{} & q |- q", ["p"; 100].join(" & "));
    for (kind, input, old, new) in [
        ("argument", "p -> q, p |- q", "conclusion q", "conclusion ~q"),
        ("argument", "p -> q, p |- q", "c premise p\n", ""),
        ("argument", &long, "& q", "& r"),
        ("queens", "3", "size 3", "size 4"),
        ("crypt", "A + A = A", "= A", "= B"),
    ] {
        let export = tollens(&["export", kind, input]).stdout;
        let decode = |export: &str| piped(&["decode", export, "-"], "UNSAT");
        decode(&export.replacen(old, new, 1)).says(2, "has been changed");
        let annotated = export.replacen("c var", "c my own remark\nc var", 1);
        assert!(!decode(&annotated).stderr.contains("has been changed"));
    }
}

#[test]
fn the_checksum_covers_every_comment_that_states_a_problem() {
    const ASIDES: [&str; 9] =
        ["meaning", "tollens", "checksum", "encoding", "symbols", "title", "key", "var", "more"];
    let marked = ["1.......9", "123456789"].repeat(41)[..81].concat();
    let problems = [
        &["argument", "forall x. P(x) |- P(a)", "--format", "dimacs", "--size", "2"][..],
        &["sudoku", &marked],
        &["crypt", "examples/crypt/send-more-money.txt"],
        &["onsets", "examples/onsets/worked.json"],
        &["at-most", "4,1", "--unsat"],
        &["colouring", "examples/lab/petersen.col", "--colours", "2"],
        &["random", "10,2"],
        &["model", "examples/models/coins.fzn"],
    ];
    let (desk, mut tried) = (Desk::new(), Vec::new());
    for problem in problems {
        let export = tollens(&[&["export"], problem].concat()).says(0, "").stdout.clone();
        for comment in export.lines().filter(|line| line.starts_with("c ")) {
            let word = comment.split(' ').nth(1).unwrap().to_owned();
            if ASIDES.contains(&&*word) || tried.contains(&word) {
                continue;
            }
            // An empty `more` leaves the problem readable, and counts just if the comment above it does.
            let edited =
                export.replacen(&format!("{comment}\n"), &format!("{comment}\nc more\n"), 1);
            piped(&["decode", &desk.file("edited.cnf", edited), "-"], "UNSAT")
                .says(2, "has been changed");
            tried.push(word);
        }
    }
    assert_eq!(tried.len(), 17, "{tried:?}");
}

#[test]
fn a_model_may_nest_its_bindings_deeply() {
    let export =
        tollens(&["export", "argument", "exists x. P(x) |- P(a)", "--format", "smtlib"]).stdout;
    let deep = format!("{}x{}", "(let ((x U!val!0)) ".repeat(20_000), ")".repeat(20_000));
    let model =
        format!("sat\n((define-fun v_a () U {deep}) (define-fun v_P ((y U)) Bool (= y U!val!1)))");
    piped(&["decode", &export, "-", "--timeout", "120"], model).says(1, "Invalid");
}
