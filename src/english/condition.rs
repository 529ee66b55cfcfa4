//! Necessary and sufficient conditions, whose clauses are often infinitives or gerunds.

use super::{
    Unread,
    lexicon::Class,
    negation::spliced,
    sentence::{Grammar, Parse, trimmed},
    verb::{self, Form},
    word::{Tree, Word},
};

/// Stands for the subject that "studying is necessary" leaves unsaid.
pub(super) const UNSAID: &str = "one";

impl Grammar<'_> {
    /// "X is necessary for Y", "a necessary condition for Y is X", "for Y, it is necessary that X".
    pub fn condition(&self, words: &[Word]) -> Result<Option<Tree>, Unread> {
        let is_kind = |word: &Word| word.among(&["necessary", "sufficient", "suffices"]);
        let Some((first, last)) = words.iter().position(is_kind).zip(
            words.iter().take(words.iter().position(is_kind).unwrap_or(0) + 5).rposition(is_kind),
        ) else {
            return Ok(None);
        };
        if (self.is_known)(words) || words[0].role.is_some() {
            return Ok(None);
        }
        let is_glue = |word: &&Word| {
            word.is(Class::Be) || word.is(Class::Article) || word.among(&["it", "both", "not", ","])
        };
        let start = first - words[..first].iter().rev().take_while(is_glue).count();
        let (before, mut after) = (&words[..start], &words[last + 1..]);
        after = &after[usize::from(after.first().is_some_and(|word| word.among(&["condition"])))..];
        let place =
            |words: &[Word], wanted: &[&str]| words.iter().rposition(|word| word.among(wanted));
        let sides = match (before.first(), after.first().map(|word| &*word.lower)) {
            (Some(opening), Some("that" | "for" | "to")) if opening.among(&["for", "in", "to"]) => {
                Some((
                    after,
                    &before
                        [before.iter().take_while(|word| word.among(&["in", "order"])).count()..],
                ))
            }
            (Some(_), Some("for" | "to")) => Some((before, after)),
            (None, Some("for")) if words[0].is(Class::Article) => place(after, &["is"])
                .map(|is| {
                    after
                        .windows(2)
                        .position(|pair| pair[0].among(&["is"]) && pair[1].among(&["that"]))
                        .unwrap_or(is)
                })
                .map(|is| (&after[is + 1..], &after[..is])),
            (None, Some("that" | "for" | "to")) => place(&after[1..], &["for"]).map(|at| {
                let idle = after[..=at]
                    .iter()
                    .rev()
                    .take_while(|word| word.among(&["in", "order"]))
                    .count();
                (&after[..at + 1 - idle], &after[at + 1..])
            }),
            _ => None,
        };
        let Some((condition, result)) = sides else { return Ok(None) };
        if words[start..=last].iter().any(|word| word.among(&["not", "nor", "or"])) {
            let message = "that something is not a condition cannot be said in propositional logic";
            return Err(Unread::new(
                &words[start..=last],
                message,
                "say only what is necessary or sufficient",
            ));
        }
        let [condition, result] = [self.nominal(condition, words)?, self.nominal(result, words)?];
        let has = |kinds: &[&str]| words[first..=last].iter().any(|word| word.among(kinds));
        Ok(Some(match (has(&["necessary"]), has(&["sufficient", "suffices"])) {
            (true, true) => condition.iff(result),
            (true, false) => condition.follows_from(result),
            _ => condition.implies(result),
        }))
    }

    /// "That Ann wins", "for Ann to win", "Ann's winning" and "winning", as a clause.
    fn nominal(&self, words: &[Word], whole: &[Word]) -> Parse {
        let words = trimmed(words);
        let words = &words[words.iter().take_while(|word| word.among(&["for", "that"])).count()..];
        let is_plain = |word: &Word| {
            word.among(&["be"]) || self.verbs.known(&word.lower, Form::Plain).is_some()
        };
        let infinitive =
            words.windows(2).position(|pair| pair[0].among(&["to"]) && is_plain(&pair[1]));
        let gerund = words.iter().position(|word| {
            word.among(&["being"])
                || word.lower.len() > 4
                    && self.verbs.guessed(&word.lower, Form::Ing).is_some()
                    && !word.is(Class::Ambient)
                || self.verbs.known(&word.lower, Form::Ing).is_some()
        });
        let (end, verb) = match (infinitive, gerund) {
            (Some(to), gerund) if gerund.is_none_or(|gerund| to < gerund) => (to, to + 1),
            (_, Some(gerund)) => (gerund, gerund),
            // "That he be there".
            _ => match words
                .iter()
                .position(|word| word.among(&["be"]))
                .or_else(|| self.plural_verb(words))
            {
                Some(verb) => (verb, verb),
                None if words.is_empty()
                    || self.is_clause(words)
                    || words.iter().any(|word| word.role.is_some()) =>
                {
                    return self.sentence(words, whole);
                }
                // "Oxygen" is "there is oxygen".
                None => {
                    return Ok(Tree::Clause(vec![
                        words.to_vec(),
                        spliced(words, 0, 0, &["there", "is"]),
                    ]));
                }
            },
        };
        // A clause that has a finite verb already stays as it is.
        if self.is_clause(&words[..end])
            || (end == verb && gerund != Some(verb) && self.is_clause(words))
        {
            return self.sentence(words, whole);
        }
        let is_denied = end > 0 && words[end - 1].among(&["not"]);
        let mut subject = words[..end - usize::from(is_denied)].to_vec();
        match subject.last_mut() {
            None => subject.push(Word::new(UNSAID)),
            Some(last) => {
                let pronouns = [
                    ("him", "he"),
                    ("his", "he"),
                    ("her", "she"),
                    ("its", "it"),
                    ("me", "I"),
                    ("my", "I"),
                    ("your", "you"),
                    ("us", "we"),
                    ("our", "we"),
                    ("them", "they"),
                    ("their", "they"),
                ];
                let pronoun =
                    pronouns.iter().find(|pair| *last.lower == *pair.0).map(|pair| pair.1);
                *last = last.respelled(pronoun.unwrap_or(last.text.trim_end_matches("'s")));
            }
        }
        let is_plural = super::clause::is_plural(&subject);
        let plain = self
            .verbs
            .guessed(&words[verb].lower, Form::Ing)
            .filter(|_| !is_plain(&words[verb]))
            .unwrap_or_else(|| words[verb].lower.to_string());
        let finite = match (words[verb].is(Class::Be), is_plural) {
            (true, _) if subject[0].among(&["i"]) => "am".into(),
            (true, _) => if is_plural { "are" } else { "is" }.into(),
            (false, true) => plain,
            (false, false) => verb::third(&plain),
        };
        let clause = [subject, spliced(&words[verb..], 0, 1, &[&finite])].concat();
        Ok(self.sentence(&clause, whole)?.negated_if(is_denied))
    }
}
