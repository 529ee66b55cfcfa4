//! What each line is: a whole puzzle, a row of one, a title, or nothing.

use super::row::{Cell, Mark, Row, is_delimiter, is_separator};
use crate::{
    input::{comment, offset_in},
    sudoku::SIDES,
};

/// A line with more cells than this is no row, even with a label.
const WIDEST_ROW: usize = 30;

pub(super) enum Line {
    Blank,
    Comment,
    Rule,
    /// Whether the lines that follow are a player's progress and not a puzzle.
    Section {
        is_progress: bool,
    },
    Words(Row),
    Row(Row),
    Puzzles(Vec<Row>),
}

pub(super) fn classify(number: usize, text: &str) -> Line {
    let trimmed = text.trim();
    if trimmed.is_empty() && !text.contains("\t\t\t") {
        return if text.len() == 81 {
            Line::Puzzles(vec![with_spaces_as_blanks(number, text)])
        } else {
            Line::Blank
        };
    }
    if let Some(name) = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        let is = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        let is_progress =
            is(&["State", "PencilMarks", "Solution", "Colours", "Colors", "Patterns"]);
        if is_progress || is(&["Puzzle"]) {
            return Line::Section { is_progress };
        }
    }
    if trimmed.starts_with('<') {
        return Line::Puzzles(xml_puzzles(number, text));
    }
    if is_comment(trimmed) || is_saved_move(trimmed) {
        return Line::Comment;
    }
    // Among blanks that are `#`, none starts a comment.
    let (text, remark) = comment::split(text, |mark| {
        let is_apart =
            mark.stands_between_spaces() || (mark.sign == "//" && mark.before.ends_with(' '));
        let follows_puzzle =
            || mark.before.split_whitespace().any(|word| word.len() == 81 && !word.contains('#'));
        is_apart
            && !mark.after.contains('#')
            && (mark.after.contains(char::is_alphabetic) || follows_puzzle())
    });
    let text = if remark.is_empty() { text } else { &text[..text.len() - 1] };
    if text.len() == 81
        && text.contains("  ")
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
    {
        return Line::Puzzles(vec![with_spaces_as_blanks(number, text)]);
    }
    if let Some(puzzles) = puzzle_fields(number, text) {
        return Line::Puzzles(puzzles);
    }
    let row = Row::new(number, text);
    if row.is_rule() {
        Line::Rule
    } else if is_words(&row) {
        Line::Words(row)
    } else if row.width() > WIDEST_ROW && row.filler().is_none() {
        Line::Puzzles(vec![row])
    } else {
        Line::Row(row)
    }
}

fn with_spaces_as_blanks(line: usize, text: &str) -> Row {
    let cell =
        |(at, c)| Cell { mark: if c == ' ' { Mark::Nothing } else { Mark::Character(c) }, at };
    Row::of_cells(line, text, text.char_indices().map(cell).collect())
}

/// `#` can also be the mark for a blank.
fn is_comment(text: &str) -> bool {
    let is_row = || {
        let row = Row::new(0, text);
        let has_size = SIDES.iter().any(|&side| side == row.width() || side * side == row.width());
        has_size
            && !text.contains(char::is_alphabetic)
            && (text.matches('#').count() > 1 || row.width() >= 9)
            && !text.contains(['.', '-', '/', '0'])
    };
    comment::is_fence(text)
        || text.starts_with("sep=")
        || ["\\begin", "\\end", "\\hline"].iter().any(|command| text.starts_with(command))
        || (comment::is_comment(text) && (text.starts_with("% ") || !is_row()))
}

/// Simple Sudoku saves a move as `I` or `E`, a cell's number and a value.
fn is_saved_move(text: &str) -> bool {
    text.strip_prefix(['I', 'E']).is_some_and(|digits| {
        (3..=5).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
    })
}

/// The `data` attributes of an OpenSudoku file.
fn xml_puzzles(line: usize, text: &str) -> Vec<Row> {
    let starts = text.match_indices(" data=").filter_map(|(at, name)| {
        Some(at + name.len() + 1).filter(|&start| text.is_char_boundary(start))
    });
    let puzzle = |start: usize| {
        // Each row keeps only its own part, since a whole file may be one line.
        let value = text[start..].split(['"', '\'']).next().unwrap_or_default();
        Row::of_word(line, value, 0, value.len())
    };
    starts.map(puzzle).collect()
}

