//! Test helpers for checkers.

pub mod compose;
mod games;
pub mod oracle;
#[cfg(feature = "suites")]
mod properties;

pub use games::game_from;
#[cfg(feature = "suites")]
pub use properties::{for_all_rules, property};
