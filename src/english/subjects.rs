//! Clauses that share a predicate: "Ann or Bob is in".

use super::{
    Unread, clause,
    lexicon::{self, Class},
    negation::spliced,
    phrase::{Piece, SPELL_OUT, joined, joint, unjoined, unmarked},
    sentence::{Grammar, Parse, trimmed},
    verb::{self, Form},
    word::{Role, Tree, Word},
};
use crate::formula::{Bound, Head};

/// How many of its subjects "exactly one of Ann and Bob" is about, and the words that say so.
fn one_of(subject: &[Word]) -> Option<(Head, usize)> {
    let lower: Vec<&str> = subject.iter().map(|word| &*word.lower).collect();
    Some(match lower[..] {
        ["one", "of", _, ..] => (Head::OR, 2),
        ["at", "least", "one", "of", _, ..] => (Head::OR, 4),
        ["at", "most", "one", "of", _, ..] => (Head::Count(Bound::AtMost, 1), 4),
        ["exactly" | "only" | "just", "one", "of", _, ..] => (Head::Count(Bound::Exactly, 1), 3),
        _ => return None,
    })
}

impl Grammar<'_> {
    pub fn subjects(&self, pieces: &[Piece<'_>], main: usize, whole: &[Word]) -> Parse {
        let joint = joint(&pieces[..=main], whole)?;
        if pieces.iter().any(|piece| unmarked(piece.words).is_empty()) {
            return Err(Unread::new(whole, "a clause is missing here", SPELL_OUT));
        }
        let last = pieces[main].words;
        let plain = unmarked(last);
        let verb = clause::Shape::of(&plain, self.verbs)
            .map(|shape| shape.subject)
            .or_else(|| self.plural_verb(&plain));
        let Some(verb) = verb.filter(|&verb| verb < plain.len()) else {
            return Err(Unread::new(whole, "no verb was found here", SPELL_OUT));
        };
        let opening = pieces[0].words;
        let starts_denied =
            opening.len() > 2 && opening[0].among(&["not"]) && opening[1].role == Some(Role::Both);
        let both = last
            .iter()
            .position(|word| word.role == Some(Role::Both))
            .filter(|_| joint == Role::And && pieces.len() == main + 1);
        let is_not_both = both.is_some_and(|at| at > 0 && last[at - 1].among(&["not"]));
        let says_each = both.is_some()
            || opening.iter().any(|word| word.role == Some(Role::Both))
            || last.iter().any(|word| word.among(&["each"]))
                && !last.iter().any(|word| word.among(&["other"]));

        let count = one_of(opening).filter(|_| pieces.len() == main + 1);
        if plain[0].among(&["you"]) && self.verbs.known(&opening[0].lower, Form::Plain).is_some() {
            return Err(Unread::new(
                opening,
                "a command is neither true nor false",
                "write it with \"if\", as in \"if you study, you will pass\"",
            ));
        } else if count.is_none()
            && self.is_one_subject(&pieces[..main], &plain, verb, joint == Role::And && !says_each)
        {
            return Ok(unjoined(pieces));
        } else if says_each
            && !is_not_both
            && both.is_none()
            && plain[verb..].iter().any(|word| word.among(&["not"]))
        {
            return Err(Unread::ambiguous(
                whole,
                "it may deny that both do, or say that neither does",
                "write \"neither ... nor\", or \"not both\"",
            ));
        } else if pieces[main + 1..]
            .iter()
            .any(|piece| (piece.joint == Some(Role::Or)) != (joint != Role::And))
        {
            return Err(Unread::ambiguous(
                whole,
                "the subjects and the predicates are joined in different ways",
                SPELL_OUT,
            ));
        }

        let is_dropped = |(at, word): &(usize, &Word)| {
            Some(*at) == both || word.among(&["each", "all"]) && *at <= verb + 1
        };
        let predicate: Vec<Word> = last
            .iter()
            .enumerate()
            .skip(verb)
            .filter(|entry| !is_dropped(entry))
            .map(|(_, word)| word.clone())
            .collect();
        let subjects = pieces[..main]
            .iter()
            .map(|piece| unmarked(piece.words))
            .chain([plain[..verb].to_vec()]);
        let clause = |(index, subject): (usize, Vec<Word>)| {
            // "Ann, but not Bob, is in".
            let is_denied = index > 0 && subject[0].among(&["not"]);
            let skipped = if index > 0 {
                usize::from(is_denied)
            } else {
                count.map_or(usize::from(starts_denied), |count| count.1)
            };
            let subject = trimmed(&subject[skipped..]);
            let mut wordings = self.agreeing(subject, &predicate);
            if pieces.len() == main + 1 {
                return Ok(Tree::Clause(wordings).negated_if(is_denied));
            }
            let clause = wordings.swap_remove(0);
            let own = [&[Piece { joint: None, words: &clause }], &pieces[main + 1..]].concat();
            Ok(self.phrase(&own, 0, whole)?.negated_if(is_denied))
        };
        let operands = subjects.enumerate().map(clause).collect::<Result<_, _>>()?;
        if let Some((head, _)) = count {
            return Ok(Tree::Node(head, operands));
        }
        // Each clause keeps the "not" of "are not both", so one of them must hold.
        Ok(joined(if is_not_both { Role::Or } else { joint }, operands).negated_if(starts_denied))
    }

    /// "Only Ann and Bob passed"; and after a plain "and", "the sum of x and y is even" or "Ann and Bob met".
    fn is_one_subject(
        &self,
        front: &[Piece<'_>],
        last: &[Word],
        verb: usize,
        is_plain_and: bool,
    ) -> bool {
        let opening = front[0].words;
        let is_quantified = opening.len() > 1
            && opening[0].role.is_none()
            && opening[0].is(Class::Quantifier)
            && !last[0].is(Class::Quantifier);
        let is_singular = last[verb].among(&["is", "was", "does"])
            || clause::form(&last[verb], self.verbs).is_some_and(|(_, form)| form == Form::Third);
        let is_inside = front
            .iter()
            .flat_map(|piece| piece.words)
            .any(|word| word.among(&["of", "that", "who", "which"]));
        let is_collective = last[verb..].iter().any(|word| word.is(Class::Collective));
        is_quantified
            || (is_plain_and
                && !last[0].among(&["not"])
                && (is_singular || is_inside || is_collective))
    }

    /// The wordings of a clause whose predicate was said of several subjects.
    fn agreeing(&self, subject: &[Word], predicate: &[Word]) -> Vec<Vec<Word>> {
        let mut own = predicate.to_vec();
        let is_speaker = subject.len() == 1 && subject[0].among(&["i"]);
        let form = match &*own[0].lower {
            "are" | "is" if is_speaker => Some("am".into()),
            "is" if clause::is_plural(subject) => Some("are".into()),
            _ if clause::is_plural(subject) => None,
            "are" | "am" => Some("is".into()),
            "were" => Some("was".into()),
            plain => clause::form(&own[0], self.verbs)
                .filter(|(_, form)| *form == Form::Plain)
                .map(|_| verb::third(plain)),
        };
        let Some(form) = form else { return vec![[subject, &own].concat()] };
        own[0] = own[0].respelled(&form);

        let mut predicates = vec![own.clone()];
        let start = own.iter().position(|word| word.is(Class::Be)).map(|be| {
            be + 1 + usize::from(own.get(be + 1).is_some_and(|next| next.among(&["not"])))
        });
        let end = start.map(|start| {
            start + own[start..].iter().take_while(|word| !lexicon::is_small(&word.lower)).count()
        });
        if let Some((start, end)) = start.zip(end).filter(|(start, end)| start < end)
            && let Some(noun) = lexicon::singular(&own[end - 1].text)
        {
            predicates.insert(
                0,
                spliced(
                    &spliced(&own, end - 1, 1, &[&noun]),
                    start,
                    0,
                    &[lexicon::article(&own[start].lower)],
                ),
            );
        }
        if let Some(their) = own.iter().position(|word| word.among(&["their"])) {
            predicates.extend(["his", "her"].map(|word| spliced(&own, their, 1, &[word])));
        }
        predicates.into_iter().map(|predicate| [subject, &predicate].concat()).collect()
    }
}
