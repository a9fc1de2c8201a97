//! The limits that `level` lines add up to.

use std::{str::FromStr, time::Duration};

use checkers_core::Game;
use checkers_engine::{Clock, Limits, protocol::hub::Line};

use crate::thinking;

#[derive(Clone, Copy, Default)]
pub(super) struct SearchLevel {
    depth: Option<u64>,
    nodes: Option<u64>,
    move_time: Option<Seconds>,
    /// The time on the clock before this move's increment, which can be negative.
    time: Option<Seconds>,
    increment: Option<Seconds>,
    moves_to_go: Option<u32>,
}

impl SearchLevel {
    /// These limits with those of one more line. Arguments that are not known are passed over.
    pub(super) fn with(mut self, line: &Line) -> Result<SearchLevel, String> {
        if line.has("infinite") {
            self = SearchLevel::default();
        }
        let count = "a whole number";
        let seconds = "a number of seconds";
        Ok(SearchLevel {
            depth: argument(line, "depth", count)?.or(self.depth),
            nodes: argument(line, "nodes", count)?.or(self.nodes),
            move_time: argument(line, "move-time", seconds)?.or(self.move_time),
            time: argument(line, "time", seconds)?.or(self.time),
            increment: argument(line, "inc", seconds)?.or(self.increment),
            moves_to_go: argument(line, "moves", count)?.or(self.moves_to_go),
        })
    }

    /// The limits for choosing a move, under which an only move is played at once.
    pub(super) fn for_play(&self, game: &Game) -> Limits<'static> {
        let mut limits = self.on_work();
        if let Some(time) = self.move_time {
            limits = thinking::for_move_time(limits, time.to_duration(), game);
        }
        match self.clock() {
            Some(clock) => limits.clock(clock),
            None => limits,
        }
    }

    /// The limits for finding what a position is worth, even if it has only one move.
    pub(super) fn for_analysis(&self) -> Limits<'static> {
        /// With a clock the engine would not search an only move, so it gets a fixed part instead.
        const CLOCK_PARTS: u32 = 30;

        let move_time = self.move_time.map(Seconds::to_duration);
        let share = self.remaining().map(|remaining| remaining / CLOCK_PARTS);
        match move_time.into_iter().chain(share).min() {
            Some(time) => self.on_work().time(time),
            None => self.on_work(),
        }
    }

    fn on_work(&self) -> Limits<'static> {
        let mut limits = Limits::new();
        if let Some(depth) = self.depth {
            limits = limits.depth(depth.try_into().unwrap_or(Limits::MAX_DEPTH));
        }
        if let Some(nodes) = self.nodes {
            limits = limits.nodes(nodes);
        }
        limits
    }

    /// The time that may be used now. Hub adds the increment before the move.
    fn remaining(&self) -> Option<Duration> {
        let increment = self.increment.unwrap_or_default();
        Some(Seconds(self.time?.0 + increment.0).to_duration())
    }

    fn clock(&self) -> Option<Clock> {
        let increment = self.increment.unwrap_or_default();
        let clock = Clock::new(self.remaining()?).increment(increment.to_duration());
        match self.moves_to_go {
            None | Some(0) => Some(clock),
            Some(moves) => Some(clock.moves_to_go(moves)),
        }
    }
}

fn argument<T: FromStr>(line: &Line, name: &str, expected: &str) -> Result<Option<T>, String> {
    let Some(text) = line.value(name) else {
        return Ok(None);
    };
    match text.parse() {
        Ok(value) => Ok(Some(value)),
        Err(_) => Err(format!("level {name}: expected {expected}, found {text:?}")),
    }
}

/// A finite number of seconds, which may be negative.
#[derive(Clone, Copy, Default)]
struct Seconds(f64);

impl Seconds {
    fn to_duration(self) -> Duration {
        Duration::try_from_secs_f64(self.0.max(0.0)).unwrap_or(Duration::MAX)
    }
}

impl FromStr for Seconds {
    type Err = ();

    fn from_str(text: &str) -> Result<Seconds, ()> {
        match text.parse::<f64>() {
            Ok(seconds) if seconds.is_finite() => Ok(Seconds(seconds)),
            _ => Err(()),
        }
    }
}
