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

/// Refuses tables that were solved under rules with other values than the wanted ones.
#[inline]
pub(crate) fn require_same_values(solved: &Rules, wanted: &Rules) -> Result<(), TableError> {
    if solved.plays_like(wanted) {
        return Ok(());
    }
    let message = format!("the tables are for {solved}, not {wanted}");
    Err(TableError::new(TableErrorKind::OtherRules, message))
}

/// Whether a player who can capture has no other moves.
#[inline]
pub(crate) fn forces_captures(rules: &Rules) -> bool {
    rules.obligation() != Obligation::Optional
}

/// Whether all the legal moves are captures, because the rules say so. Files leave such positions
/// out, since their values follow from smaller slices.
#[inline]
pub(crate) fn must_capture<V: Variant>(position: &Position<V>) -> bool {
    forces_captures(position.rules()) && position.can_capture()
}
