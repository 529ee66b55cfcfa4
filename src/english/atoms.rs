//! From sentences to formulas: which clauses are one atom, and what each atom is called.

use rustc_hash::FxHashMap;
use tollens_encodings::descend;

use super::{
    Unread,
    clause::{self, Shape, Tense},
    condition::UNSAID,
    connective,
    doubt::{self, Use},
    key::Key,
    lexicon::{self, Class},
    negation::{flipped, spliced},
    reference::{Discourse, with_pair_named},
    sense::Sense,
    sentence::Grammar,
    tokenise,
    verb::{Form, Verbs},
    word::{self, Role, Tree, Word},
};
use crate::{
    formula::{Atom, Connective, Formula, Head, Vocabulary},
    input::{
        Advice, Source, Span,
        limits::{CLAUSES, SENTENCE_WORDS},
        prose::{grouped, quoted},
    },
};

pub(crate) struct Symbolised {
    /// One for each sentence.
    pub formulas: Vec<Formula>,
    pub notes: Vec<Advice>,
    /// Notes on what became different atoms or predicates, and may have been meant as one.
    pub likenesses: Vec<Advice>,
    /// For each atom, the first clause for it, and whether that affirms it.
    pub(super) clauses: FxHashMap<Atom, (Vec<Word>, bool)>,
    /// Whether the key lacked some of the clauses.
    pub has_new_atoms: bool,
    /// Why "invalid" could not be trusted, if a quantifier's clause has to do with another.
    pub quantifier: Option<Unread>,
}

/// Reads the sentences of one argument. The atoms that its key lacks are added to that.
pub(crate) fn symbolise(
    source: &Source<'_>,
    sentences: &[Span],
    vocabulary: &mut Vocabulary,
) -> Result<Symbolised, Unread> {
    let sentences: Vec<Vec<Word>> =
        sentences.iter().map(|&span| tokenise::words(source, span)).collect();
    if let Some(long) = sentences.iter().find(|words| words.len() > SENTENCE_WORDS) {
        return Err(Unread::new(
            long,
            format!("this sentence has more than the limit of {} words", grouped(SENTENCE_WORDS)),
            "divide it",
        ));
    }
    let keyed: Vec<(String, Vec<Word>)> = vocabulary
        .key
        .iter()
        .map(|(name, sentence)| (name.clone(), tokenise::of(sentence)))
        .collect();
    let verbs = learnt_verbs(sentences.iter().chain(keyed.iter().map(|entry| &entry.1)));
    let key = Key::new(&keyed, &sentences, vocabulary, &verbs);

    let grammar = Grammar { verbs: &verbs, is_known: &|words| key.exact(words).is_some() };
    let sentences =
        sentences.iter().map(|words| with_pair_named(words)).collect::<Result<Vec<_>, _>>()?;
    let marked: Vec<Vec<Word>> =
        sentences.iter().map(|words| connective::with_roles(words, &key.fixed(words))).collect();
    let trees =
        marked.iter().map(|words| grammar.parse(words)).collect::<Result<Vec<Tree>, Unread>>()?;
    let mut everything: Vec<(Option<usize>, Vec<Word>)> =
        keyed.iter().map(|entry| (None, entry.1.clone())).collect();
    for (index, tree) in trees.iter().enumerate() {
        tree.each_clause(&mut |wordings| everything.push((Some(index), wordings[0].clone())));
    }

    if let Some((_, words)) = everything.get(CLAUSES) {
        let message =
            format!("the argument has more than the limit of {} clauses", grouped(CLAUSES));
        return Err(Unread::new(words, message, "write it in symbols"));
    }

    // The first reading shows which clauses the argument has, and the second chooses among wordings by that.
    // The last knows which of them stand in conditionals.
    let mut reader = Reader {
        key: &key,
        verbs: &verbs,
        earlier: Vec::new(),
        uses: Vec::new(),
        atoms: Vec::new(),
        notes: Vec::new(),
    };
    for _ in 0..2 {
        reader.read(&trees, &everything, &mut vocabulary.clone())?;
        (reader.earlier, reader.atoms, reader.notes) =
            (std::mem::take(&mut reader.uses), Vec::new(), Vec::new());
    }
    let formulas = reader.read(&trees, &everything, vocabulary)?;

    let Reader { uses, mut notes, .. } = reader;
    if marked
        .iter()
        .flatten()
        .any(|word| word.role == Some(Role::Although) && word.among(&["since"]))
    {
        notes.push(
            "\"since\" was read as \"and\"; if it gives a reason, make that a premise of its own"
                .into(),
        );
    }
    let [merged, likenesses] = doubt::of_reading(&uses, vocabulary);
    notes.extend(merged);
    Ok(Symbolised {
        formulas,
        notes,
        likenesses,
        clauses: uses
            .iter()
            .rev()
            .map(|said| (said.atom, (said.words.clone(), said.sense.affirmed)))
            .collect(),
        has_new_atoms: uses.iter().any(|said| !said.is_keyed),
        quantifier: doubt::quantifier(&uses),
    })
}

