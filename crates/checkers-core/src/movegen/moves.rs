//! A move, as its effect on the board.

use core::{
    fmt,
    hash::{Hash, Hasher},
};

use crate::board::{Direction, Grid, Square, Squares, Word};

/// A whole move: a step, or a capture with all its jumps, and the huff before it if there is one.
///
/// Moves are equal when they have the same effect: the same two ends and the same pieces taken, by whichever
/// route. Text and routes depend on the position, so they come from [`Position::move_text`] and
/// [`Position::routes`].
///
/// ```
/// use checkers_core::{Position, Rules};
///
/// let position = Position::from_fen(Rules::RUSSIAN, "W:Wc3:Bd4,f6")?;
/// let mv = position.legal_moves()[0];
/// assert_eq!(mv.from(), "c3".parse()?);
/// assert_eq!(mv.to(), "g7".parse()?);
/// assert_eq!(mv.captured().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Position::move_text`]: crate::Position::move_text
/// [`Position::routes`]: crate::Position::routes
#[derive(Clone, Copy)]
pub struct Move {
    /// Bits 0 to 63 of the captured pieces.
    taken: u64,
    /// | Bits | Hold |
    /// |---|---|
    /// | 0 to 7 | the target's bit |
    /// | 8 to 15 | the origin's bit minus the target's, wrapping |
    /// | 16 to 23 | the huffed piece's bit plus one, or 0 |
    /// | 24 | whether the piece is crowned in passing |
    /// | 25 | whether the capture stops short |
    /// | 32 and 33 | the grid |
    /// | 48 to 63 | bits 64 to 79 of the captured pieces |
    ///
    /// Steps in one direction differ in their first byte alone, which makes them quick to write.
    rest: u64,
}

const OFFSET_SHIFT: u32 = 8;
const HUFF_SHIFT: u32 = 16;
const CROWNS_IN_PASSING: u64 = 1 << 24;
const STOPS_SHORT: u64 = 1 << 25;
const GRID_SHIFT: u32 = 32;
const TAKEN_HIGH_SHIFT: u32 = 48;

/// The bits of a move that say what it does to the board. Moves are compared by them.
pub(crate) type Effect = (u64, u64);

impl Move {
    /// Fills the unused end of a list.
    pub(super) const BLANK: Move = Move { taken: 0, rest: 0 };

    #[inline]
    pub(super) const fn quiet(grid: Grid, from: u32, to: u32) -> Move {
        let offset = from.wrapping_sub(to) as u8 as u64;
        Move {
            taken: 0,
            rest: to as u64 | (offset << OFFSET_SHIFT) | ((grid as u64) << GRID_SHIFT),
        }
    }

    #[inline]
    pub(crate) fn capture(grid: Grid, from: u32, to: u32, taken: impl Word) -> Move {
        let taken: u128 = taken.into();
        let taken_high = (taken >> 64) as u64;
        Move {
            taken: taken as u64,
            rest: Move::quiet(grid, from, to).rest | (taken_high << TAKEN_HIGH_SHIFT),
        }
    }

    /// A step that ends on bit 0, to be [`shifted`](Move::shifted) onto the board.
    #[inline]
    pub(super) const fn step_template(grid: Grid, direction: Direction) -> Move {
        Move::quiet(grid, grid.lines().bit_towards(direction, -1, 0), 0)
    }

    /// The same for a single jump on a board of up to 64 bits.
    #[inline]
    pub(super) const fn jump_template(grid: Grid, direction: Direction) -> Move {
        let lines = grid.lines();
        Move {
            taken: 1u64.rotate_left(lines.bit_towards(direction, -1, 0)),
            ..Move::quiet(grid, lines.bit_towards(direction, -2, 0), 0)
        }
    }

    /// A template, moved so that it ends on this bit.
    #[inline]
    pub(super) fn shifted(self, to: u32) -> Move {
        Move {
            taken: self.taken.rotate_left(to),
            rest: self.rest | u64::from(to),
        }
    }

