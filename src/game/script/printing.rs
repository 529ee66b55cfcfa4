//! Arrays and maps as text, as Rhai writes them, but only up to the limit of a string.
//!
//! Rhai measures what is assigned to an element, and not the array that it goes into. So a small array can
//! hold one long string in each of its places, and be gigabytes of text.

use rhai::{Array, Dynamic, Engine, Map, NativeCallContext};

use super::sandbox::{ELEMENTS, Limit, STRING_BYTES};

pub(super) fn register(engine: &mut Engine) {
    // Interpolation, and `+` with a string, call `to_string`.
    for name in ["to_string", "to_debug", "print", "debug"] {
        engine.register_fn(name, |context: NativeCallContext<'_>, array: &mut Array| {
            printed(&context, array, Printer::array)
        });
        engine.register_fn(name, |context: NativeCallContext<'_>, map: &mut Map| {
            printed(&context, map, Printer::map)
        });
    }
}

/// If this failed, or left a value that is too large, Rhai would write the value itself, with no limit. So
/// it empties the value, and the call ends at its next step.
fn printed<'a, T: Default>(
    context: &'a NativeCallContext<'a>,
    value: &mut T,
    write: fn(&mut Printer<'a>, &T) -> Option<()>,
) -> String {
    let mut printer = Printer { context, text: String::new(), items: 0, entries: 0 };
    if write(&mut printer, value).is_none() {
        Limit::Size.pass();
        *value = T::default();
        printer.text.clear();
    }
    printer.text
}

/// Each of its functions gives `None` once a limit is passed.
struct Printer<'a> {
    context: &'a NativeCallContext<'a>,
    text: String,
    items: usize,
    entries: usize,
}

impl Printer<'_> {
    fn push(&mut self, text: &str) -> Option<()> {
        let fits = self.text.len() + text.len() <= STRING_BYTES
            && self.items.max(self.entries) <= ELEMENTS;
        fits.then(|| self.text.push_str(text))
    }

    fn array(&mut self, array: &Array) -> Option<()> {
        self.items += array.len();
        self.push("[")?;
        for (index, item) in array.iter().enumerate() {
            self.push(if index == 0 { "" } else { ", " })?;
            self.value(item)?;
        }
        self.push("]")
    }

    fn map(&mut self, map: &Map) -> Option<()> {
        self.entries += map.len();
        self.push("#{")?;
        for (index, (key, item)) in map.iter().enumerate() {
            self.push(if index == 0 { "" } else { ", " })?;
            self.push(&format!("{key:?}: "))?;
            self.value(item)?;
        }
        self.push("}")
    }

    fn value(&mut self, value: &Dynamic) -> Option<()> {
        if let Ok(array) = value.as_array_ref() {
            self.array(&array)
        } else if let Ok(map) = value.as_map_ref() {
            self.map(&map)
        } else {
            let text =
                self.context.call_native_fn_raw("to_debug", false, &mut [&mut value.clone()]);
            self.push(&text.ok()?.as_immutable_string_ref().ok()?)
        }
    }
}
