//! Tokens to a formula, by precedence climbing.
//!
//! From tightest to loosest: `~`, `>>`, `&`, `xor`, `|`, `->`, `<->`. Arrows group to the right.

mod call;
mod predication;
mod quantifier;
mod surveying;
mod term;

use std::sync::Arc;

use tollens_encodings::{cardinality::sequential, descend};

pub(crate) use self::predication::first_order_commands;
use super::{
    arithmetic,
    context::Context,
    name,
    notes::Topic,
    symbols, syntax,
    token::{self, Bracket, Kind, Operator, Token},
};
use crate::{
    formula::{Bound, Connective, Formula},
    input::{
        Diagnostic, Source, Span,
        limits::{COUNTER_VARIABLES, NESTING, OPERANDS},
        prose::{grouped, quoted},
    },
};

pub(crate) struct Parser<'a, 'o> {
    source: &'a Source<'a>,
    tokens: &'a [Token],
    at: usize,
    context: &'a mut Context<'o>,
    open_brackets: usize,
    open_operators: usize,
    /// Whether the formula so far relies on a convention that books differ on.
    relies_on_convention: bool,
}

struct Parsed {
    formula: Formula,
    depth: usize,
    /// The main operator, unless the formula stands in brackets.
    bare: Option<Operator>,
    /// Whether it is an identity, with no brackets around it.
    is_identity: bool,
}

impl Parsed {
    fn leaf(formula: Formula) -> Self {
        Self { formula, depth: 0, bare: None, is_identity: false }
    }
}

type Parse = Result<Parsed, Diagnostic>;

pub(crate) fn too_many_parts(source: &Source<'_>, span: Span) -> Diagnostic {
    let message = format!("the formulas have more than the limit of {} parts", grouped(OPERANDS));
    source.error(span, message).hint("give a part that is repeated an atom of its own, with `<->`")
}

impl Operator {
    fn precedence(self) -> u8 {
        match self {
            Self::Iff => 1,
            Self::Implies | Self::ImpliedBy => 2,
            Self::Or | Self::Nor => 3,
            Self::Xor => 4,
            Self::And | Self::Nand => 5,
            Self::Shift => 6,
        }
    }

    /// Whether every book groups `inner` first when it stands unbracketed beside this operator.
    fn plainly_outranks(self, inner: Self) -> bool {
        let is_arrow = |operator: Self| operator.precedence() <= 2;
        (is_arrow(self) && !is_arrow(inner)) || (self == Self::Xor && inner == Self::Xor)
    }

    fn apply(self, operands: &Arc<[Formula]>) -> Formula {
        let compound = |connective| Formula::Compound(connective, operands.clone());
        match self {
            Self::And => compound(Connective::And),
            Self::Or => compound(Connective::Or),
            Self::Xor => compound(Connective::Xor),
            Self::Implies | Self::Shift => compound(Connective::Implies),
            Self::Iff => compound(Connective::Iff),
            Self::ImpliedBy => {
                Formula::Compound(Connective::Implies, operands.iter().rev().cloned().collect())
            }
            Self::Nand => compound(Connective::And).negated(),
            Self::Nor => compound(Connective::Or).negated(),
        }
    }
}

impl<'a, 'o> Parser<'a, 'o> {
    /// Reads the formula that starts at `tokens[start]`. Returns it with the index after its end.
    pub fn read(
        source: &'a Source<'a>,
        tokens: &'a [Token],
        start: usize,
        context: &'a mut Context<'o>,
    ) -> Result<(Formula, usize), Diagnostic> {
        let mut parser = Self {
            source,
            tokens,
            at: start,
            context,
            open_brackets: 0,
            open_operators: 0,
            relies_on_convention: false,
        };
        let formula = parser.formula(0)?.formula;
        if parser.relies_on_convention {
            let written = source.slice(tokens[start].span.to(tokens[parser.at - 1].span));
            parser.context.note_grouping(written, &formula);
        }
        Ok((formula, parser.at))
    }

    fn peek(&self) -> Option<Kind> {
        self.tokens.get(self.at).map(|token| token.kind)
    }

    fn advance(&mut self) -> Span {
        let span = self.tokens[self.at].span;
        self.at += 1;
        span
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.peek() == Some(kind);
        self.at += usize::from(found);
        found
    }

    fn operator(&self) -> Option<Operator> {
        let token = *self.tokens.get(self.at)?;
        // No sentence ends inside brackets, so there even an unevenly spaced dot is "and".
        let is_dot = token.kind == Kind::Stop
            && self.open_brackets > 0
            && self.source.slice(token.span) == ".";
        let operand_follows =
            || self.tokens.get(self.at + 1).is_some_and(|next| next.kind.starts_formula());
        if is_dot && operand_follows() {
            Some(Operator::And)
        } else {
            token::operator(self.source, token)
        }
    }

