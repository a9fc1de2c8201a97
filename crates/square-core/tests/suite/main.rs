//! The tests of the public API, in one program so that they link once.

mod batch;
mod bitboards;
mod board;
mod helpers;
mod layers;
mod learning;
mod properties;
mod records;
mod reference;
#[cfg(feature = "serde")]
mod secrets;
mod spreadsheets;
#[cfg(feature = "serde")]
mod stored;
mod svg;
mod symmetries;
mod views;
#[cfg(feature = "serde")]
mod wire;
