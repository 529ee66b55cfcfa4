//! The start of a quantified formula, in all the ways that books write it: `∀x`, `forall x y.`, `(∃x)`, `(x)`.

use std::ops::Range;

use super::{
    compact::Compact,
    name,
    symbols::{DENIED_SIGNS, LATEX_SPACES, SIGNS, formula_follows, opens_formula, sign},
    token::{Binder, Kind},
};
use crate::input::is_dash;

/// English has these too, so they count only before what is plainly a formula.
#[rustfmt::skip]
const WORDS: [(&str, Binder); 7] = [
    ("forall", Binder::All), ("exists", Binder::Some), ("for all", Binder::All), ("for every", Binder::All),
    ("there exists", Binder::Some), ("all", Binder::All), ("some", Binder::Some),
];

/// Whether the word alone can start a quantifier.
pub(crate) fn is_quantifier_word(word: &str) -> bool {
    WORDS.iter().any(|(own, _)| own.eq_ignore_ascii_case(word))
}

/// What ends the variables, and makes the quantifier reach as far as it can.
const SEPARATORS: [&str; 6] = [".", ":", ",", "such that ", "s.t.", "\\colon"];

/// A quantifier's tokens, by their places in the text, and where they end.
pub(crate) struct Prefix {
    pub tokens: Vec<(Kind, Range<usize>)>,
    pub end: usize,
}

/// The quantifier that `text` starts with. Just after a name, a bracket holds its arguments and a word is prose.
pub(crate) fn prefix(text: &str, follows_name: bool) -> Option<Prefix> {
    let mut reader = Reader { text, rest: text, tokens: Vec::new() };
    match text.as_bytes().first()? {
        b'(' if !follows_name => reader.bracketed(),
        b'A' | b'E' if !follows_name => reader.letter().or_else(|| reader.word()),
        b'a' | b'e' | b'f' | b's' | b't' | b'F' | b'S' | b'T' if !follows_name => reader.word(),
        b'!' | b'?' => reader.tptp(),
        b'\\' | 0x80.. => reader.sign().map(|()| reader.variables()),
        _ => None,
    }?;
    Some(Prefix { end: reader.at(), tokens: reader.tokens })
}

/// Whether `(x)` before this text is a quantifier, and no label.
pub(crate) fn binds(label: &str, text: &str) -> bool {
    let is_bound_again = text.starts_with(&format!("({label})"))
        || SIGNS.iter().any(|(sign, _)| {
            text.strip_prefix(sign).is_some_and(|rest| rest.trim_start().starts_with(label))
        });
    matches!(label, "w" | "x" | "y" | "z") && !is_bound_again && has_term(text, label)
}

/// Whether the variable stands in the text as it does in `Fx`, `P(x)` or `x = y`.
fn has_term(text: &str, variable: &str) -> bool {
    const NEARBY: usize = 50;
    text.match_indices(variable).take(NEARBY).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + variable.len()..]);
        let head = before.trim_end_matches(|c: char| c.is_ascii_lowercase());
        let is_compact = head.ends_with(char::is_uppercase) && before.len() - head.len() < 4;
        let is_argument = after.starts_with([')', ','])
            && before
                .rsplit_once('(')
                .is_some_and(|(head, _)| head.ends_with(char::is_alphanumeric));
        is_compact || is_argument || starts_identity(after) || ends_identity(before)
    })
}

/// The dash in `Ax - Alex likes x` is a key's, and no negation.
fn opens_body(text: &str) -> bool {
    let is_sentence = |rest: &str| {
        let (word, after) = rest.split_at(name::length(rest));
        after.starts_with(' ')
            && (word.is_empty() || (name::is_word(word) && formula_follows(after)))
    };
    opens_formula(text) && !text.strip_prefix(is_dash).is_some_and(is_sentence)
}

pub(crate) fn starts_identity(text: &str) -> bool {
    matches!(sign(text.trim_start()), Some((Kind::Equals, _)))
}

fn ends_identity(text: &str) -> bool {
    const LONGEST_SIGN: usize = 5;
    let text = text.trim_end();
    let mut starts = text.char_indices().rev().take(LONGEST_SIGN);
    starts.any(|(at, _)| sign(&text[at..]) == Some((Kind::Equals, text.len() - at)))
}

/// `x`, `y2` or `z_1`.
fn is_short(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && word.chars().skip(1).all(|c| !c.is_alphabetic())
}

/// The letters that books keep for variables.
pub(crate) fn is_usual_variable(word: &str) -> bool {
    is_short(word) && word.starts_with(['u', 'v', 'w', 'x', 'y', 'z'])
}

/// Of those, the ones that no book takes for names. One that nothing binds was probably meant to be bound.
pub(crate) fn is_surely_variable(word: &str) -> bool {
    is_usual_variable(word) && word.starts_with(['x', 'y', 'z'])
}

