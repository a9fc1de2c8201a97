//! Watching and stopping a long run.

use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Shared with a run, so that another thread can see how far it is and stop it.
///
/// ```
/// use std::thread;
///
/// use checkers_core::{Position, Rules, perft::{Monitor, Perft, RunError}};
///
/// let monitor = Monitor::new();
/// let result = thread::scope(|scope| {
///     scope.spawn(|| monitor.cancel());
///     Perft::new(30).monitor(&monitor).count(&Position::new(Rules::ENGLISH))
/// });
/// assert_eq!(result, Err(RunError::Cancelled));
/// ```
#[derive(Debug, Default)]
pub struct Monitor {
    cancelled: AtomicBool,
    /// The bits of an `f32`.
    fraction: AtomicU32,
}

impl Monitor {
    /// A monitor for a run that has not started.
    pub const fn new() -> Monitor {
        Monitor {
            cancelled: AtomicBool::new(false),
            fraction: AtomicU32::new(0),
        }
    }

    /// Makes the run stop soon, with [`RunError::Cancelled`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Monitor::cancel) has been called.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Roughly how much of the run is done, from 0 to 1.
    pub fn fraction_done(&self) -> f32 {
        f32::from_bits(self.fraction.load(Relaxed))
    }

    pub(super) fn report(&self, done: usize, total: usize) {
        self.fraction
            .store((done as f32 / total as f32).to_bits(), Relaxed);
    }
}

/// Why a run gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The [`Monitor`] was cancelled.
    #[error("the run was cancelled")]
    Cancelled,
    /// The depth is more than [`Perft::MAX_DEPTH`](super::Perft::MAX_DEPTH).
    #[error("the depth is at most {}", super::Perft::MAX_DEPTH)]
    TooDeep,
    /// The count does not fit 128 bits.
    #[error("the count does not fit 128 bits")]
    Overflow,
    /// There is not enough memory for the hash table.
    #[error("there is not enough memory for the hash table")]
    OutOfMemory,
}
