//! `pdn dedupe` writes the games without their copies.
//!
//! The fullest copy of a game may be the last, and standard input cannot be read twice. So every
//! game waits in a temporary file until all of them have been seen.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use checkers_pdn::{Duplicate, DuplicateFinder};
use clap::Args;
use kit::{
    exit::{self, Failure},
    progress::{self, ProgressBar},
};

use crate::{
    converter::Converter,
    game::FileGame,
    input::{Input, Remarks},
    spool::Spool,
};

/// Lines about dropped games are printed once they fill this many bytes. There can be millions, and
/// each print redraws the bar.
const REPORT_BYTES: usize = 16 << 10;

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let mut finder = DuplicateFinder::new();
    let mut origins = Origins::new()?;
    let mut games = Spool::new()?;
    let mut converter = Converter::new(|pdn| games.push(pdn))?;
    let remarks = Remarks::FilesAndFaults;
    let tally = options
        .input
        .for_each_game(&options.files, remarks, |game| {
            if !game.has_record() {
                return Ok(());
            }
            finder.add(&game.entry);
            origins.push(&game)?;
            converter.push(game)
        })?;
    converter.finish()?;

    let duplicates = finder.finish();
    let dropped = duplicates.len();
    let kept = origins.games.len() - dropped;
    write_all_but(&duplicates, games, origins, out)?;
    exit::note(format_args!("games kept: {kept}, dropped: {dropped}"));
    tally.verdict()
}

/// Where the games come from, in the order in which the finder has seen them.
struct Origins {
    games: Vec<Origin>,
    file_names: Vec<String>,
    /// The start of the line that would report each game as dropped.
    report_starts: Spool,
    /// The text that is on its way to that spool. It is a field so that its memory is reused.
    text: Vec<u8>,
}

struct Origin {
    /// An index into the file names.
    file: usize,
    number: u64,
}

impl Origins {
    fn new() -> io::Result<Origins> {
        Ok(Origins {
            games: Vec::new(),
            file_names: Vec::new(),
            report_starts: Spool::new()?,
            text: Vec::new(),
        })
    }

    fn push(&mut self, game: &FileGame<'_>) -> io::Result<()> {
        if self.file_names.last().is_none_or(|last| last != game.file) {
            self.file_names.push(game.file.into());
        }
        self.games.push(Origin {
            file: self.file_names.len() - 1,
            number: game.number,
        });
        self.text.clear();
        let place = game.entry.record().place();
        write!(self.text, "{place}: dropped {game}")?;
        self.report_starts.push(&self.text)
    }
}

/// Writes the games in their order, and reports each duplicate instead of writing it.
fn write_all_but(
    duplicates: &[Duplicate],
    games: Spool,
    origins: Origins,
    out: &mut impl Write,
) -> io::Result<()> {
    // Games that scroll by are progress enough, and a bar would be drawn among them.
    let bar = if io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        progress::bytes_bar(games.len() + origins.report_starts.len())
    };
    let mut games = games.into_reader(&bar)?;
    let mut report_starts = origins.report_starts.into_reader(&bar)?;
    let mut duplicates = duplicates.iter().peekable();
    let mut report = Vec::new();
    for (index, origin) in origins.games.iter().enumerate() {
        let pdn = games.next_text()?;
        let report_start = report_starts.next_text()?;
        let Some(duplicate) = duplicates.next_if(|next| next.index() == index) else {
            out.write_all(pdn)?;
            continue;
        };
        write!(report, "{}:", origins.file_names[origin.file])?;
        report.extend(report_start);
        let kept = &origins.games[duplicate.kept_index()];
        let kept_file = &origins.file_names[kept.file];
        write!(report, ": a copy of game {} of {kept_file}", kept.number)?;
        if duplicate.has_other_notes() {
            write!(report, ", which has other notes")?;
        }
        writeln!(report)?;
        if report.len() >= REPORT_BYTES {
            print_report(&mut report, &bar);
        }
    }
    out.flush()?;
    print_report(&mut report, &bar);
    bar.finish_and_clear();
    Ok(())
}

/// Empties the report onto standard error. The names in it are printable already.
fn print_report(report: &mut Vec<u8>, bar: &ProgressBar) {
    // If standard error is closed, the games are still wanted.
    let _ = bar.suspend(|| io::stderr().write_all(report));
    report.clear();
}
