//! The file from which a game was loaded.

use std::path::{Path, PathBuf};

use super::disk;
use crate::{exit::Failure, language::Language, translate};

/// How much of a loaded file a save of its game holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fidelity {
    /// The save holds everything, so it may replace the file.
    Whole,
    /// Some of the file was read by a guess, so the original is moved aside before it is replaced.
    Guessed,
    /// The file holds more than the game, so it is never replaced.
    Part,
}

/// A file as it was when a game was loaded from it.
#[derive(Debug)]
pub struct Source {
    path: PathBuf,
    bytes: Vec<u8>,
    is_cut_short: bool,
    fidelity: Fidelity,
}

impl Source {
    /// Reads at most `limit` bytes of a file.
    pub fn read(path: &Path, limit: usize, language: Language) -> Result<Source, Failure> {
        let mut bytes = disk::read_start(path, limit + 1)
            .map_err(|error| Failure::unreadable_in(language, path, error))?;
        let is_cut_short = bytes.len() > limit;
        bytes.truncate(limit);
        // Saves are in UTF-8, and text that is decoded in the wrong encoding cannot be restored.
        let fidelity = match str::from_utf8(&bytes) {
            Ok(_) => Fidelity::Whole,
            Err(_) => Fidelity::Guessed,
        };
        Ok(Source {
            path: path.into(),
            bytes,
            is_cut_short,
            fidelity,
        })
    }

    /// The name by which the file was read.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What was read.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Refuses a file that went on past the limit.
    pub fn require_all_read(&self, language: Language) -> Result<(), Failure> {
        if self.is_cut_short {
            let name = self.path.display();
            let limit = self.bytes.len();
            return Err(Failure::rule(translate!(
                language,
                "{name} is larger than the limit of {limit} bytes",
                "{name} je větší než povolených {limit} bajtů"
            )));
        }
        Ok(())
    }

    /// Records what reading the game has shown about the file.
    pub fn set_fidelity(&mut self, fidelity: Fidelity) {
        self.fidelity = fidelity;
    }

    pub(super) fn fidelity(&self) -> Fidelity {
        self.fidelity
    }
}
