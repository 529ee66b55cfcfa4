//! Whole noun phrases: a noun with its determiner, a pronoun, and lists of them.

use super::{
    coordination::{Joinable, Lists},
    nouns::{Det, N, has_relative, implied},
    predicates::is_universal,
    production::{Grammar, first_of},
    syntax::{
        Determiner, Joint, List, Nominal, NounPhrase, Np, Phrase, Predicate, Restriction, S, Vp,
    },
};
use crate::english::words::{
    pronouns::PERSONS,
    word::{Word, Words},
};

pub(super) fn add(grammar: &mut Grammar) {
    determined(grammar);
    indefinites(grammar);
    parts(grammar);
    appositions(grammar);
}

fn determined(g: &mut Grammar) {
    let determined = |determiner: Det, noun: N| NounPhrase::Determined((*determiner).clone(), noun);
    g.rule("Np[=number] -> Det[=number] Nominal[=number]", "every cat").means(determined);
    g.rule("Np[=number] -> Det[=number] Compound[=number] Place", "every cat in the garden").tries(
        |determiner: Det, noun: N, place: Phrase<Restriction>| {
            let noun = Phrase::new(noun.words.to(&place.words), Nominal::Restricted(noun, place));
            is_universal(&determiner).then(|| NounPhrase::Determined((*determiner).clone(), noun))
        },
    );
    g.rule("Np[singular] -> Another Nominal[singular]", "another cat").means(
        |other: Phrase<Restriction>, noun: N| {
            NounPhrase::Determined(
                Determiner::A,
                noun.with(Nominal::Restricted(noun.clone(), other)),
            )
        },
    );
    g.rule("Another -> another", "another").means(|| Restriction::Other(None));

    // In "every student in the class who sings", it is hardly the class that sings.
    for (cost, is_restricted, example) in [(0, false, "cat"), (2, true, "cat that purrs")] {
        let fits = move |noun: &N| has_relative(noun) == is_restricted;
        g.rule("Np[=number] -> Definite[=number] Nominal[=number]", &format!("the {example}"))
            .cost(cost)
            .tries(move |determiner: Det, noun: N| {
                fits(&noun).then(|| determined(determiner, noun))
            });
        g.rule("Np[=number] -> Owner own? Nominal[=number]", &format!("Ann's {example}"))
            .cost(cost)
            .tries(move |owner: Phrase<Np>, noun: N| {
                fits(&noun).then_some(NounPhrase::Possessed((*owner).clone(), noun))
            });
        g.rule("Np[singular] -> Nominal[singular]", example)
            .cost(1 + cost)
            .tries(move |noun: N| bare(noun.clone()).filter(|_| fits(&noun)));
    }
    g.rule("Np[plural] -> Nominal[plural]", "cats").cost(1).tries(bare);
    g.rule("Np[plural] -> Definite Quality", "the brave").cost(2).means(|_: Words, quality: Vp| {
        let noun = quality
            .with(Nominal::Modified(quality.clone(), implied(&quality.words, "person", true)));
        NounPhrase::Determined(Determiner::Bare, noun)
    });
    g.rule("Owner -> Np 's", "Ann's")
        .tries(|owner: Np| (!matches!(*owner, NounPhrase::Pronoun(_))).then_some(owner));
    g.rule("Owner -> Possessive", "her")
        .means(|word: Words| Phrase::new(word.clone(), NounPhrase::Pronoun(word[0].clone())));
    g.rule("Np[object] -> Owner", "his").cost(3).means(|owner: Phrase<Np>| {
        NounPhrase::Possessed((*owner).clone(), implied(&owner.words, "one", false))
    });
    g.rule("Nominal[=number] -> Compound[=number] of Mine", "friend of mine").means(
        |noun: N, owner: Words| {
            Nominal::Related(
                noun,
                Word::new("of"),
                Phrase::new(owner.clone(), NounPhrase::Pronoun(owner[0].clone())),
            )
        },
    );
    for person in PERSONS.iter().filter(|person| !person.independent.is_empty()) {
        g.words("Mine", person.independent);
    }
    g.rule("Np[=number =case] -> Pronoun[=number =case]", "she")
        .means(|word: Words| NounPhrase::Pronoun(word[0].clone()));
    g.rule("Np[singular object] -> One", "one")
        .cost(2)
        .means(|one: Words| NounPhrase::Determined(Determiner::A, implied(&one, "one", false)));
    g.words("One", "one");
}

