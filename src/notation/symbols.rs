//! Every spelling of every connective and mark. `docs/notation.md` lists them for users.

use std::ops::Range;

use super::{
    name,
    token::{
        Binder,
        Bracket::{Curly, Round, Square},
        Kind::{self, Binary, Close, Constant, Not, Open, Therefore},
        Operator::{And, Iff, ImpliedBy, Implies, Nand, Nor, Or, Shift, Xor},
    },
};
use crate::{
    formula::{Bound, greek},
    input::{is_dash, is_quote, prose::after_phrase},
};

/// Spellings of several characters, each before those that it starts with. `-` is any dash.
#[rustfmt::skip]
const SEQUENCES: [(&str, Kind); 35] = [
    ("->", Binary(Implies)), ("-->", Binary(Implies)), ("--->", Binary(Implies)),
    ("=>", Binary(Implies)), ("==>", Binary(Implies)), ("===", Binary(Iff)), ("==", Binary(Iff)),
    ("<->", Binary(Iff)), ("<-->", Binary(Iff)), ("<=>", Binary(Iff)), ("<==>", Binary(Iff)),
    ("<>", Binary(Iff)), ("<--", Binary(ImpliedBy)), ("<-", Binary(ImpliedBy)),
    ("←>", Binary(Iff)), ("←→", Binary(Iff)), ("<→", Binary(Iff)),
    (">>", Binary(Shift)), ("&&", Binary(And)), ("/\\", Binary(And)), ("||", Binary(Or)), ("\\/", Binary(Or)),
    ("|---", Therefore), ("|--", Therefore), ("|-", Therefore), ("|=", Therefore), (":.", Therefore), (".:", Therefore),
    ("//", Kind::DoubleSlash), (":=", Kind::Colon), ("_|_", Constant(false)),
    ("!?", Constant(false)), ("!=", Kind::Equals), ("=/=", Kind::Equals), ("\\not=", Kind::Equals),
];

/// The second is in Word's Symbol font.
pub(crate) const THEREFORE_SIGNS: [char; 2] = ['∴', '\u{f05c}'];
const TURNSTILES: [char; 6] = ['⊢', '⊨', '⊧', '⊦', '├', '╞'];
const LATEX_TURNSTILES: [&str; 5] = ["vdash", "vDash", "models", "proves", "entails"];

/// Whether a mark of a conclusion is one such as `|-`, which stands in a whole argument even with no premise before it.
pub(crate) fn is_turnstile(mark: &str) -> bool {
    mark.starts_with('|')
        || mark.starts_with(TURNSTILES)
        || mark.strip_prefix('\\').is_some_and(|command| LATEX_TURNSTILES.contains(&command))
}

/// Whether a spelling of "iff" is an arrow with one stroke, which unlike `≡` and `⇔` never says that two formulas are
/// equivalent.
pub(crate) fn is_single_arrow(iff: &str) -> bool {
    iff.contains(|c| is_dash(c) || "↔⟷←→\u{f0ab}".contains(c))
        || ["iff", "\\eiff", "\\leftrightarrow", "\\longleftrightarrow"].contains(&iff)
}

/// The symbol that `text` starts with, and its length in bytes.
pub(crate) fn symbol(text: &str) -> Option<(Kind, usize)> {
    let plain = |c: char| if is_dash(c) { '-' } else { c };
    let starts_with = |spelling: &str| {
        let mut chars = text.chars();
        let matches = spelling.chars().all(|wanted| chars.next().map(plain) == Some(wanted));
        matches.then_some(text.len() - chars.as_str().len())
    };
    let first = text.chars().next()?;
    let sequence = || SEQUENCES.iter().find_map(|&(text, kind)| Some((kind, starts_with(text)?)));
    let may_go_on =
        "-=<>←&/|\\:.!_".contains(plain(first)) && !text[first.len_utf8()..].starts_with(' ');
    may_go_on.then(sequence).flatten().or_else(|| Some((single(plain(first))?, first.len_utf8())))
}

