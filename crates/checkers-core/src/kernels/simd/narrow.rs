//! Vectors of 128 bits: NEON, or WebAssembly's SIMD.

#[cfg(target_arch = "aarch64")]
use fearless_simd::Neon as Token;
#[cfg(target_arch = "wasm32")]
use fearless_simd::WasmSimd128 as Token;
use fearless_simd::{Level, mask32x4, mask64x2, prelude::*, u32x4, u64x2};

use crate::{
    board::Bits,
    kernels::{
        Instructions,
        vector::{LongVector, Vector},
    },
};

/// The instructions of this target's vectors.
pub(in crate::kernels) const NARROW: Instructions = if cfg!(target_arch = "aarch64") {
    Instructions::Neon
} else {
    Instructions::Simd128
};

/// A vector, if the processor has the instructions.
pub(in crate::kernels) fn narrow() -> Option<u64x2<Token>> {
    #[cfg(target_arch = "aarch64")]
    let token = Level::new().as_neon();
    #[cfg(target_arch = "wasm32")]
    let token = Level::new().as_wasm_simd128();
    token.map(|simd| SimdBase::splat(simd, 0))
}

vector!(u64x2<Token>, mask64x2<Token>, [u64; 2], SimdBase::compress);
vector!(u32x4<Token>, mask32x4<Token>, [u32; 4], SimdBase::compress);

impl LongVector for u64x2<Token> {
    type Densest = u32x4<Token>;

    fn densest(self) -> u32x4<Token> {
        SimdBase::splat(self.simd, 0)
    }
}
