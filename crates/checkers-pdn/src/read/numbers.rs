//! Follows the main line's move numbers, which show what an ellipsis means.
//!
//! In `1. ... 7-12` it only says that the second player moves. In `1. 32-28 ... 2. 37-32` it stands
//! for a move that is not known.

/// A numbered move has a ply for each player.
const PLIES_PER_NUMBER: usize = 2;

#[derive(Default)]
pub(super) struct MoveNumbers {
    last: Option<u32>,
    /// How many of the last number's plies are accounted for.
    plies: usize,
    /// Whether the number before the last had both its plies, so that the first player is to move.
    follows_whole_move: bool,
    /// Whether an ellipsis since the last ply may stand for a move.
    has_ellipsis: bool,
}

impl MoveNumbers {
    pub(super) fn last(&self) -> Option<u32> {
        self.last
    }

    /// Whether the next ply may come after one that is not known.
    #[inline]
    pub(super) fn has_ellipsis(&self) -> bool {
        self.has_ellipsis
    }

    /// Whether this number carries on the count.
    pub(super) fn is_continued_by(&self, value: u32) -> bool {
        self.last
            .is_some_and(|last| matches!(value.checked_sub(last), Some(0 | 1)))
    }

    /// Counts a number, and returns how many plies before it an ellipsis stands for.
    #[inline]
    pub(super) fn count_number(&mut self, value: u32, is_second_player: bool) -> usize {
        let had_ellipsis = std::mem::take(&mut self.has_ellipsis);
        // A number is repeated after a comment or a variation.
        if self.last == Some(value) && self.plies > 0 {
            return 0;
        }
        let is_next = self.last != Some(value) && self.is_continued_by(value);
        let unknown = if is_next && had_ellipsis {
            PLIES_PER_NUMBER.saturating_sub(self.plies)
        } else {
            0
        };
        self.follows_whole_move = is_next && self.plies + unknown == PLIES_PER_NUMBER;
        self.last = Some(value);
        self.plies = usize::from(is_second_player);
        unknown
    }

    pub(super) fn count_ellipsis(&mut self) {
        if self.plies == 0 && !self.follows_whole_move {
            self.plies = 1;
        } else {
            self.has_ellipsis = true;
        }
    }

    /// Counts a ply, and returns whether an ellipsis stands for another one before it.
    #[inline]
    pub(super) fn count_ply(&mut self) -> bool {
        let follows_unknown = std::mem::take(&mut self.has_ellipsis) && self.plies == 0;
        self.plies += 1 + usize::from(follows_unknown);
        follows_unknown
    }

    /// After a set-up, either side may be to move.
    pub(super) fn count_setup(&mut self) {
        *self = MoveNumbers {
            last: self.last,
            ..MoveNumbers::default()
        };
    }
}
