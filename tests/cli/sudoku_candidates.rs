//! Sudoku that are given by their candidates.

use crate::common::{BACKENDS, piped, tollens};

/// A full grid, by the usual shifts of its first row.
fn value(cell: usize) -> usize {
    (cell % 9 + cell / 9 * 3 + cell / 27) % 9 + 1
}

/// The 1s and 2s are open, and may change places wherever `extra` allows the other of them too.
fn candidates(extra: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let cell = |cell| match value(cell) {
        1 | 2 if extra(cell) => vec![1, 2],
        own @ (1 | 2) => vec![own, 9],
        own => vec![own],
    };
    (0..81).map(cell).collect()
}

fn line(cells: &[Vec<usize>]) -> String {
    let place = |cell: &Vec<usize>, digit| {
        if cell.contains(&digit) { digit.to_string() } else { ".".into() }
    };
    cells.iter().flat_map(|cell| (1..=9).map(move |digit| place(cell, digit))).collect()
}

fn grid(cells: &[Vec<usize>], rule: &str) -> String {
    let group =
        |cell: &Vec<usize>| format!("{:4}", cell.iter().map(usize::to_string).collect::<String>());
    let row = |row: &[Vec<usize>]| {
        let boxes: Vec<String> =
            row.chunks(3).map(|cells| cells.iter().map(group).collect()).collect();
        format!("| {}|\n", boxes.join("| "))
    };
    let bands: Vec<String> =
        cells.chunks(27).map(|band| band.chunks(9).map(row).collect()).collect();
    format!("{rule}\n{}{rule}\n", bands.join(&format!("{rule}\n")))
}

#[test]
fn candidates_are_kept_to_in_each_layout_and_back_end() {
    let solution: String = (0..81).map(|cell| value(cell).to_string()).collect();
    let (narrow, wide) = (candidates(|_| false), candidates(|_| true));
    let layouts = |cells| {
        let rules = ["+------------+------------+", ".------------.------------.", ""];
        rules.map(|rule| grid(cells, rule)).into_iter().chain([
            line(cells) + " # a note",
            format!("1 2 3 4 5 6 7 8 9\n{}", grid(cells, rules[0])),
        ])
    };
    for backend in BACKENDS {
        for text in layouts(&narrow) {
            let answer = piped(&["sudoku", "solve", "--json", "--backend", backend], &text).json();
            assert_eq!(
                (&answer["status"], &answer["solution"]),
                (&"unique".into(), &solution.clone().into())
            );
            assert_eq!(
                piped(&["sudoku", "count", "--json", "--backend", backend], &text).json()["count"],
                1
            );
        }
    }
    // With both values allowed everywhere, the count is that of the plain puzzle.
    let count = |text: &str| piped(&["sudoku", "count", "--json"], text).json()["count"].clone();
    assert_eq!(count(&line(&wide)), count(&solution.replace(['1', '2'], ".")));
    assert_ne!(count(&line(&wide)), 1);
}

#[test]
fn an_export_keeps_the_candidates() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("marks.cnf").display().to_string();
    for encoding in ["minimal", "extended", "reduced"] {
        let text = line(&candidates(|_| false));
        piped(&["export", "sudoku", "--encoding", encoding, "-o", &file], text).says(0, "");
        tollens(&["sat", "--count", &file]).says(10, "models: 1\n");
        piped(&["decode", &file, "-"], tollens(&["sat", &file]).stdout).says(0, "");
    }
}

#[test]
fn faults_in_candidates_are_named() {
    let mut cells = candidates(|_| false);
    let short: Vec<_> = grid(&cells, "").lines().take(7).map(String::from).collect();
    piped(&["sudoku", "solve"], short.join("\n")).says(2, "ends after row 5");
    cells[0] = vec![8, 9];
    piped(&["sudoku", "solve"], line(&cells)).says(1, "No solution");
    cells[10].clear();
    piped(&["sudoku", "solve"], line(&cells)).says(2, "row 2, column 2 has no candidate");
}

#[test]
fn a_grid_of_candidates_takes_the_rules_that_a_plain_one_does() {
    let cells = candidates(|_| false);
    let solved = |text| piped(&["sudoku", "solve", "--json"], text).json()["solution"].clone();
    for rule in [
        "---+---+---",
        "+--+--+--+",
        "|--|--|--|--|--|--|--|--|--|",
        ".──────.──────.",
        &"~".repeat(21),
        &"_".repeat(21),
        &"‾".repeat(21),
    ] {
        assert_eq!(solved(grid(&cells, rule)), solved(line(&cells)), "{rule}");
    }
}

#[test]
fn a_comment_may_stand_among_the_rows_of_pencil_marks() {
    let mut rows = vec![["123456789"; 9].join(" "); 9];
    rows.insert(3, "# the middle band".into());
    assert_eq!(piped(&["sudoku", "solve", "--json"], rows.join("\n")).json()["status"], "multiple");
}
