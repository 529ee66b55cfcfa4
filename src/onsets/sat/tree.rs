//! A formula whose shape and cubes a solver chooses.
//!
//! The nodes stand in prefix order, with unused ones last. So a node's first operand is the next node,
//! and only a second operand needs variables that say where it is.

use tollens_encodings::{Expr, Lit};

use super::constraints::{Constraints, exprs};
use crate::onsets::{Card, Cube, formula::Formula, question::Bounds};

pub(super) struct Tree {
    nodes: Vec<Node>,
}

struct Node {
    used: Lit,
    /// Which cube it is.
    cubes: Vec<(Cube, Lit)>,
    /// Which node is its second operand.
    seconds: Vec<(usize, Lit)>,
    /// For each card, whether it is in this node's set, and in that of its second operand.
    has: Vec<Lit>,
    second_has: Vec<Lit>,
}

impl Node {
    fn is(&self, wanted: impl Fn(Cube) -> bool) -> impl Iterator<Item = Lit> {
        self.cubes.iter().filter(move |(cube, _)| wanted(*cube)).map(|&(_, lit)| lit)
    }

    fn has_second_at(&self, index: usize) -> Option<Lit> {
        self.seconds.iter().find(|(second, _)| *second == index).map(|&(_, lit)| lit)
    }
}

impl Tree {
    pub fn equation(constraints: &mut Constraints, bounds: Bounds, cards: &[Card]) -> Self {
        Self::new(constraints, "equation", false, bounds, cards)
    }

    pub fn restriction(constraints: &mut Constraints, bounds: Bounds, cards: &[Card]) -> Self {
        Self::new(constraints, "restriction", true, bounds, cards)
    }

    /// Whether there is a formula at all.
    pub fn exists(&self) -> Lit {
        self.nodes[0].used
    }

    /// Whether the card with this index is in the formula's set. If there is no formula, it is free.
    pub fn has(&self, card: usize) -> Lit {
        self.nodes[0].has[card]
    }

    pub fn decode(&self, model: &[bool]) -> Option<Formula> {
        self.subformula(0, model)
    }

    fn subformula(&self, index: usize, model: &[bool]) -> Option<Formula> {
        let node = self.nodes.get(index)?;
        let &(cube, _) = node.cubes.iter().find(|(_, lit)| lit.holds(model))?;
        let second = node.seconds.iter().find(|(_, lit)| lit.holds(model)).map(|&(at, _)| at);
        let operands = [Some(index + 1), second].into_iter().take(cube.arity());
        let operands = operands.map(|operand| self.subformula(operand?, model));
        Some(Formula::new(cube, operands.collect::<Option<Vec<_>>>()?))
    }

    fn new(
        constraints: &mut Constraints,
        name: &str,
        is_restriction: bool,
        bounds: Bounds,
        cards: &[Card],
    ) -> Self {
        let length = longest(bounds, is_restriction);
        let node = |index: usize| {
            let mut var = |what: String| constraints.var(format_args!("{name}_{index}_{what}"));
            let can_stand_here = |cube: &Cube| {
                cube.is_relation() == (is_restriction && index == 0)
                    && index + cube.arity() < length
            };
            let faces = bounds.most.faces().filter(can_stand_here);
            Node {
                used: var("used".into()),
                cubes: faces.map(|cube| (cube, var(format!("is_{}", cube.name())))).collect(),
                seconds: (index + 2..length)
                    .map(|at| (at, var(format!("second_is_{at}"))))
                    .collect(),
                has: cards.iter().map(|card| var(format!("has_{card}"))).collect(),
                second_has: (cards.iter().filter(|_| index + 2 < length))
                    .map(|card| var(format!("second_has_{card}")))
                    .collect(),
            }
        };
        let tree = Self { nodes: (0..length).map(node).collect() };
        for index in 0..length {
            tree.shape(constraints, index);
            tree.order(constraints, index);
            for (card, colours) in cards.iter().enumerate() {
                tree.flow(constraints, index, card, *colours);
            }
        }
        tree.bound(constraints, bounds);
        tree
    }

