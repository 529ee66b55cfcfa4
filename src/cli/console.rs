//! Where everything is printed: answers to standard output, the rest to standard error.

use std::{
    fs::File,
    io::{self, BufWriter, StdoutLock, Write},
    mem,
    path::Path,
    process::ExitCode,
};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use serde::Serialize;

pub(super) use super::report::{Page, Report, Status};
use super::{
    input::Input,
    output::{OutputFile, about, write_whole},
    overwrite::{self, FilesInUse, is_stdout},
};
use crate::{
    Diagnostic, Error,
    input::prose::{counted, shortened},
};

/// So many errors are shown in full, and up to so many on one line each.
const FULL_ERRORS: usize = 10;
const SHOWN_ERRORS: usize = 100;

pub(super) struct Console {
    stdout: BufWriter<StdoutLock<'static>>,
    /// Where answers go in place of standard output.
    output: Option<OutputFile>,
    /// The best status of any item.
    best: Status,
    pub json: bool,
    /// Whether there are several inputs, so that each answer must name its own.
    pub names_inputs: bool,
    colours: ColorChoice,
    status: Status,
    /// The input that is being read.
    origin: Origin,
    /// The inputs beside it, such as a system of rules, by the part that an error in them names.
    parts: Vec<(String, Origin)>,
    has_shown: bool,
    errors: usize,
    files: FilesInUse,
    /// What stands in for an exit status of 0, 1 or 3.
    verdict_code: Option<u8>,
}

/// What messages call an input.
#[derive(Clone)]
struct Origin {
    name: String,
    is_file: bool,
}

impl Origin {
    fn of(input: &Input) -> Self {
        Self { name: input.name(), is_file: input.path().is_some() }
    }
}

impl Console {
    pub fn new(json: bool) -> Self {
        Self {
            colours: AutoStream::choice(&io::stdout()),
            stdout: BufWriter::with_capacity(64 << 10, io::stdout().lock()),
            output: None,
            best: Status::Bug,
            json,
            names_inputs: false,
            status: Status::Yes,
            origin: Origin::of(&Input::Text(String::new())),
            parts: Vec::new(),
            has_shown: false,
            errors: 0,
            files: FilesInUse::default(),
            verdict_code: None,
        }
    }

    /// Says which input the next answers and errors belong to.
    pub fn reading(&mut self, input: &Input) {
        match input {
            Input::File(path) => self.files.add_input(path),
            Input::Stdin => self.files.add_input(Path::new(overwrite::STDIN)),
            Input::Text(_) => {}
        }
        self.origin = Origin::of(input);
    }

    /// Says where the errors in some part belong, whichever input is being read by then.
    pub fn part_is_in(&mut self, part: &str, input: &Input) {
        self.parts.push((part.into(), Origin::of(input)));
    }

    /// Has `read` read such a part, and then goes back to the input before it.
    pub fn read_part<T>(&mut self, part: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.origin.clone();
        let result = read(self);
        self.parts.push((part.into(), mem::replace(&mut self.origin, before)));
        result
    }

    /// The file to name beside an answer.
    pub fn file_among_several(&self) -> Option<&str> {
        (self.origin.is_file && self.names_inputs).then_some(&self.origin.name)
    }

