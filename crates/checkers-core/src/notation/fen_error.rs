//! Why FEN was refused.

use alloc::string::{String, ToString};

use crate::position::SetupError;

/// The cause of a [`FenError`].
// Binary formats store a kind as its index, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum FenErrorKind {
    /// The text is longer than [`Setup::MAX_FEN_LEN`](crate::Setup::MAX_FEN_LEN).
    TooLong,
    /// Something is missing, stray or repeated.
    Syntax,
    /// A square is not played on.
    OffBoard,
    /// A square is named twice.
    SquareUsedTwice,
    /// Numbers and algebraic squares are mixed, so a letter could be a file, a colour or a king.
    MixedNotation,
    /// The text reads, but the position cannot occur. [`FenError::setup_error`] says why.
    Impossible,
}

/// FEN that was refused, with the cause and the column.
///
/// ```
/// use checkers_core::{FenErrorKind, Position, Rules};
///
/// let error = Position::from_fen(Rules::ENGLISH, "W:W21,33:B1").unwrap_err();
/// assert_eq!(error.kind(), FenErrorKind::OffBoard);
/// assert_eq!(error.column(), 7);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad FEN at column {column}: {message}")]
pub struct FenError {
    kind: FenErrorKind,
    column: usize,
    message: String,
    setup: Option<SetupError>,
}

impl FenError {
    pub(super) fn new(kind: FenErrorKind, column: usize, message: String) -> FenError {
        FenError {
            kind,
            column,
            message,
            setup: None,
        }
    }

    /// The error for text that reads, but whose position cannot occur.
    pub(super) fn impossible(column: usize, error: SetupError) -> FenError {
        FenError {
            kind: FenErrorKind::Impossible,
            column,
            message: error.to_string(),
            setup: Some(error),
        }
    }

    /// The cause.
    pub fn kind(&self) -> FenErrorKind {
        self.kind
    }

    /// The place of the fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is impossible, if the kind is [`FenErrorKind::Impossible`].
    pub fn setup_error(&self) -> Option<&SetupError> {
        self.setup.as_ref()
    }
}
