//! Clauses, verb phrases, and what can follow "is".

use super::{
    coordination::{Joinable, Lists},
    production::Grammar,
    syntax::{
        Auxiliary, Determiner, Helping, Joint, NounPhrase, Np, Part, Phrase, Predicate, S,
        Sentence, Verb, Vp,
    },
};
use crate::english::words::{
    classes::Class,
    word::{Word, Words},
};

pub(super) fn add(grammar: &mut Grammar) {
    clauses(grammar);
    auxiliaries(grammar);
    either_kind(grammar);
    verbs(grammar);
    complements(grammar);
    adjuncts(grammar);
}

type Aux = Phrase<Helping>;

fn helped(auxiliary: &Aux, rest: Vp) -> Predicate {
    Predicate::Auxiliary(Auxiliary { words: auxiliary.words.clone(), kind: **auxiliary }, rest)
}

fn elided(auxiliary: &Aux) -> Vp {
    auxiliary.with(helped(auxiliary, auxiliary.with(Predicate::Elided)))
}

/// A verb or an adjective with one more part.
fn with(head: &Vp, part: Part) -> Option<Predicate> {
    // What follows a clause or an infinitive belongs to that.
    if let Predicate::Verb(_, parts) | Predicate::Adjective(_, parts) = &**head
        && matches!(parts.last(), Some(Part::Embedded(_) | Part::Unread(_)))
    {
        return None;
    }
    let longer = |parts: &[Part]| parts.iter().cloned().chain([part]).collect();
    match &**head {
        Predicate::Verb(verb, parts) => Some(Predicate::Verb(verb.clone(), longer(parts))),
        Predicate::Adjective(word, parts) => {
            Some(Predicate::Adjective(word.clone(), longer(parts)))
        }
        _ => None,
    }
}

fn is_of(head: &Vp, class: Class) -> bool {
    matches!(&**head, Predicate::Verb(verb, _) if class.has(&verb.plain))
}

/// "Not" takes a list, unless that would be said another way: "not rich but famous", "not rich and not famous".
fn denied(inner: Vp) -> Option<Predicate> {
    let is_apart = inner.list().is_some_and(|list| {
        !list.is_marked
            && (list.joint == Joint::But || list.items.iter().any(|item| item.is_negated()))
    });
    (!is_apart).then_some(Predicate::Not(inner))
}

/// "Not rich or famous" denies both, so its "not" is not the first item's alone.
fn is_one_denial(list: &Vp) -> bool {
    list.list().is_some_and(|list| {
        list.joint == Joint::Or
            && matches!(*list.items[0], Predicate::Not(_))
            && !list.items[1].is_negated()
    })
}

/// An adverb before a clause. "Only" and its like belong to the subject.
pub(super) fn fronted(adverb: Words, rest: S) -> Option<Sentence> {
    (!adverb.iter().any(|word| word.is(Class::Focusing)))
        .then_some(Sentence::Fronted(Part::Adverb(adverb), rest))
}

