//! What the referee asks of an engine, and the ways in which one fails.

use std::{fmt, io};

use checkers_core::{Game, Move};

use super::clock::{Allowance, TimeControl};

/// Why an engine did not get ready, or gave no move.
pub(super) enum Fault {
    /// It cannot be reached, or will not play on these terms. Before it has ever been ready, that
    /// is taken for a wrong call and ends the match.
    Unavailable(String),
    /// It ended, or closed its connection.
    Crashed,
    Stalled,
    /// It sent an illegal move, or broke the protocol in another way.
    Foul(String),
    Resigned,
    /// The match is being broken off, through no fault of the engine.
    Interrupted,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Unavailable(error.to_string())
    }
}

/// It reads as the rest of a sentence that starts with the engine's name.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Unavailable(why) => write!(f, "cannot play: {why}"),
            Fault::Crashed => f.write_str("crashed or hung up"),
            Fault::Stalled => f.write_str("did not answer in time"),
            Fault::Foul(what) => write!(f, "broke the rules: {what}"),
            Fault::Resigned => f.write_str("resigned"),
            Fault::Interrupted => f.write_str("was interrupted"),
        }
    }
}

/// An engine that plays one game after another.
pub(super) trait Player {
    /// What an outside engine has called itself.
    fn own_name(&self) -> Option<&str> {
        None
    }

    /// The time that it is held to, unless it does a fixed amount of work.
    fn time_control(&self) -> Option<TimeControl>;

    /// Gets ready for a game, just before its first move in it. No clock runs meanwhile.
    fn begin_game(&mut self, game: &Game, seed: u64) -> Result<(), Fault>;

    /// Its move, in a game that is not over.
    fn choose(&mut self, game: &Game, allowance: Allowance) -> Result<Move, Fault>;

    /// Is told that a game that it began is over, unless it failed in it.
    fn end_game(&mut self, _game: &Game) {}

    /// Drops an engine that has failed, so that the next game starts it afresh.
    fn shut_down(&mut self) {}
}
