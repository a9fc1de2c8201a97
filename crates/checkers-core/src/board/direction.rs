//! Directions.

/// One of eight directions. 0 to 3 are those of quiet moves; 4 to 7 are the straight captures of Frisian.
/// In each four, the first two raise the bit index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction(pub(crate) u8);

impl Direction {
    #[inline]
    pub(crate) const fn reverse(self) -> Direction {
        Direction(self.0 ^ 3)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 8
    }

    #[inline]
    pub(crate) const fn rises(self) -> bool {
        self.0 & 2 == 0
    }
}

pub(crate) struct Directions {
    pub(crate) next: u8,
    pub(crate) end: u8,
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        self.next += 1;
        if self.next <= self.end {
            Some(Direction(self.next - 1))
        } else {
            None
        }
    }
}

/// Repeats the body for the four directions of quiet moves, so that each copy shifts by constants.
macro_rules! each_step {
    (|$direction:ident| $body:expr) => {
        $crate::board::each_step!([0, 1, 2, 3], |$direction| $body)
    };
    ([$($index:literal),*], |$direction:ident| $body:expr) => {{
        $({
            let $direction = $crate::board::Direction($index);
            $body;
        })*
    }};
}

/// Repeats the body for every direction in which a king captures.
macro_rules! each_jump {
    ($movement:expr, |$direction:ident| $body:expr) => {{
        $crate::board::each_step!(|$direction| $body);
        if $movement.captures_eight_ways() {
            $crate::board::each_step!([4, 5, 6, 7], |$direction| $body);
        }
    }};
}

pub(crate) use each_jump;
pub(crate) use each_step;
