//! The choice of SAT solver, cores, and compressed files.

use std::{fs, io::Write};

use proptest::{collection::vec, prelude::*};
use tollens::{Budget, commands::sat};

use crate::common::{data, pigeonhole, piped, run, seeded, tollens};

const SOLVERS: &[&str] = if cfg!(feature = "cadical") {
    &["auto", "varisat", "batsat", "cadical"]
} else {
    &["auto", "varisat", "batsat"]
};

#[test]
fn every_solver_gives_the_same_answers() {
    for solver in SOLVERS {
        for (arguments, status, text) in [
            (&["check", "--json", "r, p -> q, s, p |- q"][..], 0, "\"needed\":[2,4]"),
            (&["check", "∀x (Px → Qx), Pa |- Qa"], 0, "Valid"),
            (&["check", "∀x ∃y Rxy |- ∃y ∀x Rxy"], 1, "Invalid"),
            (&["satisfy", "--all", "--json", "exactly(2, a, b, c, d)"], 0, "\"count\":6"),
            (&["deduce", "--json", "p | q, ~p, r | s"], 0, "\"true\":[\"q\"]"),
            (&["equiv", "p -> q", "~q -> ~p"], 0, "Equivalent"),
            (&["prove", "p | q, p -> r, q -> s, t |- s | r"], 0, "premise"),
            (&["prove", "∀x (Px → Qx), ∃x Px |- ∃x Qx"], 0, "premise"),
            (&["crypt", "solve", "--backend", "sat", "SEND+MORE=MONEY"], 0, "9567"),
            (&["sudoku", "count", "--backend", "sat", "1234 .... .... ...."], 0, "12"),
            (&["sat", "--count", "examples/lab/queens.cnf"], 10, "models: 92"),
        ] {
            tollens(&[arguments, &["--solver", solver]].concat()).says(status, text);
        }
    }
}

#[test]
fn the_solver_changes_nothing_that_is_made_from_a_seed_or_read_from_english() {
    const ENGLISH: &str = "If it rains, the lamp is off. The lamp is not off. So it does not rain.";
    for arguments in [
        &["generate", "--seed", "7", "--steps", "6"][..],
        &["generate", "--seed", "7", "--worksheet", "4"],
        &["sudoku", "generate", "--seed", "7", "--size", "6", "--backend", "sat"],
        &["onsets", "play", "--seed", "3", "--computer", "both"],
        &["table", ENGLISH],
        &["export", "argument", ENGLISH],
        &["normal", "If it rains, the lamp is off."],
        &["rules", "--system", "hurley"],
    ] {
        let usual = tollens(arguments);
        assert_eq!(usual.status, 0, "{arguments:?}");
        for solver in &SOLVERS[1..] {
            let chosen = tollens(&[arguments, &["--solver", solver]].concat());
            assert_eq!(chosen.stdout, usual.stdout, "{arguments:?} {solver}");
        }
    }
}

#[test]
fn a_hard_argument_is_explained() {
    let answer = piped(&["check", "--json"], pigeonhole(8) + "\nspare\n|- q").json();
    // Nine pigeons, and 36 pairs for each of eight holes.
    assert_eq!(answer["needed"].as_array().unwrap().len(), 9 + 36 * 8);
    assert_eq!(answer["consistent"], false);
}

fn has_model(clauses: &[&Vec<i32>]) -> bool {
    let holds = |row: u32, literal: i32| (row >> literal.unsigned_abs() & 1 == 1) == (literal > 0);
    (0..32)
        .any(|row| clauses.iter().all(|clause| clause.iter().any(|&literal| holds(row, literal))))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_core_conflicts_and_is_minimal(clauses in vec(vec(prop_oneof![-4..0, 1..5], 1..4), 1..30)) {
        let lines = clauses.iter().flat_map(|clause| clause.iter().chain([&0]).map(i32::to_string));
        let mut request =
            sat::Request::new(format!("p cnf 4 {}\n{}", clauses.len(), lines.collect::<Vec<_>>().join(" ")));
        request.core = true;
        let core = sat::run(&request, &Budget::unlimited()).unwrap().core;
        prop_assert_eq!(core.is_none(), has_model(&clauses.iter().collect::<Vec<_>>()));
        let core: Vec<_> = core.iter().flatten().map(|number| &clauses[number - 1]).collect();
        prop_assert!(core.is_empty() || !has_model(&core));
        for index in 0..core.len() {
            prop_assert!(has_model(&[&core[..index], &core[index + 1..]].concat()));
        }
    }
}

#[test]
fn an_empty_clause_is_a_core_by_itself() {
    piped(&["sat", "--core"], "p cnf 1 3\n1 0\n0\n1 -1 0\n").says(20, "c core: 2\n");
}

#[test]
fn bzip2_is_read_and_a_cut_file_is_refused() {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(b"p cnf 2 2\n1 2 0\n-1 0\n").unwrap();
    let bytes = encoder.finish().unwrap();
    piped(&["sat"], &bytes).says(10, "v -1 2 0");
    piped(&["sat"], &bytes[..bytes.len() - 12]).says(2, "cannot");
}

#[test]
#[ignore = "needs the collection of known answers"]
fn xz_is_read_and_a_cut_file_is_refused() {
    let [xz, bzip2] =
        ["xz", "bz2"].map(|end| fs::read(data(&format!("faults/small.cnf.{end}"))).unwrap());
    let expected = piped(&["sat"], bzip2);
    assert!([10, 20].contains(&expected.status));
    piped(&["sat"], &xz).says(expected.status, &expected.stdout);
    piped(&["sat"], &xz[..xz.len() - 12]).says(2, "cannot");
}

#[test]
fn xz_that_asks_for_gigabytes_is_refused() {
    // The headers of a stream and of a block whose dictionary has 3 GiB.
    let headers = b"\xfd7zXZ\0\0\x04\xe6\xd6\xb4\x46\x02\0\x21\x01\x27\0\0\0\xb0\xb0\x72\xeb";
    piped(&["sat"], headers).says(2, "memory");
}

#[test]
#[ignore = "needs rate"]
fn the_proof_of_each_solver_and_of_a_race_is_accepted() {
    let folder = tempfile::tempdir().unwrap();
    let [cnf, proof] =
        ["a.cnf", "a.drat"].map(|name| folder.path().join(name).display().to_string());
    let hard = tollens(&["export", "pigeonhole", "7"]).stdout;
    for text in [&hard, "p cnf 9 3\n9 0\n-9 4 0\n-4 0\n", "p cnf 0 1\n0\n"] {
        fs::write(&cnf, text).unwrap();
        for solver in SOLVERS {
            tollens(&["sat", &cnf, "--proof", &proof, "--solver", solver]).says(20, "");
            assert!(
                run("rate", &[&cnf, &proof], "").stdout.contains("s VERIFIED"),
                "{solver}: {text:.50}"
            );
        }
    }
}
