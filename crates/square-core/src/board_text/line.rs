//! Cuts one line into cells.

use alloc::{format, string::String, vec::Vec};

use super::{
    cell::{is_number, unquote},
    error::{BoardError, BoardErrorKind},
};
use crate::{board::MIN_CELLS, error::quoted};

/// DOS editors put this at the end of a file.
const END_OF_FILE_MARK: char = '\u{1a}';
/// A spreadsheet puts one of these between cells. The comma is tried last, because it may also
/// stand in a number.
const SEPARATORS: [char; 4] = [';', '|', '\t', ','];

fn is_gap(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

/// One line of a board's text, without its comment.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    text: &'a str,
    /// The line's number, from 1.
    number: usize,
}

/// The cells of a line, and how they were told apart.
#[derive(Default)]
pub(super) struct Cells<'a> {
    /// Each is a slice of the line, without its quotes.
    pub(super) texts: Vec<&'a str>,
    pub(super) layout: Layout,
}

/// What stands between the cells of a line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Layout {
    /// Any run of spaces and separators does.
    #[default]
    Typed,
    /// Each cell has a bar on both sides.
    Drawn,
    /// This separator stands once between each cell and the next.
    Separated(char),
}

impl<'a> Line<'a> {
    /// Cuts off the comment. A spreadsheet's error value also starts with `#`, and is refused.
    pub(super) fn without_comment(text: &'a str, number: usize) -> Result<Line<'a>, BoardError> {
        let text = text.trim_end_matches(END_OF_FILE_MARK);
        let whole = Line { text, number };
        let Some(start) = text.find('#') else {
            return Ok(whole);
        };
        let (before, comment) = text.split_at(start);
        // A spreadsheet may put a comment in quotes, like any other text.
        let before = match before.strip_suffix('"') {
            Some(outside) if before.matches('"').count() % 2 == 1 => outside,
            _ => before,
        };
        if let Some(value) = error_value(before, comment) {
            let message = format!(
                "{} is a spreadsheet's error value: mend the cell, or put a space after a # that \
                 starts a comment",
                quoted(value)
            );
            return Err(whole.error_at(value, BoardErrorKind::BadCell, message));
        }
        Ok(Line {
            text: before,
            number,
        })
    }

    pub(super) fn number(&self) -> usize {
        self.number
    }

    /// Whether bars separate the cells, as opposed to enclosing them as in a drawing.
    pub(super) fn is_separated_by_bars(&self) -> bool {
        self.text.contains('|') && self.between_bars().is_none()
    }

    /// What lies between the outer bars, if the line may be a row of a drawn board. Any text after
    /// the last bar is a note, unless it is a value that touches the bar.
    fn between_bars(&self) -> Option<&'a str> {
        let after_first_bar = self.text.trim_start().strip_prefix('|')?;
        let (inside, note) = after_first_bar.rsplit_once('|')?;
        (!is_number(note)).then_some(inside)
    }

    /// Whether the line is the `+---+` between two rows of a drawn board.
    pub(super) fn is_border(&self) -> bool {
        let Some((label, _)) = self.text.split_once("+-") else {
            return false;
        };
        !label.trim().contains([',', ';', '\t'])
    }

    /// Whether the line is the `a b c` under or over a board.
    fn is_file_letters(&self) -> bool {
        let mut words = self.words().filter(|word| !word.is_empty()).peekable();
        words.peek().is_some()
            && words
                .zip(["a", "b", "c", "d", "e", "f", "g", "h"])
                .all(|(word, letter)| word.eq_ignore_ascii_case(letter))
    }

    /// Whether the line is the `sep=;` that tells Excel how to open a file.
    fn is_separator_hint(&self) -> bool {
        let separator = unquote(self.text).strip_prefix("sep=");
        separator.is_some_and(|separator| separator.chars().all(is_gap))
    }

    /// The cells. Borders and labels have none.
    pub(super) fn cells(&self, may_be_drawn: bool) -> Cells<'a> {
        if self.is_border() || self.is_file_letters() || self.is_separator_hint() {
            return Cells::default();
        }
        if may_be_drawn && let Some(inside) = self.between_bars() {
            return Cells {
                texts: inside.split('|').map(unquote).collect(),
                layout: Layout::Drawn,
            };
        }
        self.separated_cells().unwrap_or_else(|| Cells {
            texts: self.words().collect(),
            layout: Layout::Typed,
        })
    }

    fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let words = self.text.split(is_gap);
        words.filter(|word| !word.is_empty()).map(unquote)
    }

    /// The cells, if the line is a row that a spreadsheet could have saved.
    fn separated_cells(&self) -> Option<Cells<'a>> {
        let mut faulty = None;
        for separator in SEPARATORS {
            let cells = Cells {
                texts: self.split_outside_quotes(separator),
                layout: Layout::Separated(separator),
            };
            if cells.texts.len() < MIN_CELLS {
                continue;
            }
            let is_one_word = |text: &&str| !text.contains(is_gap) || is_number(text);
            if cells.texts.iter().all(is_one_word) {
                return Some(cells);
            }
            // People mix their separators, so the line may be typed. But that reading would drop
            // an empty cell or cut a quoted one, and so hide the fault. Tabs may only be spacing.
            let mut up_to_last_filled = cells.texts.iter().rev().skip_while(|text| text.is_empty());
            let has_empty_cell = up_to_last_filled.any(|text| text.is_empty());
            if self.text.contains('"') || (has_empty_cell && separator != '\t') {
                faulty.get_or_insert(cells);
            }
        }
        faulty
    }

    fn split_outside_quotes(&self, separator: char) -> Vec<&'a str> {
        let mut is_in_quotes = false;
        let ends_cell = |c: char| {
            is_in_quotes ^= c == '"';
            c == separator && !is_in_quotes
        };
        self.text.split(ends_cell).map(unquote).collect()
    }

    /// An error at a cell. The cell must be a slice of this line, as its address gives the column.
    pub(super) fn error_at(&self, cell: &str, kind: BoardErrorKind, message: String) -> BoardError {
        let offset = cell.as_ptr().addr() - self.text.as_ptr().addr();
        let column = self.text[..offset].chars().count() + 1;
        BoardError::new(kind, self.number, column, message)
    }
}

/// The error value that `comment` starts with, given the text before it on the line.
///
/// Each language has its own names, such as `#DIV/0!`, `#NV` and `#HODNOTA!`, and a column that is
/// too narrow shows `###`. So this looks for a word in capitals that stands where a cell would.
fn error_value<'a>(before: &str, comment: &'a str) -> Option<&'a str> {
    let end = comment.find(|c| is_gap(c) || c == '"');
    let (word, after) = comment.split_at(end.unwrap_or(comment.len()));
    let after = after.strip_prefix('"').unwrap_or(after);

    let is_name = word.contains(char::is_alphabetic) && !word.contains(char::is_lowercase);
    let is_overflow = word.len() > 1 && word.bytes().all(|byte| byte == b'#');
    if !is_name && !is_overflow {
        return None;
    }
    let is_prose_after = after.contains(|c: char| c.is_lowercase() && c != 'x');
    let has_error_punctuation = word.contains(['!', '?', '/']);
    let stands_as_cell = if after.trim_matches(' ').is_empty() {
        before.trim_end_matches(' ').ends_with(SEPARATORS)
    } else if after.starts_with(SEPARATORS) {
        has_error_punctuation || !is_prose_after
    } else {
        has_error_punctuation && !is_prose_after
    };
    stands_as_cell.then_some(word)
}
