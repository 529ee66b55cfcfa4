//! Which of a sentence's candidates are readings of it.
//!
//! The grammar lets through much that no one would think of, at a cost. The cheapest candidate wins, unless a
//! costlier one says what other sentences of the argument say: then that is what was meant. Candidates that do
//! equally well are all readings, and so are those that differ in a question that only the writer can answer.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::english::meaning::{Candidate, form::Form};

/// What it is worth to have a clause, a predicate or a thing in common with another sentence.
const CLAUSE: i64 = 3;
const PREDICATE: i64 = 2;
const THING: i64 = 1;

pub(super) struct Choice {
    pub candidate: Candidate,
    /// Which parse it comes from.
    pub parse: usize,
    pub cost: u32,
    /// What it has that another sentence could have too, with the worth of each.
    features: Vec<(String, i64)>,
}

pub(super) fn features(form: &Form) -> Vec<(String, i64)> {
    let clauses = form.clauses().into_iter().map(|clause| (clause.timeless_identity().key, CLAUSE));
    let predicates = form.atoms().into_iter().map(|atom| (atom.concept.key.clone(), PREDICATE));
    let things = form.things().map(|concept| (concept.key.clone(), THING));
    let mut features: Vec<_> = clauses.chain(predicates).chain(things).collect();
    features.sort_unstable();
    features.dedup();
    features
}

impl Choice {
    pub fn new(candidate: Candidate, parse: usize, parse_cost: u32) -> Self {
        Self {
            features: features(&candidate.form),
            cost: parse_cost + candidate.cost,
            parse,
            candidate,
        }
    }

    /// Whether it gives every question its first answer.
    fn is_usual(&self) -> bool {
        self.candidate.answers.iter().all(|answer| answer.option == 0)
    }

    /// Whether the key has every clause of it.
    pub fn is_keyed(&self, keyed: &FxHashSet<String>) -> bool {
        self.candidate.form.clauses().into_iter().all(|clause| {
            clause.atoms().iter().any(|atom| atom.concept.name.is_some())
                || keyed.contains(&clause.timeless_identity().key)
        })
    }
}

/// Keeps the readings of each sentence, the likeliest first. `keyed` has the features of the key.
pub(super) fn select(sentences: &mut [Vec<Choice>], keyed: &FxHashSet<String>) {
    let mut counts: FxHashMap<String, usize> = keyed.iter().map(|name| (name.clone(), 1)).collect();
    let count = |counts: &mut FxHashMap<String, usize>, choice: &Choice, step: isize| {
        for (name, _) in &choice.features {
            let own = counts.entry(name.clone()).or_default();
            *own = own.saturating_add_signed(step);
        }
    };
    for choices in &mut *sentences {
        // What is inside "believes that" is never settled by what would suit the argument.
        let cheapest = choices.iter().map(|choice| choice.cost).min();
        let extents: Vec<usize> = choices
            .iter()
            .filter(|own| Some(own.cost) == cheapest)
            .map(|own| own.candidate.enclosed)
            .collect();
        choices.retain(|choice| extents.contains(&choice.candidate.enclosed));
        choices.sort_by_key(|choice| choice.cost);
        count(&mut counts, &choices[0], 1);
    }
    // Later sentences give way to earlier ones first.
    let order = (0..sentences.len())
        .rev()
        .map(|at| (at, false))
        .chain((0..sentences.len()).map(|at| (at, true)));
    for (at, is_last_round) in order {
        let choices = &mut sentences[at];
        if choices.len() == 1 {
            continue;
        }
        count(&mut counts, &choices[0], -1);
        let score = |choice: &Choice| {
            let shared = choice
                .features
                .iter()
                .filter(|(name, _)| counts.get(name).is_some_and(|&count| count > 0));
            i64::from(choice.cost) - shared.map(|feature| feature.1).sum::<i64>()
        };
        // The answers to questions keep their order, so that the usual reading is shown.
        choices.sort_by_cached_key(|choice| (!choice.is_usual(), score(choice), choice.cost));
        if is_last_round {
            let scores: Vec<i64> = choices.iter().map(score).collect();
            let mut is_kept = readings(choices, &scores).into_iter();
            choices.retain(|_| is_kept.next().unwrap_or(false));
        }
        count(&mut counts, &choices[0], 1);
    }
}

/// Which of the choices are readings.
fn readings(choices: &[Choice], scores: &[i64]) -> Vec<bool> {
    let is_best_among = |at: usize, is_rival: &dyn Fn(&Choice) -> bool| {
        (0..choices.len()).all(|other| scores[at] <= scores[other] || !is_rival(&choices[other]))
    };
    // A parse wins by its best answers, and then stands with all of them.
    let winners = (0..choices.len()).filter(|&at| {
        is_best_among(at, &|other| other.candidate.enclosed == choices[at].candidate.enclosed)
    });
    let parses: Vec<usize> = winners.map(|at| choices[at].parse).collect();
    let mut seen = FxHashSet::default();
    let is_reading = |at: usize| {
        let own = &choices[at];
        let options: Vec<(&str, usize)> =
            own.candidate.answers.iter().map(|answer| (&*answer.question, answer.option)).collect();
        parses.contains(&own.parse)
            && is_best_among(at, &|other| {
                other.parse == own.parse && other.candidate.answers == own.candidate.answers
            })
            && seen.insert((own.candidate.form.identity(&[]), options))
    };
    (0..choices.len()).map(is_reading).collect()
}
