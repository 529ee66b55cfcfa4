//! Finding proofs: their length and the time, beside that of the verdict alone.

mod common;

use tollens::{
    Budget, Rule,
    commands::{check, prove},
};

const SETS: [&str; 4] = ["forallx", "pelletier", "epp", "knights"];

/// The steps of an argument's proof, the seconds for it, and those for `check`; if it is valid.
fn measure(line: &str) -> Option<[f64; 3]> {
    let (mut proving, mut checking) = (prove::Request::new(line), check::Request::new(line));
    (proving.batch, checking.batch) = (true, true);
    let budget = Budget::unlimited();
    let steps = prove::run(&proving, &budget).next()?.ok()?.steps?;
    let length = steps.iter().filter(|step| step.rule != Rule::Premise).count();
    let [proof, verdict] = common::medians(
        5,
        [&mut || assert_eq!(prove::run(&proving, &budget).count(), 1), &mut || {
            assert_eq!(check::run(&checking, &budget).count(), 1)
        }],
    );
    Some([f64::from(length as u32), proof, verdict])
}

fn main() -> std::io::Result<()> {
    println!("| Set | Proofs | Steps: median | worst | Time: median | worst | Median / `check` |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for set in SETS {
        let rows: Vec<[f64; 3]> =
            common::data(&format!("logic/{set}.jsonl"))?.lines().filter_map(measure).collect();
        let [(steps, longest), (time, slowest), (verdict, _)] = [0, 1, 2].map(|column| {
            let mut values: Vec<f64> = rows.iter().map(|row| row[column]).collect();
            values.sort_by(f64::total_cmp);
            (values[values.len() / 2], values[values.len() - 1])
        });
        println!(
            "| {set} | {} | {steps} | {longest} | {:.2} ms | {:.0} ms | {:.0} |",
            rows.len(),
            time * 1e3,
            slowest * 1e3,
            time / verdict
        );
    }
    Ok(())
}
