//! Sentences with "all", "some" and "no", as first-order formulas. `docs/quantifiers.md` states the forms.
//!
//! A sentence that is one categorical [`claim`] is read whole. Any other is read as propositional logic
//! reads it, and then each clause that is a claim takes the place of its atom.

mod claim;
mod gist;
mod main_verb;
mod property;
mod terms;

use tollens_encodings::descend;

use self::{
    claim::{Claim, with_some_for_any},
    terms::Terms,
};
use super::{
    Unread,
    atoms::{self, Symbolised},
    lexicon::Class,
    sense,
    tokenise::{self, has_verb},
    word::Word,
};
use crate::{
    formula::{Formula, Head, Symbol, Vocabulary},
    input::{Source, Span, limits::SENTENCE_WORDS},
};

/// Reads the sentences of one argument, with quantifiers if it turns on any.
pub(crate) fn symbolise(
    source: &Source<'_>,
    sentences: &[Span],
    vocabulary: &mut Vocabulary,
) -> Result<Symbolised, Unread> {
    let words: Vec<Vec<Word>> =
        sentences.iter().map(|&span| tokenise::words(source, span)).collect();
    let is_first_order = vocabulary.is_first_order();
    // Whoever gives sentences letters wants them left whole.
    let has_letters = vocabulary.key.iter().any(|(name, sentence)| {
        has_verb(sentence) && terms::keyed_property(name, sentence).is_none()
    });
    if (has_letters && !is_first_order) || words.iter().any(|words| words.len() > SENTENCE_WORDS) {
        return atoms::symbolise(source, sentences, vocabulary);
    }
    if let Some(unclear) = words.iter().find(|words| Claim::has_two_readings(words)) {
        return Err(sense::all_are_not(unclear));
    }
    let mut claims: Vec<Option<Claim>> = words.iter().map(|words| Claim::read(words)).collect();
    let whole: Option<Vec<&Claim>> = claims.iter().map(Option::as_ref).collect();
    if let Some(whole) = whole {
        let mut terms = Terms::new(&whole, vocabulary);
        if is_first_order || whole.iter().any(|claim| claim.is_quantified() || terms.links(claim)) {
            let formulas = whole.iter().map(|claim| terms.formula(claim)).collect();
            return Ok(terms.finish(formulas));
        }
    }

    let mut flat = vocabulary.clone();
    let propositional = atoms::symbolise(source, sentences, &mut flat);
    if is_first_order || !matches!(propositional, Ok(Symbolised { quantifier: None, .. })) {
        for claim in &mut claims {
            claim.take_if(|claim| !claim.is_quantified());
        }
        if let Some(mixed) = mixed(source, sentences, &claims, vocabulary)? {
            return Ok(mixed);
        }
    }
    *vocabulary = flat;
    propositional
}

/// Reads the sentences that are not among the `claims` clause by clause. None if no quantifier can be read.
fn mixed(
    source: &Source<'_>,
    sentences: &[Span],
    claims: &[Option<Claim>],
    vocabulary: &mut Vocabulary,
) -> Result<Option<Symbolised>, Unread> {
    let others: Vec<Span> = sentences
        .iter()
        .zip(claims)
        .filter(|(_, claim)| claim.is_none())
        .map(|(&span, _)| span)
        .collect();
    if others.iter().any(|&span| has_bound_pronoun(&tokenise::words(source, span))) {
        return Ok(None);
    }
    let mut flat = Vocabulary::default();
    let read = atoms::symbolise(source, &others, &mut flat)?;
    let mut signs = vec![[false; 2]; flat.len()];
    read.formulas.iter().for_each(|formula| mark_signs(formula, [false, true], &mut signs));
    let said = |index: usize| &read.clauses[&Symbol(index as u32)];
    let clause = |(index, signs): (usize, [bool; 2])| {
        let (words, affirms) = said(index);
        // "Any" is "all", except after "if" or "not".
        let claim = match with_some_for_any(words) {
            Some(words) if !signs[usize::from(*affirms)] => Claim::read(&words),
            Some(_) if signs[usize::from(!affirms)] => None,
            _ => Claim::read(words),
        };
        claim
            .filter(|claim| !claim.is_generic())
            .map(|claim| if *affirms { claim } else { Claim::Not(Box::new(claim)) })
    };
    let clauses: Vec<Option<Claim>> = signs.into_iter().enumerate().map(clause).collect();
    let all: Vec<&Claim> = claims.iter().chain(&clauses).flatten().collect();
    if !vocabulary.is_first_order() && !all.iter().any(|claim| claim.is_quantified()) {
        return Ok(None);
    }

    let mut terms = Terms::new(&all, vocabulary);
    let meanings =
        flat.names().zip(&clauses).enumerate().map(|(index, (name, clause))| match clause {
            Some(Claim::Not(claim)) => terms.formula(claim).opposite(),
            Some(claim) => terms.formula(claim),
            None => {
                terms.letter(name, flat.key.get(name).map_or(name, String::as_str), &said(index).0)
            }
        });
    let meanings: Vec<Formula> = meanings.collect();
    let mut others = read.formulas.iter().map(|formula| substituted(formula, &meanings));
    let formulas = claims.iter().filter_map(|claim| {
        claim.as_ref().map(|claim| terms.formula(claim)).or_else(|| others.next())
    });
    let formulas = formulas.collect();
    let mut mixed = terms.finish(formulas);
    mixed.notes.extend(read.notes);
    if clauses.iter().filter(|clause| clause.is_none()).count() > 1 {
        mixed.likenesses.extend(read.likenesses);
    }
    Ok(Some(mixed))
}

/// In "if a cat sees something, it jumps", the pronoun ties two clauses together.
fn has_bound_pronoun(words: &[Word]) -> bool {
    let after = words
        .iter()
        .position(|word| word.is(Class::Quantifier) && !word.among(&["only", "neither"]))
        .map_or(&[][..], |at| &words[at..]);
    let is_pronoun = |at: usize| {
        let is_dummy = after[at..]
            .iter()
            .take(5)
            .any(|word| word.is(Class::Ambient) || word.among(&["case", "true", "false"]));
        after[at].among(&["he", "she", "they", "him", "them"])
            || (after[at].among(&["it"]) && !is_dummy)
    };
    (0..after.len()).any(is_pronoun)
}

/// Notes for each atom whether it stands denied, as a condition does, and whether it stands affirmed.
fn mark_signs(formula: &Formula, signs: [bool; 2], marks: &mut [[bool; 2]]) {
    if let Formula::Atom(atom) = formula {
        marks[atom.index()] = [0, 1].map(|sign| marks[atom.index()][sign] || signs[sign]);
    }
    for (place, operand) in formula.operands().iter().enumerate() {
        let signs = match (Head::of(formula), place) {
            (Some(Head::Not), _) | (Some(Head::IMPLIES), 0) => [signs[1], signs[0]],
            (Some(Head::AND | Head::OR | Head::IMPLIES), _) => signs,
            _ => [true; 2],
        };
        descend(|| mark_signs(operand, signs, marks));
    }
}

fn substituted(formula: &Formula, meanings: &[Formula]) -> Formula {
    if let Formula::Atom(atom) = formula {
        return meanings[atom.index()].clone();
    }
    if let Formula::Not(operand) = formula
        && let Formula::Atom(atom) = **operand
    {
        return meanings[atom.index()].opposite();
    }
    formula.map_operands(|operand| substituted(operand, meanings))
}
