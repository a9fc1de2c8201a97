//! Finds the move that is meant when a piece is taken straight to the square on which it ends.

use alloc::vec::Vec;

use super::{
    Attempt, MoveError, MoveText, Route, attempt::square_sets, explain::explain_drag,
    resolve::ambiguous,
};
use crate::{
    board::Square,
    movegen::{Gaps, Move, RouteGraph},
    position::Position,
};

/// The only move that begins with the clicks and ends on `end`, with its first such route. The
/// clicks include the piece, and `routes` has all of that piece's.
#[inline]
pub(crate) fn resolve_drag(
    position: &Position,
    legal: &[Move],
    routes: &RouteGraph,
    clicks: Attempt<'_>,
    end: Square,
) -> Result<(Move, Route), MoveError> {
    let stops = square_sets(position, &clicks.path[1..]);
    let mut fitting = Vec::new();
    let mut first_route = None;
    routes.visit_first_routes_through(&stops, Gaps::Forbidden, |mv, hops| {
        if mv.huff() == clicks.huff && mv.from() == clicks.from() && mv.to() == end {
            fitting.push(mv);
            first_route.get_or_insert_with(|| Route::new(position, mv, hops));
        }
    });

    let mut path = clicks.path.to_vec();
    path.push(end);
    let Some(route) = first_route else {
        let attempt = Attempt {
            huff: clicks.huff,
            path: &path,
        };
        return Err(explain_drag(position, legal, attempt));
    };
    if fitting.len() > 1 {
        let text = MoveText::along(position.rules(), fitting[0], path[1..].iter().copied());
        return Err(ambiguous(position, &text, &fitting));
    }
    Ok((fitting[0], route))
}
