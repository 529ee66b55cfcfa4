//! Clauses that "and", "or", "but" and "nor" join without commas.

use super::{
    Unread, clause,
    lexicon::Class,
    phrase::Piece,
    sentence::{CONSTANTS, Grammar, JOINTS, Parse},
    verb::Form,
    word::{self, Role, Tree, Word},
};
use crate::formula::Head;

const OPENERS: [Role; 4] = [Role::Both, Role::Either, Role::Neither, Role::Denial];

/// A clause, with the further subjects and predicates that belong to it.
struct Unit<'w> {
    joint: Option<Role>,
    /// The words before it that open a group of clauses, the outermost first.
    openers: Vec<Role>,
    pieces: Vec<Piece<'w>>,
    /// Which piece has the verb.
    main: usize,
}

fn closer(opener: Role) -> Role {
    match opener {
        Role::Either => Role::Or,
        Role::Neither => Role::Nor,
        _ => Role::And,
    }
}

impl Grammar<'_> {
    pub fn coordination(&self, words: &[Word]) -> Parse {
        if let Some(stray) = words.iter().find(|word| word.role == Some(Role::Colon)) {
            return Err(Unread::new(
                std::slice::from_ref(stray),
                "a colon cannot be read in this place",
                "write whole sentences; a key line is a letter, a colon and a sentence",
            ));
        }
        let units = self.units(words);
        if let Some(at) = words.iter().rposition(|word| word.has(&JOINTS)) {
            self.check_not_reported(&words[..=at])?;
        }
        let parts = units.chunk_by(|_, next| next.joint != Some(Role::But));
        let part =
            |units: &[Unit<'_>]| Run { grammar: self, units, words, next: 0, opened: 0 }.whole();
        Ok(Tree::chain(Head::AND, parts.map(part).collect::<Result<_, _>>()?))
    }

    /// Whether the words are several clauses, with no "both" or "either" to show where they start.
    pub fn joins_loosely(&self, words: &[Word]) -> bool {
        let units = self.units(words);
        units.len() > 1 && units[0].openers.is_empty()
    }

    /// Whether the words start with a finite verb, and so lack a subject.
    pub fn is_predicate(&self, words: &[Word]) -> bool {
        let words = &words[words
            .iter()
            .take_while(|word| word.is(Class::Frequency) || word.among(&["never"]))
            .count()..];
        words.first().is_some_and(|first| {
            // "Plays" starts a predicate, but not in "plays are dull".
            let is_subject = !first.is_auxiliary()
                && first.lower.ends_with('s')
                && clause::verb(words, self.verbs) == Some(1);
            let is_finite = clause::form(first, self.verbs)
                .is_some_and(|(_, form)| form != Form::Plain)
                && !first.is_capitalised();
            (first.is_auxiliary() || is_finite) && !is_subject && !(self.is_known)(words)
        })
    }

    /// "Is the door locked", after "nor".
    pub fn is_inverted(&self, words: &[Word]) -> bool {
        self.uninverted(words).iter().any(|clause| (self.is_known)(clause))
            || matches!(words, [first, second, ..] if first.is_auxiliary() && (second.is(Class::Pronoun) || second.is_name() || (!first.is(Class::Be) && !first.is(Class::Have) && words.len() > 2 && clause::starts_noun_phrase(second))))
    }

    /// The clauses that an inverted one can be, the likeliest first.
    fn uninverted(&self, words: &[Word]) -> Vec<Vec<Word>> {
        let [auxiliary, rest @ ..] = words else { return Vec::new() };
        let mut ends: Vec<usize> = (1..=rest.len()).filter(|_| auxiliary.is_auxiliary()).collect();
        let is_likely = |&end: &usize| match rest.get(end) {
            Some(next) if !auxiliary.is(Class::Be) && !auxiliary.is(Class::Have) => {
                next.among(&["be"])
                    || self.verbs.known(&next.lower, Form::Plain).is_some()
                        && !rest[end - 1].is(Class::Determiner)
            }
            Some(next) => {
                !(rest[end - 1].is(Class::Determiner)
                    || (next.is_name() && rest[end - 1].is_name()))
            }
            None => {
                end == 1
                    || rest.iter().all(Word::is_name)
                    || (end == 2 && rest[0].is(Class::Determiner))
            }
        };
        ends.sort_by_key(|end| !is_likely(end));
        ends.into_iter()
            .map(|end| [&rest[..end], std::slice::from_ref(auxiliary), &rest[end..]].concat())
            .collect()
    }

    fn units<'w>(&self, words: &'w [Word]) -> Vec<Unit<'w>> {
        let pieces = pieces(words);
        let bare = |piece: &Piece<'w>| {
            &piece.words[piece.words.iter().take_while(|word| word.has(&OPENERS)).count()..]
        };
        let is_clause = |at: usize| {
            let (piece, words) = (&pieces[at], bare(&pieces[at]));
            let unmarked: Vec<Word> =
                words.iter().filter(|word| word.role.is_none()).cloned().collect();
            let may_invert = piece.joint == Some(Role::Nor)
                || piece.words.first().is_some_and(|first| first.role == Some(Role::Neither));
            let has_inversion = pieces[..at].iter().any(|piece| {
                piece.words.first().is_some_and(|first| first.role == Some(Role::Neither))
                    && bare(piece).first().is_some_and(Word::is_auxiliary)
            });
            let is_inverted = may_invert
                && words.first().is_some_and(Word::is_auxiliary)
                && (piece.joint != Some(Role::Nor) || has_inversion || self.is_inverted(words));
            // "Ann and Bob sing" has a plural verb after a singular name.
            let has_plural_verb = at > 0
                && piece.joint == Some(Role::And)
                && !self.is_clause(pieces[at - 1].words)
                && self.plural_verb(&unmarked).is_some();
            is_inverted
                || has_plural_verb
                || (!self.is_predicate(words) && self.is_clause(&unmarked))
                || words.first().is_some_and(|first| first.among(&["so"]))
        };
        let clauses: Vec<usize> = (0..pieces.len()).filter(|&at| is_clause(at)).collect();

        // A fragment between two clauses goes with the first, unless it looks like a subject of the second.
        let mut starts = vec![0];
        for pair in clauses.windows(2) {
            let (previous, next) = (&pieces[pair[0]], &pieces[pair[1]]);
            let is_subject = |&at: &usize| {
                let (words, fragment) = (pieces[at].words, bare(&pieces[at]));
                let are_names = fragment.iter().all(Word::is_name)
                    && next.words.first().is_some_and(Word::is_name)
                    && !previous.words.last().is_some_and(Word::is_name);
                !self.is_predicate(fragment)
                    && fragment.first().is_some_and(clause::starts_noun_phrase)
                    && (words[0].has(&OPENERS) || are_names)
            };
            starts.push((pair[0] + 1..pair[1]).find(is_subject).unwrap_or(pair[1]));
        }
        let ends = starts.iter().skip(1).copied().chain([pieces.len()]);
        let mut units: Vec<Unit<'w>> = Vec::new();
        for (index, (&start, end)) in starts.iter().zip(ends).enumerate() {
            let (mut own, main) =
                (pieces[start..end].to_vec(), clauses.get(index).map_or(0, |main| main - start));
            let marks = own[0].words.len() - bare(&own[0]).len();
            // The innermost opener belongs to the clause's own "or" if it has one, and none comes later.
            let partner = marks
                .checked_sub(1)
                .and_then(|last| own[0].words[last].role)
                .filter(|&role| role != Role::Denial)
                .map(closer);
            let comes_later =
                starts[index + 1..].iter().any(|&later| pieces[later].joint == partner);
            let is_own = partner.is_some()
                && own[1..]
                    .iter()
                    .take(if comes_later { main } else { usize::MAX })
                    .any(|piece| piece.joint == partner);
            let (openers, rest) = own[0].words.split_at(marks - usize::from(is_own));
            own[0].words = rest;
            units.push(Unit {
                joint: own[0].joint,
                openers: openers.iter().filter_map(|word| word.role).collect(),
                pieces: own,
                main,
            });
        }
        units
    }

    /// The place of a verb that would fit if the subject were plural.
    pub fn plural_verb(&self, words: &[Word]) -> Option<usize> {
        let first = words.first()?;
        let plural: Vec<Word> =
            [first.clone(), Word::new("and")].into_iter().chain(words.iter().cloned()).collect();
        clause::verb(&plural, self.verbs)?.checked_sub(2).filter(|&at| at > 0)
    }

    /// A clause that has no connective left in it.
    pub fn simple(&self, words: &[Word]) -> Parse {
        let text = word::text(words).to_lowercase();
        let stray = words.iter().find(|word| {
            word.role.is_some_and(|role| {
                ![Role::Either, Role::Both, Role::Then, Role::Comma].contains(&role)
            }) || (word.group.is_some() && words.len() > 1)
        });
        match words {
            [] => Err(Unread::new(
                words,
                "a clause is missing",
                "each connective needs whole clauses",
            )),
            [Word { group: Some(tree), .. }] => Ok((**tree).clone()),
            [not, Word { group: Some(tree), .. }] if not.among(&["not"]) => {
                Ok((**tree).clone().negated())
            }
            _ if CONSTANTS.contains(&&*text) => {
                Ok(Tree::Node(Head::Constant(text == CONSTANTS[1]), Vec::new()))
            }
            _ if (self.is_known)(words) => Ok(Tree::clause(words)),
            _ if stray.is_some() => {
                let stray = std::slice::from_ref(stray.unwrap_or(&words[0]));
                Err(Unread::new(
                    stray,
                    format!("`{}` cannot be read in this place", stray[0].text),
                    "join whole clauses, as in \"if it rains, then I stay\"",
                ))
            }
            [so, rest @ ..]
                if so.among(&["so"]) && rest.first().is_some_and(Word::is_auxiliary) =>
            {
                Ok(Tree::clause(&[&rest[1..], &rest[..1]].concat()))
            }
            [first, _, ..] if first.is_auxiliary() => Ok(Tree::Clause(self.uninverted(words))),
            // "It was the cook who lied".
            [it, be, rest @ ..]
                if it.among(&["it"])
                    && be.is(Class::Be)
                    && rest.iter().skip(1).any(|word| word.among(&["who"])) =>
            {
                let who = rest.iter().rposition(|word| word.among(&["who"])).unwrap_or_default();
                let is_denied = rest[0].among(&["not"]);
                Ok(Tree::clause(&[&rest[usize::from(is_denied)..who], &rest[who + 1..]].concat())
                    .negated_if(is_denied))
            }
            _ => {
                let is_kept = |word: &&Word| !word.has(&[Role::Either, Role::Then]);
                Ok(Tree::clause(&words.iter().filter(is_kept).cloned().collect::<Vec<_>>()))
            }
        }
    }
}

