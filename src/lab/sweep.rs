//! Reading the sizes of a family: `8`, `4..10`, `10..100:10`, `8..1024x2` or `4,6,8`.

use std::ops::RangeInclusive;

use super::{family::Family, kind::Kind};
use crate::input::{
    Diagnostic, clean, is_dash,
    limits::SWEEP,
    number::in_list,
    prose::{grouped, quoted},
};
use itertools::Itertools;

/// Each problem, and the number that varies from one to the next.
pub(super) fn read(
    kind: Kind,
    text: &str,
    is_unsatisfiable: bool,
) -> Result<Vec<(Family, usize)>, Diagnostic> {
    let text = tidied(text);
    let parts = parts(&text);
    let single = |family: fn(usize) -> Family, most| {
        Ok::<_, Diagnostic>(
            list(&text, &(1..=most))?.into_iter().map(|n| (family(n), n)).collect::<Vec<_>>(),
        )
    };
    let all = match (kind, &parts[..]) {
        (Kind::Pigeonhole, _) => single(Family::Pigeonhole, 500)?,
        (Kind::Queens, _) => single(Family::Queens, 500)?,
        (_, [n, k]) => {
            let at_most = |n, k| Family::AtMost { n, k, is_unsatisfiable };
            let (ns, ks) = (sizes(n, &(1..=1_000_000))?, sizes(k, &(0..=1_000_000))?);
            let varied = |n, k| if ks.len() == 1 { n } else { k };
            pairs(&ns, &ks, "N and K")?
                .into_iter()
                .map(|(n, k)| (at_most(n, k), varied(n, k)))
                .collect()
        }
        _ => {
            let error = Diagnostic::new("expected N,K: at most K of N variables are true");
            return Err(error.hint("for example 20,3, or 10..100:10,1 for a sweep"));
        }
    };
    within_limit(all)
}

/// Sizes and sweeps, with commas between them.
pub(crate) fn list(text: &str, allowed: &RangeInclusive<usize>) -> Result<Vec<usize>, Diagnostic> {
    let (text, mut all) = (tidied(text), Vec::new());
    let parts = parts(&text);
    for part in if parts.is_empty() { &[""] } else { &parts[..] } {
        all.extend(sizes(part, allowed)?);
        all = within_limit(all)?;
    }
    Ok(all)
}

/// Numbers of variables, each with a ratio in thousandths, from `50,4.26`, `50,3..6:0.25` or `20..100:20,4.26`.
pub(super) fn ratios(text: &str) -> Result<Vec<(usize, usize)>, Diagnostic> {
    let hint = "for example 50,4.26, or 50,3..6:0.25 for a sweep";
    let text = tidied(text);
    let [variables, ref ratios @ ..] = parts(&text)[..] else {
        return Err(Diagnostic::new("expected N,R: N variables, and R clauses for each").hint(hint));
    };
    let (variables, mut all) = (sizes(variables, &(1..=1_000_000))?, Vec::new());
    for &part in ratios {
        let unreadable = || {
            Diagnostic::new(format!(
                "{} is not a ratio from 0.001 to 1,000, or a rising sweep of them",
                quoted(part)
            ))
            .hint(hint)
        };
        let Sweep { first, last, step, .. } = Sweep::of(part);
        let step =
            step.strip_prefix(':').or(step.is_empty().then_some("0.25")).ok_or_else(unreadable)?;
        let [Some(first), Some(last), Some(step)] = [first, last, step].map(thousandths) else {
            return Err(unreadable());
        };
        if first > last {
            return Err(unreadable());
        }
        all.extend((first..=last).step_by(step).take(SWEEP + 1));
        all = within_limit(all)?;
    }
    if all.is_empty() {
        return Err(Diagnostic::new("the ratio of clauses to variables is missing").hint(hint));
    }
    within_limit(pairs(&variables, &all, "N and R")?)
}

/// Each value of one of two numbers, with the only value of the other.
fn pairs<A: Copy, B: Copy>(
    firsts: &[A],
    seconds: &[B],
    names: &str,
) -> Result<Vec<(A, B)>, Diagnostic> {
    if firsts.len() != 1 && seconds.len() != 1 {
        return Err(Diagnostic::new(format!("{names} cannot both vary"))
            .hint("give one of them a single value"));
    }
    Ok(firsts.iter().copied().cartesian_product(seconds.iter().copied()).collect())
}

/// `first..last` and a step, or one number for both.
struct Sweep<'a> {
    first: &'a str,
    last: &'a str,
    is_range: bool,
    /// With its sign, if there is one.
    step: &'a str,
}

