//! An answer that gives a countermodel in place of a proof: `domain = {1, 2}; a = 1; F = {1}; R = {(1, 2)}`.
//!
//! Other words are passed over only if they could not add to a meaning, as a line `F(2)` or `2 is in F` would.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::{
    claim::{answer_lines, refuse_claim_of_validity, says_invalid},
    letters::{Letters, truth_value},
    margin::margin,
};
use crate::{
    formula::{Role, Structure, Symbol, Vocabulary, structure::room},
    input::{
        Diagnostic, Source, Span,
        brackets::{CLOSE, OPEN, between_commas},
        limits::TABLE_ENTRIES,
        offset_in,
        prose::{counted, grouped, listed, quoted},
    },
    notation::{compact::Compact, key_head::KeyHead, lexer, name, statement, token::Kind},
};

const DOMAIN: [&str; 7] =
    ["domain", "the domain", "universe", "domain of discourse", "ud", "d", "u"];
const NOTHING: [&str; 5] = ["∅", "none", "nothing", "empty", "nobody"];

const SHAPE: &str = "write a model as `domain = {1, 2}`, `a = 1`, `F = {1}`, `R = {(1, 2)}` and `f(1) = 2`, each on a line";

pub(crate) struct Countermodel {
    pub structure: Structure,
    /// What the student calls each element.
    pub elements: Vec<String>,
}

/// The model that the text gives or what it lacks for that, if it is such an answer. `F(x): 1` looks like a step,
/// so a text that `infers` is one if it has a domain and no numbered line.
pub(super) fn read(
    source: &Source<'_>,
    vocabulary: &Vocabulary,
    infers: bool,
) -> Option<Result<Result<Countermodel, String>, Diagnostic>> {
    if infers
        && source.lines().any(|line| {
            margin(source, line).number.is_some() || source.slice(line).contains(" :PR")
        })
    {
        return None;
    }
    let lines = answer_lines(source).filter_map(|line| unless_restated(source, line));
    let parts: Vec<&str> = lines.flat_map(|line| line.split(';')).collect();
    let is_domain = |head: &str| {
        vocabulary.find(head).is_none() && DOMAIN.iter().any(|word| word.eq_ignore_ascii_case(head))
    };
    let mut domains =
        parts.iter().flat_map(|part| entries(part)).filter(|entry| is_domain(entry.0));
    let Some((_, domain)) = domains.next() else {
        let is_claimed = !infers && source.lines().any(|line| says_invalid(source.slice(line)));
        return is_claimed.then(|| Ok(Err("it gives no domain, such as `domain = {1, 2}`".into())));
    };
    if let Err(error) = refuse_claim_of_validity(source, vocabulary) {
        return Some(Err(error));
    }
    let mut reader =
        Reader { source, vocabulary, elements: IndexSet::new(), tables: FxHashMap::default() };
    if let Some((head, _)) = domains.next() {
        return Some(Err(reader.error(head, "this is a second domain".into())));
    }
    let is_claimed = source.lines().any(|line| says_invalid(source.slice(line)));
    Some(reader.read(domain, &parts, is_domain, is_claimed).map(|()| reader.finish()))
}

/// The text of a line, unless it repeats the argument: as a numbered formula, or as the conclusion.
fn unless_restated<'a>(source: &'a Source<'_>, line: Span) -> Option<&'a str> {
    let margin = margin(source, line);
    let (whole, rest) = (source.slice(line), source.slice(margin.rest));
    let parses = |text| statement::parses(source, &lexer::tokens(source, source.span_of(text)));
    if margin.number.is_none() {
        let tokens = lexer::tokens(source, margin.rest);
        let is_conclusion = tokens.first().is_some_and(|first| first.kind == Kind::Therefore)
            && (!rest.contains('=') || parses(rest));
        return (!is_conclusion).then_some(rest);
    }
    if halves(rest).is_some_and(|(_, value)| value.starts_with('{')) {
        return Some(rest);
    }
    // In `2 is in F`, the number is an element.
    let number = whole[..offset_in(whole, rest)].trim().trim_end_matches(',');
    let is_bare = number.bytes().all(|byte| byte.is_ascii_digit());
    let formula = rest.split("  ").next().unwrap_or(rest);
    let formula = formula.trim_end_matches(" true").trim_end_matches(" false");
    (is_bare && !parses(formula.trim_end_matches(" is"))).then_some(whole)
}

