#![doc = include_str!("../README.md")]
//!
//! # Where to start
//!
//! | For | Use |
//! |---|---|
//! | a computer player | [`Opponent`] |
//! | its strength | [`Level`] |

mod evaluate;
mod level;
mod memory;
mod opponent;
mod search;

pub use level::{Level, ParseLevelError};
pub use opponent::Opponent;
