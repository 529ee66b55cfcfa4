//! A line's text to tokens. It never fails: what it does not know becomes [`Kind::Unknown`].

use super::{
    binder, name,
    symbols::{self, COUNTS, Latex, PHRASES, WORDS, formula_follows, opens_formula},
    token::{Kind, Operator, Token, letter_operator},
};
use crate::input::{Source, Span};

/// The tokens of `line`, up to a comment.
pub(crate) fn tokens(source: &Source<'_>, line: Span) -> Vec<Token> {
    let mut tokens = Vec::new();
    scan(source, line, &mut tokens);
    tokens
}

/// Adds the tokens of `line`, up to a comment.
pub(crate) fn scan(source: &Source<'_>, line: Span, tokens: &mut Vec<Token>) {
    let text = &source.text[..line.end as usize];
    let at = line.start as usize;
    Lexer {
        text,
        at,
        closers: Vec::new(),
        open_brackets: 0,
        has_quantifier: false,
        next_conclusion: 0,
        tokens,
    }
    .run();
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// What will end each `\text{` or single quote that is open.
    closers: Vec<&'static str>,
    open_brackets: usize,
    has_quantifier: bool,
    /// Where the mark of a conclusion stands, once a `#` has had to look for one.
    next_conclusion: usize,
    tokens: &'a mut Vec<Token>,
}

