//! A formula in the sentences of its key.
//!
//! "Both", "either", commas and semicolons show the grouping where they can, and brackets where they
//! cannot. What is written here reads back as an equivalent formula.

use tollens_encodings::descend;

use super::{
    clause::{self, Shape},
    connective,
    lexicon::Class,
    negation::{flipped, inverted},
    sense::{quantifier, resists_negation},
    sentence::{CONSTANTS, NUMBERS},
    tokenise,
    verb::Verbs,
    word::{self, Word},
};
use crate::formula::{Bound, Connective, Formula, Vocabulary};

/// How loosely a wording holds together, and so what it needs around it inside a larger one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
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

struct Wording {
    text: String,
    level: Level,
    /// The "both" or "either" that shows where a list starts.
    opener: &'static str,
}

impl Wording {
    fn new(level: Level, text: impl Into<String>) -> Self {
        Self { text: text.into(), level, opener: "" }
    }

    /// As part of a sentence that can hold this level.
    fn within(&self, level: Level) -> String {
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

impl Vocabulary {
    /// The formula as a sentence. An atom that the key leaves out stands as its name.
    pub fn in_words(&self, formula: &Formula) -> String {
        let text = self.as_clause(formula);
        let first = text.split([' ', ',', ';']).next().unwrap_or_default().trim_matches(['(', ')']);
        let keeps_case = (self.find(first).is_some() && !self.key.contains_key(first))
            || first.chars().skip(1).any(char::is_uppercase)
            || (first.len() == 1 && first != "a");
        let start = text.find(char::is_alphanumeric).filter(|_| !keeps_case).unwrap_or(text.len());
        let stop = if text.ends_with('.') { "" } else { "." };
        format!("{}{}{stop}", &text[..start], crate::input::prose::capitalised(&text[start..]))
    }

    /// The same, for the middle of a sentence.
    pub fn as_clause(&self, formula: &Formula) -> String {
        Writer { vocabulary: self, verbs: Verbs::default() }.write(formula, true).text
    }
}

struct Writer<'a> {
    vocabulary: &'a Vocabulary,
    verbs: Verbs,
}

impl Writer<'_> {
    /// An atom's sentence, if it has one with no connective in it.
    fn clause(&self, formula: &Formula) -> Option<Vec<Word>> {
        let Formula::Atom(atom) = formula else { return None };
        Some(tokenise::of(self.vocabulary.sentence(*atom)?))
            .filter(|words| !words.is_empty() && connective::is_plain(words))
    }

    fn said(sentence: &str) -> Wording {
        let (words, sentence) = (tokenise::of(sentence), sentence.trim_end_matches(['.', '!']));
        let keeps_capital = words.first().is_none_or(Word::is_capitalised);
        let mut rest = sentence.chars();
        let text = if keeps_capital {
            sentence.to_owned()
        } else {
            rest.next().into_iter().flat_map(char::to_lowercase).chain(rest).collect()
        };
        Wording::new(
            if connective::has_connective(&words) { Level::Loose } else { Level::Clause },
            text,
        )
    }

    /// Only the whole sentence may have commas between the items of a list.
    fn write(&self, formula: &Formula, is_whole: bool) -> Wording {
        let part = |operand: &Formula| descend(|| self.write(operand, false));
        match formula {
            Formula::Constant(value) => Wording::new(Level::Clause, CONSTANTS[usize::from(*value)]),
            Formula::Atom(atom) => self.vocabulary.sentence(*atom).map_or_else(
                || Wording::new(Level::Clause, self.vocabulary.name(*atom)),
                Self::said,
            ),
            Formula::Not(operand) => self.denial(operand),
            Formula::Predicate(..) | Formula::Equal(_) | Formula::Quantified(..) => {
                Wording::new(Level::Clause, self.vocabulary.ascii(formula))
            }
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
                let number =
                    NUMBERS.get(*number as usize).map_or(number.to_string(), ToString::to_string);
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
            Formula::Atom(atom) => {
                let name = self.vocabulary.name(*atom);
                let own = self
                    .vocabulary
                    .key
                    .get(&format!("~{name}"))
                    .map(|sentence| Self::said(sentence));
                let flipped =
                    || flipped(&self.clause(operand)?, &self.verbs).map(|words| word::text(&words));
                let unkeyed =
                    self.vocabulary.sentence(*atom).is_none().then(|| format!("not {name}"));
                own.or_else(|| Some(Wording::new(Level::Clause, unkeyed.or_else(flipped)?)))
            }
            Formula::Compound(Connective::Or, operands) => self
                .shared(operands, "neither", "nor")
                .map(|text| Wording::new(Level::Phrase, text))
                .or_else(|| self.neither(operands)),
            Formula::Compound(Connective::And, operands) if operands.len() == 2 => {
                self.not_both(operands).map(|text| Wording::new(Level::Phrase, text))
            }
            _ => None,
        };
        inside.unwrap_or_else(|| {
            let wording = descend(|| self.write(operand, false));
            let level =
                if wording.level == Level::Conditional { Level::Conditional } else { Level::List };
            Wording {
                opener: "",
                ..Wording::new(level, format!("{DENIAL} {}", wording.marked(Level::Conditional)))
            }
        })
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
                let mut items = each(Wording::within, Level::Clause);
                let last = items.pop().unwrap_or_default();
                Wording::new(Level::Loose, format!("{}, {joint} {last}", items.join(", ")))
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
            let shape = Shape::of(&words, &self.verbs)?;
            let has_quantifier = quantifier(&words).is_some()
                || words
                    .iter()
                    .any(|word| word.is(Class::Quantifier) || word.is(Class::Subordinator));
            (shape.negations.is_empty()
                && shape.subject == shape.verb
                && !has_quantifier
                && !resists_negation(&words, &shape))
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
                    && clause::verb(&words[shape.rest..], &self.verbs).is_none()
            });
            return is_plain.then(|| {
                format!(
                    "{} {}",
                    word::text(&first[..shape.rest]),
                    listed(&|(words, shape)| word::text(&words[shape.rest..]))
                )
            });
        }
        let are_nouns = clauses.iter().all(|(words, shape)| {
            !words[0].is(Class::Pronoun)
                && clause::verb(&words[..shape.subject], &self.verbs).is_none()
                && words[0].text.len() > 1
        });
        let agrees = opener != "both"
            || (!first[shape.verb].is(Class::Be)
                && (first[shape.verb].is(Class::Modal)
                    || shape.tense == clause::Tense::Past && !first[shape.verb].is(Class::Have)));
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
            .map(|(words, _)| Some(word::text(&inverted(&words, &self.verbs)?)));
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

const DENIAL: &str = "it is not the case that";
