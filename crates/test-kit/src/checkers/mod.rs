//! Test helpers for checkers.

pub mod compose;
pub mod oracle;
#[cfg(feature = "suites")]
mod properties;

#[cfg(feature = "suites")]
pub use properties::{for_all_rules, property};