/// The runs of words between joints. A comma stands for the joint that ends its list.
fn pieces(words: &[Word]) -> Vec<Piece<'_>> {
    let divides = |at: usize| {
        words[at].has(&JOINTS)
            || (words[at].role == Some(Role::Comma)
                && words[at..].iter().any(|later| later.has(&JOINTS)))
    };
    let (mut pieces, mut start, mut joint) = (Vec::new(), 0, None);
    for end in (0..=words.len()).filter(|&at| at == words.len() || divides(at)) {
        let is_doubled = start == end && start > 0 && words[start - 1].role == Some(Role::Comma);
        pieces.extend((!is_doubled).then(|| Piece { joint, words: &words[start..end] }));
        joint = words[end..].iter().find(|word| word.has(&JOINTS)).and_then(|word| word.role);
        start = end + 1;
    }
    pieces
}

/// Reads units from left to right.
struct Run<'a, 'w> {
    grammar: &'a Grammar<'a>,
    units: &'a [Unit<'w>],
    words: &'a [Word],
    next: usize,
    /// How many of the next unit's openers have been read.
    opened: usize,
}

impl Run<'_, '_> {
    fn joint(&self) -> Option<Role> {
        self.units.get(self.next)?.joint
    }

    fn mixed(&self) -> Unread {
        let hint =
            "put a comma before the main connective, or use \"both ... and\" or \"either ... or\"";
        Unread::ambiguous(
            self.words,
            "it mixes \"and\" and \"or\", and either could be the main one",
            hint,
        )
    }

