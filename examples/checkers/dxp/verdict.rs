//! Results, as DXP gives them.

use checkers_core::{Color, Outcome};
use checkers_engine::protocol::dxp::Verdict;

/// The verdict that this side sends on a game.
pub(crate) fn verdict_of(sender: Color, outcome: Option<Outcome>) -> Verdict {
    match outcome.map(Outcome::winner) {
        None => Verdict::Unknown,
        Some(None) => Verdict::Draw,
        Some(Some(winner)) if winner == sender => Verdict::Win,
        Some(Some(_)) => Verdict::Loss,
    }
}