    /// That file and these titles, on one line.
    pub fn heading<'a>(&'a self, titles: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let heading =
            self.file_among_several().into_iter().chain(titles).collect::<Vec<_>>().join(": ");
        (!heading.is_empty()).then(|| shortened(&heading, 200).into_owned())
    }

    /// The page, after a blank line if an answer is on it already.
    pub fn next_page(&mut self) -> io::Result<Page<'_>> {
        if mem::replace(&mut self.has_shown, true) {
            writeln!(self.page())?;
        }
        Ok(self.page())
    }

    pub fn page(&mut self) -> Page<'_> {
        match &mut self.output {
            Some(file) => Page::plain(&mut file.writer),
            None => Page { out: &mut self.stdout, colour: self.colours != ColorChoice::Never },
        }
    }

    /// Prints answers that take several lines each, under their titles.
    pub fn answers<A: Report>(
        &mut self,
        answers: impl IntoIterator<Item = Result<A, Error>>,
    ) -> io::Result<()> {
        for answer in answers {
            self.answer(answer, |console, answer| {
                let heading = console.heading(answer.title());
                let mut page = console.next_page()?;
                if let Some(heading) = heading {
                    writeln!(page, "{}", page.styled(Style::new().bold(), heading))?;
                }
                answer.show(&mut page)
            })?;
            // The next answer may take a while.
            self.flush()?;
        }
        Ok(())
    }

    /// Prints one item: as JSON, or by `show`. Its notes follow, where they are last seen.
    pub fn answer<A: Report>(
        &mut self,
        answer: Result<A, Error>,
        show: impl FnOnce(&mut Self, &A) -> io::Result<()>,
    ) -> io::Result<()> {
        let answer = match answer {
            Ok(answer) => answer,
            Err(error) => return self.error(&error),
        };
        self.record_answer(answer.status());
        if self.json {
            self.write_json(&answer)?;
        } else {
            show(self, &answer)?;
        }
        for note in answer.notes() {
            match answer.title() {
                Some(title) => self.note(format!("{}: {note}", shortened(title, 40))),
                None => self.note(note),
            }
        }
        Ok(())
    }

    pub fn record_answer(&mut self, status: Status) {
        self.record(status);
        self.best = self.best.min(status);
    }

    /// For a command whose exit status follows another convention.
    pub fn exit_with(&mut self, code: u8) {
        self.verdict_code = Some(code);
    }

    pub fn record(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn write_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        #[derive(Serialize)]
        struct InFile<'a, T> {
            #[serde(flatten)]
            value: T,
            #[serde(skip_serializing_if = "Option::is_none")]
            file: Option<&'a str>,
        }
        let file = self.file_among_several();
        let mut line = serde_json::to_vec(&InFile { value, file })?;
        line.push(b'\n');
        self.page().write_all(&line)
    }

    pub fn error(&mut self, error: &Error) -> io::Result<()> {
        self.record(match error {
            Error::Input(_) => Status::BadInput,
            Error::Stopped(_) => Status::Unknown,
            Error::Internal(_) => Status::Bug,
        });
        self.errors += 1;
        let diagnostic = error.diagnostic();
        if self.errors <= FULL_ERRORS {
            return self.refuse(&diagnostic);
        } else if self.errors <= SHOWN_ERRORS {
            self.say(&format!("error: {}{}", self.origin(&diagnostic), diagnostic.message()));
        }
        if self.json { self.write_json(&diagnostic) } else { Ok(()) }
    }

    /// Reports the error that keeps something from being read.
    pub fn give_up<T>(&mut self, error: impl Into<Error>) -> io::Result<Option<T>> {
        self.error(&error.into()).map(|()| None)
    }

    /// Reports a mistake that a player can put right, and that so leaves the exit status alone.
    pub fn refuse(&mut self, diagnostic: &Diagnostic) -> io::Result<()> {
        self.say(&self.render(diagnostic));
        if !self.json {
            return Ok(());
        }
        self.write_json(diagnostic)
    }

    /// The place is part of an error's title, because an excerpt's own columns are not the line's.
    fn origin(&self, diagnostic: &Diagnostic) -> String {
        let part = self.parts.iter().rfind(|(part, _)| diagnostic.part() == Some(part));
        let Origin { name, is_file } = part.map_or(&self.origin, |(_, origin)| origin);
        match diagnostic.place() {
            Some(place) if place.excerpt.is_empty() => format!("{name}:{}: ", place.line),
            Some(place) => format!("{name}:{}:{}: ", place.line, place.column),
            None if *is_file && !diagnostic.names_its_file() => {
                format!("{name}: ")
            }
            None => String::new(),
        }
    }

    fn render(&self, diagnostic: &Diagnostic) -> String {
        let origin = self.origin(diagnostic);
        let snippet = diagnostic.place().filter(|place| !place.excerpt.is_empty()).map(|place| {
            let mark = AnnotationKind::Primary.span(place.marked.clone());
            Snippet::source(&place.excerpt).line_start(place.line).annotation(mark)
        });
        let group = Group::with_title(Level::ERROR.primary_title(origin + diagnostic.message()))
            .elements(snippet)
            .elements(diagnostic.help().map(|hint| Level::HELP.message(hint.to_string())));
        let readings = (1..)
            .zip(diagnostic.readings())
            .map(|(number, reading)| super::readings::shown(number, reading));
        [Renderer::styled().render(&[group])]
            .into_iter()
            .chain(readings)
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    pub fn note(&mut self, note: impl std::fmt::Display) {
        let style = AnsiColor::Cyan.on_default().bold();
        let file = self.file_among_several().map(|file| format!("{file}: ")).unwrap_or_default();
        self.say(&format!("{style}note{style:#}: {file}{note}"));
    }

    /// Writes a line to standard error, after the answers so far.
    pub fn say(&mut self, text: &str) {
        // A failure of standard output shows at its next use, and one of standard error nowhere.
        let _ = self.flush();
        let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }

    /// Runs `print`, and sends what it prints to `file` if there is one and some item gets an answer.
    pub fn redirected(
        &mut self,
        file: Option<&Path>,
        print: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        let Some(file) = file.filter(|file| !is_stdout(file)) else { return print(self) };
        self.output = Some(self.create_file(file)?);
        // An input that is streamed is only opened now.
        let printed = print(self).and_then(|()| self.files.refuse_to_replace(file));
        let output = self.output.take().filter(|_| self.best <= Status::No);
        printed.map_err(|error| about(file, &error))?;
        output.map_or(Ok(()), |output| self.finish_file(output, file))
    }

    /// Starts a file, unless it would replace one that this run has read or written.
    pub fn create_file(&self, path: &Path) -> io::Result<OutputFile> {
        let created = self.files.refuse_to_replace(path).and_then(|()| OutputFile::create(path));
        created.map_err(|error| about(path, &error))
    }

    /// Finds out now if these files could not be written in turn, where that would waste a long search.
    pub fn try_outputs<'p>(&self, paths: impl Iterator<Item = &'p Path>) -> io::Result<()> {
        let mut files = self.files.clone();
        for path in paths.filter(|path| !is_stdout(path)) {
            files.refuse_to_replace(path).map_err(|error| about(path, &error))?;
            files.add_output(path);
            // Opening a pipe would wake its reader.
            if path.is_file() || path.is_dir() || !path.exists() {
                self.create_file(path)?;
            }
        }
        Ok(())
    }

    /// Writes a whole file, on the same terms.
    pub fn write_file(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> io::Result<()> {
        self.files.refuse_to_replace(path).map_err(|error| about(path, &error))?;
        write_whole(path, write)?;
        self.files.add_output(path);
        Ok(())
    }

    /// Puts a file that `create_file` started in its place.
    pub fn finish_file(&mut self, file: OutputFile, path: &Path) -> io::Result<()> {
        file.finish().map_err(|error| about(path, &error))?;
        self.files.add_output(path);
        Ok(())
    }

    pub fn finish(mut self, written: io::Result<()>) -> ExitCode {
        if self.errors > SHOWN_ERRORS {
            let more = counted(self.errors - SHOWN_ERRORS, "more item");
            self.say(&format!("error: {more} could not be read; `--json` reports each"));
        }
        match written.and_then(|()| self.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                self.origin.is_file = false;
                self.say(&self.render(&Diagnostic::new(format!("cannot write: {error}"))));
                self.record(Status::BadInput);
            }
            _ => {}
        }
        self.verdict_code
            .filter(|_| self.status < Status::BadInput)
            .unwrap_or(self.status.code())
            .into()
    }
}
