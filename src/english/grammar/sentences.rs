//! How clauses are joined. From the tightest:
//!
//! | Category | Joined by |
//! |---|---|
//! | `Simple` | Nothing, or what shows where it starts: a bracket, "either", "if" |
//! | `Simples` | "and", "or" |
//! | `Buts` | "but" |
//! | `Part` | "if and only if" |
//! | `Parts` | A connective after a comma |
//! | `Sentence` | A semicolon |
//!
//! A phrase that ends in a condition or a denial can be the last item of a list, and can also have a list inside
//! it. That gives "A and B if C" its two readings.

use super::{
    coordination::{Joinable, Lists},
    nouns::implied,
    predicates::fronted,
    production::Grammar,
    syntax::{
        Determiner, Joint, Link, List, Nominal, NounPhrase, Np, Part, Phrase, Predicate, S,
        Sentence, Vp,
    },
};
use crate::{
    english::words::{
        connectives,
        word::{Word, Words},
    },
    formula::Bound,
};

pub(super) fn add(grammar: &mut Grammar) {
    for (name, phrases) in connectives::JOINING {
        grammar.words(name, phrases);
    }
    grammar.words("@implies", connectives::IMPLYING);
    grammar.words("@denial", connectives::DENYING);
    simple(grammar);
    conditionals(grammar);
    lists(grammar);
    conditions(grammar);
}

fn conditional(link: Link, condition: S, main: S) -> Sentence {
    Sentence::Conditional { link, condition, main }
}

fn simple(g: &mut Grammar) {
    g.rule("Simple -> Clause", "it rains").same();
    g.rule("Simple -> ( Sentence )", "(it rains)").same();
    g.rule("Simple -> Atom", "p").same();
    g.rule("Simple -> not Atom", "not p").means(Sentence::Not);
    g.rule("Simple -> Atom is_true|is_not_false|holds", "p is true").same();
    g.rule("Simple -> Atom is_false|is_not_true", "p is false").means(Sentence::Not);
    g.rule("Simple -> a tautology holds", "a tautology holds").means(|| Sentence::Constant(true));
    g.rule("Simple -> a contradiction holds", "a contradiction holds")
        .means(|| Sentence::Constant(false));
    g.rule("Simple[=end] -> @denial Simple[=end]", "it is false that it rains")
        .means(Sentence::Not);
    g.rule("Simple[denial] -> @denial SimpleList", "it is false that p or q").means(Sentence::Not);
    g.rule("Simple[denial] -> @denial Biconditional", "it is false that p iff q")
        .means(Sentence::Not);
    g.rule("Simple[denial] -> Adjunct , SimpleList", "today, p and q")
        .cost(1)
        .means(|part: Phrase<Part>, list: S| Sentence::Fronted((*part).clone(), list));
    g.rule("Simple[denial] -> Preverb ,? SimpleList", "perhaps p and q").cost(1).tries(fronted);
    g.rule("Simple[consequent] -> for Np ,? Consequent", "for every number x, x is even")
        .tries(|bound: Np, body: S| (!bound.refers()).then_some(Sentence::Binding(bound, body)));
    g.rule("Letters -> Letter and|, Letter", "x and y").means(|| ());
    g.rule("Letters -> Letter , Letter ,? and Letter", "x, y and z").means(|| ());
    g.rule(
        "Simple[consequent] -> for Det Compound[plural] Letters ,? Consequent",
        "for all sets x and y, p",
    )
    .means(|determiner: Phrase<Determiner>, noun: Phrase<Nominal>, letters: Words, body: S| {
        bindings(&determiner, &noun, &letters, &body)
    });
    g.rule("Simple[consequent] -> for Det Letters ,? Consequent", "for all x and y, p").means(
        |determiner: Phrase<Determiner>, letters: Words, body: S| {
            bindings(&determiner, &implied(&letters, "thing", true), &letters, &body)
        },
    );

    g.rule("Inversions -> Inverted nor Inverted", "is it late nor did Ann call")
        .means(|first: S, second: S| Sentence::joined(Joint::Nor, first, second));
    g.rule("Inversions -> Inversions nor Inverted", "is it late nor is it wet nor did Ann call")
        .tries(|list: S, last: S| {
            let items = list.list()?.items.iter().cloned().chain([last]).collect();
            Some(Sentence::List(List { joint: Joint::Nor, items, is_marked: true }))
        });
    g.rule("Simple[disjunct] -> neither Inversions", "neither is it late nor did Ann call").same();
}

