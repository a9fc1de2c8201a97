//! Spreads the bits of a set over a row of zeros and ones, such as a plane or part of a mask.

use alloc::vec::Vec;

#[cfg(vectors = "x86")]
use fearless_simd::{Avx2, prelude::*, u8x32, u64x2, u64x4};

use super::Instructions;
use crate::board::Word;

/// The items that one vector fills.
const CHUNK_LEN: usize = 32;

/// Which item of a row each bit goes to.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    len: usize,
    /// By bit, its item's index.
    places: [u8; 128],
    /// These cover the row, unless it is shorter than one. The last may overlap the one before.
    #[cfg_attr(not(vectors = "x86"), expect(dead_code))]
    chunks: Vec<Chunk>,
}

/// Where the bits of some neighbouring items are.
#[derive(Clone, Debug)]
#[cfg_attr(not(vectors = "x86"), expect(dead_code))]
struct Chunk {
    start: usize,
    /// By item, the index of the set's byte that holds its bit.
    bytes: [u8; CHUNK_LEN],
    /// By item, its bit within that byte, or zero if it has none.
    bits: [u8; CHUNK_LEN],
}

impl Pattern {
    /// A row of `len` items, of which each of the `squares` has the one that `place` names.
    #[inline]
    pub(crate) fn new(len: usize, squares: u128, place: impl Fn(u32) -> u8) -> Pattern {
        let mut places = [0; 128];
        for bit in squares.indices() {
            places[bit as usize] = place(bit);
        }
        let mut chunks = Vec::new();
        if let Some(last_start) = len.checked_sub(CHUNK_LEN) {
            for start in (0..len).step_by(CHUNK_LEN) {
                chunks.push(Chunk::new(start.min(last_start), squares, &places));
            }
        }
        Pattern {
            len,
            places,
            chunks,
        }
    }
}

impl Chunk {
    #[inline]
    fn new(start: usize, squares: u128, places: &[u8; 128]) -> Chunk {
        let mut bytes = [0; CHUNK_LEN];
        let mut bits = [0; CHUNK_LEN];
        for bit in squares.indices() {
            let item = usize::from(places[bit as usize]).wrapping_sub(start);
            if item < CHUNK_LEN {
                bytes[item] = (bit / 8) as u8;
                bits[item] = 1 << (bit % 8);
            }
        }
        Chunk { start, bytes, bits }
    }
}

/// One way of spreading bits.
pub(crate) trait Spread: Copy {
    /// Writes a row for each set, one after another from the start of `rows`.
    fn spread<W: Word, T: Copy + From<bool>, const N: usize>(
        self,
        pattern: &Pattern,
        sets: [W; N],
        rows: &mut [T],
    );
}

/// Work that is compiled once for each way of spreading bits.
pub(crate) trait SpreadWork {
    /// It must be inlined, so that it is compiled with the spreader's instructions.
    fn run(self, spreader: impl Spread);
}

/// The quickest way of spreading bits that some instructions allow.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spreader {
    Portable,
    #[cfg(vectors = "x86")]
    Avx2(Avx2),
}

impl Spreader {
    #[inline]
    pub(crate) fn new(instructions: Instructions) -> Spreader {
        #[cfg(vectors = "x86")]
        if matches!(instructions, Instructions::Avx512 | Instructions::Avx2)
            && let Some(vector) = super::simd::avx2()
        {
            return Spreader::Avx2(vector.simd);
        }
        let _ = instructions;
        Spreader::Portable
    }

    #[inline]
    pub(crate) fn run(self, work: impl SpreadWork) {
        match self {
            Spreader::Portable => work.run(BitByBit),
            #[cfg(vectors = "x86")]
            Spreader::Avx2(simd) => simd.vectorize(
                #[cfg_attr(optimized, inline(always))]
                || work.run(simd),
            ),
        }
    }
}

/// Clears the rows, and then sets one item at a time.
#[derive(Clone, Copy)]
struct BitByBit;

impl Spread for BitByBit {
    #[inline]
    fn spread<W: Word, T: Copy + From<bool>, const N: usize>(
        self,
        pattern: &Pattern,
        sets: [W; N],
        rows: &mut [T],
    ) {
        rows[..N * pattern.len].fill(false.into());
        for (index, set) in sets.into_iter().enumerate() {
            let row = &mut rows[index * pattern.len..];
            for bit in set.indices() {
                row[usize::from(pattern.places[bit as usize])] = true.into();
            }
        }
    }
}

/// Gives each item a copy of the byte that holds its bit, and tests that bit. No branch depends on
/// the sets.
#[cfg(vectors = "x86")]
impl Spread for Avx2 {
    #[cfg_attr(optimized, inline(always))]
    fn spread<W: Word, T: Copy + From<bool>, const N: usize>(
        self,
        pattern: &Pattern,
        sets: [W; N],
        rows: &mut [T],
    ) {
        if pattern.chunks.is_empty() {
            return BitByBit.spread(pattern, sets, rows);
        }
        // A shuffle stays within each half of a vector, so both halves get the whole set.
        let mut sources = [u8x32::splat(self, 0); N];
        for (source, set) in sources.iter_mut().zip(sets) {
            let set: u128 = set.into();
            let words = if size_of::<W>() == size_of::<u64>() {
                u64x4::splat(self, set as u64)
            } else {
                u64x4::block_splat(u64x2::from_slice(self, &[set as u64, (set >> 64) as u64]))
            };
            *source = words.to_bytes();
        }
        for chunk in &pattern.chunks {
            let bytes = u8x32::from_slice(self, &chunk.bytes);
            let bits = u8x32::from_slice(self, &chunk.bits);
            for (index, source) in sources.iter().enumerate() {
                let tested: [u8; CHUNK_LEN] =
                    (source.swizzle_dyn_within_blocks(bytes) & bits).into();
                let start = index * pattern.len + chunk.start;
                let items = &mut rows[start..start + CHUNK_LEN];
                for item in 0..CHUNK_LEN {
                    items[item] = (tested[item] != 0).into();
                }
            }
        }
    }
}
