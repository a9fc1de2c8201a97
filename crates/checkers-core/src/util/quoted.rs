//! Users' text inside a message.

use core::fmt;

/// Shows a user's text in a message: in quotes, cut short, and with nothing in it that a terminal would obey.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self
            .0
            .char_indices()
            .nth(40)
            .map_or(self.0.len(), |(index, _)| index);
        write!(
            f,
            "{:?}{}",
            &self.0[..end],
            if end < self.0.len() { "..." } else { "" }
        )
    }
}
