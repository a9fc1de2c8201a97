//! A set of squares that hides the bit layout.

use core::{fmt, iter::FusedIterator};

use super::{Grid, Square};

/// A set of squares, which is also an iterator over them, rank by rank from `a1`.
#[derive(Clone)]
#[must_use]
pub struct Squares {
    bits: u128,
    grid: Grid,
}

impl Squares {
    #[inline]
    pub(crate) const fn new(grid: Grid, bits: u128) -> Squares {
        Squares { bits, grid }
    }

    /// Whether the square is in the set.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.grid
            .bit(square)
            .is_some_and(|bit| (self.bits >> bit) & 1 == 1)
    }

    /// Whether the set has no square left.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.bits == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.bits == 0 {
            return None;
        }
        let bit = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(self.grid.square(bit))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.bits.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

impl PartialEq for Squares {
    fn eq(&self, other: &Squares) -> bool {
        Iterator::eq(self.clone(), other.clone())
    }
}

impl Eq for Squares {}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
