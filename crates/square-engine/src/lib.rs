#![doc = include_str!("../README.md")]

mod evaluate;
mod level;
mod memory;
mod opponent;
mod search;

pub use level::{Level, ParseLevelError};
pub use opponent::Opponent;
