//! Where pieces stand.

use core::fmt;

/// A crossing of the grid, written `c3`. A square is named after its lower left point.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// The point on a file and a rank, both counted from 0, or `None` outside the largest board.
    #[inline]
    pub const fn new(file: usize, rank: usize) -> Option<Point> {
        if file < 8 && rank < 8 {
            Some(Point((8 * rank + file) as u8))
        } else {
            None
        }
    }

    /// The file, from 0 for `a`.
    #[inline]
    pub const fn file(self) -> usize {
        self.0 as usize % 8
    }

    /// The rank, from 0 for `1`.
    #[inline]
    pub const fn rank(self) -> usize {
        self.0 as usize / 8
    }

    /// The number of the point's bit, `8 * rank + file`. [`Points`](crate::Points) draws the layout.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The point with this [`index`](Point::index), or `None` from 64 on.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Point> {
        Point::new(index % 8, index / 8)
    }

    /// The point with this index in a bitboard.
    #[inline]
    pub(crate) const fn at_bit(index: u32) -> Point {
        Point(index as u8 % 64)
    }

    /// The bitboard that holds only this point.
    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'a' + self.file() as u8, b'1' + self.rank() as u8];
        f.pad(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
