//! A setup, piece by piece. It belongs to no rules, so whatever can be composed can be stored.

use alloc::{format, vec::Vec};
use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, Error},
};

use super::Version;
use crate::{
    board::{Color, Piece, Role, Square},
    position::Setup,
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Setup", deny_unknown_fields)]
struct StoredSetup {
    version: Version,
    turn: Color,
    #[serde(deserialize_with = "deserialize_pieces")]
    pieces: Vec<StoredPiece>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Piece", deny_unknown_fields)]
struct StoredPiece {
    square: Square,
    color: Color,
    role: Role,
    // Few games have these two, so a client may leave them out and send a message's pieces back.
    #[serde(default)]
    king_moves: u8,
    #[serde(default)]
    huffable: bool,
}

/// Reads the pieces, and gives up at a square that is used twice. That bounds their number too.
fn deserialize_pieces<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<StoredPiece>, D::Error> {
    deserializer.deserialize_seq(PiecesVisitor)
}

struct PiecesVisitor;

impl<'de> de::Visitor<'de> for PiecesVisitor {
    type Value = Vec<StoredPiece>;

    #[inline]
    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of pieces")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Vec<StoredPiece>, A::Error> {
        let mut pieces: Vec<StoredPiece> = Vec::new();
        while let Some(piece) = items.next_element::<StoredPiece>()? {
            let square = piece.square;
            if pieces.iter().any(|earlier| earlier.square == square) {
                return Err(Error::custom(format!("square {square} is used twice")));
            }
            pieces.push(piece);
        }
        Ok(pieces)
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pieces = self.placed().iter().map(|placed| StoredPiece {
            square: placed.square,
            color: placed.piece.color(),
            role: placed.piece.role(),
            king_moves: placed.king_moves,
            huffable: placed.huffable,
        });
        let stored = StoredSetup {
            version: Version,
            turn: self.turn(),
            pieces: pieces.collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredSetup::deserialize(deserializer)?;
        let mut setup = Setup::new(stored.turn);
        for piece in stored.pieces {
            setup.place(piece.square, Piece::new(piece.color, piece.role));
            setup.set_king_moves(piece.square, piece.king_moves);
            setup.set_huffable(piece.square, piece.huffable);
        }
        Ok(setup)
    }
}
