//! One game of a batch.

use super::buffers::Episode;
use crate::{moves::Move, position::Position, rules::RoundRules, stakes::Stakes};

/// A round that is not over, and the money that it is played for. The batch holds the rules.
#[derive(Clone, Copy, Debug)]
pub(super) struct Environment {
    pub(super) position: Position,
    pub(super) stakes: Stakes,
    /// The number of moves since the game started or was set.
    plies: u64,
    /// The position in which the game before this one ended, if the last step ended it.
    pub(super) last_position: Option<Position>,
}

/// What all the games of a batch share.
#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub(super) rules: RoundRules,
    /// What a game becomes when it has ended.
    pub(super) start: Environment,
    pub(super) ply_limit: u64,
}

impl Environment {
    pub(super) fn new(position: Position, stakes: Stakes) -> Environment {
        Environment {
            position,
            stakes,
            plies: 0,
            last_position: None,
        }
    }

    /// Plays a legal move, writes each player's reward, and starts again if the game has ended.
    #[inline(always)]
    pub(super) fn play(&mut self, settings: &Settings, mv: Move, rewards: &mut [f32]) -> Episode {
        let report = self.position.play_unchecked(&settings.rules, mv);
        let purses_before = self.stakes.purses;
        self.stakes.settle(report);
        for (seat, reward) in rewards.iter_mut().enumerate() {
            let after = self.stakes.purses[seat].value() as i64;
            *reward = (after - purses_before[seat].value() as i64) as f32;
        }
        self.plies += 1;

        let episode = if report.outcome.is_some() {
            Episode::Finished
        } else if self.plies >= settings.ply_limit {
            Episode::CutOff
        } else {
            self.last_position = None;
            return Episode::Running;
        };
        *self = Environment {
            last_position: Some(self.position),
            ..settings.start
        };
        episode
    }
}
