//! Matches the squares that a player has named to the routes of moves.

use alloc::{vec, vec::Vec};

use super::route_graph;
use crate::{
    board::Square,
    movegen::{Hop, Move, RouteGraph},
    position::Position,
    rules::Rules,
};

/// The squares that some text or some clicks name. They need not make a legal move.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a> {
    pub(crate) huff: Option<Square>,
    /// The piece's square, then squares that it lands on. This is empty only before a first click.
    pub(crate) path: &'a [Square],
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

    /// Visits the routes that the attempt is the start of, or the whole of, with no stop left out.
    /// Of those that also share the next hop, it visits only one.
    pub(crate) fn visit_routes_begun(
        &self,
        position: &Position,
        routes: &RouteGraph,
        visit: &mut dyn FnMut(Move, &[Hop]),
    ) {
        let origin = self.path.first();
        let landings = self.path.get(1..).unwrap_or_default();
        let can_land =
            |number: usize, hop: &Hop| position.squares(hop.stops).contains(landings[number]);
        routes.visit_branches(landings.len(), &can_land, &mut |mv, hops| {
            let is_by_the_piece = origin.is_none_or(|&origin| origin == mv.from());
            if is_by_the_piece && mv.huff() == self.huff && hops.len() >= landings.len() {
                visit(mv, hops);
            }
        });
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
        let routes = route_graph(position, &candidates);
        let mut first = None;
        self.visit_routes_begun(position, &routes, &mut |mv, _| {
            first.get_or_insert(mv);
        });
        first
    }

    /// The places in `moves` of those that best fit the attempt as a whole move, in their order.
    /// The path must have at least two squares.
    pub(super) fn best_matches(&self, position: &Position, moves: &[Move]) -> Vec<usize> {
        let ends = Ends::new(position, self.huff, self.from(), self.to());
        let mut places = Vec::new();
        let mut candidates = Vec::new();
        for (place, &mv) in moves.iter().enumerate() {
            if ends.are_those_of(mv) {
                places.push(place);
                candidates.push(mv);
            }
        }
        let names_stops = self.path.len() > 2;
        if candidates.len() > 1 || names_stops {
            let mut fits = self.best_fits(position, &candidates).into_iter();
            places.retain(|_| fits.next() == Some(true));
        }
        places
    }

    /// For each of the moves, which all have the right ends, whether none fits better. A whole
    /// route beats one of which the attempt leaves stops out.
    fn best_fits(&self, position: &Position, moves: &[Move]) -> Vec<bool> {
        let named_stops = &self.path[1..self.path.len() - 1];
        if named_stops.is_empty() {
            // Two squares are the whole route of a step or a single jump, and abbreviate any other.
            let is_one_hop = |mv: &Move| mv.captured().len() <= 1;
            if moves.iter().any(is_one_hop) {
                return moves.iter().map(is_one_hop).collect();
            }
            return vec![true; moves.len()];
        }
        let routes = route_graph(position, moves);
        let whole = self.moves_named_in_full(position, &routes);
        if !whole.is_empty() {
            return moves.iter().map(|mv| whole.contains(mv)).collect();
        }
        routes.can_stop_on(&square_sets(position, named_stops))
    }

    /// The moves of which the attempt names every stop. A king that goes straight on may stop
    /// further along than the long notation has it, but the long notation is preferred.
    fn moves_named_in_full(&self, position: &Position, routes: &RouteGraph) -> Vec<Move> {
        let grid = position.rules().grid();
        let landings = &self.path[1..];
        let mut exact = Vec::new();
        let mut with_other_stops = Vec::new();
        self.visit_routes_begun(position, routes, &mut |mv, hops| {
            let stops = hops.iter().map(|hop| grid.square(hop.stop.into()));
            if stops.eq(landings.iter().copied()) {
                exact.push(mv);
            } else if hops.len() == landings.len() {
                with_other_stops.push(mv);
            }
        });
        if exact.is_empty() {
            with_other_stops
        } else {
            exact
        }
    }
}

/// Each square as a bitboard of its own, which is how a graph of routes takes them.
pub(super) fn square_sets(position: &Position, squares: &[Square]) -> Vec<u128> {
    let grid = position.rules().grid();
    let mut sets = Vec::new();
    for &square in squares {
        sets.push(grid.bit(square).map_or(0, |bit| 1 << bit));
    }
    sets
}

/// Whether two squares are on one of the lines along which pieces move.
pub(super) fn are_in_line(rules: &Rules, from: Square, to: Square) -> bool {
    let files = from.file.abs_diff(to.file);
    let ranks = from.rank.abs_diff(to.rank);
    if rules.movement.is_orthogonal() {
        files == 0 || ranks == 0
    } else {
        files == ranks
    }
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
