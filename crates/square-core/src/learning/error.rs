//! Why a view or a slice was refused.

use alloc::{format, string::String};

/// The cause of a [`SpaceError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SpaceErrorKind {
    /// The view has another size of board or number of players.
    OtherGame,
    /// A slice has the wrong length.
    Length,
}

/// A view or a slice that does not fit a [`Space`](super::Space). No slice has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SpaceError {
    kind: SpaceErrorKind,
    message: String,
}

impl SpaceError {
    pub(super) fn other_game() -> SpaceError {
        SpaceError {
            kind: SpaceErrorKind::OtherGame,
            message: "the view has another size of board or number of players".into(),
        }
    }

    /// The cause.
    pub fn kind(&self) -> SpaceErrorKind {
        self.kind
    }
}

/// Checks the length of the slice called `name`.
pub(crate) fn check_length(name: &str, found: usize, expected: usize) -> Result<(), SpaceError> {
    if found == expected {
        return Ok(());
    }
    Err(SpaceError {
        kind: SpaceErrorKind::Length,
        message: format!("{name} has {found} items where {expected} are needed"),
    })
}
