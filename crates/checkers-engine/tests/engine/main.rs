//! The engine, through the public API.

mod dxp;
mod endgames;
mod golden_games;
mod hub;
mod layers;
mod play;
mod searching;
mod training;
mod weights;
