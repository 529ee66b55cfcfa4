//! `onsets deal`, `analyze` and `verify`, and `export onsets`

use std::collections::BTreeSet;

use proptest::{
    collection::vec,
    prelude::*,
    sample::{select, subsequence},
};
use serde_json::{Value, json};
use tollens::{
    Budget,
    commands::onsets::{Backend, Solution, analyze, verify},
};

use crate::{
    common::{Run, data, json_lines, piped, seeded, tollens},
    export::outside_verdicts,
};

pub const WORKED: &str = "examples/onsets/worked.json";
const FACTS: [&str; 5] = ["legal", "solved", "going_out", "moves", "reachable"];
const AREAS: [&str; 4] = ["resources", "forbidden", "permitted", "required"];
const DECK: [&str; 15] =
    ["B", "R", "G", "O", "BR", "BG", "BO", "RG", "RO", "GO", "BRG", "BRO", "BGO", "RGO", "BRGO"];

fn verify(restriction: &str, equation: &str) -> Run {
    tollens(&["onsets", "verify", WORKED, "--restriction", restriction, "--equation", equation])
}

fn analyze(text: &str) -> Run {
    piped(&["onsets", "analyze", "--json"], text)
}

fn analysis(position: &Value, backend: Backend, all: bool) -> analyze::Answer {
    let mut request = analyze::Request::new(position.to_string());
    (request.backend, request.all) = (backend, all);
    analyze::run(&request, &Budget::unlimited()).next().unwrap().unwrap()
}

fn facts(answer: &impl serde::Serialize) -> [Value; 5] {
    let answer = serde_json::to_value(answer).unwrap();
    FACTS.map(|fact| answer[fact].clone())
}

#[track_caller]
fn assert_verified(position: &Value, answer: &analyze::Answer) {
    let judged = |solution: &Solution, witness| {
        let mut request = verify::Request::new(position.to_string(), &solution.equation);
        (request.restriction, request.witness) = (solution.restriction.clone(), witness);
        let judged = verify::run(&request, &Budget::unlimited()).unwrap();
        assert!(judged.correct && judged.solution == *solution, "{position} {judged:?}");
        judged.taken.unwrap()
    };
    for way in &answer.analysis.ways {
        assert!(judged(&way.solution, false).iter().all(|&cube| Some(cube) == way.cube));
    }
    assert_eq!(answer.analysis.witness.is_some(), answer.analysis.legal.unwrap());
    if let Some(witness) = &answer.analysis.witness {
        assert_eq!(Some(judged(witness, true).is_empty()), answer.analysis.solved);
    }
}

/// Positions with up to so many colour, operator and relational cubes.
fn positions([colours, operators, relations]: [usize; 3]) -> impl Strategy<Value = Value> {
    let roll = |faces: &str, count| {
        let area = select(vec![0, 0, 0, 0, 1, 2, 2, 3, 3]);
        vec((select(faces.chars().collect::<Vec<_>>()), area), count)
    };
    let cubes =
        (roll("BRGO", 2..=colours), roll("un-'", 1..=operators), roll("==ccV^", 0..=relations));
    (subsequence(DECK.to_vec(), 4..=15), 1..=7_usize, cubes).prop_map(|(cards, goal, cubes)| {
        let mut position = json!({"cards": cards, "goal": goal});
        for (index, area) in AREAS.iter().enumerate() {
            let all = cubes.0.iter().chain(&cubes.1).chain(&cubes.2);
            let here: Vec<_> = all.filter(|cube| cube.1 == index).map(|cube| cube.0).collect();
            position[area] = json!(here);
        }
        position
    })
}

/// The rules as they are written: every order of the cubes is tried as a formula in postfix, and the
/// equation is worked out on the cards that the restriction keeps.
mod brute_force {
    use super::{BTreeSet, Value};

    type Set<'a> = BTreeSet<&'a str>;

