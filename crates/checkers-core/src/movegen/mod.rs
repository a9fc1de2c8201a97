//! The one move generator.
//!
//! [`Scene`] states the rules of single steps and jumps, for words and vectors alike. `capture`
//! searches whole captures, and `legal` puts captures, quiet moves and huffs together.

mod capture;
#[cfg(test)]
mod copies_agree;
mod legal;
mod listing;
mod move_list;
mod moves;
mod routes;
mod scene;
mod state;
mod steps;
mod transpositions;
mod writer;

pub(crate) use legal::{Wanted, can_capture, count, generate, search_captures};
pub use move_list::{MoveList, Moves};
pub use moves::Move;
pub(crate) use routes::{Gaps, Hop, RouteGraph, jumps_to_list};
pub(crate) use scene::{MenJumps, Scene};
pub(crate) use state::{KingRun, State};
