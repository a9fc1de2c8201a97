//! Games in PDN files.

use std::{fs::File, path::Path};

use checkers_core::{Game, Rules};
use checkers_pdn::{Archive, Element, Reader, Record, Writer};

use crate::exit::Failure;

/// Names and values.
pub type Tags = Vec<(String, String)>;

/// The tags that follow from the game itself.
const OWN_TAGS: [&str; 6] = [
    "Result",
    "GameType",
    "HouseRules",
    "FEN",
    "SetUp",
    "Termination",
];

/// The file's first game, and the tags that say who played it and where.
pub fn load(path: &Path, rules: Option<Rules>) -> Result<(Game, Tags), Failure> {
    let unreadable = |error| Failure::call(format!("{}: {error}", path.display()));
    let mut archive = rules.into_iter().fold(
        Archive::new(Reader::new(File::open(path).map_err(unreadable)?)),
        Archive::default_rules,
    );
    let entry = archive
        .next()
        .ok_or_else(|| Failure::rule(format!("{} holds no game", path.display())))?
        .map_err(unreadable)?;
    let game = entry
        .game()
        .map_err(|fault| Failure::rule(format!("{}:{fault}", path.display())))?;
    let others = entry
        .record()
        .tags()
        .filter(|(name, _)| !OWN_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name)));
    Ok((
        game.clone(),
        others
            .map(|(name, value)| (name.into(), value.into()))
            .collect(),
    ))
}

/// Refuses a file that holds more than a saved game does, since saving would lose the rest.
pub fn check_replaceable(path: &Path) -> Result<(), Failure> {
    let Some(file) = path.is_file().then(|| File::open(path).ok()).flatten() else {
        return Ok(());
    };
    let records: Vec<_> = Reader::new(file).take(2).flatten().collect();
    let is_annotated = |record: &Record| {
        record.main_line().moves().next().is_some()
            && record
                .main_line()
                .any(|(_, element)| !matches!(element, Element::Move(_)))
    };
    if records.len() > 1 || records.iter().any(is_annotated) {
        return Err(Failure::call(format!(
            "{} holds several games or notes, which saving would lose: name another file",
            path.display()
        )));
    }
    Ok(())
}

pub fn save(path: &Path, game: &Game, tags: &Tags) -> Result<(), Failure> {
    let mut record = Record::from_game(game);
    tags.iter()
        .try_for_each(|(name, value)| record.set_tag(name, value))
        .map_err(Failure::call)?;
    let mut text = Vec::new();
    Writer::new(&mut text).write(&record)?;
    crate::save::atomically(path, &text)
        .map_err(|error| Failure::call(format!("cannot save to {}: {error}", path.display())))
}
