//! Prover9's text to trees. As in Prover9, formulas and terms are parsed alike, and told apart later.

use tollens_encodings::descend;

use crate::{
    document::provers::symbols::too_deep,
    input::{Diagnostic, Source, limits::PROVER_NESTING, prose::quoted},
};

/// A symbol and its operands. Those of a quantifier are its variable and its body.
pub(super) struct Tree<'a> {
    /// A slice of the source.
    pub head: &'a str,
    pub operands: Vec<Self>,
    pub is_quantifier: bool,
}

impl<'a> Tree<'a> {
    fn new(head: &'a str, operands: Vec<Self>) -> Self {
        Self { head, operands, is_quantifier: false }
    }
}

/// The infix operators, loosest first. Only `|` and `&` may be repeated without brackets.
const LEVELS: [&[&str]; 5] = [
    &["<->", "->", "<-"],
    &["|"],
    &["&"],
    &["=", "!=", "==", "<", "<=", ">", ">="],
    &["+", "*", "@", "/", "\\", "^", "v"],
];

/// A quantifier reaches over the operators from this level on.
const QUANTIFIED_LEVEL: usize = 3;

/// Each before those that it starts with.
const LONG_SIGNS: [&str; 7] = ["<->", "->", "<-", "!=", "==", "<=", ">="];

pub(super) struct Parser<'a> {
    source: &'a Source<'a>,
    /// The next token, which is empty at the end, and the text after it.
    token: &'a str,
    rest: &'a str,
    depth: usize,
}

type Parse<'a> = Result<Tree<'a>, Diagnostic>;

impl<'a> Parser<'a> {
    pub fn new(source: &'a Source<'a>) -> Self {
        let (token, rest) = split_token(source.text);
        Self { source, token, rest, depth: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.token.is_empty()
    }

    pub fn error(&self, place: &str, message: impl Into<String>) -> Diagnostic {
        self.source.error_at(place, message)
    }

    pub fn unended(&self, start: &str, end: &str) -> Diagnostic {
        self.error(start, format!("this has no `{end}.`"))
            .hint("add that line, or check that the file is whole")
    }

    /// A command's name and first argument. The rest of it is skipped.
    pub fn command(&mut self) -> Result<(&'a str, &'a str), Diagnostic> {
        let name = self.advance();
        let mut depth = usize::from(self.eat("("));
        let argument = if depth > 0 { self.token } else { "" };
        while depth > 0 {
            match self.advance() {
                "(" => depth += 1,
                ")" => depth -= 1,
                "" => return Err(self.error(name, "this does not end").hint("close its bracket")),
                _ => {}
            }
        }
        self.expect(".").map(|()| (name, argument))
    }

    /// Skips a list, but not into the next.
    pub fn skip_list(&mut self, start: &str) -> Result<(), Diagnostic> {
        while !self.eat("end_of_list") {
            if matches!(self.advance(), "" | "formulas" | "clauses") {
                return Err(self.unended(start, "end_of_list"));
            }
        }
        self.expect(".")
    }

    /// Skips the rest of an `if`, with any inside it.
    pub fn skip_conditional(&mut self, start: &str) -> Result<(), Diagnostic> {
        let (mut depth, mut previous) = (1, ".");
        while depth > 0 {
            let token = self.advance();
            match (previous, token) {
                (_, "") => return Err(self.unended(start, "end_if")),
                (".", "if") => depth += 1,
                (".", "end_if") => depth -= 1,
                _ => {}
            }
            previous = token;
        }
        self.expect(".")
    }

    /// A formula with its full stop. Its attributes, such as `# label(a)`, are dropped.
    pub fn statement(&mut self) -> Parse<'a> {
        let formula = self.infix(0)?;
        while self.eat("#") {
            self.infix(0)?;
        }
        self.expect(".").map(|()| formula)
    }

