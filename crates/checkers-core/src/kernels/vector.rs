//! What the kernels ask of a vector. A plain `u64` is the portable vector, with one lane.

use core::ops::{BitAnd, BitOr, Not};

use crate::board::Bits;

/// The most lanes that a vector has.
pub(super) const MOST_LANES: usize = 16;

/// The word in each lane.
pub(crate) trait Lane: Copy + 'static {
    /// Whether it holds a board in the [`packed`](crate::board::packed) layout.
    const IS_PACKED: bool;

    /// Whichever of the two slices is of this type.
    fn of<'a>(long: &'a mut [u64], packed: &'a mut [u32]) -> &'a mut [Self];
}

impl Lane for u64 {
    const IS_PACKED: bool = false;

    #[inline(always)]
    fn of<'a>(long: &'a mut [u64], _: &'a mut [u32]) -> &'a mut [u64] {
        long
    }
}

impl Lane for u32 {
    const IS_PACKED: bool = true;

    #[inline(always)]
    fn of<'a>(_: &'a mut [u64], packed: &'a mut [u32]) -> &'a mut [u32] {
        packed
    }
}

/// Methods that make a new vector take `self` only as proof that the processor has the instructions.
pub(crate) trait Vector: Bits {
    const LANES: usize;
    type Lane: Lane;
    /// A yes or no for each lane.
    type Mask: Copy
        + BitAnd<Output = Self::Mask>
        + BitOr<Output = Self::Mask>
        + Not<Output = Self::Mask>;

    /// Runs the work with this vector's instructions enabled. The work must be inlined to gain from them.
    fn enable<T>(self, work: impl FnOnce() -> T) -> T;
    fn load(self, lanes: &[Self::Lane]) -> Self;
    fn store(self, lanes: &mut [Self::Lane]);
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn count_ones(self) -> Self;
    fn total(self) -> u64;
    fn is_zero(self) -> Self::Mask;
    fn is_below(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;
    /// Moves the chosen lanes to the front. The others are left unspecified.
    fn compress(self, mask: Self::Mask) -> Self;
    /// A bit for each lane, the first lane lowest.
    fn chosen(mask: Self::Mask) -> u64;

    /// Zero in the lanes that are not chosen.
    #[inline(always)]
    fn only(self, mask: Self::Mask) -> Self {
        Self::select(mask, self, self.cleared())
    }
}

/// A vector of 64-bit lanes, which any board and the dice fit.
pub(crate) trait LongVector: Vector<Lane = u64> {
    /// The vector with the most lanes that the usual 8x8 board fits.
    fn densest(self) -> impl Vector;
}

impl LongVector for u64 {
    fn densest(self) -> impl Vector {
        self
    }
}

impl Vector for u64 {
    const LANES: usize = 1;
    type Lane = u64;
    type Mask = bool;

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> u64 {
        lanes[0]
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u64]) {
        lanes[0] = self;
    }

    #[inline(always)]
    fn plus(self, other: u64) -> u64 {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: u64) -> u64 {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn times(self, other: u64) -> u64 {
        self.wrapping_mul(other)
    }

    #[inline(always)]
    fn count_ones(self) -> u64 {
        u64::count_ones(self).into()
    }

    #[inline(always)]
    fn total(self) -> u64 {
        self
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self == 0
    }

    #[inline(always)]
    fn is_below(self, other: u64) -> bool {
        self < other
    }

    #[inline(always)]
    fn select(mask: bool, yes: u64, no: u64) -> u64 {
        core::hint::select_unpredictable(mask, yes, no)
    }

    #[inline(always)]
    fn compress(self, _: bool) -> u64 {
        self
    }

    #[inline(always)]
    fn chosen(mask: bool) -> u64 {
        mask.into()
    }
}
