//! The S-expressions in which SMT solvers print their models.

pub(super) enum Expression<'a> {
    Word(&'a str),
    /// By index.
    List(Vec<usize>),
}

/// Each expression of a text, after its parts. They are kept flat, since a text can nest without end.
pub(super) struct Expressions<'a>(Vec<Expression<'a>>);

/// A `define-fun`, with the index of each part.
#[derive(Clone, Copy)]
pub(super) struct Definition<'a> {
    pub name: &'a str,
    pub parameters: usize,
    pub sort: usize,
    pub body: usize,
}

/// The words and brackets outside the comments.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| words(line.split(';').next().unwrap_or(line)))
}

impl<'a> Expressions<'a> {
    /// The text's brackets must match.
    pub fn read(text: &'a str) -> Self {
        let (mut expressions, mut open) = (Vec::new(), vec![Vec::new()]);
        for word in tokens(text) {
            match word {
                "(" => {
                    open.push(Vec::new());
                    continue;
                }
                ")" => expressions.push(Expression::List(open.pop().unwrap_or_default())),
                _ => expressions.push(Expression::Word(word)),
            }
            if let Some(list) = open.last_mut() {
                list.push(expressions.len() - 1);
            }
        }
        Self(expressions)
    }

    pub fn get(&self, at: usize) -> &Expression<'a> {
        &self.0[at]
    }

    pub fn word(&self, at: usize) -> Option<&'a str> {
        if let Expression::Word(word) = self.0[at] { Some(word) } else { None }
    }

    pub fn list(&self, at: usize) -> Option<&[usize]> {
        if let Expression::List(items) = &self.0[at] { Some(items) } else { None }
    }

    pub fn definitions(&self) -> impl Iterator<Item = Definition<'a>> {
        (0..self.0.len()).filter_map(|at| match *self.list(at)? {
            [head, name, parameters, sort, body] if self.word(head)? == "define-fun" => {
                Some(Definition { name: self.word(name)?, parameters, sort, body })
            }
            _ => None,
        })
    }

    /// The number that a definition gives a constant, or 0 or 1 for a truth value.
    pub fn plain_value(&self, definition: Definition<'a>) -> Option<i64> {
        if !self.list(definition.parameters)?.is_empty() {
            return None;
        }
        match (self.word(definition.sort)?, self.get(definition.body)) {
            ("Bool", Expression::Word(word)) => word.parse::<bool>().ok().map(i64::from),
            ("Int", Expression::Word(digits)) => digits.parse().ok(),
            ("Int", Expression::List(items)) => match items[..] {
                [sign, digits] if self.word(sign)? == "-" => {
                    self.word(digits)?.parse::<i64>().ok()?.checked_neg()
                }
                _ => None,
            },
            _ => None,
        }
    }
}

/// Words and brackets.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| c.is_whitespace() || c == '|');
    let pieces = pieces.flat_map(|piece| piece.split_inclusive(['(', ')']));
    let parted = pieces.flat_map(|piece| {
        <[&str; 2]>::from(piece.split_at(piece.trim_end_matches(['(', ')']).len()))
    });
    parted.filter(|word| !word.is_empty())
}
