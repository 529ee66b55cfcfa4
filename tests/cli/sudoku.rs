//! `sudoku`

use std::{collections::HashSet, fs};

use proptest::prelude::*;
use serde_json::{Value, json};
use tollens::{
    Budget,
    commands::{
        Status,
        sudoku::{count, solve},
    },
};

use crate::common::{BACKENDS, backend, data, piped, seeded, tollens};

/// The solutions, but no more than `limit`, by the plainest backtracking.
fn brute_force(cells: &mut [u8], (tall, wide): (usize, usize), limit: usize) -> Vec<String> {
    let side = tall * wide;
    let is_peer = |a: usize, b: usize| {
        a != b
            && (a / side == b / side
                || a % side == b % side
                || (a / side / tall, a % side / wide) == (b / side / tall, b % side / wide))
    };
    let fits = |cells: &[u8], cell: usize, value: u8| {
        (0..cells.len()).all(|other| cells[other] != value || !is_peer(cell, other))
    };
    let Some(blank) = cells.iter().position(|&value| value == b'.') else {
        let is_valid = (0..cells.len()).all(|cell| fits(cells, cell, cells[cell]));
        return if is_valid {
            vec![String::from_utf8(cells.to_vec()).unwrap()]
        } else {
            Vec::new()
        };
    };
    let mut found = Vec::new();
    for value in (b'1'..).take(side) {
        if found.len() < limit && fits(cells, blank, value) {
            cells[blank] = value;
            found.extend(brute_force(cells, (tall, wide), limit - found.len()));
            cells[blank] = b'.';
        }
    }
    found
}

