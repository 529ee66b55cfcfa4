//! How a puzzle writes its values, so that the answer can do the same.

/// The symbols of a puzzle's values, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbols {
    /// One character for each.
    Characters(&'static str),
    /// Decimal numbers that start at 0 or 1.
    Numbers(u8),
}

impl Symbols {
    pub const FROM_ZERO: [&str; 2] = ["0123456789ABCDEFGHIJKLMNO", "0123456789abcdefghijklmno"];
    pub const FROM_ONE: [&str; 2] = ["123456789ABCDEFGHIJKLMNOP", "123456789abcdefghijklmnop"];
    pub const FROM_A: [&str; 2] = ["ABCDEFGHIJKLMNOPQRSTUVWXY", "abcdefghijklmnopqrstuvwxy"];
    pub const USUAL: Self = Self::Characters(Self::FROM_ONE[0]);

    /// Those whose first `side` are the words of `list`.
    pub fn listed(list: &str, side: usize) -> Option<Self> {
        let characters = [Self::FROM_ONE, Self::FROM_ZERO, Self::FROM_A].into_iter().flatten();
        let mut all = characters.map(Self::Characters).chain([1, 0].map(Self::Numbers));
        all.find(|symbols| symbols.list(side).split(' ').eq(list.split_whitespace()))
    }

    /// The first `side` of them, with spaces between.
    pub fn list(self, side: usize) -> String {
        (1..=side as u8).map(|value| self.line(&[value])).collect::<Vec<_>>().join(" ")
    }

    /// The cells on one line, with a dot for each blank. Numbers have spaces between them.
    pub fn line(self, cells: &[u8]) -> String {
        match self {
            Self::Characters(symbols) => {
                let mut table = [b'.'; 32];
                table[1..=symbols.len()].copy_from_slice(symbols.as_bytes());
                let symbol = |&value: &u8| table[usize::from(value % 32)];
                // Arithmetic is vectorised, and a lookup is not.
                let digit = |&value: &u8| if value == 0 { b'.' } else { b'0' + value };
                let is_digits = self == Self::USUAL && cells.len() == 81;
                let bytes = if is_digits {
                    cells.iter().map(digit).collect()
                } else {
                    cells.iter().map(symbol).collect()
                };
                String::from_utf8(bytes).unwrap_or_default()
            }
            Self::Numbers(first) => {
                let number = |&value: &u8| {
                    if value == 0 { ".".into() } else { (value - 1 + first).to_string() }
                };
                cells.iter().map(number).collect::<Vec<_>>().join(" ")
            }
        }
    }
}
