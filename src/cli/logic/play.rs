//! `tollens play`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::Path,
};

use anstyle::Style;
use clap::Args;

use crate::{
    Budget, Diagnostic,
    cli::{
        console::{Console, Status},
        dialogue::Dialogue,
        files::Input,
        flags::{SolverFlag, Timeout},
        layout::{self, hanging, wrapped},
    },
    commands::{
        order::Order,
        play::{self, Clue, Event, Game},
    },
    document::written,
    input::prose::{counted, numbered},
};

const HELP: &str = "\
  1 3 MP   a move: clues, and a rule by its name, abbreviation or number
  2 spec: it rains
           a move that says which of several results you want
  hint     a nudge; ask again for more
  undo     take back the last move
  clues    the clues that are not used yet
  all      every clue; a used one can be used again
  rules    the rules
  symbols  show or hide the formulas
  story    the story and the question
  quit";

/// Solve a mystery by combining clues with rules of inference
#[derive(Args)]
#[command(mut_arg("seconds", |arg| arg.help("Give up on starting the puzzle, or on a move, after this long")))]
#[command(after_help = "\
Examples:
  tollens play
  tollens play pirate
  printf '1 3 MP\\n2 6 MT\\n4 7 elimination\\n' | tollens play pirate")]
pub(in crate::cli) struct Arguments {
    /// A built-in puzzle, a file or the text itself; with none, the built-in puzzles are listed
    #[arg(value_name = "PUZZLE")]
    input: Option<OsString>,
    /// Pick only the clues, and let the game find the rule
    #[arg(long, visible_alias = "easy")]
    no_rules: bool,
    /// Show each clue's formula too
    #[arg(long)]
    symbols: bool,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(word) = &self.input else { return list(console) };
        let input =
            match word.to_str().and_then(play::built_in).filter(|_| !Path::new(word).is_file()) {
                Some(text) => Input::Text(text.into()),
                None => Input::new(Some(word)),
            };
        let refusal = match &input {
            Input::Stdin => Some(
                Diagnostic::new("the moves come from standard input, so the puzzle cannot")
                    .hint("save it in a file"),
            ),
            Input::Text(text) => play::puzzle(text).err(),
            Input::File(_) => None,
        };
        if let Some(refusal) = refusal {
            return console.error(&refusal.into());
        }
        let Some(text) = input.read(console)? else { return Ok(()) };
        let (budget, timeout) = (self.solver.budget(), self.timeout.seconds);
        match Game::new(&text, &budget.within_seconds(timeout)) {
            Ok(game) => Table {
                game,
                console,
                needs_rule: !self.no_rules,
                shows_symbols: self.symbols,
                budget,
                timeout,
            }
            .play(),
            Err(error) => console.error(&error),
        }
    }
}

fn list(console: &mut Console) -> io::Result<()> {
    let mut rows = Vec::new();
    for listed in play::list(&Budget::unlimited()) {
        match listed {
            Ok(row) => rows.push(row),
            Err(error) => console.error(&error)?,
        }
    }
    if console.json {
        return rows.iter().try_for_each(|row| console.write_json(row));
    }
    let mut page = console.page();
    writeln!(page, "Puzzles, from the easiest:")?;
    layout::list(
        &mut page,
        rows.into_iter().map(|row| {
            vec![row.name.into(), format!("{:>8}", counted(row.fewest, "move")), row.title]
        }),
    )?;
    writeln!(page, "\nStart one with `tollens play pirate`. `tollens generate` makes more.")
}

struct Table<'a> {
    game: Game,
    console: &'a mut Console,
    needs_rule: bool,
    shows_symbols: bool,
    budget: Budget,
    timeout: Option<f64>,
}

