//! AVX2 and AVX-512 vectors.

#[cfg(target_arch = "x86")]
use core::arch::x86::_mm256_permutevar8x32_epi32;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::_mm256_permutevar8x32_epi32;

use fearless_simd::{
    Avx2, Avx512, Level, mask32x8, mask32x16, mask64x4, mask64x8, prelude::*, u32x8, u32x16, u64x4,
    u64x8,
};

use crate::{
    board::Bits,
    kernels::vector::{LongVector, Vector},
};

/// A vector, if the processor has AVX2.
pub(in crate::kernels) fn avx2() -> Option<u64x4<Avx2>> {
    Level::new().as_avx2().map(|simd| SimdBase::splat(simd, 0))
}

/// A vector, if the processor has AVX-512.
pub(in crate::kernels) fn avx512() -> Option<u64x8<Avx512>> {
    Level::new()
        .as_avx512()
        .map(|simd| SimdBase::splat(simd, 0))
}

/// For each mask of `LANES` lanes, the permutation of eight 32-bit parts that brings the chosen
/// lanes to the front.
const fn orders<const LANES: usize, const MASKS: usize>() -> [[u32; 8]; MASKS] {
    let mut orders = [[0; 8]; MASKS];
    let mut mask = 0;
    while mask < MASKS {
        let mut len = 0;
        let mut part = 0;
        while part < 8 {
            let lane = part * LANES / 8;
            if (mask >> lane) & 1 == 1 {
                orders[mask][len] = part as u32;
                len += 1;
            }
            part += 1;
        }
        mask += 1;
    }
    orders
}

/// Defines [`Vector::compress`] for AVX2, which has no such instruction. The version in
/// fearless_simd also clears the lanes that are left, which doubles its cost.
macro_rules! compress {
    ($name:ident, $vector:ty, $mask:ty, $lanes:literal) => {
        #[cfg_attr(optimized, inline(always))]
        fn $name(vector: $vector, mask: $mask) -> $vector {
            static ORDERS: [[u32; 8]; 1 << $lanes] = orders::<$lanes, _>();
            fearless_simd::kernel!(
                #[cfg_attr(optimized, inline(always))]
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

/// [`Vector::compress`] for AVX-512. The form that clears the other lanes waits, on AMD's
/// processors, for whatever last wrote its register, which chains the rounds of a loop together.
#[cfg_attr(optimized, inline(always))]
fn compress_in_place<V: SimdBase<Avx512>>(vector: V, mask: V::Mask) -> V {
    vector.compress_merge(mask, vector)
}

vector!(u64x4<Avx2>, mask64x4<Avx2>, [u64; 4], compress_four);
vector!(u32x8<Avx2>, mask32x8<Avx2>, [u32; 8], compress_eight);
vector!(u64x8<Avx512>, mask64x8<Avx512>, [u64; 8], compress_in_place);
vector!(
    u32x16<Avx512>,
    mask32x16<Avx512>,
    [u32; 16],
    compress_in_place
);

impl LongVector for u64x4<Avx2> {
    type Densest = u32x8<Avx2>;

    fn densest(self) -> u32x8<Avx2> {
        SimdBase::splat(self.simd, 0)
    }
}

impl LongVector for u64x8<Avx512> {
    type Densest = u32x16<Avx512>;

    fn densest(self) -> u32x16<Avx512> {
        SimdBase::splat(self.simd, 0)
    }
}
