//! The commands that a player can type. Both languages' commands work in either language.

use std::{
    mem,
    path::{Path, PathBuf},
};

use kit::{
    session::{Flow, Refusal},
    text::{join, split_command},
};
use square_core::{Command, Match};

use crate::{files::SavedMatch, language::translate, move_entry, state::MatchState};

/// Carries out a typed line. Whatever is not a command is read as a move.
pub(crate) fn execute(state: &mut MatchState, line: &str) -> Result<Flow, Refusal> {
    let (word, rest) = split_command(line);
    match (word.as_str(), rest) {
        ("quit" | "exit" | "q" | "konec", "") => return Ok(Flow::Quit),
        ("help" | "?" | "nápověda" | "napoveda", "") => state.show_page(state.language.help()),
        ("rules" | "pravidla", "") => state.show_page(state.language.rules()),
        ("board" | "plocha", "") => state.show_page(state.board_text()),
        ("moves" | "tahy", "") => list_moves(state),
        ("hint" | "rada", "") => hint(state)?,
        ("resign" | "vzdát" | "vzdat", "") => state.is_abandoned = true,
        ("new" | "again" | "nová" | "nova", "") => play_again(state)?,
        ("save" | "uložit" | "ulozit", _) => save(state, rest)?,
        ("load" | "načíst" | "nacist", _) => load(state, rest)?,
        ("", _) if state.is_round_over() => move_entry::enter_command(state, Command::NextRound)?,
        ("", _) => {}
        _ => move_entry::enter_text(state, line)?,
    }
    Ok(Flow::Continue)
}

fn list_moves(state: &mut MatchState) {
    let list = join(state.game.legal_moves().iter(), " ");
    state.show_page(list);
}

fn hint(state: &mut MatchState) -> Result<(), Refusal> {
    match state.engine_move() {
        Some(mv) if state.is_human_to_move() => {
            state.say(translate!(state.language, "Hint: {mv}", "Rada: {mv}"));
            Ok(())
        }
        _ => Err(state.language.not_your_turn().into()),
    }
}

fn play_again(state: &mut MatchState) -> Result<(), Refusal> {
    let players = state.saved.players.clone();
    let seed = state.saved.seed.wrapping_add(1);
    let game = Match::new(*state.game.rules());
    switch_match(state, SavedMatch::new(players, seed, game), None)
}

fn save(state: &mut MatchState, name: &str) -> Result<(), Refusal> {
    let path = file_named(state, name)?;
    state.saved.write(&path)?;
    let name = path.display();
    state.say(translate!(
        state.language,
        "Saved to {name}.",
        "Uloženo do {name}."
    ));
    state.save_file.path.get_or_insert(path);
    Ok(())
}

fn load(state: &mut MatchState, name: &str) -> Result<(), Refusal> {
    let path = file_named(state, name)?;
    let saved = SavedMatch::read(&path)?;
    switch_match(state, saved, Some(&path))
}

/// The file that the player named, or the save file if the name is empty.
fn file_named(state: &MatchState, name: &str) -> Result<PathBuf, String> {
    let path = state.save_file.path_for(name);
    path.ok_or_else(|| translate!(state.language, "name a file", "zadejte soubor"))
}

/// Changes to another match, which keeps the save file only if it was loaded from there.
fn switch_match(
    state: &mut MatchState,
    saved: SavedMatch,
    source: Option<&Path>,
) -> Result<(), Refusal> {
    let next = MatchState::new(saved, state.language)?;
    let previous = mem::replace(state, next);
    let Some(path) = previous.save_file.path else {
        return Ok(());
    };
    if source == Some(&path) {
        state.save_file.path = Some(path);
    } else {
        let name = path.display();
        state.say(translate!(
            state.language,
            "The last match stays in {name}.",
            "Předchozí hra zůstává v {name}."
        ));
    }
    Ok(())
}
