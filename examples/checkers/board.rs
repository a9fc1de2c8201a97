//! The board and the panel beside it, on a screen of 80 by 24. Every cue is a character as well as a colour.

use checkers_core::{Color, Grid, Piece, Square};
use crossterm::style::ContentStyle;

use crate::{
    canvas::{Canvas, bold, ink},
    session::Spot,
    table::Table,
};

const LIGHT: u8 = 180;
const DARK: u8 = 94;
const LAST_MOVE: u8 = 58;
const TARGET: u8 = 28;
const CHOSEN: u8 = 25;

pub fn spot(table: &Table, square: Square) -> Spot {
    let rules = table.game.rules();
    let seen = if table.bottom == Color::White {
        square
    } else {
        rules.opposite(square).unwrap_or(square)
    };
    (
        seen.file().index(),
        rules.ranks().len() - 1 - seen.rank().index(),
    )
}

/// A man is `(r)` and a king `[R]`.
fn token(table: &Table, piece: Piece) -> (String, ContentStyle) {
    let label = table.label(piece.color());
    let text = if piece.is_king() {
        format!("[{}]", &label[..1])
    } else {
        format!("({})", label[..1].to_lowercase())
    };
    let (foreground, background) = match label {
        "Red" => (231, 160),
        "White" => (16, 255),
        _ => (231, 16),
    };
    (text, bold(ink(foreground, Some(background))))
}

/// The piece that a square shows, with the move being entered carried out so far.
fn shown_piece(table: &Table, square: Square) -> Option<Piece> {
    let (position, path) = (table.game.position(), table.turn.path());
    match (path.first(), path.last()) {
        (Some(&from), Some(&at)) if square == at => position.piece_at(from),
        (Some(&from), _) if square == from => None,
        _ => position.piece_at(square).filter(|_| {
            !table.turn.captured().contains(square) && table.turn.huff() != Some(square)
        }),
    }
}

/// A square's mark and background.
fn cue(table: &Table, square: Square) -> (char, u8) {
    let (turn, last) = (
        &table.turn,
        table.game.history().next_back().map(|(_, mv)| mv),
    );
    let is_open = table.require_human().is_ok() && turn.next_squares().contains(square);
    let was_used = last.is_some_and(|mv| [mv.from(), mv.to()].contains(&square));
    let is_pale = table.game.rules().grid() == Grid::Orthogonal
        && (square.file().index() + square.rank().index()) % 2 == 1;
    let ground = if was_used {
        LAST_MOVE
    } else if is_pale {
        137
    } else {
        DARK
    };
    match () {
        () if is_open && !turn.path().is_empty() => ('+', TARGET),
        () if turn.path().contains(&square) => ('=', CHOSEN),
        () if is_open && turn.position().huffable().contains(square) => ('!', TARGET),
        () if is_open => ('*', ground),
        () if turn.captured().contains(square)
            || last.is_some_and(|mv| mv.captured().contains(square)) =>
        {
            ('x', ground)
        }
        () => (if was_used { '\'' } else { ' ' }, ground),
    }
}

pub fn draw(table: &Table, canvas: &mut Canvas, cursor: Spot) {
    let rules = table.game.rules();
    let (files, height) = (
        rules.files().len(),
        if rules.ranks().len() > 10 { 1 } else { 2 },
    );
    let width = if height == 1 { 6 } else { 5 };
    for square in rules
        .files()
        .flat_map(|file| rules.ranks().map(move |rank| Square::new(file, rank)))
    {
        let at = spot(table, square);
        let (column, row) = (1 + at.0 * width, 1 + at.1 * height);
        let Some(name) = rules.square_name(square) else {
            (row..row + height).for_each(|row| {
                canvas.put(column, row, &" ".repeat(width), ink(LIGHT, Some(LIGHT)))
            });
            continue;
        };
        let (mark, ground) = cue(table, square);
        let (label, pointer) = (ink(223, Some(ground)), bold(ink(226, Some(ground))));
        let piece = shown_piece(table, square).map(|piece| token(table, piece));
        canvas.put_spot(column, row, &format!("{name:<width$}"), label, at);
        if height == 2 {
            canvas.put(column + 4, row, &mark.to_string(), pointer);
            canvas.put_spot(
                column,
                row + 1,
                if at == cursor { ">   <" } else { "     " },
                pointer,
                at,
            );
            piece.inspect(|(text, style)| canvas.put(column + 1, row + 1, text, *style));
        } else {
            canvas.put(
                column + 3,
                row,
                &format!("{mark} {}", if at == cursor { '<' } else { ' ' }),
                pointer,
            );
            piece.inspect(|(text, style)| canvas.put(column + 4, row, &text[1..2], *style));
        }
    }
    if files * width <= 60 {
        panel(table, canvas, files * width + 3);
    }
}

fn panel(table: &Table, canvas: &mut Canvas, column: usize) {
    let (game, first) = (&table.game, table.game.rules().first_mover());
    canvas.text(column, 1, &game.rules().to_string());
    for (color, row) in [(!table.bottom, 3), (table.bottom, 4)] {
        let (text, style) = token(table, Piece::new(color, checkers_core::Role::Man));
        let pieces = game.position().men(color).len() + game.position().kings(color).len();
        canvas.put(column, row, &text, style);
        canvas.text(
            column + 4,
            row,
            &format!("{pieces:>2} {}", table.who(color)),
        );
    }
    let offset = usize::from(game.start().turn() != first);
    let recent = game
        .history()
        .enumerate()
        .skip(game.history().len().saturating_sub(8));
    for ((ply, (position, mv)), row) in recent.zip(6..) {
        let dots = if position.turn() == first {
            ".  "
        } else {
            "..."
        };
        canvas.text(
            column,
            row,
            &format!(
                "{:>3}{dots} {}",
                (ply + offset) / 2 + 1,
                position.move_text(mv)
            ),
        );
    }
    let keys = if game.outcome().is_some() {
        ["new: play again", "undo  save", "quit"]
    } else {
        ["click, arrows or", "type a move", "help  hint  quit"]
    };
    keys.into_iter()
        .zip(15..)
        .for_each(|(text, row)| canvas.put(column, row, text, ink(244, None)));
}
