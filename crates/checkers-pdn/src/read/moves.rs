//! Finds where a move ends, however it is spelt. It is copied out in plain ASCII, and the core's
//! [`MoveText`] does the parsing.

use checkers_core::{MoveText, Square, SquareName};

use super::{
    token::{Token, Word},
    words::{self, MAX_PADDING, count_digits, count_spaces},
};
use crate::{characters::is_dash, record::standard_result};

/// The room for a move in plain ASCII, which is more than the longest capture needs.
const SPELLING_LEN: usize = 512;

/// Two numbered squares of two digits each, with nothing between them: `3228`.
pub(super) fn move_without_sign(text: &str) -> Option<Word> {
    let (digits, after) = text.split_at(count_digits(text));
    if digits.len() != 4 || after.starts_with(|c: char| !c.is_whitespace()) {
        return None;
    }
    let from: SquareName = digits[..2].parse().ok()?;
    let to: SquareName = digits[2..].parse().ok()?;
    let text = MoveText::from_squares([from, to])?;
    // Once it was written out with a sign, a move such as `0100` would be read back as a result.
    if standard_result(&text.to_string()).is_some() {
        return None;
    }
    let token = Token::Digits {
        text,
        digits: digits.into(),
    };
    Some(Word::new(token, digits.len()))
}

/// Anything in the shape of a move: two or more squares with signs between them. It may turn out to
/// be a result with spaces or leading zeros in it, or to name a square that no board has.
#[inline(never)]
pub(super) fn any_move(text: &str) -> Option<Word> {
    let first = WrittenSquare::read(text).or_else(|| WrittenSquare::read_lone_file(text))?;
    let is_algebraic = first.file.is_some();
    let mut spelling = Spelling::new();
    spelling.push(None, &first)?;

    let mut rest = first.after;
    while let Some(sign) = WrittenSign::read(rest, spelling.squares, is_algebraic) {
        // Old writers pad a square, or wrap the line, after a sign.
        let padding = sign
            .after
            .bytes()
            .take(MAX_PADDING)
            .take_while(u8::is_ascii_whitespace)
            .count();
        let Some(square) = WrittenSquare::read(&sign.after[padding..]) else {
            break;
        };
        // But in `32-28 - 2. 31-27` the dash is an unknown move, and the 2 starts the next word.
        let starts_next_word =
            padding > 0 && spelling.squares > 1 && square.after.starts_with(['.', '-']);
        if starts_next_word || spelling.push(Some(sign.ascii), &square).is_none() {
            break;
        }
        rest = square.after;
    }
    if spelling.squares < 2 {
        return None;
    }

    let len = text.len() - rest.len();
    let plain = spelling.as_str()?;
    let token = if let Some(result) = standard_result(plain) {
        Token::Result(result.into())
    } else if let Ok(text) = plain.parse::<MoveText>()
        // A capture from square 0 could be read back as a time.
        && !(plain.starts_with('0') && words::clock_time(&text.to_string()).is_some())
    {
        Token::Move {
            text,
            is_capture: spelling.is_capture,
        }
    } else {
        Token::BadMove(text[..len].into())
    };
    Some(Word::new(token, len))
}

/// Whether the text has nothing in it but moves, and the numbers, marks and punctuation of moves.
pub(super) fn has_only_moves(text: &str) -> bool {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;.*".contains(c));
        let word = words::result(rest)
            .or_else(|| words::move_number(rest))
            .or_else(|| any_move(rest))
            .or_else(|| words::mark(rest));
        match word {
            Some(word) => rest = &rest[word.len..],
            None => return rest.is_empty(),
        }
    }
}

/// Whether the text has a move in it that follows a move number, or is its first word.
pub(super) fn has_a_move(text: &str) -> bool {
    text.split('.').any(|part| {
        let part = part.trim_start();
        let is_move = matches!(
            any_move(part).map(|word| word.token),
            Some(Token::Move { .. })
        );
        // This is the size of a board.
        is_move && !part.starts_with("10x10") && !part.starts_with("8x8")
    })
}

/// The ASCII letter of a file.
#[inline]
fn file_letter(c: char) -> Option<u8> {
    match c {
        'a'..='l' | 'A'..='L' => Some(c as u8),
        '\0'..='\x7f' => None,
        _ => foreign_file_letter(c),
    }
}

