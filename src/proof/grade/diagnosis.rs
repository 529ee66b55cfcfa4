//! What is wrong with a line whose rule does not give it, and what would be right.

use tollens_encodings::cardinality::binomial::for_each_subset;

use super::{Cited, Fault, Grader, HINTED, Mistake, Standard, refutation::Finding};
use crate::{
    error::Halt,
    formula::{Formula, pool::Lens},
    input::{
        Mention, advice,
        prose::{counted, listed, numbered, quoted},
    },
    proof::{
        Rule, Toolkit, chain, search,
        system::{Cites, Kind, RuleId, RuleSet},
        toolkit::{Absurdity, Job},
    },
};

/// So many earlier lines are searched for those that a line should have cited.
const NEARBY: usize = 24;

/// A route of up to this many steps is named.
const SHORT_ROUTE: usize = 4;

impl Grader<'_> {
    pub(super) fn diagnose(&mut self, at: usize, cited: &[Cited]) -> Result<Fault, Halt> {
        let (line, meanings) = (&self.lines[at], self.meanings(&self.lines[at]));
        let fault = |mistake, message: String| Fault::new(line.number, mistake, message);
        self.explained += 1;
        let system = self.standard.system;
        let meant = system.likeliest(meanings.iter().copied(), cited.len());
        let rule = match meant.as_ref() {
            Some(&RuleId::PREMISE) => {
                return Ok(fault(
                    Mistake::Citation,
                    "a line that is a premise cites nothing".into(),
                ));
            }
            Some(&RuleId::ASSUMPTION) => {
                return Ok(fault(
                    Mistake::Citation,
                    "a line that is an assumption cites nothing".into(),
                ));
            }
            Some(&rule) => rule,
            None => return self.unknown_rule(at, cited),
        };
        let by = system[rule].in_prose();
        if let Some(breach) = self.breach.take() {
            return self.broken_restriction(at, cited, breach);
        } else if cited.is_empty() && system[rule].takes() > 0 {
            let better = self.other_lines(rule, at).unwrap_or_default();
            return Ok(fault(Mistake::Citation, format!("it cites no line for {by}{better}")));
        }
        let needs_subproof =
            system[rule].forms.iter().all(|form| form.cites.contains(&Cites::Subproof));
        if needs_subproof
            && cited.iter().all(|cited| matches!(cited, Cited::Line(_)))
            && self.other_rule(cited, at).is_none()
        {
            let forms = listed(system[rule].shown().iter().map(|form| quoted(form)));
            return Ok(fault(
                Mistake::Citation,
                format!("{by} needs a subproof, cited as a range such as `2-4`: it is {forms}"),
            ));
        }
        match self.refute(at, cited)? {
            Finding::Follows => Ok(self.misapplied(rule, at, cited)),
            Finding::Unknown => Ok(fault(
                Mistake::SeveralSteps,
                format!("{by} does not give it from {}", self.named(cited)),
            )),
            Finding::Refuted(mut fault) => {
                if let Some(why) = self.no_contradiction(rule, cited) {
                    fault.message =
                        format!("it does not follow from {}{why}", self.named(cited)).into();
                }
                fault.message.push(self.other_lines(rule, at).unwrap_or_default());
                Ok(*fault)
            }
        }
    }

    /// The fault of a line that follows from what it cites.
    fn misapplied(&mut self, rule: RuleId, at: usize, cited: &[Cited]) -> Fault {
        let (Standard { system, lens, .. }, number) = (self.standard, self.lines[at].number);
        let (follows, by) = (self.follows(cited), system[rule].in_prose());
        if self.standard.is_chain && self.formulas_of(cited) == [self.formulas[at]] {
            return Fault::new(
                number,
                Mistake::OtherRule,
                format!("{by} changed nothing: it is the same formula again"),
            );
        }
        if let Some(enough) =
            self.enough(rule, cited, at, lens).filter(|enough| enough.len() < cited.len())
        {
            let message = format!("it cites too much: {by} needs only {}", self.named(&enough));
            return Fault::new(number, Mistake::Citation, message);
        }
        if let [only] = *cited
            && self.accepts(rule, &[only, only], at, lens)
        {
            let message =
                format!("{by} takes {}; to use one twice, cite it twice", counted(2, "line"));
            return Fault::new(number, Mistake::Citation, message);
        }
        let is_forgivable = self.accepts(rule, cited, at, Lens::FORGIVING);
        if !is_forgivable && let Some(other) = self.other_rule(cited, at) {
            let message = format!("{follows}, but by {}, not by {by}", self.rule_in_prose(other));
            return Fault {
                rule: Some(Rule::of(system, other)),
                ..Fault::new(number, Mistake::OtherRule, message)
            };
        }
        let why = match (is_forgivable, system.forgives == Lens::STRICT) {
            (true, true) => {
                let forms = listed(system[rule].shown().iter().map(|form| quoted(form)));
                format!("; in {}, {by} is only {forms}, to the letter", system.name).into()
            }
            (true, false) => advice![
                "; here, as under ",
                Mention::Switch("strict"),
                ", reordering, regrouping and double negations take steps of their own"
            ],
            _ => self
                .no_contradiction(rule, cited)
                .or_else(|| self.route(cited, at))
                .unwrap_or_default()
                .into(),
        };
        Fault::new(
            number,
            Mistake::SeveralSteps,
            advice![follows, ", but takes more than one step", why],
        )
    }

    fn unknown_rule(&mut self, at: usize, cited: &[Cited]) -> Result<Fault, Halt> {
        let (line, system) = (&self.lines[at], self.standard.system);
        let (problem, words) = match &line.rule {
            Ok(rule) => {
                (format!("{} has no rule called {}", system.name, quoted(rule.name())), None)
            }
            Err(Some(words)) => (format!("no rule is called {}", quoted(words)), Some(words)),
            Err(None) => ("it names no rule".into(), None),
        };
        if !cited.is_empty()
            && let Finding::Refuted(fault) = self.refute(at, cited)?
        {
            return Ok(Fault { message: advice![fault.message, "; also, ", problem], ..*fault });
        }
        let rule = self.other_rule(cited, at);
        let hint = match (rule, words.and_then(|words| system.nearest(words))) {
            (Some(rule), _) => advice![self.follows(cited), " by ", self.rule_in_prose(rule)],
            (None, Some(meant)) => format!("perhaps {} was meant", system[meant].in_prose()).into(),
            (None, None) => advice![Mention::Command("rules"), " lists them"],
        };
        let fault = Fault::new(line.number, Mistake::UnknownRule, advice![problem, "; ", hint]);
        Ok(Fault { rule: rule.map(|rule| Rule::of(system, rule)), ..fault })
    }

    /// All of what is cited, or else a part of it, from which the rule gives the line.
    fn enough(
        &mut self,
        rule: RuleId,
        cited: &[Cited],
        at: usize,
        lens: Lens,
    ) -> Option<Vec<Cited>> {
        if self.accepts(rule, cited, at, lens) {
            return Some(cited.to_vec());
        }
        let part = |bits: usize| {
            (0..cited.len())
                .filter(|place| bits >> place & 1 == 1)
                .map(|place| cited[place])
                .collect()
        };
        let mut parts = (1..if cited.len() <= 8 { 1 << cited.len() } else { 0 }).map(part);
        parts.find(|part: &Vec<Cited>| self.accepts(rule, part, at, lens))
    }

    fn familiar(&mut self) -> RuleSet {
        let names = self.lines.iter().filter_map(|line| Some(line.rule.as_ref().ok()?.name()));
        *self
            .familiar
            .get_or_insert_with(|| self.standard.system.familiar(&names).intersection(self.usable))
    }

    /// A rule that gives the line as it stands, or else with what is forgiven.
    pub(super) fn other_rule(&mut self, cited: &[Cited], at: usize) -> Option<RuleId> {
        let (system, usable) = (self.standard.system, self.familiar());
        let lenses = [Lens::STRICT, self.standard.lens];
        let tries = || {
            lenses.into_iter().flat_map(|lens| system.among(usable).map(move |rule| (rule, lens)))
        };
        let whole =
            tries().find(|&(rule, lens)| !cited.is_empty() && self.accepts(rule, cited, at, lens));
        whole
            .or_else(|| {
                tries().find(|&(rule, lens)| {
                    cited.len() > 1 && self.enough(rule, cited, at, lens).is_some()
                })
            })
            .map(|found| found.0)
    }

    /// Says from which lines the rule does give line `at`, if there are any.
    fn other_lines(&mut self, rule: RuleId, at: usize) -> Option<String> {
        if self.explained > HINTED || self.standard.is_chain {
            return None;
        }
        let near: Vec<Cited> = self.scopes.available(at).take(NEARBY).map(Cited::Line).collect();
        let mut choices: Vec<Vec<usize>> = Vec::new();
        for_each_subset(near.len(), self.standard.system[rule].takes(), |places| {
            choices.push(places.iter().rev().copied().collect())
        });
        // The nearest lines come first.
        choices.sort_unstable();
        let right = choices
            .iter()
            .map(|places| places.iter().map(|&place| near[place]).collect::<Vec<_>>())
            .find(|choice| self.accepts(rule, choice, at, self.standard.lens))?;
        Some(format!("; it does follow from {} by that rule", self.named(&right)))
    }

    fn no_contradiction(&mut self, rule: RuleId, cited: &[Cited]) -> Option<String> {
        let [Cited::Subproof(_, last)] = *cited else { return None };
        let toolkit =
            Toolkit::new(self.standard.system, [rule, RuleId::ASSUMPTION].into_iter().collect());
        let takes = |end: Absurdity| toolkit.denial(end).or(toolkit.affirmation(end)).is_some();
        let ends = [(Absurdity::Pair, "`q & ~q`"), (Absurdity::False, "`false`")];
        let examples: Vec<&str> =
            ends.into_iter().filter(|end| takes(end.0)).map(|end| end.1).collect();
        let end =
            Absurdity::of(&self.pool, self.pool.bare(self.formulas[last], self.standard.lens));
        (!examples.is_empty() && !end.is_some_and(takes)).then(|| {
            format!(
                "; the subproof must end in a contradiction, such as {}, on one line",
                examples.join(" or ")
            )
        })
    }

    /// Names the rules of a short way from what is cited to the line.
    fn route(&mut self, cited: &[Cited], at: usize) -> Option<String> {
        if self.explained > HINTED {
            return None;
        }
        let (step, system) = (self.as_argument(at, cited), self.standard.system);
        let toolkit = Toolkit::new(system, self.standard.rules.intersection(self.familiar()));
        let conclusion = step.conclusion.as_ref()?;
        let rules: Vec<RuleId> = match (&step.premises[..], conclusion.operands()) {
            ([a, b], [])
                if *conclusion == Formula::Constant(false)
                    && (*a == b.negated() || *b == a.negated()) =>
            {
                vec![toolkit.get(Job::Join)?, toolkit.get(Job::Complement)?]
            }
            ([], [left, right]) if self.standard.is_chain => {
                chain::short_route(left, right, toolkit, self.budget)?
            }
            _ => search::short_route(&step, toolkit, self.budget)?,
        };
        let is_short = (2..=SHORT_ROUTE).contains(&rules.len())
            && rules.iter().all(|rule| rule.kind != Kind::Given);
        let names: Vec<String> = rules.into_iter().map(|rule| system[rule].in_prose()).collect();
        is_short.then(|| format!(": for example {}", names.join(", then ")))
    }

    fn follows(&self, cited: &[Cited]) -> String {
        let verb = if self.standard.is_chain { "is equivalent to" } else { "follows from" };
        format!("it {verb} {}", self.named(cited))
    }

    fn rule_in_prose(&self, rule: RuleId) -> String {
        let banned =
            if self.standard.rules.contains(rule) { "" } else { " (which is not allowed here)" };
        format!("{}{banned}", self.standard.system[rule].in_prose())
    }

    /// `lines 1 and 2`, `line 1 and subproof 3-5`.
    pub(super) fn named(&self, cited: &[Cited]) -> String {
        if self.standard.is_chain {
            return "the formula before it".into();
        } else if cited.is_empty() {
            return "nothing".into();
        }
        let number = |at: usize| self.lines[at].number;
        let (mut lines, mut parts) = (Vec::new(), Vec::new());
        for &cited in cited {
            match cited {
                Cited::Line(at) => lines.push(number(at)),
                Cited::Subproof(first, last) => {
                    parts.push(format!("subproof {}-{}", number(first), number(last)))
                }
            }
        }
        lines.sort_unstable();
        lines.dedup();
        listed((!lines.is_empty()).then(|| numbered("line", &lines)).into_iter().chain(parts))
    }
}
