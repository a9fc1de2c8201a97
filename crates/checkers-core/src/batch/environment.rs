//! One game of a batch.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::{Choice, Episode};
use crate::{
    board::Color,
    game::{Keep, Ply, Referee},
    movegen::{Move, MoveList, State},
    position::Position,
};

/// One game, which starts again whenever it ends. It keeps only what the rules need, so that
/// thousands of them fit the cache. The batch holds the rules, in its start position.
#[derive(Clone, Debug)]
pub(super) struct Environment {
    /// The state before the move under way.
    pub(super) state: State,
    referee: Referee,
    /// The plies since the last irreversible move.
    history: Vec<Ply>,
    /// The number of plies since the game started.
    plies: u32,
    /// The actions taken so far in the move under way.
    pub(super) partial_move: SmallVec<[u16; 8]>,
}

/// What one action did to its game.
#[derive(Clone, Copy)]
pub(super) struct StepResult {
    /// The reward for the side that acted.
    pub(super) reward: f32,
    pub(super) episode: Episode,
}

impl StepResult {
    const RUNNING: StepResult = StepResult {
        reward: 0.0,
        episode: Episode::Running,
    };
    const CUT_OFF: StepResult = StepResult {
        reward: 0.0,
        episode: Episode::CutOff,
    };

    /// The result for `mover` of a game that has been won or drawn.
    #[inline]
    fn finished(winner: Option<Color>, mover: Color) -> StepResult {
        let reward = match winner {
            Some(winner) if winner == mover => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        };
        StepResult {
            reward,
            episode: Episode::Finished,
        }
    }
}

impl Environment {
    #[inline]
    pub(super) fn new(start: &Position) -> Environment {
        Environment {
            state: start.state,
            referee: Referee::new(start),
            history: Vec::new(),
            plies: 0,
            partial_move: SmallVec::new(),
        }
    }

    /// The position before the move under way.
    #[inline]
    pub(super) fn position(&self, start: &Position) -> Position {
        start.with_state(self.state)
    }

    /// Takes an action, and starts again if it ends the game. Either way, it leaves the legal moves
    /// of the game's position in `moves`.
    #[inline]
    pub(super) fn act(
        &mut self,
        choice: &Choice,
        start: &Position,
        ply_limit: u32,
        moves: &mut MoveList,
    ) -> StepResult {
        let mut position = self.position(start);
        if !choice.ends_move {
            self.partial_move.push(choice.action);
            position.legal_moves_into(moves);
            return StepResult::RUNNING;
        }
        self.referee.play(
            &mut position,
            choice.mv,
            &mut self.history,
            Keep::Reversible,
        );
        self.state = position.state;
        self.plies += 1;
        self.partial_move.clear();
        position.legal_moves_into(moves);

        let result = self.result(&position, moves, ply_limit);
        if result.episode != Episode::Running {
            self.restart(start);
            start.legal_moves_into(moves);
        }
        result
    }

    /// The result of the move that has just led to `position`, which has these legal moves.
    #[cfg_attr(optimized, inline(always))]
    fn result(&self, position: &Position, moves: &[Move], ply_limit: u32) -> StepResult {
        let mover = !position.turn();
        if let Some(outcome) = self.referee.automatic_outcome(position, moves) {
            return StepResult::finished(outcome.winner(), mover);
        }
        if self
            .referee
            .claimable_draw(position, moves, &self.history)
            .is_some()
        {
            return StepResult::finished(None, mover);
        }
        if self.plies >= ply_limit {
            return StepResult::CUT_OFF;
        }
        StepResult::RUNNING
    }

    /// Starts a new game. The two lists keep their memory, so that steps stop allocating.
    #[inline]
    fn restart(&mut self, start: &Position) {
        let finished = core::mem::replace(self, Environment::new(start));
        self.history = finished.history;
        self.history.clear();
        self.partial_move = finished.partial_move;
        self.partial_move.clear();
    }
}