    fn whole(mut self) -> Parse {
        let first = self.operand()?;
        let joint = self.joint();
        let tree = self.rest(first, joint)?;
        if self.next < self.units.len() { Err(self.mixed()) } else { Ok(tree) }
    }

    /// The chain that goes on from `first` with this joint. After a plain clause, "nor" is "and not".
    fn rest(&mut self, first: Tree, joint: Option<Role>) -> Parse {
        let mut operands = vec![first];
        while joint.is_some() && self.joint() == joint {
            operands.push(self.operand()?.negated_if(joint == Some(Role::Nor)));
        }
        Ok(Tree::chain(if joint == Some(Role::Or) { Head::OR } else { Head::AND }, operands))
    }

    fn operand(&mut self) -> Parse {
        let unit = &self.units[self.next];
        let Some(&opener) = unit.openers.get(self.opened) else {
            (self.next, self.opened) = (self.next + 1, 0);
            return self.grammar.phrase(&unit.pieces, unit.main, self.words);
        };
        self.opened += 1;
        let first = self.operand()?;
        match opener {
            Role::Denial
                if self.joint().is_some() && unit.openers.last() == Some(&Role::Denial) =>
            {
                Err(Unread::ambiguous(
                    self.words,
                    "it may deny all that follows, or only one clause",
                    "add a comma, \"both\" or \"either\"",
                ))
            }
            Role::Denial => Ok(first.negated()),
            Role::Both => self.rest(first, Some(Role::And)),
            Role::Either => {
                let first = self.rest(first, Some(Role::And))?;
                let tree = self.rest(first, Some(Role::Or))?;
                if self.joint() == Some(Role::And) { Err(self.mixed()) } else { Ok(tree) }
            }
            _ => {
                let mut operands = vec![first];
                while self.joint() == Some(Role::Nor) {
                    operands.push(self.operand()?);
                }
                Ok(Tree::chain(Head::OR, operands).negated())
            }
        }
    }
}
