//! The table of rules. To add one, add its row.
//!
//! A rule of inference has the forms `premises |- conclusion`. A law has the forms `left <-> right`,
//! with every letter on the left, and holds both ways and for any subformula. `x1` and `x2` stand for
//! the operands of a chain of any length. A cited subproof counts as the conditional from its first
//! line to its last.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize, Serializer};

use crate::{
    input::{Diagnostic, Mention, advice, clean, is_dash, prose::quoted},
    notation::{
        symbols::{self, Latex},
        token::{self, Operator},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It cites nothing.
    Given,
    /// It takes whole lines.
    Inference,
    /// It closes a subproof.
    Discharge,
    Law,
}

struct Row {
    name: &'static str,
    kind: Kind,
    forms: &'static [&'static str],
    /// What other books call it, with commas between.
    aliases: &'static str,
}

macro_rules! table {
    ($($rule:ident: $kind:ident $name:literal [$($form:literal),*] $aliases:literal;)*) => {
        /// A rule of inference or a law of equivalence. It is parsed from any book's name for it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
        #[serde(try_from = "String")]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = $name] $rule),*
        }

        impl Rule {
            /// Every rule, with the laws last.
            pub const ALL: &[Self] = &[$(Self::$rule),*];
        }

        const TABLE: &[Row] =
            &[$(Row { name: $name, kind: Kind::$kind, forms: &[$($form),*], aliases: $aliases }),*];
    };
}

table! {
    Premise: Given "premise" []
        "premiss, prem, pr, p, given, clue, hypothesis, hyp";
    Assumption: Given "assumption" []
        "assume, assumed, assum, ass, as, a, suppose, supposition, supp, acp, aip";
    Reiteration: Inference "reiteration" ["p |- p"]
        "reiterate, reit, r, repetition, repeat, rep, copy";
    ModusPonens: Inference "modus ponens" ["p -> q, p |- q"]
        "mp, mpp, modus ponendo ponens, detachment, ->E, conditional elimination, \
         implication elimination";
    ModusTollens: Inference "modus tollens" ["p -> q, ~q |- ~p"]
        "mt, mtt, modus tollendo tollens";
    Generalization: Inference "generalization" ["p |- p | q", "q |- p | q"]
        "gen, addition, add, disjunctive addition, |I, disjunction introduction, or introduction";
    Specialization: Inference "specialization" ["p & q |- p", "p & q |- q"]
        "spec, simplification, simp, simpl, conjunctive simplification, &E, \
         conjunction elimination, and elimination";
    Conjunction: Inference "conjunction" ["p, q |- p & q", "x1, x2 |- x1 & x2"]
        "conj, adjunction, adj, conjunctive addition, &I, conjunction introduction, \
         and introduction";
    Elimination: Inference "elimination" ["p | q, ~q |- p", "p | q, ~p |- q"]
        "elim, disjunctive syllogism, ds, mtp, modus tollendo ponens";
    Transitivity: Inference "transitivity" ["p -> q, q -> r |- p -> r"]
        "trans, hypothetical syllogism, hs, syllogism, chain";
    Cases: Inference "division into cases"
        ["p | q, p -> r, q -> r |- r", "x1 | x2, x1 -> r, x2 -> r |- r"]
        "cases, case analysis, dilemma, |E, disjunction elimination, or elimination";
    Contradiction: Discharge "contradiction rule"
        ["~p -> false |- p", "~p -> (q & ~q) |- p", "~p -> (~q & q) |- p",
         "p -> false |- ~p", "p -> (q & ~q) |- ~p", "p -> (~q & q) |- ~p"]
        "reductio, reductio ad absurdum, raa, indirect, ip, pbc, ~I, negation introduction";
    ConditionalProof: Discharge "conditional proof" ["p -> q |- p -> q"]
        "cp, conditional derivation, direct proof, deduction theorem, ->I, \
         conditional introduction, implication introduction";
    DeMorgan: Law "De Morgan's law"
        ["~(x1 & x2) <-> (~x1 | ~x2)", "~(x1 | x2) <-> (~x1 & ~x2)"]
        "de morgan, dem, dm";
    DoubleNegative: Law "double negative law" ["~~p <-> p"]
        "double negation, dn, dne, dni, ~~E, ~~I, involution, double negation elimination";
    Commutative: Law "commutative law" ["(p & q) <-> (q & p)", "(p | q) <-> (q | p)"]
        "commutativity, commutation, comm, com";
    Associative: Law "associative law"
        ["((p & q) & r) <-> (p & (q & r))", "((p | q) | r) <-> (p | (q | r))"]
        "associativity, association, assoc";
    Distributive: Law "distributive law"
        ["(p & (x1 | x2)) <-> ((p & x1) | (p & x2))", "(p | (x1 & x2)) <-> ((p | x1) & (p | x2))"]
        "distributivity, distribution, distrib, dist";
    Identity: Law "identity law" ["(p & true) <-> p", "(p | false) <-> p"]
        "ident, id";
    Negation: Law "negation law"
        ["(p | ~p) <-> true", "(p & ~p) <-> false", "~true <-> false", "~false <-> true"]
        "neg, complement, inverse, excluded middle, lem, negations of t and c";
    Idempotent: Law "idempotent law" ["(p & p) <-> p", "(p | p) <-> p"]
        "idempotence, idempotency, idem, tautology, taut";
    UniversalBound: Law "universal bound law" ["(p | true) <-> true", "(p & false) <-> false"]
        "universal bounds, bound, ub, domination, annihilation, null";
    Absorption: Law "absorption law" ["(p | (p & q)) <-> p", "(p & (p | q)) <-> p"]
        "abs";
    Contrapositive: Law "contrapositive law" ["(p -> q) <-> (~q -> ~p)"]
        "contraposition, contrap, transposition, transp";
    Conditional: Law "conditional law" ["(p -> q) <-> (~p | q)", "~(p -> q) <-> (p & ~q)"]
        "implication, material implication, impl, imp, mi, cond, ->, conditional disjunction, \
         negation of conditional, negation of implication, negated conditional";
    Biconditional: Law "biconditional law"
        ["(p <-> q) <-> ((p -> q) & (q -> p))", "(p <-> q) <-> ((p & q) | (~p & ~q))"]
        "material equivalence, equivalence, equiv, bicond, iff, <->";
    ExclusiveOr: Law "exclusive or law"
        ["(p xor q) <-> ((p | q) & ~(p & q))", "(p xor q) <-> ((p & ~q) | (~p & q))",
         "(p xor q) <-> ~(p <-> q)"]
        "xor, exclusive disjunction";
    // No pattern fits every count; `counting.rs` writes them out.
    Counting: Law "counting law" []
        "count, expansion";
}

