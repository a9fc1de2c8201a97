//! Games in PDN files.
//!
//! A save names its players in the `White` and `Black` tags. If it comes from a game that has other
//! names there, or notes, it keeps those and adds `WhitePlayer` and `BlackPlayer`. So does one
//! in which a person has a name, since `White` alone would not show whose save it is.

use std::{
    fs::File,
    io::{self, Read},
    num::NonZeroUsize,
    path::Path,
};

use checkers_core::{Color, Game, Rules};
use checkers_pdn::{Archive, EditError, Element, Entry, Reader, Record, Writer};
use kit::{
    exit::Failure,
    language::Language,
    progress,
    save::{Fidelity, Source},
    translate,
};

use crate::{
    player::{NamedPlayers, Player, Players},
    words,
};

/// A file's first game must lie within this many bytes.
const LONGEST_GAME: usize = 32 << 20;
/// Loading reports this many of a game's faults, and counts the rest.
const FAULTS_SHOWN: usize = 3;
/// In a player's tag, a person's name follows this.
const NAMED_HUMAN: &str = "human:";
/// A game that is played in Czech has this tag, with the value `cs`.
const LANGUAGE_TAG: &str = "PlayerLanguage";

/// One game of a file.
pub(crate) struct LoadedGame {
    pub(crate) game: Game,
    /// The game as it is written, with everything that a save must keep.
    pub(crate) entry: Entry,
    pub(crate) players: NamedPlayers,
    pub(crate) language: Option<Language>,
    /// What was guessed or left out, in sentences for the player.
    pub(crate) warnings: Vec<String>,
}

pub(crate) fn read(path: &Path, language: Language) -> Result<Source, Failure> {
    Source::read(path, LONGEST_GAME, language)
}

/// Reads the first game, and records in the source whether a save of it may replace the file.
pub(crate) fn load(
    source: &mut Source,
    default_rules: Option<Rules>,
    language: Language,
) -> Result<LoadedGame, Failure> {
    let name = source.path().display().to_string();
    let mut archive = open_archive(source.bytes(), default_rules);
    let Some(entry) = archive.next().transpose()? else {
        return Err(Failure::rule(translate!(
            language,
            "{name} holds no game",
            "{name} neobsahuje žádnou partii"
        )));
    };
    let is_variant_guessed = archive.guess().is_some();
    let has_more_games = archive.next().is_some();
    drop(archive);
    if !has_more_games {
        source.require_all_read(language)?;
    }
    let mut loaded = LoadedGame::new(&name, entry, is_variant_guessed, language)?;
    if has_more_games {
        loaded.warnings.push(translate!(
            language,
            "{name} holds several games. This is the first. Start with --game N for another.",
            "{name} obsahuje víc partií a toto je první. Jinou otevřete volbou --game N."
        ));
        source.set_fidelity(Fidelity::Part);
    } else if !loaded.entry.faults().is_empty() {
        source.set_fidelity(Fidelity::Guessed);
    }
    Ok(loaded)
}

/// Reads as far as a game after the first, in a file of any size.
pub(crate) fn load_later(
    path: &Path,
    number: NonZeroUsize,
    default_rules: Option<Rules>,
    language: Language,
) -> Result<LoadedGame, Failure> {
    let name = path.display().to_string();
    let unreadable = |error| Failure::unreadable_in(language, path, error);
    let file = File::open(path).map_err(unreadable)?;
    let bar = progress::bytes_bar(file.metadata().map_err(unreadable)?.len());
    let mut archive = open_archive(bar.wrap_read(file), default_rules);
    let mut count = 0;
    while let Some(entry) = archive.next().transpose().map_err(unreadable)? {
        count += 1;
        if count == number.get() {
            let is_variant_guessed = archive.guess().is_some() && !names_rules(entry.record());
            return LoadedGame::new(&name, entry, is_variant_guessed, language);
        }
    }
    Err(Failure::call(translate!(
        language,
        "{name} has no game {number}: it holds {count}",
        "{name} nemá partii číslo {number}; partií v něm je {count}"
    )))
}

fn open_archive<R: Read>(bytes: R, default_rules: Option<Rules>) -> Archive<R> {
    let archive = Archive::new(Reader::new(bytes));
    match default_rules {
        Some(rules) => archive.default_rules(rules),
        None => archive,
    }
}

/// Whether a game has a tag for its rules, so that a guess for earlier games does not apply to it.
fn names_rules(record: &Record) -> bool {
    ["HouseRules", "GameType", "Variant"]
        .into_iter()
        .filter_map(|name| record.tag(name))
        .any(|value| value.parse::<Rules>().is_ok())
}

