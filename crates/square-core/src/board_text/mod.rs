//! Reads a board as a person types it, or as a spreadsheet saves it.

mod cell;
mod error;
mod line;
mod sheet;

use alloc::{format, vec::Vec};
use core::str::FromStr;

pub use error::{BoardError, BoardErrorKind};
use line::Line;
use sheet::Sheet;

use crate::board::Board;

/// Some editors put this at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// These end a line. The last two are Unicode's next line and line separator.
const LINE_ENDS: [char; 4] = ['\n', '\r', '\u{85}', '\u{2028}'];

/// Each line is a row of cells, the top row first. A cell is a value, or `.`, `-`, `x` or `0` for
/// none. `#` starts a comment. A board drawn with `+---+` and `|` reads too.
///
/// Cells are separated by spaces or, as a spreadsheet saves them, by commas, semicolons or tabs.
/// They may then be empty or quoted. An empty row or column that may or may not be part of the
/// board is refused, and so is an error value such as `#DIV/0!`.
///
/// ```
/// use square_core::Board;
///
/// let saved: Board = "5;;10\r\n;\"50\";\r\n10;;5,00\r\n".parse()?;
/// assert_eq!(saved.to_string(), "5 . 10\n. 50 .\n10 . 5");
/// # Ok::<(), square_core::BoardError>(())
/// ```
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        if text.len() > Board::MAX_TEXT_LEN {
            let message = format!("a board is at most {} bytes of text", Board::MAX_TEXT_LEN);
            return Err(BoardError::new(BoardErrorKind::TooLong, 1, 1, message));
        }
        let text = text
            .trim_start_matches(BYTE_ORDER_MARK)
            .replace("\r\n", "\n");
        let mut lines = Vec::new();
        for (index, line) in text.split(LINE_ENDS).enumerate() {
            lines.push(Line::without_comment(line, index + 1)?);
        }
        Sheet::read(&lines)?.into_board()
    }
}
