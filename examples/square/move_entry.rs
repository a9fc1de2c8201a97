//! How a person enters a move: as text, or by selecting a piece and a point on the screen.

use kit::session::Refusal;
use square_core::{Command, Size, Touch};

use crate::{state::MatchState, words};

/// Takes a typed move, a touch, or the `/` that starts the next round.
pub(crate) fn enter_text(state: &mut MatchState, line: &str) -> Result<(), Refusal> {
    let line = line.trim();
    let command = line
        .parse()
        .or_else(|error| in_standard_case(line).parse().map_err(|_| error))
        .map_err(|error| words::explain(&error, state.language))?;
    enter_command(state, command)
}

/// Gives `sc3`, `^b` or `C3-D4` the letter case of the notation. A `b` is a big piece unless a rank
/// follows it.
fn in_standard_case(text: &str) -> String {
    let mut text = text.to_ascii_lowercase();
    let start = usize::from(text.starts_with('^'));
    if let [b's' | b'b', rest @ ..] = &text.as_bytes()[start..]
        && !rest.first().is_some_and(u8::is_ascii_digit)
    {
        text[start..=start].make_ascii_uppercase();
    }
    text
}

pub(crate) fn enter_command(state: &mut MatchState, command: Command) -> Result<(), Refusal> {
    if state.saved.resigned || !state.has_a_human() {
        return Err(words::not_your_turn(state.language).into());
    }
    // A move typed ahead is meant for the next turn that a person has.
    if command != Command::NextRound {
        if state.is_round_over() {
            apply(state, Command::NextRound)?;
        }
        while state.play_computer_turn() {}
    }
    apply(state, command)
}

/// Takes a selection on the screen. Between rounds, any selection starts the next one.
pub(crate) fn select(state: &mut MatchState, selection: Option<Touch>) -> Result<(), Refusal> {
    if let Some(selection) = selection
        && state.is_human_to_move()
    {
        return select_piece_or_point(state, selection);
    }
    if state.is_round_over() && !state.saved.resigned {
        return apply(state, Command::NextRound);
    }
    Ok(())
}

fn select_piece_or_point(state: &mut MatchState, selection: Touch) -> Result<(), Refusal> {
    let moves = state.game().legal_moves();
    let in_hand = state.piece_in_hand();
    if let Touch::Board(point) = selection
        && let Some(piece) = in_hand
        && moves.contains(piece.to(point))
    {
        return apply(state, Command::Play(piece.to(point)));
    }
    // A piece that can move is selected, or dropped if it was selected already.
    if !moves.targets(selection).is_empty() {
        let was_selected = state.selected == Some(selection);
        state.selected = if was_selected { None } else { Some(selection) };
        return Ok(());
    }
    // A point alone takes a small piece. Anything else is illegal, and the rules say why.
    let command = match selection {
        Touch::Board(point) => {
            let piece = in_hand.unwrap_or(Touch::Reserve(Size::Small));
            Command::Play(piece.to(point))
        }
        Touch::Reserve(_) => Command::Touch(selection),
    };
    apply(state, command)
}

/// Carries out a command, or refuses it in the player's language.
fn apply(state: &mut MatchState, command: Command) -> Result<(), Refusal> {
    let result = state.apply(command);
    result.map_err(|error| words::explain(&error, state.language).into())
}