/// "Some of", "only" and "except".
fn parts(g: &mut Grammar) {
    g.rule("Np -> Det of Nps[object]", "some of the cats").tries(partitive);
    g.rule("Np -> Count of Nps[object]", "none of the cats").tries(|count: Words, whole: Np| {
        count.has(&["none"]).then_some(NounPhrase::Partitive(Determiner::No, whole))
    });
    g.rule("Np -> either of Np[object]", "either of them")
        .means(|whole: Np| NounPhrase::Partitive(Determiner::Some, whole));
    g.rule("Np[=number] -> Det Np[=number]", "all my sons").tries(|determiner: Det, whole: Np| {
        partitive(determiner.clone(), whole.clone()).filter(|_| {
            determiner.words.has(&["all", "both", "half"])
                && whole.refers()
                && whole.words.len() > 1
        })
    });
    g.rule(
        "Np -> Det of the|these Number Nominal[plural] :|, NpList ,?",
        "one of these two pets: Rex or Tib",
    )
    .tries(|determiner: Det, _: Words, _: Words, whole: Np| partitive(determiner, whole));
    g.rule(
        "Np[=number] -> only|none_but|no_one_but|nobody_but|nothing_but Np[=number]",
        "only cats",
    )
    .cost(1)
    .means(NounPhrase::Only);
    g.rule("Np[plural] -> only NpList", "only Ann and Bob").means(NounPhrase::Only);
    g.rule("Np[=number] -> the only Nominal[=number]", "the only cats").tries(|noun: N| {
        noun.head().is_plural.then_some(NounPhrase::Determined(Determiner::Every, noun))
    });
    g.rule("Np[singular] -> the only Nominal[singular]", "the only cat")
        .means(|noun: N| NounPhrase::Determined(Determiner::Definite(Word::new("the only")), noun));
    g.rule("Np[=number] -> Np[=number] ,? except|but|except_for|save|besides Nps[object] ,?", "everyone except Ann").tries(
        |whole: Np, exception: Np| {
            let is_general = matches!(&*whole, NounPhrase::Determined(determiner, _) | NounPhrase::Partitive(determiner, _) if is_universal(determiner));
            is_general.then_some(NounPhrase::Except(whole, exception))
        },
    );
    g.rule("Np[plural] -> All except|but Nps[object]", "all except cats").means(
        |all: Words, exception: Np| {
            NounPhrase::Except(
                Phrase::new(
                    all.clone(),
                    NounPhrase::Determined(Determiner::Every, implied(&all, "thing", true)),
                ),
                exception,
            )
        },
    );
}

/// What stands beside a noun phrase: an aside, or the rest of a list.
fn appositions(g: &mut Grammar) {
    g.rule("Aside -> Np[object]", "a nurse").tries(|noun: Np| {
        matches!(
            *noun,
            NounPhrase::Determined(Determiner::A | Determiner::Definite(_), _)
                | NounPhrase::Possessed(..)
                | NounPhrase::Partitive(..)
        )
        .then_some(Predicate::Is(noun))
    });
    g.rule("Aside -> who|which Vps[finite]", "who sings").same();
    g.rule("Np[=number] -> Np[=number] , Aside ,", "Rita, a nurse,")
        .cost(1)
        .tries(|noun: Np, aside: Vp| noun.refers().then_some(NounPhrase::Apposed(noun, aside)));
    g.rule("Np[=number] -> Np[=number] , Aside", "Rita, a nurse").cost(2).tries(
        |noun: Np, aside: Vp| {
            (noun.refers() && aside.words.after().is_empty())
                .then_some(NounPhrase::Apposed(noun, aside))
        },
    );

    Lists {
        of: "Np",
        shared: "=case",
        conjoined: "plural",
        pause: "",
        cost: 1,
        examples: ["Ann", "Bob", "Cy"],
    }
    .add::<NounPhrase>(g);
    g.rule("NpList[singular] -> Np[singular] and Np[singular]", "every cat and every dog").tries(|first: Np, second: Np| {
        let is_each = |own: &Np| matches!(&**own, NounPhrase::Determined(determiner, _) if is_universal(determiner));
        (is_each(&first) && is_each(&second)).then(|| NounPhrase::joined(Joint::And, first, second))
    });
    g.rule("NpList[=number] -> Np[=number] ,? but|and not Np ,?", "Ann, but not Bob,").means(
        |first: Np, second: Np| {
            NounPhrase::joined(Joint::But, first, second.with(NounPhrase::Not(second.clone())))
        },
    );
}

