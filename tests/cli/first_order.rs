//! `check` and `equiv` with quantifiers, predicates and identity.

use serde_json::{Value, json};

use crate::common::{piped, tollens};

const ENDLESS: &str = "∀x ∃y Rxy, ∀x ¬Rxx, ∀x ∀y ∀z ((Rxy & Ryz) → Rxz)";

#[track_caller]
pub fn answer(text: &str) -> Value {
    piped(&["check", "--json"], text).json()
}

/// The argument in ASCII, as it was read.
#[track_caller]
pub fn reading(text: &str) -> String {
    let answer = answer(text);
    let premises = answer["premises"].as_array().unwrap_or_else(|| panic!("{text}: {answer}"));
    let premises: Vec<&str> = premises.iter().map(|premise| premise.as_str().unwrap()).collect();
    format!("{} |- {}", premises.join(", "), answer["conclusion"].as_str().unwrap())
        .trim()
        .to_owned()
}

#[track_caller]
fn reads(texts: &[&str], ascii: &str) {
    for text in texts.iter().chain([&ascii]) {
        assert_eq!(reading(text), ascii, "{text}");
    }
}

#[track_caller]
fn refused(text: &str, message: &str) {
    piped(&["check"], text).says(2, message);
}

#[test]
fn every_book_has_its_notation() {
    reads(&["∃x xLc ∴ ∀x∀y xLy"], "exists x. L(x, c) |- forall x. forall y. L(x, y)");
    reads(&["forall x. if P(x), then Q(x) |- P(a)"], "forall x. (P(x) -> Q(x)) |- P(a)");
    reads(
        &[
            "∀x (P(x) → Q(x)), P(a) ∴ Q(a)",
            "∀x(Px → Qx), Pa ⊢ Qa",
            "(x)(Px ⊃ Qx), Pa / Qa",
            "(x) (Px ⊃ Qx)\nPa\n∴ Qa",
            "1. (x)(Px ⊃ Qx)\n2. Pa / Qa",
            "(∀x)[P(x) → Q(x)]\nP(a)\n-----\nQ(a)",
            "(Ax)(Px -> Qx), Pa |- Qa",
            "Ax(Px -> Qx), Pa |- Qa",
            r"$\forall x\,(P(x) \to Q(x)), P(a) \vdash Q(a)$",
            r"(\forall x)(Px \supset Qx), Pa \therefore Qa",
            "forall x. P(x) -> Q(x), P(a) |- Q(a)",
            "forall x: P(x) -> Q(x)\nP(a)\ntherefore Q(a)",
            "∀x, if P(x) then Q(x)\nP(a)\ntherefore Q(a)",
            "for all x, P(x) -> Q(x); P(a); so Q(a)",
            "all x (P(x) -> Q(x)). P(a). therefore Q(a).",
            "∀x (P (x) → Q (x)), P (a) |- Q (a)",
            "![x]: (P(x) => Q(x)), P(a) |- Q(a)",
            "P1: ∀x(Px → Qx)\nP2: Pa\nC: Qa",
            "P(x): x is a poet\nQx: x is quiet\na: Ann\n∀x(Px → Qx)\nPa\ntherefore Qa",
        ],
        "forall x. (P(x) -> Q(x)), P(a) |- Q(a)",
    );
    reads(
        &[
            "∃x,y Rxy",
            "∃x∃yRxy",
            "∃xy R(x,y)",
            "exists x y. R(x, y)",
            "(∃x)(∃y)Rxy",
            "∃x, y: xRy",
            "ExEy Rxy",
            "there exists x, y such that R(x, y)",
        ],
        "|- exists x. exists y. R(x, y)",
    );
    reads(
        &["a ≠ f(b)", "a != f(b)", r"a \neq f(b)", r"a \not= f(b)", "¬a = f(b)"],
        "|- ~(a = f(b))",
    );
    reads(&["∀x(FxvGx)", "∀x (Fx v Gx)", "(x)(Fx ∨ Gx)"], "|- forall x. (F(x) | G(x))");
    reads(&["∀v v = v", "∀v, v = v", "(v)(v = v)"], "|- forall v. (v = v)");
    reads(&["a = b\nb = 0\ntherefore a = 0"], "a = b, b = 0 |- a = 0");
    reads(&["∄x Px", "¬∃x Px", "(∄x) Px"], "|- ~(exists x. P(x))");
    reads(&["∃!x Px"], "|- exists the_x. forall x. (P(x) <-> (x = the_x))");
    reads(&["Fa\n∀x(Fx → Lxa₁)\n∴ Laa₁"], "F(a), forall x. (F(x) -> L(x, a_1)) |- L(a, a_1)");
}

