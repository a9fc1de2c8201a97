//! Why a change to a record was refused.

use checkers_core::MoveError;

use crate::limits;

/// The cause of an [`EditError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EditErrorKind {
    /// A tag's name is not a capital letter followed by up to 254 letters, digits and underscores.
    TagName,
    /// The record would be past one of the [`limits`], and so could not be read again.
    TooLarge,
    /// No variation has been begun, or the node is in none.
    NoVariation,
    /// The game is not the one that the record holds: it has other rules or another start.
    OtherGame,
    /// A move breaks a rule, or is ambiguous.
    IllegalMove,
    /// The node has been deleted.
    NoNode,
    /// The change needs a move, and there is none in that place.
    NoMove,
    /// The position at the node is not known.
    NoPosition,
    /// The tag would change the rules, the start or the result.
    DefiningTag,
}

/// A change that a [`Record`](crate::Record) or a [`Tree`](crate::Tree) cannot take, and which has
/// left it as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct EditError {
    kind: EditErrorKind,
    message: String,
    move_error: Option<MoveError>,
}

impl EditError {
    #[cold]
    pub(crate) fn new(kind: EditErrorKind, message: impl Into<String>) -> EditError {
        EditError {
            kind,
            message: message.into(),
            move_error: None,
        }
    }

    pub(crate) fn illegal_move(error: MoveError) -> EditError {
        EditError {
            kind: EditErrorKind::IllegalMove,
            message: error.to_string(),
            move_error: Some(error),
        }
    }

    /// The cause.
    pub fn kind(&self) -> EditErrorKind {
        self.kind
    }

    /// The rule that a move breaks.
    pub fn move_error(&self) -> Option<&MoveError> {
        self.move_error.as_ref()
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

#[inline]
pub(crate) fn check_element_count(count: usize) -> Result<(), EditError> {
    check_limit(count, "the number of moves and comments", limits::ELEMENTS)
}

#[inline]
pub(crate) fn check_comment_len(len: usize) -> Result<(), EditError> {
    check_limit(len, "the length of a comment", limits::COMMENT_LEN)
}

#[inline]
pub(crate) fn check_text_len(len: usize) -> Result<(), EditError> {
    check_limit(len, "the length of a game's text", limits::GAME_TEXT_LEN)
}

#[cold]
fn too_large(what: &str, limit: usize) -> EditError {
    let message = format!("{what} is past the limit of {limit}");
    EditError::new(EditErrorKind::TooLarge, message)
}
