//! Moving whole sets of squares along the lines of a board.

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

    /// The nearest of `pieces` behind the square `to`, for something that came in this direction.
    #[inline]
    pub(crate) fn nearest_behind<W: Word>(self, direction: Direction, to: u32, pieces: W) -> u32 {
        let line = MULTIPLES[self.stride(direction) as usize];
        if direction.rises() {
            let top = (!W::NONE).last();
            let line_from_top = W::narrowed(line.reverse_bits() >> (127 - top));
            (pieces & line_from_top.shift_down(top - to)).last()
        } else {
            (pieces & W::narrowed(line).shift_up(to)).first()
        }
    }
}

/// By stride, the bits whose index is a multiple of it: an endless line that starts at bit 0.
const MULTIPLES: [u128; 14] = {
    let mut lines = [0; 14];
    let mut stride = 1;
    while stride < lines.len() {
        let mut bit = 0;
        while bit < 128 {
            lines[stride] |= 1 << bit;
            bit += stride;
        }
        stride += 1;
    }
    lines
};