/// Russian writers type the Cyrillic letters that look like Latin ones, which the core knows. The
/// accented letters are the same bytes, in a file with too little text to show that it is
/// Windows-1251.
#[cold]
fn foreign_file_letter(c: char) -> Option<u8> {
    match c {
        'à' | 'ŕ' => Some(b'a'),
        'ñ' | 'ń' => Some(b'c'),
        'å' | 'ĺ' => Some(b'e'),
        _ => {
            let square: Square = format!("{c}1").parse().ok()?;
            square.file().to_string().bytes().next()
        }
    }
}

/// A square at the start of some text.
struct WrittenSquare<'a> {
    /// The file's letter, if the square is algebraic.
    file: Option<u8>,
    /// The digits of the rank or of the square's number, without leading zeros.
    digits: &'a [u8],
    after: &'a str,
}

impl<'a> WrittenSquare<'a> {
    #[inline]
    fn read(text: &'a str) -> Option<WrittenSquare<'a>> {
        let mut chars = text.chars();
        let file = file_letter(chars.next()?);
        let from_digits = if file.is_some() { chars.as_str() } else { text };
        let (digits, after) = from_digits.split_at(count_digits(from_digits));
        if digits.is_empty() {
            return None;
        }
        let mut digits = digits.as_bytes();
        while let [b'0', _, ..] = digits {
            digits = &digits[1..];
        }
        Some(WrittenSquare {
            file,
            digits,
            after,
        })
    }

    /// Reads the file with which short notation starts, as in `cd4` or `d:f6`. The rest of the move
    /// must follow with no spaces, since a letter on its own is more likely a word.
    fn read_lone_file(text: &'a str) -> Option<WrittenSquare<'a>> {
        let mut chars = text.chars();
        let file = file_letter(chars.next()?)?;
        let after = chars.as_str();
        let sign = WrittenSign::read(after, 0, true).filter(|_| count_spaces(after) == 0)?;
        let target = WrittenSquare::read(sign.after)?;
        let is_short = target.file.is_some() && target.digits.len() <= 2;
        is_short.then_some(WrittenSquare {
            file: Some(file),
            digits: &[],
            after,
        })
    }
}

/// The sign between two squares, at the start of some text.
struct WrittenSign<'a> {
    /// The sign as the core spells it.
    ascii: u8,
    after: &'a str,
}

impl<'a> WrittenSign<'a> {
    /// Reads the sign that follows this many squares of a move, with any spaces before it.
    #[inline]
    fn read(text: &'a str, squares: usize, is_algebraic: bool) -> Option<WrittenSign<'a>> {
        let spaces = count_spaces(text);
        let mut chars = text[spaces..].chars();
        let ascii = match chars.next()? {
            c if is_dash(c) => b'-',
            ':' => b':',
            // The last four are the Cyrillic letter, and its byte read in the wrong encoding.
            'x' | 'X' | '×' | 'х' | 'Х' | 'õ' | 'ő' => b'x',
            // Only the first square can be a piece that is huffed.
            '~' if squares == 1 => b'~',
            // Algebraic squares need no sign, as in `c3d4`.
            c if is_algebraic && spaces == 0 && file_letter(c).is_some() => {
                return Some(WrittenSign {
                    ascii: b'-',
                    after: text,
                });
            }
            _ => return None,
        };
        Some(WrittenSign {
            ascii,
            after: chars.as_str(),
        })
    }
}

/// A move being copied out in plain ASCII, on the stack.
struct Spelling {
    bytes: [u8; SPELLING_LEN],
    len: usize,
    /// How many squares have been copied.
    squares: usize,
    /// Whether any sign so far is that of a capture.
    is_capture: bool,
}

impl Spelling {
    #[inline]
    fn new() -> Spelling {
        Spelling {
            bytes: [0; SPELLING_LEN],
            len: 0,
            squares: 0,
            is_capture: false,
        }
    }

    /// Appends a square and the sign before it. Gives `None` if there is no room.
    #[inline]
    fn push(&mut self, sign: Option<u8>, square: &WrittenSquare<'_>) -> Option<()> {
        if let Some(sign) = sign {
            self.push_byte(sign)?;
        }
        if let Some(file) = square.file {
            self.push_byte(file)?;
        }
        for &digit in square.digits {
            self.push_byte(digit)?;
        }
        self.squares += 1;
        self.is_capture |= matches!(sign, Some(b'x' | b':'));
        Some(())
    }

    #[inline]
    fn push_byte(&mut self, byte: u8) -> Option<()> {
        *self.bytes.get_mut(self.len)? = byte;
        self.len += 1;
        Some(())
    }

    fn as_str(&self) -> Option<&str> {
        str::from_utf8(&self.bytes[..self.len]).ok()
    }
}
