//! Reading positions from JSON and from flags.

use serde_json::value::RawValue;

use super::{
    items::{self, Object},
    symbols,
    values::{self, Json},
};
use crate::{
    input::{
        Advice, Diagnostic, Id, Mention, Source, advice, clean,
        format::{self, Format},
        json::{field_name, with_straight_quotes},
        prose::{counted, quoted},
    },
    onsets::{Area, Cube, Parts, Position, Rules, bag::Bag, goal},
};

/// The fields that make up a position.
const FIELDS: [&str; 6] = ["cards", "goal", "resources", "required", "permitted", "forbidden"];

/// What the commands print beside a position, so that their output can be read again.
const ANSWERS: &str = "goals seed legal solved going_out moves reachable ways witness cause \
    backend line notes file reason correct rule restriction equation named discarded taken \
    played bonuses out advice losing_goals kind trusted title comment";

/// A position as it was read.
#[derive(Clone, Default)]
pub(crate) struct Entry {
    pub position: Position,
    /// The number cubes, if they are known.
    pub numbers: Vec<usize>,
    pub is_simple: bool,
    /// In a saved game: whether player 2 is to move, and whether a bonus has just been taken.
    pub is_seconds_turn: bool,
    pub is_in_bonus: bool,
    pub id: Option<Id>,
    pub line: usize,
    pub notes: Vec<Advice>,
}

impl Entry {
    pub fn rules(&self) -> &'static Rules {
        Rules::of(self.is_simple)
    }

    pub fn with_goal(self) -> Result<Self, Diagnostic> {
        if self.position.goal.is_some() {
            return Ok(self);
        }
        let error = Diagnostic::new("the position has no goal");
        Err(error
            .hint(advice![
                "give one with ",
                Mention::Option("goal"),
                ", or as \"goal\" in the position"
            ])
            .on_line(self.line)
            .for_item(self.id))
    }
}

/// Whether a text is one object with cards, and no collection.
pub(crate) fn is_one_position(text: &str) -> bool {
    let text = with_straight_quotes(&clean(text)).into_owned();
    let objects = items::objects(&Source::new(&text));
    matches!(&objects[..], [Ok(object)] if object.fields.get("cards").is_some())
}

/// Each position of the text. With no text, the `parts` alone are one.
pub(crate) fn positions(text: &str, parts: &Parts) -> Vec<Result<Entry, Diagnostic>> {
    let text = match format::opened(text, Format::Position) {
        Ok(text) => text,
        Err(error) => return vec![Err(error)],
    };
    let text = with_straight_quotes(&text);
    let source = Source::new(&text);
    let objects = items::objects(&source);
    if objects.is_empty() {
        let empty = || Diagnostic::new("the input is empty").hint(items::shape()).on_line(1);
        let entry = parts.cards.as_ref().map(|_| Entry { line: 1, ..Entry::default() });
        return vec![entry.ok_or_else(empty).and_then(|entry| parts.complete(entry))];
    }
    let entry = |object: Object<'_>| {
        let line = source.line(object.span);
        let id = object.fields.id();
        let entry = Entry { line, id: id.clone(), ..Entry::default() };
        let entry = Reader { json: Json(&source), entry }.read(&object);
        entry
            .and_then(|entry| parts.complete(entry))
            .map_err(|error| if error.place().is_some() { error } else { error.on_line(line) })
            .map_err(|error| error.for_item(id))
    };
    objects.into_iter().map(|object| entry(object?)).collect()
}

impl Parts {
    pub(crate) fn deals_cards(&self) -> bool {
        self.cards.as_deref().and_then(symbols::card_count).is_some()
    }

    fn complete(&self, mut entry: Entry) -> Result<Entry, Diagnostic> {
        let (rules, position) = (entry.rules(), &mut entry.position);
        if let Some(cards) = &self.cards {
            position.cards = values::cards(&clean(cards), rules)?.deal(self.seed);
        }
        position.goal = self.goal.or(position.goal);
        let flags = [&self.resources, &self.forbidden, &self.permitted, &self.required];
        for (area, text) in Area::ALL.into_iter().zip(flags) {
            if let Some(text) = text {
                *position.area_mut(area) =
                    values::cubes(text).map_err(|error| error.within(&area.to_string()))?;
            }
        }
        if position.cards.is_empty() {
            return Err(symbols::no_cards());
        }
        check_cubes(position, rules)?;
        if Area::ALL.into_iter().all(|area| position.cubes(area).next().is_none()) {
            entry.notes.push(advice![
                "there are no cubes; ",
                Mention::Option("resources"),
                " gives some, and ",
                Mention::Command("onsets deal"),
                " rolls them"
            ]);
        }
        let goals = goal::groupings(&entry.numbers, rules.goal_forms);
        if let Some(goal) = position.goal
            && (goal == 0 || !goals.is_empty() && goals.iter().all(|made| made.value != goal))
        {
            entry.notes.push(format!("the number cubes cannot make a goal of {goal}").into());
        }
        Ok(entry)
    }
}

