//! The tests of the public API, in one program so that they link once.

mod allocation;
mod batch;
mod bitboards;
mod conformance;
mod cost;
mod draws;
mod fen;
mod game;
mod helpers;
mod instructions;
mod layers;
mod move_sets;
mod packed;
mod perft;
mod pitfalls;
mod playouts;
mod reasons;
mod reference;
mod rules;
mod setups;
mod short_moves;
#[cfg(feature = "serde")]
mod stored;
mod unmoves;