    fn evaluate<'a>(postfix: &str, cards: &Set<'a>) -> Option<Set<'a>> {
        let mut stack: Vec<Set<'a>> = Vec::new();
        for (index, cube) in postfix.char_indices() {
            let set = match cube {
                'V' => cards.clone(),
                '^' => Set::new(),
                'B' | 'R' | 'G' | 'O' => {
                    cards.iter().copied().filter(|c| c.contains(cube)).collect()
                }
                '\'' => cards - &stack.pop()?,
                _ => match (cube, stack.pop()?, stack.pop()?) {
                    ('u', right, left) => &left | &right,
                    ('n', right, left) => &left & &right,
                    ('-', right, left) => &left - &right,
                    _ if index + 1 < postfix.len() => return None,
                    ('c', right, left) => cards - &(&left - &right),
                    (_, right, left) => cards - &(&left ^ &right),
                },
            };
            stack.push(set);
        }
        stack.pop().filter(|_| stack.is_empty())
    }

    fn orders(start: &str, cubes: &str, all: &mut BTreeSet<String>) {
        if all.insert(start.into()) {
            for cube in cubes.chars() {
                orders(&format!("{start}{cube}"), &cubes.replacen(cube, "", 1), all);
            }
        }
    }

    pub fn cubes(position: &Value, area: &str) -> String {
        position[area].as_array().unwrap().iter().map(|cube| cube.as_str().unwrap()).collect()
    }

    /// What each solution names, and its two formulas.
    pub fn solutions<'a>(position: &'a Value, offered: &str) -> Vec<(Set<'a>, [String; 2])> {
        let cards = position["cards"].as_array().unwrap();
        let cards: Set<'a> = cards.iter().map(|card| card.as_str().unwrap()).collect();
        let required = cubes(position, "required");
        let mut all = BTreeSet::new();
        orders("", &format!("{required}{}{offered}", cubes(position, "permitted")), &mut all);
        all.retain(|formula| evaluate(formula, &Set::new()).is_some());
        let holds = |formula: &str, cubes: &str| {
            cubes.chars().all(|cube| formula.matches(cube).count() >= cubes.matches(cube).count())
        };
        let (restrictions, equations): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|formula| formula.ends_with(['=', 'c']));
        let restrictions = restrictions.into_iter().filter(|formula| holds(formula, &required));
        let none = (!required.contains(['=', 'c'])).then(String::new);
        let mut solutions = Vec::new();
        for restriction in restrictions.chain(none) {
            let kept = evaluate(&restriction, &cards).unwrap_or(cards.clone());
            for equation in equations.iter().filter(|e| holds(e, &required.replace(['=', 'c'], "")))
            {
                let named = evaluate(equation, &kept).unwrap();
                solutions.push((named, [restriction.clone(), equation.clone()]));
            }
        }
        solutions
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn enumeration_agrees_with_brute_force(position in positions([3, 2, 1])) {
        let answer = analysis(&position, Backend::Enumerate, true).analysis;
        let [resources, required] = ["resources", "required"].map(|area| brute_force::cubes(&position, area));
        let sizes = |offered| -> BTreeSet<usize> {
            brute_force::solutions(&position, offered).iter().map(|(named, _)| named.len()).collect()
        };
        let goal = usize::try_from(position["goal"].as_u64().unwrap()).unwrap();
        prop_assert_eq!(answer.reachable.unwrap(), Vec::from_iter(sizes(&resources)));
        prop_assert_eq!(answer.solved.unwrap(), sizes("").contains(&goal));

        let mut expected = BTreeSet::new();
        for cube in resources.chars() {
            for (named, formulas) in brute_force::solutions(&position, &cube.to_string()) {
                let uses = |formula: &String| formula.matches(cube).count() > required.matches(cube).count();
                if named.len() == goal && formulas.iter().any(uses) {
                    expected.insert((cube, named.into_iter().map(String::from).collect::<BTreeSet<_>>()));
                }
            }
        }
        let ways = answer.ways.iter().map(|way| {
            (way.cube.unwrap().symbol(), way.solution.named.iter().map(ToString::to_string).collect())
        });
        prop_assert_eq!(answer.ways.len(), expected.len());
        prop_assert_eq!(ways.collect::<BTreeSet<_>>(), expected);
    }

    #[test]
    fn the_engines_agree_and_their_solutions_are_correct(position in positions([6, 4, 2])) {
        let [enumerated, solved] =
            [Backend::Enumerate, Backend::Sat].map(|backend| analysis(&position, backend, true));
        prop_assert_eq!(facts(&enumerated), facts(&solved));
        prop_assert_eq!(enumerated.analysis.ways.len(), solved.analysis.ways.len());
        assert_verified(&position, &enumerated);
        assert_verified(&position, &solved);
    }

    #[test]
    #[ignore = "needs cadical, cvc5 and z3"]
    fn outside_solvers_agree_on_exports(position in positions([5, 3, 2])) {
        let legal = analysis(&position, Backend::Enumerate, false).analysis.legal.unwrap();
        prop_assert_eq!(outside_verdicts(&["onsets"], &position.to_string()), [legal; 3]);
    }
}

