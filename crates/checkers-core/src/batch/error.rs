//! Why a call was refused.

use alloc::{
    format,
    string::{String, ToString},
};

use super::{Action, space_error};
use crate::rules::Rules;

/// The cause of a [`BatchError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BatchErrorKind {
    /// A slice has the wrong length.
    Length,
    /// An action is not in its game's mask.
    IllegalAction,
    /// The game to play from is over.
    GameOver,
    /// The game or position has other rules than the batch.
    OtherRules,
    /// An index is beyond the last game.
    NoSuchGame,
    /// The last step did not end the game.
    NotEnded,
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
    #[inline]
    fn new(kind: BatchErrorKind, game: Option<usize>, message: String) -> BatchError {
        BatchError {
            kind,
            game,
            message,
        }
    }

    #[inline]
    pub(super) fn illegal(game: usize, action: Action) -> BatchError {
        let message = format!("action {} is not legal in game {game}", action.index());
        BatchError::new(BatchErrorKind::IllegalAction, Some(game), message)
    }

    #[inline]
    pub(super) fn game_over() -> BatchError {
        let message = "the game is over in the start position".into();
        BatchError::new(BatchErrorKind::GameOver, None, message)
    }

    #[inline]
    pub(super) fn other_rules(found: &Rules, expected: &Rules) -> BatchError {
        let message = format!("the rules are {found}, and the batch plays {expected}");
        BatchError::new(BatchErrorKind::OtherRules, None, message)
    }

    #[inline]
    pub(super) fn no_such_game(game: usize, games: usize) -> BatchError {
        let message = format!("there is no game {game} in a batch of {games}");
        BatchError::new(BatchErrorKind::NoSuchGame, Some(game), message)
    }

    #[inline]
    pub(super) fn not_ended(game: usize) -> BatchError {
        let message = format!("the last step did not end game {game}");
        BatchError::new(BatchErrorKind::NotEnded, Some(game), message)
    }

    /// The cause.
    pub fn kind(&self) -> BatchErrorKind {
        self.kind
    }

    /// The index of the first game at fault, if the fault is one game's.
    pub fn game(&self) -> Option<usize> {
        self.game
    }
}

/// Checks the length of the slice called `name`.
#[inline]
pub(super) fn check_length(name: &str, found: usize, expected: usize) -> Result<(), BatchError> {
    space_error::check_length(name, found, expected)
        .map_err(|error| BatchError::new(BatchErrorKind::Length, None, error.to_string()))
}
