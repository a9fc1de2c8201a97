//! What the kernels ask of a vector. A plain `u64` is the portable vector, with one lane.

use core::ops::{BitAnd, BitOr, Not};

use crate::board::Bits;

/// The most lanes that a vector has.
pub(super) const MOST_LANES: usize = 16;

/// The word in each lane. A `u32` holds a board in the [`packed`](crate::board::packed) layout.
pub(crate) trait Lane: Copy + 'static {
    /// Whichever of the two slices is of this type.
    fn choose<'a>(long: &'a mut [u64], packed: &'a mut [u32]) -> &'a mut [Self];
}

impl Lane for u64 {
    #[inline]
    fn choose<'a>(long: &'a mut [u64], _: &'a mut [u32]) -> &'a mut [u64] {
        long
    }
}

impl Lane for u32 {
    #[inline]
    fn choose<'a>(_: &'a mut [u64], packed: &'a mut [u32]) -> &'a mut [u32] {
        packed
    }
}

/// Words that are all treated alike. Methods that make a new vector take `self` only as proof that
/// the processor has the instructions.
pub(crate) trait Vector: Bits + 'static {
    const LANES: usize;

    type Lane: Lane;

    /// A yes or no for each lane.
    type Mask: Copy
        + BitAnd<Output = Self::Mask>
        + BitOr<Output = Self::Mask>
        + Not<Output = Self::Mask>;

    /// Runs the work with this vector's instructions enabled. Only code that is inlined into the
    /// work gains from them.
    fn enable<T>(self, work: impl FnOnce() -> T) -> T;

    /// The first words of the slice.
    fn load(self, lanes: &[Self::Lane]) -> Self;

    fn store(self, lanes: &mut [Self::Lane]);

    fn plus(self, other: Self) -> Self;

    fn minus(self, other: Self) -> Self;

    fn times(self, other: Self) -> Self;

    fn count_ones(self) -> Self;

    /// The sum of all lanes.
    fn total(self) -> u64;

    fn is_zero(self) -> Self::Mask;

    fn is_below(self, other: Self) -> Self::Mask;

    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;

    /// Moves the chosen lanes to the front. The others are left unspecified.
    fn compress(self, mask: Self::Mask) -> Self;

    /// A bit for each lane, the first lane lowest.
    fn bitmask(mask: Self::Mask) -> u64;

    /// A one in each lane, to be kept in a register throughout a loop. The compiler would rather
    /// make the constant again in every round, and with AVX-512 it does so by an instruction that
    /// waits for the round before.
    #[cfg_attr(optimized, inline(always))]
    fn kept_one(self) -> Self {
        if const { size_of::<Self>() == 64 } {
            self.splat(core::hint::black_box(1u64).into())
        } else {
            self.splat(1)
        }
    }

    /// Zero in the lanes that are not chosen.
    #[cfg_attr(optimized, inline(always))]
    fn only(self, mask: Self::Mask) -> Self {
        Self::select(mask, self, self.cleared())
    }
}

/// A vector of 64-bit lanes.
pub(crate) trait LongVector: Vector<Lane = u64> {
    /// The vector with the most lanes that the 8x8 diagonal board fits.
    type Densest: Vector;

    fn densest(self) -> Self::Densest;
}

impl LongVector for u64 {
    type Densest = u64;

    #[inline]
    fn densest(self) -> u64 {
        self
    }
}

impl Vector for u64 {
    const LANES: usize = 1;
    type Lane = u64;
    type Mask = bool;

    #[cfg_attr(optimized, inline(always))]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline]
    fn load(self, lanes: &[u64]) -> u64 {
        lanes[0]
    }

    #[inline]
    fn store(self, lanes: &mut [u64]) {
        lanes[0] = self;
    }

    #[inline]
    fn plus(self, other: u64) -> u64 {
        self.wrapping_add(other)
    }

    #[inline]
    fn minus(self, other: u64) -> u64 {
        self.wrapping_sub(other)
    }

    #[inline]
    fn times(self, other: u64) -> u64 {
        self.wrapping_mul(other)
    }

    #[inline]
    fn count_ones(self) -> u64 {
        u64::count_ones(self).into()
    }

    #[inline]
    fn total(self) -> u64 {
        self
    }

    #[inline]
    fn is_zero(self) -> bool {
        self == 0
    }

    #[inline]
    fn is_below(self, other: u64) -> bool {
        self < other
    }

    #[inline]
    fn select(mask: bool, yes: u64, no: u64) -> u64 {
        core::hint::select_unpredictable(mask, yes, no)
    }

    #[inline]
    fn compress(self, _: bool) -> u64 {
        self
    }

    #[inline]
    fn bitmask(mask: bool) -> u64 {
        mask.into()
    }
}