/// A noun with no determiner. "Little hope" is not a kind of hope, and "cats and dogs" is two noun phrases.
fn bare(noun: N) -> Option<NounPhrase> {
    let shares_noun = |list: &List<Nominal>| {
        list.items.iter().all(|item| item.head().word.span == noun.head().word.span)
    };
    let is_determiner = noun.words[0].among(&["little", "certain"]) && !noun.head().is_plural;
    let fits = !is_determiner && noun.list().is_none_or(shares_noun);
    fits.then_some(NounPhrase::Determined(Determiner::Bare, noun))
}

#[allow(clippy::needless_pass_by_value, reason = "a meaning takes its phrases")]
fn partitive(determiner: Det, whole: Np) -> Option<NounPhrase> {
    let is_alone = determiner.words.has(&["no", "every", "a", "an"]) && determiner.words.len() == 1;
    (!is_alone && (whole.refers() || whole.list().is_some()))
        .then(|| NounPhrase::Partitive((*determiner).clone(), whole))
}

/// "Everyone", "nothing", "those who": a determiner and a noun in one word.
fn indefinites(g: &mut Grammar) {
    let mut add = |persons: &str, things: &str, determiner: fn() -> Determiner| {
        for (words, noun) in [(persons, "person"), (things, "thing")] {
            let (name, example) = (format!("Word{words}").replace(['|', '_'], ""), first_of(words));
            g.words(&name, words);
            g.rule(&format!("Indefinite[singular] -> {name}"), &example).means(
                move |word: Words| {
                    NounPhrase::Determined(determiner(), implied(&word, noun, false))
                },
            );
        }
    };
    add("everyone|everybody", "everything", || Determiner::Every);
    add("not_everyone|not_everybody", "not_everything", || Determiner::NotEvery);
    add("someone|somebody", "something", || Determiner::Some);
    add("anyone|anybody", "anything", || Determiner::Any);
    add("nobody|no_one|no-one", "nothing", || Determiner::No);

    let restricted = |whole: Np, restriction: Phrase<Restriction>| {
        let NounPhrase::Determined(determiner, noun) = &*whole else { return None };
        let noun = Phrase::new(
            whole.words.to(&restriction.words),
            Nominal::Restricted(noun.clone(), restriction),
        );
        Some(NounPhrase::Determined(determiner.clone(), noun))
    };
    g.rule("Indefinite[=number] -> Indefinite[=number] Restriction[=number]", "everyone who sings")
        .tries(restricted);
    g.rule("Indefinite[=number] -> Indefinite[=number] Place", "everyone in Paris")
        .tries(restricted);
    g.rule("Indefinite[=number] -> Indefinite[=number] Quality", "something red").tries(
        move |whole: Np, quality: Vp| {
            let is_bare = whole.words.len() <= 2;
            restricted(whole, quality.with(Restriction::Predicate(quality.clone())))
                .filter(|_| is_bare)
        },
    );
    g.rule("Np[=number] -> Indefinite[=number]", "everyone").same();

    g.words("All", "all");
    for (name, words, determiner) in [
        ("Those", "all|all_those|those|he", (|| Determiner::Every) as fn() -> Determiner),
        ("NoneOf", "none", || Determiner::No),
        ("SomeOf", "some", || Determiner::Some),
        ("NotAll", "not_all", || Determiner::NotEvery),
    ] {
        g.words(name, words);
        let example = format!("{} who sing", first_of(words));
        g.rule(&format!("Indefinite[=number] -> {name} Restriction[=number]"), &example)
            .cost(1)
            .tries(move |word: Words, restriction: Phrase<Restriction>| {
                restricted(things(&word, determiner(), true), restriction)
            });
    }
    g.words("Whoever", "whoever | whatever");
    g.rule("Np[singular] -> Whoever Vps[finite singular]", "whoever sings").tries(
        move |word: Words, rest: Vp| {
            restricted(
                things(&word, Determiner::Every, false),
                rest.with(Restriction::Predicate(rest.clone())),
            )
        },
    );
    g.rule("Np[singular] -> Whoever Clause[gapped]", "whatever Ann likes").tries(
        move |word: Words, rest: S| {
            restricted(
                things(&word, Determiner::Every, false),
                rest.with(Restriction::Clause(rest.clone())),
            )
        },
    );
}

/// A word such as "whoever", as a determiner of things.
fn things(word: &Words, determiner: Determiner, is_plural: bool) -> Np {
    Phrase::new(word.clone(), NounPhrase::Determined(determiner, implied(word, "thing", is_plural)))
}
