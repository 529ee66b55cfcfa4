//! The solver of games, through the library.

use std::{collections::BTreeMap, num::NonZeroUsize};

use proptest::{collection::vec, option, prelude::*, sample::select};
use tollens::{
    Budget, Reason,
    game::{self, Failure, Game, Options, Outcome, Solution, Symmetry, Value},
};

use crate::common::seeded;

/// A game that is given as its graph, and starts at node 0.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub ends: Vec<Option<Outcome>>,
    pub moves: Vec<Vec<usize>>,
    pub tiers: Vec<u64>,
    pub images: Vec<usize>,
}

impl Game for Graph {
    type Position = usize;
    type Move = usize;

    fn initial_position(&self) -> usize {
        0
    }
    fn generate_moves(&self, &node: &usize) -> impl IntoIterator<Item = usize> {
        0..self.moves[node].len()
    }
    fn do_move(&self, &node: &usize, &index: &usize) -> usize {
        self.moves[node][index]
    }
    fn primitive(&self, &node: &usize) -> Option<Outcome> {
        self.ends[node]
    }
    fn tier(&self, &node: &usize) -> u64 {
        self.tiers.get(node).copied().unwrap_or(0)
    }
    fn canonical(&self, &node: &usize) -> Option<usize> {
        self.images.get(node).copied()
    }
}

type Scores = BTreeMap<usize, (Value, Option<u32>)>;

/// Plain value iteration: round r finds the positions that are r moves from the end.
fn iterate(graph: &Graph) -> Scores {
    let mut reached = vec![0];
    for next in 0.. {
        let Some(&node) = reached.get(next) else { break };
        for &child in graph.moves[node].iter().filter(|_| graph.ends[node].is_none()) {
            if !reached.contains(&child) {
                reached.push(child);
            }
        }
    }
    let mut known = Scores::new();
    for are_ties in [false, true] {
        for round in 0..=u32::try_from(reached.len()).unwrap() {
            let before = known.clone();
            for &node in reached.iter().filter(|node| !before.contains_key(node)) {
                let is = |value, child| before.get(child).is_some_and(|score| score.0 == value);
                let moves = &graph.moves[node];
                let value = match (graph.ends[node], are_ties) {
                    (Some(Outcome::Win), false) => Value::Win,
                    (Some(Outcome::Lose), false) => Value::Lose,
                    (Some(Outcome::Tie), true) => Value::Tie,
                    (None, false) if moves.iter().any(|child| is(Value::Lose, child)) => Value::Win,
                    (None, false) if moves.iter().all(|child| is(Value::Win, child)) => Value::Lose,
                    (None, true) if moves.iter().any(|child| is(Value::Tie, child)) => Value::Tie,
                    _ => continue,
                };
                known.insert(node, (value, Some(round)));
            }
            if known.len() == before.len() {
                break;
            }
        }
    }
    reached
        .iter()
        .map(|node| (*node, known.get(node).copied().unwrap_or((Value::Draw, None))))
        .collect()
}

fn options(threads: usize, symmetry: Symmetry) -> Options {
    let mut options = Options::default();
    (options.threads, options.symmetry) = (NonZeroUsize::new(threads), symmetry);
    options.memory = Some(1 << 30);
    options
}

fn solve<G: Game>(game: G, threads: usize, symmetry: Symmetry) -> Result<Solution<G>, Failure> {
    game::solve(game, &options(threads, symmetry), &Budget::unlimited())
}

fn scores(solution: &Solution<Graph>) -> Scores {
    solution.positions().map(|(&node, score)| (node, (score.value(), score.remoteness()))).collect()
}

