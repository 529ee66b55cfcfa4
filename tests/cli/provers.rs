//! Problems in TPTP and for Prover9.

use std::fs;

use crate::common::{piped, tollens};

fn conjecture(formula: &str) -> String {
    format!("fof(goal, conjecture, {formula}).")
}

fn goal(formula: &str) -> String {
    format!("formulas(goals).\n{formula}.\nend_of_list.")
}

#[test]
fn each_connective_of_tptp_has_its_truth_table() {
    for (sign, table) in [
        ("&", "TFFF"),
        ("|", "TTTF"),
        ("=>", "TFTT"),
        ("<=", "TTFT"),
        ("<=>", "TFFT"),
        ("<~>", "FTTF"),
        ("~|", "FFFT"),
        ("~&", "FTTT"),
    ] {
        let rows =
            [["$true", "$true"], ["$true", "$false"], ["$false", "$true"], ["$false", "$false"]];
        for ([left, right], value) in rows.into_iter().zip(table.chars()) {
            piped(&["check"], conjecture(&format!("{left} {sign} {right}")))
                .says(i32::from(value == 'F'), "");
        }
    }
}

#[test]
fn tptp_gets_its_verdict() {
    for (text, status) in [
        (conjecture("(?[X]: ![Y]: r(X, Y)) => (![Y]: ?[X]: r(X, Y))"), 0),
        (conjecture("(![Y]: ?[X]: r(X, Y)) => (?[X]: ![Y]: r(X, Y))"), 1),
        (conjecture("(a = b & f(a) != c) => 'f'(b) != c"), 0),
        (conjecture("'a b' => a_b"), 1),
        ("/* c */ fof(a, conjecture, p | ~p).".into(), 0),
        (conjecture("p | ~p") + &*conjecture("q"), 1),
        ("cnf(a, axiom, p(X) | q(X)). cnf(b, axiom, ~p(a)). cnf(c, negated_conjecture, (~q(a))).".into(), 0),
        ("cnf(a, axiom, p(X)).\r\ncnf(b, axiom, ~q(X)). % no line break".into(), 1),
        ("/* It's a\n header. */\nfof(1, axiom, p, file('a.p', b), [x]).\nfof(2, conjecture, p).\n".into(), 0),
    ] {
        piped(&["check"], text).says(status, "");
    }
    piped(&["satisfy", "--count", "--json"], "cnf(a, axiom, p | q).").says(0, "\"count\":3");
}

#[test]
fn faults_in_tptp_are_named() {
    for (text, message) in [
        (conjecture("p(X)"), "1:25: no quantifier binds `X`"),
        (conjecture("p & q | r"), "1:29: the statement cannot be read from `|` on"),
        (conjecture("p & (q | (r => (s & t | u)))"), "1:45: the statement cannot be read from `|`"),
        (conjecture("p => (q & r(a, f(b c)))"), "1:42: the statement cannot be read from `c`"),
        (conjecture("![X] (p(X) => q(X))"), "1:28: the statement cannot be read from `(`"),
        (conjecture("p | (q & )"), "1:32: the statement cannot be read from `)`"),
        (conjecture("p(a) & p(a, b)"), "a predicate of 2 arguments here"),
        (conjecture("1 = 2"), "has a meaning of its own"),
        (conjecture("\"a\" != \"b\""), "has a meaning of its own"),
        ("fof(a, axiom, p)".into(), "the text ends"),
        ("fof(a, question, p).".into(), "the role `question`"),
        ("tff(a, type, p: $o).".into(), "(TFF)"),
        ("fof(a, axiom, p).\nthf(b, type, q: $o).".into(), "2:1: this is TPTP's higher-order"),
        (conjecture(&("~".repeat(100_000) + "p")), "limit of 500"),
        (conjecture(&"(".repeat(100_000)), "limit of 500"),
    ] {
        piped(&["check"], text).says(2, message);
    }
    piped(&["check"], conjecture(&format!("{}p{}", "(p & ".repeat(490), ")".repeat(490))))
        .says(1, "");
    piped(&["table"], conjecture("![X]: p(X)")).says(2, "only for propositional logic");
}

