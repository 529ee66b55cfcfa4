//! Determiners and numbers.

use super::{
    production::{Grammar, first_of},
    syntax::{Determiner, NounPhrase, Phrase},
};
use crate::{
    english::words::{noun, word::Words},
    formula::Bound,
};

/// Counts above this are not spelled out in quantifiers.
const MOST_COUNTED: u32 = 6;

pub(super) fn add(grammar: &mut Grammar) {
    determiners(grammar);
    numbers(grammar);
}

fn determiners(g: &mut Grammar) {
    let mut add = |number: &str, words: &str, determiner: fn() -> Determiner| {
        let example = first_of(words);
        g.rule(&format!("Det[{number}] -> {words}"), &example).means(determiner);
    };
    add("singular", "every|each|each_and_every", || Determiner::Every);
    add("", "all", || Determiner::Every);
    add("", "not_all|not_every", || Determiner::NotEvery);
    add("plural", "both", || Determiner::Both);
    add("", "any", || Determiner::Any);
    add("", "some|certain|a_certain|at_least_some|one_or_more", || Determiner::Some);
    add("singular", "a|an", || Determiner::A);
    add("", "no|not_one|not_a_single|not_any", || Determiner::No);
    add("singular", "neither", || Determiner::No);
    add("plural", "several|a_few|at_least_a_few|various", || Determiner::Several);

    g.rule("Definite[=number] -> The[=number]", "the")
        .means(|word: Words| Determiner::Definite(word[0].clone()));
    g.words("The", "the");
    g.words("The[singular]", "this | that");
    g.words("The[plural]", "these | those");
    g.rule("Det -> Many", "most").means(|words: Words| Determiner::Vague(words, true));
    g.rule("Det -> Few", "few").means(|words: Words| Determiner::Vague(words, false));
    g.words("Many", "most | many | much | more | enough | half | a_lot_of | lots_of | plenty_of | almost_all | nearly_all | almost_every | too_many | too_much | so_many | as_many | as_much | a_majority_of | the_majority_of");
    g.words(
        "Few",
        "few | very_few | little | less | fewer | not_many | not_much | hardly_any | almost_no",
    );
}

fn numbers(g: &mut Grammar) {
    g.rule("Number -> Numeral", "two").means(|| ());
    g.rule("Number -> Number Numeral", "two hundred")
        .tries(|_: Words, last: Words| noun::value(&last[0].lower).is_none().then_some(()));
    g.rule("Number -> a hundred|thousand|million|billion|dozen", "a dozen").means(|| ());
    g.rule("Number -> Number and a half|quarter|third", "three and a half").means(|| ());
    g.rule("Number -> Number and Number", "one hundred and five").tries(
        |first: Words, _: Words| {
            first[first.len() - 1]
                .among(&["hundred", "thousand", "million", "billion"])
                .then_some(())
        },
    );
    g.rule("Quantity -> between Number and Number", "between two and three").means(|| true);
    g.rule("Quantity -> Number", "two").means(|| true);

    for (words, bound, step) in [
        ("at_least|no_fewer_than", Bound::AtLeast, 0),
        ("more_than|over", Bound::AtLeast, 1),
        ("exactly|just|only|precisely", Bound::Exactly, 0),
        ("at_most|no_more_than|up_to", Bound::AtMost, 0),
        ("fewer_than|less_than", Bound::AtMost, -1),
    ] {
        let (text, example) = (format!("{words} Number"), format!("{} two", first_of(words)));
        g.rule(&format!("Count -> {text}"), &example).tries(move |number: Words| {
            Some((Some(bound), value(&number)?.checked_add_signed(step)?))
        });
        g.rule(&format!("Quantity -> {text}"), &example).means(move || bound != Bound::AtMost);
    }
    g.rule("Quantity -> about|nearly|almost|roughly Number", "about ten").means(|| true);
    g.rule("Count -> Number", "two").tries(|number: Words| {
        value(&number).map(|value| ((value == 0).then_some(Bound::Exactly), value))
    });
    g.rule("Count -> Number or more", "two or more")
        .tries(|number: Words| Some((Some(Bound::AtLeast), value(&number)?)));
    g.rule("Count -> exactly|at_most? none", "none").means(|| (Some(Bound::Exactly), 0_u32));
    g.rule("Count -> at_least none", "at least none").means(|| (Some(Bound::AtLeast), 0_u32));
    g.rule("Det -> Count", "at least two").cost(1).tries(|count: Phrase<(Option<Bound>, u32)>| {
        (count.1 <= MOST_COUNTED && !count.words.has(&["none"]))
            .then_some(Determiner::Number(count.0, count.1))
    });
    g.rule("Det -> Quantity", "twenty")
        .cost(4)
        .means(|quantity: Phrase<bool>| Determiner::Vague(quantity.words.clone(), *quantity));

    g.rule("Measure -> Quantity Unit", "140 kilos").means(|| NounPhrase::Name);
    g.rule("Measure -> Quantity Unit of Compound", "two litres of milk").means(|| NounPhrase::Name);
    g.rule("Np -> Measure", "140 kilos").same();
    g.rule("Np[singular] -> Quantity", "at least 18").cost(1).means(|| NounPhrase::Name);
}

fn value(number: &Words) -> Option<u32> {
    if let [only] = &number[..] { noun::value(&only.lower) } else { None }
}