fn check_cubes(position: &Position, rules: &Rules) -> Result<(), Diagnostic> {
    let all: Vec<Cube> = Area::ALL.into_iter().flat_map(|area| position.cubes(area)).collect();
    for kind in rules.kinds() {
        let (count, most) =
            (all.iter().filter(|cube| kind.faces.contains(cube)).count(), kind.count.end());
        if count > *most {
            let faces = kind.faces.into_iter().collect::<Bag>().faces();
            let faces: Vec<String> = faces.map(|face| face.to_string()).collect();
            // A bag's counts stop at 255.
            let count = if count < 255 { count.to_string() } else { "hundreds of".into() };
            let message =
                format!("there are {count} {} cubes, and a shake has at most {most}", kind.name);
            let hint = format!("those are {}, in the four areas together", faces.join(" "));
            return Err(Diagnostic::new(message).hint(hint));
        }
    }
    Ok(())
}

struct Reader<'a> {
    json: Json<'a>,
    entry: Entry,
}

impl Reader<'_> {
    fn read(mut self, object: &Object<'_>) -> Result<Entry, Diagnostic> {
        let (mut names, mut ignored) = (Vec::new(), Vec::new());
        for &(written, value) in &object.fields.0 {
            let name = field_name(written)
                .ok_or_else(|| self.json.error(written, &Diagnostic::new("expected a name")))?;
            if names.contains(&name) {
                let error =
                    self.json.error(written, &Diagnostic::new(format!("`{name}` is given twice")));
                return Err(error.hint("keep one of the two"));
            }
            if value.get() == "null" || self.field(&name, value)? {
                // Only the names that are read, which are few.
                names.extend((value.get() != "null" || FIELDS.contains(&&*name)).then_some(name));
            } else if !ANSWERS.split(' ').any(|answer| answer == name) {
                ignored.push((name, written));
            }
        }
        for (name, written) in &ignored {
            let is_near = |field: &&str| {
                name.len() < 20 && strsim::osa_distance(field, name) <= field.len() / 3
            };
            if let Some(field) = FIELDS.into_iter().find(is_near) {
                let error = Diagnostic::new(format!("a position has no field {}", quoted(name)));
                return Err(self
                    .json
                    .error(written, &error.hint(format!("did you mean `{field}`?"))));
            }
        }
        if let Some((first, _)) = ignored.first() {
            let others = match ignored.len() - 1 {
                0 => " was".into(),
                more => format!(" and {} were", counted(more, "other")),
            };
            self.entry.notes.push(format!("the field {}{others} ignored", quoted(first)).into());
        }
        Ok(self.entry)
    }

    /// Reads a field. Returns whether it is one that is known.
    fn field(&mut self, name: &str, value: &RawValue) -> Result<bool, Diagnostic> {
        if let Some(area) = Area::ALL.into_iter().find(|area| area.word() == name) {
            *self.entry.position.area_mut(area) = self.json.cubes(value)?;
            return Ok(true);
        }
        match name {
            "cards" => self.entry.position.cards = self.json.cards(value)?,
            "goal" => {
                // Spreadsheets and forms turn 3 into 3.0 or "3".
                let digits = value.get().trim_matches('"').trim();
                let goal = digits.strip_suffix(".0").unwrap_or(digits).parse();
                let error = |_| self.json.mismatch(value, "a whole number of cards, such as 3");
                self.entry.position.goal = Some(goal.map_err(error)?);
            }
            "numbers" => {
                let (rules, what) =
                    (self.entry.rules(), "the number cubes' faces, such as [1, 2, 5]");
                let numbers: Vec<usize> = self.json.value(value, what)?;
                if numbers.len() > rules.number_cubes
                    || !numbers.iter().all(|face| rules.number_faces.contains(face))
                {
                    return Err(self.json.mismatch(value, what));
                }
                self.entry.numbers = numbers;
            }
            "simple" => self.entry.is_simple = self.json.value(value, "true or false")?,
            "after_bonus" => self.entry.is_in_bonus = self.json.value(value, "true or false")?,
            "player" if ["1", "2"].contains(&value.get()) => {
                self.entry.is_seconds_turn = value.get() == "2"
            }
            _ => return Ok(name == "id"),
        }
        Ok(true)
    }
}
