//! No command replaces a file that its user would miss.

use std::{fs, os::unix::fs::PermissionsExt};

use crate::{
    common::{PROGRAM, Run, pigeonhole, run, tollens},
    lab::Desk,
};

const ARGUMENT: &str = "p -> q, p |- q\n";
const UNSATISFIABLE: &str = "p cnf 1 2\n1 0\n-1 0\n";

fn in_shell(desk: &Desk, command: &str) -> Run {
    let script = format!(r#"cd "$1" && tollens() {{ "$0" "$@"; }} && {command}"#);
    run("sh", &["-c", &script, PROGRAM, &desk.path("")], "")
}

#[test]
fn an_input_or_a_file_of_another_kind_is_kept() {
    let desk = Desk::new();
    let files = [
        ("a.txt", ARGUMENT),
        ("b.txt", ARGUMENT),
        ("u.cnf", UNSATISFIABLE),
        ("bare.cnf", "1 0\n-1 0\n"),
    ];
    for (name, text) in files {
        desk.file(name, text);
    }
    for (command, message) in [
        ("tollens table -o a.txt < a.txt", "it is an input"),
        ("tollens prove - -o ./a.txt < a.txt", "it is an input"),
        ("tollens export argument -o a.txt < a.txt", "it is an input"),
        ("tollens sudoku solve -o a.txt < a.txt", "it is an input"),
        ("ln -s a.txt link.txt && tollens table a.txt -o link.txt", "it is an input"),
        ("tollens sat --proof u.cnf < u.cnf", "it is an input"),
        ("tollens check --proof a.txt b.txt", "is not a DRAT proof"),
        ("tollens sat --proof bare.cnf u.cnf", "is not a DRAT proof"),
        ("tollens sat u.cnf --proof out > out", "standard output goes there too"),
        ("tollens game solve nim --dot a.txt", "is not a graph"),
        ("tollens game solve nim --save a.txt", "is not a solved game"),
        ("tollens generate --worksheet 2 -o both.txt --key ./both.txt", "it is another output"),
    ] {
        in_shell(&desk, command).says(2, message);
        for (name, text) in files {
            assert_eq!(fs::read_to_string(desk.path(name)).unwrap(), text, "{command}");
        }
    }
}

#[test]
fn a_file_of_the_same_kind_is_replaced() {
    let desk = Desk::new();
    desk.file("a.txt", ARGUMENT);
    for command in [
        "tollens check a.txt --proof proof",
        "tollens compare queens 4..5 --encoding pairwise --plot plot.svg",
        "tollens game solve nim --dot graph --save solved",
        "tollens table a.txt -o table",
    ] {
        in_shell(&desk, &format!("{command} && {command}")).says(0, "");
    }
}

#[test]
fn a_read_only_file_is_kept() {
    let desk = Desk::new();
    let kept = desk.file("kept.txt", "marks");
    fs::set_permissions(&kept, fs::Permissions::from_mode(0o444)).unwrap();
    tollens(&["table", "p", "-o", &kept]).says(2, "it is read-only");
    assert_eq!(fs::read_to_string(&kept).unwrap(), "marks");
}

#[test]
fn a_log_that_is_appended_to_is_kept() {
    let desk = Desk::new();
    let log = desk.file("log", "earlier\n");
    in_shell(&desk, "tollens table p -o /dev/stdout >> log").says(0, "");
    assert!(fs::read_to_string(log).unwrap().starts_with("earlier\np"));
}

#[test]
fn a_proof_that_runs_out_of_time_leaves_no_file() {
    let desk = Desk::new();
    let (hard, proof) = (desk.file("hard.txt", pigeonhole(15) + "\n|- false"), desk.path("proof"));
    tollens(&["check", &hard, "--proof", &proof, "--timeout", "0.2"]).says(3, "Unknown");
    assert!(!fs::exists(proof).unwrap());
}

#[cfg(unix)]
#[test]
fn standard_output_is_no_folder_under_either_name() {
    for name in ["-", "/dev/stdout"] {
        tollens(&["export", "queens", "4..5", "-o", name]).says(2, "expected one problem");
    }
}

#[test]
fn a_position_is_saved_over_one_position_and_never_over_several() {
    let (desk, position) =
        (Desk::new(), tollens(&["onsets", "deal", "--seed", "1", "--json"]).stdout);
    for (text, is_kept) in [
        (format!("# mine\n{position}"), false),
        (position.repeat(3), true),
        (position.repeat(99), true),
    ] {
        let file = desk.file("saved.json", &text);
        crate::common::piped(&["onsets", "play", "--seed", "9"], format!("save {file}\nquit\n"));
        assert_eq!(fs::read_to_string(file).unwrap() == text, is_kept);
    }
}

#[test]
fn a_comparison_that_could_not_be_saved_is_not_started() {
    let refused =
        tollens(&["compare", "pigeonhole", "40", "--timeout", "3600", "-o", "no/such/folder.csv"]);
    refused.says(2, "no/such/folder.csv");
}
