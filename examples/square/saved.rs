//! The stored form of a match with its players.

use std::{io, ops::Not};

use kit::{exit::Failure, language::Language, save::Source, translate};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use square_core::{Command, Match, Record};

use crate::player::Player;

/// The version of the saved match's format.
const VERSION: u32 = 2;

/// A match's record with its players. The record and the seed give the computers their memory back,
/// so the match goes on exactly as it would have.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedMatch {
    version: u32,
    pub(crate) players: Vec<Player>,
    pub(crate) seed: u64,
    pub(crate) record: Record,
    #[serde(
        default,
        with = "LanguageCode",
        skip_serializing_if = "Language::is_default"
    )]
    pub(crate) language: Language,
    /// Whether a player has ended the match early.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) resigned: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Language")]
enum LanguageCode {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "cs")]
    Czech,
}

/// A save of version 1, which holds only the start of the current round and the commands since.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRound {
    #[serde(rename = "version")]
    _version: u32,
    players: Vec<Player>,
    seed: u64,
    round_start: Match,
    commands: Vec<Command>,
    #[serde(default, with = "LanguageCode")]
    language: Language,
    #[serde(default)]
    resigned: bool,
}

impl SavedRound {
    fn migrate(self) -> Result<SavedMatch, String> {
        let mut saved = SavedMatch::new(self.players, self.seed, self.round_start);
        saved.language = self.language;
        saved.resigned = self.resigned;
        for command in self.commands {
            let result = saved.record.apply(command);
            result.map_err(|error| format!("the saved move {command} is not legal: {error}"))?;
        }
        Ok(saved)
    }
}

/// The part of a saved match that every version of the format has.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl SavedMatch {
    pub(crate) fn new(players: Vec<Player>, seed: u64, start: Match) -> SavedMatch {
        SavedMatch {
            version: VERSION,
            players,
            seed,
            record: Record::new(start),
            language: Language::default(),
            resigned: false,
        }
    }

    pub(crate) fn from_source(source: &Source, language: Language) -> Result<SavedMatch, Failure> {
        SavedMatch::parse(source.bytes(), language).map_err(|reason| {
            let name = source.path().display();
            Failure::rule(translate!(
                language,
                "{name} is not a saved match: {reason}",
                "{name} není uložená hra: {reason}"
            ))
        })
    }

    pub(crate) fn parse(bytes: &[u8], language: Language) -> Result<SavedMatch, String> {
        let text = &decode(bytes);
        let damaged = |detail: String| {
            translate!(
                language,
                "{detail}",
                "soubor je poškozený, nebo obsahuje něco jiného"
            )
        };
        // The version is read first, so that a newer file is not mistaken for a damaged one.
        let Header { version } = from_json(text).map_err(damaged)?;
        let saved: SavedMatch = match version {
            1 => from_json(text)
                .and_then(SavedRound::migrate)
                .map_err(damaged)?,
            VERSION => from_json(text).map_err(damaged)?,
            _ => {
                return Err(translate!(
                    language,
                    "it has format version {version}, and this program reads 1 to {VERSION}",
                    "má verzi formátu {version} a tento program čte verze 1 až {VERSION}"
                ));
            }
        };
        if saved.players.len() != saved.record.game().rules().players().count() {
            return Err(damaged("it does not name a player for each seat".into()));
        }
        Ok(saved)
    }

    pub(crate) fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = serde_json::to_vec_pretty(self)?;
        bytes.push(b'\n');
        Ok(bytes)
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

/// Decodes UTF-8 or, as some editors save it, UTF-16 with a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}
