//! The processes that solve a game together, and the messages between them.

mod hosts;
#[cfg_attr(not(feature = "cluster"), path = "no_link.rs")]
mod link;
#[cfg(feature = "cluster")]
mod meeting;
#[cfg(feature = "cluster")]
mod socket;

use std::sync::Mutex;

pub use self::hosts::Cluster;
use self::link::Link;
use super::{block::bytes_of, header::Header};
use crate::{
    Budget,
    game::{Failure, Position, solver::Work},
};

/// A message is any [`Position`], since those can be written as bytes.
pub(super) struct Team {
    pub process: usize,
    pub processes: usize,
    link: Option<Link>,
    asking: Mutex<()>,
}

fn read<M: Position>(bytes: &[u8]) -> Result<M, Failure> {
    M::read(&mut &*bytes).ok_or(Failure::Inconsistent)
}

impl Team {
    pub fn alone() -> Self {
        Self { process: 0, processes: 1, link: None, asking: Mutex::default() }
    }

    /// Waits for the others, and makes sure that they are about to solve the same game.
    pub fn meet(
        cluster: Option<&Cluster>,
        header: &Header,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let Some(cluster) = cluster else { return Ok(Self::alone()) };
        let link =
            (cluster.hosts.len() > 1).then(|| Link::open(cluster, header, budget)).transpose()?;
        Ok(Self {
            process: cluster.process,
            processes: cluster.hosts.len(),
            link,
            asking: Mutex::default(),
        })
    }

    /// Sends one message to each process, and takes one from each.
    pub fn exchange<M: Position>(
        &self,
        messages: Vec<M>,
        work: &Work<'_>,
    ) -> Result<Vec<M>, Failure> {
        self.send(&messages, work)?;
        self.receive(messages, work)
    }

    /// The first half of an exchange.
    pub fn send<M: Position>(&self, messages: &[M], work: &Work<'_>) -> Result<(), Failure> {
        let Some(link) = &self.link else { return Ok(()) };
        // A script that has failed or was stopped gives made-up results, which must not get out.
        work.budget.check()?;
        for process in self.others() {
            let bytes = bytes_of(&messages[process]);
            work.sent(bytes.len());
            link.send(process, bytes);
        }
        Ok(())
    }

    /// The second half, in which each other process's message takes the place of the one for it.
    pub fn receive<M: Position>(
        &self,
        mut messages: Vec<M>,
        work: &Work<'_>,
    ) -> Result<Vec<M>, Failure> {
        let Some(link) = &self.link else { return Ok(messages) };
        for process in self.others() {
            // Process 0 ends with an empty message, even if it has just said why it stops.
            let message = read(&link.receive(process, work.budget)?);
            messages[process] = message.or_else(|failure| link.check().and(Err(failure)))?;
        }
        Ok(messages)
    }

    fn others(&self) -> impl Iterator<Item = usize> {
        (0..self.processes).filter(|&process| process != self.process)
    }

    /// Each process's value.
    pub fn gather<M: Position>(&self, own: M, work: &Work<'_>) -> Result<Vec<M>, Failure> {
        self.exchange(vec![own; self.processes], work)
    }

    pub fn any(&self, own: bool, work: &Work<'_>) -> Result<bool, Failure> {
        Ok(self.gather(own, work)?.contains(&true))
    }

    /// Fails if another process has stopped.
    pub fn check(&self) -> Result<(), Failure> {
        self.link.as_ref().map_or(Ok(()), Link::check)
    }

    /// Tells the others why this one stops.
    pub fn stop(&self, failure: &Failure) {
        self.link.iter().for_each(|link| link.stop(&failure.to_string()));
    }

    /// For process 0, once the game is solved.
    pub fn ask<A: Position>(&self, process: usize, question: &impl Position) -> Result<A, Failure> {
        let link = self.link.as_ref().ok_or(Failure::Inconsistent)?;
        // Two threads could otherwise take each other's answers.
        let _turn = self.asking.lock();
        link.send(process, bytes_of(question));
        read(&link.receive(process, &Budget::unlimited())?)
    }

    /// Answers process 0 until it has no more questions.
    pub fn serve<Q: Position, A: Position>(
        &self,
        answer: &dyn Fn(Q) -> Result<A, Failure>,
    ) -> Result<(), Failure> {
        while let Some(link) = &self.link {
            let question = link.receive(0, &Budget::unlimited())?;
            if question.is_empty() {
                break;
            }
            link.send(
                0,
                bytes_of(&answer(read(&question)?).inspect_err(|failure| self.stop(failure))?),
            );
        }
        Ok(())
    }
}

impl Drop for Team {
    fn drop(&mut self) {
        if let Some(link) = self.link.as_ref().filter(|_| self.process == 0) {
            (1..self.processes).for_each(|process| link.send(process, Vec::new()));
        }
    }
}
