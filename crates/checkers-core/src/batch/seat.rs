//! One game of a batch. It keeps only what the rules need, so that thousands of them fit the cache.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::Episode;
use super::choices::Choice;
use crate::game::{Ply, Referee};
use crate::movegen::{MoveList, State};
use crate::position::Position;

#[derive(Clone, Debug)]
pub(super) struct Seat {
    pub(super) state: State,
    referee: Referee,
    /// The plies since the last irreversible move.
    recent: Vec<Ply>,
    plies: u32,
    /// The actions taken so far in this move.
    pub(super) taken: SmallVec<[u16; 8]>,
}

impl Seat {
    pub(super) fn new(start: &Position) -> Seat {
        let (recent, taken) = (Vec::new(), SmallVec::new());
        Seat {
            state: start.state,
            referee: Referee::new(start),
            recent,
            plies: 0,
            taken,
        }
    }

    /// Takes an action, starts again if it ends the game, and leaves the legal moves in `moves`. Returns the reward.
    #[inline]
    pub(super) fn act(
        &mut self,
        choice: &Choice,
        start: &Position,
        ply_limit: u32,
        moves: &mut MoveList,
    ) -> (f32, Episode) {
        let (mut position, mv) = (
            Position {
                state: self.state,
                ..*start
            },
            choice.mv,
        );
        if !choice.is_last {
            self.taken.push(choice.action);
            position.legal_moves_into(moves);
            return (0.0, Episode::Running);
        }
        let (mover, clock) = (position.turn(), self.referee.clock.after(&position, mv));
        position.play_unchecked(mv);
        if clock.reversible_plies() == 0 {
            self.recent.clear();
        } else {
            self.recent.push(Ply {
                mv,
                state: self.state,
                referee: self.referee,
            });
        }
        self.referee.note(&position, clock, &self.recent);
        self.taken.clear();
        (self.state, self.plies) = (position.state, self.plies + 1);
        position.legal_moves_into(moves);

        let result = match self
            .referee
            .verdict(&position, moves)
            .map(|outcome| outcome.winner())
        {
            Some(Some(winner)) => (if winner == mover { 1.0 } else { -1.0 }, Episode::Finished),
            Some(None) => (0.0, Episode::Finished),
            None if self.referee.claim(&position, moves, &self.recent).is_some() => {
                (0.0, Episode::Finished)
            }
            None if self.plies >= ply_limit => (0.0, Episode::CutOff),
            None => return (0.0, Episode::Running),
        };
        (self.state, self.referee, self.plies) = (start.state, Referee::new(start), 0);
        self.recent.clear();
        start.legal_moves_into(moves);
        result
    }
}
