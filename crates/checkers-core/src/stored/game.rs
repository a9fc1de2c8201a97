//! A game, as its start, its moves and its outcome.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, Error},
};

use super::Version;
use crate::{
    board::Color,
    game::Game,
    notation::{MoveError, MoveText},
    position::{Outcome, Position, Reason},
    rules::Rules,
};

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
        let stored = StoredGame {
            version: Version,
            rules: *self.rules(),
            start: self.start().fen(),
            moves: self.route_texts(),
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
            // The players may have played on after a draw rule had ended the game.
            if let Err(error) = game.play_text_on(text) {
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
