//! Reads the games of the files that the command line names.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use checkers_core::Rules;
use checkers_pdn::{Archive, Encoding, Reader};
use clap::Args;
use kit::{
    exit,
    progress::{self, ProgressBar},
    text::printable,
};

use crate::{files, game::FileGame, tally::Tally};

// The flags that say how files are read. A doc comment here would end up in the help.
#[derive(Args)]
pub(crate) struct Input {
    /// The rules of games that name none [default: worked out from the moves]
    #[arg(long, value_name = "NAME")]
    pub(crate) variant: Option<Rules>,
    /// The text encoding, such as windows-1251 [default: worked out from the bytes]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

/// What is said on standard error about the games, apart from what the command itself says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Remarks {
    /// Nothing is said.
    None,
    /// Each file's variant is named if it had to be worked out, and an empty file is noted.
    Files,
    /// Faults that break a game are reported too, and the lesser ones are counted.
    FilesAndFaults,
}

impl Input {
    /// Opens a file, or standard input for `-`, with a bar that shows how much has been read.
    pub(crate) fn open(
        &self,
        path: &Path,
    ) -> io::Result<(Archive<impl Read + use<>>, ProgressBar)> {
        let bar = bar_for(&[path.into()]);
        Ok((self.open_with_bar(path, &bar)?, bar))
    }

    fn open_with_bar(
        &self,
        path: &Path,
        bar: &ProgressBar,
    ) -> io::Result<Archive<impl Read + use<>>> {
        let bytes: Box<dyn Read> = if files::is_standard_input(path) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut reader = Reader::new(bar.wrap_read(bytes));
        if let Some(encoding) = self.encoding {
            reader = reader.encoding(encoding);
        }
        let mut archive = Archive::new(reader);
        if let Some(rules) = self.variant {
            archive = archive.default_rules(rules);
        }
        Ok(archive)
    }

    /// Calls `visit` with each game of the files and folders.
    ///
    /// A file that cannot be read is reported and counted, and does not stop the others. An error
    /// from `visit` stops everything.
    pub(crate) fn for_each_game(
        &self,
        names: &[PathBuf],
        remarks: Remarks,
        mut visit: impl FnMut(FileGame<'_>) -> io::Result<()>,
    ) -> io::Result<Tally> {
        let mut tally = Tally::default();
        let mut paths = Vec::new();
        for name in names {
            paths.extend(files::expand(name, |path, error| {
                tally.report_unreadable(path, error);
            }));
        }
        let mut pass = Pass {
            input: self,
            remarks,
            bar: bar_for(&paths),
            tally,
        };
        for path in &paths {
            pass.visit_file(path, &mut visit)?;
        }
        pass.bar.finish_and_clear();
        pass.tally.note_unreported_faults();
        Ok(pass.tally)
    }
}

/// One bar for all of the files, or a spinner if their size is not known. Dropping it clears it.
fn bar_for(paths: &[PathBuf]) -> ProgressBar {
    match paths.iter().map(|path| files::size(path)).sum() {
        Some(bytes) => progress::bytes_bar(bytes),
        None => ProgressBar::new_spinner(),
    }
}

/// One reading of all the files.
struct Pass<'a> {
    input: &'a Input,
    remarks: Remarks,
    bar: ProgressBar,
    tally: Tally,
}

impl Pass<'_> {
    fn visit_file(
        &mut self,
        path: &Path,
        visit: &mut dyn FnMut(FileGame<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let name = printable(path.display());
        if files::is_the_output(path) {
            let message = format!("note: {name} is where the output goes, and is not read");
            self.bar.suspend(|| exit::note(message));
            return Ok(());
        }
        let mut archive = match self.input.open_with_bar(path, &self.bar) {
            Ok(archive) => archive,
            Err(error) => {
                self.report_unreadable(path, error);
                return Ok(());
            }
        };
        let is_output_a_terminal = io::stdout().is_terminal();
        let mut number = 0;
        for entry in &mut archive {
            number += 1;
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.report_unreadable(path, error);
                    break;
                }
            };
            let game = FileGame {
                file: &name,
                number,
                entry,
                bar: &self.bar,
                is_output_a_terminal,
            };
            self.tally.count(&game);
            if self.remarks == Remarks::FilesAndFaults {
                self.tally.report_faults(&game);
            }
            visit(game)?;
        }
        if self.remarks != Remarks::None {
            self.bar.suspend(|| {
                if number == 0 {
                    exit::note(format_args!("note: {name}:1:1: the file is empty"));
                }
                report_guessed_variant(&name, &archive);
            });
        }
        Ok(())
    }

    fn report_unreadable(&mut self, path: &Path, error: io::Error) {
        self.bar
            .suspend(|| self.tally.report_unreadable(path, error));
    }
}

/// Says which variant was worked out from the moves, if one had to be.
pub(crate) fn report_guessed_variant(name: &str, archive: &Archive<impl Read>) {
    if let Some(guess) = archive.guess() {
        exit::note(format_args!("{name}: variant: {guess}"));
    }
}
