//! Keys, headings and comments, which are read alike in both languages and by every command.

use serde_json::{Value, json};

use crate::{
    common::{piped, tollens},
    lab::Desk,
};

fn check(text: &str) -> Vec<Value> {
    piped(&["check", "--json"], text).lines()
}

#[track_caller]
fn key(text: &str) -> Value {
    piped(&["check", "--json"], text).json()["key"].clone()
}

#[test]
fn an_exercises_own_key_replaces_all_that_the_sheets_says_of_a_symbol() {
    let denied = "A: the man is alive\n~A: the man is dead\n\nExercise 1:\nA: it rains\n";
    let other_letter = "Cat(x): x is a cat\n\nExercise 1:\nCat(y): y is a dog\n";
    for (key, argument) in [
        (denied, "The man is dead. So it does not rain."),
        (other_letter, "Ann is a cat. So something is a dog."),
    ] {
        assert_eq!(check(&format!("{key}{argument}"))[0]["verdict"], "invalid", "{argument}");
    }
    assert_eq!(key(&format!("{denied}A |- A")), json!({"A": "it rains"}));
    assert_eq!(key(&format!("{other_letter}Cat(a) |- Cat(a)")), json!({"Cat(y)": "y is a dog"}));
    let right = "A: the man is alive\n~A: the man is dead\nThe man is dead.";
    tollens(&["equiv", "A: it rains\nIt does not rain.", right]).says(1, "Not equivalent");
}

#[test]
fn a_line_of_a_key_keeps_all_its_entries() {
    assert_eq!(
        key("~A: it is dry, B: it snows\nA, B |- A"),
        json!({"~A": "it is dry", "B": "it snows"})
    );
    assert_eq!(
        key("F(x): x is funny, G(x): x is green\nF(a) |- G(a)"),
        json!({"F(x)": "x is funny", "G(x)": "x is green"})
    );
    assert_eq!(key("L (x, y): x loves y\nL(a, b) |- L(a, b)"), json!({"L(x, y)": "x loves y"}));
    assert_eq!(
        key("rain: \"it rains\" // wet\nIt rains. So it rains."),
        json!({"rain": "it rains"})
    );
}

#[test]
fn a_tab_sets_a_comment_apart_as_a_space_does() {
    assert_eq!(key("R: it rains\t// note\nR |- R"), json!({"R": "it rains"}));
    tollens(&["rules", "--system", "rule: Simp\t# short\n  p & q |- p"]).says(0, "Simp ");
    tollens(&["crypt", "solve", "SEND + MORE = MONEY // see #1"]).says(0, "10652");
    piped(&["check", "--batch"], "% note\n{\"premises\":[\"p\"],\"conclusion\":\"p\"}")
        .says(0, "valid");
}

#[test]
fn a_heading_may_be_emphasised() {
    for heading in ["**Goal:**", "**Conclusion**:", "_Conclusion:_", "- *Goal:*", "***Goal***:"] {
        assert_eq!(check(&format!("p & q\n{heading} p"))[0]["conclusion"], "p", "{heading}");
        let english = &check(&format!("Ann sings and dances.\n{heading} Ann sings."))[0];
        assert_eq!(english["english"][1], "Ann sings.", "{heading}");
    }
    assert_eq!(key("x_1_: it rains\nx_1_ |- x_1_").as_object().unwrap().len(), 1);
}

#[test]
fn a_title_may_share_its_line_with_an_argument() {
    for argument in ["p |- p", "Ann sings. So Ann sings."] {
        assert_eq!(check(&format!("Exercise 1: {argument}"))[0]["title"], "Exercise 1");
    }
}

#[test]
fn c_is_a_conclusion_only_after_numbered_premises() {
    let sheet = "Exercise 1:\nC: it is cold\nIt is cold. So it is cold.\n\n\
        Exercise 2:\nP1: Ann sings.\nC: Ann sings.";
    let verdicts: Vec<_> = check(sheet).iter().map(|answer| answer["verdict"].clone()).collect();
    assert_eq!(verdicts, ["valid", "valid"]);
}

