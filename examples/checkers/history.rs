//! Going back and forth in a game: undo and redo, which change it, and stepping, which does not.

use checkers_core::Game;
use kit::{session::Refusal, text::join, translate};

use crate::state::GameState;

/// A copy of the game as it was after so many plies.
fn after_plies(game: &Game, plies: usize) -> Game {
    let mut earlier = game.clone();
    while earlier.history().len() > plies {
        earlier.undo();
    }
    earlier
}

/// The plies of a game that were a person's to play.
fn plies_of_people(state: &GameState, game: &Game) -> Vec<usize> {
    let movers = game.history().map(|(position, _)| position.turn());
    let of_people = movers
        .enumerate()
        .filter(|&(_, side)| state.player(side).is_human());
    of_people.map(|(ply, _)| ply).collect()
}

/// Takes back a result that was declared, or else a person's last move and the reply to it.
pub(crate) fn undo(state: &mut GameState) -> Result<(), Refusal> {
    if reopen(state) {
        state.say(translate!(
            state.language,
            "The game goes on.",
            "Hra pokračuje."
        ));
        return Ok(());
    }
    let Some(&ply) = plies_of_people(state, &state.game).last() else {
        return Err(translate!(
            state.language,
            "there is no move of yours to take back",
            "nemáte žádný tah, který by šel vrátit"
        )
        .into());
    };
    take_back_to(state, ply);
    Ok(())
}

fn take_back_to(state: &mut GameState, ply: usize) {
    let furthest = state
        .taken_back
        .take()
        .unwrap_or_else(|| state.game.clone());
    go_to(state, furthest, ply);
    state.say(translate!(
        state.language,
        "Taken back. Type redo if you change your mind.",
        "Vráceno. Příkazem znovu to zrušíte."
    ));
}

/// Withdraws a resignation or a draw that was agreed or claimed, if a person is then to move.
fn reopen(state: &mut GameState) -> bool {
    let had_outcome = state.game.outcome().is_some();
    if !had_outcome || !state.player(state.game.turn()).is_human() {
        return false;
    }
    state.game.reopen();
    state.note_change();
    state.game.outcome().is_none()
}

/// Makes the moves that were taken back again, as far as a person's next turn.
pub(crate) fn redo(state: &mut GameState) -> Result<(), Refusal> {
    let Some(furthest) = state.taken_back.take() else {
        return Err(translate!(
            state.language,
            "no move has been taken back",
            "žádný tah nebyl vrácen"
        )
        .into());
    };
    let mut turns = plies_of_people(state, &furthest).into_iter();
    let next_turn = turns.find(|&ply| ply > state.game.history().len());
    let ply = next_turn.unwrap_or(furthest.history().len());
    go_to(state, furthest, ply);
    state.say(translate!(
        state.language,
        "Played again.",
        "Zahráno znovu."
    ));
    Ok(())
}

/// Makes the start of a game the one that is played, and keeps the rest for `redo`.
fn go_to(state: &mut GameState, furthest: Game, ply: usize) {
    state.game = after_plies(&furthest, ply);
    state.note_change();
    if ply < furthest.history().len() {
        state.taken_back = Some(furthest);
    }
}

/// Shows the game so many plies later or earlier, as far as it goes.
pub(crate) fn step(state: &mut GameState, plies: isize) {
    let ply = state.game.history().len().saturating_add_signed(plies);
    let whole = state.reviewed.get_or_insert_with(|| state.game.clone());
    state.game = after_plies(whole, ply);
    state.reset_turn();
    let last_move = state.game.history().next_back();
    if let Some((before, mv)) = last_move {
        let mover = state.label(before.turn());
        state.say(format!("{mover}: {}.", before.move_text(mv)));
    }
    if let Some(comment) = comment(state).filter(|text| !text.is_empty()) {
        state.say_at_length(comment);
    }
}

/// What the loaded file says of the move that leads to the position on show.
fn comment(state: &GameState) -> Option<String> {
    let tree = state.loaded.as_ref()?.tree().ok()?;
    let mut later = tree.main_line().skip(state.game.history().len());
    // A set-up within the file's main line puts the game's moves further on.
    let node = later.find(|node| node.position() == Some(state.game.position()))?;
    let prose = node.comments().map(|comment| comment.prose());
    Some(join(prose, " ").trim().to_owned())
}

/// Stops stepping, and leaves the game as it was.
pub(crate) fn close(state: &mut GameState) {
    if let Some(whole) = state.reviewed.take() {
        state.game = whole;
        state.reset_turn();
    }
}

/// Stops stepping, and takes back the moves from a person's next turn on. A computer that was to
/// move keeps its move, since another would put an end to `redo`.
pub(crate) fn play_on(state: &mut GameState) {
    let shown = state.game.history().len();
    close(state);
    let mut turns = plies_of_people(state, &state.game).into_iter();
    if let Some(ply) = turns.find(|&ply| ply >= shown) {
        take_back_to(state, ply);
    }
}
