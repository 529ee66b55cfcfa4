//! Reading DIMACS CNF as it is found in the wild.

use super::file::Dimacs;
use crate::{
    Budget, Error,
    input::{
        Diagnostic, Mention, Source, advice, clean,
        format::{self, Format},
        is_dash,
        limits::{DIMACS_VARIABLES, check_solver_size},
        prose::{counted, grouped, quoted},
    },
};

const SHAPE: &str = "DIMACS is a line `p cnf VARIABLES CLAUSES`, and then clauses such as `1 -2 0`";
const FOR_MAXSAT: &str = "tollens solves plain CNF; weighted clauses need a MaxSAT solver";

/// What to do with a file that seems to have lost its end or its header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Truncation {
    Refuse,
    /// Read the clauses as they stand, with a warning.
    Tolerate,
}

impl Truncation {
    pub fn forced(force: bool) -> Self {
        if force { Self::Tolerate } else { Self::Refuse }
    }
}

impl Dimacs {
    /// The largest files take seconds, so this may end in [`Error::Stopped`].
    pub fn read(text: &str, truncation: Truncation, budget: &Budget) -> Result<Self, Error> {
        check_solver_size(text.len())?;
        let text = clean(text);
        let source = Source::new(&text);
        format::refuse_others(&source, Format::Dimacs)?;
        let mut reader = Reader {
            source: &source,
            truncation,
            file: Self::default(),
            header: None,
            clauses: 0,
            open: None,
            trailer: None,
            may_be_weighted: true,
            projections: Vec::new(),
        };
        for (number, line) in text.lines().enumerate() {
            budget.check_at(number + 1).map_err(Error::Stopped)?;
            reader.line(line.trim())?;
        }
        Ok(reader.finish()?)
    }
}

#[derive(Clone, Copy)]
struct Header<'a> {
    line: &'a str,
    variables: u32,
    clauses: usize,
}

/// A clause that no 0 has ended yet.
#[derive(Clone, Copy)]
struct OpenClause<'a> {
    first_word: &'a str,
    spans_lines: bool,
}

/// SATLIB's files end in a line `%` and a line `0`.
struct Trailer<'a> {
    line: &'a str,
    has_zero: bool,
}

struct Reader<'a> {
    source: &'a Source<'a>,
    truncation: Truncation,
    file: Dimacs,
    header: Option<Header<'a>>,
    /// The clauses that a 0 has ended.
    clauses: usize,
    open: Option<OpenClause<'a>>,
    trailer: Option<Trailer<'a>>,
    /// Whether each line so far could be a weight and a clause.
    may_be_weighted: bool,
    /// Each line of the projection, and how many words come before its variables.
    projections: Vec<(&'a str, usize)>,
}

impl<'a> Reader<'a> {
    fn error(&self, part: &str, message: impl Into<String>) -> Diagnostic {
        self.source.error_at(part, message)
    }

    fn line(&mut self, line: &'a str) -> Result<(), Diagnostic> {
        match line.as_bytes().first() {
            None => Ok(()),
            Some(b'c') => self.comment(line),
            Some(b'p') => self.header(line),
            Some(b'%') => {
                self.trailer.get_or_insert(Trailer { line, has_zero: false });
                Ok(())
            }
            Some(_) => self.clauses(line),
        }
    }

    /// Model counters keep part of their problem in comments.
    fn comment(&mut self, line: &'a str) -> Result<(), Diagnostic> {
        let start: Vec<&str> = line.split_ascii_whitespace().take(4).collect();
        match start[..] {
            ["c", "p", "show", ..] => self.projections.push((line, 3)),
            ["c", "ind", first, ..]
                if first.starts_with(|c: char| c.is_ascii_digit() || c == '-') =>
            {
                self.projections.push((line, 2));
            }
            ["c", "p", "weight", ..]
            | ["c", "t", "wmc" | "pwmc"]
            | ["c", "MUST", "MULTIPLY", "BY"] => {
                return Err(self.weighted_count(line));
            }
            _ => {}
        }
        Ok(())
    }

    fn weighted_count(&self, line: &str) -> Diagnostic {
        self.error(line, "this file is for weighted model counting")
            .hint("tollens gives every model the weight 1; if that is what you want, remove the lines about weights")
    }

