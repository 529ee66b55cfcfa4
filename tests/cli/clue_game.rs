//! `play` and `generate`.

use proptest::prelude::*;
use serde_json::json;
use tollens::{
    Budget,
    commands::{
        check::{self, Verdict},
        deduce, generate,
        play::{self, Game, Move},
        prove,
    },
};

use crate::{
    common::{Run, piped, seeded, tollens},
    lab::Desk,
};

/// Plays moves that are separated by semicolons.
fn play(arguments: &[&str], moves: &str) -> Run {
    piped(&[&["play"], arguments].concat(), moves.replace("; ", "\n"))
}

fn follow_hints(game: &mut Game, names_rules: bool) {
    while let Some(hint) = game.hint() {
        if hint.rule.is_some() {
            game.play(&Move::new(hint.clues, hint.rule.filter(|_| names_rules))).unwrap();
        }
    }
    assert!(game.is_won());
}

#[test]
fn every_built_in_puzzle_is_played_to_the_end() {
    let solutions = [
        "1 5 MP; 2 6 MP",
        "1 3 modus ponens; 2 6 modus tollens; 4 7 elimination",
        "2 spec; 1 6 MT; 3 7 elim; 5 8 MP",
        "1 7 1; 3 8 2; 5 9 1; 2 10 3; 4 11 1",
        "1 De Morgan; 8 spec: ~W; 2 9 DS; 10 5 conj; 3 11 MP; 8 spec; 6 13 MT; 12 14 DS",
        "3 4 HS; 1 2 10 cases; 11 gen; 5 12 MP; 13 spec: S; 13 spec; 6 14 MT; 7 15 MT; 8 14 MP; 18 16 DS; 19 17 DS",
    ];
    let names: Vec<&str> =
        play::list(&Budget::unlimited()).map(|listed| listed.unwrap().name).collect();
    for (name, moves) in names.iter().zip(solutions) {
        play(&[name], moves).says(0, "the fewest possible.");
    }
    let mut fewest = 0;
    for name in names {
        let text = play::built_in(name).unwrap();
        for names_rules in [true, false] {
            let mut game = Game::new(text, &Budget::unlimited()).unwrap();
            assert!(
                game.fewest() >= fewest && game.notes().is_empty() && game.answer().is_none(),
                "{name}"
            );
            fewest = game.fewest();
            follow_hints(&mut game, names_rules);
            assert_eq!(game.moves(), fewest, "{name}");
        }
        tollens(&["play"]).says(0, name);
        piped(&["prove"], text).says(0, "Valid");
    }
}

#[test]
fn the_answer_is_not_given_away() {
    let opening = play(&["pirate"], "").says(1, "Where is the treasure?").stdout.clone();
    assert_eq!(opening.matches("The treasure is").count(), 3);
    assert!(!opening.contains("Show that") && !opening.contains("->"));
    play(&["p -> q, p |- q"], "").says(1, "Show that q.");
    play(&["Answers: Ann lied or Bob lied\nAnn or Bob lied. Bob did not lie.", "--easy"], "1 2")
        .says(0, "Solved: Ann lied.");
}

#[test]
fn wrong_moves_are_explained_and_the_game_goes_on() {
    let puzzle = "R: it rains\nW: the road is wet\nR -> W\nW\n~R\nW | p\nW -> q\ntherefore q";
    for (wrong, words) in [
        ("1 2 MP", "converse error"),
        ("1 3 MT", "inverse error"),
        ("4 2 elimination", "affirming a disjunct"),
        ("5 2 MT", "Right clues, wrong rule"),
        ("3 5 MP", "Modus ponens does not fit clues 3 and 5"),
        ("5 9 MP", "no clue 9"),
        ("5 2 modus pones", "Did you mean modus ponens?"),
        ("5 2 99", "from 1 to 8"),
        ("5 2 MP: p", "does not follow"),
        ("2 6", "too few clues"),
        ("what now", "as in `1 3 modus ponens`"),
        ("1 2 5 MP", "Clue 1 has no part in this move. Try clues 2 and 5 alone."),
        ("undo", "no move to take back"),
    ] {
        play(&[puzzle], &format!("{wrong}; MP 2, 5")).says(0, words).says(0, "You took 1 move");
    }
}

