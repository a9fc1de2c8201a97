//! Applies the rules to records.
//!
//! The `archive` makes a `choice` of rules for each record: those `stated` in its tags or a
//! `guess`, with a `fallback` for a game that does not fit them, and the `former` rules for an old
//! save. It replays the `main_line` and makes an `entry`. The whole tree is visited only by `walk`,
//! which checks variations and spells moves for `normalize` and `update`.

mod archive;
mod choice;
mod entry;
mod fallback;
mod former;
mod guess;
mod main_line;
mod normalize;
mod reading;
mod resolve;
mod setup;
mod stated;
mod update;
mod walk;

pub use self::{archive::Archive, entry::Entry, guess::Guess};
