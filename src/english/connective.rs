//! Finding a sentence's connectives, each of which becomes one word with a role.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{
    clause,
    lexicon::Class,
    verb::Verbs,
    word::{Role, Word, text},
};

/// Each role's phrases. The longest that fits is taken.
const PHRASES: [(Role, &str); 25] = [
    (
        Role::If,
        "if|provided that|provided|providing that|as long as|so long as|assuming that|on condition that|\
        on the condition that|given that|whenever|when|in the event that|supposing that",
    ),
    (Role::Then, "then"),
    (Role::OnlyIf, "only if|only when|only provided that"),
    (
        Role::Iff,
        "if and only if|if , and only if|iff|just in case|exactly when|precisely when|when and only when|if but only if",
    ),
    (Role::Unless, "unless"),
    (Role::Implies, "implies that|implies|entails that"),
    (Role::Otherwise, "otherwise|else"),
    (Role::And, "and|as well as"),
    (Role::But, "but|and yet|whereas"),
    (Role::Or, "or|or else|and/or"),
    (Role::Nor, "nor"),
    (Role::Both, "both"),
    (Role::Either, "either"),
    (Role::Neither, "neither"),
    (Role::ButNotBoth, "but not both|and not both"),
    (Role::NotOtherwise, "but not otherwise|and not otherwise|and only then"),
    (Role::OrBoth, "or both|or perhaps both|or maybe both"),
    (
        Role::Denial,
        "it is not the case that|it is not true that|it is false that|it can not be that|\
        it can not be the case that|it can not be true that|it is untrue that",
    ),
    (Role::Although, "although|though|even though|since"),
    (
        Role::Unsupported,
        "because|even if|whether or not|if so|if not|except|in case|vice versa|conversely|respectively|rather than",
    ),
    (Role::Comma, ","),
    (Role::Semicolon, ";"),
    (Role::Colon, ":"),
    (Role::Open, "("),
    (Role::Close, ")"),
];

/// Phrases that add nothing to what is claimed.
const IDLE: [&str; 9] = [
    "it is the case that",
    "it is true that",
    "of course",
    "in fact",
    "after all",
    "not only",
    "we know that",
    "suppose that",
    "assume that",
];

