//! A game in progress: showing it, and doing what the players type.

use std::{
    io::{self, Write},
    path::Path,
};

use serde::Serialize;

use super::{
    mat,
    menu::{self, Menu},
};
use crate::{
    Budget, Diagnostic, Error,
    cli::{
        console::{Console, Page, Status},
        dialogue::Dialogue,
        layout,
        output::write_whole,
        overwrite::{Product, is_stdout},
        players::{Computer, Players, Typed, stands_alone},
    },
    commands::onsets::{
        Position,
        play::{self, Answer, Request},
    },
    onsets::step::Step,
};

const HELP: &str = "\
  7                    the entry [7] of the lists
  R required           a cube to Required, Permitted or Forbidden; `R r` will do
  bonus O              a cube to Forbidden, and then another move
  out R n O            go out with an equation
  out R c O; R n O     go out with a restriction and an equation
  3, goal 3            set the goal, while there is none
  ways                 a way of going out for every set of cards
  hint                 what the computer would do
  undo                 take back your last move
  save FILE            write the position, for `play` or `analyze`
  show, help, quit";

pub(super) fn play(
    request: Request,
    budget: Budget,
    computer: Computer,
    dialogue: Dialogue,
    console: &mut Console,
) -> io::Result<()> {
    match play::run(&request, &budget) {
        Err(error) => console.error(&error),
        Ok(state) => {
            state.notes.iter().for_each(|note| console.note(note));
            let (menu, players) = (Menu::default(), Players::new(computer, dialogue, HELP));
            Table { console, players, request, budget, state, menu }.play()
        }
    }
}

struct Table<'a> {
    console: &'a mut Console,
    players: Players,
    request: Request,
    budget: Budget,
    state: Answer,
    menu: Menu,
}

