//! AVX2 and AVX-512 vectors, through fearless_simd.

#[cfg(target_arch = "x86")]
use core::arch::x86::_mm256_permutevar8x32_epi32;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::_mm256_permutevar8x32_epi32;

use fearless_simd::{
    Avx2, Avx512, Level, mask32x8, mask32x16, mask64x4, mask64x8, prelude::*, u32x8, u32x16, u64x4,
    u64x8,
};

use super::{Vector, vector::LongVector};
use crate::board::Bits;

pub(super) fn avx2() -> Option<u64x4<Avx2>> {
    Level::new().as_avx2().map(|simd| u64x4::splat(simd, 0))
}

pub(super) fn avx512() -> Option<u64x8<Avx512>> {
    Level::new().as_avx512().map(|simd| u64x8::splat(simd, 0))
}

/// By mask of `LANES` lanes, the 32-bit parts of those that are chosen.
const fn orders<const LANES: usize, const MASKS: usize>() -> [[u32; 8]; MASKS] {
    let (mut orders, mut index, mut next) = ([[0; 8]; MASKS], 0, 0);
    while index < MASKS * 8 {
        let (mask, part) = (index / 8, index % 8);
        next = if part == 0 { 0 } else { next };
        orders[mask][next] = part as u32;
        next += mask >> (part * LANES / 8) & 1;
        index += 1;
    }
    orders
}

/// fearless_simd's own version also clears the lanes that are left, which doubles its cost and is not needed here.
macro_rules! compress {
    ($name:ident, $vector:ty, $mask:ty, $lanes:literal) => {
        #[inline(always)]
        fn $name(vector: $vector, mask: $mask) -> $vector {
            static ORDERS: [[u32; 8]; 1 << $lanes] = orders::<$lanes, _>();
            fearless_simd::kernel!(
                #[inline(always)]
                fn permute(simd: Avx2, vector: $vector, order: u32x8<Avx2>) -> $vector {
                    _mm256_permutevar8x32_epi32(vector.into(), order.into()).simd_into(simd)
                }
            );
            let order = &ORDERS[mask.to_bitmask() as usize % ORDERS.len()];
            permute(vector.simd, vector, u32x8::from_slice(vector.simd, order))
        }
    };
}

compress!(compress_four, u64x4<Avx2>, mask64x4<Avx2>, 4);
compress!(compress_eight, u32x8<Avx2>, mask32x8<Avx2>, 8);

macro_rules! vector {
    ($vector:ty, $mask:ty, [$lane:ty; $lanes:literal], $compress:path) => {
        impl Bits for $vector {
            #[inline(always)]
            fn constant(self, bits: u128) -> Self {
                Self::splat(self.simd, bits as $lane)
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
                self.is_zero().any_false()
            }
        }

        impl Vector for $vector {
            const LANES: usize = $lanes;
            type Lane = $lane;
            type Mask = $mask;

            #[inline(always)]
            fn enable<T>(self, work: impl FnOnce() -> T) -> T {
                self.simd.vectorize(work)
            }

            #[inline(always)]
            fn load(self, lanes: &[$lane]) -> Self {
                Self::from_slice(self.simd, &lanes[..$lanes])
            }

            #[inline(always)]
            fn store(self, lanes: &mut [$lane]) {
                self.store_slice(&mut lanes[..$lanes]);
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self + other
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self - other
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self * other
            }

            #[inline(always)]
            fn count_ones(self) -> Self {
                SimdInt::count_ones(self)
            }

            #[inline(always)]
            fn total(self) -> u64 {
                self.reduce_sum().into()
            }

            #[inline(always)]
            fn is_zero(self) -> $mask {
                self.simd_eq(self.cleared())
            }

            #[inline(always)]
            fn is_below(self, other: Self) -> $mask {
                self.simd_lt(other)
            }

            #[inline(always)]
            fn select(mask: $mask, yes: Self, no: Self) -> Self {
                mask.select(yes, no)
            }

            #[inline(always)]
            fn compress(self, mask: $mask) -> Self {
                $compress(self, mask)
            }

            #[inline(always)]
            fn chosen(mask: $mask) -> u64 {
                mask.to_bitmask()
            }
        }
    };
}

vector!(u64x4<Avx2>, mask64x4<Avx2>, [u64; 4], compress_four);
vector!(u32x8<Avx2>, mask32x8<Avx2>, [u32; 8], compress_eight);
vector!(
    u64x8<Avx512>,
    mask64x8<Avx512>,
    [u64; 8],
    SimdBase::compress
);
vector!(
    u32x16<Avx512>,
    mask32x16<Avx512>,
    [u32; 16],
    SimdBase::compress
);

impl LongVector for u64x4<Avx2> {
    fn densest(self) -> impl Vector {
        u32x8::splat(self.simd, 0)
    }
}

impl LongVector for u64x8<Avx512> {
    fn densest(self) -> impl Vector {
        u32x16::splat(self.simd, 0)
    }
}
