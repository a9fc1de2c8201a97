//! From text to the legal move that it means.

use alloc::{format, vec::Vec};

use super::{
    Attempt, MoveError, MoveErrorKind, MoveText, attempt::Ends, explain::explain_text,
    move_error::list_in_words, move_write::long_text,
};
use crate::{
    board::Square,
    movegen::Move,
    position::{Position, variant::Variant},
    rules::{Rules, SquareName},
};

impl<V: Variant> Position<V> {
    /// Reads a move and finds it among the legal ones. See [`MoveText`] for the forms.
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
    let rules = position.rules();
    let huff = match text.huff() {
        Some(name) => Some(locate(rules, text, name)?),
        None => None,
    };
    let mut path = Vec::with_capacity(text.squares().len());
    for &name in text.squares() {
        path.push(locate(rules, text, name)?);
    }
    let attempt = Attempt { huff, path: &path };
    let matches = attempt.best_matches(position, legal);
    match matches[..] {
        [mv] => Ok(mv),
        [] => Err(explain_text(position, legal, attempt, text)),
        _ => Err(ambiguous(position, text, &matches)),
    }
}

/// The square that one of the text's names means.
fn locate(rules: &Rules, text: &MoveText, name: SquareName) -> Result<Square, MoveError> {
    if let Some(square) = rules.locate(name) {
        return Ok(square);
    }
    let why = rules.no_such_square(name);
    Err(MoveError::not_allowed(MoveErrorKind::OffBoard, text, &why))
}

/// The error for text that fits several moves. It lists them in the order of their squares.
#[cold]
fn ambiguous(position: &Position, text: &MoveText, moves: &[Move]) -> MoveError {
    let mut candidates: Vec<MoveText> = Vec::new();
    for &mv in moves {
        // Inserting in order saves compiling a sort, and costs little beside finding the route.
        let candidate = long_text(position, mv);
        let index = candidates.partition_point(|other| other.squares() <= candidate.squares());
        candidates.insert(index, candidate);
    }
    let choices = list_in_words(&candidates, "or");
    let message = format!("{text} is ambiguous: it could be {choices}");
    MoveError::new(MoveErrorKind::Ambiguous, message).with_candidates(candidates)
}
