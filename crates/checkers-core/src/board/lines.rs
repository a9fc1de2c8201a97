//! Moving whole sets of squares along the lines of a board.

use core::hint::select_unpredictable;

use super::{Bits, Color, Direction, Directions, Word, packed};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

/// The lines along which pieces move and capture. They decide every shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lines {
    /// Moves and captures follow the diagonals.
    Diagonal,
    /// Moves and captures follow the ranks and files.
    Orthogonal,
    /// Moves follow the diagonals, and captures the ranks and files too.
    EightWays,
}

impl Lines {
    /// The directions of a king's quiet moves.
    #[inline]
    pub(crate) const fn steps(self) -> Directions {
        match self {
            Lines::Orthogonal => Directions::between(Direction::UP, Direction::DOWN),
            _ => Directions::between(Direction::UP_LEFT, Direction::DOWN_RIGHT),
        }
    }

    /// The directions of a man's quiet moves. Both sides have the same number.
    #[inline]
    pub(crate) const fn man_steps(self, color: Color) -> Directions {
        match (self, color) {
            (Lines::Orthogonal, Color::White) => {
                Directions::between(Direction::UP, Direction::LEFT)
            }
            (Lines::Orthogonal, Color::Black) => {
                Directions::between(Direction::RIGHT, Direction::DOWN)
            }
            (_, Color::White) => Directions::between(Direction::UP_LEFT, Direction::UP_RIGHT),
            (_, Color::Black) => Directions::between(Direction::DOWN_LEFT, Direction::DOWN_RIGHT),
        }
    }

    /// The directions of a king's captures.
    #[inline]
    pub(crate) const fn jumps(self) -> Directions {
        match self {
            Lines::EightWays => Directions::between(Direction::UP_LEFT, Direction::DOWN),
            _ => self.steps(),
        }
    }

    /// What one step adds to the index of a square's bit.
    #[inline]
    const fn offset(self, direction: Direction) -> i32 {
        let offsets: &[i8; 8] = match self {
            Lines::Orthogonal => &[0, 0, 0, 0, 8, 1, -1, -8],
            _ => &[6, 7, -7, -6, 13, 1, -1, -13],
        };
        offsets[direction.index()] as i32
    }

    /// By how many bits one step moves.
    #[inline]
    const fn stride(self, direction: Direction) -> u32 {
        self.offset(direction).unsigned_abs()
    }

    /// The bit that lies some steps from `from`. Negative steps go backwards.
    #[inline]
    pub(crate) const fn bit_towards(self, direction: Direction, steps: i32, from: u32) -> u32 {
        from.wrapping_add_signed(steps * self.offset(direction))
    }

    /// Shifts by several steps, with no regard for the sides of the board.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn shift<B: Bits>(self, direction: Direction, steps: u32, bits: B) -> B {
        if B::IS_PACKED {
            return packed::shift(direction, steps, bits);
        }
        let places = steps * self.stride(direction);
        if direction.rises() {
            bits.shift_up(places)
        } else {
            bits.shift_down(places)
        }
    }

    /// Drops the squares that a step can have reached only by wrapping round the board.
    #[cfg_attr(optimized, inline(always))]
    fn unwrapped<B: Bits>(self, direction: Direction, bits: B) -> B {
        let reachable = if B::IS_PACKED {
            u64::from(packed::step_targets(direction))
        } else {
            match (self, direction) {
                (Lines::Orthogonal, Direction::RIGHT) => !FILE_A,
                (Lines::Orthogonal, Direction::LEFT) => !FILE_H,
                _ => return bits,
            }
        };
        bits & bits.splat(reachable.into())
    }

    /// One step on. The result may hold bits that are no squares, so intersect it with some squares.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn step<B: Bits>(self, direction: Direction, bits: B) -> B {
        self.unwrapped(direction, self.shift(direction, 1, bits))
    }

    /// `from`, and every square reached from it by sliding over `empty`: up to 7 steps, or 11 if
    /// the line `is_long`. This is a Kogge-Stone fill, which doubles the distance in each round.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn slide<B: Bits>(
        self,
        direction: Direction,
        from: B,
        empty: B,
        is_long: bool,
    ) -> B {
        let mut open = self.unwrapped(direction, empty);
        let mut reached = from | (self.shift(direction, 1, from) & open);
        open = open & self.shift(direction, 1, open);
        reached = reached | (self.shift(direction, 2, reached) & open);
        open = open & self.shift(direction, 2, open);
        reached = reached | (self.shift(direction, 4, reached) & open);
        if !B::IS_PACKED && is_long {
            reached = reached | (self.shift(direction, 4, reached) & open);
        }
        reached
    }

    /// The square `from`, and every square reached from it by sliding over `empty`. Unlike
    /// [`slide`](Lines::slide), it is as quick when the direction is not a constant.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn slide_from<W: Word>(self, direction: Direction, from: u32, empty: W) -> W {
        let open = self.unwrapped(direction, empty) | W::bit(from);

        let upwards = self.line_up_from::<W>(direction, from);
        let reached_above = upwards & open & (upwards & !open).below_first();

        let downwards = self.line_down_from::<W>(direction, from);
        let last_blocker = (downwards & !open).last();
        let reached_below = downwards & open & (!W::NONE).shift_up(last_blocker);

        select_unpredictable(direction.rises(), reached_above, reached_below)
    }

    /// The nearest of `pieces` behind the square `to`, for something that came in this direction.
    #[inline]
    pub(crate) fn nearest_behind<W: Word>(self, direction: Direction, to: u32, pieces: W) -> u32 {
        if direction.rises() {
            (pieces & self.line_down_from(direction, to)).last()
        } else {
            (pieces & self.line_up_from(direction, to)).first()
        }
    }

    /// A bit, and those above it on an endless line along this direction.
    #[cfg_attr(optimized, inline(always))]
    fn line_up_from<W: Word>(self, direction: Direction, bit: u32) -> W {
        let line = ENDLESS_LINES[self.stride(direction) as usize];
        W::narrowed(line.from_bottom).shift_up(bit)
    }

    /// A bit, and those below it on an endless line along this direction.
    #[cfg_attr(optimized, inline(always))]
    fn line_down_from<W: Word>(self, direction: Direction, bit: u32) -> W {
        let line = ENDLESS_LINES[self.stride(direction) as usize];
        let top = (!W::NONE).last();
        W::narrowed(line.from_top >> (127 - top)).shift_down(top - bit)
    }
}

/// The bits that are a whole number of strides from bit 0, and those that are from bit 127.
#[derive(Clone, Copy)]
struct EndlessLine {
    from_bottom: u128,
    from_top: u128,
}

/// By stride.
const ENDLESS_LINES: [EndlessLine; 14] = {
    let mut lines = [EndlessLine {
        from_bottom: 0,
        from_top: 0,
    }; 14];
    let mut stride = 1;
    while stride < lines.len() {
        let mut bit = 0;
        while bit < 128 {
            lines[stride].from_bottom |= 1 << bit;
            lines[stride].from_top |= 1 << (127 - bit);
            bit += stride;
        }
        stride += 1;
    }
    lines
};
