//! A second layout, private to the kernels, that fits the 8x8 diagonal board into 32 bits. A vector
//! then holds twice as many boards.
//!
//! `bit = (4 * rank + 3 * file) % 32`:
//!
//! ```text
//! 8 |    31     5    11    17
//! 7 | 24    30     4    10
//! 6 |    23    29     3     9
//! 5 | 16    22    28     2
//! 4 |    15    21    27     1
//! 3 |  8    14    20    26
//! 2 |     7    13    19    25
//! 1 |  0     6    12    18
//!      a  b  c  d  e  f  g  h
//! ```
//!
//! Up and to the left is a shift by 1, and up and to the right a rotation by 7. There are no bits
//! to spare, so steps off the board wrap round and have to be masked.

use super::{Bits, Color, Direction, Grid, Square};

/// One played square's bit in each layout.
struct Place {
    usual: u32,
    packed: u32,
}

/// The place of the `index`th played square, counted rank by rank.
const fn place(index: u8) -> Place {
    let rank = index / 4;
    let file = 2 * (index % 4) + rank % 2;
    Place {
        usual: Grid::Diagonal
            .bit(Square { rank, file })
            .expect("the square is played on"),
        packed: (4 * rank as u32 + 3 * file as u32) % 32,
    }
}

/// By the position and the value of a byte in one layout, the same squares in the other.
type Conversion<const BYTES: usize> = [[u64; 256]; BYTES];

const fn add_to_conversion<const BYTES: usize>(table: &mut Conversion<BYTES>, from: u32, to: u32) {
    let mut byte = 0;
    while byte < 256 {
        if (byte >> (from % 8)) & 1 == 1 {
            table[from as usize / 8][byte] |= 1 << to;
        }
        byte += 1;
    }
}

static TO_PACKED: Conversion<7> = {
    let mut table = [[0; 256]; _];
    let mut index = 0;
    while index < 32 {
        add_to_conversion(&mut table, place(index).usual, place(index).packed);
        index += 1;
    }
    table
};

static TO_USUAL: Conversion<4> = {
    let mut table = [[0; 256]; _];
    let mut index = 0;
    while index < 32 {
        add_to_conversion(&mut table, place(index).packed, place(index).usual);
        index += 1;
    }
    table
};

#[inline]
const fn convert<const BYTES: usize>(table: &Conversion<BYTES>, bits: u64) -> u64 {
    let bytes = bits.to_le_bytes();
    let mut converted = 0;
    let mut index = 0;
    while index < BYTES {
        converted |= table[index][bytes[index] as usize];
        index += 1;
    }
    converted
}

/// The same squares in the packed layout. Bits that are no squares are dropped.
#[inline]
pub(crate) const fn pack(bits: u64) -> u32 {
    convert(&TO_PACKED, bits) as u32
}

/// The same squares in the usual layout.
#[inline]
pub(crate) const fn unpack(bits: u32) -> u64 {
    convert(&TO_USUAL, bits as u64)
}

/// The rank on which a side's men are crowned.
#[inline]
pub(crate) const fn far_rank(color: Color) -> u32 {
    match color {
        Color::White => const { pack(!Grid::Diagonal.first_ranks(7) as u64) },
        Color::Black => const { pack(Grid::Diagonal.first_ranks(1) as u64) },
    }
}

/// The squares on which a step in this direction can end.
#[inline]
pub(super) const fn step_targets(direction: Direction) -> u32 {
    const SQUARES: u64 = unpack(u32::MAX);
    match direction {
        Direction::UP_LEFT => const { pack(SQUARES << 6) },
        Direction::UP_RIGHT => const { pack(SQUARES << 7) },
        Direction::DOWN_LEFT => const { pack(SQUARES >> 7) },
        _ => const { pack(SQUARES >> 6) },
    }
}

/// Shifts by several steps, with no regard for the edges of the board.
#[cfg_attr(optimized, inline(always))]
pub(super) fn shift<B: Bits>(direction: Direction, steps: u32, bits: B) -> B {
    let rotation = match direction {
        Direction::UP_LEFT => return bits.shift_up(steps),
        Direction::UP_RIGHT => 7 * steps,
        Direction::DOWN_LEFT => 32 - 7 * steps,
        _ => return bits.shift_down(steps),
    };
    bits.shift_up(rotation) | bits.shift_down(32 - rotation)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Lines, Word};

    #[test]
    fn every_step_ends_where_it_does_in_the_usual_layout() {
        let squares = (Grid::Diagonal.first_files(8) & Grid::Diagonal.first_ranks(8)) as u64;
        assert_eq!(unpack(pack(u64::MAX)), squares);
        for from in squares.indices().map(u64::bit) {
            assert_eq!(unpack(pack(from)), from);
            for direction in Lines::Diagonal.steps() {
                let shifted = shift(direction, 1, u64::from(pack(from))) as u32;
                let stepped = unpack(shifted & step_targets(direction));
                assert_eq!(stepped, Lines::Diagonal.step(direction, from) & squares);
            }
        }
    }
}
