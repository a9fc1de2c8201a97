//! Applies the rules to records.
//!
//! The `archive` chooses each record's rules, from its tags or by a `guess`, with a `fallback` for
//! a game that does not fit them. It replays the `main_line` and makes an `entry`. The whole tree
//! is visited only by `walk`, which checks variations and spells moves for `normalize`.

mod archive;
mod entry;
mod fallback;
mod guess;
mod main_line;
mod normalize;
mod reading;
mod resolve;
mod setup;
mod walk;

pub use self::archive::Archive;
pub use self::entry::Entry;
pub use self::guess::Guess;
