//! Games in PDN files.

use std::{fs::File, path::Path};

use checkers_core::{Game, Rules};
use checkers_pdn::{Archive, Element, Reader, Record, Writer};
use kit::{exit::Failure, save};

/// PDN tags, each as a name and a value.
pub(crate) type Tags = Vec<(String, String)>;

/// The tags that follow from the game itself, and so are written afresh at every save.
const DERIVED_TAGS: [&str; 6] = [
    "Result",
    "GameType",
    "HouseRules",
    "FEN",
    "SetUp",
    "Termination",
];

/// Reads the file's first game, and the tags that say who played it and where.
pub(crate) fn load(path: &Path, default_rules: Option<Rules>) -> Result<(Game, Tags), Failure> {
    let file = File::open(path).map_err(|error| Failure::unreadable(path, error))?;
    let mut archive = Archive::new(Reader::new(file));
    if let Some(rules) = default_rules {
        archive = archive.default_rules(rules);
    }
    let entry = match archive.next() {
        Some(Ok(entry)) => entry,
        Some(Err(error)) => return Err(Failure::unreadable(path, error)),
        None => return Err(Failure::rule(format!("{} holds no game", path.display()))),
    };
    let game = entry
        .game()
        .map_err(|fault| Failure::rule(format!("{}:{fault}", path.display())))?;
    let mut tags = Tags::new();
    for (name, value) in entry.record().tags() {
        let is_derived = DERIVED_TAGS
            .iter()
            .any(|tag| tag.eq_ignore_ascii_case(name));
        if !is_derived {
            tags.push((name.into(), value.into()));
        }
    }
    Ok((game.clone(), tags))
}

/// Refuses a file that holds more than a saved game does, since saving would lose the rest.
pub(crate) fn check_replaceable(path: &Path) -> Result<(), Failure> {
    if !path.is_file() {
        return Ok(());
    }
    let Ok(file) = File::open(path) else {
        return Ok(());
    };
    let records: Vec<_> = Reader::new(file).take(2).flatten().collect();
    if records.len() > 1 || records.iter().any(is_annotated) {
        return Err(Failure::call(format!(
            "{} holds several games or notes, which saving would lose: name another file",
            path.display()
        )));
    }
    Ok(())
}

/// Whether the record has moves, and something else among them.
fn is_annotated(record: &Record) -> bool {
    let has_moves = record.main_line().moves().next().is_some();
    let has_notes = record
        .main_line()
        .any(|(_, element)| !matches!(element, Element::Move(_)));
    has_moves && has_notes
}

pub(crate) fn save(path: &Path, game: &Game, tags: &Tags) -> Result<(), Failure> {
    let mut record = Record::from_game(game);
    for (name, value) in tags {
        record.set_tag(name, value).map_err(Failure::call)?;
    }
    let mut text = Vec::new();
    Writer::new(&mut text).write(&record)?;
    save::write_atomically(path, &text)
}
