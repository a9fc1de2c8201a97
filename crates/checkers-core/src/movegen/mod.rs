//! The one move generator.
//!
//! [`Scene`] states the rules of single steps and jumps, for words and vectors alike. `capture`
//! searches whole captures, and `legal` puts captures, quiet moves and huffs together. `targets`
//! finds the same moves as sets, where they need no search.

mod capture;
#[cfg(test)]
mod copies_agree;
mod legal;
mod listing;
mod move_list;
mod move_set;
mod moves;
mod routes;
mod scene;
mod small_move;
mod state;
mod steps;
mod targets;
mod transpositions;
mod unsteps;
mod writer;

pub(crate) use legal::{Wanted, can_capture, can_move, generate, search_captures};
pub use move_list::{MoveList, Moves};
pub use move_set::{MoveSet, MoveSetIter};
pub use moves::Move;
pub(crate) use routes::{Hop, RouteGraph, jumps_to_list};
pub(crate) use scene::{MenJumps, Scene};
pub use small_move::SmallMove;
pub(crate) use state::{KingRun, State};
pub(crate) use targets::{count, move_set};
pub(crate) use unsteps::for_each_unstep;
