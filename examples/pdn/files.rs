//! Turns the names on the command line into files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use same_file::Handle;
use walkdir::{DirEntry, WalkDir};

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The file itself, or the PDN files in a folder and below it, in the order of their names.
///
/// A part of the folder that cannot be listed is passed to `report`, and does not hide the rest.
pub(crate) fn expand(path: &Path, mut report: impl FnMut(&Path, io::Error)) -> Vec<PathBuf> {
    if is_standard_input(path) || !path.is_dir() {
        return vec![path.into()];
    }
    let walk = WalkDir::new(path).min_depth(1).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        match entry {
            Ok(entry) if is_pdn_file(&entry) => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => {
                let place = error.path().unwrap_or(path).to_owned();
                report(&place, error.into());
            }
        }
    }
    if files.is_empty() {
        report(path, io::Error::other("the folder holds no .pdn file"));
    }
    files
}

/// Systems leave files such as `._games.pdn` in folders, which hold no games.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn is_pdn_file(entry: &DirEntry) -> bool {
    let extension = entry.path().extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("pdn") && !entry.path().is_dir()
}

/// The size of a file. Standard input, a pipe and a file that is missing have none.
pub(crate) fn size(path: &Path) -> Option<u64> {
    let metadata = fs::metadata(path).ok()?;
    (metadata.is_file() && !is_standard_input(path)).then_some(metadata.len())
}

/// Whether standard output goes to this file. Reading that while writing it might never end.
pub(crate) fn is_the_output(path: &Path) -> bool {
    // A pipe is not opened here, since closing it again could end the program that feeds it.
    size(path).is_some()
        && Handle::from_path(path).is_ok_and(|file| Handle::stdout().is_ok_and(|out| out == file))
}
