//! Boards and saved matches in files.

use std::{fs::File, io::Read, path::Path};

use kit::{exit::Failure, save};
use serde::{Deserialize, Serialize};
use square_core::{Board, Command, Match};

use crate::player::Player;

/// The version of the saved match's format.
const VERSION: u32 = 1;
/// A file with more bytes than this is refused.
const LARGEST_FILE: u64 = 4 << 20;

/// A match, stored as the start of its current round and the commands since then.
///
/// Replaying the commands gives the computers their memory back, so the match goes on exactly as
/// it would have.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedMatch {
    version: u32,
    pub(crate) players: Vec<Player>,
    pub(crate) seed: u64,
    pub(crate) round_start: Match,
    pub(crate) commands: Vec<Command>,
}

/// The part of a saved match that every version of the format has.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl SavedMatch {
    pub(crate) fn new(players: Vec<Player>, seed: u64, round_start: Match) -> SavedMatch {
        SavedMatch {
            version: VERSION,
            players,
            seed,
            round_start,
            commands: Vec::new(),
        }
    }

    pub(crate) fn read(path: &Path) -> Result<SavedMatch, Failure> {
        let text = read_text(path)?;
        SavedMatch::parse(&text).map_err(|reason| {
            Failure::rule(format!("{} is not a saved match: {reason}", path.display()))
        })
    }

    fn parse(text: &str) -> Result<SavedMatch, String> {
        // The version is read first, so that a newer file is not mistaken for a damaged one.
        let Header { version } = serde_json::from_str(text).map_err(|error| error.to_string())?;
        if version != VERSION {
            return Err(format!(
                "it has format version {version}, and this program reads version {VERSION}"
            ));
        }
        let saved: SavedMatch = serde_json::from_str(text).map_err(|error| error.to_string())?;
        if saved.players.len() != saved.round_start.rules().players().count() {
            return Err("it does not name a player for each seat".into());
        }
        Ok(saved)
    }

    pub(crate) fn write(&self, path: &Path) -> Result<(), Failure> {
        let mut text = serde_json::to_string_pretty(self).map_err(Failure::call)?;
        text.push('\n');
        save::write_atomically(path, text.as_bytes())
    }
}

pub(crate) fn read_board(path: &Path) -> Result<Board, Failure> {
    read_text(path)?
        .parse()
        .map_err(|error| Failure::rule(format!("{}: {error}", path.display())))
}

/// Reads a file in UTF-8 or, as some editors save it, in UTF-16 with a byte order mark.
fn read_text(path: &Path) -> Result<String, Failure> {
    let file = File::open(path).map_err(|error| Failure::unreadable(path, error))?;
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::unreadable(path, error))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(Failure::rule(format!(
            "{} is larger than the limit of {LARGEST_FILE} bytes",
            path.display()
        )));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}
