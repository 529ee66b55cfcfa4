//! A list of solutions up to a limit. One more than that is sought, to learn whether they are all.

use std::ops::ControlFlow;

use crate::input::limits::listable;

pub(crate) struct Listing<T> {
    pub items: Vec<T>,
    /// Whether there are more than it has room for.
    pub is_cut: bool,
    room: usize,
}

impl<T> Listing<T> {
    /// For up to `limit` solutions that have `width` values each, or as many as fit into memory.
    pub fn new(limit: usize, width: usize) -> Self {
        Self { items: Vec::new(), is_cut: false, room: listable(limit, width) }
    }

    /// How many solutions settle it.
    pub fn wanted(&self) -> usize {
        self.room + 1
    }

    /// Takes a solution if there is room, and says whether to look for another.
    pub fn offer(&mut self, solution: T) -> ControlFlow<()> {
        self.is_cut = self.items.len() == self.room;
        if self.is_cut {
            return ControlFlow::Break(());
        }
        self.items.push(solution);
        ControlFlow::Continue(())
    }
}
