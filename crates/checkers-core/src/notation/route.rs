//! The way that a move takes across the board.

use alloc::vec::Vec;

use super::MoveText;
use crate::board::Square;
use crate::movegen::{Hop, Move, RouteTable};
use crate::position::Position;
use crate::position::variant::Variant;

/// One way of making a move. A king that goes straight on between two jumps stops directly behind the first
/// piece, as PDN 3.0 asks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    squares: Vec<Square>,
    captured: Vec<Square>,
    text: MoveText,
}

impl Route {
    fn new(position: &Position, mv: Move, hops: &[Hop]) -> Route {
        let square = |bit: u8| position.rules().grid().square(bit.into());
        let squares: Vec<_> = [mv.from()]
            .into_iter()
            .chain(hops.iter().map(|hop| square(hop.stop)))
            .collect();
        let captured = hops
            .iter()
            .filter_map(|hop| hop.victim.map(square))
            .collect();
        let text = MoveText::spell(position.rules(), mv, &squares);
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
        if self.is_legal(mv) {
            routes_of_legal(&self.to_dynamic(), mv)
        } else {
            Vec::new()
        }
    }
}

pub(crate) fn routes_of_legal(position: &Position, mv: Move) -> Vec<Route> {
    let mut table = RouteTable::default();
    table.fill(&position.rules().movement, &position.state, &[mv]);
    table
        .iter()
        .map(|(mv, hops)| Route::new(position, mv, hops))
        .collect()
}