impl Table<'_> {
    fn play(&mut self) -> io::Result<()> {
        self.show()?;
        while self.state.out.is_none() {
            if let Some(reason) = self.state.reason {
                self.console.note(reason.to_string());
                self.console.record(Status::Unknown);
                break;
            }
            let player = self.state.player;
            let outcome = if self.players.computer.is(player) {
                self.advice()?.map_or(Ok(Ok(())), |step| self.make(step))?
            } else {
                // Alone, `u` is more likely the cube than "undo".
                let is_cube = |typed: &str| typed.eq_ignore_ascii_case("u");
                let Some(typed) = self.players.ask(player, is_cube, self.console)? else {
                    self.console.record(Status::No);
                    break;
                };
                self.obey(typed)?
            };
            match outcome {
                Ok(()) => {}
                Err(Error::Input(error)) if !self.players.computer.is(player) => {
                    self.players.dialogue.refuse(error, self.console)?
                }
                Err(error) => return self.console.error(&error),
            }
        }
        Ok(())
    }

    fn obey(&mut self, typed: Typed) -> io::Result<Result<(), Error>> {
        match typed {
            Typed::Show => self.show()?,
            Typed::Hint => {
                let step = self.advice()?.unwrap_or_default();
                self.console.say(&format!("The computer would play `{step}`."));
            }
            Typed::Undo(before) => {
                self.request.moves.truncate(before);
                return self.update(&self.request.clone());
            }
            Typed::Other(line) => return self.obey_own(&line),
        }
        Ok(Ok(()))
    }

    /// For a move, or a word that only On-Sets has.
    fn obey_own(&mut self, typed: &str) -> io::Result<Result<(), Error>> {
        let (word, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        let refusal =
            |message: String, hint: &str| Ok(Err(Diagnostic::new(message).hint(hint).into()));
        match (&*word.to_lowercase(), rest.trim()) {
            ("ways", "") => return self.update(&Request { all: true, ..self.request.clone() }),
            ("ways", _) => return Ok(Err(stands_alone("ways").into())),
            ("save", file) if file.is_empty() || is_stdout(Path::new(file)) => {
                return refusal("`save` needs a file of its own".into(), "type `save game.json`");
            }
            ("save", file) => match self.save(Path::new(file.trim_matches(['"', '\'']))) {
                Ok(()) => self.console.say(&format!("Saved the position in {file}.")),
                Err(error) => {
                    return refusal(format!("cannot write {error}"), "try another name");
                }
            },
            _ => {
                let step = match typed.trim_matches(['[', ']', '.']).parse::<usize>() {
                    Ok(goal) if !self.state.goals.is_empty() => Some(Step::Goal(goal).to_string()),
                    Ok(number) => self.menu.get(number).map(String::from),
                    Err(_) => Some(self.grouping(typed).unwrap_or(typed.into())),
                };
                if step.as_deref() == Some(typed)
                    && !self.state.goals.is_empty()
                    && typed.starts_with(|c: char| c.is_ascii_digit() || c == '(')
                {
                    return refusal(
                        "that is not one of the goals that are listed".into(),
                        "type one of them, or its value",
                    );
                }
                let Some(step) = step else {
                    let hint = "type one of those numbers, or `help`";
                    return refusal(format!("the lists go from 1 to {}", self.menu.len()), hint);
                };
                let before = self.request.moves.len();
                return Ok(self.make(step)?.map(|()| self.players.moved_after(before)));
            }
        }
        Ok(Ok(()))
    }

    /// The move for a goal that is typed as it is listed, such as `goal 2 + 4`.
    fn grouping(&self, typed: &str) -> Option<String> {
        let bare = |text: &str| text.replace("goal", "").replace(' ', "").replace(['x', '×'], "*");
        let goal = self.state.goals.iter().find(|goal| bare(&goal.expression) == bare(typed))?;
        Some(Step::Goal(goal.value).to_string())
    }

    /// The computer's move. If time runs out first, the game's state says so.
    fn advice(&mut self) -> io::Result<Option<String>> {
        let request = Request { advise: true, ..self.request.clone() };
        let answer = play::run(&request, &self.budget).map_err(io::Error::other)?;
        self.state.reason = answer.reason;
        Ok(answer.advice)
    }

    fn make(&mut self, step: String) -> io::Result<Result<(), Error>> {
        let mut request = self.request.clone();
        request.moves.push(step);
        let state = match play::run(&request, &self.budget) {
            Ok(state) => state,
            Err(error) => return Ok(Err(error)),
        };
        if !self.console.json && state.out.is_none() {
            let steps = state.played.get(self.state.played.len()..).unwrap_or_default().join(", ");
            writeln!(
                self.console.page(),
                "{} played `{steps}`.",
                self.players.computer.name(self.state.player)
            )?;
        }
        (self.request, self.state) = (request, state);
        self.show().map(Ok)
    }

    fn update(&mut self, request: &Request) -> io::Result<Result<(), Error>> {
        match play::run(request, &self.budget) {
            Ok(state) => self.state = state,
            Err(error) => return Ok(Err(error)),
        }
        self.show().map(Ok)
    }

    fn show(&mut self) -> io::Result<()> {
        self.menu = Menu::default();
        if self.console.json {
            // The numbers of the entries hold all the same.
            show(
                &mut Page::plain(&mut io::sink()),
                &self.state,
                self.players.computer,
                &mut self.menu,
            )?;
            return self.console.write_json(&self.state);
        }
        // Nobody chooses from the computer's lists.
        let is_watched =
            self.players.computer == Computer::Both || !self.players.computer.is(self.state.player);
        if is_watched || self.state.out.is_some() {
            show(&mut self.console.page(), &self.state, self.players.computer, &mut self.menu)?;
        }
        Ok(())
    }

    fn save(&self, path: &Path) -> io::Result<()> {
        #[derive(Serialize)]
        struct Saved<'a> {
            #[serde(flatten)]
            position: &'a Position,
            numbers: &'a [usize],
            simple: bool,
            player: usize,
            after_bonus: bool,
        }
        let Answer { ref position, ref numbers, simple, player, after_bonus, .. } = self.state;
        Product::Position.refuse_to_replace_another_kind(path)?;
        let saved =
            serde_json::to_string(&Saved { position, numbers, simple, player, after_bonus })?;
        write_whole(path, |out| writeln!(out, "{saved}"))
    }
}

fn show(out: &mut Page<'_>, state: &Answer, computer: Computer, menu: &mut Menu) -> io::Result<()> {
    writeln!(out)?;
    mat::draw(out, &state.position)?;
    if let Some(way) = &state.out {
        let cube = way.cube.map_or("nothing".into(), |cube| format!("`{cube}`"));
        let name = computer.name(state.player);
        writeln!(out, "\n{name} went out, taking {cube} from Resources:")?;
        return layout::list(out, mat::solution_rows(&way.solution).into_iter());
    }
    if let Some(analysis) = &state.analysis {
        if !state.after_bonus {
            menu::ways(out, &menu::ways_out(analysis), Some(menu))?;
        }
        menu::moves(
            out,
            analysis.moves.as_deref().unwrap_or_default(),
            &state.bonuses,
            Some(menu),
        )?;
    } else {
        mat::row(out, "Numbers", mat::spaced(&state.numbers))?;
        menu::goals(out, &state.goals)?;
    }
    if state.played.is_empty() && computer != Computer::Both {
        let what =
            if state.goals.is_empty() { "a number in brackets, a move," } else { "the goal," };
        writeln!(out, "\nType {what} or `help`.")?;
    }
    writeln!(out)
}
