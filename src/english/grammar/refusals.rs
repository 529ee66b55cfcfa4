//! What the grammar refuses by name, and how it words any other failure.

use super::{chart::Chart, production::Category};
use crate::{
    english::{
        unread::Unread,
        words::{
            classes::Class,
            connectives,
            spellings::Spellings,
            verb::{self, Form},
            word::{self, Word},
        },
    },
    input::prose::quoted,
};

/// Refuses a sentence that would parse, but as something that it does not say. `is_fixed` marks the key's words.
pub(super) fn misleading(
    words: &[Word],
    is_fixed: &[bool],
    spellings: &Spellings,
) -> Result<(), Unread> {
    const QUESTIONING: [&str; 7] = ["ask", "know", "wonder", "check", "doubt", "sure", "see"];
    // "Study and you will pass" is not about someone called Study.
    let is_promise = |pair: &[Word]| pair[0].among(&["and", "or"]) && pair[1].among(&["you"]);
    if starts_with_verb(words)
        && !spellings.is_name(&words[0].lower)
        && words.windows(2).any(is_promise)
    {
        return Err(command(words));
    }
    for at in (1..words.len()).filter(|&at| !is_fixed[at - 1] && words[at].among(&["if", "when"])) {
        let (before, last) = (words[..at - 1].last(), &words[at - 1]);
        let is_adjective =
            |before: &Word| before.is(Class::Be) || before.among(&["not", "or", "and", "also"]);
        if last.among(&["even"]) && !before.is_some_and(is_adjective) {
            return Err(unsupported(&words[at - 1..=at]));
        }
        let is_questioning = |form| {
            spellings.plain(&last.lower, form).is_some_and(|plain| QUESTIONING.contains(&&*plain))
        };
        if words[at].among(&["if"])
            && [Form::Plain, Form::Third, Form::Past, Form::Ing].into_iter().any(is_questioning)
        {
            return Err(Unread::new(
                &words[at - 1..=at],
                "this \"if\" may mean \"whether\"",
                "write \"whether\", or start the sentence with its condition",
            ));
        }
    }
    Ok(())
}

fn unsupported(connective: &[Word]) -> Unread {
    let message = format!(
        "{} is not among the connectives that can be read",
        quoted(&word::text(connective).to_lowercase())
    );
    Unread::new(connective, message, "say it with \"if\", \"and\", \"or\" and \"not\"")
}

fn starts_with_verb(words: &[Word]) -> bool {
    words.first().is_some_and(|first| verb::listed(&first.lower, Form::Plain).is_some())
}

fn command(words: &[Word]) -> Unread {
    Unread::new(
        words,
        "a command is neither true nor false",
        "say who does what, as in \"if you study, you will pass\"",
    )
}

/// Why some words are no sentence.
pub(super) fn diagnosis(
    chart: &Chart<'_>,
    words: &[Word],
    category: fn(&str) -> Category,
) -> Unread {
    const UNSUPPORTED: [&str; 9] = [
        "because",
        "even if",
        "whether or not",
        "if so",
        "if not",
        "in case",
        "vice versa",
        "conversely",
        "respectively",
    ];
    for phrase in UNSUPPORTED {
        if let Some(run) = (0..words.len()).find_map(|at| word::opening(&words[at..], phrase)) {
            return unsupported(run);
        }
    }
    if let Some(at) = words.iter().position(|word| word.among(&["#"])) {
        return Unread::new(
            &words[at..=at],
            "this `#` may start a comment, or be a word",
            "put a full stop or two spaces before a comment",
        );
    }
    let is_joint = |word: &Word| {
        connectives::count(std::slice::from_ref(word)) > 0
            || word.among(&["then", "either", "(", ";"])
    };
    let is_end = |next: Option<&Word>| {
        next.is_none_or(|next| next.among(&["and", "or", "nor", "then", ")", ";"]))
    };
    if let Some(at) = (0..words.len()).find(|&at| is_joint(&words[at]) && is_end(words.get(at + 1)))
    {
        return Unread::new(
            &words[at..=at],
            "a clause is missing here",
            "each connective needs whole clauses",
        );
    }
    if starts_with_verb(words) && chart.places(category("Clause")).all(|(place, _)| place.start > 0)
    {
        return command(words);
    }
    let read = chart
        .places(category("Sentence"))
        .filter(|(place, _)| place.start == 0)
        .map(|(place, _)| place.end)
        .max();
    let hint =
        "say it in plainer words, or give the clause a letter in a key, such as `R: it rains`";
    match read {
        Some(end) => {
            let message = format!(
                "the sentence cannot be read from {} on",
                quoted(&word::text(&words[end..words.len().min(end + 3)]))
            );
            Unread::new(&words[end..], message, hint)
        }
        None => {
            Unread::new(words, "this cannot be read as a sentence with a subject and a verb", hint)
        }
    }
}
