//! Boards and saved matches in files.

use std::{fs::File, io::Read, path::Path};

use serde::{Deserialize, Serialize};
use square_core::{Board, Command, Match};

use crate::{exit::Failure, table::Who};

const VERSION: u32 = 1;
const LARGEST_FILE: u64 = 4 << 20;

/// A match as the start of its current round and what has been done since. Replaying that gives the computers their
/// memory back, so the match goes on exactly as it would have.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    version: u32,
    pub players: Vec<Who>,
    pub seed: u64,
    pub round_start: Match,
    pub commands: Vec<Command>,
}

/// The file's text, from UTF-8 or, as some editors save it, UTF-16.
fn read_text(path: &Path) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Failure::call(format!("{}: {error}", path.display())))? as u64
        > LARGEST_FILE
    {
        return Err(Failure::rule(format!(
            "{} is larger than the limit of {LARGEST_FILE} bytes",
            path.display()
        )));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub fn read_board(path: &Path) -> Result<Board, Failure> {
    read_text(path)?
        .parse()
        .map_err(|error| Failure::rule(format!("{}: {error}", path.display())))
}

impl Saved {
    pub fn new(players: Vec<Who>, seed: u64, round_start: Match) -> Saved {
        Saved {
            version: VERSION,
            players,
            seed,
            round_start,
            commands: Vec::new(),
        }
    }

    pub fn read(path: &Path) -> Result<Saved, Failure> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        let text = read_text(path)?;
        let refuse =
            |why: String| Failure::rule(format!("{} is not a saved match: {why}", path.display()));
        let Header { version } =
            serde_json::from_str(&text).map_err(|error| refuse(error.to_string()))?;
        if version != VERSION {
            return Err(refuse(format!(
                "it has format version {version}, and this program reads version {VERSION}"
            )));
        }
        let saved: Saved =
            serde_json::from_str(&text).map_err(|error| refuse(error.to_string()))?;
        if saved.players.len() != saved.round_start.rules().players().count() {
            return Err(refuse("it does not name a player for each seat".into()));
        }
        Ok(saved)
    }

    pub fn write(&self, path: &Path) -> Result<(), Failure> {
        let text = serde_json::to_string_pretty(self).map_err(Failure::call)? + "\n";
        crate::save::atomically(path, text.as_bytes())
            .map_err(|error| Failure::call(format!("cannot save to {}: {error}", path.display())))
    }
}
