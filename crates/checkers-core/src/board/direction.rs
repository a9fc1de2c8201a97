//! The eight directions, and ways of visiting them.

use core::ops::{Index, IndexMut};

use super::Color;

/// A direction as White sees the board. Moves are listed in the order of these numbers.
///
/// ```text
/// 0  4  1
/// 6  .  5
/// 2  7  3
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction(u8);

impl Direction {
    pub(crate) const UP_LEFT: Direction = Direction(0);
    pub(crate) const UP_RIGHT: Direction = Direction(1);
    pub(crate) const DOWN_LEFT: Direction = Direction(2);
    pub(crate) const DOWN_RIGHT: Direction = Direction(3);
    pub(crate) const UP: Direction = Direction(4);
    pub(crate) const RIGHT: Direction = Direction(5);
    pub(crate) const LEFT: Direction = Direction(6);
    pub(crate) const DOWN: Direction = Direction(7);

    #[inline]
    pub(crate) const fn from_index(index: u32) -> Direction {
        Direction(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        // The remainder spares every array of eight its bounds check.
        self.0 as usize % 8
    }

    #[inline]
    pub(crate) const fn reverse(self) -> Direction {
        Direction(self.0 ^ 3)
    }

    #[inline]
    pub(crate) const fn is_diagonal(self) -> bool {
        self.0 < Direction::UP.0
    }

    /// Whether a step this way leads to a higher bit: upwards, or straight to the right.
    #[inline]
    pub(crate) const fn rises(self) -> bool {
        self.0 & 2 == 0
    }

    /// Whether a step this way takes a piece of that side back towards its own edge.
    #[inline]
    pub(crate) const fn is_backwards_for(self, color: Color) -> bool {
        let is_sideways = matches!(self, Direction::LEFT | Direction::RIGHT);
        !is_sideways && self.rises() != matches!(color, Color::White)
    }
}

/// Directions with consecutive numbers.
///
/// The compiler unrolls a `for` loop over them if its body is short, and that builds many times
/// faster than [`unrolled`].
#[derive(Clone, Copy)]
pub(crate) struct Directions {
    next: u8,
    end: u8,
}

impl Directions {
    /// From `first` to `last`, both included.
    #[inline]
    pub(crate) const fn between(first: Direction, last: Direction) -> Directions {
        Directions {
            next: first.0,
            end: last.0 + 1,
        }
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        (self.end - self.next) as usize
    }

    #[inline]
    pub(crate) const fn first(self) -> Direction {
        Direction(self.next)
    }

    /// The direction that comes `offset` after the first.
    #[inline]
    pub(crate) const fn at(self, offset: u8) -> Direction {
        Direction(self.next + offset)
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    fn next(&mut self) -> Option<Direction> {
        if self.next == self.end {
            return None;
        }
        let direction = Direction(self.next);
        self.next += 1;
        Some(direction)
    }
}

/// Repeats a body for each of two to eight directions, so that every copy shifts by constants.
///
/// The number of directions must be a constant, so that unused copies are never compiled. Where
/// the directions themselves are not, as a man's depend on its colour, give their number first.
macro_rules! unrolled {
    ($directions:expr, |$direction:ident| $body:expr) => {
        $crate::board::unrolled!($directions.len(), const { $directions }, |$direction| $body)
    };
    ($len:expr, $directions:expr, |$direction:ident| $body:expr) => {{
        #[allow(unused_mut, reason = "some bodies change nothing that they capture")]
        let mut visit = core::convert::identity(
            #[cfg_attr(optimized, inline(always))]
            |$direction: $crate::board::Direction| $body,
        );
        let directions = $directions;
        visit(directions.at(0));
        visit(directions.at(1));
        if const { $len > 2 } {
            visit(directions.at(2));
        }
        if const { $len > 3 } {
            visit(directions.at(3));
        }
        if const { $len > 4 } {
            visit(directions.at(4));
            visit(directions.at(5));
            visit(directions.at(6));
            visit(directions.at(7));
        }
    }};
}

pub(crate) use unrolled;

/// A value for each direction.
#[derive(Clone, Copy)]
pub(crate) struct ByDirection<T>([T; 8]);

impl<T: Copy> ByDirection<T> {
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn filled(value: T) -> ByDirection<T> {
        ByDirection([value; 8])
    }
}

impl<T> Index<Direction> for ByDirection<T> {
    type Output = T;

    #[cfg_attr(optimized, inline(always))]
    fn index(&self, direction: Direction) -> &T {
        &self.0[direction.index()]
    }
}

impl<T> IndexMut<Direction> for ByDirection<T> {
    #[cfg_attr(optimized, inline(always))]
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        &mut self.0[direction.index()]
    }
}
