//! `pdn check` replays every game, and reports each fault.

use std::{io::Write, path::PathBuf};

use checkers_pdn::FaultKind;
use clap::Args;
use kit::exit::Failure;

use crate::input::{Input, Remarks};

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    /// Print the faults alone, without notes or counts
    #[arg(long, short)]
    pub(crate) quiet: bool,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let remarks = if options.quiet {
        Remarks::None
    } else {
        Remarks::Files
    };
    let tally = options
        .input
        .for_each_game(&options.files, remarks, |game| {
            for fault in game.entry.faults() {
                if fault.kind() != FaultKind::Irregular {
                    // The line goes out at once, to keep its place among the notes.
                    game.print(out, |out| writeln!(out, "{}", game.describe(fault)))?;
                    out.flush()?;
                } else if !options.quiet {
                    game.note(format_args!("note: {}", game.describe(fault)));
                }
            }
            Ok(())
        })?;
    if !options.quiet {
        writeln!(out, "games={} legal={}", tally.games, tally.legal)?;
    }
    tally.verdict()
}
