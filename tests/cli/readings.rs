//! An input has one reading in every command. A command that cannot take it refuses.

use crate::common::{piped, tollens};

#[test]
fn sentences_that_turn_on_quantifiers_get_no_propositional_answer() {
    let premises = "All herons wade. Hal is a heron.";
    let (argument, conflict) =
        (format!("{premises} So Hal wades."), format!("{premises} Hal does not wade."));
    piped(&["check"], &argument).says(0, "Valid");
    for command in [&["table"][..], &["compare", "argument"]] {
        piped(command, &argument).says(2, "turn on quantifiers");
    }
    for command in [&["satisfy"][..], &["satisfy", "--count"], &["export", "formula"]] {
        piped(command, &conflict).says(2, "turn on quantifiers");
    }
    tollens(&["equiv", "No herons wade.", "It is not the case that some herons wade.", "--steps"])
        .says(2, "turn on quantifiers");
    piped(&["table"], format!("A: all herons wade\nH: Hal is a heron\nW: Hal wades\n{argument}"))
        .says(0, "Invalid");
}

#[test]
fn a_quantifier_that_is_not_read_withholds_every_answer_that_needs_a_model() {
    let premises = "Most herons wade. Few herons wade.";
    let argument = format!("{premises} So herons sing.");
    for command in [&["check"][..], &["table"], &["prove"], &["export", "argument"]] {
        piped(command, &argument).says(2, "`few` is left unread");
    }
    for command in ["deduce", "satisfy", "table"] {
        piped(&[command], premises).says(2, "`few` is left unread");
    }
    tollens(&["grade", "invalid", "--against", &argument]).says(2, "`few` is left unread");
}

#[test]
fn an_argument_in_one_sentence_is_one_everywhere() {
    let text = "Since it rains, the street is wet.";
    for command in ["check", "table"] {
        assert_eq!(
            piped(&[command, "--json"], text).json()["premises"].as_array().unwrap().len(),
            1
        );
    }
    assert_eq!(
        piped(&["satisfy", "--json"], text).json()["premises"],
        serde_json::json!(["R", "W"])
    );
    assert_eq!(
        piped(&["satisfy", "--json"], "It does not rain, for it rains.").json()["satisfiable"],
        false
    );
}

#[test]
fn functions_are_read_inside_predications_without_brackets() {
    for (text, conclusion, status) in [
        ("∀x∀y Rxy ∴ Raf(b)", "R(a, f(b))", 0),
        ("∀x∀y Rxy ∴ Rf(a)b", "R(f(a), b)", 0),
        ("∀x Rxx ∴ Rf(a)f(a)", "R(f(a), f(a))", 0),
        ("∀x Rxx ∴ Rf(a)g(a)", "R(f(a), g(a))", 1),
        ("∀x(Px → Pf(x)), Pa ∴ Pf(f(a))", "P(f(f(a)))", 0),
        ("∀x Rxf(x) ∴ Raf(a)", "R(a, f(a))", 0),
        ("Pf(a) ∴ ∃x Px", "exists x. P(x)", 0),
        ("Pf(a), f(a) = f(b) ∴ Pf(b)", "P(f(b))", 0),
        ("∀xf(x,a)=a ∴ f(b,a)=a", "f(b, a) = a", 0),
        ("∀x∀yf(x,y)=y ∴ ∃xx=f(a,a)", "exists x. (x = f(a, a))", 0),
        ("∀x∀yx=y ∴ a=b", "a = b", 0),
        ("Raf(b), P(a) ∴ ∃x Rxf(b)", "exists x. R(x, f(b))", 0),
        ("∀x(Rxf(x) ∧ G(x)) ∴ Raf(a)", "R(a, f(a))", 0),
        ("Fg(a), g(a)=h(a), P(a) ∴ Fh(a)", "F(h(a))", 0),
        ("∀x∀y(xRy) ∴ aRf(b)", "R(a, f(b))", 0),
        // Words stay whole.
        ("Man(x): x is a man\n∀x∀y Mxy\n∴ Man(s)", "Man(s)", 1),
        ("Man(a), a = b ∴ Man(b)", "Man(b)", 0),
        ("∀x (Dog(x) → Big(x)), Dog(a) ∴ Bag(a)", "Bag(a)", 1),
        (
            "∀x∀y (Next(x,y) → Next(y,x)) ∴ ∀y∀x (Next(y,x) → Next(x,y))",
            "forall y. forall x. (Next(y, x) -> Next(x, y))",
            0,
        ),
        ("∀x (Man(x) → Mx), Man(a) ∴ Man(b)", "Man(b)", 1),
        ("∀x (Axe(x) → Tool(x)), Axe(a) ∴ Tool(a)", "Tool(a)", 0),
        ("∀x∀y (Next(x,y) → Box(y)), Next(a,b) ∴ Box(b)", "Box(b)", 0),
        ("∀x Pos(s(x)), s(a) = b ∴ Pos(b)", "Pos(b)", 0),
        ("∀year(Leap(year) → Even(year)) ∴ Leap(a) → Even(a)", "Leap(a) -> Even(a)", 0),
    ] {
        assert_eq!(
            piped(&["check", "--json"], text).says(status, "").json()["conclusion"],
            conclusion,
            "{text}"
        );
    }
}

