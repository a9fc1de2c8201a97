//! `pdn convert` writes the games as PDN 3.0 in UTF-8.

use std::{io::Write, path::PathBuf};

use checkers_pdn::{Record, Writer};
use clap::Args;
use kit::exit::Failure;

use crate::input::{Input, Remarks};

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    /// Write classic games as English ones, for programs that expect Black to start
    #[arg(long)]
    swap_colours: bool,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let remarks = Remarks::Files;
    let tally = options
        .input
        .for_each_game(&options.files, remarks, |game| {
            for fault in game.entry.faults() {
                game.note(game.describe(fault));
            }
            if !game.has_record() {
                return Ok(());
            }
            let mut record = game.entry.normalized();
            if options.swap_colours
                && let Some(swapped) = Record::classic_as_english(&record)
            {
                record = swapped;
            }
            game.print(out, |out| Writer::new(out).write(&record))
        })?;
    tally.verdict()
}
