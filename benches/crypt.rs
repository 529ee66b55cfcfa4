//! Counting the solutions of cryptarithms: each back end, beside generate-and-test.

mod common;

use tollens::{
    Backend, Budget,
    commands::crypt::count::{self, Request},
};

const SUMS: [&str; 4] =
    ["SEND+MORE=MONEY", "DONALD+GERALD=ROBERT", "FORTY+TEN+TEN=SIXTY", "CP+IS+FUN=TRUE"];

fn count(puzzle: &str, base: u8, backend: Backend) -> Option<u64> {
    let mut request = Request::new(puzzle);
    (request.options.base, request.backend) = (Some(base), backend);
    count::run(&request, &Budget::unlimited()).next()?.ok()?.count.to_u64()
}

/// Tries every way to give the letters different digits, and only then adds the words up.
fn generate_and_test(sum: &str) -> u64 {
    fn assign(letters: &[u8], unused: u16, digits: &mut [u64; 128], words: &[&[u8]]) -> u64 {
        let Some((&letter, rest)) = letters.split_first() else {
            let value = |word: &&[u8]| {
                word.iter().fold(0, |value, &letter| value * 10 + digits[usize::from(letter)])
            };
            let (total, terms) = words.split_last().expect("a sum has a total");
            return u64::from(
                terms.iter().map(value).sum::<u64>() == value(total)
                    && words.iter().all(|word| digits[usize::from(word[0])] > 0),
            );
        };
        let try_digit = |digit: u16| {
            digits[usize::from(letter)] = digit.into();
            assign(rest, unused & !(1 << digit), digits, words)
        };
        (0..10).filter(|digit| unused >> digit & 1 == 1).map(try_digit).sum()
    }
    let letters: Vec<u8> = (b'A'..=b'Z').filter(|letter| sum.as_bytes().contains(letter)).collect();
    assign(
        &letters,
        0x3ff,
        &mut [0; 128],
        &sum.split(['+', '=']).map(str::as_bytes).collect::<Vec<_>>(),
    )
}

fn main() -> std::io::Result<()> {
    if cfg!(feature = "z3") {
        println!(
            "| Sum | Native | Generate and test | Ratio | z3 | Ratio | SAT |\n|---|--:|--:|--:|--:|--:|--:|"
        );
        for sum in SUMS {
            let expected = generate_and_test(sum);
            let [native, z3, sat] = &mut [Backend::Native, Backend::Z3, Backend::Sat]
                .map(|backend| move || assert_eq!(count(sum, 10, backend), Some(expected)));
            let [native, plain, z3, sat] = common::medians(
                9,
                [native, &mut || assert_eq!(generate_and_test(sum), expected), z3, sat],
            )
            .map(|seconds| seconds * 1e3);
            println!(
                "| {sum} | {native:.2} ms | {plain:.0} ms | {:.0} | {z3:.0} ms | {:.0} | {sat:.1} ms |",
                plain / native,
                z3 / native
            );
        }
    }

    let mut times = Vec::new();
    for line in common::data("crypt/puzzles.jsonl")?.lines() {
        let case: serde_json::Value = serde_json::from_str(line)?;
        let (puzzle, base) = (
            case["puzzle"].as_str().unwrap_or_default(),
            case["base"].as_u64().unwrap_or(10) as u8,
        );
        times.extend(common::medians(
            5,
            [&mut || assert_eq!(count(puzzle, base, Backend::Auto), case["count"].as_u64())],
        ));
    }
    times.sort_by(f64::total_cmp);
    println!(
        "\n{} known puzzles: median {:.2} ms, worst {:.1} ms",
        times.len(),
        times[times.len() / 2] * 1e3,
        times[times.len() - 1] * 1e3
    );
    Ok(())
}
