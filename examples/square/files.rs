//! Boards and saved matches in files.

use std::{io, ops::Not, path::Path};

use kit::{exit::Failure, save::Source};
use serde::{Deserialize, Serialize};
use square_core::{Board, Command, Match};

use crate::{language::Language, player::Player};

/// The version of the saved match's format.
const VERSION: u32 = 1;
/// A file with more bytes than this is refused.
const LARGEST_FILE: usize = 4 << 20;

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
    #[serde(default, skip_serializing_if = "Language::is_default")]
    pub(crate) language: Language,
    /// Whether a player has ended the match early.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) resigned: bool,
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
            language: Language::default(),
            resigned: false,
        }
    }

    pub(crate) fn from_source(source: &Source) -> Result<SavedMatch, Failure> {
        SavedMatch::parse(source.bytes()).map_err(|reason| {
            let name = source.path().display();
            Failure::rule(format!("{name} is not a saved match: {reason}"))
        })
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<SavedMatch, String> {
        let text = &decode(bytes);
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

    pub(crate) fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec_pretty(self)?;
        bytes.push(b'\n');
        Ok(bytes)
    }
}

pub(crate) fn read_board(path: &Path) -> Result<Board, Failure> {
    decode(read(path)?.bytes())
        .parse()
        .map_err(|error| Failure::rule(format!("{}: {error}", path.display())))
}

pub(crate) fn read(path: &Path) -> Result<Source, Failure> {
    let source = Source::read(path, LARGEST_FILE)?;
    source.require_all_read()?;
    Ok(source)
}

/// Decodes UTF-8 or, as some editors save it, UTF-16 with a byte order mark.
fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}
