//! How a person enters a move: as text, or one square at a time.

use checkers_core::{Move, MoveError, MoveText, Square};
use kit::{session::Refusal, translate};

use crate::state::GameState;

/// Takes a whole move, or the name of one square of it.
pub(crate) fn enter_text(state: &mut GameState, line: &str) -> Result<(), Refusal> {
    if let Ok(square) = state.game.rules().parse_square(line) {
        return select_square(state, square);
    }
    let mut text: MoveText = line.trim().parse().map_err(|error| {
        translate!(
            state.language,
            "{error}; type help for the commands",
            "to není tah ani příkaz; příkazy vypíše nápověda"
        )
    })?;
    // A move typed ahead is meant for the person's own turn, so the computer moves first.
    if state.players.has_a_human() {
        state.play_computer_turn();
    }
    state.require_human_to_move()?;
    // A huff that was entered on its own is part of this move.
    if text.huff().is_none()
        && let Some(huffed) = state.turn.huff()
        && let Some(name) = state.game.rules().square_name(huffed)
    {
        text = format!("{name}~{text}").parse()?;
    }
    state.play(&text)?;
    Ok(())
}

/// Takes one more square of a move, and plays the move once it is complete.
pub(crate) fn select_square(state: &mut GameState, square: Square) -> Result<(), Refusal> {
    state.require_human_to_move()?;
    if extend_turn(state, square)?.is_some() {
        play_turn(state)?;
    } else if state.turn.path().len() > 1 {
        let may_stop = state.turn.as_move().is_some();
        state.say(if may_stop {
            translate!(
                state.language,
                "Jump on, or type stop.",
                "Skákejte dál, nebo napište stop."
            )
        } else {
            translate!(state.language, "Jump on.", "Skákejte dál.")
        });
    }
    Ok(())
}

/// Adds a square to the move being entered, and returns the move if that completes it.
fn extend_turn(state: &mut GameState, square: Square) -> Result<Option<Move>, MoveError> {
    if state.turn.next_squares().contains(square) {
        return state.turn.click(square);
    }
    // Selecting the moving piece again stops an optional capture.
    if state.turn.path().last() == Some(&square)
        && let Some(mv) = state.turn.as_move()
    {
        return Ok(Some(mv));
    }
    // Before the piece has moved, selecting it again drops it, and selecting another replaces it.
    let piece = state.game.position().piece_at(square);
    let is_own = piece.is_some_and(|piece| piece.color() == state.game.turn());
    if is_own && state.turn.path().len() == 1 {
        // The change is made on a copy, so that a refusal keeps the old selection.
        let mut turn = state.turn.clone();
        let dropped = turn.back();
        if dropped != Some(square) {
            turn.click(square)?;
        }
        state.turn = turn;
        return Ok(None);
    }
    // The turn explains why the square is refused.
    state.turn.click(square)
}

/// Plays the squares entered so far. That ends an optional capture where the piece has got to.
pub(crate) fn play_turn(state: &mut GameState) -> Result<(), Refusal> {
    let route = state.turn.route().ok_or_else(|| {
        translate!(
            state.language,
            "no capture can stop here",
            "zde žádný skok skončit nemůže"
        )
    })?;
    state.play(route.text())?;
    Ok(())
}

/// Starts the move afresh with a huff. The square need not be named if there is only one.
pub(crate) fn huff(state: &mut GameState, name: &str) -> Result<(), Refusal> {
    let huffable = state.game.position().huffable();
    let first = huffable.clone().next().ok_or_else(|| {
        translate!(
            state.language,
            "there is no piece to huff",
            "není co sfouknout"
        )
    })?;
    let square = if name.is_empty() && huffable.len() == 1 {
        first
    } else {
        state.game.rules().parse_square(name).map_err(|error| {
            translate!(
                state.language,
                "{error}",
                "zadejte pole, na kterém kámen stojí"
            )
        })?
    };
    if !huffable.contains(square) {
        return Err(translate!(
            state.language,
            "that piece has not just failed to capture",
            "ten kámen sfouknout nelze"
        )
        .into());
    }
    while state.turn.back().is_some() {}
    select_square(state, square)?;
    state.say(translate!(
        state.language,
        "Huffed. Now move.",
        "Sfouknuto. Teď táhněte."
    ));
    Ok(())
}
