//! Many short lists in one array, made by a counting sort: count each key, and then put each item in its place.

/// How many items each key will have.
pub(crate) struct Sizes(Vec<usize>);

impl Sizes {
    /// The keys are the numbers below `keys`.
    pub fn new(keys: usize) -> Self {
        Self(vec![0; keys + 1])
    }

    #[inline]
    pub fn count(&mut self, key: usize) {
        self.0[key] += 1;
    }

    /// Lists with room for just what was counted.
    pub fn into_lists<T: Clone>(self, filler: T) -> Grouped<T> {
        let (mut ends, mut total) = (self.0, 0);
        for end in &mut ends {
            total += *end;
            *end = total;
        }
        Grouped { starts: ends, items: vec![filler; total] }
    }
}

pub(crate) struct Grouped<T> {
    /// Each list fills from its end, so these are true to their name once all items are there.
    starts: Vec<usize>,
    items: Vec<T>,
}

impl<T> Grouped<T> {
    /// Puts an item before the others of its key.
    #[inline]
    pub fn push_front(&mut self, key: usize, item: T) {
        self.starts[key] -= 1;
        self.items[self.starts[key]] = item;
    }

    #[inline]
    pub fn of(&self, key: usize) -> &[T] {
        &self.items[self.starts[key]..self.starts[key + 1]]
    }
}
