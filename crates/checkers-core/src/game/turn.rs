//! Entering a move one click at a time.

use alloc::format;
use alloc::vec::Vec;

use crate::board::{Square, Squares};
use crate::movegen::{Hop, Move, RouteTable};
use crate::notation;
use crate::notation::{MoveError, MoveErrorKind};
use crate::position::Position;
use crate::position::variant::Variant;

/// A move being entered: a piece to huff if there is one, then the piece to move, then each square that it
/// lands on. It owns a copy of the position, so it can live in an interface's state.
///
/// ```
/// use checkers_core::{Position, Rules, Turn};
///
/// let rules = Rules::ENGLISH;
/// let position = Position::from_fen(rules, "W:W22:B9,10,17,18")?;
/// let mut turn = Turn::new(&position);
/// assert_eq!(turn.click(rules.parse_square("22")?)?, None);
/// assert_eq!(turn.next_squares().len(), 2);
/// assert_eq!(turn.click(rules.parse_square("15")?)?, None);
/// let mv = turn.click(rules.parse_square("6")?)?;
/// assert_eq!(mv, Some(position.parse_move("22x15x6")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Turn {
    position: Position,
    routes: RouteTable,
    huff: Option<Square>,
    path: Vec<Square>,
}

impl Turn {
    /// Starts a move in this position.
    pub fn new<V: Variant>(position: &Position<V>) -> Turn {
        let mut routes = RouteTable::default();
        routes.fill(
            &position.rules().movement,
            &position.state,
            &position.legal_moves(),
        );
        Turn {
            position: position.to_dynamic(),
            routes,
            huff: None,
            path: Vec::new(),
        }
    }

    /// The position before the move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The piece chosen for huffing.
    pub fn huff(&self) -> Option<Square> {
        self.huff
    }

    /// The chosen piece's square, then each one that it has landed on.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// The routes that begin with the clicks so far.
    fn open_routes(&self) -> impl Iterator<Item = (Move, &[Hop])> {
        self.routes.iter().filter(|(mv, hops)| {
            let mut landings = self.path.iter().skip(1).zip(*hops);
            mv.huff() == self.huff
                && self.path.first().is_none_or(|&from| from == mv.from())
                && self.path.len() <= hops.len() + 1
                && landings.all(|(&square, hop)| self.position.squares(hop.stops).contains(square))
        })
    }

    /// The squares that may be clicked next.
    pub fn next_squares(&self) -> Squares {
        let mut bits = self
            .open_routes()
            .fold(0, |bits, (mv, hops)| match self.path.len() {
                0 => bits | 1 << mv.origin_bit(),
                clicks => bits | hops.get(clicks - 1).map_or(0, |hop| hop.stops),
            });
        if self.huff.is_none() && self.path.is_empty() {
            bits = self
                .routes
                .iter()
                .fold(bits, |bits, (mv, _)| bits | mv.huffed::<u128>());
        }
        self.position.squares(bits)
    }

    /// The pieces jumped so far.
    pub fn captured(&self) -> Squares {
        let hops = self.open_routes().next().map_or(&[][..], |(_, hops)| hops);
        let victims = hops
            .iter()
            .take(self.path.len().saturating_sub(1))
            .filter_map(|hop| hop.victim);
        self.position
            .squares(victims.fold(0, |bits, victim| bits | 1 << victim))
    }

    /// The move that the clicks so far make, if the piece may stop here. Where captures are optional, this is
    /// how a player stops early.
    pub fn as_move(&self) -> Option<Move> {
        self.open_routes()
            .find(|(_, hops)| hops.len() + 1 == self.path.len())
            .map(|(mv, _)| mv)
    }

    /// Takes the next square. Returns the move once it is whole and cannot go on.
    ///
    /// # Errors
    ///
    /// The square is not one of [`next_squares`](Turn::next_squares), and why. Nothing changes then.
    pub fn click(&mut self, square: Square) -> Result<Option<Move>, MoveError> {
        if !self.next_squares().contains(square) {
            return Err(self.refusal(square));
        }
        if self.path.is_empty() && self.position.huffable().contains(square) {
            self.huff = Some(square);
        } else {
            self.path.push(square);
        }
        Ok(self.as_move().filter(|_| self.next_squares().is_empty()))
    }

    /// Takes back the last click, and returns its square.
    pub fn back(&mut self) -> Option<Square> {
        self.path.pop().or_else(|| self.huff.take())
    }

    fn refusal(&self, square: Square) -> MoveError {
        if self.position.rules().square_name(square).is_none() {
            return MoveError::new(
                MoveErrorKind::OffBoard,
                format!("{square} is not played on"),
            )
            .about([square]);
        }
        let path: Vec<_> = self.path.iter().copied().chain([square]).collect();
        notation::explain_clicks(&self.position, self.huff, &path)
    }
}
