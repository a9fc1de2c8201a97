//! The tests of the public API, in one program so that they link once.

mod board;
mod helpers;
mod learning;
mod properties;
mod reference;
#[cfg(feature = "serde")]
mod stored;
mod views;