    fn infix(&mut self, level: usize) -> Parse<'a> {
        let Some(operators) = LEVELS.get(level) else { return self.nested(Self::prefix) };
        let left = self.infix(level + 1)?;
        if !operators.contains(&self.token) {
            return Ok(left);
        }
        let operator = self.advance();
        let mut operands = vec![left, self.infix(level + 1)?];
        while operators.len() == 1 && self.eat(operator) {
            operands.push(self.infix(level + 1)?);
        }
        if operators.contains(&self.token) {
            let message =
                format!("Prover9 does not group {} with {}", quoted(operator), quoted(self.token));
            return Err(self.error(self.token, message).hint("add brackets"));
        }
        Ok(Tree::new(operator, operands))
    }

    fn prefix(&mut self) -> Parse<'a> {
        if self.token == "-" {
            let sign = self.advance();
            return Ok(Tree::new(sign, vec![self.nested(Self::prefix)?]));
        }
        if matches!(self.token, "all" | "exists") && is_name(split_token(self.rest).0) {
            let (quantifier, variable) = (self.advance(), Tree::new(self.advance(), Vec::new()));
            let operands = vec![variable, self.infix(QUANTIFIED_LEVEL)?];
            return Ok(Tree { is_quantifier: true, ..Tree::new(quantifier, operands) });
        }
        let mut tree = self.primary()?;
        let mut primes = 0;
        while self.token == "'" {
            primes += 1;
            self.check_depth(self.depth + primes)?;
            tree = Tree::new(self.advance(), vec![tree]);
        }
        Ok(tree)
    }

    fn primary(&mut self) -> Parse<'a> {
        if self.eat("(") {
            let inner = self.infix(0)?;
            return self.expect(")").map(|()| inner);
        }
        if !is_name(self.token) {
            return Err(self.unexpected("a formula or a term"));
        }
        let (name, mut arguments) = (self.advance(), Vec::new());
        // In `all x (p(x))` the variable has been taken already, so a bracket here holds arguments.
        if self.eat("(") {
            arguments.push(self.infix(0)?);
            while self.eat(",") {
                arguments.push(self.infix(0)?);
            }
            self.expect(")")?;
        }
        Ok(Tree::new(name, arguments))
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parse<'a>) -> Parse<'a> {
        self.depth += 1;
        self.check_depth(self.depth)?;
        let tree = descend(|| parse(self));
        self.depth -= 1;
        tree
    }

    fn check_depth(&self, depth: usize) -> Result<(), Diagnostic> {
        if depth > PROVER_NESTING {
            return Err(too_deep(self.source, self.source.span_of(self.token)));
        }
        Ok(())
    }

    fn advance(&mut self) -> &'a str {
        let token = self.token;
        (self.token, self.rest) = split_token(self.rest);
        token
    }

    fn eat(&mut self, wanted: &str) -> bool {
        let is_next = self.token == wanted;
        if is_next {
            self.advance();
        }
        is_next
    }

    fn expect(&mut self, wanted: &str) -> Result<(), Diagnostic> {
        if self.eat(wanted) { Ok(()) } else { Err(self.unexpected(&format!("`{wanted}`"))) }
    }

    fn unexpected(&self, wanted: &str) -> Diagnostic {
        let found = if self.is_done() { "the end".into() } else { quoted(self.token) };
        self.error(self.token, format!("expected {wanted}, found {found}"))
            .hint("Prover9 writes `all x (p(x) & -q(x) -> r(x) | x = a).`, with the full stop")
    }
}

fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '$'
}

fn is_name(token: &str) -> bool {
    token.starts_with(is_name_character) || (token.len() > 1 && token.starts_with('"'))
}

/// The first token after any spaces and comments, and the text after it.
fn split_token(mut text: &str) -> (&str, &str) {
    loop {
        text = text.trim_start();
        let end = match text {
            _ if text.starts_with("%BEGIN") => "END%",
            _ if text.starts_with('%') => "\n",
            _ => break,
        };
        text = text.split_once(end).map_or(&text[text.len()..], |(_, after)| after);
    }
    let length = match text.chars().next() {
        None => 0,
        Some('"') => text[1..].find('"').map_or(1, |inside| inside + 2),
        Some(first) if is_name_character(first) => {
            text.len() - text.trim_start_matches(is_name_character).len()
        }
        Some(first) => LONG_SIGNS
            .iter()
            .find(|sign| text.starts_with(**sign))
            .map_or(first.len_utf8(), |sign| sign.len()),
    };
    text.split_at(length)
}
