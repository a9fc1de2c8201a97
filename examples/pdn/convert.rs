//! `pdn convert` writes the games as PDN 3.0 in UTF-8.

use std::{io::Write, path::PathBuf};

use checkers_pdn::{Record, Writer};
use clap::Args;
use kit::exit::{self, Failure};

use crate::input::Input;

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
    let mut writer = Writer::new(out);
    let tally = options.input.for_each_game(&options.files, |name, entry| {
        for fault in entry.faults() {
            exit::note(format_args!("{name}:{fault}"));
        }
        if entry
            .faults()
            .iter()
            .any(|fault| fault.kind().voids_record())
        {
            return Ok(());
        }
        let record = entry.normalized();
        if options.swap_colours
            && let Some(swapped) = Record::classic_as_english(&record)
        {
            return writer.write(&swapped);
        }
        writer.write(&record)
    })?;
    tally.verdict()
}
