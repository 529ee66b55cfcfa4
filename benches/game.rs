//! Solving Connect 4: the generic solver, beside memoised recursion over a `HashMap` on the same game.

mod common;

use std::{collections::HashMap, num::NonZeroUsize, process::Command, time::Instant};

use serde_json::Value as Json;
use tollens::{
    Budget,
    commands::game::solve::{self, Request},
    game::{Connect4, Game, Outcome},
};

/// The usual first solver. A result is 1, 0 or -1 for a win, a tie or a loss, and its remoteness.
fn recurse(game: &Connect4<u32>, position: u32, known: &mut HashMap<u32, (i8, u8)>) -> (i8, u8) {
    if let Some(&result) = known.get(&position) {
        return result;
    }
    let result = match game.primitive(&position) {
        Some(Outcome::Win) => (1, 0),
        Some(Outcome::Tie) => (0, 0),
        Some(Outcome::Lose) => (-1, 0),
        None => (game.generate_moves(&position).into_iter())
            .map(|column| recurse(game, game.do_move(&position, &column), known))
            .map(|(value, remoteness)| (-value, remoteness + 1))
            .max_by_key(|&(value, remoteness)| {
                (value, if value < 0 { remoteness } else { !remoteness })
            })
            .unwrap_or((-1, 0)),
    };
    known.insert(position, result);
    result
}

fn solve(game: &str, threads: usize) -> solve::Answer {
    let mut request = Request::new(game);
    request.threads = NonZeroUsize::new(threads);
    solve::run(&request, &Budget::unlimited()).expect("a built-in game")
}

/// Runs `tollens game solve` in a process of its own, and adds its time and memory to the answer.
fn solve_apart(game: &str, threads: usize) -> std::io::Result<Json> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["game", "solve", game, "--json", "--threads", &threads.to_string()]);
    let start = Instant::now();
    let output = command.output()?;
    let seconds = start.elapsed().as_secs_f64();
    let mut answer: Json = serde_json::from_slice(&output.stdout)?;
    answer["seconds"] = seconds.into();
    answer["bytes"] = serde_json::from_slice(&output.stderr)?;
    Ok(answer)
}

// The same allocator as the program has, for both rivals.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::io::Result<()> {
    if std::env::args().nth(1).is_some_and(|word| word == "game") {
        // As in `src/main.rs`.
        let _ = tollens::cli::main(|kib| {
            mimalloc::option_set(mimalloc::sys::mi_option_arena_purge_immediate_size, kib.into())
        });
        eprintln!("{}", Json::from(common::peak_memory(std::process::id())));
        return Ok(());
    }

    let memoised = &mut || {
        let (game, mut known) = (Connect4::new(5, 4), HashMap::new());
        assert_eq!(
            (recurse(&game, game.initial_position(), &mut known), known.len()),
            ((0, 20), 3_945_711)
        );
    };
    let [one, two] = &mut [1, 2].map(|threads| {
        move || {
            let answer = solve("connect4 width=5 height=4", threads);
            assert_eq!((answer.remoteness, answer.positions), (Some(20), Some(3_945_711)));
        }
    });
    let [memoised, one, two] =
        common::medians(11, [memoised, one, two]).map(|seconds| seconds * 1e3);
    println!("| Connect 4 5x4 | Time | Speed-up |\n|---|--:|--:|");
    println!("| Memoised recursion | {memoised:.0} ms | |");
    println!("| tollens, 1 thread | {one:.0} ms | {:.1} |", memoised / one);
    println!("| tollens, 2 threads | {two:.0} ms | {:.1} |", memoised / two);

    println!(
        "\n| Game | Positions | 1 thread | Positions a second | 2 threads | Gain | Bytes a position |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let number = |value: &Json| value.as_f64().unwrap_or(f64::NAN);
    for line in common::data("games/truth.jsonl")?.lines() {
        let truth: Json = serde_json::from_str(line)?;
        let positions = number(&truth["positions"]);
        if positions < 5e6 && (truth["game"] != "dodgem" || positions < 1e5) {
            continue;
        }
        let parameters = truth["params"].as_object().into_iter().flatten();
        let name = truth["game"].as_str().unwrap_or_default().to_owned();
        let game =
            parameters.rev().fold(name, |game, (key, value)| format!("{game} {key}={value}"));
        let [one, two] = [solve_apart(&game, 1)?, solve_apart(&game, 2)?];
        for field in ["value", "remoteness", "positions", "counts"] {
            assert!(one[field] == truth[field] && two[field] == truth[field], "{game}: {field}");
        }
        let bytes = number(&one["bytes"]).max(number(&two["bytes"])) / positions;
        let [one, two] = [one, two].map(|run| number(&run["seconds"]));
        let (rate, gain) = (positions / one / 1e6, one / two);
        println!(
            "| {game} | {positions} | {one:.2} s | {rate:.1} million | {two:.2} s | {gain:.1} | {bytes:.1} |"
        );
    }
    Ok(())
}
