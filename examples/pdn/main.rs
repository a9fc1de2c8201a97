//! Checks, converts and draws game archives.

mod check;
mod convert;
mod input;
mod svg;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::Parser;
use kit::exit::{self, Failure};

/// Checks, converts and draws PDN game archives. A file named - is standard input.
#[derive(Parser)]
#[command(name = "pdn", version)]
enum Command {
    /// Replays every game, and reports each fault
    Check(check::Options),
    /// Writes the games as PDN 3.0 in UTF-8
    Convert(convert::Options),
    /// Draws a position, or a game that plays itself
    Svg(svg::Options),
}

fn main() -> ExitCode {
    let out = &mut BufWriter::new(io::stdout().lock());
    let result = match Command::parse() {
        Command::Check(options) => check::run(&options, out),
        Command::Convert(options) => convert::run(&options, out),
        Command::Svg(options) => svg::run(&options, out),
    };
    // The output is flushed even after a failure, since the legal games are still wanted.
    let flushed = out.flush().map_err(Failure::from);
    exit::finish(flushed.and(result))
}
