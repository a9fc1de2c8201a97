//! What the example programs share.
//!
//! Every program ends through [`exit`]. A game implements [`session::Session`] and hands itself to
//! [`play()`], which runs it on a full screen or in plain lines, and looks after its files.

#![deny(missing_docs)]

pub mod canvas;
pub mod exit;
mod keeper;
mod keys;
pub mod language;
mod lines;
pub mod names;
pub mod notice;
mod play;
pub mod progress;
pub mod save;
mod screen;
pub mod session;
pub mod style;
mod terminal;
pub mod text;

pub use play::{Options, fresh_seed, play};

/// Makes `cargo test` compile and run the code samples of the README and the manual.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/engines.md")]
#[doc = include_str!("../../docs/endgames.md")]
#[doc = include_str!("../../docs/recipes.md")]
#[doc = include_str!("../../docs/learning.md")]
#[doc = include_str!("../../docs/variants.md")]
struct Samples;