#[test]
fn includes_are_followed_at_the_command_line_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    };
    file("inner.ax", "fof(b, axiom,\n ![X]: (p(X) => q(X))). % the rule\n");
    let outer = file("outer.ax", "include('inner.ax').\nfof(a, axiom, p('a b')).\n");
    file("loop.ax", "include('loop.ax').\n");
    file("bad.ax", "\nfof(a, axiom, p &).\n");
    let check = |include: &str| {
        tollens(&[
            "check",
            &file("own.p", &format!("include({include}).\n{}", conjecture("q('a b')"))),
        ])
    };
    check("'outer.ax'").says(0, "Valid");
    check("'outer.ax', [a]").says(1, "Invalid");
    check("'outer.ax', [c]").says(2, "no formula named `c`");
    check("'absent.ax'").says(2, "no file `absent.ax`");
    check("'loop.ax'").says(2, "does not include itself");
    file("free.ax", "\n\nfof(a, axiom, p(X)).\n");
    check("'free.ax'").says(2, "in `free.ax`, line 3: no quantifier");
    check("'outer.ax', ['a', b]").says(0, "Valid");
    check("'bad.ax'").says(2, "in `bad.ax`, line 2");

    let request = tollens::commands::check::Request::new(format!("include('{outer}').\n"));
    let budget = tollens::Budget::unlimited();
    let error = tollens::commands::check::run(&request, &budget).next().unwrap().unwrap_err();
    assert!(error.to_string().contains("only at the command line"), "{error}");
}

#[test]
fn prover9_gets_its_verdict() {
    for (text, status) in [
        (goal("p & q | r <-> (p & q) | r"), 0),
        (goal("(p <- q) <-> (q -> p)"), 0),
        (goal("all x p(x) -> p(a)"), 0),
        (goal("exists x p(x) -> p(x)"), 1),
        (goal("-exists x -p(x) -> p(y)  # label(\"a. b\")"), 0),
        (
            "formulas(sos). x * e = x. x' * x = e. end_of_list.\n".to_owned()
                + &*goal("(a' * a) * e = e"),
            0,
        ),
        (
            "assign(max_seconds, 5).\nformulas(sos). p(x). end_of_list.\n".to_owned()
                + &*goal("p(a)"),
            0,
        ),
        (
            "formulas(sos). p(x). end_of_list.\n".to_owned()
                + &*goal("p(a)")
                + "set(prolog_style_variables).",
            1,
        ),
        (
            "if(Mace4). if(Mace4). end_if.\nformulas(sos). $F. end_of_list.\nend_if.\n".to_owned()
                + &*goal("p"),
            1,
        ),
        ("%BEGIN\nA title.\nEND%\nclauses(usable).\np.\n-p.\nend_of_list.".into(), 0),
    ] {
        piped(&["check"], text).says(status, "");
    }
    let goals = piped(&["check", "--json"], goal("p | -p.\nq")).lines();
    assert_eq!([&goals[0]["verdict"], &goals[1]["verdict"]], ["valid", "invalid"]);
}

#[test]
fn faults_for_prover9_are_named() {
    for (text, message) in [
        (goal("p -> q -> r"), "2:8: Prover9 does not group"),
        ("formulas(sos)\np.\nend_of_list.".into(), "2:1: expected `.`"),
        ("formulas(hints).\nr.\n".to_owned() + &*goal("q"), "no `end_of_list.`"),
        (goal("p q"), "expected `.`, found `q`"),
        (goal("p(a & b)"), "where a term is expected"),
        (goal("wet"), "is a variable"),
        ("op(400, infix, \"!\").\n".to_owned() + &*goal("p"), "declared operators"),
        ("formulas(goals).\np.\n".into(), "no `end_of_list.`"),
        (goal(&("-".repeat(100_000) + "p")), "limit of 500"),
        (goal(&format!("a{} = a", "'".repeat(100_000))), "limit of 500"),
    ] {
        piped(&["check"], text).says(2, message);
    }
}

#[test]
fn exports_of_such_problems_are_read_again() {
    let problem = "fof(a, axiom, ![X, V, Ax]: (holds(implies(X, V)) | 'Rain'(Ax, all)))."
        .to_owned()
        + &*conjecture("holds(or)");
    let folder = tempfile::tempdir().unwrap();
    let export = folder.path().join("export.p");
    let export = export.to_str().unwrap();
    piped(&["export", "argument", "-o", export, "--format", "tptp"], problem).says(0, "");
    tollens(&["check", export]).says(1, "Invalid");
    piped(&["decode", export, "-"], "% SZS status CounterSatisfiable").says(1, "Countermodel");
}

#[test]
fn a_ground_problem_has_a_truth_table() {
    let table = piped(&["table", "--json"], "fof(a,axiom,p(a) | q).").json();
    assert_eq!(table["rows"], piped(&["table", "--json"], "p(a) | q").json()["rows"]);
    piped(&["table"], "fof(a,axiom,![X]: p(X)).").says(2, "only for propositional logic");
}
