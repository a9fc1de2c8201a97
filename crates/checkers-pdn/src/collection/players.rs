//! The tags in which files name the players.

use checkers_core::Color;

use crate::{record::Record, replay::Entry};

/// The standard's tag for each colour comes first, and then the one in Italian archives.
const WHITE_TAGS: [&str; 2] = ["White", "Bianco"];
const BLACK_TAGS: [&str; 2] = ["Black", "Nero"];
/// PlayStrategy names the players by the order in which they move.
const FIRST_MOVER_TAG: &str = "P1";
const SECOND_MOVER_TAG: &str = "P2";

impl Entry {
    /// The name of the player of one colour, from the `White` or `Black` tag or from what some
    /// sources write instead: `Bianco` and `Nero`, or `P1` and `P2`. A blank or a `?` is no name.
    pub fn player(&self, side: Color) -> Option<&str> {
        let by_color = match side {
            Color::White => WHITE_TAGS,
            Color::Black => BLACK_TAGS,
        };
        let by_turn = if side == self.rules().first_mover() {
            FIRST_MOVER_TAG
        } else {
            SECOND_MOVER_TAG
        };
        let mut tags = by_color.into_iter().chain([by_turn]);
        let tag = tags.find_map(|name| self.record().find_stated_tag(name))?;
        Some(tag.value.trim())
    }
}

/// Whatever the record has in a tag for a player of either colour.
pub(super) fn player_names(record: &Record) -> impl Iterator<Item = &str> {
    [WHITE_TAGS, BLACK_TAGS, [FIRST_MOVER_TAG, SECOND_MOVER_TAG]]
        .into_iter()
        .flatten()
        .filter_map(|name| record.tag(name))
}