/// The private-use characters are those of Word's Symbol and Wingdings fonts.
fn single(c: char) -> Option<Kind> {
    Some(match c {
        '~' | '¬' | '∼' | '˜' | '!' | '-' | '⌐' | '〜' | '\u{f0d8}' => Not,
        '&' | '∧' | '⋀' | '˄' | '•' | '·' | '∙' | '⋅' | '^' | '*' | '\u{f0d9}' => {
            Binary(And)
        }
        '|' | '∨' | '⋁' | '˅' | '+' | '\u{f0da}' => Binary(Or),
        '⊕' | '⊻' | '↮' | '≢' | '\u{f0c5}' => Binary(Xor),
        '→' | '⇒' | '⊃' | '⟶' | '⟹' | '➔' | '➝' | '➡' | '⭢' | '🡪' | '🡒' | '>' | '\u{f0ae}'
        | '\u{f0c9}' | '\u{f0de}' | '\u{f0e0}' | '\u{f0e8}' => Binary(Implies),
        '↔' | '⇔' | '≡' | '⟷' | '⟺' | '\u{f0ab}' | '\u{f0ba}' | '\u{f0db}' | '\u{f0f3}' => {
            Binary(Iff)
        }
        '←' | '⇐' | '⟵' | '⟸' => Binary(ImpliedBy),
        '↑' | '⊼' => Binary(Nand),
        '↓' | '⊽' => Binary(Nor),
        '⊤' => Constant(true),
        '⊥' | '⟂' => Constant(false),
        '(' => Open(Round),
        '[' => Open(Square),
        '{' => Open(Curly),
        ')' => Close(Round),
        ']' => Close(Square),
        '}' => Close(Curly),
        '\'' | '′' | '’' => Kind::Prime,
        ',' | ';' | '、' => Kind::Comma,
        '.' | '。' | '?' => Kind::Stop,
        '/' => Kind::Slash,
        ':' => Kind::Colon,
        '=' | '≠' | '\u{f0b9}' => Kind::Equals,
        _ if THEREFORE_SIGNS.contains(&c) || TURNSTILES.contains(&c) => Therefore,
        _ => return None,
    })
}

/// What else a symbol means to some readers, who must be told how it was read.
pub(crate) fn other_meaning(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "^" => "`^` was read as \"and\"; for exclusive or, write `xor`",
        "+" => "`+` was read as \"or\"; for exclusive or, write `xor`",
        ">" => "`>` was read as `->`",
        "<>" => "`<>` was read as `<->`; for \"differs from\", write `xor`",
        "." => "`.` between formulas was read as \"and\"",
        "'" | "′" | "’" => "a prime after a formula was read as \"not\"",
        _ => return None,
    })
}

/// Words that no atom can be named, in any case.
#[rustfmt::skip]
pub(crate) const WORDS: [(&str, Kind); 13] = [
    ("not", Not), ("and", Binary(And)), ("or", Binary(Or)), ("xor", Binary(Xor)),
    ("implies", Binary(Implies)), ("iff", Binary(Iff)), ("nand", Binary(Nand)),
    ("nor", Binary(Nor)), ("if", Kind::If), ("then", Kind::Then), ("true", Constant(true)),
    ("false", Constant(false)), ("therefore", Therefore),
];

#[rustfmt::skip]
pub(crate) const PHRASES: [(&str, Kind); 4] = [
    ("if and only if", Binary(Iff)), ("only if", Binary(Implies)),
    ("at least", Kind::Count(Bound::AtLeast)), ("at most", Kind::Count(Bound::AtMost)),
];

/// Words that mark a conclusion when a formula follows, and are atoms otherwise.
const CONCLUSION_WORDS: [&str; 5] = ["so", "thus", "hence", "ergo", "conclusion"];

pub(crate) fn is_conclusion_word(word: &str) -> bool {
    CONCLUSION_WORDS.iter().any(|own| own.eq_ignore_ascii_case(word))
}

/// What follows the word or the sign for "therefore" with which a text starts.
pub(crate) fn after_conclusion_mark(text: &str) -> Option<&str> {
    let mut words = CONCLUSION_WORDS.into_iter().chain(["therefore"]);
    text.strip_prefix(THEREFORE_SIGNS).or_else(|| words.find_map(|word| after_phrase(text, word)))
}

/// Words that count when a bracket follows, and are atoms otherwise.
#[rustfmt::skip]
pub(crate) const COUNTS: [(&str, Bound); 5] = [
    ("exactly", Bound::Exactly), ("atleast", Bound::AtLeast), ("at_least", Bound::AtLeast),
    ("atmost", Bound::AtMost), ("at_most", Bound::AtMost),
];

/// What a LaTeX command does.
pub(crate) enum Latex {
    Token(Kind),
    /// Spacing or sizing.
    Nothing,
    /// A font: its braces go, and what is in them stays.
    Font,
    /// Layout: what is in its braces goes too.
    Layout,
}

pub(super) const LATEX_SPACES: [&str; 7] = [",", ";", ":", "!", " ", "quad", "qquad"];

