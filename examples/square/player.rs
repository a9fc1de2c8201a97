//! Who plays a seat.

use std::{fmt, str::FromStr};

use kit::{names, text::printable};
use serde::{Deserialize, Serialize};
use square_engine::Level;

/// A player is written as one string, both on the command line and in a saved match.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Player {
    /// A person with this name.
    Human(String),
    Computer(Level),
}

impl Player {
    pub(crate) fn is_human(&self) -> bool {
        matches!(self, Player::Human(_))
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Player, String> {
        match name.parse() {
            Ok(level) => Ok(Player::Computer(level)),
            Err(_) => Ok(Player::Human(names::checked(name)?.into())),
        }
    }
}

impl TryFrom<String> for Player {
    type Error = String;

    fn try_from(name: String) -> Result<Player, String> {
        name.parse()
    }
}

impl From<Player> for String {
    fn from(player: Player) -> String {
        match player {
            Player::Human(name) => name,
            Player::Computer(level) => level.to_string(),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = String::from(self.clone());
        f.pad(&printable(name))
    }
}
