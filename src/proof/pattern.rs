//! The forms in the table of rules, parsed.

use std::sync::LazyLock;

use super::Rule;
use crate::{
    document::{self, Expect, Options},
    formula::{
        Formula, Head, Vocabulary,
        pool::{Term, Terms},
    },
};

/// The letters' numbers. Those of a longer chain's operands go on from `x2`.
const LETTERS: [&str; 5] = ["p", "q", "r", "x1", "x2"];
const X1: usize = 3;
const X2: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    Letter(usize),
    Node(Head, Vec<Pattern>),
}

/// A law's only premise is its left side.
#[derive(Clone, Debug)]
pub(super) struct Form {
    pub premises: Vec<Pattern>,
    pub conclusion: Pattern,
    /// Whether it also holds for longer chains.
    pub widens: bool,
}

impl Rule {
    pub(super) fn patterns(self) -> &'static [Form] {
        static FORMS: LazyLock<Vec<Vec<Form>>> = LazyLock::new(|| {
            let forms = |rule: &Rule| rule.schemas().iter().map(|text| Form::read(text)).collect();
            Rule::ALL.iter().map(forms).collect()
        });
        &FORMS[self as usize]
    }
}

impl Form {
    fn read(text: &str) -> Self {
        let mut letters = Vocabulary::default();
        for letter in LETTERS {
            letters.intern(letter);
        }
        let options = Options::propositional(Expect::Argument, None);
        let argument =
            document::single(text, &options, &letters).expect("the table is well written");
        let conclusion = argument.conclusion.expect("an argument has a conclusion");
        let (premises, conclusion) = match conclusion.operands() {
            [left, right] if argument.premises.is_empty() => (std::slice::from_ref(left), right),
            _ => (&argument.premises[..], &conclusion),
        };
        Self {
            premises: premises.iter().map(Pattern::of).collect(),
            conclusion: Pattern::of(conclusion),
            widens: text.contains(LETTERS[X1]),
        }
    }

    /// The form for a chain of this many operands.
    pub fn widened(&self, width: usize) -> Self {
        Self {
            premises: widen(&self.premises, width),
            conclusion: self.conclusion.widened(width),
            widens: false,
        }
    }

    /// The law from right to left, unless that leaves a letter open or fits every formula.
    pub fn reversed(&self) -> Option<Self> {
        let (left, right) = (&self.premises[0], &self.conclusion);
        (right.covers(self) && matches!(right, Pattern::Node(_, operands) if !operands.is_empty()))
            .then(|| Self { premises: vec![right.clone()], conclusion: left.clone(), ..*self })
    }

    /// In ASCII, with `==` between the sides of a law.
    pub fn printed(&self, is_law: bool) -> String {
        let (mut vocabulary, mut terms) = (Vocabulary::default(), Terms::default());
        let mut names = LETTERS.iter();
        let letter = |letter| {
            let name = self.parts().any(|part| part.has(letter)).then(|| names.next())??;
            Some(terms.of(&Formula::Atom(vocabulary.intern(name))))
        };
        // The operands of a chain are named before `r`.
        let [p, q, x1, x2, r] = [0, 1, X1, X2, 2].map(letter);
        let letters = [p, q, r, x1, x2];
        let ascii = |part: &Pattern| {
            part.fill(&letters, &mut terms).map(|term| vocabulary.ascii(&terms.formula(term)))
        };
        let mut parts: Vec<String> = self.parts().filter_map(ascii).collect();
        let conclusion = parts.pop().unwrap_or_default();
        format!("{} {} {conclusion}", parts.join(", "), if is_law { "==" } else { "|-" })
    }

    pub fn parts(&self) -> impl Iterator<Item = &Pattern> {
        self.premises.iter().chain([&self.conclusion])
    }
}

/// Repeats what has `x1` and not `x2` for each operand, in place of what has `x2` and not `x1`.
fn widen(patterns: &[Pattern], width: usize) -> Vec<Pattern> {
    let each = |pattern: &Pattern| match (pattern.has(X1), pattern.has(X2)) {
        (true, false) => (0..width).map(|index| pattern.with_x1_as(X1 + index)).collect(),
        (false, true) => Vec::new(),
        _ => vec![pattern.widened(width)],
    };
    patterns.iter().flat_map(each).collect()
}

impl Pattern {
    fn of(formula: &Formula) -> Self {
        match Head::of(formula) {
            Head::Atom(letter) => Self::Letter(letter.index()),
            head => Self::Node(head, formula.operands().iter().map(Self::of).collect()),
        }
    }

    fn has(&self, letter: usize) -> bool {
        match self {
            Self::Letter(own) => *own == letter,
            Self::Node(_, operands) => operands.iter().any(|operand| operand.has(letter)),
        }
    }

    /// Whether it has every letter of the form.
    pub fn covers(&self, form: &Form) -> bool {
        (0..LETTERS.len())
            .all(|letter| self.has(letter) || !form.parts().any(|part| part.has(letter)))
    }

    fn widened(&self, width: usize) -> Self {
        match self {
            Self::Letter(_) => self.clone(),
            Self::Node(head, operands) => Self::Node(*head, widen(operands, width)),
        }
    }

    fn with_x1_as(&self, letter: usize) -> Self {
        match self {
            Self::Letter(own) => Self::Letter(if *own == X1 { letter } else { *own }),
            Self::Node(head, operands) => {
                Self::Node(*head, operands.iter().map(|inner| inner.with_x1_as(letter)).collect())
            }
        }
    }

    /// The pattern with its letters filled in, if they all have values.
    pub fn fill(&self, letters: &[Option<Term>], terms: &mut Terms) -> Option<Term> {
        match self {
            Self::Letter(letter) => *letters.get(*letter)?,
            Self::Node(head, operands) => {
                let operands = operands.iter().map(|operand| operand.fill(letters, terms));
                let operands = operands.collect::<Option<Vec<Term>>>()?;
                Some(terms.node(*head, &operands))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, validity::Constraints};

    #[test]
    fn every_row_is_sound_for_chains_of_any_length() {
        let (mut vocabulary, mut terms) = (Vocabulary::default(), Terms::default());
        let atom = |number: usize| Formula::Atom(vocabulary.intern(&format!("a{number}")));
        let letters: Vec<_> = (0..9).map(atom).map(|atom| Some(terms.of(&atom))).collect();
        let follows = |premises: &[Formula], conclusion: &Formula| {
            let question =
                Constraints { vocabulary: &vocabulary, premises, denied: Some(conclusion) };
            question.solve(&Budget::unlimited()).unwrap().is_none()
        };
        for &rule in Rule::ALL {
            // The counting law has a test of its own.
            let has_no_form = [Rule::Premise, Rule::Assumption, Rule::Counting].contains(&rule);
            assert_eq!(rule.patterns().is_empty(), has_no_form, "{rule}");
            for form in rule.patterns().iter().flat_map(|form| (2..6).map(|n| form.widened(n))) {
                let filled = |part: &Pattern| {
                    let term = part.fill(&letters, &mut terms).unwrap();
                    terms.formula(term)
                };
                let mut premises: Vec<Formula> = form.parts().map(filled).collect();
                let conclusion = premises.pop().unwrap();
                assert!(follows(&premises, &conclusion), "{rule}");
                if rule.is_law() {
                    assert!(follows(&[conclusion], &premises[0]), "{rule}");
                    assert!(form.premises[0].covers(&form), "{rule}");
                }
            }
        }
    }
}
