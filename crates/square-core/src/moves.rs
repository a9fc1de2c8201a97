//! What a player can do, and how it is written.

use alloc::format;
use core::{fmt, str::FromStr};

use crate::{PlayError, PlayErrorKind, Point, Size};

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Keeps the target in one place in both kinds, so that reading it needs no branch.
#[repr(u8)]
pub enum Move {
    /// Puts a piece from the reserve on a point: `Sc3` for a small one, `Bc3` for a big one.
    Place(Size, Point),
    /// Takes the top piece of one point to another: `c3-d4`.
    Relocate(Point, Point),
}

impl Move {
    /// The piece that the move uses.
    #[inline]
    pub const fn touch(self) -> Touch {
        match self {
            Move::Place(size, _) => Touch::Reserve(size),
            Move::Relocate(from, _) => Touch::Board(from),
        }
    }

    /// Where the piece lands.
    #[inline]
    pub const fn to(self) -> Point {
        let (Move::Place(_, to) | Move::Relocate(_, to)) = self;
        to
    }
}

/// A piece in the hand. Whoever touches one must move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Touch {
    /// A piece of the reserve: `^S` or `^B`.
    Reserve(Size),
    /// The top piece of a point: `^c3`.
    Board(Point),
}

impl Touch {
    /// The bit of the point, or none for the reserve.
    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        if let Touch::Board(point) = self {
            point.bit()
        } else {
            0
        }
    }

    /// The move that lands this piece on a point.
    #[inline]
    pub const fn to(self, point: Point) -> Move {
        match self {
            Touch::Reserve(size) => Move::Place(size, point),
            Touch::Board(from) => Move::Relocate(from, point),
        }
    }
}

/// One word of a match's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// A move.
    Play(Move),
    /// A touch.
    Touch(Touch),
    /// Starts the next round: `/`.
    NextRound,
}

fn letter(size: Size) -> &'static str {
    if size == Size::Small { "S" } else { "B" }
}

fn strip_size(text: &str) -> Option<(Size, &str)> {
    Size::ALL
        .into_iter()
        .find_map(|size| Some((size, text.strip_prefix(letter(size))?)))
}

/// Letter case matters, since `B` is a size and `b` a file.
impl FromStr for Move {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<Move, PlayError> {
        match (strip_size(text.trim()), text.trim().split_once('-')) {
            (Some((size, to)), _) if Point::is_spelt_by(to) => Ok(Move::Place(size, to.parse()?)),
            (_, Some((from, to))) if Point::is_spelt_by(from) && Point::is_spelt_by(to) => {
                Ok(Move::Relocate(from.parse()?, to.parse()?))
            }
            _ => Err(PlayError::in_text(PlayErrorKind::BadNotation, text)),
        }
    }
}

impl FromStr for Touch {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<Touch, PlayError> {
        let piece = text.trim().strip_prefix('^').unwrap_or_default();
        match strip_size(piece) {
            Some((size, "")) => Ok(Touch::Reserve(size)),
            _ if Point::is_spelt_by(piece) => piece.parse().map(Touch::Board),
            _ => Err(PlayError::in_text(PlayErrorKind::BadNotation, text)),
        }
    }
}

impl FromStr for Command {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<Command, PlayError> {
        match text.trim() {
            "/" => Ok(Command::NextRound),
            word if word.starts_with('^') => word.parse().map(Command::Touch),
            word => word.parse().map(Command::Play),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Place(size, to) => f.pad(&format!("{}{to}", letter(size))),
            Move::Relocate(from, to) => f.pad(&format!("{from}-{to}")),
        }
    }
}

impl fmt::Display for Touch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Touch::Reserve(size) => f.pad(&format!("^{}", letter(size))),
            Touch::Board(point) => f.pad(&format!("^{point}")),
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Command::Play(mv) => mv.fmt(f),
            Command::Touch(touch) => touch.fmt(f),
            Command::NextRound => f.pad("/"),
        }
    }
}
