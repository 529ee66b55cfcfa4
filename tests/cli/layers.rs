//! The top-level modules import in one direction, and none of them outgrows the rest.

use std::{collections::BTreeSet, fs, path::Path};

/// From the top. A module may import only those on later floors. `docs/architecture.md` draws them.
const FLOORS: &[&[&str]] = &[
    &["cli"],
    &["serve"],
    &["commands"],
    &["lab"],
    &["clues", "sudoku", "crypt", "onsets", "game", "flatzinc"],
    &["proof", "puzzle"],
    &["interpretation"],
    &["document", "validity"],
    &["english"],
    &["notation", "solver"],
    &["formula", "problem"],
    &["error", "child"],
    &["input"],
    &["budget", "by_name", "dice", "grouped", "leftovers", "reach", "threads"],
    &["machine"],
];

/// The code of a file, or of all those in a folder, without comments and unit tests.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
    lines
        .filter(|line| !line.trim_start().starts_with("//"))
        .map(|line| format!("{line}\n"))
        .collect()
}

fn module(name: &str) -> String {
    let folder = Path::new("src").join(name);
    code(&if folder.is_dir() { folder } else { folder.with_extension("rs") })
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The first name of each path after `crate::`.
fn imports(code: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        names.insert(first_word(path));
        let mut depth = 0;
        for (at, c) in path.char_indices().take_while(|_| path.starts_with('{')) {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (c, depth) {
                (_, 0) => break,
                ('{' | ',', 1) => _ = names.insert(first_word(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.remove("");
    names
}

/// The module of that name, or the one from which the crate's root takes that item.
fn owner<'a>(name: &'a str, root: &'a str) -> &'a str {
    let has_item = |export: &&str| {
        export
            .split(';')
            .next()
            .unwrap()
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| word == name)
    };
    if name.starts_with(char::is_uppercase) {
        first_word(root.split("pub use ").skip(1).find(has_item).expect(name))
    } else {
        name
    }
}

fn floor(module: &str) -> usize {
    FLOORS
        .iter()
        .position(|floor| floor.contains(&module))
        .unwrap_or_else(|| panic!("`{module}` has no floor"))
}

#[test]
fn imports_point_down() {
    let root = module("lib");
    for declared in
        root.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "))
    {
        let name = first_word(declared);
        for import in imports(&module(name)) {
            let other = owner(import, &root);
            assert!(other == name || floor(other) > floor(name), "`{name}` imports `{import}`");
        }
    }
}

#[test]
fn no_module_has_over_a_fifth_of_the_source() {
    let all = code(Path::new("src")).lines().count();
    for name in FLOORS.concat() {
        assert!(5 * module(name).lines().count() <= all, "{name}");
    }
}
