//! From text to the legal move that it means.

use alloc::{format, vec::Vec};

use smallvec::SmallVec;

use super::{
    Attempt, MoveError, MoveErrorKind, MoveText, Route,
    attempt::{Ends, are_in_line, square_sets},
    explain::explain_text,
    move_error::list_in_words,
    move_write::long_texts,
    route_graph,
};
use crate::{
    board::{Color, Square},
    movegen::{Gaps, Move, MoveList},
    position::{Position, variant::Variant},
    rules::SquareName,
};

impl<V: Variant> Position<V> {
    /// Reads a move and finds it among the legal ones. See [`MoveText`] for the forms.
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    ///
    /// let position = Position::new(Rules::RUSSIAN);
    /// let mv = position.parse_move("c3-d4")?;
    /// for spelling in ["C3D4", "cd4", "22-18"] {
    ///     assert_eq!(position.parse_move(spelling)?, mv);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is not a move, fits several, or a rule forbids it.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.resolve(&text.parse()?)
    }

    /// Finds the legal move that the text means. Stops on the way may be left out while only
    /// one move fits, and a whole route beats an abbreviation of another.
    ///
    /// # Errors
    ///
    /// The text fits several moves, or a rule forbids it.
    pub fn resolve(&self, text: &MoveText) -> Result<Move, MoveError> {
        resolve(&self.to_dynamic(), &self.legal_moves(), text)
    }

    /// All the legal moves that the text could mean, in their order. There is exactly one when
    /// [`resolve`](Position::resolve) succeeds, and no time goes on explaining why it would not.
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    ///
    /// let position = Position::from_fen(Rules::RUSSIAN, "W:WKc3,Kc5:Bh6")?;
    /// assert_eq!(position.matching_moves(&"cd4".parse()?).len(), 2);
    /// assert!(position.matching_moves(&"cd8".parse()?).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn matching_moves(&self, text: &MoveText) -> MoveList {
        matching_moves(&self.to_dynamic(), &self.legal_moves(), text)
    }

    /// The first of a move's routes that the text fits. There is none if the move is illegal, or
    /// if the text names other ends or stops.
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    ///
    /// let position = Position::from_fen(Rules::INTERNATIONAL, "W:WK2:B7,8,17,18")?;
    /// let text = "2x13x22x2".parse()?;
    /// let route = position.matching_route(position.resolve(&text)?, &text).unwrap();
    /// assert_eq!(route.text().to_string(), "2x13x22x11x2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn matching_route(&self, mv: Move, text: &MoveText) -> Option<Route> {
        if !self.is_legal(mv) {
            return None;
        }
        matching_route(&self.to_dynamic(), mv, text)
    }
}

/// The first route of a legal move that the text fits.
#[inline]
pub(crate) fn matching_route(position: &Position, mv: Move, text: &MoveText) -> Option<Route> {
    let located = Located::new(position, text).ok()?;
    let (&end, stops) = located.landings.split_last()?;
    if located.huff != mv.huff() || !located.origins.contains(&mv.from()) || end != mv.to() {
        return None;
    }
    let stops = square_sets(position, stops);
    let mut route = None;
    route_graph(position, &[mv]).visit_first_routes_through(&stops, Gaps::Allowed, |mv, hops| {
        route = Some(Route::new(position, mv, hops));
    });
    route
}

/// Those of `legal`, which are the position's moves, that the text could mean.
pub(crate) fn matching_moves(position: &Position, legal: &[Move], text: &MoveText) -> MoveList {
    let mut matches = MoveList::new();
    if let Some(mv) = resolve_by_ends(position, legal, text) {
        matches.push(mv);
    } else if let Ok(located) = Located::new(position, text) {
        for mv in located.best_matches(position, legal) {
            matches.push(mv);
        }
    }
    matches
}

/// Finds the text's move among `legal`, which are the position's moves.
pub(crate) fn resolve(
    position: &Position,
    legal: &[Move],
    text: &MoveText,
) -> Result<Move, MoveError> {
    match resolve_by_ends(position, legal, text) {
        Some(mv) => Ok(mv),
        None => resolve_by_routes(position, legal, text),
    }
}

/// The fast path. Nearly all text is two squares, such as `32-28`, that are the ends of only one
/// move. That needs no routes and no allocation. `None` leaves the text to [`resolve_by_routes`].
#[inline]
fn resolve_by_ends(position: &Position, legal: &[Move], text: &MoveText) -> Option<Move> {
    let &[from, to] = text.squares() else {
        return None;
    };
    if text.huff().is_some() {
        return None;
    }
    let rules = position.rules();
    let ends = Ends::new(position, None, rules.locate(from)?, rules.locate(to)?);
    let mut found = None;
    for &mv in legal {
        if !ends.are_those_of(mv) {
            continue;
        }
        if found.is_some() {
            return None;
        }
        // A quiet move's text is its whole route, which beats any other move's abbreviation.
        if !mv.is_capture() {
            return Some(mv);
        }
        found = Some(mv);
    }
    found
}