#[test]
fn english_takes_each_sign_for_therefore() {
    for sign in ['∴', '\u{f05c}'] {
        assert_eq!(
            check(&format!("Ann sings and dances.\n{sign} Ann sings."))[0]["verdict"],
            "valid"
        );
    }
}

#[test]
fn an_error_names_the_file_that_it_is_in() {
    let desk = Desk::new();
    let file = |name: &str, text: &str| desk.file(name, text);
    let (good, bad) = (file("good.txt", "p & q"), file("bad.txt", "p & & q"));
    let (system, unsound) =
        (file("own.txt", "rule: Simp\n p & q |- p"), file("unsound.txt", "rule: X\n p |- q"));
    tollens(&["equiv", &good, &bad, "--system", &system]).says(2, "bad.txt:1:5");
    tollens(&["equiv", &bad, &good, "--system", &system]).says(2, "bad.txt:1:5");
    tollens(&["equiv", &good, &good, "--system", &unsound]).says(2, "unsound.txt:2");
    tollens(&["grade", "1. p premise", "--system", &unsound, "--against", &good])
        .says(2, "unsound.txt:2");
    tollens(&["grade", "1. p premise", "--system", &system, "--against", &bad])
        .says(2, "bad.txt:1:5");
}

#[test]
fn words_of_a_sentence_are_not_taken_for_parts_of_a_key() {
    assert_eq!(
        key("P(x): x is prime and x = 2\nP(a) |- P(a)"),
        json!({"P(x)": "x is prime and x = 2"})
    );
    let key = "Js: John's car is red\n~Js: John's car is blue\n";
    let argument = "John's car is blue. So John's car is not red.";
    assert_eq!(check(&format!("{key}{argument}"))[0]["verdict"], "valid");
}

#[test]
fn a_later_entry_of_a_line_takes_the_forms_that_the_first_does() {
    for (line, second) in [
        ("p := it rains, q := it is wet", ["q", "it is wet"]),
        ("Let p mean it rains, and q mean it is wet", ["q", "it is wet"]),
        ("Lxy: x loves y, Hxy: x hates y", ["Hxy", "x hates y"]),
    ] {
        assert_eq!(key(&format!("{line}\np, q |- p"))[second[0]], second[1], "{line}");
    }
}

#[test]
fn a_restated_entry_keeps_the_sheets_denial() {
    let sheet =
        "A: Al sings\n~A: Al is silent\n\nExercise 1\nA: Al sings.\nAl sings. So Al is not silent.";
    assert_eq!(check(sheet)[0]["verdict"], "valid");
}

#[test]
fn labelled_premises_in_english_make_one_argument() {
    for text in [
        "Part 1: If it rains, I stay.\nPart 2: It rains.\nSo I stay.",
        "If it rains, I stay\nIt rains\n**Conclusion: I stay**",
        "P1: it rains\nP1 or Q\nnot Q\ntherefore P1",
    ] {
        assert_eq!(piped(&["check", "--json"], text).json()["verdict"], "valid", "{text}");
    }
    piped(&["check"], "C: Ann sings.\nP1: Ann sings and dances.").says(2, "after the conclusion");
}

#[test]
fn a_remark_may_conclude_an_argument_on_one_line() {
    assert_eq!(check("p, p -> q, q conclusion\n\np, r, q conclusion").len(), 2);
}

#[test]
fn an_entry_may_be_restated_with_other_letters() {
    for entry in ["F(y): y is fat", "Fx: x is fat"] {
        let sheet = format!(
            "F(x): x is fat\n~F(x): x is thin\n\nExercise 1:\n{entry}\nAnn is thin. So Ann is not fat."
        );
        assert_eq!(check(&sheet)[0]["verdict"], "valid", "{entry}");
    }
    let sheet = "on(a, b): it is up\n\nExercise 1:\non(b, c): it is down\non(a, b), on(b, c)";
    let table = piped(&["table", "--json"], sheet).json();
    assert_eq!(table["key"].as_object().unwrap().len(), 2);
}

