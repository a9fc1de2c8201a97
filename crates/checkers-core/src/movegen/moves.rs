//! A move, as its effect on the board.

use core::{
    fmt,
    hash::{Hash, Hasher},
};

use crate::board::{Grid, Square, Squares, Word};

/// A whole move: a step, or a capture with all its jumps, and the huff before it if there is one.
///
/// Moves are equal when they have the same effect: the same two ends and the same pieces taken, by whichever
/// route. Text and routes depend on the position, so they come from [`Position::move_text`] and
/// [`Position::routes`].
///
/// [`Position::move_text`]: crate::Position::move_text
/// [`Position::routes`]: crate::Position::routes
#[derive(Clone, Copy)]
pub struct Move {
    /// The first 64 bits of the captured pieces.
    taken: u64,
    /// From the low end, a byte each: target, origin less target, huffed bit plus one, flags. Then the grid, and in
    /// the top 16 bits the rest of the captured pieces. Steps in one direction so differ in their first byte alone.
    rest: u64,
}

const OFFSET: u32 = 8;
const HUFF: u32 = 16;
const CROWNS_IN_PASSING: u64 = 1 << 24;
const STOPS_SHORT: u64 = 1 << 25;
const GRID: u32 = 32;
const TAKEN_HIGH: u32 = 48;

impl Move {
    /// Fills the unused end of a list.
    pub(crate) const BLANK: Move = Move { taken: 0, rest: 0 };

    #[inline(always)]
    pub(crate) fn quiet(grid: Grid, from: u32, to: u32) -> Move {
        let offset = u64::from(from.wrapping_sub(to) as u8);
        Move {
            taken: 0,
            rest: u64::from(to) | offset << OFFSET | (grid as u64) << GRID,
        }
    }

    #[inline(always)]
    pub(crate) fn capture(grid: Grid, from: u32, to: u32, taken: impl Word) -> Move {
        let taken: u128 = taken.into();
        Move {
            taken: taken as u64,
            rest: Move::quiet(grid, from, to).rest | ((taken >> 64) as u64) << TAKEN_HIGH,
        }
    }

    #[inline(always)]
    pub(crate) fn flagged(mut self, crowns_in_passing: bool, stops_short: bool) -> Move {
        self.rest |= (u64::from(crowns_in_passing) * CROWNS_IN_PASSING)
            | (u64::from(stops_short) * STOPS_SHORT);
        self
    }

    #[inline(always)]
    pub(crate) fn huffing(mut self, bit: u32) -> Move {
        self.rest |= u64::from(bit + 1) << HUFF;
        self
    }

    #[inline(always)]
    pub(crate) fn origin_bit(self) -> u32 {
        u32::from((self.rest as u8).wrapping_add((self.rest >> OFFSET) as u8))
    }

    #[inline(always)]
    pub(crate) fn target_bit(self) -> u32 {
        u32::from(self.rest as u8)
    }

    #[inline(always)]
    fn huff_bit(self) -> Option<u32> {
        u32::from((self.rest >> HUFF) as u8).checked_sub(1)
    }

    #[inline(always)]
    pub(crate) fn taken<W: Word>(self) -> W {
        W::narrowed(u128::from(self.taken) | u128::from(self.rest >> TAKEN_HIGH) << 64)
    }

    #[inline(always)]
    pub(crate) fn huffed<W: Word>(self) -> W {
        self.huff_bit().map_or(W::NONE, W::bit)
    }

    /// A quick test that only steps and single jumps pass, with no huff. A jump high on a wide board fails too.
    #[inline(always)]
    pub(crate) fn is_one_hop(self) -> bool {
        self.taken.without_first() | self.rest & (0xff << HUFF | u64::MAX << TAKEN_HIGH) == 0
    }

    /// Whether a man is crowned on the way and ends off the far rank.
    #[inline(always)]
    pub(crate) fn crowns_in_passing(self) -> bool {
        self.rest & CROWNS_IN_PASSING != 0
    }

    /// Whether the capture could have gone on.
    #[inline(always)]
    pub(crate) fn stops_short(self) -> bool {
        self.rest & STOPS_SHORT != 0
    }

    #[inline(always)]
    fn grid(self) -> Grid {
        Grid::from_index(self.rest >> GRID & 3)
    }

    #[inline(always)]
    pub(crate) fn effect(self) -> (u64, u64) {
        (self.taken, self.rest & !STOPS_SHORT)
    }

    /// The square that the piece leaves.
    #[inline]
    pub fn from(self) -> Square {
        self.grid().square(self.origin_bit())
    }

    /// The square on which the piece ends. After a circular capture it is the one that it left.
    #[inline]
    pub fn to(self) -> Square {
        self.grid().square(self.target_bit())
    }

    /// The pieces that are jumped.
    #[inline]
    pub fn captured(self) -> Squares {
        Squares::new(self.grid(), self.taken())
    }

    /// Whether any piece is jumped.
    #[inline]
    pub fn is_capture(self) -> bool {
        self.taken::<u128>() != 0
    }

    /// The piece that is huffed before the move.
    #[inline]
    pub fn huff(self) -> Option<Square> {
        self.huff_bit().map(|bit| self.grid().square(bit))
    }
}

impl PartialEq for Move {
    #[inline]
    fn eq(&self, other: &Move) -> bool {
        self.effect() == other.effect()
    }
}

impl Eq for Move {}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.effect().hash(state);
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Move");
        fields
            .field("from", &self.from())
            .field("to", &self.to())
            .field("captured", &self.captured());
        if let Some(square) = self.huff() {
            fields.field("huff", &square);
        }
        fields.finish()
    }
}
