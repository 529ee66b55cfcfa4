//! Telling a file's format by its first lines, so that no reader makes sense of another's input.

use super::{Advice, Diagnostic, Mention, Source, advice, comment};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    /// Formulas, arguments and proofs, which have no mark of their own.
    Logic,
    Batch,
    Dimacs,
    Sudoku,
    Cryptarithm,
    Position,
    FlatZinc,
    Script,
    SolvedGame,
    Reply,
    Wcnf,
    Opb,
    Smtlib,
    Tptp,
    Prover9,
}

impl Format {
    /// The format whose mark a text has.
    pub fn marked_on(text: &str) -> Option<Self> {
        marked_line(text).map(|(format, _)| format)
    }

    /// What to call it, and what reads it.
    fn described(self) -> (&'static str, Advice) {
        let read_by = |command| advice![Mention::Command(command), " reads it"];
        match self {
            Self::Logic => ("an argument", read_by("check")),
            Self::Batch => (
                "a batch in JSON Lines",
                advice![read_by("check"), " with ", Mention::Switch("batch")],
            ),
            Self::Dimacs => (
                "a DIMACS file",
                advice![Mention::Command("sat"), " solves it, and counts its models"],
            ),
            Self::Sudoku => ("a Sudoku", read_by("sudoku solve")),
            Self::Cryptarithm => ("a cryptarithm", read_by("crypt solve")),
            Self::Position => ("an On-Sets position", read_by("onsets analyze")),
            Self::FlatZinc => ("a constraint model", read_by("model solve")),
            Self::Script => ("a game's script", advice![read_by("game solve"), " at a terminal"]),
            Self::SolvedGame => (
                "a solved game",
                advice![read_by("game solve"), " at a terminal, with ", Mention::Option("load")],
            ),
            Self::Reply => ("a solver's answer", advice![read_by("decode"), ", after its export"]),
            Self::Wcnf => (
                "a file of weighted clauses (WCNF)",
                "it needs a MaxSAT solver, such as Open-WBO or RC2".into(),
            ),
            Self::Opb => (
                "a pseudo-Boolean problem (OPB)",
                "it needs a pseudo-Boolean solver, such as RoundingSat or Sat4j".into(),
            ),
            Self::Smtlib => {
                ("an SMT-LIB script", "an SMT solver such as z3 or cvc5 reads it".into())
            }
            Self::Tptp => ("a TPTP problem", read_by("check")),
            Self::Prover9 => ("a problem for Prover9", read_by("check")),
        }
    }
}

/// How a saved game starts.
pub(crate) const GAME_MAGIC: &str = "tollens solved game ";

/// A text, tidied, unless it is too large or in another format.
pub(crate) fn opened(text: &str, format: Format) -> Result<std::borrow::Cow<'_, str>, Diagnostic> {
    super::limits::check_size(text.len())?;
    let text = super::clean(text);
    refuse_others(&Source::new(&text), format)?;
    Ok(text)
}

/// Refuses a text that is plainly in a format other than the reader's `own`.
pub(crate) fn refuse_others(source: &Source<'_>, own: Format) -> Result<(), Diagnostic> {
    match recognise(source.text, own) {
        Some((format, line)) if format != own => {
            let (name, reader) = format.described();
            Err(source.error_at(line, format!("this is {name}")).hint(reader))
        }
        _ => Ok(()),
    }
}

/// Lines of a file with no header that are looked at.
const SAMPLE_LINES: usize = 20;

fn statements(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !is_skipped(line))
}

