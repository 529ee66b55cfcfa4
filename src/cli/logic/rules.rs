//! `tollens rules`

use std::io::{self, Write};

use clap::Args;

use crate::{
    Rule,
    cli::{
        console::Console,
        flags::{SolverFlag, SystemChoice},
        layout,
    },
    commands::rules::{self, Answer, Request},
    proof::system::{
        CHAINS,
        books::{BOOKS, Book},
    },
};

/// List the rules of inference and the laws that proofs use
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens rules
  tollens rules 'disjunctive syllogism'
  tollens rules --system hurley
  tollens rules --system forallx --file")]
pub(in crate::cli) struct Arguments {
    /// A rule, by any of its names, to show with all of them; or a group of rules
    rule: Option<String>,
    #[command(flatten)]
    system: SystemChoice,
    /// Print the system as a file, to start your own from
    #[arg(long, conflicts_with_all = ["rule", "json"])]
    file: bool,
    #[command(flatten)]
    solver: SolverFlag,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let system = match self.system.read(console) {
            Ok(system) => system,
            Err(error) => return console.error(&error.into()),
        };
        let request = Request { system, rule: self.rule.map(Rule::new), timeout: None };
        let rules = match rules::run(&request, &self.solver.budget()) {
            Ok(rules) => rules,
            Err(error) => return console.error(&error),
        };
        if console.json {
            return rules.iter().try_for_each(|rule| console.write_json(rule));
        }
        let mut page = console.page();
        if self.file {
            let chosen = request.system.as_deref().unwrap_or(BOOKS[0].name);
            return page.write_all(Book::named(chosen).map_or(chosen, |book| book.text).as_bytes());
        }
        for (index, group) in
            rules.chunk_by(|a, b| (a.law, &a.group) == (b.law, &b.group)).enumerate()
        {
            writeln!(page, "{}{}:", if index > 0 { "\n" } else { "" }, heading(&group[0]))?;
            let rows = group.iter().flat_map(|rule| {
                let names = [rule.name.name()].into_iter().chain(std::iter::repeat(""));
                names.zip(&rule.forms).map(|(name, form)| vec![name.to_owned(), form.clone()])
            });
            layout::list(&mut page, rows.collect::<Vec<_>>().into_iter())?;
        }
        match (request.rule, &rules[..]) {
            (Some(_), [rule]) if !rule.aliases.is_empty() => {
                writeln!(
                    page,
                    "\n{}",
                    layout::wrapped(&format!("Also called: {}.", rule.aliases.join(", ")), "")
                )
            }
            _ => Ok(()),
        }
    }
}

fn heading(rule: &Answer) -> String {
    match (rule.law, rule.group.as_deref()) {
        (_, Some(CHAINS)) => "Laws for chains of equivalences, and not for proofs".into(),
        (true, None) => "Laws, which hold both ways and for any part of a formula".into(),
        (true, Some(group)) => format!(
            "Laws of the group `{group}`, which hold both ways and for any part of a formula"
        ),
        (false, None) => "Rules of inference, which take whole lines".into(),
        (false, Some(group)) => format!("Rules of the group `{group}`, which take whole lines"),
    }
}
