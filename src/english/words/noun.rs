//! Nouns and their forms.

/// A noun's singular, if it looks plural.
pub(in crate::english) fn singular(noun: &str) -> Option<String> {
    const IRREGULAR: [(&str, &str); 15] = [
        ("people", "person"),
        ("children", "child"),
        ("mice", "mouse"),
        ("geese", "goose"),
        ("feet", "foot"),
        ("teeth", "tooth"),
        ("thieves", "thief"),
        ("wolves", "wolf"),
        ("wives", "wife"),
        ("knives", "knife"),
        ("leaves", "leaf"),
        ("movies", "movie"),
        ("cookies", "cookie"),
        ("shoes", "shoe"),
        ("buses", "bus"),
    ];
    let irregular = IRREGULAR.iter().find(|pair| pair.0 == noun).map(|pair| pair.1.to_owned());
    irregular
        .or_else(|| Some(format!("{}man", noun.strip_suffix("men")?)))
        .or_else(|| without_s(noun).filter(|_| noun.len() < 7 || !noun.ends_with("ics")))
}

/// Every word of which a noun could be the plural.
pub(in crate::english) fn singulars(noun: &str) -> impl Iterator<Item = String> {
    const ENDINGS: [(&str, &str); 15] = [
        ("ses", "s"),
        ("zzes", "z"),
        ("ves", "f"),
        ("ves", "fe"),
        ("yses", "ysis"),
        ("eses", "esis"),
        ("ices", "ex"),
        ("ices", "ix"),
        ("i", "us"),
        ("ia", "ium"),
        ("ria", "rion"),
        ("ena", "enon"),
        ("ae", "a"),
        ("xen", "x"),
        ("s", ""),
    ];
    let changed = ENDINGS
        .iter()
        .filter_map(|(plural, singular)| Some(format!("{}{singular}", noun.strip_suffix(plural)?)));
    singular(noun).into_iter().chain(changed).filter(|word| !word.is_empty())
}

/// The word without the ending of a plural, or of a verb after "she".
pub(in crate::english) fn without_s(word: &str) -> Option<String> {
    let stem = word
        .strip_suffix('s')
        .filter(|stem| stem.len() > 1 && !stem.ends_with(['s', 'u', 'i', '\'']))?;
    Some(match (stem.strip_suffix("ie"), stem.strip_suffix('e')) {
        (Some(front), _) if front.len() > 1 => format!("{front}y"),
        (_, Some(front))
            if ["ss", "sh", "ch", "x", "zz", "o"].iter().any(|end| front.ends_with(end)) =>
        {
            front.into()
        }
        _ => stem.into(),
    })
}

/// The indefinite article for a word in lower case.
pub(in crate::english) fn article(word: &str) -> &'static str {
    let has_silent_h =
        ["heir", "honest", "hono", "hour"].iter().any(|start| word.starts_with(start));
    let has_vowel = word.starts_with(['a', 'e', 'i', 'o', 'u']) && !word.starts_with("uni");
    if has_vowel || has_silent_h { "an" } else { "a" }
}

pub(in crate::english) const NUMBERS: [&str; 21] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

/// The value of a small whole number, in figures or in a word.
pub(in crate::english) fn value(word: &str) -> Option<u32> {
    NUMBERS
        .iter()
        .position(|own| *own == word)
        .map(|value| value as u32)
        .or_else(|| word.parse().ok())
}

/// As "1,000", "£2.50", "6:30" and "5%" are.
pub(super) fn is_in_figures(word: &str) -> bool {
    let figures = word.trim_start_matches(['-', '$', '£', '€']).trim_end_matches(['%', '$']);
    figures.starts_with(|c: char| c.is_ascii_digit())
        && figures.chars().all(|c| c.is_ascii_digit() || ",./:".contains(c))
}

pub(in crate::english) fn is_numeral(word: &str) -> bool {
    const LARGE: [&str; 12] = [
        "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred", "thousand",
        "million", "billion", "dozen",
    ];
    is_in_figures(word)
        || word.split('-').all(|part| NUMBERS.contains(&part) || LARGE.contains(&part))
}
