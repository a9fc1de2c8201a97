//! Counts what is found in the files, which decides the exit status.

use std::{io, path::Path};

use kit::exit::{self, Failure};

use crate::game::FileGame;

/// The counts of what was found in the files.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) games: u64,
    /// The number of games whose main line is legal.
    pub(crate) legal: u64,
    files_without_games: u64,
    unreadable_files: u64,
    unreported_faults: u64,
}

impl Tally {
    pub(crate) fn count(&mut self, game: &FileGame<'_>) {
        if game.exists() {
            self.games += 1;
        } else {
            self.files_without_games += 1;
        }
        if game.entry.game().is_ok() {
            self.legal += 1;
        }
    }

    /// Reports the faults that break the game, and counts the others.
    pub(crate) fn report_faults(&mut self, game: &FileGame<'_>) {
        for fault in game.entry.faults() {
            if fault.kind().breaks_game() {
                game.note(game.describe(fault));
            } else {
                self.unreported_faults += 1;
            }
        }
    }

    pub(crate) fn report_unreadable(&mut self, path: &Path, error: io::Error) {
        exit::note(format_args!("error: {}: {error}", path.display()));
        self.unreadable_files += 1;
    }

    /// Says how many faults [`Tally::report_faults`] has passed over, if it has.
    pub(crate) fn note_unreported_faults(&self) {
        let count = self.unreported_faults;
        if count > 0 {
            exit::note(format_args!(
                "note: guesses and lesser faults, which pdn check lists: {count}"
            ));
        }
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
