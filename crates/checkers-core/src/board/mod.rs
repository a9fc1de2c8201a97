//! Squares, pieces and bitboards, with no rules.

mod bitboards;
mod bits;
pub(crate) mod compass;
mod direction;
mod grid;
mod lines;
pub(crate) mod packed;
mod piece;
mod square;
mod squares;

pub(crate) use bitboards::Board;
pub(crate) use bits::{Bits, Word};
pub(crate) use direction::{ByDirection, Direction, Directions, unrolled};
pub(crate) use grid::BIT_COUNT;
pub use grid::Grid;
pub(crate) use lines::Lines;
pub use piece::{Color, Piece, Role};
pub(crate) use square::MAX_SIDE;
pub use square::{File, Rank, Square};
pub use squares::Squares;
