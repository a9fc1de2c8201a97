//! The three bitboards that hold a position's pieces.

use super::Bits;

/// The pieces, as the side to move sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board<B> {
    /// The men and kings of the side to move.
    pub(crate) us: B,
    /// The opponent's men and kings.
    pub(crate) them: B,
    /// The kings of both sides.
    pub(crate) kings: B,
}

impl<B: Bits> Board<B> {
    /// The board as the opponent sees it after a move. `king` is `to` if the piece ends as a king,
    /// and otherwise empty.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn after(self, from: B, to: B, taken: B, king: B) -> Board<B> {
        // The target may be the origin or a captured square, so squares are cleared before any is set.
        Board {
            us: self.them & !taken,
            them: (self.us & !from) | to,
            kings: (self.kings & !(from | taken)) | king,
        }
    }

    /// The board with some of the opponent's pieces lifted.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn without(self, pieces: B) -> Board<B> {
        Board {
            us: self.us,
            them: self.them & !pieces,
            kings: self.kings & !pieces,
        }
    }
}
