//! Sets of points as the bits of a `u64`.
//!
//! Every board uses the layout of the largest, `bit = 8 * rank + file`. A smaller board lies in the
//! lower left corner, and the bits outside it are zero. The box marks the default board.
//!
//! ```text
//! 8    56 57 58 59 60 61   62 63
//! 7    48 49 50 51 52 53   54 55        The step to a neighbour:
//!    +-------------------+
//! 6  | 40 41 42 43 44 45 | 46 47            +7  +8  +9
//! 5  | 32 33 34 35 36 37 | 38 39              \  |  /
//! 4  | 24 25 26 27 28 29 | 30 31               point -- +1
//! 3  | 16 17 18 19 20 21 | 22 23
//! 2  |  8  9 10 11 12 13 | 14 15
//! 1  |  0  1  2  3  4  5 |  6  7
//!    +-------------------+
//!       a  b  c  d  e  f    g  h
//! ```
//!
//! A square has the bit of its lower left point, so square `c3` is bit 18 and its corners are bits
//! 18, 19, 26 and 27. `set >> step` holds the points whose neighbour at that step is in `set`. No
//! spare file separates `h` from the next rank's `a`, so a sideways shift needs a mask.

const RIGHT: u32 = 1;
const UP_LEFT: u32 = 7;
const UP: u32 = 8;
const UP_RIGHT: u32 = 9;

/// The points that have three more files to their right.
const FILES_A_TO_E: u64 = 0x1f1f_1f1f_1f1f_1f1f;
/// The points that have three more files to their left.
const FILES_D_TO_H: u64 = FILES_A_TO_E << 3;

/// Whether four of the points are consecutive on a line.
#[inline]
pub(crate) fn has_row(points: u64) -> bool {
    let rightwards = row_starts(points, RIGHT) | row_starts(points, UP_RIGHT);
    let leftwards = row_starts(points, UP_LEFT);
    let upwards = row_starts(points, UP);
    ((rightwards & FILES_A_TO_E) | (leftwards & FILES_D_TO_H) | upwards) != 0
}

/// The first points of the rows of four in one direction, including rows that wrap round the edge.
#[inline]
fn row_starts(points: u64, step: u32) -> u64 {
    let pairs = points & (points >> step);
    pairs & (pairs >> (2 * step))
}

/// The cells whose four corners are all among the points. File `h` has no cells, so the caller must
/// mask it out.
#[inline]
pub(crate) fn enclosed_cells(points: u64) -> u64 {
    let pairs = points & (points >> RIGHT);
    pairs & (pairs >> UP)
}

/// `NTH_BIT_OF_BYTE[byte][n]` is the index of the byte's `n`th set bit.
static NTH_BIT_OF_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0usize;
    while byte < 256 {
        let mut remaining = byte;
        let mut n = 0;
        while remaining != 0 {
            table[byte][n] = remaining.trailing_zeros() as u8;
            remaining &= remaining - 1;
            n += 1;
        }
        byte += 1;
    }
    table
};

/// The index of the `n`th set bit, counted from 0. The set must have more than `n` bits.
///
/// Random play calls this with a random `n`, so the end of a loop would be mispredicted. Instead it
/// counts all ranks at once, one in each byte, and looks the file up.
#[inline]
pub(crate) fn nth_bit(set: u64, n: u32) -> u32 {
    /// Multiplying a byte by this repeats it eight times.
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

    let pair_counts = set - ((set >> 1) & (0x55 * EACH_BYTE));
    let nibble_counts =
        (pair_counts & (0x33 * EACH_BYTE)) + ((pair_counts >> 2) & (0x33 * EACH_BYTE));
    let rank_counts = (nibble_counts + (nibble_counts >> 4)) & (0x0f * EACH_BYTE);
    let prefix_sums = rank_counts.wrapping_mul(EACH_BYTE);

    // The addition carries into a byte's top bit where the ranks up to it hold more than `n` bits.
    let headroom = (0x7f - u64::from(n)) * EACH_BYTE;
    let exceeds_n = prefix_sums.wrapping_add(headroom) & (0x80 * EACH_BYTE);
    let rank_start = exceeds_n.trailing_zeros() & 0b111_000;

    let bits_below_rank = (prefix_sums << 8 >> rank_start) as u8;
    let n_in_rank = n - u32::from(bits_below_rank);
    let rank = (set >> rank_start) as u8;
    // The remainder changes nothing, but it spares a bounds check.
    let file = NTH_BIT_OF_BYTE[usize::from(rank)][n_in_rank as usize % 8];
    rank_start + u32::from(file)
}
