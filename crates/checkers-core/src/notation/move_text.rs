//! A move as it is written, before any position has been consulted.

use alloc::{format, string::String};
use core::{fmt, fmt::Write, str::FromStr};

use smallvec::SmallVec;

use super::{MoveError, MoveErrorKind};
use crate::{
    board::Square,
    movegen::Move,
    rules::{Rules, SquareName},
    util::Quoted,
};

/// The squares that a text holds without allocating.
const INLINE_SQUARES: usize = 5;

/// Parsed move text, such as `11-15`, `c3:e5:g7` or `14~9-13` (huff 14, then 9-13).
///
/// Parsing takes any letter case, spaces between the parts, and `-`, `x` or `:` alike; algebraic
/// squares need no sign at all. [`Position::resolve`](crate::Position::resolve) finds the move that
/// is meant.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct MoveText {
    huff: Option<SquareName>,
    /// There are at least two squares.
    squares: SmallVec<[SquareName; INLINE_SQUARES]>,
    /// The ASCII character that is printed between the squares.
    sign: u8,
}

impl MoveText {
    /// The most squares that a move's text can have. No capture is longer.
    pub const MAX_SQUARES: usize = 64;

    /// The text of a move along these squares, or `None` unless there are from 2 to
    /// [`MAX_SQUARES`](MoveText::MAX_SQUARES) of them.
    pub fn from_squares(squares: impl IntoIterator<Item = SquareName>) -> Option<MoveText> {
        let squares: SmallVec<_> = squares
            .into_iter()
            .take(MoveText::MAX_SQUARES + 1)
            .collect();
        if !(2..=MoveText::MAX_SQUARES).contains(&squares.len()) {
            return None;
        }
        let sign = if squares.len() > 2 { b'x' } else { b'-' };
        Some(MoveText {
            huff: None,
            squares,
            sign,
        })
    }

    /// The text of a move along these squares, in the game's own notation.
    pub(super) fn along(rules: &Rules, mv: Move, squares: &[Square]) -> MoveText {
        let mut names = SmallVec::with_capacity(squares.len());
        for &square in squares {
            names.push(rules.name_of(square));
        }
        let sign = if mv.is_capture() {
            rules.capture_sign() as u8
        } else {
            b'-'
        };
        MoveText {
            huff: mv.huff().map(|square| rules.name_of(square)),
            squares: names,
            sign,
        }
    }

    /// The squares as written: the first, any on the way, and the last.
    #[inline]
    pub fn squares(&self) -> &[SquareName] {
        &self.squares
    }

    /// The piece to be huffed first.
    #[inline]
    pub fn huff(&self) -> Option<SquareName> {
        self.huff
    }
}

impl FromStr for MoveText {
    type Err = MoveError;

    #[inline]
    fn from_str(text: &str) -> Result<MoveText, MoveError> {
        match parse_two_numbers(text) {
            Some(parsed) => Ok(parsed),
            None => parse(text),
        }
    }
}

/// The fast path. Archives hold millions of moves, and nearly all have the shape of `32-28` or
/// `19x28`. It gives the same result as [`parse`], to which `None` leaves the text.
#[inline]
fn parse_two_numbers(text: &str) -> Option<MoveText> {
    let &[from_tens, from_units, sign, to_tens, to_units] = text.as_bytes() else {
        return None;
    };
    if sign != b'-' && sign != b'x' {
        return None;
    }
    let from = SquareName::from_two_digits(from_tens, from_units)?;
    let to = SquareName::from_two_digits(to_tens, to_units)?;
    // The buffer is filled whole, which is quicker than pushing. Only two squares of it count.
    let mut buffer = [to; INLINE_SQUARES];
    buffer[0] = from;
    Some(MoveText {
        huff: None,
        squares: SmallVec::from_buf_and_len(buffer, 2),
        sign,
    })
}

/// Parses every form of move text. Each turn of the loop reads a square and the sign after it.
fn parse(text: &str) -> Result<MoveText, MoveError> {
    let bytes = text.as_bytes();
    let mut parsed = MoveText {
        huff: None,
        squares: SmallVec::new(),
        sign: b'-',
    };
    let mut at = skip_spaces(bytes, 0);
    loop {
        let Some((name, len)) = SquareName::read(&bytes[at..]) else {
            return Err(bad_text(text, at, "a square"));
        };
        if parsed.squares.len() == MoveText::MAX_SQUARES {
            return Err(bad_text(text, at, "the end, as no capture is this long,"));
        }
        parsed.squares.push(name);
        at = skip_spaces(bytes, at + len);
        match bytes.get(at).map(u8::to_ascii_lowercase) {
            None if parsed.squares.len() >= 2 => return Ok(parsed),
            // The first square turns out to be a huff.
            Some(b'~') if parsed.squares.len() == 1 && parsed.huff.is_none() => {
                parsed.huff = parsed.squares.pop();
            }
            Some(b'-') => {}
            Some(sign @ (b'x' | b':')) => parsed.sign = sign,
            // A file letter starts the next square, so there is no sign to step over.
            Some(b'a'..=b'l') => continue,
            _ => return Err(bad_text(text, at, "- or x")),
        }
        at = skip_spaces(bytes, at + 1);
    }
}

/// The index of the first byte from `at` on that is not a space.
fn skip_spaces(bytes: &[u8], mut at: usize) -> usize {
    while at < bytes.len() && bytes[at].is_ascii_whitespace() {
        at += 1;
    }
    at
}

/// The error for text that has something else at the byte `at`.
#[cold]
fn bad_text(text: &str, at: usize, expected: &str) -> MoveError {
    // Everything before the fault is ASCII, so bytes count columns.
    let column = at + 1;
    let text = Quoted(text);
    let message = format!("{text} is not a move: expected {expected} at column {column}");
    MoveError::new(MoveErrorKind::BadText, message)
}

impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The text is put together first, so that a width pads the whole of it.
        let mut text = String::new();
        if let Some(huff) = self.huff {
            write!(text, "{huff}~")?;
        }
        for (index, name) in self.squares.iter().enumerate() {
            if index > 0 {
                text.push(char::from(self.sign));
            }
            write!(text, "{name}")?;
        }
        f.pad(&text)
    }
}

impl fmt::Debug for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MoveText({self})")
    }
}
