//! Clauses, with Skolem functions for "some". They have a model of a given size exactly when the
//! formulas have.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use tollens_encodings::{descend, formula::distribution::distribute};

use super::{definitions::Normaliser, sharing::Sharing};
use crate::{
    Budget, Reason,
    budget::Pace,
    formula::{Connective, Formula, Quantifier, Role, Symbol, Term},
    validity::Constraints,
};

/// The predicate `=`.
pub(super) const EQUAL: Symbol = Symbol(u32::MAX);

/// An "or" of "and"s is multiplied out up to this many clauses. Beyond that, a part gets a name.
const PRODUCT: usize = 8;

/// A clause with more variables than this is split, if it can be.
const NARROW: usize = 3;

/// A disjunction that holds for all values of its variables.
///
/// It is laid out for evaluation: each variable and then each step has a slot for its value, and a
/// step's arguments are earlier slots.
pub(super) struct Clause {
    /// The group of the [`Constraints`] that it comes from.
    pub group: usize,
    pub variables: usize,
    pub steps: Vec<Step>,
}

pub(super) struct Step {
    pub symbol: Symbol,
    pub arguments: Vec<usize>,
    /// For a predicate, the value that makes the clause true.
    pub sign: Option<bool>,
}

pub(super) struct Clauses {
    /// By symbol: the vocabulary's own, and then the new ones.
    pub roles: Vec<Role>,
    pub all: Vec<Clause>,
}

impl Clauses {
    pub fn new(constraints: Constraints<'_>, budget: &Budget) -> Result<Self, Reason> {
        let mut builder = Builder {
            normaliser: Normaliser::new(constraints.vocabulary, budget),
            budget,
            pace: Pace::new(budget),
            nodes: IndexSet::default(),
            variables: Vec::new(),
            bindings: FxHashMap::default(),
            named: Vec::new(),
        };
        let (mut groups, mut sharing) = (Vec::new(), Sharing::new(constraints.vocabulary.len()));
        for (formula, value) in constraints.groups() {
            let normal = builder.normaliser.normal(formula, value)?;
            let mut parts = builder.normaliser.finish_group();
            parts.push(normal);
            for part in &parts {
                sharing.look_at(part);
            }
            groups.push(parts);
        }
        let mut all = Vec::new();
        for (group, mut parts) in groups.into_iter().enumerate() {
            let mut defined = FxHashSet::default();
            for part in &mut parts {
                *part = sharing.name(part, &mut builder.normaliser, &mut defined);
            }
            for part in builder.normaliser.finish_group().into_iter().chain(parts) {
                let mut clauses = builder.clauses(&part)?;
                clauses.append(&mut builder.named);
                all.extend(
                    clauses.into_iter().filter_map(|literals| builder.laid_out(literals, group)),
                );
            }
        }
        Ok(Self { roles: builder.normaliser.roles, all })
    }
}

/// A term or an atom, as its index among the nodes.
type Id = usize;

#[derive(PartialEq, Eq, Hash)]
enum Node {
    /// A variable of its own for each quantifier. The number is its own id.
    Variable(Id),
    Apply(Symbol, Vec<Id>),
}

type Literals = Vec<(Id, bool)>;

struct Builder<'a> {
    normaliser: Normaliser<'a>,
    budget: &'a Budget,
    pace: Pace<'a>,
    nodes: IndexSet<Node, FxBuildHasher>,
    /// By node, the variables in it.
    variables: Vec<Vec<Id>>,
    /// The clause's variable that each of the formula's stands for here.
    bindings: FxHashMap<Symbol, Id>,
    /// The clauses of the parts that got a name.
    named: Vec<Literals>,
}

