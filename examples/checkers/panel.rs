//! Draws the panel beside the board: the variant, the players, recent moves and what to type.

use checkers_core::{Color, Game, Piece, Role};
use kit::{canvas::Canvas, names, translate};

use crate::{board, state::GameState};

/// The number of columns that the margins on both sides of the board take.
const BOARD_MARGINS: usize = 3;

const VARIANT_ROW: usize = 1;
const PLAYERS_ROW: usize = 3;
const MOVES_ROW: usize = 6;
const REMINDER_ROW: usize = 15;
const MOVES_SHOWN: usize = 8;

pub(crate) fn draw(state: &GameState, canvas: &mut Canvas) {
    let game = &state.game;
    let column = board::width(game.rules()) + BOARD_MARGINS;
    canvas.put_plain(column, VARIANT_ROW, &game.rules().to_string());
    draw_player(state, canvas, column, PLAYERS_ROW, !state.bottom);
    draw_player(state, canvas, column, PLAYERS_ROW + 1, state.bottom);
    draw_recent_moves(game, canvas, column);
    let reminder = if state.reviewed.is_some() {
        translate!(
            state.language,
            "Enter: next\nEsc: back\nstart  end\nclose  play",
            "Enter: vpřed\nEsc: vzad\nzačátek  závěr\nzavřít  hrát"
        )
    } else if game.outcome().is_some() {
        translate!(
            state.language,
            "new: play again\nundo  back  save\nquit",
            "nová: hrát znovu\nzpět  vzad\nuložit  konec"
        )
    } else {
        translate!(
            state.language,
            "click, arrows or\ntype a move\nhelp  hint  quit",
            "myš, šipky, nebo\nnapište tah\nnápověda  rada\nkonec"
        )
    };
    canvas.put_reminder(column, REMINDER_ROW, &reminder);
}

/// Draws a line such as `(r) 12 human`.
fn draw_player(state: &GameState, canvas: &mut Canvas, column: usize, row: usize, side: Color) {
    let (symbol, style) = board::piece_symbol(state, Piece::new(side, Role::Man));
    canvas.put(column, row, &symbol, style);
    let position = state.game.position();
    let pieces = position.men(side).len() + position.kings(side).len();
    let player = state.player(side).to_string();
    let text = format!("{pieces:>2} {}", names::translated(&player, state.language));
    canvas.put_plain(column + symbol.len() + 1, row, &text);
}

fn draw_recent_moves(game: &Game, canvas: &mut Canvas, column: usize) {
    let first_mover = game.rules().first_mover();
    // A game that the second mover starts begins halfway through move 1.
    let missing_plies = usize::from(game.start().turn() != first_mover);
    let hidden = game.history().len().saturating_sub(MOVES_SHOWN);
    for (ply, (position, mv)) in game.history().enumerate().skip(hidden) {
        let number = (ply + missing_plies) / 2 + 1;
        let dots = if position.turn() == first_mover {
            ".  "
        } else {
            "..."
        };
        let text = format!("{number:>3}{dots} {}", position.move_text(mv));
        canvas.put_plain(column, MOVES_ROW + ply - hidden, &text);
    }
}
