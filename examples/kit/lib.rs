//! What the example programs share.

pub mod canvas;
pub mod exit;
pub mod lines;
pub mod save;
pub mod screen;
pub mod session;

/// Makes `cargo test` compile and run the code samples of the README and the manual.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/recipes.md")]
#[doc = include_str!("../../docs/variants.md")]
struct Samples;
