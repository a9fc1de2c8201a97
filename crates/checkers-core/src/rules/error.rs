//! Why a set of rules was refused.

use alloc::{borrow::Cow, string::String};

/// The cause of a [`RulesError`].
// Binary formats store a kind as its index, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum RulesErrorKind {
    /// The text is longer than [`Rules::MAX_TEXT_LEN`](crate::Rules::MAX_TEXT_LEN).
    TooLong,
    /// The text names no known game.
    UnknownName,
    /// A PDN GameType is unknown or malformed.
    BadGameType,
    /// A setting is unknown, repeated, or has a value that it cannot take.
    BadSetting,
    /// The board has a size that these rules cannot be played on.
    BoardSize,
    /// The men do not fit on the board.
    StartRanks,
    /// A count is out of range.
    OutOfRange,
    /// Two rules contradict each other.
    Conflict,
}

/// Rules that cannot be read, or cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RulesError {
    kind: RulesErrorKind,
    /// The builder's messages are borrowed, because a `const fn` cannot allocate.
    message: Cow<'static, str>,
}

impl RulesError {
    /// An error whose message is known at compile time.
    pub(super) const fn fixed(kind: RulesErrorKind, message: &'static str) -> RulesError {
        RulesError {
            kind,
            message: Cow::Borrowed(message),
        }
    }

    pub(super) fn new(kind: RulesErrorKind, message: String) -> RulesError {
        RulesError {
            kind,
            message: Cow::Owned(message),
        }
    }

    /// The cause.
    pub const fn kind(&self) -> RulesErrorKind {
        self.kind
    }
}
