//! The service under load: 200 clients check arguments, alone and beside requests that run to their time limit.
//! Then one client does, after bursts of such requests.

#[path = "../tests/cli/server.rs"]
mod server;

use std::{
    io::Write,
    net::TcpStream,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use self::server::{Server, client};

const CLIENTS: usize = 200;

/// Hard clients, and seconds. The heaviest load goes on for long, to show whether memory levels off.
const PHASES: [(usize, u64); 7] =
    [(0, 10), (2, 10), (8, 10), (12, 60), (12, 60), (12, 60), (0, 10)];

/// Hard requests that are sent at once.
const BURSTS: [usize; 3] = [24, 200, 900];

/// Each argument has a name of its own in place of `N`, so that an answer to another request would show.
const ARGUMENTS: [(&str, &str); 4] = [
    ("a -> ~b, c -> b, a, c | N, d -> f |- N", "valid"),
    ("N -> q, q |- N", "invalid"),
    ("p | q, p -> N, q -> N |- N", "valid"),
    ("exactly(1, p, q, N), ~p |- N", "invalid"),
];

/// Only infinite models refute this, so all three of its searches run until the time limit.
const ENDLESS: &str = "∀x ∃y Rxy, ∀x ¬Rxx, ∀x,y,z ((Rxy & Ryz) → Rxz) |- false";

/// One client's waits, in seconds, and how many of its answers were wrong or refused.
fn check(server: &Server, number: usize, is_over: &AtomicBool) -> (Vec<f64>, usize) {
    let (client, mut waits, mut wrong) = (client(), Vec::new(), 0);
    while !is_over.load(Relaxed) {
        let (name, (text, verdict)) =
            (format!("n{number}_{}", waits.len()), ARGUMENTS[waits.len() % ARGUMENTS.len()]);
        let (request, start) =
            (json!({"input": text.replace('N', &name)}).to_string(), Instant::now());
        let reply = server.send(&client, "POST", "/api/check", &[], &request);
        waits.push(start.elapsed().as_secs_f64());
        let answer: Value = reply.json();
        wrong += usize::from(
            reply.status != 200 || answer["verdict"] != verdict || answer["conclusion"] != name,
        );
    }
    (waits, wrong)
}

/// Only Linux tells.
fn megabytes(server: &Server) -> Option<usize> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<usize>().ok()? / 1024)
}

/// Prints a row, and returns its requests a second.
fn phase(server: &Server, (hard, length): (usize, u64), alone: Option<f64>) -> f64 {
    let (is_over, start) = (&AtomicBool::new(false), Instant::now());
    let (mut health, mut memory) = (Duration::ZERO, None);
    let (results, seconds) = thread::scope(|scope| {
        for _ in 0..hard {
            scope.spawn(|| {
                while !is_over.load(Relaxed) {
                    let reply = server.post("check", &json!({"input": ENDLESS}));
                    assert!(
                        reply.status == 503 || reply.json()["verdict"] == "unknown",
                        "{}",
                        reply.body
                    );
                }
            });
        }
        let clients: Vec<_> = (0..CLIENTS)
            .map(|number| scope.spawn(move || check(server, number, is_over)))
            .collect();
        while start.elapsed().as_secs() < length {
            thread::sleep(Duration::from_millis(100));
            let asked = Instant::now();
            assert_eq!(server.get("/health").headers["content-type"], "application/json");
            (health, memory) = (health.max(asked.elapsed()), memory.max(megabytes(server)));
        }
        is_over.store(true, Relaxed);
        let results: Vec<_> =
            clients.into_iter().map(|client| client.join().expect("an answer was lost")).collect();
        (results, start.elapsed().as_secs_f64())
    });
    let wrong: usize = results.iter().map(|result| result.1).sum();
    let mut waits: Vec<f64> = results.into_iter().flat_map(|result| result.0).collect();
    waits.sort_by(f64::total_cmp);
    let [median, slow] = [50, 99].map(|percent| waits[waits.len() * percent / 100] * 1e3);
    let rate = f64::from(waits.len() as u32) / seconds;
    let [peak, after] = [memory, megabytes(server)]
        .map(|size| size.map_or("?".into(), |size| format!("{size} MB")));
    println!(
        "| {hard} | {length} | {rate:.0} | {:.2} | {median:.0} ms | {slow:.0} ms | {wrong} | {} ms | {peak} | {after} |",
        rate / alone.unwrap_or(rate),
        health.as_millis()
    );
    assert_eq!(wrong, 0);
    rate
}

/// Prints a row: how one client fares in the three seconds after a burst.
fn burst(server: &Server, hard: usize) {
    let (address, body) =
        (server.url.trim_start_matches("http://"), json!({"input": ENDLESS}).to_string());
    let request = format!(
        "POST /api/check HTTP/1.1\r\nhost: {address}\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    let send = |_| {
        let mut stream = TcpStream::connect(address).expect("the server is up");
        stream.write_all(request.as_bytes()).expect("the server reads");
        stream
    };
    let (_open, is_over): (Vec<_>, _) = ((0..hard).map(send).collect(), AtomicBool::new(false));
    let (waits, wrong) = thread::scope(|scope| {
        let client = scope.spawn(|| check(server, 0, &is_over));
        thread::sleep(Duration::from_secs(3));
        is_over.store(true, Relaxed);
        client.join().expect("an answer was lost")
    });
    let [first, longest] =
        [waits[0], waits.iter().copied().fold(0.0, f64::max)].map(|wait| wait * 1e3);
    println!("| {hard} | {first:.0} ms | {longest:.0} ms | {wrong} |");
}

fn main() {
    let server = Server::start(&["--timeout", "2"]);
    println!(
        "| Hard clients | Seconds | Checks a second | Of the first row | Median | 99th percentile | Wrong or refused | Slowest `/health` | Peak memory | After |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    let alone = phase(&server, PHASES[0], None);
    for &load in &PHASES[1..] {
        phase(&server, load, Some(alone));
    }
    println!("\n| Hard requests at once | The next check | The slowest check | Wrong or refused |");
    println!("|--:|--:|--:|--:|");
    for hard in BURSTS {
        burst(&Server::start(&[]), hard);
    }
}
