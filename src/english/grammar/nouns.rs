//! Names, and nouns with their modifiers.
//!
//! A `Compound` is a noun with what stands before it, and a `Nominal` has what follows it too.

use super::{
    coordination::Joinable,
    production::Grammar,
    syntax::{
        Determiner, Joint, Nominal, Noun, NounPhrase, Np, Part, Phrase, Predicate, Restriction, S,
        Vp,
    },
};
use crate::english::words::{
    classes::Class,
    dates, noun,
    word::{Word, Words},
};

pub(super) type N = Phrase<Nominal>;
pub(super) type Det = Phrase<Determiner>;

pub(super) fn add(grammar: &mut Grammar) {
    names(grammar);
    nominals(grammar);
    restrictions(grammar);
}

/// A noun that the words only imply.
pub(super) fn implied(words: &Words, singular: &str, is_plural: bool) -> N {
    let noun = Noun { word: Word::new(singular), singular: singular.into(), is_plural };
    Phrase::new(words.clone(), Nominal::Noun(noun))
}

fn names(g: &mut Grammar) {
    g.rule("Names -> Name", "Ann").means(|| ());
    g.rule("Names -> Names Name", "Ann Lee").means(|| ());
    g.rule("Names -> Names da|de|di|van|von|+|-|−|*|×|·|/|^|plus|minus|times Name", "x + 1")
        .means(|| ());
    g.rule("Names -> Name , Name", "Paris, France").cost(3).means(|| ());
    g.rule("Label -> # Label", "# 4").means(|| ());
    g.rule("Np[singular] -> the Label", "the PC-6082").cost(2).means(|| NounPhrase::Name);
    g.rule("Np[singular] -> Names", "Ann").means(|| NounPhrase::Name);
    g.rule("Np[singular] -> the? Compound[singular] Label", "problem 2")
        .cost(1)
        .means(|| NounPhrase::Name);
    g.rule("Np[singular] -> Compound[singular] Names", "uncle Bob")
        .cost(3)
        .means(|| NounPhrase::Name);
    g.rule("Np[singular] -> the Compound[singular] Names", "the planet Mars")
        .cost(2)
        .means(|| NounPhrase::Name);
    g.rule("Np[singular subject] -> Core[ing]", "eating apples")
        .cost(2)
        .means(|| NounPhrase::Abstract);
    g.rule("Np[singular subject] -> Embedded", "to err").cost(3).means(|| NounPhrase::Abstract);
    g.rule("Np[object] -> each_other|one_another", "each other").means(|| NounPhrase::Abstract);
}