impl Table<'_> {
    fn play(mut self) -> io::Result<()> {
        // Only the formulas show how a puzzle in English was read.
        self.shows_symbols |= self.game.is_english();
        self.report(&Event::default(), "start")?;
        for note in self.game.notes().to_vec() {
            self.console.note(&note);
        }
        let mut dialogue = Dialogue::new();
        while !self.game.is_won() {
            let Some(line) = dialogue.ask("> ", self.console)? else { break };
            let word = line.to_lowercase();
            let mut event = Event::default();
            self.game.set_budget(&self.budget.within_seconds(self.timeout));
            match &*word {
                "" => continue,
                "symbols" => self.shows_symbols ^= true,
                "clues" | "list" | "all" | "used" | "rules" | "story" => {}
                _ if matches!(Order::of(&word), Some(Order::Help | Order::Show)) => {}
                _ => event = self.game.respond(&line, self.needs_rule),
            }
            self.report(&event, &word)?;
        }
        self.console.record_answer(Status::of(Some(self.game.is_won())));
        if self.console.json {
            return Ok(());
        }
        let (game, mut page) = (&self.game, self.console.page());
        let Some(answer) = game.answer() else {
            return writeln!(page, "The puzzle is not solved.");
        };
        page.headline(Status::Yes, "Solved", answer.trim_end_matches('.'))?;
        match (counted(game.moves(), "move"), game.fewest()) {
            (moves, fewest) if fewest == game.moves() => {
                writeln!(page, "You took {moves}, the fewest possible.")
            }
            (moves, fewest) => writeln!(page, "You took {moves}; the fewest possible is {fewest}."),
        }
    }

    fn report(&mut self, event: &Event, word: &str) -> io::Result<()> {
        let game = &self.game;
        if self.console.json {
            return self.console.write_json(&game.state(event.clone()));
        }
        let parts = match (event, word) {
            (Event { clue: Some(clue), .. }, _) => {
                let mut from = clue.from.clone();
                from.sort_unstable();
                from.dedup();
                let rule = clue
                    .rule
                    .as_ref()
                    .filter(|_| self.needs_rule)
                    .map_or(String::new(), |rule| format!(", by {}", rule.in_prose()));
                let news = format!("From {}{rule}:\n{}", numbered("clue", &from), self.line(clue));
                [news].into_iter().chain((!game.is_won()).then(|| self.clues(false))).collect()
            }
            (Event { rejected: Some(rejection), .. }, _) => vec![wrapped(&rejection.message, "")],
            (Event { hint: Some(hint), .. }, _) => vec![wrapped(
                &format!(
                    "{} You are {} from the answer.",
                    hint.message,
                    counted(hint.remaining, "move")
                ),
                "",
            )],
            (Event { undone: Some(clue), .. }, _) => {
                vec![format!("Clue {} is taken back.", clue.number), self.clues(false)]
            }
            (_, word) if Order::of(word) == Some(Order::Undo) => {
                vec!["There is no move to take back.".into()]
            }
            (_, "start") => {
                let example = if self.needs_rule {
                    "clues and a rule, as in `1 2 modus ponens` or `1 2 1`"
                } else {
                    "the clues that go together, as in `1 2`"
                };
                let advice = wrapped(&format!("Type {example}; or `hint`, `undo` or `help`."), "");
                [
                    Some(self.story()),
                    self.key(),
                    Some(self.clues(false)),
                    self.needs_rule.then(|| self.menu(false)),
                    Some(advice),
                ]
                .into_iter()
                .flatten()
                .collect()
            }
            (_, "story") => vec![self.story()],
            (_, "rules") => vec![self.menu(true)],
            (_, "all" | "used") => vec![self.clues(true)],
            (_, word) if Order::of(word) == Some(Order::Show) => vec![self.clues(false)],
            (_, "clues" | "list") => vec![self.clues(false)],
            (_, "symbols") => self.key().into_iter().chain([self.clues(false)]).collect(),
            _ => vec![format!("  {HELP}")],
        };
        writeln!(self.console.page(), "{}\n", parts.join("\n\n"))
    }

    fn story(&mut self) -> String {
        let title =
            self.game.title().map(|title| self.console.page().styled(Style::new().bold(), title));
        let story = Some(self.game.story())
            .filter(|story| !story.is_empty())
            .map(|story| wrapped(story, ""));
        let choices: String = self
            .game
            .choices()
            .iter()
            .map(|choice| format!("\n{}", hanging("  - ", choice)))
            .collect();
        title
            .into_iter()
            .chain(story)
            .chain([wrapped(&self.game.question(), "") + &*choices])
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    fn key(&self) -> Option<String> {
        let entries: String =
            written::key(self.game.key()).map(|line| format!("\n  {line}")).collect();
        (self.shows_symbols && !entries.is_empty()).then(|| format!("Key:{entries}"))
    }

    fn line(&self, clue: &Clue) -> String {
        let formula = if self.shows_symbols && clue.formula != clue.sentence {
            format!("   [{}]", clue.formula.replace(' ', "\u{a0}"))
        } else {
            String::new()
        };
        let remark = if clue.used { " (used)" } else { "" };
        hanging(&format!("{:>4}. ", clue.number), &format!("{}{formula}{remark}", clue.sentence))
            .replace('\u{a0}', " ")
    }

    fn clues(&self, with_used: bool) -> String {
        let clues = self.game.clues();
        let lines: String = clues
            .iter()
            .filter(|clue| with_used || !clue.used)
            .map(|clue| format!("\n{}", self.line(clue)))
            .collect();
        let used: Vec<usize> =
            clues.iter().filter(|clue| clue.used && !with_used).map(|clue| clue.number).collect();
        let remark = if used.is_empty() {
            String::new()
        } else {
            format!(" (`all` also shows the used {})", numbered("clue", &used))
        };
        format!("Clues{remark}:{lines}")
    }

    fn menu(&self, in_full: bool) -> String {
        let entries = (1..).zip(self.game.menu());
        if in_full {
            return format!(
                "Rules:{}",
                entries
                    .map(|(number, (rule, what))| format!(
                        "\n{}",
                        hanging(&format!("{number:>4}. "), &format!("{rule}: {what}"))
                    ))
                    .collect::<String>()
            );
        }
        let entries: Vec<String> = entries
            .map(|(number, (rule, _))| format!("{number} {rule}").replace(' ', "\u{a0}"))
            .collect();
        hanging("Rules: ", &entries.join(", ")).replace('\u{a0}', " ")
    }
}
