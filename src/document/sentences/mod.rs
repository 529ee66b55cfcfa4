//! Arguments in English: which lines hold sentences, where each sentence ends, and which is the conclusion.

mod draft;
pub(super) mod line;
pub(super) mod split;

pub(super) use self::draft::Sentences;
