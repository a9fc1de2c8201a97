//! Counting move sequences and playing random games, on vector instructions and threads.
//!
//! ```
//! use checkers_core::{Position, perft::{Perft, Playouts}, variant::English};
//!
//! let start = Position::new(English);
//! assert_eq!(Perft::new(8).count(&start)?, 845_931);
//! assert_eq!(Playouts::new(7).play(&start, 0..1000)?.games(), 1000);
//! # Ok::<(), checkers_core::perft::RunError>(())
//! ```

mod count;
#[cfg(feature = "std")]
mod hash_table;
mod monitor;
mod pipeline;
mod plain;
mod playouts;
mod runner;
mod totals;
mod walker;
mod workers;

pub use count::{Perft, Routes};
pub use monitor::{Monitor, RunError};
pub use playouts::Playouts;
pub use totals::Totals;

pub use crate::kernels::Instructions;
