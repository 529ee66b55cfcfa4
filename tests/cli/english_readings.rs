//! Texts with several readings, the questions that settle them, and quantifiers written as sentences.

use proptest::prelude::*;
use serde_json::Value;
use tollens::{
    Budget,
    commands::{check, equiv},
};

use crate::common::{piped, seeded, tollens};

fn answer(text: &str) -> Value {
    piped(&["check", "--json"], text).json()
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap())
}

/// Each reading's verdict, once its formulas have been run and have given that verdict.
#[track_caller]
fn readings(text: &str) -> Vec<String> {
    piped(&["check"], text).says(2, "Reading 1");
    let refusal = answer(text);
    let run = |reading: &Value| {
        let key = reading["key"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, words)| format!("{name}: {}\n", words.as_str().unwrap()));
        let premises = strings(&reading["premises"]).map(|premise| format!("{premise}\n"));
        let file = key.chain(premises).collect::<String>()
            + "therefore "
            + reading["conclusion"].as_str().unwrap();
        assert_eq!(answer(&file)["verdict"], reading["verdict"], "{file}");
        reading["verdict"].as_str().unwrap().to_owned()
    };
    let mut verdicts: Vec<String> =
        refusal["readings"].as_array().unwrap().iter().map(run).collect();
    verdicts.sort();
    verdicts.dedup();
    verdicts
}

#[test]
fn readings_that_disagree_are_shown_as_formulas_that_run() {
    for text in [
        "Ann sings and Bob dances or Cy plays. So Ann sings.",
        "Ann sings and Bob dances if Cy plays. So Ann sings.",
        "It is not the case that it rains and it snows. So it snows.",
        "If it rains, then I stay, and Ann sings. So Ann sings.",
        "Ann is not rich and famous. So Ann is not rich.",
        "All cats are not black. Tib is a cat. So Tib is not black.",
        "If John meets Bill, he is happy. John meets Bill. So John is happy.",
        "Ann said Bob lied and Cy stole. So Cy stole.",
        "It is possible that Ann wins and Bob loses. So Bob loses.",
        "A cook whistles. Tom is a cook. So Tom whistles.",
        "Ann and Bob lifted the piano. So Ann lifted the piano.",
        "Most men are mortal. Socrates is a man. So Socrates is mortal.",
    ] {
        assert_eq!(readings(text), ["invalid", "valid"], "{text}");
    }
}

#[test]
fn readings_that_agree_give_their_verdict() {
    let text = "Ann sings and Bob dances or Cy plays. So Bob dances or Cy plays.";
    piped(&["check"], text).says(0, "2 readings, which all give this answer");
    piped(&["prove"], text).says(0, "2 readings");
    piped(&["satisfy"], "Ann sings and Bob dances or Cy plays.").says(0, "Satisfiable");
}

#[test]
fn each_answer_to_a_question_is_a_key_that_settles_it() {
    for text in [
        "If the door is open, I go. The door is not closed. So I go.",
        "If Ann is in Luxembourg, I go. Ann is in Luxemborg. So I go.",
        "If it rains on Monday, I go. It rains. So I go.",
        "It rained. So it will rain.",
        "If it rains, I stay. It rained. So I stay.",
        "No gods are mortal. Zeus is a god. So Zeus is immortal.",
        "All men are mortal. Socrates is human. So Socrates is mortal.",
        "Tom is older than Mira. Mira is older than Zed. So Tom is older than Zed.",
    ] {
        assert!(readings(text).contains(&"invalid".to_owned()), "{text}");
        for reading in answer(text)["readings"].as_array().unwrap() {
            let key: String =
                strings(&reading["key_lines"]).map(|line| format!("{line}\n")).collect();
            assert!(!key.is_empty(), "{reading}");
            assert_eq!(
                answer(&format!("{key}{text}"))["verdict"],
                reading["verdict"],
                "{key}{text}"
            );
        }
    }
}