#[test]
fn a_name_that_may_end_in_a_function_is_refused() {
    for text in [
        "Man(j) ∴ ∃x∃y Mxy",
        "Cat(a), t(a) = r(a) ∴ Car(a)",
        "∀x∀y D(x,y) ∴ Dog(n)",
        "∀x Rxs(x) ∴ Ras(a)",
    ] {
        piped(&["check"], text).says(2, "could be one predicate, or end in a function");
    }
}

#[test]
fn a_connective_written_as_a_call_is_no_predicate() {
    for text in [
        "Equiv(p, p)",
        "ITE(p, q, q) |- q",
        "∀x Equiv(P(x), P(x))",
        "Exists(x, P(x)) |- Q",
        "Eq(a, a)",
    ] {
        piped(&["check"], text).says(2, "a connective that is written as a call");
    }
    piped(&["check"], "∀x Equivalent(x, x) |- Equivalent(a, a)").says(0, "Valid");
    piped(&["check"], "Equivalent(x, y): x is worth y\nEquivalent(a, a)").says(1, "Contingent");
    piped(&["check"], "~Equiv(x, y): x differs from y\nEquiv(a, a)").says(1, "Contingent");
}

#[test]
fn arithmetic_is_refused() {
    for text in [
        "x > 2. So x > 1.",
        "x > 1 |- x > 0",
        "2 > x",
        "x > -1",
        "x >= y",
        "x < 2",
        "x ≤ y",
        "x + y = y + x",
        "x = y + 1",
        "x = y - 1",
        "x * y = z",
        "x^2 = y",
        "2 + 2 = 4",
        "1 + 1 = 2",
        "3 - 1 = 2",
        "∀x (x + 0 = x)",
    ] {
        piped(&["check"], text).says(2, "arithmetic is not read");
    }
    piped(&["satisfy"], "x > y, y > z, z > x").says(0, "`>` was read as `->`");
    for text in ["p + 1", "a = b * b = c |- a = c", "p -> 1"] {
        piped(&["check"], text).says(0, "");
    }
}

