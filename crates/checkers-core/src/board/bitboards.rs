//! The bitboards of a position.

use super::{Bits, Word};

/// The pieces, as the side to move sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board<B> {
    pub(crate) us: B,
    pub(crate) them: B,
    pub(crate) kings: B,
}

impl<B: Bits> Board<B> {
    /// The board as the opponent sees it after a move. The target may be the origin or a captured square, so
    /// squares are cleared first and set afterwards. `king` is `to` if the piece ends as a king, else empty.
    #[inline(always)]
    pub(crate) fn after(self, from: B, to: B, taken: B, king: B) -> Board<B> {
        Board {
            us: self.them & !taken,
            them: self.us & !from | to,
            kings: self.kings & !(from | taken) | king,
        }
    }
}

impl<W: Word> Board<W> {
    /// The board with some of the opponent's pieces lifted.
    #[inline(always)]
    pub(crate) fn without(self, pieces: W) -> Board<W> {
        Board {
            us: self.us,
            them: self.them & !pieces,
            kings: self.kings & !pieces,
        }
    }
}