impl Builder<'_> {
    /// The clauses of a formula in negation normal form.
    fn clauses(&mut self, formula: &Formula) -> Result<Vec<Literals>, Reason> {
        self.pace.step(1)?;
        match formula {
            Formula::Constant(true) => Ok(Vec::new()),
            Formula::Constant(false) => Ok(vec![Literals::new()]),
            Formula::Compound(connective, parts) => {
                let first_inner = self.nodes.len();
                let parts = parts.iter().map(|part| descend(|| self.clauses(part)));
                let parts = parts.collect::<Result<Vec<_>, _>>()?;
                Ok(match connective {
                    Connective::And => parts.into_iter().flatten().collect(),
                    _ => self.disjunction(parts, first_inner),
                })
            }
            Formula::Quantified(Quantifier::All, variable, body) => {
                let own = self.new_variable();
                let outer = self.bindings.insert(*variable, own);
                let clauses = descend(|| self.clauses(body));
                self.bindings.extend(outer.map(|outer| (*variable, outer)));
                clauses
            }
            Formula::Quantified(Quantifier::Some, variable, body) => {
                self.budget.check()?;
                let witness = self.skolem_term(formula);
                let body = body.substitute(*variable, &witness, &mut || {
                    self.normaliser.new_symbol(Role::Variable)
                });
                descend(|| self.clauses(&body))
            }
            Formula::Not(atom) => Ok(vec![vec![(self.atom(atom), false)]]),
            atom => Ok(vec![vec![(self.atom(atom), true)]]),
        }
    }

    /// A new function of the formula's free variables, from the outermost.
    fn skolem_term(&mut self, formula: &Formula) -> Term {
        let mut free = formula.free_variables();
        free.sort_unstable_by_key(|variable| self.bindings[variable]);
        let function = self.normaliser.new_symbol(Role::Function(free.len()));
        Term::Apply(function, free.into_iter().map(Term::Variable).collect())
    }

    fn atom(&mut self, atom: &Formula) -> Id {
        let mut arguments: Vec<Id> = atom.terms().iter().map(|term| self.term(term)).collect();
        if let Formula::Atom(predicate) | Formula::Predicate(predicate, _) = atom {
            return self.apply(*predicate, arguments);
        }
        arguments.sort_unstable();
        self.apply(EQUAL, arguments)
    }

    /// The variables from `first_inner` on are bound inside one of the parts.
    fn disjunction(&mut self, parts: Vec<Vec<Literals>>, first_inner: Id) -> Vec<Literals> {
        if parts.iter().any(Vec::is_empty) {
            return Vec::new();
        }
        let atoms =
            |part: &[Literals]| part.iter().flatten().map(|literal| literal.0).collect::<Vec<_>>();
        let width = self.variables_of(parts.iter().flat_map(|part| atoms(part))).len();
        let mut product = vec![Literals::new()];
        for mut part in parts {
            let own = self.variables_of(atoms(&part));
            let outer: Vec<Id> =
                own.iter().copied().filter(|&variable| variable < first_inner).collect();
            let narrows = outer.len() < own.len()
                && own.len() < width
                && (outer.is_empty() || width > NARROW);
            if narrows || (part.len() > 1 && product.len() * part.len() > PRODUCT) {
                let predicate = self.normaliser.new_symbol(Role::Predicate(outer.len()));
                let name = self.apply(predicate, outer);
                self.named
                    .extend(part.into_iter().map(|clause| [vec![(name, false)], clause].concat()));
                part = vec![vec![(name, true)]];
            }
            product = distribute(product, &part);
        }
        product
    }

    fn term(&mut self, term: &Term) -> Id {
        match term {
            Term::Variable(variable) => self.bindings[variable],
            Term::Apply(function, arguments) => {
                let arguments =
                    arguments.iter().map(|argument| descend(|| self.term(argument))).collect();
                self.apply(*function, arguments)
            }
        }
    }

    fn apply(&mut self, symbol: Symbol, arguments: Vec<Id>) -> Id {
        let variables = self.variables_of(arguments.iter().copied());
        let (id, is_new) = self.nodes.insert_full(Node::Apply(symbol, arguments));
        self.variables.extend(is_new.then_some(variables));
        id
    }

    fn new_variable(&mut self) -> Id {
        let id = self.nodes.len();
        self.nodes.insert(Node::Variable(id));
        self.variables.push(vec![id]);
        id
    }

    fn variables_of(&self, nodes: impl IntoIterator<Item = Id>) -> Vec<Id> {
        let mut all: Vec<Id> =
            nodes.into_iter().flat_map(|node| &self.variables[node]).copied().collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// None if the clause always holds.
    fn laid_out(&self, mut literals: Literals, group: usize) -> Option<Clause> {
        literals.sort_unstable();
        literals.dedup();
        let is_trivial = |&(atom, sign): &(Id, bool)| {
            sign && matches!(&self.nodes[atom], Node::Apply(EQUAL, sides) if sides[0] == sides[1])
        };
        if literals.windows(2).any(|pair| pair[0].0 == pair[1].0) || literals.iter().any(is_trivial)
        {
            return None;
        }
        // A literal is tested as soon as its variables have values, and a condition before what it implies.
        literals.sort_by_key(|&(atom, sign)| (self.variables[atom].last().copied(), sign));
        let variables = self.variables_of(literals.iter().map(|literal| literal.0));
        let mut clause = Clause { group, variables: variables.len(), steps: Vec::new() };
        let mut slots: FxHashMap<Id, usize> = variables.into_iter().zip(0..).collect();
        for (atom, sign) in literals {
            self.slot(atom, Some(sign), &mut slots, &mut clause);
        }
        Some(clause)
    }

    fn slot(
        &self,
        node: Id,
        sign: Option<bool>,
        slots: &mut FxHashMap<Id, usize>,
        clause: &mut Clause,
    ) -> usize {
        if let (None, Node::Apply(symbol, arguments)) = (slots.get(&node), &self.nodes[node]) {
            let arguments = arguments
                .iter()
                .map(|&argument| descend(|| self.slot(argument, None, slots, clause)))
                .collect();
            slots.insert(node, clause.variables + clause.steps.len());
            clause.steps.push(Step { symbol: *symbol, arguments, sign });
        }
        slots[&node]
    }
}