/// The words of a line that are whole puzzles, among others such as a number and a solution.
fn puzzle_fields(line: usize, text: &str) -> Option<Vec<Row>> {
    let words =
        text.split(is_delimiter).filter(|word| word.len() >= 16 && !word.contains(['/', '[', '+']));
    let is_solved = |word: &str| {
        // In a large grid, 0 and X can be values.
        let allowed = if word.len() > 81 { 2 * word.len().isqrt() } else { 0 };
        word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && word.matches(['0', 'x', 'X']).count() <= allowed
    };
    // The longest, so as not to take an identifier; and a puzzle before a solution. A word that is
    // nearly as long as the longest is a puzzle with a fault, and must not give way to its solution.
    let longest = words.clone().map(|word| word.chars().count()).max()?;
    let candidates = words.filter(|word| 4 * word.chars().count() > 3 * longest);
    let unsolved: Vec<&str> =
        candidates.clone().filter(|word| longest > 60 && !is_solved(word)).collect();
    if unsolved.len() > 1 {
        return Some(
            unsolved.into_iter().map(|word| Row::of_word(line, word, 0, word.len())).collect(),
        );
    }
    let word = candidates.min_by_key(|word| is_solved(word))?;
    let start = offset_in(text, word);
    let row = Row::of_word(line, text, start, start + word.len());

    // A short word can also be one row of many on the line.
    let is_whole = match row.width() {
        16 => {
            word.len() < text.trim().len()
                && is_four_by_four(&row)
                && text.split(is_delimiter).filter(|other| other.len() == 16).count() <= 2
        }
        width => width > WIDEST_ROW,
    };
    (is_whole && row.filler().is_none() && !row.is_rule() && (row.width() > 60 || !is_words(&row)))
        .then(|| vec![row])
}

pub(super) fn nearest_side(width: usize) -> usize {
    SIDES.into_iter().min_by_key(|side| side.abs_diff(width)).unwrap_or(9)
}

/// Whether a row has no value beyond 4.
pub(super) fn is_four_by_four(row: &Row) -> bool {
    row.cells.iter().all(|cell| {
        !cell.mark.is_alphanumeric() || matches!(cell.mark, Mark::Character('0'..='4' | 'x' | 'X'))
    })
}

/// Whether a line is text. Large grids have letters too, but of one case and from a short alphabet.
fn is_words(row: &Row) -> bool {
    let characters = row
        .cells
        .iter()
        .filter_map(|cell| if let Mark::Character(c) = cell.mark { Some(c) } else { None });
    let letters: Vec<char> =
        characters.filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).collect();
    let text = row.text.trim().trim_end_matches([',', ';']);
    if letters.iter().all(|&letter| letter == letters[0]) {
        let numbers: Vec<&str> = text.split(['/', '-', '.']).collect();
        let is_number =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let lengths: Vec<usize> =
            numbers.iter().filter(|part| is_number(part)).map(|part| part.len()).collect();
        let is_date = numbers.len() == 3
            && matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
            && !SIDES.contains(&text.len());
        let is_label = text
            .strip_suffix(['.', ')', ':'])
            .is_some_and(|number| is_number(number) && number.len() < 3);
        return is_date || is_label || (row.width() < 4 && text.contains(char::is_alphabetic));
    }
    let side =
        nearest_side(if row.width() > WIDEST_ROW { row.width().isqrt() } else { row.width() });
    let is_in_range = |letter: &char| {
        letter.is_ascii() && usize::from(letter.to_ascii_uppercase() as u8 - b'A') < side
    };
    let is_one_case = letters.iter().all(char::is_ascii_uppercase)
        || letters.iter().all(char::is_ascii_lowercase);
    let word_lengths =
        || text.split(is_separator).filter(|word| word.contains(char::is_alphabetic)).map(str::len);
    let is_even = word_lengths().max() <= word_lengths().min().map(|shortest| shortest + 1);
    let repeated = |letter: &&char| {
        letters.iter().take(WIDEST_ROW).filter(|other| other == letter).count() > 1
    };
    let is_varied = row.width() > WIDEST_ROW || letters.iter().filter(repeated).count() <= 6;
    let is_values =
        is_one_case && is_varied && is_even && letters.iter().all(is_in_range) && row.width() >= 4;
    // A few slips among digits and blanks are a row with a fault.
    let is_mostly_cells = row.width() >= 9 && 4 * letters.len() <= row.width();
    let digits = text.split(is_separator).filter(|word| matches!(word.as_bytes(), [b'0'..=b'9']));
    !is_values && !is_mostly_cells && digits.count() < 7
}
