//! Why a change to a record was refused.

/// The cause of an [`EditError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EditErrorKind {
    /// A tag's name is not a capital letter followed by up to 254 letters, digits and underscores.
    TagName,
    /// The record would be past one of the [`limits`](crate::limits), and so could not be read again.
    TooLarge,
    /// No variation has been begun.
    NoVariation,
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

#[inline]
pub(crate) fn within(count: usize, what: &str, limit: usize) -> Result<(), EditError> {
    #[cold]
    fn too_large(what: &str, limit: usize) -> EditError {
        EditError::new(
            EditErrorKind::TooLarge,
            format!("{what} is past the limit of {limit}"),
        )
    }

    if count <= limit {
        Ok(())
    } else {
        Err(too_large(what, limit))
    }
}
