//! What a script may do: compute, for a while, in bounded memory.

use std::{
    cell::Cell,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use rhai::{Dynamic, Engine, EvalAltResult, module_resolvers::DummyModuleResolver};

use crate::{
    Budget,
    game::{Progress, table::Trouble},
    input::{clean, prose::shortened},
};

/// Steps in one call of a script's function.
pub(super) const OPERATIONS: u64 = 1_000_000;

/// Time for one call. A step such as sorting can be long.
const CALL_TIME: Duration = Duration::from_secs(10);

/// Elements in an array or a map, with those of what it holds.
pub(super) const ELEMENTS: usize = 10_000;

/// Bytes in a string.
pub(super) const STRING_BYTES: usize = 64 << 10;

/// Calls inside one another.
pub(super) const CALL_LEVELS: usize = 200;

/// What scripts may add to the process. Rhai's own limits do not count what a closure holds.
const MEMORY: usize = 256 << 20;

/// Dropping a chain of closures recurses, as deep as [`OPERATIONS`] can build it.
pub(crate) const STACK_BYTES: usize = 96 << 20;

/// Lines of `print` and `debug` that are kept.
const PRINTED_LINES: usize = 20;

thread_local! {
    static CALL_START: Cell<Instant> = Cell::new(Instant::now());
    static LAST_WEIGHED: Cell<Instant> = Cell::new(Instant::now());
}

/// Watches a script, and keeps the first thing that went wrong.
pub(crate) struct Monitor {
    budget: Budget,
    is_timed: AtomicBool,
    progress: Progress,
    resident_before: usize,
    pub(super) stop: OnceLock<Trouble>,
    printed: Mutex<Vec<String>>,
}

impl Monitor {
    pub fn new(budget: &Budget, progress: &Progress) -> Arc<Self> {
        Arc::new(Self {
            budget: budget.clone(),
            is_timed: true.into(),
            progress: progress.clone(),
            resident_before: resident(),
            stop: OnceLock::new(),
            printed: Mutex::default(),
        })
    }

    pub fn stop(&self) -> Option<Trouble> {
        self.stop.get().cloned()
    }

    /// Lifts the budget, which was for solving and not for play.
    pub fn stop_timing(&self) {
        self.is_timed.store(false, Relaxed);
    }

    pub fn printed(&self) -> Vec<String> {
        self.printed.lock().map(|lines| lines.clone()).unwrap_or_default()
    }

    pub(super) fn engine(self: &Arc<Self>) -> Engine {
        let mut engine = Engine::new();
        engine
            .set_module_resolver(DummyModuleResolver)
            .disable_symbol("import")
            .disable_symbol("eval")
            .set_max_operations(OPERATIONS)
            .set_max_array_size(ELEMENTS)
            .set_max_map_size(ELEMENTS)
            .set_max_string_size(STRING_BYTES)
            .set_max_call_levels(CALL_LEVELS)
            .set_max_expr_depths(200, 200)
            .set_fail_on_invalid_map_property(true);
        let awake = || Err::<(), Box<EvalAltResult>>("a script cannot sleep".into());
        engine
            .register_fn("sleep", move |_: i64| awake())
            .register_fn("sleep", move |_: f64| awake());
        let [watcher, printer, debugger] = [(); 3].map(|()| self.clone());
        engine.on_progress(move |steps| (steps % 64 == 0).then(|| watcher.objection()).flatten());
        engine.on_print(move |text| printer.print(text));
        engine.on_debug(move |text, _, _| debugger.print(text));
        engine
    }

    /// Runs something of the script's.
    pub(super) fn run<T>(&self, call: impl FnOnce() -> T) -> T {
        CALL_START.set(Instant::now());
        self.note_budget();
        stacker::maybe_grow(STACK_BYTES / 8 * 7, STACK_BYTES, call)
    }

    fn note_budget(&self) {
        if let (true, Err(reason)) = (self.is_timed.load(Relaxed), self.budget.check()) {
            let _ = self.stop.set(Trouble::Failure(reason.into()));
        }
    }

    /// Why the running call must end, if it must.
    fn objection(&self) -> Option<Dynamic> {
        let now = Instant::now();
        if now - LAST_WEIGHED.get() < Duration::from_millis(5) {
            return None;
        }
        LAST_WEIGHED.set(now);
        self.note_budget();
        if now - CALL_START.get() > CALL_TIME {
            Some(
                format!("it runs for longer than the limit of {} seconds", CALL_TIME.as_secs())
                    .into(),
            )
        } else if resident() > self.resident_before + 3 * self.progress.most_bytes() + MEMORY {
            Some(format!("it takes more than the limit of {} MiB", MEMORY >> 20).into())
        } else {
            self.stop.get().map(|_| Dynamic::UNIT)
        }
    }

    fn print(&self, text: &str) {
        self.note(format!("the script printed: {}", clean(&shortened(text, 1000))));
    }

    pub(super) fn note(&self, note: String) {
        if let Ok(mut lines) = self.printed.lock()
            && lines.len() < PRINTED_LINES
        {
            lines.push(note);
        }
    }
}

fn resident() -> usize {
    memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem)
}
