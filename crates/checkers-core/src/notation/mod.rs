//! Moves and positions as text, and the reasons for which a move is refused.

mod checked;
mod diagram;
mod explain;
mod fen_read;
mod fen_write;
mod move_error;
mod move_text;
mod resolve;
mod route;

pub use diagram::Diagram;
pub(crate) use explain::{explain_clicks, explain_move, game_over};
pub use fen_read::{FenError, FenErrorKind};
pub use move_error::{MoveError, MoveErrorKind};
pub use move_text::MoveText;
pub(crate) use resolve::resolve;
pub use route::Route;
