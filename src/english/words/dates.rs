//! Words that name a time.

use super::{classes::Class, word::Word};

/// Whether some of the words do, or are another that `is_time`. The number in "room 1024" is none.
pub(in crate::english) fn name_a_time(words: &[Word], is_time: impl Fn(&str) -> bool) -> bool {
    const NUMBERED_PLACES: [&str; 20] = [
        "box", "room", "page", "seat", "row", "column", "cell", "square", "line", "chapter",
        "section", "house", "floor", "gate", "platform", "table", "lane", "locker", "bin", "slot",
    ];
    let numbers_a_place =
        |at: usize| words[..at].last().is_some_and(|noun| noun.among(&NUMBERED_PLACES));
    (0..words.len())
        .any(|at| words[at].is(Class::Time) || (is_time(&words[at].lower) && !numbers_a_place(at)))
}

pub(in crate::english) fn is_year(word: &str) -> bool {
    word.parse().is_ok_and(|year: u32| (1000..3000).contains(&year))
}
