//! A temporary file of texts, which are read back in the order in which they were written.

use std::{
    env,
    fs::File,
    io::{self, BufReader, BufWriter, Read, Seek, Write},
};

use kit::progress::ProgressBar;

const BUFFER_BYTES: usize = 64 << 10;

/// Each text is stored after its length. The system deletes the file however the program ends.
pub(crate) struct Spool {
    file: BufWriter<File>,
    len: u64,
}

impl Spool {
    pub(crate) fn new() -> io::Result<Spool> {
        let file = tempfile::tempfile().map_err(explain)?;
        Ok(Spool {
            file: BufWriter::with_capacity(BUFFER_BYTES, file),
            len: 0,
        })
    }

    pub(crate) fn push(&mut self, text: &[u8]) -> io::Result<()> {
        let length = text.len().to_ne_bytes();
        self.file.write_all(&length).map_err(explain)?;
        self.file.write_all(text).map_err(explain)?;
        self.len += (length.len() + text.len()) as u64;
        Ok(())
    }

    /// The size of the file in bytes.
    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    /// Starts to read the texts back, and moves the bar along.
    pub(crate) fn into_reader(
        self,
        bar: &ProgressBar,
    ) -> io::Result<SpoolReader<impl Read + use<>>> {
        let flushed = self.file.into_inner();
        let mut file = flushed.map_err(|error| explain(error.into_error()))?;
        file.rewind().map_err(explain)?;
        Ok(SpoolReader {
            file: BufReader::with_capacity(BUFFER_BYTES, bar.wrap_read(file)),
            text: Vec::new(),
        })
    }
}

pub(crate) struct SpoolReader<R> {
    file: BufReader<R>,
    text: Vec<u8>,
}

impl<R: Read> SpoolReader<R> {
    pub(crate) fn next_text(&mut self) -> io::Result<&[u8]> {
        let mut length = [0; size_of::<usize>()];
        self.file.read_exact(&mut length).map_err(explain)?;
        self.text.resize(usize::from_ne_bytes(length), 0);
        self.file.read_exact(&mut self.text).map_err(explain)?;
        Ok(&self.text)
    }
}

/// Says where the trouble is, since the user has not named this file.
fn explain(error: io::Error) -> io::Error {
    let folder = env::temp_dir();
    io::Error::other(format!("a temporary file in {}: {error}", folder.display()))
}