impl Rule {
    /// Its name in JSON and in proofs.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Whether it is a law of equivalence, which may rewrite a subformula.
    #[must_use]
    pub fn is_law(self) -> bool {
        self.kind() == Kind::Law
    }

    pub(crate) fn kind(self) -> Kind {
        self.row().kind
    }

    pub(super) fn schemas(self) -> &'static [&'static str] {
        self.row().forms
    }

    /// The name as it stands in a sentence.
    pub(crate) fn in_prose(self) -> String {
        let has_article = self != Self::DeMorgan && (self.is_law() || self == Self::Contradiction);
        format!("{}{self}", if has_article { "the " } else { "" })
    }

    fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }

    pub(crate) fn spellings(self) -> impl Iterator<Item = &'static str> {
        [self.name()].into_iter().chain(self.row().aliases.split(", "))
    }

    /// The rule that some book calls so.
    pub(crate) fn named(words: &str) -> Option<Self> {
        static NAMES: std::sync::LazyLock<rustc_hash::FxHashMap<String, Rule>> =
            std::sync::LazyLock::new(|| {
                let names = |&rule: &Rule| rule.spellings().map(move |name| (gist(name), rule));
                Rule::ALL.iter().flat_map(names).collect()
            });
        NAMES.get(&gist(words)).copied()
    }

    /// The rule whose name the words are a slip for.
    pub(crate) fn nearest(words: &str) -> Option<Self> {
        let written = gist(words);
        let slips = |&rule: &Self| {
            let distances =
                rule.spellings().map(|name| strsim::osa_distance(&gist(name), &written));
            Some((distances.min()?, rule))
        };
        let is_near = |&(slips, _): &(usize, Self)| slips * 4 <= written.len();
        (written.len() < 40)
            .then(|| Self::ALL.iter().filter_map(slips).min())?
            .filter(is_near)
            .map(|near| near.1)
    }
}

