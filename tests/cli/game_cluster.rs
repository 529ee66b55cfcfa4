//! Games on several processes, all on loopback.

use std::{
    net::TcpListener,
    path::PathBuf,
    process::Child,
    sync::atomic::{AtomicU16, Ordering::Relaxed},
    thread,
};

use proptest::prelude::*;
use tollens::{
    Budget,
    game::{Cluster, Stored, Workplace},
};

use crate::{
    common::{Run, seeded},
    game_folders::{FOUR, assert_is_as_in_memory, games, options, solve, start, wait_for_a_tier},
    lab::Desk,
};

/// Free ports, below those that the system hands to other tests' connections.
fn hosts(processes: usize) -> String {
    static NEXT: AtomicU16 = AtomicU16::new(0);
    let first = 10_000 + (std::process::id() % 100) as u16 * 200;
    let addresses =
        std::iter::repeat_with(|| format!("127.0.0.1:{}", first + NEXT.fetch_add(1, Relaxed)));
    addresses
        .filter(|address| TcpListener::bind(address).is_ok())
        .take(processes)
        .map(|address| address + "\n")
        .collect()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn scores_are_the_same_on_one_to_three_processes((game, memory) in games(), processes in 1..4_usize) {
        let (desk, hosts) = (Desk::new(), hosts(processes));
        let folders: Vec<PathBuf> = (0..processes).map(|process| desk.path(&process.to_string()).into()).collect();
        let run = |process: usize| {
            let mut place = Workplace::new(&folders[process]);
            place.cluster = Some(Cluster::new(&hosts, process).unwrap());
            Stored::solve(game.clone(), "graph", &place, &options(memory, 1), &Budget::unlimited()).unwrap()
        };
        thread::scope(|scope| {
            (1..processes).for_each(|process| _ = scope.spawn(move || drop(run(process))));
            assert_is_as_in_memory(&game, &run(0));
        });
        assert_is_as_in_memory(&game, &Stored::open(game.clone(), "graph", &folders).unwrap());
    }
}

struct Team {
    desk: Desk,
    hosts: String,
}

impl Team {
    fn of(processes: usize) -> Self {
        let desk = Desk::new();
        Self { hosts: desk.file("hosts", hosts(processes)), desk }
    }

    fn start(&self, process: usize, game: &str) -> Child {
        let number = process.to_string();
        start(
            game,
            &[
                "--hosts",
                &self.hosts,
                "--process",
                &number,
                "--work",
                &self.desk.path(&number),
                "--threads",
                "1",
            ],
        )
    }
}

fn end(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!stderr.contains("panicked"), "{stderr}");
    Run { status: output.status.code().unwrap(), stdout, stderr }
}

#[test]
fn the_others_name_a_process_that_dies_and_all_go_on_later() {
    let (team, game) = (Team::of(3), "connect4 width=4 height=4 --line --memory 400K");
    let [first, mut second, third] = [0, 1, 2].map(|process| team.start(process, game));
    wait_for_a_tier(&team.desk.path("1"));
    second.kill().and_then(|()| second.wait()).unwrap();
    for other in [first, third] {
        end(other).says(2, "process 1 (127.0.0.1:").says(2, "has gone");
    }

    let ran = [0, 1, 2].map(|process| team.start(process, game)).map(end);
    // John Tromp's count.
    assert_eq!(ran[0].json()["positions"], 161_029);
    assert!(
        ran[1..]
            .iter()
            .all(|run| (40_000..70_000).contains(&run.json()["positions"].as_u64().unwrap()))
    );
    let [a, b, c] = ["2", "0", "1"].map(|name| team.desk.path(name));
    assert_eq!(solve("--line", &["--load", &a, "--load", &b, "--load", &c]).json(), ran[0].json());
    solve("", &["--load", &a, "--load", &b]).says(2, "the folder of process 1 is missing");
    solve(game, &["--work", &b]).says(2, "is the folder of process 0 of 3");

    std::fs::remove_dir_all(&a).unwrap();
    for run in [0, 1, 2].map(|process| team.start(process, game)).map(end) {
        run.says(2, "the folder of process 2 is new");
    }
}

#[test]
fn processes_must_come_and_agree() {
    let team = Team::of(2);
    end(team.start(0, "nim --patience 0.2"))
        .says(2, "process 1 (127.0.0.1:")
        .says(2, "did not come within 0.2 s");
    for run in [team.start(0, FOUR), team.start(1, "connect4")].map(end) {
        run.says(2, "does not agree with this one: it has height=4 width=");
    }
    let [first, _] = [0, 1].map(|process| team.start(process, "tictactoe --line")).map(end);
    assert_eq!(first.json(), solve("tictactoe --line", &[]).json());
}

#[test]
#[cfg(unix)]
fn a_process_that_falls_silent_is_named() {
    let team = Team::of(2);
    let [first, mut second] =
        [0, 1].map(|process| team.start(process, "connect4 width=6 height=5 --patience 4"));
    wait_for_a_tier(&team.desk.path("1"));
    crate::common::run("sh", &["-c", "kill -STOP $0", &second.id().to_string()], "");
    let ran = end(first);
    second.kill().and_then(|()| second.wait()).unwrap();
    ran.says(2, "has fallen silent");
}

#[test]
fn hosts_that_cannot_be_read_are_refused_with_their_place() {
    let desk = Desk::new();
    for (text, problem) in [
        ("# ours\n127.0.0.1:7001\n127.0.0.1\n", "3:1: `127.0.0.1` is not an address with a port"),
        ("127.0.0.1:7001\r\n127.0.0.1:7001", "comes twice"),
        ("127.0.0.1:7001\n0.0.0.0:7002", "every address"),
        ("127.0.0.1:7001", "there is no process 1"),
        ("", "no host is listed"),
    ] {
        solve(
            "nim",
            &["--hosts", &desk.file("hosts", text), "--process", "1", "--work", &desk.path("work")],
        )
        .says(2, problem);
    }
}
