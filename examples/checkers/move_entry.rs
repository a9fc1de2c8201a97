//! How a person enters a move: as text, or one square at a time.

use checkers_core::{Move, MoveError, MoveText, Square};
use kit::session::Refusal;

use crate::state::GameState;

/// Takes a whole move, or the name of one square of it.
pub(crate) fn enter_text(state: &mut GameState, line: &str) -> Result<(), Refusal> {
    if let Ok(square) = state.game.rules().parse_square(line) {
        return select_square(state, square);
    }
    let mut text: MoveText = line
        .trim()
        .parse()
        .map_err(|error| format!("{error}; type help for the commands"))?;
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
    let mv = state.game.resolve(&text)?;
    state.play(mv)?;
    Ok(())
}

/// Takes one more square of a move, and plays the move once it is complete.
pub(crate) fn select_square(state: &mut GameState, square: Square) -> Result<(), Refusal> {
    state.require_human_to_move()?;
    if let Some(mv) = extend_turn(state, square)? {
        state.play(mv)?;
    } else if state.turn.path().len() > 1 {
        let may_stop = state.turn.as_move().is_some();
        state.say(if may_stop {
            "Jump on, or type stop."
        } else {
            "Jump on."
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

/// Ends an optional capture on the square that the piece has reached.
pub(crate) fn stop_capture(state: &mut GameState) -> Result<(), Refusal> {
    let mv = state.turn.as_move().ok_or("no capture can stop here")?;
    state.play(mv)?;
    Ok(())
}

/// Starts the move afresh with a huff. The square need not be named if there is only one.
pub(crate) fn huff(state: &mut GameState, name: &str) -> Result<(), Refusal> {
    let huffable = state.game.position().huffable();
    let first = huffable.clone().next().ok_or("there is no piece to huff")?;
    let square = if name.is_empty() && huffable.len() == 1 {
        first
    } else {
        state.game.rules().parse_square(name)?
    };
    if !huffable.contains(square) {
        return Err("that piece has not just failed to capture".into());
    }
    while state.turn.back().is_some() {}
    select_square(state, square)?;
    state.say("Huffed. Now move.");
    Ok(())
}
