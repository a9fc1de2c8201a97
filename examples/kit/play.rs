//! Starts a game in the way that suits its input and output.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
    path::PathBuf,
};

use crate::{exit::Failure, keeper::Keeper, lines, save::Source, screen, session::Session};

/// What the command line says about how a game is played and kept.
#[derive(Debug)]
pub struct Options {
    /// The file from which the game was loaded.
    pub source: Option<Source>,
    /// The file that is to be kept up to date.
    pub save_file: Option<PathBuf>,
    /// Whether to play in plain lines even on a terminal.
    pub wants_plain_lines: bool,
}

/// Plays on a full screen if there is a terminal, and otherwise or on request in plain lines.
pub fn play(session: impl Session, options: Options) -> Result<(), Failure> {
    let mut keeper = Keeper::new(session, options.source);
    // A save file that cannot be used is refused before the first move is made.
    if let Some(name) = &options.save_file {
        keeper.start_saving(name)?;
        keeper.autosave();
    }
    if has_screen() && !options.wants_plain_lines {
        screen::play(&mut keeper)
    } else {
        lines::play(&mut keeper)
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
