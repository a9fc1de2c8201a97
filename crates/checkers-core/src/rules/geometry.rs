//! The squares and lines of the board that a movement is played on.

use super::Movement;
use crate::board::{Color, Direction, Grid, Lines, MAX_SIDE, Square};

impl Movement {
    #[inline]
    pub(crate) const fn lines(&self) -> Lines {
        if self.is_orthogonal() {
            Lines::Orthogonal
        } else if self.captures_eight_ways() {
            Lines::EightWays
        } else {
            Lines::Diagonal
        }
    }

    /// Whether the board needs more than 64 bits.
    #[inline]
    pub(crate) const fn is_wide(&self) -> bool {
        self.ranks > 10 || (self.ranks == 10 && self.files > 10)
    }

    /// Whether a diagonal can have more than eight squares.
    #[inline]
    pub(crate) const fn has_long_diagonals(&self) -> bool {
        self.files > 8 && self.ranks > 8
    }

    /// The first `count` ranks. Bits that are no squares of this board may be set.
    #[inline]
    pub(crate) const fn first_ranks(&self, count: u8) -> u128 {
        self.grid.first_ranks(count)
    }

    /// The squares that are played on.
    #[inline]
    pub(crate) const fn squares(&self) -> u128 {
        self.grid.first_files(self.files) & self.first_ranks(self.ranks)
    }

    /// The square's bit, if this board plays on it.
    #[inline]
    pub(crate) fn bit(&self, square: Square) -> Option<u32> {
        if square.file < self.files && square.rank < self.ranks {
            self.grid.bit(square)
        } else {
            None
        }
    }

    /// The rank on which a side's men are crowned. Bits that are no squares may be set.
    #[inline]
    pub(crate) const fn far_rank(&self, color: Color) -> u128 {
        match color {
            Color::White => !self.first_ranks(self.ranks - 1),
            Color::Black => self.first_ranks(1),
        }
    }

    /// The highest bit that is a square. The bits of any two opposite squares add up to it.
    #[inline]
    pub(crate) const fn last_bit(&self) -> u32 {
        self.squares().ilog2()
    }

    /// The squares that take the place of these when the board is turned half way round.
    #[inline]
    pub(crate) const fn turned(&self, bits: u128) -> u128 {
        if self.is_wide() {
            bits.reverse_bits() >> (127 - self.last_bit())
        } else {
            ((bits as u64).reverse_bits() >> (63 - self.last_bit())) as u128
        }
    }

    /// The diagonal from corner to corner of a square board.
    pub(crate) fn long_diagonal(&self) -> u128 {
        let mut diagonal = 0;
        for rank in 0..self.ranks {
            let file = match self.grid {
                Grid::Diagonal => rank,
                _ => self.files.wrapping_sub(rank + 1) % MAX_SIDE,
            };
            if let Some(bit) = self.bit(Square { file, rank }) {
                diagonal |= 1 << bit;
            }
        }
        diagonal
    }

    /// The direction from one bit to another that is on a line with it.
    #[inline]
    pub(crate) fn direction_between(&self, origin: u32, target: u32) -> Direction {
        let rising = self.rising_direction(origin.min(target), origin.max(target));
        if target > origin {
            rising
        } else {
            rising.reverse()
        }
    }

    #[inline]
    fn rising_direction(&self, lower: u32, higher: u32) -> Direction {
        // Short pieces go one stride, or two in a jump, so the distance tells the diagonal. A flying
        // king's distance can be a multiple of several strides.
        if !self.kings_fly() && self.lines() == Lines::Diagonal {
            return match higher - lower {
                7 | 14 => Direction::UP_RIGHT,
                _ => Direction::UP_LEFT,
            };
        }
        let from = self.grid.square(lower);
        let to = self.grid.square(higher);
        if from.file == to.file {
            Direction::UP
        } else if from.rank == to.rank {
            Direction::RIGHT
        } else if to.file > from.file {
            Direction::UP_RIGHT
        } else {
            Direction::UP_LEFT
        }
    }
}
