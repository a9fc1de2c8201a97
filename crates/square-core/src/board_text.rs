//! Reads a board as a person types it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use crate::board::{Board, MAX_CELLS};
use crate::error::quoted;
use crate::money::Money;

/// The fewest cells along a side.
const MIN_CELLS: usize = Board::MIN_SIDE - 1;

/// Some editors put this at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// DOS editors put this at the end of a file.
const END_OF_FILE_MARK: char = '\u{1a}';
/// These end a line. The last two are Unicode's next line and line separator.
const LINE_ENDS: [char; 4] = ['\n', '\r', '\u{85}', '\u{2028}'];

/// The cause of a [`BoardError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardErrorKind {
    /// The text is longer than [`Board::MAX_TEXT_LEN`].
    TooLong,
    /// A cell is neither blank nor a value that a square can have.
    BadCell,
    /// A row has more or fewer cells than the first.
    Ragged,
    /// The board is outside [`Board::MIN_SIDE`] and [`Board::MAX_SIDE`].
    Size,
}

/// Text that is not a board, with the place of the fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct BoardError {
    kind: BoardErrorKind,
    line: usize,
    column: usize,
    message: String,
}

impl BoardError {
    /// The cause.
    pub fn kind(&self) -> BoardErrorKind {
        self.kind
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

/// One line of a board's text, without its comment.
struct Line<'a> {
    text: &'a str,
    /// The line's number, from 1.
    number: usize,
}

impl<'a> Line<'a> {
    fn new(text: &'a str, number: usize) -> Line<'a> {
        let before_comment = text.split('#').next().unwrap_or(text);
        Line {
            text: before_comment.trim_end_matches(END_OF_FILE_MARK),
            number,
        }
    }

    /// Whether the line is blank, or is the `a b c` under a drawn board.
    fn is_blank_or_file_letters(&self) -> bool {
        let letters = ["a", "b", "c", "d", "e", "f", "g", "h"];
        self.text
            .split_whitespace()
            .zip(letters)
            .all(|(word, letter)| word.eq_ignore_ascii_case(letter))
    }

    /// What lies between the outer bars, if the line is a row of a drawn board. Any text after the
    /// last bar is a note.
    fn between_bars(&self) -> Option<&'a str> {
        let after_first_bar = self.text.trim_start().strip_prefix('|')?;
        let (inside, _note) = after_first_bar.rsplit_once('|')?;
        Some(inside)
    }

    /// The cells, each a slice of the line. Borders and labels have none.
    fn cells(&self) -> Vec<&'a str> {
        let is_border = self.text.contains("+-");
        if is_border || self.is_blank_or_file_letters() {
            return Vec::new();
        }
        if let Some(inside) = self.between_bars() {
            return inside.split('|').map(str::trim).collect();
        }
        self.text
            .split(|c: char| c.is_whitespace() || ",;|".contains(c))
            .filter(|cell| !cell.is_empty())
            .collect()
    }

    /// The values of the cells in fives, if they make a row that may follow `rows_above`. There
    /// must be at least one cell.
    fn read_row(&self, cells: &[&str], rows_above: &[Vec<u16>]) -> Result<Vec<u16>, BoardError> {
        let mut row = Vec::new();
        for cell in cells {
            let Some(fives) = parse_cell(cell) else {
                let message = format!(
                    "{} is not a cell: write a dot, or a multiple of 5 up to {}",
                    quoted(cell),
                    Board::MAX_VALUE
                );
                return Err(self.error_at(cell, BoardErrorKind::BadCell, message));
            };
            row.push(fives);
        }

        // An error points at the first cell too many, or at the last cell if there are too few.
        let cell_or_last = |index: usize| cells[index.min(cells.len() - 1)];
        let width = rows_above.first().unwrap_or(&row).len();
        if row.len() != width {
            let message = format!(
                "this row has {} cells, and the first has {width}",
                row.len()
            );
            return Err(self.error_at(cell_or_last(width), BoardErrorKind::Ragged, message));
        }
        if !(MIN_CELLS..=MAX_CELLS).contains(&width) {
            let message = size_message("cells in a row");
            return Err(self.error_at(cell_or_last(MAX_CELLS), BoardErrorKind::Size, message));
        }
        if rows_above.len() == MAX_CELLS {
            let message = size_message("rows of cells");
            return Err(self.error_at(cells[0], BoardErrorKind::Size, message));
        }
        Ok(row)
    }

    /// An error at a cell. The cell must be a slice of this line, as its address gives the column.
    fn error_at(&self, cell: &str, kind: BoardErrorKind, message: String) -> BoardError {
        let offset = cell.as_ptr().addr() - self.text.as_ptr().addr();
        BoardError {
            kind,
            line: self.number,
            column: self.text[..offset].chars().count() + 1,
            message,
        }
    }
}

/// A cell's value in fives, which is zero for a blank cell.
fn parse_cell(cell: &str) -> Option<u16> {
    if matches!(cell, "" | "." | "-" | "_" | "x" | "X") {
        return Some(0);
    }
    let value: Money = cell.parse().ok()?;
    if value > Board::MAX_VALUE {
        return None;
    }
    Some((value.value() / 5) as u16)
}

fn size_message(what: &str) -> String {
    format!("a board has {MIN_CELLS} to {MAX_CELLS} {what}")
}

/// Each line is a row of cells, the top row first, separated by spaces or commas. A cell is a
/// value, or `.`, `-`, `x` or `0` for none. `#` starts a comment. A board drawn with `+---+` and
/// `|` reads too.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        if text.len() > Board::MAX_TEXT_LEN {
            return Err(BoardError {
                kind: BoardErrorKind::TooLong,
                line: 1,
                column: 1,
                message: format!("a board is at most {} bytes of text", Board::MAX_TEXT_LEN),
            });
        }
        let text = text
            .trim_start_matches(BYTE_ORDER_MARK)
            .replace("\r\n", "\n");
        let mut rows = Vec::new();
        let mut last_row_line = 1;
        for (index, line) in text.split(LINE_ENDS).enumerate() {
            let line = Line::new(line, index + 1);
            let cells = line.cells();
            if cells.is_empty() {
                continue;
            }
            let row = line.read_row(&cells, &rows)?;
            rows.push(row);
            last_row_line = line.number;
        }
        if rows.len() < MIN_CELLS {
            return Err(BoardError {
                kind: BoardErrorKind::Size,
                line: last_row_line,
                column: 1,
                message: size_message("rows of cells"),
            });
        }
        Ok(Board::from_rows(&rows))
    }
}
