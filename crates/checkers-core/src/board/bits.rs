//! What the generator asks of a bitboard, whether it is one word or a vector of them.

use core::ops::{BitAnd, BitOr, BitXor, Not};

/// One or more sets of squares, all treated alike.
pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Whether the squares are in the [`packed`](super::packed) layout. Constants are given in the usual one.
    const IS_PACKED: bool = false;

    /// A constant of the same shape. Vectors can only be made from a vector, which proves the processor has them.
    fn constant(self, bits: u128) -> Self;
    fn up(self, places: u32) -> Self;
    fn down(self, places: u32) -> Self;
    fn any(self) -> bool;

    #[inline(always)]
    fn cleared(self) -> Self {
        self.constant(0)
    }
}

/// A single set of squares.
pub(crate) trait Word: Bits + Eq + Into<u128> {
    const NONE: Self;

    fn narrowed(bits: u128) -> Self;
    fn bit(index: u32) -> Self;
    fn first(self) -> u32;
    fn last(self) -> u32;
    fn without_first(self) -> Self;
    fn count(self) -> u32;

    /// The index of each set bit, from the lowest.
    #[inline(always)]
    fn indices(self) -> Indices<Self> {
        Indices(self)
    }
}

pub(crate) struct Indices<W>(W);

impl<W: Word> Iterator for Indices<W> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if !self.0.any() {
            return None;
        }
        let index = self.0.first();
        self.0 = self.0.without_first();
        Some(index)
    }
}

macro_rules! word {
    ($word:ty) => {
        impl Bits for $word {
            #[inline(always)]
            fn constant(self, bits: u128) -> Self {
                bits as $word
            }

            #[inline(always)]
            fn up(self, places: u32) -> Self {
                self << places
            }

            #[inline(always)]
            fn down(self, places: u32) -> Self {
                self >> places
            }

            #[inline(always)]
            fn any(self) -> bool {
                self != 0
            }
        }

        impl Word for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn narrowed(bits: u128) -> Self {
                bits as $word
            }

            /// Wraps, so that a move from a larger board gives a wrong position and not a panic.
            #[inline(always)]
            fn bit(index: u32) -> Self {
                <$word>::wrapping_shl(1, index)
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn last(self) -> u32 {
                (self | 1).ilog2()
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    };
}

word!(u64);
word!(u128);
