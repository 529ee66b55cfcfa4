//! The `minizinc` program, which compiles a model to FlatZinc and prints solutions in the model's own way.

use std::{
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use super::library;
use crate::{
    Budget, Diagnostic, Error,
    child::{Ended, Workspace},
    cli::{console::Console, files::Input},
    input::{clean, prose::shortened, unify_line_endings},
};

/// The file, if the input is a model in MiniZinc. Nothing else can have data.
pub(in crate::cli) fn model_file(
    input: Option<&Input>,
    has_data: bool,
) -> Result<Option<&Path>, Diagnostic> {
    let file = input.filter(|input| input.has_extension("mzn")).and_then(Input::path);
    if has_data && file.is_none() {
        let error = Diagnostic::new("data are only for a model in MiniZinc");
        return Err(error.hint("name the file that ends in .mzn first, or leave the data out"));
    }
    Ok(file)
}

pub(super) struct MiniZinc {
    workspace: Workspace,
    /// Each copy that it was given, and the file that messages are to name in its place.
    copies: Vec<(PathBuf, PathBuf)>,
}

/// A model with its data.
pub(super) struct Job<'a> {
    pub model: &'a Path,
    pub data: Vec<&'a Path>,
    /// Assignments such as `n=8`.
    pub definitions: Vec<String>,
    /// Whether solutions are to be printed as JSON, and not as MiniZinc's data.
    pub wants_json: bool,
}

fn failure(error: &io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot run MiniZinc: {error}"))
        .hint("check that the folder for temporary files has room")
}

impl MiniZinc {
    pub fn new() -> Result<Self, Diagnostic> {
        #[cfg(unix)]
        crate::cli::signals::watch();
        Ok(Self {
            workspace: Workspace::new().map_err(|error| failure(&error))?,
            copies: Vec::new(),
        })
    }

    /// The FlatZinc. MiniZinc's warnings become notes.
    pub fn compile(
        &mut self,
        job: &Job<'_>,
        budget: &Budget,
        console: &mut Console,
    ) -> Result<String, Error> {
        let configuration =
            library::write(&self.workspace.path("solver"), |path, text| fs::write(path, text))
                .map_err(|error| failure(&error))?;
        let mut command = Command::new("minizinc");
        command.arg("--compile").arg("--solver").arg(configuration).stdin(Stdio::null());
        command
            .arg("--fzn")
            .arg(self.workspace.path("model.fzn"))
            .arg("--ozn")
            .arg(self.workspace.path("model.ozn"));
        // In either mode a solution has all of the model's variables, and the text of its `output`.
        command.args([
            "--output-mode",
            if job.wants_json { "json" } else { "dzn" },
            "--output-output-item",
        ]);
        for data in &job.data {
            command.arg("--data").arg(self.readable(data, console)?);
        }
        let model = self.readable(job.model, console)?;
        if let Some(folder) =
            job.model.parent().filter(|_| self.copies.iter().any(|copy| copy.0 == model))
        {
            command.arg("-I").arg(Path::new(".").join(folder));
        }
        command.arg("--model").arg(model);
        for definition in &job.definitions {
            command.arg("-D").arg(format!("{};", definition.trim_end_matches(';')));
        }
        let warnings = self.run(&mut command, budget)?.complaint;
        if !warnings.trim().is_empty() {
            console.note(format!("MiniZinc says:\n{}", self.in_the_users_terms(&warnings)));
        }
        let text = self.workspace.text("model.fzn");
        Ok(text.map_err(|error| failure(&error))?)
    }

    /// Solutions of the model that was compiled last, each as that prints it.
    pub fn print<'a>(
        &self,
        solutions: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<String>, Error> {
        // No output can have this line by chance.
        const SEPARATOR: &str = "\u{1e}end of solution";
        let path = self.workspace.path("solutions");
        let text: String = solutions.map(|solution| format!("{solution}----------\n")).collect();
        let file = fs::write(&path, text)
            .and_then(|()| fs::File::open(&path))
            .map_err(|error| failure(&error))?;
        let mut command = Command::new("minizinc");
        command.arg("--ozn-file").arg(self.workspace.path("model.ozn")).stdin(file);
        command.args(["--non-unique", "--no-flush-output", "--soln-sep", SEPARATOR]);
        let printed = self.run(&mut command, &Budget::unlimited())?.printed.replace("\r\n", "\n");
        Ok(printed.split_terminator(&format!("{SEPARATOR}\n")).map(String::from).collect())
    }

    /// Where it looks for the user's solvers.
    pub fn solver_folder(&self) -> Result<PathBuf, Error> {
        let printed = self
            .run(
                Command::new("minizinc").arg("--config-dirs").stdin(Stdio::null()),
                &Budget::unlimited(),
            )?
            .printed;
        let folders: serde_json::Value = serde_json::from_str(&printed).unwrap_or_default();
        let unknown = || {
            Diagnostic::new("MiniZinc does not say where it looks for solvers")
                .hint("name the folder with --folder")
        };
        Ok(folders["userSolverConfigDir"].as_str().ok_or_else(unknown)?.into())
    }

    /// MiniZinc reads only UTF-8 with no mark, so any other file goes to it as a copy.
    fn readable(&mut self, path: &Path, console: &mut Console) -> Result<PathBuf, Diagnostic> {
        let input = Input::File(path.into());
        let text = input.text(console)?;
        let text = if text.contains('\n') { text } else { unify_line_endings(&text).into_owned() };
        let ending = if input.has_extension("mzn") {
            "mzn"
        } else if input.has_extension("json") {
            "json"
        } else {
            "dzn"
        };
        if path.extension() == Some(OsStr::new(ending))
            && path.is_file()
            && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
        {
            return Ok(path.into());
        }
        let copy = self.workspace.path(format!("copy{}.{ending}", self.copies.len()));
        fs::write(&copy, text).map_err(|error| failure(&error))?;
        self.copies.push((copy.clone(), path.into()));
        Ok(copy)
    }

    fn run(&self, command: &mut Command, budget: &Budget) -> Result<Ended, Error> {
        let ended = match self.workspace.run(command, budget) {
            Ok((_, ended)) => ended.map_err(Error::Stopped)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let error = Diagnostic::new(
                    "a model in MiniZinc needs the program `minizinc`, which is not on the path",
                );
                return Err(error.hint("install it, with `apt install minizinc`, `brew install minizinc` or from minizinc.org; FlatZinc works without it").into());
            }
            Err(error) => return Err(failure(&error).into()),
        };
        if ended.has_succeeded {
            return Ok(ended);
        }
        let said = self.in_the_users_terms(&ended.complaint);
        let hint = if said.contains("must be defined") {
            "name a data file, or give the value as in `--define n=8`"
        } else {
            "mend that place; the MiniZinc Handbook describes the language"
        };
        Err(Diagnostic::new(format!("MiniZinc says:\n{said}")).hint(hint).into())
    }

    fn in_the_users_terms(&self, message: &str) -> String {
        let named = |message: String, (copy, original): &(PathBuf, PathBuf)| {
            message.replace(&*copy.to_string_lossy(), &original.to_string_lossy())
        };
        shortened(&clean(&self.copies.iter().fold(message.trim().to_owned(), named)), 3000).into()
    }
}
