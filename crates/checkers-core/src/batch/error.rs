//! Why a call was refused.

use alloc::{format, string::String};

use super::Action;

/// The cause of a [`BatchError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BatchErrorKind {
    /// A slice has the wrong length.
    Length,
    /// An action is not in its game's mask.
    IllegalAction,
    /// The start position has no move, or is already drawn.
    GameOver,
}

/// A call that was refused. No game and no buffer has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct BatchError {
    kind: BatchErrorKind,
    game: Option<usize>,
    message: String,
}

impl BatchError {
    /// The error for the slice called `name`, which has the wrong length.
    pub(super) fn length(name: &str, found: usize, expected: usize) -> BatchError {
        let message = format!("{name} has {found} items where {expected} are needed");
        BatchError {
            kind: BatchErrorKind::Length,
            game: None,
            message,
        }
    }

    pub(super) fn illegal(game: usize, action: Action) -> BatchError {
        let message = format!("action {} is not legal in game {game}", action.index());
        BatchError {
            kind: BatchErrorKind::IllegalAction,
            game: Some(game),
            message,
        }
    }

    pub(super) fn game_over() -> BatchError {
        let message = "the game is over in the start position".into();
        BatchError {
            kind: BatchErrorKind::GameOver,
            game: None,
            message,
        }
    }

    /// The cause.
    pub fn kind(&self) -> BatchErrorKind {
        self.kind
    }

    /// The index of the first game whose action is illegal.
    pub fn game(&self) -> Option<usize> {
        self.game
    }
}
