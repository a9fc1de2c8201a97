//! Why tables cannot be built or used.

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableErrorKind {
    /// The rules, or the number of pieces, cannot be solved.
    Unsupported,
    /// The build needs more memory or disk than its budget, or than the system gives.
    OverBudget,
    /// The build was told to stop.
    Stopped,
    /// The system could not read or write a file.
    Io,
    /// A file that the others depend on is not there, or the folder has no tables.
    Missing,
    /// A file is not a table, or not the one that its name says.
    Foreign,
    /// A file has a version that this crate does not know.
    Version,
    /// A file ends too soon.
    Truncated,
    /// A file's checksum fails, or it holds what no table can.
    Damaged,
    /// The tables are for other rules than the position, the build, or each other.
    OtherRules,
}

/// Tables that cannot be built or used.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message)]
pub struct TableError(Box<Details>);

/// This is boxed so that the result of a probe stays small.
#[derive(Debug)]
struct Details {
    kind: TableErrorKind,
    path: Option<PathBuf>,
    message: String,
}

impl TableError {
    #[cold]
    pub(crate) fn new(kind: TableErrorKind, message: String) -> TableError {
        TableError(Box::new(Details {
            kind,
            path: None,
            message,
        }))
    }

    /// The same error, as that of a file or folder.
    #[cold]
    pub(crate) fn at(mut self, path: &Path) -> TableError {
        self.0.message = format!("{}: {}", path.display(), self.0.message);
        self.0.path = Some(path.to_owned());
        self
    }

    #[cold]
    pub(crate) fn io(error: io::Error) -> TableError {
        TableError::new(TableErrorKind::Io, error.to_string())
    }

    #[cold]
    pub(crate) fn damaged(what: impl Display) -> TableError {
        let message = format!("the file is damaged: {what}");
        TableError::new(TableErrorKind::Damaged, message)
    }

    /// What went wrong.
    pub fn kind(&self) -> TableErrorKind {
        self.0.kind
    }

    /// The file or folder at fault, if there is one.
    pub fn path(&self) -> Option<&Path> {
        self.0.path.as_deref()
    }
}
