//! Who plays a side.

use std::{fmt, str::FromStr};

use checkers_core::{Color, Rules};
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
            Err(_) => Err("expected human, random, easy, medium, hard or master"),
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

/// The players that the command line or a file names. Either may be left open.
#[derive(Clone, Copy, Default)]
pub(crate) struct NamedPlayers {
    pub(crate) first: Option<Player>,
    pub(crate) second: Option<Player>,
}

/// Who moves first in a game, and who second.
#[derive(Clone, Copy)]
pub(crate) struct Players {
    first: Player,
    second: Player,
}

impl Default for Players {
    fn default() -> Players {
        Players {
            first: Player::Human,
            second: Player::Computer(Level::Medium),
        }
    }
}

impl Players {
    pub(crate) fn overruled_by(self, named: NamedPlayers) -> Players {
        Players {
            first: named.first.unwrap_or(self.first),
            second: named.second.unwrap_or(self.second),
        }
    }

    pub(crate) fn of(self, side: Color, rules: &Rules) -> Player {
        if side == rules.first_mover() {
            self.first
        } else {
            self.second
        }
    }

    pub(crate) fn has_a_human(self) -> bool {
        self.first == Player::Human || self.second == Player::Human
    }

    /// The side that is drawn at the bottom: a lone person's, or else the first mover's.
    pub(crate) fn near_side(self, rules: &Rules) -> Color {
        if self.first != Player::Human && self.second == Player::Human {
            !rules.first_mover()
        } else {
            rules.first_mover()
        }
    }
}