fn nominals(g: &mut Grammar) {
    g.rule("Compound[=number] -> Noun[=number]", "cat")
        .means(|noun: Phrase<Noun>| Nominal::Noun((*noun).clone()));
    g.rule("Compound[plural] -> Letter 's", "A's").means(|letter: Words| {
        Nominal::Noun(Noun {
            word: letter[0].clone(),
            singular: letter[0].lower.to_string(),
            is_plural: true,
        })
    });
    g.rule("Compound[=number] -> Modifier Compound[=number]", "black cat").tries(
        |modifier: Vp, rest: N| {
            (!rest.head().word.is_letter()).then_some(Nominal::Modified(modifier, rest))
        },
    );
    g.rule("Compound[=number] -> Modifier , Compound[=number]", "small, black cat").tries(
        |first: Vp, rest: N| {
            matches!(*rest, Nominal::Modified(..)).then_some(Nominal::Modified(first, rest))
        },
    );
    g.rule("Compound[=number] -> Other Compound[=number]", "other cat")
        .means(|other: Phrase<Restriction>, rest: N| Nominal::Restricted(rest, other));
    g.rule("Other -> other", "other").means(|| Restriction::Other(None));

    let word = |words: Words| Predicate::Adjective(words[0].clone(), Vec::new());
    g.rule("Modifier -> Quality", "black").same();
    g.rule("Modifier -> Name", "Irish").cost(2).means(word);
    g.rule("Modifier -> Numeral", "two").cost(4).means(word);
    g.rule("Modifier -> Noun[plural]", "sales").cost(4).means(word);
    g.rule("Modifier -> Head[passive]", "polished").cost(1).means(Predicate::Passive);
    g.rule("Modifier -> Head[ing]", "running").cost(1).same();
    g.rule("Modifier -> Preverb Modifier", "richly coloured")
        .cost(1)
        .means(|adverb: Words, rest: Vp| Predicate::Modified(Part::Adverb(adverb), rest));

    for (word, joint) in [("and", Joint::And), ("or", Joint::Or)] {
        g.rule(
            &format!("Compound[=number] -> Modifier {word} Modifier Compound[=number]"),
            &format!("red {word} blue ball"),
        )
        .cost(1)
        .means(move |first: Vp, second: Vp, noun: N| {
            let whole =
                |modifier: Vp| modifier.with(Nominal::Modified(modifier.clone(), noun.clone()));
            Nominal::joined(joint, whole(first), whole(second))
        });
        g.rule(
            &format!("Kinds[=number] -> Compound[=number] {word} Compound[=number]"),
            &format!("cats {word} dogs"),
        )
        .means(move |first: N, second: N| Nominal::joined(joint, first, second));
    }
    g.rule("Nominal[=number] -> Compound[=number]", "cat").same();
    g.rule("Nominal[=number] -> Kinds[=number]", "cats and dogs").same();
    g.rule("Nominal[=number] -> Compound[=number] Letter", "number x").tries(
        |noun: N, letter: Words| {
            (!letter[0].is_capitalised()).then(|| Nominal::Lettered(noun, letter[0].clone()))
        },
    );
    g.rule("Np -> Det Letter", "every x")
        .cost(1)
        .tries(|determiner: Det, letter: Words| lettered(&determiner, &letter, None));
    g.rule("Np -> Det Letter Restriction", "some x such that x is even").cost(1).tries(
        |determiner: Det, letter: Words, restriction: Phrase<Restriction>| {
            lettered(&determiner, &letter, Some(restriction))
        },
    );
    g.rule("Nominal[=number] -> Compound[=number] Preposition Nps[object]", "tail of a trout")
        .tries(|noun: N, word: Words, object: Np| {
            word.has(&["of"]).then(|| Nominal::Related(noun, word[0].clone(), object))
        });
    for (cost, is_when, example) in [(2, false, "book about logic"), (4, true, "talk on Monday")] {
        g.rule("Nominal[=number] -> Nominal[=number] Preposition Nps[object]", example)
            .cost(cost)
            .tries(move |noun: N, word: Words, object: Np| {
                let fits = !word.has(&["of", "than"])
                    && !is_place(&word, &object)
                    && is_time(&object) == is_when;
                fits.then(|| Nominal::Related(noun, word[0].clone(), object))
            });
    }
    g.rule("Nominal[=number] -> Nominal[=number] Restriction[=number]", "cat that purrs")
        .means(Nominal::Restricted);
}

/// A variable with no noun.
fn lettered(
    determiner: &Determiner,
    letter: &Words,
    restriction: Option<Phrase<Restriction>>,
) -> Option<NounPhrase> {
    if matches!(determiner, Determiner::A) && restriction.is_none() {
        return None;
    }
    let thing = Phrase::new(
        letter.clone(),
        Nominal::Lettered(implied(letter, "thing", false), letter[0].clone()),
    );
    let thing = restriction.into_iter().fold(thing, |thing, own| {
        Phrase::new(letter.to(&own.words), Nominal::Restricted(thing, own))
    });
    (!letter[0].is_capitalised()).then(|| NounPhrase::Determined(determiner.clone(), thing))
}

/// With any number it may be one, as in "at 5".
fn is_time(phrase: &Np) -> bool {
    dates::name_a_time(&phrase.words, noun::is_numeral)
}

/// Whether a phrase says where a thing is or what it has, whatever the noun before it.
fn is_place(preposition: &Words, object: &Np) -> bool {
    (preposition[0].is(Class::Locative) && !is_time(object))
        || (preposition.has(&["with", "without"]) && !object.refers())
}

