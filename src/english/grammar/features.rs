//! The features of a phrase, such as its number.
//!
//! Each feature has a set of possible values, and two phrases agree in it if their sets meet.

const FEATURES: [(&str, &[&str]); 5] = [
    // "I" takes "am" and "was", and otherwise a plural's verb.
    ("number", &["singular", "plural", "speaker"]),
    ("form", &["finite", "plain", "ing", "perfect", "passive"]),
    ("case", &["subject", "object"]),
    // A gapped phrase lacks the noun phrase that a relative clause is about.
    ("gap", &["whole", "gapped"]),
    // What a phrase ends in, and so which connectives would belong to it if they came next.
    ("end", &["closed", "conjunct", "disjunct", "denial", "condition", "consequent"]),
];

/// One bit for each value of each feature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Features(u32);

const MASKS: [u32; FEATURES.len()] = {
    let (mut masks, mut feature, mut first_bit) = ([0; FEATURES.len()], 0, 0);
    while feature < FEATURES.len() {
        let values = FEATURES[feature].1.len();
        masks[feature] = ((1 << values) - 1) << first_bit;
        (feature, first_bit) = (feature + 1, first_bit + values);
    }
    masks
};

impl Features {
    pub const ANY: Self = Self(u32::MAX);

    /// All the values of the last feature.
    pub const ANY_END: Self = Self(MASKS[FEATURES.len() - 1]);

    /// The values that are listed, and all those of each feature that is listed with a `=`.
    ///
    /// # Panics
    ///
    /// If one is unknown, which is a mistake in the grammar.
    pub fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let bits = |name: &str| {
            let mut values = FEATURES.iter().flat_map(|feature| feature.1);
            match name.strip_prefix('=') {
                Some(name) => {
                    FEATURES.iter().position(|own| own.0 == name).map(|index| MASKS[index])
                }
                None => values.position(|value| *value == name).map(|bit| 1 << bit),
            }
        };
        Self(
            names
                .into_iter()
                .fold(0, |all, name| all | bits(name).expect("the grammar has this feature")),
        )
    }

    /// These, and the values of `defaults` for each feature that has none here.
    pub fn or(self, defaults: Self) -> Self {
        let lacking = MASKS.iter().filter(|&&mask| self.0 & mask == 0);
        Self(lacking.fold(self.0, |all, mask| all | defaults.0 & mask))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// These, but with any value for a feature that is not `shared`.
    pub fn only(self, shared: Self) -> Self {
        Self(self.0 | !shared.0)
    }

    /// Whether every feature still has a value.
    pub fn is_possible(self) -> bool {
        MASKS.iter().all(|mask| self.0 & mask != 0)
    }
}
