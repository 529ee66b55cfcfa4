//! A move as a player types it, and why one is turned down.

use serde::Serialize;

use crate::{
    Rule,
    input::{clean, prose::quoted},
    proof::{Cite, System, read::Reason, system::RuleId},
    validity::fallacy::Fallacy,
};

/// Clues, and the rule to use on them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The clues' numbers, in any order.
    pub clues: Vec<usize>,
    /// With none, whichever rule fits is used.
    pub rule: Option<Rule>,
    /// The new clue, in symbols or in words. With none, a rule that can give several gives the most useful.
    pub result: Option<String>,
}

/// Why a move is not made. The game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[error("{message}")]
#[non_exhaustive]
pub struct Rejection {
    /// What kind of mistake it is.
    pub kind: Objection,
    /// The explanation, in sentences.
    pub message: String,
    /// The fallacy that it would commit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fallacy: Option<Fallacy>,
}

/// The kinds of wrong move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Objection {
    /// It cannot be read, or names a clue that does not exist.
    Unreadable,
    /// The clues fit together, but by another rule.
    WrongRule,
    /// The clues make no useful move, or not the one that was asked for.
    NothingFollows,
    /// Some of the clues would make a move without the others.
    SpareClue,
    /// What follows is a clue already.
    NothingNew,
    /// The game is won, or its time has run out.
    Over,
}

impl Rejection {
    pub(super) fn new(kind: Objection, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), fallacy: None }
    }
}

impl Move {
    /// A move by a rule, or by whichever fits.
    pub fn new(clues: impl Into<Vec<usize>>, rule: Option<Rule>) -> Self {
        Self { clues: clues.into(), rule, result: None }
    }

    /// Reads `1 3 modus ponens`, `MP 1, 3` or `2 specialization: p`. If the move `needs_rule` and has only
    /// numbers, the last is the rule's in the menu.
    pub(super) fn read(text: &str, menu: &[Rule], needs_rule: bool) -> Result<Self, Rejection> {
        let unreadable = |message: String| Rejection::new(Objection::Unreadable, message);
        let text = clean(text);
        let (text, result) = text
            .split_once(':')
            .map_or((&*text, None), |(text, result)| (text, Some(result.trim().to_owned())));
        let reason = Reason::read(
            &text.to_lowercase().replace("clues", "").replace("clue", ""),
            System::usual(),
        );
        let ends_in_number =
            !matches!(reason.cites.last(), Some(Cite::Range(first, last)) if first < last);
        let mut clues: Vec<usize> = reason.cites.into_iter().flat_map(cited_clues).collect();
        let rule = match reason.rule {
            Ok(named) => Some(named.rule),
            Err(Some(words)) if !clues.is_empty() => return Err(unknown(&words)),
            Err(_) if needs_rule && ends_in_number && clues.len() > 1 => {
                let number = clues.pop().unwrap_or_default();
                let missing = || {
                    unreadable(format!(
                        "A move ends in its rule, and the rules' numbers go from 1 to {}.",
                        menu.len()
                    ))
                };
                Some(menu.get(number.wrapping_sub(1)).ok_or_else(missing)?.clone())
            }
            Err(_) => None,
        };
        if clues.is_empty() || (needs_rule && rule.is_none()) {
            let example = if needs_rule {
                "clues and a rule, as in `1 3 modus ponens`"
            } else {
                "the numbers of clues, as in `1 3`"
            };
            return Err(unreadable(format!("A move is {example}.")));
        }
        let mut turn = Self { clues, rule, result: result.filter(|result| !result.is_empty()) };
        turn.rule = turn.meant()?.map(|rule| Rule::of(System::usual(), rule));
        Ok(turn)
    }

    /// The rule that it names. Of several with one name, that is the one which takes so many clues.
    pub(super) fn meant(&self) -> Result<Option<RuleId>, Rejection> {
        let (system, Some(rule)) = (System::usual(), &self.rule) else { return Ok(None) };
        let meanings = system.among(system.named(rule.name()));
        system.likeliest(meanings, self.clues.len()).map(Some).ok_or_else(|| unknown(rule.name()))
    }
}

/// `1-3` is three clues. Far past what any rule takes, the rest of a range is only its end.
fn cited_clues(cite: Cite) -> Vec<usize> {
    const MOST: usize = 1_000;
    match cite {
        Cite::Range(first, last) if first < last => {
            (first..last).take(MOST).chain([last]).collect()
        }
        _ => cite.numbers(),
    }
}

fn unknown(words: &str) -> Rejection {
    let system = System::usual();
    let advice =
        system.nearest(words).map_or("The rules are listed with the puzzle.".into(), |rule| {
            format!("Did you mean {}?", system[rule].in_prose())
        });
    Rejection::new(Objection::Unreadable, format!("No rule is called {}. {advice}", quoted(words)))
}
