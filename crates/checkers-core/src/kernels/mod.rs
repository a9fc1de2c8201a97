//! Many positions at once, one in each lane of a vector.
//!
//! The kernels read the same rules as the scalar generator, through [`Scene`](crate::movegen::Scene). They
//! handle the common cases, and set the rest aside for the scalar generator, which is also their twin in the tests.

mod boards;
mod chains;
mod counting;
mod jumps;
mod kernels;
mod playing;
mod queue;
pub(crate) mod random;
#[cfg(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64")))]
mod simd;
mod vector;

use boards::Boards;
pub use kernels::Instructions;
pub(crate) use kernels::{Kernels, has_kernels, with_kernels};
pub(crate) use playing::{TABLE_SIZE, Table};
pub(crate) use queue::Queue;
pub(crate) use vector::Vector;
