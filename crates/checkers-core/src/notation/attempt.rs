//! Matches the squares that a player has named to the routes of moves.

use alloc::vec::Vec;

use super::route_table;
use crate::{
    board::Square,
    movegen::{Hop, Move},
    position::Position,
};

/// The squares that some text or some clicks name. They need not make a legal move.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a> {
    pub(crate) huff: Option<Square>,
    /// The piece's square, then squares that it lands on. This is empty only before a first click.
    pub(crate) path: &'a [Square],
}

/// How well a route fits the squares that are named between its ends. The best fit sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Every stop is named as the long notation would name it.
    Exact,
    /// Every stop is named, but a king that goes straight on stops further along.
    OtherStops,
    /// Some stops are left out.
    Abbreviated,
}

impl Attempt<'_> {
    /// The first square of a path that is not empty.
    pub(super) fn from(&self) -> Square {
        self.path[0]
    }

    /// The last square of a path that is not empty.
    pub(super) fn to(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    /// Whether the attempt is the start of a route, or the whole of it, with no stop left out.
    pub(crate) fn begins_route(&self, position: &Position, mv: Move, hops: &[Hop]) -> bool {
        if mv.huff() != self.huff {
            return false;
        }
        let Some((&from, landings)) = self.path.split_first() else {
            return true;
        };
        from == mv.from()
            && landings.len() <= hops.len()
            && lands_in_order(position, &hops[..landings.len()], landings)
    }

    /// The first of the moves that has a route which the attempt begins.
    pub(super) fn first_move_begun(&self, position: &Position, moves: &[Move]) -> Option<Move> {
        // Finding routes takes a search, so moves of other pieces are dropped first.
        let mut candidates = Vec::new();
        for &mv in moves {
            if mv.from() == self.from() && mv.huff() == self.huff {
                candidates.push(mv);
            }
        }
        let routes = route_table(position, &candidates);
        for (mv, hops) in routes.iter() {
            if self.begins_route(position, mv, hops) {
                return Some(mv);
            }
        }
        None
    }

    /// Those of the moves that best fit the attempt as a whole move, in their order. The path must
    /// have at least two squares.
    pub(super) fn best_matches(&self, position: &Position, moves: &[Move]) -> Vec<Move> {
        let ends = Ends::new(position, self.huff, self.from(), self.to());
        let mut candidates = Vec::new();
        for &mv in moves {
            if ends.are_those_of(mv) {
                candidates.push(mv);
            }
        }
        let names_stops = self.path.len() > 2;
        if candidates.len() > 1 || (candidates.len() == 1 && names_stops) {
            self.keep_best_fits(position, &mut candidates);
        }
        candidates
    }

    /// Keeps those of the moves, which all have the right ends, whose routes fit best.
    fn keep_best_fits(&self, position: &Position, moves: &mut Vec<Move>) {
        let routes = route_table(position, moves);
        let mut best_fit = Fit::Abbreviated;
        let mut best_moves = Vec::new();
        for (mv, hops) in routes.iter() {
            let Some(fit) = self.fit(position, hops) else {
                continue;
            };
            if fit < best_fit {
                best_fit = fit;
                best_moves.clear();
            }
            if fit == best_fit {
                best_moves.push(mv);
            }
        }
        moves.retain(|mv| best_moves.contains(mv));
    }

    /// How well a route with the right ends fits the squares between them, if it does at all.
    fn fit(&self, position: &Position, hops: &[Hop]) -> Option<Fit> {
        let named = &self.path[1..self.path.len() - 1];
        let stops = &hops[..hops.len() - 1];
        if !lands_in_order(position, stops, named) {
            return None;
        }
        if named.len() < stops.len() {
            return Some(Fit::Abbreviated);
        }
        let grid = position.rules().grid();
        for (index, hop) in stops.iter().enumerate() {
            if grid.square(hop.stop.into()) != named[index] {
                return Some(Fit::OtherStops);
            }
        }
        Some(Fit::Exact)
    }
}

/// Whether the hops can land on all the squares, in their order. Spare hops may be passed over.
fn lands_in_order(position: &Position, hops: &[Hop], squares: &[Square]) -> bool {
    let mut matched = 0;
    for hop in hops {
        if matched < squares.len() && position.squares(hop.stops).contains(squares[matched]) {
            matched += 1;
        }
    }
    matched == squares.len()
}

/// What the short text of a move says: the huff and the two ends. The ends are held as bits, which
/// are quicker to compare with a move than squares are.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    huff: Option<Square>,
    origin_bit: Option<u32>,
    target_bit: Option<u32>,
}

impl Ends {
    #[inline]
    pub(super) fn new(position: &Position, huff: Option<Square>, from: Square, to: Square) -> Ends {
        let grid = position.rules().grid();
        Ends {
            huff,
            origin_bit: grid.bit(from),
            target_bit: grid.bit(to),
        }
    }

    #[inline]
    pub(super) fn are_those_of(&self, mv: Move) -> bool {
        self.origin_bit == Some(mv.origin_bit())
            && self.target_bit == Some(mv.target_bit())
            && self.huff == mv.huff()
    }
}
