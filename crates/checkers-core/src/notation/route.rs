//! The way that a move takes across the board.

use alloc::vec::Vec;

use super::MoveText;
use crate::{
    board::Square,
    movegen::{Hop, Move, RouteTable},
    position::{Position, variant::Variant},
};

/// One way of making a move. A king that goes straight on between two jumps stops directly behind
/// the first piece, as PDN 3.0 asks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    squares: Vec<Square>,
    captured: Vec<Square>,
    text: MoveText,
}

impl Route {
    fn new(position: &Position, mv: Move, hops: &[Hop]) -> Route {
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
        let text = MoveText::along(position.rules(), mv, &squares);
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
    /// Every route by which a move can be made. An illegal move has none.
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
            for (mv, hops) in route_table(&position, &[mv]).iter() {
                routes.push(Route::new(&position, mv, hops));
            }
        }
        routes
    }
}

/// The routes of some legal moves.
pub(crate) fn route_table(position: &Position, moves: &[Move]) -> RouteTable {
    let mut routes = RouteTable::default();
    routes.fill(&position.rules().movement, &position.state, moves);
    routes
}

/// The route that stands for a legal move in text. A capture that is not legal may have none.
pub(super) fn first_route(position: &Position, mv: Move) -> Option<Route> {
    let routes = route_table(position, &[mv]);
    let (mv, hops) = routes.iter().next()?;
    Some(Route::new(position, mv, hops))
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
