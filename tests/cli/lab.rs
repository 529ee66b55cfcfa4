//! `export` with a choice of encodings, `decode`, `encodings` and `sat`

use std::{fs, io::Write};

use proptest::prelude::*;
use serde_json::json;

use crate::common::{PROGRAM, Run, piped, run, seeded, tollens};

pub const SUDOKU: &str = "....45..26....14..6....1.6....5.....";
pub const POSITION: &str =
    r#"{"cards": ["BR", "G", "RO", "R"], "goal": 2, "resources": ["O", "-"], "required": ["R"]}"#;

/// Each kind with its flags, an input, and whether that is satisfiable.
const PROBLEMS: [(&str, &str, bool); 16] = [
    ("argument", "φ: it rains\nφ -> (w & ~d), exactly(1, w, d, e), w |- φ xor e", true),
    ("argument", "p | (q & r), ~p |- r", false),
    ("formula", "exactly(2, a, b, c, d), a <-> ~b, c", true),
    ("formula", "atmost(1, a, b, c), a & (b | c)", false),
    ("sudoku", SUDOKU, true),
    ("sudoku", ".234 1... .... ....", false),
    ("crypt", "TO + GO = OUT", true),
    ("crypt --base 3", "A + B + C = D", false),
    ("onsets", POSITION, true),
    ("onsets --goal 4", POSITION, false),
    ("pigeonhole", "3", false),
    ("queens", "7", true),
    ("queens", "3", false),
    ("at-most", "9,3", true),
    ("at-most --unsat", "9,3", false),
    ("at-most --unsat", "9,0", false),
];

pub fn words(text: &str) -> Vec<&str> {
    text.split(' ').filter(|word| !word.is_empty()).collect()
}

/// A folder for a test's files.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    pub fn export(&self, flags: &str, input: &str) -> String {
        let name = if flags.contains("smtlib") { "export.smt2" } else { "export.cnf" };
        self.file(name, &piped(&words(&format!("export {flags}")), input).says(0, "").stdout)
    }
}

pub fn decode(export: &str, answer: &str) -> Run {
    piped(&["decode", export, "-", "--json"], answer)
}

#[track_caller]
fn assert_decodes(export: &str, answer: &str, flags: &str, is_satisfiable: bool) {
    let decoded = decode(export, answer);
    let is_yes = is_satisfiable != flags.starts_with("argument");
    assert_eq!(decoded.status, i32::from(!is_yes), "{flags}: {}", decoded.stderr);
    assert_eq!(decoded.json()["trusted"], false);
}

/// The flags for each encoding of a kind into a format.
fn encodings(kind: &str, format: &str) -> Vec<String> {
    let all = tollens(&["encodings", words(kind)[0], "--json"]).lines();
    let fitting = all.iter().filter(|encoding| encoding["formats"][0] == format);
    fitting
        .map(|encoding| {
            format!("{kind} --format {format} --encoding {}", encoding["name"].as_str().unwrap())
        })
        .collect()
}

#[test]
fn every_encoding_of_every_kind_is_solved_and_decoded() {
    let desk = Desk::new();
    for (kind, input, is_satisfiable) in PROBLEMS {
        let inside =
            ["--amo product", "--card modulo-totalizer"].map(|inside| format!("{kind} {inside}"));
        for flags in encodings(kind, "dimacs")
            .iter()
            .chain(&inside[usize::from(kind.starts_with("at-most"))..])
        {
            let export = desk.export(flags, input);
            let solved = tollens(&["sat", &export]);
            assert_eq!(solved.status, if is_satisfiable { 10 } else { 20 }, "{flags}");
            assert_decodes(&export, &solved.stdout, flags, is_satisfiable);
        }
    }
}

