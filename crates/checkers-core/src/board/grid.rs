//! The bit layout: which bit stands for which square. It is drawn with [`Grid`].

use super::{Lines, MAX_SIDE, Square, Squares};

/// Which squares are played, and so the lines along which pieces move.
///
/// # Layout
///
/// The grid also decides which bit of a bitboard stands for which square. That is the same on a
/// board of any size, and in every release.
///
/// On a diagonal grid, `bit = (13 * rank + file) / 2`, with both counted from 0. This is the corner
/// of such a board, of which an 8x8 game uses the part left of the line:
///
/// ```text
///                  Diagonal                                 DiagonalMirrored
/// 4 |    20    21    22    23 |    24    25      4 | 19    20    21    22    | 23    24
/// 3 | 13    14    15    16    | 17    18         3 |    13    14    15    16 |    17    18
/// 2 |     7     8     9    10 |    11    12      2 |  6     7     8     9    | 10    11
/// 1 |  0     1     2     3    |  4     5         1 |     0     1     2     3 |     4     5
///      a  b  c  d  e  f  g  h    i  j  k  l           a  b  c  d  e  f  g  h    i  j  k  l
/// ```
///
/// Up and to the left is always 6 bits, and up and to the right 7. Every thirteenth bit is no
/// square, so a diagonal step off the side of the board lands on nothing and needs no mask. A 10x10
/// board fits 64 bits, and a 12x12 board 78.
///
/// On an orthogonal grid, `bit = 8 * rank + file`. There are no bits to spare, so sideways steps
/// must be masked:
///
/// ```text
/// 2 |  8  9 10 11 12 13 14 15
/// 1 |  0  1  2  3  4  5  6  7
///      a  b  c  d  e  f  g  h
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grid {
    /// Diagonal moves on the colour of `a1`.
    Diagonal,
    /// Diagonal moves on the colour that `a1` does not have.
    DiagonalMirrored,
    /// All squares. Men go forwards or sideways, and kings along ranks and files.
    Orthogonal,
}

/// The number of bits that the largest board reaches.
pub(crate) const BIT_COUNT: usize = 78;

impl Grid {
    /// The square's bit, if the largest board of this grid plays on it.
    ///
    /// ```
    /// use checkers_core::Grid;
    ///
    /// assert_eq!(Grid::Diagonal.bit("c3".parse()?), Some(14));
    /// assert_eq!(Grid::Diagonal.bit("c4".parse()?), None);
    /// assert_eq!(Grid::Orthogonal.bit("c4".parse()?), Some(26));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn bit(self, square: Square) -> Option<u32> {
        let file = square.file as u32;
        let rank = square.rank as u32;
        match self {
            Grid::Orthogonal if file < 8 && rank < 8 => Some(8 * rank + file),
            Grid::Orthogonal => None,
            _ if (file + rank) % 2 == self.parity() => Some((13 * rank + file) / 2),
            _ => None,
        }
    }

    /// The square that a bit stands for, or `None` if it stands for none.
    #[inline]
    pub const fn square_at(self, bit: u32) -> Option<Square> {
        if bit < BIT_COUNT as u32 && (self.all_bits() >> bit) & 1 == 1 {
            Some(self.square(bit))
        } else {
            None
        }
    }

    /// The set of these squares, or `None` if this grid does not play on one of them.
    pub fn set_of(self, squares: impl IntoIterator<Item = Square>) -> Option<Squares> {
        let mut bits = 0;
        for square in squares {
            bits |= 1 << self.bit(square)?;
        }
        Some(Squares::new(self, bits))
    }

    /// The bit of a rank's first played square. Those of its others follow in a row.
    #[inline]
    pub(crate) const fn first_bit_of_rank(self, rank: u8) -> u32 {
        match self {
            Grid::Orthogonal => 8 * rank as u32,
            _ => (13 * rank as u32 + 1 - self.parity()) / 2,
        }
    }

    /// The squares of the largest board.
    #[inline]
    pub(crate) const fn all_bits(self) -> u128 {
        self.first_ranks(MAX_SIDE)
    }

    /// The lines along which pieces move. Their shifts serve for captures in eight directions too.
    #[inline]
    pub(crate) const fn lines(self) -> Lines {
        match self {
            Grid::Orthogonal => Lines::Orthogonal,
            _ => Lines::Diagonal,
        }
    }

    /// The square of a bit that is known to stand for one.
    #[inline]
    pub(crate) const fn square(self, bit: u32) -> Square {
        if matches!(self, Grid::Orthogonal) {
            return Square {
                file: (bit % 8) as u8,
                rank: (bit / 8) as u8,
            };
        }
        let index = 2 * bit + self.parity();
        Square {
            file: (index % 13) as u8,
            rank: (index / 13) as u8,
        }
    }

    /// On a diagonal grid, the parity of `file + rank` on the squares that are played.
    #[inline]
    const fn parity(self) -> u32 {
        self as u32
    }

    /// The reverse of `grid as u64`.
    #[inline]
    pub(crate) const fn from_index(index: u64) -> Grid {
        match index {
            0 => Grid::Diagonal,
            1 => Grid::DiagonalMirrored,
            _ => Grid::Orthogonal,
        }
    }

    /// The largest board's squares on the first `count` files.
    #[inline]
    pub(crate) const fn first_files(self, count: u8) -> u128 {
        FIRST_LINES[self as usize][count as usize % COUNTS].files
    }

    /// The largest board's squares on the first `count` ranks.
    #[inline]
    pub(crate) const fn first_ranks(self, count: u8) -> u128 {
        FIRST_LINES[self as usize][count as usize % COUNTS].ranks
    }
}

/// The squares on the first few files, and those on as many ranks.
#[derive(Clone, Copy)]
struct FirstLines {
    files: u128,
    ranks: u128,
}

/// A power of two above [`MAX_SIDE`], so that a mask can stand in for the bounds check.
const COUNTS: usize = 16;

/// By grid, and by the number of files or ranks.
const FIRST_LINES: [[FirstLines; COUNTS]; 3] = [
    first_lines(Grid::Diagonal),
    first_lines(Grid::DiagonalMirrored),
    first_lines(Grid::Orthogonal),
];

const fn first_lines(grid: Grid) -> [FirstLines; COUNTS] {
    let mut table = [FirstLines { files: 0, ranks: 0 }; COUNTS];
    let mut line = 0;
    while line + 1 < COUNTS as u8 {
        let mut lines = table[line as usize];
        let mut along = 0;
        while line < MAX_SIDE && along < MAX_SIDE {
            lines.files |= bitboard_of(grid, line, along);
            lines.ranks |= bitboard_of(grid, along, line);
            along += 1;
        }
        line += 1;
        table[line as usize] = lines;
    }
    table
}

const fn bitboard_of(grid: Grid, file: u8, rank: u8) -> u128 {
    match grid.bit(Square { file, rank }) {
        Some(bit) => 1 << bit,
        None => 0,
    }
}
