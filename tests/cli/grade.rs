//! `grade`: what it reads, what it forgives, and what it says of each kind of error.

use serde_json::{Value, json};

use crate::{
    common::{piped, tollens},
    lab::Desk,
};

/// Grades a proof whose lines are separated by ` ; `.
pub fn graded(proof: &str, flags: &[&str]) -> Value {
    piped(&[&["grade", "--json"], flags].concat(), proof.replace(" ; ", "\n")).json()
}

#[track_caller]
pub fn right(proof: &str) -> Value {
    let answer = graded(proof, &[]);
    assert_eq!(answer["correct"], true, "{proof}\n{answer}");
    answer
}

/// Each error is a line, a kind, and some of the message.
#[track_caller]
pub fn wrong(proof: &str, flags: &[&str], expected: &[(u64, &str, &str)]) {
    let answer = graded(proof, flags);
    let errors = answer["errors"].as_array().unwrap_or_else(|| panic!("{answer}"));
    let fits = |(error, (line, kind, words)): (&Value, &(u64, &str, &str))| {
        error["line"] == *line
            && error["kind"] == *kind
            && error["message"].as_str().unwrap().contains(words)
    };
    assert!(
        answer["correct"] == false
            && errors.len() == expected.len()
            && errors.iter().zip(expected).all(fits),
        "{proof}\n{answer}"
    );
}

/// A proof of one step.
fn step(premises: &str, conclusion: &str, rule: &str) -> String {
    let premises: Vec<&str> = premises.split("; ").collect();
    let lines: String = (1..)
        .zip(&premises)
        .map(|(number, premise)| format!("{number}. {premise}  premise ; "))
        .collect();
    format!("{lines}{}. {conclusion}  {rule} 1-{}", premises.len() + 1, premises.len())
}

#[test]
fn reasons_are_read_however_they_are_written() {
    for reason in [
        "modus ponens 1, 2",
        "MP 2,1",
        "1,2 MP",
        "(1) (2) Modus Ponens",
        "M.P. (1, 2)",
        "[1, 2, MP]",
        "by modus ponens from (1) and (2)",
        "from lines 1 and 2 by modus ponens.",
        "- MP 1 & 2",
        "— 1–2, MP",
        ":MP 1,2",
        "→E 1, 2",
        "->E 1 2",
        "-> Elim: 1,2",
        "# MP 1,2",
        "MP1,2",
        "modus ponens, premises 1 and 2",
        "\t\tMP\t1, 2",
    ] {
        let answer = right(&format!("1. p -> q  premise ; 2. p  given ; 3. q {reason}"));
        assert_eq!(
            (&answer["premises"], &answer["conclusion"]),
            (&json!(["p -> q", "p"]), &json!("q")),
            "{reason}"
        );
    }
    for (premises, conclusion, names) in [
        ("p | q; ~p", "q", "elimination,DS,D.S.,disjunctive syllogism"),
        ("p -> q; q -> r", "p -> r", "transitivity,HS,hypothetical syllogism"),
        ("p & q", "p", "specialisation,simplification,Simp.,∧E,&E,and-elimination,and elim"),
        ("p", "p | q", "addition,Add,vI,∨I,or intro"),
        ("~(p & q)", "~p | ~q", "De Morgan,DeMorgan's Laws,De Morgan’s,DeM,de morgans"),
        (
            "p -> q",
            "~p | q",
            "definition of conditional,def. of →,Impl,definition of the conditional",
        ),
        ("p & q", "q & p", "commutative law for ∧,Comm,commutativity"),
    ] {
        for name in names.split(',') {
            right(&step(premises, conclusion, name));
        }
    }
}

#[test]
fn formulas_that_look_like_reasons_stay_formulas() {
    let answer =
        right("1. A -> E ; 2. A v I ; 3. P and R ; 4. atleast(1, r) ; 5. A / E ; 6. E ->E 1,5");
    assert_eq!(answer["premises"], json!(["A -> E", "A | I", "P & R", "atleast(1, r)", "A"]));
    right("1. p | q premise ; 2. ~p premise ; 3. q  1 and 2 elimination");
    assert!(right("# Valid: proved in 1 step. ; 1. p premise ; 2. p R 1")["title"].is_null());
    right("1. R   P ; 2. R   R 1 ; 3. R & R   &I 1,2");
}

