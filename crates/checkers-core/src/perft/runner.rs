//! One thread's share of some playouts.

use alloc::vec::Vec;

use super::Totals;
use crate::{
    board::{Color, Word},
    kernels::{
        GAMES_AT_ONCE, Games, Kernels, Slot,
        random::{Xoroshiro, index_below},
    },
    movegen::{KingRun, Move, MoveList, State},
    position::{Position, variant::Variant},
};

/// Plays the move that a random number picks, if there is any.
#[cfg_attr(optimized, inline(always))]
pub(super) fn play_random<V: Variant>(
    position: &mut Position<V>,
    random: u64,
    moves: &mut MoveList,
) -> Option<Move> {
    position.legal_moves_into(moves);
    let index = index_below(random, moves.len() as u64);
    let mv = *moves.get(index as usize)?;
    position.play_unchecked(mv);
    Some(mv)
}

/// Starts games, makes the moves that the kernel cannot, and keeps the score.
pub(super) struct Runner<'a, N> {
    pub(super) root: &'a Position,
    pub(super) seed: u64,
    pub(super) ply_limit: u64,
    /// The numbers of the games that are yet to be started.
    pub(super) numbers: N,
    pub(super) moves: MoveList,
    pub(super) totals: Totals,
}

/// A game that has been started.
struct Started {
    state: State,
    generator: Xoroshiro<u64>,
    plies_left: u64,
}

/// The games in the kernel's slots, with what the kernel does not keep.
struct InLanes {
    games: Games,
    runs: [[KingRun; 2]; GAMES_AT_ONCE],
    /// The slots that hold no game, in rising order.
    free: Vec<usize>,
    /// Whether every game has been started.
    is_running_out: bool,
    turn: Color,
    round: u64,
}

impl<N: Iterator<Item = u64>> Runner<'_, N> {
    /// Plays every game to its end, one at a time.
    pub(super) fn play_all_scalar(&mut self) {
        self.start_game(None);
    }

    /// Plays every game to its end, many at a time.
    pub(super) fn play_all_in_lanes(&mut self, kernels: &dyn Kernels) {
        let mut lanes = InLanes {
            games: kernels.games(),
            runs: [[KingRun::default(); 2]; GAMES_AT_ONCE],
            free: (0..GAMES_AT_ONCE).collect(),
            is_running_out: false,
            turn: self.root.turn(),
            round: 0,
        };
        loop {
            self.refill(&mut lanes);
            if lanes.games.len() == 0 {
                return;
            }
            kernels.play(lanes.turn, &mut lanes.games, lanes.round);
            self.advance_unmoved(&mut lanes);
            lanes.turn = !lanes.turn;
            lanes.round += 1;
        }
    }

    /// Plays one ply, or scores the game if it has ended. Returns whether it goes on.
    #[cfg_attr(optimized, inline(always))]
    fn advance(&mut self, position: &mut Position, random: u64, plies_left: u64) -> bool {
        if plies_left == 0 {
            position.legal_moves_into(&mut self.moves);
        } else if play_random(position, random, &mut self.moves).is_some() {
            return true;
        }
        let winner = if self.moves.is_empty() {
            position.outcome_without_moves().winner()
        } else {
            None
        };
        self.totals.record(winner, self.ply_limit - plies_left);
        false
    }

    /// Starts games, and plays each until it ends or until the side that is `awaited` is to move.
    /// Returns the first game that gets that far.
    #[cfg_attr(optimized, inline(always))]
    fn start_game(&mut self, awaited: Option<Color>) -> Option<Started> {
        'games: loop {
            let mut generator = Xoroshiro::for_game(self.seed, self.numbers.next()?);
            let mut position = *self.root;
            let mut plies_left = self.ply_limit;
            while Some(position.turn()) != awaited {
                if !self.advance(&mut position, generator.next(), plies_left) {
                    continue 'games;
                }
                plies_left -= 1;
            }
            return Some(Started {
                state: position.state,
                generator,
                plies_left,
            });
        }
    }

    /// Puts a new game into each free slot, or drops the slot if there is none.
    fn refill(&mut self, lanes: &mut InLanes) {
        // The highest slot comes first, so the last slot is never free when it fills a gap.
        while let Some(index) = lanes.free.pop() {
            if !lanes.is_running_out
                && let Some(started) = self.start_game(Some(lanes.turn))
            {
                let slot = Slot {
                    board: started.state.board(),
                    generator: started.generator,
                    last_round: lanes.round + started.plies_left,
                };
                lanes.games.set(index, slot);
                lanes.runs[index] = started.state.runs;
            } else {
                lanes.is_running_out = true;
                lanes.games.swap_remove(index);
                lanes.runs[index] = lanes.runs[lanes.games.len()];
            }
        }
    }

    /// Moves or scores each game that the kernel has left as it was.
    fn advance_unmoved(&mut self, lanes: &mut InLanes) {
        for (word, unmoved) in lanes.games.unmoved().into_iter().enumerate() {
            for bit in unmoved.indices() {
                let index = 64 * word + bit as usize;
                if index >= lanes.games.len() {
                    return;
                }
                let slot = lanes.games.get(index);
                let mut position = Position {
                    state: State::new(slot.board, lanes.turn),
                    ..*self.root
                };
                position.state.runs = lanes.runs[index];
                let plies_left = slot.last_round - lanes.round;
                if self.advance(&mut position, lanes.games.random(index), plies_left) {
                    lanes.games.set_board(index, position.state.board());
                    lanes.runs[index] = position.state.runs;
                } else {
                    lanes.free.push(index);
                }
            }
        }
    }
}
