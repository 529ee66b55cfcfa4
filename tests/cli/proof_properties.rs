//! Proofs of random arguments, held against a checker that shares no code with the program.

use std::collections::BTreeSet;

use proptest::{prelude::*, sample::Index};
use serde_json::Value;
use tollens::{
    Budget,
    commands::{Step, equiv, grade, prove},
};

use crate::{
    common::seeded,
    properties::{Tree, is_valid, joined, trees},
};

/// Reads the fully bracketed ASCII that the program writes.
struct Reader {
    words: Vec<String>,
    atoms: Vec<String>,
}

impl Reader {
    fn read(&mut self, text: &str) -> Tree {
        let spaced = ["(", ")", "~", ","]
            .iter()
            .fold(format!("({text})"), |text, mark| text.replace(mark, &format!(" {mark} ")));
        self.words = spaced.split_whitespace().rev().map(String::from).collect();
        self.operand()
    }

    fn operand(&mut self) -> Tree {
        let known =
            |word: &str, among: &[&'static str]| among.iter().copied().find(|known| *known == word);
        let word = self.words.pop().unwrap();
        match (&*word, known(&word, &["exactly", "atleast", "atmost"])) {
            ("~", _) => Tree::Not(Box::new(self.operand())),
            ("true" | "false", _) => Tree::Constant(word == "true"),
            ("(", _) => self.until_end().0,
            (_, Some(bound)) if self.words.last().is_some_and(|next| next == "(") => {
                let opening = self.words.split_off(self.words.len() - 3);
                let mut operands = Vec::new();
                loop {
                    let (operand, end) = self.until_end();
                    operands.push(operand);
                    if end == ")" {
                        return Tree::Count(bound, opening[1].parse().unwrap(), operands);
                    }
                }
            }
            _ => {
                Tree::Atom(self.atoms.iter().position(|atom| *atom == word).unwrap_or_else(|| {
                    self.atoms.push(word);
                    self.atoms.len() - 1
                }))
            }
        }
    }

    fn until_end(&mut self) -> (Tree, String) {
        let (mut operands, mut connective) = (vec![self.operand()], None);
        loop {
            let word = self.words.pop().unwrap();
            match ["&", "|", "xor", "->", "<->"].into_iter().find(|known| *known == word) {
                Some(next) => connective = Some(next),
                None if operands.len() == 1 => return (operands.remove(0), word),
                None => return (Tree::Join(connective.unwrap(), operands), word),
            }
            operands.push(self.operand());
        }
    }
}

/// Formulas in which the same name is the same atom.
pub fn read_trees<const N: usize>(texts: [&String; N]) -> [Tree; N] {
    let mut reader = Reader { words: Vec::new(), atoms: Vec::new() };
    texts.map(|text| reader.read(text))
}

/// The first line, from 1, that does not follow from what it cites. Subproofs must be well nested.
fn first_unsound(steps: &[Value]) -> Option<usize> {
    let mut reader = Reader { words: Vec::new(), atoms: Vec::new() };
    let formulas: Vec<Tree> =
        steps.iter().map(|step| reader.read(step["formula"].as_str().unwrap())).collect();
    let (mut open, mut visible): (Vec<usize>, Vec<usize>) = Default::default();
    for (at, step) in steps.iter().enumerate() {
        let from: Vec<usize> = step["from"]
            .as_array()
            .unwrap()
            .iter()
            .map(|line| line.as_u64().unwrap() as usize - 1)
            .collect();
        let rule = step["rule"].as_str().unwrap();
        let cited = if ["conditional proof", "contradiction rule"].contains(&rule) {
            assert_eq!(from, [open.pop().unwrap(), at - 1]);
            visible.retain(|&line| line < from[0]);
            vec![Tree::Join("->", vec![formulas[from[0]].clone(), formulas[from[1]].clone()])]
        } else {
            assert!(from.len() <= 3 && from.iter().all(|line| visible.contains(line)));
            from.iter().map(|&line| formulas[line].clone()).collect()
        };
        open.extend((rule == "assumption").then_some(at));
        visible.push(at);
        assert_eq!(step["depth"], open.len());
        let fails = |row| {
            let (given, holds) =
                (cited.iter().all(|tree| tree.holds(row)), formulas[at].holds(row));
            given != holds && (given || rule.ends_with("law"))
        };
        if !["premise", "assumption"].contains(&rule) && (0..1 << reader.atoms.len()).any(fails) {
            return Some(at + 1);
        }
    }
    assert!(open.is_empty());
    None
}

/// Holds an answer of `prove` to its promises: premises first, sound steps, no unused line.
#[track_caller]
pub fn assert_sound(answer: &Value) {
    let (steps, premises) =
        (answer["steps"].as_array().unwrap(), answer["premises"].as_array().unwrap());
    assert_eq!(first_unsound(steps), None, "{answer}");
    assert_eq!(steps[steps.len() - 1]["formula"], answer["conclusion"]);
    let cited: BTreeSet<u64> = steps
        .iter()
        .flat_map(|step| step["from"].as_array().unwrap())
        .filter_map(Value::as_u64)
        .collect();
    for (at, step) in steps.iter().enumerate() {
        assert_eq!(premises.get(at), (step["rule"] == "premise").then_some(&step["formula"]));
        assert!(
            at < premises.len() || at + 1 == steps.len() || cited.contains(&(at as u64 + 1)),
            "{answer}"
        );
    }
}

fn proved(argument: &str) -> prove::Answer {
    prove::run(&prove::Request::new(argument), &Budget::unlimited()).next().unwrap().unwrap()
}

fn graded(steps: &[Step], strict: bool) -> grade::Answer {
    let line = |(number, step): (usize, &Step)| {
        format!("{number}. {}{}  {}\n", "  ".repeat(step.depth), step.formula, step.reason)
    };
    let mut request = grade::Request::new((1..).zip(steps).map(line).collect::<String>());
    request.strict = strict;
    grade::run(&request, &Budget::unlimited()).next().unwrap().unwrap()
}

/// Arguments that are valid, and seldom for want of consistent premises.
pub fn valid_arguments() -> impl Strategy<Value = String> {
    let argument = (prop::collection::vec(trees(4), 0..4), trees(4));
    let is_good = |(premises, conclusion): &(Vec<Tree>, Tree)| {
        is_valid(premises, conclusion) && !is_valid(premises, &Tree::Constant(false))
    };
    argument
        .prop_filter("invalid", is_good)
        .prop_map(|(premises, conclusion)| format!("{}\n|- {conclusion}", joined(&premises, "\n")))
}

/// The fewest uses of modus ponens that give both goals, by trying every set of lines.
fn fewest(links: &[(i8, i8)], goals: [i8; 2]) -> Option<usize> {
    let mut sets = BTreeSet::from([BTreeSet::from([1])]);
    for steps in 0..8 {
        if sets.iter().any(|set| goals.iter().all(|goal| set.contains(goal))) {
            return Some(steps);
        }
        let larger = |set: &BTreeSet<i8>| {
            let usable = links.iter().filter(|link| set.contains(&link.0));
            usable.map(|link| set | &BTreeSet::from([link.1])).collect::<Vec<_>>()
        };
        sets = sets.iter().flat_map(larger).collect();
    }
    None
}

proptest! {
    #![proptest_config(ProptestConfig { max_local_rejects: u32::MAX, ..seeded(120) })]

    #[test]
    fn valid_arguments_get_proofs_and_a_broken_line_is_caught(argument in valid_arguments(), line: Index, other in trees(4)) {
        let answer = proved(&argument);
        assert_sound(&serde_json::to_value(&answer).unwrap());
        let mut steps = answer.steps.unwrap();
        prop_assert!([true, false].iter().all(|&strict| graded(&steps, strict).correct == Some(true)));

        let line = line.index(steps.len());
        for formula in [other.to_string(), format!("~({})", steps[line].formula)] {
            steps[line].formula = formula;
            if let Some(unsound) = first_unsound(serde_json::to_value(&steps).unwrap().as_array().unwrap()) {
                prop_assert!(graded(&steps, false).errors.iter().any(|error| error.line == unsound));
            }
        }
    }

    #[test]
    fn a_direct_proof_has_the_fewest_steps(links in prop::collection::vec((1..8i8, 1..9i8), 8..18)) {
        let premises: String = links.iter().map(|&(from, to)| format!("a{from} -> a{to}, ")).collect();
        let steps = proved(&format!("{premises}a1 |- a7 & a8")).steps;
        let length = steps.map(|steps| steps.iter().filter(|step| !step.rule.is_premise()).count());
        prop_assert_eq!(length, fewest(&links, [7, 8]).map(|steps| steps + 1));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_local_rejects: u32::MAX, ..seeded(40) })]

    #[test]
    fn equivalent_formulas_get_chains(
        (left, right) in (trees(2), trees(2)).prop_filter("they differ", |(a, b)| (0..4).all(|row| a.holds(row) == b.holds(row)))
    ) {
        let mut request = equiv::Request::new(left.to_string(), right.to_string());
        request.steps = true;
        let steps = equiv::run(&request, &Budget::unlimited()).unwrap().steps.unwrap();
        prop_assert_eq!(&steps[steps.len() - 1].formula, &right.to_string());
        prop_assert!(steps[1..].iter().all(|step| step.rule.name().ends_with(" law")));
        prop_assert_eq!(first_unsound(serde_json::to_value(&steps).unwrap().as_array().unwrap()), None);
    }
}
