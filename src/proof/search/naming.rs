//! Gives the things that a proof introduces the letters that its book would.

use rustc_hash::FxHashMap;

use super::{
    layout::{Row, Scope},
    witnesses::Witness,
};
use crate::{
    formula::{Formula, Role, Symbol, Term, Vocabulary, first_free, pool::Pool},
    proof::{Line, Rule, Toolkit, toolkit::Job},
};

/// Books keep `f`, `g` and `h` for functions, and the end of the alphabet for variables.
const NAMES: &str = "abcdeijkmnopqr";
const VARIABLES: &str = "xyz";

/// The lines of the rows. The vocabulary gains the new names.
pub(super) fn lines(
    pool: &mut Pool,
    (rows, scopes): (Vec<Row>, Vec<Scope>),
    witnesses: &[Witness],
    toolkit: Toolkit<'_>,
    vocabulary: &mut Vocabulary,
) -> Vec<Line> {
    let mut formulas: Vec<Formula> = rows.iter().map(|row| pool.formula(row.formula)).collect();
    if vocabulary.is_first_order() {
        let mut namer = Namer { own: vocabulary.len(), vocabulary, taken: Vec::new() };
        let terms = namer.terms(pool, &rows, &formulas, &scopes, witnesses, toolkit);
        for (formula, row) in formulas.iter_mut().zip(&rows) {
            let meaning = |symbol| {
                around(&scopes, row.scope)
                    .map(Some)
                    .chain([None])
                    .find_map(|scope| terms.get(&(scope, symbol)))
            };
            *formula = formula.map_names(&mut |symbol| meaning(symbol).cloned());
        }
    }
    let line = |(number, (row, formula)): (usize, (Row, Formula))| Line {
        place: None,
        number,
        formula,
        rule: Ok(Rule::of(toolkit.system, row.rule)),
        cites: row.cites,
        depth: row.depth,
    };
    (1..).zip(rows.into_iter().zip(formulas)).map(line).collect()
}

/// A scope and those around it, from the innermost.
fn around(scopes: &[Scope], innermost: Option<usize>) -> impl Iterator<Item = usize> {
    std::iter::successors(innermost, |&scope| scopes[scope].parent)
}

/// Each letter, and then each with 1, with 2 and so on.
fn spellings(letters: &str) -> impl Iterator<Item = String> {
    (0..).flat_map(move |round: usize| {
        letters
            .chars()
            .map(move |letter| if round == 0 { letter.into() } else { format!("{letter}{round}") })
    })
}

struct Namer<'v> {
    vocabulary: &'v mut Vocabulary,
    /// How many symbols the argument has. Later ones only hold a place.
    own: usize,
    /// The names that cannot serve again.
    taken: Vec<Symbol>,
}

impl Namer<'_> {
    /// The term for each symbol that only holds a place: in the scope that introduces it, or else throughout.
    fn terms(
        &mut self,
        pool: &Pool,
        rows: &[Row],
        formulas: &[Formula],
        scopes: &[Scope],
        witnesses: &[Witness],
        toolkit: Toolkit<'_>,
    ) -> FxHashMap<(Option<usize>, Symbol), Term> {
        let (mut terms, mut uses) = (FxHashMap::default(), vec![Vec::new(); scopes.len()]);
        for (row, formula) in rows.iter().zip(formulas) {
            formula.walk_terms(&mut |term| {
                let symbol = term.symbol();
                match around(scopes, row.scope)
                    .find(|&scope| witnesses[scopes[scope].witness].symbol == symbol)
                {
                    Some(scope) => uses[scope].push(formula),
                    None if symbol.index() < self.own || terms.contains_key(&(None, symbol)) => {}
                    None => _ = terms.insert((None, symbol), self.name(&[], true)),
                }
            });
        }
        let takes_variables = toolkit.generalizes_variables();
        let mut chosen: Vec<Option<Symbol>> = Vec::new();
        for ((index, scope), uses) in scopes.iter().enumerate().zip(uses) {
            let (witness, outer) = (&witnesses[scope.witness], around(scopes, scope.parent));
            let outer: Vec<Symbol> = outer.filter_map(|scope| chosen[scope]).collect();
            let term = (!uses.is_empty()).then(|| match pool.prime(witness.quantified) {
                Some(Formula::Quantified(_, own, _)) if scope.is_generalized && takes_variables => {
                    self.variable(*own, witness.symbol, &uses, &outer)
                }
                // A name that a subproof introduces is free again after it.
                _ => self.name(&outer, !toolkit.has(Job::NameBySubproof)),
            });
            chosen.push(term.as_ref().map(Term::symbol));
            terms.extend(term.map(|term| ((Some(index), witness.symbol), term)));
        }
        terms
    }

    fn name(&mut self, outer: &[Symbol], is_for_good: bool) -> Term {
        let is_free = |name: &str| match self.vocabulary.find(name) {
            Some(symbol) => {
                symbol.index() >= self.own
                    && !outer.contains(&symbol)
                    && !self.taken.contains(&symbol)
            }
            None => !self.vocabulary.key.contains_key(name),
        };
        let name = first_free(spellings(NAMES), is_free);
        let symbol = self.vocabulary.find_or_add(&name, Role::CONSTANT);
        self.taken.extend(is_for_good.then_some(symbol));
        Term::constant(symbol)
    }

    /// The quantifier's own variable, unless that is in use or would be captured.
    fn variable(
        &mut self,
        own: Symbol,
        witness: Symbol,
        uses: &[&Formula],
        outer: &[Symbol],
    ) -> Term {
        let is_free = |name: &str| {
            let Some(symbol) = self.vocabulary.find(name) else { return true };
            let captures = |part: &Formula| matches!(part, Formula::Quantified(_, bound, body) if *bound == symbol && body.mentions(witness));
            self.vocabulary.role(symbol) == Role::Variable
                && !outer.contains(&symbol)
                && !uses.iter().any(|formula| formula.contains(&captures))
        };
        let names = [self.vocabulary.name(own).to_owned()].into_iter().chain(spellings(VARIABLES));
        let name = first_free(names, is_free);
        Term::Variable(self.vocabulary.find_or_add(&name, Role::Variable))
    }
}
