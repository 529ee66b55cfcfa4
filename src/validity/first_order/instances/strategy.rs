//! Orders in which to try instances. Each is complete, and each is quick where another is slow.

/// How deep a new term counts as. The argument's own terms are at depth 0.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    /// One more than the deepest term that the instance was made from.
    Generation,
    /// One more than its deepest argument.
    Nesting,
    /// One more than all its arguments together.
    Size,
}

/// An instance costs so much for each level of its deepest term, and for each term or literal of it that is new.
#[derive(Clone, Copy)]
pub(super) struct Strategy {
    pub depth: Depth,
    pub per_level: u32,
    pub per_novelty: u32,
}

/// The second suits algebra, where known terms must be combined; the third, shallow problems with many terms.
pub(super) const STRATEGIES: [Strategy; 3] = [
    Strategy { depth: Depth::Generation, per_level: 1, per_novelty: 1 },
    Strategy { depth: Depth::Size, per_level: 1, per_novelty: 2 },
    Strategy { depth: Depth::Nesting, per_level: 2, per_novelty: 1 },
];

impl Depth {
    pub fn of(self, arguments: impl Iterator<Item = u32>, deepest_binding: u32) -> u32 {
        let below = match self {
            Self::Generation => deepest_binding,
            Self::Nesting => arguments.max().unwrap_or(0),
            Self::Size => arguments.fold(0, u32::saturating_add),
        };
        below.min(u32::from(u16::MAX)) + 1
    }
}