/// A phrase's words, and its role unless it is idle.
type Phrase = (Option<Role>, Vec<&'static str>);

static BY_FIRST_WORD: LazyLock<FxHashMap<&str, Vec<Phrase>>> = LazyLock::new(|| {
    let phrases = PHRASES
        .iter()
        .flat_map(|&(role, phrases)| phrases.split('|').map(move |phrase| (Some(role), phrase)));
    let mut index: FxHashMap<&str, Vec<Phrase>> = FxHashMap::default();
    for (role, phrase) in phrases.chain(IDLE.map(|phrase| (None, phrase))) {
        let words: Vec<&str> = phrase.split(' ').collect();
        index.entry(words[0]).or_default().push((role, words));
    }
    index
});

pub(super) fn may_start(word: &str) -> bool {
    BY_FIRST_WORD.contains_key(word)
}

/// Gives each connective its role, but for those that `is_fixed` says belong to a sentence of the key.
pub(super) fn with_roles(words: &[Word], is_fixed: &[bool]) -> Vec<Word> {
    let (mut marked, mut at): (Vec<Word>, usize) = (Vec::new(), 0);
    while at < words.len() {
        let length = |phrase: &[&str]| {
            let mut rest = words[at..].iter().zip(&is_fixed[at..]);
            phrase
                .iter()
                .all(|wanted| {
                    rest.next()
                        .is_some_and(|(word, &is_fixed)| *word.lower == **wanted && !is_fixed)
                })
                .then_some(phrase.len())
        };
        let phrases = BY_FIRST_WORD.get(&*words[at].lower).into_iter().flatten();
        let found = phrases.filter_map(|(role, phrase)| Some((length(phrase)?, *role)));
        let found = found.filter(|&(length, role)| {
            role.is_none_or(|role| is_connective(role, &marked, &words[at..], length))
        });
        match found.max_by_key(|found| found.0) {
            Some((length, role)) => {
                let phrase = &words[at..at + length];
                let span = phrase[0].span.to(phrase[length - 1].span);
                marked.pop_if(|last| role == Some(Role::OrBoth) && last.role == Some(Role::Comma));
                marked.extend(role.filter(|&role| role != Role::OrBoth).map(|_| Word {
                    span,
                    role,
                    ..Word::new(&text(phrase).to_lowercase())
                }));
                at += length;
            }
            None if words[at].is(Class::Filler) && !is_fixed[at] => at += 1,
            None => {
                marked.push(words[at].clone());
                at += 1;
            }
        }
    }
    marked.dedup_by(|a, b| {
        a.role == Some(Role::Comma)
            && b.has(&[
                Role::Comma,
                Role::But,
                Role::And,
                Role::Then,
                Role::Semicolon,
                Role::Otherwise,
            ])
    });
    with_is_spelled(marked)
}

/// Many of the words have other uses: "between tea and dinner", "since Monday", "provided the food".
fn is_connective(role: Role, before: &[Word], rest: &[Word], length: usize) -> bool {
    let (word, after) = (&rest[0], &rest[length..]);
    let clause =
        || &after[..after.iter().position(|word| word.among(&[",", ";"])).unwrap_or(after.len())];
    let opens_clause = || clause::verb(clause(), &Verbs::default()).is_some();
    let since_connective = || before.iter().rev().take_while(|word| word.role.is_none());
    let ends = after.first().is_none_or(|next| next.among(&[",", ";", ")"]));
    match role {
        Role::And => !since_connective()
            .take_while(|word| !word.among(&["and"]))
            .any(|word| word.among(&["between"])),
        Role::Or => {
            !since_connective().any(|word| word.among(&["whether"]))
                && !after.first().is_some_and(|next| {
                    next.among(&["more", "fewer", "less"])
                        || (next.among(&["equal"])
                            && before.last().is_some_and(|last| last.among(&["than"])))
                })
        }
        Role::If
            if before.last().is_some_and(|last| {
                last.among(&[
                    "know", "knows", "knew", "ask", "asks", "asked", "wonder", "wonders",
                    "wondered",
                ])
            }) =>
        {
            false
        }
        Role::If | Role::Although => word.among(&["if"]) || opens_clause(),
        Role::Implies => length > 1 || opens_clause() || after.len() == 1,
        Role::Otherwise => {
            before.last().is_some_and(|last| last.role.is_some()) || before.is_empty()
        }
        Role::Either => after.iter().any(|word| word.among(&["or"])),
        Role::Neither => {
            after.iter().any(|word| word.among(&["nor"]))
                || after.first().is_some_and(Word::is_auxiliary)
        }
        Role::Both => {
            after.iter().any(|word| word.among(&["and"]))
                || before.iter().any(|word| word.role == Some(Role::And))
        }
        Role::ButNotBoth | Role::OrBoth => {
            ends || role == Role::OrBoth && after[0].among(&["then", "and", "but"])
        }
        Role::Unsupported if word.among(&["if"]) => ends,
        _ => true,
    }
}

/// "Bob is happy" for "Bob's happy", in a clause that has no other verb and shares none.
fn with_is_spelled(mut words: Vec<Word>) -> Vec<Word> {
    for at in (0..words.len().saturating_sub(1)).rev() {
        let Some(owner) =
            words[at].text.strip_suffix("'s").filter(|_| words[at + 1].role.is_none())
        else {
            continue;
        };
        let start = words[..at].iter().rposition(|word| word.role.is_some());
        let end = (at..words.len()).find(|&end| words[end].role.is_some());
        let is_joined = start
            .into_iter()
            .chain(end)
            .any(|edge| words[edge].has(&[Role::And, Role::Or, Role::Nor, Role::But]));
        let clause = &words[start.map_or(0, |start| start + 1)..end.unwrap_or(words.len())];
        if words[at + 1].among(&["not", "a", "an"])
            || (!is_joined && clause::verb(clause, &Verbs::default()).is_none())
        {
            let spelled = [words[at].respelled(owner), words[at].respelled("is")];
            words.splice(at..=at, spelled);
        }
    }
    words
}

/// Whether the words have no connective among them, and none that is passed over.
pub(super) fn is_plain(words: &[Word]) -> bool {
    let marked = with_roles(words, &vec![false; words.len()]);
    marked.len() == words.len() && marked.iter().all(|word| word.role.is_none())
}

pub(super) fn has_connective(words: &[Word]) -> bool {
    with_roles(words, &vec![false; words.len()]).iter().any(|word| word.role.is_some())
}
