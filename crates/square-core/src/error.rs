//! Why an action was refused.

use alloc::{boxed::Box, format, string::String};
use core::fmt;

use crate::Point;

/// The reason for a [`PlayError`]. Where several apply, the first in this order is given. It prints as a code, such
/// as `big-too-early`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}

impl PlayErrorKind {
    /// The code, and the rule with `{}` for what it is about.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::BadNotation => ("bad-notation", "{} is not a move such as Sc3, Bc3 or c3-d4"),
            Self::OffBoard => ("off-board", "{} is not on the board"),
            Self::RoundOver => ("round-over", "the round is over"),
            Self::TouchMove => ("touch-move", "the piece that was touched must move"),
            Self::BigTooEarly => (
                "big-too-early",
                "only small pieces may be used in the opening turns",
            ),
            Self::ReserveEmpty => (
                "reserve-empty",
                "no piece of that size is left in the reserve",
            ),
            Self::NoPiece => ("no-piece", "there is no piece on {}"),
            Self::NotYourPiece => (
                "not-your-piece",
                "the piece on {} belongs to another player",
            ),
            Self::SamePoint => ("same-point", "the piece on {} must go to another point"),
            Self::SmallCannotCover => (
                "small-cannot-cover",
                "a small piece needs an empty point, and {} is taken",
            ),
            Self::BigCannotBeCovered => (
                "big-cannot-be-covered",
                "the big piece on {} cannot be covered",
            ),
            Self::PieceCannotMove => ("piece-cannot-move", "that piece has nowhere to go"),
            Self::RoundNotOver => ("round-not-over", "the round is not over"),
            Self::MatchOver => ("match-over", "the match is over"),
        }
    }
}

impl fmt::Display for PlayErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().0)
    }
}

/// A refused action. It depends on nothing that is hidden, so it can be shown to any player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct PlayError {
    kind: PlayErrorKind,
    point: Option<Point>,
    text: Option<Box<str>>,
}

/// A user's text in quotes, cut short, and with nothing in it that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(24).collect::<String>())
}

impl PlayError {
    pub(crate) const fn new(kind: PlayErrorKind) -> PlayError {
        PlayError {
            kind,
            point: None,
            text: None,
        }
    }

    pub(crate) const fn at(kind: PlayErrorKind, point: Point) -> PlayError {
        PlayError {
            kind,
            point: Some(point),
            text: None,
        }
    }

    pub(crate) fn in_text(kind: PlayErrorKind, text: &str) -> PlayError {
        PlayError {
            kind,
            point: None,
            text: Some(quoted(text).into()),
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
        let subject = self.point.map(|point| format!("{point}"));
        f.write_str(
            &self.kind.words().1.replace(
                "{}",
                subject
                    .as_deref()
                    .or(self.text.as_deref())
                    .unwrap_or_default(),
            ),
        )
    }
}
