//! Asking a player for lines: with editing and history at a terminal, or from a pipe.

use std::{
    collections::VecDeque,
    io::{self, BufRead, IsTerminal, Read, Write},
};

use rustyline::{DefaultEditor, error::ReadlineError};

use super::{console::Console, files::Input};
use crate::input::{
    Diagnostic, TextReader, clean, comment::is_filler, prose::shortened, transcoded,
};

pub(super) enum Dialogue {
    Terminal(Box<DefaultEditor>),
    Pipe(Box<Pipe>),
}

pub(super) struct Pipe {
    /// Opened when the first line is wanted, since opening waits for input.
    reader: Option<TextReader<Box<dyn Read>>>,
    /// The lines that have arrived and were not taken yet, with their numbers.
    lines: VecDeque<(usize, String)>,
    last_taken: usize,
}

impl Pipe {
    /// The next line that is not a comment, once it has arrived.
    pub fn peek(&mut self, console: &mut Console) -> io::Result<Option<&str>> {
        while self.lines.is_empty() {
            match self.reader.get_or_insert_with(open_stdin).next_block() {
                Ok(Some(block)) => {
                    let text = clean(&block.text);
                    let lines =
                        (block.first_line..).zip(text.lines().map(|line| line.trim().to_owned()));
                    self.lines
                        .extend(lines.filter(|(_, line)| line.is_empty() || !is_filler(line)));
                }
                Ok(None) => break,
                Err(error) => return console.give_up(error),
            }
        }
        Ok(self.lines.front().map(|(_, line)| line.as_str()))
    }

    pub fn take(&mut self, console: &mut Console) -> io::Result<Option<String>> {
        self.peek(console)?;
        let Some((number, line)) = self.lines.pop_front() else { return Ok(None) };
        self.last_taken = number;
        Ok(Some(line))
    }
}

fn open_stdin() -> TextReader<Box<dyn Read>> {
    let mut stdin = io::stdin().lock();
    // The look for a byte-order mark waits for three bytes, and a move such as `4` comes as two.
    let is_short_line = matches!(stdin.fill_buf(), Ok([b'\n'] | [_, b'\n']));
    TextReader::new(if is_short_line { Box::new(stdin) } else { Box::new(transcoded(stdin)) })
}

impl Dialogue {
    pub fn new() -> Self {
        if let Some(Ok(editor)) = io::stdin().is_terminal().then(DefaultEditor::new) {
            return Self::Terminal(Box::new(editor));
        }
        Self::Pipe(Box::new(Pipe { reader: None, lines: VecDeque::new(), last_taken: 0 }))
    }

    /// The next line, cleaned and trimmed, or `None` once the input ends or says `quit`. A piped line is shown after its
    /// prompt, as if it had been typed.
    pub fn ask(&mut self, prompt: &str, console: &mut Console) -> io::Result<Option<String>> {
        console.flush()?;
        match self {
            Self::Terminal(editor) => {
                // The editor would write its prompt among the answers.
                let is_shown = io::stdout().is_terminal();
                if !is_shown {
                    console.say(prompt);
                }
                match editor.readline(if is_shown { prompt } else { "" }) {
                    Ok(line) => {
                        let _ = editor.add_history_entry(&line);
                        Ok(Some(clean(&line).trim().to_owned()))
                    }
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                    Err(error) => Err(io::Error::other(error)),
                }
            }
            Self::Pipe(pipe) => {
                let line = pipe.take(console)?;
                if let Some(line) = line.as_ref().filter(|_| !console.json) {
                    writeln!(
                        console.page(),
                        "{}",
                        format!("{prompt}{}", shortened(line, 200)).trim_end()
                    )?;
                }
                Ok(line)
            }
        }
        .map(|line| line.filter(|line| !["quit", "exit", "q"].contains(&&*line.to_lowercase())))
    }

    /// Reports what is wrong with the last line.
    pub fn refuse(&self, error: Diagnostic, console: &mut Console) -> io::Result<()> {
        let (input, error) = match self {
            Self::Terminal(_) => (Input::Text(String::new()), error),
            Self::Pipe(pipe) => (Input::Stdin, error.on_line(pipe.last_taken)),
        };
        console.reading(&input);
        console.refuse(&error)
    }
}
