#![doc = include_str!("../README.md")]

mod analysis;
mod clock;
mod endgames;
mod engine;
mod eval;
mod file;
mod level;
mod limits;
mod opponent;
pub mod protocol;
mod score;
mod search;
mod train;
mod weights;

pub use analysis::{Analysis, Variation};
pub use clock::Clock;
pub use endgames::Endgames;
pub use engine::Engine;
pub use file::{FileError, FileErrorKind};
pub use level::{Level, ParseLevelError};
pub use limits::Limits;
pub use opponent::Opponent;
pub use score::Score;
pub use train::{SelfPlay, Trainer};
pub use weights::Weights;
