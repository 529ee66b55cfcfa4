//! Names, numbered in the order in which they came.

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::term::Symbol;

#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    by_symbol: Vec<CompactString>,
    /// Nearly all names. Each lies in the table itself, so that among millions a look-up misses the cache only once.
    short: FxHashMap<ShortName, Symbol>,
    long: FxHashMap<Box<str>, Symbol>,
}

/// A name's bytes, and then bytes that no UTF-8 has. With its symbol it takes half the room of a string.
type ShortName = [u8; 12];

fn short(name: &str) -> Option<ShortName> {
    let mut bytes = [0xff; size_of::<ShortName>()];
    bytes.get_mut(..name.len())?.copy_from_slice(name.as_bytes());
    Some(bytes)
}

impl Names {
    pub fn all(&self) -> &[CompactString] {
        &self.by_symbol
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        match short(name) {
            Some(short) => self.short.get(&short).copied(),
            None => self.long.get(name).copied(),
        }
    }

    /// Numbers a name that is not here yet.
    pub fn add(&mut self, name: &str) -> Symbol {
        let symbol = Symbol(self.by_symbol.len() as u32);
        self.by_symbol.push(name.into());
        match short(name) {
            Some(short) => self.short.insert(short, symbol),
            None => self.long.insert(name.into(), symbol),
        };
        symbol
    }
}

#[cfg(test)]
mod tests {
    use super::Names;

    #[test]
    fn names_of_every_length_are_told_apart() {
        let all: Vec<String> = (0..20)
            .flat_map(|length| ["", "\0", "é"].map(|end| "p".repeat(length) + end))
            .collect();
        let mut names = Names::default();
        for name in &all {
            assert_eq!(names.find(name), None);
            names.add(name);
        }
        for name in &all {
            assert_eq!(names.all()[names.find(name).unwrap().index()], name);
        }
    }
}
