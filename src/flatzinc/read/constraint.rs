//! A constraint, held against its predicate's signature.

use super::{
    Reader,
    lexer::{IS_IT_MINIZINC, Kind},
    scope::sets_are_unsupported,
    signature::{self, Ending, Type},
};
use crate::{
    flatzinc::program::{Argument, Call, Mode},
    input::{Diagnostic, Span, limits::MODEL_NUMBER, prose::quoted},
};

/// A power becomes up to 63 products, with three new variables for each.
const POWER_VARIABLES: usize = 200;

impl Reader<'_> {
    pub(super) fn constraint(&mut self) -> Result<(), Diagnostic> {
        if self.lexer.kind != Kind::Word {
            return Err(self.lexer.expected("a predicate"));
        }
        let (name, span) = self.lexer.word()?;
        let stem = name.strip_suffix("_reif").or(name.strip_suffix("_imp"));
        let known = signature::find(stem.unwrap_or(name))
            .filter(|own| stem.is_none() || own.1.ending != Ending::Nothing);
        let Some((predicate, signature)) = known else { return Err(self.unknown(name, span)) };
        self.lexer.expect("(")?;
        let mut call = Call { predicate, arguments: Vec::new(), mode: Mode::Holds };
        for (place, &wanted) in signature.types.iter().enumerate() {
            if place > 0 {
                self.lexer.expect(",")?;
            }
            call.arguments.push(self.expression(wanted)?.argument);
        }
        if stem.is_some() || signature.ending == Ending::Result && self.lexer.text() == "," {
            self.lexer.expect(",")?;
            if let Argument::Scalar(result) = self.expression(Type::Bool)?.argument {
                call.mode = if name.ends_with("_imp") {
                    Mode::Implied(result)
                } else {
                    Mode::Reified(result)
                };
            }
        }
        self.lexer.expect(")")?;
        self.lexer.annotations()?;
        if let Some([problem, hint]) = fault(&call, signature.types) {
            return Err(self.lexer.source.error(span, problem).hint(hint));
        }
        let needed = match predicate {
            "fzn_count_eq" => call.operands(0).len(),
            "int_pow" | "int_pow_fixed" => POWER_VARIABLES,
            _ => 0,
        };
        self.count_variables(span, needed)?;
        self.program.calls.push(call);
        Ok(())
    }

    fn unknown(&self, name: &str, span: Span) -> Diagnostic {
        let error = |message: String| self.lexer.source.error(span, message);
        if name.contains("float") {
            self.lexer.float(span)
        } else if name.starts_with("set_") || name.contains("_set_") {
            sets_are_unsupported(&self.lexer, span)
        } else if self.lexer.text() != "(" || !name.contains('_') {
            error(format!("{} is no predicate of FlatZinc", quoted(name))).hint(IS_IT_MINIZINC)
        } else {
            error(format!("the constraint {} is not supported", quoted(name)))
                .hint("if this was compiled for another solver, start from the .mzn file, or compile it with `-G std`")
        }
    }
}

/// What is wrong with the lengths or the sizes of the arguments, and a hint.
fn fault(call: &Call, types: &[Type]) -> Option<[&'static str; 2]> {
    let length = |place| call.operands(place).len();
    let weight =
        || call.constants(0).map(|coefficient| i128::from(coefficient).abs()).sum::<i128>();
    match types {
        [Type::Constants, ..] if length(0) != length(1) => Some([
            "this sum's two arrays differ in length",
            "give one coefficient for each variable",
        ]),
        [Type::Constants, ..] if weight() > MODEL_NUMBER.into() => Some([
            "this sum's coefficients add up to more than the limit of 2^62",
            "use a coarser unit",
        ]),
        [Type::Ints, Type::Constants] if length(0) == 0 || !length(1).is_multiple_of(length(0)) => {
            Some([
                "this table's last row is not whole",
                "give one value for each variable in each row",
            ])
        }
        _ => None,
    }
}
