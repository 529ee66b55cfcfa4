//! The routes of `serve`, and their description.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    common::{piped, tollens},
    server::{Reply, Server, client},
};

pub const SUDOKU: &str = "....45..26....14..6....1.6....5.....";
const POSITION: &str =
    r#"{"cards": ["BR", "G", "RO", "R"], "goal": 2, "resources": ["O", "-"], "required": ["R"]}"#;

impl Reply {
    #[track_caller]
    pub fn says(&self, status: u16, text: &str) -> &Self {
        assert!(
            self.status == status && self.body.contains(text),
            "expected {status} and {text:?}, got {}: {:.2000}",
            self.status,
            self.body
        );
        self
    }
}

/// Each route, a request, the command line's further words with `|` between them, and what is typed at it.
#[expect(clippy::too_many_lines, reason = "it is a table")]
fn samples() -> Vec<(&'static str, Value, String, &'static str)> {
    let plain = |route, input: &str| (route, json!({"input": input}), input.to_owned(), "");
    let flagged = |route, input: &str, mut request: Value, flags: &str| {
        request["input"] = input.into();
        (route, request, format!("{flags}|{input}"), "")
    };
    let export = tollens(&["export", "queens", "1"]).stdout;
    vec![
        plain("check", "p → q, q ∴ p"),
        plain("check", "1. p ∴ p\n2. p ∴ (\n3. ∀x ∃y Rxy, f(a) = a ∴ Raa\n4. ∃x Px"),
        plain("check", "All men are mortal. Al is a man. So Al is mortal."),
        flagged(
            "check",
            r#"{"id": [1], "premises": ["t"], "conclusion": "c"}"#,
            json!({"batch": true, "constants": "t,c"}),
            "--batch|--constants|t,c",
        ),
        plain("deduce", "R: it rains\nR ∨ q, ¬q"),
        flagged("satisfy", "p ∨ q", json!({"all": true}), "--all"),
        (
            "equiv",
            json!({"left": "¬(p ∧ q)", "right": "¬p ∨ ¬q", "steps": true}),
            "--steps|¬(p ∧ q)|¬p ∨ ¬q".into(),
            "",
        ),
        flagged("normal", "p ↔ q", json!({"form": "dnf", "steps": true}), "--form|dnf|--steps"),
        plain("table", "p → q, p ∴ q"),
        flagged("prove", "p → q, ¬q ∴ ¬p", json!({"without": "MT"}), "--without|MT"),
        flagged(
            "grade",
            "1. p → q premise\n2. q premise\n3. p MP 1, 2",
            json!({"strict": true}),
            "--strict",
        ),
        ("rules", json!({}), String::new(), ""),
        ("rules", json!({"system": "hurley"}), "--system|hurley".into(), ""),
        flagged("prove", "∀x F(x) ∴ F(a)", json!({"system": "forallx"}), "--system|forallx"),
        (
            "play",
            json!({"input": "pirate", "moves": ["1 3 MP", "2 6 MP", "hint"]}),
            "pirate".into(),
            "1 3 MP\n2 6 MP\nhint",
        ),
        (
            "play",
            json!({"input": "pirate", "no-rules": true, "moves": ["1 3", "2 6", "4 7"]}),
            "pirate|--no-rules".into(),
            "1 3\n2 6\n4 7",
        ),
        ("play/list", json!({}), String::new(), ""),
        ("generate", json!({"seed": 4, "steps": 3}), "--seed|4|--steps|3".into(), ""),
        flagged(
            "sudoku/solve",
            SUDOKU,
            json!({"backend": "native", "threads": 900}),
            "--backend|native",
        ),
        flagged("sudoku/solve", "11..............", json!({"backend": "sat"}), "--backend|sat"),
        plain("sudoku/count", "1..............."),
        (
            "sudoku/generate",
            json!({"seed": 1, "size": 6, "number": 2}),
            "--seed|1|--size|6|-n|2".into(),
            "",
        ),
        flagged(
            "crypt/solve",
            "TO + GO = OUT",
            json!({"leading-zeros": true, "backend": "native"}),
            "--leading-zeros|--backend|native",
        ),
        flagged("crypt/count", "A + B = C", json!({"base": 7}), "--base|7"),
        plain("model/solve", "var 1..9: x; constraint int_ne(x, 9); solve maximize x;"),
        flagged(
            "model/count",
            "var 1..9: x; solve satisfy;",
            json!({"encoding": "log"}),
            "--encoding|log",
        ),
        ("onsets/deal", json!({"seed": 3, "cards": 6}), "--seed|3|--cards|6".into(), ""),
        (
            "onsets/analyze",
            json!({"input": serde_json::from_str::<Value>(POSITION).unwrap()}),
            POSITION.into(),
            "",
        ),
        flagged("onsets/verify", POSITION, json!({"equation": "R"}), "--equation|R"),
        (
            "onsets/play",
            json!({"input": POSITION, "moves": ["O permitted"]}),
            format!("--computer|none|{POSITION}"),
            "O permitted",
        ),
        ("game/list", json!({}), String::new(), ""),
        (
            "game/solve",
            json!({"input": "nim piles=1,2", "line": true}),
            "nim|piles=1,2|--line".into(),
            "",
        ),
        (
            "game/play",
            json!({"input": "nim piles=1,2"}),
            "nim|piles=1,2|--computer|none".into(),
            "",
        ),
        (
            "export",
            json!({"kind": "pigeonhole", "input": 2, "encoding": "ladder"}),
            "pigeonhole|2|--encoding|ladder".into(),
            "",
        ),
        (
            "decode",
            json!({"input": export, "answer": "SAT\n1 0"}),
            format!("{export}|-"),
            "SAT\n1 0",
        ),
        flagged(
            "compare",
            "4",
            json!({"kind": "queens", "encoding": "ladder,pairwise", "solver": ["batsat"]}),
            "queens|--encoding|ladder,pairwise|--solver|batsat",
        ),
        flagged(
            "export",
            "",
            json!({"kind": "onsets", "cards": ["BR", "G"], "goal": 1, "resources": ["R"]}),
            "onsets|--cards|BR G|--goal|1|--resources|R",
        ),
        ("encodings", json!({"kind": "amo"}), "amo".into(), ""),
        plain("sat", "p cnf 2 2\n1 2 0\n-1 0\n"),
    ]
}

