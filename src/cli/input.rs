//! What an `INPUT` stands for: a file, the text itself, or standard input.

use std::{
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
};

use crate::input::clean_line;

pub(super) enum Input {
    Stdin,
    File(PathBuf),
    Text(String),
}

impl Input {
    pub fn new(word: Option<&OsStr>) -> Self {
        match word {
            None => Self::Stdin,
            Some(word) if word == "-" => Self::Stdin,
            Some(word) => match word.to_str() {
                Some(text) if !Path::new(text).exists() && !looks_like_path(text) => {
                    Self::Text(text.to_owned())
                }
                _ => Self::File(word.into()),
            },
        }
    }

    /// The inputs that the words stand for: standard input if there are none.
    pub fn all(words: &[OsString]) -> Vec<Self> {
        let inputs = words.iter().map(|word| Self::new(Some(word)));
        inputs.chain(words.is_empty().then_some(Self::Stdin)).collect()
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::File(path) => clean_line(&path.to_string_lossy()),
            Self::Text(_) => "<input>".into(),
        }
    }

    /// Whether it is a file whose name ends so, in any case.
    pub fn has_extension(&self, extension: &str) -> bool {
        self.path().and_then(Path::extension).is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }
}

/// Whether a word that names no file was still meant as one.
fn looks_like_path(word: &str) -> bool {
    // Only these endings outweigh spaces and brackets, which a formula has too.
    const DOCUMENTS: [&str; 8] = ["txt", "md", "tex", "json", "jsonl", "csv", "doc", "docx"];
    let extension = word.rsplit_once('.').map_or("", |parts| parts.1);
    if DOCUMENTS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        return !word.contains('\n');
    }
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "._-/\\~:".contains(c));
    is_plain && (has_extension(word) || has_folder(word))
}

/// As in `name.cnf` or `name.cnf.gz`.
fn has_extension(word: &str) -> bool {
    let parts: Vec<&str> = word.split('.').collect();
    let ([_, extension] | [_, _, extension] | [_, _, _, extension]) = parts[..] else {
        return false;
    };
    // `p.q` is a conjunction, and `PUZ001-1.p` a TPTP problem.
    let is_tptp = extension == "p" && parts[0].len() > 2;
    !parts[1..].contains(&"")
        && (is_tptp || (2..=10).contains(&extension.len()))
        && extension.starts_with(|c: char| c.is_ascii_lowercase())
        && extension.chars().all(|c| c.is_ascii_alphanumeric())
}

/// Slashes also stand for line breaks in typed text, so many of them make a path only if its first folder exists.
fn has_folder(word: &str) -> bool {
    if word.contains("/\\") || word.contains("\\/") || !word.contains(char::is_alphabetic) {
        return false;
    }
    match word.matches('/').count() {
        0 => word.contains(":\\") || word.starts_with(".\\"),
        1 | 2 => true,
        _ => Path::new(word).iter().next().is_some_and(|first| Path::new(first).is_dir()),
    }
}

#[cfg(test)]
mod tests {
    use super::looks_like_path;

    #[test]
    fn paths_are_told_from_formulas() {
        for path in [
            "pirate.txt",
            "my file (1).TXT",
            "dir/name",
            "../a",
            "a.logic",
            "C:\\work\\a",
            "a.sdk",
            "/a/b/c/d",
        ] {
            assert!(looks_like_path(path), "{path}");
        }
        for text in
            ["p", "p.q", "A.B", "p/\\q", "A / B", "p->q/q", "p & q.", "~p", "1xxx/xx2x/x3xx/xxx4"]
        {
            assert!(!looks_like_path(text), "{text}");
        }
    }
}
