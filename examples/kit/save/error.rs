//! The reasons why a game cannot be saved to a file.

use std::{error::Error, fmt, io};

/// Why a game was not saved. The file is as it was.
#[derive(Debug)]
pub enum SaveError {
    /// The file is not one of this program's saves, or it holds more than a save keeps.
    Foreign,
    /// The name belongs to a folder, or to something else that cannot hold a game.
    NotAFile,
    /// The file or its folder is read-only.
    ReadOnly,
    /// Another program has changed the file since it was loaded or saved.
    Changed,
    /// The system refused.
    Io(io::Error),
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SaveError::Foreign => {
                f.write_str("it is not this program's save of one game, so name another file")
            }
            SaveError::NotAFile => f.write_str("it is not a file"),
            SaveError::ReadOnly => f.write_str("it or its folder is read-only"),
            SaveError::Changed => f.write_str("another program has changed it"),
            SaveError::Io(error) => error.fmt(f),
        }
    }
}

impl Error for SaveError {}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> SaveError {
        SaveError::Io(error)
    }
}
