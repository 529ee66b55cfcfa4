//! A sentence's main connective, and so on down to the clauses that "and" and "or" join.
//!
//! From the loosest: a semicolon; a leading "if"; a connective after a comma; "if and only if"; a
//! trailing "if", "only if" or "unless"; "but"; "and" and "or". Where that order would have to settle
//! what people read in two ways, the sentence is refused.

use std::rc::Rc;

use tollens_encodings::descend;

use super::{
    Unread, clause,
    lexicon::Class,
    verb::Verbs,
    word::{self, Role, Tree, Word},
};
use crate::{
    formula::{Bound, Head},
    input::prose::quoted,
};

pub(super) type Parse = Result<Tree, Unread>;

pub(super) const NUMBERS: [&str; 11] =
    ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// How the constants are said: false, then true.
pub(super) const CONSTANTS: [&str; 2] = ["a contradiction holds", "a tautology holds"];

pub(super) const JOINTS: [Role; 4] = [Role::And, Role::But, Role::Or, Role::Nor];
const LINKS: [Role; 6] =
    [Role::If, Role::OnlyIf, Role::Iff, Role::Unless, Role::Implies, Role::Although];
const GROUP: &str = "put a comma before the main connective, or use \"both ... and\", \"either ... or\" or brackets";

pub(super) struct Grammar<'a> {
    pub verbs: &'a Verbs,
    /// Whether some words are an atom's name, or a sentence of the key.
    pub is_known: &'a dyn Fn(&[Word]) -> bool,
}

pub(super) fn trimmed(words: &[Word]) -> &[Word] {
    let is_kept = |word: &Word| word.role != Some(Role::Comma);
    words
        .iter()
        .position(is_kept)
        .zip(words.iter().rposition(is_kept))
        .map_or(&[], |(first, last)| &words[first..=last])
}

/// "At least one of these: a, b or c" is just "a, b or c".
fn without_heading(mut words: Vec<Word>) -> Vec<Word> {
    let start = words
        .windows(4)
        .position(|four| four.iter().map(|word| &*word.lower).eq(["at", "least", "one", "of"]));
    let colon = words.iter().position(|word| word.role == Some(Role::Colon));
    if let Some((start, colon)) = start
        .zip(colon)
        .filter(|&(start, colon)| start < colon && !words[colon - 1].among(&["true", "holds"]))
        && words[colon..].iter().any(|word| word.role == Some(Role::Or))
    {
        words.splice(start..=colon, [Word { role: Some(Role::Either), ..Word::new("either") }]);
    }
    words
}

