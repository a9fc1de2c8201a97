//! Many positions at once, one in each lane of a vector.
//!
//! The kernels read the same rules as the scalar generator, through
//! [`Scene`](crate::movegen::Scene). They handle the common cases, and set the rest aside for the
//! scalar generator, which the tests compare them with.
//!
//! | Module | Holds |
//! |---|---|
//! | `vector`, `simd`, `boards`, `queue` | vectors, the bitboards in their lanes, and their storage |
//! | `children`, `jumps`, `chains`, `flights` | quiet moves, single jumps, longer captures and flying kings' captures, in lanes |
//! | `tally` | counting the moves of several directions at once |
//! | `pass`, `counting`, `playing` | the kernels of perft and of playouts |
//! | `families`, `dispatch` | the compiled copies, and the choice among them |
//! | `spread` | sets of squares as the rows of a batch's masks and planes |

mod boards;
mod chain_moves;
mod chains;
mod children;
mod counting;
mod dispatch;
mod families;
mod flights;
mod instructions;
mod jumps;
mod pass;
mod playing;
mod queue;
pub(crate) mod random;
#[cfg(any(vectors = "x86", vectors = "narrow"))]
mod simd;
pub(crate) mod spread;
mod tally;
mod vector;

pub(crate) use counting::Counted;
pub(crate) use dispatch::{Kernels, kernels_for};
pub use instructions::Instructions;
pub(crate) use playing::{GAMES_AT_ONCE, Games, Slot};
pub(crate) use queue::Queue;
