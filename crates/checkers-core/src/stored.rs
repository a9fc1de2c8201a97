//! The serde forms. They hold text in named fields, and are rebuilt through the rules on load, so that no stored
//! value can make an invalid state.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Color, Square};
use crate::game::Game;
use crate::notation::MoveText;
use crate::position::variant::Variant;
use crate::position::{Outcome, Position, Reason};
use crate::rules::Rules;

/// Comes first in every form, so that a newer one is refused as such before its other fields are read.
struct Version;

impl Version {
    const CURRENT: u32 = 1;
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Version::CURRENT.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Version, D::Error> {
        match u32::deserialize(deserializer)? {
            Version::CURRENT => Ok(Version),
            0 => Err(Error::custom("there is no format version 0")),
            newer => Err(Error::custom(format!(
                "format version {newer} is newer than this library, which reads version {}",
                Version::CURRENT
            ))),
        }
    }
}

struct Parsed<T>(PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Parsed<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! as_text {
    ($($type:ty: $format:literal),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&format!($format, self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Parsed(PhantomData))
            }
        }
    )*};
}

as_text!(Rules: "{:#}", Square: "{}", MoveText: "{}");

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct StoredPosition {
    version: Version,
    rules: Rules,
    fen: String,
}

impl<V: Variant> Serialize for Position<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredPosition {
            version: Version,
            rules: *self.rules(),
            fen: self.fen(),
        }
        .serialize(serializer)
    }
}

impl<'de, V: Variant> Deserialize<'de> for Position<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPosition { rules, fen, .. } = StoredPosition::deserialize(deserializer)?;
        let other_game = || {
            Error::custom(format!(
                "the position is one of {rules}, which is not the variant asked for"
            ))
        };
        Position::from_fen(V::from_rules(&rules).ok_or_else(other_game)?, &fen)
            .map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", deny_unknown_fields)]
struct StoredOutcome {
    winner: Option<Color>,
    reason: Reason,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredOutcome {
            winner: self.winner(),
            reason: self.reason(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredOutcome { winner, reason } = StoredOutcome::deserialize(deserializer)?;
        let is_win = matches!(
            reason,
            Reason::NoPieces | Reason::Blocked | Reason::FirstKing | Reason::Resignation
        );
        match winner {
            Some(winner) if is_win => Ok(Outcome::win(winner, reason)),
            None if !is_win => Ok(Outcome::draw(reason)),
            _ => Err(Error::custom(format!(
                "a game that ends by {reason} has {} winner",
                if is_win { "a" } else { "no" }
            ))),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct StoredGame {
    version: Version,
    rules: Rules,
    start: String,
    #[serde(deserialize_with = "at_most_a_game")]
    moves: Vec<MoveText>,
    // Named outright, or serde would take a missing field for `None`.
    #[serde(deserialize_with = "Option::deserialize")]
    outcome: Option<Outcome>,
}

fn at_most_a_game<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<MoveText>, D::Error> {
    struct Moves;

    impl<'de> de::Visitor<'de> for Moves {
        type Value = Vec<MoveText>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of moves")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Vec<MoveText>, A::Error> {
            let mut moves = Vec::new();
            while let Some(text) = items.next_element()? {
                if moves.len() == Game::MAX_PLIES {
                    return Err(Error::custom(format!(
                        "a game has at most {} plies",
                        Game::MAX_PLIES
                    )));
                }
                moves.push(text);
            }
            Ok(moves)
        }
    }

    deserializer.deserialize_seq(Moves)
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self
            .history()
            .map(|(position, mv)| position.long_move_text(mv))
            .collect();
        let (rules, start, outcome) = (*self.rules(), self.start().fen(), self.outcome());
        StoredGame {
            version: Version,
            rules,
            start,
            moves,
            outcome,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredGame::deserialize(deserializer)?
            .replay()
            .map_err(Error::custom)
    }
}

impl StoredGame {
    fn replay(&self) -> Result<Game, String> {
        let mut game = Game::from_position(
            Position::from_fen(self.rules, &self.start).map_err(|error| error.to_string())?,
        );
        for (index, text) in self.moves.iter().enumerate() {
            let played = game
                .position()
                .resolve(text)
                .and_then(|mv| game.play_on(mv));
            played.map_err(|error| format!("ply {}: {error}", index + 1))?;
        }
        if let (None, Some(stored)) = (game.outcome(), self.outcome) {
            let declared = match (stored.reason(), stored.winner()) {
                (Reason::Resignation, Some(winner)) => game.resign(!winner),
                (Reason::Agreement, _) => game.agree_draw(),
                _ => game.claim_draw(),
            };
            declared.map_err(|_| {
                format!("the stored outcome, {stored}, does not follow from the moves")
            })?;
        }
        if game.outcome() == self.outcome {
            Ok(game)
        } else {
            Err("the stored outcome does not follow from the moves".into())
        }
    }
}
