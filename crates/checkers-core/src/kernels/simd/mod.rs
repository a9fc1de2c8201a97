//! The vectors of each kind of processor, through fearless_simd.

/// Implements [`Bits`](crate::board::Bits) and [`Vector`](super::vector::Vector) for one of
/// fearless_simd's types.
macro_rules! vector {
    ($vector:ty, $mask:ty, [$lane:ty; $lanes:literal], $compress:path) => {
        impl Bits for $vector {
            const IS_PACKED: bool = <$lane>::BITS == 32;

            #[cfg_attr(optimized, inline(always))]
            fn splat(self, bits: u128) -> Self {
                SimdBase::splat(self.simd, bits as $lane)
            }

            #[cfg_attr(optimized, inline(always))]
            fn shift_up(self, places: u32) -> Self {
                self << places
            }

            #[cfg_attr(optimized, inline(always))]
            fn shift_down(self, places: u32) -> Self {
                self >> places
            }

            #[cfg_attr(optimized, inline(always))]
            fn any(self) -> bool {
                self.is_zero().any_false()
            }
        }

        impl Vector for $vector {
            const LANES: usize = $lanes;
            type Lane = $lane;
            type Mask = $mask;

            #[cfg_attr(optimized, inline(always))]
            fn enable<T>(self, work: impl FnOnce() -> T) -> T {
                self.simd.vectorize(work)
            }

            #[cfg_attr(optimized, inline(always))]
            fn load(self, lanes: &[$lane]) -> Self {
                Self::from_slice(self.simd, &lanes[..$lanes])
            }

            #[cfg_attr(optimized, inline(always))]
            fn store(self, lanes: &mut [$lane]) {
                self.store_slice(&mut lanes[..$lanes]);
            }

            #[cfg_attr(optimized, inline(always))]
            fn plus(self, other: Self) -> Self {
                self + other
            }

            #[cfg_attr(optimized, inline(always))]
            fn minus(self, other: Self) -> Self {
                self - other
            }

            #[cfg_attr(optimized, inline(always))]
            fn times(self, other: Self) -> Self {
                self * other
            }

            #[cfg_attr(optimized, inline(always))]
            fn count_ones(self) -> Self {
                SimdInt::count_ones(self)
            }

            #[cfg_attr(optimized, inline(always))]
            fn total(self) -> u64 {
                self.reduce_sum().into()
            }

            #[cfg_attr(optimized, inline(always))]
            fn is_zero(self) -> $mask {
                self.simd_eq(self.cleared())
            }

            #[cfg_attr(optimized, inline(always))]
            fn is_below(self, other: Self) -> $mask {
                self.simd_lt(other)
            }

            #[cfg_attr(optimized, inline(always))]
            fn select(mask: $mask, yes: Self, no: Self) -> Self {
                mask.select(yes, no)
            }

            #[cfg_attr(optimized, inline(always))]
            fn compress(self, mask: $mask) -> Self {
                $compress(self, mask)
            }

            #[cfg_attr(optimized, inline(always))]
            fn bitmask(mask: $mask) -> u64 {
                mask.to_bitmask()
            }
        }
    };
}

#[cfg(vectors = "narrow")]
mod narrow;
#[cfg(vectors = "x86")]
mod x86;

#[cfg(vectors = "narrow")]
pub(super) use narrow::{NARROW, narrow};
#[cfg(vectors = "x86")]
pub(super) use x86::{avx2, avx512};
