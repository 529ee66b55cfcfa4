//! A problem as a file for another solver. `docs/export.md` describes the comments.

use std::io::{BufWriter, Write};

use tollens_encodings::{Cnf, Comment, dimacs};

use super::{
    checksum::checksum,
    instance::{Instance, Subject},
    kind::Kind,
    recipe::Recipe,
};
use crate::{
    Budget, Diagnostic, Error, Reason,
    input::{Advice, limits::GROUND_LITERALS, prose::grouped},
    problem::{EncodeError, refusal},
    solver::Format,
    sudoku::Symbols,
    validity::tptp,
};

/// The version of the comments' format.
pub(super) const VERSION: u32 = 1;

/// The text, with a note for each choice of encoding that made no difference to it.
pub(crate) fn write(
    instance: &Instance,
    recipe: &Recipe,
    budget: &Budget,
) -> Result<Result<(String, Vec<Advice>), Reason>, Error> {
    recipe.check(instance)?;
    let formulas = match &instance.subject {
        Subject::Logic(argument) if recipe.format == Format::Tptp => {
            Some(tptp::write(argument.refutation())?)
        }
        _ => None,
    };
    let meaning = (formulas.is_some() && instance.kind == Kind::Argument)
        .then_some("the conjecture is a theorem exactly when the argument is valid");
    let (mut bytes, mut notes) = (Vec::new(), Vec::new());
    let mut out = BufWriter::new(budget.interruptible(&mut bytes));
    let written = instance.with_problem(|problem| {
        let mut comments = vec![
            Comment::new("meaning", meaning.unwrap_or(problem.meaning())),
            Comment::new("tollens", format!("export {VERSION} {}", instance.kind)),
            Comment::new("encoding", &recipe.label),
        ];
        comments.extend(instance.title.iter().map(|title| Comment::new("title", title)));
        comments.extend(problem.describe());
        if let Subject::Sudoku(entry) = &instance.subject
            && entry.symbols != Symbols::USUAL
        {
            comments.push(Comment::new("symbols", entry.symbols.list(entry.grid.shape.side())));
        }
        if let Some(formulas) = &formulas {
            let written = comments
                .iter()
                .try_for_each(|comment| comment.write(&mut out, Format::Tptp.marker()));
            return Ok(written.and_then(|()| out.write_all(formulas.as_bytes())));
        } else if recipe.format == Format::Smtlib {
            return Ok(problem.script(&recipe.plan).write(&mut out, &comments));
        }
        let mut cnf = Cnf::new();
        problem.encode(&mut cnf, &recipe.plan, budget)?;
        notes.extend(recipe.idle_choices(cnf.parts()));
        Ok(dimacs::write(&mut out, &cnf, &comments))
    })?;
    let written = written.and_then(|written| match written.and_then(|()| out.flush()) {
        Ok(()) => Ok(()),
        // Nothing else makes writing to memory fail.
        Err(_) => Err(budget.why_stopped().into()),
    });
    drop(out);
    match written {
        Err(EncodeError::Stopped(Reason::Memory)) if instance.size.is_some() => {
            let message = format!(
                "at this size, the clauses pass the limit of {} literals",
                grouped(GROUND_LITERALS)
            );
            Err(Diagnostic::new(message).hint("choose a smaller size").into())
        }
        Err(EncodeError::Stopped(reason)) => Ok(Err(reason)),
        Err(EncodeError::TooLarge(too_large)) => Err(refusal(&too_large).into()),
        Ok(()) => {
            let mut text =
                String::from_utf8(bytes).map_err(|_| Error::Internal("an export is not text"))?;
            let marker = recipe.format.marker();
            let line = format!("{marker} checksum {}\n", checksum(&text, recipe.format));
            let before = text.find(&format!("\n{marker} encoding ")).map_or(0, |end| end + 1);
            text.insert_str(before, &line);
            Ok(Ok((text, notes)))
        }
    }
}
