//! Sets of squares, and their bitboards.

use core::{
    borrow::Borrow,
    fmt,
    iter::FusedIterator,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign},
};

use super::{Grid, Square};

/// A set of squares, which is also an iterator over them, rank by rank from `a1`.
///
/// It is a bitboard in the [layout](Grid#layout) of a grid. The operators `&`, `|`, `^` and `-`
/// take sets or references to them. The result is on the grid of the left operand, so it never has
/// a square that only another grid plays on.
///
/// Iterating removes squares from the set, and so do `any`, `all` and `find`. Clone it first to
/// keep them.
///
/// ```
/// use checkers_core::{Color, Direction, Position, variant::English};
///
/// let position = Position::new(English);
/// let men = position.men(Color::White);
/// let ahead = men.shift(Direction::UpLeft) | men.shift(Direction::UpRight);
/// assert_eq!((ahead & position.empty_squares()).bits(), 0b1111 << 20);
/// ```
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

    /// The set with these bits, or `None` if one of them is no square of the grid.
    #[inline]
    pub const fn from_bits(grid: Grid, bits: u128) -> Option<Squares> {
        if bits & !grid.all_bits() == 0 {
            Some(Squares { bits, grid })
        } else {
            None
        }
    }

    /// The bits of the squares that are left. Those of a board up to 10x10 fit a `u64`.
    #[inline]
    pub const fn bits(&self) -> u128 {
        self.bits
    }

    /// The grid in whose layout the bits are.
    #[inline]
    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// The bits, in the layout of a grid, of those squares that it plays on.
    #[inline]
    pub(crate) fn bits_on(&self, grid: Grid) -> u128 {
        if self.grid == grid {
            self.bits
        } else {
            self.clone().translated(grid)
        }
    }

    #[cold]
    #[inline]
    fn translated(self, grid: Grid) -> u128 {
        let mut bits = 0;
        for bit in self.filter_map(|square| grid.bit(square)) {
            bits |= 1 << bit;
        }
        bits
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

/// Implements a set operator and its assigning form. An iterator should not be `Copy`, so either
/// operand may be a reference.
macro_rules! set_operator {
    ($operator:ident::$method:ident, $assign:ident::$assign_method:ident, $on_bits:expr) => {
        impl<R: Borrow<Squares>> $operator<R> for &Squares {
            type Output = Squares;

            #[inline]
            fn $method(self, other: R) -> Squares {
                let on_bits: fn(u128, u128) -> u128 = $on_bits;
                let other = other.borrow().bits_on(self.grid);
                Squares::new(self.grid, on_bits(self.bits, other))
            }
        }

        impl<R: Borrow<Squares>> $operator<R> for Squares {
            type Output = Squares;

            #[inline]
            fn $method(self, other: R) -> Squares {
                $operator::$method(&self, other)
            }
        }

        impl<R: Borrow<Squares>> $assign<R> for Squares {
            #[inline]
            fn $assign_method(&mut self, other: R) {
                *self = $operator::$method(&*self, other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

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
    #[inline]
    fn eq(&self, other: &Squares) -> bool {
        if self.grid == other.grid {
            return self.bits == other.bits;
        }
        Iterator::eq(self.clone(), other.clone())
    }
}

impl Eq for Squares {}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
