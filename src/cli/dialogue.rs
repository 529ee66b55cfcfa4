//! Asking a player for lines: with editing and history at a terminal, or from a pipe.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal, StdinLock, Write},
};

use clap::ValueEnum;
use rustyline::{DefaultEditor, error::ReadlineError};

use super::console::Console;
use crate::input::{TextReader, clean, json::is_filler, prose::shortened};

/// Which of two players the computer is.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Computer {
    First,
    Second,
    Both,
    None,
}

impl Computer {
    /// Whether it is player 1 or 2.
    pub fn is(self, player: usize) -> bool {
        matches!((self, player), (Self::Both, _) | (Self::First, 1) | (Self::Second, 2))
    }

    /// What to call player 1 or 2.
    pub fn name(self, player: usize) -> String {
        match self {
            Self::Both | Self::None => format!("Player {player}"),
            _ if self.is(player) => "The computer".into(),
            _ => "You".into(),
        }
    }
}

pub(super) enum Dialogue {
    Terminal(Box<DefaultEditor>),
    Pipe(Box<TextReader<StdinLock<'static>>>, VecDeque<String>),
}

impl Dialogue {
    pub fn new() -> Self {
        match io::stdin().is_terminal().then(DefaultEditor::new) {
            Some(Ok(editor)) => Self::Terminal(Box::new(editor)),
            _ => Self::Pipe(Box::new(TextReader::new(io::stdin().lock())), VecDeque::new()),
        }
    }

    /// The next line, cleaned and trimmed, or `None` once the input ends. A piped line is shown after its
    /// prompt, as if it had been typed.
    pub fn ask(&mut self, prompt: &str, console: &mut Console) -> io::Result<Option<String>> {
        console.flush()?;
        if let Self::Terminal(editor) = self {
            // The editor would write its prompt among the answers.
            let is_shown = io::stdout().is_terminal();
            if !is_shown {
                console.say(prompt);
            }
            return match editor.readline(if is_shown { prompt } else { "" }) {
                Ok(line) => {
                    let _ = editor.add_history_entry(&line);
                    Ok(Some(clean(&line).trim().to_owned()))
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(error) => Err(io::Error::other(error)),
            };
        }
        let line = self.piped(console)?.and_then(VecDeque::pop_front);
        if let Some(line) = line.as_ref().filter(|_| !console.json) {
            writeln!(console.page(), "{}", format!("{prompt}{}", shortened(line, 200)).trim_end())?;
        }
        Ok(line)
    }

    /// The lines that have arrived from a pipe, once there is one. Comments are left out.
    pub fn piped(&mut self, console: &mut Console) -> io::Result<Option<&mut VecDeque<String>>> {
        let Self::Pipe(reader, lines) = self else { return Ok(None) };
        while lines.is_empty() {
            match reader.next_block() {
                Ok(Some(block)) => {
                    let text = clean(&block.text);
                    let arrived = text.lines().map(str::trim);
                    lines.extend(
                        arrived
                            .filter(|line| line.is_empty() || !is_filler(line))
                            .map(String::from),
                    );
                }
                Ok(None) => return Ok(None),
                Err(error) => return console.error(&error.into()).map(|()| None),
            }
        }
        Ok(Some(lines))
    }
}
