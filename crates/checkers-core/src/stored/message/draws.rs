//! How near each draw rule is, in a message.

use alloc::vec::Vec;

use serde::Serialize;

use crate::{game::Game, position::Reason, rules::Rules};

#[derive(Serialize)]
pub(super) struct Repetition {
    occurrences: usize,
    /// The occurrence that draws.
    limit: u8,
    /// Whether the draw needs no claim.
    automatic: bool,
}

impl Repetition {
    /// There is none if no repetition draws under the game's rules.
    #[inline]
    pub(super) fn of(game: &Game) -> Option<Repetition> {
        let rules = game.rules();
        Some(Repetition {
            occurrences: game.occurrences(),
            limit: rules.repetitions()?,
            automatic: rules.drawing().repetition_ends_game(),
        })
    }
}

/// A limit on moves that is running.
#[derive(Serialize)]
pub(super) struct Countdown {
    reason: Reason,
    description: &'static str,
    /// The moves by each side that the rule allows.
    limit: usize,
    plies_left: usize,
    /// The moves that are left to the side to move.
    moves_left: usize,
    /// Whether the draw needs no claim.
    automatic: bool,
}

impl Countdown {
    /// The limits that are running: that on moves without progress, then those of the endings.
    #[inline]
    pub(super) fn list(game: &Game) -> Vec<Countdown> {
        let rules = game.rules();
        let clock = game.draw_clock();
        let mut countdowns = Vec::new();
        if let Some(moves) = rules.idle_moves() {
            countdowns.push(Countdown::new(
                rules,
                Reason::IdleMoves,
                "no man moved and no piece taken",
                moves.into(),
                clock.idle_plies(),
            ));
        }
        for (ending, plies) in rules.endings().list().iter().zip(clock.ending_plies()) {
            if let Some(plies) = plies {
                countdowns.push(Countdown::new(
                    rules,
                    Reason::Ending,
                    ending.description,
                    ending.moves.into(),
                    plies.into(),
                ));
            }
        }
        countdowns
    }

    #[inline]
    fn new(
        rules: &Rules,
        reason: Reason,
        description: &'static str,
        limit: usize,
        plies_played: usize,
    ) -> Countdown {
        // Players who do not claim the draw can go on past the limit.
        let plies_left = (2 * limit).saturating_sub(plies_played);
        Countdown {
            reason,
            description,
            limit,
            plies_left,
            moves_left: plies_left.div_ceil(2),
            automatic: rules.drawing().move_limit_ends_game(),
        }
    }
}