#[test]
fn every_command_withholds_what_a_reading_could_change() {
    let (mixed, opposite) =
        ("Ann sings and Bob dances or Cy plays.", "The door is open. The door is closed.");
    for (command, text) in [
        ("deduce", mixed),
        ("table", mixed),
        ("satisfy --count", mixed),
        ("export formula --format dimacs", mixed),
        ("satisfy", opposite),
        ("deduce", "If the door is open, I go. The door is not closed."),
    ] {
        piped(&command.split(' ').collect::<Vec<_>>(), text).says(2, "Reading 2");
    }
    tollens(&["equiv", "The door is open.", "The door is not closed."]).says(2, "deny");
    tollens(&["equiv", mixed, "Ann sings, and Bob dances or Cy plays."]).says(2, "two readings");
    tollens(&["equiv", "All cats are pets.", "No cat is not a pet."]).says(0, "Equivalent");
    tollens(&["equiv", "It rains.", "I stay."]).says(1, "Not equivalent");
    piped(&["equiv", "-", "R"], "R: it rains\nWater falls.").says(2, "not in the key");
}

#[test]
fn reading_keeps_to_the_budget_and_to_its_limits() {
    let budget = Budget::unlimited();
    budget.cancel();
    let request = check::Request::new("It rains. So it rains.");
    assert!(matches!(
        check::run(&request, &budget).next(),
        Some(Ok(check::Answer { verdict: check::Verdict::Unknown { .. }, .. }))
    ));
    piped(&["check"], format!("{}So it rains.", "Ann sings and Bob hums or Cy claps. ".repeat(9)))
        .says(2, "limit of 256 readings");
    piped(&["check"], format!("{}it rains.", "Ann sings and Bob hums or ".repeat(20)))
        .says(2, "too many ways");
}

const KEY: &str = "D(x): x is a doctor\nS(x): x is a surgeon\nR(x): x is rich\nW(x): x works\nL(x, y): x likes y\nm: Mira\n";

fn written(formula: &str) -> String {
    answer(&format!("{KEY}|- {formula}"))["sentences"]["conclusion"]
        .as_str()
        .unwrap_or_default()
        .into()
}

#[test]
fn quantifiers_and_countermodels_are_written_as_people_write() {
    for (formula, sentence) in [
        ("exists x. D(x) & ~S(x)", "Someone is a doctor and not a surgeon."),
        ("forall x. S(x) -> D(x)", "Every surgeon is a doctor."),
        ("forall x. D(x) & R(x) -> ~W(x)", "No doctor who is rich works."),
        ("forall x. D(x) -> exists y. S(y) & L(x, y)", "Every doctor likes some surgeon."),
        ("exists y. forall x. L(x, y)", "There is a thing y such that (everything likes y)."),
    ] {
        assert_eq!(written(formula), sentence);
    }
    let model = &answer("All surgeons are doctors. So all doctors are surgeons.")["model"];
    assert_eq!(
        strings(&model["sentences"]).collect::<Vec<_>>(),
        ["Someone is a doctor and not a surgeon."]
    );
}

fn formulas() -> impl Strategy<Value = String> {
    let term = || prop::sample::select(&["x", "y", "m"][..]);
    let atom = prop_oneof![
        3 => (prop::sample::select(&["D", "S", "R", "W"][..]), term()).prop_map(|(name, term)| format!("{name}({term})")),
        2 => (term(), term()).prop_map(|(first, second)| format!("L({first}, {second})")),
        1 => (term(), term()).prop_map(|(first, second)| format!("({first} = {second})")),
    ];
    let quantifier = || prop::sample::select(&["forall", "exists"][..]);
    let open = atom.prop_recursive(3, 6, 2, move |inner| {
        prop_oneof![
            inner.clone().prop_map(|body| format!("~{body}")),
            (inner.clone(), prop::sample::select(&["&", "|", "->", "<->"][..]), inner.clone())
                .prop_map(|(left, connective, right)| format!("({left} {connective} {right})")),
            (quantifier(), inner)
                .prop_map(|(quantifier, body)| format!("({quantifier} y. {body})")),
        ]
    });
    (quantifier(), open).prop_map(|(quantifier, body)| format!("{quantifier} x. {}", closed(&body)))
}

