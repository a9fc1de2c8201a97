//! Recognises the words of move text other than moves: move numbers, results, marks and positions.
//! Each function looks only at the start of the text that it is given.

use super::token::{TagForm, Token, Word};
use crate::{
    characters::is_dash,
    record::{Mark, split_result},
};

/// The most digits that are read as one number.
const MAX_DIGITS: usize = 32;
/// The most blanks that may stand between two parts of one word.
pub(super) const MAX_PADDING: usize = 8;
/// A position in the middle of a line has fewer bytes than this.
const SETUP_LEN_LIMIT: usize = 1024;

/// How many digits the text starts with.
pub(super) fn count_digits(text: &str) -> usize {
    text.bytes()
        .take(MAX_DIGITS)
        .take_while(u8::is_ascii_digit)
        .count()
}

/// How many spaces and tabs the text starts with.
pub(super) fn count_spaces(text: &str) -> usize {
    text.bytes()
        .take(MAX_PADDING)
        .take_while(|byte| matches!(byte, b' ' | b'\t'))
        .count()
}

/// Any move number: `12.`, `012 .`, `12...` or `12…`.
#[inline]
pub(super) fn move_number(text: &str) -> Option<Word> {
    let (digits, after_digits) = text.split_at(count_digits(text));
    let from_dots = &after_digits[count_spaces(after_digits)..];
    let after_dots = from_dots.trim_start_matches(['.', '…']);
    // This counts bytes, so an ellipsis is as long as three dots.
    let dots = from_dots.len() - after_dots.len();
    if dots == 0 || (dots == 1 && continues_date(after_dots)) {
        return None;
    }
    let token = Token::Number {
        value: digits.parse().ok()?,
        is_second_player: dots > 1,
    };
    Some(Word::new(token, text.len() - after_dots.len()))
}

/// Whether the text after a number and a dot is another number and a dot, as in `17.04.2009`.
fn continues_date(text: &str) -> bool {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    after_digits.len() < text.len() && after_digits.starts_with('.')
}

/// A result such as `1-0`, unless it is only the start of a move such as `1-10`.
#[inline]
pub(super) fn result(text: &str) -> Option<Word> {
    let (spelling, after) = split_result(text)?;
    if after.starts_with(|c: char| c.is_ascii_digit() || is_dash(c) || "xX:".contains(c)) {
        return None;
    }
    let len = text.len() - after.len();
    Some(Word::new(Token::Result(spelling.into()), len))
}

/// A time such as `0:05` or `1:02:30`, whose zeros show that it is no capture. It is stray text.
#[inline]
pub(super) fn clock_time(text: &str) -> Option<Word> {
    let (first, mut rest) = text.split_at(count_digits(text));
    if !rest.starts_with(':') || !matches!(first.len(), 1 | 2) {
        return None;
    }
    let mut is_time = matches!(first, "0" | "00");
    while let Some(after_colon) = rest.strip_prefix(':') {
        let (part, after) = after_colon.split_at(count_digits(after_colon));
        if part.len() != 2 {
            return None;
        }
        // A writer that pads its squares with zeros pads the first one too.
        is_time |= part == "00" || (first.len() == 1 && part.starts_with('0'));
        rest = after;
    }
    let len = text.len() - rest.len();
    is_time.then(|| Word::new(Token::Stray(text[..len].into()), len))
}

/// Three dots or more on their own.
pub(super) fn ellipsis(text: &str) -> Option<Word> {
    let len = text.len() - text.trim_start_matches(['.', '…']).len();
    (len > 0).then(|| Word::new(Token::Ellipsis, len))
}

/// A mark: `!?`, `(!)`, `(*)` or `$14`.
pub(super) fn mark(text: &str) -> Option<Word> {
    if text.starts_with("(*)") {
        return Some(Word::new(Token::Mark(Mark::only_move()), "(*)".len()));
    }
    if let Some(number) = text.strip_prefix('$') {
        let digits = &number[..count_digits(number)];
        let mark = Mark::numbered(digits.parse().ok()?);
        return Some(Word::new(Token::Mark(mark), "$".len() + digits.len()));
    }
    let len = match text.strip_prefix('(') {
        Some(inside) => {
            let signs = count_signs(inside);
            if !inside[signs..].starts_with(')') {
                return None;
            }
            signs + "()".len()
        }
        None => count_signs(text),
    };
    let mark = Mark::from_signs(&text[..len])?;
    Some(Word::new(Token::Mark(mark), len))
}

/// How many of `!` and `?` the text starts with, up to the most that a mark can have.
fn count_signs(text: &str) -> usize {
    text.bytes()
        .take(Mark::MAX_LEN)
        .take_while(|byte| matches!(byte, b'!' | b'?'))
        .count()
}

/// A position in the middle of a line: `/FEN "W:W31:B20"/` or `/W:W31:B20/`.
pub(super) fn setup(text: &str) -> Option<Word> {
    let (inside, _) = text.strip_prefix('/')?.split_once('/')?;
    let fen = inside.split('"').nth(1).unwrap_or(inside);
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || " :,-+.?\"".contains(c);
    let is_setup =
        fen.contains(':') && fen.len() < SETUP_LEN_LIMIT && inside.chars().all(is_allowed);
    is_setup.then(|| Word::new(Token::Setup(fen.into()), inside.len() + "//".len()))
}

/// A position with no tag around it, such as `W:W31-50:B1-20`. It is read as a FEN tag.
pub(super) fn bare_fen(text: &str) -> Option<Word> {
    let is_color = |byte: u8| matches!(byte, b'W' | b'B' | b'w' | b'b');
    let [turn, b':', first_side, ..] = *text.as_bytes() else {
        return None;
    };
    if !is_color(turn) || !is_color(first_side) {
        return None;
    }
    let len = text
        .bytes()
        .take_while(|byte| byte.is_ascii_alphanumeric() || b":,-+.".contains(byte))
        .count();
    let has_both_sides = text["W:".len()..len].contains(':');
    if !has_both_sides {
        return None;
    }
    let token = Token::Tag {
        name: "FEN".into(),
        value: text[..len].into(),
        form: TagForm::Regular,
    };
    Some(Word::new(token, len))
}

/// One or two dashes on their own, which stand for a move that is not known.
pub(super) fn gap(text: &str) -> Option<Word> {
    let after = text.trim_start_matches(is_dash);
    let len = text.len() - after.len();
    let dashes = text[..len].chars().count();
    let stands_alone = after
        .chars()
        .next()
        .is_none_or(|c| c.is_whitespace() || c == ')');
    (matches!(dashes, 1 | 2) && stands_alone).then(|| Word::new(Token::Gap, len))
}

/// Any other text, up to where another token could start.
pub(super) fn stray(text: &str) -> Word {
    // The first character is always taken, so that the lexer moves on. So is a whole run of opening
    // brackets, which would otherwise each be tried as the start of a tag.
    let first_len = text.chars().next().map_or(0, char::len_utf8);
    let brackets = text.len() - text.trim_start_matches('[').len();
    let taken = first_len.max(brackets);
    let len = match text[taken..].find(|c: char| c.is_whitespace() || "{}()[\\".contains(c)) {
        Some(more) => taken + more,
        None => text.len(),
    };
    Word::new(Token::Stray(text[..len].into()), len)
}
