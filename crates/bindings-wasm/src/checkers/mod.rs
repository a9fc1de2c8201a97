//! Checkers and PDN.

mod archive;
mod clicks;
mod engine;
mod game;
mod pdn_text;
mod rules;
mod tree;
