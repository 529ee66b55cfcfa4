//! A game that is solved on disk.

use std::path::PathBuf;

use super::{
    backward,
    block::bytes_of,
    folder::{Folder, Share},
    forward,
    header::Header,
    job::Job,
    store::damaged,
    team::{Cluster, Team},
};
use crate::{
    Budget, Reason,
    game::{
        Counts, Failure, Game, Options, Position, Score, Symmetry,
        identity::Identity,
        solve::{graph_from, rechecked},
        solver::{Graph, Work},
    },
    input::prose::counted,
};

/// Where to solve a game that is too large for memory.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Workplace {
    /// The folder, which is made if it is missing.
    pub folder: PathBuf,
    /// The other processes, if there are any. Each needs a folder of its own.
    pub cluster: Option<Cluster>,
}

impl Workplace {
    /// For one process.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), cluster: None }
    }
}

/// A solved game whose scores are read from its folder as they are asked for.
pub struct Stored<G: Game> {
    pub(in crate::game) graph: Graph<G>,
    pub(in crate::game) start: G::Position,
    /// That of each process. While other processes hold theirs, it is just this one's.
    shares: Vec<Share>,
    team: Team,
    counts: Counts,
}

fn mismatch(folder: &Folder, difference: &str) -> Failure {
    let problem = format!("{} is another game's folder: {difference}", folder.path.display());
    Failure::refused(problem, "name another folder, or the same game as before")
}

fn start_in<P: Position>(folder: &Folder, header: &Header) -> Result<P, Failure> {
    P::read(&mut &header.start[..]).ok_or_else(|| damaged(&folder.path, "its start is no position"))
}

impl<G: Game> Stored<G> {
    /// Solves a game from its initial position, or goes on from the last tier that was finished. `name` should tell the
    /// game and its parameters from all others.
    ///
    /// In a cluster, only process 0 can then look up every position. The others answer its questions, and return once it
    /// has dropped its result.
    ///
    /// # Errors
    ///
    /// Those of [`solve`](crate::game::solve), or if the folder or another process cannot be used.
    pub fn solve(
        game: G,
        name: &str,
        place: &Workplace,
        options: &Options,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let start = game.initial_position();
        Self::solve_from(game, Identity::named(name), &start, place, options, budget)
    }

    /// Opens the folders of all the processes that solved a game, in any order.
    ///
    /// # Errors
    ///
    /// If one is missing, unfinished, damaged, or of another name.
    pub fn open(game: G, name: &str, folders: &[PathBuf]) -> Result<Self, Failure> {
        let folders =
            folders.iter().map(|path| Folder::open(path)).collect::<Result<Vec<_>, _>>()?;
        for folder in &folders {
            let header = folder.finished()?;
            if let Some(difference) =
                (Header { game: Identity::named(name), ..header.clone() }).other_game(header)
            {
                return Err(mismatch(folder, &difference));
            }
        }
        Self::of_folders(game, folders)
    }

    /// A folder that is finished keeps its own start.
    pub(in crate::game) fn solve_from(
        game: G,
        identity: Identity,
        position: &G::Position,
        place: &Workplace,
        options: &Options,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let (process, processes) =
            place.cluster.as_ref().map_or((0, 1), |own| (own.process, own.hosts.len()));
        let symmetry = options.symmetry != Symmetry::Off;
        let wanted =
            Header { game: identity, symmetry, start: bytes_of(position), process, processes };
        // A finished folder is only read, so any number of runs can have it.
        let may_only_read = processes == 1 && options.symmetry != Symmetry::Proved;
        if let Some(folder) =
            Folder::open(&place.folder).ok().filter(|own| may_only_read && own.finished().is_ok())
        {
            adopt(&folder, wanted)?;
            return Self::of_folders(game, vec![folder])?.checked_from(position, options, budget);
        }
        if symmetry && game.canonical(position).is_none() {
            return Err(Failure::NoSymmetry);
        }
        let folder = Folder::lock(&place.folder)?;
        let header = adopt(&folder, wanted)?;
        let (start, work) = (start_in(&folder, &header)?, Work::new(options, budget));
        let team = Team::meet(place.cluster.as_ref(), &header, budget)?;
        let checked = graph_from(game, &start, options, &work).map_err(|failure| match failure {
            Failure::Stopped(Reason::Memory) => Failure::refused(
                "the check of the symmetry must fit into memory, and it does not",
                "solve the game without symmetry, or allow more memory",
            ),
            other => other,
        });
        let solved = checked.and_then(|graph| {
            let job = Job::new(&work, &team)?;
            let share = work.run(|| both_passes(&graph, &start, folder, header, &job))?;
            Ok((Counts::sum(team.gather(share.counts().to_array(), &work)?), graph, share))
        });
        let (counts, graph, share) = solved.inspect_err(|failure| team.stop(failure))?;
        let stored = Self { graph, start, shares: vec![share], team, counts };
        if stored.is_helper() {
            stored.team.serve(&|(tier, key): (u64, G::Position)| {
                Ok(Vec::from_iter(look_up(&stored.shares[0], tier, key)?.map(Score::code)))
            })?;
            return Ok(stored);
        }
        stored.checked_from(position, options, budget)
    }

