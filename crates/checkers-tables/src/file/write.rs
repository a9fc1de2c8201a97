//! Writes a table's file, which gets its name only once it is whole.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{directory::Directory, folder, header::Header};
use crate::error::TableError;

pub(crate) struct TableWriter {
    path: PathBuf,
    /// The file's name while it is written. The next build replaces what an interrupted one left.
    unfinished_path: PathBuf,
    output: BufWriter<File>,
    header: Vec<u8>,
    directory: Directory,
    len: u64,
    is_finished: bool,
}

impl TableWriter {
    /// Starts a file that is to have so many blocks, in a folder that the caller has locked.
    pub(crate) fn create(
        folder: &Path,
        header: Header,
        blocks: usize,
    ) -> Result<TableWriter, TableError> {
        let path = folder::path_of(folder, header.material);
        let unfinished_path = path.with_extension("part");
        let header = header.to_bytes();
        let streams_start = header.len() as u64 + Directory::stored_len(blocks as u64);
        let file = create_anew(&unfinished_path, streams_start);
        let file = file.map_err(|error| TableError::io(error).at(&unfinished_path))?;
        Ok(TableWriter {
            path,
            unfinished_path,
            output: BufWriter::new(file),
            header,
            directory: Directory::default(),
            len: streams_start,
            is_finished: false,
        })
    }

    /// Adds the next block's stream.
    pub(crate) fn add(&mut self, stream: &[u8]) -> Result<(), TableError> {
        self.directory.add(stream);
        self.len += stream.len() as u64;
        let result = self.output.write_all(stream);
        result.map_err(|error| TableError::io(error).at(&self.path))
    }

    /// The length of the file so far.
    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    pub(crate) fn finish(mut self) -> Result<(), TableError> {
        let result = self.write_start_and_rename();
        self.is_finished = result.is_ok();
        result.map_err(|error| TableError::io(error).at(&self.path))
    }

    fn write_start_and_rename(&mut self) -> io::Result<()> {
        self.output.rewind()?;
        self.output.write_all(&self.header)?;
        self.output.write_all(&self.directory.to_bytes())?;
        self.output.flush()?;
        // Otherwise a power cut could leave the name on a file that is not whole.
        self.output.get_ref().sync_all()?;
        fs::rename(&self.unfinished_path, &self.path)
    }
}

impl Drop for TableWriter {
    fn drop(&mut self) {
        if !self.is_finished {
            // The caller is already reporting the error that matters.
            let _ = fs::remove_file(&self.unfinished_path);
        }
    }
}

/// Makes a file that is to be written from `start`. A link of that name is removed, not followed.
fn create_anew(path: &Path, start: u64) -> io::Result<File> {
    if path.symlink_metadata().is_ok() {
        fs::remove_file(path)?;
    }
    let mut file = File::create_new(path)?;
    file.seek(SeekFrom::Start(start))?;
    Ok(file)
}