#[test]
fn propositional_input_keeps_its_meaning() {
    reads(&["Fab, Fab → Gx ∴ Gx"], "Fab, Fab -> Gx |- Gx");
    reads(&["(x) -> (y), (x) v (y) |- (y)"], "x -> y, x | y |- y");
    reads(
        &["(w) p -> q\n(x) p\n(y) therefore q", "p = it rains\nq = wet\np -> q\np\nso q"],
        "p -> q, p |- q",
    );
    reads(&["all & some, exists -> Ax |- Ex"], "all & some, exists -> Ax |- Ex");
    assert!(answer("God is good and exists outside time. So God is good.")["english"].is_array());
    // A word among predicates is still a sentence.
    reads(
        &["Rain → ∀x Wet(x), ∀y (Py → Sunny) |- Hot"],
        "Rain -> (forall x. Wet(x)), forall y. (P(y) -> Sunny) |- Hot",
    );
}

#[test]
fn a_doubtful_reading_gets_a_note() {
    for (text, note) in [
        ("∀x P(x) → Q", "was read as `(forall x. P(x)) -> Q`"),
        ("forall x. P(x) -> Q", "was read as `forall x. (P(x) -> Q)`"),
        ("P(x) -> Q(x), P(a) |- Q(a)", "no quantifier binds `x`"),
        ("∀x P(a)", "binds `x`, which its formula does not have"),
        ("Fa, a = b |- Fb", "`Fa` was read as `F(a)`"),
        ("p = q", "write `<->`"),
        ("∀x Man(x) |- man(a)", "`Man` and `man` are different"),
        ("0 ≠ 1", "two of them may name the same thing"),
        ("∀x Px |- ∀x Pf(x)", "`f` was read as a function"),
        ("∀x Rxf(x)", "and `R` as the predicate"),
        ("∀x Hx |- Hsocrates", "`Hsocrates` was read as a sentence"),
        ("AxFx |- Fa", "for a quantifier write"),
    ] {
        assert!(piped(&["check"], text).stderr.contains(note), "{text}");
    }
    for text in ["∀x (Px → Qx) & Pa", "∀x Px → ∃x Px", "forall x. P(x) -> Q(x)"] {
        assert_eq!(piped(&["check"], text).stderr, "", "{text}");
    }
}

#[test]
fn a_name_is_one_thing_throughout() {
    refused("P(a), P(a, b) |- Q", "1:7: `P` is a predicate of 2 arguments here");
    refused("∀x Fx |- Fab", "1:10: `F` is a predicate of 2 arguments here");
    refused("f(a) = f(a, b)", "1:8: `f` is a function of 2 arguments");
    refused("∀x P(x) → Q(x)", "1:13: `x` is free here");
    refused("∀x Px\ntherefore Qx", "2:11: `x` is free here");
    refused("P(x) |- ∀x P(x)", "1:10: `x` is bound by a quantifier here");
    refused("P |- ∀x P(x)", "and a sentence elsewhere");
    refused("p = q, p |- q", "write `<->`");
    refused("∀x ∃y (y > x)", "`Greater(x, plus(y, z))`");
    refused("∀x ∃y x < y", "unknown symbol `<`");
    let batch = json!({"premises": ["∀x Px", "Qx"], "conclusion": "Pa"}).to_string();
    piped(&["check", "--batch"], batch).says(2, "premise 2");
}

#[test]
fn slips_are_explained() {
    refused("∀ (Px)", "expected a variable after `∀`");
    refused("∀x", "expected a formula after `x`");
    refused("∃!x,y Rxy", "just one variable");
    refused("P()", "expected a term after `(`");
    refused("P(a b)", "put commas between arguments");
    refused("p(q & r)", "put a connective after `p`");
    refused("∀x P(x + 1)", "arithmetic is not read");
    refused("∀x P(x", "expected a `)`");
    refused("∀x a = b = x", "just two sides");
    refused("∀x ∈ S, P(x)", "∀x (S(x) -> F)");
    refused(&format!("{}Px", "∀x".repeat(3000)), "limit of 2,000 levels");
    refused(&format!("P({}a{}", "f(".repeat(3000), ")".repeat(3001)), "limit of 2,000 levels");
    piped(&["check"], format!("∀x P(f(x)) |- P({}a{}", "f(".repeat(1900), ")".repeat(1901)))
        .says(0, "Valid");
}

