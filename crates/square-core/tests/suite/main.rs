//! The tests of the public API, in one program so that they link once.

mod board;
mod helpers;
mod learning;
mod properties;
mod reference;
mod spreadsheets;
#[cfg(feature = "serde")]
mod stored;
mod views;
