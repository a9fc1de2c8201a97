//! Sets of points, and their bitboards.

use core::{
    borrow::Borrow,
    fmt,
    iter::FusedIterator,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign},
};

use crate::{bitboard::has_row, point::Point};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

/// The way from a point to one of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the next rank.
    Up,
    /// To the next rank and the next file.
    UpRight,
    /// To the next file.
    Right,
    /// To the previous rank and the next file.
    DownRight,
    /// To the previous rank.
    Down,
    /// To the previous rank and the previous file.
    DownLeft,
    /// To the previous file.
    Left,
    /// To the next rank and the previous file.
    UpLeft,
}

impl Direction {
    /// Every direction, clockwise from up.
    pub const ALL: [Direction; 8] = [
        Direction::Up,
        Direction::UpRight,
        Direction::Right,
        Direction::DownRight,
        Direction::Down,
        Direction::DownLeft,
        Direction::Left,
        Direction::UpLeft,
    ];
}

/// A set of points, which is also an iterator over them, rank by rank from `a1`.
///
/// The operators `&`, `|`, `^` and `-` take sets or references to them.
///
/// # Layout
///
/// Every board has the bits of the largest, `8 * rank + file`, in every release. A smaller board
/// lies in the lower left corner. The box marks the default one.
///
/// ```text
/// 8    56 57 58 59 60 61   62 63
/// 7    48 49 50 51 52 53   54 55        The step to a neighbour:
///    +-------------------+
/// 6  | 40 41 42 43 44 45 | 46 47            +7  +8  +9
/// 5  | 32 33 34 35 36 37 | 38 39              \  |  /
/// 4  | 24 25 26 27 28 29 | 30 31         -1 -- point -- +1
/// 3  | 16 17 18 19 20 21 | 22 23              /  |  \
/// 2  |  8  9 10 11 12 13 | 14 15            -9  -8  -7
/// 1  |  0  1  2  3  4  5 |  6  7
///    +-------------------+
///       a  b  c  d  e  f    g  h
/// ```
///
/// A square has the bit of its lower left point, so square `c3` is bit 18 and its corners are bits
/// 18, 19, 26 and 27.
///
/// ```
/// use square_core::{Board, Direction, Points};
///
/// let a1_and_f1 = Points::from_bits(0b10_0001);
/// let neighbours = a1_and_f1.shift(Direction::UpRight) & Board::default().points();
/// assert_eq!(neighbours.bits(), 1 << 9);
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Points(pub(crate) u64);

impl Points {
    /// The set without a point.
    pub const EMPTY: Points = Points(0);

    /// The set with these bits. Every bit is a point of the largest board.
    #[inline]
    pub const fn from_bits(bits: u64) -> Points {
        Points(bits)
    }

    /// The bits of the points that are left.
    #[inline]
    pub const fn bits(&self) -> u64 {
        self.0
    }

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

    /// Whether four of the points are consecutive on a line, as a winner's are.
    #[inline]
    pub fn has_row(&self) -> bool {
        has_row(self.0)
    }

    /// Each point's neighbour. Those beyond the largest board are dropped; to drop those beyond a
    /// smaller one, intersect the result with its [`points`](crate::Board::points).
    #[inline]
    pub const fn shift(&self, direction: Direction) -> Points {
        let can_go_left = self.0 & !FILE_A;
        let can_go_right = self.0 & !FILE_H;
        Points(match direction {
            Direction::Up => self.0 << 8,
            Direction::UpRight => can_go_right << 9,
            Direction::Right => can_go_right << 1,
            Direction::DownRight => can_go_right >> 7,
            Direction::Down => self.0 >> 8,
            Direction::DownLeft => can_go_left >> 9,
            Direction::Left => can_go_left >> 1,
            Direction::UpLeft => can_go_left << 7,
        })
    }

    /// Each unbroken line of four or more of the points, whole.
    pub(crate) fn rows(self) -> impl Iterator<Item = Points> {
        const ONWARDS: [Direction; 4] = [
            Direction::Right,
            Direction::UpRight,
            Direction::Up,
            Direction::UpLeft,
        ];
        let bits = self.0;
        let lines = ONWARDS.into_iter().flat_map(move |direction| {
            let starts = Points(bits) - Points(bits).shift(direction);
            starts.map(move |start| Points(bits).line_from(start, direction))
        });
        lines.filter(Points::has_row)
    }

    /// The points from `start` on, as far as the first gap.
    fn line_from(&self, start: Point, direction: Direction) -> Points {
        let mut line = Points::EMPTY;
        let mut next = Points::from(start);
        while !next.is_empty() {
            line |= &next;
            next = next.shift(direction) & self;
        }
        line
    }
}

impl From<Point> for Points {
    #[inline]
    fn from(point: Point) -> Points {
        Points(point.bit())
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        let mut bits = 0;
        for point in points {
            bits |= point.bit();
        }
        Points(bits)
    }
}

/// Implements a set operator and its assigning form. An iterator should not be `Copy`, so either
/// operand may be a reference.
macro_rules! set_operator {
    ($operator:ident::$method:ident, $assign:ident::$assign_method:ident, $on_bits:expr) => {
        impl<R: Borrow<Points>> $operator<R> for &Points {
            type Output = Points;

            #[inline]
            fn $method(self, other: R) -> Points {
                let on_bits: fn(u64, u64) -> u64 = $on_bits;
                Points(on_bits(self.0, other.borrow().0))
            }
        }

        impl<R: Borrow<Points>> $operator<R> for Points {
            type Output = Points;

            #[inline]
            fn $method(self, other: R) -> Points {
                $operator::$method(&self, other)
            }
        }

        impl<R: Borrow<Points>> $assign<R> for Points {
            #[inline]
            fn $assign_method(&mut self, other: R) {
                *self = $operator::$method(&*self, other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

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
