//! The board and the pieces in a message.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::Serialize;

use crate::{
    board::{Color, Role, Square},
    position::Position,
    rules::Rules,
};

#[derive(Serialize)]
#[serde(rename = "Board")]
pub(super) struct BoardForm {
    files: usize,
    ranks: usize,
    /// The squares that are played on.
    squares: Vec<SquareForm>,
}

#[derive(Serialize)]
#[serde(rename = "Square")]
struct SquareForm {
    square: Square,
    /// What the game's notation calls the square.
    name: String,
    file: usize,
    rank: usize,
}

impl BoardForm {
    #[inline]
    pub(super) fn new(rules: &Rules) -> BoardForm {
        let squares = rules.squares().map(|square| SquareForm {
            square,
            name: rules.name_of(square).to_string(),
            file: square.file().index(),
            rank: square.rank().index(),
        });
        BoardForm {
            files: rules.files().len(),
            ranks: rules.ranks().len(),
            squares: squares.collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename = "Piece")]
pub(super) struct PieceForm {
    square: Square,
    color: Color,
    role: Role,
}

impl PieceForm {
    /// The pieces that stand on any of these squares.
    pub(super) fn list(
        position: &Position,
        squares: impl Iterator<Item = Square>,
    ) -> Vec<PieceForm> {
        let mut pieces = Vec::new();
        for square in squares {
            if let Some(piece) = position.piece_at(square) {
                pieces.push(PieceForm {
                    square,
                    color: piece.color(),
                    role: piece.role(),
                });
            }
        }
        pieces
    }
}
