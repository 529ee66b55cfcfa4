//! Games on disk.

use std::{
    fs,
    num::NonZeroUsize,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use proptest::{collection::vec, option, prelude::*, sample::select};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tollens::{
    Budget,
    game::{self, Game, Options, Outcome, Stored, Workplace},
};

use crate::{
    common::{PROGRAM, Run, piped, seeded, tollens},
    game_solver::{Graph, graphs},
    lab::{Desk, words},
};

/// A graph whose nodes' keys are far apart, so that every process holds some, and are not in the order of the nodes.
#[derive(Clone, Debug)]
pub struct Scattered(pub Graph);

fn key(node: usize) -> u32 {
    u32::try_from(node).unwrap().reverse_bits()
}

fn node(key: u32) -> usize {
    key.reverse_bits() as usize
}

impl Game for Scattered {
    type Position = u32;
    type Move = usize;

    fn initial_position(&self) -> u32 {
        0
    }
    fn generate_moves(&self, &position: &u32) -> impl IntoIterator<Item = usize> {
        0..self.0.moves[node(position)].len()
    }
    fn do_move(&self, &position: &u32, &index: &usize) -> u32 {
        key(self.0.moves[node(position)][index])
    }
    fn primitive(&self, &position: &u32) -> Option<Outcome> {
        self.0.ends[node(position)]
    }
    fn tier(&self, &position: &u32) -> u64 {
        self.0.tiers[node(position)]
    }
}

/// Games with cycles in their tiers, and wide ones with none, each with a memory that makes for tiny blocks.
pub fn games() -> impl Strategy<Value = (Scattered, usize)> {
    let end = option::weighted(0.1, select(vec![Outcome::Win, Outcome::Lose, Outcome::Tie]));
    let wide = vec((end, vec(0..1500_usize, 1..12)), 3000..4000).prop_map(|nodes| {
        let mut graph = Graph::default();
        for (index, (end, jumps)) in nodes.iter().enumerate() {
            let tier = index.div_ceil(500);
            let targets = jumps.iter().map(|jump| tier * 500 + 1 + jump * jump / 1500);
            graph.ends.push(end.filter(|_| index > 0));
            graph.moves.push(targets.filter(|&target| target < nodes.len()).collect());
            graph.tiers.push(tier as u64);
        }
        graph.moves[0] = (1..400).collect();
        (Scattered(graph), 24 << 10)
    });
    prop_oneof![wide, graphs(2..200).prop_map(|graph| (Scattered(graph), 80 << 10))]
}

pub fn options(memory: usize, threads: usize) -> Options {
    let mut options = Options::default();
    (options.memory, options.threads) = (Some(memory), NonZeroUsize::new(threads));
    options
}

pub fn assert_is_as_in_memory(game: &Scattered, stored: &Stored<Scattered>) {
    let solution = game::solve(game.clone(), &options(1 << 30, 1), &Budget::unlimited()).unwrap();
    assert_eq!(stored.counts(), solution.counts());
    for position in (0..game.0.ends.len()).step_by(1 + game.0.ends.len() / 300).map(key) {
        assert_eq!(stored.score(&position), Ok(solution.score(&position)));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn scores_on_disk_are_those_in_memory((game, memory) in games(), threads in 1..3_usize, kept in 0..100_usize) {
        let desk = Desk::new();
        let place = Workplace::new(desk.path("work"));
        let solve = || Stored::solve(game.clone(), "graph", &place, &options(memory, threads), &Budget::unlimited());
        assert_is_as_in_memory(&game, &solve().unwrap());
        // As if it had been stopped at any byte of its journal.
        let journal = fs::read(desk.path("work/tollens.journal")).unwrap();
        desk.file("work/tollens.journal", &journal[..=journal.len() * kept / 100]);
        drop(solve().unwrap());
        assert_is_as_in_memory(&game, &Stored::open(game.clone(), "graph", &[place.folder]).unwrap());
    }
}

#[test]
fn a_batch_is_cut_short_where_positions_come_to_have_many_moves() {
    // After the start, 2,000 positions have ended, and the last 100 have 300 moves each, to positions of their own.
    let (ended, second_tier, all) = (2000, 2100, 32_100);
    let mut nodes: Vec<usize> = (1..=second_tier).collect();
    nodes.sort_by_key(|&node| key(node));
    let mut graph = Graph {
        moves: vec![Vec::new(); all + 1],
        ends: (0..=all)
            .map(|node| Some([Outcome::Win, Outcome::Tie][usize::from(node % 700 == 0)]))
            .collect(),
        tiers: (0..=all).map(|node| u64::from(node > 0) + u64::from(node > second_tier)).collect(),
        ..Graph::default()
    };
    for (&node, first) in nodes[ended..].iter().zip((second_tier + 1..).step_by(300)) {
        (graph.ends[node], graph.moves[node]) = (None, (first..first + 300).collect());
    }
    (graph.ends[0], graph.moves[0]) = (None, nodes);
    let (game, desk) = (Scattered(graph), Desk::new());
    let place = Workplace::new(desk.path("work"));
    let stored =
        Stored::solve(game.clone(), "graph", &place, &options(100 << 10, 1), &Budget::unlimited());
    assert_is_as_in_memory(&game, &stored.unwrap());
}

pub const FOUR: &str = "connect4 width=4 height=4";

pub fn solve(game: &str, flags: &[&str]) -> Run {
    tollens(&[&["game", "solve", "--json"], &words(game)[..], flags].concat())
}

pub fn start(game: &str, flags: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(["game", "solve", "--json"]).args(words(game)).args(flags);
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn journal_lines(folder: &str) -> usize {
    fs::read_to_string(format!("{folder}/tollens.journal")).map_or(0, |text| text.lines().count())
}

pub fn wait_for_a_tier(folder: &str) {
    for _ in 0..6000 {
        if journal_lines(folder) > 2 {
            return;
        }
        sleep(Duration::from_millis(10));
    }
    panic!("no tier was finished");
}

fn without_grundy(mut answer: Value) -> Value {
    answer.as_object_mut().unwrap().remove("grundy");
    answer["moves"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|own| _ = own.as_object_mut().unwrap().remove("grundy"));
    answer
}

#[test]
fn games_give_the_same_answers_from_a_folder() {
    let desk = Desk::new();
    let mut games = vec![
        "tictactoe --symmetry",
        "tictactoe --moves a1",
        "nim piles=3,4,5",
        "dodgem n=3",
        "hexapawn",
    ];
    games.extend(cfg!(feature = "scripts").then_some("examples/games/kayles.rhai"));
    for (number, game) in games.into_iter().enumerate() {
        let (folder, expected) =
            (desk.path(&number.to_string()), without_grundy(solve(game, &["--line"]).json()));
        assert_eq!(solve(game, &["--line", "--work", &folder, "--memory", "1M"]).json(), expected);
        assert_eq!(solve("", &["--line", "--load", &folder]).json()["line"], expected["line"]);
    }
    let later = solve("tictactoe --moves a1,b2", &["--work", &desk.path("1")]).json();
    assert_eq!(later["moves"], solve("tictactoe --moves a1,b2", &[]).json()["moves"]);
    assert!(later["positions"].is_null());
    solve("tictactoe", &["--work", &desk.path("1")]).says(2, "does not hold the position");
    piped(&["game", "play", "--load", &desk.path("2"), "--computer", "both"], "")
        .says(0, "Player 1 played `a-2`");
}

#[test]
fn a_run_that_is_killed_at_any_moment_goes_on_to_the_same_answer() {
    let (desk, mut random) = (Desk::new(), ChaCha8Rng::seed_from_u64(24));
    let folder = desk.path("work");
    let flags = ["--work", &folder, "--memory", "200K", "--threads", "1"];
    let (mut kills, mut lines) = (0, 0);
    let output = loop {
        let mut child = start(FOUR, &flags);
        // Each run gets longer, so that a slow machine comes to an end too.
        sleep(Duration::from_millis(random.random_range(0..150 + 50 * kills)));
        if child.try_wait().unwrap().is_some() {
            break child.wait_with_output().unwrap();
        }
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(journal_lines(&folder) >= lines);
        (kills, lines) = (kills + 1, journal_lines(&folder));
    };
    assert!(kills > 0);
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), solve(FOUR, &[]).json());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn a_full_disk_loses_nothing() {
    let desk = Desk::new();
    let script =
        r#"trap '' XFSZ; ulimit -f 100; "$0" game solve connect4 width=4 height=4 --work "$1""#;
    crate::common::run("sh", &["-c", script, PROGRAM, &desk.path("work")], "").says(2, "make room");
    assert!(journal_lines(&desk.path("work")) > 2);
    assert_eq!(solve(FOUR, &["--work", &desk.path("work")]).json(), solve(FOUR, &[]).json());
}

#[test]
fn what_cannot_be_used_is_refused_by_name() {
    let desk = Desk::new();
    let (folder, notes) = (desk.path(""), desk.file("notes.txt", "mine"));
    let work = ["--work", &*folder];
    solve("", &["--load", &folder]).says(2, "holds no solved game");
    for name in ["tollens.blocks", "tollens.journal"] {
        let file = desk.file(name, "mine");
        solve("nim", &work).says(2, "was not written by tollens");
        assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
        fs::remove_file(file).unwrap();
    }
    solve("nim piles=2,3", &work).says(0, "win");
    solve("", &["--load", &folder, "-o", &desk.path("tollens.blocks")]).says(2, "tollens.blocks");
    solve("tictactoe", &work).says(2, "another game's folder");
    solve("nim piles=2,4", &work).says(2, "another game's folder");
    solve("tictactoe", &["--load", &folder]).says(2, "does not match");
    for (name, problem) in
        [("tollens.blocks", "the block at byte"), ("tollens.journal", "fails its check")]
    {
        let whole = fs::read(desk.path(name)).unwrap();
        let mut damaged = whole.clone();
        damaged[whole.len() - 3] ^= 1;
        desk.file(name, damaged);
        solve("nim piles=2,3", &work).says(2, problem).says(2, name);
        desk.file(name, whole);
    }
    desk.file("tollens.blocks", "cut");
    solve("nim piles=2,3", &work).says(2, "its end is missing");
    desk.file("tollens.journal", "tollens game folder 2\n");
    solve("nim piles=2,3", &work).says(2, "is in format 2");
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");

    solve(FOUR, &["--memory", "100K"]).says(3, "`--work DIR`");
    solve("dodgem n=4", &["--memory", "100K", "--work", &desk.path("cycles")])
        .says(2, "must fit into memory");

    let (busy, large) = (desk.path("busy"), "connect4 width=6 height=5");
    let mut first = start(large, &["--work", &busy, "--threads", "1"]);
    wait_for_a_tier(&busy);
    let [second, reader] = [solve(large, &["--work", &busy]), solve("", &["--load", &busy])];
    first.kill().and_then(|()| first.wait()).unwrap();
    second.says(2, "another run is working");
    reader.says(2, "not solved to the end");
}

#[test]
#[cfg(feature = "scripts")]
fn a_script_that_fails_leaves_no_false_tier() {
    let desk = Desk::new();
    let script =
        "fn initial_position() { 0 } fn generate_moves(n) { if n == 3 { throw \"no\" } [1] }
        fn do_move(n, m) { n + m } fn primitive(n) { if n == 5 { \"lose\" } } fn tier(n) { n }";
    let file = desk.file("fails.rhai", script);
    solve(&file, &["--work", &desk.path("work")]).says(2, "no");
    assert_eq!(journal_lines(&desk.path("work")), 2 + 3);
}
