//! The notes on one argument. A vast input could earn millions, so each topic gets only a few.

use crate::input::Advice;

/// What a note on the reading of a text is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    /// A symbol that means something else to some readers.
    Symbol,
    Bullet,
    /// A `v` that touches a letter.
    Vee,
    Grouping,
    /// A name that was taken apart.
    Predication,
    Quantifier,
    /// A name that may have been meant otherwise.
    Name,
    Key,
    Title,
    Continuation,
    /// A line of a proof that has no rule.
    Premise,
}

const MOST_ON_A_TOPIC: usize = 10;

#[derive(Default)]
pub(crate) struct Notes(Vec<(Topic, Advice)>);

impl Notes {
    pub fn add(&mut self, topic: Topic, note: impl Into<Advice>) {
        let note = note.into();
        let on_topic = || self.0.iter().filter(|(own, _)| *own == topic);
        if on_topic().count() < MOST_ON_A_TOPIC && on_topic().all(|(_, known)| *known != note) {
            self.0.push((topic, note));
        }
    }

    pub fn into_vec(self) -> Vec<Advice> {
        self.0.into_iter().map(|(_, note)| note).collect()
    }
}
