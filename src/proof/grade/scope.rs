//! Which lines and subproofs a line may cite.

use super::{Fault, Mistake};
use crate::proof::{Cite, Line, Rule, rules::Kind};

/// What a line cites, by index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cited {
    Line(usize),
    Subproof(usize, usize),
}

pub(super) struct Scopes<'a> {
    lines: &'a [Line],
    /// For each line, the innermost open assumption, which may be the line itself.
    within: Vec<Option<usize>>,
    /// For an assumption, the one around it.
    parents: Vec<Option<usize>>,
    /// For an assumption, the last line of its subproof.
    ends: Vec<usize>,
}

impl<'a> Scopes<'a> {
    pub fn new(lines: &'a [Line]) -> Self {
        let (mut within, mut parents, mut ends) =
            (Vec::new(), Vec::new(), vec![lines.len(); lines.len()]);
        let mut open: Vec<usize> = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            let assumes = line.rule == Ok(Rule::Assumption);
            let kept = line.depth.saturating_sub(usize::from(assumes)).min(open.len());
            for assumption in open.drain(kept..) {
                ends[assumption] = at - 1;
            }
            parents.push(open.last().copied());
            open.extend(assumes.then_some(at));
            within.push(open.last().copied());
        }
        Self { lines, within, parents, ends }
    }

    /// The assumptions that the last line still rests on.
    pub fn left_open(&self) -> impl Iterator<Item = Fault> {
        let innermost = self.within.last().copied().flatten();
        std::iter::successors(innermost, |&inner| self.parents[inner]).map(|at| {
            let message = "this assumption is left open: close its subproof by conditional proof or the \
                contradiction rule, or call it a premise if it is one";
            Fault::new(self.lines[at].number, Mistake::OpenAssumption, message)
        })
    }

    /// The lines that line `at` may cite, the latest first.
    pub fn available(&self, at: usize) -> impl Iterator<Item = usize> {
        (0..at).rev().filter(move |&earlier| self.ended(self.within[earlier], at).is_none())
    }

    /// The assumption, if its subproof has ended before line `at`.
    fn ended(&self, assumption: Option<usize>, at: usize) -> Option<usize> {
        assumption.filter(|&assumption| self.ends[assumption] < at)
    }

    pub fn resolve(&self, at: usize) -> Result<Vec<Cited>, Vec<Fault>> {
        let line = &self.lines[at];
        let (mut cited, mut faults) = (Vec::new(), Vec::new());
        let whole = self.as_one_subproof(line);
        for &cite in whole.as_ref().map_or(&line.cites[..], std::slice::from_ref) {
            match self.find(cite, at) {
                Ok(found) => cited.extend(found),
                Err(fault) => faults.push(fault),
            }
        }
        if faults.is_empty() { Ok(cited) } else { Err(faults) }
    }

    /// `3, 5` and `3` mean the subproof that starts on line 3, to a rule that closes one.
    fn as_one_subproof(&self, line: &Line) -> Option<Cite> {
        let numbers = || line.cites.iter().flat_map(|cite| cite.numbers());
        let first = self.index(numbers().min()?)?;
        let closes = line.rule.as_ref().is_ok_and(|rule| rule.kind() == Kind::Discharge);
        let last = match line.cites[..] {
            [Cite::Line(_)] => self.lines.get(self.ends[first])?.number,
            _ => numbers().max()?,
        };
        (closes && self.is_assumption(first)).then_some(Cite::Range(self.lines[first].number, last))
    }

    fn is_assumption(&self, at: usize) -> bool {
        self.within[at] == Some(at)
    }

    fn index(&self, number: usize) -> Option<usize> {
        self.lines.binary_search_by_key(&number, |line| line.number).ok()
    }

    fn find(&self, cite: Cite, at: usize) -> Result<Vec<Cited>, Fault> {
        let line = &self.lines[at];
        let fault = |mistake, message| Fault::new(line.number, mistake, message);
        let earlier = |number: usize| match self.index(number) {
            Some(index) if index < at => Ok(index),
            Some(index) if index == at => Err(fault(
                Mistake::LaterLine,
                "it cites itself; a line may cite only earlier ones".into(),
            )),
            Some(_) => Err(fault(
                Mistake::LaterLine,
                format!("it cites line {number}, a later line; a line may cite only earlier ones"),
            )),
            None => Err(fault(
                Mistake::Citation,
                format!("it cites line {number}, but there is no such line"),
            )),
        };
        let (first, last) = match cite {
            Cite::Line(number) => (earlier(number)?, earlier(number)?),
            Cite::Range(first, last) => (earlier(first.min(last))?, earlier(first.max(last))?),
        };
        let number = |index: usize| self.lines[index].number;
        let inside = |what: usize, assumption: Option<usize>| {
            let Some(assumption) = self.ended(assumption, at) else { return Ok(()) };
            let (what, start, end) =
                (number(what), number(assumption), number(self.ends[assumption]));
            Err(fault(
                Mistake::ClosedSubproof,
                format!(
                    "it cites line {what}, which is inside the closed subproof {start}-{end} and holds only under its assumption"
                ),
            ))
        };

        let is_range = matches!(cite, Cite::Range(..));
        let closes = line.rule.as_ref().is_ok_and(|rule| rule.kind() == Kind::Discharge);
        if is_range && self.is_assumption(first) && self.ends[first] < at {
            inside(first, self.parents[first])?;
            return match self.within[last] {
                Some(own) if own == first => Ok(vec![Cited::Subproof(first, last)]),
                Some(inner) if last <= self.ends[first] => Err(fault(
                    Mistake::OpenAssumption,
                    format!(
                        "the assumption on line {} is still open on line {}; close the inner subproof first",
                        number(inner),
                        number(last)
                    ),
                )),
                _ => Err(fault(
                    Mistake::Citation,
                    format!(
                        "the subproof that starts on line {} ends on line {}, not {}",
                        number(first),
                        number(self.ends[first]),
                        number(last)
                    ),
                )),
            };
        } else if is_range && closes {
            let message =
                format!("line {} is not an assumption, so no subproof starts there", number(first));
            return Err(fault(Mistake::Citation, message));
        }
        (first..=last)
            .map(|index| inside(index, self.within[index]).map(|()| Cited::Line(index)))
            .collect()
    }
}
