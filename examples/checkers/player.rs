//! Who plays a side.

use std::{fmt, str::FromStr};

use checkers_engine::Level;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Player {
    Human,
    Computer(Level),
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Player, &'static str> {
        if name.eq_ignore_ascii_case("human") {
            return Ok(Player::Human);
        }
        match name.parse() {
            Ok(level) => Ok(Player::Computer(level)),
            Err(_) => Err("expected human, random, easy, medium or hard"),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Human => f.pad("human"),
            Player::Computer(level) => level.fmt(f),
        }
    }
}
