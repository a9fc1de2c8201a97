//! Reads the files of boards and of saved matches.

use std::path::Path;

use kit::{exit::Failure, language::Language, save::Source};
use square_core::Board;

use crate::{saved::decode, words};

/// A file with more bytes than this is refused.
const LARGEST_FILE: usize = 4 << 20;

pub(crate) fn read_board(path: &Path, language: Language) -> Result<Board, Failure> {
    decode(read(path, language)?.bytes())
        .parse()
        .map_err(|error| {
            let reason = words::explain_board(&error, language);
            Failure::rule(format!("{}: {reason}", path.display()))
        })
}

pub(crate) fn read(path: &Path, language: Language) -> Result<Source, Failure> {
    let source = Source::read(path, LARGEST_FILE, language)?;
    source.require_all_read(language)?;
    Ok(source)
}
