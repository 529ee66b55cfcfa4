//! Writing files whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use crate::leftovers::{self, Entry, Leftover};

/// A file that appears whole or not at all: it is written beside its place, and then renamed.
pub(super) struct OutputFile {
    pub writer: BufWriter<File>,
    /// Where it is being written and where it goes, unless it is a device or a pipe.
    rename: Option<(TempPath, PathBuf, Entry)>,
}

/// The error, with the file that it is about.
pub(super) fn about(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

pub(super) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> io::Result<()> {
    let written = OutputFile::create(path)
        .and_then(|mut file| write(&mut file.writer).and_then(|()| file.finish()));
    written.map_err(|error| about(path, &error))
}

impl OutputFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return Ok(Self { writer: BufWriter::new(File::create(path)?), rename: None });
        }
        // Renaming asks only the folder's permission, and root needs none.
        if let Some(metadata) = &existing
            && (metadata.permissions().readonly()
                || File::options().write(true).open(path).is_err())
        {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        let create = |path: &Path| File::create_new(path);
        #[cfg(unix)]
        super::signals::watch();
        let (temporary, listed) = leftovers::track(
            || {
                tempfile::Builder::new()
                    .prefix(".tollens")
                    .make_in(folder.unwrap_or(Path::new(".")), create)
            },
            |temporary| Leftover::File(temporary.path().into()),
        )?;
        let (file, temporary) = temporary.into_parts();
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        Ok(Self {
            writer: BufWriter::with_capacity(64 << 10, file),
            rename: Some((temporary, target, listed)),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()?;
        let Some((temporary, target, _listed)) = self.rename else { return Ok(()) };
        self.writer.get_ref().sync_all()?;
        temporary.persist(target).map_err(|error| error.error)
    }
}
