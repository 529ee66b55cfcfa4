//! `grade` accounts for every line, and finds where each formula ends.

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};

use crate::common::{piped, seeded, tollens};

fn graded(proof: &str) -> Value {
    piped(&["grade", "--json"], proof.replace(" ; ", "\n")).json()
}

#[test]
fn a_line_with_an_unknown_rule_is_an_error_wherever_it_stands() {
    for stray in ["k :AC 1,2", "K :Z 1", "K :Z", "k & m  bogus 1", "k bogus 1, 2"] {
        for place in 0..=3 {
            let mut lines = vec!["m -> n :PR", "m :PR", "m :R 2"];
            lines.insert(place, stray);
            let answer = graded(&lines.join("\n"));
            let errors =
                answer["errors"].as_array().unwrap_or_else(|| panic!("{lines:?} {answer}"));
            assert!(errors.iter().any(|error| error["line"] == place + 1), "{lines:?} {answer}");
        }
    }
}

#[test]
fn a_line_that_is_no_step_is_refused() {
    for stray in
        ["and now a miracle occurs", "Lemma:", "k: it rains", "Prove: k", "∴ k", "k", "7. # k"]
    {
        let lines = ["1. m -> n  premise", "2. m  premise", "3. n  MP 1, 2", "8. n  R 3"];
        let run = piped(&["grade"], [&lines[..3], &[stray], &lines[3..]].concat().join("\n"));
        assert!(run.status > 0, "{stray}: {}", run.stdout);
        let run = piped(&["grade"], [&lines[..3], &[stray]].concat().join("\n"));
        assert!(run.status > 0, "{stray} at the end: {}", run.stdout);
    }
    piped(&["grade"], "1. p premise\nthis is obvious\n2. p R 1")
        .says(2, "2:1: this line of the proof is not a step");
    piped(&["grade"], "Prove: q ->\n1. p premise\n2. p R 1").says(2, "1:12: expected a formula");
    piped(&["grade"], "Prove: q\nProve: p\n1. p premise\n2. p R 1").says(2, "a second conclusion");
}

#[test]
fn a_line_between_two_proofs_does_not_vanish() {
    let proof = "1. m -> n  premise\n2. m  premise\n3. n  MP 1, 2";
    for stray in ["K :AC 1,2", "K: AC 1,2", "rain  AC 1,2", "n & k", "Therefore k"] {
        assert_ne!(piped(&["grade"], format!("{proof}\n{stray}\n\n{proof}")).status, 0, "{stray}");
    }
    assert_ne!(piped(&["grade"], format!("K :AC 1,2\n{proof}")).status, 0);
    piped(&["grade"], "m :PR\nm :R 1\nrain  AC 1,2\nn :PR\nn :R 4").says(1, "Line 3");
}

#[test]
fn headings_and_keys_may_end_like_steps() {
    let proof = "1. p -> q  premise\n2. p  premise\n3. q  MP 1, 2";
    for above in [
        "p: Ann is 18\nq: Bob is 21",
        "p: premise 1\nq: MP 1,2",
        "Ch 7, problem 3",
        "Logic & Proof, Homework 2",
        "Q&A session 2",
        "Prove that p -> q, p |- q.",
        "Goal: derive q",
        "Question 3: prove q from p -> q and p",
    ] {
        piped(&["grade"], format!("{above}\n{proof}\nHence proved.\n\n{above}\n{proof}"))
            .says(0, "Correct");
    }
    for above in ["p: Ann is 18\nq: Bob is 21", "Ch 7, problem 3"] {
        piped(&["grade"], format!("{above}\np -> q :PR\np :PR\nq :->E 1,2")).says(0, "Correct");
    }
    piped(&["grade"], format!("Prove that p\n{proof}"))
        .says(1, "the conclusion to be proved is `p`");
}

