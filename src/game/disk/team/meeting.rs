//! Connecting the processes, and agreeing on what is to be solved.
//!
//! timely can connect them too, but it waits for ever for one that never comes, and asks nothing of one that does.

use std::{
    io::{self, Read, Write},
    net::{TcpListener, TcpStream, ToSocketAddrs},
    thread,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use super::Cluster;
use crate::{
    Budget,
    game::{Failure, disk::header::Header},
    input::prose::listed,
};

const MAGIC: &[u8; 16] = b"tollens process\n";

/// A greeting has the game's script, in JSON.
const GREETING_BYTES: u32 = 8 << 20;

/// For one attempt to connect, and for a caller to greet.
const MOMENT: Duration = Duration::from_secs(2);

/// Between attempts.
const PAUSE: Duration = Duration::from_millis(10);

#[derive(Deserialize, Serialize)]
struct Greeting {
    version: String,
    process: usize,
    hosts: Vec<String>,
    /// Another version may lay it out in another way.
    header: serde_json::Value,
}

/// A connection to each other process. Each calls those before it, and is called by those after it.
pub(super) fn meet(
    cluster: &Cluster,
    header: &Header,
    budget: &Budget,
) -> Result<Vec<Option<TcpStream>>, Failure> {
    let Cluster { hosts, process, patience } = cluster;
    let listener = listen(&hosts[*process]).map_err(|error| {
        let problem = format!("{} cannot listen on its address: {error}", cluster.name(*process));
        Failure::refused(problem, "it must be an address of this machine, with a port that is free")
    })?;
    let version = env!("CARGO_PKG_VERSION").into();
    let own = Greeting {
        version,
        process: *process,
        hosts: hosts.clone(),
        header: serde_json::json!(header),
    };
    let mut streams: Vec<Option<TcpStream>> = hosts.iter().map(|_| None).collect();
    let (start, mut disagreement) = (Instant::now(), None);
    loop {
        let missing: Vec<usize> = (0..hosts.len())
            .filter(|&other| other != *process && streams[other].is_none())
            .collect();
        let left = patience.saturating_sub(start.elapsed());
        if missing.is_empty() || left.is_zero() {
            return match disagreement {
                None if missing.is_empty() => Ok(streams),
                None => Err(absence(cluster, &missing)),
                Some(problem) => Err(Failure::refused(
                    problem,
                    "start every process with the same tollens, game and hosts",
                )),
            };
        }
        budget.check()?;
        let called = missing
            .first()
            .filter(|&first| first < process)
            .map(|&first| call(&hosts[first], &own, left));
        let answered =
            std::iter::from_fn(|| listener.accept().ok()).map(|(stream, _)| answer(stream, &own));
        // What does not greet is no process of ours. One that disagrees is not refused until all have had the chance to see that.
        for (stream, theirs) in called.into_iter().chain(answered.take(hosts.len())).flatten() {
            disagreement = disagreement.or_else(|| differences(&own, header, &theirs));
            if missing.contains(&theirs.process) {
                streams[theirs.process] = Some(stream);
            }
        }
        thread::sleep(PAUSE);
    }
}

fn listen(host: &str) -> io::Result<TcpListener> {
    let addresses: Vec<_> = host.to_socket_addrs()?.collect();
    if addresses.iter().any(|address| address.ip().to_canonical().is_unspecified()) {
        return Err(io::Error::other("it stands for every address of the machine"));
    }
    let listener = TcpListener::bind(&addresses[..])?;
    listener.set_nonblocking(true).map(|()| listener)
}

fn absence(cluster: &Cluster, missing: &[usize]) -> Failure {
    let names: Vec<String> = missing.iter().map(|&process| cluster.name(process)).collect();
    let problem =
        format!("{} did not come within {} s", listed(&names), cluster.patience.as_secs_f64());
    Failure::refused(
        problem,
        "start every process at about the same time, and see that they can reach each other",
    )
}

fn differences(own: &Greeting, header: &Header, theirs: &Greeting) -> Option<String> {
    let difference = if theirs.version != own.version {
        format!("it has tollens {}, not {}", theirs.version, own.version)
    } else if theirs.hosts != own.hosts {
        "it has another list of hosts".into()
    } else {
        Header::deserialize(&theirs.header)
            .map_or(Some("it has another build of tollens".into()), |other| {
                header.other_solve(&other)
            })?
    };
    Some(format!("process {} does not agree with this one: {difference}", theirs.process))
}

fn call(host: &str, own: &Greeting, patience: Duration) -> io::Result<(TcpStream, Greeting)> {
    let connected = host
        .to_socket_addrs()?
        .find_map(|address| TcpStream::connect_timeout(&address, MOMENT.min(patience)).ok());
    let stream = connected.ok_or(io::ErrorKind::NotConnected)?;
    greet(&stream, own, patience)?;
    hear(&stream, patience).map(|theirs| (stream, theirs))
}

fn answer(stream: TcpStream, own: &Greeting) -> io::Result<(TcpStream, Greeting)> {
    stream.set_nonblocking(false)?;
    let theirs = hear(&stream, MOMENT)?;
    greet(&stream, own, MOMENT).map(|()| (stream, theirs))
}

fn greet(mut stream: &TcpStream, own: &Greeting, patience: Duration) -> io::Result<()> {
    let json = serde_json::to_vec(own)?;
    stream.set_write_timeout(Some(patience))?;
    stream.write_all(&[&MAGIC[..], &(json.len() as u32).to_be_bytes(), &json].concat())
}

fn hear(mut stream: &TcpStream, patience: Duration) -> io::Result<Greeting> {
    let (mut magic, mut length) = ([0; MAGIC.len()], [0; 4]);
    stream.set_read_timeout(Some(patience))?;
    stream.read_exact(&mut magic)?;
    stream.read_exact(&mut length)?;
    if magic != *MAGIC || u32::from_be_bytes(length) > GREETING_BYTES {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut json = vec![0; u32::from_be_bytes(length) as usize];
    stream.read_exact(&mut json)?;
    Ok(serde_json::from_slice(&json)?)
}
