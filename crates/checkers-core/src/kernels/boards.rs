//! A set of squares in each lane.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::{Vector, vector::Lane};
use crate::board::{Bits, packed::pack};

/// One vector of bitboards, or with `WIDE` two, for boards of more than 64 bits. Otherwise `high` is never read.
#[derive(Clone, Copy)]
pub(super) struct Boards<V, const WIDE: bool> {
    pub(super) low: V,
    pub(super) high: V,
}

impl<V: Vector, const WIDE: bool> Boards<V, WIDE> {
    #[inline(always)]
    fn folded(self) -> V {
        if WIDE { self.low | self.high } else { self.low }
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> V::Mask {
        self.folded().is_zero()
    }

    #[inline(always)]
    pub(super) fn count(self) -> V {
        if WIDE {
            self.low.count_ones().plus(self.high.count_ones())
        } else {
            self.low.count_ones()
        }
    }

    /// Assigns, without copying a half that is never read.
    #[inline(always)]
    pub(super) fn set(&mut self, other: Self) {
        self.low = other.low;
        if WIDE {
            self.high = other.high;
        }
    }

    /// Each lane without its lowest square.
    #[inline(always)]
    pub(super) fn without_first(self) -> Self {
        let one = self.low.constant(1);
        let high = if WIDE {
            self.high & self.high.minus(one.only(self.low.is_zero()))
        } else {
            self.high
        };
        Boards {
            low: self.low & self.low.minus(one),
            high,
        }
    }

    #[inline(always)]
    pub(super) fn select(mask: V::Mask, yes: Self, no: Self) -> Self {
        let high = if WIDE {
            V::select(mask, yes.high, no.high)
        } else {
            no.high
        };
        Boards {
            low: V::select(mask, yes.low, no.low),
            high,
        }
    }

    /// Empty in the lanes that are not chosen.
    #[inline(always)]
    pub(super) fn only(self, mask: V::Mask) -> Self {
        Boards::select(mask, self, self.cleared())
    }
}

macro_rules! lanewise {
    ($($trait:ident :: $method:ident),*) => {$(
        impl<V: Vector, const WIDE: bool> $trait for Boards<V, WIDE> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Boards { low: self.low.$method(other.low), high: if WIDE { self.high.$method(other.high) } else { self.high } }
            }
        }
    )*};
}

lanewise!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl<V: Vector, const WIDE: bool> Not for Boards<V, WIDE> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Boards {
            low: !self.low,
            high: if WIDE { !self.high } else { self.high },
        }
    }
}

/// Shifts are by at least one place, and fewer than a lane has.
impl<V: Vector, const WIDE: bool> Bits for Boards<V, WIDE> {
    const IS_PACKED: bool = V::Lane::IS_PACKED;

    #[inline(always)]
    fn constant(self, bits: u128) -> Self {
        Boards {
            low: self.low.constant(if Self::IS_PACKED {
                pack(bits as u64).into()
            } else {
                bits
            }),
            high: if WIDE {
                self.low.constant(bits >> 64)
            } else {
                self.high
            },
        }
    }

    #[inline(always)]
    fn up(self, places: u32) -> Self {
        let high = if WIDE {
            self.high.up(places) | self.low.down(64 - places)
        } else {
            self.high
        };
        Boards {
            low: self.low.up(places),
            high,
        }
    }

    #[inline(always)]
    fn down(self, places: u32) -> Self {
        if WIDE {
            Boards {
                low: self.low.down(places) | self.high.up(64 - places),
                high: self.high.down(places),
            }
        } else {
            Boards {
                low: self.low.down(places),
                high: self.high,
            }
        }
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.folded().any()
    }
}
