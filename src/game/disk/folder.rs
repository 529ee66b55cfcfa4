//! One process's share of a game, whole or in the making. `docs/large-games.md` describes the format.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use fs4::{FileExt, TryLockError};

use super::{
    block::bytes_of,
    header::Header,
    journal::{Entry, Found, Journal, Solved, not_ours},
    run::StoredRun,
    store::{Place, Store, damaged, unusable},
};
use crate::game::{
    Counts, Failure, Position,
    identity::Identity,
    solver::{Exits, Scores, Work},
};

const JOURNAL: &str = "tollens.journal";
const BLOCKS: &str = "tollens.blocks";

/// Tiers that are finished within this time of each other are recorded together, since waiting for the disk takes longer
/// than they do. Several processes record each at once, and so stay within a tier of each other.
const COMMIT_INTERVAL: Duration = Duration::from_millis(100);

/// A folder as its journal describes it.
pub(crate) struct Folder {
    pub(super) path: PathBuf,
    journal: Journal,
    entries: Vec<Entry>,
}

/// Its tiers, to be read and added to.
pub(super) struct Share {
    folder: Folder,
    pub store: Arc<Store>,
    /// In ascending order.
    pub found: Vec<Found>,
    /// In descending order.
    pub solved: Vec<Solved>,
    uncommitted: Vec<Entry>,
    committed: Instant,
}

impl Folder {
    pub fn files(path: &Path) -> [PathBuf; 2] {
        [JOURNAL, BLOCKS].map(|name| path.join(name))
    }

    /// One that is only to be read.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let name = path.join(JOURNAL);
        if !name.exists() {
            let problem = format!("{} holds no solved game", path.display());
            return Err(Failure::refused(problem, "name the folder in which the game was solved"));
        }
        Self::read(path, File::open(&name).map_err(|error| unusable(&name, &error))?)
    }

    /// One to work in, which no other run can then have until this one ends.
    pub(super) fn lock(path: &Path) -> Result<Self, Failure> {
        let name = path.join(JOURNAL);
        fs::create_dir_all(path).map_err(|error| unusable(path, &error))?;
        // Writing through a link would change a file that is not ours.
        let is_odd = |file: &PathBuf| file.symlink_metadata().is_ok_and(|own| !own.is_file());
        if let Some(file) = Self::files(path).into_iter().find(is_odd) {
            return Err(not_ours(&file));
        }
        let has_blocks = path.join(BLOCKS).symlink_metadata().is_ok();
        if has_blocks && !name.metadata().is_ok_and(|journal| journal.len() > 0) {
            return Err(not_ours(&path.join(BLOCKS)));
        }
        let file = writable(&name)?;
        match FileExt::try_lock(&file) {
            Ok(()) => Self::read(path, file),
            Err(TryLockError::Error(error)) => Err(unusable(&name, &error)),
            Err(TryLockError::WouldBlock) => Err(Failure::refused(
                format!("another run is working in {}", path.display()),
                "wait for it to end, or name another folder",
            )),
        }
    }

    fn read(path: &Path, file: File) -> Result<Self, Failure> {
        let (journal, entries) = Journal::read(path.join(JOURNAL), file)?;
        Ok(Self { path: path.into(), journal, entries })
    }

    pub(super) fn header(&self) -> Option<&Header> {
        self.journal.header.as_ref()
    }

    /// The header of one that is finished.
    pub(super) fn finished(&self) -> Result<&Header, Failure> {
        let solved = self.entries.iter().filter(|entry| matches!(entry, Entry::Solved(_))).count();
        self.header().filter(|_| solved > 0 && 2 * solved == self.entries.len()).ok_or_else(|| {
            let problem = format!("the game in {} is not solved to the end", self.path.display());
            Failure::refused(problem, "run the command that began it again")
        })
    }

    /// What was stored to say which game it is, and whether symmetry was used.
    pub fn game(&self) -> Result<(Identity, bool), Failure> {
        self.finished().map(|header| (header.game.clone(), header.symmetry))
    }

    pub(super) fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn into_share(self) -> Result<Share, Failure> {
        let name = self.path.join(BLOCKS);
        let file = File::open(&name).map_err(|error| unusable(&name, &error))?;
        self.share(file)
    }

    /// Goes on from so many of its entries. All that was written after them is dropped.
    pub(super) fn resume(mut self, header: Header, entries: usize) -> Result<Share, Failure> {
        self.journal.cut(header, entries)?;
        self.entries.truncate(entries);
        let name = self.path.join(BLOCKS);
        let share = self.share(writable(&name)?)?;
        writable(&name)?.set_len(share.store.len()).map_err(|error| unusable(&name, &error))?;
        Ok(share)
    }

    fn share(mut self, file: File) -> Result<Share, Failure> {
        let (mut found, mut solved, mut end) = (Vec::<Found>::new(), Vec::new(), 0);
        for entry in std::mem::take(&mut self.entries) {
            let (offset, length, _) = match entry {
                Entry::Found(tier)
                    if solved.is_empty()
                        && found.last().is_none_or(|last| last.tier < tier.tier) =>
                {
                    found.push(tier);
                    tier.index
                }
                Entry::Solved(tier) if solved.len() < found.len() => {
                    solved.push(tier);
                    tier.index
                }
                _ => return Err(damaged(&self.path.join(JOURNAL), "its lines are out of order")),
            };
            end = offset.saturating_add(length.into());
        }
        let name = self.path.join(BLOCKS);
        if file.metadata().map_err(|error| unusable(&name, &error))?.len() < end {
            return Err(damaged(&name, "its end is missing"));
        }
        let store = Arc::new(Store::new(name, file, end));
        Ok(Share {
            folder: self,
            store,
            found,
            solved,
            uncommitted: Vec::new(),
            committed: Instant::now(),
        })
    }
}

