//! Every limit of size. `docs/limits.md` states them for users.

use std::num::NonZeroUsize;

use super::{Diagnostic, prose::grouped};

/// Bytes in an input that is read whole, or in one line of an input that is streamed.
pub(crate) const INPUT_BYTES: usize = 32 << 20;

/// Problems in an input that is read whole.
const ITEMS: usize = 500_000;

/// Levels of brackets or operators inside one another.
pub(crate) const NESTING: usize = 2_000;

/// The same in TPTP and Prover9, where each variable is a level too.
pub(crate) const PROVER_NESTING: usize = 500;

/// Goals in a problem for Prover9.
pub(crate) const PROVER_GOALS: usize = 100;

/// Files that a TPTP problem includes, and of those, how many inside one another.
pub(crate) const INCLUDES: usize = 1_000;
pub(crate) const INCLUDE_NESTING: usize = 10;

/// Atoms, constants, negations and bracketed parts in one problem, counting each time they stand.
pub(crate) const OPERANDS: usize = 3_000_000;

/// Counter variables for all the counting constraints of one problem.
pub(crate) const COUNTER_VARIABLES: usize = 2_000_000;

/// Seconds for an argument with quantifiers when no other time is asked for, and of those, how many
/// may go to the premises that it needs and the like.
pub(crate) const FIRST_ORDER_SECONDS: f64 = 10.0;
pub(crate) const EXPLAINING_SECONDS: f64 = 2.0;

/// Elements in the domain of an export.
pub(crate) const DOMAIN_SIZE: usize = 1_000;

/// Definitions for the counts in one first-order formula: two for each counter variable.
pub(crate) const DEFINITIONS: usize = 100_000;

/// Entries in all the tables of a finite structure.
pub(crate) const TABLE_ENTRIES: usize = 2_000_000;

/// Literals in the clauses for one size of domain, and in the instances of a refutation.
pub(crate) const GROUND_LITERALS: usize = 20_000_000;
pub(crate) const INSTANCE_LITERALS: usize = 1_000_000;

/// Megabytes that z3 may take for an argument with quantifiers.
#[cfg(feature = "z3")]
pub(crate) const Z3_MEGABYTES: u32 = 512;

/// A script for the z3 library, which takes about a second to read so much.
#[cfg(feature = "z3")]
pub(crate) const Z3_SCRIPT_BYTES: usize = 6 << 20;

/// Atoms in a truth table.
pub(crate) const TABLE_ATOMS: usize = 16;

/// A truth table's rows times the characters in its heading.
pub(crate) const TABLE_CHARACTERS: usize = 64_000_000;

/// Steps in a proof that is searched for, and in a chain of equivalences.
pub(crate) const PROOF_LINES: usize = 100_000;
pub(crate) const CHAIN_STEPS: usize = 5_000;

/// Symbols in one formula of a chain of equivalences.
pub(crate) const CHAIN_SYMBOLS: usize = 5_000;

/// Operands of one `&` or `|` in an argument that is to be proved.
pub(crate) const PROOF_CHAIN: usize = 1_000;

/// Rules in a system of one's own, and forms of them all. A set of rules is 128 bits.
pub(crate) const SYSTEM_RULES: usize = 120;
pub(crate) const SYSTEM_FORMS: usize = 500;

/// Bytes and premises of one form of a rule.
pub(crate) const FORM_BYTES: usize = 300;
pub(crate) const FORM_PREMISES: usize = 6;

/// Symbols in a normal form, and in each formula on the way to it.
pub(crate) const NORMAL_SYMBOLS: usize = 200_000;

/// What `deduce` is asked about named things: each predicate, of each list of names.
pub(crate) const NAMED_FACTS: usize = 10_000;

/// Instances of quantified formulas that the search for one proof may try.
pub(crate) const PROOF_INSTANCES: usize = 200_000;

/// Parts that a counting constraint has when a proof writes it out.
pub(crate) const COUNT_PARTS: usize = 1_000;

/// Sentences in one argument in English, and words in one of them.
pub(crate) const SENTENCES: usize = 1_000;
pub(crate) const SENTENCE_WORDS: usize = 400;

/// Ways to read one argument in English.
pub(crate) const READINGS: usize = 256;

/// Clauses in one argument in English.
pub(crate) const CLAUSES: usize = 3_000;

/// Atoms and connectives in a puzzle of the clue game.
pub(crate) const CLUE_PARTS: usize = 1_000;

/// Steps in the proof of a generated puzzle.
pub(crate) const PUZZLE_STEPS: usize = 25;

/// Arguments on a worksheet.
pub(crate) const EXERCISES: usize = 1_000;

/// Models that are listed when no other number is asked for.
pub(crate) const LISTED_MODELS: usize = 100_000;

/// Truth values in one list of models.
const LISTED_VALUES: usize = 10_000_000;

/// How many of the `wanted` models may be listed, if each has `width` values. One always may.
pub(crate) fn listable(wanted: usize, width: usize) -> usize {
    wanted.min(LISTED_VALUES / width.max(1)).max(1)
}

/// Memory for the partial results of counting models.
pub(crate) const COUNTING_BYTES: usize = 512 << 20;

