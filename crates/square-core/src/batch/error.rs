//! Why a call was refused.

use alloc::{
    format,
    string::{String, ToString},
};

use crate::learning::{self, Action};

/// The cause of a [`BatchError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BatchErrorKind {
    /// A slice has the wrong length.
    Length,
    /// An action is not in its game's mask.
    IllegalAction,
    /// The round to play from is over.
    GameOver,
    /// The round has another board, number of players, opening or turn limit than the batch.
    OtherRules,
    /// An index is beyond the last game.
    NoSuchGame,
    /// The last step did not end the game.
    NotEnded,
    /// The planes' type cannot hold a square's value in fives.
    Overflow,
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
    fn new(kind: BatchErrorKind, game: Option<usize>, message: String) -> BatchError {
        BatchError {
            kind,
            game,
            message,
        }
    }

    pub(super) fn illegal(game: usize, action: Action) -> BatchError {
        let message = format!("action {} is not legal in game {game}", action.index());
        BatchError::new(BatchErrorKind::IllegalAction, Some(game), message)
    }

    pub(super) fn game_over() -> BatchError {
        let message = "the round is over".into();
        BatchError::new(BatchErrorKind::GameOver, None, message)
    }

    pub(super) fn other_rules() -> BatchError {
        let message = "the round has another board, number of players, opening or turn limit";
        BatchError::new(BatchErrorKind::OtherRules, None, message.into())
    }

    pub(super) fn no_such_game(game: usize, games: usize) -> BatchError {
        let message = format!("there is no game {game} in a batch of {games}");
        BatchError::new(BatchErrorKind::NoSuchGame, Some(game), message)
    }

    pub(super) fn not_ended(game: usize) -> BatchError {
        let message = format!("the last step did not end game {game}");
        BatchError::new(BatchErrorKind::NotEnded, Some(game), message)
    }

    pub(super) fn overflow(number: u16) -> BatchError {
        let message = format!("the planes need a type that holds {number}, such as u16 or f32");
        BatchError::new(BatchErrorKind::Overflow, None, message)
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
pub(super) fn check_length(name: &str, found: usize, expected: usize) -> Result<(), BatchError> {
    learning::check_length(name, found, expected)
        .map_err(|error| BatchError::new(BatchErrorKind::Length, None, error.to_string()))
}