pub(crate) fn latex(command: &str) -> Option<Latex> {
    Some(Latex::Token(match command {
        "neg" | "lnot" | "sim" | "overline" | "bar" | "textasciitilde" | "enot" => Not,
        "land" | "wedge" | "cdot" | "bullet" | "&" | "And" | "eand" => Binary(And),
        "lor" | "vee" | "eor" => Binary(Or),
        "oplus" | "veebar" | "nleftrightarrow" => Binary(Xor),
        "to" | "rightarrow" | "Rightarrow" | "longrightarrow" | "Longrightarrow" | "implies"
        | "supset" | "eif" => Binary(Implies),
        "iff" | "leftrightarrow" | "Leftrightarrow" | "longleftrightarrow"
        | "Longleftrightarrow" | "equiv" | "eiff" => Binary(Iff),
        "gets" | "leftarrow" | "Leftarrow" | "impliedby" => Binary(ImpliedBy),
        "uparrow" | "barwedge" => Binary(Nand),
        "downarrow" => Binary(Nor),
        "top" => Constant(true),
        "bot" | "perp" => Constant(false),
        "therefore" | "hline" => Therefore,
        _ if LATEX_TURNSTILES.contains(&command) => Therefore,
        "neq" | "ne" => Kind::Equals,
        "{" => Open(Curly),
        "}" => Close(Curly),
        "\\" => Kind::Comma,
        _ if LATEX_SPACES.contains(&command) => return Some(Latex::Nothing),
        "(" | ")" | "[" | "]" | "left" | "right" | "big" | "bigl" | "bigr" | "Big" | "Bigl"
        | "Bigr" | "item" | "displaystyle" | "nonumber" => return Some(Latex::Nothing),
        "text" | "textit" | "textbf" | "textrm" | "texttt" | "mathit" | "mathrm" | "mathbf"
        | "mathsf" | "mathcal" | "mathord" | "mathbin" | "mathrel" => return Some(Latex::Font),
        "begin" | "end" | "label" | "tag" | "hspace" => return Some(Latex::Layout),
        _ => return None,
    }))
}

/// Whether the notation could read this name as something else.
pub(crate) fn is_reserved(name: &str) -> bool {
    let words = WORDS.map(|word| word.0).into_iter().chain(COUNTS.map(|count| count.0));
    words.chain(CONCLUSION_WORDS).chain(["v"]).any(|word| word.eq_ignore_ascii_case(name))
}

/// The quantifiers. The last two are in Word's Symbol font.
#[rustfmt::skip]
pub(crate) const SIGNS: [(&str, Binder); 6] = [
    ("∀", Binder::All), ("∃", Binder::Some), ("\\forall", Binder::All), ("\\exists", Binder::Some),
    ("\u{f022}", Binder::All), ("\u{f024}", Binder::Some),
];

/// "There is no".
pub(super) const DENIED_SIGNS: [&str; 2] = ["∄", "\\nexists"];

/// The symbol or the LaTeX command that `text` starts with, and its length in bytes.
pub(crate) fn sign(text: &str) -> Option<(Kind, usize)> {
    if let Some(symbol) = symbol(text) {
        return Some(symbol);
    }
    let (command, _) = name::split_command(text.strip_prefix('\\')?);
    match latex(command)? {
        Latex::Token(kind) => Some((kind, 1 + command.len())),
        Latex::Nothing | Latex::Font | Latex::Layout => None,
    }
}

/// Whether the notation reads this word after a backslash.
pub(crate) fn is_latex_command(word: &str) -> bool {
    latex(word).is_some()
        || greek::letter(word).is_some()
        || quantifier_signs().any(|sign| sign.strip_prefix('\\') == Some(word))
}

fn quantifier_signs() -> impl Iterator<Item = &'static str> {
    SIGNS.into_iter().map(|(sign, _)| sign).chain(DENIED_SIGNS)
}

/// Whether `text` starts with a sign that starts a formula: a bracket, a negation, a constant or a quantifier.
pub(crate) fn opens_formula(text: &str) -> bool {
    quantifier_signs().any(|sign| text.starts_with(sign))
        || sign(text).is_some_and(|(kind, _)| kind.starts_formula())
}

/// Where the first sign stands that marks a conclusion. `:.` and `.:` are left out, since prose has them too.
pub(crate) fn find_mark(text: &str) -> Option<Range<usize>> {
    let mut places = text.char_indices().filter(|&(_, c)| !c.is_ascii() || "|\\".contains(c));
    places.find_map(|(at, _)| match sign(&text[at..])? {
        (Therefore, length) => Some(at..at + length),
        _ => None,
    })
}

/// Spaces, quotation marks and math marks only wrap formulas.
pub(super) fn is_wrapping(c: char) -> bool {
    matches!(c, ' ' | '\t' | '$' | '`') || is_quote(c)
}

/// Whether `text` starts with something that could not come after an atom.
pub(crate) fn formula_follows(text: &str) -> bool {
    let text = text.trim_start_matches(|c| is_wrapping(c) || ",:‘".contains(c));
    let (word, after) = text.split_at(name::length(text));
    let after = after.trim_start();
    if word.is_empty() {
        return opens_formula(text);
    } else if word == "v" && (after.starts_with(char::is_alphanumeric) || opens_formula(after)) {
        return false;
    }
    let keyword = WORDS.iter().find(|(other, _)| word.eq_ignore_ascii_case(other));
    keyword.is_none_or(|(_, kind)| kind.starts_formula())
}
