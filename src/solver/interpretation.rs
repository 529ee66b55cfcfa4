//! An SMT solver's model over a sort of its own making.
//!
//! Each function is a `define-fun` whose body is to be evaluated. z3 declares the elements, as `U!val!0`
//! and so on. cvc5 writes `(as @U_0 U)`, and may list them only in comments.

use std::cell::Cell;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use tollens_encodings::descend;

use super::expressions::{Definition, Expression, Expressions, words};
use crate::Budget;

/// Steps for all the evaluation of one model, since definitions can call each other without end.
const STEPS: usize = 200_000_000;

/// Calls and brackets inside one another.
const DEPTH: usize = 100_000;

pub(crate) struct Interpretation<'a> {
    expressions: Expressions<'a>,
    elements: IndexSet<&'a str>,
    definitions: FxHashMap<&'a str, Definition<'a>>,
    steps: Cell<usize>,
    budget: &'a Budget,
}

type Scope<'a> = Vec<(&'a str, usize)>;

impl<'a> Interpretation<'a> {
    /// The text's brackets must match.
    pub(super) fn read(text: &'a str, budget: &'a Budget) -> Self {
        // As z3, cvc5 and CVC4 name them.
        let is_element =
            |word: &&str| ["U!val!", "@U_", "@uc_U_"].iter().any(|start| word.starts_with(start));
        let mut elements: IndexSet<&str> = words(text).filter(is_element).collect();
        elements.sort_by_key(|name| (name.len(), *name));
        let expressions = Expressions::read(text);
        let definitions =
            expressions.definitions().map(|definition| (definition.name, definition)).collect();
        Self { expressions, elements, definitions, steps: Cell::new(0), budget }
    }

    pub fn size(&self) -> usize {
        self.elements.len().max(1)
    }

    /// An element, or 0 or 1 for a truth value. What the model leaves out does not matter, and is 0.
    pub fn value(&self, symbol: &str, arguments: &[usize]) -> Option<usize> {
        if self.definitions.contains_key(symbol) {
            self.call(symbol, arguments, 0)
        } else {
            Some(0)
        }
    }

    fn call(&self, symbol: &str, arguments: &[usize], depth: usize) -> Option<usize> {
        let &Definition { parameters, body, .. } = self.definitions.get(symbol)?;
        let parameters = self
            .expressions
            .list(parameters)
            .filter(|parameters| parameters.len() == arguments.len())?;
        let names = parameters
            .iter()
            .map(|&parameter| self.expressions.word(*self.expressions.list(parameter)?.first()?));
        let scope: Option<Scope<'a>> =
            names.zip(arguments).map(|(name, &value)| Some((name?, value))).collect();
        self.evaluate(body, &mut scope?, depth)
    }

    fn evaluate(&self, at: usize, scope: &mut Scope<'a>, depth: usize) -> Option<usize> {
        self.steps.set(self.steps.get() + 1);
        self.budget.check_at(self.steps.get()).ok()?;
        if self.steps.get() >= STEPS || depth >= DEPTH {
            return None;
        }
        let within =
            |at: usize, scope: &mut Scope<'a>| descend(|| self.evaluate(at, scope, depth + 1));
        let (head, operands) = match self.expressions.get(at) {
            Expression::Word(word) => (*word, &[][..]),
            Expression::List(items) => (self.expressions.word(*items.first()?)?, &items[1..]),
        };
        match (head, operands) {
            ("as", &[element, _]) => return within(element, scope),
            ("ite", &[condition, then, otherwise]) => {
                let chosen = if within(condition, scope)? == 1 { then } else { otherwise };
                return within(chosen, scope);
            }
            ("let", &[bindings, body]) => {
                let (outer, mut inner) = (scope.len(), Vec::new());
                for &binding in self.expressions.list(bindings)? {
                    let &[name, value] = self.expressions.list(binding)? else { return None };
                    inner.push((self.expressions.word(name)?, within(value, scope)?));
                }
                scope.append(&mut inner);
                let value = within(body, scope);
                scope.truncate(outer);
                return value;
            }
            _ => {}
        }
        let values: Vec<usize> =
            operands.iter().map(|&operand| within(operand, scope)).collect::<Option<_>>()?;
        Some(usize::from(match (head, &values[..]) {
            ("true" | "and", _) => !values.contains(&0),
            ("false" | "or", _) => values.contains(&1),
            ("not", [value]) => *value == 0,
            ("=>", [left, right]) => left <= right,
            ("=", [left, right]) => left == right,
            ("xor" | "distinct", [left, right]) => left != right,
            _ => {
                let bound =
                    scope.iter().rev().find(|(name, _)| *name == head).map(|&(_, value)| value);
                let called = || descend(|| self.call(head, &values, depth + 1));
                return bound.or_else(|| self.elements.get_index_of(head)).or_else(called);
            }
        }))
    }
}
