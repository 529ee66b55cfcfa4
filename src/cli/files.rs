//! Reading an `INPUT`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::Path,
};

use bzip2::bufread::MultiBzDecoder;
use flate2::bufread::MultiGzDecoder;
use lzma_rust2::XzReader;

use super::console::Console;
pub(super) use super::input::Input;
use crate::{
    document::provers::with_includes,
    input::{
        Block, Diagnostic, TextReader, clean,
        limits::{XZ_KIBIBYTES, check_solver_size},
        prose::{quoted, shortened},
        transcoded,
    },
};

pub(super) const INPUT_HELP: &str = "A file, the text itself, or - or nothing for standard input";

impl Input {
    fn open(
        &self,
        may_be_compressed: bool,
        console: &mut Console,
    ) -> Result<TextReader<impl Read + use<'_>>, Diagnostic> {
        console.reading(self);
        let bytes = self.bytes(console)?;
        Ok(TextReader::new(transcoded(if may_be_compressed { decompressed(bytes) } else { bytes })))
    }

    fn bytes(&self, console: &mut Console) -> Result<Box<dyn Read + '_>, Diagnostic> {
        Ok(match self {
            Self::Text(text) => Box::new(text.as_bytes()),
            Self::File(path) => Box::new(open_file(path)?),
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    prompt(console);
                }
                Box::new(io::stdin().lock())
            }
        })
    }

    /// All of the text. If it cannot be had, that is reported.
    pub fn read(&self, console: &mut Console) -> io::Result<Option<String>> {
        let text = self.text(console);
        text.and_then(|text| with_includes(text, &mut |names| self.included(names)))
            .map_or_else(|error| console.give_up(error), |text| Ok(Some(text)))
    }

    /// The last of some TPTP files, each of which the one before includes. As in TPTP's own tools, each is looked
    /// for beside that one, and then in the folder that `TPTP` names.
    fn included(&self, names: &[String]) -> Result<String, Diagnostic> {
        let mut file = self.path().unwrap_or(Path::new("")).to_owned();
        for name in names {
            let beside = file.parent().unwrap_or(Path::new("")).join(name);
            let in_library = std::env::var_os("TPTP").map(|library| Path::new(&library).join(name));
            file = [beside].into_iter().chain(in_library).find(|path| path.is_file()).ok_or_else(
                || {
                    Diagnostic::new(format!("there is no file {} to include", quoted(name))).hint(
                        "put it beside this one, or set the variable TPTP to the library's folder",
                    )
                },
            )?;
        }
        TextReader::new(transcoded(open_file(&file)?)).read_all()
    }

    pub fn text(&self, console: &mut Console) -> Result<String, Diagnostic> {
        let mut reader = self.open(false, console)?;
        let text = reader.read_all()?;
        self.note_guesses(reader.guessed, console);
        Ok(text)
    }

    /// Hands over the text in blocks of whole lines. Returns whether it could all be read.
    pub fn stream(
        &self,
        console: &mut Console,
        mut take: impl FnMut(&mut Console, Block) -> io::Result<()>,
    ) -> io::Result<bool> {
        let streamed = self.blocks(false, console, |console, block| {
            take(console, block).and_then(|()| console.flush()).map(Ok)
        })?;
        streamed.map_or_else(|error| console.error(&error.into()).map(|()| false), |()| Ok(true))
    }

    /// All of a text for a solver or from one, which can be long and can be compressed.
    pub fn read_large(&self, console: &mut Console) -> io::Result<Option<String>> {
        let mut text = String::new();
        let read = self.blocks(true, console, |_, block| {
            Ok(check_solver_size(text.len() + block.text.len())
                .map(|()| text.push_str(&block.text)))
        })?;
        read.map_or_else(|error| console.give_up(error), |()| Ok(Some(text)))
    }

    /// The outer error is in writing, and the inner in reading.
    fn blocks(
        &self,
        may_be_compressed: bool,
        console: &mut Console,
        mut take: impl FnMut(&mut Console, Block) -> io::Result<Result<(), Diagnostic>>,
    ) -> io::Result<Result<(), Diagnostic>> {
        let mut reader = match self.open(may_be_compressed, console) {
            Ok(reader) => reader,
            Err(error) => return Ok(Err(error)),
        };
        while let Some(block) = reader.next_block().transpose() {
            let taken = match block {
                Ok(block) => take(console, block)?,
                Err(error) => Err(error),
            };
            if taken.is_err() {
                return Ok(taken);
            }
        }
        self.note_guesses(reader.guessed, console);
        Ok(Ok(()))
    }

    fn note_guesses(&self, guessed_encoding: bool, console: &mut Console) {
        if guessed_encoding {
            console.note("the input is not UTF-8, and was read as Windows-1252");
        }
        if let Self::Text(word) = self
            && word.len() > 3
            && !["true", "false"].contains(&word.as_str())
            && word.chars().all(|c| c.is_ascii_lowercase() || c == '_')
        {
            console.note(format!("no file is named {}, so the word itself was read", quoted(word)));
        }
    }
}

/// What the names of the files that [`decompressed`] opens usually end in.
pub(super) const COMPRESSED_ENDINGS: [&str; 3] = [".gz", ".xz", ".bz2"];

/// Each format is known by its first bytes.
fn decompressed<'a>(bytes: impl Read + 'a) -> Box<dyn Read + 'a> {
    let mut bytes = BufReader::new(bytes);
    match bytes.fill_buf() {
        Ok([0x1f, 0x8b, ..]) => Box::new(MultiGzDecoder::new(bytes)),
        Ok([0xfd, b'7', b'z', b'X', b'Z', ..]) => {
            Box::new(XzReader::new_mem_limit(bytes, true, XZ_KIBIBYTES))
        }
        Ok([b'B', b'Z', b'h', ..]) => Box::new(MultiBzDecoder::new(bytes)),
        _ => Box::new(bytes),
    }
}

fn prompt(console: &mut Console) {
    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
    // The shell turns an unquoted `p -> q` into `p -`, and sends our output to a file `q`.
    if !io::stdout().is_terminal() && std::env::args_os().any(|word| word == "-") {
        console.note("if you typed `->`, the shell took the `>`: press Ctrl-C and put the text in single quotes");
    }
    console.say(&format!("Type the input, then {end} on a line of its own."));
}

pub(super) fn open_file(path: &Path) -> Result<File, Diagnostic> {
    let name = shortened(&clean(&path.to_string_lossy()), 200).into_owned();
    if path.is_dir() {
        let error = Diagnostic::new(format!("`{name}` is a folder")).hint("name a file in it");
        return Err(error.naming_its_file());
    }
    File::open(path).map_err(|error| {
        match error.kind() {
            io::ErrorKind::NotFound => Diagnostic::new(format!("no such file: {name}")).hint(
                "check the name and the folder; if this is the text itself, put spaces in it",
            ),
            _ => Diagnostic::new(format!("cannot read {name}: {error}")),
        }
        .naming_its_file()
    })
}
