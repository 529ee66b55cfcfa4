//! How a book writes its formulas and its proofs.

use crate::{
    formula::{Formula, Role, Syntax, Vocabulary},
    input::prose::{capitalised, listed},
    notation::compact::SURE_TERMS,
};

/// By their place in the `symbols` of a file, the signs that a book may have, each with its LaTeX.
pub(super) const SIGNS: [&[(&str, &str)]; 5] = [
    &[("~", "{\\sim}"), ("¬", "\\lnot "), ("∼", "{\\sim}"), ("!", "!"), ("-", "{-}")],
    &[
        ("&", "\\mathbin{\\&}"),
        ("∧", "\\land"),
        ("•", "\\bullet"),
        ("·", "\\cdot"),
        ("^", "\\land"),
    ],
    &[("|", "\\lor"), ("∨", "\\lor"), ("v", "\\lor")],
    &[("->", "\\rightarrow"), ("→", "\\rightarrow"), ("⊃", "\\supset"), ("⇒", "\\Rightarrow")],
    &[
        ("<->", "\\leftrightarrow"),
        ("↔", "\\leftrightarrow"),
        ("≡", "\\equiv"),
        ("⇔", "\\Leftrightarrow"),
    ],
];

/// The LaTeX for a sign in a rule's name. Those of ASCII are left as text, where they may be letters or hyphens.
pub(crate) fn latex_sign(sign: char) -> Option<&'static str> {
    const OTHERS: [(&str, &str); 4] =
        [("∀", "\\forall"), ("∃", "\\exists"), ("⊥", "\\bot"), ("=", "=")];
    let connectives = SIGNS.into_iter().flatten().filter(|(own, _)| !own.is_ascii());
    let (_, latex) = connectives.chain(&OTHERS).find(|(own, _)| own.starts_with(sign))?;
    Some(latex.trim_end())
}

/// How the lines of a proof are set out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    /// `modus ponens 1, 2`, with subproofs indented.
    #[default]
    Indented,
    /// `→E 1, 2`, with a bar beside each subproof.
    Fitch,
    /// `1, 2, MP`, with the conclusion after the last premise.
    Hurley,
    /// `Modus ponens from (1) and (2)`, under the headings Step and Reason.
    Table,
}

impl Layout {
    /// A rule with what it cites. Each citation is a line, or the first and last of a subproof.
    pub fn reason(self, rule: &str, cites: &[Vec<usize>]) -> String {
        let number = |number: &usize| {
            if self == Self::Table { format!("({number})") } else { number.to_string() }
        };
        let cites: Vec<String> = cites
            .iter()
            .map(|cite| cite.iter().map(number).collect::<Vec<_>>().join("-"))
            .collect();
        let as_sentence =
            if rule.contains(char::is_uppercase) { rule.into() } else { capitalised(rule) };
        match self {
            Self::Table if cites.is_empty() => as_sentence,
            Self::Table => format!("{as_sentence} from {}", listed(cites)),
            _ if cites.is_empty() => rule.into(),
            Self::Hurley => format!("{}, {rule}", cites.join(", ")),
            Self::Indented | Self::Fitch => format!("{rule} {}", cites.join(", ")),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Style {
    pub layout: Layout,
    /// For "not", "and", "or", "if" and "iff". With none, formulas are in ASCII.
    pub(super) signs: Option<[(&'static str, &'static str); 5]>,
    /// Whether "all" is `(x)`.
    pub(super) brackets_quantifiers: bool,
    /// Whether a predication is `Rab`.
    pub(super) is_compact: bool,
}

impl Style {
    /// Writes formulas as text, and for LaTeX's math mode.
    pub fn printer<'v>(
        &self,
        vocabulary: &'v Vocabulary,
    ) -> impl Fn(&Formula) -> [String; 2] + use<'v> {
        let syntaxes = [false, true].map(|is_latex| self.syntax(vocabulary, is_latex));
        move |formula| syntaxes.each_ref().map(|syntax| vocabulary.print(formula, syntax))
    }

    fn syntax(&self, vocabulary: &Vocabulary, is_latex: bool) -> Syntax {
        let plain = if is_latex { Syntax::LATEX } else { Syntax::ASCII };
        let Some(signs) = self.signs else { return plain };
        let [not, and, or, implies, iff] = signs.map(|sign| if is_latex { sign.1 } else { sign.0 });
        // `Rab` and `(x)` can be read back only if the names are single letters of the usual kind.
        let is_usual = |(_, name, role): (_, &str, Role)| match (role, name.as_bytes()) {
            (Role::Predicate(0), _) => !name.contains(char::is_lowercase) || name.len() == 1,
            (Role::Predicate(1..=SURE_TERMS), [b'A'..=b'Z']) => true,
            (Role::CONSTANT, [b'a'..=b'z', digits @ ..])
            | (Role::Variable, [b'u'..=b'z', digits @ ..]) => digits.iter().all(u8::is_ascii_digit),
            _ => false,
        };
        let are_usual = vocabulary.symbols().all(is_usual);
        let (quantifiers, after_variable) = match (self.brackets_quantifiers, is_latex) {
            (true, false) => ([if are_usual { "(" } else { "(∀" }, "(∃"], ")"),
            (true, true) => (["(", "(\\exists "], ")"),
            (false, false) => (["∀", "∃"], " "),
            (false, true) => (plain.quantifiers, "\\,"),
        };
        Syntax {
            not,
            connectives: [and, or, if is_latex { "\\oplus" } else { "⊕" }, implies, iff],
            quantifiers,
            after_variable,
            brackets_quantifiers: false,
            brackets_identities: false,
            is_compact: self.is_compact && are_usual,
            constants: if is_latex { plain.constants } else { ["⊥", "⊤"] },
            ..plain
        }
    }
}
