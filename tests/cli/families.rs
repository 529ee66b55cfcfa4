//! Colouring and random formulas, and their plots.

use std::{collections::BTreeSet, fs};

use proptest::{collection::btree_set, prelude::*};
use tollens::{
    Budget,
    commands::{compare, export::Kind},
};

use crate::{
    common::{piped, seeded, tollens},
    lab::Desk,
};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_encoding_of_colouring_agrees_with_brute_force(pairs in btree_set((0..6_u32, 0..6_u32), 0..22), colours in 1..5_u32) {
        let edges: Vec<_> = pairs.into_iter().filter(|(from, to)| from != to).collect();
        let colour = |way: u32, vertex: u32| way / colours.pow(vertex) % colours;
        let is_possible = (0..colours.pow(6)).any(|way| edges.iter().all(|&(from, to)| colour(way, from) != colour(way, to)));
        let lines: String = edges.iter().map(|(from, to)| format!("e {} {}\n", from + 1, to + 1)).collect();
        let mut request = compare::Request::new(Kind::Colouring, format!("p edge 6 {}\n{lines}", edges.len()));
        request.problems.colouring.colours = Some(colours.to_string());
        let rows = compare::run(&request, &Budget::unlimited()).unwrap().rows;
        prop_assert!(rows.len() == 12 && rows.iter().all(|row| (row.verdict == compare::Verdict::Sat) == is_possible));
    }
}

#[test]
fn a_graph_that_is_not_whole_is_refused() {
    let export = |text: &str| piped(&["export", "coloring", "--colors", "3"], text);
    export("c a path\r\np edge 3 2\r\ne 1 2\r\ne\t3 2\r\n").says(0, "p cnf 9 18");
    export("p edge 3 3\ne 1 2\ne 2 3\n").says(2, "says 3 edges, and there are 2");
    export("p edge 3 1\ne 1 4\n").says(2, "2:5: there is no vertex `4`");
    export("p edge 3 1\ne 2 2\n").says(2, "joins a vertex to itself");
    export("1 2\n").says(2, "p edge 3 2");
    tollens(&["export", "colouring", "examples/lab/petersen.col"]).says(2, "--colours 3");
}

#[test]
fn a_random_formula_depends_on_its_seed_alone() {
    let export = |size: &str, seed: &str| {
        let answers =
            tollens(&["export", "random", size, "-k", "4", "--seed", seed, "--json"]).lines();
        answers.last().unwrap()["text"].as_str().unwrap().to_owned()
    };
    let text = export("10,4.5", "7");
    assert!(text == export("10,3..4.5:0.5", "7") && text.contains("p cnf 10 45\n"));
    assert_ne!(
        text.split_once("p cnf").unwrap().1,
        export("10,4.5", "8").split_once("p cnf").unwrap().1
    );
    for clause in text.lines().filter(|line| !line.starts_with(['c', 'p'])) {
        assert_eq!(
            clause
                .split(' ')
                .map(|word| word.trim_start_matches('-'))
                .collect::<BTreeSet<_>>()
                .len(),
            5
        );
    }
    tollens(&["export", "random", "2,4"]).says(2, "2 literals at most");
    tollens(&["export", "random", "50"]).says(2, "ratio");
}

/// The threshold of 3-SAT lies near 4.27.
#[test]
fn the_phase_transition_shows() {
    let desk = Desk::new();
    let plot = desk.path("phase.svg");
    let words = [
        "compare",
        "random",
        "40,3,4.3,6",
        "--samples",
        "40",
        "--seed",
        "1",
        "--solver",
        "batsat",
        "--summary",
        "--json",
    ];
    let rows = tollens(&[&words[..], &["--plot", &plot]].concat()).lines();
    let shares: Vec<u64> = rows.iter().map(|row| row["sat"].as_u64().unwrap()).collect();
    assert!(
        matches!(shares[..], [38..=40, 12..=32, 0..=2]) && rows[1]["ratio"] == 4.3,
        "{shares:?}"
    );
    assert!(rows[1]["conflicts"].as_f64() > rows[0]["conflicts"].as_f64());
    let figure = fs::read_to_string(plot).unwrap();
    assert!(
        ["satisfiable, in %", "conflicts, median", "clauses for each variable"]
            .iter()
            .all(|label| figure.contains(label))
    );
}

#[test]
fn curves_that_coincide_have_different_widths() {
    let desk = Desk::new();
    let plot = desk.path("plot.svg");
    let figure = |metric: &str| {
        let words = [
            "compare",
            "queens",
            "4..7",
            "--encoding",
            "pairwise,order,log",
            "--solver",
            "batsat",
            "--plot",
            &plot,
            "--metric",
            metric,
        ];
        tollens(&words).says(0, "");
        let text = fs::read_to_string(&plot).unwrap();
        [6, 10].map(|width| text.contains(&format!("stroke-width=\"{width}\"")))
    };
    assert_eq!(figure("satisfiable"), [true, true]);
    assert_eq!(figure("variables"), [false, false]);
}

#[test]
fn stored_exports_of_the_new_kinds_decode() {
    for (name, shown) in
        [("model", "quarters = "), ("colouring", "Colour 3:"), ("random", "True: x")]
    {
        let export = format!("tests/formats/{name}-2.cnf");
        piped(&["decode", &export, "-"], tollens(&["sat", &export]).stdout).says(0, shown);
    }
}

#[test]
fn a_graph_with_half_its_edges_gets_a_note() {
    let exported =
        piped(&["export", "colouring", "--colours", "3"], "p edge 4 6\ne 1 2\ne 1 3\ne 1 4\n");
    assert!(exported.stderr.contains("twice as many edges"), "{}", exported.stderr);
}