/// A quantifier for each of some letters.
fn bindings(
    determiner: &Determiner,
    noun: &Phrase<Nominal>,
    letters: &[Word],
    body: &S,
) -> Sentence {
    let bound = |letter: &Word| {
        noun.with(NounPhrase::Determined(
            determiner.clone(),
            noun.with(Nominal::Lettered(noun.clone(), letter.clone())),
        ))
    };
    let later = letters[1..].iter().rev().filter(|word| word.is_letter());
    let inner = later.fold(body.clone(), |body, letter| {
        body.with(Sentence::Binding(bound(letter), body.clone()))
    });
    Sentence::Binding(bound(&letters[0]), inner)
}

fn conditionals(g: &mut Grammar) {
    g.rule("Antecedent -> Buts[closed conjunct disjunct denial]", "it rains").same();
    g.rule(
        "Antecedent -> Antecedent ,? or if Buts[closed conjunct disjunct]",
        "it rains or if it snows",
    )
    .means(|first: S, second: S| Sentence::joined(Joint::Or, first, second));
    g.rule(
        "Antecedent -> Antecedent ,? and if Buts[closed conjunct disjunct]",
        "it rains and if it snows",
    )
    .means(|first: S, second: S| Sentence::joined(Joint::And, first, second));

    // In "if A, B, and if C, D" the second conditional is no part of the first.
    g.rule("Consequent -> Part[closed conjunct disjunct denial condition]", "I stay").same();
    g.rule("Consequent -> Simple[consequent]", "if it snows, I stay").same();
    g.rule("Consequent -> PartList[closed conjunct disjunct denial]", "I stay, and Ann sings")
        .same_if(|list: S| list.list().is_some_and(|list| list.joint != Joint::But));

    for (word, example, link) in
        [("@if", "if", Link::If), ("@unless", "unless", Link::Unless), ("@iff", "iff", Link::Iff)]
    {
        let leading = move |condition: S, main: S| conditional(link, condition, main);
        g.rule(
            &format!("Simple[consequent] -> {word} Antecedent ,|then|,_then Consequent"),
            &format!("{example} p, q"),
        )
        .means(leading);
        g.rule(
            &format!("Simple[consequent] -> {word} Antecedent Consequent"),
            &format!("{example} it rains I stay"),
        )
        .cost(2)
        .means(leading);
    }
    g.rule("Simple[consequent] -> @if PartList ,? then Consequent", "if p, and q, then r")
        .cost(1)
        .means(|condition: S, main: S| conditional(Link::If, condition, main));
    g.rule("Simple[consequent] -> @only-if Antecedent ,? Inverted", "only if it rains will I stay")
        .means(|condition: S, main: S| conditional(Link::OnlyIf, condition, main));
    g.rule(
        "Simple[consequent] -> @only-if Antecedent ,|,_then Consequent",
        "only if it rains, I stay",
    )
    .means(|condition: S, main: S| conditional(Link::OnlyIf, condition, main));
    g.rule("Simple[consequent] -> Inverted ,|,_then Consequent", "had Ann won, Bob would cheer")
        .tries(|condition: S, main: S| {
            condition.words[0]
                .among(&["had", "were", "should"])
                .then(|| conditional(Link::If, condition, main))
        });
    g.rule(
        "Simple[consequent] -> although|though|even_though|since|while Antecedent , Consequent",
        "although p, q",
    )
    .means(|first: S, second: S| Sentence::joined(Joint::But, first, second));

    let (inside, open) =
        ("Buts[closed conjunct disjunct denial]", "closed conjunct disjunct denial");
    for (word, example, link) in [
        ("@if", "if", Link::If),
        ("@only-if", "only if", Link::OnlyIf),
        ("@unless", "unless", Link::Unless),
    ] {
        let trailing = move |main: S, condition: S| conditional(link, condition, main);
        g.rule(
            &format!("Simple[condition] -> {inside} {word} Antecedent"),
            &format!("p {example} q"),
        )
        .means(trailing);
        g.rule(
            &format!("Part[condition] -> Parts[{open} consequent] , {word} Antecedent"),
            &format!("p, {example} q"),
        )
        .means(trailing);
    }
    g.rule(&format!("Simple[condition] -> {inside} @implies that? {inside}"), "p implies q")
        .means(|condition: S, main: S| conditional(Link::If, condition, main));
    g.rule(
        "Part[condition] -> Simple[condition] ,? but|and not_otherwise|only_then",
        "p if q, but not otherwise",
    )
    .tries(|whole: S| match &*whole {
        Sentence::Conditional { link: Link::If, condition, main } => {
            Some(conditional(Link::Iff, condition.clone(), main.clone()))
        }
        _ => None,
    });

    let both_ways = |main: S, condition: S| conditional(Link::Iff, condition, main);
    g.rule(&format!("Biconditional -> Buts[{open} condition] @iff Buts"), "p iff q")
        .means(both_ways);
    g.rule("Part[condition] -> Biconditional", "p iff q").same();
    g.rule(&format!("Part[condition] -> Parts[{open}] , @iff Buts"), "p, iff q").means(both_ways);
}

