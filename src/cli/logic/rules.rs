//! `tollens rules`

use std::io::{self, Write};

use clap::Args;

use crate::{
    Rule,
    cli::{console::Console, layout},
    commands::rules::{self, Answer},
};

/// List the rules of inference and the laws that proofs use
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens rules
  tollens rules 'disjunctive syllogism'")]
pub(in crate::cli) struct Arguments {
    /// A rule, by any of its names, to show with all of them
    rule: Option<Rule>,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let rules: Vec<Answer> = rules::run()
            .filter(|rule| self.rule.is_none_or(|wanted| wanted == rule.name))
            .collect();
        if console.json {
            return rules.iter().try_for_each(|rule| console.write_json(rule));
        }
        let mut page = console.page();
        for (index, group) in rules.chunk_by(|a, b| a.law == b.law).enumerate() {
            let heading = if group[0].law {
                "Laws, which hold both ways and for any part of a formula:"
            } else {
                "Rules of inference, which take whole lines:"
            };
            writeln!(page, "{}{heading}", if index > 0 { "\n" } else { "" })?;
            let rows = group.iter().flat_map(|rule| {
                let names = [rule.name.name()].into_iter().chain(std::iter::repeat(""));
                names.zip(&rule.forms).map(|(name, form)| vec![name.to_owned(), form.clone()])
            });
            layout::list(&mut page, rows.collect::<Vec<_>>().into_iter())?;
        }
        match (self.rule, &rules[..]) {
            (Some(_), [rule]) => writeln!(
                page,
                "\n{}",
                layout::wrapped(&format!("Also called: {}.", rule.aliases.join(", ")), "")
            ),
            _ => Ok(()),
        }
    }
}
