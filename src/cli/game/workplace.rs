//! The flags for solving on disk and on several machines, and what a process that only helps has to say.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use clap::Args;
use serde::Serialize;

use crate::{
    cli::{
        console::{Console, Page, Report, Status},
        files::Input,
        flags::duration,
    },
    game::{Cluster, Workplace},
    input::{
        Advice,
        prose::{counted, grouped},
    },
};

#[derive(Args)]
#[command(next_help_heading = "Games that outgrow memory")]
pub(super) struct WorkplaceFlags {
    /// Keep the positions in this folder. The same command goes on from where it was stopped
    #[arg(long, value_name = "DIR", conflicts_with_all = ["load", "save"])]
    work: Option<PathBuf>,
    /// Share the work among processes: the file has a line of address:port for each. The network must be trusted
    #[arg(long, value_name = "FILE", requires_all = ["work", "process"])]
    hosts: Option<PathBuf>,
    /// Which of those this one is, from 0. Process 0 gives the answer
    #[arg(long, value_name = "N", requires = "hosts")]
    process: Option<usize>,
    /// Give up on a process that has not come, or is silent, after so long [default: 30]
    #[arg(long, value_name = "SECONDS", requires = "hosts", value_parser = duration)]
    patience: Option<Duration>,
}

impl WorkplaceFlags {
    /// The number of a process that leaves the answer to process 0.
    pub fn helper(&self) -> Option<usize> {
        self.process.filter(|&process| process > 0)
    }

    /// The outer `None` is for hosts that cannot be read, which is reported.
    #[allow(clippy::option_option, reason = "the outer one is how every flag gives up")]
    pub fn read(&self, console: &mut Console) -> io::Result<Option<Option<Workplace>>> {
        let mut place = self.work.clone().map(Workplace::new);
        if let (Some(place), Some(hosts), Some(process)) = (&mut place, &self.hosts, self.process) {
            let Some(text) = Input::File(hosts.clone()).read(console)? else { return Ok(None) };
            let mut cluster = match Cluster::new(&text, process) {
                Ok(cluster) => cluster,
                Err(error) => return console.give_up(error),
            };
            cluster.patience = self.patience.unwrap_or(cluster.patience);
            place.cluster = Some(cluster);
        }
        Ok(Some(place))
    }
}

#[derive(Serialize)]
pub(super) struct Share {
    pub process: usize,
    /// Those that it holds.
    pub positions: usize,
    /// The bytes that it has sent in this run.
    pub sent: usize,
}

impl Report for Share {
    fn status(&self) -> Status {
        Status::Yes
    }

    fn notes(&self) -> &[Advice] {
        &[]
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        let (positions, sent) = (counted(self.positions, "position"), grouped(self.sent));
        writeln!(
            out,
            "Process {} holds {positions}, and has sent {sent} bytes. Process 0 has the answer.",
            self.process
        )
    }
}
