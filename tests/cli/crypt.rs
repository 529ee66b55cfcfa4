//! `crypt`

use std::fmt;

use proptest::prelude::*;
use serde_json::json;
use tollens::{Budget, commands::crypt::count};

use crate::common::{BACKENDS, backend, data, json_lines, piped, seeded, tollens};

#[derive(Clone, Debug)]
enum Term {
    Word(String),
    Join(char, Box<[Term; 2]>),
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            Self::Join(operator, pair) => write!(f, "({}{operator}{})", pair[0], pair[1]),
        }
    }
}

impl Term {
    /// A numerator and a denominator. `None` is undefined, or has a leading zero.
    fn value(&self, base: i128, digits: &[i128], zeros: bool) -> Option<[num_bigint::BigInt; 2]> {
        match self {
            Self::Word(word) => {
                let digit = |c: u8| {
                    if c.is_ascii_digit() {
                        (c - b'0').into()
                    } else {
                        digits[usize::from(c - b'A')]
                    }
                };
                let is_allowed = zeros || word.len() == 1 || digit(word.as_bytes()[0]) > 0;
                is_allowed.then(|| {
                    [word.bytes().fold(0, |value, c| value * base + digit(c)).into(), 1.into()]
                })
            }
            Self::Join(operator, pair) => {
                let ([a, b], [c, d]) =
                    (pair[0].value(base, digits, zeros)?, pair[1].value(base, digits, zeros)?);
                let value = match operator {
                    '+' => [a * &d + c * &b, b * d],
                    '-' => [a * &d - c * &b, b * d],
                    '*' => [a * c, b * d],
                    '/' => [a * d, b * c],
                    _ => [a, b].map(|part| part.pow(u32::try_from(&c).unwrap())),
                };
                (value[1] != 0.into()).then_some(value)
            }
        }
    }
}

fn terms(operators: &'static [char]) -> impl Strategy<Value = Term> {
    let word = |pattern: &'static str| pattern.prop_map(Term::Word);
    prop_oneof![6 => word("[A-D]{1,2}"), 1 => word("[A-D][A-D1]{2}"), 1 => word("[0-3]")]
        .prop_recursive(3, 5, 2, move |term| {
            (prop::sample::select(operators), term.clone(), term, word("[A-D0-3]")).prop_map(
                |(operator, left, right, exponent)| {
                    Term::Join(
                        operator,
                        Box::new([left, if operator == '^' { exponent } else { right }]),
                    )
                },
            )
        })
}

