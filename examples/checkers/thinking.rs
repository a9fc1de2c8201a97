//! How the engine is set up and limited, in all the commands alike.

use std::{borrow::Cow, fs::File, io::BufReader, path::Path, time::Duration};

use checkers_core::{Game, Rules};
use checkers_engine::{Limits, Weights};
use kit::exit::Failure;

/// What the engine calls itself.
pub(crate) const ENGINE_NAME: &str = "checkers-engine";
/// A thread that searches gets the stack that a program's main thread usually has.
pub(crate) const STACK_BYTES: usize = 8 << 20;

pub(crate) fn read_weights(path: &Path) -> Result<Weights, String> {
    let name = path.display();
    let file = File::open(path).map_err(|error| format!("{name}: {error}"))?;
    Weights::read(BufReader::new(file)).map_err(|error| format!("{name}: {error}"))
}

/// Reads weights that have to suit these rules.
pub(crate) fn read_weights_for(path: &Path, rules: &Rules) -> Result<Weights, Failure> {
    let weights = read_weights(path).map_err(Failure::call)?;
    if !weights.suit(rules) {
        let name = path.display();
        let learned = weights.rules();
        let message = format!("{name}: the weights are for {learned}, not {rules}");
        return Err(Failure::call(message));
    }
    Ok(weights)
}

/// Limits a search to this time, and spends none of it on an only move.
pub(crate) fn for_move_time<'a>(limits: Limits<'a>, time: Duration, game: &Game) -> Limits<'a> {
    if game.legal_moves().len() == 1 {
        limits.depth(1)
    } else {
        limits.time(time)
    }
}

/// The game to search when a move is asked for. Another program may count draws differently and
/// play on, and then the position is searched without its history.
pub(crate) fn reopened(game: &Game) -> Cow<'_, Game> {
    match game.outcome() {
        Some(_) => Cow::Owned(Game::from_position(*game.position())),
        None => Cow::Borrowed(game),
    }
}
