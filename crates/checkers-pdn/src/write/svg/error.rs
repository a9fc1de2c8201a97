//! Why a diagram cannot be drawn.

use std::time::Duration;

use checkers_core::Square;

use crate::limits;

/// The cause of an [`SvgError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SvgErrorKind {
    /// An arrow or a mark has a square that is off the board.
    OffBoard,
    /// The game has more than [`limits::ANIMATED_PLIES`].
    TooLong,
    /// The time for each position is out of range.
    FrameTime,
}

/// Something that an [`Svg`](crate::Svg) cannot show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SvgError {
    kind: SvgErrorKind,
    message: String,
}

impl SvgError {
    pub(super) fn off_board(square: Square) -> SvgError {
        SvgError {
            kind: SvgErrorKind::OffBoard,
            message: format!("{square} is off the board"),
        }
    }

    pub(super) fn too_long(plies: usize) -> SvgError {
        let limit = limits::ANIMATED_PLIES;
        SvgError {
            kind: SvgErrorKind::TooLong,
            message: format!("the game has {plies} plies, and an animation shows at most {limit}"),
        }
    }

    pub(super) fn frame_time(time: Duration) -> SvgError {
        SvgError {
            kind: SvgErrorKind::FrameTime,
            message: format!("a position is shown for a millisecond to an hour, not for {time:?}"),
        }
    }

    /// The cause.
    pub fn kind(&self) -> SvgErrorKind {
        self.kind
    }
}
