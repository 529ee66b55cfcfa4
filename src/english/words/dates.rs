//! Words that name a time.

use super::{
    classes::{self, Class},
    word::Word,
};

/// Whether some of the words do. The number in "room 1024" is no year, and the "may" of "she may go" no month.
pub(in crate::english) fn name_a_time(words: &[Word]) -> bool {
    let is_year = |at: usize| {
        let may_come_before =
            |word: &Word| classes::is_closed(&word.lower) || word.among(&["early", "late"]);
        words[at].lower.parse().is_ok_and(|year: u32| (1000..3000).contains(&year))
            && words[..at].last().is_none_or(may_come_before)
    };
    (0..words.len()).any(|at| words[at].is(Class::Time) || &*words[at].text == "May" || is_year(at))
}