fn lists(g: &mut Grammar) {
    let joined = |joint| move |first: S, second: S| Sentence::joined(joint, first, second);
    Lists {
        of: "Simple",
        shared: "",
        conjoined: "",
        pause: "",
        cost: 0,
        examples: ["p", "q", "r"],
    }
    .add::<Sentence>(g);
    g.rule("Buts[=end] -> Simples[=end]", "p").same();
    g.rule("Buts -> Simples[closed disjunct] ,|;? but|and not both", "p or q, but not both")
        .means(Sentence::Exclusive);
    g.rule(
        "Buts -> Simples[closed disjunct] ,? or perhaps|maybe|possibly? both",
        "p or q, or both",
    )
    .same();
    g.rule(
        "Buts[=end] -> Buts[closed conjunct disjunct] @but Simples[closed conjunct disjunct denial consequent]",
        "p but q",
    )
    .means(joined(Joint::But));

    g.rule("Part[=end] -> Buts[=end]", "p").same();
    for (word, example, joint) in [("and|but", "and", Joint::And), ("or", "or", Joint::Or)] {
        for end in ["condition", "consequent"] {
            let one = if end == "condition" { "p if q" } else { "if p, q" };
            g.rule(
                &format!("Parts[{end}] -> Simple[{end}] {word} Simple[{end}]"),
                &format!("{one} {example} {one}"),
            )
            .means(joined(joint));
        }
    }
    // A comma closes whatever stands before it.
    g.rule("Section -> Part", "p").same();
    Lists {
        of: "Section",
        shared: "",
        conjoined: "",
        pause: ",",
        cost: 0,
        examples: ["p", "q", "r"],
    }
    .add::<Sentence>(g);
    g.rule("Parts[=end] -> Part[=end]", "p").same();
    g.rule("Parts[=end] -> PartList[=end]", "p, and q").same();
    g.rule("PartList -> SectionList", "p, and q").same_if(|list: S| !ends_in_conditional(&list));
    g.rule("PartList[consequent] -> SectionList", "p, and if q, r")
        .same_if(|list: S| ends_in_conditional(&list));
    g.rule("Part[disjunct] -> Section[disjunct]", "either p, or q").same();
    g.rule("Parts[=end] -> Parts , @but|@while Part[=end]", "p, but q").means(joined(Joint::But));
    g.words("@while", "while | since");
    g.rule("Parts -> Parts , nor|and_neither|and_nor Inverted", "it is not late, nor did Ann call")
        .means(|first: S, second: S| {
            Sentence::joined(Joint::And, first, second.with(Sentence::Not(second.clone())))
        });

    g.rule("Chain -> Parts", "p").same();
    g.rule("Chain -> Chain ; and|but? Parts", "p; q").means(joined(Joint::And));
    g.rule("Chain -> Chain ; @or Parts", "p; or q").means(joined(Joint::Or));
    g.rule("Chain -> Chain ;|, otherwise|else ,? Part", "if p, q; otherwise r")
        .means(Sentence::Otherwise);
    g.rule("Sentence -> Chain", "p").same();

    g.rule("Claims -> Part", "p").means(|only: S| vec![only]);
    g.rule("Claims -> Claims ; Part", "p; q")
        .means(|before: Phrase<Vec<S>>, last: S| [&before[..], &[last]].concat());
    g.rule(
        "Sentence -> Count of these|the_following is|are true : Claims",
        "exactly one of these is true: p; q",
    )
    .means(|count: Phrase<(Option<Bound>, u32)>, claims: Phrase<Vec<S>>| {
        Sentence::Count(count.0.unwrap_or(Bound::Exactly), count.1, claims.to_vec())
    });
}

