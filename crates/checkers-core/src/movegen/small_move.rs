//! A move in 16 bits. Users store these, so the layout may not change.

use core::num::NonZeroU16;

use super::{Move, MoveSet};
use crate::board::BIT_COUNT;

/// A move in 16 bits, for a hash table or a book. `Option<SmallMove>` is no larger.
///
/// It has its meaning only among the moves of its position: [`MoveSet::shrink`] makes it, and
/// [`MoveSet::expand`] gives the move back. The bits are the same in every release:
///
/// | Bit 15 | Bits 7 to 14 | Bits 0 to 6 | Stands for |
/// |---|---|---|---|
/// | 0 | the origin's bit plus one | the target's bit | the first move with these ends |
/// | 1 | an index, high part | its low part | a later move with the ends of an earlier one |
///
/// ```
/// use checkers_core::{Position, SmallMove, variant::English};
///
/// let moves = Position::new(English).move_set();
/// let mv = moves.get(3).unwrap();
/// let stored: u16 = moves.shrink(mv).unwrap().bits();
/// assert_eq!(moves.expand(SmallMove::from_bits(stored).unwrap()), Some(mv));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallMove(NonZeroU16);

const IS_INDEX: u16 = 1 << 15;
const ORIGIN_SHIFT: u32 = 7;
const TARGET_MASK: u16 = (1 << ORIGIN_SHIFT) - 1;

impl SmallMove {
    /// The small move with these bits, or `None` if no move of any game has them. Zero is never a
    /// move, so it can mark an empty entry.
    #[inline]
    pub fn from_bits(bits: u16) -> Option<SmallMove> {
        let small = SmallMove(NonZeroU16::new(bits)?);
        let has_ends = small.origin_bit().max(small.target_bit()) < BIT_COUNT as u32;
        (has_ends || small.index().is_some()).then_some(small)
    }

    /// The bits, to be stored.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0.get()
    }

    #[inline]
    fn index(self) -> Option<usize> {
        self.bits().checked_sub(IS_INDEX).map(usize::from)
    }

    #[inline]
    fn origin_bit(self) -> u32 {
        u32::from(self.bits() >> ORIGIN_SHIFT).wrapping_sub(1)
    }

    #[inline]
    fn target_bit(self) -> u32 {
        u32::from(self.bits() & TARGET_MASK)
    }
}

impl MoveSet {
    /// The small form of one of these moves.
    ///
    /// It is `None` for any other move. In a set of more than 32,768 moves, which only a composed
    /// position under house rules has, it is also `None` for a later move that shares its two ends
    /// with an earlier one.
    #[inline]
    pub fn shrink(&self, mv: Move) -> Option<SmallMove> {
        let from = mv.origin_bit();
        let to = mv.target_bit();
        if self.between(from, to).next()? == mv {
            return SmallMove::from_bits((((from + 1) << ORIGIN_SHIFT) | to) as u16);
        }
        let index = self.iter().position(|listed| listed == mv)?;
        SmallMove::from_bits(IS_INDEX.checked_add(index.try_into().ok()?)?)
    }

    /// The move that a small move stands for. One that was made in another position, as when two
    /// keys collide, gives `None` or a move that is legal here.
    #[inline]
    pub fn expand(&self, small: SmallMove) -> Option<Move> {
        match small.index() {
            Some(index) => self.get(index),
            None => self.between(small.origin_bit(), small.target_bit()).next(),
        }
    }
}
