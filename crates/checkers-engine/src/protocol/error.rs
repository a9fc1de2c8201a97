//! Why a message cannot be read or written.

use std::{fmt, io};

/// The most characters of another program's text that an error shows.
const MAX_QUOTED_CHARS: usize = 40;

/// What kind of [`ProtocolError`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProtocolErrorKind {
    /// The input or the output failed. After any other kind, the next message can be read.
    Io,
    /// A message is longer than the limit.
    TooLong,
    /// A message breaks the protocol's grammar.
    Syntax,
    /// A game request is of another version of DXP.
    Version,
    /// A position cannot occur under the rules.
    IllegalPosition,
    /// A move is not legal.
    IllegalMove,
    /// The protocol has no way to express these rules or this value.
    Unsupported,
}

/// A message that cannot be read or written. Its text is one line that is safe to show.
#[derive(Debug, thiserror::Error)]
pub struct ProtocolError {
    kind: ProtocolErrorKind,
    message: String,
    column: Option<usize>,
    command: Option<String>,
    source: Option<io::Error>,
}

impl ProtocolError {
    pub(super) fn new(kind: ProtocolErrorKind, message: impl fmt::Display) -> ProtocolError {
        ProtocolError {
            kind,
            message: message.to_string(),
            column: None,
            command: None,
            source: None,
        }
    }

    pub(super) fn syntax(message: impl fmt::Display) -> ProtocolError {
        ProtocolError::new(ProtocolErrorKind::Syntax, message)
    }

    pub(super) fn unsupported(message: impl fmt::Display) -> ProtocolError {
        ProtocolError::new(ProtocolErrorKind::Unsupported, message)
    }

    pub(super) fn io(error: io::Error) -> ProtocolError {
        let mut failure = ProtocolError::new(ProtocolErrorKind::Io, &error);
        failure.source = Some(error);
        failure
    }

    /// Places the error at the byte that has this many before it.
    pub(super) fn at_offset(mut self, offset: usize) -> ProtocolError {
        self.column = Some(offset + 1);
        self
    }

    pub(super) fn in_command(mut self, command: &str) -> ProtocolError {
        self.command = Some(command.to_owned());
        self
    }

    /// Says which part of a message is at fault.
    pub(super) fn in_part(mut self, part: impl fmt::Display) -> ProtocolError {
        self.message = format!("{part}: {}", self.message);
        self
    }

    /// What went wrong.
    pub fn kind(&self) -> ProtocolErrorKind {
        self.kind
    }

    /// The byte at which a message stopped making sense, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// How a message that could not be read began: a Hub line's first word, or a DXP message's
    /// letter. Its sender may be waiting for an answer.
    pub fn command(&self) -> Option<&str> {
        self.command.as_deref()
    }
}

impl fmt::Display for ProtocolError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(column) = self.column {
            write!(f, "column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// Another program's text in quotes, cut short, and with all that a terminal would obey escaped.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
