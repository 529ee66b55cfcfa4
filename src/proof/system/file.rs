//! Reads a system from its file. `docs/systems.md` describes the format.

use super::{
    form_text,
    rule::Definition,
    soundness,
    style::{Layout, SIGNS},
    value::System,
};
use crate::{
    Budget, Error,
    error::Halt,
    formula::pool::Lens,
    input::{
        Diagnostic, Source, clean, comment,
        limits::{SYSTEM_FORMS, SYSTEM_RULES},
        prose::{listed, quoted},
    },
};

const SETTINGS: [&str; 15] = [
    "name",
    "symbols",
    "quantifiers",
    "predicates",
    "layout",
    "forgives",
    "chains",
    "premise",
    "assumption",
    "game",
    "group",
    "rule",
    "says",
    "cites",
    "opens with",
];

/// With a budget, every form is proved sound. The built-in ones have a test for that.
pub(super) fn read(text: &str, budget: Option<&Budget>) -> Result<System, Error> {
    let text = clean(text);
    let source = Source::new(&text);
    let given = |name: &str| Definition { names: vec![name.into()], ..Definition::default() };
    let system = System {
        name: "this system".into(),
        rules: vec![given("premise"), given("assumption")],
        ..System::default()
    };
    let mut reader = Reader {
        source: &source,
        system,
        group: "",
        rule: None,
        is_either: false,
        forms: 0,
        budget,
    };
    for line in source.lines() {
        let line = comment::split(source.slice(line), |mark| {
            mark.sign == "#" && mark.stands_between_spaces()
        })
        .0
        .trim();
        let setting = line.split_once(':').filter(|(key, _)| {
            key.len() > 3
                && key.chars().all(|c| c.is_alphabetic() || c == ' ')
                && !line.contains("::")
        });
        match setting {
            _ if comment::is_filler(line) => {}
            Some((key, value)) => reader.setting(key.trim(), value.trim())?,
            None => reader.form(line)?,
        }
    }
    reader.end_rule()?;
    if reader.forms == 0 {
        return Err(Diagnostic::new("the system has no rules").hint(START).into());
    }
    Ok(reader.system.indexed())
}

const START: &str = "a rule starts with its names, as in `rule: MP, modus ponens`, and has a form on each line below";

struct Reader<'a> {
    source: &'a Source<'a>,
    system: System,
    group: &'a str,
    /// The rule that is being read, and the text of its names.
    rule: Option<(Definition, &'a str)>,
    is_either: bool,
    forms: usize,
    budget: Option<&'a Budget>,
}

impl<'a> Reader<'a> {
    fn error(&self, part: &str, message: impl Into<String>) -> Diagnostic {
        self.source.error_at(part, message)
    }

