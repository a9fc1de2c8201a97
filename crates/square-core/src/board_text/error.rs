//! Why a text is not a board.

use alloc::string::String;

/// The cause of a [`BoardError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardErrorKind {
    /// The text is longer than [`Board::MAX_TEXT_LEN`](crate::Board::MAX_TEXT_LEN).
    TooLong,
    /// A cell is neither blank nor a value that a square can have.
    BadCell,
    /// A row has more or fewer cells than the first.
    Ragged,
    /// The board is outside [`Board::MIN_SIDE`](crate::Board::MIN_SIDE) and
    /// [`Board::MAX_SIDE`](crate::Board::MAX_SIDE).
    Size,
    /// The text can be read as two different boards.
    Ambiguous,
}

/// Text that is not a board, with the place of the fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct BoardError {
    kind: BoardErrorKind,
    line: usize,
    column: usize,
    message: String,
}

impl BoardError {
    pub(super) fn new(
        kind: BoardErrorKind,
        line: usize,
        column: usize,
        message: String,
    ) -> BoardError {
        BoardError {
            kind,
            line,
            column,
            message,
        }
    }

    /// The cause.
    pub fn kind(&self) -> BoardErrorKind {
        self.kind
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}
