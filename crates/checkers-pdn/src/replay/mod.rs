//! Applies the rules to records.
//!
//! The `archive` makes a `choice` of rules for each record: those `stated` in its tags or a
//! `guess`, with a `fallback` for a game that does not fit them, and the `former` rules for an old
//! save. It replays the `main_line`, with a quick `lookup` for most moves, and makes an `entry` of
//! what was `played` or hands that to a `visitor`. The whole tree is visited only by `walk`,
//! which checks variations, spells moves for `normalize` and `update`, and traces them for a tree.
//!
//! A `plain_line` that is legal under the first rules to be tried needs none of the choosing.

mod archive;
mod choice;
mod entry;
mod fallback;
mod former;
mod guess;
mod lookup;
mod main_line;
mod normalize;
mod plain_line;
mod played;
mod reading;
mod resolve;
mod setup;
mod stated;
mod update;
mod visitor;
mod walk;

pub use self::{
    archive::Archive,
    entry::Entry,
    guess::Guess,
    visitor::{Flow, Header, Visitor},
};
pub(crate) use self::{
    normalize::standardized,
    walk::{Trace, Visit},
};
