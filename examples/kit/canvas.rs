//! A screenful of styled characters that knows which of them belong to which place on the board.

use std::{
    env,
    io::{self, Write},
};

use crossterm::{
    cursor::MoveTo,
    queue,
    style::{Attribute, Print, SetAttribute, SetStyle},
};

use crate::{
    style::{self, Style},
    text::printable,
};

/// The number of character columns on a canvas.
pub const WIDTH: usize = 80;
/// The number of character rows on a canvas.
pub const HEIGHT: usize = 24;

/// A place that the cursor can be on, counted in board squares from the top left as drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// The number of squares to its left.
    pub column: usize,
    /// The number of squares above it.
    pub row: usize,
}

/// The direction of an arrow key.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Spot {
    fn lies_towards(self, direction: Direction, from: Spot) -> bool {
        match direction {
            Direction::Left => self.column < from.column,
            Direction::Right => self.column > from.column,
            Direction::Up => self.row < from.row,
            Direction::Down => self.row > from.row,
        }
    }
}

/// One character of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cell {
    symbol: Option<char>,
    style: Style,
    /// The spot that a click on this character selects.
    spot: Option<Spot>,
}

/// A screen of [`WIDTH`] by [`HEIGHT`] characters. Whatever is written outside it is cut off.
#[derive(Debug, PartialEq)]
pub struct Canvas {
    rows: Vec<[Cell; WIDTH]>,
}

impl Canvas {
    pub(crate) fn blank() -> Canvas {
        Canvas {
            rows: vec![[Cell::default(); WIDTH]; HEIGHT],
        }
    }

    /// The cells from this one to the end of its row.
    fn cells_from(&mut self, column: usize, row: usize) -> impl Iterator<Item = &mut Cell> {
        self.rows.get_mut(row).into_iter().flatten().skip(column)
    }

    /// Writes one line of text, with any control characters escaped.
    pub fn put(&mut self, column: usize, row: usize, text: &str, style: Style) {
        for (cell, symbol) in self.cells_from(column, row).zip(printable(text).chars()) {
            cell.symbol = Some(symbol);
            cell.style = style;
        }
    }

    /// Writes one line of text in the terminal's own colours.
    pub fn put_plain(&mut self, column: usize, row: usize, text: &str) {
        self.put(column, row, text, style::plain());
    }

    /// Writes one line of text on which a click selects the spot, even after it is written over.
    pub fn put_spot(&mut self, column: usize, row: usize, text: &str, style: Style, spot: Spot) {
        self.put(column, row, text, style);
        for cell in self.cells_from(column, row).take(text.chars().count()) {
            cell.spot = Some(spot);
        }
    }

    /// Writes grey lines, one below the other, that remind the player of what to type.
    pub fn put_reminder(&mut self, column: usize, top_row: usize, text: &str) {
        for (line, row) in text.lines().zip(top_row..) {
            self.put(column, row, line, style::coloured(style::GREY));
        }
    }

    pub(crate) fn spot_at(&self, column: usize, row: usize) -> Option<Spot> {
        self.rows.get(row)?.get(column)?.spot
    }

    /// The spot to which an arrow key moves the cursor. At the edge, the cursor stays where it is.
    pub(crate) fn neighbour(&self, from: Spot, direction: Direction) -> Spot {
        let spots = self.rows.iter().flatten().filter_map(|cell| cell.spot);
        spots
            .filter(|spot| spot.lies_towards(direction, from))
            .min_by_key(|&spot| {
                let rows_away = spot.row.abs_diff(from.row);
                let columns_away = spot.column.abs_diff(from.column);
                // On a chequered board, going up and down zigzags within one pair of files.
                let leaves_pair = spot.column / 2 != from.column / 2;
                (rows_away, columns_away, leaves_pair, spot)
            })
            .unwrap_or(from)
    }

    /// Writes the escape codes that draw as much as fits a terminal of this size.
    pub(crate) fn render(&self, out: &mut impl Write, columns: u16, rows: u16) -> io::Result<()> {
        let has_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        for (row, cells) in (0..rows).zip(&self.rows) {
            queue!(out, MoveTo(0, row))?;
            let visible = &cells[..WIDTH.min(columns.into())];
            for run in visible.chunk_by(|a, b| a.style == b.style) {
                let style = if has_colour {
                    run[0].style
                } else {
                    style::without_colour(run[0].style)
                };
                let text: String = run.iter().map(|cell| cell.symbol.unwrap_or(' ')).collect();
                queue!(
                    out,
                    SetStyle(style),
                    Print(text),
                    SetAttribute(Attribute::Reset)
                )?;
            }
        }
        Ok(())
    }
}
