//! Starts a game in the way that suits its input and output.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
};

use crate::{exit::Failure, lines, screen, session::Session};

/// Plays on a full screen if there is a terminal, and otherwise or on request in plain lines.
pub fn play(session: &mut impl Session, wants_plain_lines: bool) -> Result<(), Failure> {
    // A save file that cannot be written is reported before the first move is made.
    session.autosave()?;
    if has_screen() && !wants_plain_lines {
        screen::play(session)
    } else {
        lines::play(session)
    }
}

fn has_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// A random seed, for when the player gives none.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}