/// The word after "does not" or "will" is a verb, whether or not it is listed.
fn learnt_verbs<'w>(sentences: impl Iterator<Item = &'w Vec<Word>>) -> Verbs {
    let mut verbs = Verbs::default();
    for words in sentences {
        for at in 1..words.len() {
            let skipped = words[at + 1..]
                .iter()
                .take_while(|word| {
                    word.among(&["not", "either", "neither", "both", "never"])
                        || word.is(Class::Filler)
                        || word.is(Class::Frequency)
                })
                .count();
            let leads = words[at].is(Class::Modal) && !words[at - 1].is(Class::Determiner)
                || (words[at].is(Class::Do) && skipped > 0);
            let is_verb = |word: &&Word| {
                leads
                    && !lexicon::is_small(&word.lower)
                    && word.text.chars().all(char::is_lowercase)
                    && !word.lower.ends_with("ly")
                    && connective::with_roles(std::slice::from_ref(*word), &[false])
                        .iter()
                        .all(|word| word.role.is_none())
            };
            if let Some(verb) = words
                .get(at + 1 + skipped)
                .filter(is_verb)
                .filter(|_| !words[at - 1].among(&["neither", "nor"]))
            {
                verbs.learn(&verb.lower);
            }
        }
    }
    verbs
}

/// A predicate that was said of "one", for another subject.
fn with_subject(subject: &[Word], predicate: &[Word], verbs: &Verbs) -> Vec<Word> {
    let plural = match predicate.first().filter(|_| clause::is_plural(subject)) {
        Some(verb) if verb.is(Class::Be) => {
            Some(if subject[0].among(&["i"]) { "am" } else { "are" }.into())
        }
        Some(verb) => verbs.guessed(&verb.lower, Form::Third),
        None => None,
    };
    [
        subject.to_vec(),
        plural
            .map_or_else(|| predicate.to_vec(), |verb: String| spliced(predicate, 0, 1, &[&verb])),
    ]
    .concat()
}

struct Reader<'a> {
    key: &'a Key,
    verbs: &'a Verbs,
    /// The clauses of the reading before, and of this one.
    earlier: Vec<Use>,
    uses: Vec<Use>,
    /// The atoms that were not in the key, each with its gist and, if that matters, its tense.
    atoms: Vec<(Vec<String>, Option<Tense>, Atom)>,
    notes: Vec<Advice>,
}

