//! What a move gives, or why it gives nothing.

use super::{
    explanation::{self, in_prose, in_words},
    moves::{Move, Objection, Rejection},
};
use crate::{
    formula::{Formula, Vocabulary},
    input::prose::{capitalised, numbered, quoted},
    proof::{
        System, Toolkit,
        search::routes::{Map, Next},
        system::{Kind, RuleId},
        toolkit::Job,
    },
};

/// Of the results that one move can have, so many are compared for which helps most.
const COMPARED: usize = 12;

/// A conjunction, or a division into cases, can take more than the usual three.
pub(crate) const MOST_CLUES: usize = 8;

pub(super) struct Referee<'a, 'b> {
    map: &'a mut Map<'b>,
    clues: &'a [Formula],
    vocabulary: &'a Vocabulary,
    /// The fewest moves that are left, and the one that a hint would give.
    distance: Option<usize>,
    hinted: Option<Next>,
}

/// Something that a rule makes of some clues.
struct Fit {
    rule: RuleId,
    formula: Formula,
    /// The place of the clue that it is already.
    known: Option<usize>,
    /// The fewest moves that are left after it.
    left: Option<usize>,
    /// Any two clues have a conjunction, so a rule like that counts only if it was named or is of some use.
    is_idle: bool,
}

fn distinct(places: &[usize]) -> Vec<usize> {
    let mut places = places.to_vec();
    places.sort_unstable();
    places.dedup();
    places
}

/// Such as `clues 1 and 3`.
fn named_clues(places: &[usize]) -> String {
    numbered("clue", &distinct(places).iter().map(|place| place + 1).collect::<Vec<_>>())
}

impl<'a, 'b> Referee<'a, 'b> {
    pub fn new(map: &'a mut Map<'b>, clues: &'a [Formula], vocabulary: &'a Vocabulary) -> Self {
        let (distance, hinted) = map.route(None).unzip();
        Self { map, clues, vocabulary, distance, hinted: hinted.flatten() }
    }

    /// The move's rule and its new clue. The rule may be `named`, and the clue `wanted`.
    pub fn judge(
        &mut self,
        turn: &Move,
        named: Option<RuleId>,
        wanted: Option<&Formula>,
    ) -> Result<(RuleId, Formula), Rejection> {
        let places = self.places(turn, named)?;
        let fits = self.fits(&places, named, wanted);
        let allowed =
            fits.iter().filter(|fit| !fit.is_idle && named.is_none_or(|rule| rule == fit.rule));
        match allowed.min_by_key(|fit| (fit.known.is_some(), fit.left)) {
            Some(Fit { known: None, rule, formula, .. }) => Ok((*rule, formula.clone())),
            Some(Fit { known: Some(place), .. }) => {
                let sentence = explanation::sentence(&self.clues[*place], self.vocabulary);
                Err(Rejection::new(
                    Objection::NothingNew,
                    format!("That gives clue {} again: {sentence}", place + 1),
                ))
            }
            None if wanted.is_some() && fits.is_empty() => {
                let result = quoted(turn.result.as_deref().unwrap_or_default());
                Err(Rejection::new(
                    Objection::NothingFollows,
                    format!("{result} does not follow from that in one move."),
                ))
            }
            None => Err(self.objection(&places, named, &fits)),
        }
    }

    /// Those of a move's clues, if a move of that shape can be made at all.
    fn places(&self, turn: &Move, named: Option<RuleId>) -> Result<Vec<usize>, Rejection> {
        let (system, count) = (System::usual(), self.clues.len());
        let unreadable = |message: String| Err(Rejection::new(Objection::Unreadable, message));
        if let Some(number) = turn.clues.iter().find(|number| !(1..=count).contains(number)) {
            return unreadable(format!("There is no clue {number}. They go from 1 to {count}."));
        }
        let places: Vec<usize> = turn.clues.iter().map(|number| number - 1).collect();
        let is_hinted =
            self.hint_for(&places).is_some_and(|next| named.is_none_or(|rule| rule == next.rule));
        match named {
            _ if is_hinted => Ok(places),
            _ if places.is_empty() || places.len() > MOST_CLUES => {
                unreadable(format!("A move takes from 1 to {MOST_CLUES} clues."))
            }
            Some(rule)
                if matches!(rule.kind, Kind::Given | Kind::Discharge)
                    || system[rule].forms.iter().any(|form| form.is_first_order) =>
            {
                unreadable(format!("The game has no use for {}.", in_prose(rule)))
            }
            Some(rule) if places.len() < system[rule].takes() => unreadable(format!(
                "That names too few clues for {}, which takes {}.",
                system[rule].name(),
                system[rule].takes()
            )),
            _ => Ok(places),
        }
    }

    fn hint_for(&self, places: &[usize]) -> Option<&Next> {
        self.hinted.as_ref().filter(|next| distinct(&next.from) == distinct(places))
    }