fn writable(path: &Path) -> Result<File, Failure> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    file.map_err(|error| unusable(path, &error))
}

impl Share {
    pub fn path(&self) -> &Path {
        &self.folder.path
    }

    pub fn positions<P: Position>(&self, tier: &Found) -> Result<StoredRun<P>, Failure> {
        let index = self.store.read(tier.index, |mut bytes| Position::read(&mut bytes))?;
        Ok(StoredRun { store: self.store.clone(), index })
    }

    /// The scores of some sorted lists of a tier's positions, or `None` if one of those has none.
    pub fn look_up<P: Position>(
        &self,
        tier: u64,
        lists: &[&[P]],
        work: &Work<'_>,
    ) -> Result<Option<Vec<Scores>>, Failure> {
        let place = self.found.binary_search_by_key(&tier, |found| found.tier).ok();
        let entries = place.and_then(|place| {
            Some((&self.found[place], self.solved.get(self.found.len() - 1 - place)?))
        });
        let Some((found, solved)) = entries else { return Ok(None) };
        let run = self.positions::<P>(found)?;
        let fits = |places: &Vec<Place>| places.len() == run.index.len();
        let places =
            self.store.read(solved.index, |mut bytes| Position::read(&mut bytes).filter(fits))?;
        run.look_up(&places, lists, work)
    }

    pub fn counts(&self) -> Counts {
        Counts::sum(self.solved.iter().map(|tier| tier.counts))
    }

    pub fn add_found<P: Position>(
        &mut self,
        tier: u64,
        run: &StoredRun<P>,
        exits: Exits,
        work: &Work<'_>,
    ) -> Result<(), Failure> {
        let index = self.store.append(&bytes_of(&run.index))?;
        let found = Found { tier, positions: run.len(), exits, index };
        self.found.push(found);
        self.record(Entry::Found(found), work)
    }

    pub fn add_solved(
        &mut self,
        places: &Vec<Place>,
        counts: Counts,
        work: &Work<'_>,
    ) -> Result<(), Failure> {
        let index = self.store.append(&bytes_of(places))?;
        let solved = Solved { counts: counts.to_array(), index };
        self.solved.push(solved);
        self.record(Entry::Solved(solved), work)
    }

    fn record(&mut self, entry: Entry, work: &Work<'_>) -> Result<(), Failure> {
        // A script that has failed or was stopped gives made-up results, which must not be kept.
        work.budget.check()?;
        self.uncommitted.push(entry);
        work.charge(size_of::<Entry>())?.keep();
        let is_shared = self.folder.header().is_some_and(|header| header.processes > 1);
        if is_shared || self.committed.elapsed() > COMMIT_INTERVAL { self.commit() } else { Ok(()) }
    }

    pub fn commit(&mut self) -> Result<(), Failure> {
        let entries = std::mem::take(&mut self.uncommitted);
        self.store.sync()?;
        self.folder.journal.append(&entries)?;
        self.committed = Instant::now();
        Ok(())
    }
}
