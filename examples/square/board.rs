//! The board and the players beside it, on a screen of 80 by 24. Every cue is a character as well as a colour.

use crossterm::style::ContentStyle;
use square_core::{Piece, Point, Seat, Size, Touch, View};

use crate::{
    canvas::{Canvas, bold, ink},
    language::words,
    session::Spot,
    table::Table,
};

/// The piece or point at a spot. The mover's two kinds of reserve piece are in a row under the board.
pub fn piece_at(table: &Table, (column, row): Spot) -> Option<Touch> {
    match table.game.rules().board().ranks().checked_sub(row + 1) {
        Some(rank) => Point::new(column, rank).map(Touch::Board),
        None => Size::ALL.get(column).map(|&size| Touch::Reserve(size)),
    }
}

fn token(piece: Piece) -> (String, ContentStyle) {
    let (initial, colour) = [('R', 196), ('B', 33), ('G', 34), ('Y', 220)][piece.seat().index()];
    match piece.size() {
        Size::Small => (
            format!(" {} ", initial.to_ascii_lowercase()),
            bold(ink(colour, None)),
        ),
        Size::Big => (format!("[{initial}]"), bold(ink(16, Some(colour)))),
    }
}

/// What stands on either side of a piece or a point.
fn brackets(table: &Table, view: &View, piece: Touch, is_cursor: bool) -> &'static str {
    let in_hand = view.touched().map(|(touch, _)| touch).or(table.chosen);
    match () {
        () if is_cursor => ">   <",
        () if in_hand == Some(piece) => "=   =",
        () if table.is_a_persons_turn()
            && in_hand.is_none()
            && !view.legal_moves().targets(piece).is_empty() =>
        {
            "    *"
        }
        () if table
            .last_move
            .is_some_and(|mv| [mv.touch(), Touch::Board(mv.to())].contains(&piece))
            && matches!(piece, Touch::Board(_)) =>
        {
            "    '"
        }
        () => "     ",
    }
}

pub fn draw(table: &Table, canvas: &mut Canvas, cursor: Spot) {
    let (view, faint, pointer) = (table.game.view(), ink(244, None), bold(ink(214, None)));
    let board = view.board();
    let (width, height) = (
        if board.files() > 6 { 6 } else { 8 },
        if board.ranks() > 6 { 2 } else { 3 },
    );
    let place = |(file, row): Spot| (3 + file * width, 1 + row * height);
    for point in board.points() {
        let spot = (point.file(), board.ranks() - 1 - point.rank());
        let (column, row) = place(spot);
        if let Some(value) = board.value(point) {
            // The colours of the tokens of the same value.
            let ground = [(50, 217), (20, 153), (10, 151)]
                .into_iter()
                .find(|(least, _)| value.value() >= *least)
                .map_or(229, |(_, ground)| ground);
            let inner = (width - 1).max(value.to_string().len());
            for line in 1..height {
                let text = if line == height - 1 {
                    format!("{value:^inner$}")
                } else {
                    " ".repeat(inner)
                };
                canvas.put(column + 3, row - line, &text, ink(16, Some(ground)));
            }
        }
        canvas.put_spot(
            column,
            row,
            brackets(table, &view, Touch::Board(point), spot == cursor),
            pointer,
            spot,
        );
        let (text, style) = view.piece_at(point).map_or((" + ".into(), faint), token);
        canvas.put(column + 1, row, &text, style);
        let name = point.to_string();
        canvas.put(1, row, &name[1..], faint);
        canvas.put(
            column + 2,
            place((0, board.ranks() - 1)).1 + 1,
            &name[..1],
            faint,
        );
    }
    for (index, size) in Size::ALL.into_iter().enumerate() {
        let (spot, column) = ((index, board.ranks()), 3 + 10 * index);
        let (text, style) = token(Piece::new(view.turn(), size));
        canvas.put_spot(
            column,
            19,
            brackets(table, &view, Touch::Reserve(size), spot == cursor),
            pointer,
            spot,
        );
        canvas.put(column + 1, 19, &text, style);
        canvas.text(
            column + 5,
            19,
            &format!("x{}", view.reserve(view.turn(), size)),
        );
    }
    panel(table, &view, canvas, 55);
}

fn panel(table: &Table, view: &View, canvas: &mut Canvas, column: usize) {
    canvas.put(
        column,
        1,
        &format!("Bank {}", table.game.bank()),
        bold(ContentStyle::new()),
    );
    for seat in view.players().seats() {
        let row = 3 + 3 * Seat::index(seat);
        let turn = if seat == view.turn() && view.outcome().is_none() {
            ">"
        } else {
            " "
        };
        canvas.text(
            column - 2,
            row,
            &format!(
                "{turn} {:>4} {}",
                table.game.purses()[seat.index()],
                table.name(seat)
            ),
        );
        let mut at = column;
        for size in Size::ALL {
            let (text, style) = token(Piece::new(seat, size));
            for _ in 0..view.reserve(seat, size) {
                canvas.put(at, row + 1, text.trim(), style);
                at += text.trim().len() + 1;
            }
        }
    }
    let keys = if crate::session::Session::is_over(table) {
        words!(
            table.language,
            "new: play again\nquit",
            "nová: hrát znovu\nkonec"
        )
    } else {
        words!(
            table.language,
            "click, arrows, or type\nSc3  Bc3  c3-d4\nhelp  rules  hint  quit",
            "myš, šipky, nebo pište\nSc3  Bc3  c3-d4\nnápověda  pravidla  konec"
        )
    };
    keys.lines()
        .zip(16..)
        .for_each(|(text, row)| canvas.put(column, row, text, ink(244, None)));
}
