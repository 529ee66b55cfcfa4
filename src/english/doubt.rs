//! Where a reading may not be what the writer meant, so that no verdict on it is given without a word.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::{
    Refusal,
    clause::Tense,
    lexicon::{self, Class},
    sense::Sense,
    word::{self, Word},
};
use crate::{
    Budget,
    formula::{Argument, Atom, Connective, Formula, Vocabulary},
    input::prose::{numbered, quoted},
    validity::Constraints,
};

/// Doubts of one kind that are given.
const OF_A_KIND: usize = 4;

/// Among more atoms than this, no pair is tried for whether it decides the verdict.
const COMPARED: usize = 40;

const TENSES: &str = "their tenses differ";

/// A clause of the text, and the atom that it became.
pub(super) struct Use {
    pub atom: Atom,
    pub words: Vec<Word>,
    pub sense: Sense,
    pub sentence: usize,
    /// Whether it is part of a conditional.
    pub is_supposed: bool,
    /// Whether it was written in full, and shared nothing with another clause.
    pub is_whole: bool,
    pub is_keyed: bool,
}

impl Use {
    fn quoted(&self) -> String {
        quoted(&word::text(&self.words))
    }
}

fn named(vocabulary: &Vocabulary, atom: Atom) -> String {
    format!(
        "{} ({})",
        vocabulary.name(atom),
        quoted(vocabulary.sentence(atom).unwrap_or(vocabulary.name(atom)))
    )
}

/// Clauses that differ but became one atom, and clauses that look alike but became two.
pub(super) fn of_reading(uses: &[Use], vocabulary: &Vocabulary) -> [Vec<String>; 2] {
    let mut by_atom: IndexMap<Atom, Vec<&Use>> = IndexMap::new();
    uses.iter().for_each(|said| by_atom.entry(said.atom).or_default().push(said));
    let merged =
        by_atom.values().filter_map(|uses| uses.iter().find_map(|said| merging(uses[0], said)));
    let firsts: Vec<&Use> = by_atom.values().map(|uses| uses[0]).collect();
    let pairs = firsts
        .iter()
        .enumerate()
        .flat_map(|(at, second)| firsts[..at].iter().map(move |first| (*first, *second)));
    let alike = pairs.filter(|(a, b)| !(a.is_keyed && b.is_keyed)).filter_map(|(a, b)| {
        let relation = likeness(&a.sense, &b.sense, a.sentence == b.sentence)?;
        Some(format!(
            "{} and {} {relation}, but became different atoms",
            named(vocabulary, a.atom),
            named(vocabulary, b.atom)
        ))
    });
    // One word on tenses is enough.
    let mut has_tense = false;
    let merged =
        merged.filter(|note| !note.ends_with(TENSES) || !std::mem::replace(&mut has_tense, true));
    [merged.take(OF_A_KIND).collect(), alike.take(OF_A_KIND).collect()]
}

fn merging(a: &Use, b: &Use) -> Option<String> {
    let ([a_count, the_count, never], [other_a, other_the, other_never]) =
        (a.sense.shades, b.sense.shades);
    let tenses = [a.sense.tense, b.sense.tense];
    let are_contraries = a.sense.affirmed != b.sense.affirmed;
    let has_once =
        [a, b].iter().any(|said| said.words.iter().any(|word| word.among(&["once", "ever"])));
    let why = if a.is_keyed && tenses[0] == tenses[1] {
        return None;
    } else if tenses[0] != tenses[1] && tenses.contains(&Tense::Past) {
        TENSES
    } else if tenses == [Tense::Must; 2] && are_contraries
        || [a, b].iter().any(|said| {
            said.sense.tense == Tense::Must
                && tenses[0] != tenses[1]
                && !said.is_supposed
                && said.sentence < a.sentence.max(b.sentence)
        })
    {
        "\"must\" may say more"
    } else if a_count != other_a && the_count != other_the {
        "one has \"a\" and the other \"the\""
    } else if never != other_never && !has_once {
        "\"never\" says more than \"not\""
    } else if are_contraries && a.words[0].among(&["a", "an"]) {
        "they may be about different things"
    } else {
        return None;
    };
    Some(format!("{} and {} were given one atom, although {why}", a.quoted(), b.quoted()))
}

fn likeness(a: &Sense, b: &Sense, share_sentence: bool) -> Option<&'static str> {
    if a.gist == b.gist {
        return Some("differ only in tense");
    }
    let only = |own: &Sense, other: &Sense| {
        own.gist.iter().filter(|word| !other.gist.contains(word)).cloned().collect::<Vec<_>>()
    };
    let (in_a, in_b) = (only(a, b), only(b, a));
    let shares_content = || a.content().iter().any(|word| b.content().contains(word));
    let is_slight =
        |word: &String| lexicon::is_small(word) || ["him", "them", "me", "us"].contains(&&**word);
    match (&in_a[..], &in_b[..]) {
        ([x], [y]) if lexicon::are_opposites(x, y) && !share_sentence => Some("may be opposites"),
        (x, []) | ([], x) if x.iter().any(|word| word == "not") => Some("may be opposites"),
        // Within a sentence, the writer meant to tell them apart.
        _ if share_sentence || in_a.len().min(in_b.len()) > 3 || !shares_content() => None,
        ([x], [y]) if x.len().min(y.len()) > 3 && strsim::osa_distance(x, y) <= 1 + x.len() / 8 => {
            Some("look alike")
        }
        ([x], [y])
            if lexicon::singular(x).as_ref() == Some(y)
                || lexicon::singular(y).as_ref() == Some(x) =>
        {
            Some("look alike")
        }
        (x, y) if x.iter().all(is_slight) || y.iter().all(is_slight) => Some("look alike"),
        _ => None,
    }
}

