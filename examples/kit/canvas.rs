//! A screenful of styled characters, and where the board's spots are on it.

use std::io::{self, Write};

use crossterm::{
    cursor::MoveTo,
    queue,
    style::{Attribute, Color, ContentStyle, Print, SetAttribute, SetStyle},
};

use crate::{exit::printable, session::Spot};

pub const WIDTH: usize = 80;
pub const HEIGHT: usize = 24;

/// A colour of the 256 that terminals share, on another or on the terminal's own background.
pub fn ink(foreground: u8, background: Option<u8>) -> ContentStyle {
    ContentStyle {
        foreground_color: Some(Color::AnsiValue(foreground)),
        background_color: background.map(Color::AnsiValue),
        ..ContentStyle::new()
    }
}

pub fn bold(style: ContentStyle) -> ContentStyle {
    ContentStyle {
        attributes: Attribute::Bold.into(),
        ..style
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Cell {
    symbol: Option<char>,
    style: ContentStyle,
    spot: Option<Spot>,
}

#[derive(PartialEq)]
pub struct Canvas(Vec<[Cell; WIDTH]>);

impl Canvas {
    pub fn new() -> Canvas {
        Canvas(vec![[Cell::default(); WIDTH]; HEIGHT])
    }

    /// Writes one line of any text. What does not fit is cut off.
    pub fn put(&mut self, column: usize, row: usize, text: &str, style: ContentStyle) {
        let cells = self.0.get_mut(row).into_iter().flatten().skip(column);
        cells
            .zip(printable(text).chars())
            .for_each(|(cell, symbol)| {
                *cell = Cell {
                    symbol: Some(symbol),
                    style,
                    ..*cell
                }
            });
    }

    pub fn text(&mut self, column: usize, row: usize, text: &str) {
        self.put(column, row, text, ContentStyle::new());
    }

    /// As `put`, for text on which a click chooses the spot.
    pub fn put_spot(
        &mut self,
        column: usize,
        row: usize,
        text: &str,
        style: ContentStyle,
        spot: Spot,
    ) {
        self.put(column, row, text, style);
        self.0
            .get_mut(row)
            .into_iter()
            .flatten()
            .skip(column)
            .take(text.chars().count())
            .for_each(|cell| cell.spot = Some(spot));
    }

    pub fn spot_at(&self, column: usize, row: usize) -> Option<Spot> {
        self.0.get(row)?.get(column)?.spot
    }

    /// The nearest spot in a direction, keeping as straight as the board allows.
    pub fn neighbour(&self, from: Spot, (right, down): (isize, isize)) -> Spot {
        let cost = |spot: Spot| {
            let (across, along) = (
                spot.0 as isize - from.0 as isize,
                spot.1 as isize - from.1 as isize,
            );
            let (ahead, aside) = (
                across * right + along * down,
                (across * down + along * right).abs(),
            );
            // On a chequered board, going up and down zigzags within one pair of files.
            let distance = if down == 0 {
                (aside, ahead)
            } else {
                (ahead, aside)
            };
            (ahead > 0).then_some((distance, spot.0 / 2 != from.0 / 2, spot))
        };
        self.0
            .iter()
            .flatten()
            .filter_map(|cell| cost(cell.spot?))
            .min()
            .map_or(from, |(.., spot)| spot)
    }

    /// Draws as much as fits a terminal of this size.
    pub fn show(&self, out: &mut impl Write, (columns, rows): (u16, u16)) -> io::Result<()> {
        let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        for (row, cells) in (0..rows).zip(&self.0) {
            queue!(out, MoveTo(0, row))?;
            for run in cells[..WIDTH.min(columns.into())].chunk_by(|a, b| a.style == b.style) {
                let style = if has_colour {
                    run[0].style
                } else {
                    ContentStyle {
                        attributes: run[0].style.attributes,
                        ..ContentStyle::new()
                    }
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
