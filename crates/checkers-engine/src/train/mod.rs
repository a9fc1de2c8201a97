//! Learns weights for any rules, from the engine's games against itself.

mod journal;
mod logistic;
mod model;
mod opening;
mod round;
mod sample;
mod self_play;
mod shard;
mod trainer;

pub use shard::SelfPlay;
pub use trainer::Trainer;
