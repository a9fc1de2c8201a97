//! Draws the panel beside the board: the bank, the players and what to type.

use kit::{
    canvas::Canvas,
    style::{self, bold},
    translate,
};
use square_core::{Piece, Seat, Size, View};

use crate::{board, state::MatchState};

const COLUMN: usize = 55;
const BANK_ROW: usize = 1;
const PLAYERS_ROW: usize = 3;
const ROWS_PER_PLAYER: usize = 3;
const REMINDER_ROW: usize = 16;

pub(crate) fn draw(state: &MatchState, canvas: &mut Canvas) {
    let bank = format!("Bank {}", state.game().bank());
    canvas.put(COLUMN, BANK_ROW, &bank, bold(style::plain()));
    let view = state.game().view();
    for seat in view.players().seats() {
        draw_player(state, &view, canvas, seat);
    }
    let reminder = if state.has_ended() {
        translate!(
            state.language,
            "new: play again\nundo  history  quit",
            "nová: hrát znovu\nzpět  průběh  konec"
        )
    } else {
        translate!(
            state.language,
            "click, arrows, or type\nSc3  Bc3  c3-d4\nundo  history  hint\nhelp  rules  quit",
            "myš, šipky, nebo pište\nSc3  Bc3  c3-d4\nzpět  průběh  rada\nnápověda  pravidla  konec"
        )
    };
    canvas.put_reminder(COLUMN, REMINDER_ROW, &reminder);
}

/// Draws a player's purse and name, and their reserve on the row below.
fn draw_player(state: &MatchState, view: &View, canvas: &mut Canvas, seat: Seat) {
    let row = PLAYERS_ROW + ROWS_PER_PLAYER * seat.index();
    let is_to_move = seat == view.turn() && view.outcome().is_none();
    let pointer = if is_to_move { "> " } else { "  " };
    let purse = state.game().purses()[seat.index()];
    let text = format!("{pointer}{purse:>4} {}", state.name(seat));
    canvas.put_plain(COLUMN - pointer.len(), row, &text);

    let mut column = COLUMN;
    for size in Size::ALL {
        let (symbol, style) = board::piece_symbol(Piece::new(seat, size));
        let symbol = symbol.trim();
        for _ in 0..view.reserve(seat, size) {
            canvas.put(column, row + 1, symbol, style);
            column += symbol.len() + 1;
        }
    }
}
