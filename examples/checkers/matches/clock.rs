//! Time controls, and the clock of one side in one game.

use std::{fmt, str::FromStr, time::Duration};

/// No time is longer than this, so sums of times cannot overflow.
pub(super) const MAX_TIME: Duration = Duration::from_secs(999 * 60);

#[derive(Clone, Copy)]
pub(super) enum TimeControl {
    /// The same time for every move. What is not used is lost.
    PerMove(Duration),
    /// A time for the game, to which the increment is added before each move.
    PerGame { time: Duration, increment: Duration },
}

/// Reads `SECONDS` or `SECONDS+INCREMENT`.
impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<TimeControl, String> {
        let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (seconds(time), seconds(increment)) {
            (Some(time), Some(increment)) if !(time + increment).is_zero() => {
                Ok(TimeControl::PerGame { time, increment })
            }
            _ => Err(format!(
                "expected some seconds, up to {}, and perhaps an increment, as in 10+0.1",
                MAX_TIME.as_secs()
            )),
        }
    }
}

fn seconds(text: &str) -> Option<Duration> {
    let time = Duration::try_from_secs_f64(text.parse().ok()?).ok()?;
    (time <= MAX_TIME).then_some(time)
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TimeControl::PerMove(time) => write!(f, "{} ms a move", time.as_millis()),
            TimeControl::PerGame { time, increment } => {
                let time = time.as_secs_f64();
                let increment = increment.as_secs_f64();
                write!(f, "{time} s a game and {increment} s a move")
            }
        }
    }
}

/// The time that a side has for the move that it is about to make.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// What the engine is told. For a game's clock, the time includes this move's increment.
    pub(super) control: TimeControl,
    /// A move that takes longer loses the game.
    pub(super) most: Duration,
}

pub(super) struct GameClock {
    control: TimeControl,
    /// How far an engine may overstep: on each move, or on a game's clock in all.
    grace: Duration,
    moves: u32,
    used: Duration,
}

impl GameClock {
    pub(super) fn new(control: TimeControl, grace: Duration) -> GameClock {
        GameClock {
            control,
            grace,
            moves: 0,
            used: Duration::ZERO,
        }
    }

    pub(super) fn allowance(&self) -> Allowance {
        match self.control {
            TimeControl::PerMove(time) => Allowance {
                control: self.control,
                most: time + self.grace,
            },
            TimeControl::PerGame { time, increment } => {
                let granted = time + increment * (self.moves + 1);
                let time = granted.saturating_sub(self.used);
                Allowance {
                    control: TimeControl::PerGame { time, increment },
                    most: (granted + self.grace).saturating_sub(self.used),
                }
            }
        }
    }

    pub(super) fn charge(&mut self, move_time: Duration) {
        self.moves += 1;
        self.used += move_time;
    }
}
