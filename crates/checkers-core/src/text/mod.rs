//! Squares, moves and positions as text.

mod diagram;
mod explain;
mod fen_read;
mod fen_write;
mod move_text;
mod resolve;
mod square_name;

use core::fmt;

pub use diagram::Diagram;
pub(crate) use explain::{explain_clicks, explain_move};
pub use fen_read::{FenError, FenErrorKind};
pub use move_text::MoveText;
pub(crate) use resolve::resolve;
pub use square_name::{ParseSquareError, SquareName};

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
