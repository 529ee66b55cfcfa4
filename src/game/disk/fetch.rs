//! Fetching scores from the tiers that have them, whichever process holds those.

use std::collections::BTreeMap;

use super::{
    block::{Life, pack_scores, unpack_scores},
    folder::Share,
    holders::Holders,
    job::Job,
    run::{Parcel, unpack},
};
use crate::game::{
    Failure, Position,
    solver::{Scores, bytes},
};

/// A tier, and some of its positions in ascending order.
pub(super) type List<'k, P> = (u64, &'k [P]);

/// The scores of each list. All processes fetch at once, and answer each other.
pub(super) fn fetch<P: Position>(
    lists: &[List<'_, P>],
    holders: &BTreeMap<u64, Holders<P>>,
    share: &Share,
    job: &Job<'_>,
) -> Result<Vec<Scores>, Failure> {
    let Job { work, team, .. } = job;
    if team.processes == 1 {
        return look_up(lists, share, job);
    }
    let (mut letters, mut own) = (vec![Parcel::new(); team.processes], Vec::new());
    // For each part of a list, the list's index and the process that is asked.
    let mut parts = Vec::new();
    for (list, &(tier, keys)) in lists.iter().enumerate() {
        for (process, keys) in holders.get(&tier).ok_or(Failure::Inconsistent)?.split(keys) {
            if process == team.process {
                own.push((tier, keys));
            } else {
                letters[process].push((tier, job.pack(keys, Life::Brief)?));
            }
            parts.push((list, process));
        }
    }
    let letters = team.exchange(letters, work)?;
    // The others are answered first, so that their answers are there by the time that they are wanted.
    let replies = replies(&letters, share, job)?;
    team.send(&replies, work)?;
    let found = look_up(&own, share, job)?;
    let unpacked = |reply: Vec<Vec<u8>>| reply.iter().map(|block| unpack_scores(block)).collect();
    let answers: Option<Vec<Vec<Scores>>> =
        team.receive(replies, work)?.into_iter().map(unpacked).collect();
    let mut answers = answers.ok_or(Failure::Inconsistent)?;
    answers[team.process] = found;

    let mut answers: Vec<_> = answers.into_iter().map(Vec::into_iter).collect();
    let mut scores: Vec<_> = lists.iter().map(|list| Scores::with_capacity(list.1.len())).collect();
    for (list, process) in parts {
        scores[list].append(&answers[process].next().ok_or(Failure::Inconsistent)?);
    }
    let has_all = scores.iter().zip(lists).all(|(scores, list)| scores.len() == list.1.len());
    has_all.then_some(scores).ok_or(Failure::Inconsistent)
}

/// For each letter, the packed scores of each of its lists.
fn replies<P: Position>(
    letters: &[Parcel<P>],
    share: &Share,
    job: &Job<'_>,
) -> Result<Vec<Vec<Vec<u8>>>, Failure> {
    let (mut asked, mut charge, mut found) = (Vec::new(), job.work.charge(0)?, Vec::new());
    let mut questions = letters.iter().flatten().peekable();
    while let Some((tier, blocks)) = questions.next() {
        let keys = unpack(blocks, job.work)?;
        charge.resize(charge.bytes() + bytes(&keys))?;
        asked.push((*tier, keys));
        // As many share a sweep as fit, since all the others may be asking this process.
        if charge.bytes() > job.batch_bytes() || questions.peek().is_none() {
            let lists: Vec<_> = asked.iter().map(|(tier, keys)| (*tier, &keys[..])).collect();
            found.extend(look_up(&lists, share, job)?.iter().map(pack_scores));
            asked.clear();
            charge.resize(0)?;
        }
    }
    let mut found = found.into_iter();
    Ok(letters.iter().map(|letter| found.by_ref().take(letter.len()).collect()).collect())
}

/// The scores of some lists that this process holds. All those of a tier share one sweep.
fn look_up<P: Position>(
    lists: &[List<'_, P>],
    share: &Share,
    job: &Job<'_>,
) -> Result<Vec<Scores>, Failure> {
    let mut order: Vec<usize> = (0..lists.len()).collect();
    order.sort_by_key(|&list| lists[list].0);
    let mut scores: Vec<Scores> = lists.iter().map(|_| Scores::with_capacity(0)).collect();
    for of_tier in order.chunk_by(|&a, &b| lists[a].0 == lists[b].0) {
        let keys: Vec<&[P]> = of_tier.iter().map(|&list| lists[list].1).collect();
        let found = share.look_up(lists[of_tier[0]].0, &keys, job.work)?;
        for (&list, found) in of_tier.iter().zip(found.ok_or(Failure::Inconsistent)?) {
            scores[list] = found;
        }
    }
    Ok(scores)
}