#[test]
fn the_formula_ends_where_its_writer_meant() {
    for (line, formula) in [
        ("n  ↔E 1, 2", "n"),
        ("n ↔E 1, 2", "n"),
        ("n  ∀E 1", "n"),
        ("n -> k 1, 2", "n -> k"),
        ("n <-> E   1, 2", "n <-> E"),
        ("n & E   &I 1, 2", "n & E"),
        ("n | a gen 1", "n | a"),
        ("n | double   negation law 1", "n | double"),
        ("n | Disjunctive Syllogism 1, 2", "n"),
        ("n | Modus Pollens from (1) and (2)", "n"),
        ("atmost(1, a, r)   double negative law 1", "atmost(1, a, r)"),
        ("atmost (1, a, r) DN 1", "atmost(1, a, r)"),
        ("n (R 1)", "n"),
    ] {
        assert_eq!(
            graded(&format!("1. m premise ; 2. m premise ; 3. {line}"))["conclusion"],
            formula,
            "{line}"
        );
    }
    for proof in [
        "1. m --> n | Premise ; 2. m | Premise ; 3. n | Modus Ponens from (1) and (2)",
        "1. m --> n  |  P ; 2. m  |  P ; 3. n  |  1, 2 MP",
        "1. m -> n | Premise ; 2. m | Premise ; 3. n | MP | 1,2",
        "m -> n | given ; m | given ; n | MP 1 2",
        "1. m -> n premise ; 2. m premise ; 3. n MP #1, #2",
        "| 1 | m -> n | premise | | ; | 2 | m | premise | | ; | 3 | n | MP | 1, 2 |",
    ] {
        let answer = graded(proof);
        assert_eq!(
            (&answer["correct"], &answer["premises"]),
            (&json!(true), &json!(["m -> n", "m"])),
            "{proof}"
        );
    }
    piped(&["grade"], "1. m -> n | Premise\n2. m  premise\n3. n  MP 1,2")
        .says(2, "could be \"or\"");
}

/// Atoms that are spelt like rules, like parts of their names, or like the words around a step.
#[rustfmt::skip]
const ATOMS: [&str; 40] = [
    "a", "A", "r", "R", "E", "I", "P", "v", "V", "MP", "dn", "as", "PR", "premise", "given", "assume", "suppose",
    "assumption", "double", "negation", "law", "conjunction", "elimination", "identity", "modus", "by", "from",
    "now", "case", "step", "line", "proof", "valid", "qed", "so", "conclusion", "exactly", "P1", "C", "comm",
];

fn formulas(atoms: Vec<&'static str>) -> impl Strategy<Value = String> {
    select(atoms).prop_map(String::from).prop_recursive(2, 5, 2, |inner| {
        let connective = select(&["&", "|", "->", "<->", "xor"][..]);
        prop_oneof![
            1 => inner.clone().prop_map(|a| format!("~({a})")),
            4 => (inner.clone(), connective, inner.clone()).prop_map(|(a, c, b)| format!("({a}) {c} ({b})")),
            1 => (inner.clone(), inner).prop_map(|(a, b)| format!("atmost(1, {a}, {b})")),
        ]
    })
}

fn pairs() -> impl Strategy<Value = (String, String)> {
    prop::collection::vec(select(&ATOMS[..]), 3)
        .prop_flat_map(|atoms| (formulas(atoms.clone()), formulas(atoms)))
}

