//! Reads a form: `p -> q, p |- q`, `~~p == p`, `[p ... q] |- p -> q`, `A(c) |- forall x. A(x)  where c is arbitrary`.

use super::{
    form::{Cites, Condition, Form},
    purpose::Purpose,
    widening::{X1, X2},
};
use crate::{
    formula::{Connective, Formula, Role, Symbol, Term, Vocabulary},
    input::{
        Diagnostic, Source,
        brackets::between_commas,
        limits::{FORM_BYTES, FORM_PREMISES},
        prose::quoted,
    },
    notation::{context::Context, lexer, parser::Parser, symbols::find_mark},
};

const CONDITIONS: [(&str, Condition); 4] = [
    ("a name", Condition::Name),
    ("a variable", Condition::Variable),
    ("arbitrary", Condition::Arbitrary),
    ("new", Condition::New),
];

const EXAMPLES: &str = "a rule of inference is written as `p -> q, p |- q`, a law as `~~p == p`, and a subproof as `[p ... q]`";

/// `line` is a part of the source. With `is_either`, a conditional and a subproof may stand for each other.
/// The vocabulary has the form's letters.
pub(super) fn read(
    source: &Source<'_>,
    line: &str,
    is_either: bool,
) -> Result<(Form, Vocabulary), Diagnostic> {
    let error = |message: &str| source.error_at(line, message);
    if line.len() > FORM_BYTES {
        return Err(error(&format!("this form is longer than the limit of {FORM_BYTES} bytes"))
            .hint(EXAMPLES));
    }
    let (text, conditions) = line.split_once(" where ").unwrap_or((line, ""));
    let mut reader =
        Reader { source, context: Context::default().with_quantifiers(true), has_two_ends: false };
    reader.context.is_printed = true;
    let inference = find_mark(text).map(|mark| (&text[..mark.start], &text[mark.end..]));
    let Some((left, right)) =
        inference.or_else(|| ["==", "::"].iter().find_map(|mark| text.split_once(mark)))
    else {
        return Err(error("this line is neither a setting nor a form of a rule").hint(EXAMPLES));
    };
    let mut premises = Vec::new();
    for premise in between_commas(left, false).into_iter().filter(|_| !left.trim().is_empty()) {
        let (formula, is_subproof) = reader.premise(premise.trim())?;
        let cites = match (is_either && formula.split(Connective::Implies).is_some(), is_subproof) {
            (true, _) => Cites::Either,
            (false, true) => Cites::Subproof,
            (false, false) => Cites::Line,
        };
        premises.push((formula, cites));
    }
    let conclusion = reader.formula(right)?;
    let Reader { context: Context { vocabulary, .. }, has_two_ends, .. } = reader;
    if premises.len() > FORM_PREMISES || vocabulary.len() > X1 {
        let message = format!("a form has at most {FORM_PREMISES} premises and {X1} letters");
        return Err(error(&message).hint("divide the rule into simpler ones"));
    }
    let chain =
        ["x1", "x2"].map(|name| vocabulary.find(name).filter(|_| !vocabulary.is_first_order()));
    let widens = chain.iter().all(Option::is_some);
    let numbered = |part: &Formula| {
        part.map_atoms(&mut |atom| {
            let place = chain.iter().position(|&own| own == Some(atom)).filter(|_| widens);
            Formula::Atom(place.map_or(atom, |place| Symbol([X1, X2][place] as u32)))
        })
    };
    let mut form = Form {
        cites: premises.iter().map(|own| own.1).collect(),
        premises: premises.iter().map(|own| numbered(&own.0)).collect(),
        conclusion: numbered(&conclusion),
        purpose: None,
        conditions: self::conditions(source, conditions, &vocabulary)?,
        has_two_ends,
        widens,
        is_first_order: vocabulary.is_first_order(),
        text: if widens { with_plain_letters(line, &vocabulary) } else { line.to_owned() },
        shape: String::new(),
    };
    if !form.parts().all(is_schematic) {
        let hint = "a predicate has one argument, as in `A(x)` or `A(c)`, and `=` stands between two constants";
        return Err(error("this form has a term that stands for no one thing").hint(hint));
    }
    if inference.is_none() {
        make_law(&mut form).map_err(|message| error(message).hint(EXAMPLES))?;
    }
    if form.widens && !form.can_widen() {
        let hint = "write the same of each, side by side in `&` or `|` or as premises, as in `x1, x2 |- x1 & x2`";
        return Err(error("`x1` and `x2` do not stand for the operands of a chain here").hint(hint));
    }
    form.shape = form.find_shape();
    Ok((form, vocabulary))
}

