//! What stands after a line's formula: a rule and the lines that it cites, in either order.

use crate::{
    input::is_dash,
    proof::{Cite, Rule, rules::Kind},
};

/// Words that only join a rule to its numbers.
const JOINING: [&str; 16] = [
    "from",
    "and",
    "line",
    "lines",
    "step",
    "steps",
    "on",
    "with",
    "to",
    "through",
    "via",
    "applied",
    "subproof",
    "subproofs",
    "premises",
    "by",
];

#[derive(Clone)]
pub(crate) struct Reason {
    /// The rule, or else the words that stand in its place, if any.
    pub rule: Result<Rule, Option<String>>,
    pub cites: Vec<Cite>,
    /// Whether it says "hypothesis", which some books mean as a premise and some as an assumption.
    pub is_hypothesis: bool,
}

impl Reason {
    pub const NONE: Self = Self { rule: Err(None), cites: Vec::new(), is_hypothesis: false };

    /// Whether it is a reason beyond doubt: a rule that is known, or numbers alone.
    pub fn is_clear(&self) -> bool {
        match &self.rule {
            Ok(_) => true,
            Err(words) => words.is_none() && !self.cites.is_empty(),
        }
    }

    pub fn read(text: &str) -> Self {
        let (words, mut cites) = without_numbers(text);
        let is_edge = |c: char| !c.is_alphanumeric() && !"&|~¬∧∨→↔>⊃≡^".contains(c);
        let all: Vec<&str> = words
            .split([' ', '\t', ',', ';', ':', '(', ')', '[', ']'])
            .filter(|word| !word.trim_matches(is_edge).is_empty())
            .collect();
        let is_joining = |word: &&str| {
            JOINING.iter().any(|joining| word.trim_matches(is_edge).eq_ignore_ascii_case(joining))
        };
        let mut name: Vec<&str> = all.iter().copied().filter(|word| !is_joining(word)).collect();
        // The bar before a column of citations.
        name.pop_if(|last| *last == "|" && !cites.is_empty());

        let rule = match (
            named(&name).or_else(|| named(&all)).or_else(|| with_tidying(&name)),
            &cites[..],
        ) {
            // Hurley's "Trans" is transposition.
            (Some(Rule::Transitivity), [Cite::Line(_)])
                if name.concat().trim_matches(is_edge).eq_ignore_ascii_case("trans") =>
            {
                Some(Rule::Contrapositive)
            }
            (Some(Rule::Elimination), _) if all[0].eq_ignore_ascii_case("and") => {
                Some(Rule::Specialization)
            }
            (rule, _) => rule,
        };
        // The number in "premise 2" cites nothing.
        if rule == Some(Rule::Premise) && cites.len() == 1 {
            cites.clear();
        }
        let words = name.join(" ");
        let is_hypothesis = words.to_lowercase().starts_with("hyp") && rule == Some(Rule::Premise);
        Self {
            rule: rule.ok_or_else(|| Some(words).filter(|words| !words.is_empty())),
            cites,
            is_hypothesis,
        }
    }
}

/// The rule that the words name, with such remarks as "assumption for contradiction".
fn named(words: &[&str]) -> Option<Rule> {
    let whole = |words: &[&str]| Rule::named(&words.join(" "));
    let is_among =
        |word: &str, known: &[&str]| known.iter().any(|known| word.eq_ignore_ascii_case(known));
    whole(words).or_else(|| {
        let (first, rest) = words.split_first()?;
        let purpose = match whole(&[first]) {
            Some(Rule::Assumption)
                if rest
                    .first()
                    .is_some_and(|next| is_among(next, &["for", "toward", "towards"])) =>
            {
                true
            }
            Some(Rule::Assumption) => {
                matches!(whole(rest), Some(Rule::Contradiction | Rule::ConditionalProof))
            }
            // "Premise (b)".
            Some(Rule::Premise) if first.len() > 2 && rest.concat().len() == 1 => {
                return Some(Rule::Premise);
            }
            _ => false,
        };
        // "Commutative law for ∧", and "modus ponens from premise 1".
        let (last, front) = words.split_last()?;
        let is_connective = is_among(
            last,
            &["&", "|", "∧", "∨", "^", "v", "or", "and", "conjunction", "disjunction"],
        );
        let shorter = whole(front).filter(|rule| {
            if is_connective {
                rule.is_law()
            } else {
                is_among(last, &["premise"]) && last.len() < front.concat().len()
            }
        });
        purpose.then_some(Rule::Assumption).or(shorter)
    })
}

/// The rule in "De Morgan and double negation", beside which only what is forgiven is named.
fn with_tidying(words: &[&str]) -> Option<Rule> {
    let tidies =
        |rule: Rule| [Rule::DoubleNegative, Rule::Commutative, Rule::Associative].contains(&rule);
    (1..words.len().min(8)).find_map(|at| match (named(&words[..at])?, named(&words[at..])?) {
        (rule, other) | (other, rule)
            if tidies(other) && !tidies(rule) && rule.kind() != Kind::Given =>
        {
            Some(rule)
        }
        _ => None,
    })
}

/// The text with gaps for its numbers, and what those cite.
fn without_numbers(text: &str) -> (String, Vec<Cite>) {
    let (mut words, mut cites, mut rest) = (String::new(), Vec::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (gap, digits) = rest.split_at(start);
        // `P1` and `L1` are line 1.
        let gap = gap
            .strip_suffix(['P', 'L'])
            .filter(|front| !front.ends_with(|c: char| c.is_alphabetic() || c == '.'))
            .unwrap_or(gap);
        rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = digits[..digits.len() - rest.len()].parse().unwrap_or(usize::MAX);
        let link = gap.trim_matches([' ', '(', ')', '[', ']']);
        let is_span = ["to", "through", "..", "...", "…"].contains(&link)
            || (!link.is_empty() && link.chars().all(is_dash));
        match cites.last_mut() {
            Some(cite @ &mut Cite::Line(first)) if is_span => *cite = Cite::Range(first, number),
            // In `1 and 2 elimination`, the "and" is no part of the rule's name.
            Some(_) if ["&", "+", "and"].contains(&link.trim_start_matches([',', ' '])) => {
                cites.push(Cite::Line(number))
            }
            _ => {
                words.extend([gap, " "]);
                cites.push(Cite::Line(number));
            }
        }
    }
    words.push_str(rest);
    (words, cites)
}
