//! The parts of a message's form that a client draws: the board, the pieces and the winning rows.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{
    board::Board,
    money::Money,
    piece::{Seat, Size},
    point::Point,
    stored::form::at_most,
    validate::{StateError, require},
    view::View,
};

const MAX_POINTS: usize = Board::MAX_SIDE * Board::MAX_SIDE;
/// The pieces of one player.
pub(super) const PIECES_EACH: usize = Size::Small.per_player() + Size::Big.per_player();
pub(super) const MAX_PIECES: usize = Seat::ALL.len() * PIECES_EACH;
/// Four rows take at least ten pieces, so each of two winners has three at most.
pub(super) const MAX_ROWS: usize = 6;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
pub(super) struct StoredBoard {
    files: u8,
    ranks: u8,
    #[serde(deserialize_with = "at_most::<MAX_POINTS, _, _>")]
    points: Vec<StoredPoint>,
    #[serde(deserialize_with = "at_most::<MAX_POINTS, _, _>")]
    squares: Vec<StoredSquare>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Point", deny_unknown_fields)]
struct StoredPoint {
    point: Point,
    file: u8,
    rank: u8,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Square", deny_unknown_fields)]
struct StoredSquare {
    /// The lower left corner.
    point: Point,
    value: Money,
    closed: bool,
}

impl StoredBoard {
    pub(super) fn new(view: &View) -> StoredBoard {
        let board = view.board();
        let closed = view.closed_squares();
        let points = board.points().map(|point| StoredPoint {
            point,
            file: point.file() as u8,
            rank: point.rank() as u8,
        });
        let squares = board.squares().map(|point| StoredSquare {
            point,
            value: board.total_value(point.bit()),
            closed: closed.contains(point),
        });
        StoredBoard {
            files: board.files() as u8,
            ranks: board.ranks() as u8,
            points: points.collect(),
            squares: squares.collect(),
        }
    }

    pub(super) fn load(&self) -> Result<Board, StateError> {
        let files = usize::from(self.files);
        let ranks = usize::from(self.ranks);
        let sides = Board::MIN_SIDE..=Board::MAX_SIDE;
        require(
            sides.contains(&files) && sides.contains(&ranks),
            "a board has from 4 to 8 points along each side",
        )?;
        let mut rows = vec![vec![0; files - 1]; ranks - 1];
        for &StoredSquare { point, value, .. } in &self.squares {
            require(
                point.file() < files - 1 && point.rank() < ranks - 1,
                "a square lies off the board",
            )?;
            require(
                Money::ZERO < value && value <= Board::MAX_VALUE,
                "a square is worth from 5 to 100000",
            )?;
            rows[point.rank()][point.file()] = (value.value() / 5) as u16;
        }
        // A board is given from the top down.
        rows.reverse();
        Ok(Board::from_rows(&rows))
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Piece", deny_unknown_fields)]
pub(super) struct StoredPiece {
    pub(super) point: Point,
    pub(super) seat: Seat,
    pub(super) size: Size,
}

impl StoredPiece {
    /// The pieces that are seen on the board.
    pub(super) fn list(view: &View) -> Vec<StoredPiece> {
        let pieces = view.board().points().filter_map(|point| {
            let piece = view.piece_at(point)?;
            Some(StoredPiece {
                point,
                seat: piece.seat(),
                size: piece.size(),
            })
        });
        pieces.collect()
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Row", deny_unknown_fields)]
pub(super) struct StoredRow {
    seat: Seat,
    #[serde(deserialize_with = "at_most::<{ Board::MAX_SIDE }, _, _>")]
    points: Vec<Point>,
}

impl StoredRow {
    pub(super) fn list(view: &View) -> Vec<StoredRow> {
        let rows = view.winning_rows().map(|(seat, points)| StoredRow {
            seat,
            points: points.collect(),
        });
        rows.collect()
    }
}