/// Graphs with cycles inside bands of nodes, and no moves to an earlier band. The bands are their tiers.
pub fn graphs(nodes: std::ops::Range<usize>) -> impl Strategy<Value = Graph> {
    let end = option::weighted(
        0.12,
        select(vec![Outcome::Win, Outcome::Lose, Outcome::Lose, Outcome::Tie]),
    );
    let node = (end, vec(0..1000_usize, 1..5), 0..25);
    (vec(node, nodes), select(vec![1, 3, 10, 1000]), select(vec![6, 30, 1000])).prop_map(
        |(nodes, band, reach)| {
            let mut graph = Graph::default();
            for (index, (end, jumps, luck)) in nodes.iter().enumerate() {
                let first = index / band * band;
                let targets =
                    jumps.iter().map(|jump| first + jump % reach.min(nodes.len() - first));
                graph.ends.push(end.filter(|_| index > 3));
                graph.moves.push(targets.filter(|_| *luck > 0).collect());
                graph.tiers.push((first * 7) as u64);
            }
            graph
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn scores_agree_with_value_iteration_whatever_the_tiers_and_threads(graph in graphs(2..250)) {
        let expected = iterate(&graph);
        prop_assert_eq!(&scores(&solve(Graph { tiers: vec![], ..graph.clone() }, 3, Symmetry::Off)?), &expected);
        let solution = solve(graph.clone(), 1, Symmetry::Off)?;
        prop_assert_eq!(&scores(&solution), &expected);

        let mut file = Vec::new();
        solution.save("graph", &mut file)?;
        let loaded = Solution::load(graph, "graph", &file, &options(1, Symmetry::Off), &Budget::unlimited())?;
        prop_assert_eq!(&scores(&loaded), &expected);
    }

    #[test]
    fn any_hints_give_the_same_scores_or_are_reported(
        graph in graphs(2..12),
        hints in vec((0..3_u64, 0..40_usize), 12),
    ) {
        let expected = iterate(&graph);
        let tiers = hints.iter().map(|hint| hint.0).collect();
        let images = (0..graph.ends.len()).map(|node| hints[node].1.min(node)).collect();
        let both = Graph { tiers, images, ..graph };
        let without_tiers = Graph { tiers: vec![], ..both.clone() };
        let grundy = |solution: &Solution<Graph>| solution.grundy(&0, &options(1, Symmetry::Off), &Budget::unlimited());
        let number = grundy(&solve(without_tiers.clone(), 1, Symmetry::Off)?);
        for (hinted, symmetry) in [(both.clone(), Symmetry::Off), (without_tiers, Symmetry::On), (both, Symmetry::On)] {
            match solve(hinted, 1, symmetry) {
                Err(failure) => prop_assert!(matches!(failure, Failure::Hint(_)), "{failure}"),
                Ok(solution) => {
                    prop_assert_eq!(&grundy(&solution), &number);
                    for (node, score) in &expected {
                        prop_assert_eq!(solution.score(node).map(|s| (s.value(), s.remoteness())), Some(*score));
                    }
                }
            }
        }
    }
}

#[test]
fn a_win_is_preferred_to_a_tie_a_tie_to_a_draw_and_a_draw_to_a_loss() {
    let ends = vec![None, Some(Outcome::Win), None, Some(Outcome::Tie), Some(Outcome::Lose)];
    for (count, value) in (1..).zip([Value::Lose, Value::Draw, Value::Tie, Value::Win]) {
        let moves = vec![(1..=count).collect(), vec![], vec![2], vec![], vec![]];
        let solution =
            solve(Graph { ends: ends.clone(), moves, ..Graph::default() }, 1, Symmetry::Off)
                .unwrap();
        assert_eq!(solution.score(&0).unwrap().value(), value);
        let best = solution.moves(&0).unwrap().into_iter().rev().max_by_key(|&(_, score)| score);
        assert_eq!(best.map(|(step, _)| step), Some(count - 1));
    }
}

/// Counts up to `end` by 1 or 2.
struct Ladder {
    end: u32,
    has_tiers: bool,
}

impl Game for Ladder {
    type Position = u32;
    type Move = u32;

    fn initial_position(&self) -> u32 {
        0
    }
    fn generate_moves(&self, rung: &u32) -> impl IntoIterator<Item = u32> {
        1..=2.min(self.end - rung)
    }
    fn do_move(&self, rung: &u32, step: &u32) -> u32 {
        rung + step
    }
    fn primitive(&self, _: &u32) -> Option<Outcome> {
        None
    }
    fn tier(&self, &rung: &u32) -> u64 {
        if self.has_tiers { rung.into() } else { 0 }
    }
}

#[test]
fn a_deep_game_needs_no_deep_stack() {
    let deep = |has_tiers| {
        let solution = solve(Ladder { end: 60_001, has_tiers }, 1, Symmetry::Off).unwrap();
        assert_eq!(solution.score(&0).unwrap().to_string(), "win in 40001");
        assert_eq!(
            solution.grundy(&0, &options(1, Symmetry::Off), &Budget::unlimited()),
            Ok(Some(1))
        );
    };
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    thread.spawn(move || [false, true].map(deep)).unwrap().join().unwrap();
}

/// Counts down from `length`, and remembers the last move. `canonical` forgets it, though at one count it matters.
#[derive(Clone, Copy)]
struct Trap {
    length: u32,
    at: u32,
}

impl Game for Trap {
    type Position = (u32, bool);
    type Move = bool;

    fn initial_position(&self) -> (u32, bool) {
        (self.length, false)
    }
    fn generate_moves(&self, _: &(u32, bool)) -> impl IntoIterator<Item = bool> {
        [false, true]
    }
    fn do_move(&self, &(count, _): &(u32, bool), &step: &bool) -> (u32, bool) {
        (count - 1, step)
    }
    fn primitive(&self, &position: &(u32, bool)) -> Option<Outcome> {
        (position.0 == 0 || position == (self.at, true)).then_some(Outcome::Lose)
    }
    fn canonical(&self, &(count, _): &(u32, bool)) -> Option<(u32, bool)> {
        Some((count, false))
    }
}

#[track_caller]
fn is_refuted<G: Game>(result: Result<Solution<G>, Failure>) {
    let failure = result.err().expect("the symmetry was accepted");
    assert!(failure.to_string().starts_with("the hint `canonical` does not hold"), "{failure}");
}

#[test]
fn a_symmetry_that_is_false_for_one_position_of_a_large_game_is_reported() {
    for (at, symmetry) in [(7, Symmetry::On), (8, Symmetry::On), (9, Symmetry::Proved)] {
        is_refuted(solve(Trap { length: 50_000, at }, 1, symmetry));
    }
}

/// The same file, without the header's word that its symmetry is proved.
fn unproved(file: &[u8]) -> Vec<u8> {
    let mark = br#","proved":true"#;
    let at = file.windows(mark.len()).position(|bytes| bytes == mark).unwrap();
    let body = [&file[..at], &file[at + mark.len()..file.len() - 8]].concat();
    let mut crc = flate2::Crc::new();
    crc.update(&body);
    [&body[..], &crc.sum().to_be_bytes(), b"end\n"].concat()
}

#[test]
fn a_saved_symmetry_is_checked_unless_the_file_says_that_it_is_proved() {
    // The trap is not among the images, so these two games have the same file.
    let (sound, unsound) = (Trap { length: 20, at: 0 }, Trap { length: 20, at: 7 });
    let mut file = Vec::new();
    solve(sound, 1, Symmetry::On).unwrap().save("trap", &mut file).unwrap();
    let load = |game, file: &[u8], symmetry| {
        Solution::load(game, "trap", file, &options(1, symmetry), &Budget::unlimited())
    };
    assert_eq!(load(sound, &unproved(&file), Symmetry::Off).unwrap().counts().total(), 21);
    is_refuted(load(unsound, &unproved(&file), Symmetry::Off));
    assert!(load(unsound, &file, Symmetry::On).is_ok());
    is_refuted(load(unsound, &file, Symmetry::Proved));
}

#[test]
fn a_limit_is_a_failure_that_says_how_far_the_solver_got() {
    let endless = || Ladder { end: u32::MAX, has_tiers: true };
    let mut options = options(2, Symmetry::Off);
    options.memory = Some(1 << 20);
    let failure = game::solve(endless(), &options, &Budget::unlimited()).err();
    assert_eq!(failure, Some(Failure::Stopped(Reason::Memory)));
    assert!(options.progress.found() > 1000 && options.progress.most_bytes() <= 1 << 20);

    let budget = Budget::unlimited();
    budget.cancel();
    assert_eq!(
        game::solve(endless(), &options, &budget).err(),
        Some(Failure::Stopped(Reason::Cancelled))
    );
}

#[test]
fn positions_come_back_from_their_bytes() {
    fn comes_back<P: game::Position>(position: &P) {
        let mut bytes = Vec::new();
        position.write(&mut bytes);
        assert_eq!(P::read(&mut &bytes[..]).as_ref(), Some(position));
        assert_eq!(P::read(&mut &bytes[..bytes.len() - 1]), None);
    }
    comes_back(&(-3_i16, [true, false], vec![vec![u128::MAX], vec![]], 7_usize));
}
