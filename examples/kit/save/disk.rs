//! The steps of saving that touch the file system.

use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::error::SaveError;

/// A longer chain of symbolic links is taken for a loop.
const MOST_LINKS: usize = 40;

/// Reads at most `limit` bytes.
pub(super) fn read_start(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file to which a name leads, whether or not that file exists.
pub(super) fn follow_links(name: &Path) -> io::Result<PathBuf> {
    let mut path = name.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Whether two names lead to the same file.
pub(super) fn is_same_file(first: &Path, second: &Path) -> bool {
    match (fs::canonicalize(first), fs::canonicalize(second)) {
        (Ok(first), Ok(second)) => first == second,
        _ => first == second,
    }
}

/// Describes whatever has this name, without following a link. Returns `None` if nothing has.
pub(super) fn find(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::symlink_metadata(path) {
        Ok(metadata) => Ok(Some(metadata)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Refuses a file that the user may not write. A rename would replace it all the same.
pub(super) fn require_writable(path: &Path, metadata: &Metadata) -> Result<(), SaveError> {
    // The superuser can open any file, so the permissions are looked at as well.
    if metadata.permissions().readonly() {
        return Err(SaveError::ReadOnly);
    }
    match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(SaveError::ReadOnly),
        opened => Ok(opened.map(drop)?),
    }
}

fn writable_folder_of(path: &Path) -> Result<&Path, SaveError> {
    let folder = match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    };
    // On Windows, a folder's read-only attribute says nothing about writing in it.
    if cfg!(unix) && fs::metadata(folder)?.permissions().readonly() {
        return Err(SaveError::ReadOnly);
    }
    Ok(folder)
}

/// Writes the bytes to a temporary file that can replace `path`.
///
/// It takes the permissions of `path`, unless they would forbid the next save.
pub(super) fn draft(path: &Path, bytes: &[u8]) -> Result<NamedTempFile, SaveError> {
    // A rename is atomic only within one file system, so the new file starts beside the old one.
    let folder = writable_folder_of(path)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path)
        && old.is_file()
        && !old.permissions().readonly()
    {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Writes a file in one step, so that it never holds half of the bytes. It is for the caller to know
/// that what the file held may go.
pub fn replace(name: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    let path = follow_links(name)?;
    if let Some(metadata) = find(&path)? {
        require_writable(&path, &metadata)?;
    }
    draft(&path, bytes)?
        .persist(&path)
        .map_err(io::Error::from)?;
    Ok(())
}

/// Renames a file to the first of `game-1.pdn`, `game-2.pdn` and so on that is free beside `model`.
pub(super) fn move_to_free_name(file: &Path, model: &Path) -> io::Result<PathBuf> {
    let free_name = reserve_name(model)?;
    if let Err(error) = fs::rename(file, &free_name) {
        fs::remove_file(&free_name)?;
        return Err(error);
    }
    Ok(free_name)
}

/// Takes a free name by making an empty file, so that no other program can take it too.
fn reserve_name(model: &Path) -> io::Result<PathBuf> {
    let mut number = 1_u64;
    loop {
        let mut name = model.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = model.extension() {
            name.push(".");
            name.push(extension);
        }
        let path = model.with_file_name(name);
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created.map(|_| path),
        }
    }
}

/// Opens a pipe or a device such as `/dev/null`. Returns `None` for anything else.
#[cfg(unix)]
pub(super) fn open_stream(name: &Path) -> io::Result<Option<File>> {
    use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};

    let is_stream = fs::metadata(name).is_ok_and(|metadata| {
        metadata.file_type().is_char_device() || metadata.file_type().is_fifo()
    });
    if !is_stream {
        return Ok(None);
    }
    // Opening a pipe that nobody reads would wait for ever. This first attempt fails instead.
    let _probe = File::options()
        .write(true)
        .custom_flags(libc::O_NONBLOCK)
        .open(name)?;
    File::options().write(true).open(name).map(Some)
}

/// Opens a device such as `NUL`. Returns `None` for anything else.
#[cfg(not(unix))]
pub(super) fn open_stream(name: &Path) -> io::Result<Option<File>> {
    let Ok(file) = File::options().write(true).open(name) else {
        return Ok(None);
    };
    let is_file = file.metadata().is_ok_and(|metadata| metadata.is_file());
    Ok((!is_file).then_some(file))
}
