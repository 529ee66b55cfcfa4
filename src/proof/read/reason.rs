//! What stands after a line's formula: a rule and the lines that it cites, in either order.

use super::margin::LINE_LETTERS;
use crate::{
    input::{is_bullet, is_dash, number::split_digits},
    proof::{
        Cite, Rule, System, system,
        system::{Kind, gist},
    },
};

/// Words that only join a rule to its numbers.
const JOINING: [&str; 18] = [
    "twice",
    "again",
    "from",
    "and",
    "line",
    "lines",
    "step",
    "steps",
    "on",
    "with",
    "to",
    "through",
    "via",
    "applied",
    "subproof",
    "subproofs",
    "premises",
    "by",
];

/// More words than this are no name of a rule, and are not looked up.
const LONGEST_NAME: usize = 12;

/// Words that some book has for a rule, and what the layout of a proof needs to know of that.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Named {
    pub rule: Rule,
    pub kind: Kind,
    takes_subproofs: bool,
    /// Whether its book has the one name for premises and for assumptions.
    is_either: bool,
    /// Whether it does only what a book may forgive.
    tidies: bool,
}

impl Named {
    /// Another book's name is known too, so that the grader can say that this one lacks it.
    fn find(words: &[&str], system: &System) -> Option<Self> {
        let words = words.join(" ");
        let gist = gist(&words);
        [system, System::mixed()].into_iter().find_map(|system| {
            let meanings = || system.among(system.with_gist(&gist));
            let first = meanings().next()?;
            Some(Self {
                rule: if first.kind == Kind::Given {
                    Rule::of(system, first)
                } else {
                    Rule::new(words.trim_matches(['.', '*', '_', '"', '$', '`']))
                },
                kind: first.kind,
                is_either: meanings().filter(|rule| rule.kind == Kind::Given).count() > 1,
                takes_subproofs: meanings().any(|rule| system[rule].takes_subproofs()),
                tidies: system[first].purpose().is_some_and(|purpose| purpose.lens().is_some()),
            })
        })
    }

