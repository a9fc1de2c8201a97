//! The lines that say how a training is getting on.

use std::time::{Duration, Instant};

use checkers_engine::Trainer;
use kit::{exit, progress::time_left};

const INTERVAL: Duration = Duration::from_secs(10);

pub(super) struct Progress {
    start: Instant,
    /// The games of earlier runs.
    games_at_start: u64,
    goal: u64,
    last_report: Option<Instant>,
}

impl Progress {
    pub(super) fn new(games_at_start: u64, goal: u64) -> Progress {
        Progress {
            start: Instant::now(),
            games_at_start,
            goal,
            last_report: None,
        }
    }

    /// The first round is always reported, so that the user soon knows how long it will take.
    pub(super) fn is_due(&self) -> bool {
        self.last_report
            .is_none_or(|last| last.elapsed() >= INTERVAL)
    }

    pub(super) fn report(&mut self, trainer: &Trainer) {
        self.last_report = Some(Instant::now());
        let games = trainer.games();
        let goal = self.goal.max(games);
        let played = games - self.games_at_start;
        let time_left = time_left(self.start.elapsed(), played, goal - games);
        let error = trainer.error();
        exit::note(format_args!(
            "{games} of {goal} games, error {error:.4}, {time_left}"
        ));
    }
}
