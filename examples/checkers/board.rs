//! Draws the board on the screen. Every cue is a character as well as a colour.

use checkers_core::{Color, Grid, Piece, Rules, Square};
use kit::{
    canvas::{Canvas, Spot},
    style::{BLACK, Style, bold, coloured_on},
};

use crate::state::GameState;

// These are the backgrounds of the squares.
const UNUSED: u8 = 180;
const DARK: u8 = 94;
/// Where every square is in play, this alternates with `DARK`.
const PALE: u8 = 137;
const LAST_MOVE: u8 = 58;
const TARGET: u8 = 28;
const SELECTED: u8 = 25;

// These are the colours of what is written on the squares.
const SQUARE_NAME: u8 = 223;
const MARK: u8 = 226;
const RED: u8 = 160;
const WHITE: u8 = 231;
const OFF_WHITE: u8 = 255;

/// The screen column and row at which the board starts.
const ORIGIN: usize = 1;

/// The screen columns that a square takes. Twelve of them leave room for the panel.
const SQUARE_WIDTH: usize = 5;

/// How a square is laid out. Here is square 12 with a red man that can move, under the cursor:
///
/// ```text
/// TwoRows    OneRow
/// 12  *      12 *r<
/// >(r)<
/// ```
///
/// In one row, the cursor's `<` is on the next square, which is never played on.
#[derive(Clone, Copy)]
enum Layout {
    TwoRows,
    OneRow,
}

impl Layout {
    fn of(rules: &Rules) -> Layout {
        const MOST_RANKS_OF_TWO_ROWS: usize = 10;
        if rules.ranks().len() > MOST_RANKS_OF_TWO_ROWS {
            Layout::OneRow
        } else {
            Layout::TwoRows
        }
    }

    fn height(self) -> usize {
        match self {
            Layout::TwoRows => 2,
            Layout::OneRow => 1,
        }
    }
}

/// The number of screen columns that the board takes.
pub(crate) fn width(rules: &Rules) -> usize {
    rules.files().len() * SQUARE_WIDTH
}

/// Where a square is drawn, which depends on the side that is at the bottom.
pub(crate) fn spot_of(state: &GameState, square: Square) -> Spot {
    let rules = state.game.rules();
    let seen = match state.bottom {
        Color::White => square,
        Color::Black => rules.opposite(square).unwrap_or(square),
    };
    Spot {
        column: seen.file().index(),
        row: rules.ranks().len() - 1 - seen.rank().index(),
    }
}

pub(crate) fn square_at(state: &GameState, spot: Spot) -> Option<Square> {
    let mut squares = state.game.rules().squares();
    squares.find(|&square| spot_of(state, square) == spot)
}

/// How a piece looks. A red man is `(r)` and a red king is `[R]`.
pub(crate) fn piece_symbol(state: &GameState, piece: Piece) -> (String, Style) {
    // The letters are those of the plain diagram, in either language.
    let label = state.game.rules().color_label(piece.color());
    let initial = &label[..1];
    let text = if piece.is_king() {
        format!("[{initial}]")
    } else {
        format!("({})", initial.to_lowercase())
    };
    let style = match label {
        "Red" => coloured_on(WHITE, RED),
        "White" => coloured_on(BLACK, OFF_WHITE),
        _ => coloured_on(WHITE, BLACK),
    };
    (text, bold(style))
}

/// The piece on a square once the move being entered has been carried out so far.
fn shown_piece(state: &GameState, square: Square) -> Option<Piece> {
    let position = state.game.position();
    let turn = &state.turn;
    if let Some(&from) = turn.path().first() {
        if turn.path().last() == Some(&square) {
            return position.piece_at(from);
        }
        if square == from {
            return None;
        }
    }
    if turn.captured().contains(square) || turn.huff() == Some(square) {
        return None;
    }
    position.piece_at(square)
}

/// What a square tells the player about the last move and the one being entered.
struct Cue {
    mark: char,
    background: u8,
}

fn cue(state: &GameState, square: Square) -> Cue {
    let turn = &state.turn;
    let last_move = state.game.history().next_back().map(|(_, mv)| mv);
    let is_selectable =
        state.require_human_to_move().is_ok() && turn.next_squares().contains(square);
    let is_in_last_move = last_move.is_some_and(|mv| mv.from() == square || mv.to() == square);
    let is_captured = turn.captured().contains(square)
        || last_move.is_some_and(|mv| mv.captured().contains(square));
    let background = if is_in_last_move {
        LAST_MOVE
    } else {
        plain_background(state.game.rules(), square)
    };
    let (mark, background) = if is_selectable && !turn.path().is_empty() {
        ('+', TARGET)
    } else if turn.path().contains(&square) {
        ('=', SELECTED)
    } else if is_selectable && turn.position().huffable().contains(square) {
        ('!', TARGET)
    } else if is_selectable {
        ('*', background)
    } else if is_captured {
        ('x', background)
    } else if is_in_last_move {
        ('\'', background)
    } else {
        (' ', background)
    };
    Cue { mark, background }
}

fn plain_background(rules: &Rules, square: Square) -> u8 {
    let is_odd = (square.file().index() + square.rank().index()) % 2 == 1;
    if rules.grid() == Grid::Orthogonal && is_odd {
        PALE
    } else {
        DARK
    }
}

pub(crate) fn draw(state: &GameState, canvas: &mut Canvas, cursor: Spot) {
    let rules = state.game.rules();
    for file in rules.files() {
        for rank in rules.ranks() {
            draw_square(state, canvas, Square::new(file, rank), cursor);
        }
    }
    if let Layout::OneRow = Layout::of(rules) {
        let column = ORIGIN + (cursor.column + 1) * SQUARE_WIDTH;
        let style = bold(coloured_on(BLACK, UNUSED));
        canvas.put(column, ORIGIN + cursor.row, "<", style);
    }
}

fn draw_square(state: &GameState, canvas: &mut Canvas, square: Square, cursor: Spot) {
    let rules = state.game.rules();
    let layout = Layout::of(rules);
    let width = SQUARE_WIDTH;
    let spot = spot_of(state, square);
    let column = ORIGIN + spot.column * width;
    let row = ORIGIN + spot.row * layout.height();

    let Some(name) = rules.square_name(square) else {
        for row in row..row + layout.height() {
            canvas.put(column, row, &" ".repeat(width), coloured_on(UNUSED, UNUSED));
        }
        return;
    };
    let Cue { mark, background } = cue(state, square);
    let name_style = coloured_on(SQUARE_NAME, background);
    let mark_style = bold(coloured_on(MARK, background));
    let piece = shown_piece(state, square).map(|piece| piece_symbol(state, piece));
    canvas.put_spot(column, row, &format!("{name:<width$}"), name_style, spot);
    match layout {
        Layout::TwoRows => {
            let pointers = if spot == cursor { ">   <" } else { "     " };
            canvas.put(column + 4, row, &mark.to_string(), mark_style);
            canvas.put_spot(column, row + 1, pointers, mark_style, spot);
            if let Some((text, style)) = piece {
                canvas.put(column + 1, row + 1, &text, style);
            }
        }
        Layout::OneRow => {
            canvas.put(column + 3, row, &mark.to_string(), mark_style);
            if let Some((text, style)) = piece {
                let letter = &text[1..2];
                canvas.put(column + 4, row, letter, style);
            }
        }
    }
}
