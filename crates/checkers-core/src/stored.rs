//! The serde forms. They hold text in named fields, and are rebuilt through the rules on load, so
//! that no stored value can make an invalid state.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, Error},
};

use crate::{
    board::{Color, Square},
    game::Game,
    notation::{MoveError, MoveText},
    position::{Outcome, Position, Reason, variant::Variant},
    rules::Rules,
};

/// The version of a form. It is the first field, so that a newer form is refused as such before its
/// other fields are read.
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

/// Reads a string, and parses it as a `T`.
struct ParseVisitor<T>(PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for ParseVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Stores a type as the string that this format prints, and loads it with `FromStr`.
macro_rules! store_as_text {
    ($type:ty, $format:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&format!($format, self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(ParseVisitor(PhantomData))
            }
        }
    };
}

store_as_text!(Rules, "{:#}");
store_as_text!(Square, "{}");
store_as_text!(MoveText, "{}");

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct StoredPosition {
    version: Version,
    rules: Rules,
    fen: String,
}

impl<V: Variant> Serialize for Position<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredPosition {
            version: Version,
            rules: *self.rules(),
            fen: self.fen(),
        };
        stored.serialize(serializer)
    }
}

impl<'de, V: Variant> Deserialize<'de> for Position<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPosition { rules, fen, .. } = StoredPosition::deserialize(deserializer)?;
        let Some(variant) = variant_for(&rules) else {
            let message =
                format!("the position is one of {rules}, which is not the variant asked for");
            return Err(Error::custom(message));
        };
        Position::from_fen(variant, &fen).map_err(Error::custom)
    }
}

/// Presets as earlier releases stored them, before their draw rules were corrected.
const EARLIER_PRESETS: [&str; 3] = [
    "international,endings=international",
    "czech,drawing=automatic",
    "antidraughts,idle-moves=25,endings=international",
];

/// The variant as which a position with these stored rules loads.
///
/// A variant that is fixed at compile time can only be today's preset. It takes the preset's
/// earlier forms too. They differ only in draw rules, which a position does not apply.
fn variant_for<V: Variant>(stored: &Rules) -> Option<V> {
    if let Some(variant) = V::from_rules(stored) {
        return Some(variant);
    }
    let is_earlier_preset = EARLIER_PRESETS
        .iter()
        .any(|text| text.parse() == Ok(*stored));
    V::from_rules(&stored.name().parse().ok()?).filter(|_| is_earlier_preset)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", deny_unknown_fields)]
struct StoredOutcome {
    winner: Option<Color>,
    reason: Reason,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredOutcome {
            winner: self.winner(),
            reason: self.reason(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredOutcome { winner, reason } = StoredOutcome::deserialize(deserializer)?;
        let is_win = match reason {
            Reason::NoPieces
            | Reason::Blocked
            | Reason::FirstKing
            | Reason::Resignation
            | Reason::Time
            | Reason::Forfeit
            | Reason::Abandonment => true,
            Reason::Agreement | Reason::Repetition | Reason::IdleMoves | Reason::Ending => false,
            Reason::Adjudication => winner.is_some(),
        };
        match winner {
            Some(winner) if is_win => Ok(Outcome::win(winner, reason)),
            None if !is_win => Ok(Outcome::draw(reason)),
            _ => {
                let article = if is_win { "a" } else { "no" };
                let message = format!("a game that ends by {reason} has {article} winner");
                Err(Error::custom(message))
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct StoredGame {
    version: Version,
    rules: Rules,
    start: String,
    #[serde(deserialize_with = "deserialize_moves")]
    moves: Vec<MoveText>,
    // The function is named here because serde would otherwise take a missing field for `None`.
    #[serde(deserialize_with = "Option::deserialize")]
    outcome: Option<Outcome>,
}

/// Reads a game's moves, and gives up as soon as there are too many, to bound the memory used.
fn deserialize_moves<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<MoveText>, D::Error> {
    deserializer.deserialize_seq(MovesVisitor)
}

struct MovesVisitor;

impl<'de> de::Visitor<'de> for MovesVisitor {
    type Value = Vec<MoveText>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Vec<MoveText>, A::Error> {
        let mut moves = Vec::new();
        while let Some(text) = items.next_element()? {
            if moves.len() == Game::MAX_PLIES {
                return Err(Error::custom(Game::too_long()));
            }
            moves.push(text);
        }
        Ok(moves)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut moves = Vec::with_capacity(self.history().len());
        for (position, mv) in self.history() {
            moves.push(position.long_move_text(mv));
        }
        let stored = StoredGame {
            version: Version,
            rules: *self.rules(),
            start: self.start().fen(),
            moves,
            outcome: self.outcome(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        stored.replay().map_err(Error::custom)
    }
}

impl StoredGame {
    /// Plays the game again, and checks that it ends as stored.
    fn replay(&self) -> Result<Game, String> {
        let start =
            Position::from_fen(self.rules, &self.start).map_err(|error| error.to_string())?;
        let mut game = Game::from_position(start);
        for (index, text) in self.moves.iter().enumerate() {
            if let Err(error) = replay_move(&mut game, text) {
                return Err(format!("ply {}: {error}", index + 1));
            }
        }
        if game.outcome().is_none()
            && let Some(stored) = self.outcome
            && declare(&mut game, stored).is_err()
        {
            return Err(format!(
                "the stored outcome, {stored}, does not follow from the moves"
            ));
        }
        if game.outcome() != self.outcome {
            return Err("the stored outcome does not follow from the moves".into());
        }
        Ok(game)
    }
}

/// Plays a stored move. The players may have played on after a draw rule had ended the game.
fn replay_move(game: &mut Game, text: &MoveText) -> Result<(), MoveError> {
    let mv = game.resolve(text)?;
    game.play_on(mv)
}

/// Makes the declaration that would explain an outcome which the moves alone do not give.
fn declare(game: &mut Game, outcome: Outcome) -> Result<Outcome, MoveError> {
    match (outcome.reason(), outcome.winner()) {
        (Reason::Resignation, Some(winner)) => game.resign(!winner),
        (Reason::Time, Some(winner)) => game.lose_on_time(!winner),
        (Reason::Forfeit, Some(winner)) => game.forfeit(!winner),
        (Reason::Abandonment, Some(winner)) => game.abandon(!winner),
        (Reason::Adjudication, winner) => game.adjudicate(winner),
        (Reason::Agreement, _) => game.agree_draw(),
        _ => game.claim_draw(),
    }
}
