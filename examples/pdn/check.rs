//! `pdn check` replays every game, and reports each fault.

use std::{io::Write, path::PathBuf};

use checkers_pdn::FaultKind;
use clap::Args;
use kit::exit::{self, Failure};

use crate::input::Input;

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let tally = options.input.for_each_game(&options.files, |name, entry| {
        for fault in entry.faults() {
            if fault.kind() == FaultKind::Irregular {
                exit::note(format_args!("note: {name}:{fault}"));
            } else {
                writeln!(out, "{name}:{fault}")?;
                // The line must be out before the progress bar comes back.
                out.flush()?;
            }
        }
        Ok(())
    })?;
    writeln!(out, "games={} legal={}", tally.games, tally.legal)?;
    tally.verdict()
}
