//! Scoring the tiers, from the last to the first.

use super::{
    batches::Batches,
    block::pack_scores,
    fetch::{List, fetch},
    folder::Share,
    holders::Holders,
    job::{Job, must_fit},
    journal::Found,
    moves::Moves,
    run::StoredRun,
    store::Place,
};
use crate::game::{
    Counts, Failure, Game, Score,
    solver::{Graph, Scores, Tier, by_tier, children, score_first},
};

/// Where a sweep reads more positions than this for each move, the targets are scattered. Larger batches then pay, since
/// each sweep reads much the same blocks.
const SPARSE: usize = 4;

pub(super) fn score<G: Game>(
    graph: &Graph<G>,
    share: &mut Share,
    job: &Job<'_>,
) -> Result<(), Failure> {
    let (work, holders) = (job.work, Holders::by_tier(share, job)?);
    while let Some(&found) = share.found.iter().nth_back(share.solved.len()) {
        work.enter(found.tier);
        let run = share.positions(&found)?;
        let mut writer = Writer {
            run: &run,
            unwritten: Scores::with_capacity(0),
            places: Vec::new(),
            counts: Counts::default(),
        };
        let fetch = |lists: &[List<'_, G::Position>]| fetch(lists, &holders, share, job);
        if found.exits.to_itself {
            let scores = score_whole(graph, &found, &run, job, fetch);
            writer.extend(&scores.map_err(must_fit(found.tier))?)?;
        } else {
            score_in_batches(graph, &found, &mut writer, job, fetch)?;
        }
        share.add_solved(&writer.places, writer.counts, work)?;
    }
    Ok(())
}

/// Scores this process's share of a tier whose moves all lead to later ones.
fn score_in_batches<G: Game>(
    graph: &Graph<G>,
    found: &Found,
    writer: &mut Writer<'_, G::Position>,
    job: &Job<'_>,
    fetch: impl Fn(&[List<'_, G::Position>]) -> Result<Vec<Scores>, Failure>,
) -> Result<(), Failure> {
    let Job { work, team, .. } = job;
    let (mut batches, mut limit) = (Batches::new(writer.run), job.small_batch_bytes());
    let (mut scores, mut was_sparse) = (Vec::new(), false);
    loop {
        let (mut moves, has_more) = (Moves::reusing(scores), batches.has_more());
        batches.fill(limit, job, &mut |positions| moves.add(graph, positions, found.exits, job))?;
        // Asking only now has the processes wait for each other once for each batch, and not twice.
        let all = team.gather((has_more, was_sparse), work)?;
        if !all.iter().any(|&(has_more, _)| has_more) {
            return Ok(());
        } else if all.iter().any(|&(_, was_sparse)| was_sparse) {
            limit = job.batch_bytes().min(4 * limit);
        }
        let (count, swept) = (moves.len(), work.swept());
        scores = moves.score(job, &fetch)?;
        was_sparse = work.swept() - swept > SPARSE * count;
        work.solved(scores.len());
        writer.extend(&scores)?;
    }
}

/// The scores of this process's share of a tier with moves within itself. The solver in memory is given the whole
/// tier, and its children as all that the later tiers have.
fn score_whole<G: Game>(
    graph: &Graph<G>,
    found: &Found,
    run: &StoredRun<G::Position>,
    job: &Job<'_>,
    fetch: impl FnOnce(&[List<'_, G::Position>]) -> Result<Vec<Scores>, Failure>,
) -> Result<Vec<Score>, Failure> {
    let work = job.work;
    let (whole, charge) = job.whole(run)?.into_parts();
    let mut later = by_tier(&graph.game, children(graph, &whole, work)?, work)?;
    later.remove(&found.tier);
    let fetched = fetch(&later.iter().map(|(&tier, run)| (tier, &run[..])).collect::<Vec<_>>())?;

    let own = Tier::new(found.tier, whole, Scores::with_capacity(0));
    let (mut tiers, mut charges) = (vec![Tier { exits: found.exits, ..own }], vec![charge]);
    for ((number, children), scores) in later.into_iter().zip(fetched) {
        let (positions, charge) = children.into_parts();
        charges.extend([charge, work.charge(scores.bytes())?]);
        tiers.push(Tier::new(number, positions, scores));
    }
    let (scores, _charge) = score_first(graph, &tiers, work)?;
    let mut held = Vec::with_capacity(run.len());
    for number in 0..run.index.len() {
        let own = scores.of(&run.block(number)?, &tiers[0].positions);
        let own = own.ok_or(Failure::Inconsistent)?;
        held.extend((0..own.len()).map(|index| own.get(index)));
    }
    Ok(held)
}

/// Cuts a tier's scores into blocks as its positions are.
struct Writer<'a, P> {
    run: &'a StoredRun<P>,
    unwritten: Scores,
    places: Vec<Place>,
    counts: Counts,
}

impl<P> Writer<'_, P> {
    fn extend(&mut self, mut scores: &[Score]) -> Result<(), Failure> {
        while let Some(&(_, count, _)) = self.run.index.get(self.places.len()) {
            let missing = count as usize - self.unwritten.len();
            let Some((last, rest)) = scores.split_at_checked(missing) else { break };
            self.unwritten.extend(last);
            let block = std::mem::replace(&mut self.unwritten, Scores::with_capacity(0));
            self.places.push(self.run.store.append(&pack_scores(&block))?);
            block.count(&mut self.counts);
            scores = rest;
        }
        self.unwritten.extend(scores);
        Ok(())
    }
}
