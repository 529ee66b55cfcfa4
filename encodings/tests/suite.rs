//! One suite for every registered encoding: is it correct, is it as large as it says, and does it propagate?

mod common;

use common::{Partial, assignments, extensions, propagate, with_inputs};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tollens_encodings::{
    Choice, Cnf, Lit, Size, at_most_one, cardinality, integer,
    pseudo_boolean::{self, Term},
};

/// An encoding of counts.
struct Counter {
    name: &'static str,
    choice: Choice,
    propagates: Option<bool>,
    /// The largest k that it takes.
    most: usize,
    size: Box<dyn Fn(usize, usize) -> Size>,
}

fn counters() -> impl Iterator<Item = Counter> {
    let ones = at_most_one::ALL.iter().map(|encoding| {
        let mut choice = Choice::default();
        choice.at_most_one = Some(encoding);
        let size = Box::new(|n, _| (encoding.method.size)(n));
        Counter { name: encoding.name, choice, propagates: encoding.propagates, most: 1, size }
    });
    ones.chain(cardinality::ALL.iter().map(|encoding| {
        let mut choice = Choice::default();
        choice.cardinality = Some(encoding);
        let size = Box::new(encoding.method.size);
        Counter {
            name: encoding.name,
            choice,
            propagates: encoding.propagates,
            most: usize::MAX,
            size,
        }
    }))
}

#[test]
fn each_counts_rightly_on_every_assignment() {
    for Counter { name, choice, most, .. } in counters() {
        for n in 0..=if most == 1 { 10 } else { 8 } {
            let (empty, plain) = with_inputs(n);
            let mut lists = vec![plain.clone()];
            if (1..=5).contains(&n) {
                let negated =
                    plain.iter().zip(0..).map(|(lit, index)| lit.var().is(index % 2 == 0));
                lists
                    .extend([negated.collect(), [&plain[..], &[plain[0], !plain[n - 1]]].concat()]);
            }
            for (lits, k) in
                lists.iter().flat_map(|lits| (0..=most.min(lits.len() + 1)).map(move |k| (lits, k)))
            {
                for range in
                    [0..=k, k..=usize::MAX, k..=k].into_iter().take(if n > 6 { 1 } else { 3 })
                {
                    let mut cnf = empty.clone();
                    choice.count(&mut cnf, lits, range.clone()).unwrap();
                    for values in assignments(n) {
                        let count = lits.iter().filter(|lit| lit.holds(&values)).count();
                        let is_allowed = !extensions(&cnf, &values, 1).is_empty();
                        assert_eq!(
                            is_allowed,
                            range.contains(&count),
                            "{name}: {range:?} of {lits:?} under {values:?}"
                        );
                    }
                }
            }
        }
    }
}

/// With k inputs true, propagation must make all the others false.
#[test]
fn each_propagates_just_if_it_says_so() {
    for Counter { name, choice, propagates, most, .. } in counters() {
        let is_enforced = |n: usize, k: usize| {
            let (mut cnf, inputs) = with_inputs(n);
            choice.at_most(&mut cnf, &inputs, k).unwrap();
            assignments(n).filter(|values| values.iter().filter(|&&value| value).count() == k).all(
                |values| {
                    let given: Partial =
                        values.iter().map(|&value| value.then_some(true)).collect();
                    propagate(&cnf, given).unwrap()[..n].iter().all(Option::is_some)
                },
            )
        };
        let is_always =
            (2..=9).all(|n| (1..n.min(most.saturating_add(1))).all(|k| is_enforced(n, k)));
        assert_eq!(Some(is_always), propagates, "{name}");
    }
}

#[test]
fn each_keeps_to_its_stated_size() {
    for Counter { name, choice, most, size, .. } in counters() {
        for n in (2..=40).chain([63, 64, 65, 100, 257]) {
            for k in (1..n)
                .filter(|&k| k <= most && (n <= 40 || k % 16 == 1) && size(n, k).clauses < 30_000)
            {
                let (mut cnf, inputs) = with_inputs(n);
                choice.at_most(&mut cnf, &inputs, k).unwrap();
                let longest = cnf.clauses().map(|clause| clause.lits.len()).max().unwrap();
                let (stated, found) = (size(n, k), (cnf.var_count() - n, cnf.clauses().len()));
                assert!(
                    found.0 <= stated.variables
                        && found.1 <= stated.clauses
                        && longest <= stated.longest,
                    "{name} {n} {k}: {found:?}"
                );
                assert!(
                    !EXACT.contains(&name) || found == (stated.variables, stated.clauses),
                    "{name} {n} {k}: {found:?}"
                );
            }
        }
    }
}

/// The encodings whose stated size is exact. That of any other is a bound.
const EXACT: [&str; 7] =
    ["pairwise", "sequential", "ladder", "binary", "product", "bimander", "binomial"];

#[test]
fn an_encoding_that_would_explode_is_refused_with_its_size() {
    let (mut cnf, inputs) = with_inputs(60);
    let mut choice = Choice::default();
    choice.cardinality = Some(&cardinality::binomial::ENCODING);
    let refusal = choice.at_most(&mut cnf, &inputs, 29).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "the encoding `binomial` could take 118264581564861424 clauses"
    );
    assert_eq!(cnf.clauses().len(), 0);
}

