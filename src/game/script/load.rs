//! Compiling a script, and setting its parameters, which are its constants.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use rhai::{AST, Dynamic, Engine, Module, OptimizationLevel, Scope};

use super::{
    engine::sandboxed,
    explain,
    sandbox::{ELEMENTS, Monitor},
};
use crate::{
    game::parameters::{Kind, Parameter, Setting, Settings},
    input::{Diagnostic, clean, is_quote, prose::uncapitalised},
};

/// Bytes in a script.
const SCRIPT_BYTES: usize = 1 << 20;

/// Each function, how many arguments it takes, and whether a script must have it.
const FUNCTIONS: [(&str, usize, bool); 8] = [
    ("initial_position", 0, true),
    ("generate_moves", 1, true),
    ("do_move", 2, true),
    ("primitive", 1, true),
    ("tier", 1, false),
    ("canonical", 1, false),
    ("is_impartial", 0, false),
    ("draw", 1, false),
];

/// A script whose parameters have no values yet.
pub(crate) struct Draft {
    pub(super) text: String,
    ast: AST,
    pub(super) monitor: Arc<Monitor>,
}

impl Draft {
    pub fn new(text: &str, monitor: &Arc<Monitor>) -> Result<Self, Diagnostic> {
        if text.len() > SCRIPT_BYTES {
            let message =
                format!("the script is larger than the limit of {} MiB", SCRIPT_BYTES >> 20);
            return Err(Diagnostic::new(message).hint(explain::FUNCTIONS));
        }
        let text = clean(text).trim_end().to_owned();
        let (ast, _) = compile(&text, monitor)?;
        for (name, arguments, is_needed) in FUNCTIONS {
            let defined = || ast.iter_functions().filter(|function| function.name == name);
            let problem = match defined().next() {
                _ if defined().any(|function| function.params.len() == arguments) => continue,
                Some(function) => {
                    format!("`{name}` takes {arguments} arguments, not {}", function.params.len())
                }
                None if is_needed => format!("the script has no function `{name}`"),
                None => {
                    let is_slip = |other: &&str| {
                        strsim::osa_distance(&other.to_lowercase(), name) <= 1
                            && text.matches(other).count() == 1
                    };
                    if let Some(other) =
                        ast.iter_functions().map(|function| function.name).find(is_slip)
                    {
                        monitor.note(format!("nothing calls `{other}`; did you mean `{name}`?"));
                    }
                    continue;
                }
            };
            let problem = problem.replace("1 arguments", "1 argument");
            return Err(
                explain::at(&text, rhai::Position::NONE, name, &problem).hint(explain::FUNCTIONS)
            );
        }
        Ok(Self { text, ast, monitor: monitor.clone() })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The constants that are set to a plain number, truth value, string or list of numbers.
    pub fn parameters(&self) -> Vec<Parameter> {
        let parameter = |(name, _, value): (&str, bool, Dynamic)| {
            let (default, kind) = if let Ok(number) = value.as_int() {
                (Setting::Number(number), Kind::Number(i64::MIN..=i64::MAX))
            } else if let Ok(flag) = value.as_bool() {
                (Setting::Flag(flag), Kind::Flag)
            } else if value.is_string() {
                (Setting::Text(value.to_string()), Kind::Text)
            } else {
                let list = value.into_typed_array().ok()?;
                (
                    Setting::List(list),
                    Kind::List { length: 0..=ELEMENTS, each: i64::MIN..=i64::MAX },
                )
            };
            Some(Parameter {
                name: name.to_owned().into(),
                default: default.to_string().into(),
                kind,
            })
        };
        self.ast.iter_literal_variables(true, false).filter_map(parameter).collect()
    }
}

/// A script that is ready to be called. Each thread has its own, or they would all be counting references
/// to the same strings.
pub(super) struct Instance {
    pub engine: Engine,
    pub functions: AST,
}

impl Instance {
    /// Runs the top level once, and lets every function see the constants that it leaves.
    pub fn new(
        text: &str,
        settings: &Settings,
        monitor: &Arc<Monitor>,
    ) -> Result<Self, Diagnostic> {
        let (ast, optimisation) = compile(text, monitor)?;
        let given: Vec<(String, Dynamic)> =
            settings.iter().map(|(name, value)| (name.into(), dynamic(value))).collect();
        let (mut top_level, overrides) = (sandboxed(monitor), given.clone());
        #[allow(deprecated, reason = "Rhai marks it so only to say that it may change")]
        top_level.on_var(move |name, _, context| {
            let is_local =
                context.scope().is_constant(name).is_some_and(|is| !is || context.call_level() > 0);
            Ok(overrides
                .iter()
                .find(|(own, _)| own == name && !is_local)
                .map(|(_, value)| value.clone()))
        });
        let constants = monitor.run(|| {
            let (mut scope, mut constants) = (Scope::new(), Module::new());
            monitor
                .call(|| top_level.run_ast_with_scope(&mut scope, &ast))
                .map_err(|error| explain::failure(text, "", *error))?;
            for (name, _, value) in scope.iter().filter(|(_, is_constant, _)| *is_constant) {
                constants.set_var(name, value);
            }
            for (name, value) in given {
                constants.set_var(name, value);
            }
            Ok::<_, Diagnostic>(Arc::new(constants))
        })?;
        let mut engine = sandboxed(monitor);
        // If the optimiser knew the constants, it would put them in place of arguments of the same name.
        let functions =
            engine.optimize_ast(&Scope::new(), ast.clone_functions_only(), optimisation);
        engine
            .register_static_module("global", constants.clone())
            .register_global_module(constants);
        Ok(Self { engine, functions })
    }
}

/// The script as it is written, and how far its functions can be optimised.
fn compile(text: &str, monitor: &Arc<Monitor>) -> Result<(AST, OptimizationLevel), Diagnostic> {
    let mut engine = sandboxed(monitor);
    // Optimising would put the constants' own values in their places.
    engine.set_optimization_level(OptimizationLevel::None);
    // It does so under no limit, and each constant of a function can be twice the size of the last.
    let has_local_constant = Arc::new(AtomicBool::new(false));
    let seen = has_local_constant.clone();
    #[allow(deprecated, reason = "Rhai marks it so only to say that it may change")]
    engine.on_def_var(move |_, variable, _| {
        seen.fetch_or(variable.is_const() && variable.nesting_level() > 0, Relaxed);
        Ok(true)
    });
    let ast = monitor.run(|| engine.compile(text)).map_err(|error| {
        let problem = uncapitalised(&error.err_type().to_string());
        let place = error.position();
        let rest = explain::offset(text, place).map_or("", |at| &text[at..]);
        let hint = if rest.starts_with("curry") {
            "a script cannot use `curry`; write a closure, such as `|x| f(1, x)`"
        } else if text.contains(|c: char| (is_quote(c) && !c.is_ascii()) || "‘’".contains(c)) {
            "curly quotation marks must be straight ones"
        } else {
            "the language is Rhai; examples/games has scripts to start from"
        };
        explain::at(text, place, "", &problem).hint(hint)
    })?;
    let is_safe = !has_local_constant.load(Relaxed);
    Ok((ast, if is_safe { OptimizationLevel::Simple } else { OptimizationLevel::None }))
}

fn dynamic(setting: &Setting) -> Dynamic {
    match setting {
        Setting::Flag(flag) => (*flag).into(),
        Setting::Number(number) => (*number).into(),
        Setting::List(list) => list.clone().into(),
        Setting::Text(text) => text.into(),
    }
}
