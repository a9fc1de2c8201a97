//! When a search ends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// When a search ends: at the first of its limits.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Limits<'a> {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    time: Option<Duration>,
    stop: Option<&'a AtomicBool>,
    /// Tests set this to search every move to the full depth. That plays worse, but it gives
    /// exactly the score of plain negamax.
    pub(crate) is_exhaustive: bool,
}

impl<'a> Limits<'a> {
    /// The greatest depth.
    pub const MAX_DEPTH: u8 = 64;

    /// No limit but the greatest depth, which few positions reach. Set at least one more.
    pub fn new() -> Limits<'a> {
        Limits {
            depth: Limits::MAX_DEPTH,
            nodes: u64::MAX,
            time: None,
            stop: None,
            is_exhaustive: false,
        }
    }

    /// Limits the depth, to between 1 and [`MAX_DEPTH`](Limits::MAX_DEPTH) plies. Captures and
    /// forced moves are followed further.
    pub fn depth(self, plies: u8) -> Limits<'a> {
        Limits {
            depth: plies.clamp(1, Limits::MAX_DEPTH),
            ..self
        }
    }

    /// Limits the positions that are visited. The result is then the same on every machine.
    pub fn nodes(self, nodes: u64) -> Limits<'a> {
        Limits { nodes, ..self }
    }

    /// Limits the time.
    pub fn time(self, time: Duration) -> Limits<'a> {
        Limits {
            time: Some(time),
            ..self
        }
    }

    /// Ends the search soon after another thread sets the flag.
    pub fn stop_when(self, flag: &'a AtomicBool) -> Limits<'a> {
        Limits {
            stop: Some(flag),
            ..self
        }
    }

    /// When a search that starts now must end. A time too long to represent is no limit.
    pub(crate) fn deadline_from_now(&self) -> Option<Instant> {
        self.time.and_then(|time| Instant::now().checked_add(time))
    }

    pub(crate) fn is_told_to_stop(&self) -> bool {
        self.stop.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Limits::new()
    }
}