fn clauses(g: &mut Grammar) {
    g.rule("Clause[=gap] -> Nps[subject =number] Vp[finite =number =gap]", "Ann sings")
        .means(Sentence::Clause);
    g.rule("Clause -> Nps[subject =number] VpList[finite =number]", "Ann sings and dances")
        .cost(1)
        .means(Sentence::Clause);
    g.rule("Clause -> There Vp[finite]", "there is a light").tries(|there: Np, rest: Vp| {
        (rest.words.has(&["exists", "exist"])
            || rest.words.iter().any(|word| word.is(Class::Be) || word.among(&["'s"])))
        .then_some(Sentence::Clause(there, rest))
    });
    g.rule("There -> there", "there").means(|| NounPhrase::There);
    g.rule("Clause -> Adjunct ,? Clause", "today it snows")
        .cost(1)
        .means(|part: Phrase<Part>, rest: S| Sentence::Fronted((*part).clone(), rest));
    g.rule("Clause -> Preverb ,? Clause", "sometimes it snows").cost(1).tries(fronted);
    g.rule("Clause -> it is|was Nps[=number] who|that Vp[finite =number]", "it was Ann who won")
        .means(Sentence::Clause);
    g.rule(
        "Clause -> it is|was not Nps[=number] who|that Vp[finite =number]",
        "it was not Ann who won",
    )
    .means(|subject: Np, rest: Vp| {
        Sentence::Not(rest.with(Sentence::Clause(subject, rest.clone())))
    });

    g.rule("Helper[=number] -> Be[finite =number]", "is").same();
    g.rule("Helper[=number] -> Do[=number]", "does").same();
    g.rule("Helper[=number] -> Have[finite =number]", "has").same();
    g.rule("Helper -> Modal[finite]", "will").same();
    let echo = |auxiliary: Aux, subject: Np| Sentence::Clause(subject, elided(&auxiliary));
    g.rule("Clause -> so Helper[=number] Nps[subject =number]", "so does Bob").means(echo);
    g.rule("Inverted -> Helper[=number] Nps[subject =number]", "does Bob").cost(1).means(echo);
    g.rule("Clause -> neither Helper[=number] Nps[subject =number]", "neither is Bob").means(
        move |auxiliary: Aux, subject: Np| {
            Sentence::Not(subject.with(echo(auxiliary, subject.clone())))
        },
    );
    for (auxiliary, rest, example) in [
        ("Be[finite =number]", "Preds", "is Ann in"),
        ("Do[=number]", "Vps[plain]", "does Ann sing"),
        ("Have[finite =number]", "Vps[perfect]", "has Ann left"),
        ("Modal[finite]", "Vps[plain]", "will Ann sing"),
    ] {
        g.rule(&format!("Inverted -> {auxiliary} Nps[subject =number] {rest}"), example).means(
            |auxiliary: Aux, subject: Np, rest: Vp| {
                Sentence::Clause(subject, rest.with(helped(&auxiliary, rest.clone())))
            },
        );
    }
    g.rule("Inverted -> Be[finite] There Preds", "is there a light").means(
        |auxiliary: Aux, there: Np, rest: Vp| {
            Sentence::Clause(there, rest.with(helped(&auxiliary, rest.clone())))
        },
    );
}

fn auxiliaries(g: &mut Grammar) {
    let all = "=form =number =gap";
    let plainly =
        |auxiliary: Aux, rest: Vp| (!is_one_denial(&rest)).then(|| helped(&auxiliary, rest));
    g.rule(&format!("Vp[{all}] -> Core[{all}]"), "sings").same_if(|core: Words| {
        // With nothing after them, "did" and "has" are auxiliaries.
        core.len() > 1 || !(core[0].is(Class::Do) || core[0].is(Class::Have))
    });
    g.rule(&format!("Vp[{all}] -> Be[=form =number] Preds[=gap]"), "is rich").tries(plainly);
    g.rule("Vp[finite =number =gap] -> Do[=number] Vps[plain =gap]", "does not sing").tries(
        move |auxiliary: Aux, rest: Vp| {
            plainly(auxiliary, rest.clone()).filter(|_| rest.words.has(&["not", "never", "ever"]))
        },
    );
    g.rule("Vp[finite =number =gap] -> Do[=number] Vps[plain =gap]", "does sing")
        .cost(2)
        .tries(plainly);
    g.rule(&format!("Vp[{all}] -> Have[=form =number] Vps[perfect =gap]"), "has left")
        .tries(plainly);
    g.rule(&format!("Vp[{all}] -> Modal[=form =number] Vps[plain =gap]"), "will sing")
        .tries(plainly);

    g.rule("Modal[=form =number] -> Be[=form =number] going to", "is going to")
        .means(|_: Words| Helping::Modal("will"));
    g.rule("Modal[finite] -> were to", "were to").means(|| Helping::Modal("were to"));
    g.rule("Modal[finite] -> ought to", "ought to").means(|| Helping::Modal("should"));
    g.rule("Modal[finite] -> is|are|am able to", "is able to").means(|| Helping::Modal("can"));

    g.rule("Vp[finite =number] -> Helper[=number]", "did")
        .cost(2)
        .means(|auxiliary: Aux| helped(&auxiliary, auxiliary.with(Predicate::Elided)));
    g.rule("Vp[finite =number] -> Helper[=number] not be?", "did not").cost(2).means(
        |auxiliary: Aux| {
            helped(&auxiliary, auxiliary.with(Predicate::Not(auxiliary.with(Predicate::Elided))))
        },
    );
    g.rule("Vp[plain] -> do so|be", "do so").means(|| Predicate::Elided);
    g.rule("Vp[plain] -> be", "be").cost(2).means(|| Predicate::Elided);

    let nonfinite = "plain ing perfect";
    for form in nonfinite.split(' ') {
        let example = match form {
            "plain" => "sing",
            "ing" => "singing",
            _ => "sung",
        };
        g.rule(&format!("Vp[{form} =gap] -> not Vps[{form} =gap]"), &format!("not {example}"))
            .tries(denied);
    }
}