impl Grammar<'_> {
    pub fn parse(&self, words: &[Word]) -> Parse {
        if let Some(word) = words.iter().find(|word| word.role == Some(Role::Unsupported)) {
            let message = format!("{} is not a connective that can be read", quoted(&word.text));
            let hint = "say it with \"if\", \"and\", \"or\" and \"not\"; a reason is a premise, in a sentence of its own";
            return Err(Unread::new(std::slice::from_ref(word), message, hint));
        }
        let opens = |word: &&Word| word.has(&[Role::And, Role::But, Role::Comma]);
        let words = self.grouped(&words[words.iter().take_while(opens).count()..])?;
        let mut words = without_heading(words);
        // With no condition before it, "otherwise" is "or".
        let first = words
            .iter()
            .skip(1)
            .position(|word| word.role == Some(Role::Otherwise))
            .map(|at| at + 1);
        if let Some(at) = first.filter(|&at| {
            !words[..at].iter().any(|word| word.has(&LINKS) || word.role == Some(Role::Or))
        }) {
            words[at].role = Some(Role::Or);
        }
        self.sentence(&words, &words)
    }

    /// The words, with one for each bracketed sentence. Brackets around less are part of their clause.
    fn grouped(&self, words: &[Word]) -> Result<Vec<Word>, Unread> {
        let (mut done, mut opened): (Vec<Word>, Vec<usize>) = Default::default();
        for word in words {
            opened.extend((word.role == Some(Role::Open)).then_some(done.len()));
            done.push(word.clone());
            if word.role != Some(Role::Close) {
                continue;
            }
            let start = opened.pop().ok_or_else(|| {
                Unread::new(&done[done.len() - 1..], "this bracket closes none", "remove it")
            })?;
            let stands_alone = start
                .checked_sub(1)
                .is_none_or(|before| done[before].role.is_some() || done[before].among(&["not"]));
            if stands_alone {
                let inside = done.split_off(start);
                let group = Some(Rc::new(self.sentence(&inside[1..inside.len() - 1], &inside)?));
                done.push(Word { group, span: inside[0].span.to(word.span), ..Word::new("(...)") });
            } else {
                done[start..].iter_mut().for_each(|word| word.role = None);
            }
        }
        match opened.pop() {
            Some(start) => {
                Err(Unread::new(&done[start..=start], "this bracket is not closed", "add `)`"))
            }
            None => Ok(done),
        }
    }

    /// Whether the words hold a whole clause.
    pub fn is_clause(&self, words: &[Word]) -> bool {
        let is_inverted = matches!(words, [first, second, ..] if first.role == Some(Role::Neither) && second.is_auxiliary());
        is_inverted
            || words.split(|word| word.role.is_some()).any(|piece| {
                piece.iter().any(|word| word.group.is_some())
                    || (self.is_known)(piece)
                    || clause::verb(piece, self.verbs).is_some()
            })
    }

    /// Reads a part of `whole`, which is shown if the part is empty.
    pub fn sentence(&self, words: &[Word], whole: &[Word]) -> Parse {
        let words = trimmed(words);
        let Some((first, last)) = words.first().zip(words.last()) else {
            return Err(Unread::new(
                whole,
                "a clause is missing here",
                "each connective needs whole clauses, as in \"if it rains, then I stay\"",
            ));
        };
        descend(|| {
            if let Some(tree) = self.count(words)? {
                Ok(tree)
            } else if last.role == Some(Role::NotOtherwise) {
                let unclear = || {
                    Unread::new(
                        words,
                        "it is not clear what \"otherwise\" refers to",
                        "write \"if and only if\"",
                    )
                };
                self.sentence(&words[..words.len() - 1], words)?.both_ways().ok_or_else(unclear)
            } else if last.role == Some(Role::ButNotBoth) {
                let rest = &words[..words.len() - 1];
                let mut tree = self.sentence(
                    rest.split_last()
                        .filter(|(end, _)| end.role == Some(Role::Semicolon))
                        .map_or(rest, |(_, rest)| rest),
                    words,
                )?;
                let unclear = || {
                    Unread::new(
                        words,
                        "\"but not both\" needs an \"or\" of two parts just before it",
                        "write \"either ... or ..., but not both\"",
                    )
                };
                tree.exclude_both().then_some(tree).ok_or_else(unclear)
            } else if words.iter().enumerate().any(|(at, word)| {
                word.role == Some(Role::Semicolon)
                    && !words
                        .get(at + 1)
                        .is_some_and(|next| next.has(&[Role::Otherwise, Role::ButNotBoth]))
            }) {
                self.semicolons(words)
            } else if let Some(tree) = self.condition(words)? {
                Ok(tree)
            } else if first.has(&[Role::If, Role::Unless, Role::OnlyIf, Role::Although]) {
                self.leading(words)
            } else {
                self.infix(words)
            }
        })
    }

    /// "Exactly one of these is true: ...; ...".
    fn count(&self, words: &[Word]) -> Result<Option<Tree>, Unread> {
        let Some(colon) = words.iter().position(|word| word.role == Some(Role::Colon)) else {
            return Ok(None);
        };
        let heading: Vec<&str> = words[..colon].iter().map(|word| &*word.lower).collect();
        let (bound, number, rest) = match heading[..] {
            ["exactly", number, ref rest @ ..] => (Bound::Exactly, number, rest),
            ["at", "least", number, ref rest @ ..] => (Bound::AtLeast, number, rest),
            ["at", "most", number, ref rest @ ..] => (Bound::AtMost, number, rest),
            _ => return Ok(None),
        };
        let number = NUMBERS
            .iter()
            .position(|known| *known == number)
            .map(|number| number as u32)
            .or(number.parse().ok());
        let (Some(number), ["of", .., "true" | "holds" | "hold"]) = (number, rest) else {
            return Ok(None);
        };
        let items = &words[colon + 1..];
        let divider = if items.iter().any(|word| word.role == Some(Role::Semicolon)) {
            Role::Semicolon
        } else {
            Role::Comma
        };
        let item = |item: &[Word]| {
            self.sentence(
                &item[usize::from(
                    item.first().is_some_and(|first| first.has(&[Role::And, Role::Or])),
                )..],
                words,
            )
        };
        let operands =
            items.split(|word| word.role == Some(divider)).map(item).collect::<Result<_, _>>()?;
        Ok(Some(Tree::Node(Head::Count(bound, number), operands)))
    }

    fn semicolons(&self, words: &[Word]) -> Parse {
        let parts: Vec<&[Word]> = words
            .split(|word| word.role == Some(Role::Semicolon))
            .filter(|part| !part.is_empty())
            .collect();
        if parts.is_empty() {
            return Err(Unread::new(
                words,
                "a clause is missing here",
                "each `;` needs whole clauses",
            ));
        }
        let opens = |part: &[Word], roles: &[Role]| part[0].has(roles);
        let is_or = parts.iter().any(|part| opens(part, &[Role::Or]));
        if is_or && parts.iter().any(|part| opens(part, &[Role::And, Role::But])) {
            return Err(Unread::ambiguous(words, "it mixes \"and\" and \"or\"", "use brackets"));
        }
        let part = |part: &[Word]| {
            self.sentence(
                &part[usize::from(opens(part, &[Role::And, Role::But, Role::Or]))..],
                words,
            )
        };
        Ok(Tree::chain(
            if is_or { Head::OR } else { Head::AND },
            parts.into_iter().map(part).collect::<Result<_, _>>()?,
        ))
    }

    /// The connectives that stand after a comma and between clauses. A later conditional keeps its own.
    pub fn after_commas(&self, words: &[Word]) -> Vec<(usize, Role)> {
        let places = (1..Self::reach(words)).filter(|&at| words[at - 1].role == Some(Role::Comma));
        let joins = |&at: &usize| {
            words[at].has(&LINKS)
                || words[at].has(&JOINTS)
                    && self.is_clause(&words[..at])
                    && self.opens_clause(&words[at + 1..])
        };
        places.filter(joins).filter_map(|at| Some((at, words[at].role?))).collect()
    }

    /// Where a conditional starts that takes the rest of the sentence, or else the end.
    fn reach(words: &[Word]) -> usize {
        let follows = |at: usize| {
            words[at - 1].has(&JOINTS)
                || words[at - 1].has(&LINKS)
                || words[at - 1].has(&[Role::Denial, Role::Either, Role::Both])
        };
        (1..words.len())
            .find(|&at| words[at].has(&[Role::If, Role::Unless]) && follows(at))
            .unwrap_or(words.len())
    }

    /// Whether the words start with a subject of their own, and do not go on from a clause before them.
    fn opens_clause(&self, words: &[Word]) -> bool {
        let first = words.iter().take_while(|word| word.role.is_none()).count();
        self.is_clause(words)
            && (first == 0
                || self.is_clause(&words[..first])
                || !self.is_predicate(&words[..first])
                    && words[first].role != Some(Role::Comma)
                    && clause::starts_noun_phrase(&words[0])
                    && words[first].has(&JOINTS))
            && !(first > 0
                && self.is_predicate(&words[..first])
                && !self.is_inverted(&words[..first]))
    }

    /// Whether the words are clauses with commas between, before a last one.
    pub fn is_series(&self, words: &[Word]) -> bool {
        trimmed(words)
            .split(|word| word.role == Some(Role::Comma))
            .filter(|item| self.is_clause(item))
            .count()
            > 1
    }

    fn infix(&self, words: &[Word]) -> Parse {
        let reach = Self::reach(words);
        let loose = self.after_commas(words);
        let bare =
            |roles: &[Role]| (1..reach).filter(|&at| words[at].has(roles)).collect::<Vec<usize>>();
        let denials = words.iter().take_while(|word| word.role == Some(Role::Denial)).count();
        let but = loose.iter().find(|(_, role)| *role == Role::But);
        match (but.or(loose.first()), &bare(&[Role::Iff])[..], &bare(&LINKS)[..]) {
            (Some(&(at, Role::But)), ..) => self.linked(words, at),
            (Some(&(_, role)), ..)
                if loose.iter().any(|other| other.1 != role)
                    || (loose.len() > 1 && !JOINTS.contains(&role)) =>
            {
                Err(Unread::ambiguous(
                    words,
                    "several connectives come after commas, and any could be the main one",
                    "use a semicolon or brackets",
                ))
            }
            (Some(&(at, role)), ..) if !JOINTS.contains(&role) => self.linked(words, at),
            (Some(_), ..) => self.series(words, &loose),
            (None, &[at], _) | (None, [], &[at]) if reach == words.len() || at + 1 == reach => {
                let is_open = words[0].role == Some(Role::Denial)
                    || (words[at].role != Some(Role::Iff) && self.joins_loosely(&words[..at]));
                if is_open {
                    let why = format!(
                        "{} may apply to all that comes before it, or only to the last clause",
                        quoted(&words[at].text)
                    );
                    return Err(Unread::ambiguous(words, &why, GROUP));
                }
                self.linked(words, at)
            }
            (None, _, [_, ..]) => Err(Unread::ambiguous(
                words,
                "either of its conditions could be the main one",
                GROUP,
            )),
            (None, ..)
                if words[0].role == Some(Role::Denial)
                    && (denials == reach || reach == words.len()) =>
            {
                if denials < reach && self.joins_loosely(&words[1..]) {
                    return Err(Unread::ambiguous(
                        words,
                        "it may deny all that follows, or only the first clause",
                        GROUP,
                    ));
                }
                Ok(self.sentence(&words[1..], words)?.negated())
            }
            (None, ..) if reach < words.len() => {
                let start =
                    (0..reach).rfind(|&at| !words[at].has(&[Role::Denial])).map_or(0, |at| at + 1);
                let group = Some(Rc::new(self.sentence(&words[start..], words)?));
                self.coordination(
                    &[&words[..start], &[Word { group, ..Word::new("(...)") }]].concat(),
                )
            }
            (None, ..) => self.coordination(words),
        }
    }

    /// The two sides of the connective at this place.
    fn linked(&self, words: &[Word], at: usize) -> Parse {
        self.check_not_reported(&words[..=at])?;
        // "Bob will only dance if Ann sings".
        let is_only = |&place: &usize| {
            words[place].among(&["only"])
                && (words[place - 1].is_auxiliary()
                    || clause::form(&words[place + 1], self.verbs).is_some())
        };
        let only = (1..at)
            .find(is_only)
            .filter(|_| words[at].role == Some(Role::If) && !(self.is_known)(&words[..at]));
        let left: Vec<Word> = (0..at)
            .filter(|&place| Some(place) != only)
            .map(|place| words[place].clone())
            .collect();
        let (left, right) = (self.sentence(&left, words)?, self.sentence(&words[at + 1..], words)?);
        Ok(match words[at].role {
            Some(Role::If) if only.is_some() => left.implies(right),
            Some(Role::If) => left.follows_from(right),
            Some(Role::Unless) => left.follows_from(right.negated()),
            Some(Role::OnlyIf | Role::Implies) => left.implies(right),
            Some(Role::Iff) => left.iff(right),
            _ => Tree::chain(Head::AND, vec![left, right]),
        })
    }

    /// "A, B, and C", "either A, or B", "neither A, nor B".
    fn series(&self, words: &[Word], joints: &[(usize, Role)]) -> Parse {
        let role = joints[0].1;
        let starts = [0].into_iter().chain(joints.iter().map(|joint| joint.0 + 1));
        let ends = joints.iter().map(|joint| joint.0).chain([words.len()]);
        let mut parts: Vec<&[Word]> =
            starts.zip(ends).map(|(start, end)| trimmed(&words[start..end])).collect();
        let listed: Vec<&[Word]> = parts[0].split(|word| word.role == Some(Role::Comma)).collect();
        if listed.iter().all(|item| self.is_clause(item)) {
            parts.splice(..1, listed);
        }
        let opener = match role {
            Role::Or => Role::Either,
            Role::Nor => Role::Neither,
            _ => Role::Both,
        };
        let count = |roles: &[Role]| parts[0].iter().filter(|word| word.has(roles)).count();
        let own = parts[0]
            .iter()
            .position(|word| word.role == Some(opener))
            .filter(|_| count(&[role]) < count(&[opener]));
        let first: Vec<Word> = parts[0]
            .iter()
            .enumerate()
            .filter(|(at, _)| Some(*at) != own)
            .map(|(_, word)| word.clone())
            .collect();
        let mut operands = vec![self.sentence(&first, words)?];
        for part in &parts[1..] {
            operands
                .push(self.sentence(part, words)?.negated_if(role == Role::Nor && own.is_none()));
        }
        Ok(match (role, own) {
            (Role::Nor, Some(_)) => Tree::chain(Head::OR, operands).negated(),
            (Role::Or, _) => Tree::chain(Head::OR, operands),
            _ => Tree::chain(Head::AND, operands),
        })
    }

    /// Refuses "Ann says that A or B", whose connective, the last of the words, may be part of what is said.
    pub fn check_not_reported(&self, words: &[Word]) -> Result<(), Unread> {
        let [front @ .., before, joint] = words else { return Ok(()) };
        // With or without "that": "Ann says Bob lied", "it is possible that Bob lied".
        let reports = |clause: &[Word]| {
            clause::Shape::of(clause, self.verbs).is_some_and(|shape| {
                let (rest, says) = (
                    &clause[shape.rest..],
                    shape
                        .verbs
                        .last()
                        .is_some_and(|verb| super::lexicon::is(verb, Class::Reporting)),
                );
                let inner = rest
                    .iter()
                    .position(|word| word.among(&["that"]))
                    .filter(|_| says || clause[0].among(&["it"]));
                inner.is_some_and(|at| at + 1 < rest.len())
                    || (says && clause::verb(rest, self.verbs).is_some())
            })
        };
        let mut clauses = words[..=front.len()].split(|word| word.role.is_some());
        if before.role == Some(Role::Comma)
            || !clauses.any(|clause| reports(clause) && !(self.is_known)(clause))
        {
            return Ok(());
        }
        let why = format!(
            "{} may or may not belong to the clause inside the other",
            quoted(&word::text(std::slice::from_ref(joint)))
        );
        Err(Unread::ambiguous(
            words,
            &why,
            "put a comma before it if it does not; if it does, give the whole clause an atom in a key",
        ))
    }
}
