//! The part of the rules that the generator never reads.

use super::{Corner, Drawing, Endings, Notation};
use crate::board::Color;

/// How a game starts, how it is written down, and when it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Regulations {
    /// Ranks left empty behind each side's men at the start.
    pub(crate) empty_back_ranks: u8,
    pub(crate) start_ranks: u8,
    pub(crate) first_mover: Color,
    pub(crate) notation: Notation,
    pub(crate) corner: Corner,
    /// The occurrence of a position that draws. 0 is none.
    pub(crate) repetitions: u8,
    /// Moves by each side, without a man's move or a capture, that draw. 0 is none.
    pub(crate) idle_moves: u8,
    pub(crate) endings: Endings,
    pub(crate) drawing: Drawing,
}
