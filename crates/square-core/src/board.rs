//! The grid of points and the values of its squares.

use core::fmt;

use crate::bitboard::enclosed_cells;
use crate::money::Money;
use crate::point::{Point, Points};

/// The most cells along a side.
pub(crate) const MAX_CELLS: usize = Board::MAX_SIDE - 1;

/// A grid of points, some of whose cells are squares with a value.
///
/// The default board is this project's own design, as the leaflet does not show the published one.
/// To play on another, type it in: a line for each row of cells from the top, with a value or a dot
/// for each cell.
///
/// ```
/// use square_core::Board;
///
/// let board: Board = "
///     5  .  10   # four points by four
///     .  50 .
///     10 .  5
/// ".parse()?;
/// assert_eq!((board.files(), board.ranks()), (4, 4));
/// assert_eq!(board.value("b2".parse()?).map(|value| value.value()), Some(50));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// The bitboard of all the points.
    pub(crate) points: u64,
    /// The lower left points of the cells that have a value.
    squares: u64,
    /// Each cell's value divided by 5, by rank and then by file. Zero means that it has none.
    values: [[u16; MAX_CELLS]; MAX_CELLS],
    files: u8,
    ranks: u8,
}

impl Board {
    /// The fewest points along a side. On a smaller board a player could be left without a move.
    pub const MIN_SIDE: usize = 4;
    /// The most points along a side.
    pub const MAX_SIDE: usize = 8;
    /// The most that a square can be worth.
    pub const MAX_VALUE: Money = Money::fives(20_000);
    /// The longest text, in bytes, that parses as a board.
    pub const MAX_TEXT_LEN: usize = 65_536;

    /// A board from its rows of cells, the top row first, with values in fives. The sizes must be
    /// within the limits.
    pub(crate) fn from_rows(rows: &[impl AsRef<[u16]>]) -> Board {
        let files = rows[0].as_ref().len() + 1;
        let ranks = rows.len() + 1;
        let mut board = Board {
            points: 0,
            squares: 0,
            values: [[0; MAX_CELLS]; MAX_CELLS],
            files: files as u8,
            ranks: ranks as u8,
        };
        let first_rank = (1 << files) - 1;
        for rank in 0..ranks {
            board.points |= first_rank << (8 * rank);
        }
        for (rank, row) in rows.iter().rev().enumerate() {
            for (file, &fives) in row.as_ref().iter().enumerate() {
                board.values[rank][file] = fives;
                if fives > 0 {
                    board.squares |= 1 << (8 * rank + file);
                }
            }
        }
        board
    }

    /// The number of points along a rank.
    pub fn files(&self) -> usize {
        self.files.into()
    }

    /// The number of points along a file.
    pub fn ranks(&self) -> usize {
        self.ranks.into()
    }

    /// Every point.
    pub fn points(&self) -> Points {
        Points(self.points)
    }

    /// Every square, by its lower left point.
    pub fn squares(&self) -> Points {
        Points(self.squares)
    }

    /// The value of the square whose lower left point this is.
    #[inline]
    pub fn value(&self, square: Point) -> Option<Money> {
        match self.fives(square) {
            0 => None,
            fives => Some(Money::fives(fives.into())),
        }
    }

    /// The value of a square divided by 5, or zero if the point names no square.
    #[inline]
    pub(crate) fn fives(&self, square: Point) -> u16 {
        if square.rank() < MAX_CELLS && square.file() < MAX_CELLS {
            self.values[square.rank()][square.file()]
        } else {
            0
        }
    }

    /// The value of a set of squares together.
    #[inline]
    pub(crate) fn total_value(&self, squares: u64) -> Money {
        let fives = Points(squares).map(|square| u32::from(self.fives(square)));
        Money::fives(fives.sum())
    }

    /// The squares that have a piece on every corner.
    #[inline]
    pub(crate) fn closed(&self, occupied: u64) -> u64 {
        enclosed_cells(occupied) & self.squares
    }
}

/// Six points by six, with thirteen squares from 5 in the corners to 50 in the middle. It is our
/// own design.
impl Default for Board {
    fn default() -> Board {
        Board::from_rows(&[
            [1, 0, 2, 0, 1],
            [0, 4, 0, 4, 0],
            [2, 0, 10, 0, 2],
            [0, 4, 0, 4, 0],
            [1, 0, 2, 0, 1],
        ])
    }
}

/// The text that parses back to this board.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = &self.values[..self.ranks() - 1];
        for (index, row) in rows.iter().rev().enumerate() {
            if index > 0 {
                f.write_str("\n")?;
            }
            for (file, &fives) in row[..self.files() - 1].iter().enumerate() {
                if file > 0 {
                    f.write_str(" ")?;
                }
                match fives {
                    0 => f.write_str(".")?,
                    _ => write!(f, "{}", Money::fives(fives.into()))?,
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?})", alloc::format!("{self}"))
    }
}