#[test]
fn each_hint_can_be_followed_with_or_without_its_rule() {
    for text in [
        "If Ann passed, then Ann studied and Ann slept. Ann did not study. Therefore Ann did not pass.",
        "a, b, c, d, (a & b & c & d) -> e |- e",
        "p & (q | r) |- (p & q) | (p & r)",
        "(p & q) | (p & r), p -> s |- s",
        "a | b | c | d | e | f, ~a, ~b, ~d, ~e, ~f |- c",
        "p | p, p -> r |- r",
        "p <-> q, ~q, p xor r |- r",
    ] {
        for names_rule in [true, false] {
            let mut game = Game::new(text, &Budget::unlimited()).expect(text);
            let (offered, fewest) = (game.rules(), game.fewest());
            while let Some(hint) = (0..3).map(|_| game.hint()).last().flatten() {
                assert!(
                    offered.iter().any(|offer| Some(&offer.name) == hint.rule.as_ref()),
                    "{text}"
                );
                game.play(&Move::new(hint.clues, hint.rule.filter(|_| names_rule))).expect(text);
                assert!(game.moves() <= fewest, "{text}");
            }
            assert!(game.is_won(), "{text}");
        }
    }
}

#[test]
fn a_move_of_no_use_is_not_said_to_give_nothing() {
    play(&["p, q, r, r -> s |- s", "--no-rules"], "1 2")
        .says(1, "is true, but brings you no nearer");
}

#[test]
fn clues_keep_their_numbers_and_can_be_used_again() {
    let states = play(
        &["pirate", "--json"],
        "1 3 MP; 1 3 MP; 3 6 conj; undo; hint; hint; hint; 3 6 conj; 2 6 MT; 8 4 DS",
    )
    .lines();
    assert_eq!(states[1]["clue"]["sentence"], "The treasure is not in the kitchen.");
    assert_eq!(
        (&states[1]["clues"][0]["used"], &states[2]["rejected"]["kind"]),
        (&json!(true), &json!("nothing_new"))
    );
    assert_eq!((&states[3]["clue"]["number"], &states[4]["moves"]), (&json!(7), &json!(1)));
    assert_eq!(
        [5, 6, 7].map(|at| states[at]["hint"]["clues"].clone()),
        [json!([6]), json!([2, 6]), json!([2, 6])]
    );
    assert_eq!(states[7]["hint"]["rule"], "modus tollens");
    assert_eq!(
        (&states[10]["won"], &states[10]["moves"], &states[10]["fewest"]),
        (&json!(true), &json!(4), &json!(3))
    );

    let shown = play(&["pirate"], "1 3 MP; all; symbols").stdout;
    assert_eq!(shown.matches("3. The house stands by a lake.").count(), 2);
    assert!(shown.contains("(used)") && shown.contains("[C -> B]"));
    play(&["p -> ~q, q |- ~p"], "1 2 MT").says(0, "1 move, the fewest");
    play(&["p -> q, q -> r, p |- r"], "1 2 transitivity; 3 4 MP").says(0, "Solved");
}

#[test]
fn a_puzzle_that_cannot_be_won_is_refused() {
    for (puzzle, words) in [
        ("p -> q, q |- p", "does not follow"),
        ("p, ~p |- q", "contradict"),
        ("p -> q, p -> ~q |- ~p", "supposing"),
        ("p -> q, p", "asks nothing"),
        ("Answers: p, q\np -> q, p", "more than one"),
        ("Answers: r, s\np -> q, p", "none of the answers"),
        ("pirat", "built-in puzzles are"),
        ("-", "standard input"),
    ] {
        play(&[puzzle], "").says(2, words);
    }
}