#[test]
#[ignore = "needs cadical, minisat, picosat, cryptominisat5, z3 and cvc5"]
fn every_kind_goes_through_every_outside_solver() {
    let desk = Desk::new();
    for (kind, input, is_satisfiable) in PROBLEMS {
        for flags in [kind.to_owned(), encodings(kind, "dimacs").pop().unwrap()] {
            let export = desk.export(&flags, input);
            for solver in ["cadical", "picosat", "cryptominisat5", "z3"] {
                assert_decodes(
                    &export,
                    &run(solver, &[&export], "").stdout,
                    &flags,
                    is_satisfiable,
                );
            }
            run("minisat", &[&export, &desk.path("result")], "");
            assert_decodes(
                &export,
                &fs::read_to_string(desk.path("result")).unwrap(),
                &flags,
                is_satisfiable,
            );
        }
        for flags in encodings(kind, "smtlib") {
            let export = desk.export(&flags, input);
            for answer in
                [run("z3", &[&export], ""), run("cvc5", &["--strict-parsing", &export], "")]
            {
                assert_decodes(&export, &answer.stdout, &flags, is_satisfiable);
            }
        }
    }
}

#[test]
fn sudoku_has_the_published_sizes() {
    let puzzle = format!("12{}", ".".repeat(79));
    for (encoding, clauses) in [("minimal", 8829), ("efficient", 11_745), ("extended", 11_988)] {
        tollens(&["export", "sudoku", &puzzle, "--encoding", encoding])
            .says(0, &format!("p cnf 729 {}\n", clauses + 2));
    }
    // Two cells lose nine values, and each of two values loses 19 more cells.
    tollens(&["export", "sudoku", &puzzle, "--encoding", "reduced"]).says(0, "p cnf 673 ");
}

#[test]
fn a_wrong_choice_says_what_there_is() {
    for (flags, message) in [
        (
            "sudoku 1234341221434321 --encoding tseitin",
            "there are minimal, efficient, extended, reduced, distinct",
        ),
        (
            "sudoku 1234341221434321 --encoding distinct --format dimacs",
            "is an encoding into SMT-LIB",
        ),
        ("sudoku 1234341221434321 --amo totalizer", "there are pairwise, sequential"),
        ("crypt A+A=B --encoding log --amo ladder", "leaves no count"),
        ("queens 4 --encoding pairwise --amo ladder", "would encode the same counts"),
        ("at-most 9,2 --encoding ladder", "encodes at most 1, and not at most 2"),
        ("at-most 60,29 --encoding binomial", "could take 118264581564861424 clauses"),
        ("queens 200", "more clauses or literals than the limit"),
        ("at-most 9", "expected N,K"),
        ("at-most 1,000", "`000` is not a size"),
        ("queens 9..4", "does not rise"),
        ("queens 0", "from 1 to 500"),
        ("queens 4 --unsat", "options for `at-most`"),
    ] {
        tollens(&words(&format!("export {flags}"))).says(2, message);
    }
}

#[test]
fn a_collection_goes_to_a_folder() {
    let desk = Desk::new();
    piped(&["export", "sudoku", "-o", &desk.path("grids")], format!("{SUDOKU}\n123\n{SUDOKU}\n"))
        .says(2, "Wrote 2 files");
    assert_eq!(
        fs::read_to_string(desk.path("grids/sudoku-3.cnf")).unwrap(),
        tollens(&["export", "sudoku", SUDOKU]).stdout
    );
    tollens(&["export", "queens", "2..8x2", "--format", "smtlib", "-o", &desk.path("queens")])
        .says(0, "Wrote 3 files");
    assert!(fs::exists(desk.path("queens/queens-8.smt2")).unwrap());
}

#[test]
fn eight_queens_have_92_solutions_in_every_encoding() {
    for flags in encodings("queens", "dimacs") {
        let own = if flags.ends_with("order") {
            "1..56"
        } else if flags.ends_with("log") {
            "1..24"
        } else {
            "1..64"
        };
        let export = piped(&words(&format!("export {flags}")), "8").stdout;
        piped(&["sat", "--count", "--project", own], export).says(10, "c models: 92\n");
    }
}

