//! How a record's squares are to be understood.

use checkers_core::{MoveText, Notation, Rules, SquareName};

use crate::record::Record;

/// One way to read a record: the rules, and which way round the record has the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub(super) rules: Rules,
    /// Some sites put the first mover on the low ranks, whatever the colour.
    is_turned: bool,
}

impl Reading {
    /// The board is the usual way round.
    pub(super) fn upright(rules: Rules) -> Reading {
        Reading {
            rules,
            is_turned: false,
        }
    }

    /// The board is turned by half a circle.
    pub(super) fn turned(rules: Rules) -> Reading {
        Reading {
            rules,
            is_turned: true,
        }
    }

    /// A move of a turned board as it is written on the usual one. Gives `None` if the board is not
    /// turned, or lacks one of the squares.
    #[inline]
    pub(super) fn turn_upright(&self, text: &MoveText) -> Option<MoveText> {
        if self.is_turned {
            opposite_move(&self.rules, text)
        } else {
            None
        }
    }
}

/// The move along the opposite squares of the board.
fn opposite_move(rules: &Rules, text: &MoveText) -> Option<MoveText> {
    let mut names = Vec::new();
    for &name in text.squares() {
        let opposite = rules.opposite(rules.locate(name)?)?;
        names.push(rules.square_name(opposite)?);
    }
    MoveText::from_squares(names)
}

/// The notation of the record's first move, or failing that of its set-up.
pub(super) fn notation_of(record: &Record) -> Option<Notation> {
    let square = match record.first_move() {
        Some(text) => text.squares()[0],
        None => first_square_of_fen(record.tag("FEN")?)?,
    };
    Some(square.notation())
}

/// The square of the first piece that a FEN lists. No rules are needed to find it.
fn first_square_of_fen(fen: &str) -> Option<SquareName> {
    // The first field is the side to move. Each of the others is a colour's letter and its pieces.
    for side in fen.split(':').skip(1) {
        let pieces = side.trim().get(1..).unwrap_or_default();
        let first_piece = pieces.split([',', '-', '.']).next().unwrap_or_default();
        if !first_piece.is_empty() {
            return first_piece.trim().trim_start_matches('K').parse().ok();
        }
    }
    None
}
