//! Why a file cannot be used.

use std::io;

/// What is wrong with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileErrorKind {
    /// The system could not read it.
    Io,
    /// It is another kind of file.
    Foreign,
    /// It has a version that this crate does not know.
    Version,
    /// It ends too soon.
    Truncated,
    /// Its checksum fails, or it holds what no such file can.
    Damaged,
    /// It is the journal of a training with other rules or settings.
    OtherTraining,
}

/// A file of [`Weights`](crate::Weights), or a [`Trainer`](crate::Trainer)'s journal, that cannot
/// be used.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct FileError {
    kind: FileErrorKind,
    message: String,
}

impl FileError {
    pub(crate) fn new(kind: FileErrorKind, message: String) -> FileError {
        FileError { kind, message }
    }

    pub(crate) fn damaged(what: impl std::fmt::Display) -> FileError {
        let message = format!("the file is damaged: {what}");
        FileError::new(FileErrorKind::Damaged, message)
    }

    pub(crate) fn io(error: io::Error) -> FileError {
        FileError::new(FileErrorKind::Io, error.to_string())
    }

    /// What is wrong.
    pub fn kind(&self) -> FileErrorKind {
        self.kind
    }
}