/// What verb phrases and what follows "is" have in common: adverbs before them, and lists.
fn either_kind(g: &mut Grammar) {
    let all = "=form =number =gap";
    for (kind, features, example, floated) in
        [("Vp", all, "sing", "=form plural"), ("Pred", "=gap", "rich", "")]
    {
        g.rule(
            &format!("{kind}[{features}] -> Never {kind}s[{features}]"),
            &format!("never {example}"),
        )
        .tries(|never: Words, rest: Vp| {
            let ever = Part::Adverb(vec![never[0].respelled("ever")].into());
            let Predicate::Not(rest) = denied(rest)? else { return None };
            Some(Predicate::Not(rest.with(Predicate::Modified(ever, rest.clone()))))
        });
        g.rule(
            &format!("{kind}[{features}] -> Preverb {kind}s[{features}]"),
            &format!("often {example}"),
        )
        .means(|adverb: Words, rest: Vp| Predicate::Modified(Part::Adverb(adverb), rest));
        g.rule(
            &format!("{kind}[{floated}] -> all|both|each {kind}[{floated}]"),
            &format!("both {example}"),
        )
        .cost(1)
        .means(Predicate::Each);
        // In "he was either born here or he moved here", the "either" has strayed from the front.
        g.rule(
            &format!("{kind}[{features}] -> either {kind}[{features}]"),
            &format!("either {example}"),
        )
        .cost(2)
        .same();
        let shared = features.trim_end_matches("=gap");
        g.rule(
            &format!("{kind}List[{shared}] -> {kind}s[{shared}] ,? @but {kind}s[{shared}]"),
            &format!("{example} but {example}"),
        )
        .means(|first: Vp, second: Vp| Predicate::joined(Joint::But, first, second));
        g.rule(
            &format!("{kind}List[{shared}] -> {kind}s[{shared}] , and {kind}[{shared}]"),
            &format!("{example}, and {example}"),
        )
        .cost(1)
        .means(|first: Vp, second: Vp| Predicate::joined(Joint::But, first, second));
        g.rule(
            &format!("{kind}List[{shared}] -> either? {kind}[{shared}] , or {kind}[{shared}]"),
            &format!("{example}, or {example}"),
        )
        .cost(2)
        .means(|first: Vp, second: Vp| Predicate::joined(Joint::Or, first, second));
        g.rule(
            &format!("{kind}[{shared}] -> {kind}List[{shared}] Adjunct"),
            &format!("{example} or {example} today"),
        )
        .cost(2)
        .means(|list: Vp, part: Phrase<Part>| Predicate::Modified((*part).clone(), list));
    }
    g.rule("Never -> never", "never").means(|| ());
    Lists {
        of: "Vp",
        shared: "=form =number",
        conjoined: "",
        pause: "",
        cost: 0,
        examples: ["sing", "dance", "play"],
    }
    .add::<Predicate>(g);
}

