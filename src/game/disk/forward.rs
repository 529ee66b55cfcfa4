//! Finding every position, tier by tier.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    batches::Batches,
    folder::Share,
    handover::hand_over,
    job::{Job, must_fit},
    run::{Packed, Parcel, StoredRun},
    waiting::Waiting,
};
use crate::game::{
    Failure, Game,
    solver::{Exits, Graph, Pile, add_children, by_tier, close, lowered},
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
            waiting.push(graph.game.tier(&start), job.pack(&[start])?, job)?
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
            run.append(job.pack(&whole[start(team.process)..start(team.process + 1)])?)?;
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
    let (mut batches, mut targets) = (Batches::new(run), BTreeSet::new());
    while batches.has_more() {
        team.check()?;
        let mut pile = Pile::default();
        batches.fill(job, &mut |parents| {
            let grown = add_children(graph, parents, &mut pile, work)?;
            work.found(parents.len());
            Ok(Some(grown))
        })?;
        for (number, blocks) in packed_by_tier(graph, pile, job)? {
            if number < tier {
                return Err(first_lowered(graph, run, tier));
            } else if number > last {
                waiting.push(number, blocks, job)?;
            }
            targets.insert(number);
        }
    }
    let mut exits = Exits::default();
    for number in team.gather(Vec::from_iter(targets), work)?.concat() {
        exits.add(tier, number);
    }
    Ok(exits)
}

/// Each range of keys is packed by itself, which spares putting them all into one long vector.
fn packed_by_tier<'a, G: Game>(
    graph: &Graph<G>,
    pile: Pile<'a, G::Position>,
    job: &Job<'a>,
) -> Result<BTreeMap<u64, Vec<Packed<G::Position>>>, Failure> {
    let pack = |range| {
        let tiers = by_tier(&graph.game, range, job.work)?.into_iter();
        tiers.map(|(tier, run)| Ok((tier, job.pack(&run)?))).collect::<Result<Parcel<_>, _>>()
    };
    let mut tiers: BTreeMap<u64, Vec<_>> = BTreeMap::new();
    for (tier, blocks) in
        job.work.map(pile.merge_in_ranges(job.work)?, &pack)?.into_iter().flatten()
    {
        tiers.entry(tier).or_default().extend(blocks);
    }
    Ok(tiers)
}

/// The failure for the first move that leads to a lower tier.
fn first_lowered<G: Game>(graph: &Graph<G>, run: &StoredRun<G::Position>, tier: u64) -> Failure {
    let of_block = |number| match run.block(number) {
        Ok(parents) => lowered(graph, &parents, tier),
        Err(failure) => failure,
    };
    let mut failures = (0..run.index.len()).map(of_block);
    failures.find(|failure| *failure != Failure::Inconsistent).unwrap_or(Failure::Inconsistent)
}
