//! Test helpers for checkers.

pub mod compose;
pub mod oracle;
