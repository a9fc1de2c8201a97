//! The last plies of perft, breadth first, in batches that are small enough to stay in the cache.
//!
//! There is a level of queues for each number of plies left. When a level's `boards` fill, they are
//! worked off into the level below, so memory does not grow with the size of the tree. Each arrow
//! is a kernel, which passes on what it cannot handle:
//!
//! ```text
//! a higher level                                       the level below
//!   boards ------------------- expand_quiet ---------> boards
//!     | sort                                             ^
//!   capturing ---------------- expand_jumps -------------+
//!     | more than single jumps                           |
//!   longer ------------------- expand_chains ------------+
//!     | kings, loops, routes that meet                   |
//!   unresolved --------------- the scalar search --------+
//!
//! the last level
//!   boards ------------------- count_quiet ----------> count
//!     | a capture                                        ^
//!   capturing ---------------- count_jumps --------------+
//!                              then count_chains --------+
//!                              then count_flights -------+
//!                              then the scalar search ---+
//! ```
//!
//! From the level with two plies left, `count_grandchildren` does the work of `expand_quiet` and
//! `count_quiet` in one, and keeps the boards between them in registers. It may leave the boards
//! that have a king to those two.

use alloc::{boxed::Box, vec::Vec};
use core::mem;

use super::Monitor;
use crate::{
    board::{Board, Color},
    kernels::{Kernels, Queue},
    movegen::{KingRun, MoveList, State, Wanted, search_captures},
    rules::Rules,
};

/// The most plies that the pipeline takes on. The tree above is so much smaller that scalar code
/// will do.
const MOST_PLIES: u32 = 7;

struct Level {
    boards: Queue,
    /// Boards on which there is a capture.
    capturing: Queue,
    /// Boards on which some capture may take several pieces.
    longer: Queue,
    /// Boards whose captures need the scalar search.
    unresolved: Queue,
}

