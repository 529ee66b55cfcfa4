//! Sentences that open with their condition: "if A, then B", "unless A, B".

use super::{
    Unread, clause,
    lexicon::Class,
    sentence::{Grammar, JOINTS, Parse, trimmed},
    word::{Role, Tree, Word},
};
use crate::{formula::Head, input::prose::quoted};

impl Grammar<'_> {
    pub fn leading(&self, words: &[Word]) -> Parse {
        let split = self.end_of_condition(words)?;
        let condition = self.sentence(&words[1..split], words)?;
        let rest = trimmed(&words[split..]);
        let rest =
            &rest[usize::from(rest.first().is_some_and(|first| first.role == Some(Role::Then)))..];

        // The main clause ends where another conditional is joined on, or the other case begins.
        let ends = |&at: &usize| {
            rest[at].role == Some(Role::Otherwise)
                || (rest[at].has(&JOINTS)
                    && rest
                        .get(at + 1)
                        .is_some_and(|next| next.has(&[Role::If, Role::Unless, Role::Otherwise])))
        };
        let end = (1..rest.len()).find(ends);
        let main = &rest[..end.unwrap_or(rest.len())];
        let main = trimmed(
            main.split_last()
                .filter(|(last, _)| last.role == Some(Role::Semicolon))
                .map_or(main, |(_, main)| main),
        );
        if let Some(&(at, _)) = self.after_commas(main).first().filter(|(at, _)| {
            main[*at].has(&JOINTS)
                && !self.is_series(&main[..*at])
                && !main[0].has(&[Role::Either, Role::Neither, Role::If])
        }) {
            let why = format!(
                "what follows {} may or may not depend on the condition",
                quoted(&main[at].text)
            );
            return Err(Unread::ambiguous(
                words,
                &why,
                "drop the comma if it does; if it does not, write a semicolon or a new sentence",
            ));
        }
        let main = self.sentence(main, words)?;
        let tree = match words[0].role {
            Some(Role::Unless) => condition.clone().negated().implies(main),
            Some(Role::OnlyIf) => condition.clone().follows_from(main),
            Some(Role::Although) => Tree::chain(Head::AND, vec![condition.clone(), main]),
            _ => condition.clone().implies(main),
        };
        let Some(end) = end else { return Ok(tree) };
        let more =
            match rest[end..].iter().take(2).position(|word| word.role == Some(Role::Otherwise)) {
                Some(at) if words[0].role == Some(Role::If) => {
                    condition.negated().implies(self.sentence(&rest[end + at + 1..], words)?)
                }
                _ => self.sentence(&rest[end + 1..], words)?,
            };
        let is_or = rest[end].role == Some(Role::Or) && rest[end + 1].role != Some(Role::Otherwise);
        Ok(Tree::chain(if is_or { Head::OR } else { Head::AND }, vec![tree, more]))
    }

    /// Where the main clause starts: at "then", after a comma, or at the only place where it can.
    fn end_of_condition(&self, words: &[Word]) -> Result<usize, Unread> {
        let opens_another =
            |at: usize| words[at].role == Some(Role::If) && words[at - 1].role.is_some();
        let reach = (1..words.len()).find(|&at| opens_another(at)).unwrap_or(words.len());
        let then = (2..reach).find(|&at| {
            words[at].role == Some(Role::Then) && words[at - 1].role != Some(Role::And)
        });
        let is_break = |&at: &usize| {
            words[at].role == Some(Role::Comma)
                && !words.get(at + 1).is_some_and(|next| next.has(&JOINTS))
        };
        let mut commas = (2..reach).filter(is_break);
        let next_item = |at: usize| {
            words[at + 1..].split(|word| word.role == Some(Role::Comma)).next().unwrap_or_default()
        };
        let comma = (commas
            .clone()
            .find(|&at| self.is_clause(&words[..at]) && self.is_clause(next_item(at))))
        .or_else(|| commas.clone().find(|&at| self.is_clause(&words[..at])))
        .or_else(|| commas.next());
        let starts_clause = |&at: &usize| {
            let (word, before) = (&words[at], &words[at - 1]);
            let is_inverted = word.is_auxiliary() && words[0].role == Some(Role::OnlyIf);
            let goes_on = before.is(Class::Preposition)
                || before.is(Class::Determiner)
                || before.is_auxiliary()
                || (before.is_name() && word.is_name());
            let is_subject = clause::starts_noun_phrase(word) && !goes_on;
            before.role.is_none()
                && self.is_clause(&words[1..at])
                && (is_inverted || is_subject && self.is_clause(&words[at..]))
        };
        // Of "if Ann reads the book Bob is glad", only the last start leaves the subject whole.
        let starts: Vec<usize> = (3..reach).filter(starts_clause).collect();
        let only = starts.last().copied().filter(|&last| !self.is_clause(&words[starts[0]..last]));
        then.or(comma).or(only).ok_or_else(|| {
            Unread::new(
                words,
                format!("it is not clear where the clause after {} ends", quoted(&words[0].text)),
                "put a comma after it, and \"then\" after an \"if\"",
            )
        })
    }
}
