//! The way that a move takes across the board.

use alloc::{vec, vec::Vec};

use super::MoveText;
use crate::{
    board::Square,
    movegen::{Hop, Move, RouteGraph},
    position::{Position, variant::Variant},
};

/// One way of making a move. A king that goes straight on between two jumps stops directly behind
/// the first piece, as PDN 3.0 asks.
///
/// ```
/// use checkers_core::{Position, Rules, Square};
///
/// let position = Position::from_fen(Rules::RUSSIAN, "W:Wc3:Bd4,f6")?;
/// let route = position.route(position.legal_moves()[0]).unwrap();
/// let names = |squares: &[Square]| squares.iter().map(Square::to_string).collect::<Vec<_>>();
/// assert_eq!(names(route.squares()), ["c3", "e5", "g7"]);
/// assert_eq!(names(route.captured()), ["d4", "f6"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    squares: Vec<Square>,
    captured: Vec<Square>,
    text: MoveText,
}

impl Route {
    pub(crate) fn new(position: &Position, mv: Move, hops: &[Hop]) -> Route {
        let grid = position.rules().grid();
        let mut squares = Vec::with_capacity(hops.len() + 1);
        let mut captured = Vec::new();
        squares.push(mv.from());
        for hop in hops {
            squares.push(grid.square(hop.stop.into()));
            if let Some(victim) = hop.victim {
                captured.push(grid.square(victim.into()));
            }
        }
        let text = route_text(position, mv, hops);
        Route {
            squares,
            captured,
            text,
        }
    }

    /// The square that the piece leaves, then each one that it lands on.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The captured pieces, in the order in which they are jumped.
    pub fn captured(&self) -> &[Square] {
        &self.captured
    }

    /// The route in long notation.
    pub fn text(&self) -> &MoveText {
        &self.text
    }
}

impl<V: Variant> Position<V> {
    /// The route that stands for a move in text, which is the first of its
    /// [`routes`](Position::routes). An illegal move has none.
    pub fn route(&self, mv: Move) -> Option<Route> {
        if !self.is_legal(mv) {
            return None;
        }
        first_route(&self.to_dynamic(), mv)
    }

    /// Every route by which a move can be made. An illegal move has none.
    ///
    /// In a composed position one move can have millions. Where the position comes from a stranger,
    /// use [`route`](Position::route) or a [`Turn`](crate::Turn).
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    ///
    /// let position = Position::from_fen(Rules::INTERNATIONAL, "W:WK2:B7,8,17,18")?;
    /// let routes = position.routes(position.parse_move("2x2")?);
    /// let texts: Vec<String> = routes.iter().map(|route| route.text().to_string()).collect();
    /// assert_eq!(texts, ["2x11x22x13x2", "2x13x22x11x2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn routes(&self, mv: Move) -> Vec<Route> {
        let mut routes = Vec::new();
        if self.is_legal(mv) {
            let position = self.to_dynamic();
            route_graph(&position, &[mv]).visit_all(&mut |mv, hops| {
                routes.push(Route::new(&position, mv, hops));
            });
        }
        routes
    }
}

/// The routes of some legal moves.
pub(crate) fn route_graph(position: &Position, moves: &[Move]) -> RouteGraph {
    let mut routes = RouteGraph::default();
    routes.fill(&position.rules().movement, &position.state, moves);
    routes
}

/// The route that stands for a legal move in text. A capture that is not legal may have none.
pub(crate) fn first_route(position: &Position, mv: Move) -> Option<Route> {
    let mut first = None;
    route_graph(position, &[mv]).visit_first_routes(&mut |_, hops| {
        first = Some(Route::new(position, mv, hops));
    });
    first
}

/// The first route of each of some legal moves, by one search.
pub(super) fn first_routes(position: &Position, moves: &[Move]) -> Vec<Route> {
    let mut routes = vec![None; moves.len()];
    route_graph(position, moves).visit_first_routes(&mut |place, hops| {
        routes[place] = Some(Route::new(position, moves[place], hops));
    });
    routes
        .into_iter()
        .map(|route| route.expect("a legal move has a route"))
        .collect()
}

/// The long text of a move that makes these hops.
pub(crate) fn route_text(position: &Position, mv: Move, hops: &[Hop]) -> MoveText {
    let grid = position.rules().grid();
    let stops = hops.iter().map(|hop| grid.square(hop.stop.into()));
    MoveText::along(position.rules(), mv, stops)
}

/// The bitboard of the pieces that these hops jump.
pub(crate) fn victims(hops: &[Hop]) -> u128 {
    let mut victims = 0;
    for hop in hops {
        if let Some(bit) = hop.victim {
            victims |= 1 << bit;
        }
    }
    victims
}
