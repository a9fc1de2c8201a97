//! The grid of points and the values of its squares.

use core::fmt;

use crate::{Money, Point, Points};

/// A grid of points, some of whose cells are squares with a value.
///
/// The default board is this project's own design, as the leaflet does not show the published one. To play on
/// another, type it in: a line for each row of cells from the top, with a value or a dot for each cell.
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
    pub(crate) points: u64,
    /// The lower left points of the cells that have a value.
    pub(crate) squares: u64,
    /// By rank and file, in fives.
    values: [[u16; 7]; 7],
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

    /// A board from its rows of cells, the top row first, with values in fives. The sizes must be within the limits.
    pub(crate) fn from_rows(rows: &[impl AsRef<[u16]>]) -> Board {
        let (files, ranks) = (rows[0].as_ref().len() + 1, rows.len() + 1);
        let points = (0..ranks).fold(0, |points, rank| points | ((1 << files) - 1) << (8 * rank));
        let mut board = Board {
            points,
            squares: 0,
            values: [[0; 7]; 7],
            files: files as u8,
            ranks: ranks as u8,
        };
        for (rank, row) in rows.iter().rev().enumerate() {
            for (file, &fives) in row.as_ref().iter().enumerate() {
                board.values[rank][file] = fives;
                board.squares |= u64::from(fives > 0) << (8 * rank + file);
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
        Some(self.fives(square))
            .filter(|&fives| fives > 0)
            .map(|fives| Money::fives(fives.into()))
    }

    #[inline]
    pub(crate) fn fives(&self, square: Point) -> u16 {
        self.values
            .get(square.rank())
            .and_then(|row| row.get(square.file()))
            .copied()
            .unwrap_or(0)
    }

    /// The squares that have a piece on every corner.
    #[inline]
    pub(crate) fn closed(&self, occupied: u64) -> u64 {
        let pairs = occupied & occupied >> 1;
        pairs & pairs >> 8 & self.squares
    }
}

/// Six points by six, with thirteen squares from 5 in the corners to 50 in the middle. It is our own design.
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
        for (index, row) in self.values[..self.ranks() - 1].iter().rev().enumerate() {
            for (file, &fives) in row[..self.files() - 1].iter().enumerate() {
                f.write_str(if file > 0 {
                    " "
                } else if index > 0 {
                    "\n"
                } else {
                    ""
                })?;
                if fives == 0 {
                    f.write_str(".")
                } else {
                    write!(f, "{}", Money::fives(fives.into()))
                }?;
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
