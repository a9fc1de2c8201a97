//! What tables need to know about rules.

use checkers_core::{Obligation, Position, Rules, variant::Variant};

use crate::error::{TableError, TableErrorKind};

/// Refuses rules whose positions hold more than a table can number.
pub(crate) fn require_solvable(rules: &Rules) -> Result<(), TableError> {
    if rules.obligation() != Obligation::Huffing {
        return Ok(());
    }
    let message = format!(
        "{rules} has huffing, which tables cannot hold: a position's value depends on the move \
         that led to it"
    );
    Err(TableError::new(TableErrorKind::Unsupported, message))
}

/// Whether every position has the same value under both. The start and the draws do not matter.
#[inline]
pub(crate) fn have_same_values(a: &Rules, b: &Rules) -> bool {
    a.grid() == b.grid()
        && a.squares() == b.squares()
        && a.men_capture() == b.men_capture()
        && a.capture_lines() == b.capture_lines()
        && a.king_range() == b.king_range()
        && a.men_take() == b.men_take()
        && a.removal() == b.removal()
        && a.crowning() == b.crowning()
        && a.priority() == b.priority()
        && a.obligation() == b.obligation()
        && a.king_move_limit() == b.king_move_limit()
        && a.goal() == b.goal()
}

/// Refuses tables that were solved under rules with other values than the wanted ones.
#[inline]
pub(crate) fn require_same_values(solved: &Rules, wanted: &Rules) -> Result<(), TableError> {
    if solved == wanted || have_same_values(solved, wanted) {
        return Ok(());
    }
    let message = format!("the tables are for {solved}, not {wanted}");
    Err(TableError::new(TableErrorKind::OtherRules, message))
}

/// Whether all the legal moves are captures, because the rules say so. Files leave such positions
/// out, since their values follow from smaller slices.
#[inline]
pub(crate) fn must_capture<V: Variant>(position: &Position<V>) -> bool {
    position.rules().obligation() != Obligation::Optional && position.can_capture()
}
