//! What the generator asks of a bitboard, whether it is one word or a vector of them.

use core::ops::{BitAnd, BitOr, BitXor, Not};

/// One or more sets of squares, all treated alike.
pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Whether the squares are in the [`packed`](super::packed) layout.
    const IS_PACKED: bool = false;

    /// These bits in every set. It takes `self` because only an existing vector proves that the
    /// processor has the instructions to make another.
    fn splat(self, bits: u128) -> Self;

    /// Shifts towards the higher bits, by fewer places than a word has. Wide boards in lanes must be
    /// shifted by at least one.
    fn shift_up(self, places: u32) -> Self;

    /// Shifts towards the lower bits, within the same limits.
    fn shift_down(self, places: u32) -> Self;

    /// Whether any set has a square.
    fn any(self) -> bool;

    /// As many sets as `self`, all empty.
    #[cfg_attr(optimized, inline(always))]
    fn cleared(self) -> Self {
        self.splat(0)
    }
}

/// A single set of squares.
pub(crate) trait Word: Bits + Eq + Into<u128> + 'static {
    const NONE: Self;

    /// The low bits, as many as fit.
    fn narrowed(bits: u128) -> Self;

    /// The set of one bit. The index wraps, so that a move from a larger board gives a wrong
    /// position and not a panic.
    fn bit(index: u32) -> Self;

    /// The index of the lowest set bit.
    fn first(self) -> u32;

    /// The index of the highest set bit, or 0 if there is none.
    fn last(self) -> u32;

    fn without_first(self) -> Self;

    /// The bits below the lowest set bit, or all of them if there is none.
    fn below_first(self) -> Self;

    fn count(self) -> u32;

    /// The index of each set bit, from the lowest.
    #[inline]
    fn indices(self) -> Indices<Self> {
        Indices(self)
    }
}

/// The iterator of [`Word::indices`].
pub(crate) struct Indices<W>(W);

impl<W: Word> Iterator for Indices<W> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        if !self.0.any() {
            return None;
        }
        let index = self.0.first();
        self.0 = self.0.without_first();
        Some(index)
    }
}

macro_rules! impl_word {
    ($word:ty) => {
        impl Bits for $word {
            #[inline]
            fn splat(self, bits: u128) -> Self {
                bits as $word
            }

            #[inline]
            fn shift_up(self, places: u32) -> Self {
                self << places
            }

            #[inline]
            fn shift_down(self, places: u32) -> Self {
                self >> places
            }

            #[inline]
            fn any(self) -> bool {
                self != 0
            }
        }

        impl Word for $word {
            const NONE: Self = 0;

            #[inline]
            fn narrowed(bits: u128) -> Self {
                bits as $word
            }

            #[inline]
            fn bit(index: u32) -> Self {
                <$word>::wrapping_shl(1, index)
            }

            #[inline]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline]
            fn last(self) -> u32 {
                (self | 1).ilog2()
            }

            #[inline]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline]
            fn below_first(self) -> Self {
                !self & self.wrapping_sub(1)
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    };
}

impl_word!(u64);
impl_word!(u128);
