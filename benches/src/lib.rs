//! What the benchmarks share.

pub mod work;
pub mod yardstick;