/// With `x` for each `y` that nothing binds.
fn closed(body: &str) -> String {
    let (mut binds, mut text) = (Vec::new(), String::new());
    for (at, c) in body.char_indices() {
        match c {
            '(' => {
                binds.push(body[at..].starts_with("(forall") || body[at..].starts_with("(exists"))
            }
            ')' => _ = binds.pop(),
            _ => {}
        }
        text.push(if c == 'y' && !binds.contains(&true) { 'x' } else { c });
    }
    text
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn written_quantifiers_read_back(formula in formulas()) {
        let budget = Budget::unlimited();
        let checked = check::run(&check::Request::new(format!("{KEY}|- {formula}")), &budget).next().unwrap().unwrap();
        let Some(sentence) = checked.reading.sentences.and_then(|sentences| sentences.conclusion) else { return Ok(()) };
        let answer = equiv::run(&equiv::Request::new(format!("{KEY}{sentence}"), &formula), &budget);
        prop_assert!(answer.as_ref().is_ok_and(|answer| answer.equivalent == Some(true)), "{sentence}\n{answer:?}");
    }
}

#[test]
fn a_hint_offers_no_letter_that_the_key_has_taken() {
    let argument = "If the lamp is on, Ann reads.\nThe lamp is not off.\nTherefore Ann reads.";
    for key in ["P: Bob sings", "~P: Bob sings"] {
        piped(&["check"], format!("{key}\n{argument}")).says(2, "Q: the lamp is on");
    }
}

#[test]
fn a_key_s_sentence_is_bracketed_whatever_connective_it_has() {
    let worded =
        |sentence: &str| piped(&["check"], format!("A: {sentence}\nB: Cy dances\nA & B |- B"));
    for joint in ["when", "as long as", "just in case", "yet", "every time"] {
        let sentence = format!("Ann sings {joint} Bob plays");
        worded(&sentence).says(0, &format!("({sentence}) and Cy dances"));
    }
    worded("it is false that Ann sings").says(0, "(It is false that Ann sings) and Cy dances");
    worded("Ann wins every time").says(0, "Ann wins every time and Cy dances");
    worded("Ann has not yet left").says(0, "Ann has not yet left and Cy dances");
}

#[test]
fn every_word_for_if_has_the_same_reach() {
    for word in ["if", "provided", "whenever", "as long as"] {
        let belief = format!(
            "Ann believes that Bob sings {word} Carl dances. Carl dances. So Ann believes that Bob sings."
        );
        tollens(&["check", &belief]).says(2, "two readings");
        tollens(&[
            "check",
            &format!("If it rains, I stay, and {word} it snows, I ski. It snows. So I ski."),
        ])
        .says(0, "Valid");
    }
}

#[test]
fn sentences_end_inside_any_quotation_marks() {
    for [open, close] in [['"', '"'], ['“', '”'], ['„', '“']] {
        let text = ["If it rains, I stay.", "It rains.", "So I stay."]
            .map(|own| format!("{open}{own}{close}"));
        piped(&["check"], text.join(" ")).says(0, "Valid");
    }
}

#[test]
fn a_key_does_not_make_not_reach_past_several() {
    for some in ["some", "several", "a few"] {
        let argument = format!(
            "Ann does not like {some} cats. Therefore, it is not the case that Ann likes {some} cats."
        );
        for key in [String::new(), format!("P: Ann likes {some} cats\n")] {
            assert_ne!(piped(&["check"], format!("{key}{argument}")).status, 0, "{key}{some}");
        }
    }
}

#[test]
fn a_key_s_sentence_ends_at_its_comment() {
    for (line, sentence) in [
        ("in seat #4", "in seat #4"),
        ("in # 1", "in"),
        ("in # a remark", "in"),
        ("in\t#remark", "in"),
        ("in // remark", "in"),
    ] {
        let answer = piped(&["check", "--json"], format!("A: Ann is {line}\nA |- A")).json();
        assert_eq!(answer["key"]["A"], format!("Ann is {sentence}"));
    }
}

#[test]
fn a_key_s_not_any_is_not_denied_by_any() {
    assert_ne!(
        piped(&["check"], "P: not any dog barks\nSome dog barks.\nTherefore any dog barks.").status,
        0
    );
}

#[test]
fn no_comment_or_rule_goes_on_from_a_sentence() {
    for line in ["# note", "% note", "// note", "-----", "=====", "─────"] {
        piped(
            &["check"],
            format!("It rains. If it rains, the grass is wet\n{line}\nTherefore the grass is wet."),
        )
        .says(0, "Valid");
    }
}
