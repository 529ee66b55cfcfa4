//! The conditions that the rules for quantifiers put on a name.
//!
//! Books differ in how "some" is used: by a subproof about an arbitrary thing, or by a line that gives it a new
//! name. Such a line is in effect a further premise, `∃x A(x) → A(c)`. So nothing in it is arbitrary, and it can be
//! dropped at the end only if its name is in no earlier line, in no premise and not in the conclusion. With those
//! conditions, the rules of all books are sound together.

use rustc_hash::FxHashMap;

use super::Grader;
use crate::{
    formula::{Formula, Symbol, Term},
    input::prose::quoted,
    notation::binder::is_surely_variable,
    proof::{
        Line,
        schema::{Fit, Miss},
        system::{Condition, Form},
    },
};

/// For each constant and free variable, the first line of some kind that has it.
#[derive(Default)]
pub(super) struct Names {
    lines: FxHashMap<Symbol, usize>,
    premises: FxHashMap<Symbol, usize>,
    instantiations: FxHashMap<Symbol, usize>,
}

impl Names {
    pub fn of(lines: &[Line]) -> Self {
        let mut names = Self::default();
        for (at, line) in lines.iter().enumerate() {
            record(&mut names.lines, at, &line.formula);
            if line.is_premise() {
                record(&mut names.premises, at, &line.formula);
            }
        }
        names
    }

    /// Takes note of a line that gives something a new name.
    pub fn add_instantiation(&mut self, at: usize, formula: &Formula) {
        record(&mut self.instantiations, at, formula);
    }
}

fn record(first: &mut FxHashMap<Symbol, usize>, at: usize, formula: &Formula) {
    let mut symbols = formula.free_variables();
    formula.walk_terms(&mut |term| {
        symbols.extend(matches!(term, Term::Apply(..)).then(|| term.symbol()))
    });
    for symbol in symbols {
        first.entry(symbol).or_insert(at);
    }
}

impl Grader<'_> {
    /// The first condition of a form that line `at` does not meet, in words.
    pub(super) fn broken_condition(&self, form: &Form, fit: &Fit, at: usize) -> Option<String> {
        form.conditions.iter().find_map(|&(letter, condition)| {
            let term = fit.term(letter)?;
            let name = self.shown(term);
            match condition {
                Condition::Name => self.has_variable(term).then(|| {
                    format!("this rule takes a name, such as `a`, and {name} is a variable")
                }),
                Condition::Variable => (!term.arguments().is_empty() || !self.has_variable(term))
                    .then(|| {
                        format!("this rule takes a variable, such as `x`, and {name} is a name")
                    }),
                _ if !term.arguments().is_empty() => {
                    Some(format!("this rule takes a single name, and {name} has a function"))
                }
                Condition::Arbitrary => self.why_not_arbitrary(form, fit, letter, at),
                Condition::New => self
                    .why_not_new(fit, letter, at)
                    .map(|why| format!("the name {name} is not new: {why}")),
            }
        })
    }

    /// A letter from the end of the alphabet is a variable, unless the argument has it for a name.
    fn has_variable(&self, term: &Term) -> bool {
        let mut has_variable = false;
        term.walk(&mut |part| {
            let (symbol, last) = (part.symbol(), &self.lines[self.lines.len() - 1]);
            has_variable |= matches!(part, Term::Variable(_))
                || (part.arguments().is_empty()
                    && is_surely_variable(self.vocabulary.name(symbol))
                    && !self.names.premises.contains_key(&symbol)
                    && !last.formula.mentions(symbol));
        });
        has_variable
    }

    fn why_not_arbitrary(
        &self,
        form: &Form,
        fit: &Fit,
        letter: Symbol,
        at: usize,
    ) -> Option<String> {
        let term = fit.term(letter)?;
        let (symbol, name, number) =
            (term.symbol(), self.shown(term), |at: usize| self.lines[at].number);
        let why = if let Some(&premise) = self.names.premises.get(&symbol) {
            format!("it stands in the premise on line {}", number(premise))
        } else if let Some(open) =
            self.scopes.open(at).find(|&open| self.lines[open].formula.mentions(symbol))
        {
            format!("it stands in the open assumption on line {}", number(open))
        } else if let Some(&line) = self.names.instantiations.get(&symbol) {
            format!("it stands in line {}, which names a particular thing", number(line))
        } else if self.lines[at].formula.mentions(symbol) {
            if matches!(form.conclusion, Formula::Quantified(..)) {
                return Some(format!(
                    "not every occurrence of {name} was replaced: it must go from the whole formula"
                ));
            }
            "it stands in the line that is concluded, and means nothing outside the subproof".into()
        } else if is_elsewhere(fit, letter, symbol) {
            return Some(format!(
                "the name {name} is not new: it stands in the quantified formula"
            ));
        } else {
            return None;
        };
        let adjective =
            if matches!(form.conclusion, Formula::Quantified(..)) { "arbitrary" } else { "new" };
        let noun = if self.has_variable(term) { "variable" } else { "name" };
        Some(format!("the {noun} {name} is not {adjective}: {why}"))
    }

    fn why_not_new(&self, fit: &Fit, letter: Symbol, at: usize) -> Option<String> {
        let symbol = fit.term(letter)?.symbol();
        let earlier = self.names.lines.get(&symbol).filter(|&&first| first < at);
        if let Some(&line) = earlier.or(self.names.premises.get(&symbol)) {
            Some(format!("line {} has it already", self.lines[line].number))
        } else if self.lines[self.lines.len() - 1].formula.mentions(symbol) {
            Some("it stands in the conclusion, the last line".into())
        } else {
            is_elsewhere(fit, letter, symbol).then(|| "it stands in the quantified formula".into())
        }
    }

    /// What is wrong with a substitution, unless the formulas have another shape altogether.
    pub(super) fn in_words(&self, miss: &Miss) -> Option<String> {
        let name = |variable: &Symbol| quoted(self.vocabulary.name(*variable));
        match miss {
            Miss::Shape => None,
            Miss::Captured(variable) => Some(format!(
                "the variable {} is captured: a quantifier binds it where it meant something else; choose another letter",
                name(variable)
            )),
            Miss::Uneven(variable, [first, second]) => Some(format!(
                "not every occurrence of {} was replaced by the same term: one has {}, and another {}",
                name(variable),
                self.shown(first),
                self.shown(second)
            )),
        }
    }

    fn shown(&self, term: &Term) -> String {
        quoted(&self.vocabulary.ascii_term(term))
    }
}

/// Whether what another letter of the form stands for has the symbol.
fn is_elsewhere(fit: &Fit, letter: Symbol, symbol: Symbol) -> bool {
    let mut is_found = fit.formulas.iter().any(|own| own.1.mentions(symbol));
    for (_, term) in fit.terms.iter().filter(|own| own.0 != letter) {
        term.walk(&mut |part| is_found |= part.symbol() == symbol);
    }
    is_found
}
