//! Quick ways to read the tags, move numbers and moves that nearly all of an archive is made of.
//! Each gives what the general lexer would, or `None` to leave the text to it.

use std::hint::select_unpredictable;

use super::plain_move::PlainMove;

/// The longest tag's name and value that are read here, in bytes.
const MAX_NAME_LEN: usize = 32;
const MAX_VALUE_LEN: usize = 1024;

/// The first player's move number, at the start of some text.
pub(super) struct PlainNumber {
    pub(super) value: u32,
    pub(super) len: usize,
}

/// A move, at the start of some text.
pub(super) struct MoveWord {
    pub(super) mv: PlainMove,
    pub(super) len: usize,
}

/// A tag, at the start of some text.
pub(super) struct PlainTag<'a> {
    pub(super) name: &'a str,
    pub(super) value: &'a str,
    pub(super) len: usize,
}

/// The next eight bytes of a text, the first of them lowest. Reading from a register spares a load
/// that would have to wait for the length of each part.
#[derive(Clone, Copy)]
struct Bytes(u64);

impl Bytes {
    #[inline(always)]
    fn of(text: &[u8]) -> Option<Bytes> {
        Some(Bytes(u64::from_le_bytes(*text.first_chunk()?)))
    }

    #[inline(always)]
    fn get(self, index: usize) -> u8 {
        (self.0 >> (8 * index)) as u8
    }

    #[inline(always)]
    fn skip(self, len: usize) -> Bytes {
        Bytes(self.0 >> (8 * len))
    }

    /// The one or two digits that come first.
    #[inline(always)]
    fn digits(self) -> Option<Digits> {
        let first = self.get(0).wrapping_sub(b'0');
        let second = self.get(1).wrapping_sub(b'0');
        // How many digits a square has is too random to branch on.
        let has_two = second < 10;
        let both = first.wrapping_mul(10).wrapping_add(second);
        (first < 10).then_some(Digits {
            value: select_unpredictable(has_two, both, first),
            len: 1 + usize::from(has_two),
        })
    }

    /// Whether these bytes show that the move before them is whole. A sign may follow a space.
    #[inline(always)]
    fn ends_move(self) -> bool {
        match self.get(0) {
            b' ' => self.get(1).is_ascii_digit() || b"\n\r*{()".contains(&self.get(1)),
            next => matches!(next, b'\n' | b'\r' | b')'),
        }
    }
}

struct Digits {
    value: u8,
    len: usize,
}

/// One or two digits and a dot, before a blank or a move.
#[inline(always)]
pub(super) fn move_number(text: &[u8]) -> Option<PlainNumber> {
    let bytes = Bytes::of(text)?;
    let digits = bytes.digits()?;
    let after_digits = bytes.skip(digits.len);
    if after_digits.get(0) != b'.' || bytes.get(0) == b'0' {
        return None;
    }
    let is_whole = matches!(
        after_digits.skip(1).0.to_le_bytes(),
        [b' ' | b'\n' | b'\r', ..]
            | [b'0'..=b'9', b'-' | b'x', ..]
            | [b'0'..=b'9', b'0'..=b'9', b'-' | b'x', ..]
    );
    is_whole.then_some(PlainNumber {
        value: digits.value.into(),
        len: digits.len + ".".len(),
    })
}

/// A move such as `32-28`, `9x18` or `24x15x6`.
#[inline(always)]
pub(super) fn numbered_move(text: &[u8]) -> Option<MoveWord> {
    let bytes = Bytes::of(text)?;
    let from = bytes.digits()?;
    let from_sign = bytes.skip(from.len);
    let is_capture = from_sign.get(0) == b'x';
    let to = from_sign.skip(1).digits()?;
    // Two low numbers may be a result, such as `1-1` or `02-00`.
    if from_sign.get(0) != select_unpredictable(is_capture, b'x', b'-')
        || from.value.max(to.value) <= 2
    {
        return None;
    }
    let mut len = from.len + 1 + to.len;
    let mut rest = bytes.skip(len);
    let mut numbers = u64::from(from.value) | (u64::from(to.value) << 8);
    let mut count = 2;
    while !rest.ends_move() {
        rest = Bytes::of(&text[len..])?;
        if rest.get(0) != b'x' || !is_capture || usize::from(count) == PlainMove::MAX_SQUARES {
            return None;
        }
        let next = rest.skip(1).digits()?;
        numbers |= u64::from(next.value) << (8 * count);
        count += 1;
        len += 1 + next.len;
        rest = rest.skip(1 + next.len);
    }
    let mv = PlainMove {
        numbers: *numbers.to_le_bytes().first_chunk()?,
        count,
        is_capture,
    };
    Some(MoveWord { mv, len })
}

/// A tag such as `[Event "Club night"]`, in ASCII and with nothing escaped.
#[inline(always)]
pub(super) fn tag(text: &str) -> Option<PlainTag<'_>> {
    let inside = text.strip_prefix('[')?;
    let mut name_bytes = inside.bytes().take(MAX_NAME_LEN);
    let name_len = name_bytes.position(|byte| !byte.is_ascii_alphanumeric())?;
    let (name, after_name) = inside.split_at_checked(name_len)?;
    let from_value = after_name.strip_prefix(" \"")?;
    let mut value_bytes = from_value.bytes().take(MAX_VALUE_LEN);
    let value_len = value_bytes.position(|byte| !IS_PLAIN_IN_VALUE[usize::from(byte)])?;
    let (value, after_value) = from_value.split_at_checked(value_len)?;
    let after = after_value.strip_prefix("\"]")?;
    let len = text.len() - after.len();
    (!name.is_empty()).then_some(PlainTag { name, value, len })
}

/// For each byte, whether it stands for itself in a tag's value and takes up one column.
static IS_PLAIN_IN_VALUE: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = b' ';
    while byte <= b'~' {
        table[byte as usize] = !matches!(byte, b'"' | b'\\' | b'&');
        byte += 1;
    }
    table
};
