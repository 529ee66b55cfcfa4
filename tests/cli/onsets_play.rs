//! `onsets play`

use rand::RngExt;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use tollens::{
    Budget,
    commands::onsets::{
        Move, deal,
        play::{self, Answer, Request},
    },
};

use crate::{
    common::{Run, piped, tollens},
    onsets::WORKED,
};

fn play(flags: &[&str], typed: &str) -> Run {
    piped(&[&["onsets", "play"], flags].concat(), typed)
}

fn new_game(seed: u64) -> Request {
    let mut request = deal::Request::new(seed);
    (request.cards, request.relations) = ((6 + seed % 10).to_string(), (seed % 3) as usize);
    let deal = deal::run(&request, &Budget::unlimited()).unwrap();
    Request::new(serde_json::to_string(&deal).unwrap())
}

fn state(game: &Request, further: &[&str]) -> Answer {
    let mut game = game.clone();
    game.moves.extend(further.iter().map(ToString::to_string));
    play::run(&game, &Budget::unlimited()).unwrap()
}

/// The ways of going out, and the other moves.
fn choices(state: &Answer) -> [Vec<String>; 2] {
    let Some(analysis) = &state.analysis else {
        return [vec![], state.goals.iter().map(|goal| format!("goal {}", goal.value)).collect()];
    };
    let solved =
        analysis.witness.iter().filter(|_| analysis.solved == Some(true) && !state.after_bonus);
    let ways = analysis.ways.iter().map(|way| &way.solution).chain(solved);
    let ways = ways
        .map(|way| format!("out {}; {}", way.restriction.as_deref().unwrap_or(""), way.equation));
    let moves = analysis.moves.iter().flatten().map(|Move(cube, area)| format!("{cube} {area}"));
    [
        ways.collect(),
        moves.chain(state.bonuses.iter().map(|cube| format!("bonus {cube}"))).collect(),
    ]
}

#[test]
fn random_legal_moves_always_end_with_someone_going_out() {
    for seed in 0..30 {
        let (mut game, mut dice) = (new_game(seed), ChaCha8Rng::seed_from_u64(seed));
        while let now @ Answer { out: None, .. } = state(&game, &[]) {
            let [ways, moves] = choices(&now);
            // Half of the games go on for as long as a cube can be moved.
            let choices =
                if seed % 2 == 0 && !moves.is_empty() { moves } else { [ways, moves].concat() };
            assert!(!choices.is_empty() && game.moves.len() <= 16, "{game:?}");
            game.moves.push(choices[dice.random_range(0..choices.len())].clone());
        }
    }
}

#[test]
fn the_computer_goes_out_when_it_can_and_leaves_no_way_out_if_it_can_help_it() {
    let mut close_calls = 0;
    for seed in 0..6 {
        let (mut game, mut dice) = (new_game(seed * 3), ChaCha8Rng::seed_from_u64(seed));
        let is_safe = |game: &Request, step: &str| {
            let next = state(game, &[step]);
            let [ways, moves] = choices(&next);
            let leaves_none = |then: &String| choices(&state(game, &[step, then]))[0].is_empty();
            if next.after_bonus { moves.iter().any(leaves_none) } else { ways.is_empty() }
        };
        loop {
            let mut asking = game.clone();
            asking.advise = true;
            let now = state(&asking, &[]);
            let ([ways, moves], advice) = (choices(&now), now.advice.unwrap());
            assert_eq!(advice.starts_with("out"), !ways.is_empty(), "{game:?}");
            if !ways.is_empty() {
                assert!(state(&game, &[&advice]).out.is_some());
                break;
            }
            let plain = moves.iter().filter(|step| !step.starts_with("bonus"));
            let (safe, unsafe_moves): (Vec<_>, Vec<_>) =
                plain.partition(|step| is_safe(&game, step));
            assert!(safe.is_empty() || is_safe(&game, &advice), "{advice} in {game:?}");
            close_calls += usize::from(!safe.is_empty() && !unsafe_moves.is_empty());
            let next =
                if safe.is_empty() { &advice } else { safe[dice.random_range(0..safe.len())] };
            game.moves.push(next.clone());
        }
    }
    assert!(close_calls > 10);
}

#[test]
fn the_worked_example_is_played_from_its_opening() {
    let opening =
        ["--required", "", "--permitted", "", "--forbidden", "", "--resources", "BRRGOOun-=c"];
    let moves = "⊆ to Permitted\nO forbidden\nR required\nO r\n- f\nrequired R\nu req\n\
        out (R u R) c O; R n (O u R)\n";
    let run = play(&[&[WORKED], &opening[..]].concat(), moves);
    run.says(0, "Player 2 went out, taking `n` from Resources:\n  Restriction  (R u R) c O\n");
    assert_eq!(run.stderr, "");
}

