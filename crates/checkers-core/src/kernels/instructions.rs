//! The instruction sets that there are kernels for.

use core::fmt;

/// The instructions that perft, playouts and batches may use. Results never depend on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Instructions {
    /// Ordinary 64-bit code, on any processor.
    Portable,
    /// Vectors of 256 bits. Needs the `simd` feature.
    Avx2,
    /// Vectors of 512 bits, on Ice Lake, Zen 4 and later. Needs the `simd` feature.
    Avx512,
    /// Vectors of 128 bits, on 64-bit ARM. Needs the `simd` feature.
    Neon,
    /// Vectors of 128 bits, in WebAssembly. Needs the `simd` feature, and a build with
    /// `-C target-feature=+simd128`.
    Simd128,
}

impl Instructions {
    /// Those that this build can use on this processor, slowest first.
    pub fn available() -> impl Iterator<Item = Instructions> + Clone {
        [
            Instructions::Portable,
            Instructions::Neon,
            Instructions::Simd128,
            Instructions::Avx2,
            Instructions::Avx512,
        ]
        .into_iter()
        .filter(|instructions| instructions.is_available())
    }

    /// The fastest that is available.
    pub fn best() -> Instructions {
        Instructions::available()
            .last()
            .unwrap_or(Instructions::Portable)
    }

    fn is_available(self) -> bool {
        match self {
            Instructions::Portable => true,
            #[cfg(vectors = "x86")]
            Instructions::Avx2 => super::simd::avx2().is_some(),
            #[cfg(vectors = "x86")]
            Instructions::Avx512 => super::simd::avx512().is_some(),
            #[cfg(vectors = "narrow")]
            super::simd::NARROW => super::simd::narrow().is_some(),
            _ => false,
        }
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Instructions::Portable => "portable",
            Instructions::Avx2 => "avx2",
            Instructions::Avx512 => "avx512",
            Instructions::Neon => "neon",
            Instructions::Simd128 => "simd128",
        })
    }
}