    /// The variables of all the lines of the projection, in order.
    fn projection(&mut self) -> Result<Vec<u32>, Diagnostic> {
        let (highest, mut variables) = (self.file.variables, Vec::new());
        for (line, keywords) in std::mem::take(&mut self.projections) {
            let mut words: Vec<&str> = line.split_ascii_whitespace().skip(keywords).collect();
            if words.pop_if(|last| *last == "0").is_none() {
                self.truncated(line, "no 0 ends this list of variables".into())?;
            }
            for word in words {
                let Some(variable) =
                    word.parse().ok().filter(|number| (1..=highest).contains(number))
                else {
                    let error = self.error(
                        word,
                        format!("{} is not among the variables 1..{highest}", quoted(word)),
                    );
                    return Err(
                        error.hint("list those that tell models apart, as in `c p show 1 2 0`")
                    );
                };
                variables.push(variable);
            }
        }
        variables.sort_unstable();
        variables.dedup();
        Ok(variables)
    }

    fn header(&mut self, line: &'a str) -> Result<(), Diagnostic> {
        if self.header.is_some() {
            return Err(self.error(line, "this is a second header").hint(SHAPE));
        }
        let words: Vec<&str> =
            line.split_ascii_whitespace().take_while(|word| !["c", "#"].contains(word)).collect();
        let malformed = || self.error(line, "this is not a header of plain CNF").hint(SHAPE);
        let ["p", "cnf", written, clauses] = words[..] else { return Err(malformed()) };
        let (Ok(variables), Ok(clauses)) = (written.parse::<u64>(), clauses.parse()) else {
            return Err(malformed());
        };
        if variables > DIMACS_VARIABLES.into() {
            return Err(self.too_high(written));
        }
        self.header = Some(Header { line, variables: variables as u32, clauses });
        Ok(())
    }

    fn clauses(&mut self, line: &'a str) -> Result<(), Diagnostic> {
        let mut words = line
            .split_ascii_whitespace()
            .take_while(|word| !word.starts_with(['c', '#', '`']))
            .peekable();
        if words.peek().is_none() {
            return Ok(());
        }
        if self.trailer.is_some() {
            return self.after_trailer(line);
        }
        if let Some(open) = &mut self.open {
            open.spans_lines = true;
        }
        let (start, clauses_before) = (self.file.literals.len(), self.clauses);
        for word in words {
            let literal = self.literal(word, line)?;
            self.file.variables = self.file.variables.max(literal.unsigned_abs());
            self.file.literals.push(literal);
            if literal == 0 {
                self.clauses += 1;
                self.open = None;
            } else if self.open.is_none() {
                self.open = Some(OpenClause { first_word: word, spans_lines: false });
            }
        }
        self.may_be_weighted &= self.clauses == clauses_before + 1
            && matches!(self.file.literals[start..], [1..=i32::MAX, _, .., 0]);
        Ok(())
    }

    fn after_trailer(&mut self, line: &str) -> Result<(), Diagnostic> {
        match &mut self.trailer {
            Some(trailer) if line == "0" && !trailer.has_zero => trailer.has_zero = true,
            Some(Trailer { line: percent, .. }) => {
                let percent = *percent;
                let error = self.error(percent, "`%` ends a file, but more clauses follow it");
                return Err(error.hint("start a comment with `c`"));
            }
            None => {}
        }
        Ok(())
    }

    fn literal(&self, word: &str, line: &str) -> Result<i32, Diagnostic> {
        match word.parse::<i32>().or_else(|_| word.replace(is_dash, "-").parse()) {
            Ok(literal) if literal.unsigned_abs() <= DIMACS_VARIABLES => Ok(literal),
            _ => Err(self.no_literal(word, line)),
        }
    }

    /// The error for a word that is no literal. The first word of a line may tell of a dialect.
    fn no_literal(&self, word: &str, line: &str) -> Diagnostic {
        let is_number = |word: &str| word.trim_start_matches('-').parse::<u128>().is_ok();
        let is_first = word.as_ptr() == line.as_ptr();
        let has_numbers = line.ends_with('0') || word == "w";
        let is_weight = word == "h" || (self.header.is_none() && word.parse::<u128>().is_ok());
        match word {
            _ if is_first && has_numbers && is_weight => {
                self.error(line, "this is a weighted clause (WCNF)").hint(FOR_MAXSAT)
            }
            "w" if is_first => self.weighted_count(line),
            "a" | "e" if is_first && has_numbers => self
                .error(line, "this is a quantifier (QDIMACS)")
                .hint("tollens solves plain CNF; quantified clauses need a QBF solver"),
            _ if word.strip_prefix('x').is_some_and(|rest| rest.is_empty() || is_number(rest))
                && is_first
                && has_numbers =>
            {
                self.error(line, "this is an XOR clause")
                    .hint("tollens solves plain CNF; CryptoMiniSat reads XOR clauses")
            }
            _ if is_number(word) => self.too_high(word),
            _ if self.header.is_none() && self.file.literals.is_empty() => {
                self.error(word, format!("{} is not a literal", quoted(word))).hint(advice![
                    SHAPE,
                    "; ",
                    Mention::Command("satisfy"),
                    " and ",
                    Mention::Command("check"),
                    " read formulas and arguments"
                ])
            }
            _ => self.error(word, format!("{} is not a literal", quoted(word))).hint(SHAPE),
        }
    }

