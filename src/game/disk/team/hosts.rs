//! Where the processes are.

use std::time::Duration;

use crate::input::{
    Diagnostic, Source, clean, comment,
    limits::PROCESSES,
    prose::{counted, grouped, quoted},
};

/// The processes that solve a game together, and which of them this is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cluster {
    pub(crate) hosts: Vec<String>,
    pub(crate) process: usize,
    /// How long to wait for a process that has not come, or has fallen silent. The default is 30 seconds.
    pub patience: Duration,
}

const EXAMPLE: &str =
    "write each process's `address:port` on a line of its own, as in `10.0.0.1:7000`";

impl Cluster {
    /// `hosts` has a line of `address:port` for each process, and `process` counts them from 0.
    ///
    /// # Errors
    ///
    /// If a line is no address or comes twice, or there is no such process.
    pub fn new(hosts: &str, process: usize) -> Result<Self, Diagnostic> {
        let hosts = read_hosts(hosts)?;
        if process >= hosts.len() {
            let error = Diagnostic::new(format!(
                "there is no process {process} among {}",
                counted(hosts.len(), "host")
            ));
            return Err(error.hint(format!("they count from 0 to {}", hosts.len() - 1)));
        }
        Ok(Self { hosts, process, patience: Duration::from_secs(30) })
    }

    /// Such as `process 1 (10.0.0.2:7000)`.
    pub(crate) fn name(&self, process: usize) -> String {
        format!("process {process} ({})", self.hosts[process])
    }
}

fn read_hosts(text: &str) -> Result<Vec<String>, Diagnostic> {
    let text = clean(text);
    let (source, mut hosts) = (Source::new(&text), Vec::<String>::new());
    for span in source.lines() {
        let host = comment::split(source.slice(span), |mark| mark.sign == "#").0.trim();
        let has_port = |(address, port): (&str, &str)| {
            let is_bracketed = address.starts_with('[') && address.ends_with(']');
            let is_name = |c: char| c.is_ascii_alphanumeric() || ".-_".contains(c);
            (is_bracketed || !address.is_empty() && address.chars().all(is_name))
                && port.parse::<u16>().is_ok_and(|port| port > 0)
        };
        let error = |message: String| source.error_at(host, message);
        if host.is_empty() {
            continue;
        }
        if !host.rsplit_once(':').is_some_and(has_port) {
            return Err(
                error(format!("{} is not an address with a port", quoted(host))).hint(EXAMPLE)
            );
        } else if hosts.iter().any(|other| other == host) {
            return Err(error(format!("{} comes twice", quoted(host)))
                .hint("give each process a port of its own"));
        } else if hosts.len() == PROCESSES {
            return Err(error(format!(
                "there are more than the limit of {} hosts",
                grouped(PROCESSES)
            ))
            .hint("use fewer"));
        }
        hosts.push(host.into());
    }
    if hosts.is_empty() {
        Err(Diagnostic::new("no host is listed").hint(EXAMPLE))
    } else {
        Ok(hosts)
    }
}
