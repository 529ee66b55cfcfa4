//! Negating a clause from within: "the butler did not kill him".

use super::shape::Shape;
use crate::english::words::{
    classes::Class,
    noun,
    verb::{self, Form},
    word::Word,
};

const ANY: [&str; 4] = ["any", "anyone", "anybody", "anything"];

/// The clause that denies this one, if the grammar can make it. A negative clause loses its "not".
pub(in crate::english) fn flipped(words: &[Word], shape: &Shape) -> Option<Vec<Word>> {
    if shape.resists_negation {
        return None;
    }
    if shape.is_quantified {
        return shape.negations.is_empty().then(|| with_other_quantifier(words))?;
    }
    let object = words.get(shape.rest).map_or("", |word| &*word.lower);
    match (&shape.negations[..], object) {
        (&[at], _) => affirmed(words, shape, at),
        // "A dog did not bark" would not deny "a dog barked".
        ([], _) if shape.subject > 1 && words[0].among(&["a", "an"]) && &*words[0].text != "A" => {
            Some(spliced(words, 0, 1, &["no"]))
        }
        ([], "a" | "an") if words[0].among(&["there"]) => {
            Some(spliced(words, shape.rest, 1, &["no"]))
        }
        ([], "no") if words[0].among(&["there"]) || words[shape.rest - 1].is(Class::Have) => {
            let first =
                words.get(shape.rest + 1).filter(|word| !word.among(&["one", "longer", "more"]))?;
            let head = shape.object.as_ref()?;
            // After "there is", the grammar lets "sheep" be either.
            let is_plural = head.is_plural && !words[shape.verb].among(&["is", "was"]);
            let is_bare = is_plural
                || head.word.is(Class::Mass)
                || noun::singular(&head.word.lower).is_some();
            let article = (!is_bare).then(|| noun::article(&first.lower));
            Some(spliced(words, shape.rest, 1, article.as_slice()))
        }
        ([], "no" | "nobody" | "nothing") => None,
        ([], _) if words[shape.rest..].iter().any(|word| word.among(&ANY)) => None,
        ([], _) if shape.finite.is_none() => {
            (shape.verb == shape.subject).then(|| spliced(words, shape.verb + 1, 0, &["not"]))
        }
        ([], _) => {
            let (auxiliary, plain) = with_do(shape)?;
            let adverbs = &words[shape.subject..shape.verb];
            let is_plain =
                adverbs.iter().all(|adverb| adverb.among(&["always", "often", "usually"]));
            is_plain.then(|| {
                spliced(
                    &spliced(words, shape.verb, 1, &[&plain]),
                    shape.subject,
                    0,
                    &[auxiliary, "not"],
                )
            })
        }
        _ => None,
    }
}

/// "Is the door locked", "did the butler lie": the order after "neither" and "nor".
pub(in crate::english) fn inverted(words: &[Word], shape: &Shape) -> Option<Vec<Word>> {
    if shape.subject != shape.verb
        || !shape.negations.is_empty()
        || shape.is_quantified
        || shape.resists_negation
    {
        return None;
    } else if shape.finite.is_none() {
        return Some(spliced(
            &spliced(words, shape.verb, 1, &[]),
            0,
            0,
            &[&words[shape.verb].text],
        ));
    }
    let (auxiliary, plain) = with_do(shape)?;
    Some(spliced(&spliced(words, shape.verb, 1, &[&plain]), 0, 0, &[auxiliary]))
}

/// "Did" and "win" for "won".
fn with_do(shape: &Shape) -> Option<(&'static str, String)> {
    let verb = shape.finite.as_ref()?;
    let auxiliary = match verb.form {
        Form::Third => "does",
        Form::Past => "did",
        _ => "do",
    };
    Some((auxiliary, verb.plain.clone()))
}

fn affirmed(words: &[Word], shape: &Shape, negation: usize) -> Option<Vec<Word>> {
    let some = |word: &Word| {
        if word.among(&ANY) {
            word.respelled(&word.lower.replacen("any", "some", 1))
        } else {
            word.clone()
        }
    };
    let words: Vec<Word> = words.iter().map(some).collect();
    if !words[shape.verb].is(Class::Do) || negation != shape.verb + 1 {
        return Some(spliced(&words, negation, 1, &[]));
    }
    let plain = &words.get(shape.rest - 1).filter(|_| shape.rest > negation + 1)?.lower;
    let inflected = match &*words[shape.verb].lower {
        "does" => verb::third(plain),
        "did" => verb::past(plain),
        _ => plain.to_string(),
    };
    Some(spliced(&spliced(&words, shape.rest - 1, 1, &[&inflected]), shape.verb, 2, &[]))
}

fn with_other_quantifier(words: &[Word]) -> Option<Vec<Word>> {
    const EVERY: [&str; 5] = ["all", "every", "everyone", "everybody", "everything"];
    let (length, other): (usize, &[&str]) = match (&*words[0].lower, &*words[1].lower) {
        ("not", next) if EVERY.contains(&next) => (1, &[]),
        (first, _) if EVERY.contains(&first) => (0, &["not"]),
        ("no", "one") => (2, &["someone"]),
        ("no" | "none", _) => (1, &["some"]),
        ("nobody", _) => (1, &["somebody"]),
        ("nothing", _) => (1, &["something"]),
        ("some", "of") => (1, &["none"]),
        ("some", _) => (1, &["no"]),
        ("someone" | "somebody", _) => (1, &["nobody"]),
        ("something", _) => (1, &["nothing"]),
        // No "not" can be put before "certain dogs", or taken from "not any dog".
        _ => return None,
    };
    Some(spliced(words, 0, length, other))
}

/// The words, with others in place of `length` of them.
fn spliced(words: &[Word], at: usize, length: usize, others: &[&str]) -> Vec<Word> {
    let others = others.iter().map(|text| Word::new(text));
    words[..at].iter().cloned().chain(others).chain(words[at + length..].iter().cloned()).collect()
}
