//! Spreads the bits of a set over a row of zeros and ones, such as a plane or part of a mask.

use alloc::vec::Vec;

#[cfg(vectors = "x86")]
use fearless_simd::{Avx2, prelude::*, u8x32, u64x2, u64x4};

use super::Instructions;
use crate::board::Word;

/// The items that one vector fills.
const CHUNK_LEN: usize = 32;

/// The most squares and the most items in a rank that is looked up, which are those of 10x10.
const RANK_BITS: u32 = 5;
const MAX_RANK_LEN: usize = 10;

/// Which item of a row each bit goes to.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    /// By bit, its item's index.
    places: [u8; 128],
    /// The ranks of the row, if it has few enough squares in each. Otherwise there are none.
    ranks: Vec<RankTable>,
    /// These cover the row, unless it is shorter than one. The last may overlap the one before.
    #[cfg_attr(not(vectors = "x86"), expect(dead_code))]
    chunks: Vec<Chunk>,
}

/// The items of one rank, for each way in which a set can occupy it.
#[derive(Clone, Debug)]
struct RankTable {
    /// The rank's first bit.
    shift: u32,
    items: [[bool; MAX_RANK_LEN]; 1 << RANK_BITS],
}

/// Where the bits of some neighbouring items are.
#[derive(Clone, Debug)]
#[cfg_attr(not(vectors = "x86"), expect(dead_code))]
struct Chunk {
    /// By item, the index of the set's byte that holds its bit.
    bytes: [u8; CHUNK_LEN],
    /// By item, its bit within that byte, or zero if it has none.
    bits: [u8; CHUNK_LEN],
}

impl Pattern {
    /// A row of `len` items in `ranks` equal parts, of which each of the `squares` has the one that
    /// `place` names.
    #[inline]
    pub(crate) fn new(
        len: usize,
        ranks: usize,
        squares: u128,
        place: impl Fn(u32) -> u8,
    ) -> Pattern {
        let mut places = [0; 128];
        for bit in squares.indices() {
            places[bit as usize] = place(bit);
        }
        let mut chunks = Vec::new();
        if len >= CHUNK_LEN {
            for number in 0..len.div_ceil(CHUNK_LEN) {
                chunks.push(Chunk::new(chunk_start(number, len), squares, &places));
            }
        }
        let rank_len = len / ranks;
        let tables: Option<Vec<_>> = (0..ranks)
            .map(|rank| RankTable::new(rank * rank_len, rank_len, squares, &places))
            .collect();
        Pattern {
            places,
            ranks: tables.unwrap_or_default(),
            chunks,
        }
    }
}

impl RankTable {
    /// The table of `len` items from `start`, unless they or their squares are too many.
    #[inline]
    fn new(start: usize, len: usize, squares: u128, places: &[u8; 128]) -> Option<RankTable> {
        let item_of = |bit: u32| usize::from(places[bit as usize]).wrapping_sub(start);
        let mut bits = squares
            .indices()
            .filter(|&bit| item_of(bit) < len)
            .peekable();
        let shift = *bits.peek()?;
        let mut items = [[false; MAX_RANK_LEN]; 1 << RANK_BITS];
        for bit in bits {
            if bit - shift >= RANK_BITS {
                return None;
            }
            for (occupied, items) in items.iter_mut().enumerate() {
                *items.get_mut(item_of(bit))? = (occupied >> (bit - shift)) & 1 == 1;
            }
        }
        Some(RankTable { shift, items })
    }
}

/// The index of a chunk's first item, in a row of `len` items.
#[inline]
fn chunk_start(number: usize, len: usize) -> usize {
    (number * CHUNK_LEN).min(len - CHUNK_LEN)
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
        Chunk { bytes, bits }
    }
}

/// One way of spreading bits.
pub(crate) trait Spread: Copy {
    /// Writes a row for each set, one after another from the start of `rows`. `len` is that of
    /// the pattern's rows, and where it is a constant the loops unroll.
    fn spread<W: Word, T: Copy + From<bool>, const N: usize>(
        self,
        pattern: &Pattern,
        len: usize,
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
            Spreader::Portable => work.run(Portable),
            #[cfg(vectors = "x86")]
            Spreader::Avx2(simd) => simd.vectorize(
                #[cfg_attr(optimized, inline(always))]
                || work.run(simd),
            ),
        }
    }
}

/// Uses ordinary instructions.
#[derive(Clone, Copy)]
struct Portable;

impl Spread for Portable {
    #[cfg_attr(optimized, inline(always))]
    fn spread<W: Word, T: Copy + From<bool>, const N: usize>(
        self,
        pattern: &Pattern,
        len: usize,
        sets: [W; N],
        rows: &mut [T],
    ) {
        // Copying a rank is quick only if its length is a constant.
        match (len, pattern.ranks.len()) {
            (32, 8) => rank_by_rank::<W, T, N, 8, 4>(pattern, sets, rows),
            (64, 8) => rank_by_rank::<W, T, N, 8, 8>(pattern, sets, rows),
            (50, 10) => rank_by_rank::<W, T, N, 10, 5>(pattern, sets, rows),
            (100, 10) => rank_by_rank::<W, T, N, 10, 10>(pattern, sets, rows),
            _ => bit_by_bit(pattern, len, sets, rows),
        }
    }
}

/// Looks each rank's items up.
#[inline]
fn rank_by_rank<
    W: Word,
    T: From<bool>,
    const N: usize,
    const RANKS: usize,
    const RANK_LEN: usize,
>(
    pattern: &Pattern,
    sets: [W; N],
    rows: &mut [T],
) {
    let ranks = &mut rows.as_chunks_mut::<RANK_LEN>().0[..N * RANKS];
    for (rank, table) in pattern.ranks[..RANKS].iter().enumerate() {
        for (index, set) in sets.into_iter().enumerate() {
            let occupied: u128 = set.shift_down(table.shift).into();
            let flags = &table.items[occupied as usize % table.items.len()];
            for (item, &flag) in ranks[index * RANKS + rank].iter_mut().zip(flags) {
                *item = flag.into();
            }
        }
    }
}

/// Clears the rows, and then sets one item at a time.
#[inline]
fn bit_by_bit<W: Word, T: Copy + From<bool>, const N: usize>(
    pattern: &Pattern,
    len: usize,
    sets: [W; N],
    rows: &mut [T],
) {
    rows[..N * len].fill(false.into());
    for (index, set) in sets.into_iter().enumerate() {
        let row = &mut rows[index * len..];
        for bit in set.indices() {
            row[usize::from(pattern.places[bit as usize])] = true.into();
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
        len: usize,
        sets: [W; N],
        rows: &mut [T],
    ) {
        if len < CHUNK_LEN {
            return bit_by_bit(pattern, len, sets, rows);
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
        let rows = &mut rows[..N * len];
        for (number, chunk) in pattern.chunks[..len.div_ceil(CHUNK_LEN)].iter().enumerate() {
            let bytes = u8x32::from_slice(self, &chunk.bytes);
            let bits = u8x32::from_slice(self, &chunk.bits);
            for (index, source) in sources.iter().enumerate() {
                let tested: [u8; CHUNK_LEN] =
                    (source.swizzle_dyn_within_blocks(bytes) & bits).into();
                let start = index * len + chunk_start(number, len);
                let items = &mut rows[start..start + CHUNK_LEN];
                for item in 0..CHUNK_LEN {
                    items[item] = (tested[item] != 0).into();
                }
            }
        }
    }
}
