//! A cryptarithm as clauses and as integer constraints.

use std::ops::RangeInclusive;

use tollens_encodings::{
    Choice, Cnf, Comment, Expr, Lit, Tseitin, adder,
    integer::{Integer, log},
    smt::{Script, Term},
};

use super::{
    Cryptarithm,
    columns::{Columns, Unknown},
    native,
};
use crate::{
    Backend, Budget, Diagnostic,
    error::Halt,
    problem::{EncodeError, Named, Plan, Problem},
    puzzle::{Puzzle, Visit},
};

/// A cryptarithm that every back end of a plan can take.
pub(crate) struct Prepared<'a> {
    puzzle: &'a Cryptarithm,
    /// Empty if only the native back end is planned.
    columns: Columns,
}

impl Cryptarithm {
    pub fn prepare(&self, plan: &[Backend]) -> Result<Prepared<'_>, Diagnostic> {
        let columns =
            if plan == [Backend::Native] { Ok(Columns::default()) } else { Columns::of(self) };
        Ok(Prepared { puzzle: self, columns: columns.map_err(|error| error.on_line(self.line))? })
    }
}

impl Prepared<'_> {
    /// An integer for each letter, and no two alike.
    fn choose_digits(&self, cnf: &mut Cnf, choice: &Choice) -> Result<Vec<Integer>, EncodeError> {
        let base = self.puzzle.base.into();
        let letters = choice.integers(cnf, &self.puzzle.letters, base)?;
        for (index, letter) in letters.iter().enumerate() {
            if self.puzzle.lowest(index) > 0 {
                cnf.add(letter.differs(0));
            }
        }
        for digit in 0..base {
            choice.exclusive(
                cnf,
                &letters.iter().map(|letter| (letter, digit)).collect::<Vec<_>>(),
            )?;
        }
        Ok(letters)
    }
}

/// An unknown's binary digits with their weights. A letter's are tied to its integer.
fn bits(cnf: &mut Cnf, unknown: &Unknown, letter: Option<&Integer>) -> Vec<(i128, Lit)> {
    if let Some(bits) = letter.and_then(Integer::bits) {
        return adder::weighted(bits);
    }
    let most = unknown.max.unsigned_abs();
    let bits = log::up_to(cnf, &unknown.name, most);
    if let Some(letter) = letter {
        for digit in 0..=most {
            log::channel(cnf, &letter.equals(digit as usize), &bits, digit.into());
        }
    }
    adder::weighted(&bits)
}

impl Problem for Prepared<'_> {
    /// Each column's equation is two binary sums that must agree.
    fn encode(&self, cnf: &mut Cnf, plan: &Plan, budget: &Budget) -> Result<(), EncodeError> {
        let choices = self.choose_digits(cnf, &plan.choice)?;
        let mut numbers: Vec<Vec<(i128, Lit)>> = Vec::new();
        for (index, unknown) in self.columns.unknowns.iter().enumerate() {
            budget.check_at(index)?;
            let Some([x, y]) = unknown.factors else {
                numbers.push(bits(cnf, unknown, choices.get(index)));
                continue;
            };
            let partial = adder::partial_products(cnf, &numbers[x], &numbers[y]);
            let partial = partial.into_iter().map(|(weight, bit)| (weight.unsigned_abs(), bit));
            let product = (0..).zip(adder::sum(cnf, partial));
            numbers.push(product.filter_map(|(place, bit)| Some((1 << place, bit?))).collect());
        }
        let one = Tseitin::new(cnf).literal(&Expr::constant(true));
        for sum in &self.columns.sums {
            budget.check()?;
            let terms = sum.terms.iter().flat_map(|(&unknown, &scale)| {
                numbers[unknown].iter().map(move |&(weight, bit)| (i128::from(scale) * weight, bit))
            });
            adder::is_zero(cnf, &terms.chain([(sum.constant.into(), one)]).collect::<Vec<_>>());
        }
        Ok(())
    }

    /// An integer for each letter and carry. A product is linear once one factor's value is known,
    /// so it is defined by cases: z3 is hopeless at the nonlinear form.
    fn script(&self, _: &Plan) -> Script {
        let mut script = Script::new();
        let puzzle = self.puzzle;
        let letters = puzzle.letters.iter().enumerate();
        let mut terms: Vec<Term> = letters
            .map(|(letter, name)| {
                script
                    .declare_among(name, puzzle.lowest(letter).into()..=u32::from(puzzle.base) - 1)
            })
            .collect();
        script.assert(Term::distinct(terms.iter().cloned()));
        let times = |scale: i64, term: &Term| {
            if scale == 1 { term.clone() } else { Term::product([Term::int(scale), term.clone()]) }
        };

        for unknown in &self.columns.unknowns[terms.len()..] {
            let term = script.declare_between(&unknown.name, Term::int(0), Term::int(unknown.max));
            if let Some([x, y]) = unknown.factors {
                let case = |value| {
                    Term::implies(
                        Term::equal(terms[x].clone(), Term::int(value)),
                        Term::equal(term.clone(), times(value, &terms[y])),
                    )
                };
                script.assert(Term::and((0..=self.columns.unknowns[x].max).map(case)));
            }
            terms.push(term);
        }
        for sum in &self.columns.sums {
            let side = |sign: i64| {
                let multiples = sum.terms.iter().filter(|(_, scale)| scale.signum() == sign);
                let constant =
                    (sum.constant.signum() == sign).then(|| Term::int(sum.constant.abs()));
                Term::sum(
                    multiples
                        .map(|(&unknown, scale)| times(scale.abs(), &terms[unknown]))
                        .chain(constant),
                )
            };
            script.assert(Term::equal(side(1), side(-1)));
        }
        script
    }

    fn read(&self, model: &Named) -> Option<Vec<usize>> {
        self.accept(
            self.puzzle.letters.iter().map(|letter| model.integer(letter, self.puzzle.base.into())),
        )
    }

    fn meaning(&self) -> &'static str {
        "satisfiable exactly when the puzzle has a solution"
    }

    fn describe(&self) -> Vec<Comment> {
        let zeros = if self.puzzle.leads.contains(&true) { "forbidden" } else { "allowed" };
        vec![
            Comment::new("base", self.puzzle.base.to_string()),
            Comment::new("leading-zeros", zeros),
            Comment::new("puzzle", self.puzzle.written()),
        ]
    }
}

impl Puzzle for Prepared<'_> {
    fn unknowns(&self) -> usize {
        self.puzzle.letters.len()
    }

    fn values(&self) -> RangeInclusive<u8> {
        0..=self.puzzle.base - 1
    }

    fn is_solution(&self, values: &[u8]) -> bool {
        self.puzzle.is_solved_by(values)
    }

    fn search_natively(&self, _: bool, budget: &Budget, visit: Visit<'_>) -> Result<(), Halt> {
        Ok(native::search(self.puzzle, budget, visit)?)
    }
}