    fn assumption() -> Self {
        Self {
            rule: Rule::assumption(),
            kind: Kind::Given,
            takes_subproofs: false,
            is_either: false,
            tidies: false,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Reason {
    /// The rule, or else the words that stand in its place, if any.
    pub rule: Result<Named, Option<String>>,
    pub cites: Vec<Cite>,
    /// Whether it says "hypothesis", which some books mean as a premise and some as an assumption.
    pub is_hypothesis: bool,
}

impl Reason {
    pub const NONE: Self = Self { rule: Err(None), cites: Vec::new(), is_hypothesis: false };

    pub fn assumption() -> Self {
        Self { rule: Ok(Named::assumption()), ..Self::NONE }
    }

    pub fn kind(&self) -> Option<Kind> {
        Some(self.rule.as_ref().ok()?.kind)
    }

    pub fn is_premise(&self) -> bool {
        self.rule.as_ref().is_ok_and(|named| named.rule.is_premise())
    }

    pub fn is_assumption(&self) -> bool {
        self.rule.as_ref().is_ok_and(|named| named.rule.is_assumption())
    }

    /// As a line of a proof has it.
    pub fn by_name(&self) -> Result<Rule, Option<String>> {
        self.rule.clone().map(|named| named.rule)
    }

    /// The first and last line of each range that it cites, if its rule takes subproofs.
    pub fn subproofs(&self) -> impl Iterator<Item = (usize, usize)> {
        let takes_subproofs = self.rule.as_ref().is_ok_and(|named| named.takes_subproofs);
        self.cites.iter().filter_map(move |&cite| match cite {
            Cite::Range(first, last) if takes_subproofs => Some((first, last)),
            _ => None,
        })
    }

    /// The first line of the subproof that ends right before it, if its rule closes one.
    pub fn discharged(&self) -> Option<usize> {
        match self.kind() {
            Some(Kind::Discharge) => self.cites.iter().flat_map(|cite| cite.numbers()).min(),
            _ => self.subproofs().map(|(first, _)| first).max(),
        }
    }

    /// Whether it is a reason beyond doubt: a rule that is known, or numbers alone.
    pub fn is_clear(&self) -> bool {
        match &self.rule {
            Ok(_) => true,
            Err(words) => words.is_none() && !self.cites.is_empty(),
        }
    }

    pub fn read(text: &str, system: &System) -> Self {
        let (words, cites) = without_numbers(after_proviso(text));
        let is_edge = |c: char| !c.is_alphanumeric() && !is_part_of_name(c);
        let all: Vec<&str> = words
            .split([' ', '\t', ',', ';', ':', '(', ')', '[', ']'])
            .filter(|word| !word.trim_matches(is_edge).is_empty())
            .collect();
        let is_joining = |word: &&str| {
            JOINING.iter().any(|joining| word.trim_matches(is_edge).eq_ignore_ascii_case(joining))
        };
        let mut name: Vec<&str> = all.iter().copied().filter(|word| !is_joining(word)).collect();
        // The bar before a column of citations.
        name.pop_if(|last| *last == "|" && !cites.is_empty());

        // In "and elimination", that word joins nothing.
        let with_and = all.first().filter(|first| first.eq_ignore_ascii_case("and"));
        let rule = (name.len() <= LONGEST_NAME).then(|| {
            let whole = with_and
                .and_then(|&and| named(&[&[and], &name[..]].concat(), system))
                .or_else(|| named(&name, system));
            let with_joining = || (all.len() > name.len()).then(|| named(&all, system))?;
            // The arrow in `⇒ MP` only points.
            let bare: Vec<&str> = name
                .iter()
                .copied()
                .filter(|word| word.is_ascii() || word.contains(char::is_alphanumeric))
                .collect();
            let without_signs = || (bare.len() < name.len()).then(|| named(&bare, system))?;
            whole
                .or_else(with_joining)
                .or_else(|| with_tidying(&name, system))
                .or_else(without_signs)
        });
        let rule = rule.flatten();
        let words = name.join(" ");
        let is_hypothesis = words.to_lowercase().starts_with("hyp")
            || rule.as_ref().is_some_and(|named| named.is_either);
        let rule = rule.ok_or_else(|| Some(words).filter(|words| !words.is_empty()));
        let mut reason = Self { rule, cites, is_hypothesis: false };
        reason.is_hypothesis = is_hypothesis && reason.is_premise();
        // The number in "premise 2" cites nothing.
        if reason.is_premise() && reason.cites.len() == 1 {
            reason.cites.clear();
        }
        reason
    }
}

/// The text after Rosen's "for some element c" or "for an arbitrary c", which says no more than his rule does.
fn after_proviso(text: &str) -> &str {
    let provisos = [
        "for some element ",
        "for some ",
        "for an arbitrary element ",
        "for an arbitrary ",
        "for arbitrary ",
    ];
    let rest = provisos
        .iter()
        .find_map(|proviso| text.trim_start_matches([',', ' ']).strip_prefix(proviso));
    rest.map_or(text, |rest| rest.trim_start_matches(char::is_alphanumeric))
}

/// The rule that the words name, with such remarks as "assumption for contradiction".
fn named(words: &[&str], system: &System) -> Option<Named> {
    let whole = |words: &[&str]| Named::find(words, system);
    let is_among =
        |word: &str, known: &[&str]| known.iter().any(|known| word.eq_ignore_ascii_case(known));
    whole(words).or_else(|| {
        let (first, rest) = words.split_first()?;
        let has_remark = |named: &Named| {
            if named.rule.is_assumption() {
                rest.first().is_some_and(|next| is_among(next, &["for", "toward", "towards"]))
                    || whole(rest).is_some_and(|purpose| purpose.takes_subproofs)
            } else {
                // "Premise (b)".
                named.rule.is_premise() && first.len() > 2 && rest.concat().len() == 1
            }
        };
        // "Commutative law for ∧", and "modus ponens from premise 1".
        let (last, front) = words.split_last()?;
        let is_connective = is_among(
            last,
            &[
                "&",
                "|",
                "∧",
                "∨",
                "^",
                "v",
                "or",
                "and",
                "conjunction",
                "disjunction",
                "t",
                "f",
                "c",
                "true",
                "false",
            ],
        );
        let is_shorter = |named: &Named| {
            if is_connective {
                named.kind == Kind::Law
            } else {
                is_among(last, &["premise"]) && last.len() < front.concat().len()
            }
        };
        whole(&[first]).filter(has_remark).or_else(|| whole(front).filter(is_shorter))
    })
}

/// The rule in "De Morgan and double negation", beside which only what is forgiven is named.
fn with_tidying(words: &[&str], system: &System) -> Option<Named> {
    (1..words.len().min(8)).find_map(|at| {
        match (named(&words[..at], system)?, named(&words[at..], system)?) {
            (rule, other) if other.tidies && rule.kind != Kind::Given => Some(rule),
            (other, rule) if other.tidies && !rule.tidies && rule.kind != Kind::Given => Some(rule),
            _ => None,
        }
    })
}

/// The text with gaps for its numbers, and what those cite.
fn without_numbers(text: &str) -> (String, Vec<Cite>) {
    let (mut words, mut cites, mut rest) = (String::new(), Vec::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (gap, digits) = rest.split_at(start);
        let gap = gap
            .strip_suffix(LINE_LETTERS)
            .filter(|front| !front.ends_with(|c: char| c.is_alphabetic() || c == '.'))
            .unwrap_or(gap);
        let (digits, after) = split_digits(digits);
        let number = digits.parse().unwrap_or(usize::MAX);
        rest = after;
        let link = gap.trim_matches([' ', '(', ')', '[', ']']);
        let is_span = ["to", "through", "..", "...", "…"].contains(&link)
            || (!link.is_empty() && link.chars().all(is_dash));
        match cites.last_mut() {
            Some(cite @ &mut Cite::Line(first)) if is_span => *cite = Cite::Range(first, number),
            // In `1 and 2 elimination`, the "and" is no part of the rule's name.
            Some(_) if ["&", "+", "and"].contains(&link.trim_start_matches([',', ' '])) => {
                cites.push(Cite::Line(number))
            }
            _ => {
                words.extend([gap, " "]);
                cites.push(Cite::Line(number));
            }
        }
    }
    words.push_str(rest);
    (words, cites)
}

/// Whether a sign may belong to the name of a rule, as that of `→E` does.
fn is_part_of_name(c: char) -> bool {
    if c.is_ascii() {
        "&|~>^=".contains(c)
    } else {
        !is_bullet(c) && system::connective(c.encode_utf8(&mut [0; 4])).is_some()
    }
}