#[test]
fn an_unused_p1_does_not_make_formulas_english() {
    assert_eq!(
        check("H1: Ann is home\nA: Bob is home\nA or B\nnot A\ntherefore B")[0]["verdict"],
        "valid"
    );
}

#[test]
fn a_conclusion_may_be_in_any_quotation_marks() {
    for conclusion in ["\"q\"", "“q”"] {
        piped(&["check"], format!("p -> q, p, so {conclusion}")).says(0, "Valid");
    }
}

#[test]
fn emphasised_labels_lose_no_premise() {
    for conclusion in ["**Conclusion:** q", "**C:** q"] {
        let answer =
            piped(&["check", "--json"], format!("**P1:** p\n**P2:** p -> q\n{conclusion}")).json();
        assert_eq!(
            (&answer["premises"], &answer["verdict"]),
            (&json!(["p", "p -> q"]), &json!("valid"))
        );
    }
    piped(&["check"], "**Major:** p -> q\n**Minor:** p\n**Conclusion:** q").says(2, "found `*`");
}

#[test]
fn a_dash_after_h1_makes_a_key() {
    let text = "H1 - Ann is home\nH2 - Bob is home\nIf Ann is home, Bob is home. So Bob is home.";
    assert_eq!(check(text)[0]["verdict"], "invalid");
}

#[test]
fn a_list_of_entries_may_give_numbers() {
    assert_eq!(key("let a = 1, b = 2\nG(b, a) |- G(a, b)"), json!({"a": "1", "b": "2"}));
}

#[test]
fn a_comma_among_arguments_parts_no_premises() {
    for last in ["G(a, b)", "And(q, r)", "exactly(1, q, r)"] {
        let text = format!("1. forall x. F(x)\n2. {last} / ∴ F(a)");
        assert_eq!(piped(&["check", "--json"], text).json()["verdict"], "valid", "{last}");
    }
}

#[test]
fn therefore_needs_a_conclusion_in_either_language() {
    for text in ["p\ntherefore", "It rains.\nTherefore"] {
        piped(&["check"], text).says(2, "expected a conclusion after");
    }
}

#[test]
fn an_emphasised_label_may_head_an_exercise_or_a_remark() {
    assert_eq!(
        check("p & ~p\n**Conclusion:** Unsatisfiable.")[0]["classification"],
        "contradiction"
    );
    assert_eq!(check("**P1:** p | ~p\n**Conclusion:** snow")[0]["verdict"], "invalid");
    assert_eq!(check("**P1:**\np | ~p\n**P2:**\nq & ~q\n**P3:**\nq |- r").len(), 3);
    for text in [
        "**P1:** Modus ponens\np -> q, p |- q",
        "p -> q\np\n∴ q\n**Conclusion:** valid",
        "p -> q\np\n∴ q\n**Conclusion:** Valid.",
        "**P1:** rain\n**P2:** rain -> wet\n**C:** wet",
        "**P1:** p or q\n**P2:** not p\n**C:** q",
        "**Goal:** practise modus ponens\np -> q, p |- q",
    ] {
        piped(&["check"], text).says(0, "Valid");
    }
}

#[test]
fn a_numbered_sequent_with_commas_is_an_exercise() {
    assert_eq!(check("1. p & ~p\n2. R(a,b) ⊢ R(b,a)").len(), 2);
}

#[test]
fn c_above_numbered_premises_is_never_a_premise() {
    for text in ["C: ~q\nP1: p -> q\nP2: p", "C: Bob dances.\nP1: Ann sings.\nP2: Carl sings."] {
        assert_eq!(piped(&["deduce"], text).status, 2, "{text}");
    }
    assert_eq!(check("C: it is cold\nP1: it pours\nP1 -> C, P1 |- C")[0]["key"]["C"], "it is cold");
}