impl<'a> Sweep<'a> {
    fn of(text: &'a str) -> Self {
        let (range, step) = text.split_at(text.find([':', 'x', '*']).unwrap_or(text.len()));
        let ends =
            range.split_once("..").map(|(first, last)| (first, last.trim_start_matches('=')));
        let (first, last) = ends.unwrap_or((range, range));
        Self { first, last, is_range: ends.is_some(), step }
    }
}

/// Whether a text has the shape of a [`list`] of several sizes, and not that of one value.
pub(crate) fn is_list(text: &str) -> bool {
    let text = tidied(text);
    let sweeps: Vec<Sweep<'_>> = parts(&text).into_iter().map(Sweep::of).collect();
    let is_numeric = |own: &Sweep<'_>| {
        let numbers = [own.first, own.last, own.step.get(1..).unwrap_or_default()];
        numbers.concat().chars().all(|c| c.is_ascii_digit() || c == '.')
    };
    sweeps.iter().all(is_numeric) && (text.contains(',') || sweeps.iter().any(|own| own.is_range))
}

/// Each item of a list of numbers and ranges with no step, and its values if it can be read.
pub(super) fn ranges(text: &str) -> Vec<(String, Option<RangeInclusive<usize>>)> {
    let range = |part: &str| {
        let Sweep { first, last, step, .. } = Sweep::of(part);
        Some(in_list(first)?..=in_list(last)?).filter(|range| step.is_empty() && !range.is_empty())
    };
    parts(&tidied(text))
        .into_iter()
        .map(|part| (part.into(), range(&part.replace(is_dash, ".."))))
        .collect()
}

fn thousandths(text: &str) -> Option<usize> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    let number = format!("{whole}{decimals:0<3}").parse().ok()?;
    (decimals.len() <= 3 && (1..=1_000_000).contains(&number)).then_some(number)
}

fn tidied(text: &str) -> String {
    clean(text).replace('…', "..")
}

fn parts(text: &str) -> Vec<&str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|part| !part.is_empty()).collect()
}

fn within_limit<T>(all: Vec<T>) -> Result<Vec<T>, Diagnostic> {
    if all.len() <= SWEEP {
        return Ok(all);
    }
    let error =
        Diagnostic::new(format!("the sweep has more than the limit of {} sizes", grouped(SWEEP)));
    Err(error.hint("give it a step, as in 10..10000:100 or 8..8192x2"))
}

fn sizes(text: &str, allowed: &RangeInclusive<usize>) -> Result<Vec<usize>, Diagnostic> {
    let hint = "write a size such as 8, or a sweep such as 4..10, 10..100:10 or 8..1024x2";
    let unreadable = || Diagnostic::new(format!("{} is not a size", quoted(text))).hint(hint);
    let number = |text: &str| in_list::<usize>(text).ok_or_else(unreadable);
    let Sweep { first, last, is_range, step } = Sweep::of(text);
    let (first, last) = (number(first)?, number(last)?);
    let (factor, increment) = match step.split_at_checked(1) {
        None => (1, 1),
        Some((":", increment)) => (1, number(increment)?),
        Some((_, factor)) => (number(factor)?, 0),
    };
    if let Some(size) = [first, last].into_iter().find(|size| !allowed.contains(size)) {
        let (low, high) = (allowed.start(), grouped(allowed.end()));
        return Err(Diagnostic::new(format!("the size must be from {low} to {high}, not {size}"))
            .hint(hint));
    }
    let next = |size: &usize| size.checked_mul(factor)?.checked_add(increment);
    if first > last
        || next(&first).is_some_and(|second| second <= first)
        || (!step.is_empty() && !is_range)
    {
        return Err(Diagnostic::new(format!("the sweep {} does not rise", quoted(text))).hint(hint));
    }
    Ok(std::iter::successors(Some(first), next)
        .take_while(|&size| size <= last)
        .take(SWEEP + 1)
        .collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_spelling_of_a_sweep_is_known_wherever_one_is_read() {
        for text in ["4..8", "4..=8", "4…8", "8..64*2", "8..64x2", "4..8:2", "4, 8"] {
            assert!(super::is_list(text) && super::list(text, &(1..=64)).is_ok(), "{text}");
        }
        for text in ["4", "2*4", "1.5", "(1..3)", "1..n", "[1, 2]"] {
            assert!(!super::is_list(text), "{text}");
        }
        assert_eq!(super::ratios("9,3..=4:1").unwrap(), [(9, 3000), (9, 4000)]);
    }
}
