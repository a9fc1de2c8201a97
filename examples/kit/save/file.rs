//! A file to which one game may be saved.

use std::{
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

use super::{
    disk,
    error::SaveError,
    source::{Fidelity, Source},
};

/// A larger file is not read to find out whether it is a save.
const LARGEST_SAVE: usize = 32 << 20;

/// What a save moved out of its way, and to where.
#[derive(Debug)]
pub(crate) enum SetAside {
    /// The save of another game.
    EarlierSave(PathBuf),
    /// The file from which this game was read with the help of a guess.
    Original(PathBuf),
}

/// What a file holds, which decides whether it may simply be replaced.
#[derive(Debug)]
enum Holding {
    /// It holds this game, or nothing.
    ThisGame,
    EarlierSave,
    Original,
    /// It is a pipe or a device, which is written to and holds nothing.
    Stream(File),
}

/// A file to which the current game may be saved, with what that file is known to hold.
#[derive(Debug)]
pub(crate) struct SaveFile {
    /// The file itself, and not a link to it, so that saving leaves links as they are.
    path: PathBuf,
    /// The bytes last read or written. Any others are another program's work.
    expected: Vec<u8>,
    holding: Holding,
}

impl SaveFile {
    /// Takes a file that this game has not used yet. It must be new, empty or an earlier save.
    pub(crate) fn claim(
        name: &Path,
        is_own_save: fn(&[u8]) -> bool,
    ) -> Result<SaveFile, SaveError> {
        if let Some(stream) = disk::open_stream(name)? {
            return Ok(SaveFile {
                path: name.into(),
                expected: Vec::new(),
                holding: Holding::Stream(stream),
            });
        }
        let path = disk::follow_links(name)?;
        let expected = match disk::find(&path)? {
            None => Vec::new(),
            Some(metadata) if !metadata.is_file() => return Err(SaveError::NotAFile),
            Some(metadata) if metadata.len() > LARGEST_SAVE as u64 => {
                return Err(SaveError::Foreign);
            }
            Some(_) => disk::read_start(&path, LARGEST_SAVE)?,
        };
        let holding = if expected.is_empty() {
            Holding::ThisGame
        } else if is_own_save(&expected) {
            Holding::EarlierSave
        } else {
            return Err(SaveError::Foreign);
        };
        Ok(SaveFile {
            path,
            expected,
            holding,
        })
    }

    /// Takes the file from which the game was loaded, unless a save cannot stand in for it.
    pub(crate) fn from_source(source: &Source) -> Option<SaveFile> {
        let holding = match source.fidelity() {
            Fidelity::Whole => Holding::ThisGame,
            Fidelity::Guessed => Holding::Original,
            Fidelity::Part => return None,
        };
        let path = disk::follow_links(source.path()).ok()?;
        path.is_file().then(|| SaveFile {
            path,
            expected: source.bytes().into(),
            holding,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn is_named(&self, name: &Path) -> bool {
        disk::is_same_file(&self.path, name)
    }

    /// The bytes that the file held when it was last read or written.
    pub(crate) fn expected(&self) -> &[u8] {
        &self.expected
    }

    /// Whether the file has been changed or deleted since it was last read or written.
    pub(crate) fn is_lost(&self) -> bool {
        let is_stream = matches!(self.holding, Holding::Stream(_));
        !is_stream && matches!(self.check_existing(), Ok(false) | Err(SaveError::Changed))
    }

    /// Finds out whether [`SaveFile::write`] would succeed, and leaves the file as it is.
    pub(crate) fn check(&self) -> Result<(), SaveError> {
        disk::draft(&self.path, &[])?;
        self.check_existing().map(drop)
    }

    /// Refuses a file that must not be replaced, and returns whether there is a file at all.
    fn check_existing(&self) -> Result<bool, SaveError> {
        let Some(metadata) = disk::find(&self.path)? else {
            return Ok(false);
        };
        // The bytes are compared, since a time stamp can miss a change and can report a false one.
        let limit = self.expected.len() + 1;
        if !metadata.is_file() || disk::read_start(&self.path, limit)? != self.expected {
            return Err(SaveError::Changed);
        }
        disk::require_writable(&self.path, &metadata)?;
        Ok(true)
    }

    /// Replaces the file in one step, so that it never holds half a game.
    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<Option<SetAside>, SaveError> {
        if let Holding::Stream(stream) = &mut self.holding {
            stream.write_all(bytes)?;
            return Ok(None);
        }
        // The slow step comes before the check, to leave another program the least time after it.
        let draft = disk::draft(&self.path, bytes)?;
        let exists = self.check_existing()?;
        let move_aside = || disk::move_to_free_name(&self.path, &self.path);
        let set_aside = match self.holding {
            Holding::EarlierSave if exists => Some(SetAside::EarlierSave(move_aside()?)),
            Holding::Original if exists => Some(SetAside::Original(move_aside()?)),
            _ => None,
        };
        draft.persist(&self.path).map_err(|error| error.error)?;
        self.expected = bytes.into();
        self.holding = Holding::ThisGame;
        Ok(set_aside)
    }

    /// Saves under a free name in the same folder, and leaves this file as it is.
    pub(crate) fn write_beside(&self, bytes: &[u8]) -> Result<SaveFile, SaveError> {
        let draft = disk::draft(&self.path, bytes)?;
        Ok(SaveFile {
            path: disk::move_to_free_name(draft.path(), &self.path)?,
            expected: bytes.into(),
            holding: Holding::ThisGame,
        })
    }
}