#[test]
fn another_command_s_input_is_named() {
    let export = |format| tollens(&["export", "formula", "p & ~p", "--format", format]).stdout;
    let dimacs = "c this is a small example\np cnf 1 2\n1 0\n-1 0\n";
    for (text, name) in [
        (dimacs, "a DIMACS file"),
        ("c: test\nc-----\np cnf 1 1\n1 0", "a DIMACS file"),
        ("1 2 0\n-1 0\n", "a DIMACS file"),
        (&export("smtlib"), "an SMT-LIB script"),
        ("s SATISFIABLE\nv 1 0", "a solver's answer"),
        ("SEND + MORE = MONEY", "a cryptarithm"),
        (&".".repeat(81), "a Sudoku"),
        (r#"{"premises": ["p"], "conclusion": "p"}"#, "a batch"),
        (r#"{"cards": ["R"], "goal": 1}"#, "an On-Sets position"),
        (include_str!("../../examples/games/kayles.rhai"), "a game's script"),
    ] {
        for command in ["check", "satisfy", "deduce", "table", "prove", "grade"] {
            piped(&[command, "-"], text).says(2, &format!("this is {name}"));
        }
    }
    for command in [["sudoku", "solve"], ["crypt", "solve"], ["onsets", "analyze"]] {
        piped(&command, dimacs).says(2, "`tollens sat` solves it");
    }
    piped(&["sat"], export("smtlib")).says(2, "an SMT-LIB script");
    piped(&["sat"], export("tptp")).says(2, "a TPTP problem");
    piped(&["sat"], "a -> b").says(2, "`tollens satisfy`");
}

#[test]
fn conclusions_are_labelled_alike_in_both_languages() {
    for text in [
        "P1: It rains or it does not rain.\nC: It snows.",
        "H1: It rains or it does not rain.\nC: It snows.",
        "It rains or it does not rain.\nGoal: It snows.",
        "H1: p | ~p\nC: q",
        "p | ~p\nGoal: q",
    ] {
        let answer = piped(&["check", "--json"], text).json();
        assert_eq!(answer["verdict"], "invalid", "{text}");
        assert_eq!(answer["premises"].as_array().unwrap().len(), 1, "{text}");
    }
}

#[test]
fn a_story_swallows_no_formula() {
    piped(&["check"], "Story: a tale\n  p -> q\n  p\ntherefore q").says(2, "more of the story");
    piped(&["check"], "Story: a tale\n  goes on!\n\n  p -> q\n  p\ntherefore q").says(0, "Valid");
}

#[test]
fn every_spelling_of_not_starts_a_formula_alike() {
    for not in ["~", "¬", "∼", "!", "-", "\\neg ", "\\lnot "] {
        // Were the dot to part two premises, this would be valid.
        piped(&["check"], format!("p . {not}q -> r |- p")).says(1, "(p & ~q) -> r");
        piped(&["check"], format!("Ax {not}Fx |- ~Fa")).says(0, "Valid");
        piped(&["check"], format!("Av{not}B, B |- A")).says(0, "A | ~B");
    }
    for key in ["Ax - Alex likes x", "Ax –Alex likes x"] {
        piped(&["check"], format!("{key}\n∀x Ax |- Ab")).says(0, "Valid");
    }
}

#[test]
fn every_turnstile_is_taken_alike() {
    for mark in ["|-", "|=", "⊢", "⊨", "⊧", "\\vdash", "\\models"] {
        piped(&["check"], format!("p # q {mark} p")).says(2, "#");
        piped(&["check"], format!("p -> q  # needed for p {mark} q\np\ntherefore q"))
            .says(0, "Valid");
        let sheet =
            piped(&["check", "--json"], format!("p |- p\n{mark} q -> q")).says(0, "").lines();
        assert_eq!(sheet.len(), 2, "{mark}");
    }
}

#[test]
fn every_word_of_conclusion_can_stand_on_a_line_of_its_own() {
    for word in ["So", "Thus", "Hence", "Ergo", "Conclusion", "Ergo:"] {
        piped(&["check"], format!("p -> q\np\n{word}\nq")).says(0, "Valid");
    }
}

#[test]
fn a_markdown_heading_is_a_title_and_a_remark_is_not() {
    for remark in ["% Ex. 2", "# problem #2"] {
        assert_eq!(
            piped(&["check", "--json"], format!("p -> q\n{remark}\np\ntherefore q"))
                .says(0, "")
                .lines()
                .len(),
            1
        );
    }
    for title in ["Exercise #2", "## Exercise 2"] {
        let sheet =
            piped(&["check", "--json"], format!("p |- p\n{title}\nq -> q")).says(0, "").lines();
        assert_eq!(sheet[1]["title"], title.trim_start_matches("## "));
    }
}

#[test]
fn no_latex_command_loses_its_backslash_to_json() {
    for command in ["neg", "forall", "nexists", "theta", "beta", "nu"] {
        let line =
            format!(r#"{{"premises": ["\{command} x P(x)"], "conclusion": "exists x P(x)"}}"#);
        piped(&["check", "--batch"], line).says(2, "control character");
    }
}

#[test]
fn every_spelling_of_identity_shows_a_variable() {
    for differs in ["≠", "!=", "=/=", "\\neq", "\\not="] {
        piped(&["check"], format!("(x) x {differs} a |- b {differs} a")).says(0, "Valid");
        piped(&["check"], format!("(x) a {differs} x |- a {differs} b")).says(0, "Valid");
    }
    piped(&["check"], "\\forall \\qquad x P(x) |- P(a)").says(0, "Valid");
}

#[test]
fn a_question_with_a_turnstile_is_an_argument_unless_it_is_in_words() {
    for mark in ["⊢", "⊨"] {
        piped(&["check"], format!("Question: p {mark} p v q?")).says(0, "Valid");
        piped(&["check"], format!("Question: Does Γ {mark} q?\np -> q\np\ntherefore q"))
            .says(0, "Valid");
    }
}

#[test]
fn a_predication_in_two_spellings_is_never_two_atoms() {
    for text in ["P(a), ~Pa", "~Rab, R(a, b)"] {
        piped(&["satisfy"], text).says(2, "may be one atom, or two");
    }
    piped(&["satisfy"], "P(ab), ~Pab").says(0, "");
    piped(&["check"], "Ax -Rxa |- ~Raa").says(0, "Valid");
    piped(&["check"], "p | ~p # q only if rain |- q").says(2, "#");
}
