//! The commands that a player can type. Both languages' commands work in either language.

use checkers_core::Color;
use kit::{
    session::{NextGame, Refusal, Request},
    text::{file_name, join, split_command},
    translate,
};

use crate::{analysis, history, move_entry, state::GameState, words};

/// The computer declines every draw that is offered before this many plies.
const PLIES_BEFORE_A_DRAW: usize = 20;

/// Carries out a typed line. Whatever is not a command is read as a move.
pub(crate) fn execute(state: &mut GameState, line: &str) -> Result<Option<Request>, Refusal> {
    let (word, rest) = split_command(line);
    if let Some(request) = parse_request(&word, rest) {
        return Ok(Some(request));
    }
    match (word.as_str(), rest) {
        ("", _) if state.reviewed.is_some() => history::step(state, 1),
        ("", _) => {}
        ("help" | "?" | "nápověda" | "napoveda", "") => {
            state.show_page(words::help(state.language))
        }
        ("rules" | "pravidla", "") => {
            state.show_page(words::rules(state.game.rules(), state.language))
        }
        ("board" | "fen" | "deska", "") => show_board(state),
        ("moves" | "tahy", "") => list_moves(state),
        ("hint" | "rada", "") => hint(state)?,
        ("flip" | "otočit" | "otocit", "") => state.bottom = !state.bottom,
        ("back" | "vzad", _) => history::step(state, -count_of_moves(state, rest)?),
        ("next" | "forward" | "vpřed" | "vpred", _) => {
            history::step(state, count_of_moves(state, rest)?)
        }
        ("start" | "začátek" | "zacatek", "") => history::step(state, isize::MIN),
        ("end" | "závěr" | "zaver", "") => history::step(state, isize::MAX),
        ("close" | "zavřít" | "zavrit", "") => history::close(state),
        ("play" | "hrát" | "hrat", "") => history::play_on(state),
        _ => change_game(state, &word, rest, line)?,
    }
    Ok(None)
}

fn change_game(state: &mut GameState, word: &str, rest: &str, line: &str) -> Result<(), Refusal> {
    state.require_not_stepping()?;
    match (word, rest) {
        ("huff" | "sfouknout", _) => move_entry::huff(state, rest),
        ("stop", "") => move_entry::play_turn(state),
        ("undo" | "zpět" | "zpet", "") => history::undo(state),
        ("redo" | "znovu", "") => history::redo(state),
        ("draw" | "claim" | "remíza" | "remiza", "") => claim_draw(state),
        ("offer" | "agree" | "nabídnout" | "nabidnout", "") => offer_draw(state),
        ("resign" | "vzdát" | "vzdat", "") => resign(state),
        _ => move_entry::enter_text(state, line),
    }
}

fn count_of_moves(state: &GameState, text: &str) -> Result<isize, Refusal> {
    match text.parse() {
        Ok(count) if count >= 0 => Ok(count),
        _ if text.is_empty() => Ok(1),
        _ => Err(translate!(
            state.language,
            "expected a number of moves",
            "zadejte počet tahů"
        )
        .into()),
    }
}

/// Recognises the commands that the kit carries out.
fn parse_request(word: &str, rest: &str) -> Option<Request> {
    let request = match (word, rest) {
        ("quit" | "exit" | "q" | "konec", "") => Request::Quit,
        ("new" | "again" | "nová" | "nova", "") => Request::Switch(NextGame::New),
        ("save" | "uložit" | "ulozit", _) => Request::Save(file_name(rest)),
        ("load" | "načíst" | "nacist", _) => Request::Switch(NextGame::Load(file_name(rest))),
        _ => return None,
    };
    Some(request)
}

fn show_board(state: &mut GameState) {
    let fen = state.game.position().fen().to_string();
    state.show_page(format!("{}\n{fen}", state.board_text()));
}

fn list_moves(state: &mut GameState) {
    let mut texts = state.game.position().long_move_texts();
    texts.sort_by(|a, b| a.huff().cmp(&b.huff()).then(a.squares().cmp(b.squares())));
    state.say_at_length(join(texts, " "));
}

fn hint(state: &mut GameState) -> Result<(), Refusal> {
    let hint = analysis::hint(&state.game, &state.aids, state.language)
        .ok_or_else(|| translate!(state.language, "the game is over", "hra už skončila"))?;
    state.say(hint);
    state.announce_ending();
    Ok(())
}

/// The side that the person at the keyboard plays. Of two people, that is the one to move.
fn human_side(state: &GameState) -> Result<Color, Refusal> {
    let mover = state.game.turn();
    if state.player(mover).is_human() {
        Ok(mover)
    } else if state.player(!mover).is_human() {
        Ok(!mover)
    } else {
        Err(translate!(
            state.language,
            "only computers are playing",
            "hrají jen počítače"
        )
        .into())
    }
}

fn claim_draw(state: &mut GameState) -> Result<(), Refusal> {
    state.game.claim_draw()?;
    state.note_change();
    Ok(())
}

/// Offers a draw. Another person shares the keyboard, and is taken to have agreed.
fn offer_draw(state: &mut GameState) -> Result<(), Refusal> {
    let opponent = !human_side(state)?;
    if !state.player(opponent).is_human() && !state.has_ended() {
        let is_early = state.game.history().len() < PLIES_BEFORE_A_DRAW;
        if is_early || !analysis::accepts_draw(&state.game, opponent, &state.aids) {
            let side = state.label(opponent);
            return Err(translate!(state.language, "{side} plays on", "{side} hraje dál").into());
        }
    }
    state.game.agree_draw()?;
    state.note_change();
    Ok(())
}

fn resign(state: &mut GameState) -> Result<(), Refusal> {
    let loser = human_side(state)?;
    state.game.resign(loser)?;
    state.note_change();
    Ok(())
}
