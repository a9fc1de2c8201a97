//! The one move generator. Only this module and the vector kernels know the bit layout.

mod capture;
mod entry;
mod listing;
mod move_list;
mod moves;
mod quiet;
mod routes;
mod scene;
mod source;
mod state;

use capture::Sink;
pub(crate) use entry::{Wanted, can_capture, count, generate, search_captures};
pub use move_list::{MoveList, Moves};
pub use moves::Move;
pub(crate) use routes::{Hop, RouteTable};
pub(crate) use scene::Scene;
pub(crate) use source::{Compiled, Diagonal, Source, source_index, with_source};
pub(crate) use state::{KingRun, State};

/// Evaluates the body with the side to move as a constant, so that a man's directions fold away.
macro_rules! by_color {
    ($turn:expr, |$color:ident| $body:expr) => {
        match $turn {
            $crate::board::Color::White => {
                let $color = $crate::board::Color::White;
                $body
            }
            $crate::board::Color::Black => {
                let $color = $crate::board::Color::Black;
                $body
            }
        }
    };
}

pub(crate) use by_color;
