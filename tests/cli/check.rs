//! `check`

use serde_json::{Value, json};

use crate::common::{pigeonhole, piped, tollens};

fn answer(argument: &str) -> Value {
    tollens(&["check", "--json", argument]).json()
}

#[test]
fn the_examples_get_their_answers() {
    let needed = |file| answer(file)["needed"].clone();
    assert_eq!(needed("examples/logic/pirate.txt"), json!([1, 2, 3, 4]));
    assert_eq!(needed("examples/logic/murder.txt"), json!([1, 2, 3, 4, 5, 7]));
    let sheet = tollens(&["check", "--json", "examples/logic/fallacies.txt"]).lines();
    let fallacies: Vec<_> =
        sheet.iter().map(|answer| answer["fallacy"].as_str().unwrap()).collect();
    assert_eq!(fallacies, ["converse error", "inverse error", "affirming a disjunct"]);
}

#[test]
fn json_has_the_verdict_and_what_was_read() {
    assert_eq!(
        answer("p → q, r, p ∴ q"),
        json!({"verdict": "valid", "needed": [1, 3], "consistent": true, "line": 1,
               "premises": ["p -> q", "r", "p"], "conclusion": "q"})
    );
    let invalid = answer("R: It rains.\nW: Ada is wet\nR -> W\n∴ R");
    assert_eq!(invalid["counterexample"]["R"], false);
    assert_eq!(invalid["key"], json!({"R": "It rains.", "W": "Ada is wet"}));
    assert_eq!(invalid["sentences"]["premises"], json!(["If it rains, then Ada is wet."]));
}

#[test]
fn fallacies_are_named_only_where_they_are_committed() {
    for (argument, fallacy) in [
        ("(a & b) -> ~d, x, ~d |- a & b", json!("converse error")),
        ("p -> q |- q -> p", json!("converse error")),
        ("((p -> q) & q) -> p", json!("converse error")),
        ("~p -> q, p |- ~q", json!("inverse error")),
        ("p -> q |- ~p -> ~q", json!("inverse error")),
        ("p | q | r, r |- ~p", json!("affirming a disjunct")),
        ("p | q, p |- ~p", Value::Null),
        ("p -> q |- p", Value::Null),
        ("p -> q, q, q -> p |- p", Value::Null),
    ] {
        assert_eq!(answer(argument)["fallacy"], fallacy, "{argument}");
    }
}

#[test]
fn a_lone_formula_is_classified() {
    tollens(&["check", "p | ~p"]).says(0, "Tautology");
    tollens(&["check", "p & ~p"]).says(1, "Contradiction");
    tollens(&["check", "p -> q"]).says(1, "Contingent");
    tollens(&["check", "false"]).says(1, "Contradiction");
}

#[test]
fn validity_for_a_trivial_reason_is_noted() {
    assert!(tollens(&["check", "p, ~p |- q"]).stderr.contains("contradict each other"));
    assert!(tollens(&["check", "p |- q | ~q"]).stderr.contains("tautology"));
    assert_eq!(answer("p, ~p |- q")["consistent"], false);
    assert_eq!(tollens(&["check", "p |- p"]).stderr, "");
}

#[test]
fn constants_are_read_on_request_and_suggested_where_they_matter() {
    tollens(&["check", "~p -> c |- p"]).says(1, "--constants t,c");
    tollens(&["check", "~p -> c |- p", "--constants", "t,c"]).says(0, "~p -> false");
    tollens(&["check", "|- T & ~F"]).says(1, "--constants T,F");
    tollens(&["equiv", "p & t", "p"]).says(1, "--constants t,c");
    assert_eq!(tollens(&["check", "p -> c |- p"]).stderr, "");
    tollens(&["check", "p", "--constants", "t"]).says(2, "a name for true and another for false");
}

#[test]
fn a_batch_answers_every_line_in_order() {
    let batch = [
        r#"{"id": 7, "premises": ["p"], "conclusion": "p", "other": 1}"#,
        "",
        r#"{"premises": ["p", "p &"], "conclusion": "q"}"#,
        "not json",
        r#"{"premises": ["p"]}"#,
        r#"{"id": "last", "premises": [], "conclusion": "q"}"#,
    ];
    let run = piped(&["check", "--batch", "--json"], batch.join("\r\n"));
    let summary: Vec<_> = run
        .lines()
        .iter()
        .map(|a| json!([a["line"], a["id"], a["verdict"], a["error"].is_string()]))
        .collect();
    assert_eq!(
        json!(summary),
        json!([
            [1, 7, "valid", false],
            [3, null, null, true],
            [4, null, null, true],
            [5, null, null, true],
            [6, "last", "invalid", false]
        ])
    );
    run.says(2, "in premise 2").says(2, "missing field `conclusion`");
    piped(&["check", "--batch"], "\n\n").says(2, "empty");
    tollens(&["check", "examples/logic/batch.jsonl"]).says(1, "modus tollens: valid");
}