    /// A used node is one cube, has its operands, and is an operand of one earlier node.
    fn shape(&self, constraints: &mut Constraints, index: usize) {
        let node = &self.nodes[index];
        constraints.one_if(node.used, &node.is(|_| true).collect::<Vec<_>>());
        let seconds: Vec<Lit> = node.seconds.iter().map(|&(_, lit)| lit).collect();
        let is_binary = || node.is(|cube| cube.arity() == 2);
        is_binary().for_each(|cube| constraints.clause(seconds.iter().copied().chain([!cube])));
        for &second in &seconds {
            constraints.clause(is_binary().chain([!second]));
        }
        constraints.all.push(Expr::Count(0..=1, exprs(seconds)));

        let Some(before) = self.nodes[..index].last() else { return };
        let as_second = self.nodes[..index].iter().filter_map(|node| node.has_second_at(index));
        let parents: Vec<Lit> = before.is(|cube| cube.arity() > 0).chain(as_second).collect();
        constraints.one_if(node.used, &parents);
        constraints.clause([!node.used, before.used]);
    }

    /// Rules out other ways of writing the same formula, which a refutation would have to go through too.
    fn order(&self, constraints: &mut Constraints, index: usize) {
        let node = &self.nodes[index];
        for &(second, at_second) in &node.seconds {
            // The first operand ends before the second begins.
            let inner = self.nodes[index + 1..second].iter().flat_map(|inner| &inner.seconds);
            for &(_, beyond) in inner.filter(|(at, _)| *at > second) {
                constraints.clause([!at_second, !beyond]);
            }
            // If the operands can be swapped, their outermost cubes are in order.
            for &(first_cube, first) in &self.nodes[index + 1].cubes {
                for smaller in self.nodes[second].is(|cube| cube < first_cube) {
                    for swappable in node.is(Cube::is_commutative) {
                        constraints.clause([!swappable, !at_second, !first, !smaller]);
                    }
                }
            }
        }
    }

    /// A card is in a node's set as the node's cube says.
    fn flow(&self, constraints: &mut Constraints, index: usize, card: usize, colours: Card) {
        let node = &self.nodes[index];
        for &(at, chosen) in &node.seconds {
            let (here, there) = (node.second_has[card], self.nodes[at].has[card]);
            constraints.clause([!chosen, !here, there]);
            constraints.clause([!chosen, here, !there]);
        }
        let has = node.has[card];
        let (first, second) = (|| self.nodes[index + 1].has[card], || node.second_has[card]);
        let and = |all: Lit, a: Lit, b: Lit| vec![vec![!all, a], vec![!all, b], vec![all, !a, !b]];
        for &(cube, chosen) in &node.cubes {
            let clauses = match cube {
                Cube::Universe => vec![vec![has]],
                Cube::Empty => vec![vec![!has]],
                Cube::Blue | Cube::Red | Cube::Green | Cube::Orange => {
                    vec![vec![has.var().is(colours.colours().any(|colour| colour == cube))]]
                }
                Cube::Complement => vec![vec![has, first()], vec![!has, !first()]],
                Cube::Intersection => and(has, first(), second()),
                Cube::Union => and(!has, !first(), !second()),
                Cube::Difference => and(has, first(), !second()),
                Cube::Subset => and(!has, first(), !second()),
                Cube::Equals => vec![
                    vec![has, first(), second()],
                    vec![has, !first(), !second()],
                    vec![!has, first(), !second()],
                    vec![!has, !first(), second()],
                ],
            };
            for clause in clauses {
                constraints.clause(clause.into_iter().chain([!chosen]));
            }
        }
    }

    /// If there is a formula, it holds as many of each cube as the bounds say.
    fn bound(&self, constraints: &mut Constraints, bounds: Bounds) {
        let absent = !self.exists();
        for cube in bounds.most.union(bounds.least).faces() {
            let places = self.nodes.iter().flat_map(|node| node.is(move |other| other == cube));
            let count = bounds.least[cube].into()..=bounds.most[cube].into();
            constraints
                .all
                .push(Expr::Or(vec![Expr::Lit(absent), Expr::Count(count, exprs(places))]));
        }
        let last = self.nodes.get(bounds.shortest.saturating_sub(1)).map(|node| node.used);
        constraints.clause(last.into_iter().chain([absent]));
    }
}

/// The most cubes that a formula can have, but at least 1.
fn longest(bounds: Bounds, is_restriction: bool) -> usize {
    let [operands, unary, binary] = [0, 1, 2]
        .map(|arity| bounds.most.only(|cube| cube.arity() == arity && !cube.is_relation()).len());
    if is_restriction && bounds.most.only(Cube::is_relation).is_empty() {
        return 1;
    }
    let binary = (binary + usize::from(is_restriction)).min(operands.saturating_sub(1));
    2 * binary + 1 + unary
}