impl Reader<'_> {
    fn read(
        &mut self,
        trees: &[Tree],
        everything: &[(Option<usize>, Vec<Word>)],
        vocabulary: &mut Vocabulary,
    ) -> Result<Vec<Formula>, Unread> {
        let mut discourse = Discourse::new(self.verbs, everything);
        let formula = |(sentence, tree)| {
            discourse.sentence = sentence;
            self.formula(tree, false, &mut discourse, vocabulary)
        };
        trees.iter().enumerate().map(formula).collect()
    }

    fn formula(
        &mut self,
        tree: &Tree,
        is_supposed: bool,
        discourse: &mut Discourse<'_>,
        vocabulary: &mut Vocabulary,
    ) -> Result<Formula, Unread> {
        let (head, operands) = match tree {
            Tree::Clause(wordings) => {
                return self.literal(wordings, is_supposed, discourse, vocabulary);
            }
            Tree::Node(head, operands) => (*head, &operands[..]),
            Tree::Backwards(sides) => (Head::IMPLIES, &sides[..]),
        };
        let is_supposed =
            is_supposed || matches!(head, Head::Join(Connective::Implies | Connective::Iff));
        let operands = operands
            .iter()
            .map(|operand| descend(|| self.formula(operand, is_supposed, discourse, vocabulary)));
        let mut operands = operands.collect::<Result<Vec<Formula>, Unread>>()?;
        if matches!(tree, Tree::Backwards(_)) {
            operands.reverse();
        }
        // "Unless it does not rain" needs no double negation.
        Ok(match (head, &operands[..]) {
            (Head::Not, [Formula::Not(affirmed)]) if matches!(**affirmed, Formula::Atom(_)) => {
                (**affirmed).clone()
            }
            _ => head.over(operands),
        })
    }

    /// The clause's wording, complete and with whether it is denied, that the argument has elsewhere.
    fn choose(
        &self,
        wordings: &[Vec<Word>],
        discourse: &Discourse<'_>,
    ) -> Result<(Vec<Word>, bool), Unread> {
        if let Some(exact) = wordings.iter().find(|words| self.key.exact(words).is_some()) {
            return Ok((exact.clone(), false));
        }
        let mut wordings = wordings.to_vec();
        if wordings[0][0].among(&[UNSAID]) && wordings[0][0].span == Span::default() {
            let said = self.earlier.iter().filter(|said| !said.words[0].among(&[UNSAID]));
            let subjects = said.filter_map(|said| {
                Some(&said.words[..Shape::of(&said.words, self.verbs)?.subject])
            });
            let others: Vec<Vec<Word>> = subjects
                .map(|subject| with_subject(subject, &wordings[0][1..], self.verbs))
                .collect();
            wordings.extend(others);
        }
        let is_known = |(words, _): &(Vec<Word>, bool)| {
            Sense::of(words, self.verbs).is_ok_and(|sense| {
                self.key.find(&sense).is_some_and(|found| found.1)
                    || self.earlier.iter().any(|said| {
                        said.is_whole
                            && said.sense.gist == sense.gist
                            && !said.words[0].among(&[UNSAID])
                    })
            })
        };
        let likeliest = discourse.complete(&wordings[0])?;
        let mut others = wordings[1..].iter().filter_map(|words| discourse.complete(words).ok());
        Ok(if wordings.len() == 1 || is_known(&likeliest) {
            likeliest
        } else {
            others.find(is_known).unwrap_or(likeliest)
        })
    }

    fn literal(
        &mut self,
        wordings: &[Vec<Word>],
        is_supposed: bool,
        discourse: &mut Discourse<'_>,
        vocabulary: &mut Vocabulary,
    ) -> Result<Formula, Unread> {
        if wordings.is_empty() || wordings[0].is_empty() {
            return Err(Unread::new(
                &[],
                "a clause is missing",
                "each connective needs whole clauses",
            ));
        }
        let (words, is_denied) = self.choose(wordings, discourse)?;
        let shape = Shape::of(&wordings[0], self.verbs).filter(|_| {
            discourse.is_elliptical(&wordings[0]) && self.key.exact(&wordings[0]).is_none()
        });
        if shape.is_some_and(|shape| {
            discourse.filled(&wordings[0], &shape).is_ok_and(|clauses| clauses.len() > 1)
        }) {
            self.notes.push(
                format!(
                    "{} was taken to be about {}",
                    quoted(&word::text(&wordings[0])),
                    quoted(&word::text(&words))
                )
                .into(),
            );
        }
        discourse.hear(&words);
        let exact = self.key.exact(&words);
        let sense = match Sense::of(&words, self.verbs) {
            Err(_) if exact.is_some() => Sense::of(&words[..1], self.verbs)?,
            sense => sense?,
        };
        let keyed = exact.map(|literal| (literal, true)).or_else(|| self.key.find(&sense));
        let (atom, affirmed) = match &keyed {
            Some(((name, affirmed), is_same)) => {
                let sentence = vocabulary.key.get(name).filter(|_| !is_same);
                self.notes.extend(sentence.map(|sentence| {
                    format!("{} was read as {name}: {sentence}", quoted(&word::text(&words))).into()
                }));
                (vocabulary.intern(name), *affirmed)
            }
            None => (self.own_atom(&words, &sense, vocabulary), sense.affirmed),
        };
        let (sentence, is_whole, is_keyed) =
            (discourse.sentence, wordings.len() == 1, keyed.is_some());
        self.uses.push(Use { atom, words, sense, sentence, is_supposed, is_whole, is_keyed });
        Ok(if affirmed == is_denied { Formula::Atom(atom).negated() } else { Formula::Atom(atom) })
    }

    fn own_atom(&mut self, words: &[Word], sense: &Sense, vocabulary: &mut Vocabulary) -> Atom {
        // A conditional speaks of no one time, so its clauses match those of any tense.
        let alike = || self.earlier.iter().filter(|said| said.sense.gist == sense.gist);
        let tense = Some(sense.tense)
            .filter(|_| alike().all(|said| !said.is_supposed && said.sense.tense != Tense::Must));
        if let Some(known) =
            self.atoms.iter().find(|known| known.0 == sense.gist && known.1 == tense)
        {
            return known.2;
        }
        let is_plain = |said: &&Use| {
            said.sense.affirmed && tense.is_none_or(|tense| said.sense.tense == tense)
        };
        let plainest = alike()
            .filter(is_plain)
            .min_by_key(|said| (said.sense.tense == Tense::Must, said.is_supposed));
        let sentence = match plainest {
            _ if sense.affirmed && plainest.is_none() => word::text(words),
            Some(said) => word::text(&said.words),
            None => flipped(words, self.verbs)
                .map_or_else(|| sense.gist.join(" "), |words| word::text(&words)),
        };
        let name = self.name(sense, vocabulary);
        if !self.key.is_empty() {
            self.notes
                .push(format!("{} is not in the key, and became {name}", quoted(&sentence)).into());
        }
        let atom = vocabulary.intern(&name);
        vocabulary.key.insert(name, sentence);
        self.atoms.push((sense.gist.clone(), tense, atom));
        atom
    }

    /// The initial of a word that tells the clause from the others, if one is free.
    fn name(&self, sense: &Sense, vocabulary: &Vocabulary) -> String {
        let (subject, predicate) = sense.gist.split_at(sense.subject);
        let mut words: Vec<&String> =
            predicate.iter().chain(subject).filter(|word| !lexicon::is_small(word)).collect();
        words.sort_by_key(|word| {
            self.earlier
                .iter()
                .any(|said| said.sense.gist != sense.gist && said.sense.gist.contains(word))
        });
        let initials = words
            .iter()
            .filter_map(|word| word.chars().next())
            .filter(char::is_ascii_alphabetic)
            .map(|initial| initial.to_ascii_uppercase());
        let letters = initials.chain('A'..='Z').filter(|&letter| letter != 'V').map(String::from);
        let is_taken = |name: &String| {
            vocabulary.find(name).is_some()
                || vocabulary.key.contains_key(name)
                || self.earlier.iter().any(|said| {
                    said.is_keyed && matches!(&said.words[..], [.., last] if *last.text == **name)
                })
        };
        letters
            .chain(
                (1..=vocabulary.len() + vocabulary.key.len() + 1)
                    .map(|number| format!("S{number}")),
            )
            .find(|name| !is_taken(name))
            .unwrap_or_default()
    }
}