fn untimed(lines: &str) -> Vec<Value> {
    let read = |line| {
        let mut answer: Value = serde_json::from_str(line).unwrap();
        answer.as_object_mut().unwrap().retain(|name, _| !name.ends_with("_seconds"));
        answer
    };
    lines.lines().map(read).collect()
}

#[test]
fn hints_and_notes_name_routes_and_fields() {
    let server = Server::start(&[]);
    let hint = |route, request| server.post(route, &request).json()["hint"].take();
    assert_eq!(
        hint("export", json!({"kind": "queens", "input": "4", "size": 2})),
        "leave out the field `size`"
    );
    assert_eq!(
        hint("check", json!({"input": "SEND + MORE = MONEY"})),
        "`/api/crypt/solve` reads it"
    );

    let note = server.post("crypt/solve", &json!({"input": "A + a = B"})).json()["notes"][0].take();
    assert!(note.as_str().unwrap().ends_with(r#"`"case_sensitive": true` keeps them apart"#));
    piped(&["crypt", "solve", "--json"], "A + a = B")
        .says(0, "`--case-sensitive` keeps them apart");

    let note = server.post("check", &json!({"input": "p |- t"})).json()["notes"].to_string();
    assert!(note.contains(r#"use `\"constants\": \"t,c\"`"#), "{note}");
}

#[test]
fn routes_answer_as_the_command_line_does() {
    let server = Server::start(&["--timeout", "120"]);
    for (route, request, words, typed) in samples() {
        let command = route.strip_prefix("play/").map_or(route, |_| "play").split('/');
        let words: Vec<&str> = command
            .chain(["--json"])
            .chain(words.split('|').filter(|word| !word.is_empty()))
            .collect();
        let mut expected = untimed(&piped(&words, typed).stdout);
        // A game at the terminal answers after each move.
        if route.ends_with("play") {
            expected.drain(..expected.len() - 1);
        }
        assert_eq!(untimed(&server.post(route, &request).says(200, "{").body), expected, "{route}");
    }
    let tested: BTreeSet<&str> = samples().iter().map(|sample| sample.0).collect();
    let offered: BTreeSet<String> =
        serde_json::from_value(server.get("/health").json()["commands"].take()).unwrap();
    assert!(offered.iter().eq(&tested));
    assert_ne!(
        server.post("generate", &json!({})).json()["seed"],
        server.post("generate", &json!({})).json()["seed"]
    );
}

/// The first part of a value that no schema gives a property or the right type for.
fn undescribed(value: &Value, schemas: &[&Value], api: &Value) -> Option<String> {
    let (mut all, mut at) = (schemas.to_vec(), 0);
    while let Some(&schema) = all.get(at) {
        all.extend(schema["$ref"].as_str().map(|path| api.pointer(&path[1..]).expect(path)));
        all.extend(
            ["allOf", "oneOf", "anyOf"].iter().filter_map(|list| schema[list].as_array()).flatten(),
        );
        at += 1;
    }
    let inner = |find: &dyn Fn(&Value) -> Option<&Value>| {
        all.iter().filter_map(|schema| find(schema)).collect::<Vec<_>>()
    };
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    };
    let kinds: String =
        inner(&|schema| schema.get("type")).iter().map(ToString::to_string).collect();
    match value {
        _ if all.iter().any(|schema| {
            ["type", "$ref", "allOf", "oneOf", "anyOf"].iter().all(|key| schema.get(key).is_none())
        }) =>
        {
            None
        }
        _ if !kinds.is_empty() && !kinds.contains(kind) => Some(format!("{value} is not {kinds}")),
        Value::Array(items) => items
            .iter()
            .find_map(|item| undescribed(item, &inner(&|schema| schema.get("items")), api)),
        Value::Object(fields) => fields.iter().find_map(|(name, field)| {
            let own = inner(&|schema| {
                schema["properties"]
                    .get(name)
                    .or(schema.get("additionalProperties").filter(|more| more.is_object()))
            });
            if own.is_empty() { Some(name.clone()) } else { undescribed(field, &own, api) }
        }),
        _ => None,
    }
}

#[test]
fn the_description_has_every_field_of_every_answer() {
    let server = Server::start(&["--timeout", "120"]);
    let api = server.get("/openapi.json").json();
    for (route, request, ..) in samples() {
        let responses = &api["paths"][format!("/api/{route}")]["post"]["responses"];
        for line in server.post(route, &request).body.lines() {
            let answer: Value = serde_json::from_str(line).unwrap();
            let schema = &responses[if answer["error"].is_string() { "400" } else { "200" }]["content"]
                ["application/json"]["schema"];
            assert_eq!(undescribed(&answer, &[schema], &api), None, "{route}");
        }
    }
    for reference in api.to_string().split("\"$ref\":\"#").skip(1) {
        assert!(api.pointer(reference.split('"').next().unwrap()).is_some(), "{reference:.60}");
    }
}

#[test]
fn a_bad_request_is_told_why() {
    let server = Server::start(&["--max-body", "100K", "--timeout", "120"]);
    let failure = server
        .post("check", &json!({"input": "p,\nq <-> -> r"}))
        .says(400, "expected a formula")
        .json();
    assert_eq!(json!([failure["line"], failure["column"], failure["length"]]), json!([2, 7, 2]));
    for (body, message) in [
        ("p -> q", "not a JSON object"),
        ("[1]", "not a JSON object"),
        (&"[".repeat(50_000), "not a JSON object"),
        ("", "missing field `input`"),
        (r#"{"input": 3}"#, "in `input`: expected a string"),
        (r#"{"input": "p", "timeot": 1}"#, "unknown field `timeot`"),
        (r#"{"input": "p", "timeout": -1}"#, "above 0"),
        (r#"{"input": ""}"#, "empty"),
    ] {
        server.send(&client(), "POST", "/api/check", &[], body).says(400, message);
    }
    for (route, request, message) in [
        (
            "crypt/solve",
            json!({"input": "A+B=C", "base": 300}),
            "in `base`: expected a whole number from 2 to 36",
        ),
        (
            "play",
            json!({"input": "cake", "moves": ["hint", 1]}),
            "in `moves[1]`: expected a string",
        ),
        ("compare", json!({"own": [3]}), "in `own[0]`: expected an object"),
        (
            "export",
            json!({"kind": "onsets", "goal": -1}),
            "in `position.goal`: expected a whole number from 0 on",
        ),
        (
            "check",
            json!({"input": "p, q"}),
            "before the conclusion; to see what the formulas force, use `/api/deduce`",
        ),
        ("check", json!({"input": "p, q", "audience": "page"}), "before the conclusion\""),
    ] {
        server.post(route, &request).says(400, message);
    }
    server
        .post("check", &json!({"input": "p, ".repeat(2_000_000)}))
        .says(413, "limit of 102,400 bytes");
    server.post("table", &json!({"input": (0..60).map(|at| format!("p{} | p{}", at % 16, at / 16)).collect::<Vec<_>>().join(",")})).says(413, "16 MiB");
    server.get("/api/check").says(405, "POST");
    server.get("/api/nothing").says(404, "\"error\"");
    server.get("/../Cargo.toml").says(404, "\"error\"");
    server
        .post("check", &json!({"input": format!("{}p{}", "(~".repeat(1900), ")".repeat(1900))}))
        .says(200, "invalid");
}

#[test]
fn no_part_of_a_request_is_passed_over() {
    let server = Server::start(&[]);
    let request = json!({"input": "p | q"});
    server.post("satisfy?count=true", &request).says(400, "no query string").says(400, "JSON body");
    server.post("satisfy?", &request).says(200, "{");
    server.get("/api/game/list?game=nim").says(400, "no query string");
    server.get("/game?puzzle=pirate").says(200, "<html");
    for (route, body, message) in [
        ("satisfy", r#"{"input": "p", "count": true, "count": false}"#, "`count` is given twice"),
        ("play", r#"{"input": "pirate", "no-rules": true, "no_rules": false}"#, "given twice"),
        ("equiv", r#"{"input": "p", "left": "q", "right": "q"}"#, "duplicate field `left`"),
        ("onsets/analyze", r#"{"input": [{"goal": 1, "goal": 2}]}"#, "`goal` is given twice"),
        ("export", r#"{"kind": "onsets", "goal": 1, "position": {"goal": 2}}"#, "given twice"),
        ("export", r#"{"kind": "onsets", "position": {"gaol": 2}}"#, "unknown field `gaol`"),
        ("export", r#"{"kind": "queens", "input": "4", "sise": 2}"#, "unknown field `sise`"),
        ("onsets/analyze", r#"{"input": "", "gaol": 2}"#, "unknown field `gaol`"),
    ] {
        server.send(&client(), "POST", &format!("/api/{route}"), &[], body).says(400, message);
    }
    let with_body = client().get(format!("{}/api/game/list", server.url)).force_send_body();
    assert_eq!(with_body.send(r#"{"game": "nim"}"#).unwrap().status(), 400);
}

#[test]
fn the_description_says_which_bodies_are_required_and_admits_hyphens() {
    let server = Server::start(&["--timeout", "120"]);
    let api = server.get("/openapi.json").json();
    let body = |route: &str| &api["paths"][format!("/api/{route}")]["post"]["requestBody"];
    for route in samples().iter().map(|sample| sample.0) {
        let bare = server.send(&client(), "POST", &format!("/api/{route}"), &[], "");
        assert_eq!(body(route)["required"], bare.status == 400, "{route}");
    }
    for (route, flag) in [
        ("play", "no-rules"),
        ("crypt/solve", "leading-zeros"),
        ("crypt/count", "case-sensitive"),
        ("game/solve", "prove-symmetry"),
        ("export", "leading-zeros"),
        ("compare", "case-sensitive"),
    ] {
        let schema = &body(route)["content"]["application/json"]["schema"];
        let request = json!({flag: true, flag.replace('-', "_"): true});
        assert_eq!(undescribed(&request, &[schema], &api), None, "{route}");
    }
}

#[test]
fn a_choice_is_spelled_as_on_the_command_line() {
    let server = Server::start(&[]);
    let export = |format| server.post("export", &json!({"input": "p |- p", "format": format}));
    assert_eq!(export("smt").body, export("smtlib").body);
    assert_eq!(export("smt").status, 200);
    assert!(export("wcnf").body.contains("`dimacs`, `smtlib` and `tptp`"));
}

#[test]
fn an_item_of_a_list_of_cards_is_one_card() {
    let request = json!({"cards": ["B R", "G"], "goal": 1, "resources": ["G"]});
    let answer = Server::start(&[]).post("onsets/analyze", &request).json();
    assert_eq!(answer["cards"], json!(["BR", "G"]));
}

#[test]
fn a_list_of_cards_is_read_as_in_a_position() {
    let server = Server::start(&["--timeout", "120"]);
    let analyze = |cards: Value| {
        server.post("onsets/analyze", &json!({"cards": cards, "goal": 1, "resources": ["R", "u"]}))
    };
    assert_eq!(analyze(json!(["B R", "G"])).json()["cards"], json!(["BR", "G"]));
    for cards in [json!(["6"]), json!(["B,R", "G"]), json!(["BR", "", "G"])] {
        analyze(cards).says(400, "the card");
    }
    analyze(json!([["B", "R"], 3])).says(400, "expected a list of cards");
    let request = json!({"cards": "BR,G", "goal": 1, "resources": ["R", "none"]});
    server.post("onsets/analyze", &request).says(400, "could mean no cubes");
}
