//! Formulas as text. Every inner binary operation is bracketed, so no reader needs to know a
//! convention, and reading the ASCII back gives the same formula.

use std::fmt::Write;

use tollens_encodings::descend;

use super::{Formula, Symbol, Term, Vocabulary, greek};

/// A set of symbols.
struct Notation {
    not: &'static str,
    /// By `Connective`.
    connectives: [&'static str; 5],
    /// By `Quantifier`.
    quantifiers: [&'static str; 2],
    /// False, then true.
    constants: [&'static str; 2],
    name: fn(&str, &mut String),
}

const ASCII: Notation = Notation {
    not: "~",
    connectives: [" & ", " | ", " xor ", " -> ", " <-> "],
    quantifiers: ["forall ", "exists "],
    constants: ["false", "true"],
    name: |name, text| text.push_str(name),
};

const LATEX: Notation = Notation {
    not: "\\lnot ",
    connectives: [" \\land ", " \\lor ", " \\oplus ", " \\rightarrow ", " \\leftrightarrow "],
    quantifiers: ["\\forall ", "\\exists "],
    constants: ["\\bot", "\\top"],
    name: latex_name,
};

impl Vocabulary {
    pub fn ascii(&self, formula: &Formula) -> String {
        self.print(formula, &ASCII)
    }

    /// For LaTeX's math mode. It needs no package.
    pub fn latex(&self, formula: &Formula) -> String {
        self.print(formula, &LATEX)
    }

    fn print(&self, formula: &Formula, notation: &Notation) -> String {
        let mut text = String::with_capacity(24);
        self.write(formula, notation, false, &mut text);
        text
    }

    fn write(&self, formula: &Formula, notation: &Notation, inner: bool, text: &mut String) {
        let operand = |operand: &Formula, inner: bool, text: &mut String| {
            descend(|| self.write(operand, notation, inner, text));
        };
        match formula {
            Formula::Constant(value) => text.push_str(notation.constants[usize::from(*value)]),
            Formula::Atom(atom) => (notation.name)(self.name(*atom), text),
            Formula::Predicate(predicate, arguments) => {
                self.write_application(*predicate, arguments, notation, text)
            }
            Formula::Equal(sides) => {
                text.extend(inner.then_some('('));
                self.write_terms(&sides[..], " = ", notation, text);
                text.extend(inner.then_some(')'));
            }
            Formula::Quantified(quantifier, variable, body) => {
                text.extend(inner.then_some('('));
                text.push_str(notation.quantifiers[*quantifier as usize]);
                (notation.name)(self.name(*variable), text);
                text.push_str(". ");
                operand(body, !matches!(**body, Formula::Quantified(..)), text);
                text.extend(inner.then_some(')'));
            }
            Formula::Not(negated) => {
                text.push_str(notation.not);
                operand(negated, true, text);
            }
            Formula::Compound(connective, operands) => {
                text.extend(inner.then_some('('));
                for (index, next) in operands.iter().enumerate() {
                    text.extend((index > 0).then_some(notation.connectives[*connective as usize]));
                    operand(next, true, text);
                }
                text.extend(inner.then_some(')'));
            }
            Formula::Count(bound, number, operands) => {
                (notation.name)(bound.name(), text);
                let _ = write!(text, "({number}");
                for next in operands.iter() {
                    text.push_str(", ");
                    operand(next, false, text);
                }
                text.push(')');
            }
        }
    }

    fn write_application(
        &self,
        symbol: Symbol,
        arguments: &[Term],
        notation: &Notation,
        text: &mut String,
    ) {
        (notation.name)(self.name(symbol), text);
        if !arguments.is_empty() {
            text.push('(');
            descend(|| self.write_terms(arguments, ", ", notation, text));
            text.push(')');
        }
    }

    fn write_terms(&self, terms: &[Term], between: &str, notation: &Notation, text: &mut String) {
        for (index, term) in terms.iter().enumerate() {
            text.extend((index > 0).then_some(between));
            self.write_application(term.symbol(), term.arguments(), notation, text);
        }
    }
}

fn latex_name(name: &str, text: &mut String) {
    let (stem, subscript) = match name.split_once('_') {
        Some((stem, index)) if stem.chars().count() == 1 && !index.is_empty() => {
            (stem, Some(index))
        }
        _ => (name, None),
    };
    latex_word(stem, text);
    if let Some(subscript) = subscript {
        text.push_str("_{");
        latex_word(subscript, text);
        text.push('}');
    }
}

fn latex_word(word: &str, text: &mut String) {
    let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits || matches!(word.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z']) {
        text.push_str(word);
        return;
    }
    // Text mode, because math mode has no accented letters.
    let mut plain = String::new();
    let flush = |plain: &mut String, text: &mut String| {
        if !plain.is_empty() {
            let _ = write!(text, "\\textit{{{}}}", std::mem::take(plain).replace('_', "\\_"));
        }
    };
    for c in word.chars() {
        match greek::command(c) {
            Some(command) => {
                flush(&mut plain, text);
                let _ = write!(text, "{{\\{command}}}");
            }
            None => plain.push(c),
        }
    }
    flush(&mut plain, text);
}
