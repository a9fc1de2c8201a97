//! A user's text inside a message.

use core::fmt;

/// The most characters that are shown.
const MAX_CHARS: usize = 40;

/// Shows a user's text in quotes, cut short, and with anything that a terminal would obey escaped.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0;
        match text.char_indices().nth(MAX_CHARS) {
            Some((end, _)) => write!(f, "{:?}...", &text[..end]),
            None => write!(f, "{text:?}"),
        }
    }
}
