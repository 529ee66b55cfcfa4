//! Rhai's engine, held to the sandbox's limits.

use std::sync::Arc;

use rhai::{Dynamic, Engine};

use super::{
    offered,
    sandbox::{CALL_LEVELS, ELEMENTS, Monitor, STRING_BYTES},
};

pub(super) fn sandboxed(monitor: &Arc<Monitor>) -> Engine {
    monitor.start_ticking();
    let mut engine = offered::engine(monitor);
    engine
        .set_max_array_size(ELEMENTS)
        .set_max_map_size(ELEMENTS)
        .set_max_string_size(STRING_BYTES)
        .set_max_call_levels(CALL_LEVELS)
        .set_max_expr_depths(200, 200)
        .set_fail_on_invalid_map_property(true);
    let [watcher, printer, debugger] = [(); 3].map(|()| monitor.clone());
    engine.on_progress(move |_| watcher.step().err().map(Dynamic::from));
    engine.on_print(move |text| printer.print(text));
    engine.on_debug(move |text, _, _| debugger.print(text));
    engine
}
