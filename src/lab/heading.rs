//! The problem and the variables that an export's comments describe.

use tollens_encodings::Comment;

use super::{
    export::VERSION,
    family::AtMostOptions,
    instance::{Instance, Problems, Subject},
    kind::Kind,
    random::Random,
};
use crate::{
    Diagnostic, crypt,
    document::{self, Expect, Options},
    flatzinc::export::Model,
    input::{self, limits::DOMAIN_SIZE},
    solver::Format,
    sudoku,
};

/// The comments at the top of an export.
pub(crate) struct Heading {
    pub format: Format,
    comments: Vec<(String, String)>,
}

impl Heading {
    pub fn read(text: &str) -> Result<Self, Diagnostic> {
        let lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .map(str::trim_start)
            .filter(|line| !line.is_empty());
        let first = lines.clone().next().unwrap_or_default();
        let format = [Format::Smtlib, Format::Tptp]
            .into_iter()
            .find(|format| first.starts_with(format.marker()))
            .unwrap_or_default();
        let mut comments: Vec<(String, String)> = Vec::new();
        for (word, text) in lines.map_while(|line| Comment::split(line, format.marker())) {
            match comments.last_mut().filter(|_| word == Comment::MORE) {
                Some(last) => last.1.push_str(text),
                None => comments.push((word.into(), text.into())),
            }
        }
        let heading = Self { format, comments };
        heading.kind().map(|_| heading)
    }

    pub fn all(&self, word: &'static str) -> impl Iterator<Item = &str> {
        self.comments
            .iter()
            .filter(move |comment| comment.0 == word)
            .map(|comment| comment.1.trim_end())
    }

    pub fn first(&self, word: &'static str) -> Option<&str> {
        self.all(word).next()
    }

    /// Each variable's number or symbol, and its name.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.all("var").filter_map(|text| text.split_once(' '))
    }

    fn kind(&self) -> Result<Kind, Diagnostic> {
        let words: Vec<&str> = self.first("tollens").unwrap_or_default().split(' ').collect();
        match words[..] {
            ["export", version, kind] => {
                Kind::named(kind).filter(|_| version.parse() == Ok(VERSION)).ok_or_else(|| {
                    Diagnostic::new("this export is of a later tollens")
                        .hint("decode it with the one that wrote it")
                })
            }
            _ => Err(Diagnostic::new(
                "this is not an export of tollens, or its comments have been removed",
            )
            .hint("give the export first, and then the solver's answer")),
        }
    }

    /// The problem that was exported.
    pub fn instance(&self) -> Result<Instance, Diagnostic> {
        let kind = self.kind()?;
        let damaged = |error: Diagnostic| {
            Diagnostic::new(format!("the export's comments are damaged: {}", error.message()))
                .hint("export the problem again")
        };
        let mut instance = if let Kind::Argument | Kind::Formula = kind {
            let premises: Vec<String> = self.all("premise").map(String::from).collect();
            let conclusion = if kind == Kind::Argument {
                self.first("conclusion").unwrap_or_default()
            } else {
                "true"
            };
            let options =
                if kind == Kind::Argument { Options::first_order } else { Options::propositional };
            let mut argument =
                document::parts(&premises, conclusion, &options(Expect::Argument, None).printed())
                    .map_err(damaged)?;
            argument.conclusion = argument.conclusion.filter(|_| kind == Kind::Argument);
            let key = self.all("key").filter_map(|entry| entry.split_once(": "));
            argument.vocabulary.key = key
                .map(|(name, sentence)| (input::clean(name).into(), input::clean(sentence).into()))
                .collect();
            (argument.notes, argument.line) = (Vec::new(), 1);
            let size = self
                .first("size")
                .and_then(|size| size.parse().ok())
                .filter(|size| (1..=DOMAIN_SIZE).contains(size));
            if self.format == Format::Dimacs
                && argument.vocabulary.is_first_order()
                && size.is_none()
            {
                let missing = || damaged(Diagnostic::new("the size of the domain is missing"));
                argument = argument.flattened().ok_or_else(missing)?;
            }
            Instance { size, ..Instance::new(kind, Subject::Logic(argument)) }
        } else if kind == Kind::Model {
            let model =
                Model::of_export(self.all("flatzinc"), self.all("unknown")).map_err(damaged)?;
            Instance::new(kind, Subject::Model(model))
        } else if kind == Kind::Sudoku {
            let entry = sudoku::Entry::of_export(|word| self.first(word)).map_err(damaged)?;
            Instance::new(kind, Subject::Sudoku(entry))
        } else if kind == Kind::Random {
            Instance::new(
                kind,
                Subject::Random(Random::of_export(|word| self.first(word)).map_err(damaged)?),
            )
        } else {
            let text = ["puzzle", "position", "size"].into_iter().find_map(|word| self.first(word));
            let mut problems = Problems::new(kind, text.unwrap_or_default());
            let comment = |word| self.first(word);
            match kind {
                Kind::Crypt => problems.crypt = crypt::Options::of_export(comment),
                Kind::AtMost => problems.at_most = AtMostOptions::of_export(comment),
                Kind::Colouring => {
                    problems.input = self.all("graph").collect::<Vec<_>>().join("\n");
                    problems.colouring.colours = comment("colours").map(String::from);
                }
                Kind::Argument
                | Kind::Formula
                | Kind::Sudoku
                | Kind::Onsets
                | Kind::Pigeonhole
                | Kind::Queens
                | Kind::Model
                | Kind::Random => {}
            }
            input::only(problems.read(false), "problem", |instance| instance.line)
                .map_err(damaged)?
        };
        instance.title = self.first("title").map(|title| input::clean(title).into());
        Ok(instance)
    }
}
