//! Boards waiting for a kernel, stored as one array for each word so that they load straight into lanes.

use alloc::{boxed::Box, vec};

use super::{
    Boards, Vector,
    vector::{Lane, MOST_LANES},
};
use crate::board::{
    Board, Word,
    packed::{pack, unpack},
};

/// A kernel stops adding to a queue that has this many boards, which keeps the work in the nearest cache.
const BATCH: usize = 448;
/// It looks once for each vector of parents, and in each direction at most one piece reaches each square. The most
/// squares in a vector are 72 in each of eight lanes.
const CAPACITY: usize = BATCH + 8 * 4 * 72 + 3 * MOST_LANES;

/// One word of `us`, `them` and `kings` for each board.
type Planes<L> = [L; 3 * CAPACITY];

/// The planes that its boards do not use are empty.
pub(crate) struct Queue {
    low: Box<[u64]>,
    high: Box<[u64]>,
    packed: Box<[u32]>,
    len: usize,
}

impl Queue {
    pub(crate) fn new<L: Lane>(is_wide: bool) -> Queue {
        let len = |is_used: bool| if is_used { 3 * CAPACITY } else { 0 };
        // Zeroed by the allocator, so that the part which is never used need cost no memory.
        Queue {
            low: vec![0; len(!L::IS_PACKED)].into(),
            high: vec![0; len(is_wide)].into(),
            packed: vec![0; len(L::IS_PACKED)].into(),
            len: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn is_full(&self) -> bool {
        self.len >= BATCH
    }

    #[inline(always)]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = len;
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> Board<u128> {
        let places = [index, CAPACITY + index, 2 * CAPACITY + index];
        let [us, them, kings] = if self.packed.is_empty() {
            let high = |place| self.high.get(place).copied().unwrap_or(0u64);
            places.map(|place| u128::from(self.low[place]) | u128::from(high(place)) << 64)
        } else {
            places.map(|place| unpack(self.packed[place]).into())
        };
        Board { us, them, kings }
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, index: usize, board: Board<impl Word>) {
        for (plane, bits) in [board.us, board.them, board.kings].into_iter().enumerate() {
            let (place, bits): (_, u128) = (plane * CAPACITY + index, bits.into());
            if let Some(packed) = self.packed.get_mut(place) {
                *packed = pack(bits as u64);
                continue;
            }
            self.low[place] = bits as u64;
            if let Some(high) = self.high.get_mut(place) {
                *high = (bits >> 64) as u64;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, board: Board<impl Word>) {
        self.set(self.len, board);
        self.len += 1;
    }

    /// Opens the queue to a kernel, which finds empty boards, with no moves, in the lanes past the end.
    #[inline(always)]
    pub(super) fn lanes<V: Vector, const WIDE: bool>(&mut self, vector: V) -> Lanes<'_, V, WIDE> {
        let mut lanes = Lanes {
            vector,
            len: self.len,
            low: Lane::of(&mut self.low, &mut self.packed)
                .try_into()
                .expect("the queue is for these lanes"),
            high: Lane::of(&mut self.high, &mut []),
            queue_len: &mut self.len,
        };
        let none = Boards {
            low: vector.cleared(),
            high: vector.cleared(),
        };
        lanes.store(
            lanes.len,
            Board {
                us: none,
                them: none,
                kings: none,
            },
        );
        lanes
    }
}

/// A queue in a kernel's hands. Its length stays in a register until it is dropped.
pub(super) struct Lanes<'a, V: Vector, const WIDE: bool> {
    vector: V,
    low: &'a mut Planes<V::Lane>,
    high: &'a mut [V::Lane],
    pub(super) len: usize,
    queue_len: &'a mut usize,
}

impl<V: Vector, const WIDE: bool> Lanes<'_, V, WIDE> {
    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.len >= BATCH
    }

    #[inline(always)]
    fn load_plane(&self, plane: usize, index: usize) -> Boards<V, WIDE> {
        let low = self.vector.load(&self.low[plane * CAPACITY + index..]);
        Boards {
            low,
            high: if WIDE {
                low.load(&self.high[plane * CAPACITY + index..])
            } else {
                low
            },
        }
    }

    #[inline(always)]
    pub(super) fn load(&self, index: usize) -> Board<Boards<V, WIDE>> {
        assert!(index <= CAPACITY - MOST_LANES);
        Board {
            us: self.load_plane(0, index),
            them: self.load_plane(1, index),
            kings: self.load_plane(2, index),
        }
    }

    #[inline(always)]
    fn store_plane(&mut self, plane: usize, index: usize, boards: Boards<V, WIDE>) {
        boards.low.store(&mut self.low[plane * CAPACITY + index..]);
        if WIDE {
            boards
                .high
                .store(&mut self.high[plane * CAPACITY + index..]);
        }
    }

    #[inline(always)]
    pub(super) fn store(&mut self, index: usize, board: Board<Boards<V, WIDE>>) {
        assert!(index <= CAPACITY - MOST_LANES);
        self.store_plane(0, index, board.us);
        self.store_plane(1, index, board.them);
        self.store_plane(2, index, board.kings);
    }

    /// Appends the chosen lanes.
    #[inline(always)]
    pub(super) fn push(&mut self, mask: V::Mask, board: Board<Boards<V, WIDE>>) {
        #[inline(always)]
        fn pack<V: Vector, const WIDE: bool>(
            boards: Boards<V, WIDE>,
            mask: V::Mask,
        ) -> Boards<V, WIDE> {
            Boards {
                low: boards.low.compress(mask),
                high: if WIDE {
                    boards.high.compress(mask)
                } else {
                    boards.high
                },
            }
        }
        self.store(
            self.len,
            Board {
                us: pack(board.us, mask),
                them: pack(board.them, mask),
                kings: pack(board.kings, mask),
            },
        );
        self.len += if V::LANES == 1 {
            V::chosen(mask) as usize
        } else {
            V::chosen(mask).count_ones() as usize
        };
    }
}

impl<V: Vector, const WIDE: bool> Drop for Lanes<'_, V, WIDE> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.queue_len = self.len;
    }
}