/// A clause with a quantifier that shares a word with another, or is about everything.
pub(super) fn quantifier(uses: &[Use]) -> Option<Refusal> {
    uses.iter().filter(|said| !said.is_keyed).find_map(|said| {
        let is_quantifier = |(at, word): &(usize, &Word)| word.is(Class::Quantifier) && (*at == 0 || !word.among(&["no", "any", "only"]) && !said.words[at - 1].among(&["as", "of"]));
        let (_, word) = said.words.iter().enumerate().find(is_quantifier)?;
        let content = said.sense.content();
        uses.iter().find(|other| other.atom != said.atom && other.sense.content().iter().any(|word| content.contains(word)))?;
        let message = format!("the answer turns on the quantifier {}, which was not read as one", quoted(&word.text));
        Some(Refusal::new(std::slice::from_ref(word), message, "`tollens check` reads a clause that starts with \"all\", \"some\" or \"no\", and any quantifier in symbols; a key can give this clause an atom all the same"))
    })
}

/// What may have been lost in reading an argument that came out invalid.
pub(crate) fn of_verdict(argument: &Argument, budget: &Budget) -> Vec<String> {
    let vocabulary = &argument.vocabulary;
    let atoms = |formula: &Formula| {
        let mut atoms = FxHashSet::default();
        formula.walk(&mut |part| {
            atoms.extend(if let Formula::Atom(atom) = part { Some(*atom) } else { None })
        });
        atoms
    };
    let premises: Vec<FxHashSet<Atom>> = argument.premises.iter().map(atoms).collect();
    let sentences: Vec<FxHashSet<Atom>> =
        premises.iter().cloned().chain(argument.conclusion.iter().map(atoms)).collect();
    let all = vocabulary.sorted();
    let count = |among: &[FxHashSet<Atom>], atom: &Atom| {
        among.iter().filter(|atoms| atoms.contains(atom)).count()
    };
    let unmet = all.iter().filter(|atom| {
        !premises.is_empty() && count(&premises, atom) == 0 && count(&sentences, atom) > 0
    });
    let mut notes: Vec<String> = unmet.take(OF_A_KIND).map(|&atom| format!("{} stands only in the conclusion; if a premise says it in other words, use the same ones", named(vocabulary, atom))).collect();

    // A link that was lost leaves a premise cut off, or clauses with no partner.
    let mut reached: FxHashSet<Atom> = argument.conclusion.iter().flat_map(atoms).collect();
    let mut apart: Vec<(usize, &FxHashSet<Atom>)> =
        (1..).zip(&premises).filter(|(_, atoms)| !atoms.is_empty()).collect();
    while let Some(place) = apart.iter().position(|(_, atoms)| !atoms.is_disjoint(&reached)) {
        reached.extend(apart.remove(place).1);
    }
    let pairs = all
        .iter()
        .enumerate()
        .flat_map(|(at, &second)| all[..at].iter().map(move |&first| (first, second)));
    let long_words = |atom: &Atom| {
        vocabulary
            .sentence(*atom)
            .unwrap_or_default()
            .split(' ')
            .filter(|word| !lexicon::is_small(word))
            .collect::<FxHashSet<_>>()
    };
    let suspects =
        pairs.take_while(|_| all.len() <= COMPARED && notes.is_empty()).filter(|(a, b)| {
            let counts = [a, b].map(|atom| count(&sentences, atom));
            let are_near = counts == [1, 1]
                || (counts.contains(&1) && !long_words(a).is_disjoint(&long_words(b)));
            are_near && !sentences.iter().any(|atoms| atoms.contains(a) && atoms.contains(b))
        });
    let decides = |(a, b): (Atom, Atom)| {
        [(Connective::Iff, "say the same"), (Connective::Xor, "deny each other")]
            .into_iter()
            .find_map(|(link, relation)| {
                let premises: Vec<Formula> = argument
                    .premises
                    .iter()
                    .cloned()
                    .chain([Formula::binary(link, Formula::Atom(a), Formula::Atom(b))])
                    .collect();
                let linked = Constraints { premises: &premises, ..argument.refutation() };
                let is_valid = linked.solve(budget).ok()?.is_none()
                    && Constraints { denied: None, ..linked }.solve(budget).ok()?.is_some();
                is_valid.then(|| {
                    format!(
                        "if {} and {} {relation}, the argument is valid",
                        named(vocabulary, a),
                        named(vocabulary, b)
                    )
                })
            })
    };
    let mut lonely: Vec<(Atom, Atom)> = suspects.collect();
    lonely.sort_by_key(|(a, b)| count(&sentences, a) + count(&sentences, b));
    notes.extend(lonely.into_iter().find_map(decides));
    if notes.is_empty() && !apart.is_empty() {
        let which = numbered("premise", &apart.iter().map(|premise| premise.0).collect::<Vec<_>>());
        notes.push(format!("no clause links {which} to the conclusion; if one does in other words, use the same ones"));
    }
    notes
}
