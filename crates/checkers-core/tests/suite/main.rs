//! The tests of the public API, in one program so that they link once.

mod allocation;
mod batch;
mod conformance;
mod draws;
mod fen;
mod game;
mod helpers;
mod instructions;
mod layers;
mod perft;
mod pitfalls;
mod playouts;
mod reasons;
mod reference;
mod rules;
mod setups;
#[cfg(feature = "serde")]
mod stored;