    fn too_high(&self, word: &str) -> Diagnostic {
        let limit = grouped(DIMACS_VARIABLES);
        self.error(word, format!("{} is past the limit of {limit} variables", quoted(word)))
            .hint("number the variables from 1, without gaps")
    }

    /// Refuses the file for a sign that it is cut short, or else warns of that.
    fn truncated(&mut self, part: &str, sign: String) -> Result<(), Diagnostic> {
        if self.truncation == Truncation::Refuse {
            let error = self.error(part, format!("the file may be cut short: {sign}"));
            return Err(error.hint(advice![
                "get the whole file, or correct it; ",
                Mention::Switch("force"),
                " takes it as it stands"
            ]));
        }
        self.file.warnings.push(sign);
        Ok(())
    }

    fn finish(mut self) -> Result<Dimacs, Diagnostic> {
        self.end_last_clause()?;
        match self.header {
            Some(header) => self.compare_with(header)?,
            None => self.do_without_header()?,
        }
        if !self.projections.is_empty() {
            self.file.projection = Some(self.projection());
        }
        Ok(self.file)
    }

    fn end_last_clause(&mut self) -> Result<(), Diagnostic> {
        let Some(open) = self.open else { return Ok(()) };
        let sign = "the last clause has no final 0";
        if self.header.is_some_and(|header| header.clauses == self.clauses + 1) {
            self.file.warnings.push(sign.into());
        } else if open.spans_lines {
            let error = self.error(open.first_word, "no 0 ends this clause, or any after it");
            return Err(error.hint("end each clause with 0"));
        } else {
            self.truncated(open.first_word, sign.into())?;
        }
        self.file.literals.push(0);
        self.clauses += 1;
        Ok(())
    }

    fn do_without_header(&mut self) -> Result<(), Diagnostic> {
        if self.clauses == 0 {
            return Err(Diagnostic::new("there are no clauses in the input").hint(SHAPE));
        }
        // Since 2022 WCNF has no header, and a file of soft clauses has nothing else to tell it by.
        if self.may_be_weighted && self.truncation == Truncation::Refuse {
            let error = Diagnostic::new(
                "this may be WCNF: there is no header, and each clause starts with what could be a weight",
            );
            let (variables, clauses) = (self.file.variables, self.clauses);
            return Err(error.hint(format!(
                "if it is plain CNF, start it with `p cnf {variables} {clauses}`; weighted clauses need a MaxSAT solver"
            )));
        }
        self.file.warnings.push("there is no header `p cnf VARIABLES CLAUSES`".into());
        Ok(())
    }

    fn compare_with(&mut self, header: Header<'_>) -> Result<(), Diagnostic> {
        let (promised, found) = (counted(header.clauses, "clause"), grouped(self.clauses));
        let difference = format!("the header says {promised}, and the file has {found}");
        if self.clauses < header.clauses {
            self.truncated(header.line, difference)?;
        } else if self.clauses == header.clauses + 1 && self.file.literals.ends_with(&[0, 0]) {
            self.file.literals.pop();
            self.file.warnings.push(
                "a last, lone 0 is beyond the header's clauses, and was not read as an empty clause".into(),
            );
        } else if self.clauses > header.clauses {
            self.file.warnings.push(difference);
        }
        if self.file.variables > header.variables {
            let promised = counted(header.variables as usize, "variable");
            let found = grouped(self.file.variables);
            self.file
                .warnings
                .push(format!("the header says {promised}, and the clauses go up to {found}"));
        }
        self.file.variables = self.file.variables.max(header.variables);
        Ok(())
    }
}
