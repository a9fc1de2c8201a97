//! Entering a move one click at a time.

use alloc::{format, vec::Vec};

use crate::{
    board::{Square, Squares},
    movegen::{Hop, Move, RouteGraph},
    notation::{self, Attempt, MoveError, MoveErrorKind, Route},
    position::{Position, variant::Variant},
};

/// A move being entered: a piece to huff if there is one, then the piece to move, then each
/// square that it lands on. It owns a copy of the position, so it can live in an interface's state.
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
    moves: Vec<Move>,
    /// The routes of the piece that was last selected. Finding them costs more than listing the
    /// moves, so it waits for that click.
    routes: RouteGraph,
    huff: Option<Square>,
    path: Vec<Square>,
}

impl Turn {
    /// Starts a move in this position.
    pub fn new<V: Variant>(position: &Position<V>) -> Turn {
        Turn {
            position: position.to_dynamic(),
            moves: position.legal_moves().to_vec(),
            routes: RouteGraph::default(),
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

    #[inline]
    fn clicks(&self) -> Attempt<'_> {
        Attempt {
            huff: self.huff,
            path: &self.path,
        }
    }

    /// Visits a route for each way in which the clicks so far can end or go on.
    #[inline]
    fn visit_routes(&self, visit: &mut dyn FnMut(Move, &[Hop])) {
        self.clicks()
            .visit_routes_begun(&self.position, &self.routes, visit);
    }

    /// The squares that may be clicked next.
    #[inline]
    pub fn next_squares(&self) -> Squares {
        let mut bits = 0;
        if let Some(hops_made) = self.path.len().checked_sub(1) {
            self.visit_routes(&mut |_, hops| {
                bits |= hops.get(hops_made).map_or(0, |next| next.stops);
            });
            return self.position.squares(bits);
        }
        for mv in &self.moves {
            if mv.huff() == self.huff {
                bits |= 1 << mv.origin_bit();
            } else if self.huff.is_none() {
                bits |= mv.huffed::<u128>();
            }
        }
        self.position.squares(bits)
    }

    /// The pieces jumped so far.
    #[inline]
    pub fn captured(&self) -> Squares {
        let hops_made = self.path.len().saturating_sub(1);
        let mut bits = 0;
        // All routes that begin with the same clicks have jumped the same pieces.
        self.visit_routes(&mut |_, hops| bits = notation::victims(&hops[..hops_made]));
        self.position.squares(bits)
    }

    /// The move that the clicks so far make, if the piece may stop here. Where a capture need not
    /// go on, this is how a player stops early.
    #[inline]
    pub fn as_move(&self) -> Option<Move> {
        let mut complete = None;
        self.visit_routes(&mut |mv, hops| {
            if self.path.len() == hops.len() + 1 {
                complete.get_or_insert(mv);
            }
        });
        complete
    }

    /// The route of [`as_move`](Turn::as_move). Give its text to
    /// [`Game::play_text`](crate::Game::play_text), and the game keeps the way that was clicked.
    #[inline]
    pub fn route(&self) -> Option<Route> {
        let mut complete = None;
        self.visit_routes(&mut |mv, hops| {
            if self.path.len() == hops.len() + 1 {
                complete.get_or_insert_with(|| Route::new(&self.position, mv, hops));
            }
        });
        complete
    }

    /// Takes the next square. Returns the move once it is whole and cannot go on.
    ///
    /// # Errors
    ///
    /// The square is not one of [`next_squares`](Turn::next_squares), and why. Nothing changes
    /// then.
    #[inline]
    pub fn click(&mut self, square: Square) -> Result<Option<Move>, MoveError> {
        if !self.next_squares().contains(square) {
            return Err(self.refusal(square));
        }
        if !self.path.is_empty() {
            self.path.push(square);
        } else if self.position.huffable().contains(square) {
            self.huff = Some(square);
        } else {
            self.select(square);
        }
        match self.as_move() {
            Some(mv) if self.next_squares().is_empty() => Ok(Some(mv)),
            _ => Ok(None),
        }
    }

    /// Starts the path with a piece that can move.
    #[inline]
    fn select(&mut self, piece: Square) {
        let mut moves = self.moves.clone();
        moves.retain(|mv| mv.from() == piece && mv.huff() == self.huff);
        self.routes = notation::route_graph(&self.position, &moves);
        self.path.push(piece);
    }

    /// Takes the square on which the chosen piece is dropped. One of the
    /// [`next_squares`](Turn::next_squares) counts as a [`click`](Turn::click). Any other must be
    /// the end of just one of the moves that the clicks so far begin. That move is returned, and
    /// its stops are added to the path.
    ///
    /// A circular capture ends where it starts, so do not pass on a drop that has gone nowhere.
    ///
    /// ```
    /// use checkers_core::{Position, Rules, Turn};
    ///
    /// let rules = Rules::ENGLISH;
    /// let position = Position::from_fen(rules, "W:W22:B10,18")?;
    /// let mut turn = Turn::new(&position);
    /// turn.click(rules.parse_square("22")?)?;
    /// let mv = turn.drag_to(rules.parse_square("6")?)?;
    /// assert_eq!(mv, Some(position.parse_move("22x15x6")?));
    /// assert_eq!(turn.path().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Several moves end there, or a rule forbids the move. Nothing changes then.
    #[inline]
    pub fn drag_to(&mut self, square: Square) -> Result<Option<Move>, MoveError> {
        let is_played_on = self.position.rules().squares().contains(square);
        if self.path.is_empty() || !is_played_on || self.next_squares().contains(square) {
            return self.click(square);
        }
        let (mv, route) = notation::resolve_drag(
            &self.position,
            &self.moves,
            &self.routes,
            self.clicks(),
            square,
        )?;
        self.path.extend(&route.squares()[self.path.len()..]);
        Ok(Some(mv))
    }

    /// Takes back the last click, and returns its square.
    pub fn back(&mut self) -> Option<Square> {
        self.path.pop().or_else(|| self.huff.take())
    }

    /// Why a square cannot be the next click.
    #[cold]
    #[inline]
    fn refusal(&self, square: Square) -> MoveError {
        if self.position.rules().square_name(square).is_none() {
            let message = format!("{square} is not played on");
            return MoveError::new(MoveErrorKind::OffBoard, message).with_square(square);
        }
        let mut path = self.path.clone();
        path.push(square);
        let attempt = Attempt {
            huff: self.huff,
            path: &path,
        };
        notation::explain_clicks(&self.position, &self.moves, attempt)
    }
}
