//! `checkers tables`: builds endgame tables, and looks positions up in them.

mod build;
mod probe;

use clap::Subcommand;
use kit::exit::Failure;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Solves every position with up to so many pieces. An interrupted build goes on
    Build(build::Arguments),
    /// Prints a position's best moves, and its value for the side to move
    Probe(probe::Arguments),
}

pub(crate) fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Build(arguments) => build::run(arguments),
        Command::Probe(arguments) => probe::run(arguments),
    }
}
