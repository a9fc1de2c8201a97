//! The PDN file that takes the games of a match.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use checkers_pdn::{EditError, Record, Writer};
use kit::{exit::Failure, text::printable};

use super::referee::Played;

pub(super) struct GameFile {
    path: PathBuf,
    writer: Writer<File>,
}

impl GameFile {
    /// Refuses a file that holds anything, so that no earlier work is lost.
    pub(super) fn create(path: &Path) -> Result<GameFile, Failure> {
        if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
            let name = path.display();
            return Err(Failure::call(format!("{name} exists already")));
        }
        let file = File::options().append(true).create(true).open(path);
        Ok(GameFile {
            path: path.to_owned(),
            writer: Writer::new(file.map_err(|error| Failure::unreadable(path, error))?),
        })
    }

    pub(super) fn add(&mut self, played: &Played) -> Result<(), Failure> {
        let record = record_of(played).map_err(io::Error::other);
        let result = record.and_then(|record| self.writer.write(&record));
        result.map_err(|error| Failure::unreadable(&self.path, error))
    }
}

fn record_of(played: &Played) -> Result<Record, EditError> {
    let mut record = Record::from_game(&played.game);
    record.set_tag("Event", "checkers match")?;
    record.set_tag("Round", &(played.index + 1).to_string())?;
    for part in &played.parts {
        record.set_tag(&part.side.to_string(), &printable(&part.name))?;
    }
    if let Some(remark) = &played.remark {
        // A `[%` in a comment would start a command, and the remark may quote an engine.
        record.push_comment(&printable(remark).replace("[%", "[ %"))?;
    }
    Ok(record)
}
