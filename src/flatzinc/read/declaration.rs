//! Parameters and variables, and arrays of them.

use std::sync::Arc;

use super::{
    Reader,
    lexer::Kind,
    scope::{scalar, sets_are_unsupported},
    signature::{Type, Typed},
};
use crate::{
    flatzinc::{
        domain::Domain,
        program::{Argument, Call, Mode, Operand, Output, Variable},
    },
    input::{Diagnostic, Span, limits::MODEL_NAME, prose::quoted},
};

/// The type of what is declared, or of an array's elements.
enum Base {
    Bool,
    Int(Domain),
    Set,
}

impl Reader<'_> {
    pub(super) fn declaration(&mut self) -> Result<(), Diagnostic> {
        let length = self.array_length()?;
        let is_variable = self.lexer.take("var");
        let base = self.base(is_variable)?;
        self.lexer.expect(":")?;
        let (name, span) = self.lexer.word()?;
        if name.len() > MODEL_NAME {
            let message = format!("this name is longer than the limit of {MODEL_NAME} characters");
            return Err(self.lexer.source.error(span, message).hint("choose a shorter one"));
        }
        let annotations = self.lexer.annotations()?;
        let is_boolean = matches!(base, Base::Bool);
        let meaning = match base {
            Base::Set => self.sets(length.is_some())?,
            Base::Int(domain) if is_variable && self.lexer.text() != "=" => {
                Some(self.variables(name, span, length, &domain, false)?)
            }
            Base::Bool if is_variable && self.lexer.text() != "=" => {
                Some(self.variables(name, span, length, &Domain::range(0, 1), true)?)
            }
            Base::Int(domain) => Some(self.definition(length, domain, false)?),
            Base::Bool => Some(self.definition(length, Domain::all(), true)?),
        };
        let operands =
            meaning.iter().flat_map(|typed| typed.argument.operands()).copied().collect();
        if ["true", "false"].contains(&name) || !self.scope.declare(name, meaning) {
            return Err(self
                .lexer
                .source
                .error(span, format!("the name {} is taken", quoted(name)))
                .hint("choose another"));
        }
        let whole = Vec::from_iter(length.map(|length| (1, (length as u64).cast_signed())));
        let output = Output { name: name.into(), dimensions: whole, operands, is_boolean };
        match annotations.output {
            Some(dimensions) => self.show(Output { dimensions, ..output }, span)?,
            None if is_variable && !annotations.is_introduced => self.unmarked.push(output),
            None => {}
        }
        if let Some(variable) =
            self.program.variables.last_mut().filter(|variable| variable.name == name)
        {
            variable.is_introduced = annotations.is_introduced;
        }
        Ok(())
    }

    fn array_length(&mut self) -> Result<Option<usize>, Diagnostic> {
        if !self.lexer.take("array") {
            return Ok(None);
        }
        for text in ["[", "1", ".."] {
            self.lexer.expect(text)?;
        }
        let length = self.lexer.integer()?.try_into().unwrap_or(0);
        self.lexer.expect("]")?;
        self.lexer.expect("of")?;
        Ok(Some(length))
    }

    fn base(&mut self, is_variable: bool) -> Result<Base, Diagnostic> {
        let start = self.lexer.span;
        if self.lexer.text() == "float" {
            Err(self.lexer.float(self.lexer.span))
        } else if self.lexer.take("bool") {
            Ok(Base::Bool)
        } else if self.lexer.take("int") {
            Ok(Base::Int(Domain::all()))
        } else if self.lexer.take("set") {
            if is_variable {
                return Err(sets_are_unsupported(&self.lexer, start));
            }
            self.lexer.expect("of")?;
            self.lexer.expect("int").map(|()| Base::Set)
        } else if self.lexer.text() == "{" || matches!(self.lexer.kind, Kind::Integer | Kind::Float)
        {
            let Argument::Set(set) = self.expression(Type::Set)?.argument else {
                unreachable!("it fits a set")
            };
            Ok(Base::Int(Arc::unwrap_or_clone(set)))
        } else {
            Err(self.lexer.expected(if is_variable {
                "a domain"
            } else {
                "a declaration, `constraint` or `solve`"
            }))
        }
    }

    fn sets(&mut self, is_array: bool) -> Result<Option<Typed>, Diagnostic> {
        self.lexer.expect("=")?;
        if is_array {
            self.lexer.skip_brackets().map(|()| None)
        } else {
            self.expression(Type::Set).map(Some)
        }
    }

    fn variables(
        &mut self,
        name: &str,
        span: Span,
        length: Option<usize>,
        domain: &Domain,
        is_boolean: bool,
    ) -> Result<Typed, Diagnostic> {
        self.count_variables(span, length.unwrap_or(1))?;
        self.count(span, length.unwrap_or(1).saturating_mul(domain.ranges().len().max(1)))?;
        let mut declare = |name: String| {
            let variable = Variable {
                label: name.clone(),
                name,
                domain: domain.clone(),
                is_introduced: false,
            };
            self.program.variables.push(variable);
            Operand::Variable(self.program.variables.len() - 1)
        };
        let Some(length) = length else { return Ok(scalar(declare(name.into()), is_boolean)) };
        let operands = (1..=length).map(|index| declare(format!("{name}[{index}]"))).collect();
        Ok(Typed { argument: Argument::Array(operands), is_boolean: Some(is_boolean) })
    }

    /// A name for what follows `=`, which must then lie in the domain.
    fn definition(
        &mut self,
        length: Option<usize>,
        domain: Domain,
        is_boolean: bool,
    ) -> Result<Typed, Diagnostic> {
        self.lexer.expect("=")?;
        let span = self.lexer.span;
        let typed = self.expression(match (length, is_boolean) {
            (None, true) => Type::Bool,
            (None, false) => Type::Int,
            (Some(_), true) => Type::Bools,
            (Some(_), false) => Type::Ints,
        })?;
        let operands = typed.argument.operands();
        if let Some(length) = length.filter(|&length| length != operands.len()) {
            let error = self
                .lexer
                .source
                .error(span, format!("expected {length} elements, found {}", operands.len()));
            return Err(error.hint("correct the array's range"));
        }
        if domain != Domain::all() {
            self.count(span, operands.len().saturating_mul(domain.ranges().len()))?;
            let set = Argument::Set(Arc::new(domain));
            self.program.calls.extend(operands.iter().map(|&operand| Call {
                predicate: "set_in",
                arguments: vec![Argument::Scalar(operand), set.clone()],
                mode: Mode::Holds,
            }));
        }
        Ok(typed)
    }

    fn show(&mut self, output: Output, span: Span) -> Result<(), Diagnostic> {
        let lengths = || {
            output
                .dimensions
                .iter()
                .map(|&(low, high)| if low <= high { high.abs_diff(low) + 1 } else { 0 })
        };
        if lengths().try_fold(1, u64::checked_mul) != Some(output.operands.len() as u64)
            || lengths().len() > 32
        {
            let error = self.lexer.source.error(span, "the ranges of its output do not fit it");
            return Err(error.hint("their lengths must multiply to its number of elements"));
        }
        for (place, operand) in (0_u64..).zip(output.operands.iter()) {
            let &Operand::Variable(index) = operand else { continue };
            let variable = &mut self.program.variables[index];
            if !output.dimensions.is_empty() && variable.label.starts_with("X_INTRODUCED") {
                let (mut indices, mut rest) = (Vec::new(), place);
                for (range, length) in output.dimensions.iter().zip(lengths()).rev() {
                    indices.insert(0, range.0.saturating_add_unsigned(rest % length).to_string());
                    rest /= length;
                }
                variable.label = format!("{}[{}]", output.name, indices.join(","));
            }
        }
        self.program.outputs.push(output);
        Ok(())
    }
}