fn restrictions(g: &mut Grammar) {
    g.rule("Relative[=number] -> who|that|which Vps[finite =number]", "that purrs")
        .means(Restriction::Predicate);
    g.rule("Relative -> who|whom|that|which Clause[gapped]", "that Ann likes")
        .means(Restriction::Clause);
    g.rule("Relative -> Preposition whom|which Clause", "to whom Ann speaks").means(
        |word: Words, clause: S| {
            let gap = Part::Oblique(word[0].clone(), Phrase::new(word, NounPhrase::Gap));
            Restriction::Clause(clause.with(super::syntax::Sentence::Fronted(gap, clause.clone())))
        },
    );
    g.rule("Relative -> Where Clause", "where Ann lives").means(|word: Words, clause: S| {
        let gap = Part::Oblique(word[0].respelled("in"), Phrase::new(word, NounPhrase::Gap));
        Restriction::Clause(clause.with(super::syntax::Sentence::Fronted(gap, clause.clone())))
    });
    g.rule("Where -> where", "where").means(|| ());
    g.rule("Relative -> whose Nominal[=number] Vps[finite =number]", "whose cat purrs").means(
        |noun: N, rest: Vp| {
            let subject =
                noun.with(NounPhrase::Possessed(noun.with(NounPhrase::Gap), noun.clone()));
            Restriction::Clause(rest.with(super::syntax::Sentence::Clause(subject, rest.clone())))
        },
    );
    g.rule("Restriction[=number] -> Relative[=number]", "that purrs").same();
    g.rule(
        "Nominal[=number] -> Nominal[=number] and Relative[=number]",
        "cat that purrs and that sleeps",
    )
    .tries(|noun: N, relative: Phrase<Restriction>| {
        has_relative(&noun).then_some(Nominal::Restricted(noun, relative))
    });
    g.rule("Restriction -> such that Buts", "such that x is even").means(Restriction::Clause);
    g.rule("Restriction -> Clause[gapped]", "Ann likes").cost(3).tries(|clause: S| {
        let first = &clause.words[0];
        (first.is_capitalised() || first.is(Class::Pronoun) || first.is(Class::Determiner))
            .then(|| Restriction::Clause(clause.clone()))
    });
    g.rule("Place -> Preposition Nps[object]", "in the garden").tries(|word: Words, object: Np| {
        let place =
            Phrase::new(word.to(&object.words), Predicate::Place(word[0].clone(), object.clone()));
        is_place(&word, &object).then_some(Restriction::Predicate(place))
    });
    g.rule("Restriction -> Place", "in the garden").cost(2).same();
    g.rule("Restriction -> Pred", "hired by Ann")
        .cost(2)
        .tries(|reduced: Vp| is_reduced(&reduced).then_some(Restriction::Predicate(reduced)));
    g.rule("Restriction -> Pred", "present").cost(4).tries(|reduced: Vp| {
        matches!(*reduced, Predicate::Adjective(..) | Predicate::Passive(_) | Predicate::Verb(..))
            .then_some(Restriction::Predicate(reduced))
    });
    g.rule("Restriction -> other than Nps[object]", "other than Ann")
        .means(|other: Np| Restriction::Other(Some(other)));
    g.rule("Restriction -> else", "else").means(|| Restriction::Other(None));
}

/// Whether it can follow a noun with no "who is" before it.
fn is_reduced(predicate: &Vp) -> bool {
    match &**predicate {
        Predicate::Adjective(word, parts) => {
            word.among(&["here", "there"])
                || parts.iter().any(|part| !matches!(part, Part::Adverb(_)))
        }
        Predicate::Passive(_) | Predicate::Verb(..) => predicate.words.len() > 1,
        Predicate::Not(inner) => is_reduced(inner) || matches!(**inner, Predicate::Place(..)),
        Predicate::Modified(Part::Adverb(_), inner) => is_reduced(inner),
        _ => false,
    }
}

pub(super) fn has_relative(nominal: &Nominal) -> bool {
    matches!(nominal, Nominal::Restricted(_, restriction)
        if !matches!(&**restriction, Restriction::Predicate(place) if matches!(**place, Predicate::Place(..))))
}