#[track_caller]
fn assert_is_graded_correct(command: &[&str], against: &str) {
    for format in ["text", "markdown"] {
        let printed =
            tollens(&[command, &["--format", format]].concat()).says(0, "").stdout.clone();
        let run = piped(&["grade", "--strict", "--against", against], &printed);
        assert_eq!(run.status, 0, "{printed}{}{}", run.stdout, run.stderr);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn all_that_is_printed_is_graded_correct((a, b) in pairs(), form in 0..4_usize) {
        let argument = [
            format!("(({a}) -> ({b})), (({a}) & true) |- ({b})"),
            format!("(({a}) | ({b})), ~({b}) |- (({a}) | ({b})) & ({a})"),
            format!("~~({a}) |- ({b}) -> ({a})"),
            format!("~({a}) -> ~({b}) |- ({b}) -> ({a})"),
        ][form].clone();
        assert_is_graded_correct(&["prove", &argument], &argument);

        let (left, right) = [
            (format!("(({a}))"), format!("(({a}))")),
            (format!("(({a})) | ({b})"), format!("(({b})) | ({a})")),
            (format!("~(({a}) & ({b}))"), format!("(({a})) -> ~({b})")),
            (format!("(({a})) | (({a}) & ({b}))"), format!("(({a}))")),
        ][form].clone();
        assert_is_graded_correct(&["equiv", &left, &right, "--steps"], &format!("({left}) <-> ({right})"));
    }
}

#[test]
fn each_such_atom_can_stand_alone_on_a_line() {
    let sheet: String = ATOMS
        .iter()
        .map(|atom| format!("Exercise 1\n((k)) -> ({atom}), k |- ({atom}) & ({atom})\n"))
        .collect();
    let proofs = piped(&["prove"], sheet).says(0, "").stdout.clone();
    assert_eq!(
        piped(&["grade", "--strict", "--json"], proofs).says(0, "").lines().len(),
        ATOMS.len()
    );
    for atom in ATOMS {
        let formula = format!("(({atom}))");
        piped(&["grade", "--strict"], tollens(&["equiv", &formula, &formula, "--steps"]).stdout)
            .says(0, "Correct");
    }
}

#[test]
fn a_rule_takes_any_spelling_of_its_connective() {
    for arrow in ["->", "→", "⟶", "➔", "=>", r"\to "] {
        piped(&["grade"], format!("1. p -> q  premise\n2. p  premise\n3. q  {arrow}E 1, 2"))
            .says(0, "Correct");
    }
}

#[test]
fn a_key_above_a_proof_gives_a_letter_one_sentence() {
    piped(&["grade"], "R: it rains\nR: it snows\n1. R  premise").says(2, "two sentences");
}

#[test]
fn an_atom_called_f_has_its_value() {
    piped(&["grade", "--against", "E | ~F |- F"], "Invalid\nE  true\nF  false").says(0, "Correct");
}

#[test]
fn a_fallacy_is_named_under_a_quantifier_too() {
    let proof = "1. forall x. (F(x) -> G(x))  premise\n2. G(a)  premise\n3. F(a)  MP 1, 2";
    piped(&["grade"], proof).says(1, "converse error");
    let proof = "1. (forall x. F(x)) -> (forall x. G(x))  premise\n2. forall x. G(x)  premise\n3. forall x. F(x)  MP 1, 2";
    piped(&["grade"], proof).says(1, "converse error");
}

#[test]
fn a_quantifier_moves_out_of_the_middle_of_a_chain() {
    let proof = "1. p & (forall x. F(x)) & q  premise\n2. forall x. (p & F(x) & q)  prenex 1";
    piped(&["grade"], proof).says(0, "Correct");
}

#[test]
fn a_stated_goal_is_held_to_in_any_spelling() {
    piped(&["grade"], "1. p -> q\n2. p\t// not q\n3. q  MP 1, 2").says(1, "`~q`");
    for turnstile in ["|-", "|–", "|−"] {
        let proof = format!("{turnstile} q -> q\n1. p  assumption\n2. p -> p  CP 1-1");
        piped(&["grade"], proof).says(1, "q -> q");
    }
}

#[test]
fn no_line_of_a_model_is_lost_after_therefore() {
    let grade = |model| piped(&["grade", "--against", "F(a) |- G(a)"], model);
    grade("domain = {1}\na = 1\nF = {1}\nTherefore, G = {}").says(0, "Correct");
    assert_ne!(grade("domain = {1}\na = 1\nF = {1}\nG = {}\ntherefore G = {1}").status, 0);
}

#[test]
fn an_argument_may_be_restated_above_its_proof() {
    let proof = "1. p -> q premise\n2. p premise\n3. q  MP 1, 2";
    piped(&["grade"], format!("P1) p -> q\nP2) p\nC) q\n\n{proof}")).says(0, "Correct");
    piped(&["grade"], format!("p -> q, p |- r, q\n{proof}")).says(2, "after the conclusion");
}

#[test]
fn a_dash_after_a_bar_negates() {
    piped(&["grade"], "1 |p -> q  premise\n2 |−q  premise\n3 |−p  MT 1,2").says(0, "Correct");
    piped(&["grade"], "|p -> q  :PR\n|–q  :PR\n|–p  :MT 1,2").says(0, "Correct");
    piped(&["grade"], "| p -> q  :PR\n|– q  :PR\n|– p  :MT 1,2").says(0, "Correct");
}

#[test]
fn values_and_models_have_the_same_comments_and_may_not_claim_validity() {
    for (argument, answer) in [
        ("p -> q, q |- p", "p = F, q = T"),
        ("F(a) |- G(a)", "domain = {1}, a = 1, F = {1}, G = {}"),
    ] {
        let grade = |text: String| piped(&["grade", "--against", argument], text);
        grade(format!("# is it valid\n{answer} // with p = T it holds")).says(0, "Correct");
        grade(format!("The argument is valid.\n{answer}"))
            .says(2, "says that the argument is valid");
    }
    let model = "domain = {1}\na = 1\nF = {1}\nG = {}\ntherefore, F(a) is true but G(a) is false";
    piped(&["grade", "--against", "F(a) |- G(a)"], model).says(0, "Correct");
}

#[test]
fn the_goal_above_a_proof_is_what_check_takes_for_the_conclusion() {
    let proof = "1. p -> q premise\n2. p premise\n3. q  MP 1, 2";
    piped(&["grade"], format!("p -> q\np\nr (conclusion)\n{proof}")).says(1, "`r`");
    piped(&["grade"], format!("p -> q, p |-\n  r\n{proof}")).says(2, "expected a conclusion");
}

#[test]
fn a_predicate_of_four_terms_is_printed_so_that_it_reads_back() {
    let argument = "forall x. R(x,a,b,c) |- exists x. R(x,a,b,c)";
    let proof = piped(&["prove", "--system", "hurley"], argument).stdout;
    piped(&["grade", "--system", "hurley"], proof).says(0, "Correct");
}