fn ends_in_conditional(list: &S) -> bool {
    list.list().and_then(|list| list.items.last()).is_some_and(|item| {
        matches!(**item, Sentence::Conditional { .. }) && connectives::opens_condition(&item.words)
    })
}

/// "A is sufficient for B", where each can be a clause, an infinitive, a gerund or a thing.
fn conditions(g: &mut Grammar) {
    let unsaid = |predicate: Vp| Sentence::Clause(predicate.with(NounPhrase::Unsaid), predicate);
    g.rule("Event -> that Simples[closed conjunct disjunct]", "that Ann wins").same();
    g.rule("Event -> Atom", "p").same();
    g.rule("Infinitive -> for Nps[object] to Vps[plain]", "for Ann to win").means(Sentence::Clause);
    g.rule("Infinitive -> for Nps[object] not to Vps[plain]", "for Ann not to win").means(
        |subject: Np, denied: Vp| {
            Sentence::Clause(subject, denied.with(Predicate::Not(denied.clone())))
        },
    );
    g.rule("Infinitive -> to Vps[plain]", "to win").means(unsaid);
    g.rule("Event -> Infinitive", "to win").same();
    g.rule("Event -> Owner Vps[ing]", "Ann's winning")
        .means(|owner: Phrase<Np>, action: Vp| Sentence::Clause((*owner).clone(), action));
    g.rule("Event -> Nps Vps[ing]", "Ann winning").cost(1).means(Sentence::Clause);
    g.rule("Event -> Vps[ing]", "winning").means(unsaid);
    g.rule("Event -> Nps", "oxygen").cost(2).means(|thing: Np| {
        Sentence::Clause(thing.with(NounPhrase::There), thing.with(Predicate::Is(thing.clone())))
    });
    g.rule("Goal -> for Event", "for winning").same();
    g.rule("Goal -> in_order? Infinitive", "for Bob to cheer").same();

    for (words, link) in [
        ("sufficient", Link::If),
        ("necessary", Link::OnlyIf),
        ("necessary_and_sufficient", Link::Iff),
    ] {
        let plain = words.replace('_', " ");
        g.rule(&format!("Condition -> {words}"), &plain).means(move || link);
    }
    g.rule("Condition -> a Condition condition", "a necessary condition").same();
    g.rule("Simple[denial] -> Event is Condition Goal", "winning is sufficient for cheering")
        .means(|event: S, link: Phrase<Link>, goal: S| conditional(*link, event, goal));
    g.rule(
        "Simple[denial] -> Condition Goal is Event",
        "a necessary condition for cheering is that Ann wins",
    )
    .means(|link: Phrase<Link>, goal: S, event: S| conditional(*link, event, goal));
    g.rule(
        "Simple[denial] -> Goal ,? it is Condition Event",
        "for Bob to cheer, it is necessary that Ann wins",
    )
    .means(|goal: S, link: Phrase<Link>, event: S| conditional(*link, event, goal));
    g.rule(
        "Simple[denial] -> it is Condition Event Goal",
        "it is necessary to study in order to pass",
    )
    .tries(|link: Phrase<Link>, event: S, goal: S| {
        let is_marked = |words: &Words| words[0].among(&["in", "for"]);
        is_marked(&goal.words).then(|| conditional(*link, event, goal))
    });
}
