//! Asking what kind of game to play.

use std::{io, ops::RangeInclusive};

use crate::{
    Diagnostic,
    cli::{console::Console, dialogue::Dialogue, players::Computer},
    commands::onsets::deal::Request,
    onsets::Rules,
};

pub(super) struct Setup<'a> {
    pub dialogue: &'a mut Dialogue,
    pub console: &'a mut Console,
}

impl Setup<'_> {
    /// What to deal, unless the input ends first.
    pub fn deal(&mut self) -> io::Result<Option<Request>> {
        let (rules, mut request) = (Rules::FULL, Request::default());
        let mut cards = request.cards.parse().unwrap_or_default();
        for (things, allowed, count) in [
            ("Cards", rules.cards, &mut cards),
            ("Operator cubes", rules.operators.count, &mut request.operators),
            ("Relational cubes", rules.relations.count, &mut request.relations),
        ] {
            let Some(chosen) = self.number(things, allowed, *count)? else { return Ok(None) };
            *count = chosen;
        }
        let game =
            self.word("Game (the simple one only adds number cubes)", &["full", "simple"])?;
        Ok(game.map(|game| Request { cards: cards.to_string(), simple: game == 1, ..request }))
    }

    pub fn opponent(&mut self) -> io::Result<Option<Computer>> {
        let opponent = self.word("Opponent", &["computer", "person"])?;
        Ok(opponent.map(|opponent| if opponent == 0 { Computer::Second } else { Computer::None }))
    }

    fn number(
        &mut self,
        things: &str,
        allowed: RangeInclusive<usize>,
        usual: usize,
    ) -> io::Result<Option<usize>> {
        let choices = format!("{} to {}", allowed.start(), allowed.end());
        self.ask(things, &choices, &usual.to_string(), |typed| {
            typed.parse().ok().filter(|count| allowed.contains(count))
        })
    }

    /// Which of the words the player types, or types the start of.
    fn word(&mut self, question: &str, words: &[&str]) -> io::Result<Option<usize>> {
        self.ask(question, &words.join(" or "), words[0], |typed| {
            words.iter().position(|word| word.starts_with(&typed.to_lowercase()))
        })
    }

    fn ask(
        &mut self,
        question: &str,
        choices: &str,
        usual: &str,
        read: impl Fn(&str) -> Option<usize>,
    ) -> io::Result<Option<usize>> {
        let prompt = format!("{question}: {choices}? [{usual}] ");
        while let Some(typed) = self.dialogue.ask(&prompt, self.console)? {
            if let Some(choice) = read(if typed.is_empty() { usual } else { &typed }) {
                return Ok(Some(choice));
            }
            let error = Diagnostic::new(format!("expected {choices}"));
            self.dialogue.refuse(error.hint(format!("press Enter for {usual}")), self.console)?;
        }
        Ok(None)
    }
}
