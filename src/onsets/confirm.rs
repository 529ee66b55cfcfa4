//! The last check of a solution before it is shown: by SAT, card by card, with no masks.

use tollens_encodings::{Cnf, Expr, Lit, Tseitin};

use super::{Card, Cube, Solution, formula::Formula};
use crate::{Budget, error::Halt, solver::Session};

/// The cards that the solution names, which must number `goal`.
pub(crate) fn confirm(
    solution: &Solution,
    cards: &[Card],
    goal: usize,
    budget: &Budget,
) -> Result<Vec<Card>, Halt> {
    let mut cnf = Cnf::unnamed();
    let mut membership = |card: &Card| {
        let dots = Cube::COLOURS.map(|colour| {
            let dot = cnf.new_var(colour);
            cnf.add([dot.is(card.to_string().contains(colour.symbol()))]);
            dot.positive()
        });
        let formulas = solution.restriction.iter().chain([&solution.equation]);
        let is_named = Expr::And(formulas.map(|formula| holds(formula, dots)).collect());
        Tseitin::new(&mut cnf).literal(&is_named)
    };
    let named: Vec<Lit> = cards.iter().map(&mut membership).collect();
    let count = Expr::Count(goal..=goal, named.iter().copied().map(Expr::Lit).collect());
    Tseitin::new(&mut cnf).assert(&count, None);

    let model = Session::of(&cnf, budget)?.solve(&[])?.model();
    let model = model.ok_or(Halt::Fault("a solution does not name as many cards as the goal"))?;
    Ok(cards
        .iter()
        .zip(named)
        .filter(|(_, lit)| lit.holds(&model))
        .map(|(&card, _)| card)
        .collect())
}

/// That a card with these dots is in the formula's set.
fn holds(formula: &Formula, dots: [Lit; 4]) -> Expr {
    let operand = |index: usize| holds(&formula.operands[index], dots);
    match formula.cube {
        Cube::Blue | Cube::Red | Cube::Green | Cube::Orange => {
            Expr::Lit(dots[formula.cube as usize])
        }
        Cube::Universe => Expr::constant(true),
        Cube::Empty => Expr::constant(false),
        Cube::Complement => !operand(0),
        Cube::Union => Expr::Or(vec![operand(0), operand(1)]),
        Cube::Intersection => Expr::And(vec![operand(0), operand(1)]),
        Cube::Difference => Expr::And(vec![operand(0), !operand(1)]),
        Cube::Subset => Expr::Or(vec![!operand(0), operand(1)]),
        Cube::Equals => !Expr::Xor(Box::new([operand(0), operand(1)])),
    }
}
