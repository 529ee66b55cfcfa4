//! The encodings, held against evaluation over every assignment.

mod common;

use common::{assignments, with_inputs};
use proptest::{prelude::*, test_runner::RngSeed};
use tollens_encodings::{
    Choice, Cnf, Expr, Lit, Tseitin, Var, adder,
    cardinality::{self, sequential},
    formula,
};

const INPUTS: usize = 4;

fn extensions(cnf: &Cnf, values: &[bool]) -> Vec<Vec<bool>> {
    common::extensions(cnf, values, 2)
}

fn encoded(encoding: &'static formula::Transformation, formulas: &[Expr]) -> Result<Cnf, String> {
    let (mut choice, (mut cnf, _)) = (Choice::default(), with_inputs(60));
    choice.formula = Some(encoding);
    choice.formulas(&mut cnf, formulas.iter().cloned()).map_err(|refusal| refusal.to_string())?;
    Ok(cnf)
}

fn evaluate(expr: &Expr, values: &[bool]) -> bool {
    let count = |operands: &[Expr]| operands.iter().filter(|e| evaluate(e, values)).count();
    match expr {
        Expr::Lit(lit) => lit.holds(values),
        Expr::Not(inner) => !evaluate(inner, values),
        Expr::And(operands) => count(operands) == operands.len(),
        Expr::Or(operands) => count(operands) > 0,
        Expr::Xor(pair) => count(&pair[..]) == 1,
        Expr::Count(range, operands) => range.contains(&count(operands)),
        other => panic!("no meaning for {other:?}"),
    }
}

fn expressions() -> impl Strategy<Value = Expr> {
    let leaf = (0..INPUTS, any::<bool>())
        .prop_map(|(index, value)| Expr::Lit(Var::from_index(index).is(value)));
    leaf.prop_recursive(3, 16, 4, |inner| {
        let operands = prop::collection::vec(inner.clone(), 0..5);
        prop_oneof![
            inner.clone().prop_map(|e| Expr::Not(Box::new(e))),
            operands.clone().prop_map(Expr::And),
            operands.clone().prop_map(Expr::Or),
            [inner.clone(), inner].prop_map(|pair| Expr::Xor(Box::new(pair))),
            (0..5usize, 0..6usize, operands).prop_map(|(min, max, e)| Expr::Count(min..=max, e)),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn tseitin_extends_each_model_in_exactly_one_way(expr in expressions()) {
        let (mut cnf, _) = with_inputs(INPUTS);
        Tseitin::new(&mut cnf).assert(&expr, Some(0));
        for values in assignments(INPUTS) {
            prop_assert_eq!(extensions(&cnf, &values).len(), usize::from(evaluate(&expr, &values)));
        }
    }

    #[test]
    fn every_transformation_keeps_the_models(formulas in prop::collection::vec(expressions(), 1..3)) {
        for (encoding, counter) in formula::ALL.iter().flat_map(|encoding| [(encoding, None), (encoding, cardinality::ALL.get(2))]) {
            let (mut choice, (mut cnf, _)) = (Choice::default(), with_inputs(INPUTS));
            (choice.formula, choice.cardinality) = (Some(encoding), counter);
            if choice.formulas(&mut cnf, formulas.iter().cloned()).is_ok() {
                for values in assignments(INPUTS) {
                    let holds = formulas.iter().all(|formula| evaluate(formula, &values));
                    prop_assert_eq!(extensions(&cnf, &values).is_empty(), !holds, "{}", encoding.name);
                }
            }
        }
    }

    #[test]
    fn a_definition_constrains_nothing(expr in expressions()) {
        let (mut cnf, _) = with_inputs(INPUTS);
        let output = Tseitin::new(&mut cnf).literal(&expr);
        for values in assignments(INPUTS) {
            let outputs: Vec<_> = extensions(&cnf, &values).iter().map(|m| output.holds(m)).collect();
            prop_assert_eq!(outputs, [evaluate(&expr, &values)]);
        }
    }
}

#[test]
fn the_sequential_counter_decides_every_range_within_its_stated_size() {
    for n in 0..=5 {
        for (min, max) in (0..=n + 1).flat_map(|min| (0..=n + 1).map(move |max| (min, max))) {
            let (mut cnf, inputs) = with_inputs(n);
            let conditions = sequential::in_range(&mut cnf, &inputs, min..=max);
            let size = sequential::size(n, min..=max);
            assert!(cnf.var_count() - n <= size && cnf.clauses().len() <= 4 * size);
            for values in assignments(n) {
                let [model] = &extensions(&cnf, &values)[..] else { panic!("not a definition") };
                let holds = conditions.as_ref().is_some_and(|c| c.iter().all(|l| l.holds(model)));
                let count = values.iter().filter(|&&value| value).count();
                assert_eq!(holds, (min..=max).contains(&count), "{min}..={max} of {values:?}");
            }
        }
    }
}

#[test]
fn a_high_bound_counts_the_false_inputs() {
    assert_eq!(sequential::size(1000, 999..=1000), 2000);
}

#[test]
fn equal_subexpressions_share_a_variable() {
    let (mut cnf, inputs) = with_inputs(2);
    let [p, q] = [inputs[0], inputs[1]].map(Expr::Lit);
    let mut tseitin = Tseitin::new(&mut cnf);
    let both = tseitin.literal(&Expr::And(vec![p.clone(), q.clone()]));
    assert_eq!(tseitin.literal(&Expr::Or(vec![!q, !p])), !both);
    assert_eq!((cnf.var_count(), cnf.clauses().len()), (3, 3));
}

#[test]
fn a_disjunction_of_conjunctions_has_the_textbook_sizes() {
    let lit = |index| Expr::Lit(Var::from_index(index).positive());
    let terms = |n| {
        [Expr::Or((0..n).map(|term| Expr::And(vec![lit(2 * term), lit(2 * term + 1)])).collect())]
    };
    let size = |encoding, n| {
        encoded(encoding, &terms(n)).map(|cnf| (cnf.var_count() - 60, cnf.clauses().len()))
    };
    assert_eq!(size(&formula::tseitin::ENCODING, 10), Ok((10, 31)));
    assert_eq!(size(&formula::plaisted_greenbaum::ENCODING, 10), Ok((10, 21)));
    assert_eq!(size(&formula::distribution::ENCODING, 10), Ok((0, 1024)));
    let refusal = "the encoding `distribution` could take 1073741824 clauses";
    assert_eq!(size(&formula::distribution::ENCODING, 30), Err(refusal.into()));
}

#[test]
fn adders_add_and_equate_compares() {
    let weights = [1, 7, 3, 0, 6, 1];
    let (mut cnf, inputs) = with_inputs(weights.len());
    let [left, right] = [0..2, 2..6]
        .map(|range| adder::sum(&mut cnf, range.map(|index| (weights[index], inputs[index]))));
    let mut equal = cnf.clone();
    adder::equate(&mut equal, &left, &right);
    for values in assignments(weights.len()) {
        let [model] = &extensions(&cnf, &values)[..] else { panic!("not a definition") };
        let number = |digits: &[Option<Lit>]| {
            digits.iter().rev().fold(0, |value, digit| {
                2 * value + u64::from(digit.is_some_and(|lit| lit.holds(model)))
            })
        };
        let totals = [0..2, 2..6].map(|range| {
            range.filter(|&index| values[index]).map(|index| weights[index]).sum::<u64>()
        });
        assert_eq!([number(&left), number(&right)], totals);
        assert_eq!(equal.holds(model), totals[0] == totals[1]);
    }
}
