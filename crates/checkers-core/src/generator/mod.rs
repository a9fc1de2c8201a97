//! The one move generator. Only this module and the vector kernels know the bit layout.

mod bits;
mod board;
mod capture;
mod entry;
mod layout;
mod listing;
pub(crate) mod packed;
mod quiet;
mod routes;
mod source;
mod state;

pub(crate) use bits::{Bits, Word};
pub(crate) use board::{Board, Scene};
use capture::Sink;
pub(crate) use entry::{Wanted, can_capture, count, generate, search_captures};
pub(crate) use layout::{BIT_COUNT, Direction, each_jump, each_step};
pub(crate) use routes::{Hop, RouteTable};
pub(crate) use source::{Compiled, Diagonal, Source, source_index, with_source};
pub(crate) use state::{KingRun, State};

/// Evaluates the body with the side to move as a constant, so that a man's directions fold away.
macro_rules! by_color {
    ($turn:expr, |$color:ident| $body:expr) => {
        match $turn {
            $crate::Color::White => {
                let $color = $crate::Color::White;
                $body
            }
            $crate::Color::Black => {
                let $color = $crate::Color::Black;
                $body
            }
        }
    };
}

pub(crate) use by_color;