/// Turns a law round if need be, so that its left side is what a formula is fitted to.
fn make_law(form: &mut Form) -> Result<(), &'static str> {
    if form.cites != [Cites::Line] || !form.conditions.is_empty() {
        return Err("a law has one formula on each side, and no condition");
    }
    let fits = |form: &Form| {
        form.is_covered_by(&form.premises[0])
            && !matches!(form.premises[0], Formula::Atom(_) | Formula::Constant(_))
    };
    if !fits(form) {
        std::mem::swap(&mut form.premises[0], &mut form.conclusion);
    }
    if !fits(form) {
        return Err("one side of a law must have a connective, and all the letters of the other");
    }
    form.purpose = Some(if form.is_first_order {
        Purpose::Other
    } else {
        Purpose::of(&form.premises[0], &form.conclusion)
    });
    Ok(())
}

fn is_schematic(pattern: &Formula) -> bool {
    !pattern.contains(&|part| match part {
        Formula::Predicate(_, terms) => terms.len() != 1 || !terms[0].arguments().is_empty(),
        Formula::Equal(sides) => sides
            .iter()
            .any(|side| !matches!(side, Term::Apply(_, arguments) if arguments.is_empty())),
        _ => false,
    })
}

fn conditions(
    source: &Source<'_>,
    text: &str,
    letters: &Vocabulary,
) -> Result<Vec<(Symbol, Condition)>, Diagnostic> {
    let condition = |text: &str| {
        let (letter, what) = text.split_once(" is ").unwrap_or((text, ""));
        let letter = letters.find(letter).filter(|&letter| letters.role(letter) == Role::CONSTANT);
        letter.zip(CONDITIONS.iter().find(|own| own.0 == what).map(|own| own.1)).ok_or_else(|| {
            source
                .error(
                    source.span_of(text),
                    format!("{} is no condition on a constant of this form", quoted(text)),
                )
                .hint("write `c is a name`, `c is a variable`, `c is arbitrary` or `c is new`")
        })
    };
    let mut conditions = text
        .split(',')
        .map(str::trim)
        .filter(|own| !own.is_empty())
        .map(condition)
        .collect::<Result<Vec<_>, _>>()?;
    conditions.sort_unstable();
    Ok(conditions)
}

/// The text with the first two letters that it lacks in place of `x1` and `x2`.
fn with_plain_letters(text: &str, letters: &Vocabulary) -> String {
    let free = ('p'..='w').map(String::from).filter(|letter| letters.find(letter).is_none());
    ["x1", "x2"]
        .into_iter()
        .zip(free)
        .fold(text.to_owned(), |text, (old, new)| text.replace(old, &new))
}

struct Reader<'a> {
    source: &'a Source<'a>,
    context: Context<'static>,
    has_two_ends: bool,
}

impl Reader<'_> {
    /// A formula, and whether it is a subproof.
    fn premise(&mut self, text: &str) -> Result<(Formula, bool), Diagnostic> {
        let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let Some((first, last)) = inside.and_then(|inside| inside.split_once("...")) else {
            return Ok((self.formula(text)?, false));
        };
        let assumption = self.formula(first)?;
        let end = match between_commas(last, false)[..] {
            [one, other] => {
                self.has_two_ends = true;
                Formula::all(&[self.formula(one)?, self.formula(other)?])
            }
            _ => self.formula(last)?,
        };
        Ok((Formula::binary(Connective::Implies, assumption, end), true))
    }

    fn formula(&mut self, text: &str) -> Result<Formula, Diagnostic> {
        let span = self.source.span_of(text);
        let tokens = lexer::tokens(self.source, span);
        if tokens.is_empty() {
            return Err(self.source.error(span, "a formula is missing here").hint(EXAMPLES));
        }
        let (formula, end) = Parser::read(self.source, &tokens, 0, &mut self.context)?;
        match tokens.get(end) {
            Some(next) => Err(self
                .source
                .error(next.span, "the formula should end before this")
                .hint(EXAMPLES)),
            None => Ok(formula),
        }
    }
}
