//! Clauses that share a subject: "it is here or under the mat".

use super::{
    Unread, clause,
    lexicon::{self, Class},
    sense::quantifier,
    sentence::{Grammar, Parse},
    verb::Form,
    word::{self, Role, Tree, Word},
};
use crate::formula::Head;

/// A run of words, and the joint before it.
#[derive(Clone, Copy)]
pub(super) struct Piece<'w> {
    pub joint: Option<Role>,
    pub words: &'w [Word],
}

const MARKERS: [Role; 3] = [Role::Both, Role::Either, Role::Neither];
pub(super) const SPELL_OUT: &str = "write each part as a whole clause";

pub(super) fn unmarked(words: &[Word]) -> Vec<Word> {
    words.iter().filter(|word| !word.has(&MARKERS)).cloned().collect()
}

/// The one joint that all but the first piece have. "But" is "and".
pub(super) fn joint(pieces: &[Piece<'_>], whole: &[Word]) -> Result<Role, Unread> {
    let mut joints = pieces[1..]
        .iter()
        .filter_map(|piece| piece.joint)
        .map(|joint| if joint == Role::But { Role::And } else { joint });
    let first = joints.next().unwrap_or(Role::And);
    let mixed = || {
        Unread::ambiguous(
            whole,
            "it mixes \"and\" and \"or\", and either could be the main one",
            SPELL_OUT,
        )
    };
    joints.all(|joint| joint == first).then_some(first).ok_or_else(mixed)
}

/// The pieces as one clause, for an "and" or "or" that does not join statements.
pub(super) fn unjoined(pieces: &[Piece<'_>]) -> Tree {
    let joint = |piece: &Piece<'_>| {
        Word::new(&format!("{:?}", piece.joint.unwrap_or(Role::And)).to_lowercase())
    };
    let words = pieces
        .iter()
        .flat_map(|piece| [joint(piece)].into_iter().chain(piece.words.iter().cloned()));
    Tree::clause(&words.skip(1).map(|word| Word { role: None, ..word }).collect::<Vec<_>>())
}

/// "A math or physics major".
fn shares_noun(clause: &[Word], fragment: &[Word]) -> bool {
    matches!(clause, [.., article, _] if article.among(&["a", "an"]))
        && fragment.len() == 2
        && fragment.iter().all(|word| !lexicon::is_small(&word.lower))
}

pub(super) fn joined(joint: Role, operands: Vec<Tree>) -> Tree {
    Tree::chain(if joint == Role::And { Head::AND } else { Head::OR }, operands)
        .negated_if(joint == Role::Nor)
}

impl Grammar<'_> {
    /// The pieces before `main` are subjects, and those after it go on from its predicate.
    pub fn phrase(&self, pieces: &[Piece<'_>], main: usize, whole: &[Word]) -> Parse {
        if pieces.iter().any(|piece| piece.words.is_empty()) {
            return Err(Unread::new(
                whole,
                "a clause is missing here",
                "each connective needs something on both sides",
            ));
        } else if main > 0 {
            return self.subjects(pieces, main, whole);
        } else if let [only] = pieces {
            return self.simple(only.words);
        }
        let first = unmarked(pieces[0].words);
        let Some(shape) = clause::Shape::of(&first, self.verbs) else {
            let operands = pieces.iter().map(|piece| self.simple(&unmarked(piece.words)));
            return Ok(joined(joint(pieces, whole)?, operands.collect::<Result<_, _>>()?));
        };
        let is_quantified =
            quantifier(&first).is_some() || (first[0].is(Class::Vague) && shape.subject > 1);
        if is_quantified
            || first[shape.verb..]
                .iter()
                .any(|word| word.is(Class::Quantifier) && !word.among(&["no", "any", "only"]))
        {
            let message = "a quantifier whose clause has \"and\" or \"or\" in it is not supported";
            return Err(Unread::new(
                whole,
                message,
                "write each part as a whole clause, if that says the same",
            ));
        }

        if self.is_inseparable(pieces, &first, &shape) {
            return Ok(unjoined(pieces));
        }

        // A finite verb takes the subject alone, and so joins more loosely than a fragment does.
        let has_own_verb = |piece: &Piece<'_>| {
            let words = unmarked(piece.words);
            // "Never" and a modal hold for the verbs after them too.
            let is_governed = shape.negations.iter().any(|&at| at < shape.verb)
                || (first[shape.verb].is(Class::Modal)
                    && words.first().is_some_and(|verb| verb.among(&["have", "do"])));
            if is_governed
                && !words.first().is_some_and(|verb| {
                    verb.is(Class::Be)
                        || verb.is(Class::Modal)
                        || verb.among(&["never", "does", "did"])
                })
            {
                return false;
            }
            words.first().is_some_and(Word::is_auxiliary)
                || (!shape.has_auxiliary
                    && self.is_predicate(&words)
                    && !pieces[0].words[shape.verb + 1..].iter().any(|word| word.has(&MARKERS)))
                || (self.is_predicate(&words)
                    && words.len() > 1
                    && (words[1].is(Class::Determiner) || words[1].is_name())
                    && self.verbs.known(&words[0].lower, Form::Participle).is_none())
                || (self.is_predicate(&words)
                    && self.verbs.known(&words[0].lower, Form::Third).is_some()
                    && first[shape.verb].among(&["is", "does", "has"])
                    && !first[shape.rest - 1].is(Class::Have))
        };
        let runs: Vec<&[Piece<'_>]> = pieces.chunk_by(|_, next| !has_own_verb(next)).collect();
        if runs.len() == 1 {
            return self.predicates(pieces, whole);
        }
        let heads: Vec<Piece<'_>> = runs.iter().map(|run| run[0]).collect();
        let joint = joint(&heads, whole)?;
        let has_neither = pieces[0].words.iter().any(|word| word.role == Some(Role::Neither));
        let operand = |(index, run): (usize, &[Piece<'_>])| {
            let own = if run.len() == 1 { unmarked(run[0].words) } else { run[0].words.to_vec() };
            let clause = if index == 0 { own } else { [&first[..shape.subject], &own].concat() };
            let pieces: Vec<Piece<'_>> = [Piece { joint: None, words: &clause }]
                .into_iter()
                .chain(run[1..].iter().copied())
                .collect();
            let tree = if pieces.len() == 1 {
                self.simple(&clause)
            } else {
                self.predicates(&pieces, whole)
            };
            Ok(tree?.negated_if(index == 0 && joint == Role::Nor && !has_neither))
        };
        Ok(joined(joint, runs.into_iter().enumerate().map(operand).collect::<Result<_, _>>()?))
    }

    /// Whether the joint stands inside a phrase that does not hold of each part: "the sum of x and y",
    /// "illegal to drink and drive", "without hat or coat", "must sing or dance", "rarely sings or dances".
    fn is_inseparable(&self, pieces: &[Piece<'_>], first: &[Word], shape: &clause::Shape) -> bool {
        let (rest, next) = (&first[shape.rest..], unmarked(pieces[1].words));
        let is_and = pieces[1].joint == Some(Role::And)
            && !pieces[0].words.iter().any(|word| word.role == Some(Role::Both));
        let is_verb = |word: &Word| {
            word.among(&["be"]) || self.verbs.known(&word.lower, Form::Plain).is_some()
        };
        let has_infinitive = rest.windows(2).any(|pair| {
            pair[0].among(&["to"]) && is_verb(&pair[1]) && !pair[1].is(Class::CommonNoun)
        });
        let is_duty = first[shape.verb].is(Class::WeakModal)
            || first[shape.verb].among(&["must"]) && !first[shape.rest - 1].is(Class::Be);
        let is_new_phrase =
            next.first().is_some_and(|word| word.is_auxiliary() || word.is(Class::Preposition))
                || self.is_predicate(&next);
        let has_relation = rest
            .iter()
            .position(|word| word.among(&["of"]))
            .is_some_and(|at| rest[..at].iter().any(|word| word.among(&["the"])));
        let has_frequency =
            first[shape.subject..shape.rest].iter().any(|word| word.is(Class::Frequency))
                && !next.first().is_some_and(|word| {
                    word.is_auxiliary() || word.is(Class::Frequency) || word.among(&["never"])
                });
        has_frequency
            || !is_new_phrase
                && ((is_and && has_relation)
                    || has_infinitive
                    || (is_duty && pieces[1].joint == Some(Role::Or))
                    || rest.iter().any(|word| word.among(&["without", "who", "which"])))
    }

    /// A clause, and fragments that each take the place of its end.
    fn predicates(&self, pieces: &[Piece<'_>], whole: &[Word]) -> Parse {
        let first = unmarked(pieces[0].words);
        let Some(shape) = clause::Shape::of(&first, self.verbs) else {
            return Err(Unread::new(whole, "no verb was found here", SPELL_OUT));
        };
        let marker = pieces[0].words.iter().rposition(|word| word.has(&MARKERS));
        let role = marker.and_then(|at| pieces[0].words[at].role);
        let cut = marker
            .map(|at| unmarked(&pieces[0].words[..at]).len())
            .filter(|&cut| cut >= shape.subject);
        let denial = shape
            .negations
            .last()
            .copied()
            .or(first.get(shape.rest).filter(|word| word.among(&["no"])).map(|_| shape.rest));
        let denial = denial.filter(|&denial| cut.is_none_or(|cut| denial < cut));
        let mut joint = joint(pieces, whole)?;

        let mut operands = Vec::new();
        for piece in &pieces[1..] {
            let fragment = unmarked(piece.words);
            let has_not = fragment[..].first().is_some_and(|word| {
                word.among(&["not"]) || (word.among(&["no"]) && denial.is_some())
            });
            let fragment = &fragment[usize::from(has_not)..];
            if denial.is_some()
                && !has_not
                && piece.joint == Some(Role::And)
                && role != Some(Role::Both)
            {
                return Err(Unread::ambiguous(
                    whole,
                    "\"not\" may deny both parts together, each of them, or only the first",
                    "write \"not both\" or \"neither ... nor\"",
                ));
            }
            let least = denial.map_or(shape.verb, |denial| denial + 1);
            let mut cuts: Vec<usize> = (least.min(first.len())..=first.len()).rev().collect();
            // "Will either be sad or cold" leaves out "be".
            let cut = cut.map(|cut| {
                cut + usize::from(
                    first.get(cut).is_some_and(|word| word.among(&["be"]))
                        && fragment.first().is_some_and(|word| {
                            !word.among(&["be"])
                                && self.verbs.known(&word.lower, Form::Plain).is_none()
                        }),
                )
            });
            cuts.insert(
                0,
                cut.unwrap_or_else(|| self.likely_cut(&first, &shape, fragment).max(least))
                    .min(first.len()),
            );
            let mut wordings: Vec<Vec<Word>> =
                cuts.into_iter().map(|cut| [&first[..cut], fragment].concat()).collect();
            wordings.push([fragment, &first[shape.subject..]].concat());
            // Each clause keeps a shared "not", except after "but".
            let is_flipped =
                if denial.is_some() { !has_not && piece.joint == Some(Role::But) } else { has_not };
            operands.push(if fragment.is_empty() {
                Tree::clause(&first).negated()
            } else {
                Tree::Clause(wordings).negated_if(is_flipped)
            });
        }
        // In "tenor and soprano sax", the end of the last part belongs to each.
        let last = unmarked(pieces[pieces.len() - 1].words);
        let endings = (1..last.len()).map(|start| [&first, &last[start..]].concat());
        let mut wordings: Vec<Vec<Word>> = [first.clone()].into_iter().chain(endings).collect();
        if shares_noun(&first, &last) {
            wordings.swap(0, 1);
        }
        operands.insert(0, Tree::Clause(wordings));

        let is_shared = denial.is_some()
            && pieces[1..].iter().all(|piece| {
                !piece.words[0].among(&["not", "no"]) && piece.joint != Some(Role::But)
            });
        if is_shared {
            joint = if joint == Role::And { Role::Or } else { Role::And };
        } else if joint == Role::Nor && role != Some(Role::Neither) {
            return Err(Unread::new(
                whole,
                format!("\"nor\" has no \"neither\" in `{}`", word::text(&first)),
                SPELL_OUT,
            ));
        }
        Ok(joined(joint, operands))
    }

    /// Where the part of a clause starts that is most like the fragment.
    fn likely_cut(&self, clause: &[Word], shape: &clause::Shape, fragment: &[Word]) -> usize {
        let Some(first) = fragment.first() else { return clause.len() };
        let rest = || shape.rest..clause.len();
        let last_of = |class: Class| rest().rfind(|&at| clause[at].is(class));
        let verb = shape.rest - 1;
        let is_like_verb = [Form::Plain, Form::Ing, Form::Participle, Form::Third, Form::Past]
            .into_iter()
            .any(|form| {
                self.verbs.known(&first.lower, form).is_some()
                    && self.verbs.known(&clause[verb].lower, form).is_some()
                    && (form != Form::Participle || shape.has_auxiliary)
            });
        if first.is(Class::Preposition) {
            rest()
                .find(|&at| clause[at].lower == first.lower)
                .or(rest().find(|&at| clause[at].is(Class::Preposition)))
                .unwrap_or(shape.rest)
        } else if first.among(&["be"])
            || (is_like_verb
                && !first.is_name()
                && (!first.is(Class::CommonNoun)
                    || shape.rest == clause.len()
                    || fragment.len() > 1))
        {
            verb
        } else if first.is(Class::Determiner) || first.is_name() {
            last_of(Class::Preposition)
                .map(|at| at + 1)
                .or(last_of(Class::Determiner))
                .unwrap_or(shape.rest)
        } else if shares_noun(clause, fragment) {
            clause.len() - 1
        } else if clause[verb].is(Class::Be)
            && !clause.get(shape.rest).is_some_and(|next| next.is(Class::Determiner))
        {
            shape.rest
        } else {
            clause.len().saturating_sub(fragment.len()).max(shape.rest.min(clause.len() - 1))
        }
    }
}
