//! Reading what a player types on their turn.

use super::{formula::formula, symbols};
use crate::{
    input::{Diagnostic, Source, Span, clean_line, prose::quoted},
    onsets::{Area, Cube, Move, Solution, step::Step},
};

const STEPS: &str = "type a move such as `R required`, `bonus R`, `out R n O` or `goal 3`";

/// One step, or a bonus and the move after it.
pub(crate) fn steps(text: &str) -> Result<Vec<Step>, Diagnostic> {
    let text = clean_line(text);
    let source = Source::new(&text);
    let whole = source.trim(Span::new(0, text.len()));
    let mut words = words(&source, whole);
    let is = |span: Span, word: &str| source.slice(span).eq_ignore_ascii_case(word);
    words
        .retain(|&word| !["to", "move", "then", "and", "go"].iter().any(|filler| is(word, filler)));
    let unreadable = || source.error(whole, "this is not a move").hint(STEPS);
    let nearly = |hint: String| Err(source.error(whole, "this is not a whole move").hint(hint));
    match words[..] {
        [only] if is(only, "bonus") => nearly("name a cube, as in `bonus R`".into()),
        [only] if cube(&source, only).is_ok() => {
            nearly(format!("say where it goes, as in `{} required`", source.slice(only)))
        }
        [first, ..] if is(first, "out") => Ok(vec![out(&source, first.after().to(whole))?]),
        [first, value] if is(first, "goal") => {
            let value = source.slice(value).parse().map_err(|_| unreadable())?;
            Ok(vec![Step::Goal(value)])
        }
        [first, bonus] if is(first, "bonus") => Ok(vec![Step::Bonus(cube(&source, bonus)?)]),
        [first, bonus, one, other] if is(first, "bonus") => {
            Ok(vec![Step::Bonus(cube(&source, bonus)?), cube_move(&source, one, other)?])
        }
        [one, other] if [one, other].iter().any(|&word| cube(&source, word).is_ok()) => {
            Ok(vec![cube_move(&source, one, other)?])
        }
        [a, b, c, d] if cube_move(&source, a, b).and(cube_move(&source, c, d)).is_ok() => {
            Err(source
                .error(whole, "a turn moves one cube")
                .hint("to forbid one first, take a bonus, as in `bonus O, R required`"))
        }
        _ if out(&source, whole).is_ok() => nearly("to go out, put `out` before it".into()),
        _ => Err(unreadable()),
    }
}

fn words(source: &Source<'_>, span: Span) -> Vec<Span> {
    let mut words = parts(source, span, |c| c.is_whitespace() || ",;:".contains(c));
    words.truncate(16);
    words
}

/// What stands between separators, if anything does.
fn parts(source: &Source<'_>, span: Span, is_separator: impl Fn(char) -> bool) -> Vec<Span> {
    let parts =
        source.slice(span).split(is_separator).map(str::trim).filter(|part| !part.is_empty());
    parts.map(|part| source.span_of(part)).collect()
}

fn cube(source: &Source<'_>, word: Span) -> Result<Cube, Diagnostic> {
    match symbols::cubes(source, word)?[..] {
        [(cube, _)] => Ok(cube),
        _ => Err(source.error(word, "expected one cube").hint(STEPS)),
    }
}

/// A cube and an area, or the start of an area's name. If that is unmistakable, it can come first.
fn cube_move(source: &Source<'_>, first: Span, second: Span) -> Result<Step, Diagnostic> {
    let area = |word: Span| {
        let word = source.slice(word).to_lowercase();
        Area::ALL.into_iter().rfind(|area| area.word().starts_with(&word))
    };
    match (area(first), area(second)) {
        (Some(area), _) if cube(source, first).is_err() => Ok(Move(cube(source, second)?, area)),
        (_, Some(area)) => Ok(Move(cube(source, first)?, area)),
        _ => Err(source
            .error(second, format!("{} is not an area", quoted(source.slice(second))))
            .hint(STEPS)),
    }
    .map(Step::Move)
}

/// An equation, and perhaps a restriction before or after it.
fn out(source: &Source<'_>, span: Span) -> Result<Step, Diagnostic> {
    let hint = "going out takes one equation, such as `R n O`, and perhaps a restriction before it, as in `R c O; R`";
    let parts = parts(source, span, |c| ",;:".contains(c));
    let formulas = parts.iter().take(3).map(|&part| formula(source, part, None));
    let (mut restrictions, mut equations): (Vec<_>, Vec<_>) = formulas
        .collect::<Result<Vec<_>, _>>()?
        .into_iter()
        .partition(|formula| formula.cube.is_relation());
    let (restriction, equation) = (restrictions.pop(), equations.pop());
    let equation = equation.ok_or_else(|| source.error(span, "there is no equation").hint(hint))?;
    if restrictions.is_empty() && equations.is_empty() {
        Ok(Step::Out(Solution { restriction, equation }))
    } else {
        Err(source
            .error(span, "a solution has one equation, and one restriction at most")
            .hint(hint))
    }
}