#[test]
fn reading_dimacs_stops_at_the_time_limit() {
    let text = format!("{}never reached", "1 -2 0\n".repeat(5_000));
    piped(&["sat"], text.as_bytes()).says(2, "not a literal");
    let stopped = piped(&["sat", "--count", "--json", "--timeout", "1e-9"], text.as_bytes());
    assert_eq!(
        stopped.says(0, "").json(),
        json!({"satisfiable": null, "count": 0, "complete": false, "reason": "timeout"})
    );
}

#[test]
fn dimacs_is_read_as_it_is_found() {
    let models = |text: &[u8]| {
        piped(&["sat", "--all", "--json"], text).says(10, "").json()["models"].clone()
    };
    let clean = b"p cnf 3 2\n1 -2 0\n2 3 0\n";
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(clean).unwrap();
    for text in [
        &b"c SATLIB\np cnf 3  2 \n 1 -2 0\n 2 3 0\n%\n0\n\n"[..],
        b"\xef\xbb\xbfp\tcnf 3 2\r\n1\r\nc between\r\n-2 0 2\t3 0 c after",
        b"p cnf 3 2\n1 -2 0\n2 3 0\n0\n",
        &zipped.finish().unwrap(),
    ] {
        assert_eq!(models(text), models(clean));
    }
    piped(&["sat", "--force"], "p cnf 2 5\n1 -2 0\n2 3")
        .says(10, "says 5 clauses, and the file has 2")
        .says(10, "go up to 3")
        .says(10, "no final 0");
    piped(&["sat"], "1 0 -1 0").says(20, "no header");
    piped(&["sat"], "p cnf 1 2\n1 0\n0\n").says(20, "s UNSATISFIABLE");
    for (text, message) in [
        ("p cnf 2 2\n1 2\n-1 2\n", "2:1: no 0 ends this clause"),
        ("p cnf 2 1\n1 x 0\n", "2:3: `x` is not a literal"),
        ("p wcnf 2 1 5\n", "weighted clauses (WCNF)"),
        ("p cnf 2000000000 1\n1 0\n", "limit of 10,000,000 variables"),
        ("p cnf 1 1\n-99999999999 0\n", "limit of 10,000,000 variables"),
        ("", "no clauses"),
    ] {
        piped(&["sat"], text).says(2, message);
    }
    piped(&["sat", "--project", "2..4"], clean).says(2, "not among the variables 1..3");
    piped(&["sat", "--timeout", "0.05"], tollens(&["export", "pigeonhole", "20"]).stdout)
        .says(0, "s UNKNOWN");
}

fn clauses() -> impl Strategy<Value = Vec<Vec<i32>>> {
    let literal = (1..=13, any::<bool>())
        .prop_map(|(number, sign): (i32, bool)| if sign { number } else { -number });
    prop::collection::vec(prop::collection::vec(literal, 1..5), 0..14)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn counts_and_lists_agree_with_brute_force(clauses in clauses(), shown in prop::sample::select(vec![3, 7, 13])) {
        let holds = |bits: &i32| clauses.iter().all(|clause| clause.iter().any(|lit| (bits >> (lit.abs() - 1) & 1 == 1) == (*lit > 0)));
        let expected: std::collections::BTreeSet<i32> = (0..1 << 13).filter(holds).map(|bits| bits % (1 << shown)).collect();
        let text: String = clauses.iter().flat_map(|clause| clause.iter().chain(&[0])).map(|lit| format!("{lit} ")).collect();
        let answer = |flag| piped(&["sat", flag, "--json", "--project", &format!("1..{shown}")], format!("p cnf 13 {}\n{text}", clauses.len())).json();
        prop_assert_eq!(&answer("--count")["count"], expected.len());
        if shown < 13 {
            let models: Vec<Vec<i32>> = serde_json::from_value(answer("--all")["models"].clone()).unwrap();
            let bits = models.iter().map(|model| model.iter().filter(|lit| **lit > 0).map(|lit| 1 << (lit - 1)).sum());
            prop_assert_eq!((models.len(), bits.collect()), (expected.len(), expected));
        }
    }
}

