#![doc = include_str!("../README.md")]

mod engine;
mod evaluate;
mod level;
mod limits;
mod noise;
mod opponent;
mod ordering;
mod score;
mod search;
mod transposition;

pub use engine::{Analysis, Engine};
pub use level::{Level, ParseLevelError};
pub use limits::Limits;
pub use opponent::Opponent;
pub use score::Score;
