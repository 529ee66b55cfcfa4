//! Building and inspecting a sentence's logical form, with its clauses still in words.

use tollens_encodings::descend;

use super::word::{Tree, Word};
use crate::formula::{Connective, Head};

impl Tree {
    pub fn clause(words: &[Word]) -> Self {
        Self::Clause(vec![words.to_vec()])
    }

    pub fn negated(self) -> Self {
        Self::Node(Head::Not, vec![self])
    }

    pub fn negated_if(self, condition: bool) -> Self {
        if condition { self.negated() } else { self }
    }

    pub fn implies(self, consequent: Self) -> Self {
        Self::Node(Head::IMPLIES, vec![self, consequent])
    }

    pub fn follows_from(self, antecedent: Self) -> Self {
        Self::Backwards(Box::new([self, antecedent]))
    }

    pub fn iff(self, other: Self) -> Self {
        Self::Node(Head::Join(Connective::Iff), vec![self, other])
    }

    pub fn chain(head: Head, mut operands: Vec<Self>) -> Self {
        debug_assert!(!operands.is_empty());
        if operands.len() == 1 { operands.remove(0) } else { Self::Node(head, operands) }
    }

    /// The biconditional, if this is a conditional.
    pub fn both_ways(self) -> Option<Self> {
        let sides = match self {
            Self::Node(Head::IMPLIES, sides) => sides,
            Self::Backwards(sides) => Vec::from(*sides),
            _ => return None,
        };
        Some(Self::Node(Head::Join(Connective::Iff), sides))
    }

    /// Makes the last "or" exclusive. Returns whether there is one, of two parts.
    pub fn exclude_both(&mut self) -> bool {
        match self {
            Self::Node(head @ Head::OR, operands) if operands.len() == 2 => {
                *head = Head::Join(Connective::Xor);
                true
            }
            Self::Node(Head::AND | Head::IMPLIES, operands) => {
                operands.last_mut().is_some_and(Self::exclude_both)
            }
            _ => false,
        }
    }

    pub fn each_clause(&self, visit: &mut impl FnMut(&[Vec<Word>])) {
        match self {
            Self::Clause(wordings) if wordings.is_empty() => {}
            Self::Clause(wordings) => visit(wordings),
            Self::Node(_, operands) => {
                operands.iter().for_each(|operand| descend(|| operand.each_clause(visit)))
            }
            Self::Backwards(sides) => {
                sides.iter().for_each(|side| descend(|| side.each_clause(visit)))
            }
        }
    }
}
