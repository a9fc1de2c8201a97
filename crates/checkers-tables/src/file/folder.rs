//! The files in a folder, and the lock that keeps a second build out of it.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::read::TableFile;
use crate::{
    error::{TableError, TableErrorKind},
    material::Material,
    rules::require_same_values,
};

const EXTENSION: &str = "table";
const LOCK_NAME: &str = "build.lock";

pub(super) fn path_of(folder: &Path, material: Material) -> PathBuf {
    folder.join(format!("{material}.{EXTENSION}"))
}

/// The tables in the folder, in an order that is the same on every system.
fn list_tables(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|found| found == EXTENSION) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// Makes the folder, and keeps other builds out for as long as the file is open. It fails unless
/// the folder still has so many tables, as it did when the build was planned.
pub(crate) fn lock_folder(folder: &Path, tables: usize) -> Result<File, TableError> {
    let lock = || {
        fs::create_dir_all(folder)?;
        let path = folder.join(LOCK_NAME);
        let file = File::options().append(true).create(true).open(path)?;
        // Any other error means that the file system has no locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other("another build is using the folder"));
        }
        if list_tables(folder)?.len() != tables {
            return Err(io::Error::other(
                "the folder has changed since the build was planned",
            ));
        }
        Ok(file)
    };
    lock().map_err(|error| TableError::io(error).at(folder))
}

/// Checks every table in the folder, and that they agree on their rules. Files with other
/// extensions are left alone.
pub(crate) fn read_folder(folder: &Path) -> Result<Vec<TableFile>, TableError> {
    let paths = list_tables(folder).map_err(|error| TableError::io(error).at(folder))?;
    let mut files: Vec<TableFile> = Vec::new();
    for path in paths {
        let file = TableFile::open(&path)?;
        let header = file.header();
        if path != path_of(folder, header.material) {
            let message = format!("the file holds the slice {}", header.material);
            return Err(TableError::new(TableErrorKind::Foreign, message).at(&path));
        }
        if let Some(first) = files.first() {
            require_same_values(&header.rules, &first.header().rules)
                .map_err(|error| error.at(&path))?;
        }
        files.push(file);
    }
    Ok(files)
}
