//! Who plays a side.

use std::{fmt, str::FromStr};

use checkers_core::{Color, Rules};
use checkers_engine::Level;
use kit::{names, text::printable};

#[derive(Clone, PartialEq)]
pub(crate) enum Player {
    /// A person, with any name that they have given.
    Human(Option<String>),
    Computer(Level),
}

impl Player {
    pub(crate) fn is_human(&self) -> bool {
        matches!(self, Player::Human(_))
    }

    pub(crate) fn name(&self) -> Option<&str> {
        match self {
            Player::Human(name) => name.as_deref(),
            Player::Computer(_) => None,
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(word: &str) -> Result<Player, String> {
        if word.trim().eq_ignore_ascii_case(names::HUMAN) {
            return Ok(Player::Human(None));
        }
        match word.trim().parse() {
            Ok(level) => Ok(Player::Computer(level)),
            Err(_) => Ok(Player::Human(Some(
                names::checked(&printable(word))?.to_owned(),
            ))),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Human(name) => f.pad(name.as_deref().unwrap_or(names::HUMAN)),
            Player::Computer(level) => level.fmt(f),
        }
    }
}

/// The players that the command line or a file names. Either may be left open.
#[derive(Clone, Default)]
pub(crate) struct NamedPlayers {
    pub(crate) first: Option<Player>,
    pub(crate) second: Option<Player>,
}

/// Who moves first in a game, and who second.
#[derive(Clone)]
pub(crate) struct Players {
    first: Player,
    second: Player,
}

impl Default for Players {
    fn default() -> Players {
        Players {
            first: Player::Human(None),
            second: Player::Computer(Level::Medium),
        }
    }
}

impl Players {
    pub(crate) fn overruled_by(&self, named: &NamedPlayers) -> Players {
        Players {
            first: named.first.as_ref().unwrap_or(&self.first).clone(),
            second: named.second.as_ref().unwrap_or(&self.second).clone(),
        }
    }

    pub(crate) fn of(&self, side: Color, rules: &Rules) -> &Player {
        if side == rules.first_mover() {
            &self.first
        } else {
            &self.second
        }
    }

    pub(crate) fn has_a_human(&self) -> bool {
        self.first.is_human() || self.second.is_human()
    }

    /// The side that is drawn at the bottom: a lone person's, or else the first mover's.
    pub(crate) fn near_side(&self, rules: &Rules) -> Color {
        if !self.first.is_human() && self.second.is_human() {
            !rules.first_mover()
        } else {
            rules.first_mover()
        }
    }
}
