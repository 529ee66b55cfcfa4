//! Tseitin's transformation.
//!
//! G. S. Tseitin, "On the complexity of derivation in propositional calculus", 1968.
//!
//! Each inner connective gets a variable and clauses that make the two equal. Equal subexpressions share
//! a variable. The outermost connectives need none, so an expression that is already in CNF stays as it is.
//!
//! Every new variable is a function of the old ones, so the number of models does not change.

use std::{fmt, ops::RangeInclusive};

use rustc_hash::FxHashMap;

use super::{Method, Transformation};
use crate::{Cnf, Expr, Lit, cardinality::sequential, descend};

/// This encoding.
pub const ENCODING: Transformation = Transformation {
    name: "tseitin",
    summary: "Each inner connective gets a variable that equals it",
    size_in_words: "a variable for each inner connective; n+1 clauses for n operands, 4 for an xor",
    propagates: None,
    method: Method { encode: |cnf, formulas| {
        let mut encoder = Tseitin::new(cnf);
        formulas.enumerate().for_each(|(group, formula)| encoder.assert(&formula, Some(group)));
        Ok(())
    } },
};

/// Adds expressions to a [`Cnf`].
#[derive(Debug)]
pub struct Tseitin<'a> {
    cnf: &'a mut Cnf,
    /// Each gate's variable, and the directions of its definition that have been added.
    outputs: FxHashMap<Gate, (Lit, Polarity)>,
    /// What a literal in a required clause needs.
    in_clause: Polarity,
}

/// Which directions of a definition are needed.
#[derive(Clone, Copy, Debug, Default)]
struct Polarity {
    /// The literal implies the expression that it stands for.
    positive: bool,
    /// The expression implies the literal.
    negative: bool,
}

impl Polarity {
    const BOTH: Self = Self { positive: true, negative: true };

    /// Negation swaps the polarities.
    fn for_value(self, value: bool) -> Self {
        if value { self } else { Self { positive: self.negative, negative: self.positive } }
    }
}

/// A connective over literals. An `or` is a negated `and` of negations.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Gate {
    And(Vec<Lit>),
    Xor(Lit, Lit),
    Count(RangeInclusive<usize>, Vec<Lit>),
}

impl<'a> Tseitin<'a> {
    /// An encoder that adds to `cnf`.
    pub fn new(cnf: &'a mut Cnf) -> Self {
        Self { cnf, outputs: FxHashMap::default(), in_clause: Polarity::BOTH }
    }

    pub(super) fn by_polarity(cnf: &'a mut Cnf) -> Self {
        Self { in_clause: Polarity { positive: true, negative: false }, ..Self::new(cnf) }
    }

    /// Requires `expr` to be true.
    ///
    /// Only the requirement goes into `group`. Definitions constrain nothing by themselves and
    /// other groups may share them, so they go into none.
    pub fn assert(&mut self, expr: &Expr, group: Option<usize>) {
        self.require(expr, true, group);
    }

    /// A literal that is true exactly when `expr` is.
    pub fn literal(&mut self, expr: &Expr) -> Lit {
        self.define(expr, Polarity::BOTH)
    }

    fn define(&mut self, expr: &Expr, needed: Polarity) -> Lit {
        descend(|| match expr {
            Expr::Lit(lit) => *lit,
            Expr::Not(inner) => self.literal_for(inner, false, needed),
            Expr::And(operands) => {
                let inputs = self.literals(operands, true, needed);
                self.and(inputs, needed)
            }
            Expr::Or(operands) => {
                let inputs = self.literals(operands, false, needed.for_value(false));
                !self.and(inputs, needed.for_value(false))
            }
            Expr::Xor(pair) => {
                let (a, b) = (self.literal(&pair[0]), self.literal(&pair[1]));
                self.output(Gate::Xor(a.min(b), a.max(b)), needed)
            }
            Expr::Count(range, operands) => {
                let inputs = self.literals(operands, true, Polarity::BOTH);
                self.output(Gate::Count(range.clone(), inputs), Polarity::BOTH)
            }
        })
    }

