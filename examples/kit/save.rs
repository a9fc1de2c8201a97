//! Saving that leaves either the old file or the new one, and never half of either.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::exit::Failure;

/// The file, if any, that a game keeps up to date after every move.
#[derive(Debug, Default)]
pub struct SaveFile {
    /// Where the game is kept.
    pub path: Option<PathBuf>,
    /// Whether the game is unchanged since the last autosave.
    pub is_up_to_date: bool,
}

impl SaveFile {
    /// The file to write, if there is one and the game has changed.
    pub fn outdated_path(&self) -> Option<&Path> {
        if self.is_up_to_date {
            return None;
        }
        self.path.as_deref()
    }

    /// The file that the player named, or this one if the name is empty.
    pub fn path_for(&self, name: &str) -> Option<PathBuf> {
        if name.is_empty() {
            self.path.clone()
        } else {
            Some(name.into())
        }
    }
}

/// Replaces the file in one step, keeping its permissions and any symbolic link to it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    replace(path, bytes)
        .map_err(|error| Failure::call(format!("cannot save to {}: {error}", path.display())))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe cannot be replaced, so it is written to. For a folder, this fails.
        return fs::write(&path, bytes);
    }
    // A rename is atomic only within one file system, so the new file starts beside the old one.
    let folder = match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    };
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = existing {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
