//! `grade` on answers that give values or a model, and how it tells them from proofs.

use crate::common::piped;

#[test]
fn values_and_models_agree_on_what_claims_validity() {
    for (argument, answer) in [
        ("p -> q, q |- p", "p = F, q = T"),
        ("exists x. F(x) |- forall x. F(x)", "domain = {1, 2}\nF = {1}"),
    ] {
        let graded = |claim| piped(&["grade", "--against", argument], format!("{claim}\n{answer}"));
        for claim in [
            "This is not a valid argument.",
            "It isn't valid.",
            "Is it valid?",
            "Valid: no",
            "Is this argument valid",
            "Here is a valid model:",
            "I don't think the argument is valid.",
        ] {
            graded(claim).says(0, "Correct");
        }
        for claim in [
            "This argument is valid.",
            "Valid",
            "Valid? Yes",
            "_Valid_",
            "Not sound but valid",
            "The above argument is valid.",
            "a) Valid by modus ponens",
            "The argument is valid: no row refutes it.",
            "Valid, since it holds if they do.",
        ] {
            graded(claim).says(2, "says that the argument is valid");
        }
    }
    let model = "domain = {1, 2}\nValid = {1}";
    piped(&["grade", "--against", "exists x. Valid(x) |- forall x. Valid(x)"], model)
        .says(0, "Correct");
}

#[test]
fn a_key_or_a_model_that_has_the_word_valid_claims_nothing() {
    let chain = "V: there is no valid ticket\n~~V\n≡ V  double negation";
    piped(&["grade", "--against", "~~V <-> V"], chain).says(0, "Correct");
    let model = "domain = {valid, expired}\nis_valid = {valid}";
    piped(&["grade", "--against", "∃x is_valid(x) |- ∀x is_valid(x)"], model).says(0, "Correct");
}

#[test]
fn a_model_gives_its_sentence_letters_as_a_counterexample_does() {
    let graded = |values| {
        let answer = format!("invalid\ndomain = {{1}}; F = {{1}}; a = 1\n{values}");
        piped(&["grade", "--against", "p -> q, q, F(a) |- p"], answer)
    };
    for values in [
        "p false, q true",
        "~p, q",
        "(p, q) = (F, T)",
        "p q\nF T",
        "p = F and q = T",
        "p is not true; q = 1",
    ] {
        graded(values).says(0, "Correct");
    }
    for remark in [
        "Goal: p",
        "p -> q, q, F(a) |- p",
        "This does not make p true",
        "conclusion = p",
        "p and q is false",
    ] {
        let answer = format!("{remark}\np = F  (so p -> q is true)\nq = T");
        piped(
            &["grade", "--against", "p -> q, q, F(a) |- p"],
            format!("domain = {{1}}; F = {{1}}; a = 1\n{answer}"),
        )
        .says(0, "Correct");
    }
    for unreadable in ["p = Flase; q = T", "p = F or T; q = T", "p = F | T; q = T"] {
        graded(unreadable).says(2, "expected true or false");
    }
    graded("q = T\nWe have p, F(a)").says(1, "what is meant by `p`");
    graded("p = T, q = T").says(1, "Incorrect");
    graded("p = F; q = T\np true").says(2, "is given both values");
}

#[test]
fn a_dash_that_is_a_bullet_denies_nothing() {
    for (argument, model) in
        [("p -> q, q |- p", ""), ("p -> q, q, F(a) |- p", "- domain = {1}\n- F = {1}\n- a = 1\n")]
    {
        let graded =
            |values| piped(&["grade", "--against", argument], format!("Invalid\n{model}{values}"));
        graded("- p = F\n- q = T").says(0, "Correct");
        graded("- p = T\n- q = F").says(1, "Incorrect");
    }
    let proof = "- p -> q  premise\n- p  premise\n- q  MP 1, 2";
    piped(&["grade", "--against", "p -> q, p |- q"], proof)
        .says(2, "could be a bullet or a connective");
    piped(&["grade"], "- 1. p & q  premise\n- 2. p  Simp 1").says(0, "Correct");
    piped(&["grade"], "- (p | q)\n- p & - q  De Morgan").says(0, "Correct");
    piped(&["grade", "--against", "p -> q |- q"], "Counterexample:\n- p, - q").says(0, "Correct");
    piped(&["grade", "--against", "p | q |- q"], "Invalid\n- p & - q").says(1, "Incorrect");
    let denials = "p -> q  premise\n- q  premise\n- p  MT 1, 2";
    piped(&["grade", "--against", "p -> q, ~q |- ~p"], denials).says(0, "Correct");
}

#[test]
fn a_number_at_the_start_of_a_line_hides_no_part_of_a_model() {
    let graded =
        |answer: &str| piped(&["grade", "--against", "exists x. F(x) |- forall x. F(x)"], answer);
    let beside_model = |line| graded(&format!("domain = {{1, 2}}\nF = {{1}}\n{line}"));
    for line in ["2 is in F", "2 is F", "2 ∈ F", "2 in F", "1, 2 are in F", "1 and 2 are F", "2"]
    {
        beside_model(line).says(2, "speaks of the model");
    }
    beside_model("3. F = {1, 2}").says(2, "has its meaning already");
    for line in ["1. exists x. F(x)", "1 exists x. F(x)  T", "1 ∃x F(x) is true", "1 premise holds"]
    {
        beside_model(line).says(0, "Correct");
    }
    graded("1. domain = {1, 2}\n2. F = {1}").says(0, "Correct");
    graded("1. domain = {1, 2}\n2. F = {1, 2}").says(1, "Incorrect");
}
