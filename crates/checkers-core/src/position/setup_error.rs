//! Why a setup was refused.

use alloc::{format, string::String};

use crate::{board::Square, rules::Rules};

/// The cause of a [`SetupError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupErrorKind {
    /// A piece stands on a square that is not played on.
    OffBoard,
    /// A man stands on the rank where it would have been crowned, and could never move from it.
    UncrownedMan,
    /// A side has more pieces than these rules can be played with.
    TooManyPieces,
    /// Both sides have a king, in a game that the first king wins.
    TwoWinners,
    /// A piece is marked as huffable and cannot be.
    NotHuffable,
    /// A count of king moves is impossible.
    KingMoves,
    /// Bitboards give a square to both sides, or mark a piece that neither side has.
    NoSingleOwner,
}

/// A setup that cannot occur under the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SetupError {
    kind: SetupErrorKind,
    square: Square,
    message: String,
}

impl SetupError {
    pub(super) fn new(kind: SetupErrorKind, square: Square, message: String) -> SetupError {
        SetupError {
            kind,
            square,
            message,
        }
    }

    #[cold]
    pub(super) fn off_board(rules: &Rules, square: Square) -> SetupError {
        let message = format!("{square} is not played on in {}", rules.name());
        SetupError::new(SetupErrorKind::OffBoard, square, message)
    }

    /// The cause.
    pub fn kind(&self) -> SetupErrorKind {
        self.kind
    }

    /// The square of the piece at fault.
    pub fn square(&self) -> Square {
        self.square
    }
}
