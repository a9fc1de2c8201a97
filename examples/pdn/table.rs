//! Tab-separated tables, whose cells are safe in a spreadsheet and on a terminal.

use std::fmt;

use kit::text::printable;

/// A spreadsheet takes a cell that starts with one of these for a formula. After a double quote it
/// looks for a formula too, and reads on past the tabs.
const SPREADSHEET_SIGNS: [char; 9] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '"'];
/// Some programs end a row at these, though they are not control characters.
const UNICODE_LINE_BREAKS: [char; 2] = ['\u{2028}', '\u{2029}'];

/// Text from a file, which prints as one cell that nothing will run or obey.
pub(crate) struct Cell<'a>(pub(crate) &'a str);

impl fmt::Display for Cell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.trim();
        if text.starts_with(SPREADSHEET_SIGNS) {
            f.write_str("'")?;
        }
        // Nearly every cell is plain ASCII, which need not be copied.
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return f.write_str(text);
        }
        f.write_str(&printable(text).replace(UNICODE_LINE_BREAKS, " "))
    }
}
