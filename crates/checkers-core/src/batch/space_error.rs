//! Why a position, a move, some actions or a slice was refused.

use alloc::{format, string::String};

use super::Action;
use crate::{movegen::Move, rules::Rules};

/// The cause of a [`SpaceError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SpaceErrorKind {
    /// The position has another board or other rules of movement.
    OtherGame,
    /// A slice has the wrong length.
    Length,
    /// An action is not legal after those before it.
    IllegalAction,
    /// A move is not legal in the position.
    IllegalMove,
}

/// Something that does not fit a [`Space`](super::Space). No slice has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SpaceError {
    kind: SpaceErrorKind,
    message: String,
}

impl SpaceError {
    #[inline]
    pub(super) fn other_game(rules: &Rules) -> SpaceError {
        SpaceError {
            kind: SpaceErrorKind::OtherGame,
            message: format!("this space was made for other rules than {rules}"),
        }
    }

    /// The error for the action at this index of a slice.
    #[inline]
    pub(super) fn illegal_action(index: usize, action: Action) -> SpaceError {
        SpaceError {
            kind: SpaceErrorKind::IllegalAction,
            message: format!("action {}, at index {index}, is not legal", action.index()),
        }
    }

    #[inline]
    pub(super) fn whole_move() -> SpaceError {
        SpaceError {
            kind: SpaceErrorKind::IllegalAction,
            message: "the actions make a whole move, so play it and observe the next position"
                .into(),
        }
    }

    #[inline]
    pub(super) fn illegal_move(mv: Move) -> SpaceError {
        SpaceError {
            kind: SpaceErrorKind::IllegalMove,
            message: format!("the move from {} to {} is not legal", mv.from(), mv.to()),
        }
    }

    /// The cause.
    #[inline]
    pub fn kind(&self) -> SpaceErrorKind {
        self.kind
    }
}

/// Checks the length of the slice called `name`.
#[inline]
pub(super) fn check_length(name: &str, found: usize, expected: usize) -> Result<(), SpaceError> {
    if found == expected {
        return Ok(());
    }
    Err(SpaceError {
        kind: SpaceErrorKind::Length,
        message: format!("{name} has {found} items where {expected} are needed"),
    })
}
