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

/// One or two digits and a dot, before a blank or a move. A space counts as part of the number.
#[inline(always)]
pub(super) fn move_number(text: &[u8]) -> Option<PlainNumber> {
    let digit = |byte: u8| u32::from(byte - b'0');
    let (value, after) = match *text {
        [units @ b'1'..=b'9', b'.', ref after @ ..] => (digit(units), after),
        [
            tens @ b'1'..=b'9',
            units @ b'0'..=b'9',
            b'.',
            ref after @ ..,
        ] => (10 * digit(tens) + digit(units), after),
        _ => return None,
    };
    let spaces = match after {
        [b' ', ..] => 1,
        [b'\n' | b'\r', ..]
        | [b'0'..=b'9', b'-' | b'x', ..]
        | [b'0'..=b'9', b'0'..=b'9', b'-' | b'x', ..] => 0,
        _ => return None,
    };
    let len = text.len() - after.len() + spaces;
    Some(PlainNumber { value, len })
}

/// A move such as `32-28`, `9x18` or `24x15x6`.
#[inline(always)]
pub(super) fn numbered_move(text: &[u8]) -> Option<MoveWord> {
    let (from, after_from) = split_square(text)?;
    let [sign @ (b'-' | b'x'), ref after_sign @ ..] = *after_from else {
        return None;
    };
    let (to, mut rest) = split_square(after_sign)?;
    // These may be results, such as `1-1` and `02-00`.
    if from.max(to) <= 2 {
        return None;
    }
    // The numbers are gathered in one word, which stays in a register.
    let mut numbers = u64::from(from) | (u64::from(to) << 8);
    let mut count = 2;
    while !ends_move(rest) {
        if sign != b'x' || usize::from(count) == PlainMove::MAX_SQUARES {
            return None;
        }
        let (number, after) = split_square(rest.strip_prefix(b"x")?)?;
        numbers |= u64::from(number) << (8 * count);
        count += 1;
        rest = after;
    }
    let mv = PlainMove {
        numbers: *numbers.to_le_bytes().first_chunk()?,
        count,
        is_capture: sign == b'x',
    };
    let len = text.len() - rest.len();
    Some(MoveWord { mv, len })
}

/// Splits one or two digits off a text that goes on after them.
#[inline(always)]
fn split_square(text: &[u8]) -> Option<(u8, &[u8])> {
    let [first @ b'0'..=b'9', second, ..] = *text else {
        return None;
    };
    let first = first - b'0';
    let second = second.wrapping_sub(b'0');
    // How many digits a square has is too random to branch on.
    let has_two = second < 10;
    let number = select_unpredictable(has_two, (10 * first).wrapping_add(second), first);
    Some((number, &text[1 + usize::from(has_two)..]))
}

/// Whether the text shows that the move before it is whole. A sign may follow a space.
#[inline(always)]
fn ends_move(after: &[u8]) -> bool {
    match after {
        [b' ', next, ..] => next.is_ascii_digit() || b"\n\r*{()".contains(next),
        [b'\n' | b'\r' | b')', ..] => true,
        _ => false,
    }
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
