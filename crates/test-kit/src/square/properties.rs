//! Runs properties of SQUARE.

use square_core::Match;

use super::compose;
use crate::{Choices, property};

/// This is enough for a board and a few hundred commands.
const BYTES_PER_CASE: usize = 900;
const COMMANDS_PER_MATCH: usize = 150;

/// Runs a seeded property.
pub fn property(cases: u32, test: impl FnMut(&mut Choices<'_>)) {
    property::run(cases, BYTES_PER_CASE, test);
}

/// Runs a seeded property on every state of so many random matches.
pub fn for_all_states(matches: u32, mut test: impl FnMut(&Match)) {
    property(matches, |choices| {
        let mut game = Match::new(compose::rules(choices));
        for _ in 0..COMMANDS_PER_MATCH {
            test(&game);
            // A refused command leaves the match as it was.
            let _ = game.apply(compose::command(choices, &game));
        }
    });
}
