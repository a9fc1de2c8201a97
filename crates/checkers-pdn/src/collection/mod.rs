//! Questions about many games, each answered from one pass over their entries.
//!
//! A `filter` picks games by their tags or by a `target` position, `statistics` counts what was
//! played from such a position, and `duplicates` finds the games whose `fingerprint` shows them to
//! be copies. All of them compare tags, such as those of the `players`, as `folded` text.

mod duplicates;
mod filter;
mod fingerprint;
mod folded;
mod players;
mod statistics;
mod target;

pub use self::{
    duplicates::{Duplicate, DuplicateFinder},
    filter::Filter,
    statistics::{NextMove, Statistics},
    target::{Target, TargetError},
};
use crate::{record::GameResult, replay::Entry};

/// The result that the record gives, or else the one on the board.
fn result_of(entry: &Entry) -> Option<GameResult> {
    entry.record().result().or_else(|| {
        let game = entry.game().ok()?;
        Some(GameResult::of(game.outcome()?, game.rules()))
    })
}
