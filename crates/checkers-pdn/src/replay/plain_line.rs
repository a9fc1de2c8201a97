//! Replays a main line of plain moves before they are made into a record's elements. Nearly every
//! game of a numbered archive is such a line, and is legal as it stands.

use checkers_core::{Game, Move, Position, Rules, Square};

use super::{
    lookup::{is_only_meaning, move_along},
    played::{Played, Stretch, may_name_route},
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
    /// The square with each number.
    squares: [Option<Square>; 256],
}

impl PlainBoard {
    pub(super) fn new(rules: Rules) -> PlainBoard {
        let mut bits = [NO_BIT; 256];
        let mut squares = [None; 256];
        for square in rules.squares() {
            if let Some(number) = rules.square_number(square)
                && let Some(bit) = rules.grid().bit(square)
            {
                bits[usize::from(number)] = bit as u8;
                squares[usize::from(number)] = Some(square);
            }
        }
        PlainBoard {
            start: Position::new(rules),
            bits,
            squares,
        }
    }

    pub(super) fn rules(&self) -> &Rules {
        self.start.rules()
    }

    /// Plays the line from the usual start, if each of its moves fits exactly one legal move.
    pub(super) fn play(&self, plies: &[PlainPly]) -> Option<Played> {
        let mut position = self.start;
        let mut stretch = Stretch::new(self.start, plies.len());
        for ply in plies {
            let mv = match move_along(&position, ply.mv.numbers(), |number| self.bit(number)) {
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

    /// As [`play`](Self::play), but it makes a game. That lists the legal moves at every ply, so
    /// each move is looked up in the list.
    pub(super) fn play_game(&self, plies: &[PlainPly]) -> Option<Game> {
        let mut game = Game::from_position(self.start);
        for ply in plies {
            match self.listed_move(&game, ply.mv.numbers()) {
                Some(mv) => game.play_on(mv).ok()?,
                None => play_only_match(&mut game, ply)?,
            }
        }
        Some(game)
    }

    /// The move that [`move_along`] would find, unless a draw rule has ended the game.
    #[inline(always)]
    fn listed_move(&self, game: &Game, route: &[u8]) -> Option<Move> {
        let from = self.squares[usize::from(*route.first()?)]?;
        let to = self.squares[usize::from(*route.last()?)]?;
        let has_ends = |mv: &&Move| (mv.from() == from) & (mv.to() == to);
        let mv = *game.legal_moves().iter().find(has_ends)?;
        is_only_meaning(game.position(), mv, route, |number| self.bit(number)).then_some(mv)
    }

    #[inline(always)]
    fn bit(&self, number: u8) -> u32 {
        self.bits[usize::from(number)].into()
    }
}

/// Plays the move that the ply means, if only one fits it.
#[inline(never)]
fn play_only_match(game: &mut Game, ply: &PlainPly) -> Option<()> {
    let text = ply.mv.to_text();
    let [mv] = *game.matching_moves(&text) else {
        return None;
    };
    game.play_on(mv).ok()?;
    if may_name_route(mv, &text) {
        game.set_last_route(&text);
    }
    Some(())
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
