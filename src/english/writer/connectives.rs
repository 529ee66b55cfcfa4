//! Connectives as words.
//!
//! "Both", "either", commas and semicolons show the grouping where they can, and brackets where they cannot.

use tollens_encodings::descend;

use super::{
    Writer,
    negation::{flipped, inverted},
    shape::Shape,
};
use crate::{
    english::words::{
        classes::{self, Class},
        connectives::has_connective,
        noun::NUMBERS,
        tokenise, verb,
        word::{self, Word},
    },
    formula::{Bound, Connective, Formula},
    input::prose::{series, uncapitalised},
};

const CONSTANTS: [&str; 2] = ["a contradiction holds", "a tautology holds"];

/// How loosely a wording holds together, and so what it needs around it inside a larger one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    /// One clause.
    Clause,
    /// One clause with several subjects or predicates, or one that is denied from outside.
    Phrase,
    /// Clauses with "and" or "or" between them.
    List,
    Conditional,
    /// Anything else, which needs brackets.
    Loose,
}

type Shaped = (Vec<Word>, Shape);

pub(super) struct Wording {
    pub text: String,
    pub level: Level,
    /// The "both" or "either" that shows where a list starts.
    opener: &'static str,
}

impl Wording {
    pub fn new(level: Level, text: impl Into<String>) -> Self {
        Self { text: text.into(), level, opener: "" }
    }

    /// As part of a sentence that can hold this level.
    pub fn within(&self, level: Level) -> String {
        if self.level > level { format!("({})", self.text) } else { self.text.clone() }
    }

    /// The same, with its start marked.
    fn marked(&self, level: Level) -> String {
        if self.level > level {
            self.within(level)
        } else {
            format!("{}{}", self.opener, self.text)
        }
    }
}

/// A sentence's words, if it has no connective, and no word such as "also" that claims nothing.
fn plain_clause(sentence: &str) -> Option<Vec<Word>> {
    let words = tokenise::of(sentence);
    let is_plain = !words.is_empty()
        && !has_connective(&words)
        && tokenise::claimed(&words).len() == words.len();
    is_plain.then_some(words)
}

/// A sentence denied from within, if that can be done.
pub(super) fn denied(sentence: &str) -> Option<String> {
    let words = plain_clause(sentence)?;
    Some(word::text(&flipped(&words, &Shape::of(&words)?)?))
}

/// A sentence denied from outside.
pub(super) fn not_the_case(wording: &Wording) -> Wording {
    let level = if wording.level == Level::Conditional { Level::Conditional } else { Level::List };
    Wording::new(level, format!("{DENIAL} {}", wording.marked(Level::Conditional)))
}

