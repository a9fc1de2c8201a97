//! A set of squares in each lane.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::vector::{LongVector, Vector};
use crate::board::Bits;

/// A yes or no for each lane of some boards.
pub(super) type Mask<B> = <<B as Boards>::Vector as Vector>::Mask;

/// The word in each lane of some boards.
pub(super) type LaneOf<B> = <<B as Boards>::Vector as Vector>::Lane;

/// A bitboard in each lane: one [`Vector`], or the two [`Halves`] of a wide board.
pub(super) trait Boards: Bits {
    type Vector: Vector;

    const LANES: usize = <Self::Vector as Vector>::LANES;

    /// Whether each board takes two words.
    const IS_WIDE: bool;

    /// Joins the halves. `high` is called only for a wide board.
    fn join(low: Self::Vector, high: impl FnOnce() -> Self::Vector) -> Self;

    fn low(self) -> Self::Vector;

    /// The upper half. It has a meaning only for a wide board.
    fn high(self) -> Self::Vector;

    fn is_empty(self) -> Mask<Self>;

    /// The number of squares in each lane.
    fn len(self) -> Self::Vector;

    /// Drops the lowest square of each lane in which `ones` is 1. In the others it must be 0.
    fn without_lowest_in(self, ones: Self::Vector) -> Self;

    /// `self` in the chosen lanes, and `other` in the rest.
    fn or_else(self, mask: Mask<Self>, other: Self) -> Self;

    /// Moves the chosen lanes to the front.
    fn compressed(self, mask: Mask<Self>) -> Self;

    /// Each lane without its lowest square.
    #[cfg_attr(optimized, inline(always))]
    fn without_lowest(self) -> Self {
        self.without_lowest_in(self.low().splat(1))
    }

    /// Each lane's lowest square.
    #[cfg_attr(optimized, inline(always))]
    fn lowest(self) -> Self {
        self ^ self.without_lowest()
    }

    /// Empty in the lanes that are not chosen.
    #[cfg_attr(optimized, inline(always))]
    fn only_if(self, mask: Mask<Self>) -> Self {
        self.or_else(mask, self.cleared())
    }
}

impl<V: Vector> Boards for V {
    type Vector = V;
    const IS_WIDE: bool = false;

    #[cfg_attr(optimized, inline(always))]
    fn join(low: V, _: impl FnOnce() -> V) -> V {
        low
    }

    #[cfg_attr(optimized, inline(always))]
    fn low(self) -> V {
        self
    }

    #[cfg_attr(optimized, inline(always))]
    fn high(self) -> V {
        self
    }

    #[cfg_attr(optimized, inline(always))]
    fn is_empty(self) -> V::Mask {
        self.is_zero()
    }

    #[cfg_attr(optimized, inline(always))]
    fn len(self) -> V {
        self.count_ones()
    }

    #[cfg_attr(optimized, inline(always))]
    fn without_lowest_in(self, ones: V) -> V {
        self & self.minus(ones)
    }

    #[cfg_attr(optimized, inline(always))]
    fn or_else(self, mask: V::Mask, other: V) -> V {
        V::select(mask, self, other)
    }

    #[cfg_attr(optimized, inline(always))]
    fn compressed(self, mask: V::Mask) -> V {
        self.compress(mask)
    }
}

/// Boards of more than 64 bits.
#[derive(Clone, Copy)]
pub(super) struct Halves<V> {
    low: V,
    high: V,
}

impl<V: LongVector> Boards for Halves<V> {
    type Vector = V;
    const IS_WIDE: bool = true;

    #[cfg_attr(optimized, inline(always))]
    fn join(low: V, high: impl FnOnce() -> V) -> Self {
        Halves { low, high: high() }
    }

    #[cfg_attr(optimized, inline(always))]
    fn low(self) -> V {
        self.low
    }

    #[cfg_attr(optimized, inline(always))]
    fn high(self) -> V {
        self.high
    }

    #[cfg_attr(optimized, inline(always))]
    fn is_empty(self) -> V::Mask {
        (self.low | self.high).is_zero()
    }

    #[cfg_attr(optimized, inline(always))]
    fn len(self) -> V {
        self.low.count_ones().plus(self.high.count_ones())
    }

    #[cfg_attr(optimized, inline(always))]
    fn without_lowest_in(self, ones: V) -> Self {
        let borrow = ones.only(self.low.is_zero());
        Halves {
            low: self.low.without_lowest_in(ones),
            high: self.high.without_lowest_in(borrow),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn or_else(self, mask: V::Mask, other: Self) -> Self {
        Halves {
            low: V::select(mask, self.low, other.low),
            high: V::select(mask, self.high, other.high),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn compressed(self, mask: V::Mask) -> Self {
        Halves {
            low: self.low.compress(mask),
            high: self.high.compress(mask),
        }
    }
}

impl<V: LongVector> Bits for Halves<V> {
    #[cfg_attr(optimized, inline(always))]
    fn splat(self, bits: u128) -> Self {
        Halves {
            low: self.low.splat(bits),
            high: self.low.splat(bits >> 64),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn shift_up(self, places: u32) -> Self {
        Halves {
            low: self.low.shift_up(places),
            high: self.high.shift_up(places) | self.low.shift_down(64 - places),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn shift_down(self, places: u32) -> Self {
        Halves {
            low: self.low.shift_down(places) | self.high.shift_up(64 - places),
            high: self.high.shift_down(places),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn any(self) -> bool {
        (self.low | self.high).any()
    }
}

macro_rules! on_both_halves {
    ($operator:ident, $method:ident) => {
        impl<V: LongVector> $operator for Halves<V> {
            type Output = Self;

            #[cfg_attr(optimized, inline(always))]
            fn $method(self, other: Self) -> Self {
                Halves {
                    low: self.low.$method(other.low),
                    high: self.high.$method(other.high),
                }
            }
        }
    };
}

on_both_halves!(BitAnd, bitand);
on_both_halves!(BitOr, bitor);
on_both_halves!(BitXor, bitxor);

impl<V: LongVector> Not for Halves<V> {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn not(self) -> Self {
        Halves {
            low: !self.low,
            high: !self.high,
        }
    }
}
