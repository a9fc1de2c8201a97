//! Decides when a search stops.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use crate::{clock::Budget, limits::Limits};

/// Reading the clock is slow, so it is read only once in this many nodes.
const NODES_PER_CHECK: u64 = 1024;

/// What the threads of one search tell each other.
#[derive(Default)]
pub(super) struct Signals {
    /// Set when the main thread has finished.
    pub(super) is_over: AtomicBool,
    /// The nodes of all helper threads, as of their last checks.
    helper_nodes: AtomicU64,
}

/// One thread's count of nodes, and its watch on the limits.
pub(super) struct Timer<'a> {
    /// Only the main thread has limits. The helpers stop when it does.
    limits: Option<Limits<'a>>,
    signals: &'a Signals,
    budget: Option<Budget>,
    /// When the time began to run. It stays `None` without a limit on time, because not every
    /// platform has a clock.
    start: Option<Instant>,
    nodes: u64,
    /// How many of a helper's nodes it has added to the shared count.
    shared_nodes: u64,
    next_check: u64,
    is_stopped: bool,
}

impl<'a> Timer<'a> {
    pub(super) fn new(limits: Option<Limits<'a>>, signals: &'a Signals) -> Timer<'a> {
        let clock = limits.and_then(|limits| limits.clock);
        let mut timer = Timer {
            limits,
            signals,
            budget: clock.map(|clock| clock.budget()),
            start: None,
            nodes: 0,
            shared_nodes: 0,
            next_check: 0,
            is_stopped: false,
        };
        timer.elapsed();
        timer
    }

    /// Counts a node, or returns `false` if the search has to stop instead.
    #[inline]
    pub(super) fn count_node(&mut self) -> bool {
        if self.nodes >= self.next_check {
            self.check();
            if self.is_stopped {
                return false;
            }
        }
        self.nodes += 1;
        true
    }

    /// Makes the next node look at the limits.
    #[inline]
    pub(super) fn check_soon(&mut self) {
        self.next_check = 0;
    }

    #[inline]
    pub(super) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// The nodes of this thread and of all helpers.
    pub(super) fn total_nodes(&self) -> u64 {
        self.nodes + self.signals.helper_nodes.load(Relaxed)
    }

    #[cold]
    fn check(&mut self) {
        let mut nodes_left = u64::MAX;
        if let Some(limits) = self.limits {
            nodes_left = limits.nodes.saturating_sub(self.total_nodes());
            self.is_stopped =
                self.is_stopped || nodes_left == 0 || self.is_late() || limits.is_told_to_stop();
        } else {
            let new_nodes = self.nodes - self.shared_nodes;
            self.signals.helper_nodes.fetch_add(new_nodes, Relaxed);
            self.shared_nodes = self.nodes;
            self.is_stopped = self.signals.is_over.load(Relaxed);
        }
        if !self.is_stopped {
            self.next_check = self.nodes + nodes_left.min(NODES_PER_CHECK);
        }
    }

    fn is_late(&mut self) -> bool {
        let Some(elapsed) = self.elapsed() else {
            return false;
        };
        let most_time = self.limits.and_then(|limits| limits.most_time());
        most_time.is_some_and(|time| elapsed >= time)
    }

    /// The time that counts against the limits, once it has begun to run.
    fn elapsed(&mut self) -> Option<Duration> {
        let limits = self.limits?;
        let is_timed = limits.time.is_some() || limits.clock.is_some();
        if !is_timed || limits.is_pondering() {
            return None;
        }
        Some(self.start.get_or_insert_with(Instant::now).elapsed())
    }

    /// Whether to search one ply deeper, when the best move has lasted for `stable_depths`.
    pub(super) fn allows_another_depth(&mut self, stable_depths: usize, has_choice: bool) -> bool {
        /// The share of the usual time after which no depth is started, in percent, by how long
        /// the best move has lasted. The depth that is under way then takes about half as long again.
        const SHARES: [u32; 5] = [140, 100, 75, 60, 50];

        if self
            .limits
            .is_some_and(|limits| self.nodes >= limits.soft_nodes)
        {
            return false;
        }
        let Some(budget) = self.budget else {
            return true;
        };
        let share = SHARES[stable_depths.min(SHARES.len() - 1)];
        let allowed = (budget.usual / 100).saturating_mul(share);
        self.elapsed()
            .is_none_or(|elapsed| has_choice && elapsed < allowed)
    }
}