#[test]
#[ignore = "needs the known answers"]
fn the_known_positions_hold_in_both_engines() {
    let cases = json_lines(&data("onsets/cases.jsonl"));
    assert_eq!(cases.len(), 150);
    for case in cases {
        for backend in [Backend::Enumerate, Backend::Sat] {
            let answer = analysis(&case, backend, false);
            assert_eq!(facts(&answer), facts(&case), "{case}");
            assert_eq!(answer.notes, []);
            assert_verified(&case, &answer);
        }
    }
}

#[test]
fn the_worked_example_goes_out_in_both_of_its_ways() {
    verify("(R ∪ R) ⊆ O", "R ∩ (O ∪ R)")
        .says(0, "Correct: it names 3 cards, and takes `n` from Resources.")
        .says(0, "Discarded    BR RG R\n");
    verify("", "O n (R u R)").says(0, "Cards named  BRO RO RGO\n");
    assert_eq!(tollens(&["onsets", "analyze", WORKED, "--json"]).json()["going_out"], json!(["n"]));
}

#[test]
fn a_broken_rule_is_named() {
    verify("", "R u O").says(1, "the equation leaves out `R` of the Required cubes (R R O u)");
    verify("R c O", "O n (R u R)").says(1, "the restriction leaves out `R` and `u`");
    verify("", "(R u R) - O").says(1, "uses `-`, which is Forbidden");
    verify("", "(R u R) n (O n O)")
        .says(1, "uses `O` twice, and only one such cube is not Forbidden");
    verify("", "(R u R)' n O").says(1, "uses `'`, and no such cube was rolled");
    verify("", "R u R u O").says(1, "uses `u` twice, and there is only one such cube");
    verify("(R u R) = O", "O n (R u R)").says(1, "takes 2 cubes from Resources, `n` and `=`");
    verify("", "R n (R u O)")
        .says(1, "names 6 cards (BRO, BR, RG, R, RO and RGO), and the goal is 3");
    tollens(&["onsets", "verify", WORKED, "--required", "R c", "--equation", "R"])
        .says(1, "Required has `c`, so there must be a restriction");
}

#[test]
fn a_chain_is_read_only_if_its_grouping_makes_no_difference() {
    verify("", "R u G n B").says(2, "could be `(R u G) n B` or `R u (G n B)`");
    verify("", "O n (R - G - B)'").says(2, "could be `(R - G) - B` or `R - (G - B)`");
    verify("R = O n B u G", "R").says(2, "in the restriction: this could be");
    for (chain, read) in
        [("R n G - B", "(R n G) - B"), ("ruGUb", "(R u G) u B"), ("R u R n R'’", "(R u R) n R''")]
    {
        verify("", chain).says(1, &format!("Equation     {read}\n"));
    }
}

#[test]
fn a_formula_that_cannot_be_read_says_where() {
    verify("", "R u").says(2, "1:4: in the equation: expected a set, found the end");
    verify("", "(R u O").says(2, "1:1: in the equation: this bracket is never closed");
    verify("", "R u O)").says(2, "1:6: in the equation: this bracket was never opened");
    verify("", "(R u O]").says(2, "close it with `)`");
    verify("", "R^c").says(2, "as in R'");
    verify("", "R O").says(2, "expected an operator, found `O`");
    verify("", "R u purple").says(2, "`purple` is not a cube");
    verify("", "~R").says(2, "as in R'");
    verify("", "R c O").says(2, "`c` can only stand in a restriction");
    verify("R u O", "R").says(2, "there is no `=` or `c`");
    verify("R c O c B", "R").says(2, "just one `=` or `c`");
    verify("(R c O) u B", "R").says(2, "`c` must be outermost");
    verify("", &"(".repeat(100_000)).says(2, "limit of 100 cubes and brackets");
}

