//! A move as it is written, before any position has been consulted.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::fmt::Write;
use core::str::FromStr;

use smallvec::SmallVec;

use super::{MoveError, MoveErrorKind};
use crate::board::Square;
use crate::movegen::Move;
use crate::rules::{Rules, SquareName};
use crate::util::Quoted;

/// Parsed move text, such as `11-15`, `c3:e5:g7` or `14~9-13` (huff 14, then 9-13).
///
/// Parsing takes any letter case, spaces between the parts, and `-`, `x` or `:` alike; algebraic squares need
/// no sign at all. [`Position::resolve`](crate::Position::resolve) finds the move that is meant.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct MoveText {
    huff: Option<SquareName>,
    /// At least two.
    squares: SmallVec<[SquareName; 5]>,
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
        let sign = if squares.len() > 2 { b'x' } else { b'-' };
        (2..=MoveText::MAX_SQUARES)
            .contains(&squares.len())
            .then_some(MoveText {
                huff: None,
                squares,
                sign,
            })
    }

    pub(crate) fn spell(rules: &Rules, mv: Move, squares: &[Square]) -> MoveText {
        MoveText {
            huff: mv.huff().map(|square| rules.name_of(square)),
            squares: squares
                .iter()
                .map(|&square| rules.name_of(square))
                .collect(),
            sign: if mv.is_capture() {
                rules.capture_sign() as u8
            } else {
                b'-'
            },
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
        // Archives hold millions of moves, nearly all of them two numbers of two digits.
        if let [a, b, sign @ (b'-' | b'x'), c, d] = *text.as_bytes()
            && let (Some(from), Some(to)) =
                (SquareName::of_digits(a, b), SquareName::of_digits(c, d))
        {
            return Ok(MoveText {
                huff: None,
                squares: SmallVec::from_buf_and_len([from, to, to, to, to], 2),
                sign,
            });
        }
        MoveText::read(text)
    }
}

impl MoveText {
    fn read(text: &str) -> Result<MoveText, MoveError> {
        let bytes = text.as_bytes();
        let skip_spaces = |at: usize| {
            at + bytes[at..]
                .iter()
                .take_while(|byte| byte.is_ascii_whitespace())
                .count()
        };
        let mut parsed = MoveText {
            huff: None,
            squares: SmallVec::new(),
            sign: b'-',
        };
        let mut at = skip_spaces(0);
        loop {
            let (name, len) =
                SquareName::read(&bytes[at..]).ok_or_else(|| bad_text(text, at, "a square"))?;
            if parsed.squares.len() == MoveText::MAX_SQUARES {
                return Err(bad_text(text, at, "the end, as no capture is this long,"));
            }
            parsed.squares.push(name);
            at = skip_spaces(at + len);
            match bytes.get(at).map(u8::to_ascii_lowercase) {
                None if parsed.squares.len() >= 2 => return Ok(parsed),
                Some(b'~') if parsed.squares.len() == 1 && parsed.huff.is_none() => {
                    parsed.huff = parsed.squares.pop()
                }
                Some(b'-') => {}
                Some(sign @ (b'x' | b':')) => parsed.sign = sign,
                Some(b'a'..=b'l') => continue,
                _ => return Err(bad_text(text, at, "- or x")),
            }
            at = skip_spaces(at + 1);
        }
    }
}

/// All that precedes `at` is ASCII, so it is a column too.
#[cold]
fn bad_text(text: &str, at: usize, expected: &str) -> MoveError {
    let message = format!(
        "{} is not a move: expected {expected} at column {}",
        Quoted(text),
        at + 1
    );
    MoveError::new(MoveErrorKind::BadText, message)
}

impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.huff.map_or(String::new(), |huff| format!("{huff}~"));
        for (index, name) in self.squares.iter().enumerate() {
            text.extend((index > 0).then_some(char::from(self.sign)));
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
