//! The levels of our own engine.

use checkers_core::{Game, Move};
use checkers_engine::{Clock, Engine, Level, Limits, Opponent, Weights};

use super::{
    clock::{Allowance, TimeControl},
    player::{Fault, Player},
    settings::Settings,
};
use crate::thinking;

/// A level that does a fixed amount of work, however long that takes.
pub(super) struct FixedLevel(Opponent);

impl FixedLevel {
    pub(super) fn new(level: Level) -> FixedLevel {
        FixedLevel(Opponent::new(level, 0))
    }
}

impl Player for FixedLevel {
    fn time_control(&self) -> Option<TimeControl> {
        None
    }

    fn begin_game(&mut self, _: &Game, seed: u64) -> Result<(), Fault> {
        self.0 = Opponent::new(self.0.level(), seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game, _: Allowance) -> Result<Move, Fault> {
        self.0.choose(game).ok_or(Fault::Resigned)
    }
}

/// The engine at full strength, thinking by the clock.
pub(super) struct Master<'a> {
    settings: &'a Settings,
    engine: Engine,
}

impl<'a> Master<'a> {
    pub(super) fn new(weights: Option<Weights>, settings: &'a Settings) -> Master<'a> {
        let mut engine = Engine::new();
        // Built-in weights are fetched now, so that unpacking them takes no time from a move.
        if let Some(weights) = weights.or_else(|| Weights::built_in(&settings.rules)) {
            engine.set_weights(weights);
        }
        Master { settings, engine }
    }
}

impl Player for Master<'_> {
    fn time_control(&self) -> Option<TimeControl> {
        Some(self.settings.control)
    }

    fn begin_game(&mut self, _: &Game, _: u64) -> Result<(), Fault> {
        self.engine.clear();
        Ok(())
    }

    fn choose(&mut self, game: &Game, allowance: Allowance) -> Result<Move, Fault> {
        let limits = Limits::new().stop_when(&self.settings.must_stop);
        let limits = match allowance.control {
            TimeControl::PerMove(time) => thinking::for_move_time(limits, time, game),
            TimeControl::PerGame { time, increment } => {
                limits.clock(Clock::new(time).increment(increment))
            }
        };
        let analysis = self.engine.search(game, limits).ok_or(Fault::Resigned)?;
        Ok(analysis.best_move())
    }
}