#[test]
fn an_impossible_position_is_named() {
    for (fields, message) in [
        (r#""cards": ["BR", "G", "RB"]"#, "1:34: the card `BR` is there twice"),
        (r#""cards": ["BY"]"#, "has `Y`, which is not a colour"),
        (r#""cards": ["RR"]"#, "has `R` twice"),
        (r#""cards": [""]"#, "has no colours"),
        (r#""cards": []"#, "has no cards"),
        (r#""cards": ["B"], "required": ["R", "x"]"#, "1:47: `x` is not a cube"),
        (r#""cards": ["B"], "required": "uuu", "forbidden": "n-""#, "5 operator cubes"),
        (r#""cards": ["B"], "resources": "BBBBRRRRG""#, "9 colour cubes"),
        (r#""cards": ["B"], "resources": "=cV^""#, "4 relational cubes"),
        (r#""cards": ["B"], "requried": ["R"]"#, "did you mean `required`?"),
        (r#""cards": ["B"], "goal": 2"#, "`goal` is given twice"),
        (r#""cards": ["B"], "permitted": 3"#, "expected a list of cubes"),
    ] {
        analyze(&format!(r#"{{"goal": 1, {fields}}}"#)).says(2, message);
    }
    analyze(r#"{"cards": ["B"], "goal": -1}"#).says(2, "expected a whole number");
    analyze(r#"{"cards": ["B"]}"#).says(2, "has no goal");
    analyze("").says(2, "the input is empty");
}

#[test]
fn a_position_reads_the_same_however_it_is_written() {
    let clean = r#"{"cards": ["BR", "G", "RO"], "goal": 1, "resources": ["R", "n", "'"], "required": ["O"]}"#;
    let expected = analyze(clean).json();
    for text in [
        clean.replace(", ", ",\r\n  "),
        format!("\u{feff}[{clean}]"),
        clean.replace("\"n\"", "\"∩\"").replace('\'', "’").replace("BR", "rb"),
        clean.replace('"', "“"),
        clean.replace(r#"["BR", "G", "RO"]"#, r#""BR;G\tRO""#),
        r#"{"Cards": "BR, G, RO", "goal": "1", "resources": "R n '", "required": ["orange"], "permitted": null}"#.into(),
    ] {
        assert_eq!(analyze(&text).json(), expected, "{text}");
    }
    let flags = ["--cards", "BR,G,RO", "--goal", "1", "--resources", "Rn'", "--required", "O"];
    assert_eq!(tollens(&[&["onsets", "analyze", "--json"], &flags[..]].concat()).json(), expected);
}

#[test]
fn flags_change_a_piped_position_and_are_never_dropped() {
    let flags = ["onsets", "analyze", "--cards", "B,R", "--goal", "1"];
    piped(&flags, r#"{"resources": ["B"]}"#).says(0, "Resources  B\n");
    tollens(&flags).says(1, "there are no cubes");
    tollens(&[&flags[..], &["--required", "--resources", "R"]].concat()).says(2, "is a flag");
    tollens(&[&flags[..], &["--required", "no"]].concat()).says(2, "could mean no cubes");
    piped(&flags, r#"{"resources": "B", "numbers": [3, 5, 5]}"#).says(0, "cannot make a goal of 1");
    tollens(&["export", "onsets", WORKED, "--base", "3"]).says(2, "options for cryptarithms");
    tollens(&["onsets", "play", "--cards", "8", "--required", "R"]).says(2, "give --resources too");
    tollens(&["onsets", "play", WORKED, "--simple"]).says(2, "none are rolled");
}

#[test]
fn a_broken_position_does_not_stop_the_rest() {
    let legal = r#"{"id": 7, "cards": ["B"], "goal": 1, "resources": ["B"]}"#;
    let run = analyze(&format!("{legal}\n{{\"cards\": [\"B\"\n{}\n", legal.replace(": 1", ": 2")));
    let lines = run.says(2, "").lines();
    assert_eq!((&lines[0]["id"], &lines[0]["legal"]), (&json!(7), &json!(true)));
    assert_eq!(lines[1]["line"], 2);
    assert_eq!(lines[2]["cause"], "the goal is 2 cards, which is more than the 1 dealt");
}

#[test]
fn running_out_of_time_is_not_an_answer() {
    for backend in ["enumerate", "sat"] {
        let run = tollens(&[
            "onsets",
            "analyze",
            WORKED,
            "--json",
            "--timeout",
            "1e-9",
            "--backend",
            backend,
        ]);
        let answer = run.says(3, "").json();
        assert_eq!((&answer["legal"], &answer["reason"]), (&Value::Null, &json!("timeout")));
    }
}

fn deal(flags: &str) -> Run {
    tollens(&["onsets", "deal", "--json"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
}

#[test]
fn a_seed_gives_the_same_deal_in_every_release() {
    let deal = deal("--seed 1").json();
    assert_eq!(
        format!("{} {} {}", deal["cards"], deal["resources"], deal["numbers"]),
        r#"["RO","BRO","B","RG","GO","BO","BRGO","RGO","BG","BGO"] ["B","B","R","R","O","O","-","'","'","=","c"] [3,5,5]"#
    );
}

#[test]
fn a_deal_offers_just_the_legal_groupings() {
    for seed in 0..20 {
        let simple = if seed % 4 == 0 { " --simple" } else { "" };
        let mut deal =
            deal(&format!("--seed {seed} --cards 12 --relations {}{simple}", seed % 3)).json();
        assert!(deal.get("goal").is_none());
        assert_eq!(deal["resources"].as_array().unwrap().len(), 7 + 2 * (seed % 3));
        let [x, y, z]: [usize; 3] = serde_json::from_value(deal["numbers"].clone()).unwrap();
        let mut values = BTreeSet::new();
        for (a, b, c) in [(x, y, z), (y, z, x), (z, x, y)] {
            values.extend([a, a + b, a + b + c]);
            values.extend(
                [a * b, a * b * c, a * b + c, a * (b + c)].iter().filter(|_| simple.is_empty()),
            );
        }
        deal["goal"] = json!(1);
        let reachable = analysis(&deal, Backend::Enumerate, false).analysis.reachable.unwrap();
        values.retain(|value| reachable.contains(value));
        let goals = deal["goals"].as_array().unwrap().iter();
        let offered = goals.map(|goal| serde_json::from_value(goal["value"].clone()).unwrap());
        assert_eq!(offered.collect::<BTreeSet<usize>>(), values);
    }
}

#[test]
fn a_deal_shakes_for_its_goal_or_says_why_it_cannot() {
    let rarest = deal("--seed 1 --cards 15 --goal 15 --simple");
    assert_eq!(rarest.json()["numbers"], json!([5, 5, 5]));
    analyze(&rarest.stdout).says(0, r#""legal":true"#);
    deal("--cards 6 --goal 7").says(2, "no shake makes 7 a legal goal for 6 cards");
    deal("--cards 5").says(2, "6 to 15 cards, not 5");
    deal("--operators 5").says(2, "3 or 4 operator cubes, not 5");
    deal("--relations 4").says(2, "0 to 3 relational cubes, not 4");
}

#[test]
fn an_id_is_shown_without_its_escapes() {
    let position = r#"{"id": "caf\u00e9 \"x\"", "cards": ["B"], "goal": 1, "resources": ["B"]}"#;
    piped(&["onsets", "analyze"], position).says(0, r#"café "x""#);
}

#[test]
fn no_field_that_is_read_may_stand_twice() {
    analyze(r#"{"cards": ["B"], "goal": 1, "simple": true, "simple": false}"#)
        .says(2, "is given twice");
}

#[test]
fn an_id_is_echoed_in_any_case() {
    let position = r#"{"ID":7,"cards":["BR","G"],"goal":1,"resources":["R"]}"#;
    assert_eq!(tollens(&["onsets", "analyze", position, "--json"]).json()["id"], 7);
}

#[test]
fn a_number_of_cards_takes_the_seed_however_it_is_typed() {
    let dealt = |count| {
        tollens(&[
            "onsets",
            "analyze",
            "--cards",
            count,
            "--seed",
            "1",
            "--goal",
            "1",
            "--resources",
            "R",
        ])
        .stdout
    };
    assert_eq!(dealt("６"), dealt("6"));
}

#[test]
fn a_flag_is_never_taken_for_cubes_and_the_empty_set_is_no_json() {
    let analyze = |cubes| {
        tollens(&[
            "onsets",
            "analyze",
            "--cards",
            "BR,G",
            "--goal",
            "1",
            "--json",
            "--resources",
            cubes,
        ])
    };
    assert_eq!(analyze("{}").json()["resources"], json!(["^"]));
    assert_eq!(analyze("-R").json()["resources"], json!(["R", "-"]));
    analyze("--all").says(2, "is a flag");
    tollens(&["game", "solve", "nim", "--moves", "--json"]).says(2, "is a flag");
}
