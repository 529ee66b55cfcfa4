//! How long a search may go on, and what it may use.

mod solver_choice;

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use serde::Serialize;

pub use self::solver_choice::SolverChoice;

/// A deadline and a cancel flag, which every encoder and search looks at; and the SAT solver to use.
///
/// Clones share the flag, so another thread can end a search with [`Budget::cancel`].
#[derive(Clone, Debug, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    /// Whether a request has said how long it may take, so that no default applies.
    has_timeout: bool,
    cancelled: Arc<Flag>,
    solver: SolverChoice,
    is_on_one_thread: bool,
}

#[derive(Debug, Default)]
struct Flag {
    is_raised: AtomicBool,
    outer: Option<Arc<Flag>>,
}

impl Flag {
    fn is_raised(&self) -> bool {
        self.is_raised.load(Ordering::Relaxed)
            || self.outer.as_ref().is_some_and(|outer| outer.is_raised())
    }
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The deadline passed.
    #[error("the time limit was reached")]
    Timeout,
    /// The search needs more memory than it may take.
    #[error("the memory limit was reached")]
    Memory,
    /// The solver could not decide the problem.
    #[error("the solver gave up")]
    Incomplete,
    /// [`Budget::cancel`] was called.
    #[error("the search was cancelled")]
    Cancelled,
}

impl Budget {
    /// A budget with no deadline.
    #[must_use]
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// This budget, but ending no later than `limit` from now. Cancelling that leaves this one alone.
    #[must_use]
    pub fn within(&self, limit: Duration) -> Self {
        let deadlines = self.deadline.into_iter().chain(Instant::now().checked_add(limit));
        Self { deadline: deadlines.min(), ..self.branch() }
    }

    /// This budget, with every SAT question put to one solver.
    #[must_use]
    pub fn with_solver(&self, solver: SolverChoice) -> Self {
        Self { solver, ..self.clone() }
    }

    /// This budget, with no second thread for a race between SAT solvers.
    #[must_use]
    pub fn on_one_thread(&self) -> Self {
        Self { is_on_one_thread: true, ..self.clone() }
    }

    pub(crate) fn solver(&self) -> SolverChoice {
        self.solver
    }

    pub(crate) fn has_second_thread(&self) -> bool {
        !self.is_on_one_thread && crate::machine::cores() > 1
    }

    /// Ends every search that runs on this budget, or on one made from it.
    pub fn cancel(&self) {
        self.cancelled.is_raised.store(true, Ordering::Relaxed);
    }

    /// A budget that ends with this one, and can be cancelled without it.
    pub(crate) fn branch(&self) -> Self {
        let flag = Flag { outer: Some(self.cancelled.clone()), ..Flag::default() };
        Self { cancelled: Arc::new(flag), ..*self }
    }

    /// This budget, cut down to a request's `timeout`.
    pub(crate) fn within_seconds(&self, seconds: Option<f64>) -> Self {
        let Some(seconds) = seconds else { return self.clone() };
        let limit = Duration::try_from_secs_f64(seconds.max(0.0));
        Self {
            has_timeout: true,
            ..limit.map_or_else(|_| self.clone(), |limit| self.within(limit))
        }
    }

    /// This budget, cut down to a default if no request's `timeout` has been applied to it.
    pub(crate) fn or_seconds(&self, default: f64) -> Self {
        self.within_seconds((!self.has_timeout).then_some(default))
    }

    /// Half of the time that is left, for a step that must leave some for the next.
    pub(crate) fn half(&self) -> Self {
        match self.deadline {
            Some(deadline) => self.within(deadline.saturating_duration_since(Instant::now()) / 2),
            None => self.clone(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Reason> {
        if self.cancelled.is_raised() {
            Err(Reason::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Reason::Timeout)
        } else {
            Ok(())
        }
    }

    /// Why work that was held to this budget has ended with no answer.
    pub(crate) fn why_stopped(&self) -> Reason {
        self.check().err().unwrap_or(Reason::Incomplete)
    }

    /// [`Budget::check`] for loops whose steps cost less than reading the clock.
    pub(crate) fn check_at(&self, step: usize) -> Result<(), Reason> {
        if step.is_multiple_of(STEPS_PER_CHECK) { self.check() } else { Ok(()) }
    }

    /// A writer that fails once this budget has ended, which stops whatever writes to it.
    pub(crate) fn interruptible<W: io::Write>(&self, out: W) -> impl io::Write + use<'_, W> {
        Interruptible { budget: self, out }
    }
}

const STEPS_PER_CHECK: usize = 1024;

/// [`Budget::check_at`] for work that has no count of its own.
pub(crate) struct Pace<'a> {
    budget: &'a Budget,
    steps: usize,
}

impl<'a> Pace<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, steps: 0 }
    }

    /// Counts steps. Returns whether it looked at the clock.
    #[inline]
    pub fn step(&mut self, steps: usize) -> Result<bool, Reason> {
        self.steps += steps;
        if self.steps < STEPS_PER_CHECK {
            return Ok(false);
        }
        self.steps = 0;
        self.budget.check().map(|()| true)
    }
}

struct Interruptible<'a, W> {
    budget: &'a Budget,
    out: W,
}

impl<W: io::Write> io::Write for Interruptible<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.budget.check().map_err(io::Error::other)?;
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