    /// Steps over an operator, and says how it was read if it has another meaning too.
    fn take_operator(&mut self) -> Span {
        let span = self.advance();
        self.context.has_caret |= self.source.slice(span) == "^";
        self.context.has_python |= self.source.slice(span) == ">>";
        if let Some(note) = symbols::other_meaning(self.source.slice(span)) {
            self.context.notes.add(Topic::Symbol, note);
        }
        span
    }

    /// A formula whose operators bind at least as tightly as `precedence`.
    fn formula(&mut self, precedence: u8) -> Parse {
        let mut left = descend(|| self.operand())?;
        while let Some(operator) = self.operator().filter(|next| next.precedence() >= precedence) {
            if arithmetic::is_comparison(self.source, self.tokens, self.at) {
                return Err(arithmetic::refusal(self.source, self.tokens[self.at].span));
            }
            let is_arithmetic_sign = arithmetic::is_operation(self.source, self.tokens, self.at);
            let span = self.take_operator();
            let groups_right = matches!(operator, Operator::Implies | Operator::Iff);
            let tighter = operator.precedence() + u8::from(!groups_right);
            let right = self.nested(span, |parser| parser.formula(tighter))?;

            let chains = matches!(operator, Operator::And | Operator::Or);
            let mut more = Vec::new();
            while chains && self.operator() == Some(operator) {
                self.take_operator();
                more.push(self.formula(tighter)?);
            }
            self.refuse_caret_in_python(span)?;
            // In `x + y = z`, nobody means `x | (y = z)`.
            if is_arithmetic_sign
                && [&right]
                    .into_iter()
                    .chain(&more)
                    .any(|other| other.is_identity != left.is_identity)
            {
                return Err(arithmetic::refusal(self.source, span));
            }
            left = self.combine(operator, span, [left, right].into_iter().chain(more))?;
        }
        Ok(left)
    }

    fn combine(
        &mut self,
        operator: Operator,
        span: Span,
        operands: impl Iterator<Item = Parsed>,
    ) -> Parse {
        let mut depth = 0;
        let operands = operands.map(|operand| {
            depth = depth.max(operand.depth);
            self.relies_on_convention |=
                operand.bare.is_some_and(|inner| !operator.plainly_outranks(inner));
            operand.formula
        });
        let formula = operator.apply(&operands.collect());
        let added = if matches!(formula, Formula::Not(_)) { 2 } else { 1 };
        Ok(Parsed { bare: Some(operator), ..self.node(formula, depth + added, span)? })
    }

    fn operand(&mut self) -> Parse {
        let missing = || syntax::expected_formula(self.source, self.tokens, self.at);
        let &Token { kind, span } = self.tokens.get(self.at).ok_or_else(missing)?;
        let text = self.source.slice(span);
        let is_numeral =
            || self.tokens.get(self.at + 1).is_some_and(|next| next.kind == Kind::Equals);
        if !kind.starts_formula()
            || (kind == Kind::Number && !matches!(text, "0" | "1") && !is_numeral())
        {
            return Err(missing());
        }
        self.at += 1;
        self.count_operand(span)?;
        let mut parsed = match kind {
            Kind::Name | Kind::Number if self.context.survey.is_some() => {
                self.survey_predication(name::canonical(text), span)?
            }
            Kind::Name if self.context.findings.has_quantifiers && text.contains('[') => {
                let error = self.source.error(
                    span,
                    "beside quantifiers, an index could be an argument or part of a name",
                );
                return Err(error
                    .hint("write the arguments of a predicate in round brackets, as in `P(x)`"));
            }
            Kind::Call(operator) => self.call(operator, span)?,
            Kind::Name
                if text == "Equivalent"
                    && self.has_arguments()
                    && !self.is_surely_predicate(text) =>
            {
                self.call(Operator::Iff, span)?
            }
            Kind::Name | Kind::Number if self.starts_term(&name::canonical(text)) => {
                self.predication(name::canonical(text), span)?
            }
            Kind::Name if self.peek() == Some(Kind::Unknown) => {
                return Err(syntax::expected_connective(self.source, self.tokens, self.at));
            }
            Kind::Quantifier(binder) => self.quantified(binder, span)?,
            Kind::Constant(value) => Parsed::leaf(Formula::Constant(value)),
            Kind::Number => Parsed::leaf(Formula::Constant(text == "1")),
            Kind::Not => {
                self.context.has_python |=
                    text == "Not" && self.peek() == Some(Kind::Open(Bracket::Round));
                self.refuse_caret_in_python(span)?;
                syntax::check_dash(self.source, self.tokens, self.at - 1)?;
                if text == "~"
                    && self.at > 1
                    && self.source.slice(self.tokens[self.at - 2].span).starts_with('\\')
                {
                    self.context.notes.add(
                        Topic::Symbol,
                        "`~` was read as \"not\", although in LaTeX it is a space",
                    );
                }
                let inner = self.nested(span, Self::operand)?;
                let negation = self.node(inner.formula.negated(), inner.depth + 1, span)?;
                self.relies_on_convention |= inner.bare.is_some();
                negation
            }
            Kind::Open(bracket) => Parsed {
                bare: None,
                is_identity: false,
                ..self.bracketed(bracket, span, |parser| parser.formula(0))?
            },
            Kind::If => self.nested(span, |parser| parser.conditional(span))?,
            Kind::Count(bound) => self.count(bound, span)?,
            _ => Parsed::leaf(
                self.context
                    .atom(&name::canonical(text))
                    .map_err(|clash| clash.at(self.source, span))?,
            ),
        };
        while self.peek() == Some(Kind::Prime) {
            let span = self.take_operator();
            parsed = self.node(parsed.formula.negated(), parsed.depth + 1, span)?;
        }
        Ok(parsed)
    }

