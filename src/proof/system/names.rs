//! When two spellings are one name: `->E`, `→E` and `\to E`, or "De Morgan" and "the second De Morgan law".

use crate::{
    input::is_dash,
    notation::{
        symbols,
        token::{self, Operator},
    },
};

/// What is left of a name without its case, punctuation and little words, in one set of symbols.
pub(crate) fn gist(name: &str) -> String {
    const LITTLE: [&str; 22] = [
        "the",
        "of",
        "an",
        "for",
        "law",
        "laws",
        "rule",
        "rules",
        "def",
        "defn",
        "definition",
        "property",
        "theorem",
        "proof",
        "by",
        "method",
        "identities",
        "principle",
        "using",
        "between",
        "first",
        "second",
    ];
    // Carnap's `-I` and `-E`. Elsewhere a dash is punctuation.
    let name = name
        .strip_prefix('-')
        .filter(|rest| ["I", "E"].contains(rest))
        .map_or(name.into(), |rest| format!("~{rest}"));
    let name =
        with_plain_symbols(&name.to_lowercase().replace("isation", "ization").replace('.', ""));
    let words: Vec<&str> = name
        .split(|c: char| !c.is_alphanumeric() && !"↔→&|~∀∃=⊥".contains(c))
        .filter(|word| !word.is_empty() && !LITTLE.contains(word))
        .collect();
    // "A" is a name by itself, and an article among other words. "Direct proof" keeps its noun.
    let mut gist: String =
        words.iter().filter(|&&word| word != "a" || words.len() == 1).copied().collect();
    if gist == "conditional" && name.contains("proof") {
        gist = "cp".into();
    }
    for (long, short) in
        [("introduction", "i"), ("intro", "i"), ("elimination", "e"), ("elim", "e")]
    {
        if let Some(stem) = gist.strip_suffix(long).filter(|stem| !stem.is_empty()) {
            gist = format!("{stem}{short}");
        }
    }
    match &*gist {
        "vi" | "ve" => gist.replace('v', "|"),
        "ande" => "&e".into(),
        "demorgans" => "demorgan".into(),
        _ => gist,
    }
}

/// The name with one spelling for each connective, of all those that formulas may have.
fn with_plain_symbols(name: &str) -> String {
    let (mut plain, mut rest) = (String::new(), name);
    while let Some(first) = rest.chars().next() {
        let (spelling, length) =
            connective(rest).unwrap_or((&rest[..first.len_utf8()], first.len_utf8()));
        plain.push_str(spelling);
        rest = &rest[length..];
    }
    plain
}

/// The connective that a text starts with, and its length there.
pub(crate) fn connective(text: &str) -> Option<(&'static str, usize)> {
    if let Some(&(sign, binder)) = symbols::SIGNS.iter().find(|(sign, _)| text.starts_with(sign)) {
        return Some((if binder == token::Binder::All { "∀" } else { "∃" }, sign.len()));
    }
    let (kind, length) = symbols::sign(text)?;
    let spelling = match kind {
        // Among words, these are punctuation.
        _ if ["*", "+", ">"].contains(&&text[..length]) => return None,
        token::Kind::Not if text.starts_with(is_dash) => return None,
        token::Kind::Not => "~",
        token::Kind::Constant(false) => "⊥",
        token::Kind::Binary(Operator::And) => "&",
        token::Kind::Binary(Operator::Or) => "|",
        token::Kind::Binary(Operator::Implies) => " → ",
        token::Kind::Binary(Operator::Iff) => " ↔ ",
        _ => return None,
    };
    Some((spelling, length))
}

/// The name with the article that it needs in a sentence.
pub(super) fn in_prose(name: &str) -> String {
    let has_article = (name.ends_with(" law") || name.ends_with(" rule")) && !name.contains("'s ");
    format!("{}{name}", if has_article { "the " } else { "" })
}
