//! Why an action was refused.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
};
use core::fmt;

use crate::point::Point;

/// The reason for a [`PlayError`]. Where several apply, the first in this order is given. It prints
/// as a code, such as `big-too-early`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum PlayErrorKind {
    /// The text is not a move.
    BadNotation,
    /// A point is not on the board.
    OffBoard,
    /// The round has ended.
    RoundOver,
    /// Another piece has been touched, and must move.
    TouchMove,
    /// Big pieces may not be used in the opening.
    BigTooEarly,
    /// No piece of that size is left in the reserve.
    ReserveEmpty,
    /// The point is empty.
    NoPiece,
    /// The top piece belongs to another player.
    NotYourPiece,
    /// A piece may not be put back where it stood.
    SamePoint,
    /// A small piece needs an empty point.
    SmallCannotCover,
    /// Nothing lands on a big piece.
    BigCannotBeCovered,
    /// The touched piece has nowhere to go.
    PieceCannotMove,
    /// The next round cannot start before this one ends.
    RoundNotOver,
    /// The match has ended.
    MatchOver,
    /// The [`Record`](crate::Record) holds as many commands as it can.
    RecordFull,
}

impl PlayErrorKind {
    /// The name that the notation gives the reason.
    fn code(self) -> &'static str {
        match self {
            Self::BadNotation => "bad-notation",
            Self::OffBoard => "off-board",
            Self::RoundOver => "round-over",
            Self::TouchMove => "touch-move",
            Self::BigTooEarly => "big-too-early",
            Self::ReserveEmpty => "reserve-empty",
            Self::NoPiece => "no-piece",
            Self::NotYourPiece => "not-your-piece",
            Self::SamePoint => "same-point",
            Self::SmallCannotCover => "small-cannot-cover",
            Self::BigCannotBeCovered => "big-cannot-be-covered",
            Self::PieceCannotMove => "piece-cannot-move",
            Self::RoundNotOver => "round-not-over",
            Self::MatchOver => "match-over",
            Self::RecordFull => "record-full",
        }
    }

    /// The reason as a sentence, with `{}` for the point or the text that it is about.
    fn message_template(self) -> &'static str {
        match self {
            Self::BadNotation => "{} is not a move such as Sc3, Bc3 or c3-d4",
            Self::OffBoard => "{} is not on the board",
            Self::RoundOver => "the round is over",
            Self::TouchMove => "the piece that was touched must move",
            Self::BigTooEarly => "only small pieces may be used in the opening turns",
            Self::ReserveEmpty => "no piece of that size is left in the reserve",
            Self::NoPiece => "there is no piece on {}",
            Self::NotYourPiece => "the piece on {} belongs to another player",
            Self::SamePoint => "the piece on {} must go to another point",
            Self::SmallCannotCover => "a small piece needs an empty point, and {} is taken",
            Self::BigCannotBeCovered => "the big piece on {} cannot be covered",
            Self::PieceCannotMove => "that piece has nowhere to go",
            Self::RoundNotOver => "the round is not over",
            Self::MatchOver => "the match is over",
            Self::RecordFull => "the record of the match is full",
        }
    }

    /// Whether the reason is about a point or a text.
    #[cfg(feature = "serde")]
    pub(crate) fn has_subject(self) -> bool {
        self.message_template().contains("{}")
    }
}

impl fmt::Display for PlayErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// A refused action. It depends on nothing that is hidden, so it can be shown to any player.
///
/// ```
/// use square_core::{Match, PlayErrorKind, Players, Rules};
///
/// let mut game = Match::new(Rules::new(Players::Three));
/// game.play("Sc3".parse()?)?;
/// let refusal = game.play("Sc3".parse()?).unwrap_err();
/// assert_eq!(refusal.kind(), PlayErrorKind::SmallCannotCover);
/// assert_eq!(refusal.point(), Some("c3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct PlayError {
    pub(crate) kind: PlayErrorKind,
    pub(crate) point: Option<Point>,
    /// The start of the text that could not be read.
    pub(crate) text: Option<Box<str>>,
}

/// The most characters of a user's text that an error repeats.
pub(crate) const MAX_QUOTED_CHARS: usize = 24;

fn cut_short(text: &str) -> String {
    text.chars().take(MAX_QUOTED_CHARS).collect()
}

/// Quotes a user's text for a message. The text is cut short, and control characters are escaped so
/// that a terminal does not act on them.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", cut_short(text))
}

impl PlayError {
    pub(crate) const fn new(kind: PlayErrorKind) -> PlayError {
        PlayError {
            kind,
            point: None,
            text: None,
        }
    }

    /// An error about a point.
    pub(crate) const fn at(kind: PlayErrorKind, point: Point) -> PlayError {
        PlayError {
            kind,
            point: Some(point),
            text: None,
        }
    }

    /// An error about text that could not be read.
    pub(crate) fn in_text(kind: PlayErrorKind, text: &str) -> PlayError {
        PlayError {
            kind,
            point: None,
            text: Some(cut_short(text).into()),
        }
    }

    /// The reason.
    pub fn kind(&self) -> PlayErrorKind {
        self.kind
    }

    /// The point that the reason is about.
    pub fn point(&self) -> Option<Point> {
        self.point
    }
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = match self.point {
            Some(point) => point.to_string(),
            None => self.text.as_deref().map(quoted).unwrap_or_default(),
        };
        f.write_str(&self.kind.message_template().replace("{}", &subject))
    }
}
