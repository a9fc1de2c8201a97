//! Short ways to write the matches of a test.

use square_core::{Match, Money, Players, Point, Rules};
use test_kit::golden::Golden;

pub(crate) const GOLDEN: Golden = Golden::of_package(env!("CARGO_MANIFEST_DIR"));

/// The match under the usual rules after these commands, which are separated by spaces.
pub(crate) fn played(players: Players, commands: &str) -> Match {
    let mut game = Match::new(Rules::new(players));
    for word in commands.split_whitespace() {
        game.apply(word.parse().unwrap()).unwrap();
    }
    game
}

pub(crate) fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub(crate) fn money(value: u64) -> Money {
    Money::new(value).unwrap()
}