#[test]
fn each_integer_has_each_value_in_one_way_and_propagates_just_if_it_says_so() {
    for encoding in integer::ALL {
        let mut choice = Choice::default();
        choice.integer = Some(encoding);
        let mut is_enforced = true;
        for n in 1..=9_usize {
            let mut cnf = Cnf::new();
            let x = choice.integers(&mut cnf, &["x".into()], n).unwrap().remove(0);
            let bits = n.next_power_of_two().ilog2() as usize;
            let size = (cnf.var_count(), cnf.clauses().len());
            match encoding.name {
                "direct" => assert_eq!(size, (n, 1 + n * (n - 1) / 2)),
                "order" => assert_eq!(size, (n - 1, n.saturating_sub(2))),
                "log" => assert!(size.0 == bits && size.1 < bits.max(1)),
                _ => {}
            }
            let value = |model: Vec<bool>| {
                let mut values = integer::Values::default();
                cnf.names()
                    .filter(|(var, _)| model[var.index()])
                    .for_each(|(_, name)| values.add(name));
                let value = usize::try_from(values.get("x", 0)).unwrap();
                let is_equal = |other: &usize| x.equals(*other).iter().all(|lit| lit.holds(&model));
                assert_eq!((0..n).filter(is_equal).collect::<Vec<_>>(), [value]);
                value
            };
            let mut values: Vec<usize> =
                extensions(&cnf, &[], usize::MAX).into_iter().map(value).collect();
            values.sort_unstable();
            assert_eq!(values, (0..n).collect::<Vec<_>>(), "{}", encoding.name);

            for left in 0..n {
                let mut cnf = cnf.clone();
                (0..n).filter(|&value| value != left).for_each(|value| cnf.add(x.differs(value)));
                let found = propagate(&cnf, Vec::new()).unwrap();
                is_enforced &=
                    x.equals(left).iter().all(|lit: &Lit| found[lit.var().index()].is_some());
            }
        }
        assert_eq!(Some(is_enforced), encoding.propagates, "{}", encoding.name);
    }
}

/// The clauses for a sum of terms, each with whether it is a ladder and the rises of its weights. The first variable
/// is the condition, and the steps follow. Also gives the size that the encoding states.
fn weighted(
    encoding: &'static pseudo_boolean::PseudoBoolean,
    terms: &[(bool, Vec<u128>)],
    k: u128,
) -> (Cnf, Size) {
    let (mut cnf, inputs) = with_inputs(1 + terms.iter().map(|term| term.1.len()).sum::<usize>());
    let mut lits = inputs[1..].iter().copied();
    let term = |(is_ladder, rises): &(bool, Vec<u128>)| {
        let weights = (1..=rises.len()).map(|end| rises[..end].iter().sum());
        let steps = weights.zip(lits.by_ref()).collect();
        if *is_ladder { Term::ladder(steps) } else { Term::exclusive(steps) }
    };
    let terms: Vec<Term> = terms.iter().map(term).collect();
    let size = (encoding.method.size)(&terms.iter().map(Term::shape).collect::<Vec<_>>(), k);
    let mut choice = Choice::default();
    choice.pseudo_boolean = Some(encoding);
    choice.sum_at_most(&mut cnf, terms, k, Some(inputs[0])).unwrap();
    (cnf, size)
}

/// Each way to give every term a value, as the steps' truth values and the sum.
fn levels(terms: &[(bool, Vec<u128>)]) -> Vec<(Vec<bool>, u128)> {
    let mut all = vec![(Vec::new(), 0)];
    for (is_ladder, rises) in terms {
        let extend = |(values, sum): &(Vec<bool>, u128), level: usize| {
            let own = (1..=rises.len()).map(|step| step == level || *is_ladder && step < level);
            (values.iter().copied().chain(own).collect(), sum + rises[..level].iter().sum::<u128>())
        };
        all = all
            .iter()
            .flat_map(|known| (0..=rises.len()).map(move |level| extend(known, level)))
            .collect();
    }
    all
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_bounds_a_sum_rightly_and_keeps_to_its_size(
        terms in vec((any::<bool>(), vec(1..7_u128, 1..4)), 1..5),
        k in 0..24_u128,
    ) {
        for encoding in pseudo_boolean::ALL {
            let (cnf, size) = weighted(encoding, &terms, k);
            for (values, sum) in levels(&terms) {
                for condition in [true, false] {
                    let is_allowed = !extensions(&cnf, &[&[condition], &values[..]].concat(), 1).is_empty();
                    prop_assert_eq!(is_allowed, sum <= k || !condition, "{} {:?}", encoding.name, values);
                }
            }
            let own = cnf.names().filter(|named| named.1.contains(':')).count();
            prop_assert!(own <= size.variables && cnf.clauses().len() <= size.clauses, "{}", encoding.name);
            prop_assert!(cnf.clauses().all(|clause| clause.lits.len() <= size.longest), "{}", encoding.name);
        }
    }
}

/// With some literals true, propagation must make each false that no longer fits.
#[test]
fn each_bound_on_a_sum_propagates_just_if_it_says_so() {
    let weights = [5, 3, 3, 2, 7, 1];
    let terms = weights.map(|weight| (true, vec![weight]));
    for encoding in pseudo_boolean::ALL {
        let is_enforced = |k: u128| {
            let (cnf, _) = weighted(encoding, &terms, k);
            levels(&terms).into_iter().filter(|(_, sum)| *sum <= k).all(|(values, sum)| {
                let given =
                    [true].iter().chain(&values).map(|&value| value.then_some(true)).collect();
                let found = propagate(&cnf, given).unwrap();
                (0..weights.len()).all(|at| sum + weights[at] <= k || found[at + 1].is_some())
            })
        };
        assert_eq!(Some((0..21).all(is_enforced)), encoding.propagates, "{}", encoding.name);
    }
}