/// The name that `text` starts with. In `xPx` that is `x`.
fn leading_name(text: &str) -> &str {
    let word = &text[..name::length(text)];
    let front = word.split(char::is_uppercase).next().unwrap_or(word);
    if is_short(front) || is_run_together(front) { front } else { word }
}

/// `xyz`.
fn is_run_together(word: &str) -> bool {
    word.len() > 1 && is_variables(word)
}

fn is_variables(letters: &str) -> bool {
    letters.char_indices().all(|(at, c)| ('u'..='z').contains(&c) && !letters[..at].contains(c))
}

/// How many letters of a word are variables, if the rest of it starts a term, as in `∀xg(x)=x` and `∃xx=a`.
fn variables_before_term(word: &str, after: &str) -> Option<usize> {
    const NEARBY: usize = 1000;
    let count = (1..word.len())
        .take_while(|&end| word.is_char_boundary(end) && is_variables(&word[..end]))
        .last()?;
    // A variable such as `year` stands again in its formula, and with no bracket after it.
    let nearby = &after[..after.char_indices().nth(NEARBY).map_or(after.len(), |(end, _)| end)];
    let stands_again = || {
        nearby.match_indices(word).any(|(at, _)| {
            !after[..at].ends_with(char::is_alphanumeric)
                && !after[at + word.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '(')
        })
    };
    let is_function = after.starts_with('(') && !is_run_together(word) && !stands_again();
    (word[count..].starts_with(char::is_alphabetic) && (starts_identity(after) || is_function))
        .then_some(count)
}

fn without_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t', '$']);
        let command = text.strip_prefix('\\');
        match LATEX_SPACES.iter().find_map(|space| command?.strip_prefix(space)) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    tokens: Vec<(Kind, Range<usize>)>,
}

