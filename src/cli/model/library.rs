//! What MiniZinc must know of a solver: its configuration, and its library of constraints.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use crate::{cli::output::about, lab::catalogue::INSIDE};

macro_rules! files {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("library/", $name)))),*] };
}

const LIBRARY: [(&str, &str); 10] = files![
    "redefinitions.mzn" "redefinitions-2.0.mzn" "tollens_table.mzn"
    "fzn_all_different_int.mzn" "fzn_count_eq.mzn" "fzn_table_bool.mzn" "fzn_table_int.mzn"
    "fzn_circuit.mzn" "fzn_inverse.mzn" "fzn_regular.mzn"
];

/// For a solver whose files are in this folder.
pub(super) fn configuration(folder: &Path) -> io::Result<Value> {
    let flag = |name: &str, what: &str| {
        json!([format!("--{name}"), format!("The encoding of {what}"), "string", ""])
    };
    let inside = INSIDE.iter().map(|inside| flag(inside.option, inside.topic));
    let flags: Value = [flag("encoding", "integers")].into_iter().chain(inside).collect();
    Ok(json!({
        "id": "tollens",
        "name": "tollens",
        "description": "Solves by SAT, with encodings that can be chosen",
        "version": env!("CARGO_PKG_VERSION"),
        "mznlib": std::path::absolute(folder.join("tollens"))?.to_string_lossy(),
        "executable": [std::env::current_exe()?.to_string_lossy(), "model", "flatzinc"],
        "tags": ["int"],
        "stdFlags": ["-a", "-f", "-i", "-n", "-p", "-r", "-s", "-t", "-v"],
        "extraFlags": flags,
        "supportsFzn": true,
        "needsSolns2Out": true,
    }))
}

/// Writes both into a folder, each file with `save`, and returns the path of the configuration.
pub(super) fn write(
    folder: &Path,
    save: impl Fn(&Path, &str) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let (library, path) = (folder.join("tollens"), folder.join("tollens.msc"));
    fs::create_dir_all(&library).map_err(|error| about(&library, &error))?;
    let configuration = format!("{:#}\n", configuration(folder)?);
    let files = LIBRARY.map(|(name, text)| (library.join(name), text));
    for (path, text) in files.iter().chain([&(path.clone(), &*configuration)]) {
        save(path, text)?;
    }
    Ok(path)
}
