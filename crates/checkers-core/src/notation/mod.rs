//! Moves and positions as text, and the reasons for which a move is refused.
//!
//! Text becomes a move in two steps. `move_text` parses it without a position, and `resolve` finds
//! the legal move that it means. If there is none, `explain` finds the rule that forbids it.

mod attempt;
mod checked;
mod diagram;
mod display;
mod drag;
mod explain;
mod fen_error;
mod fen_read;
mod fen_setup;
mod fen_write;
mod move_error;
mod move_text;
mod move_write;
mod resolve;
mod route;

pub(crate) use attempt::Attempt;
pub(crate) use checked::require_legal;
pub use diagram::Diagram;
pub(crate) use drag::resolve_drag;
pub(crate) use explain::explain_clicks;
pub use fen_error::{FenError, FenErrorKind};
pub use move_error::{MoveError, MoveErrorKind};
pub use move_text::MoveText;
pub(crate) use resolve::{matching_moves, matching_route, resolve};
pub use route::Route;
#[cfg(feature = "serde")]
pub(crate) use route::route_text;
pub(crate) use route::{first_route, route_graph, victims};