/// Each `head = value` of a text. A label such as `Invalid:` before one is left out.
fn entries(text: &str) -> Vec<(&str, &str)> {
    // A comma starts another entry only if a head follows it.
    let heads = items(text).into_iter().filter(|item| halves(item).is_some());
    let starts: Vec<usize> = heads.map(|item| offset_in(text, item)).chain([text.len()]).collect();
    let is_label =
        |entry: &(&str, &str)| says_invalid(entry.0) || entry.0.eq_ignore_ascii_case("model");
    let entry = |pair: &[usize]| {
        std::iter::successors(halves(&text[pair[0]..pair[1]]), |own| halves(own.1))
            .find(|own| !is_label(own))
    };
    starts.windows(2).filter_map(entry).collect()
}

fn halves(text: &str) -> Option<(&str, &str)> {
    let marks = [":=", "=", ":", " is "]
        .into_iter()
        .filter_map(|mark| Some((text.find(mark)?, mark.len())));
    let (at, length) = marks.min_by_key(|&(at, length)| (at, std::cmp::Reverse(length)))?;
    Some((text[..at].trim(), text[at + length..].trim().trim_end_matches([',', '.'])))
}

fn items(text: &str) -> Vec<&str> {
    between_commas(text, true).into_iter().filter(|item| !item.is_empty()).collect()
}

fn truth(source: &Source<'_>, text: &str) -> Option<usize> {
    let tokens = lexer::tokens(source, source.span_of(text.split("  ").next()?));
    let [only] = tokens[..] else { return None };
    truth_value(source, only).map(usize::from)
}

/// A predicate is false, unless it is said to be true.
#[derive(Default)]
struct Table(FxHashMap<Vec<usize>, usize>);

struct Reader<'a> {
    source: &'a Source<'a>,
    vocabulary: &'a Vocabulary,
    elements: IndexSet<&'a str>,
    tables: FxHashMap<Symbol, Table>,
}

impl<'a> Reader<'a> {
    fn error(&self, part: &str, message: String) -> Diagnostic {
        self.source.error_at(part, message).hint(SHAPE)
    }