/// A regular solution with some cells blanked and a few changed, so any count can come up.
fn puzzles() -> impl Strategy<Value = ((usize, usize), Vec<u8>)> {
    let shapes =
        prop::sample::select(&[((2, 2), 0.7), ((2, 3), 0.6), ((3, 2), 0.6), ((3, 3), 0.5)][..]);
    shapes.prop_flat_map(|((tall, wide), blank): ((usize, usize), f64)| {
        let side = tall * wide;
        let changes = prop::collection::vec((0..side * side, 0..side), 0..2);
        (prop::collection::vec(prop::bool::weighted(blank), side * side), changes).prop_map(
            move |(blanks, changes)| {
                let value =
                    |cell: usize| (cell / side % tall * wide + cell / side / tall + cell) % side;
                let mut cells: Vec<u8> = (0..side * side)
                    .map(|cell| if blanks[cell] { b'.' } else { b'1' + value(cell) as u8 })
                    .collect();
                for (cell, value) in changes {
                    cells[cell] = b'1' + value as u8;
                }
                ((tall, wide), cells)
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_back_end_agrees_with_brute_force((shape, mut cells) in puzzles()) {
        const LIMIT: usize = 12;
        let solutions = brute_force(&mut cells, shape, LIMIT + 1);
        let (text, boxes) = (String::from_utf8(cells).unwrap(), format!("{}x{}", shape.0, shape.1).parse().ok());
        for name in BACKENDS {
            let mut request = count::Request::new(&text);
            (request.backend, request.options.boxes, request.limit) = (backend(name), boxes, std::num::NonZeroU64::new(LIMIT as u64));
            let tally = count::run(&request, &Budget::unlimited()).next().unwrap().unwrap();
            prop_assert_eq!((tally.count.to_u64(), tally.complete), (Some(solutions.len().min(LIMIT) as u64), solutions.len() <= LIMIT), "{}", name);

            let mut request = solve::Request::new(&text);
            (request.backend, request.options.boxes) = (backend(name), boxes);
            let answer = solve::run(&request, &Budget::unlimited()).next().unwrap().unwrap();
            prop_assert_eq!(answer.status, [Status::None, Status::Unique, Status::Multiple][solutions.len().min(2)]);
            prop_assert!(answer.solution.is_none() || answer.solution != answer.other);
            prop_assert!(solutions.len() > LIMIT || answer.solution.iter().chain(&answer.other).all(|found| solutions.contains(found)));
        }
    }

    #[test]
    fn a_conflict_is_minimal(givens in prop::collection::vec((0..16usize, b'1'..b'5'), 3..6)) {
        let grid = |givens: &[(usize, u8)]| givens.iter().fold(vec![b'.'; 16], |mut cells, &(cell, value)| { cells[cell] = value; cells });
        let request = solve::Request::new(String::from_utf8(grid(&givens)).unwrap());
        let answer = solve::run(&request, &Budget::unlimited()).next().unwrap().unwrap();
        let is_solvable = |givens: &[(usize, u8)]| !brute_force(&mut grid(givens), (2, 2), 1).is_empty();
        prop_assert_eq!(answer.conflict.is_none(), is_solvable(&givens));
        if let Some(conflict) = answer.conflict {
            let conflict: Vec<_> = conflict.iter().map(|given| (given.row * 4 + given.column - 5, given.value.as_bytes()[0])).collect();
            prop_assert!(!is_solvable(&conflict) && conflict.iter().all(|&(cell, value)| grid(&givens)[cell] == value));
            prop_assert!((0..conflict.len()).all(|index| is_solvable(&[&conflict[..index], &conflict[index + 1..]].concat())));
        }
    }
}

#[test]
fn empty_grids_have_their_published_counts() {
    tollens(&["sudoku", "count", &".".repeat(16)]).says(0, "288 solutions");
    tollens(&["sudoku", "count", &".".repeat(36)]).says(0, "28,200,960 solutions");
    tollens(&["sudoku", "count", &".".repeat(81), "--json"])
        .says(0, r#""count":100000000,"complete":false"#);
}

#[test]
fn clashes_are_named_by_row_and_column() {
    tollens(&["sudoku", "solve", "1..1 .... .2.. 2..."])
        .says(1, "1 stands twice in one row: at row 1, column 1 and at row 1, column 4")
        .says(1, "2 stands twice in one box: at row 3, column 2 and at row 4, column 1");
}

#[test]
fn bars_show_the_shape_of_the_boxes() {
    let tall = tollens(&["sudoku", "generate", "--box", "3x2", "--seed", "1"]).stdout;
    piped(&["sudoku", "solve"], "1..... ..1... ...... ...... ...... ......")
        .says(1, "with `--box 3x2` it has a solution");
    piped(&["sudoku", "solve", "--json"], tall)
        .says(0, r#""status":"unique""#)
        .says(0, r#""box":"3x2""#);
}

#[test]
fn auto_chooses_by_the_job() {
    let chosen =
        |input: &str| piped(&["sudoku", "solve", "--json"], input).lines()[0]["backend"].clone();
    let large =
        tollens(&["sudoku", "generate", "--size", "25", "--clues", "600", "--seed", "1"]).stdout;
    assert_eq!(chosen(&"43............31\n".repeat(2)), "native");
    assert_eq!(chosen("4..............."), "native");
    assert_eq!(chosen(&large), "sat");
}

#[test]
#[cfg(not(feature = "z3"))]
fn a_build_without_z3_says_what_to_install() {
    tollens(&["sudoku", "solve", "43............31", "--backend", "z3"]).says(2, "libz3-dev");
    tollens(&["crypt", "count", "A+A=B", "--backend", "z3"]).says(2, "libz3-dev");
}

#[test]
fn a_timeout_stops_every_back_end() {
    let sparse = format!("123456789{}", ".".repeat(72));
    for backend in BACKENDS {
        let answer = tollens(&[
            "sudoku",
            "count",
            &sparse,
            "--json",
            "--timeout",
            "0.3",
            "--backend",
            backend,
        ])
        .says(3, "timeout")
        .json();
        assert_eq!(answer["complete"], false);
    }
}

#[test]
fn a_collection_keeps_its_order_on_any_number_of_threads() {
    let made = tollens(&[
        "sudoku",
        "generate",
        "--seed",
        "3",
        "--count",
        "60",
        "--clues",
        "36",
        "--json",
        "--threads",
        "3",
    ])
    .lines();
    let column = |field: &str| {
        made.iter().map(|made| format!("{}\n", made[field].as_str().unwrap())).collect::<String>()
    };
    assert_eq!(
        tollens(&[
            "sudoku",
            "generate",
            "--seed",
            "3",
            "--count",
            "60",
            "--clues",
            "36",
            "--threads",
            "1"
        ])
        .stdout,
        column("puzzle")
    );
    assert_eq!(column("solution").lines().collect::<HashSet<_>>().len(), 60);
    for threads in ["1", "4"] {
        let run = piped(
            &["sudoku", "solve", "--threads", threads],
            column("puzzle") + "123\n" + &*column("puzzle"),
        );
        assert_eq!(
            run.says(2, ":61:1:").stdout,
            column("solution") + "error\n" + &*column("solution")
        );
    }
}

#[test]
fn generated_puzzles_keep_their_promises() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(&str, Image); 5] = [
        ("rotational", |r, c| (8 - r, 8 - c)),
        ("quarter", |r, c| (c, 8 - r)),
        ("mirror", |r, c| (r, 8 - c)),
        ("flip", |r, c| (8 - r, c)),
        ("diagonal", |r, c| (c, r)),
    ];
    for (symmetry, image) in images {
        let puzzle = tollens(&[
            "sudoku",
            "generate",
            "--seed",
            "5",
            "--clues",
            "33",
            "--symmetry",
            symmetry,
        ])
        .stdout;
        let is_clue = |(row, column): (usize, usize)| puzzle.as_bytes()[row * 9 + column] != b'.';
        assert_eq!(puzzle.matches(char::is_numeric).count(), 33);
        assert!(
            (0..81).all(|cell| is_clue((cell / 9, cell % 9)) == is_clue(image(cell / 9, cell % 9))),
            "{symmetry}"
        );
        piped(&["sudoku", "count", "--backend", "sat"], puzzle).says(0, "1 solution.");
    }
    tollens(&["sudoku", "generate", "--clues", "16"]).says(2, "ask for 17 to 81");
    tollens(&["sudoku", "generate", "--clues", "30", "--symmetry", "quarter"])
        .says(2, "ask for 32");
    tollens(&[
        "sudoku",
        "generate",
        "--clues",
        "17",
        "--symmetry",
        "rotational",
        "--timeout",
        "0.2",
    ])
    .says(3, "time limit");
    tollens(&["sudoku", "generate", "--size", "4"]).says(0, "--seed ");
}

/// Users keep seeds, so these may never change.
#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let made =
        |flags: &[&str]| tollens(&[&["sudoku", "generate", "--seed", "1"], flags].concat()).stdout;
    assert_eq!(made(&["--size", "4"]), "43............31\n");
    assert_eq!(made(&["--size", "4", "--backend", "sat"]), made(&["--size", "4"]));
    assert_eq!(
        made(&[]),
        "..46........9...76..2.1..988..4.........26..1..3...7........9.7.15.37........83..\n"
    );
    assert_eq!(
        made(&["--clues", "22", "--symmetry", "rotational"]),
        "3...2.6....87...1.6........89...3....3.....8....1...47........8.2...65....4.9...6\n"
    );
}

#[test]
#[ignore = "needs the collection of known answers"]
fn known_counts_and_solutions() {
    for name in ["counts", "edge-cases", "16x16", "25x25"] {
        let path = data(&format!("sudoku/{name}.txt"));
        let text = fs::read_to_string(&path).unwrap();
        let cases: Vec<Vec<&str>> = text
            .lines()
            .filter(|line| !line.starts_with('#'))
            .map(|line| line.split(':').collect())
            .collect();
        for backend in ["auto", "sat"] {
            let [counted, solved] = ["count", "solve"].map(|command| {
                tollens(&["sudoku", command, &path, "--json", "--backend", backend]).lines()
            });
            assert_eq!([counted.len(), solved.len()], [cases.len(); 2]);
            for ((case, counted), solved) in cases.iter().zip(counted).zip(solved) {
                assert_eq!(
                    json!([counted["count"], counted["complete"]]),
                    json!([case[1].parse::<u64>().unwrap(), true]),
                    "{case:?}"
                );
                assert!(
                    case.get(2).is_none_or(|solution| solved["solution"] == *solution),
                    "{case:?}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs the collection of known answers"]
fn known_collections_have_unique_solutions() {
    for (name, count) in [("17-clue", 4916), ("top1465", 1465), ("hardest-1106", 375)] {
        let answers =
            tollens(&["sudoku", "solve", "--json", &data(&format!("sudoku/{name}.txt"))]).lines();
        assert!(
            answers.len() == count && answers.iter().all(|answer| answer["status"] == "unique"),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs the collection of known answers"]
fn known_file_formats() {
    let large = fs::read_to_string(data("sudoku/16x16.txt")).unwrap();
    let large = large.lines().next().unwrap().rsplit(':').next().unwrap();
    let shifted = |by: i32| {
        large
            .chars()
            .map(|c| {
                char::from_digit(c.to_digit(36).unwrap().saturating_add_signed(by), 36).unwrap()
            })
            .collect::<String>()
            .to_uppercase()
    };
    let files: Vec<_> = fs::read_dir(data("sudoku/formats"))
        .unwrap()
        .map(|file| file.unwrap().path().to_str().unwrap().to_owned())
        .collect();
    assert!(files.len() >= 26);
    for file in files {
        let expected = match [("0-F", -1), ("1-G", 0), ("A-P", 9)]
            .iter()
            .find(|(symbols, _)| file.contains(&format!("16x16_{symbols}")))
        {
            Some(&(_, by)) => shifted(by),
            None => {
                "923416587184975263576823149749351628265798431831264975612587394498132756357649812"
                    .into()
            }
        };
        let solutions: Vec<Value> = tollens(&["sudoku", "solve", "--json", &file])
            .lines()
            .iter()
            .map(|answer| answer["solution"].clone())
            .collect();
        assert_eq!(
            solutions,
            vec![json!(expected); if file.contains("collection.sdm") { 2 } else { 1 }],
            "{file}"
        );
    }
}

#[test]
fn a_puzzle_in_a_comment_beside_another_is_not_read() {
    let puzzle = format!("1{}", ".".repeat(80));
    assert_eq!(
        piped(&["sudoku", "solve", "--json"], format!("{puzzle} # {puzzle}")).lines().len(),
        1
    );
}
