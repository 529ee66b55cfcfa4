//! The tactics for quantifiers. Each introduces a witness, for the length of a block.
//!
//! Once a quantified formula has a value, its witness can be introduced: by its rule if "some" is true, by showing
//! "all" after all if that is false, and otherwise as any name whatever. So the search by cases still ends.

use super::{
    derivation::{By, Node},
    graph::LINE,
    outlook::Lemma,
    state::State,
    tactics::{Found, Goal, Search, Tactic},
};
use crate::{
    Reason,
    formula::pool::FormulaId,
    proof::{system::RuleId, toolkit::Job},
};

impl State<'_> {
    /// The witnesses that have no name yet, and whose formulas have no other such.
    pub fn nameable(&self) -> impl Iterator<Item = usize> {
        let witnesses = self.graph.witnesses.all.iter().enumerate();
        witnesses
            .filter(|(place, own)| {
                self.closure.named >> place & 1 == 0
                    && self.closure.may_name(&self.graph, own.quantified)
            })
            .map(|own| own.0)
    }

    /// The witness for which it is enough to show a formula that says "all".
    pub fn generalizable(&self, formula: FormulaId) -> Option<usize> {
        let witnesses = &self.graph.witnesses;
        let place = self.nameable().find(|&place| {
            witnesses.all[place].quantified == formula && witnesses.all[place].is_universal
        })?;
        // What stands in a line that names a particular thing is no longer arbitrary.
        let is_bound_up = !self.toolkit.has(Job::NameBySubproof)
            && witnesses.all.iter().any(|other| {
                !other.is_universal && witnesses.of(other.quantified) >> place & 1 == 1
            });
        (self.toolkit.has(Job::Generalize) && !is_bound_up).then_some(place)
    }

    /// The tactics that the goal's quantifier suggests.
    pub fn by_quantifier(&mut self, formula: FormulaId) -> Result<Vec<Tactic>, Reason> {
        let mut tactics: Vec<Tactic> =
            self.generalizable(formula).map(Tactic::Generalize).into_iter().collect();
        let instances = self.graph.witnesses.instances.get(&formula).cloned().unwrap_or_default();
        for instance in instances {
            if self.closure.may_name(&self.graph, instance) && self.follows(instance)? {
                tactics.push(Tactic::Through(instance));
            }
        }
        Ok(tactics)
    }

    /// Whether nothing can be a witness, so that any name will do.
    fn is_idle(&self, place: usize) -> bool {
        let witness = &self.graph.witnesses.all[place];
        if witness.is_universal {
            self.has(witness.quantified)
        } else {
            self.is_denied(witness.quantified)
        }
    }

    /// The rule by which the witness can be named now.
    fn naming_rule(&self, place: usize) -> Option<RuleId> {
        let rule = self.toolkit.get(Job::NameBySubproof).or(self.toolkit.get(Job::NameByLine));
        rule.filter(|_| self.has(self.graph.witnesses.existentials[place][0]))
    }
}

impl Search<'_, '_> {
    /// The tactics that introduce a witness whose formula has a value.
    pub fn by_witnesses(&mut self, goal: Goal) -> Result<Vec<Tactic>, Reason> {
        let state = &mut *self.state;
        let (mut tactics, mut later) = (Vec::new(), Vec::new());
        for place in state.nameable().collect::<Vec<_>>() {
            let formula = state.graph.witnesses.all[place].quantified;
            if state.is_idle(place) {
                return Ok(vec![Tactic::Name(place)]);
            }
            let can_show = state.is_denied(formula)
                && state.generalizable(formula).is_some()
                && !self.pending.contains(&formula)
                && (goal.formula.is_none() || state.follows(formula)?);
            let showing = can_show.then_some(Tactic::Lemma(Lemma { formula, is_quick: false }));
            let naming = state.naming_rule(place).map(|_| Tactic::Name(place));
            if state.toolkit.has(Job::NameBySubproof) && can_show {
                later.extend(showing.into_iter().chain(naming));
            } else {
                tactics.extend(naming);
                later.extend(showing);
            }
        }
        // The order in which witnesses are named makes little difference.
        tactics.truncate(1);
        tactics.extend(later);
        if tactics.is_empty() {
            // Where the goal does not turn on a witness, it is only a name too.
            for place in state.nameable().collect::<Vec<_>>() {
                if state.follows_without(goal.formula, 1 << place)? {
                    return Ok(vec![Tactic::Name(place)]);
                }
            }
        }
        Ok(tactics)
    }

    pub fn by_generalizing(&mut self, place: usize, formula: FormulaId, goal: Goal) -> Found {
        let Some(rule) = self.state.toolkit.get(Job::Generalize) else { return Ok(None) };
        let opener = self.state.opener(By::Naming, &[], formula, Some(place));
        let instance = self.state.graph.witnesses.all[place].instance;
        let Some(last) = self.within(opener, goal.of(instance).after(LINE))? else {
            return Ok(None);
        };
        let state = &mut *self.state;
        let names_particular = |&node: &Node| {
            let step = &state.derivations[node];
            step.witness.is_some()
                && !step.from.is_empty()
                && state.graph.witnesses.of(step.formula) >> place & 1 == 1
        };
        if state.derivations.walk(last, |node| node < opener).iter().any(names_particular) {
            return self.by_contradiction(formula, goal);
        }
        Ok(state.close(opener, last).map(|block| state.step(rule, &[block], formula)))
    }

    pub fn by_naming(&mut self, place: usize, goal: Goal) -> Found {
        let state = &mut *self.state;
        let [existential, instance] = state.graph.witnesses.existentials[place];
        let rule = state.naming_rule(place).filter(|_| !state.is_idle(place));
        let major = rule.and_then(|_| state.derive(existential));
        let by_subproof = rule.filter(|_| state.toolkit.has(Job::NameBySubproof));
        let spent = major.map_or(0, |major| state.write(major) + LINE);
        let opener = match rule.zip(major) {
            None => state.opener(By::Naming, &[], existential, Some(place)),
            Some(_) if by_subproof.is_some() => {
                state.opener(By::Rule(RuleId::ASSUMPTION), &[], instance, Some(place))
            }
            Some((rule, major)) => state.opener(By::Rule(rule), &[major], instance, Some(place)),
        };
        let Some(last) = self.within(opener, goal.after(spent))? else { return Ok(None) };
        let state = &mut *self.state;
        if !state.derivations.rests_on(last, opener) {
            return Ok(Some(last));
        }
        let (Some(block), formula) = (state.close(opener, last), state.derivations[last].formula)
        else {
            return Ok(None);
        };
        let has_witness = !state.closure.may_name(&state.graph, formula);
        if let Some((rule, major)) = by_subproof.zip(major) {
            return Ok((!has_witness).then(|| state.step(rule, &[major, block], formula)));
        }
        // A contradiction about the witness can do nothing but end the subproof that it stands in.
        let within = state.assumptions.last().copied().filter(|_| has_witness);
        Ok(Some(state.derivations.step(By::Outcome, &[block], formula, within.as_slice())))
    }
}
