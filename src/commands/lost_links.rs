//! What may have been lost in reading an argument in English that came out invalid.

use rustc_hash::FxHashSet;

use crate::{
    Budget, english,
    formula::{Argument, Atom, Connective, Formula},
    input::{Advice, prose::numbered},
    validity::Constraints,
};

/// So many atoms that stand only in the conclusion are named.
const OF_A_KIND: usize = 4;

/// Among more atoms than this, no pair is tried for whether it decides the verdict.
const COMPARED: usize = 40;

pub(super) fn notes(argument: &Argument, budget: &Budget) -> Vec<Advice> {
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
    let mut notes: Vec<Advice> = unmet.take(OF_A_KIND).map(|&atom| format!("{} stands only in the conclusion; if a premise says it in other words, use the same ones", vocabulary.described(atom)).into()).collect();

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
            .filter(|word| !english::is_small(word))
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
                        vocabulary.described(a),
                        vocabulary.described(b)
                    )
                })
            })
    };
    let mut lonely: Vec<(Atom, Atom)> = suspects.collect();
    lonely.sort_by_key(|(a, b)| count(&sentences, a) + count(&sentences, b));
    notes.extend(lonely.into_iter().find_map(decides).map(Advice::from));
    if notes.is_empty() && !apart.is_empty() {
        let which = numbered("premise", &apart.iter().map(|premise| premise.0).collect::<Vec<_>>());
        notes.push(format!("no clause links {which} to the conclusion; if one does in other words, use the same ones").into());
    }
    notes
}
