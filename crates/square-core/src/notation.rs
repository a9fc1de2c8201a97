//! Reads points, and reads and writes moves, touches and commands.

use alloc::format;
use core::fmt;
use core::str::FromStr;

use crate::error::{PlayError, PlayErrorKind};
use crate::moves::{Command, Move, Touch};
use crate::piece::Size;
use crate::point::Point;

/// Whether the text is a small letter and a number. The point need not be on any board.
fn looks_like_point(text: &str) -> bool {
    let [b'a'..=b'z', digits @ ..] = text.as_bytes() else {
        return false;
    };
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

/// The point that a letter and a number name, or `None` if it is outside the largest board.
fn named_point(text: &str) -> Option<Point> {
    let file = usize::from(text.as_bytes()[0] - b'a');
    let number: usize = text[1..].parse().ok()?;
    Point::new(file, number.checked_sub(1)?)
}

fn size_letter(size: Size) -> &'static str {
    match size {
        Size::Small => "S",
        Size::Big => "B",
    }
}

/// The size whose letter starts the text, and the rest of the text.
fn strip_size(text: &str) -> Option<(Size, &str)> {
    for size in Size::ALL {
        if let Some(rest) = text.strip_prefix(size_letter(size)) {
            return Some((size, rest));
        }
    }
    None
}

impl FromStr for Point {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<Point, PlayError> {
        if !looks_like_point(text) {
            return Err(PlayError::in_text(PlayErrorKind::BadNotation, text));
        }
        named_point(text).ok_or_else(|| PlayError::in_text(PlayErrorKind::OffBoard, text))
    }
}

/// Letter case matters, since `B` is a size and `b` a file.
impl FromStr for Move {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<Move, PlayError> {
        let word = text.trim();
        if let Some((size, to)) = strip_size(word)
            && looks_like_point(to)
        {
            return Ok(Move::Place(size, to.parse()?));
        }
        // Both points are checked before either is read, so that `BadNotation` beats `OffBoard`.
        if let Some((from, to)) = word.split_once('-')
            && looks_like_point(from)
            && looks_like_point(to)
        {
            return Ok(Move::Relocate(from.parse()?, to.parse()?));
        }
        Err(PlayError::in_text(PlayErrorKind::BadNotation, text))
    }
}

impl FromStr for Touch {
    type Err = PlayError;

    fn from_str(text: &str) -> Result<Touch, PlayError> {
        let piece = text.trim().strip_prefix('^').unwrap_or_default();
        match strip_size(piece) {
            Some((size, "")) => Ok(Touch::Reserve(size)),
            _ if looks_like_point(piece) => piece.parse().map(Touch::Board),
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
            Move::Place(size, to) => f.pad(&format!("{}{to}", size_letter(size))),
            Move::Relocate(from, to) => f.pad(&format!("{from}-{to}")),
        }
    }
}

impl fmt::Display for Touch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Touch::Reserve(size) => f.pad(&format!("^{}", size_letter(size))),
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