/// A `Head` is a verb that can still take its object, and a `Core` has had its chance.
fn verbs(g: &mut Grammar) {
    let (own, gapped) = ("=form =number", "=form =number gapped");
    let gap = |head: &Vp| head.with(NounPhrase::Gap);
    g.rule(&format!("Head[{own}] -> Verb[{own}]"), "sings")
        .means(|verb: Phrase<Verb>| Predicate::Verb((*verb).clone(), Vec::new()));
    g.rule(&format!("Head[{own}] -> Head[{own}] Particle"), "picks up").cost(2).tries(
        |head: Vp, particle: Words| {
            with(&head, Part::Adverb(particle)).filter(|_| head.words.len() == 1)
        },
    );
    g.rule(&format!("Core[{own}] -> Head[{own}]"), "sings").same();
    g.rule(&format!("Core[{own}] -> Head[{own}] Nps[object]"), "likes Ann")
        .tries(|head: Vp, object: Np| with(&head, Part::Object(object)));
    g.rule(&format!("Core[{own}] -> Head[{own}] Np[object] Nps[object]"), "gives Ann a book")
        .cost(3)
        .tries(|head: Vp, first: Np, second: Np| {
            with(&head.with(with(&head, Part::Object(first))?), Part::Object(second))
        });
    for (word, joint) in [("and", Joint::And), ("or", Joint::Or)] {
        g.rule(
            &format!("Vp[{own}] -> Head[{own}] {word} Head[{own}] Nps[object]"),
            &format!("washes {word} dries it"),
        )
        .cost(2)
        .tries(move |first: Vp, second: Vp, object: Np| {
            let full = |head: &Vp| Some(head.with(with(head, Part::Object(object.clone()))?));
            Some(Predicate::joined(joint, full(&first)?, full(&second)?))
        });
    }
    g.rule(&format!("Core[{gapped}] -> Head[{own}]"), "likes").tries(move |head: Vp| {
        // In "everyone that Ann did", a verb is left out.
        with(&head, Part::Object(gap(&head))).filter(|_| !head.words.has(&["did"]))
    });
    g.rule(&format!("Core[{gapped}] -> Core[{own}] Preposition"), "speaks to").cost(1).tries(
        move |core: Vp, preposition: Words| {
            with(&core, Part::Oblique(preposition[0].clone(), gap(&core)))
        },
    );

    let any = "=form =number =gap";
    g.rule(&format!("Core[{any}] -> Core[{any}] Adjunct"), "sings today")
        .tries(|core: Vp, part: Phrase<Part>| with(&core, (*part).clone()));
    g.rule(&format!("Core[{any}] -> Core[{any}] Particle"), "turns it on")
        .cost(2)
        .tries(|core: Vp, particle: Words| with(&core, Part::Adverb(particle)));
    g.rule(&format!("Core[{any}] -> Core[{any}] Embedded"), "wants to sing")
        .tries(|core: Vp, words: Words| with(&core, Part::Embedded(words)));
    g.rule(&format!("Core[{any}] -> Core[{any}] Unread"), "sings ho hum")
        .tries(|core: Vp, words: Words| with(&core, Part::Unread(words)));
    g.rule(
        &format!("Core[{own}] -> Core[{own}] Simples[closed conjunct disjunct]"),
        "says it rains",
    )
    .cost(1)
    .tries(|core: Vp, clause: Words| {
        with(&core, Part::Embedded(clause)).filter(|_| is_of(&core, Class::Reporting))
    });
    g.rule(&format!("Core[{own}] -> Head[{own}] Np[object] Vps[plain]"), "saw Ann leave")
        .cost(2)
        .tries(|head: Vp, object: Np, action: Words| {
            with(&head.with(with(&head, Part::Object(object))?), Part::Embedded(action))
                .filter(|_| is_of(&head, Class::Perceiving))
        });
    g.rule(&format!("Core[{own}] -> Head[{own}] Vps[ing]"), "likes singing")
        .tries(|head: Vp, action: Words| with(&head, Part::Embedded(action)));
    g.rule(&format!("Core[{own}] -> Head[{own}] Pred"), "gets paid").cost(1).tries(
        |head: Vp, state: Vp| {
            let is_linking =
                matches!(&*head, Predicate::Verb(verb, _) if LINKING.contains(&&*verb.plain));
            with(&head, Part::Embedded(state.words.clone())).filter(|_| {
                is_linking && !matches!(*state, Predicate::Is(_) | Predicate::Place(..))
            })
        },
    );
    g.rule(&format!("Core[{any}] -> Core[{any}] State"), "paints it red")
        .cost(2)
        .tries(|core: Vp, state: Words| with(&core, Part::Embedded(state)));
    g.rule("State -> Ap", "red").same();
    g.rule("State -> Core[passive ing]", "published").same();
}

