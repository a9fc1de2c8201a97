//! The names of the files in a folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::read::TableFile;
use crate::{
    error::{TableError, TableErrorKind},
    material::Material,
    rules::require_same_values,
};

const EXTENSION: &str = "table";

pub(super) fn path_of(folder: &Path, material: Material) -> PathBuf {
    folder.join(format!("{material}.{EXTENSION}"))
}

/// Checks every table in the folder, and that they agree on their rules. Files with other
/// extensions are left alone.
pub(crate) fn read_folder(folder: &Path) -> Result<Vec<TableFile>, TableError> {
    let unreadable = |error| TableError::io(error).at(folder);
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        if path.extension().is_some_and(|found| found == EXTENSION) {
            paths.push(path);
        }
    }
    // Of several faults, the same one is then reported on every system.
    paths.sort();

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