impl Reader<'_> {
    fn at(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn take(&mut self, kind: Kind, length: usize) {
        self.tokens.push((kind, self.at()..self.at() + length));
        self.rest = &self.rest[length..];
    }

    /// A quantifier of this length, and any `!` after it.
    fn take_quantifier(&mut self, binder: Binder, length: usize) {
        match self.rest[length..].trim_start_matches(' ').strip_prefix('!') {
            Some(after) if binder == Binder::Some => {
                self.take(Kind::Quantifier(Binder::Unique), self.rest.len() - after.len());
            }
            _ => self.take(Kind::Quantifier(binder), length),
        }
    }

    fn sign(&mut self) -> Option<()> {
        if let Some(sign) = DENIED_SIGNS.iter().find(|sign| self.rest.starts_with(**sign)) {
            self.tokens.push((Kind::Not, self.at()..self.at() + sign.len()));
            self.take(Kind::Quantifier(Binder::Some), sign.len());
            return Some(());
        }
        let &(sign, binder) = SIGNS.iter().find(|(sign, _)| self.rest.starts_with(sign))?;
        self.take_quantifier(binder, sign.len());
        Some(())
    }

    fn word(&mut self) -> Option<()> {
        let &(word, binder) = WORDS.iter().find(|(word, _)| {
            self.rest.split_at_checked(word.len()).is_some_and(|(start, after)| {
                start.eq_ignore_ascii_case(word) && after.starts_with([' ', '\t', '!'])
            })
        })?;
        self.take_quantifier(binder, word.len());
        self.variables();
        let variable = &self.text[self.tokens.get(1)?.1.clone()];
        let body = without_gap(self.rest);
        let is_ours = matches!(word, "forall" | "exists");
        let is_plain = opens_body(body)
            || body[name::length(body)..].starts_with('(')
            || (has_term(body, variable) && !body.contains(" is "));
        let is_sure = if is_short(variable) && variable != "a" {
            is_ours || is_plain
        } else {
            is_ours && body.contains(['(', '='])
        };
        (word == "forall" || is_sure).then_some(())
    }

    /// `Ax(Fx -> Gx)` and `AxEy Rxy`, as they are typed without the symbols.
    fn letter(&mut self) -> Option<()> {
        let word = &self.rest[..name::length(self.rest)];
        let is_quantifier = |pair: &[u8]| matches!(pair, [b'A' | b'E', b'w'..=b'z']);
        let body = self.rest[word.len()..].trim_start_matches(' ');
        let is_formula = opens_body(body) || body.starts_with(char::is_uppercase);
        // `Ax(x)` and `Ex(x, y)` are predications.
        let arguments = body.strip_prefix('(').and_then(|inside| inside.split(')').next());
        let has_arguments =
            arguments.is_some_and(|all| all.split(',').all(|one| is_short(one.trim())));
        if !word.as_bytes().chunks(2).all(is_quantifier) || !is_formula || has_arguments {
            return None;
        }
        if !formula_follows(body) || body.starts_with("V ") || !has_term(body, &word[1..2]) {
            return None;
        }
        self.take_letter();
        Some(())
    }

    fn take_letter(&mut self) {
        self.take(
            Kind::Quantifier(if self.rest.starts_with('A') { Binder::All } else { Binder::Some }),
            1,
        );
        self.take(Kind::Variable, 1);
    }

    /// `![X, Y]:` and `?[X]:`, as provers write them.
    fn tptp(&mut self) -> Option<()> {
        self.take(
            Kind::Quantifier(if self.rest.starts_with('!') { Binder::All } else { Binder::Some }),
            1,
        );
        self.rest = without_gap(self.rest).strip_prefix('[')?;
        while !self.rest.starts_with(']') {
            self.rest = self.rest.trim_start_matches([' ', ',']);
            self.take(Kind::Variable, Some(name::length(self.rest)).filter(|&length| length > 0)?);
        }
        self.rest = without_gap(&self.rest[1..]).strip_prefix(':')?;
        Some(())
    }

    /// `(∀x)`, `(Ex)`, and `(x)` for "all".
    fn bracketed(&mut self) -> Option<()> {
        self.rest = without_gap(&self.rest[1..]);
        let inside = &self.rest[..name::length(self.rest)];
        let is_sign = self.sign().is_some();
        if is_sign {
            self.variables();
        } else if is_usual_variable(inside) {
            self.tokens.push((Kind::Quantifier(Binder::All), 0..1));
            self.take(Kind::Variable, inside.len());
        } else {
            matches!(inside.as_bytes(), [b'A' | b'E', b'u'..=b'z']).then(|| self.take_letter())?;
        }
        self.rest = without_gap(self.rest).strip_prefix(')')?;
        self.tokens[0].1.start = 0;
        let body = without_gap(self.rest);
        let (word, after) = body.split_at(name::length(body));
        let is_formula = word.is_empty() && !body.starts_with([',', ':'])
            || (word.starts_with(char::is_uppercase) && !["V", "Λ"].contains(&word))
            || (word != "v" && (after.starts_with('(') || starts_identity(after)));
        (is_sign || (is_formula && formula_follows(body) && !self.rest.starts_with('\t')))
            .then_some(())
    }

    /// The variables after a quantifier, and the separator after them.
    fn variables(&mut self) {
        self.rest = without_gap(self.rest.strip_prefix('_').unwrap_or(self.rest));
        let braced = self.rest.strip_prefix('{');
        self.rest = braced.unwrap_or(self.rest);
        let mut word = leading_name(self.rest);
        if word.is_empty() {
            return;
        }
        if let Some(count) = variables_before_term(word, &self.rest[word.len()..]) {
            return (0..count).for_each(|_| self.take(Kind::Variable, 1));
        }
        let is_ended_list = is_ended_list(self.rest);
        loop {
            if is_run_together(word) {
                for _ in 0..word.len() {
                    self.take(Kind::Variable, 1);
                }
            } else {
                self.take(Kind::Variable, word.len());
            }
            let comma = without_gap(self.rest).strip_prefix(',');
            let next = without_gap(comma.unwrap_or(self.rest));
            word = leading_name(next);
            let after = &next[word.len()..];
            let goes_on = without_gap(after).starts_with([',', ')', '}']) || formula_follows(after);
            let is_variable = (is_usual_variable(word)
                || (comma.is_some() && is_short(word) && !after.starts_with('(')))
                && goes_on
                && !starts_identity(after);
            // `∃x xLc` has a relation between its terms.
            let is_infix = comma.is_none() && Compact::of(&next[..name::length(next)]).is_some();
            if word.is_empty() || (is_infix && is_short(word)) || !(is_ended_list || is_variable) {
                break;
            }
            self.rest = next;
        }
        self.rest = braced.and(self.rest.strip_prefix('}')).unwrap_or(self.rest);
        let after = without_gap(self.rest);
        if let Some(separator) = SEPARATORS.iter().find(|separator| after.starts_with(**separator))
        {
            self.rest = after;
            self.take(Kind::Reach, separator.trim_end().len());
        }
    }
}

/// Whether names in one case come up to a dot or a colon, as in `a b c. P(a, b, c)`.
fn is_ended_list(text: &str) -> bool {
    let is_upper = text.starts_with(char::is_uppercase);
    let after = text.trim_start_matches(|c: char| {
        if c.is_alphabetic() {
            c.is_uppercase() == is_upper
        } else {
            c.is_numeric() || " ,_".contains(c)
        }
    });
    let has_keyword = text[..text.len() - after.len()]
        .split([' ', ','])
        .any(|word| is_quantifier_word(word) || ["s", "such", "not"].contains(&word));
    after.strip_prefix(['.', ':']).is_some_and(|body| !body.trim().is_empty() && !has_keyword)
}
