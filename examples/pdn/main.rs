//! Checks, converts, searches, annotates and draws game archives.

mod annotate;
mod check;
mod convert;
mod converter;
mod dedupe;
mod files;
mod find;
mod game;
mod input;
mod list;
mod search;
mod spool;
mod stats;
mod svg;
mod table;
mod tally;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::Parser;
use kit::exit::{self, Failure};

/// Checks, converts, searches, annotates and draws PDN game archives. A file named - is standard
/// input, and a folder stands for its PDN files.
#[derive(Parser)]
#[command(name = "pdn", version)]
enum Command {
    /// Replays every game, and reports each fault
    Check(check::Options),
    /// Writes the games as PDN 3.0 in UTF-8
    Convert(convert::Options),
    /// Prints a table with a row for each game
    List(list::Options),
    /// Writes the games that have a player, a tag or a position
    Find(find::Options),
    /// Prints a table of the moves that were played from a position, with their results
    Stats(stats::Options),
    /// Writes the games without their copies, keeping the fullest record of each
    Dedupe(dedupe::Options),
    /// Writes the games with their mistakes marked, and with better lines
    Annotate(annotate::Options),
    /// Draws a position, or a game that plays itself
    Svg(svg::Options),
}

fn main() -> ExitCode {
    let out = &mut BufWriter::new(io::stdout().lock());
    let command = Command::parse();
    let is_quiet = matches!(&command, Command::Check(options) if options.quiet);
    let result = match command {
        Command::Check(options) => check::run(&options, out),
        Command::Convert(options) => convert::run(&options, out),
        Command::List(options) => list::run(&options, out),
        Command::Find(options) => find::run(&options, out),
        Command::Stats(options) => stats::run(&options, out),
        Command::Dedupe(options) => dedupe::run(&options, out),
        Command::Annotate(options) => annotate::run(&options, out),
        Command::Svg(options) => svg::run(&options, out),
    };
    // The output is flushed even after a failure, since the legal games are still wanted.
    let flushed = out.flush().map_err(Failure::from);
    match flushed.and(result) {
        Err(Failure::BrokenRule(_)) if is_quiet => ExitCode::from(1),
        result => exit::finish(result),
    }
}