#[test]
fn layouts_give_the_same_proof() {
    for proof in [
        "1. q premise ; 2.     p assumption ; 3.     p & q conj 2,1 ; 4. p -> (p & q) CP 2-3",
        "1. q premise ;     2. p assume for CP ;     3. p & q conj 2,1 ; 4. p -> (p & q) CP 2, 3",
        "(1)\tq\tpremise ; (2)\t\tp\thypothesis ; (3)\t\tp & q\t(1) (2) conj ; (4)\tp -> (p & q)\t(2)-(3) conditional proof",
        "1 | q PR ;   |--- ; 2 | | p AS ;   | |--- ; 3 | | p & q &I 1,2 ; 4 | p -> (p & q) ->I 2-3",
        "│ 1. q premise ; │ │ 2. p assumption ; │ ├──── ; │ │ 3. p ∧ q conj 1,2 ; │ 4. ∴ p → (p ∧ q) CP 2 to 3 ; QED",
        "1. q premise ; 2. Suppose p ; 3. p & q conj 1,2 ; 4. p -> (p & q) CP 2-3",
        "q :PR ;   p :AS ;   p /\\ q :&I 1,2 ; p -> (p /\\ q) :->I 2-3",
        "Ada's homework: ; q |- p -> (p & q) ; Proof. ; 9. q premise ; 10.   p assumption ; 11.   p & q conj 9,10 ; 12. p -> (p & q) CP 10-11",
        "Step,Formula,Reason ; 1,q,premise ; 2,p,assumption ; 3,p & q,\"conj 1, 2\" ; 4,p -> (p & q),CP 2-3",
        "1. $q$ premise ; 2. $p$ assumption ; 3. $p \\land q$ ;    conjunction 1, 2 ; 4. $p \\to (p \\land q)$ CP 2-3",
    ] {
        let answer = right(proof);
        assert_eq!(
            (&answer["premises"], &answer["conclusion"], &answer["length"]),
            (&json!(["q"]), &json!("p -> (p & q)"), &json!(3)),
            "{proof}"
        );
    }
    for indent in ["", "    "] {
        right(&format!(
            "1. p | p premise ; 2. {indent}p assumption ; 3. {indent}p R 2 ; 4. {indent}p assumption ; 5. {indent}p R 4 ; 6. p vE 1, 2-3, 4-5"
        ));
    }
    right("1. ~p -> false premise ; 2. p contradiction rule 1");
    right("1. p | ~p excluded middle");
}

#[test]
fn order_and_double_negations_are_forgiven_unless_strict() {
    for (premises, conclusion, rule) in [
        ("p -> ~q; q", "~p", "MT"),
        ("~p -> q; ~q", "p", "MT"),
        ("~p | q; p", "q", "elimination"),
        ("(p & q) -> r; q & p", "r", "MP"),
        ("~(~p & q)", "p | ~q", "De Morgan"),
        ("true & p", "p", "identity"),
        ("(q | r) & p", "(q & p) | (r & p)", "distributive"),
        ("p | q", "~p -> q", "conditional law"),
    ] {
        right(&step(premises, conclusion, rule));
        let line = premises.split(';').count() as u64 + 1;
        wrong(
            &step(premises, conclusion, rule),
            &["--strict"],
            &[(line, "several_steps", "--strict")],
        );
    }
    for (premises, conclusion, rule) in [
        ("a; b; c; d", "a & b & c & d", "conj"),
        ("a | b | c; a -> r; c -> r; b -> r", "r", "cases"),
        ("a | b | a", "a | b | a | c", "gen"),
        ("r -> (~(a | b) & ~(c & d))", "r -> ((~a & ~b) & (~c | ~d))", "De Morgan"),
        ("a & p & ~p & b", "a & false & b", "negation law"),
        ("~a | ~b | c", "~(a & b) | c", "De Morgan"),
        ("exactly(1, a, b)", "(a & ~b) | (~a & b)", "counting law"),
    ] {
        assert_eq!(
            graded(&step(premises, conclusion, rule), &["--strict"])["correct"],
            true,
            "{premises}"
        );
    }
}

