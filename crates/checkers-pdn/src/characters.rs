//! Characters that word processors and web pages put into text.

use std::borrow::Cow;

/// Whether a character is a hyphen, a dash or a minus sign.
#[inline]
pub(crate) fn is_dash(c: char) -> bool {
    matches!(
        c,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}'
    )
}

/// Whether a character takes up no room: a soft hyphen, a zero-width space or joiner, a mark of
/// writing direction, or a byte-order mark.
pub(crate) fn is_zero_width(c: char) -> bool {
    matches!(
        c,
        '\u{ad}'
            | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}'
    )
}

/// The text as it looks: without zero-width characters, or blanks around it.
pub(crate) fn visible(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.trim().into();
    }
    text.replace(is_zero_width, "").trim().to_owned().into()
}
