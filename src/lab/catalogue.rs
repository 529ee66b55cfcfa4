//! Which encodings apply to which problems, and choosing among them by name.

use std::sync::LazyLock;

use tollens_encodings::{
    Choice, Encoding, Part, at_most_one, cardinality, formula, integer, pseudo_boolean,
};

use super::{
    colouring::SYMMETRY_BROKEN,
    family::Family,
    instance::{Instance, Subject},
    kind::Kind,
};
use crate::{
    Diagnostic,
    input::{
        is_same_name,
        prose::{listed, quoted},
    },
    problem::Plan,
    solver::Format,
    sudoku::encode::{CNF_MODELS, SMT_MODELS},
};

/// Names that other books and tools use.
const ALIASES: [(&str, &str); 12] = [
    ("gte", "generalised-totalizer"),
    ("generalized-totalizer", "generalised-totalizer"),
    ("swc", "sequential-weight"),
    ("sequential-weight-counter", "sequential-weight"),
    ("mdd", "bdd"),
    ("adders", "adder"),
    ("pg", "plaisted-greenbaum"),
    ("bitwise", "binary"),
    ("seqcounter", "sequential"),
    ("sequential-counter", "sequential"),
    ("mtotalizer", "modulo-totalizer"),
    ("sortnetwrk", "sorting-network"),
];

/// An encoding that a user can name.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub name: &'static str,
    pub summary: &'static str,
    pub size: &'static str,
    pub propagates: Option<bool>,
    pub format: Format,
    pub(super) plan: Plan,
}

fn listing<M>(
    all: &'static [Encoding<M>],
    choose: fn(&mut Choice, &'static Encoding<M>),
) -> Vec<Entry> {
    let entry = |encoding: &'static Encoding<M>| {
        let (Encoding { name, summary, size_in_words: size, propagates, .. }, mut plan) =
            (encoding, Plan::default());
        choose(&mut plan.choice, encoding);
        Entry { name, summary, size, propagates: *propagates, format: Format::Dimacs, plan }
    };
    all.iter().map(entry).collect()
}

/// A kind of constraint whose encoding goes inside that of a problem.
pub(crate) struct Inside {
    pub option: &'static str,
    pub part: Part,
    /// What one such constraint is called, and what its encodings are for.
    pub noun: &'static str,
    pub topic: &'static str,
    pub entries: fn() -> Vec<Entry>,
}

#[rustfmt::skip]
pub(crate) const INSIDE: [Inside; 3] = [
    Inside { option: "amo", part: Part::AtMostOne, noun: "at-most-one", topic: "at most one", entries: of_at_most_one },
    Inside { option: "card", part: Part::Cardinality, noun: "count", topic: "cardinality", entries: of_cardinality },
    Inside { option: "pb", part: Part::PseudoBoolean, noun: "weighted sum", topic: "weighted sums", entries: of_pseudo_boolean },
];

pub(super) fn of_at_most_one() -> Vec<Entry> {
    listing(at_most_one::ALL, |choice, encoding| choice.at_most_one = Some(encoding))
}

pub(super) fn of_cardinality() -> Vec<Entry> {
    listing(cardinality::ALL, |choice, encoding| choice.cardinality = Some(encoding))
}

fn of_pseudo_boolean() -> Vec<Entry> {
    listing(pseudo_boolean::ALL, |choice, encoding| choice.pseudo_boolean = Some(encoding))
}

/// Each encoding of integers, without and with symmetry breaking.
fn of_colouring() -> Vec<Entry> {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| integer::ALL.iter().map(|own| format!("{}-sb", own.name)).collect());
    let broken = |(entry, name): (Entry, &'static str)| Entry {
        name,
        summary: "The same, with the symmetry of the colours broken: the i-th vertex, from a clique on, has one of the first i",
        plan: Plan { model: Some(SYMMETRY_BROKEN), ..entry.plan },
        ..entry
    };
    let pairs = of_integers().into_iter().zip(NAMES.iter().map(String::as_str));
    pairs.flat_map(|pair| [pair.0, broken(pair)]).collect()
}

pub(super) fn of_integers() -> Vec<Entry> {
    listing(integer::ALL, |choice, encoding| choice.integer = Some(encoding))
}

/// The encodings of a kind of problem.
pub(crate) fn of(kind: Kind) -> Vec<Entry> {
    let model = |format| {
        move |[name, summary, size]: [&'static str; 3]| Entry {
            name,
            summary,
            size,
            propagates: None,
            format,
            plan: Plan { model: Some(name), ..Plan::default() },
        }
    };
    let mut entries = match kind {
        Kind::Argument | Kind::Formula | Kind::Onsets => {
            listing(formula::ALL, |choice, encoding| choice.formula = Some(encoding))
        }
        Kind::Sudoku => {
            return [
                &CNF_MODELS.map(model(Format::Dimacs))[..],
                &SMT_MODELS.map(model(Format::Smtlib)),
            ]
            .concat();
        }
        Kind::Crypt => of_integers(),
        // The direct encoding goes by the name of its at-most-one.
        Kind::Pigeonhole | Kind::Queens => [&of_at_most_one(), &of_integers()[1..]].concat(),
        Kind::AtMost => of_cardinality(),
        Kind::Model => {
            let auto = [
                "auto",
                "Each integer and each sum gets the encoding that suits its size and its constraints",
                "aimed at under 2,000,000 clauses",
            ];
            [model(Format::Dimacs)(auto)].into_iter().chain(of_integers()).collect()
        }
        Kind::Colouring => of_colouring(),
        Kind::Random => vec![model(Format::Dimacs)([
            "cnf",
            "The clauses as they are drawn",
            "N variables, NR clauses",
        ])],
    };
    entries.push(model(Format::Smtlib)([
        "smt",
        "The problem in the solver's own Booleans and integers",
        "that of the problem",
    ]));
    entries
}

/// Those that are compared if none is named.
pub(crate) fn for_comparing(kind: Kind, instances: &[Instance]) -> Vec<Entry> {
    if kind == Kind::AtMost && instances.iter().all(|instance| bound(instance) == Some(1)) {
        let others =
            of(kind).into_iter().filter(|entry| !["binomial", "sequential"].contains(&entry.name));
        return of_at_most_one().into_iter().chain(others).collect();
    }
    of(kind)
}

pub(super) fn bound(instance: &Instance) -> Option<usize> {
    if let Subject::Family(Family::AtMost { k, .. }) = instance.subject { Some(k) } else { None }
}

pub(super) fn find(
    name: &str,
    entries: &[Entry],
    more: &[Entry],
    what: &str,
) -> Result<Entry, Diagnostic> {
    let alias = ALIASES.iter().find(|(alias, _)| is_same_name(alias, name));
    let wanted = alias.map_or(name, |(_, name)| name);
    entries.iter().chain(more).find(|entry| is_same_name(entry.name, wanted)).copied().ok_or_else(
        || {
            let all = listed(entries.iter().map(|entry| entry.name));
            Diagnostic::new(format!("there is no encoding {} for {what}", quoted(name)))
                .hint(format!("there are {all}"))
        },
    )
}
