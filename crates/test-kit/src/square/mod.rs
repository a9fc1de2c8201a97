//! Test helpers for SQUARE.

pub mod oracle;
