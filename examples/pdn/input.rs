//! Reads the games of the files that the command line names.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use checkers_core::Rules;
use checkers_pdn::{Archive, Encoding, Entry, FaultKind, Reader};
use clap::Args;
use kit::{
    exit::{self, Failure},
    progress::{self, ProgressBar},
    text::printable,
};

// The flags that say how files are read. A doc comment here would end up in the help.
#[derive(Args)]
pub(crate) struct Input {
    /// The rules of games that name none [default: worked out from the moves]
    #[arg(long, value_name = "NAME")]
    variant: Option<Rules>,
    /// The text encoding, such as windows-1251 [default: worked out from the bytes]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl Input {
    /// Opens a file, or standard input for `-`, with a bar that shows how much has been read.
    pub(crate) fn open(
        &self,
        path: &Path,
    ) -> io::Result<(Archive<impl Read + use<>>, ProgressBar)> {
        let bytes: Box<dyn Read>;
        let bar;
        if path == Path::new("-") {
            bar = ProgressBar::new_spinner();
            bytes = Box::new(io::stdin());
        } else {
            let file = File::open(path)?;
            bar = progress::bytes_bar(file.metadata()?.len());
            bytes = Box::new(file);
        }
        let mut reader = Reader::new(bar.wrap_read(bytes));
        if let Some(encoding) = self.encoding {
            reader = reader.encoding(encoding);
        }
        let mut archive = Archive::new(reader);
        if let Some(rules) = self.variant {
            archive = archive.default_rules(rules);
        }
        Ok((archive, bar))
    }

    /// Calls `visit` with each game and the name of its file.
    ///
    /// A file that cannot be read is reported and counted, and does not stop the others. An error
    /// from `visit` stops everything.
    pub(crate) fn for_each_game(
        &self,
        files: &[PathBuf],
        mut visit: impl FnMut(&str, &Entry) -> io::Result<()>,
    ) -> io::Result<Tally> {
        let mut tally = Tally::default();
        for path in files {
            self.visit_file(path, &mut tally, &mut visit)?;
        }
        Ok(tally)
    }

    fn visit_file(
        &self,
        path: &Path,
        tally: &mut Tally,
        visit: &mut impl FnMut(&str, &Entry) -> io::Result<()>,
    ) -> io::Result<()> {
        let name = printable(path.display());
        let (mut archive, bar) = match self.open(path) {
            Ok(opened) => opened,
            Err(error) => {
                tally.report_unreadable(&name, error);
                return Ok(());
            }
        };
        let mut is_blank = true;
        for entry in &mut archive {
            is_blank = false;
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    tally.report_unreadable(&name, error);
                    break;
                }
            };
            tally.count(&entry);
            if entry.faults().is_empty() {
                visit(&name, &entry)?;
            } else {
                // The faults are about to be printed, and the bar must not draw over them.
                bar.suspend(|| visit(&name, &entry))?;
            }
        }
        bar.finish_and_clear();
        if is_blank {
            exit::note(format_args!("note: {name}:1:1: the file is empty"));
        }
        report_guessed_variant(&name, &archive);
        Ok(())
    }
}

/// Says which variant was worked out from the moves, if one had to be.
pub(crate) fn report_guessed_variant(name: &str, archive: &Archive<impl Read>) {
    if let Some(guess) = archive.guess() {
        exit::note(format_args!("{name}: variant: {guess}"));
    }
}

/// The counts of what was found in the files.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) games: u64,
    /// The number of games whose main line is legal.
    pub(crate) legal: u64,
    files_without_games: u64,
    unreadable_files: u64,
}

impl Tally {
    fn count(&mut self, entry: &Entry) {
        // A file without games yields one entry, whose fault says so.
        if entry
            .faults()
            .iter()
            .any(|fault| fault.kind() == FaultKind::NoGame)
        {
            self.files_without_games += 1;
        } else {
            self.games += 1;
        }
        if entry.game().is_ok() {
            self.legal += 1;
        }
    }

    fn report_unreadable(&mut self, name: &str, error: io::Error) {
        exit::note(format_args!("error: {name}: {error}"));
        self.unreadable_files += 1;
    }

    /// Fails with the most serious thing that was found.
    pub(crate) fn verdict(&self) -> Result<(), Failure> {
        if self.unreadable_files > 0 {
            let files = self.unreadable_files;
            return Err(Failure::call(format!(
                "{files} of the files could not be read"
            )));
        }
        if self.legal < self.games {
            let illegal = self.games - self.legal;
            return Err(Failure::rule(format!(
                "{illegal} of {} games not legal",
                self.games
            )));
        }
        if self.files_without_games > 0 {
            let files = self.files_without_games;
            return Err(Failure::rule(format!("no game in {files} of the files")));
        }
        Ok(())
    }
}