impl Writer<'_> {
    /// An atom's sentence, if it has one with no connective in it.
    fn clause(&self, formula: &Formula) -> Option<Vec<Word>> {
        plain_clause(&self.sentence(formula, true)?)
    }

    pub(super) fn said(sentence: &str) -> Wording {
        let (words, sentence) = (tokenise::of(sentence), sentence.trim_end_matches(['.', '!']));
        let keeps_capital = words.first().is_none_or(Word::is_capitalised);
        let text = if keeps_capital { sentence.to_owned() } else { uncapitalised(sentence) };
        Wording::new(if has_connective(&words) { Level::Loose } else { Level::Clause }, text)
    }

    /// Only the whole sentence may have commas between the items of a list.
    pub(super) fn write(&self, formula: &Formula, is_whole: bool) -> Wording {
        let part = |operand: &Formula| descend(|| self.write(operand, false));
        match formula {
            Formula::Constant(value) => Wording::new(Level::Clause, CONSTANTS[usize::from(*value)]),
            Formula::Atom(_) | Formula::Predicate(..) | Formula::Equal(_) => {
                match self.sentence(formula, true) {
                    Some(sentence) => Self::said(&sentence),
                    None => Wording::new(Level::Clause, self.vocabulary.ascii(formula)),
                }
            }
            Formula::Not(operand) => self.denial(operand),
            Formula::Quantified(..) => self.quantified(formula, true),
            Formula::Compound(connective @ (Connective::And | Connective::Or), operands) => {
                self.list(*connective == Connective::And, operands, is_whole)
            }
            Formula::Compound(Connective::Implies, sides) => {
                let (antecedent, consequent) = (
                    part(&sides[0]).within(Level::List),
                    part(&sides[1]).within(Level::Conditional),
                );
                Wording::new(Level::Conditional, format!("if {antecedent}, then {consequent}"))
            }
            Formula::Compound(Connective::Iff, sides) => {
                let (left, right) = (part(&sides[0]), part(&sides[1]));
                let comma = if left.text.starts_with(DENIAL) { "," } else { "" };
                Wording::new(
                    Level::Loose,
                    format!(
                        "{}{comma} if and only if {}",
                        left.within(Level::List),
                        right.within(Level::List)
                    ),
                )
            }
            Formula::Compound(Connective::Xor, sides) => {
                let apart = || {
                    format!(
                        "either {} or {}",
                        part(&sides[0]).within(Level::Clause),
                        part(&sides[1]).within(Level::Clause)
                    )
                };
                Wording::new(
                    Level::Loose,
                    format!(
                        "{}, but not both",
                        self.shared(sides, "either", "or").unwrap_or_else(apart)
                    ),
                )
            }
            Formula::Count(bound, number, operands) => {
                let bound = match bound {
                    Bound::Exactly => "exactly",
                    Bound::AtLeast => "at least",
                    Bound::AtMost => "at most",
                };
                let verb = if *number == 1 { "is" } else { "are" };
                let number = match *number {
                    0 => "none".into(),
                    1..=10 => NUMBERS[*number as usize].to_owned(),
                    _ => number.to_string(),
                };
                let items: Vec<String> =
                    operands.iter().map(|operand| part(operand).within(Level::List)).collect();
                Wording::new(
                    Level::Loose,
                    format!("{bound} {number} of these {verb} true: {}", items.join("; ")),
                )
            }
        }
    }

    fn denial(&self, operand: &Formula) -> Wording {
        let inside = match operand {
            Formula::Atom(atom)
                if self.vocabulary.sentence(*atom).is_none()
                    && self.sentence(operand, false).is_none() =>
            {
                Some(Wording::new(Level::Clause, format!("not {}", self.vocabulary.name(*atom))))
            }
            Formula::Atom(_) | Formula::Predicate(..) | Formula::Equal(_) => {
                let flipped =
                    || Some(Wording::new(Level::Clause, denied(&self.sentence(operand, true)?)?));
                self.sentence(operand, false).map(|sentence| Self::said(&sentence)).or_else(flipped)
            }
            Formula::Quantified(..) => Some(self.quantified(operand, false)),
            Formula::Compound(Connective::Or, operands) => self
                .shared(operands, "neither", "nor")
                .map(|text| Wording::new(Level::Phrase, text))
                .or_else(|| self.neither(operands)),
            Formula::Compound(Connective::And, operands) if operands.len() == 2 => {
                self.not_both(operands).map(|text| Wording::new(Level::Phrase, text))
            }
            _ => None,
        };
        inside.unwrap_or_else(|| not_the_case(&descend(|| self.write(operand, false))))
    }

    fn list(&self, is_and: bool, operands: &[Formula], is_whole: bool) -> Wording {
        let (opener, joint) = if is_and { ("both", "and") } else { ("either", "or") };
        if let Some(text) = self.shared(operands, opener, joint) {
            return Wording::new(Level::Phrase, text);
        }
        let parts: Vec<Wording> =
            operands.iter().map(|operand| descend(|| self.write(operand, false))).collect();
        let loosest = parts.iter().map(|part| part.level).max().unwrap_or(Level::Clause);
        let each = |word: fn(&Wording, Level) -> String, level| {
            parts.iter().map(|part| word(part, level)).collect::<Vec<_>>()
        };
        match loosest {
            Level::Clause if is_whole && parts.len() > 2 => {
                Wording::new(Level::Loose, series(&each(Wording::within, Level::Clause), joint))
            }
            Level::Phrase | Level::List if is_whole => Wording::new(
                Level::Loose,
                each(if is_and { Wording::marked } else { Wording::within }, Level::List)
                    .join(&format!(", {joint} ")),
            ),
            Level::Conditional if is_whole => Wording::new(
                Level::Loose,
                each(Wording::within, Level::Conditional).join(&format!("; {joint} ")),
            ),
            _ => {
                let text = each(Wording::within, Level::Clause).join(&format!(" {joint} "));
                Wording {
                    opener: if is_and { "both " } else { "either " },
                    ..Wording::new(Level::List, text)
                }
            }
        }
    }

    /// The clauses of plain, affirmed atoms, with their shapes.
    fn clauses(&self, operands: &[Formula]) -> Option<Vec<Shaped>> {
        let shaped = |operand: &Formula| {
            let words = self.clause(operand)?;
            let shape = Shape::of(&words)?;
            let is_involved = |word: &Word| {
                word.is(Class::Subordinator)
                    || word.is(Class::Asking)
                    || word.among(&[
                        "that", "all", "every", "each", "no", "none", "any", "only", "most",
                        "many", "few", "several",
                    ])
                    || ["every", "any", "nobody", "nothing"]
                        .iter()
                        .any(|start| word.lower.starts_with(start))
            };
            (shape.negations.is_empty()
                && shape.subject == shape.verb
                && !shape.is_quantified
                && !shape.resists_negation
                && !words.iter().any(is_involved))
            .then_some((words, shape))
        };
        let clauses: Vec<_> = operands.iter().map(shaped).collect::<Option<_>>()?;
        let texts: rustc_hash::FxHashSet<String> =
            clauses.iter().map(|clause| word::text(&clause.0)).collect();
        (texts.len() == clauses.len()).then_some(clauses)
    }

    /// "It is either here or there", "neither Ann nor Bob is in": one clause, if they share enough.
    fn shared(&self, operands: &[Formula], opener: &str, joint: &str) -> Option<String> {
        let clauses = self
            .clauses(operands)
            .filter(|clauses| clauses.len() == 2 || (opener == "either" && clauses.len() <= 4))?;
        let (first, shape) = &clauses[0];
        let listed = |part: &dyn Fn(&Shaped) -> String| {
            let mut parts: Vec<String> = clauses.iter().map(part).collect();
            let last = parts.pop().unwrap_or_default();
            format!("{opener} {} {joint} {last}", parts.join(&format!(" {joint} ")))
        };
        let all_share = |part: &dyn Fn(&Shaped) -> String| {
            clauses.iter().all(|clause| part(clause) == part(&clauses[0]))
        };
        if all_share(&|(words, shape)| word::text(&words[..shape.rest]))
            && first[shape.verb].is(Class::Be)
            && shape.rest == shape.verb + 1
            && !first[0].among(&["there"])
        {
            let is_plain = clauses.iter().all(|(words, shape)| {
                shape.rest < words.len()
                    && !words[shape.rest..].iter().any(|word| classes::is_auxiliary(&word.lower))
            });
            return is_plain.then(|| {
                format!(
                    "{} {}",
                    word::text(&first[..shape.rest]),
                    listed(&|(words, shape)| word::text(&words[shape.rest..]))
                )
            });
        }
        let are_nouns = clauses.iter().all(|(words, _)| {
            !words[0].is(Class::Pronoun) && !words[0].among(&["a", "an"]) && words[0].text.len() > 1
        });
        let agrees = opener != "both"
            || (!first[shape.verb].is(Class::Be)
                && (first[shape.verb].is(Class::Modal)
                    || shape.finite.as_ref().is_some_and(|own| own.form == verb::Form::Past)
                        && !first[shape.verb].is(Class::Have)));
        let is_personal =
            first[shape.verb..].iter().any(|word| word.among(&["his", "her", "its", "their"]));
        (are_nouns
            && agrees
            && !is_personal
            && all_share(&|(words, shape)| word::text(&words[shape.verb..])))
        .then(|| {
            format!(
                "{} {}",
                listed(&|(words, shape)| word::text(&words[..shape.verb])),
                word::text(&first[shape.verb..])
            )
        })
    }

    /// "Neither is it late, nor did Ann call".
    fn neither(&self, operands: &[Formula]) -> Option<Wording> {
        let clauses = self
            .clauses(operands)?
            .into_iter()
            .map(|(words, shape)| Some(word::text(&inverted(&words, &shape)?)));
        Some(Wording::new(
            Level::List,
            format!("neither {}", clauses.collect::<Option<Vec<_>>>()?.join(" nor ")),
        ))
    }

    /// "It is not both here and there".
    fn not_both(&self, operands: &[Formula]) -> Option<String> {
        self.shared(operands, "both", "and")
            .filter(|text| !text.starts_with("both "))
            .map(|text| text.replacen(" both ", " not both ", 1))
    }
}

pub(super) const DENIAL: &str = "it is not the case that";
