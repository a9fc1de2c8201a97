//! A match's time control, in the only form that DXP has: a time for a number of moves.

use std::time::Duration;

use kit::exit::Failure;

use super::{
    clock::{MAX_TIME, TimeControl},
    settings::Settings,
};

const MINUTE: Duration = Duration::from_secs(60);
/// A request has three digits for the moves.
pub(super) const MAX_MOVES: u16 = 999;

#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub(super) time: Duration,
    /// Zero stands for the whole game.
    pub(super) moves: u16,
}

impl Terms {
    pub(super) fn of(settings: &Settings) -> Result<Terms, Failure> {
        match settings.control {
            TimeControl::PerMove(pace) => {
                // Engines end a game after its moves, so these have to last until the ply cap.
                let least_moves = settings.max_plies.div_ceil(2);
                let time = rounded_up(pace * least_moves.into());
                // The time has been rounded up, so more moves keep the pace.
                let moves_at_pace = time.as_nanos() / pace.as_nanos();
                let moves = moves_at_pace.clamp(least_moves.into(), MAX_MOVES.into()) as u16;
                Ok(Terms { time, moves })
            }
            TimeControl::PerGame { time, increment } if increment.is_zero() => Ok(Terms {
                time: rounded_up(time),
                moves: 0,
            }),
            TimeControl::PerGame { .. } => Err(Failure::call("DXP has no increment")),
        }
    }
}

/// The next time that can be written as minutes in three characters.
fn rounded_up(time: Duration) -> Duration {
    let step = if time < MINUTE {
        MINUTE / 100
    } else if time < MINUTE * 10 {
        MINUTE / 10
    } else {
        MINUTE
    };
    let steps = time.min(MAX_TIME).as_nanos().div_ceil(step.as_nanos());
    step * steps as u32
}