    #[inline]
    pub(super) fn flagged(mut self, crowns_in_passing: bool, stops_short: bool) -> Move {
        self.rest |= u64::from(crowns_in_passing) * CROWNS_IN_PASSING;
        self.rest |= u64::from(stops_short) * STOPS_SHORT;
        self
    }

    /// The same move, after huffing the piece on this bit.
    #[inline]
    pub(super) fn huffing(mut self, bit: u32) -> Move {
        self.rest |= u64::from(bit + 1) << HUFF_SHIFT;
        self
    }

    #[inline]
    pub(crate) fn origin_bit(self) -> u32 {
        let target = self.rest as u8;
        let offset = (self.rest >> OFFSET_SHIFT) as u8;
        u32::from(target.wrapping_add(offset))
    }

    #[inline]
    pub(crate) fn target_bit(self) -> u32 {
        u32::from(self.rest as u8)
    }

    /// A number that the origin and the target decide.
    #[inline]
    pub(super) fn ends(self) -> u16 {
        self.rest as u16
    }

    /// Whether the moves are equal, and also agree on whether they stop short.
    #[inline]
    pub(super) fn is_identical(self, other: Move) -> bool {
        self.taken == other.taken && self.rest == other.rest
    }

    #[inline]
    pub(crate) fn huff_bit(self) -> Option<u32> {
        u32::from((self.rest >> HUFF_SHIFT) as u8).checked_sub(1)
    }

    /// The pieces that are jumped.
    #[inline]
    pub(crate) fn taken<W: Word>(self) -> W {
        let taken_high = u128::from(self.rest >> TAKEN_HIGH_SHIFT);
        W::narrowed(u128::from(self.taken) | (taken_high << 64))
    }

    /// The piece that is huffed, as a set.
    #[inline]
    pub(crate) fn huffed<W: Word>(self) -> W {
        self.huff_bit().map_or(W::NONE, W::bit)
    }

    /// Whether a man is crowned on the way and ends off the far rank.
    #[inline]
    pub(crate) fn crowns_in_passing(self) -> bool {
        self.rest & CROWNS_IN_PASSING != 0
    }

    /// Whether the capture could have gone on.
    #[inline]
    pub(super) fn stops_short(self) -> bool {
        self.rest & STOPS_SHORT != 0
    }

    #[inline]
    pub(super) fn grid(self) -> Grid {
        Grid::from_index((self.rest >> GRID_SHIFT) & 3)
    }

    #[inline]
    pub(crate) fn effect(self) -> Effect {
        (self.taken, self.rest & !STOPS_SHORT)
    }

    /// The square that the piece leaves.
    #[inline]
    pub fn from(self) -> Square {
        self.grid().square(self.origin_bit())
    }

    /// The square on which the piece ends. After a circular capture it is the one that it left.
    #[inline]
    pub fn to(self) -> Square {
        self.grid().square(self.target_bit())
    }

    /// The pieces that are jumped.
    #[inline]
    pub fn captured(self) -> Squares {
        Squares::new(self.grid(), self.taken())
    }

    /// Whether any piece is jumped.
    #[inline]
    pub fn is_capture(self) -> bool {
        self.taken::<u128>() != 0
    }

    /// The piece that is huffed before the move.
    #[inline]
    pub fn huff(self) -> Option<Square> {
        self.huff_bit().map(|bit| self.grid().square(bit))
    }
}

impl PartialEq for Move {
    #[inline]
    fn eq(&self, other: &Move) -> bool {
        self.effect() == other.effect()
    }
}

impl Eq for Move {}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.effect().hash(state);
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Move");
        fields
            .field("from", &self.from())
            .field("to", &self.to())
            .field("captured", &self.captured());
        if let Some(square) = self.huff() {
            fields.field("huff", &square);
        }
        fields.finish()
    }
}
