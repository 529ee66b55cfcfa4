//! Which files a run must not replace.

use std::{
    fs::{self, File, Metadata},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use crate::{input::format::GAME_MAGIC, onsets};

/// The files that a run has read or written, under whatever names.
#[derive(Clone, Default)]
pub(super) struct FilesInUse {
    inputs: Vec<FileId>,
    outputs: Vec<FileId>,
}

impl FilesInUse {
    pub fn add_input(&mut self, path: &Path) {
        self.inputs.extend(FileId::of(path));
    }

    pub fn add_output(&mut self, path: &Path) {
        self.outputs.extend(FileId::of(path));
    }

    pub fn refuse_to_replace(&self, path: &Path) -> io::Result<()> {
        match FileId::of(path) {
            _ if is_redirected_to(path) => Err(io::Error::other("standard output goes there too")),
            Some(file) if self.inputs.contains(&file) => {
                Err(io::Error::other("it is an input, and would be lost"))
            }
            Some(file) if self.outputs.contains(&file) => {
                Err(io::Error::other("it is another output of this command, and would be lost"))
            }
            _ => Ok(()),
        }
    }
}

/// The names under which a file that the shell has opened for us can be found.
pub(super) const STDIN: &str = "/dev/stdin";
const STDOUT: &str = "/dev/stdout";

/// Whether the shell has sent standard output to this file. Replacing it would undo a `>>`.
fn is_redirected_to(path: &Path) -> bool {
    is_same_file(path, Path::new(STDOUT))
}

/// Whether `-o` with this path means standard output.
pub(super) fn is_stdout(path: &Path) -> bool {
    path == "-" || path == STDOUT || is_redirected_to(path)
}

pub(super) fn is_same_file(first: &Path, second: &Path) -> bool {
    FileId::of(first).is_some_and(|file| Some(file) == FileId::of(second))
}

/// What tells a regular file from all others, and so does one that is yet to be made.
#[derive(Clone, PartialEq, Eq)]
enum FileId {
    #[cfg(unix)]
    Inode(u64, u64),
    Path(PathBuf),
}

impl FileId {
    fn of(path: &Path) -> Option<Self> {
        match fs::metadata(path) {
            Ok(file) if file.is_file() => Self::of_existing(path, &file),
            Ok(_) => None,
            Err(_) => std::path::absolute(path).ok().map(Self::Path),
        }
    }

    #[cfg(unix)]
    #[allow(clippy::unnecessary_wraps, reason = "elsewhere it can fail")]
    fn of_existing(_: &Path, file: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;

        Some(Self::Inode(file.dev(), file.ino()))
    }

    #[cfg(not(unix))]
    fn of_existing(path: &Path, _: &Metadata) -> Option<Self> {
        path.canonicalize().ok().map(Self::Path)
    }
}

/// What a flag other than `-o` writes. Such a flag is easily taken for a switch, and then the next word
/// names an input. So it replaces only a file of its own kind.
#[derive(Clone, Copy)]
pub(super) enum Product {
    Proof,
    Graph,
    SolvedGame,
    Position,
}

/// So much of each end of a file is looked at.
const SAMPLE_BYTES: u64 = 4096;

impl Product {
    pub fn refuse_to_replace_another_kind(self, path: &Path) -> io::Result<()> {
        let has_content = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        if !has_content || self.is_in(path).unwrap_or(false) {
            return Ok(());
        }
        Err(io::Error::other(format!(
            "{}: it is there already, and is not {}; name a new file to write",
            path.display(),
            self.noun()
        )))
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Proof => "a DRAT proof",
            Self::Graph => "a graph",
            Self::SolvedGame => "a solved game",
            Self::Position => "a position",
        }
    }

    fn is_in(self, path: &Path) -> io::Result<bool> {
        let mut file = File::open(path)?;
        let start = sample(&mut file)?;
        Ok(match self {
            Self::Graph => start.contains("digraph"),
            Self::SolvedGame => start.starts_with(GAME_MAGIC),
            Self::Position => {
                file.metadata()?.len() <= SAMPLE_BYTES && onsets::read::is_one_position(&start)
            }
            // Clauses without a header look much like a proof, but do not end in the empty clause.
            Self::Proof => {
                file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(SAMPLE_BYTES)))?;
                start.chars().all(|c| c.is_ascii_digit() || "d- \r\n".contains(c))
                    && sample(&mut file)?.lines().next_back() == Some("0")
            }
        })
    }
}

fn sample(file: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(SAMPLE_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
