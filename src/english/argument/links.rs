//! The doubts about two wordings that may say the same, or deny each other.

use super::{
    doubt::{Doubt, Strength},
    finder::{Finder, for_all},
    likeness::{Bag, Likeness, is_content},
    mentions::{Level, Mention},
    symbolise::key_head,
};
use crate::{
    english::meaning::form::{Form, Kind, Term, holes},
    formula::Connective,
    input::prose::quoted,
    notation::key_head::KeyHead,
};
use indexmap::IndexSet;

impl Finder<'_> {
    /// Whether a sentence has symbols of both sets, and so shows that its writer tells them apart.
    fn are_contrasted(&self, own: &[usize], others: &[usize]) -> bool {
        let sentences = |symbols: &[usize]| -> IndexSet<usize> {
            symbols
                .iter()
                .flat_map(|&symbol| &self.mentions.symbols[symbol].sentences)
                .copied()
                .collect()
        };
        let is_kind = |symbol: &usize| self.mentions.symbols[*symbol].concept.is_class;
        // "Small elephant" stands beside "elephant" wherever it stands.
        let are_kinds = own.iter().chain(others).all(is_kind);
        let (own, others) = (sentences(own), sentences(others));
        let is_in_premise =
            |sentences: &IndexSet<usize>| sentences.iter().any(|&at| at < self.reading.premises);
        own.intersection(&others).any(|&at| {
            are_kinds
                || at < self.reading.premises
                || (is_in_premise(&own) && is_in_premise(&others))
        })
    }

    pub(super) fn compare(&mut self, first: usize, second: usize, is_short: bool) {
        let (a, b) = (&self.mentions.all[first], &self.mentions.all[second]);
        let only = |own: &Mention, other: &Mention| {
            own.symbols.difference(&other.symbols).copied().collect::<Vec<usize>>()
        };
        let (own, others) = (only(a, b), only(b, a));
        let symbols = || own.iter().chain(&others).map(|&symbol| &self.mentions.symbols[symbol]);
        if a.level != b.level
            || own.is_empty()
            || others.is_empty()
            || symbols().all(|symbol| symbol.concept.name.is_some())
        {
            return;
        }
        // What is said of all or of some is compared by its predicates.
        let is_quantified =
            |mention: &Mention| mention.form.wording().is_some_and(|own| own.is_quantified);
        if a.level == Level::Clause && is_quantified(a) != is_quantified(b) && self.is_syllogism {
            return;
        }
        // Two things are compared once, and not in each clause about them.
        if a.level != Level::Thing
            && symbols().all(|symbol| symbol.is_thing)
            && !(a.level == Level::Clause && is_short)
        {
            return;
        }
        let bags = [self.mentions.bag(&own), self.mentions.bag(&others)];
        let likeness = bags[0].likeness(&bags[1]);
        if self.are_contrasted(&own, &others) && likeness != Likeness::Opposite {
            return;
        }
        let is_loose = |symbols: &[usize]| {
            symbols.iter().any(|&symbol| self.mentions.symbols[symbol].sentences.len() <= 1)
        };
        let has_kind = |kind| symbols().any(|symbol| symbol.concept.kind == kind);
        let are_things = symbols().all(|symbol| symbol.is_thing);
        let has_thing =
            |own: &[usize]| own.iter().any(|&symbol| self.mentions.symbols[symbol].is_thing);
        let are_about_others = !are_things && has_thing(&own) && has_thing(&others);
        let strength = match likeness {
            _ if are_things && has_kind(Kind::Pronoun) => Strength::Strong,
            Likeness::Same | Likeness::Longer | Likeness::Shorter | Likeness::Opposite => {
                Strength::Strong
            }
            Likeness::Overlapping
                if (is_loose(&own) || is_loose(&others))
                    && !(are_about_others || are_things && has_kind(Kind::ProperName)) =>
            {
                Strength::Fair
            }

            _ => return,
        };
        let links = self.links([a, b], &bags, likeness, strength, &others);
        self.doubts.extend(links);
    }

    /// What the key calls it, if it is one symbol.
    fn keyed(&self, mention: &Mention) -> Option<String> {
        let only = mention.symbols.first().filter(|_| mention.symbols.len() == 1)?;
        self.mentions.symbols[*only].concept.name.clone()
    }

    /// The start of a line of a key, with this name or else with one of the two that are free.
    fn entry(&self, free: usize, mention: &Mention, name: Option<String>) -> String {
        let free = &self.names[free];
        match mention.level {
            Level::Clause => name.unwrap_or_else(|| free.clone()),
            Level::Predicate => key_head(name.as_ref().unwrap_or(free), mention.arity),
            Level::Thing => name.unwrap_or_else(|| free.to_lowercase()),
        }
    }

    fn links(
        &self,
        [a, b]: [&Mention; 2],
        bags: &[Bag; 2],
        likeness: Likeness,
        strength: Strength,
        later: &[usize],
    ) -> Vec<Doubt> {
        let is_turned =
            self.keyed(b).is_some() && a.arity == b.arity && likeness != Likeness::Shorter;
        let [a, b] = if is_turned { [b, a] } else { [a, b] };
        let own = self.entry(0, a, self.keyed(a));
        let line = self.keyed(a).is_none().then(|| format!("{own}: {}", a.text));
        let other =
            self.keyed(b).is_none().then(|| format!("{}: {}", self.entry(1, b, None), b.text));
        let no: Vec<String> = line.iter().cloned().chain(other).collect();
        let doubt = |question: String, bridge: Form, yes: Vec<String>| Doubt {
            question,
            strength,
            sentence: a.sentence.max(b.sentence),
            earlier: a.sentence.min(b.sentence),
            bridge: Some(bridge),
            is_propositional: a.level == Level::Clause,
            yes,
            no: no.clone(),
        };
        let (first, second) = (quoted(&a.text), quoted(&b.text));
        if a.arity != b.arity {
            let ([long, short], [long_text, short_text]) = if a.arity > b.arity {
                ([a, b], [first, second])
            } else {
                ([b, a], [second, first])
            };
            let follows = |terms: &[Term]| {
                for_all(
                    long.arity,
                    long.form.clone().implies(short.form.replaced(&holes(short.arity), terms)),
                )
            };
            let mut bridges = vec![follows(&holes(long.arity))];
            bridges.extend((likeness == Likeness::Same).then(|| follows(&holes(long.arity)[1..])));
            let question = format!("does {short_text} follow from {long_text}?");
            let is_fit = strength == Strength::Strong && likeness != Likeness::Opposite;
            return bridges
                .into_iter()
                .filter(|_| is_fit)
                .map(|bridge| doubt(question.clone(), bridge, Vec::new()))
                .collect();
        }
        // A conclusion that adds words of its own is no shorter way of saying a premise.
        let is_new = |word: &str| {
            let mut premises =
                self.mentions.symbols.values().filter(|own| {
                    own.sentences.first().is_some_and(|&at| at < self.reading.premises)
                });
            is_content(word)
                && !premises.any(|own| own.concept.words.iter().any(|known| known == word))
        };
        let is_conclusion_only = later
            .iter()
            .all(|&symbol| self.mentions.symbols[symbol].sentences == [self.reading.premises]);
        if likeness == Likeness::Shorter
            && is_conclusion_only
            && !bags[1].is_negative()
            && bags[1].words().any(is_new)
            && a.level != Level::Thing
        {
            let follows = for_all(a.arity, b.form.clone().implies(a.form.clone()));
            return vec![doubt(format!("does {first} follow from {second}?"), follows, Vec::new())];
        }
        let bridge = |sign| {
            for_all(
                a.arity,
                Form::Join(Connective::Iff, vec![a.form.clone(), b.form.clone().signed(sign)]),
            )
        };
        let same = doubt(
            if a.level == Level::Thing {
                format!("is {second} the same as {first}?")
            } else {
                format!("does {second} say the same as {first}?")
            },
            bridge(true),
            vec![format!("{own}: {} (or: {})", a.text, b.text)],
        );
        let yes =
            line.into_iter().chain([format!("{}: {}", KeyHead::denial(&own), b.text)]).collect();
        let denies = doubt(format!("does {second} deny {first}?"), bridge(false), yes);
        match likeness {
            Likeness::Opposite if a.level == Level::Thing => Vec::new(),
            Likeness::Opposite => vec![denies],
            _ if a.level == Level::Thing => vec![same],
            _ if bags[0].is_negative() != bags[1].is_negative() => {
                vec![denies, Doubt { strength: strength.max(Strength::Fair), ..same }]
            }

            _ => vec![same],
        }
    }
}
