//! `deduce`, `satisfy`, `equiv` and `table`

use serde_json::json;

use crate::common::{piped, tollens};

fn atoms(count: usize, separator: &str) -> String {
    (0..count).map(|index| format!("p{index}")).collect::<Vec<_>>().join(separator)
}

#[test]
fn deduce_finds_the_treasure() {
    let answer = tollens(&["deduce", "--json", "examples/logic/pirate.txt"])
        .says(0, "conclusion was left out")
        .json();
    assert_eq!(
        json!([answer["true"], answer["false"], answer["open"]]),
        json!([["A", "E"], ["B", "C"], ["D", "F"]])
    );
    assert_eq!(tollens(&["deduce", "--json", "p |- q"]).json()["open"], json!([]));
    assert_eq!(
        tollens(&["deduce", "--json", "G: it is in the garage\np"]).json()["open"],
        json!(["G"])
    );
}

#[test]
fn deduce_handles_many_atoms() {
    let groups = (0..300)
        .map(|i| format!("exactly(1, a{i}, b{i}, c{i}), ~a{i} | x, a{i} -> ~x, x <-> true\n"));
    let answer = piped(&["deduce", "--json"], groups.collect::<String>()).json();
    let length = |list: &str| answer[list].as_array().unwrap().len();
    assert_eq!([length("true"), length("false"), length("open")], [1, 300, 600]);
}

#[test]
fn contradictions_get_a_minimal_conflict() {
    for command in ["deduce", "satisfy"] {
        let run = tollens(&[command, "--json", "p -> q, r, p, ~q"]);
        assert_eq!((run.status, run.json()["conflict"].clone()), (1, json!([1, 3, 4])));
    }
}

