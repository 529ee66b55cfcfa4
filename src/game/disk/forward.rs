//! Finding every position, tier by tier.

use super::{
    batches::Batches,
    block::Life,
    folder::Share,
    handover::hand_over,
    job::{Job, must_fit},
    run::{Parcel, StoredRun},
    waiting::Waiting,
};
use crate::{
    Reason,
    game::{
        Failure, Game,
        solver::{Exits, Graph, Pile, Run, Work, add_children, by_tier, close, lowered, only_tier},
    },
};

pub(super) fn explore<G: Game>(
    graph: &Graph<G>,
    start: G::Position,
    share: &mut Share,
    job: &Job<'_>,
) -> Result<(), Failure> {
    let (Job { work, team, .. }, folder) = (job, share.path().to_owned());
    let mut waiting = Waiting::new(&folder)?;
    match share.found.last() {
        // The runs that were waiting went with the process that wrote them.
        Some(last) => {
            for found in share
                .found
                .iter()
                .filter(|found| found.exits.later.is_some_and(|later| later.1 > last.tier))
            {
                work.enter(found.tier);
                expand(
                    graph,
                    &share.positions(found)?,
                    [found.tier, last.tier],
                    &mut waiting,
                    job,
                )?;
            }
        }
        None if team.process == 0 => {
            waiting.push(graph.game.tier(&start), job.pack(&[start], Life::Brief)?, job)?
        }
        None => {}
    }
    let mut count = share.found.iter().map(|found| found.positions).sum();
    work.correct_found(count);
    while let Some(&tier) =
        team.gather(Vec::from_iter(waiting.first_tier()), work)?.iter().flatten().min()
    {
        work.enter(tier);
        if team.processes > 1 {
            hand_over(tier, &mut waiting, job)?;
        }
        let mut run = waiting.take(tier, &share.store, job)?;
        let mut exits = expand(graph, &run, [tier; 2], &mut waiting, job)?;
        if exits.to_itself {
            let whole = job
                .whole(&run)
                .and_then(|seeds| close(graph, seeds, tier, work, &mut |_, _| Ok(())));
            let (whole, _) = whole.map_err(must_fit(tier))?;
            run = StoredRun::new(&share.store);
            let start = |process| whole.len() * process / team.processes;
            run.append(
                job.pack(&whole[start(team.process)..start(team.process + 1)], Life::Lasting)?,
            )?;
            drop(whole);
            exits = expand(graph, &run, [tier; 2], &mut waiting, job)?;
        }
        count += run.len();
        work.correct_found(count);
        share.add_found(tier, &run, exits, work)?;
    }
    Ok(())
}

/// Has each child of a `tier` wait, unless it is in a tier up to the `last` that has been found. Returns the exits of the
/// whole tier.
fn expand<G: Game>(
    graph: &Graph<G>,
    run: &StoredRun<G::Position>,
    [tier, last]: [u64; 2],
    waiting: &mut Waiting<'_, G::Position>,
    job: &Job<'_>,
) -> Result<Exits, Failure> {
    let Job { work, team, .. } = job;
    let (mut batches, mut exits) = (Batches::new(run), Exits::default());
    while batches.has_more() {
        team.check()?;
        let mut pile = Pile::default();
        batches.fill(job.small_batch_bytes(), job, &mut |parents| {
            add_if_they_fit(graph, parents, &mut pile, job)
        })?;
        for (number, blocks) in packed_by_tier(graph, pile, job)? {
            if number < tier {
                return Err(first_lowered(graph, run, tier, work));
            } else if number > last {
                waiting.push(number, blocks, job)?;
            }
            exits.add(tier, number);
        }
    }
    let mut extremes = Vec::from_iter(exits.to_itself.then_some(tier));
    extremes.extend(exits.later.into_iter().flat_map(<[u64; 2]>::from));
    for number in team.gather(extremes, work)?.concat() {
        exits.add(tier, number);
    }
    Ok(exits)
}

/// Adds the children of some positions to a batch, as [`Batches::fill`] wants it.
fn add_if_they_fit<'a, G: Game>(
    graph: &Graph<G>,
    parents: &[G::Position],
    pile: &mut Pile<'a, G::Position>,
    job: &Job<'a>,
) -> Result<Option<usize>, Failure> {
    let mut children = Pile::default();
    let grown = add_children(graph, parents, &mut children, job.work);
    let is_too_much = grown == Err(Reason::Memory.into()) || children.bytes() > job.batch_bytes();
    if is_too_much && parents.len() > 1 {
        return Ok(None);
    }
    let grown = grown?;
    pile.append(children, job.work)?;
    job.work.found(parents.len());
    Ok(Some(grown))
}

fn packed_by_tier<'a, G: Game>(
    graph: &Graph<G>,
    pile: Pile<'a, G::Position>,
    job: &Job<'a>,
) -> Result<Parcel<G::Position>, Failure> {
    let ranges = pile.merge_in_ranges(job.work)?;
    let slices: Vec<&[G::Position]> = ranges.iter().map(|range| &range[..]).collect();
    if let Some(tier) = only_tier(&graph.game, &slices, job.work)? {
        return Ok(vec![(tier, job.pack_ranges(&ranges, Life::Brief)?)]);
    }
    let tiers = by_tier(&graph.game, Run::concat(ranges, job.work)?, job.work)?;
    tiers.into_iter().map(|(tier, run)| Ok((tier, job.pack(&run, Life::Brief)?))).collect()
}

/// The failure for the first move that leads to a lower tier.
fn first_lowered<G: Game>(
    graph: &Graph<G>,
    run: &StoredRun<G::Position>,
    tier: u64,
    work: &Work<'_>,
) -> Failure {
    let of_block = |number| match work.budget.check().map_err(Failure::from).and(run.block(number))
    {
        Ok(parents) => lowered(graph, &parents, tier),
        Err(failure) => failure,
    };
    let mut failures = (0..run.index.len()).map(of_block);
    failures.find(|failure| *failure != Failure::Inconsistent).unwrap_or(Failure::Inconsistent)
}