#[test]
fn other_commands_say_that_they_cannot() {
    for command in
        ["table", "satisfy", "play", "export formula", "compare argument", "equiv --steps p"]
    {
        let words: Vec<&str> = command.split(' ').chain(["∀x P(x)"]).collect();
        tollens(&words).says(2, "cannot take quantifiers");
    }
    tollens(&["check", "--proof", "unwritten.drat", "∀x P(x) |- P(a)"])
        .says(2, "cannot take quantifiers");
}

#[test]
fn a_countermodel_is_a_smallest_one() {
    assert_eq!(
        answer("∀x f(x) ≠ x, P(a), ¬P(f(a)), q, ∀x ∀y (Rxy ↔ x = y) |- r")["model"],
        json!({
            "size": 2,
            "constants": {"a": 0},
            "predicates": {"P": [[0]], "R": [[0, 0], [1, 1]], "q": [[]], "r": []},
            "functions": {"f": [[0, 1], [1, 0]]},
            "letters": ["q", "r"],
        })
    );
    // The smallest group that is not commutative is that of the symmetries of a triangle.
    let group = "∀x,y,z f(f(x, y), z) = f(x, f(y, z)), ∀x f(e, x) = x, ∀x f(i(x), x) = e |- ∀x,y f(x, y) = f(y, x)";
    assert_eq!(answer(group)["model"]["size"], 6);
    let pairs = (0..12)
        .flat_map(|a| (0..a).map(move |b| format!("x{a} ≠ x{b}")))
        .collect::<Vec<_>>()
        .join(" & ");
    let dozen = (0..12).map(|a| format!("∃x{a} ")).collect::<String>();
    assert_eq!(answer(&format!("{dozen}({pairs}) |- false"))["model"]["size"], 12);
}

#[test]
fn a_valid_argument_has_its_needed_premises() {
    let grounds = |text: &str| {
        let answer = answer(text);
        json!([answer["needed"], answer["consistent"]])
    };
    assert_eq!(grounds("Qb, ∀x (Px → Qx), ∀x Px, Pa |- Qa"), json!([[2, 3], true]));
    assert_eq!(grounds("∀x Px, Qa, ∃x ¬Px |- Rab"), json!([[1, 3], false]));
    assert_eq!(grounds("Pa |- ∃x x = a"), json!([[], true]));
    assert_eq!(answer("∃x (Px → ∀y Py)")["classification"], "logical truth");
    assert_eq!(answer("∃x x ≠ x")["classification"], "contradiction");
    assert_eq!(answer("∃x ∃y x ≠ y")["example_model"]["size"], 2);
}

#[test]
fn what_only_infinity_refutes_is_unknown() {
    let run = piped(&["check", "--json", "--timeout", "1"], format!("{ENDLESS} |- false"));
    let answer = run.says(3, "").json();
    assert!(answer["verdict"] == "unknown" && answer["ruled_out"].as_u64() >= Some(1), "{answer}");
    // The verdict stands when the questions about it are never settled.
    let run =
        piped(&["check", "--json", "--timeout", "1"], format!("{ENDLESS}, ∃x Px, ∀x ¬Px |- false"));
    assert_eq!(run.says(0, "").json()["consistent"], false);
    let run = piped(&["check", "--json", "--timeout", "1"], format!("{ENDLESS}, Pa |- Pa"));
    assert_eq!(
        run.says(0, "whether the premises are consistent").json()["consistent"],
        Value::Null
    );
}

#[test]
fn the_classics_are_valid() {
    let answers =
        tollens(&["check", "--json", "--timeout", "120", "examples/logic/classics.txt"]).lines();
    assert_eq!(answers.len(), 30);
    for answer in answers {
        assert_eq!(answer["verdict"], "valid", "{}", answer["title"]);
    }
}

#[test]
fn formulas_are_compared() {
    tollens(&["equiv", "¬∀x Px", "∃x ¬Px"]).says(0, "Equivalent");
    tollens(&["equiv", "∃!x Px", "∃x (Px & ∀y (Py → y = x))"]).says(0, "Equivalent");
    tollens(&["equiv", "No cats are dogs.", "No dog is a cat."]).says(0, "Equivalent");
    tollens(&["equiv", "Fa", "∀x Fx"]).says(1, "The second implies the first");
    let answer = tollens(&["equiv", "--json", "∃y ∀x Rxy", "∀x ∃y Rxy"]).json();
    assert_eq!(
        json!([answer["model"]["size"], answer["values"], answer["stronger"]]),
        json!([2, [false, true], "left"])
    );
    tollens(&["equiv", "P(a)", "P(a, b)"]).says(2, "the second formula");
    tollens(&["equiv", "--timeout", "0.5", ENDLESS, "false"]).says(3, "Unknown");
}