    fn fits(
        &mut self,
        places: &[usize],
        named: Option<RuleId>,
        wanted: Option<&Formula>,
    ) -> Vec<Fit> {
        let (system, mut fits) = (System::usual(), Vec::new());
        // The map may not know what is to be done with a part of a long conjunction, but a hint must always work.
        if let Some((rule, formula)) = self
            .hint_for(places)
            .filter(|_| wanted.is_none())
            .map(|next| (next.rule, next.to.clone()))
        {
            fits.push(Fit {
                rule,
                formula,
                known: None,
                left: self.distance.map(|distance| distance - 1),
                is_idle: false,
            });
        }
        for rule in system.game().chain(system.all().filter(|rule| rule.is_law())) {
            let is_free =
                named != Some(rule) && wanted.is_none() && (rule.is_law() || fits_any_clues(rule));
            let results = match wanted {
                Some(wanted) => {
                    Vec::from_iter(self.map.allows(rule, places, wanted).then(|| wanted.clone()))
                }
                None => self.map.results(rule, places),
            };
            for formula in results.into_iter().take(COMPARED) {
                let left = self.map.route(Some(&formula)).map(|route| route.0);
                let known = self.clues.iter().position(|clue| self.map.is_same(clue, &formula));
                fits.push(Fit {
                    rule,
                    formula,
                    known,
                    left,
                    is_idle: is_free && left >= self.distance,
                });
            }
        }
        fits
    }

    fn objection(&mut self, places: &[usize], named: Option<RuleId>, fits: &[Fit]) -> Rejection {
        let clues = named_clues(places);
        if let (Some(rule), Some(fit)) = (named, fits.iter().find(|fit| !fit.is_idle)) {
            let noun = if distinct(places).len() == 1 { "clue" } else { "clues" };
            let (meant, fitting) = (in_prose(rule), in_prose(fit.rule));
            let message = format!(
                "Right {noun}, wrong rule. That is not {meant}, but {fitting}: {}.",
                in_words(fit.rule)
            );
            return Rejection::new(Objection::WrongRule, message);
        }
        let cited: Vec<(usize, Formula)> =
            places.iter().map(|&place| (place + 1, self.clues[place].clone())).collect();
        // Two clues that go together say more than a fallacy does, and a fallacy more than one clue by itself.
        let cause =
            self.spare(places, named, 2).or_else(|| explanation::fallacy(&cited, self.vocabulary));
        cause.or_else(|| self.spare(places, named, 1)).unwrap_or_else(|| {
            let message = match (named, fits.iter().find(|fit| fit.known.is_none())) {
                (Some(rule), _) => format!(
                    "{} does not fit {clues}. It goes: {}.",
                    capitalised(&in_prose(rule)),
                    in_words(rule)
                ),
                (None, Some(fit)) => format!(
                    "What {} makes of {clues} is true, but brings you no nearer to the answer.",
                    in_prose(fit.rule)
                ),
                (None, None) => format!("No rule makes a new clue of {clues} in one move."),
            };
            Rejection::new(Objection::NothingFollows, message)
        })
    }

    /// Says which clues are too many, if at least so many of the others make a move.
    fn spare(&mut self, places: &[usize], named: Option<RuleId>, fewest: u32) -> Option<Rejection> {
        let (places, system) = (distinct(places), System::usual());
        let is_meant = |rule: &RuleId| !fits_any_clues(*rule) && (named.is_none() || fewest > 1);
        // The clues that fit the rule that was named are the ones that were meant.
        let rounds: [Vec<RuleId>; 2] =
            [Vec::from_iter(named), system.game().filter(is_meant).collect()];
        let mut choices: Vec<u32> = (1..(1 << places.len().min(MOST_CLUES)) - 1)
            .filter(|choice: &u32| choice.count_ones() >= fewest)
            .collect();
        choices.sort_by_key(|choice| std::cmp::Reverse(choice.count_ones()));
        let mut trials =
            rounds.iter().flat_map(|rules| choices.iter().map(move |&choice| (rules, choice)));
        trials.find_map(|(rules, choice)| {
            let [kept, spare] = [1, 0].map(|bit| {
                (0..)
                    .zip(&places)
                    .filter(|own| choice >> own.0 & 1 == bit)
                    .map(|own: (u32, _)| *own.1)
                    .collect::<Vec<_>>()
            });
            let is_hinted =
                self.hint_for(&kept).is_some_and(|next| named.is_none_or(|rule| rule == next.rule));
            (is_hinted || rules.iter().any(|&rule| !self.map.results(rule, &kept).is_empty())).then(
                || {
                    let verb = if spare.len() == 1 { "has" } else { "have" };
                    let message = format!(
                        "{} {verb} no part in this move. Try {} alone.",
                        capitalised(&named_clues(&spare)),
                        named_clues(&kept)
                    );
                    Rejection::new(Objection::SpareClue, message)
                },
            )
        })
    }
}

/// Conjunction and addition make something of whatever they are given.
fn fits_any_clues(rule: RuleId) -> bool {
    [Job::Join, Job::AddRight].into_iter().any(|job| Toolkit::usual().get(job) == Some(rule))
}