#[test]
fn each_kind_of_error_is_told_apart() {
    let converse = graded(&step("p -> q; q", "p", "MP"), &[]);
    assert_eq!(converse["errors"][0]["counterexample"], json!({"p": false, "q": true}));
    assert_eq!(converse["errors"][0]["fallacy"], "converse error");
    wrong(&step("p -> q; ~p", "~q", "MT"), &[], &[(3, "does_not_follow", "inverse error")]);
    wrong(&step("p -> q; ~q", "~p", "MP"), &[], &[(3, "other_rule", "by modus tollens")]);
    wrong(&step("p & q", "q & p", "double negation"), &[], &[(2, "other_rule", "commutative")]);
    wrong(
        &step("p -> q; q -> r; p", "r", "MP"),
        &[],
        &[(4, "several_steps", "modus ponens, then modus ponens")],
    );
    wrong(&step("(p & q) & r", "p", "spec"), &[], &[(2, "several_steps", "more than one step")]);
    wrong(&step("(p & q) -> r", "p -> r", "spec"), &[], &[(2, "does_not_follow", "q false")]);
    wrong(&step("p -> q; p; r", "q", "MP"), &[], &[(4, "citation", "only lines 1 and 2")]);
    wrong(&step("p -> q; p", "q", "modus pollens"), &[], &[(3, "unknown_rule", "by modus ponens")]);
    wrong(
        &step("p -> q; ~q", "~p", "MT"),
        &["--without", "MT"],
        &[(3, "not_allowed", "modus tollens")],
    );
    wrong(
        "1. p -> q premise ; 2. r premise ; 3. p premise ; 4. q MP 1,2",
        &[],
        &[(4, "does_not_follow", "from lines 1 and 3")],
    );
    wrong("1. p premise ; 2. q ; 3. p & q conj 1,2", &[], &[(2, "unknown_rule", "names no rule")]);
    wrong(
        "1. p premise ; 2. q R 3 ; 3. q R 3 ; 4. q R 9",
        &[],
        &[(2, "later_line", "3"), (3, "later_line", "itself"), (4, "citation", "no such line")],
    );
    wrong(
        "1.   p assumption ; 2.   p R 1 ; 3. p -> p CP 1-2 ; 4. p R 2",
        &[],
        &[(4, "closed_subproof", "1-2")],
    );
    wrong(
        "1. p assumption ; 2. p R 1 ; 3. p -> p CP 1-2 ; 4. p R 1",
        &[],
        &[(4, "closed_subproof", "1-2")],
    );
    wrong("10.   p assumption ; 20.   p | q gen 10", &[], &[(10, "open_assumption", "left open")]);
    wrong(
        "1.   p assumption ; 2.     q assumption ; 3. p -> q CP 1-2",
        &[],
        &[(3, "open_assumption", "line 2")],
    );
    wrong(
        "1. p premise ; 2. p R 1 ; 3. p -> p CP 1-2",
        &[],
        &[(3, "citation", "not an assumption")],
    );
    wrong(
        "1. ~q premise ; 2.   p assumption ; 3.   ~q R 1 ; 4. ~p RAA 2-3",
        &[],
        &[(4, "does_not_follow", "end in a contradiction")],
    );
}

#[test]
fn chains_are_held_to_equivalence() {
    for chain in [
        "p -> q ; ≡ ~p | q  conditional law ; ≡ q | ~p  commutative law",
        "p -> q = ~p | q  by the conditional law ;   = q | ~p  by the commutative law",
        "1. p -> q ; 2. ~p | q  Impl ; 3. q | ~p  Comm",
        "Show: p -> q ≡ q | ~p ; p -> q <=> ~p | q  (Impl) ; ~p | q <=> q | ~p  (Comm)",
    ] {
        let answer = right(chain);
        assert_eq!(
            (&answer["kind"], &answer["premises"], &answer["conclusion"]),
            (&json!("chain"), &json!(["p -> q"]), &json!("q | ~p"))
        );
        assert_eq!(graded(chain, &["--against", "(q | ~p) <-> (p -> q)"])["correct"], true);
        assert_eq!(
            graded(chain, &["--against", "(p -> q) <-> (~q -> ~p)"])["errors"][0]["kind"],
            "not_assigned"
        );
    }
    wrong("p & q ; ≡ p  specialization", &[], &[(2, "does_not_follow", "not equivalent")]);
    wrong(
        "~(p -> q) ; ≡ q | p  De Morgan ; ≡ p | q  associative",
        &[],
        &[(2, "does_not_follow", ""), (3, "other_rule", "commutative")],
    );
    wrong(
        "p & (q | ~q) ; ≡ p  identity law",
        &[],
        &[(2, "several_steps", "the negation law, then the identity law")],
    );
    wrong("p & t ; ≡ p  identity law", &[], &[(2, "does_not_follow", "--constants t,c")]);
}