#[test]
fn counts_agree_with_combinatorics() {
    let count = |formulas: String| piped(&["satisfy", "--count"], formulas).stdout.replace(',', "");
    let models = |number: &str| format!("Satisfiable: {number} models.\n");
    assert_eq!(count(format!("exactly(20, {})", atoms(40, ", "))), models("137846528820"));
    assert_eq!(count(atoms(100, " | ")), models(&((1u128 << 100) - 1).to_string()));
    assert_eq!(count(atoms(60, " xor ")), models(&(1u64 << 59).to_string()));
    assert_eq!(count((0..2000).map(|i| format!("p{i} -> p{}\n", i + 1)).collect()), models("2002"));
    // No two neighbours in a row of 50: the 52nd Fibonacci number.
    assert_eq!(
        count((0..49).map(|i| format!("~(p{i} & p{})\n", i + 1)).collect()),
        models("32951280099")
    );
    piped(&["satisfy", "--count", "--json"], atoms(70, " | "))
        .says(0, r#""count":1180591620717411303423,"#);
}

#[test]
fn eight_queens_have_92_solutions() {
    let line = |bound: &str, on_it: &dyn Fn(i32, i32) -> bool| {
        let squares = (0..64)
            .filter(|square| on_it(square / 8, square % 8))
            .map(|square| format!("q{square}"));
        format!("{bound}(1, {})\n", squares.collect::<Vec<_>>().join(", "))
    };
    let straight =
        (0..8).flat_map(|i| [line("exactly", &|r, _| r == i), line("exactly", &|_, c| c == i)]);
    let diagonal = (0..15)
        .flat_map(|i| [line("atmost", &|r, c| r + c == i), line("atmost", &|r, c| r - c == i - 7)]);
    piped(&["satisfy", "--count"], straight.chain(diagonal).collect::<String>())
        .says(0, ": 92 models");
}

#[test]
fn a_long_list_of_models_has_each_once() {
    let answer = piped(&["satisfy", "--all", "--json"], atoms(11, " | ")).json();
    let distinct: std::collections::HashSet<_> =
        answer["models"].as_array().unwrap().iter().collect();
    assert_eq!(
        json!([distinct.len(), answer["count"], answer["complete"]]),
        json!([2047, 2047, true])
    );
}

#[test]
fn a_list_that_is_cut_short_says_so() {
    let listed = |flags: &[&str]| {
        let answer = tollens(&[&["satisfy", "p | q", "--all", "--json"], flags].concat()).json();
        json!([answer["models"].as_array().unwrap().len(), answer["count"], answer["complete"]])
    };
    assert_eq!(listed(&["--limit", "2"]), json!([2, 2, false]));
    assert_eq!(listed(&["--limit", "3"]), json!([3, 3, true]));
    assert_eq!(listed(&["--limit", "2", "--count"]), json!([2, 3, true]));
}

#[test]
fn satisfy_refuses_a_conclusion() {
    tollens(&["satisfy", "p |- q"]).says(2, "tollens check");
}

#[test]
fn equiv_shows_where_two_formulas_differ() {
    tollens(&["equiv", "~(p & q)", "~p | ~q"]).says(0, "Equivalent");
    tollens(&["equiv", "p, q", "q & p"]).says(0, "Equivalent");
    let answer = tollens(&["equiv", "--json", "p | q", "p xor q"]).json();
    assert_eq!(
        json!([answer["counterexample"], answer["values"], answer["stronger"]]),
        json!([{"p": true, "q": true}, [true, false], "right"])
    );
    tollens(&["equiv", "p", "q &"]).says(2, "in the second formula");
}

#[test]
fn a_table_marks_the_critical_rows() {
    let table = tollens(&["table", "--json", "q -> p, p |- q"]).json();
    assert_eq!(table["columns"], json!(["p", "q", "q -> p", "p", "q"]));
    assert_eq!(table["rows"][1], json!([true, false, true, true, false]));
    assert_eq!(table["critical"], json!([0, 1]));
    let affirming = tollens(&["table", "p -> q, q |- p", "--json"]).json();
    assert_eq!(affirming["counterexamples"], json!([2]));
}

#[test]
fn names_stay_text_in_every_format() {
    let heading = |format, line| {
        let table = tollens(&["table", "exactly(1, is_on, φ₁) | x_1", "--format", format]).stdout;
        table.lines().nth(line).unwrap().to_owned()
    };
    assert_eq!(heading("csv", 0), "is_on,x_1,φ_1,\"exactly(1, is_on, φ_1) | x_1\"");
    assert_eq!(
        heading("markdown", 0),
        r"| `is_on` | `x_1` | `φ_1` | `exactly(1, is_on, φ_1) \| x_1` |"
    );
    assert!(heading("latex", 1).starts_with(r"$\textit{is\_on}$ & $x_{1}$ & ${\varphi}_{1}$ & "));
}

#[test]
fn thousands_of_small_case_splits_are_settled() {
    const COPIES: usize = 3_000;
    let names =
        |letter: &str| (0..COPIES).map(|index| format!("{letter}{index}")).collect::<Vec<_>>();
    let each = |form: &str| {
        (0..COPIES).map(|index| form.replace('#', &index.to_string()) + "\n").collect::<String>()
    };
    let one = format!("exactly(1, {})\n", names("a").join(", "));
    for (premises, forced, open) in [
        (each("a# | b#, a# -> c#, b# -> c#"), names("c"), 2 * COPIES),
        (format!("{one}{}", each("a# -> c")), vec!["c".into()], COPIES),
        (format!("{one}{}", each("a# -> c#")), vec![], 2 * COPIES),
    ] {
        let answer = piped(&["deduce", "--json"], &premises).json();
        assert_eq!((&answer["true"], &answer["false"]), (&json!(forced), &json!([])));
        assert_eq!(answer["open"].as_array().unwrap().len(), open);
        assert_eq!(
            piped(&["check", "--json"], premises + "therefore a0").json()["verdict"],
            "invalid"
        );
    }
}

#[test]
fn a_table_sets_any_letters_in_latex_as_a_proof_does() {
    let table = tollens(&["table", "дождь -> q", "--format", "latex"]);
    assert!(table.status == 0 && table.stdout.is_ascii(), "{}", table.stdout);
}
