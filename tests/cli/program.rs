//! What every command shares: input, output files, pipes and colour.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::common::{PROGRAM, piped, tollens};

#[test]
fn a_missing_file_is_not_taken_for_a_formula() {
    tollens(&["check", "pirat.txt"]).says(2, "no such file: pirat.txt");
    tollens(&["check", "examples"]).says(2, "is a folder");
    tollens(&["check", "pirate"]).says(1, "no file is named `pirate`");
    let run = tollens(&["check", "--json", "missing/file", "examples/logic/pirate.txt"]);
    let answers = run.says(2, "no such file").lines();
    assert!(answers[0]["error"].is_string() && answers[1]["file"] == "examples/logic/pirate.txt");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = fs::read_to_string("examples/logic/pirate.txt").unwrap().replace('~', "¬");
    let expected = piped(&["check"], &text).says(0, "Valid").stdout.clone();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let latin1 = text.chars().map(|c| c as u8).collect();
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let word = text.replace(' ', "\u{a0}").replace('\n', "\u{200b}\r");
    for bytes in [windows.into_bytes(), latin1, utf16, word.into_bytes()] {
        assert_eq!(piped(&["check"], bytes).stdout, expected);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for input in ["p: \x1b[2Jgone\np |- p", "\x1b[2J", "Title \x1b]0;x\x07:\np |- p"] {
        let run = piped(&["check"], input);
        assert!(!(run.stdout + &*run.stderr).contains(['\x1b', '\x07']));
    }
}

#[test]
fn a_failed_command_leaves_its_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.smt2");
    let export = |input| tollens(&["export", "argument", input, "-o", path.to_str().unwrap()]);
    assert_eq!(export("p |- p").says(0, "").stdout, "");
    let written = fs::read_to_string(&path).unwrap();
    assert!(written.contains("(check-sat)"));
    export("p &").says(2, "expected a formula");
    assert_eq!(fs::read_to_string(&path).unwrap(), written);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    tollens(&["table", "p", "-o", "no/such/folder.csv"]).says(2, "cannot write");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let formula = "a & b & c & d & e & f & g & h & i & j & k & l & m & n";
    let mut child = Command::new(PROGRAM)
        .args(["table", formula])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_batch_answers_before_its_input_ends() {
    let mut child = Command::new(PROGRAM)
        .args(["check", "--batch"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(child.stdin.as_mut().unwrap(), r#"{{"premises": ["p"], "conclusion": "p"}}"#).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first, "line 1: valid, by premise 1");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_first_move_of_one_character_is_answered_at_once() {
    let mut child = Command::new(PROGRAM)
        .args(["game", "play", "subtraction", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
    let mut states = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(states.nth(1).unwrap().unwrap().contains("played"));
    child.wait().unwrap();
}

#[test]
fn there_are_completions_and_a_man_page_for_each_command() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        tollens(&["completions", shell]).says(0, "leading-zeros");
    }
    tollens(&["man"]).says(0, ".TH tollens 1").says(0, ".SH EXAMPLES\n.nf\ntollens check");
    let folder = tempfile::tempdir().unwrap();
    tollens(&["man", "-o", folder.path().to_str().unwrap()]).says(0, "Wrote");
    let page = fs::read_to_string(folder.path().join("tollens-crypt-solve.1")).unwrap();
    assert!(page.contains("tollens crypt solve") && page.contains(r"leading\-zeros"), "{page}");
}

#[test]
fn no_output_takes_the_place_of_its_input() {
    let desk = crate::lab::Desk::new();
    for (command, text) in [
        (&["sudoku", "solve"][..], "1... ..2. .3.. ...4"),
        (&["sudoku", "count"], "1... ..2. .3.. ...4"),
        (&["table"], "p"),
        (&["prove"], "p |- p"),
        (&["grade"], "1. p premise"),
        (&["export", "argument"], "p |- p"),
    ] {
        let file = desk.file("input.txt", text);
        tollens(&[command, &[&file, "-o", &file]].concat()).says(2, "it is an input");
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    for (command, message) in [
        ("compare cnf examples/lab/queens.cnf --base 5", "do not apply"),
        ("compare queens 4 --format csv --json", "cannot be used with"),
        ("game solve --load tests/formats/nim-1.game --prove-symmetry", "cannot be used with"),
        ("game solve nim --line --dot", "name a file"),
    ] {
        tollens(&command.split(' ').collect::<Vec<_>>()).says(2, message);
    }
}

#[test]
fn cancelling_a_shorter_budget_spares_the_one_it_came_from() {
    use tollens::{Budget, commands::sat};

    let whole = Budget::unlimited();
    let part = whole.within(std::time::Duration::from_secs(600));
    part.cancel();
    let solve = |budget| sat::run(&sat::Request::new("1 0"), budget).unwrap().satisfiable;
    assert_eq!([solve(&whole), solve(&part)], [Some(true), None]);
}

#[test]
fn running_out_of_time_is_never_bad_input() {
    tollens(&["play", "station", "--timeout", "1e-9"]).says(3, "time limit");
}