#[test]
fn a_sheet_shares_its_key_and_mixes_the_logics() {
    let sheet = "Lxy: x loves y\nR: it rains\n\nExercise 1\n∀x Lxa\ntherefore Lab\n\nExercise 2\nR -> Lab\nR\ntherefore Lab";
    let run = piped(&["check"], sheet);
    run.says(1, "x loves y");
    let answers = piped(&["check", "--json"], sheet).lines();
    assert_eq!(answers[0]["key"], json!({"Lxy": "x loves y"}));
    assert_eq!(answers[1]["conclusion"], "Lab");
}

#[test]
fn the_needed_premises_of_a_long_chain_are_found() {
    const LINKS: usize = 1_500;
    // Each link is followed by one that leads nowhere.
    let links: String = (0..LINKS)
        .map(|i| format!("∀x (P{i}(x) → P{}(x))\n∀x (P{i}(x) → Q{i}(x))\n", i + 1))
        .collect();
    let answer =
        piped(&["check", "--json", "--timeout", "300"], format!("{links}P0(a)\n∴ P{LINKS}(a)"))
            .json();
    assert_eq!(answer["needed"], json!((0..=LINKS).map(|link| 2 * link + 1).collect::<Vec<_>>()));
}

#[test]
fn a_sheet_hands_on_the_words_for_a_denial_unless_the_symbol_has_another_meaning() {
    let key = "L(x, y): x loves y\n~L(x, y): x hates y\nA: it is day\n~A: it is night\n\n";
    let sheet = |second: &str| {
        piped(&["check"], format!("{key}Problem 1:\np |- p\n\nProblem 2:\n{second}"))
    };
    sheet("L(a, b) |- ~L(b, a) -> L(a, a)").says(1, "If b hates a, then a loves a.");
    sheet("L(x, y): x likes y\nL(a, b) |- ~L(b, a) -> L(a, a)")
        .says(1, "If b does not like a, then");
    sheet("A |- ~A").says(1, "It is night.");
    sheet("A: it is wet\nA |- ~A").says(1, "It is not wet.");
}

#[test]
fn a_variable_is_bound_throughout_a_body_that_starts_with_if() {
    let read = |text| tollens(&["check", "--json", text]).json()["premises"].clone();
    assert_eq!(
        read("∀x if Fx & Gx then Habx, Fc |- p"),
        read("∀x (if Fx & Gx then Habx), Fc |- p")
    );
}

#[test]
fn a_long_name_is_a_predication_wherever_its_variable_is_bound() {
    for text in [
        "forall x. if exactly(1, P(x), Q(x)), Rxde; P(a), ~Q(a) |- Rade",
        "(forall x. P(x). Rxde) |- Rade",
        "Equivalent(p v q, r), ∀x Px |- Pa",
        "∀x Px, Equivalent((p), q) |- Pa",
    ] {
        tollens(&["check", text]).says(0, "Valid");
    }
    for text in ["∀x (Fx -> Gxbcd), Fa |- Gabcd", "∀x (Fx -> Fixed), ∀x Fx |- Fired"] {
        tollens(&["check", text]).says(2, "could be a sentence, or a predicate");
    }
    for text in [
        "∀x (P(x) -> Fixed), ∀x P(x) |- Fired",
        "Fixed: it is mended\n∀x (Px -> Fixed), ∀x Px |- Fired",
    ] {
        piped(&["check"], text).says(1, "Invalid");
    }
    let words = tollens(&["check", "--json", "∀x (Fx -> Taxes), Fa |- Taxes"]).json();
    assert_eq!(words["conclusion"], "Taxes");
}

#[test]
fn a_count_that_nearly_all_operands_must_meet_is_as_cheap_as_its_opposite() {
    let operands: Vec<String> = (0..700).map(|at| format!("F{at}(a)")).collect();
    let text = format!("forall x. G(x), atleast(699, {}), ~F1(a) |- F3(a)", operands.join(", "));
    piped(&["check", "--timeout", "120"], text).says(0, "Valid");
}
