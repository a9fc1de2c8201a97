#![doc = include_str!("../README.md")]
//!
//! # Where to start
//!
//! | For | Use |
//! |---|---|
//! | a player of a set strength | [`Opponent`], [`Level`] |
//! | analysis, on any number of threads and with several lines | [`Engine`], [`Analysis`], [`Score`] |
//! | a clock, pondering, or a limit that works on WebAssembly | [`Limits`], [`Clock`] |
//! | teaching it house rules | [`Trainer`], [`Weights`], and [`SelfPlay`] on many machines |
//! | exact endings, from `checkers-tables` or any other source | [`Endgames`] |
//! | talking to other programs | [`protocol::hub`], [`protocol::dxp`] |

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
