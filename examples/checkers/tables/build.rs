//! `checkers tables build`.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
    time::{Duration, Instant},
};

use checkers_core::Rules;
use checkers_tables::Builder;
use clap::Args;
use kit::{
    exit::{self, Failure},
    progress::time_left,
};

const MEBIBYTE: u64 = 1 << 20;
/// A line of progress follows the first step that ends this long after the last line.
const REPORT_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Args)]
pub(crate) struct Arguments {
    /// The folder for the files, which holds the tables of one game
    #[arg(value_name = "FOLDER")]
    folder: PathBuf,
    /// A name, a PDN GameType, or house rules such as english,kings=flying
    #[arg(long, value_name = "NAME", default_value = "classic")]
    variant: Rules,
    /// The most pieces in a position, of both sides together
    #[arg(long, value_name = "N")]
    pieces: usize,
    /// Refuse a build that needs more memory than this
    #[arg(long, value_name = "MIB", default_value_t = 8192)]
    memory: u64,
    /// Refuse a build that would write more than this [default: no limit]
    #[arg(long, value_name = "MIB")]
    disk: Option<u64>,
    /// How many threads to work on [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Arguments {
    fn builder(&self) -> Result<Builder, Failure> {
        let builder = Builder::new(self.variant, self.pieces, &self.folder);
        let mut builder = builder.map_err(Failure::call)?;
        builder.set_memory_budget(self.memory.saturating_mul(MEBIBYTE));
        if let Some(mebibytes) = self.disk {
            builder.set_disk_budget(mebibytes.saturating_mul(MEBIBYTE));
        }
        if let Some(threads) = self.threads {
            builder.set_threads(threads);
        }
        Ok(builder)
    }
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut builder = arguments.builder()?;
    let positions = builder.positions();
    let memory = builder.memory_needed().div_ceil(MEBIBYTE);
    let disk = builder.disk_needed().div_ceil(MEBIBYTE);
    exit::note(format_args!(
        "{positions} positions: the build needs {memory} MiB of memory and perhaps {disk} MiB of disk"
    ));
    let solved_before = builder.positions_solved();
    if solved_before > 0 {
        exit::note(format_args!("going on after {solved_before} positions"));
    }

    let start = Instant::now();
    let mut last_report = start;
    while builder.step().map_err(Failure::call)? {
        if last_report.elapsed() >= REPORT_INTERVAL {
            last_report = Instant::now();
            report(&builder, solved_before, start.elapsed());
        }
    }
    let bytes = builder.bytes_written();
    let seconds = start.elapsed().as_secs_f64();
    exit::note(format_args!("wrote {bytes} bytes in {seconds:.1} s"));
    writeln!(io::stdout(), "positions={positions}")?;
    Ok(())
}

fn report(builder: &Builder, solved_before: u64, elapsed: Duration) {
    let solved = builder.positions_solved();
    let positions = builder.positions();
    let time_left = time_left(elapsed, solved - solved_before, positions - solved);
    exit::note(format_args!(
        "{solved} of {positions} positions, {time_left}"
    ));
}