/// Resolves any text. It stays out of line, so that the fast path needs no large stack frame.
#[inline(never)]
fn resolve_by_routes(
    position: &Position,
    legal: &[Move],
    text: &MoveText,
) -> Result<Move, MoveError> {
    let located = Located::new(position, text).map_err(|name| {
        let why = position.rules().no_such_square(name);
        MoveError::not_allowed(MoveErrorKind::OffBoard, text, &why)
    })?;
    let matches = located.best_matches(position, legal);
    match matches[..] {
        [mv] => Ok(mv),
        [] => Err(located.explain(position, legal, text)),
        _ => Err(ambiguous(position, text, &matches)),
    }
}

/// A list of squares that is long enough for nearly all text without allocating.
type SquareList = SmallVec<[Square; 8]>;

/// The squares that a text names, on the board of one position.
struct Located {
    huff: Option<Square>,
    /// The squares that the piece may be on. In short notation they are those of all the mover's
    /// pieces on the file, and there may be none.
    origins: SquareList,
    /// The squares after the first. There is at least one.
    landings: SquareList,
}

impl Located {
    /// Fails with the first name that is no square of this board.
    fn new(position: &Position, text: &MoveText) -> Result<Located, SquareName> {
        let locate = |name| position.rules().locate(name).ok_or(name);
        let huff = text.huff().map(locate).transpose()?;
        let mut origins = SquareList::new();
        if let Some(file) = text.origin_file() {
            let pieces = position.squares(position.state.pieces_of(position.turn()));
            origins.extend(pieces.filter(|square| square.file() == file));
        } else {
            origins.push(locate(text.squares()[0])?);
        }
        let mut landings = SquareList::new();
        for &name in &text.squares()[1..] {
            landings.push(locate(name)?);
        }
        Ok(Located {
            huff,
            origins,
            landings,
        })
    }

    fn path_from(&self, origin: Square) -> SquareList {
        let mut path = SquareList::new();
        path.push(origin);
        path.extend_from_slice(&self.landings);
        path
    }

    /// The moves that fit best from each of the origins, in their order.
    fn best_matches(&self, position: &Position, legal: &[Move]) -> Vec<Move> {
        let mut places = Vec::new();
        for &origin in &self.origins {
            let attempt = Attempt {
                huff: self.huff,
                path: &self.path_from(origin),
            };
            places.extend(attempt.best_matches(position, legal));
        }
        places.sort_unstable();
        places.into_iter().map(|place| legal[place]).collect()
    }

    /// Why the text fits none of the legal moves.
    #[cold]
    fn explain(&self, position: &Position, legal: &[Move], text: &MoveText) -> MoveError {
        let Some(origin) = self.likeliest_origin(position) else {
            let side = position.rules().color_label(position.turn());
            let why = format!("{side} has no piece on the {} file", text.squares()[0]);
            return MoveError::not_allowed(MoveErrorKind::NoPiece, text, &why);
        };
        let attempt = Attempt {
            huff: self.huff,
            path: &self.path_from(origin),
        };
        explain_text(position, legal, attempt, text)
    }

    /// The piece that illegal text most likely means: the nearest on a line with its first
    /// landing, and of two as near the one that would go forwards.
    fn likeliest_origin(&self, position: &Position) -> Option<Square> {
        let landing = self.landings[0];
        self.origins.iter().copied().min_by_key(|origin| {
            let goes_backwards = (landing.rank < origin.rank) == (position.turn() == Color::White);
            let is_in_line = are_in_line(position.rules(), *origin, landing);
            (
                !is_in_line,
                origin.rank.abs_diff(landing.rank),
                goes_backwards,
            )
        })
    }
}

/// The error for text that fits several moves. It lists them in the order of their squares.
#[cold]
pub(super) fn ambiguous(position: &Position, text: &MoveText, moves: &[Move]) -> MoveError {
    let mut candidates = long_texts(position, moves);
    candidates.sort_unstable_by(|one, other| one.squares().cmp(other.squares()));
    let choices = list_in_words(&candidates, "or");
    let message = format!("{text} is ambiguous: it could be {choices}");
    MoveError::new(MoveErrorKind::Ambiguous, message).with_candidates(candidates, moves.len())
}
