//! The 32 squares of the usual 8x8 board in 32 bits, so that a vector holds twice as many boards.
//!
//! `bit = (4 * rank + 3 * file) % 32`. A step to the left is then a shift by 1, and one to the right a rotation by 7.
//! There are no bits to spare, so steps off the board wrap round, and are masked.

use super::{Bits, Direction, Grid, Square};

/// The `index`th played square, rank by rank.
const fn square(index: usize) -> Square {
    Square {
        rank: index as u8 / 4,
        file: 2 * (index as u8 % 4) + index as u8 / 4 % 2,
    }
}

const fn packed_bit(square: Square) -> u32 {
    (4 * square.rank as u32 + 3 * square.file as u32) % 32
}

const SQUARES: u128 = {
    let mut squares = 0;
    let mut index = 0;
    while index < 32 {
        squares |= 1 << Grid::Diagonal.bit(square(index)).expect("it is played on");
        index += 1;
    }
    squares
};

/// By the place and the value of a byte in one layout, the same squares in the other.
const fn conversion<const BYTES: usize>(packs: bool) -> [[u64; 256]; BYTES] {
    let (mut table, mut index) = ([[0; 256]; BYTES], 0);
    while index < 32 * 256 {
        let (square, byte) = (square(index / 256), index % 256);
        let (usual, packed) = (
            Grid::Diagonal.bit(square).expect("it is played on"),
            packed_bit(square),
        );
        let (from, to) = if packs {
            (usual, packed)
        } else {
            (packed, usual)
        };
        table[from as usize / 8][byte] |= (byte as u64 >> (from % 8) & 1) << to;
        index += 1;
    }
    table
}

#[inline]
fn convert(table: &[[u64; 256]], bits: u64) -> u64 {
    table
        .iter()
        .zip(bits.to_le_bytes())
        .fold(0, |converted, (row, byte)| {
            converted | row[usize::from(byte)]
        })
}

/// Drops any bits that are no squares.
#[inline]
pub(crate) fn pack(bits: u64) -> u32 {
    static TABLE: [[u64; 256]; 7] = conversion(true);
    convert(&TABLE, bits) as u32
}

#[inline(always)]
pub(crate) fn unpack(bits: u32) -> u64 {
    static TABLE: [[u64; 256]; 4] = conversion(false);
    convert(&TABLE, bits.into())
}

/// Shifts by several steps, with no regard for the edges of the board.
#[inline(always)]
pub(crate) fn shift<B: Bits>(direction: Direction, steps: u32, bits: B) -> B {
    let places = [steps, 7 * steps, 32 - 7 * steps, 32 - steps][direction.index() % 4];
    let (up, down) = (bits.up(places), bits.down(32 - places));
    match direction.0 {
        0 => up,
        3 => down,
        _ => up | down,
    }
}

/// By direction, the squares on which a step can end, in the usual layout.
pub(crate) const ARRIVALS: [u128; 4] = {
    let squares = SQUARES;
    [
        squares & squares << 6,
        squares & squares << 7,
        squares & squares >> 7,
        squares & squares >> 6,
    ]
};