    fn read(
        &mut self,
        domain: &'a str,
        parts: &[&'a str],
        is_domain: impl Fn(&str) -> bool,
        is_claimed: bool,
    ) -> Result<(), Diagnostic> {
        self.domain(domain)?;
        let mut letters = Letters::new(self.source, self.vocabulary);
        for &part in parts {
            // A label such as `Invalid:` may stand before the values.
            let values =
                part.split_once(':').filter(|own| says_invalid(own.0)).map_or(part, |own| own.1);
            if letters.read_if_plain(self.source.span_of(values), is_claimed)? {
                continue;
            }
            let mut unread = part.to_owned();
            for (head, value) in entries(part) {
                if is_domain(head) || self.entry(head, value, &mut letters)? {
                    let [start, end] =
                        [head, &value[value.len()..]].map(|own| offset_in(part, own));
                    unread.replace_range(start..end, &" ".repeat(end - start));
                }
            }
            self.check_remark(part, &unread)?;
        }
        for (letter, value) in letters.values {
            self.tables.entry(letter).or_default().0.insert(Vec::new(), value.into());
        }
        Ok(())
    }

    /// The members of a set, with or without its braces. Words after those and a gap say what it is.
    fn members(&self, set: &'a str) -> Result<Vec<&'a str>, Diagnostic> {
        let inside = match set.strip_prefix('{').map(|rest| rest.split_once('}')) {
            None => set,
            Some(None) => return Err(self.error(set, "this set has no `}` on its line".into())),
            Some(Some((inside, gloss)))
                if gloss.is_empty() || (gloss.starts_with("  ") && !gloss.contains('{')) =>
            {
                inside
            }
            Some(Some((_, rest))) => {
                return Err(self.error(rest.trim(), "a set ends at its `}`".into()));
            }
        };
        let is_empty = NOTHING.iter().any(|word| word.eq_ignore_ascii_case(inside.trim()));
        Ok(if is_empty { Vec::new() } else { items(inside) })
    }

    fn domain(&mut self, set: &'a str) -> Result<(), Diagnostic> {
        for member in self.members(set)? {
            if !member.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) {
                return Err(self.error(
                    member,
                    format!("{} is no name or number of one element", quoted(member)),
                ));
            }
            self.elements.insert(member);
        }
        if self.elements.is_empty() {
            return Err(self.error(set, "a domain has at least one element".into()));
        }
        room(self.vocabulary.symbols().map(|(.., role)| role), self.elements.len()).map_err(|_| {
            self.error(
                set,
                format!("this model has more than the limit of {} entries", grouped(TABLE_ENTRIES)),
            )
        })
    }

    /// An element by its own name, or by a constant that has been given one.
    fn element(&self, text: &str) -> Result<usize, Diagnostic> {
        let by_constant = || {
            let constant = self
                .vocabulary
                .find(text)
                .filter(|&own| self.vocabulary.role(own) == Role::CONSTANT)?;
            self.tables.get(&constant)?.0.get(&Vec::new()).copied()
        };
        let element = self.elements.get_index_of(text).or_else(by_constant);
        element.ok_or_else(|| self.error(text, format!("{} is not in the domain", quoted(text))))
    }

    fn tuple(&self, text: &str, arity: usize) -> Result<Vec<usize>, Diagnostic> {
        let members =
            items(text.trim_start_matches(OPEN).trim_end_matches(CLOSE).trim_matches(['<', '>']));
        if members.len() != arity {
            return Err(self.error(text, format!("expected {} here", counted(arity, "element"))));
        }
        members.into_iter().map(|member| self.element(member)).collect()
    }

    /// Refuses what is `unread` of a text, if that is elements, or has one beside a predicate or a function.
    fn check_remark(&self, text: &str, unread: &str) -> Result<(), Diagnostic> {
        let words = || {
            unread.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
        };
        let is_element = |word: &str| self.elements.contains(word);
        let has_arguments =
            |word: &str| self.vocabulary.role_of(word).is_some_and(|role| role.arity() > 0);
        let is_predication = |word: &str| {
            Compact::of(word).is_some_and(|own| {
                has_arguments(own.predicate) && own.terms.into_iter().all(is_element)
            })
        };
        if words().any(is_predication)
            || (words().any(is_element) && (words().all(is_element) || words().any(has_arguments)))
        {
            let error = self.source.error(
                self.source.span_of(text.trim()),
                "this speaks of the model, but cannot be read",
            );
            return Err(error.hint(format!("{SHAPE}; a remark starts with `#`")));
        }
        Ok(())
    }

    /// Returns whether it gave a meaning.
    fn entry(
        &mut self,
        head: &'a str,
        value: &'a str,
        letters: &mut Letters<'_>,
    ) -> Result<bool, Diagnostic> {
        let head = ["extension(", "ext(", "referent(", "ref("]
            .iter()
            .find_map(|word| head.strip_prefix(word)?.strip_suffix(')'))
            .unwrap_or(head);
        let canonical = name::canonical(head);
        let Some(symbol) = KeyHead::of(&canonical)
            .affirmed_symbol(self.vocabulary)
            .and_then(|name| self.vocabulary.find(name))
        else {
            let name = KeyHead::of(head).name;
            let is_letter = head.starts_with(char::is_alphabetic) && name.chars().count() == 1;
            return if is_letter {
                Err(self.error(head, format!("the argument has no {}", quoted(head))))
            } else {
                Ok(false)
            };
        };
        let arguments = head.find('(').map(|open| &head[open..]);
        // `F(a) -> G(a) is true` is working.
        if arguments.is_some_and(|text| text.matches(')').count() != 1 || !text.ends_with(')')) {
            return Ok(false);
        }
        let bare = value.split("  ").next().unwrap_or(value);
        let at = |arity| match (
            arguments,
            Compact::of(head).filter(|_| self.vocabulary.find(head).is_none()),
        ) {
            (Some(text), _) => Some(self.tuple(text, arity)),
            (None, compact) => compact
                .filter(|own| own.terms.len() == arity)
                .map(|own| own.terms.into_iter().map(|term| self.element(term)).collect()),
        };
        let rows: Vec<(Vec<usize>, usize)> = match self.vocabulary.role(symbol) {
            Role::Variable => return Ok(false),
            Role::ATOM => {
                let truth = truth(self.source, value)
                    .ok_or_else(|| self.error(value, "expected true or false".into()))?;
                return letters.set(symbol, truth == 1, self.source.span_of(head)).map(|()| true);
            }
            Role::CONSTANT => vec![(Vec::new(), self.element(bare)?)],
            Role::Predicate(arity) => match (at(arity), truth(self.source, value)) {
                (Some(Ok(tuple)), Some(value)) => vec![(tuple, value)],
                _ if self.tables.contains_key(&symbol) => {
                    return Err(self.error(
                        head,
                        format!("{} has its meaning already", quoted(self.vocabulary.name(symbol))),
                    ));
                }
                _ => self
                    .members(value)?
                    .into_iter()
                    .map(|own| Ok((self.tuple(own, arity)?, 1)))
                    .collect::<Result<_, Diagnostic>>()?,
            },
            Role::Function(arity) => {
                if let Some(Ok(tuple)) = at(arity) {
                    vec![(tuple, self.element(bare)?)]
                } else {
                    let row = |own| {
                        self.tuple(own, arity + 1).map(|row| (row[..arity].to_vec(), row[arity]))
                    };
                    self.members(value)?.into_iter().map(row).collect::<Result<_, _>>()?
                }
            }
        };
        let table = &mut self.tables.entry(symbol).or_default().0;
        if rows
            .into_iter()
            .any(|(tuple, value)| table.insert(tuple, value).is_some_and(|old| old != value))
        {
            return Err(self.error(head, format!("{} is given two values", quoted(head))));
        }
        Ok(true)
    }

    fn finish(mut self) -> Result<Countermodel, String> {
        // In a domain such as `{a, b}`, a constant names itself.
        for (symbol, name, _) in self.vocabulary.symbols().filter(|own| own.2 == Role::CONSTANT) {
            if let Some(element) = self.elements.get_index_of(name) {
                self.tables.entry(symbol).or_default().0.entry(Vec::new()).or_insert(element);
            }
        }
        let is_missing = |&(symbol, _, role): &(Symbol, &str, Role)| {
            let Some(Table(rows)) = self.tables.get(&symbol) else { return role != Role::Variable };
            matches!(role, Role::Function(arity) if rows.len() < self.elements.len().pow(arity as u32))
        };
        let missing: Vec<String> =
            self.vocabulary.symbols().filter(is_missing).map(|own| quoted(own.1)).collect();
        let value = |symbol, tuple: &[usize]| {
            Some(self.tables.get(&symbol)?.0.get(tuple).copied().unwrap_or(0))
        };
        Structure::new(self.vocabulary, self.elements.len(), value)
            .filter(|_| missing.is_empty())
            .map(|structure| Countermodel {
                structure,
                elements: self.elements.iter().map(|&own| own.into()).collect(),
            })
            .ok_or_else(|| format!("it does not say in full what is meant by {}", listed(missing)))
    }
}
