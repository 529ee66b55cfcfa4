//! The flags that name a game, and solving it with a progress bar.

use std::{
    ffi::OsString,
    io::{self, Read},
    path::{Path, PathBuf},
    time::Instant,
};

use clap::Args;

use super::workplace::{Share, WorkplaceFlags};
use crate::{
    Budget, Diagnostic, Reason,
    cli::{
        console::Console,
        files::{Input, open_file},
        flags::{Threads, Timeout, bytes},
        output::about,
        overwrite::{Product, is_same_file},
        progress,
    },
    commands::game::{Positions, Request, Solved},
    game::{Progress, disk::Folder, file::SOLVED_GAME},
    input::{
        format::GAME_MAGIC,
        prose::{counted, grouped},
    },
};

#[derive(Args)]
pub(super) struct Setup {
    /// A name from `game list`, or a script whose name ends in .rhai
    #[arg(required_unless_present = "load")]
    game: Option<OsString>,
    /// The game's parameters, such as width=5 or piles=3,4,5
    #[arg(value_name = "KEY=VALUE")]
    parameters: Vec<String>,
    #[command(flatten)]
    positions: Positions,
    /// Read the solved game from this file or folder, and do not solve it. Repeat it for each process's folder
    #[arg(long, value_name = "PATH", conflicts_with = "prove_symmetry")]
    load: Vec<PathBuf>,
    /// Write the solved game to this file, whole or not at all
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Take no more than this much memory, such as 500M or 4G [default: two thirds of what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<usize>,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    workplace: WorkplaceFlags,
}

impl Setup {
    /// The solved game, which has been saved if that was asked. If there is none, that is reported.
    /// `outputs` are the other files that the command will write.
    pub fn solve(
        self,
        outputs: &[Option<&Path>],
        console: &mut Console,
    ) -> io::Result<Option<Solved>> {
        if self.save.iter().chain(&self.load).any(|path| path.as_os_str() == "-") {
            let error = Diagnostic::new("a solved game is not text, and cannot be piped");
            return console.give_up(error.hint("name a file"));
        }
        let Some(request) = self.request(console)? else { return Ok(None) };
        if let Some(path) = &self.save {
            Product::SolvedGame.refuse_to_replace_another_kind(path)?;
        }
        console.try_outputs([self.save.as_deref()].iter().chain(outputs).flatten().copied())?;
        let (watch, start) = (&request.progress, Instant::now());
        let solved = progress::watching(
            || report(watch, start),
            || Solved::new(&request, &Budget::unlimited()),
        );
        match solved {
            Err(error) => console.give_up(error),
            Ok(solved) => {
                if solved.reason() == Some(Reason::Memory)
                    && request.workplace.is_none()
                    && self.load.is_empty()
                {
                    console.note("with `--work DIR`, a game that has tiers is solved on disk, within this memory");
                }
                if let Some(process) = self.workplace.helper().filter(|_| solved.reason().is_none())
                {
                    console.answers([Ok(Share {
                        process,
                        positions: watch.found(),
                        sent: watch.sent(),
                    })])?;
                    return Ok(None);
                }
                if let Some(path) = self.save.filter(|_| solved.reason().is_none()) {
                    console.write_file(&path, |out| solved.save(out))?;
                }
                Ok(Some(solved))
            }
        }
    }

    fn request(&self, console: &mut Console) -> io::Result<Option<Request>> {
        let mut request = Request {
            positions: self.positions.clone(),
            threads: self.threads.count,
            memory: self.memory,
            timeout: self.timeout.seconds,
            ..Request::default()
        };
        let Some(workplace) = self.workplace.read(console)? else { return Ok(None) };
        let folders = self.load.iter().chain(workplace.iter().map(|place| &place.folder));
        folders
            .flat_map(|path| Folder::files(path))
            .for_each(|file| console.reading(&Input::File(file)));
        request.workplace = workplace;
        if let Some(path) = self.load.first() {
            console.part_is_in(SOLVED_GAME, &Input::File(path.clone()));
        }
        match &self.load[..] {
            [path] if !path.is_dir() => {
                // A game may be saved over the file that it came from.
                if !self.save.as_ref().is_some_and(|save| is_same_file(save, path)) {
                    console.reading(&Input::File(path.clone()));
                }
                console.reading(&Input::Text(String::new()));
                match read_bytes(path) {
                    Ok(bytes) => request.saved = Some(bytes),
                    Err(error) => return console.give_up(error),
                }
            }
            [_, ..] if self.save.is_some() => {
                let error = Diagnostic::new("a game in a folder is saved already");
                return console.give_up(error.hint("leave out --save"));
            }
            folders => {
                console.reading(&Input::Text(String::new()));
                request.folders = folders.to_vec();
            }
        }
        let game = Path::new(self.game.as_deref().unwrap_or_default());
        let mut name = game.to_string_lossy().into_owned();
        // A bare word is never a script, so that `--work nim` or `--save nim` leaves the game `nim` alone.
        if game.extension().is_some() || name.contains('/') {
            if game.is_file()
                && read_bytes(game).is_ok_and(|bytes| bytes.starts_with(GAME_MAGIC.as_bytes()))
            {
                let error = Diagnostic::new(format!("{name} is a solved game, and not a script"))
                    .naming_its_file();
                return console.give_up(error.hint("put --load before it"));
            }
            let Some(text) = Input::File(game.into()).read(console)? else { return Ok(None) };
            request.script = Some(text);
            name = game
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .replace(|c: char| c.is_whitespace() || "=,[".contains(c), "-");
        }
        request.input = format!("{name} {}", self.parameters.join(" "));
        Ok(Some(request))
    }
}

/// Such as `tier 12: 1,000 positions found, 500 a second`.
fn report(progress: &Progress, start: Instant) -> String {
    let found = counted(progress.found(), "position");
    let done = match progress.solved().min(progress.found()) {
        0 => format!("{found} found"),
        solved => format!("{} of {found} solved", grouped(solved)),
    };
    let rate = progress.steps() as u128 * 1000 / start.elapsed().as_millis().max(1);
    format!("tier {}: {done}, {} a second", progress.tier(), grouped(rate))
}

/// A saved game. Of any other file, which may be endless, just enough is read to tell.
fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let (mut file, mut bytes) = (open_file(path)?, Vec::new());
    let read = file.by_ref().take(GAME_MAGIC.len() as u64).read_to_end(&mut bytes);
    let read = read.and_then(|_| {
        if bytes == GAME_MAGIC.as_bytes() { file.read_to_end(&mut bytes) } else { Ok(0) }
    });
    read.map(|_| bytes).map_err(|error| {
        Diagnostic::new(format!("cannot read {}", about(path, &error))).naming_its_file()
    })
}
