//! The last plies of perft, breadth first in batches small enough to stay in cache.
//!
//! There is a level of queues for each number of plies left. When a level fills, it is worked off into the one
//! below, so memory does not grow with the size of the tree.

use alloc::vec::Vec;

use super::Monitor;
use crate::{
    board::{Board, Color},
    kernels::{Kernels, Queue},
    movegen::{MoveList, State, Wanted, search_captures},
    rules::Rules,
};

/// The most plies that the pipeline takes on. The tree above is so much smaller that scalar code will do.
const MOST_PLIES: u32 = 7;

struct Level {
    boards: Queue,
    capturing: Queue,
    /// Boards on which some capture may take several pieces.
    longer: Queue,
    /// Boards whose captures need the scalar search.
    hard: Queue,
}

pub(super) struct Pipeline<'a> {
    rules: &'a Rules,
    kernels: &'a dyn Kernels,
    wanted: Wanted,
    monitor: &'a Monitor,
    /// The side to move where one ply is left.
    last_turn: Color,
    /// `levels[0]` has one ply left.
    levels: Vec<Level>,
    moves: MoveList,
    count: u128,
}

impl<'a> Pipeline<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        kernels: &'a dyn Kernels,
        wanted: Wanted,
        monitor: &'a Monitor,
    ) -> Self {
        let (levels, moves) = (Vec::new(), MoveList::new());
        Pipeline {
            rules,
            kernels,
            wanted,
            monitor,
            last_turn: Color::White,
            levels,
            moves,
            count: 0,
        }
    }

    /// Whether the kernels can count this many plies. They know nothing of the king-move limit, so it must be
    /// out of reach for both sides.
    pub(super) fn accepts(&self, state: &State, depth: u32) -> bool {
        let limit = u32::from(self.rules.movement.king_move_limit);
        let board = state.board::<u128>();
        let mut sides = [(board.us, depth.div_ceil(2)), (board.them, depth / 2)]
            .into_iter()
            .zip(state.runs);
        let is_safe = |((pieces, moves), run): ((u128, u32), crate::movegen::KingRun)| {
            let to_crown = u32::from(pieces & board.kings == 0);
            moves + u32::from(run.moves) <= limit + to_crown
        };
        (1..=MOST_PLIES).contains(&depth) && (limit == 0 || sides.all(is_safe))
    }

    /// Adds a position's leaves to the count. Until [`finish`](Pipeline::finish), all positions must agree on
    /// who moves last.
    pub(super) fn add(&mut self, state: &State, depth: u32) {
        let level = depth as usize - 1;
        while self.levels.len() <= level {
            let queue = || self.kernels.queue();
            self.levels.push(Level {
                boards: queue(),
                capturing: queue(),
                longer: queue(),
                hard: queue(),
            });
        }
        self.last_turn = if level.is_multiple_of(2) {
            state.turn
        } else {
            !state.turn
        };
        self.push(level, state.board());
    }

    /// Works off every queue, and takes the count.
    pub(super) fn finish(&mut self) -> u128 {
        for level in (0..self.levels.len()).rev() {
            self.drain(level);
        }
        if !self.levels.is_empty() {
            self.count_captures();
        }
        core::mem::take(&mut self.count)
    }

    fn turn(&self, level: usize) -> Color {
        if level.is_multiple_of(2) {
            self.last_turn
        } else {
            !self.last_turn
        }
    }

    #[inline]
    fn push(&mut self, level: usize, board: Board<u128>) {
        self.levels[level].boards.push(board);
        self.relieve(level);
    }

    /// Makes room in a level, if it has filled.
    #[inline]
    fn relieve(&mut self, level: usize) {
        if self.levels[level].boards.is_full() {
            self.drain(level);
        }
        if level == 0 && self.levels[0].capturing.is_full() {
            self.count_captures();
        }
    }

    fn drain(&mut self, level: usize) {
        if self.levels[level].boards.len() == 0 {
        } else if level == 0 {
            self.count_quiet();
        } else if !self.monitor.is_cancelled() {
            let (turn, here) = (self.turn(level), &mut self.levels[level]);
            self.kernels
                .sort(turn, &mut here.boards, &mut here.capturing);
            self.expand_quiet(level);
            self.expand_captures(level);
        }
        self.levels[level].boards.truncate(0);
    }

    fn count_quiet(&mut self) {
        let mut index = 0;
        while index < self.levels[0].boards.len() {
            let Level {
                boards, capturing, ..
            } = &mut self.levels[0];
            let count;
            (index, count) = self
                .kernels
                .count_quiet(self.last_turn, boards, index, capturing);
            self.count += u128::from(count);
            if capturing.is_full() {
                self.count_captures();
            }
        }
    }

    fn count_captures(&mut self) {
        let boards = &mut self.levels[0].capturing;
        let mut count = self.kernels.count_jumps(self.last_turn, boards);
        count += self.kernels.count_chains(self.last_turn, boards);
        for index in 0..boards.len() {
            search_captures(
                self.rules,
                &State::new(boards.get(index), self.last_turn),
                self.wanted,
                &mut self.moves,
            );
            count += self.moves.len() as u64;
        }
        boards.truncate(0);
        self.count += u128::from(count);
    }

    fn expand_quiet(&mut self, level: usize) {
        let (turn, mut index) = (self.turn(level), 0);
        while index < self.levels[level].boards.len() {
            let (below, here) = self.levels.split_at_mut(level);
            let (below, boards) = (&mut below[level - 1], &mut here[0].boards);
            if level == 1 {
                let count;
                (index, count) =
                    self.kernels
                        .count_grandchildren(turn, boards, index, &mut below.capturing);
                self.count += u128::from(count);
            } else {
                index = self
                    .kernels
                    .expand_quiet(turn, boards, index, &mut below.boards);
            }
            self.relieve(level - 1);
        }
    }

    fn expand_captures(&mut self, level: usize) {
        let (turn, mut index) = (self.turn(level), 0);
        while index < self.levels[level].capturing.len() {
            let (below, here) = self.levels.split_at_mut(level);
            let Level {
                capturing, longer, ..
            } = &mut here[0];
            index = self.kernels.expand_jumps(
                turn,
                capturing,
                index,
                &mut below[level - 1].boards,
                longer,
            );
            self.relieve(level - 1);
        }
        index = 0;
        while index < self.levels[level].longer.len() {
            let (below, here) = self.levels.split_at_mut(level);
            let Level { longer, hard, .. } = &mut here[0];
            index =
                self.kernels
                    .expand_chains(turn, longer, index, &mut below[level - 1].boards, hard);
            self.relieve(level - 1);
        }
        // The shared list is in use again before these moves have all been played.
        let mut moves = MoveList::new();
        for index in 0..self.levels[level].hard.len() {
            let state = State::new(self.levels[level].hard.get(index), turn);
            search_captures(self.rules, &state, self.wanted, &mut moves);
            for &mv in &moves {
                self.push(level - 1, state.after(self.rules, mv).board());
            }
        }
        self.levels[level].capturing.truncate(0);
        self.levels[level].longer.truncate(0);
        self.levels[level].hard.truncate(0);
    }
}
