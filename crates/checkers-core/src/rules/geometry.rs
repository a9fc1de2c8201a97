//! Where each square's bit is, and how a set of squares moves one step.
//!
//! On a diagonal grid `bit = (13 * rank + file) / 2`. Every step is then 6 or 7 bits, and a step off the side
//! lands on a bit that is no square. Boards of up to ten ranks fit 64 bits. An orthogonal grid has no bits to
//! spare: `bit = 8 * rank + file`, and sideways steps are masked.

use super::{MenCapture, Movement};
use crate::board::{Bits, Color, Direction, Directions, Grid, MAX_SIDE, Square, Word, packed};

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// By grid and by a count `n`: the squares on the first `n` files, and those on the first `n` ranks.
const FIRST_LINES: [[(u128, u128); 16]; 3] = {
    let mut table = [[(0, 0); 16]; 3];
    let mut index = 0;
    while index < 3 * 16 * 144 {
        let (grid, count) = (index / (16 * 144), index / 144 % 16);
        let square = Square {
            file: (index % 144) as u8 / MAX_SIDE,
            rank: (index % 144) as u8 % MAX_SIDE,
        };
        if let Some(bit) = Grid::from_index(grid as u64).bit(square) {
            table[grid][count].0 |= (((square.file as usize) < count) as u128) << bit;
            table[grid][count].1 |= (((square.rank as usize) < count) as u128) << bit;
        }
        index += 1;
    }
    table
};

impl Movement {
    /// The directions of quiet moves. The compiler unrolls a short loop over them once the rules have folded away,
    /// which builds many times faster than [`each_step`].
    #[inline(always)]
    pub(crate) fn steps(&self) -> Directions {
        Directions { next: 0, end: 4 }
    }

    /// The directions in which a king captures.
    #[inline(always)]
    pub(crate) fn jumps(&self) -> Directions {
        Directions {
            next: 0,
            end: if self.captures_eight_ways() { 8 } else { 4 },
        }
    }

    /// Whether the board needs more than 64 bits.
    #[inline]
    pub(crate) const fn is_wide(&self) -> bool {
        self.ranks > 10 || (self.ranks == 10 && self.files > 10)
    }

    #[inline]
    pub(crate) const fn first_ranks(&self, count: u8) -> u128 {
        FIRST_LINES[self.grid as usize][count as usize % 16].1
    }

    #[inline]
    pub(crate) const fn squares(&self) -> u128 {
        FIRST_LINES[self.grid as usize][self.files as usize % 16].0 & self.first_ranks(self.ranks)
    }

    /// The square's bit, if this board plays on it.
    #[inline]
    pub(crate) fn bit(&self, square: Square) -> Option<u32> {
        self.grid
            .bit(square)
            .filter(|_| square.file < self.files && square.rank < self.ranks)
    }

    /// The rank on which a side's men are crowned. Bits that are no squares may be set.
    #[inline]
    pub(crate) const fn far_rank(&self, color: Color) -> u128 {
        match color {
            Color::White => !self.first_ranks(self.ranks - 1),
            Color::Black => self.first_ranks(1),
        }
    }

    /// The diagonal from corner to corner of a square board.
    pub(crate) fn long_diagonal(&self) -> u128 {
        let file = |rank| {
            if self.grid == Grid::Diagonal {
                rank
            } else {
                self.files.wrapping_sub(rank + 1)
            }
        };
        let bits = (0..self.ranks).filter_map(|rank| {
            self.bit(Square {
                file: file(rank) % MAX_SIDE,
                rank,
            })
        });
        bits.fold(0, |diagonal, bit| diagonal | 1 << bit)
    }

    /// By how many bits one step moves.
    #[inline]
    pub(crate) const fn stride(&self, direction: Direction) -> u32 {
        match (direction.0, self.is_orthogonal()) {
            (0 | 3, false) => 6,
            (1 | 2, false) => 7,
            (0 | 3, true) => 8,
            (4 | 7, _) => 13,
            _ => 1,
        }
    }

    #[inline]
    const fn is_backwards(&self, color: Color, direction: Direction) -> bool {
        self.stride(direction) != 1 && direction.rises() != matches!(color, Color::White)
    }

    #[inline]
    pub(crate) const fn man_steps(&self, color: Color, direction: Direction) -> bool {
        !self.is_backwards(color, direction)
    }

    #[inline]
    pub(crate) const fn man_jumps(&self, color: Color, direction: Direction) -> bool {
        matches!(self.men_capture, MenCapture::AllWays) || !self.is_backwards(color, direction)
    }

    /// Shifts by several steps, with no regard for the sides of the board.
    #[inline(always)]
    pub(crate) fn shift<B: Bits>(&self, direction: Direction, steps: u32, bits: B) -> B {
        if B::IS_PACKED {
            return packed::shift(direction, steps, bits);
        }
        let places = steps * self.stride(direction);
        if direction.rises() {
            bits.up(places)
        } else {
            bits.down(places)
        }
    }

    /// Drops what can only have arrived by wrapping round an orthogonal or a packed board.
    #[inline(always)]
    fn unwrapped<B: Bits>(&self, direction: Direction, bits: B) -> B {
        match direction.0 {
            _ if B::IS_PACKED => bits & bits.constant(packed::ARRIVALS[direction.index() % 4]),
            1 if self.is_orthogonal() => bits & bits.constant(!FILE_A as u128),
            2 if self.is_orthogonal() => bits & bits.constant(!(FILE_A << 7) as u128),
            _ => bits,
        }
    }

    /// One step on. The result may hold bits that are no squares, so intersect it with a set of squares.
    #[inline(always)]
    pub(crate) fn step<B: Bits>(&self, direction: Direction, bits: B) -> B {
        self.unwrapped(direction, self.shift(direction, 1, bits))
    }

    /// `from`, and every square reached from it by sliding over `empty`. Doubles the distance at each turn.
    #[inline(always)]
    pub(crate) fn slide<B: Bits>(&self, direction: Direction, from: B, empty: B) -> B {
        let open = self.unwrapped(direction, empty);
        let reached = from | (self.shift(direction, 1, from) & open);
        let open = open & self.shift(direction, 1, open);
        let reached = reached | (self.shift(direction, 2, reached) & open);
        let open = open & self.shift(direction, 2, open);
        let reached = reached | (self.shift(direction, 4, reached) & open);
        if direction.0 < 4 && self.files > 8 && self.ranks > 8 {
            reached | (self.shift(direction, 4, reached) & open)
        } else {
            reached
        }
    }

    /// The nearest of `pieces` behind the square `to`, for something that arrived going in `direction`.
    #[inline(always)]
    pub(crate) fn nearest_behind<W: Word>(&self, direction: Direction, to: u32, pieces: W) -> u32 {
        /// By stride, every bit that is a multiple of it.
        const LINES: [u128; 14] = {
            let mut lines = [0; 14];
            let mut index = 128;
            while index < 14 * 128 {
                lines[index / 128] |= ((index % 128 % (index / 128) == 0) as u128) << (index % 128);
                index += 1;
            }
            lines
        };
        let line = LINES[self.stride(direction) as usize];
        if direction.rises() {
            let top = (!W::NONE).last();
            (pieces & W::narrowed(line.reverse_bits() >> (127 - top)).down(top - to)).last()
        } else {
            (pieces & W::narrowed(line).up(to)).first()
        }
    }
}
