//! From text to the legal move that it means, and back.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::explain::explain;
use super::route::routes_of_legal;
use super::{MoveError, MoveErrorKind, MoveText};
use crate::board::Square;
use crate::movegen::{Hop, Move, MoveList, RouteTable};
use crate::position::Position;
use crate::position::variant::Variant;

/// The squares that some text or clicks name.
pub(super) struct Attempt {
    pub(super) huff: Option<Square>,
    /// At least one.
    pub(super) path: SmallVec<[Square; 8]>,
}

/// How well a route fits the squares named between the ends, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    /// Every stop is named, but a king that goes straight on stops further along.
    OtherStops,
    Abbreviated,
}

impl Attempt {
    pub(super) fn from(&self) -> Square {
        self.path[0]
    }

    pub(super) fn to(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    fn fit(&self, position: &Position, hops: &[Hop]) -> Option<Fit> {
        let (named, stops) = (&self.path[1..self.path.len() - 1], &hops[..hops.len() - 1]);
        let mut left = stops.iter();
        if !named
            .iter()
            .all(|&square| left.any(|hop| position.squares(hop.stops).contains(square)))
        {
            return None;
        }
        let grid = position.rules().grid();
        let is_exact = named
            .iter()
            .zip(stops)
            .all(|(&square, hop)| grid.square(hop.stop.into()) == square);
        Some(match (named.len() == stops.len(), is_exact) {
            (true, true) => Fit::Exact,
            (true, false) => Fit::OtherStops,
            (false, _) => Fit::Abbreviated,
        })
    }

    /// Cuts the position's legal moves down to those that fit best.
    pub(super) fn keep_best(&self, position: &Position, moves: &mut MoveList) {
        let grid = position.rules().grid();
        let ends = (grid.bit(self.from()), grid.bit(self.to()));
        moves.retain(|mv| {
            (Some(mv.origin_bit()), Some(mv.target_bit())) == ends && mv.huff() == self.huff
        });
        if self.path.len() < 2 {
            moves.clear();
        } else if moves.len() > 1 || (moves.len() == 1 && self.path.len() > 2) {
            let mut table = RouteTable::default();
            table.fill(&position.rules().movement, &position.state, moves);
            let fits: Vec<_> = table
                .iter()
                .filter_map(|(mv, hops)| Some((self.fit(position, hops)?, mv)))
                .collect();
            let best = fits.iter().map(|(fit, _)| *fit).min();
            moves.retain(|mv| best.is_some_and(|best| fits.contains(&(best, mv))));
        }
    }
}

/// Finds the text's move among `legal`, which are the position's moves.
pub(crate) fn resolve(
    position: &Position,
    legal: &[Move],
    text: &MoveText,
) -> Result<Move, MoveError> {
    let rules = position.rules();
    // Nearly all text is two squares that only one move has as its ends.
    if let ([from, to], None) = (text.squares(), text.huff()) {
        let bit = |name| {
            rules
                .locate(name)
                .and_then(|square| rules.grid().bit(square))
        };
        let ends = (bit(*from), bit(*to));
        let mut fitting = legal.iter().filter(|mv| {
            (Some(mv.origin_bit()), Some(mv.target_bit())) == ends && mv.huff().is_none()
        });
        // A quiet move's text is its whole route, which beats any other move's abbreviation.
        if let Some(&mv) = fitting.next()
            && (!mv.is_capture() || fitting.next().is_none())
        {
            return Ok(mv);
        }
    }
    let locate = |name| {
        let refuse = || format!("{text} is not allowed: {}", rules.no_such_square(name));
        rules
            .locate(name)
            .ok_or_else(|| MoveError::new(MoveErrorKind::OffBoard, refuse()))
    };
    let mut attempt = Attempt {
        huff: text.huff().map(locate).transpose()?,
        path: SmallVec::new(),
    };
    for &name in text.squares() {
        attempt.path.push(locate(name)?);
    }
    let mut moves = position.legal_moves();
    attempt.keep_best(position, &mut moves);
    match *moves {
        [mv] => Ok(mv),
        [] => Err(explain(position, &attempt, &text.to_string())),
        _ => {
            let mut candidates: Vec<_> = moves.iter().map(|&mv| long_text(position, mv)).collect();
            candidates.sort_by(|a, b| a.squares().cmp(b.squares()));
            let message = format!(
                "{text} is ambiguous: it could be {}",
                super::explain::list(&candidates, "or")
            );
            Err(MoveError::new(MoveErrorKind::Ambiguous, message).with_candidates(candidates))
        }
    }
}

/// The text of a legal move's first route.
pub(super) fn long_text(position: &Position, mv: Move) -> MoveText {
    let route = if mv.captured().len() > 1 {
        routes_of_legal(position, mv).into_iter().next()
    } else {
        None
    };
    route.map_or_else(|| short_text(position, mv), |route| route.text().clone())
}

pub(super) fn short_text(position: &Position, mv: Move) -> MoveText {
    MoveText::spell(position.rules(), mv, &[mv.from(), mv.to()])
}

impl<V: Variant> Position<V> {
    /// Reads a move and finds it among the legal ones. See [`MoveText`] for the forms.
    ///
    /// # Errors
    ///
    /// The text is not a move, fits several, or a rule forbids it.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.resolve(&text.parse()?)
    }

    /// Finds the legal move that the text means. Stops on the way may be left out while only one move fits, and
    /// a whole route beats an abbreviation of another.
    ///
    /// # Errors
    ///
    /// The text fits several moves, or a rule forbids it.
    pub fn resolve(&self, text: &MoveText) -> Result<Move, MoveError> {
        resolve(&self.to_dynamic(), &self.legal_moves(), text)
    }

    /// A legal move's two ends, or its whole route if another move has the same ends.
    pub fn move_text(&self, mv: Move) -> MoveText {
        let is_rival = |other: &Move| {
            (other.from(), other.to(), other.huff()) == (mv.from(), mv.to(), mv.huff())
                && *other != mv
        };
        if mv.captured().len() > 1 && self.legal_moves().iter().any(is_rival) {
            self.long_move_text(mv)
        } else {
            short_text(&self.to_dynamic(), mv)
        }
    }

    /// A legal move with every square that it lands on: PDN's long form.
    pub fn long_move_text(&self, mv: Move) -> MoveText {
        long_text(&self.to_dynamic(), mv)
    }
}