const LINKING: [&str; 14] = [
    "get", "become", "seem", "appear", "remain", "stay", "look", "feel", "sound", "taste", "smell",
    "turn", "grow", "go",
];

fn complements(g: &mut Grammar) {
    g.rule("Pred[=gap] -> Ap[=gap]", "rich").same();
    // With no article, a singular is taken as an adjective if it can be one.
    let is_mass = |thing: &Np| matches!(&**thing, NounPhrase::Determined(Determiner::Bare, noun) if !noun.head().is_plural);
    g.rule("Pred -> Np[object]", "a doctor").tries(move |thing: Np| {
        (!thing.refers() && !is_mass(&thing) && !thing.words[0].among(&["both"]))
            .then_some(Predicate::Is(thing))
    });
    g.rule("Pred -> Np[singular]", "rye bread")
        .cost(2)
        .tries(move |thing: Np| is_mass(&thing).then_some(Predicate::Is(thing)));
    g.rule("Pred -> Np", "the cook")
        .cost(1)
        .tries(|thing: Np| thing.refers().then_some(Predicate::Is(thing)));
    g.rule("Pred -> Preposition Nps[object]", "in the drawer")
        .means(|word: Words, place: Np| Predicate::Place(word[0].clone(), place));
    g.rule("Pred[gapped] -> Preposition", "in")
        .cost(1)
        .means(|word: Words| Predicate::Place(word[0].clone(), Phrase::new(word, NounPhrase::Gap)));
    g.rule("Pred[=gap] -> Core[passive =gap]", "admired by Ann").means(Predicate::Passive);
    g.rule("Pred[=gap] -> Vp[ing =gap]", "singing")
        .same_if(|action: Vp| !matches!(*action, Predicate::Not(_) | Predicate::Modified(..)));
    g.rule("Pred[=gap] -> not Preds[=gap]", "not rich").tries(denied);
    g.rule("Pred -> Pred Adjunct", "in Paris today").cost(2).tries(
        |inner: Vp, part: Phrase<Part>| {
            matches!(*inner, Predicate::Is(_) | Predicate::Place(..))
                .then(|| Predicate::Modified((*part).clone(), inner))
        },
    );
    g.rule("Pred -> Embedded", "to blame")
        .cost(3)
        .means(|words: Words| Predicate::Adjective(Word::new(""), vec![Part::Embedded(words)]));
    g.rule("Pred -> Unread", "ho hum")
        .means(|words: Words| Predicate::Adjective(Word::new(""), vec![Part::Unread(words)]));
    Lists {
        of: "Pred",
        shared: "",
        conjoined: "",
        pause: "",
        cost: 0,
        examples: ["rich", "wise", "here"],
    }
    .add::<Predicate>(g);

    let adjective = |words: Words| Predicate::Adjective(words[0].clone(), Vec::new());
    g.rule("Quality -> Adjective", "rich")
        .means(|word: Phrase<Word>| Predicate::Adjective((*word).clone(), Vec::new()));
    g.rule("Quality -> Degree Quality", "very rich")
        .tries(|degree: Words, inner: Vp| with(&inner, Part::Adverb(degree)));
    g.rule("Ap -> Quality", "rich").same();
    g.rule("Ap -> the same person|thing|man|woman|number? as Nps[object]", "the same as Ann")
        .means(|other: Np| {
            Predicate::Adjective(Word::new("same"), vec![Part::Oblique(Word::new("as"), other)])
        });
    g.rule("Ap -> Adverb", "here")
        .cost(1)
        .tries(move |words: Words| (words.len() == 1).then(|| adjective(words)));
    g.rule("Ap -> Particle", "on").cost(1).means(adjective);
    g.rule("Ap -> Measure Quality", "two metres long")
        .tries(|measure: Np, inner: Vp| with(&inner, Part::Object(measure)));
    g.rule("Ap[=gap] -> Ap[=gap] Adjunct", "fond of Ann")
        .tries(|inner: Vp, part: Phrase<Part>| with(&inner, (*part).clone()));
    g.rule("Ap -> Ap Embedded", "fit to serve")
        .tries(|inner: Vp, words: Words| with(&inner, Part::Embedded(words)));
    g.rule("Ap -> Ap Unread", "fit ho hum")
        .tries(|inner: Vp, words: Words| with(&inner, Part::Unread(words)));
    g.rule("Ap -> Quality Np[object]", "worth a dollar").cost(3).tries(|inner: Vp, object: Np| {
        with(&inner, Part::Object(object)).filter(|_| inner.words.has(&["worth", "opposite"]))
    });
    g.rule("Ap[gapped] -> Ap Preposition", "fond of").cost(1).tries(|inner: Vp, word: Words| {
        with(&inner, Part::Oblique(word[0].clone(), inner.with(NounPhrase::Gap)))
    });
}

