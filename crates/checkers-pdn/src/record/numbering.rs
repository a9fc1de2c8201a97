//! The numbers that moves are written with.

use std::num::NonZeroU32;

use checkers_core::{Position, variant::Variant};

/// Whether the side to move is the one that moves second in a game.
pub(crate) fn is_second_player<V: Variant>(position: &Position<V>) -> bool {
    position.turn() != position.rules().first_mover()
}

/// The number that a move is written with: `12.` or, for the second player, `12...`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveNumber {
    pub(crate) value: NonZeroU32,
    pub(crate) is_second_player: bool,
}

impl MoveNumber {
    pub(crate) const FIRST: MoveNumber = MoveNumber {
        value: NonZeroU32::MIN,
        is_second_player: false,
    };
}

/// Whose turn it is at an item, where counting plies would not show it: at a set-up, and at the
/// first move of a variation that continues the line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KnownTurn {
    pub(crate) index: usize,
    pub(crate) is_second_player: bool,
}

/// Counts the plies on the way from a game's start, to number the next one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlyCount {
    /// The next ply, as twice its move number, plus one for the second player.
    next: u64,
    played: usize,
}

impl PlyCount {
    pub(crate) fn new(first: MoveNumber) -> PlyCount {
        PlyCount {
            next: 2 * u64::from(first.value.get()) + u64::from(first.is_second_player),
            played: 0,
        }
    }

    /// The next ply's move number. The reader takes none larger than fits.
    pub(crate) fn number(self) -> u32 {
        u32::try_from(self.next / 2).unwrap_or(u32::MAX)
    }

    /// Whether the next ply is the second player's.
    pub(crate) fn is_second_player(self) -> bool {
        !self.next.is_multiple_of(2)
    }

    pub(crate) fn played(self) -> usize {
        self.played
    }

    pub(crate) fn after_ply(self) -> PlyCount {
        PlyCount {
            next: self.next + 1,
            played: self.played + 1,
        }
    }

    /// The count before the last ply. There must have been one.
    pub(crate) fn before_ply(self) -> PlyCount {
        PlyCount {
            next: self.next - 1,
            played: self.played - 1,
        }
    }

    /// Skips a ply unless it is that player's turn.
    pub(crate) fn skipped_to(self, is_second_player: bool) -> PlyCount {
        PlyCount {
            next: self.next + u64::from(self.is_second_player() != is_second_player),
            ..self
        }
    }

    /// The count after a set-up with that player to move. A game's first move keeps its number.
    pub(crate) fn after_setup(self, is_second_player: bool) -> PlyCount {
        if self.played > 0 {
            return self.skipped_to(is_second_player);
        }
        PlyCount {
            next: self.next / 2 * 2 + u64::from(is_second_player),
            ..self
        }
    }
}
