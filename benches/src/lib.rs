//! What the benchmarks share.

pub mod learner;
pub mod work;
pub mod yardstick;