/// Compares the back ends' counts with a try of every assignment.
fn agree_with_brute_force(
    sides: &[Term; 2],
    base: u8,
    zeros: bool,
    backends: &[&str],
) -> Result<(), TestCaseError> {
    let text = format!("{} = {}", sides[0], sides[1]);
    let used: Vec<usize> =
        (0..4).filter(|&letter| text.contains(char::from(b'A' + letter as u8))).collect();
    let wide = i128::from(base);
    let is_solution = |code: &i128| {
        let mut digits = [0; 4];
        (0..)
            .zip(&used)
            .for_each(|(place, &letter)| digits[letter] = code / wide.pow(place) % wide);
        let values = sides.each_ref().map(|side| side.value(wide, &digits, zeros));
        used.iter().all(|&a| used.iter().all(|&b| a == b || digits[a] != digits[b]))
            && matches!(values, [Some([a, b]), Some([c, d])] if &a * &d == &c * &b)
    };
    let expected = (0..wide.pow(used.len() as u32)).filter(is_solution).count() as u64;
    for name in backends {
        let mut request = count::Request::new(&text);
        (request.options.base, request.options.leading_zeros, request.backend) =
            (Some(base), zeros, backend(name));
        let tally = count::run(&request, &Budget::unlimited()).next().unwrap().unwrap();
        prop_assert_eq!(
            (tally.count.to_u64(), tally.complete),
            (Some(expected), true),
            "{} on {}",
            text,
            name
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_back_end_agrees_with_brute_force(sides in [terms(&['+', '-', '*']), terms(&['+', '-', '*'])], base in 2..7u8, zeros: bool) {
        agree_with_brute_force(&sides, base, zeros, BACKENDS)?;
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_operator_agrees_with_brute_force(sides in [terms(&['+', '-', '*', '/', '^']), terms(&['-', '/', '^'])], base in 3..7u8, zeros: bool) {
        agree_with_brute_force(&sides, base, zeros, &["auto"])?;
    }
}

fn read(text: &str) -> String {
    let answers = piped(&["crypt", "count", "--json"], text).lines();
    answers
        .iter()
        .map(|answer| answer["puzzle"].as_str().or(answer["error"].as_str()).unwrap())
        .collect::<Vec<_>>()
        .join(" | ")
}

#[test]
fn a_sum_reads_the_same_however_it_is_typed() {
    for text in [
        "SEND+MORE==MONEY",
        "\"SEND + MORE = MONEY\".",
        "ＳＥＮＤ ＋ ＭＯＲＥ ＝ ＭＯＮＥＹ",
        "Send + More = Money; \n",
        "  SEND\n+ MORE\n------\n MONEY",
        "  SEND\n\n+ MORE\n\n======\n\n MONEY\n",
        "SEND +\nMORE\n____\nMONEY",
        "SEND\nMORE +\n----\nMONEY",
        "SEND\nMORE\n----\nMONEY",
        "SEND\n+ MORE\n= MONEY",
        "SEND + MORE =\nMONEY",
        "  S E N D\n+ M O R E\n---------\nM O N E Y",
        "A famous puzzle\n# by Dudeney\nSEND + MORE = MONEY  # 1924",
        "Dudeney\nSEND + MORE = MONEY",
        "Puzzle 1: SEND + MORE = MONEY",
        "1. SEND + MORE = MONEY",
        "Puzzle\n SEND\n+MORE\n-----\nMONEY",
        "MONEY\n\n SEND\n+MORE\n-----\nMONEY",
        "Well-known\n\nSEND + MORE = MONEY",
    ] {
        let expected =
            if text.starts_with("Send") { "Send + More = Money" } else { "SEND + MORE = MONEY" };
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn operators_and_letters() {
    for (text, expected) in [
        ("AB × C ÷ D − E = F² + G**2", "AB * C / D - E = F^2 + G^2"),
        ("TWO x TWO = SQUARE", "TWO * TWO = SQUARE"),
        ("  AB\nx  C\n----\n DEF", "AB * C = DEF"),
        ("ABxC = DE, AB:C = D", "AB * C = DE; AB / C = D"),
        ("AB\nX C\n---\nDE", "AB * C = DE"),
        ("A + B - C\nA + A = B", "expected an operator or `=` | A + A = B"),
        ("X x X = YX", "X * X = YX"),
        ("TEN\nTEN\n+FORTY\n-----\nSIXTY", "TEN + TEN + FORTY = SIXTY"),
        ("-[A + B] * 2 = C1D = -E", "-(A + B) * 2 = C1D = -E"),
        ("A + B = C;\nA * B = D\nA + A = B", "A + B = C; A * B = D | A + A = B"),
        ("Two + two = four", "TWO + TWO = FOUR"),
        ("один + один = много", "один + один = много"),
        ("A + = B", "expected a word or a number, found `=`"),
        ("A + B", "expected an operator or `=`"),
        ("(A + B = C", "expected an operator or `)`, found `=`"),
        ("A % B = C", "unknown symbol `%`"),
        ("AB\nx CD\n---\nEF\nGH\n---\nIJ", "expected one line under the rule"),
        ("", "there is no puzzle in the input"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    tollens(&["crypt", "count", "a + a = A", "--case-sensitive"]).says(0, "4 solutions");
    tollens(&["crypt", "solve", "A7 + A = B", "--base", "6"]).says(2, "base 6 has no digit 7");
}

#[test]
fn the_classic_has_its_one_solution_on_every_back_end() {
    for backend in BACKENDS {
        let answer =
            tollens(&["crypt", "solve", "--json", "--backend", backend, "SEND + MORE = MONEY"])
                .json();
        let solution = json!({"S": 9, "E": 5, "N": 6, "D": 7, "M": 1, "O": 0, "R": 8, "Y": 2});
        assert_eq!(
            json!([answer["status"], answer["solution"], answer["backend"]]),
            json!(["unique", solution, backend])
        );
    }
}

#[test]
fn a_back_end_refuses_an_operator_by_name_and_auto_never_does() {
    tollens(&["crypt", "solve", "AB / C = D", "--backend", "sat"]).says(2, "the operator `/`");
    tollens(&["export", "crypt", "A ^ B = CD"]).says(2, "the operator `^`");
    // Nine different digits that are not 0, in the six orders of the fractions.
    tollens(&["crypt", "count", "A/BC + D/EF + G/HI = 1; A*B*C*D*E*F*G*H*I = 362880"])
        .says(0, "6 solutions");
    tollens(&["crypt", "count", "A^B^C^D = E"]).says(0, "solutions");
}

#[test]
fn long_words_and_long_sums_do_not_overflow() {
    let [a, b] = ["A", "B"].map(|letter| letter.repeat(60));
    let many = format!("{} = AB00", vec!["AB"; 100].join(" + "));
    for backend in BACKENDS {
        let count = |puzzle: &str| {
            tollens(&["crypt", "count", "--json", "--backend", backend, puzzle]).json()["count"]
                .clone()
        };
        assert_eq!(count(&format!("{a} + {a} = {b}")), 4);
        assert_eq!(count(&format!("{a} * 3 = {b}")), 3);
        assert_eq!(count(&format!("{many}; A + B = 3")), 3);
    }
    tollens(&["crypt", "count", &format!("{a} * {a} = {a} * {b} / 2")]).says(0, "4 solutions");
}

#[test]
fn plain_causes_are_given() {
    tollens(&["crypt", "solve", "ABCDEF + GHIJK = ABCDEF"]).says(1, "11 different letters");
    tollens(&["crypt", "solve", "AB + CD = EFGHI"]).says(1, "always smaller");
    tollens(&["crypt", "solve", "AB + C = DE; A + D = D"]).says(1, "--leading-zeros");
}

#[test]
fn all_lists_in_order_and_says_when_it_stops() {
    let listed = |flags: &[&str]| {
        let answer =
            tollens(&[&["crypt", "solve", "A + A = B", "--all", "--json"], flags].concat()).json();
        json!([answer["solved"], answer["complete"]])
    };
    assert_eq!(listed(&[]), json!([["1 + 1 = 2", "2 + 2 = 4", "3 + 3 = 6", "4 + 4 = 8"], true]));
    assert_eq!(listed(&["--limit", "1"]), json!([["1 + 1 = 2"], false]));
    assert_eq!(listed(&["--limit", "1,000"]), listed(&[]));
    tollens(&["crypt", "solve", "A + A = B", "--all", "--limit", "1,5"]).says(2, "whole number");
}

#[test]
fn limits_are_refused_and_timeouts_hold() {
    piped(&["crypt", "solve"], format!("{}A = B", "(".repeat(5000))).says(2, "limit of 100 levels");
    piped(&["crypt", "solve"], format!("{} = B", "A".repeat(1001)))
        .says(2, "limit of 1,000 letters");
    piped(&["crypt", "solve"], format!("{}A = B", "A+".repeat(60_000)))
        .says(2, "limit of 100,000 bytes");
    tollens(&["crypt", "solve", "A^9^9^9 = A^9^9^9; A = 2"])
        .says(3, "its powers have more than the limit");
    for backend in BACKENDS {
        tollens(&[
            "crypt",
            "count",
            "ABCDEFGH + IJKLMNOP = QRSTUVWX",
            "--base",
            "36",
            "--timeout",
            "0.3",
            "--backend",
            backend,
        ])
        .says(3, "time limit");
    }
}

#[test]
#[ignore = "needs the collection of known answers"]
fn known_counts_and_solutions() {
    for case in json_lines(&data("crypt/puzzles.jsonl")) {
        let (puzzle, base) = (case["puzzle"].as_str().unwrap(), case["base"].to_string());
        let answer = |command: &[&str]| {
            tollens(&[&["crypt"], command, &[puzzle, "--base", &base, "--json"]].concat()).json()
        };
        assert_eq!(
            answer(&["count", "--leading-zeros"])["count"],
            case["count_leading_zeros_allowed"],
            "{puzzle}"
        );
        assert!(
            case["solution"].is_null() || answer(&["solve"])["solution"] == case["solution"],
            "{puzzle}"
        );
        // The sum of 200 words takes the solvers many seconds, and they have no `/`.
        let backends =
            if puzzle.len() > 500 || puzzle.contains('/') { &["auto"] } else { BACKENDS };
        for backend in backends {
            assert_eq!(
                answer(&["count", "--backend", backend])["count"],
                case["count"],
                "{puzzle} on {backend}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn any_text_gets_an_answer_or_an_error(parts in prop::collection::vec(prop::sample::select(&[
        "A", "B", "AB", "x", "é", "1", "0", " ", " ", "\n", "\n", "+", "-", "*", "/", "^", "²", "=", ";", "(", ")", "---", ":", "#", "1.", "•", "\"", "\u{301}",
    ][..]), 0..12)) {
        let mut request = count::Request::new(parts.concat());
        request.limit = std::num::NonZeroU64::new(1);
        prop_assert!(count::run(&request, &Budget::unlimited()).count() > 0);
    }
}

#[test]
fn a_label_is_skipped_and_a_bracket_is_not() {
    for (puzzle, count) in [
        ("(A) X B = CD", 40),
        ("(A) ² = BC", 4),
        ("(A +\nB) * C = DE", 190),
        ("(AB +\nC) = DE", 144),
    ] {
        piped(&["crypt", "count"], puzzle).says(0, &format!("{count} solutions"));
    }
    for label in ["1.", "(1)", "a)", "(iv)"] {
        piped(&["crypt", "count"], format!("{label} TWO + TWO = FOUR")).says(0, "7 solutions");
    }
    piped(&["crypt", "solve", "--json"], "(A) * B = CD").says(0, r#""puzzle":"(A) * B = CD""#);
}

#[test]
fn a_line_with_any_operator_is_no_title() {
    for sign in ["/", "÷", "∕", "\\div"] {
        piped(&["crypt", "count"], format!("ABC {sign} DE\n= FG")).says(0, "62 solutions");
    }
    piped(&["crypt", "solve"], "Dudeney — Strand Magazine\nTO + GO = OUT").says(0, "Unique");
}

#[test]
fn an_x_after_a_power_multiplies() {
    let read = |text| tollens(&["crypt", "count", text, "--json"]).json();
    assert_eq!(read("a² x c = dXe"), read("a^2 x c = dXe"));
    assert_eq!(read("ax x X = cd"), read("ax * X = cd"));
}