fn adjuncts(g: &mut Grammar) {
    g.rule("Adjunct -> Preposition Nps[object]", "in Paris").cost(1).tries(
        |word: Words, object: Np| {
            // "Of" belongs to the noun before it, if there is one.
            (!word.has(&["of"]) || !follows_noun_phrase(&word))
                .then(|| Part::Oblique(word[0].clone(), object))
        },
    );
    g.rule("Adjunct -> Preposition Nps[object]", "of theft")
        .cost(3)
        .means(|word: Words, object: Np| Part::Oblique(word[0].clone(), object));
    g.rule("Adjunct -> Adverb", "quickly").means(Part::Adverb);
    g.rule("Adjunct -> Measure", "three times").cost(2).means(Part::Adverb);
    g.rule("Adjunct -> Circumstance", "before it rains").cost(1).means(Part::Embedded);
    g.rule("Adverb -> Degree Adverb", "very well").means(|| ());
    g.rule(
        "Adverb -> this|that|last|next|every|each|all|tomorrow|yesterday|some|one Time",
        "last night",
    )
    .means(|| ());
    g.rule(
        "Adverb -> at_all|as_well|at_least|a_lot|at_once|of_course|on_time|each_other|one_another",
        "at all",
    )
    .means(|| ());
    g.rule("Adverb -> Measure ago|later|earlier", "two days ago").means(|| ());
    g.rule("Preverb -> very|quite|most|fairly|rather Preverb", "very often").means(|| ());
    g.rule("Preverb -> no longer", "no longer").means(|| ());

    g.rule("Circumstance -> Subordinator Clause", "before it rains").cost(1).means(|| ());
    g.rule("Circumstance -> than|as|since|so_that|as_if|as_soon_as Clause", "than Bob does")
        .cost(1)
        .means(|| ());
    g.rule("Circumstance -> than|as Clause[gapped]", "than Bob lost").cost(2).means(|| ());
    g.rule("Circumstance -> Preposition Vps[ing]", "without paying").means(|| ());
    g.rule("Circumstance -> in_order|so_as to Vps[plain]", "in order to win").means(|| ());
    g.rule("Circumstance -> when|while|until|once Pred", "when wet").cost(2).means(|| ());
    g.rule("Circumstance -> Preposition Asked", "about what Ann likes").means(|| ());
    g.rule("Circumstance -> as|than Ap", "as possible").cost(1).means(|| ());

    g.rule("Embedded -> not? to Vps[plain]", "to sing").cost(1).means(|| ());
    g.rule("Embedded -> to Vp[plain gapped]", "to speak to").cost(3).means(|| ());
    g.rule("Embedded -> that Buts", "that it rains").cost(2).means(|| ());
    g.rule("Embedded -> Asked", "why it rains").means(|| ());
    g.rule("Asked -> Asking Simples", "why it rains")
        .cost(3)
        .tries(|word: Words, _: Words| (!word.has(&["when", "who", "which"])).then_some(()));
    g.rule("Asked -> what|whatever Clause[gapped]", "what Ann likes").cost(1).means(|| ());
    g.rule("Asked -> what Vp[finite]", "what happened").cost(1).means(|| ());
    g.rule("Asked -> Asking to Vps[plain =gap]", "how to swim").means(|| ());
}

fn follows_noun_phrase(word: &Words) -> bool {
    word.before().iter().rev().take(3).any(|before| before.is(Class::Determiner))
}

/// Whether a noun phrase is one like "every cat", whose noun is likely to have what follows it.
pub(super) fn is_universal(determiner: &Determiner) -> bool {
    matches!(determiner, Determiner::Every | Determiner::Any | Determiner::No)
}
