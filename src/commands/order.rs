//! What a player can say in any game, besides moves.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    Help,
    Show,
    Hint,
    Undo,
}

impl Order {
    /// The one that a line is, in any case.
    pub fn of(line: &str) -> Option<Self> {
        Some(match &*line.trim().to_lowercase() {
            "help" | "?" => Self::Help,
            "show" => Self::Show,
            "hint" | "h" => Self::Hint,
            "undo" | "u" => Self::Undo,
            _ => return None,
        })
    }
}
