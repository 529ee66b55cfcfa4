//! `tollens model install`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;

use super::{library, minizinc::MiniZinc};
use crate::cli::{console::Console, output::write_whole};

/// Make tollens a solver of MiniZinc's, for `minizinc --solver tollens` and the IDE
#[derive(Args)]
#[command(after_help = "\
The configuration names this very program, so run this again if you move or upgrade it.

Examples:
  tollens model install --folder solvers --print")]
pub(in crate::cli) struct Arguments {
    /// Where to write the configuration and the library [default: where MiniZinc looks for your solvers]
    #[arg(long, value_name = "FOLDER", alias = "dir")]
    folder: Option<PathBuf>,
    /// Only print the configuration
    #[arg(long)]
    print: bool,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let folder = match self.folder.map_or_else(|| MiniZinc::new()?.solver_folder(), Ok) {
            Ok(folder) => folder,
            Err(error) => return console.error(&error),
        };
        if self.print {
            return console.write_json(&library::configuration(&folder)?);
        }
        let file = library::write(&folder, |path, text| {
            write_whole(path, |out| out.write_all(text.as_bytes()))
        })?;
        if console.json {
            return console.write_json(&serde_json::json!({ "file": file.to_string_lossy() }));
        }
        writeln!(
            console.page(),
            "Wrote {}. Try `minizinc --solver tollens MODEL.mzn`.",
            file.display()
        )
    }
}