#[test]
fn the_worst_status_wins() {
    let hard = pigeonhole(20) + "\n∴ q";
    let status =
        |inputs: &[&str]| piped(&[&["check", "--timeout", "0.3"], inputs].concat(), &hard).status;
    assert_eq!(status(&["p |- p", "p |- q"]), 1);
    assert_eq!(status(&["-", "p |- q"]), 3);
    assert_eq!(status(&["p &", "-", "p |- q"]), 2);
}

#[test]
fn a_timeout_stops_every_search() {
    let hard = pigeonhole(20);
    let timed = |command: &[&str], input: &str| {
        piped(&[command, &["--json", "--timeout", "0.2"]].concat(), input)
    };
    timed(&["check"], &format!("{hard}\n∴ q")).says(3, r#""verdict":"unknown","reason":"timeout""#);
    timed(&["deduce"], &hard).says(3, r#""consistent":null"#);
    timed(&["satisfy", "--count"], &hard).says(3, r#""complete":false"#);
    timed(&["equiv", "-", "false"], &hard).says(3, r#""equivalent":null"#);
}

#[test]
fn a_verdict_survives_a_timeout_in_its_explanation() {
    let answer =
        piped(&["check", "--json", "--timeout", "2"], format!("q\n{}\n∴ q", pigeonhole(14))).json();
    assert_eq!(
        json!([answer["verdict"], answer["needed"], answer["consistent"]]),
        json!(["valid", [1], null])
    );
}

#[test]
fn cancelling_stops_a_search_on_another_thread() {
    use tollens::{Budget, Reason, commands::check};
    let (request, budget) = (check::Request::new(pigeonhole(20) + "\n∴ q"), Budget::unlimited());
    let verdict = std::thread::scope(|scope| {
        let search = scope.spawn(|| check::run(&request, &budget).next().unwrap().unwrap().verdict);
        std::thread::sleep(std::time::Duration::from_millis(200));
        budget.cancel();
        search.join().unwrap()
    });
    assert!(matches!(verdict, check::Verdict::Unknown { reason: Reason::Cancelled, .. }));
}

#[test]
fn an_id_is_echoed_exactly_even_with_an_error() {
    let batch = |line: &str| piped(&["check", "--batch", "--json"], line);
    batch(r#"{"id": 12345678901234567890123, "premises": [], "conclusion": "∴ p"}"#)
        .says(1, r#""id":12345678901234567890123,"#);
    batch(r#"{"id": "s17", "premises": ["\top"], "conclusion": "p"}"#)
        .says(2, r#"{"id":"s17","error""#)
        .says(2, "twice");
}

#[test]
fn text_may_start_with_a_dash() {
    tollens(&["check", "-p | q, p |- q", "--json"]).says(0, "~p | q");
    tollens(&["check", "-p | q, p |- q", "--jsno"]).says(2, "unexpected argument");
    tollens(&["equiv", "-p | q", "--timeout", "60", "p -> q", "--json"])
        .says(0, r#""left":"~p | q""#);
    tollens(&["grade", "1. ~p premise", "--against", "-p |- -p"]).says(0, "Correct");
}

#[test]
fn a_long_chain_needs_just_the_links_that_its_conclusion_does() {
    let links: Vec<String> = (0..1_500).map(|at| format!("p{at} -> p{}", at + 1)).collect();
    let needed = |first: &str, conclusion: &str| {
        let text = format!("{first}\n{}\np0\ntherefore {conclusion}", links.join("\n"));
        piped(&["check", "--json"], text).json()["needed"].clone()
    };
    let up_to = |last: usize| json!((2..=last + 1).chain([1_502]).collect::<Vec<_>>());
    assert_eq!(needed("q", "p1200"), up_to(1_200));
    assert_eq!(needed("q", "p1200 | p3"), up_to(3));
    // Propagation uses the second premise and one half of the first, but the first is enough.
    let text = format!("(a -> b) & b\na\n{}\ntherefore b", links.join("\n"));
    assert_eq!(piped(&["check", "--json"], text).json()["needed"], json!([1]));
}

#[test]
fn an_id_that_stands_twice_in_a_batch_is_refused() {
    let line = r#"{"id": 1, "id": 2, "premises": ["p"], "conclusion": "p"}"#;
    piped(&["check", "--batch"], line).says(2, "duplicate field `id`");
    let line = r#"{"ID": 7, "id": 8, "premises": ["p"], "conclusion": "p"}"#;
    assert_eq!(piped(&["check", "--batch", "--json"], line).json()["id"], 8);
}