impl LoadedGame {
    fn new(
        name: &str,
        entry: Entry,
        is_variant_guessed: bool,
        language: Language,
    ) -> Result<LoadedGame, Failure> {
        let game = entry
            .game()
            .map_err(|fault| Failure::rule(format!("{name}:{}", words::fault(fault, language))))?
            .clone();
        let mut warnings = fault_warnings(name, &entry, language);
        if is_variant_guessed {
            let rules = game.rules();
            warnings.push(translate!(
                language,
                "{name} names no variant, and is read as {rules}.",
                "{name} neuvádí druh hry a čte se jako {rules}."
            ));
        }
        let first_mover = game.rules().first_mover();
        let players = NamedPlayers {
            first: player_of(entry.record(), first_mover),
            second: player_of(entry.record(), !first_mover),
        };
        let code = entry.record().tag(LANGUAGE_TAG);
        let stated = code.and_then(|code| code.parse().ok());
        // A save of ours that names no language was played in English.
        let is_own = players.first.is_some();
        Ok(LoadedGame {
            language: stated.or(is_own.then_some(Language::English)),
            game,
            entry,
            players,
            warnings,
        })
    }
}

fn fault_warnings(name: &str, entry: &Entry, language: Language) -> Vec<String> {
    let shown = entry.faults().iter().take(FAULTS_SHOWN);
    let mut warnings: Vec<_> = shown
        .map(|fault| format!("{name}:{}", words::fault(fault, language)))
        .collect();
    let hidden = entry.faults().len() - warnings.len();
    if hidden > 0 {
        warnings.push(translate!(
            language,
            "{name} has {hidden} more, which pdn check lists.",
            "{name} má ještě další chyby ({hidden}), které vypíše pdn check."
        ));
    }
    warnings
}

fn name_tag(side: Color) -> String {
    side.to_string()
}

fn player_tag(side: Color) -> String {
    format!("{side}Player")
}

/// The player in a tag, spelt exactly as a save spells it. "Hard" is somebody's name.
fn player_in_tag(record: &Record, tag: &str) -> Option<Player> {
    let value = record.tag(tag)?;
    let word = value.strip_prefix(NAMED_HUMAN).unwrap_or(value);
    let player = word.parse().ok()?;
    (tag_value(&player) == value).then_some(player)
}

fn tag_value(player: &Player) -> String {
    match player.name() {
        Some(name) => format!("{NAMED_HUMAN}{name}"),
        None => player.to_string(),
    }
}

fn player_of(record: &Record, side: Color) -> Option<Player> {
    player_in_tag(record, &player_tag(side)).or_else(|| player_in_tag(record, &name_tag(side)))
}

fn has_notes(record: &Record) -> bool {
    let mut elements = record.main_line();
    elements.any(|(_, element)| !matches!(element, Element::Move(_)))
}

/// Whether the bytes are one game that this program saved. Notes added to a plain save are not.
pub(crate) fn is_own_save(bytes: &[u8]) -> bool {
    let mut records = Reader::new(bytes).flatten();
    let Some(record) = records.next() else {
        return false;
    };
    let has_players_in = |tag: fn(Color) -> String| {
        let mut sides = Color::ALL.into_iter();
        sides.all(|side| player_in_tag(&record, &tag(side)).is_some())
    };
    let is_plain_save = has_players_in(name_tag) && !has_notes(&record);
    let is_save = is_plain_save || has_players_in(player_tag);
    is_save && records.next().is_none()
}

/// The bytes of a save. A game that was loaded keeps all that its entry holds.
pub(crate) fn to_bytes(
    game: &Game,
    loaded: Option<&Entry>,
    players: &Players,
    language: Language,
) -> io::Result<Vec<u8>> {
    let mut record = match loaded {
        Some(entry) => entry.updated(game).map_err(io::Error::other)?,
        None => Record::from_game(game),
    };
    name_players(&mut record, players, game.rules()).map_err(io::Error::other)?;
    name_language(&mut record, language).map_err(io::Error::other)?;
    let mut bytes = Vec::new();
    Writer::new(&mut bytes).write(&record)?;
    Ok(bytes)
}

fn name_language(record: &mut Record, language: Language) -> Result<(), EditError> {
    if language == Language::Czech {
        record.set_tag(LANGUAGE_TAG, "cs")?;
    } else if record.tag(LANGUAGE_TAG) == Some("cs") {
        record.remove_tag(LANGUAGE_TAG);
    }
    Ok(())
}

fn name_players(record: &mut Record, players: &Players, rules: &Rules) -> Result<(), EditError> {
    let mut needs_player_tags = has_notes(record);
    for side in Color::ALL {
        let player = players.of(side, rules);
        if record.tag(&name_tag(side)).is_none() {
            record.set_tag(&name_tag(side), &player.to_string())?;
        }
        needs_player_tags |= player_of(record, side).as_ref() != Some(player);
    }
    if !needs_player_tags {
        return Ok(());
    }
    for side in Color::ALL {
        let tag = player_tag(side);
        // Another program's tag of the same name is not overwritten.
        if record.tag(&tag).is_none() || player_in_tag(record, &tag).is_some() {
            record.set_tag(&tag, &tag_value(players.of(side, rules)))?;
        }
    }
    Ok(())
}
