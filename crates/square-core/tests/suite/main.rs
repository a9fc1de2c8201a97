//! The tests of the public API, in one program so that they link once.

mod batch;
mod bitboards;
mod board;
mod helpers;
mod layers;
mod learning;
mod properties;
mod reference;
mod spreadsheets;
#[cfg(feature = "serde")]
mod stored;
mod symmetries;
mod views;