/// Solutions of a puzzle that are counted when no other number is asked for.
pub(crate) const COUNTED_SOLUTIONS: u64 = 100_000_000;

/// Seconds for making one Sudoku when no other time is asked for.
pub(crate) const GENERATING_SECONDS: f64 = 60.0;

/// The threads to start: by default one for each core. Many more than that only wait for each other.
pub(crate) fn threads(wanted: Option<NonZeroUsize>) -> usize {
    let cores = crate::machine::cores();
    wanted.map_or(cores, usize::from).min(4 * cores)
}

/// Bytes in one cryptarithm.
pub(crate) const CRYPT_BYTES: usize = 100_000;

/// Levels of brackets, signs and powers in a cryptarithm.
pub(crate) const CRYPT_NESTING: usize = 100;

/// Letters in a word of a cryptarithm, or digits in a number.
pub(crate) const WORD_LETTERS: usize = 1_000;

/// Different letters in a cryptarithm.
pub(crate) const MOST_LETTERS: usize = 100;

/// Bits in all the powers of one side that must be worked out exactly.
pub(crate) const POWER_BITS: u64 = 1 << 20;

/// Products of two digits in the encoding of a cryptarithm.
pub(crate) const COLUMN_TERMS: usize = 100_000;

/// Cubes and brackets in an On-Sets formula. A shake has 15 cubes at most.
pub(crate) const ONSETS_SYMBOLS: usize = 100;

/// Positions in a game that is drawn as a graph.
pub(crate) const DOT_POSITIONS: usize = 10_000;

/// The size of a number in a model, and of the coefficients of one sum together.
pub(crate) const MODEL_NUMBER: i64 = 1 << 62;

/// Operands in a model, counting a named array each time that it stands.
pub(crate) const MODEL_OPERANDS: usize = 5_000_000;

/// Variables in a model, with those that its counts and powers need.
pub(crate) const MODEL_VARIABLES: usize = 1_000_000;

/// Characters in the name of a model's variable. Each element of an array repeats it.
pub(crate) const MODEL_NAME: usize = 128;

/// Vertices of a graph, and colours for it.
pub(crate) const VERTICES: usize = 100_000;
pub(crate) const COLOURS: usize = 1_000;

/// Random formulas in one comparison or export, and literals in one of their clauses.
pub(crate) const RANDOM_FORMULAS: usize = 100_000;
pub(crate) const RANDOM_WIDTH: usize = 20;

/// Bytes in a DIMACS file, an export or a solver's answer, once unzipped.
pub(crate) const SOLVER_BYTES: usize = 1 << 30;

/// Refuses a DIMACS file or a solver's answer of so many bytes, if it is too large.
pub(crate) fn check_solver_size(bytes: usize) -> Result<(), Diagnostic> {
    if bytes <= SOLVER_BYTES {
        return Ok(());
    }
    let error = Diagnostic::new(format!(
        "the input is larger than the limit of {} GiB",
        SOLVER_BYTES >> 30
    ));
    Err(error.hint("use a solver of the competition for it"))
}

/// Memory for unpacking xz. Its strongest preset takes 65 MiB.
pub(crate) const XZ_KIBIBYTES: u32 = 256 << 10;

/// The highest variable of a DIMACS file.
pub(crate) const DIMACS_VARIABLES: u32 = 10_000_000;

/// Seconds for confirming another solver's bare verdict when no other time is asked for.
pub(crate) const CONFIRMING_SECONDS: f64 = 2.0;

/// Instances in one sweep.
pub(crate) const SWEEP: usize = 1_000;

/// Seconds for each run of `compare` when no other time is asked for.
pub(crate) const COMPARING_SECONDS: f64 = 10.0;

#[cfg(feature = "serve")]
pub(crate) use self::served::*;

/// Those of the service that no flag changes.
#[cfg(feature = "serve")]
mod served {
    use std::time::Duration;

    /// Bytes in an answer.
    pub(crate) const SERVED_ANSWER_BYTES: usize = 16 << 20;

    /// Requests that are arriving, waiting or being solved.
    pub(crate) const OPEN_REQUESTS: usize = 1_000;

    /// For a client to send a request's headers, and again for its body.
    pub(crate) const SENDING_TIME: Duration = Duration::from_secs(10);

    /// For a request to wait for its turn.
    pub(crate) const WAITING_TIME: Duration = Duration::from_secs(2);

    /// A solve that takes more than this is a long one.
    pub(crate) const QUICK_TIME: Duration = Duration::from_millis(500);
}

pub(crate) fn check_size(bytes: usize) -> Result<(), Diagnostic> {
    if bytes <= INPUT_BYTES {
        return Ok(());
    }
    let message = format!("the input is larger than the limit of {} MiB", INPUT_BYTES >> 20);
    Err(Diagnostic::new(message).hint("split it into several files"))
}

pub(crate) fn check_items(count: usize) -> Result<(), Diagnostic> {
    if count < ITEMS {
        return Ok(());
    }
    let message = format!("the input holds more than the limit of {} problems", grouped(ITEMS));
    Err(Diagnostic::new(message).hint("split it into several files"))
}

/// Processes that solve one game. Each has a connection and two threads for each other.
pub(crate) const PROCESSES: usize = 256;