#[test]
fn english_takes_the_headings_that_symbols_do() {
    for text in [
        "Premise 1. All men are mortal.\nPremise 2. Bob is a man.\nSo Bob is mortal.",
        "Exercise 4. Barbara:\nAll men are mortal.\nBob is a man.\nSo Bob is mortal.",
        "Premises\nAll men are mortal.\nBob is a man.\nSo Bob is mortal.",
        "All men are mortal.\nBob is a man.\nprove: Bob is mortal.",
        "Major premise: All men are mortal.\nMinor premise: Bob is a man.\nConclusion: Bob is mortal.",
        "If Ann scores, Bob sings. Ann scores. So Bob sings.\ngoal: Ann scores\nsong: Bob sings",
        "goal: Ann scores\nIf Ann scores, Bob sings.\nAnn scores.\nSo Bob sings.",
    ] {
        assert_eq!(check(text)[0]["needed"], json!([1, 2]), "{text}");
    }
    assert_eq!(
        check("Ann sings or Ann does not sing.\nprove: Bob dances.")[0]["verdict"],
        "invalid"
    );
}

#[test]
fn a_lone_sentence_is_no_conclusion_where_another_may_be_meant() {
    piped(&["check"], "Ann sings or Ann does not sing.\nshow: Bob dances.")
        .says(2, "could mark the conclusion");
    piped(&["check"], "Ann sings or Ann does not sing.\nTherefore\n-----")
        .says(2, "expected a conclusion");
}

#[test]
fn a_numbered_heading_starts_an_argument_in_either_language() {
    for argument in ["p -> q, p |- q", "It rains. So it rains."] {
        assert_eq!(check(&format!("Exercise 1. {argument}\nExercise 2. {argument}")).len(), 2);
    }
}

#[test]
fn a_key_gives_a_predicate_one_sentence_however_its_head_is_written() {
    for key in
        ["F(x): x is a frog\nF(y): y is a fish", "F(x,y): x is a frog in y\nFxy: x is a fish in y"]
    {
        piped(&["check"], format!("{key}\nAll frogs swim. So all fish swim."))
            .says(2, "two sentences");
    }
    piped(&["check"], "F(x): x is a frog\nF(y): y is a frog\nF(a) |- F(a)").says(0, "Valid");
    assert_eq!(check("Ra: Ann is red\nexists x Rx |- Ra")[0]["model"]["glosses"], Value::Null);
}

#[test]
fn an_emphasised_conclusion_may_have_a_line_of_its_own() {
    assert_eq!(check("p\n**Conclusion:**\np | q")[0]["conclusion"], "p | q");
}

#[test]
fn a_rule_ends_an_argument_under_a_title_as_a_word_does() {
    let answers = check("Dogs bark\np and q\n---\np\n\nCats purr\nr and s\n---\nr");
    assert_eq!(json!([answers[0]["verdict"], answers[1]["verdict"]]), json!(["valid", "valid"]));
}

#[test]
fn the_article_in_a_key_is_no_letter() {
    piped(&["check"], "D(a): a is a doctor\nb: Bob\nD(b) |- D(b)").says(0, "Bob is a doctor.");
    piped(&["check"], "W(a): a won\nb: Bob\nW(b) |- W(b)").says(0, "Bob won.");
    for [first, second] in [
        ["Ann is a very good cook", "Bob is a very good cook"],
        ["a bus is late", "a train is late"],
    ] {
        piped(&["check"], format!("Ga: {first}\nHa: {second}\n{first}. So {second}."))
            .says(1, "therefore Ha");
    }
    let answer = &check("D(a): Ann is a doctor\nD(b): Bob is a doctor\nD(a) |- D(b)")[0];
    assert_eq!(json!([answer["sentences"], answer["model"]["glosses"]]), json!([null, null]));
    let key = "L(x, y): x loves y\nL(x, x): x loves himself\nP(n): is prime";
    assert_eq!(check(&format!("{key}\nL(a, b) |- P(a)"))[0]["model"]["glosses"]["P"], "is prime");
}
