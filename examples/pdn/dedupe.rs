//! `pdn dedupe` writes the games without their copies.
//!
//! The fullest copy of a game may be the last, and standard input cannot be read twice. So every
//! game waits in a temporary file until all of them have been seen.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use checkers_pdn::{Duplicate, DuplicateFinder, Writer};
use clap::Args;
use kit::{
    exit::{self, Failure},
    progress::{self, ProgressBar},
};

use crate::{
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
    let mut games = WaitingGames::new()?;
    let remarks = Remarks::FilesAndFaults;
    let tally = options
        .input
        .for_each_game(&options.files, remarks, |game| {
            if !game.has_record() {
                return Ok(());
            }
            finder.add(game.entry);
            games.push(game)
        })?;
    let duplicates = finder.finish();
    let dropped = duplicates.len();
    let kept = games.origins.len() - dropped;
    games.write_all_but(&duplicates, out)?;
    exit::note(format_args!("games kept: {kept}, dropped: {dropped}"));
    tally.verdict()
}

/// The games that have been read, in the order in which the finder has seen them.
struct WaitingGames {
    /// This holds two texts for each game: how a report names it, and its PDN.
    spool: Spool,
    origins: Vec<Origin>,
    file_names: Vec<String>,
    /// The text that is on its way to the spool. It is a field so that its memory is reused.
    text: Vec<u8>,
}

struct Origin {
    /// An index into the file names.
    file: usize,
    number: u64,
}

impl WaitingGames {
    fn new() -> io::Result<WaitingGames> {
        Ok(WaitingGames {
            spool: Spool::new()?,
            origins: Vec::new(),
            file_names: Vec::new(),
            text: Vec::new(),
        })
    }

    fn push(&mut self, game: &FileGame<'_>) -> io::Result<()> {
        if self.file_names.last().is_none_or(|last| last != game.file) {
            self.file_names.push(game.file.into());
        }
        self.origins.push(Origin {
            file: self.file_names.len() - 1,
            number: game.number,
        });

        self.text.clear();
        let place = game.entry.record().place();
        write!(self.text, "{place}: dropped {game}")?;
        self.spool.push(&self.text)?;

        self.text.clear();
        Writer::new(&mut self.text).write(&game.entry.normalized())?;
        self.spool.push(&self.text)
    }

    /// Writes the games in their order, and reports each duplicate instead of writing it.
    fn write_all_but(self, duplicates: &[Duplicate], out: &mut impl Write) -> io::Result<()> {
        // Games that scroll by are progress enough, and a bar would be drawn among them.
        let bar = if io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            progress::bytes_bar(self.spool.len())
        };
        let mut texts = self.spool.into_reader(&bar)?;
        let mut duplicates = duplicates.iter().peekable();
        let mut report = Vec::new();
        for (index, origin) in self.origins.iter().enumerate() {
            let Some(duplicate) = duplicates.next_if(|next| next.index() == index) else {
                texts.next_text()?;
                out.write_all(texts.next_text()?)?;
                continue;
            };
            write!(report, "{}:", self.file_names[origin.file])?;
            report.extend(texts.next_text()?);
            texts.next_text()?;
            let kept = &self.origins[duplicate.kept_index()];
            let kept_file = &self.file_names[kept.file];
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
}

/// Empties the report onto standard error. The names in it are printable already.
fn print_report(report: &mut Vec<u8>, bar: &ProgressBar) {
    // If standard error is closed, the games are still wanted.
    let _ = bar.suspend(|| io::stderr().write_all(report));
    report.clear();
}
