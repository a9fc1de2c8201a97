//! Where pieces stand. `bitboard.rs` draws the layout of the bits.

use core::fmt;
use core::iter::FusedIterator;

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

/// A set of points, which is also an iterator over them, rank by rank from `a1`.
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Points(pub(crate) u64);

impl Points {
    /// Whether the point is in the set.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0 & point.bit() != 0
    }

    /// Whether the set has no point left.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = (self.0 != 0).then(|| Point::at_bit(self.0.trailing_zeros()));
        // This clears the lowest bit, and leaves an empty set empty.
        self.0 &= self.0.wrapping_sub(1);
        point
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Points {}

impl FusedIterator for Points {}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