pub(super) struct Pipeline<'a> {
    rules: &'a Rules,
    kernels: Box<dyn Kernels>,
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
    #[inline]
    pub(super) fn new(
        rules: &'a Rules,
        kernels: Box<dyn Kernels>,
        wanted: Wanted,
        monitor: &'a Monitor,
    ) -> Self {
        Pipeline {
            rules,
            kernels,
            wanted,
            monitor,
            last_turn: Color::White,
            levels: Vec::new(),
            moves: MoveList::new(),
            count: 0,
        }
    }

    /// Whether the kernels can count this many plies. They know nothing of the limit on a king's
    /// moves, so it must be out of reach for both sides.
    #[inline]
    pub(super) fn accepts(&self, state: &State, depth: u32) -> bool {
        if !(1..=MOST_PLIES).contains(&depth) {
            return false;
        }
        let limit = u32::from(self.rules.movement.king_move_limit);
        if limit == 0 {
            return true;
        }
        let board = state.board::<u128>();
        let stays_within_limit = |pieces: u128, run: KingRun, moves: u32| {
            let moves_to_crown = u32::from(pieces & board.kings == 0);
            u32::from(run.moves) + moves <= limit + moves_to_crown
        };
        let [our_run, their_run] = state.runs;
        stays_within_limit(board.us, our_run, depth.div_ceil(2))
            && stays_within_limit(board.them, their_run, depth / 2)
    }

    /// Adds a position's leaves to the count. Until [`finish`](Pipeline::finish), all positions
    /// must agree on who moves last.
    #[inline]
    pub(super) fn add(&mut self, state: &State, depth: u32) {
        let level = depth as usize - 1;
        while self.levels.len() <= level {
            self.levels.push(Level {
                boards: self.kernels.queue(),
                capturing: self.kernels.queue(),
                longer: self.kernels.queue(),
                unresolved: self.kernels.queue(),
            });
        }
        self.last_turn = turn_after(state.turn, level);
        self.push(level, state.board());
    }

    /// Works off every queue, and takes the count.
    #[inline]
    pub(super) fn finish(&mut self) -> u128 {
        for level in (0..self.levels.len()).rev() {
            self.drain(level);
        }
        if !self.levels.is_empty() {
            self.count_captures();
        }
        mem::take(&mut self.count)
    }

    fn turn(&self, level: usize) -> Color {
        turn_after(self.last_turn, level)
    }

    #[inline]
    fn push(&mut self, level: usize, board: Board<u128>) {
        self.levels[level].boards.push(board);
        self.make_room(level);
    }

    /// Works off a level, if it has filled.
    #[inline]
    fn make_room(&mut self, level: usize) {
        if self.levels[level].boards.is_full() {
            self.drain(level);
        }
        if level == 0 && self.levels[0].capturing.is_full() {
            self.count_captures();
        }
    }

    #[inline]
    fn drain(&mut self, level: usize) {
        if self.levels[level].boards.is_empty() {
            return;
        }
        if level == 0 {
            self.count_quiet();
        } else if !self.monitor.is_cancelled() {
            let turn = self.turn(level);
            let here = &mut self.levels[level];
            self.kernels
                .sort(turn, &mut here.boards, &mut here.capturing);
            if level == 1 {
                self.count_grandchildren();
            }
            self.expand_quiet(level);
            self.expand_jumps(level);
            self.expand_chains(level);
            self.expand_unresolved(level);
        }
        self.levels[level].boards.clear();
    }

    #[inline]
    fn count_quiet(&mut self) {
        let mut index = 0;
        while index < self.levels[0].boards.len() {
            let last = &mut self.levels[0];
            let counted = self.kernels.count_quiet(
                self.last_turn,
                &mut last.boards,
                index,
                &mut last.capturing,
            );
            index = counted.next;
            self.count += u128::from(counted.moves);
            if last.capturing.is_full() {
                self.count_captures();
            }
        }
    }

    #[inline]
    fn count_captures(&mut self) {
        let boards = &mut self.levels[0].capturing;
        let mut count = self.kernels.count_jumps(self.last_turn, boards);
        count += self.kernels.count_chains(self.last_turn, boards);
        count += self.kernels.count_flights(self.last_turn, boards);
        for index in 0..boards.len() {
            let state = State::new(boards.get(index), self.last_turn);
            search_captures(self.rules, &state, self.wanted, &mut self.moves);
            count += self.moves.len() as u64;
        }
        boards.clear();
        self.count += u128::from(count);
    }

    /// Counts two plies below the quiet boards that one pass can count, and leaves the others.
    #[inline]
    fn count_grandchildren(&mut self) {
        let turn = self.turn(1);
        let mut index = 0;
        while index < self.levels[1].boards.len() {
            let [here, below] = level_and_next(&mut self.levels, 1);
            let counted = self.kernels.count_grandchildren(
                turn,
                &mut here.boards,
                index,
                &mut below.capturing,
                &mut here.unresolved,
            );
            index = counted.next;
            self.count += u128::from(counted.moves);
            self.make_room(0);
        }
        // The queue of unresolved boards was only borrowed, and is handed back empty.
        let here = &mut self.levels[1];
        here.boards.clear();
        mem::swap(&mut here.boards, &mut here.unresolved);
    }

    #[inline]
    fn expand_quiet(&mut self, level: usize) {
        let turn = self.turn(level);
        let mut index = 0;
        while index < self.levels[level].boards.len() {
            let [here, below] = level_and_next(&mut self.levels, level);
            index = self
                .kernels
                .expand_quiet(turn, &mut here.boards, index, &mut below.boards);
            self.make_room(level - 1);
        }
    }

    #[inline]
    fn expand_jumps(&mut self, level: usize) {
        let turn = self.turn(level);
        let mut index = 0;
        while index < self.levels[level].capturing.len() {
            let [here, below] = level_and_next(&mut self.levels, level);
            index = self.kernels.expand_jumps(
                turn,
                &mut here.capturing,
                index,
                &mut below.boards,
                &mut here.longer,
            );
            self.make_room(level - 1);
        }
        self.levels[level].capturing.clear();
    }

    #[inline]
    fn expand_chains(&mut self, level: usize) {
        let turn = self.turn(level);
        let mut index = 0;
        while index < self.levels[level].longer.len() {
            let [here, below] = level_and_next(&mut self.levels, level);
            index = self.kernels.expand_chains(
                turn,
                &mut here.longer,
                index,
                &mut below.boards,
                &mut here.unresolved,
            );
            self.make_room(level - 1);
        }
        self.levels[level].longer.clear();
    }

    #[inline]
    fn expand_unresolved(&mut self, level: usize) {
        let turn = self.turn(level);
        // The last level may need the shared list before these moves have all been played.
        let mut moves = MoveList::new();
        for index in 0..self.levels[level].unresolved.len() {
            let state = State::new(self.levels[level].unresolved.get(index), turn);
            search_captures(self.rules, &state, self.wanted, &mut moves);
            for &mv in &moves {
                self.push(level - 1, state.after(self.rules, mv).board());
            }
        }
        self.levels[level].unresolved.clear();
    }
}

/// The side to move this many plies away.
fn turn_after(turn: Color, plies: usize) -> Color {
    if plies.is_multiple_of(2) { turn } else { !turn }
}

/// A level and the one below it.
fn level_and_next(levels: &mut [Level], level: usize) -> [&mut Level; 2] {
    let (lower, upper) = levels.split_at_mut(level);
    [&mut upper[0], &mut lower[level - 1]]
}
