//! Finite models of first-order formulas.

use serde::Serialize;

use crate::{
    ByName,
    english::{KeyLine, Writer},
    formula::{Role, Structure, Vocabulary},
};

/// A domain of the elements 0 to `size` - 1, and what each name means in it. Names are in alphabetical order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Model {
    /// How many elements there are.
    pub size: usize,
    /// What a student who gave the model calls each of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub elements: Vec<String>,
    /// The element that each constant names.
    #[cfg_attr(feature = "serve", schema(value_type = HashMap<String, usize>))]
    pub constants: ByName<usize>,
    /// The tuples of which each predicate is true. A sentence letter that is true has the empty one.
    #[cfg_attr(feature = "serve", schema(value_type = HashMap<String, Vec<Vec<usize>>>))]
    pub predicates: ByName<Vec<Vec<usize>>>,
    /// Each function's rows: its arguments, and then its value.
    #[cfg_attr(feature = "serve", schema(value_type = HashMap<String, Vec<Vec<usize>>>))]
    pub functions: ByName<Vec<Vec<usize>>>,
    /// What holds in it, in the words of the key, if it has one and is small.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sentences: Vec<String>,
    /// The predicates that take no arguments.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub letters: Vec<String>,
    /// What the key says of each name.
    #[serde(skip_serializing_if = "ByName::is_empty")]
    #[cfg_attr(feature = "serve", schema(value_type = HashMap<String, String>))]
    pub glosses: ByName<String>,
}

impl Model {
    pub(crate) fn of(structure: &Structure, vocabulary: &Vocabulary) -> Self {
        let mut model = Self { size: structure.size, ..Self::default() };
        let symbols = vocabulary.symbols_by_name();
        for (symbol, name, role) in symbols {
            let (name, rows) = (name.to_owned(), structure.rows(symbol, role));
            match role {
                Role::Variable => {}
                Role::Function(0) => {
                    model.constants.insert(name, structure.tables[symbol.index()][0])
                }
                Role::Function(_) => {
                    model.functions.insert(
                        name,
                        rows.map(|(tuple, value)| [tuple, vec![value]].concat()).collect(),
                    );
                }
                Role::Predicate(arity) => {
                    model.letters.extend((arity == 0).then(|| name.clone()));
                    model
                        .predicates
                        .insert(name, rows.filter(|row| row.1 == 1).map(|row| row.0).collect());
                }
            }
        }
        for (head, sentence) in &vocabulary.key {
            let line = KeyLine::new(head, sentence);
            let Some(role) = vocabulary
                .role_of(&line.name)
                .filter(|_| line.is_affirmed && !line.is_particular())
            else {
                continue;
            };
            // Of `F` and `F(x)`, the one that fits the symbol counts.
            if role.arity() == line.arity() || model.glosses.get(&line.name).is_none() {
                model.glosses.insert(line.name, sentence.clone());
            }
        }
        model.sentences = Writer::new(vocabulary).describe(structure);
        model
    }

    /// Each line as a student would write it, with the name that it is about.
    pub(crate) fn lines(&self) -> Vec<(&str, String)> {
        let element = |element: &usize| {
            self.elements.get(*element).cloned().unwrap_or_else(|| element.to_string())
        };
        let tuple = |elements: &[usize]| joined(elements, element);
        let mut lines =
            vec![("", format!("domain = {{{}}}", joined(0..self.size, |own| element(&own))))];
        lines.extend(
            self.constants.iter().map(|(name, own)| (name, format!("{name} = {}", element(own)))),
        );
        for (name, tuples) in &self.predicates {
            let member = |row: &Vec<usize>| {
                if row.len() == 1 { tuple(row) } else { format!("({})", tuple(row)) }
            };
            let is_letter = self.letters.iter().any(|letter| letter == name);
            lines.push((
                name,
                if is_letter {
                    format!("{name} is {}", !tuples.is_empty())
                } else {
                    format!("{name} = {{{}}}", joined(tuples, member))
                },
            ));
        }
        for (name, rows) in &self.functions {
            let equation = |row: &Vec<usize>| {
                format!(
                    "{name}({}) = {}",
                    tuple(&row[..row.len() - 1]),
                    element(&row[row.len() - 1])
                )
            };
            let across = if self.size <= ACROSS + 2 { self.size } else { ACROSS };
            lines.extend(
                rows.chunks(across)
                    .enumerate()
                    .map(|(at, rows)| (if at == 0 { name } else { "" }, joined(rows, equation))),
            );
        }
        lines
    }

    /// The same on one line.
    pub(crate) fn in_brief(&self) -> String {
        self.lines().into_iter().map(|(_, line)| line).collect::<Vec<_>>().join("; ")
    }
}

/// Rows of one function that share a line.
const ACROSS: usize = 4;

fn joined<T>(items: impl IntoIterator<Item = T>, text: impl FnMut(T) -> String) -> String {
    items.into_iter().map(text).collect::<Vec<_>>().join(", ")
}