#[test]
fn an_answer_is_held_to_the_argument_that_was_set() {
    let set = ["--against", "p -> q, r, p |- q"];
    assert_eq!(graded(&step("p; p -> q", "q", "MP"), &set)["correct"], true);
    wrong(&step("q", "q", "R"), &set, &[(1, "not_assigned", "`q` is not a premise")]);
    wrong(
        &step("p", "p | q", "gen"),
        &set,
        &[(2, "not_assigned", "the conclusion to be proved is `q`")],
    );
    wrong("Prove: q ; 1. p premise ; 2. p | q gen 1", &[], &[(2, "not_assigned", "`q`")]);
    wrong(
        "Invalid: p = T, q = F, r = T",
        &set,
        &[(1, "no_counterexample", "is valid"), (1, "no_counterexample", "premise 1")],
    );

    let set = ["--against", "a -> F, F | r, F |- a"];
    for claim in [
        "Invalid. Counterexample: a = false, F = true",
        "a=0 F=1 r=0",
        "(a, F) = (0, 1)",
        "a ≠ true, F != false",
        "Invalid: a false, F true, so a -> F is true",
        "a | F | a -> F ; 0 | 1 | 1",
        "This is not valid, since it has a false conclusion when a is false and F and r are true.",
        "counterexample: ~a, F",
        "invalid ; a | F | r ; --+---+-- ; F | T | T",
        "Invalid ; a: F ; F: T",
        &tollens(&["check", &format!("a: a true story is told\n{}", set[1])]).stdout,
    ] {
        let answer = graded(claim, &set);
        assert_eq!(
            (&answer["correct"], &answer["counterexample"]["a"], &answer["counterexample"]["F"]),
            (&json!(true), &json!(false), &json!(true)),
            "{claim}: {answer}"
        );
    }
    wrong(
        "invalid: a = T, F = T",
        &set,
        &[(1, "no_counterexample", "the conclusion, `a`, is true")],
    );
    wrong("invalid: F = T", &set, &[(1, "no_counterexample", "no value is given for a")]);
    wrong("invalid", &set, &[(1, "no_counterexample", "gives no values")]);
    let commented =
        |mark| piped(&[&["grade"], &set[..]].concat(), format!("{mark} is it invalid?"));
    assert_eq!(commented("//").stdout, commented("#").stdout);
    piped(&[&["grade"], &set[..]].concat(), "invalid: A = F").says(2, "no atom `A`");
    piped(&[&["grade"], &set[..]].concat(), "It is valid. a = 0, F = 1")
        .says(2, "gives values and no proof");
    piped(&[&["grade"], &set[..]].concat(), "invalid: false a, true F").says(2, "before its atom");
    piped(&["grade"], "invalid: p = F").says(2, "--against");
}

#[test]
fn a_proof_from_an_earlier_version_is_read() {
    tollens(&[
        "grade",
        "tests/formats/proof-1.txt",
        "--strict",
        "--against",
        "examples/logic/pirate.txt",
    ])
    .says(0, "in 3 steps");
}

#[test]
fn headings_are_no_steps() {
    let proof = "1. p -> r premise ; 2. p premise ; 3. r MP 1,2";
    for heading in [
        "Homework 3",
        "Problem 2.3.41",
        "Section 2.3, #41",
        "Given: p -> r, p ; Prove: r",
        "Given: p ; Given: p -> r ; Prove: r",
        "Grade: A",
    ] {
        assert_eq!(
            right(&format!("{heading} ; {proof}"))["premises"],
            json!(["p -> r", "p"]),
            "{heading}"
        );
    }
    wrong(&format!("Given: p -> r, p ; Prove: p ; {proof}"), &[], &[(3, "not_assigned", "`p`")]);
    wrong("P1. p -> q ; P2. p ; C. r MP P1,P2", &[], &[(3, "does_not_follow", "lines 1 and 2")]);
    right("1. p ⊃ r ; 2. p   /∴ r ; 3. Then r 1, 2, MP");
    right(
        "1. p | p by premise (a) ; 2. Case 1: p ; 3.   p R 2 ; 4. Case 2: p ; 5.   p R 4 ; 6. p cases 1,2-3,4-5",
    );
    right("1 | p -> q ; |--- ; 2 | | p ; | |--- ; 3 | | q ->E 1,2 ; 4 | p -> q ->I 2-3");
    right("~(~p ∧ q) ≡ p ∨ ~q by the second De Morgan law and double negation");
}

#[test]
fn an_exercise_on_order_is_not_forgiven_away() {
    wrong(
        "1. q & p premise",
        &["--against", "p & q |- q & p"],
        &[(1, "not_assigned", "not a premise")],
    );
    wrong(
        &step("p & q", "q & p", "R"),
        &["--without", "comm"],
        &[(2, "several_steps", "steps of their own")],
    );
    assert_eq!(
        graded("p -> p ≡ ~p v p by conditional ; ≡ true by negation", &["--against", "p -> p"])["correct"],
        true
    );
}