    fn require(&mut self, expr: &Expr, value: bool, group: Option<usize>) {
        descend(|| match (expr, value) {
            (Expr::Not(inner), _) => self.require(inner, !value, group),
            (Expr::And(operands), true) | (Expr::Or(operands), false) => {
                for operand in operands {
                    self.require(operand, value, group);
                }
            }
            (Expr::Xor(pair), _) => {
                let (a, b) = (self.literal(&pair[0]), self.literal_for(&pair[1], value, Polarity::BOTH));
                self.cnf.add_in(group, [a, b]);
                self.cnf.add_in(group, [!a, !b]);
            }
            _ => {
                let mut clause = Vec::new();
                self.gather(expr, value, &mut clause);
                self.cnf.add_in(group, clause);
            }
        });
    }

    /// Adds literals to `clause`, of which one holds exactly when `expr` has this value.
    fn gather(&mut self, expr: &Expr, value: bool, clause: &mut Vec<Lit>) {
        descend(|| match (expr, value) {
            (Expr::Not(inner), _) => self.gather(inner, !value, clause),
            (Expr::Or(operands), true) | (Expr::And(operands), false) => {
                for operand in operands {
                    self.gather(operand, value, clause);
                }
            }
            _ => clause.push(self.literal_for(expr, value, self.in_clause)),
        });
    }

    fn literal_for(&mut self, expr: &Expr, value: bool, needed: Polarity) -> Lit {
        let lit = self.define(expr, needed.for_value(value));
        if value { lit } else { !lit }
    }

    fn literals(&mut self, operands: &[Expr], value: bool, needed: Polarity) -> Vec<Lit> {
        operands.iter().map(|operand| self.literal_for(operand, value, needed)).collect()
    }

    fn and(&mut self, mut inputs: Vec<Lit>, needed: Polarity) -> Lit {
        inputs.sort_unstable();
        inputs.dedup();
        if let [only] = inputs[..] { only } else { self.output(Gate::And(inputs), needed) }
    }

    fn output(&mut self, gate: Gate, needed: Polarity) -> Lit {
        let (output, done) = match (self.outputs.get(&gate), &gate) {
            (Some(&known), _) => known,
            (None, Gate::And(inputs)) => (self.cnf.new_var(Call("and", inputs)).positive(), Polarity::default()),
            (None, &Gate::Xor(a, b)) => (self.cnf.new_var(Call("xor", &[a, b])).positive(), Polarity::default()),
            (None, Gate::Count(range, inputs)) => match sequential::in_range(self.cnf, inputs, range.clone()) {
                Some(conditions) => (self.and(conditions, Polarity::BOTH), Polarity::BOTH),
                None => (!self.and(Vec::new(), Polarity::BOTH), Polarity::BOTH),
            },
        };
        if needed.positive && !done.positive {
            self.output_implies_gate(output, &gate);
        }
        if needed.negative && !done.negative {
            self.gate_implies_output(output, &gate);
        }
        let done = Polarity { positive: done.positive || needed.positive, negative: done.negative || needed.negative };
        self.outputs.insert(gate, (output, done));
        output
    }

    fn output_implies_gate(&mut self, output: Lit, gate: &Gate) {
        match *gate {
            Gate::And(ref inputs) => {
                for &input in inputs {
                    self.cnf.add([!output, input]);
                }
            }
            Gate::Xor(a, b) => {
                self.cnf.add([!output, a, b]);
                self.cnf.add([!output, !a, !b]);
            }
            // A counter defines its own output.
            Gate::Count(..) => {}
        }
    }

    fn gate_implies_output(&mut self, output: Lit, gate: &Gate) {
        match *gate {
            Gate::And(ref inputs) => self.cnf.add(inputs.iter().map(|&input| !input).chain([output])),
            Gate::Xor(a, b) => {
                self.cnf.add([output, !a, b]);
                self.cnf.add([output, a, !b]);
            }
            Gate::Count(..) => {}
        }
    }
}

/// A gate's name, such as `and(2, -3)`.
struct Call<'a>(&'a str, &'a [Lit]);

impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs: Vec<String> = self.1.iter().map(Lit::to_string).collect();
        write!(f, "{}({})", self.0, inputs.join(", "))
    }
}
