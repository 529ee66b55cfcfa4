//! Functions of strings that keep to the limits, in place of Rhai's own.

use std::{any::TypeId, sync::LazyLock};

use rhai::{
    AST, Dynamic, Engine, FnPtr, FuncRegistration, ImmutableString, NativeCallContext,
    packages::{MoreStringPackage, Package},
};

use super::sandbox::{Fallible, Limit, STRING_BYTES};

type Text = ImmutableString;

pub(super) fn register(engine: &mut Engine) {
    let changing = |name| FuncRegistration::new(name).with_purity(false);
    changing("pad").register_into_engine(engine, pad);
    changing("replace").register_into_engine(engine, replace::<Text, Text>);
    changing("replace").register_into_engine(engine, replace::<Text, char>);
    changing("replace").register_into_engine(engine, replace::<char, Text>);

    let (text, number) = (TypeId::of::<Text>(), TypeId::of::<i64>());
    engine.register_raw_fn("to_chars", [text], split).register_raw_fn("split", [text], split);
    for name in ["split", "split_rev"] {
        for delimiter in [text, TypeId::of::<char>()] {
            engine.register_raw_fn(name, [text, delimiter], split);
            engine.register_raw_fn(name, [text, delimiter, number], split);
        }
    }
}

fn check_length(bytes: usize) -> Fallible<()> {
    if bytes > STRING_BYTES {
        Limit::Size.pass();
        return Limit::Size.fail();
    }
    Ok(())
}

fn pad(text: &mut Text, length: i64, padding: &str) -> Fallible<()> {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
    if missing > 0 && padding.is_empty() {
        return Err("`pad` cannot lengthen a string with an empty one".into());
    }
    check_length(missing)?;
    text.make_mut().extend(padding.chars().cycle().take(missing));
    Ok(())
}

#[allow(clippy::needless_pass_by_value, reason = "Rhai passes arguments so")]
fn replace<A: ToString, B: ToString>(text: &mut Text, old: A, new: B) -> Fallible<()> {
    let (old, new) = (old.to_string(), new.to_string());
    // In Rhai, an empty string has no place where even an empty one is found.
    if !text.is_empty() {
        let count = text.matches(&old).count();
        check_length(
            (text.len() - count * old.len()).saturating_add(count.saturating_mul(new.len())),
        )?;
        *text = text.replace(&old, &new).into();
    }
    Ok(())
}

/// Rhai's function of the same name, unless the string is too long. Assigning to a slice can make it so, and
/// the pieces take up to sixty times its size.
#[allow(clippy::needless_pass_by_value, reason = "Rhai passes arguments so")]
fn split(context: NativeCallContext<'_>, arguments: &mut [&mut Dynamic]) -> Fallible<Dynamic> {
    static RHAI: LazyLock<(Engine, AST)> = LazyLock::new(|| {
        let mut engine = Engine::new_raw();
        MoreStringPackage::new().register_into_engine(&mut engine);
        (engine, AST::empty())
    });
    check_length(arguments[0].as_immutable_string_ref()?.len())?;
    let arguments: Vec<Dynamic> =
        arguments.iter().map(|argument| argument.flatten_clone()).collect();
    FnPtr::new(context.fn_name())?.call(&RHAI.0, &RHAI.1, arguments)
}