    /// The value that stands beside a word.
    fn one_of<T: Copy>(&self, word: &str, choices: &[(&str, T)]) -> Result<T, Diagnostic> {
        let found = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(word));
        found.map(|choice| choice.1).ok_or_else(|| {
            let words = listed(choices.iter().map(|choice| quoted(choice.0)));
            self.error(word, format!("{} cannot stand here", quoted(word)))
                .hint(format!("the choices are {words}"))
        })
    }

    fn names(&self, value: &str) -> Result<Vec<String>, Diagnostic> {
        let names: Vec<&str> = value.split(',').map(str::trim).collect();
        // In a proof, a number is a citation and these marks start a comment.
        let is_unfit = |name: &&&str| {
            super::names::gist(name).is_empty()
                || name.contains(|c: char| c.is_ascii_digit() || "#%".contains(c))
        };
        match names.iter().find(is_unfit) {
            Some(name) => Err(self
                .error(name, format!("{} cannot be the name of a rule", quoted(name)))
                .hint("a name needs a letter or a connective, and has no digit, `#` or `%`")),
            None => Ok(names.into_iter().map(String::from).collect()),
        }
    }

    fn rule(&mut self, line: &str) -> Result<&mut Definition, Diagnostic> {
        let error = self.error(line, "this line belongs to no rule").hint(START);
        self.rule.as_mut().map(|rule| &mut rule.0).ok_or(error)
    }

    fn setting(&mut self, key: &str, value: &'a str) -> Result<(), Diagnostic> {
        match self.one_of(key, &SETTINGS.map(|setting| (setting, setting)))? {
            "name" => self.system.name = value.into(),
            "symbols" => self.system.style.signs = Some(self.signs(value)?),
            "quantifiers" => {
                self.system.style.brackets_quantifiers =
                    self.one_of(value, &[("∀x", false), ("(x)", true)])?
            }
            "predicates" => {
                self.system.style.is_compact =
                    self.one_of(value, &[("R(a, b)", false), ("Rab", true)])?
            }
            "layout" => {
                let layouts = [
                    ("indented", Layout::Indented),
                    ("fitch", Layout::Fitch),
                    ("hurley", Layout::Hurley),
                    ("table", Layout::Table),
                ];
                self.system.style.layout = self.one_of(value, &layouts)?;
            }
            "forgives" => {
                let lenses = [
                    ("order", Lens::ORDER),
                    ("grouping", Lens::GROUPING),
                    ("double negation", Lens::NEGATION),
                ];
                for word in value.split(',') {
                    self.system.forgives =
                        self.system.forgives.with(self.one_of(word.trim(), &lenses)?);
                }
            }
            "chains" => {
                self.system.has_chains =
                    self.one_of(value, &[("bracketed", false), ("unbracketed", true)])?
            }
            "premise" => self.system.rules[0].names = self.names(value)?,
            "assumption" => self.system.rules[1].names = self.names(value)?,
            "game" => self.system.game = self.names(value)?,
            "group" => self.group = value,
            "says" => self.rule(key)?.says = Some(value.into()),
            "opens with" => self.rule(key)?.opens_with = Some(value.into()),
            "cites" => {
                self.is_either = self.one_of(value, &[("subproofs or conditionals", true)])?
            }
            _ => {
                self.end_rule()?;
                let rule = Definition {
                    names: self.names(value)?,
                    group: self.group.to_lowercase(),
                    ..Definition::default()
                };
                (self.rule, self.is_either) = (Some((rule, value)), false);
            }
        }
        Ok(())
    }

    fn signs(&self, value: &str) -> Result<[(&'static str, &'static str); 5], Diagnostic> {
        let words: Vec<&str> = value.split_whitespace().collect();
        if words.len() != SIGNS.len() {
            let hint = "give those for \"not\", \"and\", \"or\", \"if\" and \"if and only if\", as in `¬ ∧ ∨ → ↔`";
            return Err(self.error(value, "there must be five symbols").hint(hint));
        }
        let mut signs = [("", ""); 5];
        for ((sign, word), known) in signs.iter_mut().zip(words).zip(SIGNS) {
            *sign =
                self.one_of(word, &known.iter().map(|own| (own.0, *own)).collect::<Vec<_>>())?;
        }
        Ok(signs)
    }

    fn form(&mut self, line: &str) -> Result<(), Error> {
        self.forms += 1;
        if self.forms > SYSTEM_FORMS {
            let message = format!("the system has more than the limit of {SYSTEM_FORMS} forms");
            return Err(self.error(line, message).hint("leave some out").into());
        }
        if line == "writes out counts" {
            self.rule(line)?.writes_out_counts = true;
            return Ok(());
        }
        let (form, letters) = form_text::read(self.source, line, self.is_either)?;
        let name = quoted(self.rule(line)?.name());
        if let Some(budget) = self.budget
            && let Some(case) = Halt::settle(soundness::failure(&form, &letters, budget))?
                .map_err(Error::Stopped)?
        {
            let error =
                self.error(line, format!("this form of {name} is not sound: it fails{case}"));
            return Err(error
                .hint("mend the form, or give its constant a condition, as in `where c is new`")
                .into());
        }
        self.rule(line)?.forms.push(form);
        Ok(())
    }

    fn end_rule(&mut self) -> Result<(), Diagnostic> {
        let Some((rule, names)) = self.rule.take() else { return Ok(()) };
        if rule.forms.is_empty() && !rule.writes_out_counts {
            return Err(self.error(names, "this rule has no form").hint(START));
        } else if self.system.rules.len() >= SYSTEM_RULES + 2 {
            let message = format!("the system has more than the limit of {SYSTEM_RULES} rules");
            return Err(self.error(names, message).hint("one rule can have several forms"));
        }
        self.system.rules.push(rule);
        Ok(())
    }
}