#[test]
#[ignore = "needs rate"]
fn an_independent_checker_accepts_our_proofs() {
    let desk = Desk::new();
    let proof = desk.path("proof.drat");
    let verdict = |cnf: &str| run("rate", &[cnf, &proof], "").stdout;
    let sparse = "p cnf 900 4\n900 70 0\n-900 70 0\n900 -70 0\n-900 -70 0\n";
    let exports =
        ["pigeonhole 6", "pigeonhole 5 --encoding log", "at-most 12,4 --unsat --encoding adder"]
            .map(|flags| tollens(&words(&format!("export {flags}"))).stdout);
    for text in exports.iter().map(String::as_str).chain([
        sparse,
        "p cnf 1 2\n1 0\n-1 0\n",
        "p cnf 0 1\n0\n",
    ]) {
        let cnf = desk.file("problem.cnf", text);
        run(PROGRAM, &["sat", &cnf, "--proof", &proof], "").says(20, "");
        assert!(verdict(&cnf).contains("s VERIFIED"), "{text:.200}");
    }
    assert!(verdict(&desk.file("problem.cnf", &exports[0])).contains("s NOT VERIFIED"));
    for argument in
        ["p -> q, p |- q", "a xor b, b xor c, c xor d |- a xor d", "examples/logic/pirate.txt"]
    {
        tollens(&["check", argument, "--proof", &proof]).says(0, "Valid");
        assert!(
            verdict(&desk.file("argument.cnf", tollens(&["export", "argument", argument]).stdout))
                .contains("s VERIFIED")
        );
    }
}

#[test]
fn only_a_refutation_leaves_a_proof() {
    let desk = Desk::new();
    tollens(&["check", "p |- q", "--proof", &desk.path("proof")]).says(1, "no proof was written");
    assert!(!fs::exists(desk.path("proof")).unwrap());
    let cnf = desk.file("problem.cnf", "p cnf 1 2\n1 0\n-1 0\n");
    tollens(&["sat", &cnf, "--proof", &cnf]).says(2, "it is an input");
    tollens(&["compare", "cnf", &cnf, "-o", &cnf]).says(2, "it is an input");
    let argument = desk.file("argument.txt", "p |- p");
    tollens(&["export", "argument", &argument, "-o", &argument]).says(2, "it is an input");
}

#[test]
fn no_export_is_written_after_its_time() {
    for problem in ["at-most 5,1", "at-most 5,1 --format smtlib", "formula p --format tptp"] {
        let run = tollens(&words(&format!("export {problem} --timeout 1e-9")));
        assert!(!run.says(3, "time limit").stdout.contains("meaning"), "{problem}");
    }
}

#[test]
fn a_proof_ends_in_the_empty_clause() {
    let desk = Desk::new();
    tollens(&["check", "p & q |- p", "--proof", &desk.path("p.drat")]).says(0, "Valid");
    assert_eq!(std::fs::read_to_string(desk.path("p.drat")).unwrap().lines().last(), Some("0"));
}

#[test]
fn what_the_formats_allow_is_read() {
    piped(&["sat"], "p cnf 4 3 c four variables\n1 3 -4 0\n4 0 2\n-3").says(10, "no final 0");
    let export = tollens(&["export", "queens", "1"]).stdout;
    piped(&["decode", &export, "-"], "s SATISFIABLE\nv 1\n(:sat-backjumps 2\n :time 0.01)")
        .says(0, "Solved");
    let export = tollens(&["export", "formula", "p | ~p", "--format", "tptp"]).stdout;
    piped(&["decode", &export, "-"], "% SZS status Tautology").says(3, "Unknown");
}
