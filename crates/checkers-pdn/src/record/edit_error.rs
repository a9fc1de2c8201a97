//! Why a change to a record was refused.

use crate::limits;

/// The cause of an [`EditError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EditErrorKind {
    /// A tag's name is not a capital letter followed by up to 254 letters, digits and underscores.
    TagName,
    /// The record would be past one of the [`limits`], and so could not be read again.
    TooLarge,
    /// No variation has been begun.
    NoVariation,
    /// The game is not the one that the record holds: it has other rules or another start.
    OtherGame,
}

/// A change that a [`Record`](crate::Record) cannot take. The record is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct EditError {
    kind: EditErrorKind,
    message: String,
}

impl EditError {
    #[cold]
    pub(crate) fn new(kind: EditErrorKind, message: impl Into<String>) -> EditError {
        EditError {
            kind,
            message: message.into(),
        }
    }

    /// The cause.
    pub fn kind(&self) -> EditErrorKind {
        self.kind
    }
}

/// Refuses a count that is past its limit. `what` names the count in the message.
#[inline]
pub(crate) fn check_limit(count: usize, what: &str, limit: usize) -> Result<(), EditError> {
    if count <= limit {
        Ok(())
    } else {
        Err(too_large(what, limit))
    }
}

/// Refuses variations that are nested too deeply.
#[inline]
pub(crate) fn check_nesting(depth: usize) -> Result<(), EditError> {
    check_limit(depth, "the nesting of variations", limits::NESTING)
}

#[cold]
fn too_large(what: &str, limit: usize) -> EditError {
    let message = format!("{what} is past the limit of {limit}");
    EditError::new(EditErrorKind::TooLarge, message)
}