    fn count_operand(&mut self, span: Span) -> Result<(), Diagnostic> {
        self.context.operands += 1;
        if self.context.operands <= OPERANDS {
            return Ok(());
        }
        Err(too_many_parts(self.source, span))
    }

    /// The rest of `if p then q` or `if p, then q`.
    fn conditional(&mut self, start: Span) -> Parse {
        let antecedent = self.formula(0)?;
        let comma = self.eat(Kind::Comma);
        if !self.eat(Kind::Then) && !comma {
            return Err(match self.peek() {
                None => {
                    self.source.error(start, "this `if` has no `then`").hint("write `if p then q`")
                }
                Some(_) => syntax::expected_connective(self.source, self.tokens, self.at),
            });
        }
        let consequent = self.formula(Operator::Implies.precedence())?;
        self.combine(
            Operator::Implies,
            start,
            [Parsed { bare: None, ..antecedent }, consequent].into_iter(),
        )
    }

    /// The rest of `exactly(2, a, b, c)`.
    fn count(&mut self, bound: Bound, start: Span) -> Parse {
        let source = self.source;
        let usage = |span, problem: &str| {
            let example = format!("write the number first, as in `{}(1, a, b, c)`", bound.name());
            source.error(span, format!("{} {problem}", quoted(source.slice(start)))).hint(example)
        };
        let kinds: Vec<Kind> =
            self.tokens[self.at..].iter().take(3).map(|token| token.kind).collect();
        if kinds != [Kind::Open(Bracket::Round), Kind::Number, Kind::Comma] {
            return Err(usage(start, "needs a number and then formulas, in brackets"));
        }
        let (open, digits) = (self.advance(), self.advance());
        let number =
            source.slice(digits).parse().map_err(|_| usage(digits, "cannot count that far"))?;
        let operands = self.bracketed(Bracket::Round, open, |parser| {
            let mut operands = Vec::new();
            while parser.eat(Kind::Comma) {
                operands.push(parser.formula(0)?);
            }
            Ok(operands)
        })?;

        self.context.counter_variables += sequential::size(operands.len(), bound.range(number));
        if self.context.counter_variables > COUNTER_VARIABLES {
            let limit = grouped(COUNTER_VARIABLES);
            let error = source
                .error(start, format!("counting needs more than the limit of {limit} variables"));
            return Err(error.hint("counting k of n formulas takes n × k variables; count fewer"));
        }
        let depth = operands.iter().map(|operand| operand.depth).max().unwrap_or(0);
        let operands = operands.into_iter().map(|operand| operand.formula).collect();
        self.node(Formula::Count(bound, number, operands), depth + 1, start)
    }

    /// Reads what stands in brackets, and then the closing one.
    fn bracketed<T>(
        &mut self,
        bracket: Bracket,
        open: Span,
        inside: impl FnOnce(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        self.open_brackets += 1;
        self.check_depth(self.open_brackets, open)?;
        let parsed = inside(self)?;
        self.open_brackets -= 1;
        if self.eat(Kind::Close(bracket)) {
            Ok(parsed)
        } else {
            Err(syntax::expected_closer(self.source, self.tokens, self.at, bracket, open))
        }
    }

    /// Reads an operator's operand, but refuses before the recursion gets too deep.
    fn nested(&mut self, operator: Span, operand: impl FnOnce(&mut Self) -> Parse) -> Parse {
        self.open_operators += 1;
        self.check_depth(self.open_operators, operator)?;
        let parsed = descend(|| operand(self));
        self.open_operators -= 1;
        parsed
    }

    fn node(&self, formula: Formula, depth: usize, span: Span) -> Parse {
        self.check_depth(depth, span).map(|()| Parsed {
            formula,
            depth,
            bare: None,
            is_identity: false,
        })
    }

    fn check_depth(&self, depth: usize, span: Span) -> Result<(), Diagnostic> {
        if depth <= NESTING {
            return Ok(());
        }
        let message =
            format!("the formula is nested deeper than the limit of {} levels", grouped(NESTING));
        let hint = "a chain of `&` or `|` needs no brackets; or name a part with an atom and `<->`";
        Err(self.source.error(span, message).hint(hint))
    }
}