/// What is left of a name without its case, punctuation and little words, in one set of symbols.
fn gist(name: &str) -> String {
    const LITTLE: [&str; 21] = [
        "the",
        "of",
        "an",
        "for",
        "law",
        "laws",
        "rule",
        "rules",
        "def",
        "defn",
        "definition",
        "property",
        "theorem",
        "proof",
        "by",
        "method",
        "identities",
        "principle",
        "using",
        "first",
        "second",
    ];
    let name =
        with_plain_symbols(&name.to_lowercase().replace("isation", "ization").replace('.', ""));
    let words: Vec<&str> = name
        .split(|c: char| !c.is_alphanumeric() && !"↔→&|~".contains(c))
        .filter(|word| !word.is_empty() && !LITTLE.contains(word))
        .collect();
    // "A" is a name by itself, and an article among other words. "Direct proof" keeps its noun.
    let mut gist: String =
        words.iter().filter(|&&word| word != "a" || words.len() == 1).copied().collect();
    if gist == "conditional" && name.contains("proof") {
        gist = "cp".into();
    }
    for (long, short) in
        [("introduction", "i"), ("intro", "i"), ("elimination", "e"), ("elim", "e")]
    {
        if let Some(stem) = gist.strip_suffix(long).filter(|stem| !stem.is_empty()) {
            gist = format!("{stem}{short}");
        }
    }
    match &*gist {
        "vi" | "ve" => gist.replace('v', "|"),
        "demorgans" => "demorgan".into(),
        _ => gist,
    }
}

/// The name with one spelling for each connective, of all those that formulas may have.
fn with_plain_symbols(name: &str) -> String {
    let (mut plain, mut rest) = (String::new(), name);
    while let Some(first) = rest.chars().next() {
        let (spelling, length) =
            connective(rest).unwrap_or((&rest[..first.len_utf8()], first.len_utf8()));
        plain.push_str(spelling);
        rest = &rest[length..];
    }
    plain
}

/// The connective that a text starts with, and its length there.
fn connective(text: &str) -> Option<(&'static str, usize)> {
    let latex = || {
        let command = text.strip_prefix('\\')?.split(|c: char| !c.is_alphabetic()).next()?;
        let Latex::Token(kind) = symbols::latex(command)? else { return None };
        Some((kind, 1 + command.len()))
    };
    let (kind, length) = symbols::symbol(text).or_else(latex)?;
    let spelling = match kind {
        // Among words, these are punctuation.
        _ if ["*", "+", ">"].contains(&&text[..length]) => return None,
        token::Kind::Not if text.starts_with(is_dash) => return None,
        token::Kind::Not => "~",
        token::Kind::Binary(Operator::And) => "&",
        token::Kind::Binary(Operator::Or) => "|",
        token::Kind::Binary(Operator::Implies) => " → ",
        token::Kind::Binary(Operator::Iff) => " ↔ ",
        _ => return None,
    };
    Some((spelling, length))
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl FromStr for Rule {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let text = clean(text);
        Self::named(&text).ok_or_else(|| {
            let hint = if let Some(rule) = Self::nearest(&text) {
                format!("did you mean {rule}?").into()
            } else {
                advice![Mention::Command("rules"), " lists them"]
            };
            Diagnostic::new(format!("no rule is called {}", quoted(text.trim()))).hint(hint)
        })
    }
}

impl TryFrom<String> for Rule {
    type Error = Diagnostic;

    fn try_from(text: String) -> Result<Self, Diagnostic> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::Rule;

    #[test]
    fn every_spelling_names_its_own_rule() {
        for &rule in Rule::ALL {
            for spelling in rule.spellings() {
                assert_eq!(Rule::named(spelling), Some(rule), "{spelling}");
            }
        }
    }
}
