//! Replays a main line of plain moves before they are made into a record's elements. Nearly every
//! game of a numbered archive is such a line, and is legal as it stands.

use checkers_core::{Move, Position, Rules};

use super::{
    lookup::move_along,
    played::{Played, Stretch},
};
use crate::read::PlainPly;

/// Stands for a number that is not on the board. No move starts or ends on this bit.
const NO_BIT: u8 = 127;

/// What it takes to replay plain lines under some rules, worked out once for many games.
#[derive(Debug)]
pub(super) struct PlainBoard {
    start: Position,
    /// The bit of the square with each number.
    bits: [u8; 256],
}

impl PlainBoard {
    pub(super) fn new(rules: Rules) -> PlainBoard {
        let mut bits = [NO_BIT; 256];
        for square in rules.squares() {
            if let Some(number) = rules.square_number(square)
                && let Some(bit) = rules.grid().bit(square)
            {
                bits[usize::from(number)] = bit as u8;
            }
        }
        PlainBoard {
            start: Position::new(rules),
            bits,
        }
    }

    pub(super) fn rules(&self) -> &Rules {
        self.start.rules()
    }

    /// Plays the line from the usual start, if each of its moves fits exactly one legal move.
    pub(super) fn play(&self, plies: &[PlainPly]) -> Option<Played> {
        let bit_of = |number: u8| u32::from(self.bits[usize::from(number)]);
        let mut position = self.start;
        let mut stretch = Stretch::new(self.start, plies.len());
        for ply in plies {
            let mv = match move_along(&position, ply.mv.numbers(), bit_of) {
                Some(mv) => {
                    stretch.moves.push(mv);
                    mv
                }
                None => push_only_match(&mut stretch, &position, ply)?,
            };
            position.play_unchecked(mv);
        }
        Some(Played::whole(stretch, position))
    }
}

/// Adds the move that the ply means, if only one fits it.
#[inline(never)]
fn push_only_match(stretch: &mut Stretch, position: &Position, ply: &PlainPly) -> Option<Move> {
    let text = ply.mv.to_text();
    let [mv] = *position.matching_moves(&text) else {
        return None;
    };
    stretch.push_with_text(mv, &text);
    Some(mv)
}
