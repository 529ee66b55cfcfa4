//! What the page must know before it asks anything, as a module that it imports. `page/facts.d.ts` has the types.

use std::sync::LazyLock;

use clap::ValueEnum;
use serde_json::{Value, json};

use crate::{
    clues::MOST_CLUES,
    crypt::BASES,
    input::choice,
    onsets::Rules,
    proof::system::books::BOOKS,
    solver::Format,
    sudoku::{SIDES, Shape, Symbols},
};

pub(super) static MODULE: LazyLock<String> = LazyLock::new(|| {
    let books = BOOKS.iter().map(|book| json!([book.name, (book.get)().name]));
    let formats = Format::value_variants().iter().map(|format| {
        json!({"format": choice::name(format), "label": format.to_string(), "ending": format.ending()})
    });
    let shapes = SIDES.into_iter().filter_map(|side| Some(json!([Shape::usual(side)?, side])));
    let cards = &Rules::FULL.cards;
    let facts: [(&str, Value); 7] = [
        ("BOOKS", books.collect()),
        ("FORMATS", formats.collect()),
        ("SHAPES", shapes.collect()),
        ("ALPHABETS", json!([Symbols::FROM_ONE[0], Symbols::FROM_A[0], Symbols::FROM_ZERO[0]])),
        ("BASES", json!({"min": BASES.start(), "max": BASES.end()})),
        ("CARDS", json!({"min": cards.start(), "max": cards.end()})),
        ("MOST_CLUES", json!(MOST_CLUES)),
    ];
    facts.map(|(name, value)| format!("export const {name} = {value};\n")).concat()
});
