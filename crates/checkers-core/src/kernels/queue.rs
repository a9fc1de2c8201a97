//! Boards that wait for a kernel. Each of a board's words has an array of its own, a column, so
//! that they load straight into lanes.

use alloc::{boxed::Box, vec};

use super::{
    boards::{Boards, LaneOf, Mask},
    vector::{Lane, MOST_LANES, Vector},
};
use crate::board::{Board, packed};

/// A kernel stops adding to a queue that has this many boards, which keeps the work in the nearest
/// cache.
const FULL: usize = 448;

/// The most children of one vector of parents. In each of four directions at most one piece reaches
/// each square, and the most squares in a vector are 72 in each of eight lanes.
const MOST_CHILDREN: usize = 4 * 72 * 8;

/// A kernel tests for a full queue once for each vector of parents, and stores whole vectors.
const CAPACITY: usize = FULL + MOST_CHILDREN + 3 * MOST_LANES;

/// Where each column starts.
const US: usize = 0;
const THEM: usize = CAPACITY;
const KINGS: usize = 2 * CAPACITY;
const COLUMNS_END: usize = 3 * CAPACITY;

/// A list of boards. It has only the arrays that its kind of board needs, and the others are empty.
pub(crate) struct Queue {
    /// Bits 0 to 63 in the usual layout.
    low: Box<[u64]>,
    /// The remaining bits of wide boards.
    high: Box<[u64]>,
    packed: Box<[u32]>,
    len: usize,
}

impl Queue {
    /// An empty queue for the kernels that work on `B`.
    pub(super) fn new<B: Boards>() -> Queue {
        let len_if = |is_used: bool| if is_used { COLUMNS_END } else { 0 };
        // The allocator zeroes the arrays, so the part that is never used need cost no memory.
        Queue {
            low: vec![0; len_if(!B::IS_PACKED)].into(),
            high: vec![0; len_if(B::IS_WIDE)].into(),
            packed: vec![0; len_if(B::IS_PACKED)].into(),
            len: 0,
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.len >= FULL
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// Makes the queue shorter, or longer by boards that have yet to be set.
    #[inline]
    pub(super) fn set_len(&mut self, len: usize) {
        self.len = len;
    }

    #[cfg_attr(optimized, inline(always))]
    fn get_word(&self, place: usize) -> u128 {
        if !self.packed.is_empty() {
            return packed::unpack(self.packed[place]).into();
        }
        let high = self.high.get(place).copied().unwrap_or(0);
        u128::from(self.low[place]) | (u128::from(high) << 64)
    }

    #[cfg_attr(optimized, inline(always))]
    fn set_word(&mut self, place: usize, bits: u128) {
        if let Some(word) = self.packed.get_mut(place) {
            *word = packed::pack(bits as u64);
            return;
        }
        self.low[place] = bits as u64;
        if let Some(high) = self.high.get_mut(place) {
            *high = (bits >> 64) as u64;
        }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn get(&self, index: usize) -> Board<u128> {
        Board {
            us: self.get_word(US + index),
            them: self.get_word(THEM + index),
            kings: self.get_word(KINGS + index),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn set(&mut self, index: usize, board: Board<u128>) {
        self.set_word(US + index, board.us);
        self.set_word(THEM + index, board.them);
        self.set_word(KINGS + index, board.kings);
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn push(&mut self, board: Board<u128>) {
        self.set(self.len, board);
        self.len += 1;
    }

    /// Opens the queue to a kernel. The lanes past the end hold empty boards, which have no moves.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn open<B: Boards>(&mut self, none: B) -> OpenQueue<'_, B> {
        let low = Lane::choose(&mut self.low, &mut self.packed);
        let mut open = OpenQueue {
            vector: none.low(),
            low: low.try_into().expect("the queue was made for these lanes"),
            high: Lane::choose(&mut self.high, &mut []),
            len: self.len,
            queue_len: &mut self.len,
        };
        let empty_boards = Board {
            us: none,
            them: none,
            kings: none,
        };
        open.store(open.len, empty_boards);
        open
    }
}

/// A queue that a kernel is using. Its length stays in a register until it is dropped.
pub(super) struct OpenQueue<'a, B: Boards> {
    vector: B::Vector,
    low: &'a mut [LaneOf<B>; COLUMNS_END],
    high: &'a mut [LaneOf<B>],
    pub(super) len: usize,
    queue_len: &'a mut usize,
}

impl<B: Boards> OpenQueue<'_, B> {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn is_full(&self) -> bool {
        self.len >= FULL
    }

    #[cfg_attr(optimized, inline(always))]
    fn load_words(&self, place: usize) -> B {
        B::join(
            self.vector.load(&self.low[place..]),
            #[cfg_attr(optimized, inline(always))]
            || self.vector.load(&self.high[place..]),
        )
    }

    #[cfg_attr(optimized, inline(always))]
    fn store_words(&mut self, place: usize, words: B) {
        words.low().store(&mut self.low[place..]);
        if B::IS_WIDE {
            words.high().store(&mut self.high[place..]);
        }
    }

    /// A vector of the boards from this index on.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn load(&self, index: usize) -> Board<B> {
        // This one test lets the compiler drop those of the three columns.
        assert!(index <= CAPACITY - MOST_LANES);
        Board {
            us: self.load_words(US + index),
            them: self.load_words(THEM + index),
            kings: self.load_words(KINGS + index),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn store(&mut self, index: usize, boards: Board<B>) {
        assert!(index <= CAPACITY - MOST_LANES);
        self.store_words(US + index, boards.us);
        self.store_words(THEM + index, boards.them);
        self.store_words(KINGS + index, boards.kings);
    }

    /// Appends the chosen lanes.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn push(&mut self, mask: Mask<B>, boards: Board<B>) {
        let chosen = Board {
            us: boards.us.compressed(mask),
            them: boards.them.compressed(mask),
            kings: boards.kings.compressed(mask),
        };
        self.store(self.len, chosen);
        let bitmask = B::Vector::bitmask(mask);
        // A portable build has no instruction that counts bits.
        self.len += if const { B::LANES == 1 } {
            bitmask as usize
        } else {
            bitmask.count_ones() as usize
        };
    }

    /// Stores the length in the queue.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn close(self) {
        *self.queue_len = self.len;
    }
}
