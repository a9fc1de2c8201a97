//! What all the games of a match share.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use checkers_core::Rules;

use super::clock::TimeControl;

pub(super) struct Settings {
    pub(super) rules: Rules,
    pub(super) control: TimeControl,
    /// How far an engine may overstep its time.
    pub(super) grace: Duration,
    /// A game is drawn when this many plies have followed its opening.
    pub(super) max_plies: u16,
    pub(super) seed: u64,
    /// This is set to break the match off.
    pub(super) must_stop: Arc<AtomicBool>,
}

impl Settings {
    pub(super) fn is_stopped(&self) -> bool {
        self.must_stop.load(Relaxed)
    }

    pub(super) fn stop(&self) {
        self.must_stop.store(true, Relaxed);
    }

    /// How long an engine may take to get ready for a game.
    pub(super) fn start_time(&self) -> Duration {
        const GRACES: u32 = 15;

        self.grace * GRACES
    }
}
