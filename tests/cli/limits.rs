//! Large input works, and input past a limit gets a short refusal.

use serde_json::json;
use tollens::{
    Budget,
    commands::{check, deduce, export, satisfy, table},
};

use crate::common::piped;

fn nested(open: &str, depth: usize, close: &str) -> String {
    format!("{}p{}", open.repeat(depth), close.repeat(depth))
}

const SHAPES: [(&str, &str); 8] = [
    ("(", ")"),
    ("~", ""),
    ("q -> ", ""),
    ("", " xor q"),
    ("(q & ", ")"),
    ("", "'"),
    ("atmost(1, q, ", ")"),
    ("if q then ", ""),
];

/// Test threads have small stacks, and unoptimised code has large frames.
#[test]
fn every_command_works_at_the_limit_of_nesting() {
    let budget = Budget::unlimited();
    for (open, close) in SHAPES {
        let formula = nested(open, 2000, close);
        assert!(
            check::run(
                &check::Request::new(format!("r: it rains\n{formula}, r |- {formula}")),
                &budget
            )
            .all(|a| a.is_ok())
        );
        assert!(
            check::run(&check::Request::new(format!("{formula} |- r")), &budget).all(|a| a.is_ok())
        );
        assert!(deduce::run(&deduce::Request::new(&formula), &budget).all(|a| a.is_ok()));
        assert!(satisfy::run(&satisfy::Request::new(&formula), &budget).all(|a| a.is_ok()));
        assert!(
            table::run(&table::Request::new(&formula), &Budget::unlimited()).all(|a| a.is_ok())
        );
        for format in [export::Format::Dimacs, export::Format::Smtlib] {
            assert!(
                export::run(
                    &export::Request::new(export::Kind::Formula, &formula, format),
                    &budget
                )
                .is_ok()
            );
        }
    }
}

#[test]
fn deeper_nesting_is_refused_briefly() {
    for (open, close) in SHAPES {
        for depth in [2001, 200_000] {
            let run = piped(&["check"], nested(open, depth, close));
            assert!(run.says(2, "limit of 2,000 levels").stderr.len() < 600, "{}", run.stderr);
        }
    }
}

#[test]
fn a_hundred_thousand_conjuncts_work() {
    let conjuncts: Vec<String> = (0..100_000).map(|index| format!("p{index}")).collect();
    let run = piped(&["check"], conjuncts.join(" & ") + " |- p77777");
    assert!(run.says(0, "No premise can be dropped").stdout.len() < 5000);
    let broken = piped(&["check"], conjuncts.join(" & ") + " & & q");
    assert!(broken.says(2, "p99999 & & q").stderr.len() < 600);
}

#[test]
fn a_long_chain_needs_every_link_and_nothing_else() {
    const LINKS: usize = 10_000;
    let shuffled = (0..LINKS).map(|index| index * 7919 % LINKS);
    let premises = shuffled.map(|i| format!("(h & p{i}) -> p{}\np{i} -> q{i}\n", i + 1));
    let answer =
        piped(&["check", "--json"], premises.collect::<String>() + &*format!("p0 & h\n∴ p{LINKS}"))
            .json();
    assert_eq!(answer["needed"], json!((0..=LINKS).map(|index| 2 * index + 1).collect::<Vec<_>>()));
}

#[test]
fn a_formula_may_go_on_for_many_lines() {
    piped(&["check"], "p &\n".repeat(50_000) + "q\n∴ q").says(0, "No premise can be dropped");
    piped(&["crypt", "solve"], "AB\n".repeat(50_000)).says(2, "limit of 100,000 bytes");
}

#[test]
fn vast_tables_and_counters_are_refused() {
    let atoms = |count: usize| (0..count).map(|index| format!("p{index}")).collect::<Vec<_>>();
    piped(&["table"], atoms(17).join(" & ")).says(2, "the limit is 16 atoms");
    piped(&["table"], vec![atoms(16).join(" & "); 50].join("\n")).says(2, "too large to print");
    piped(&["check"], format!("exactly(2000, {})", atoms(4000).join(",")))
        .says(2, "limit of 2,000,000 variables");
}

#[test]
fn long_runs_of_one_thing_take_no_quadratic_work() {
    for (text, status, message) in [
        (format!("Ann sings {}", "Bob's dog ".repeat(20_000)), 2, "limit of 400 words"),
        (format!("It rains{} So it rains.", ".".repeat(100_000)), 0, "Valid"),
        (r"\item[".repeat(100_000), 2, "error"),
        (format!("p {} |- q", "#".repeat(100_000)), 2, "`#`"),
        (
            "It rains or it snows or it hails or it pours. ".repeat(900) + "So it rains.",
            2,
            "limit of 3,000 clauses",
        ),
    ] {
        piped(&["check"], text).says(status, message);
    }
}

#[test]
fn vast_work_in_one_step_is_unknown() {
    piped(&["grade"], format!("1. {}p", "Case 1: ".repeat(100_000)))
        .says(2, "expected a connective");
    piped(&["crypt", "solve"], "9^200000 * ".repeat(300) + "1 = 1; A + B = C").says(3, "bits");
    let proof =
        format!("1. p{} premise\n2. p{} idempotent 1", " & p".repeat(1500), " & p".repeat(1499));
    piped(&["grade"], proof).says(3, "Unknown");
}

#[test]
fn notes_of_one_kind_leave_room_for_the_others() {
    piped(&["check"], "a &\nb\n".repeat(200) + "p ^ q\n|- p").says(0, "`^`");
}