    pub(in crate::game) fn of_folders(game: G, mut folders: Vec<Folder>) -> Result<Self, Failure> {
        folders.sort_by_key(|folder| folder.header().map(|header| header.process));
        let Some(first) = folders.first() else {
            return Err(Failure::refused(
                "no folder is named",
                "name the one in which the game was solved",
            ));
        };
        let header = first.finished()?;
        let mut processes = Vec::new();
        for folder in &folders {
            let own = folder.finished()?;
            let other_team = (own.processes != header.processes)
                .then(|| "it has another number of parts".into());
            if let Some(difference) = header.other_solve(own).or(other_team) {
                return Err(mismatch(folder, &difference));
            }
            processes.push(own.process);
        }
        if !processes.iter().copied().eq(0..header.processes) {
            let problem = match (0..header.processes).find(|process| !processes.contains(process)) {
                Some(missing) => format!("the folder of process {missing} is missing"),
                None => "a folder is named twice".into(),
            };
            let parts = counted(header.processes, "part");
            return Err(Failure::refused(
                format!("the game was solved in {parts}, and {problem}"),
                "name each process's folder once",
            ));
        }
        let (start, graph) =
            (start_in(first, header)?, Graph { game, is_symmetric: header.symmetry });
        let shares = folders.into_iter().map(Folder::into_share).collect::<Result<Vec<_>, _>>()?;
        let counts = Counts::sum(shares.iter().map(|share| share.counts().to_array()));
        Ok(Self { graph, start, shares, team: Team::alone(), counts })
    }

    /// The same, once its symmetry is known to hold from this position too.
    pub(in crate::game) fn checked_from(
        mut self,
        position: &G::Position,
        options: &Options,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        if self.graph.is_symmetric {
            let work = Work::new(options, budget);
            self.graph.game =
                rechecked(self.graph.game, &self.start, Some(position), true, options, &work)?;
        }
        Ok(self)
    }

    pub(in crate::game) fn is_helper(&self) -> bool {
        self.team.process != 0
    }

    /// A position's score for the player to move, if it can be reached.
    ///
    /// # Errors
    ///
    /// If its block is damaged, or the process that holds it is lost.
    pub fn score(&self, position: &G::Position) -> Result<Option<Score>, Failure> {
        let key = self.graph.key(position.clone());
        let tier = self.graph.game.tier(&key);
        // That a key comes before a share's range shows in its index, so the last is tried first.
        for share in self.shares.iter().rev() {
            if let Some(score) = look_up(share, tier, key.clone())? {
                return Ok(Some(score));
            }
        }
        if self.is_helper() {
            return Ok(None);
        }
        for process in (1..self.team.processes).rev() {
            let codes: Vec<u32> = self.team.ask(process, &(tier, key.clone()))?;
            if let Some(&code) = codes.first() {
                return Ok(Some(Score::from_code(code)));
            }
        }
        Ok(None)
    }

    /// How many positions have each value.
    pub fn counts(&self) -> Counts {
        self.counts
    }
}

fn look_up<P: Position>(share: &Share, tier: u64, key: P) -> Result<Option<Score>, Failure> {
    let (options, budget) = (Options::for_one_lookup(), Budget::unlimited());
    let lists = share.look_up(tier, &[&[key]], &Work::new(&options, &budget))?;
    Ok(lists.map(|lists| lists[0].get(0)))
}

/// The header to go on with: the folder's own, if it has one that is of the same game and part.
fn adopt(folder: &Folder, wanted: Header) -> Result<Header, Failure> {
    let Some(own) = folder.header() else { return Ok(wanted) };
    if let Some(difference) = wanted.other_game(own) {
        return Err(mismatch(folder, &difference));
    } else if own.start != wanted.start && folder.finished().is_err() {
        let moves = &own.game.moves;
        return Err(mismatch(folder, &format!("it starts after the moves {moves:?}")));
    } else if (own.process, own.processes) != (wanted.process, wanted.processes) {
        let [own, wanted] = [own, &wanted]
            .map(|header| format!("process {} of {}", header.process, header.processes));
        let problem =
            format!("{} is the folder of {own}, and this is {wanted}", folder.path.display());
        return Err(Failure::refused(
            problem,
            "give each process the folder that it had; to play, load all the folders",
        ));
    }
    Ok(own.clone())
}

fn both_passes<G: Game>(
    graph: &Graph<G>,
    start: &G::Position,
    folder: Folder,
    header: Header,
    job: &Job<'_>,
) -> Result<Share, Failure> {
    let Job { work, team, .. } = job;
    // Every process records each tier before any goes on, so one that was stopped is behind by a tier at most.
    let entries = team.gather(folder.entry_count(), work)?;
    let most = entries.iter().copied().max().unwrap_or(0);
    if let Some(process) = entries.iter().position(|&own| own + 1 < most) {
        let problem = format!(
            "the folder of process {process} is new or out of date, and the others' work would be lost"
        );
        return Err(Failure::refused(
            problem,
            "give it the folder that it had, or give every process a new one",
        ));
    }
    let mut share = folder.resume(header, entries.into_iter().min().unwrap_or(0))?;
    work.restart();
    let positions = share.found.iter().rev().map(|found| found.positions);
    work.resume(positions.clone().sum(), positions.take(share.solved.len()).sum());
    let passed = forward::explore(graph, graph.key(start.clone()), &mut share, job)
        .and_then(|()| backward::score(graph, &mut share, job));
    passed.and(share.commit()).map(|()| share)
}
