//! Names, numbered in the order in which they came.

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::term::Symbol;

/// Among millions of names, a look-up costs what it misses of the processor's cache, which here is at most once.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    by_symbol: Vec<CompactString>,
    /// Names such as `x123456`, of which large problems are made: by stem, and then by number.
    series: FxHashMap<ShortName, Vec<u32>>,
    slots: usize,
    /// Nearly all others.
    short: FxHashMap<ShortName, Symbol>,
    long: FxHashMap<Box<str>, Symbol>,
}

/// A slot of a series that holds no symbol.
const VACANT: u32 = u32::MAX;

/// The series have no more slots than so many for each name, whatever numbers the names end in.
const SLOTS_PER_NAME: usize = 32;

/// A name's bytes, and then bytes that no UTF-8 has.
type ShortName = [u8; 12];

fn short(name: &str) -> Option<ShortName> {
    let mut bytes = [0xff; size_of::<ShortName>()];
    bytes.get_mut(..name.len())?.copy_from_slice(name.as_bytes());
    Some(bytes)
}

/// The stem and the number of a name that may be one of a long series. `x0123` is not `x123`.
fn numbered(name: &str) -> Option<(ShortName, usize)> {
    let digits = name.bytes().rev().take_while(u8::is_ascii_digit).count();
    let (stem, number) = name.split_at(name.len() - digits);
    if digits < 4 || number.starts_with('0') {
        return None;
    }
    Some((short(stem)?, number.parse::<u32>().ok()? as usize))
}

impl Names {
    pub fn len(&self) -> usize {
        self.by_symbol.len()
    }

    pub fn get(&self, index: usize) -> &str {
        &self.by_symbol[index]
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        if let Some((stem, number)) = numbered(name)
            && let Some(&slot) = self.series.get(&stem).and_then(|slots| slots.get(number))
            && slot != VACANT
        {
            return Some(Symbol(slot));
        }
        match short(name) {
            Some(short) => self.short.get(&short).copied(),
            None => self.long.get(name).copied(),
        }
    }

    /// Numbers a name that is not here yet.
    pub fn add(&mut self, name: &str) -> Symbol {
        let symbol = Symbol(self.len() as u32);
        self.by_symbol.push(name.into());
        if let Some(slot) = self.slot_for(name) {
            *slot = symbol.0;
        } else if let Some(short) = short(name) {
            self.short.insert(short, symbol);
        } else {
            self.long.insert(name.into(), symbol);
        }
        symbol
    }

    /// A name's place in its series, unless that would leave too many slots vacant.
    fn slot_for(&mut self, name: &str) -> Option<&mut u32> {
        let (stem, number) = numbered(name)?;
        let length = self.series.get(&stem).map_or(0, Vec::len);
        let added = number.saturating_add(1).saturating_sub(length);
        if added > SLOTS_PER_NAME * self.len() - self.slots {
            return None;
        }
        self.slots += added;
        let slots = self.series.entry(stem).or_default();
        slots.resize(length + added, VACANT);
        Some(&mut slots[number])
    }
}

#[cfg(test)]
mod tests {
    use super::Names;

    fn assert_told_apart(all: &[String]) -> Names {
        let mut names = Names::default();
        for name in all {
            assert_eq!(names.find(name), None);
            names.add(name);
        }
        for name in all {
            assert_eq!(names.get(names.find(name).unwrap().index()), name);
        }
        names
    }

    #[test]
    fn names_of_every_length_are_told_apart() {
        let all: Vec<String> = (0..20)
            .flat_map(|length| ["", "\0", "é"].map(|end| "p".repeat(length) + end))
            .collect();
        assert_told_apart(&all);
    }

    #[test]
    fn numbered_names_are_told_apart_in_little_room() {
        let stems = ["p", "p0", "q", "a_very_long_stem_"];
        let shuffled = (0..5_003).map(|index| index * 1_777 % 5_003);
        let mut all: Vec<String> =
            shuffled.flat_map(|number| stems.map(|stem| format!("{stem}{number}"))).collect();
        all.extend(["p4000000000", "p99999999999999999999", "r4294967295"].map(String::from));
        assert_eq!(assert_told_apart(&all).slots, 2 * 5_003);
    }
}