/// The format, and the line with its mark.
fn marked_line(text: &str) -> Option<(Format, &str)> {
    let mut lines = statements(text);
    let first = lines.clone().next()?;
    if first.starts_with("/*") {
        let starts_statement =
            |line: &&str| line.split("*/").any(|part| is_tptp(part.trim_start()));
        return lines.find(starts_statement).map(|line| (Format::Tptp, line));
    }
    // Prover9's commands look like predications, and its block comments like anything.
    let may_be_prover9 = first.contains('(') || text.trim_start().starts_with("%BEGIN");
    if may_be_prover9 && !is_tptp(first) && text.contains("end_of_list") {
        let list =
            lines.clone().find(|line| line.contains("formulas(") || line.contains("clauses("));
        if let Some(line) = list {
            return Some((Format::Prover9, line));
        }
    }
    // In DIMACS any line that starts with `c` is a comment, while elsewhere it may be a premise.
    let after_comments = lines.find(|line| !line.starts_with('c'));
    [first].into_iter().chain(after_comments).find_map(|line| Some((marked_by(line)?, line)))
}

/// The format, and the line that shows it.
fn recognise(text: &str, own: Format) -> Option<(Format, &str)> {
    if let Some(marked) = marked_line(text) {
        return Some(marked);
    }
    let lines = statements(text);
    let first = lines.clone().next()?;
    // These have no mark, only a look, which the numbers and words of the other puzzles can have too.
    let format = match own {
        Format::Logic if is_headerless_dimacs(lines.take(SAMPLE_LINES)) => Format::Dimacs,
        Format::Logic | Format::Dimacs if is_sudoku(first) => Format::Sudoku,
        Format::Logic | Format::Dimacs if is_cryptarithm(first) => Format::Cryptarithm,
        _ => return None,
    };
    Some((format, first))
}

/// Whether any of the formats would skip the line.
fn is_skipped(line: &str) -> bool {
    comment::is_filler(line)
        || line == "c"
        || ["c ", "c\t", ";"].iter().any(|start| line.starts_with(start))
}

fn marked_by(line: &str) -> Option<Format> {
    let starts_with = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
    let is_number = |word: &str| word.parse::<u64>().is_ok();
    let words: Vec<&str> = line.split_ascii_whitespace().take(4).collect();
    Some(match words[..] {
        ["p", "cnf", variables, ..] if is_number(variables) => Format::Dimacs,
        ["p", "wcnf", variables, ..] if is_number(variables) => Format::Wcnf,
        ["s", "SATISFIABLE" | "UNSATISFIABLE" | "UNKNOWN" | "INDETERMINATE"] => Format::Reply,
        _ if starts_with(&["* #variable="]) => Format::Opb,
        _ if starts_with(&["(set-logic", "(set-option", "(set-info", "(declare-", "(define-"]) => {
            Format::Smtlib
        }
        _ if starts_with(&["formulas(assumptions).", "formulas(sos).", "formulas(goals)."]) => {
            Format::Prover9
        }
        _ if is_tptp(line) => Format::Tptp,
        _ if starts_with(&[GAME_MAGIC]) => Format::SolvedGame,
        _ if starts_with(&["fn ", "const "]) && line.ends_with([';', '{', '}']) => Format::Script,
        _ if line.starts_with('{') && line.contains("\"premises\"") => Format::Batch,
        _ if line.starts_with('{') && line.contains("\"cards\"") => Format::Position,
        _ => return None,
    })
}

/// `fof(name, role, ...` or `include('...`.
fn is_tptp(line: &str) -> bool {
    let Some((keyword, rest)) = line.split_once('(') else { return false };
    ["fof", "cnf", "tff", "thf", "tcf"].contains(&keyword.trim_end())
        || (keyword == "include" && rest.starts_with('\''))
}

/// In the notation for formulas, `1 0` would be a numbered premise that says "false".
fn is_headerless_dimacs<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let is_clause = |line: &str| {
        line.ends_with(" 0")
            && line.split_ascii_whitespace().all(|word| word.parse::<i32>().is_ok())
    };
    lines.into_iter().all(is_clause)
}

fn is_sudoku(line: &str) -> bool {
    line.len() == 81 && line.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// `SEND + MORE = MONEY`
fn is_cryptarithm(line: &str) -> bool {
    let Some((sum, total)) = line.split_once('=') else { return false };
    let is_word = |text: &str| text.trim().len() > 1 && text.trim().chars().all(char::is_uppercase);
    sum.contains('+') && sum.split('+').all(is_word) && is_word(total)
}