#[test]
fn a_refused_move_says_why_and_the_game_goes_on() {
    for (typed, message) in [
        ("n forbidden", "nobody could ever go out after that"),
        ("V required", "there is no `V` in Resources"),
        ("B resources", "no cube can be moved to Resources"),
        ("B elsewhere", "`elsewhere` is not an area"),
        ("goal 4", "the goal is 3 for the whole game"),
        ("out R u O", "leaves out `R`"),
        ("out R c O", "there is no equation"),
        ("bonus B\nout O n (R u R)\nundo", "a bonus must be followed by a cube move"),
        ("bonus B, n forbidden", "nobody could ever go out"),
        ("\n# a comment\nB", "<stdin>:3:1: this is not a whole move"),
        ("R n O", "put `out` before it"),
        ("B f, G f", "take a bonus"),
        ("undo 2", "nothing comes after `undo`"),
        ("99", "the lists go from 1 to"),
        ("undo", "no move to take back"),
    ] {
        play(&[WORKED], &format!("{typed}\n1\n")).says(0, message).says(0, "Player 1 went out");
    }
    play(&[WORKED, "--goal", "9"], "").says(2, "cannot be played: no solution names exactly 9");
    play(&[WORKED], "B forbidden\n").says(1, "Player 1 played `B forbidden`.");
}

#[test]
fn a_bonus_keeps_the_turn() {
    let states =
        play(&[WORKED, "--json"], "bonus B\nG permitted\nbonus =, n permitted\n1\n").lines();
    let players: Vec<_> = states.iter().map(|state| state["player"].as_u64().unwrap()).collect();
    assert_eq!(players, [1, 1, 2, 1, 1]);
    assert!(states[4]["out"]["cube"].is_null() && states[4]["out"]["equation"].is_string());
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let states = play(&["--seed", "1", "--computer", "second", "--json"], "3 + 5\nundo\n").lines();
    assert!(states.len() > 3);
    assert_eq!(states.first(), states.last());
}

#[test]
fn a_saved_position_can_be_played_on_and_analysed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my game.json");
    let file = file.to_str().unwrap();
    let before = play(&["--seed", "5", "--simple", "--json"], &format!("save {file}\n")).json();
    assert_eq!(play(&[file, "--json"], "").json(), before);
    play(&[WORKED], &format!("B forbidden\nsave {file}\n"));
    tollens(&["onsets", "analyze", file]).says(0, "Forbidden  B O -\n");
    play(&[file], &format!("bonus G\nsave {file}\n"));
    let resumed = play(&[file, "--json"], "").json();
    assert!(resumed["player"] == 2 && resumed["after_bonus"] == true);

    std::fs::write(file, "my notes").unwrap();
    play(&[WORKED], &format!("save {file}\n")).says(1, "is not a position");
    assert_eq!(std::fs::read_to_string(file).unwrap(), "my notes");
}

#[test]
fn what_to_play_is_asked_and_the_printed_flags_repeat_it() {
    let asked = play(&["--json"], "5\n7\n4\n\ns\nperson\n");
    asked.says(1, "expected 6 to 15");
    let flags = asked.stderr.split('`').nth(1).unwrap();
    assert!(
        flags.starts_with("--cards 7 --operators 4 --relations 2 --simple --computer none --seed ")
    );
    let again = play(&flags.split(' ').chain(["--json"]).collect::<Vec<_>>(), "");
    assert_eq!(Some(&again.json()), asked.lines().last());
}

#[test]
fn a_pipe_can_bring_the_position_before_the_moves() {
    let position = std::fs::read_to_string(WORKED).unwrap();
    play(&[], &format!("{position}# go out\r\n1\r\n")).says(0, "Player 1 went out");
}

#[test]
fn a_state_of_a_game_reads_back_with_no_note() {
    let mut game = new_game(0);
    game.advise = true;
    let opening = state(&game, &[]);
    assert!(!opening.losing_goals.is_empty());
    for now in [state(&game, &[opening.advice.as_deref().unwrap()]), opening] {
        let again = state(&Request::new(serde_json::to_string(&now).unwrap()), &[]);
        assert!(again.notes.is_empty(), "{:?}", again.notes);
    }
}

#[test]
fn a_brace_in_a_piped_position_s_title_is_text() {
    let position = std::fs::read_to_string(WORKED).unwrap().replacen('{', r#"{"title": "a {","#, 1);
    let played = play(&["-"], &format!("{position}\nhelp\n"));
    assert!(
        played.status != 2 && played.stderr.contains("take back your last move"),
        "{}",
        played.stderr
    );
}

#[test]
fn a_decoded_position_reads_back_with_no_note() {
    let export = tollens(&["export", "onsets", WORKED]).stdout;
    let decoded = piped(&["decode", "--json", &export, "-"], "s UNKNOWN").stdout;
    assert_eq!(piped(&["onsets", "analyze"], decoded).says(0, "").stderr, "");
}
