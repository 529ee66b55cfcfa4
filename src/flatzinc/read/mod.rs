//! Reading FlatZinc, as the MiniZinc Handbook's "Specification of FlatZinc" gives it.

mod annotations;
mod constraint;
mod declaration;
mod lexer;
mod scope;
mod signature;

use self::{
    lexer::{Kind, Lexer},
    scope::Scope,
    signature::{Type, Typed},
};
use super::program::{Argument, Goal, Output, Program};
use crate::input::{
    Diagnostic, Source, Span,
    format::{self, Format},
    limits::{MODEL_OPERANDS, MODEL_VARIABLES},
    prose::grouped,
};

pub(crate) fn read(text: &str) -> Result<Program, Diagnostic> {
    let text = format::opened(text, Format::FlatZinc)?;
    let source = Source::new(&text);
    let mut reader = Reader {
        lexer: Lexer::new(&source),
        scope: Scope::default(),
        program: Program::default(),
        unmarked: Vec::new(),
        operands: 0,
        variables: 0,
    };
    while !reader.lexer.take("solve") {
        if reader.lexer.take("constraint") {
            reader.constraint()?;
        } else if reader.lexer.take("predicate") {
            reader.lexer.word()?;
            reader.lexer.skip_brackets()?;
        } else {
            reader.declaration()?;
        }
        reader.lexer.expect(";")?;
    }
    reader.goal()?;
    Ok(reader.finish())
}

struct Reader<'a> {
    lexer: Lexer<'a>,
    scope: Scope<'a>,
    program: Program,
    unmarked: Vec<Output>,
    /// A name can stand for a long array, so the text's length is no bound on these.
    operands: usize,
    variables: usize,
}

impl Reader<'_> {
    fn goal(&mut self) -> Result<(), Diagnostic> {
        self.lexer.annotations()?;
        self.program.goal = match self.lexer.text() {
            "satisfy" => Goal::Satisfy,
            "minimize" => Goal::Minimize,
            "maximize" => Goal::Maximize,
            _ => return Err(self.lexer.expected("`satisfy`, `minimize` or `maximize`")),
        };
        self.lexer.advance();
        if self.program.goal != Goal::Satisfy {
            let (span, typed) = (self.lexer.span, self.scope.expression(&mut self.lexer)?);
            let Argument::Scalar(objective) = typed.argument else {
                return Err(self.misfit(span, Type::Int));
            };
            self.program.objective = Some(objective);
        }
        if self.lexer.kind != Kind::End {
            self.lexer.expect(";")?;
        }
        if self.lexer.kind == Kind::End {
            Ok(())
        } else {
            Err(self.lexer.expected("nothing after `solve`"))
        }
    }

    fn expression(&mut self, wanted: Type) -> Result<Typed, Diagnostic> {
        let (span, typed) = (self.lexer.span, self.scope.expression(&mut self.lexer)?);
        self.count(
            span,
            match &typed.argument {
                Argument::Scalar(_) => 1,
                Argument::Array(operands) => operands.len(),
                Argument::Set(set) => set.ranges().len(),
            },
        )?;
        if wanted.fits(&typed) { Ok(typed) } else { Err(self.misfit(span, wanted)) }
    }

    fn misfit(&self, span: Span, wanted: Type) -> Diagnostic {
        let error = self.lexer.source.error(span, format!("expected {} here", wanted.name()));
        error.hint("FlatZinc converts nothing by itself; `bool2int` ties a Boolean to an integer")
    }

    fn count(&mut self, span: Span, operands: usize) -> Result<(), Diagnostic> {
        self.operands = self.operands.saturating_add(operands);
        self.check_limit(span, self.operands, MODEL_OPERANDS, "operands")
    }

    fn count_variables(&mut self, span: Span, variables: usize) -> Result<(), Diagnostic> {
        self.variables = self.variables.saturating_add(variables);
        self.check_limit(span, self.variables, MODEL_VARIABLES, "variables")
    }

    fn check_limit(
        &self,
        span: Span,
        count: usize,
        limit: usize,
        noun: &str,
    ) -> Result<(), Diagnostic> {
        if count <= limit {
            return Ok(());
        }
        let message = format!("the model needs more than the limit of {} {noun}", grouped(limit));
        Err(self.lexer.source.error(span, message).hint("try smaller data"))
    }

    /// A model that marks nothing for output shows the variables that its author declared.
    fn finish(mut self) -> Program {
        if self.program.outputs.is_empty() {
            self.program.outputs = self.unmarked;
        }
        self.program
    }
}
