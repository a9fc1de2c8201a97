//! One game of a batch.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::Episode;
use crate::{
    board::Color,
    game::{Earlier, Game, Referee},
    movegen::{Move, State},
    position::Position,
    rules::Rules,
};

/// One game, which starts again whenever it ends. It keeps only what the rules need, so that
/// thousands of them fit the cache.
#[derive(Clone, Debug)]
pub(super) struct Environment {
    /// The position before the move under way.
    pub(super) position: Position,
    referee: Referee,
    /// The earlier positions since the last irreversible move.
    history: Vec<Occurrence>,
    /// The number of plies since the game started or was set.
    plies: u32,
    /// The actions taken so far in the move under way.
    pub(super) partial_move: SmallVec<[u16; 8]>,
}

/// An earlier position. No move is taken back, so this is all that is kept of it.
#[derive(Clone, Copy, Debug)]
struct Occurrence {
    state: State,
    /// It is 1 for the position's first occurrence.
    number: u16,
}

impl Earlier for Occurrence {
    #[inline]
    fn state(&self) -> &State {
        &self.state
    }

    #[inline]
    fn occurrences(&self) -> u16 {
        self.number
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    /// The state in which it ended.
    pub(super) state: State,
    /// The reward for the side that acted last.
    pub(super) reward: f32,
    pub(super) episode: Episode,
}

impl Environment {
    #[inline]
    pub(super) fn new(start: &Position) -> Environment {
        Environment {
            position: *start,
            referee: Referee::new(start),
            history: Vec::new(),
            plies: 0,
            partial_move: SmallVec::new(),
        }
    }

    /// A game's current position, with all that its draw rules remember.
    #[inline]
    pub(super) fn from_game(game: &Game) -> Environment {
        let (referee, reversible_plies) = game.draw_state();
        let history = reversible_plies.iter().map(|ply| Occurrence {
            state: *ply.state(),
            number: ply.occurrences(),
        });
        Environment {
            position: *game.position(),
            referee,
            history: history.collect(),
            plies: 0,
            partial_move: SmallVec::new(),
        }
    }

    /// Becomes the same as another game. The two lists keep their memory, so that steps stop
    /// allocating.
    #[inline]
    pub(super) fn assign(&mut self, other: &Environment) {
        self.position = other.position;
        self.referee = other.referee;
        self.history.clone_from(&other.history);
        self.plies = other.plies;
        self.partial_move.clone_from(&other.partial_move);
    }

    /// Adds the position to the history, as [`play`](Self::play) needs.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn remember_position(&mut self) {
        self.history.push(Occurrence {
            state: self.position.state,
            number: self.referee.occurrences,
        });
    }

    /// Plays a legal move, from a position that has been remembered.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn play(&mut self, mv: Move) {
        self.referee.play(&mut self.position, mv, &self.history);
        if self.referee.clock.reversible_plies() == 0 {
            self.history.clear();
        }
        self.plies += 1;
    }

    /// Plays a legal move that is irreversible, and returns whether that was possible without the
    /// referee. If it was not, nothing has changed.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn try_play_afresh(&mut self, rules: &Rules, mv: Move) -> bool {
        let next = self.position.state.after(rules, mv);
        if rules.endings().may_apply(next.board()) {
            return false;
        }
        self.position.state = next;
        self.referee = Referee::afresh(&next);
        self.history.clear();
        self.plies += 1;
        true
    }

    #[inline]
    pub(super) fn has_reached(&self, ply_limit: u32) -> bool {
        self.plies >= ply_limit
    }

    /// A quick test that every game passes which has a move and yet has an
    /// [`ending`](Self::ending).
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn may_have_reached_a_limit(&self, ply_limit: u32) -> bool {
        self.has_reached(ply_limit) || self.referee.may_draw(self.position.rules())
    }

    /// How the move just played has ended the game, if it has. The position has these legal moves.
    #[inline]
    pub(super) fn ending(&self, moves: &[Move], ply_limit: u32) -> Option<Ending> {
        let position = &self.position;
        if let Some(outcome) = self.referee.automatic_outcome(position, moves) {
            return Some(self.ended(Episode::Finished, outcome.winner()));
        }
        let claim = self.referee.claimable_draw(position, moves, &self.history);
        if claim.is_some() {
            return Some(self.ended(Episode::Finished, None));
        }
        self.has_reached(ply_limit)
            .then(|| self.ended(Episode::CutOff, None))
    }

    #[inline]
    fn ended(&self, episode: Episode, winner: Option<Color>) -> Ending {
        let reward = match winner {
            Some(winner) if winner == self.position.state.turn => -1.0,
            Some(_) => 1.0,
            None => 0.0,
        };
        Ending {
            state: self.position.state,
            reward,
            episode,
        }
    }
}
