//! Reads a board as a person types it.

use alloc::{format, string::String, vec::Vec};
use core::str::FromStr;

use crate::{Board, Money, error::quoted};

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

impl Board {
    /// The longest text, in bytes, that parses as a board.
    pub const MAX_TEXT_LEN: usize = 65_536;
}

/// The cells of a line, each a slice of it.
fn cells(line: &str) -> Vec<&str> {
    let is_file_letters = line
        .split_whitespace()
        .zip('a'..='h')
        .all(|(word, file)| word.eq_ignore_ascii_case(file.encode_utf8(&mut [0])));
    if line.contains("+-") || is_file_letters {
        return Vec::new();
    }
    match (line.find('|'), line.rfind('|')) {
        // A drawn row: what lies outside the bars is a label or a note.
        (Some(first), Some(last)) if first < last && line[..first].trim().is_empty() => {
            line[first + 1..last].split('|').map(str::trim).collect()
        }
        _ => line
            .split(|c: char| c.is_whitespace() || ",;|".contains(c))
            .filter(|cell| !cell.is_empty())
            .collect(),
    }
}

fn fives(cell: &str) -> Option<u16> {
    if matches!(cell, "" | "." | "-" | "_" | "x" | "X") {
        return Some(0);
    }
    let value = cell
        .parse::<Money>()
        .ok()
        .filter(|&value| value <= Board::MAX_VALUE)?;
    Some((value.value() / 5) as u16)
}

/// Each line is a row of cells, the top row first, separated by spaces or commas. A cell is a value, or `.`, `-`,
/// `x` or `0` for none. `#` starts a comment. A board drawn with `+---+` and `|` reads too.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        const CELLS: core::ops::Range<usize> = Board::MIN_SIDE - 1..Board::MAX_SIDE;
        let size = |what| format!("a board has {} to {} {what}", CELLS.start, CELLS.end - 1);
        if text.len() > Board::MAX_TEXT_LEN {
            let message = format!("a board is at most {} bytes of text", Board::MAX_TEXT_LEN);
            return Err(BoardError {
                kind: BoardErrorKind::TooLong,
                line: 1,
                column: 1,
                message,
            });
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let (mut rows, mut last_line) = (Vec::<Vec<u16>>::new(), 1);
        for (whole, number) in text.split(['\n', '\r', '\u{85}', '\u{2028}']).zip(1..) {
            let line = whole
                .split('#')
                .next()
                .unwrap_or(whole)
                .trim_end_matches('\u{1a}');
            let refuse = |kind, cell: &str, message| {
                let column = line[..cell.as_ptr().addr() - line.as_ptr().addr()]
                    .chars()
                    .count()
                    + 1;
                BoardError {
                    kind,
                    line: number,
                    column,
                    message,
                }
            };
            let cells = cells(line);
            let Some(last) = cells.last() else { continue };
            let read = |cell: &&str| {
                let why = || {
                    format!(
                        "{} is not a cell: write a dot, or a multiple of 5 up to {}",
                        quoted(cell),
                        Board::MAX_VALUE
                    )
                };
                fives(cell).ok_or_else(|| refuse(BoardErrorKind::BadCell, cell, why()))
            };
            let row = cells.iter().map(read).collect::<Result<Vec<_>, _>>()?;
            let width = rows.first().map_or(row.len(), Vec::len);
            if row.len() != width {
                let message = format!(
                    "this row has {} cells, and the first has {width}",
                    row.len()
                );
                return Err(refuse(
                    BoardErrorKind::Ragged,
                    cells.get(width).unwrap_or(last),
                    message,
                ));
            } else if !CELLS.contains(&width) {
                return Err(refuse(
                    BoardErrorKind::Size,
                    cells.get(CELLS.end - 1).unwrap_or(last),
                    size("cells in a row"),
                ));
            } else if rows.len() + 1 == CELLS.end {
                return Err(refuse(
                    BoardErrorKind::Size,
                    cells[0],
                    size("rows of cells"),
                ));
            }
            rows.push(row);
            last_line = number;
        }
        if rows.len() < CELLS.start {
            return Err(BoardError {
                kind: BoardErrorKind::Size,
                line: last_line,
                column: 1,
                message: size("rows of cells"),
            });
        }
        Ok(Board::from_rows(&rows))
    }
}
