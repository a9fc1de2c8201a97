//! The stored form of a match with its history.

use alloc::{format, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{
    game::Match,
    moves::Command,
    record::Record,
    stored::form::{LoadError, VERSION, Version, at_most, store_as},
};

store_as!(Record, StoredRecord);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
struct StoredRecord {
    version: Version,
    start: Match,
    #[serde(deserialize_with = "at_most::<{ Record::MAX_COMMANDS }, _, _>")]
    commands: Vec<Command>,
}

impl StoredRecord {
    fn new(record: &Record) -> StoredRecord {
        StoredRecord {
            version: VERSION,
            start: record.start().clone(),
            commands: record.commands().into(),
        }
    }

    fn load(self) -> Result<Record, LoadError> {
        let mut record = Record::new(self.start);
        for (command, number) in self.commands.into_iter().zip(1..) {
            record.apply(command).map_err(|error| {
                LoadError(format!(
                    "command {number}, {command}, is not legal: {error}"
                ))
            })?;
        }
        Ok(record)
    }
}
