//! Solves slices by retrograde analysis, and writes their files.

mod builder;
mod cell;
mod exits;
mod frontier;
mod placements;
mod plan;
mod slice;
mod solver;
mod storage;
mod workers;

pub use builder::Builder;
