//! Reads what one cell holds.

use alloc::{format, string::String};

use super::error::BoardErrorKind;
use crate::{board::Board, error::quoted, money::Money};

/// These stand for a cell without a value.
const BLANKS: [&str; 7] = [".", "-", "\u{2013}", "\u{2014}", "_", "x", "X"];
/// One of these comes before the decimals, and the other may come after the thousands.
const DECIMAL_MARKS: [char; 2] = ['.', ','];
/// These may only come after the thousands. They are three kinds of space and two of apostrophe.
const THOUSANDS_MARKS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '\u{2019}'];

/// Why a cell was refused.
pub(super) struct CellError {
    pub(super) kind: BoardErrorKind,
    pub(super) message: String,
}

/// The text of a cell without the spaces and the quotes around it.
pub(super) fn unquote(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.map_or(cell, str::trim)
}

/// The value of an unquoted cell in fives, which is zero for a blank or an empty cell.
pub(super) fn read_fives(cell: &str) -> Result<u16, CellError> {
    if cell.is_empty() || BLANKS.contains(&cell) {
        return Ok(0);
    }
    let as_whole = Number::whole(cell).fives();
    let as_decimal = Number::decimal(cell).and_then(Number::fives);
    match (as_whole, as_decimal) {
        (Some(whole), Some(decimal)) if whole != decimal => Err(CellError {
            kind: BoardErrorKind::Ambiguous,
            message: format!(
                "{} may be {} or {}: write it with digits only",
                quoted(cell),
                Money::fives(decimal.into()),
                Money::fives(whole.into())
            ),
        }),
        (Some(fives), _) | (None, Some(fives)) => Ok(fives),
        (None, None) => Err(CellError {
            kind: BoardErrorKind::BadCell,
            message: format!(
                "{} is not a cell: write a dot, or a multiple of 5 up to {}",
                quoted(cell),
                Board::MAX_VALUE
            ),
        }),
    }
}

/// Whether the text is one number, even if it has a comma or a space in it.
pub(super) fn is_number(text: &str) -> bool {
    Number::whole(text).is_digits() || Number::decimal(text).is_some_and(Number::is_digits)
}

/// A text cut where a spreadsheet puts its marks in a number. The parts may still hold anything.
#[derive(Clone, Copy)]
struct Number<'a> {
    /// What comes before the thousands mark, if there is one.
    thousands: &'a str,
    units: &'a str,
    decimals: &'a str,
}

impl<'a> Number<'a> {
    /// Reads the text as having no decimals. No value needs more than one thousands mark.
    fn whole(text: &'a str) -> Number<'a> {
        let is_mark = |c| DECIMAL_MARKS.contains(&c) || THOUSANDS_MARKS.contains(&c);
        let (thousands, units) = match text.split_once(is_mark) {
            Some((before, after)) if (1..=3).contains(&before.len()) && after.len() == 3 => {
                (before, after)
            }
            _ => ("", text),
        };
        Number {
            thousands,
            units,
            decimals: "",
        }
    }

    /// Reads the text's last point or comma as the decimal mark, if it can be that.
    fn decimal(text: &'a str) -> Option<Number<'a>> {
        let (whole, decimals) = text.rsplit_once(DECIMAL_MARKS)?;
        let mark = &text[whole.len()..][..1];
        if decimals.is_empty() || whole.contains(mark) {
            return None;
        }
        Some(Number {
            decimals,
            ..Number::whole(whole)
        })
    }

    fn is_digits(self) -> bool {
        let parts = [self.thousands, self.units, self.decimals];
        let mut bytes = parts.iter().flat_map(|part| part.bytes());
        !self.units.is_empty() && bytes.all(|byte| byte.is_ascii_digit())
    }

    /// The value in fives, if a square can have it.
    fn fives(self) -> Option<u16> {
        if self.decimals.bytes().any(|digit| digit != b'0') {
            return None;
        }
        if !self.thousands.is_empty() && !self.is_digits() {
            return None;
        }
        let value: Money = [self.thousands, self.units].concat().parse().ok()?;
        (value <= Board::MAX_VALUE).then_some((value.value() / 5) as u16)
    }
}