#[test]
fn a_seed_keeps_its_puzzle_and_its_worksheet() {
    for (flags, file) in [(&["--steps", "9"][..], "puzzle"), (&["--worksheet", "4"], "worksheet")] {
        let made = tollens(&[&["generate", "--seed", "1"], flags].concat()).stdout;
        assert_eq!(made, std::fs::read_to_string(format!("tests/formats/{file}-1.txt")).unwrap());
    }
    tollens(&["generate"]).says(0, "--seed");
    tollens(&["generate", "--steps", "26"]).says(2, "limit is 25");
    tollens(&["generate", "--theme", "moon"]).says(2, "manor, island");
}

#[test]
fn a_worksheet_has_its_key_in_a_second_file() {
    let desk = Desk::new();
    let [sheet, key] = ["sheet.txt", "key.txt"].map(|name| desk.path(name));
    tollens(&[
        "generate",
        "--seed",
        "3",
        "--worksheet",
        "6",
        "--sentences",
        "-o",
        &sheet,
        "--key",
        &key,
    ])
    .says(0, "");
    let [sheet, key] = [sheet, key].map(|file| std::fs::read_to_string(file).unwrap());
    assert!(!sheet.contains("->") && !sheet.contains("Valid"));
    assert_eq!(
        (key.matches("Valid: proved").count(), key.matches("Counterexample:").count()),
        (3, 3)
    );
    tollens(&["generate", "--worksheet", "-o", "a.txt", "--key", "./a.txt"])
        .says(2, "it is another output");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn generated_puzzles_keep_their_promises(seed: u64, steps in 1..=25usize, sentences: bool) {
        let budget = Budget::unlimited();
        let mut request = generate::Request::new(seed);
        (request.steps, request.sentences) = (Some(steps), sentences);
        let text = generate::run(&request, &budget).unwrap().puzzle.unwrap();

        let proved = prove::run(&prove::Request::new(&text), &budget).next().unwrap().unwrap();
        prop_assert_eq!(proved.steps.unwrap().iter().filter(|step| !step.rule.is_premise()).count(), steps);
        let Verdict::Valid { needed: Some(needed), consistent: Some(true), .. } = proved.check.verdict else { panic!("{text}") };
        prop_assert!(needed.len() + 2 <= proved.check.reading.premises.len() && proved.check.reading.notes.is_empty());

        let forced = deduce::run(&deduce::Request::new(&text), &budget).next().unwrap().unwrap().forced_true;
        let answers = text.lines().find_map(|line| line.strip_prefix("Answers: ")).unwrap().split(", ");
        prop_assert_eq!(answers.filter(|answer| forced.iter().any(|atom| atom == answer)).count(), 1);

        let mut game = Game::new(&text, &budget).unwrap();
        follow_hints(&mut game, sentences);
        prop_assert_eq!(game.moves(), steps);
    }

    #[test]
    fn worksheets_have_the_verdicts_of_their_keys(seed: u64, steps in 1..8usize, sentences: bool) {
        let mut request = generate::Request::new(seed);
        (request.steps, request.sentences, request.worksheet) = (Some(steps), sentences, Some(4));
        let made = generate::run(&request, &Budget::unlimited()).unwrap();
        let sheet = check::Request::new(made.worksheet.unwrap());
        let is_valid = |answer: Result<check::Answer, _>| matches!(answer.unwrap().verdict, Verdict::Valid { .. });
        let verdicts: Vec<bool> = check::run(&sheet, &Budget::unlimited()).map(is_valid).collect();
        prop_assert_eq!(verdicts.iter().filter(|valid| **valid).count(), 2, "{}", sheet.input);
        prop_assert_eq!(verdicts, made.exercises.iter().map(|exercise| exercise.valid).collect::<Vec<_>>());
    }
}

#[test]
fn a_range_of_clues_is_all_of_them() {
    piped(&["play", "a, b, c |- a & b & c"], "1-3 conjunction\n").says(0, "From clues 1, 2 and 3");
}

#[test]
fn several_eliminations_are_no_one_move_however_long_the_disjunction() {
    let game =
        piped(&["play", "p | q | r | t | u, ~p, ~q, ~t, ~u |- r"], "1 2 3 4 5 elimination\n");
    game.says(1, "The puzzle is not solved");
    piped(&["play", "pirate"], "1 3 - 1\n").says(1, "by modus ponens");
}
