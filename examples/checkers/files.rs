//! Games in PDN files.
//!
//! A save names its players in the `White` and `Black` tags. If it comes from a game that has other
//! names there, or notes, it keeps those and adds `WhitePlayer` and `BlackPlayer`.

use std::{io, path::Path};

use checkers_core::{Color, Game, Rules};
use checkers_pdn::{Archive, EditError, Element, Entry, Reader, Record, Writer};
use kit::{
    exit::Failure,
    save::{Fidelity, Source},
};

use crate::player::{NamedPlayers, Player, Players};

/// A file's first game must lie within this many bytes.
const LONGEST_GAME: usize = 32 << 20;
/// Loading reports this many of a game's faults, and counts the rest.
const FAULTS_SHOWN: usize = 3;

/// The first game of a file.
pub(crate) struct LoadedGame {
    pub(crate) game: Game,
    /// The game as it is written, with everything that a save must keep.
    pub(crate) entry: Entry,
    pub(crate) players: NamedPlayers,
    /// What was guessed or left out, in sentences for the player.
    pub(crate) warnings: Vec<String>,
}

pub(crate) fn read(path: &Path) -> Result<Source, Failure> {
    Source::read(path, LONGEST_GAME)
}

/// Reads the first game, and records in the source whether a save of it may replace the file.
pub(crate) fn load(
    source: &mut Source,
    default_rules: Option<Rules>,
) -> Result<LoadedGame, Failure> {
    let name = source.path().display().to_string();
    let mut archive = Archive::new(Reader::new(source.bytes()));
    if let Some(rules) = default_rules {
        archive = archive.default_rules(rules);
    }
    let Some(entry) = archive.next().transpose()? else {
        return Err(Failure::rule(format!("{name} holds no game")));
    };
    let is_variant_guessed = archive.guess().is_some();
    let has_more_games = archive.next().is_some();
    if !has_more_games {
        source.require_all_read()?;
    }
    let game = entry
        .game()
        .map_err(|fault| Failure::rule(format!("{name}:{fault}")))?
        .clone();

    let mut warnings = fault_warnings(&name, &entry);
    if is_variant_guessed {
        let rules = game.rules();
        warnings.push(format!("{name} names no variant, and is read as {rules}."));
    }
    if has_more_games {
        warnings.push(format!("{name} holds several games. This is the first."));
        source.set_fidelity(Fidelity::Part);
    } else if !entry.faults().is_empty() {
        source.set_fidelity(Fidelity::Guessed);
    }
    let first_mover = game.rules().first_mover();
    let players = NamedPlayers {
        first: player_of(entry.record(), first_mover),
        second: player_of(entry.record(), !first_mover),
    };
    Ok(LoadedGame {
        game,
        entry,
        players,
        warnings,
    })
}

fn fault_warnings(name: &str, entry: &Entry) -> Vec<String> {
    let shown = entry.faults().iter().take(FAULTS_SHOWN);
    let mut warnings: Vec<_> = shown.map(|fault| format!("{name}:{fault}")).collect();
    let hidden = entry.faults().len() - warnings.len();
    if hidden > 0 {
        warnings.push(format!("{name} has {hidden} more, which pdn check lists."));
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
    let player: Player = value.parse().ok()?;
    (player.to_string() == value).then_some(player)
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
    players: Players,
) -> io::Result<Vec<u8>> {
    let mut record = match loaded {
        Some(entry) => entry.updated(game).map_err(io::Error::other)?,
        None => Record::from_game(game),
    };
    name_players(&mut record, players, game.rules()).map_err(io::Error::other)?;
    let mut bytes = Vec::new();
    Writer::new(&mut bytes).write(&record)?;
    Ok(bytes)
}

fn name_players(record: &mut Record, players: Players, rules: &Rules) -> Result<(), EditError> {
    let mut needs_player_tags = has_notes(record);
    for side in Color::ALL {
        let player = players.of(side, rules);
        if record.tag(&name_tag(side)).is_none() {
            record.set_tag(&name_tag(side), &player.to_string())?;
        }
        needs_player_tags |= player_of(record, side) != Some(player);
    }
    if !needs_player_tags {
        return Ok(());
    }
    for side in Color::ALL {
        let tag = player_tag(side);
        // Another program's tag of the same name is not overwritten.
        if record.tag(&tag).is_none() || player_in_tag(record, &tag).is_some() {
            record.set_tag(&tag, &players.of(side, rules).to_string())?;
        }
    }
    Ok(())
}
