//! A move as it is written, before any position has been consulted.

use alloc::{format, string::String};
use core::{fmt, fmt::Write, str::FromStr};

use smallvec::SmallVec;

use super::{MoveError, MoveErrorKind};
use crate::{
    board::{File, Square},
    movegen::Move,
    rules::{Notation, Rules, SquareName},
    util::Quoted,
};

/// The squares that a text holds without allocating.
const INLINE_SQUARES: usize = 5;

/// Parsed move text, such as `11-15`, `c3:e5:g7` or `14~9-13` (huff 14, then 9-13).
///
/// Parsing takes any letter case, spaces between the parts, and `-`, `x` or `:` alike; algebraic
/// squares need no sign at all. In short notation the first square is only a file: `cd4`, `d:f6`.
/// Typographic dashes, `×`, and Cyrillic letters that look like Latin ones are read as they look.
/// [`Position::resolve`](crate::Position::resolve) finds the move that is meant.
///
/// ```
/// use checkers_core::{Position, Rules};
///
/// let position = Position::new(Rules::RUSSIAN);
/// assert_eq!(position.parse_move("cd4")?, position.parse_move("c3–d4")?);
/// # Ok::<(), checkers_core::MoveError>(())
/// ```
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
    /// [`MAX_SQUARES`](MoveText::MAX_SQUARES) of them. A lone file, taken from
    /// other text, can only come first and before an algebraic square.
    pub fn from_squares(squares: impl IntoIterator<Item = SquareName>) -> Option<MoveText> {
        let squares: SmallVec<[SquareName; INLINE_SQUARES]> = squares
            .into_iter()
            .take(MoveText::MAX_SQUARES + 1)
            .collect();
        if !(2..=MoveText::MAX_SQUARES).contains(&squares.len()) {
            return None;
        }
        let is_file = |name: &SquareName| name.lone_file().is_some();
        let mixes_notations = is_file(&squares[0]) && squares[1].notation() == Notation::Numeric;
        if mixes_notations || squares[1..].iter().any(is_file) {
            return None;
        }
        let sign = if squares.len() > 2 { b'x' } else { b'-' };
        Some(MoveText {
            huff: None,
            squares,
            sign,
        })
    }

    /// The text of a move along the squares with these numbers, as if it had been parsed, or `None`
    /// unless there are from 2 to [`MAX_SQUARES`](MoveText::MAX_SQUARES) of them.
    ///
    /// ```
    /// use checkers_core::MoveText;
    ///
    /// let is_capture = true;
    /// assert_eq!(MoveText::from_numbers(&[9, 18], is_capture), Some("9x18".parse()?));
    /// # Ok::<(), checkers_core::MoveError>(())
    /// ```
    #[inline]
    pub fn from_numbers(numbers: &[u8], is_capture: bool) -> Option<MoveText> {
        let squares = match *numbers {
            [from, to] => two_squares(SquareName::numbered(from), SquareName::numbered(to)),
            _ if (2..=MoveText::MAX_SQUARES).contains(&numbers.len()) => {
                numbers.iter().copied().map(SquareName::numbered).collect()
            }
            _ => return None,
        };
        Some(MoveText {
            huff: None,
            squares,
            sign: if is_capture { b'x' } else { b'-' },
        })
    }

    /// The text of a move that lands on these squares, in the game's own notation.
    pub(super) fn along(
        rules: &Rules,
        mv: Move,
        landings: impl IntoIterator<Item = Square>,
    ) -> MoveText {
        let mut names = SmallVec::new();
        names.push(rules.name_of(mv.from()));
        for square in landings {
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

    /// The file that the piece leaves, if the text is in short notation and gives no more.
    #[inline]
    pub fn origin_file(&self) -> Option<File> {
        self.squares[0].lone_file()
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
    Some(MoveText {
        huff: None,
        squares: two_squares(from, to),
        sign,
    })
}

#[inline]
fn two_squares(from: SquareName, to: SquareName) -> SmallVec<[SquareName; INLINE_SQUARES]> {
    // The buffer is filled whole, which is quicker than pushing. Only two squares of it count.
    let mut buffer = [to; INLINE_SQUARES];
    buffer[0] = from;
    SmallVec::from_buf_and_len(buffer, 2)
}

/// Parses every form of move text. Each turn of the loop reads a square and the sign after it.
fn parse(text: &str) -> Result<MoveText, MoveError> {
    let mut parsed = MoveText {
        huff: None,
        squares: SmallVec::new(),
        sign: b'-',
    };
    let mut rest = skip_spaces(text);
    loop {
        let square = match SquareName::read_typed(rest) {
            None if parsed.squares.is_empty() => read_short_origin(rest),
            square => square,
        };
        let Some((name, after_square)) = square else {
            return Err(bad_text(text, rest, "a square"));
        };
        if parsed.squares.len() == MoveText::MAX_SQUARES {
            let expected = "the end, as no capture is this long,";
            return Err(bad_text(text, rest, expected));
        }
        parsed.squares.push(name);
        rest = skip_spaces(after_square);

        if rest.is_empty() && parsed.squares.len() >= 2 {
            return Ok(parsed);
        }
        if let Some((sign, after_sign)) = read_sign(rest) {
            if sign != b'-' {
                parsed.sign = sign;
            }
            rest = after_sign;
        } else if let Some(after_sign) = rest.strip_prefix('~')
            && parsed.squares.len() == 1
            && parsed.huff.is_none()
        {
            // The first square turns out to be a huff.
            parsed.huff = parsed.squares.pop();
            rest = skip_spaces(after_sign);
        } else if SquareName::read_lone_file(rest).is_none() {
            // Only a square that begins with a letter needs no sign before it.
            return Err(bad_text(text, rest, "- or x"));
        }
    }
}

/// Reads the lone file with which short notation begins, and returns what follows. A letter counts
/// as one only if an algebraic square comes next.
fn read_short_origin(text: &str) -> Option<(SquareName, &str)> {
    let (file, after_file) = SquareName::read_lone_file(text)?;
    let mut next = skip_spaces(after_file);
    if let Some((_, after_sign)) = read_sign(next) {
        next = after_sign;
    }
    let (square, _) = SquareName::read_typed(next)?;
    (square.notation() == Notation::Algebraic).then_some((file, after_file))
}

/// Reads the sign at the start of the text as ASCII, and returns what follows it and its spaces.
#[inline]
fn read_sign(text: &str) -> Option<(u8, &str)> {
    let mut characters = text.chars();
    let sign = match characters.next()? {
        // These are the hyphens and dashes of typography, the minus sign, and two wide forms.
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}' => b'-',
        // The last two are Cyrillic.
        'x' | 'X' | '×' | 'х' | 'Х' => b'x',
        ':' => b':',
        _ => return None,
    };
    Some((sign, skip_spaces(characters.as_str())))
}

/// As `trim_start`, but quicker where there is no space, as is usual.
#[inline]
fn skip_spaces(text: &str) -> &str {
    match text.as_bytes().first() {
        Some(byte) if !byte.is_ascii_graphic() => text.trim_start(),
        _ => text,
    }
}

/// The error for text that has something else where its end, `rest`, begins.
#[cold]
fn bad_text(text: &str, rest: &str, expected: &str) -> MoveError {
    let column = text[..text.len() - rest.len()].chars().count() + 1;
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
        // Short notation is written without a dash.
        let omits_sign = self.origin_file().is_some() && self.sign == b'-';
        for (index, name) in self.squares.iter().enumerate() {
            if index > usize::from(omits_sign) {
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
