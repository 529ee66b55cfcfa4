//! The built-in functions that a script is offered.
//!
//! Rhai looks at its limits between steps, and never inside a built-in function. So a function is offered
//! as it is only if it takes no more than a few times the size of its arguments, or else takes a step for
//! each element and stops at the first error. Any other is replaced or withdrawn.

use std::{any::TypeId, sync::Arc};

use rhai::{
    Engine, ImmutableString, Module, Shared,
    packages::{
        ArithmeticPackage, BasicArrayPackage, BasicFnPackage, BasicIteratorPackage,
        BasicMapPackage, BasicMathPackage, BasicStringPackage, BitFieldPackage,
        LanguageCorePackage, LogicPackage, MoreStringPackage, Package,
    },
};

use super::{
    arrays, printing,
    sandbox::{Fallible, Monitor},
    strings,
};

/// Short strings that are kept for reuse: as many as in Rhai's usual engine.
const INTERNED_STRINGS: usize = 256;

/// The packages whose every function has been held against that rule, in the order that Rhai has them.
fn packages() -> [Shared<Module>; 11] {
    [
        LanguageCorePackage::new().as_shared_module(),
        ArithmeticPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicFnPackage::new().as_shared_module(),
        BitFieldPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicMathPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
        MoreStringPackage::new().as_shared_module(),
    ]
}

/// An engine that has just those functions, and no limits yet.
pub(super) fn engine(monitor: &Arc<Monitor>) -> Engine {
    let mut engine = Engine::new_raw();
    engine.set_max_strings_interned(INTERNED_STRINGS);
    for package in packages() {
        engine.register_global_module(package);
    }
    // What is registered with the engine itself hides a package's function of the same name and types.
    arrays::register(&mut engine, monitor);
    strings::register(&mut engine);
    printing::register(&mut engine);
    withdraw(&mut engine);
    engine
}

fn withdraw(engine: &mut Engine) {
    const SLEEP: &str = "a script cannot sleep";
    const BLOB: &str = "a script cannot use blobs; use an array of numbers";
    // No limit counts what `curry` copies into a function.
    engine.disable_symbol("import").disable_symbol("eval").disable_symbol("curry");
    let (number, text) = (TypeId::of::<i64>(), TypeId::of::<ImmutableString>());
    for (name, types, why) in [
        ("sleep", &[number][..], SLEEP),
        ("sleep", &[TypeId::of::<f64>()], SLEEP),
        // It evaluates its text, as `eval` does.
        ("parse_json", &[text], "a script cannot use `parse_json`; write a map, such as #{ a: 1 }"),
        // It follows what closures hold, which can be a cycle.
        ("to_json", &[TypeId::of::<rhai::Map>()], "a script cannot use `to_json`; use `to_string`"),
        // A blob can grow past the limit, and is sixteen times as large as an array.
        ("blob", &[], BLOB),
        ("blob", &[number], BLOB),
        ("blob", &[number, number], BLOB),
        ("to_blob", &[text], BLOB),
    ] {
        engine.register_raw_fn(name, types, move |_, _| -> Fallible<()> { Err(why.into()) });
    }
}

#[cfg(test)]
mod tests {
    use super::packages;

    /// If another Rhai fails this, hold each of its new functions against the rule above before changing a count.
    #[test]
    fn the_packages_have_just_the_functions_that_were_audited() {
        assert_eq!(
            packages().map(|package| package.count().1),
            [13, 208, 71, 66, 4, 8, 109, 67, 79, 20, 79]
        );
    }
}