#[test]
fn unreadable_proofs_are_refused_with_their_place() {
    for (proof, words) in [
        ("", "the input is empty"),
        ("Dear teacher,\nI could not do it.", "no"),
        ("1. p -> q\n2. q\n3. p", "no line of this proof names a rule"),
        ("1. p premise\n2. (p | q gen 1", "2:4: expected a `)`"),
        ("1. p q premise", "1:6: expected a connective"),
        ("1. p premise\n3. q premise\n2. p R 1", "3:4: line 2 comes after line 3"),
        ("1. p, q premise\n2. p R 1", "several formulas"),
    ] {
        piped(&["grade"], proof).says(2, words);
    }
}

#[test]
fn a_class_gets_a_table_that_no_spreadsheet_runs() {
    let desk = Desk::new();
    let files = [
        desk.file("a.txt", "=HYPERLINK(\"x\") my homework:\r\n1. p & q premise\r\n2. p spec 1\r\n"),
        desk.file("b.txt", b"\x00\xff\x01"),
        desk.path("missing.txt"),
        desk.file("d.txt", "# @SUM(A1)\n1. p premise\n2. q spec 1"),
    ];
    let table = desk.path("marks.csv");
    tollens(&[&["grade", "-o", &table], &files.each_ref().map(String::as_str)[..]].concat())
        .says(2, "no such file");
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_path(&table).unwrap().records().map(Result::unwrap).collect();
    assert_eq!(
        rows.iter().map(|row| &row[2]).collect::<Vec<_>>(),
        ["correct", "unreadable", "unreadable", "incorrect"]
    );
    assert_eq!((&rows[0][4], &rows[0][5], &rows[3][1]), ("p & q", "p", "'@SUM(A1)"));
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
    tollens(&["grade", &files[0], "-o", &files[0]]).says(2, "it is an input");
}

#[test]
fn any_spelling_of_an_arrow_will_do_in_a_rule_and_in_a_chain() {
    for arrow in ["→", "⇒", "⟶"] {
        piped(&["grade"], format!("1. p -> q  PR\n2. p  PR\n3. q  {arrow} E 1, 2"))
            .says(0, "Correct");
    }
    for iff in ["↔", "⟷", "<-->", "\\leftrightarrow"] {
        piped(&["grade", "--json"], format!("~~p {iff} q ≡ p {iff} q  double negation"))
            .says(0, "~~p <-> q");
    }
}

#[test]
fn carnap_s_letter_for_all_takes_any_sign_after_it() {
    for [all, instance] in [["Ax x!=a", "b!=a"], ["As∼Fs", "∼Fb"]] {
        piped(&["grade"], format!("{all} :PR\n{instance} :AE 1")).says(0, "Correct");
    }
}

#[test]
fn signs_beside_a_step_do_not_spoil_it() {
    piped(&["grade"], "1. p -> q  PR\n2. p  PR\n3. q  ⇒ MP 1, 2").says(0, "Correct");
    piped(&["grade"], "~~p ⟷ p  double negation").says(0, "Correct");
    for mark in ["∴", "\\therefore", "therefore"] {
        piped(&["grade"], format!("1. p -> q\n2. p / {mark} q\n3. q  MP 1, 2")).says(0, "Correct");
    }
}

#[test]
fn a_quantifier_is_found_anywhere_in_a_long_chain() {
    let proof = "1. a & b & c & (forall x. F(x)) & d & e & g   premise\n\
                 2. forall x. (a & b & c & F(x) & d & e & g)   quantifier scope 1";
    piped(&["grade"], proof).says(0, "Correct");
}

#[test]
fn a_stated_argument_has_one_conclusion() {
    piped(&["grade"], "p |- p |-\n1. p premise").says(2, "already has a conclusion");
}

#[test]
fn a_quantifier_leaves_the_end_of_a_very_long_chain() {
    let rest: String = (0..150).map(|at| format!(" & q{at}")).collect();
    let chain =
        format!("1. (forall x. P(x)){rest}\n2. == forall x. (P(x){rest})  quantifier scope law");
    piped(&["grade"], chain).says(0, "Correct");
}

#[test]
fn spare_citations_are_named_among_as_many_as_the_clue_game_takes() {
    let premises: String = (1..)
        .zip(["p -> q", "p", "r", "s", "t", "u", "w"])
        .map(|(at, premise)| format!("{at}. {premise}  premise\n"))
        .collect();
    piped(&["grade"], format!("{premises}8. q  MP 1-7")).says(1, "needs only lines 1 and 2");
}
