//! What a script may do: compute, for a while, in bounded memory.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex, Once, OnceLock, Weak,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use rhai::{Dynamic, EvalAltResult, Position};

use crate::{
    Budget, Reason,
    game::{Progress, trouble::Trouble},
    input::{clean, prose::shortened},
    machine::resident,
};

/// Steps in one call of a script's function.
pub(super) const OPERATIONS: u64 = 1_000_000;

/// Time for one call. A step such as sorting can be long.
pub(super) const CALL_TIME: Duration = Duration::from_secs(10);

/// Elements in an array or a map, with those of what it holds.
pub(super) const ELEMENTS: usize = 10_000;

/// Bytes in a string.
pub(super) const STRING_BYTES: usize = 64 << 10;

/// Calls inside one another.
pub(super) const CALL_LEVELS: usize = 200;

/// What scripts may add to the process. Rhai's own limits do not count what a closure holds.
pub(super) const MEMORY: usize = 256 << 20;

/// Dropping a chain of closures recurses, as deep as [`OPERATIONS`] can build it.
pub(crate) const STACK_BYTES: usize = 96 << 20;

/// Lines of `print` and `debug` that are kept.
const PRINTED_LINES: usize = 20;

/// How often the clock and the memory are looked at.
const TICK: Duration = Duration::from_millis(5);

pub(super) type Fallible<T> = Result<T, Box<EvalAltResult>>;

/// Why a call must end.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    Steps,
    Time,
    Memory,
    Size,
    /// The whole solve has ended.
    Stop,
}

impl Limit {
    pub fn fail<T>(self) -> Fallible<T> {
        Err(EvalAltResult::ErrorTerminated(Dynamic::from(self), Position::NONE).into())
    }

    /// Ends the running call at its next step.
    pub fn pass(self) {
        PASSED.set(PASSED.get().or(Some(self)));
    }
}

// The call that runs on this thread.
thread_local! {
    static START: Cell<Instant> = Cell::new(Instant::now());
    // Rhai's own count forgets the steps of a closure that a built-in function calls.
    static STEPS: Cell<u64> = const { Cell::new(0) };
    static LAST_TICK: Cell<u32> = const { Cell::new(0) };
    // It stays, since `catch` and some built-in functions swallow the error that it causes.
    static PASSED: Cell<Option<Limit>> = const { Cell::new(None) };
}

/// Watches a script, and keeps the first thing that went wrong.
pub(crate) struct Monitor {
    budget: Budget,
    is_timed: AtomicBool,
    progress: Progress,
    resident_before: usize,
    /// One step can double the memory, so each must ask whether it is time to look. Reading this costs far
    /// less than reading the clock.
    ticks: AtomicU32,
    ticker: Once,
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
            ticks: AtomicU32::new(0),
            ticker: Once::new(),
            stop: OnceLock::new(),
            printed: Mutex::default(),
        })
    }

    pub fn stop(&self) -> Option<Trouble> {
        self.stop.get().cloned()
    }

    /// From here on the script's functions give made-up results, so the solver is stopped before it can keep any.
    pub(super) fn fail(&self, trouble: Trouble) {
        let _ = self.stop.set(trouble);
        self.budget.cancel();
    }

    /// Lifts the budget, which was for solving and not for play.
    pub fn stop_timing(&self) {
        self.is_timed.store(false, Relaxed);
    }

    pub fn printed(&self) -> Vec<String> {
        self.printed.lock().map(|lines| lines.clone()).unwrap_or_default()
    }

    /// Starts the thread that says when to look at the clock and the memory.
    pub(super) fn start_ticking(self: &Arc<Self>) {
        self.ticker.call_once(|| {
            let monitor = Arc::downgrade(self);
            if thread::Builder::new().spawn(move || tick(&monitor)).is_err() {
                self.fail(Trouble::Failure(Reason::Memory.into()));
            }
        });
    }

    /// Runs code of the script's, which fails if it passes a limit or makes Rhai panic.
    pub(super) fn call<T>(&self, code: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
        let result = catch_unwind(AssertUnwindSafe(code));
        match (result, self.limit()) {
            (Ok(Err(error)), _) => Err(error),
            (_, Some(limit)) => limit.fail(),
            (Ok(value), None) => value,
            (Err(_), None) => Err("a built-in function cannot take these arguments".into()),
        }
    }

    /// Gives work on a script's values a deep stack, and the limits of one call.
    pub(super) fn run<T>(&self, call: impl FnOnce() -> T) -> T {
        START.set(Instant::now());
        STEPS.set(0);
        PASSED.set(self.stop.get().map(|_| Limit::Stop));
        self.note_budget();
        stacker::maybe_grow(STACK_BYTES / 8 * 7, STACK_BYTES, call)
    }

    fn note_budget(&self) {
        if let (true, Err(reason)) = (self.is_timed.load(Relaxed), self.budget.check()) {
            let _ = self.stop.set(Trouble::Failure(reason.into()));
        }
    }

    /// Counts a step of the running call.
    pub(super) fn step(&self) -> Result<(), Limit> {
        STEPS.set(STEPS.get() + 1);
        if STEPS.get() > OPERATIONS {
            Limit::Steps.pass();
        }
        match self.limit() {
            Some(limit) => Err(limit),
            None => Ok(()),
        }
    }

    /// The limit that the running call has passed.
    pub(super) fn limit(&self) -> Option<Limit> {
        let tick = self.ticks.load(Relaxed);
        if LAST_TICK.replace(tick) != tick {
            self.note_budget();
            if self.stop.get().is_some() {
                Limit::Stop.pass();
            } else if START.get().elapsed() > CALL_TIME {
                Limit::Time.pass();
            } else if resident() > self.resident_before + 3 * self.progress.most_bytes() + MEMORY {
                Limit::Memory.pass();
            }
        }
        PASSED.get()
    }

    pub(super) fn print(&self, text: &str) {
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

fn tick(monitor: &Weak<Monitor>) {
    while monitor.upgrade().map(|monitor| monitor.ticks.fetch_add(1, Relaxed)).is_some() {
        thread::sleep(TICK);
    }
}