impl<'a> Lexer<'a> {
    fn run(&mut self) {
        while let Some(c) = self.rest().chars().next() {
            match c {
                '#' | '%' if !self.hides_conclusion() => return,
                _ if symbols::is_wrapping(c) => self.at += c.len_utf8(),
                _ if self.closers.last().is_some_and(|closers| closers.contains(c)) => {
                    self.closers.pop();
                    self.at += c.len_utf8();
                }
                // After a formula this would be a prime.
                '\'' | '‘'
                    if !self.tokens.last().is_some_and(|last| {
                        matches!(last.kind, Kind::Name | Kind::Close(_) | Kind::Prime)
                    }) =>
                {
                    self.closers.push("'’");
                    self.at += c.len_utf8();
                }
                '0'..='9' => self.push(Kind::Number, self.run_of(0, |c| c.is_ascii_digit())),
                '.' if self.dot_is_and() => self.push(Kind::Binary(Operator::And), 1),
                _ if self.quantifier() => {}
                _ => match name::length(self.rest()) {
                    0 => self.symbol(c),
                    length => self.word(length),
                },
            }
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The length of the characters from `offset` on that `wanted` accepts, with the offset.
    fn run_of(&self, offset: usize, wanted: impl Fn(char) -> bool) -> usize {
        self.rest().len() - self.rest()[offset..].trim_start_matches(wanted).len()
    }

    fn push(&mut self, kind: Kind, length: usize) {
        self.tokens.push(Token { kind, span: Span::new(self.at, self.at + length) });
        self.at += length;
        match kind {
            Kind::Open(_) => self.open_brackets += 1,
            Kind::Close(_) => self.open_brackets = self.open_brackets.saturating_sub(1),
            _ => {}
        }
    }

    /// Takes a quantifier and its variables, if they come next.
    fn quantifier(&mut self) -> bool {
        let is_name = |last: &Token| {
            last.kind == Kind::Name
                && self.text.get(last.span.range()).and_then(letter_operator).is_none()
        };
        let Some(prefix) = binder::prefix(self.rest(), self.tokens.last().is_some_and(is_name))
        else {
            return false;
        };
        let start = self.at;
        let token = |(kind, place): (Kind, std::ops::Range<usize>)| Token {
            kind,
            span: Span::new(start + place.start, start + place.end),
        };
        self.tokens.extend(prefix.tokens.into_iter().map(token));
        (self.at, self.has_quantifier) = (start + prefix.end, true);
        true
    }

    /// In `p # q |- p` the `#` is more likely a strange connective than a comment.
    fn hides_conclusion(&mut self) -> bool {
        if self.at >= self.next_conclusion {
            let is_open = !self.text.contains('\n')
                && !self.tokens.iter().any(|token| token.kind == Kind::Therefore);
            let mark = is_open.then(|| symbols::find_mark(self.rest())).flatten();
            let mark = mark.filter(|mark| !is_prose(&self.rest()[..mark.start]));
            self.next_conclusion = self.at + mark.map_or(0, |mark| mark.start);
        }
        self.at < self.next_conclusion
    }

    /// `p . q` and `p.q` are conjunctions; `p. q` is two sentences.
    fn dot_is_and(&self) -> bool {
        let after = &self.rest()[1..];
        let evenly_spaced = self.text[..self.at].ends_with(' ') == after.starts_with(' ');
        let after = after.trim_start();
        let operand = name::length(after);
        let is_mark = after[..operand].eq_ignore_ascii_case("therefore");
        evenly_spaced && !is_mark && (operand > 0 || opens_formula(after))
    }

    fn symbol(&mut self, first: char) {
        match symbols::symbol(self.rest()) {
            Some((kind, length)) => self.push(kind, length),
            None if first == '\\' => self.command(),
            None => self.push(Kind::Unknown, first.len_utf8()),
        }
    }

    fn command(&mut self) {
        let length = match 1 + name::split_command(&self.rest()[1..]).0.len() {
            1 => 1 + self.rest()[1..].chars().next().map_or(0, char::len_utf8),
            length => length,
        };
        let (command, after) = self.rest().split_at(length);
        match symbols::latex(&command[1..]) {
            // `\\[2pt]`
            Some(Latex::Token(Kind::Comma))
                if after.starts_with('[')
                    && after[1..].starts_with(|c: char| c.is_ascii_digit()) =>
            {
                self.push(
                    Kind::Comma,
                    length + in_brackets(after).map_or(0, |inside| inside.len() + 1),
                );
            }
            // A label that is a command, as in `\item[$\therefore$]`, is read; any other is skipped.
            Some(Latex::Nothing) if command == "\\item" && after.starts_with('[') => {
                let label = in_brackets(after).unwrap_or("[");
                self.closers.push("]");
                self.at += length + if label.contains('\\') { 1 } else { label.len() };
            }
            Some(Latex::Token(kind)) => self.push(kind, length),
            Some(Latex::Font) if self.rest()[length..].starts_with('{') => {
                self.closers.push("}");
                self.at += length + 1;
            }
            Some(Latex::Nothing | Latex::Font) => self.at += length,
            Some(Latex::Layout) => {
                self.at += length;
                while self.rest().starts_with('{') {
                    self.at += self.rest().find('}').map_or(self.rest().len(), |end| end + 1);
                }
            }
            None => self.push(Kind::Unknown, length),
        }
    }

    fn word(&mut self, length: usize) {
        let (word, after) = self.rest().split_at(length);
        if let Some((kind, length)) = self.python_form(word, after) {
            return self.push(kind, length);
        }
        if self.split_at_vees(word, after) {
            return;
        }
        if let Some(vee) = self.vee_after_predication(word) {
            self.push(Kind::Name, vee);
            return self.push(Kind::Binary(Operator::Or), 1);
        }
        // Most atoms are a letter and perhaps a number, and no word of the notation is.
        if !word.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic) {
            return self.push(Kind::Name, length);
        }
        let (kind, length) = self.phrase().unwrap_or_else(|| (word_kind(word, after), length));
        self.push(if self.concludes(word, after) { Kind::Therefore } else { kind }, length);
    }

    /// A call such as `And(`, or a name with indices such as `x[1][2]`. Either starts a formula.
    fn python_form(&self, word: &str, after: &str) -> Option<(Kind, usize)> {
        if !after.starts_with(['(', '[']) {
            return None;
        }
        let follows_formula = self.tokens.last().is_some_and(|last| {
            let between = self.text.get(last.span.end as usize..self.at);
            last.kind.ends_formula() && between.is_some_and(|between| !between.contains('\n'))
        });
        let is_capitalised =
            word.starts_with(char::is_uppercase) && !word.ends_with(char::is_uppercase);
        match word_kind(word, after) {
            _ if follows_formula => None,
            Kind::Binary(operator) if is_capitalised && after.starts_with('(') => {
                Some((Kind::Call(operator), word.len()))
            }
            // In `Av[B]` the `v` is "or".
            Kind::Name if !matches!(word.as_bytes(), [b'A'..=b'Z', .., b'v']) => {
                let indices = name::indices_length(after);
                (indices > 0).then_some((Kind::Name, word.len() + indices))
            }
            _ => None,
        }
    }

    /// Whether a word such as `so` marks the conclusion. In `p & so, q` it is an atom.
    fn concludes(&self, word: &str, after: &str) -> bool {
        let before = self.text[..self.at].trim_end_matches(' ');
        let is_listed = before.ends_with(',') && after.starts_with(',');
        let previous = self.tokens.last().map(|token| token.kind);
        symbols::is_conclusion_word(word)
            && !matches!(previous, Some(Kind::Binary(_) | Kind::Not))
            && self.open_brackets == 0
            && !is_listed
            && formula_follows(after)
    }

    fn phrase(&self) -> Option<(Kind, usize)> {
        PHRASES.iter().find_map(|&(phrase, kind)| {
            let after = phrase.split(' ').try_fold(self.rest(), |rest, wanted| {
                let rest = rest.trim_start();
                let (word, after) = rest.split_at(name::length(rest));
                word.eq_ignore_ascii_case(wanted).then_some(after)
            })?;
            Some((kind, self.rest().len() - after.len()))
        })
    }

    /// The place of the `v` in `∀x(FxvGx)`.
    fn vee_after_predication(&self, word: &str) -> Option<usize> {
        let (vee, _) = word
            .match_indices('v')
            .find(|(at, _)| word[at + 1..].starts_with(char::is_uppercase))?;
        let is_short = (2..=4).contains(&vee) && word.starts_with(char::is_uppercase);
        (is_short && self.has_quantifier && !self.rest()[word.len()..].starts_with('('))
            .then_some(vee)
    }

    /// Typists leave out the spaces in `AvB`, `Av~B` and `(p & q)vr`.
    fn split_at_vees(&mut self, word: &str, after: &str) -> bool {
        let mut letters = word.as_bytes();
        if letters.len() < 2 || !letters.contains(&b'v') {
            return false;
        }
        let after_bracket = self.text[..self.at].ends_with([')', ']', '}']) && letters[0] == b'v';
        if after_bracket {
            letters = &letters[1..];
        }
        let ends_well = letters.len() % 2 == 1 || opens_formula(after);
        let alternates =
            letters.chunks(2).all(|pair| matches!(pair, [b'A'..=b'Z'] | [b'A'..=b'Z', b'v']));
        let splits =
            (alternates && ends_well) || (after_bracket && matches!(letters, [b'a'..=b'z']));
        if !splits {
            return false;
        }
        for (index, letter) in word.bytes().enumerate() {
            let is_or = letter == b'v' && (index % 2 == 0) == after_bracket;
            self.push(if is_or { Kind::Binary(Operator::Or) } else { Kind::Name }, 1);
        }
        true
    }
}

/// Whether a word stands beside a name with no connective between them, as in `# needed for p |= q`.
fn is_prose(text: &str) -> bool {
    let is_name = |word: &str| {
        name::length(word) == word.len()
            && !symbols::is_reserved(word)
            && !binder::is_quantifier_word(word)
            && !["only", "unless"].contains(&word)
    };
    let words: Vec<&str> = text.split_whitespace().collect();
    words.windows(2).any(|pair| {
        pair.iter().all(|word| is_name(word)) && pair.iter().any(|word| name::is_word(word))
    })
}

fn word_kind(word: &str, after: &str) -> Kind {
    let is = |other: &str| word.eq_ignore_ascii_case(other);
    if let Some(&(_, kind)) = WORDS.iter().find(|(other, _)| is(other)) {
        return kind;
    }
    let next = after.trim_start();
    if let Some(&(_, bound)) = COUNTS.iter().find(|(other, _)| is(other) && next.starts_with('(')) {
        Kind::Count(bound)
    } else {
        Kind::Name
    }
}

/// A LaTeX command's short option, up to its `]`.
fn in_brackets(text: &str) -> Option<&str> {
    text.bytes().take(100).position(|byte| byte == b']').map(|end| &text[..end])
}
