//! Draws a board, and what stands on its squares.

use std::fmt;

use checkers_core::{Color, Grid, Notation, Piece, Route, Rules, Square};

/// The side of a square, in pixels.
const CELL: usize = 48;
/// The border around the board, which holds the files and ranks. A caption adds another below.
pub(super) const MARGIN: usize = 24;

// These are the attributes that paint each part of the diagram.
const BOARD: &str = r##"fill="#efdcb8" stroke="#5b4128""##;
const DARK_SQUARE: &str = r##"fill="#a97c50""##;
const LAST_MOVE: &str = r##"class="last-move" fill="#f6e05e" opacity="0.55""##;
const THICK_LINE: &str =
    r#"fill="none" stroke-width="4" stroke-linecap="round" stroke-linejoin="round""#;

// These are SVG paths, relative to the centre of a square.
const CROWN: &str = "m-9 7l-2-13 6 5 5-8 5 8 6-5-2 13z";
const CROSS: &str = "m-11 0h22m-11-11v22";

/// A point of the image, in pixels from its top left corner.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: usize,
    pub(super) y: usize,
}

/// The colours in which one side's pieces are drawn.
struct PieceColors {
    disc: &'static str,
    crown: &'static str,
}

impl PieceColors {
    /// The colours of the side that the rules call by this name.
    fn of(label: &str) -> PieceColors {
        match label {
            "Red" => PieceColors {
                disc: "#c53030",
                crown: "#fff",
            },
            "White" => PieceColors {
                disc: "#fafafa",
                crown: "#222",
            },
            _ => PieceColors {
                disc: "#262626",
                crown: "#fff",
            },
        }
    }
}

/// A board, as it lies in the image.
pub(super) struct Board<'a> {
    pub(super) rules: &'a Rules,
    pub(super) bottom: Color,
}

impl Board<'_> {
    pub(super) fn width(&self) -> usize {
        self.rules.files().len() * CELL
    }

    pub(super) fn height(&self) -> usize {
        self.rules.ranks().len() * CELL
    }

    fn top_left(&self, square: Square) -> Point {
        let rules = self.rules;
        let shown = if self.bottom == Color::White {
            square
        } else {
            rules.opposite(square).unwrap_or(square)
        };
        // Ranks count upwards, and the image's rows downwards.
        let row = (rules.ranks().len() - 1).saturating_sub(shown.rank().index());
        Point {
            x: MARGIN + shown.file().index() * CELL,
            y: MARGIN + row * CELL,
        }
    }

    pub(super) fn centre(&self, square: Square) -> Point {
        let Point { x, y } = self.top_left(square);
        Point {
            x: x + CELL / 2,
            y: y + CELL / 2,
        }
    }

    fn draw_square(&self, f: &mut fmt::Formatter<'_>, square: Square, paint: &str) -> fmt::Result {
        let Point { x, y } = self.top_left(square);
        writeln!(
            f,
            r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" {paint}/>"#
        )
    }

    pub(super) fn draw_squares(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules;
        let width = self.width();
        let height = self.height();
        writeln!(
            f,
            r#"<rect x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}" {BOARD}/>"#
        )?;
        for square in rules.squares() {
            // An orthogonal game is played on every square, so only every other one is dark.
            let is_dark = rules.grid() != Grid::Orthogonal
                || (square.file().index() + square.rank().index()).is_multiple_of(2);
            if is_dark {
                self.draw_square(f, square, DARK_SQUARE)?;
            }
        }
        Ok(())
    }

    /// Highlights the two ends of a route.
    pub(super) fn draw_ends(&self, f: &mut fmt::Formatter<'_>, route: &Route) -> fmt::Result {
        if let Some(&from) = route.squares().first()
            && let Some(&to) = route.squares().last()
        {
            self.draw_square(f, from, LAST_MOVE)?;
            self.draw_square(f, to, LAST_MOVE)?;
        }
        Ok(())
    }

    pub(super) fn draw_coordinates(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules;
        for file in rules.files() {
            for rank in rules.ranks() {
                let square = Square::new(file, rank);
                if rules.notation() == Notation::Numeric {
                    self.draw_number(f, square)?;
                } else {
                    self.draw_file_and_rank(f, square)?;
                }
            }
        }
        Ok(())
    }

    /// Writes a square's number in its corner, if it has one.
    fn draw_number(&self, f: &mut fmt::Formatter<'_>, square: Square) -> fmt::Result {
        let Some(name) = self.rules.square_name(square) else {
            return Ok(());
        };
        let corner = self.top_left(square);
        let x = corner.x + 2;
        let y = corner.y + 9;
        writeln!(
            f,
            r##"<text x="{x}" y="{y}" font-size="9" fill="#fff">{name}</text>"##
        )
    }

    /// Names each file in the margin at its first square, and each rank likewise.
    fn draw_file_and_rank(&self, f: &mut fmt::Formatter<'_>, square: Square) -> fmt::Result {
        const FONT_SIZE: usize = 13;
        let centre = self.centre(square);
        if square.rank().index() == 0 {
            let below = Point {
                x: centre.x,
                y: MARGIN + self.height() + 16,
            };
            draw_text(f, below, FONT_SIZE, square.file())?;
        }
        if square.file().index() == 0 {
            let beside = Point {
                x: MARGIN / 2,
                y: centre.y + 5,
            };
            draw_text(f, beside, FONT_SIZE, square.rank())?;
        }
        Ok(())
    }

    pub(super) fn draw_piece(
        &self,
        f: &mut fmt::Formatter<'_>,
        square: Square,
        piece: Piece,
    ) -> fmt::Result {
        let Point { x, y } = self.centre(square);
        let label = self.rules.color_label(piece.color());
        let PieceColors { disc, crown } = PieceColors::of(label);
        writeln!(
            f,
            r##"<circle class="piece" cx="{x}" cy="{y}" r="17" fill="{disc}" stroke="#111"/>"##
        )?;
        if piece.is_king() {
            writeln!(
                f,
                r#"<path class="crown" d="M{x} {y}{CROWN}" fill="{crown}"/>"#
            )?;
        }
        Ok(())
    }

    /// Draws a line along the route, and a cross where each captured piece stood.
    pub(super) fn draw_route(&self, f: &mut fmt::Formatter<'_>, route: &Route) -> fmt::Result {
        let mut points = Vec::new();
        for &square in route.squares() {
            let Point { x, y } = self.centre(square);
            points.push(format!("{x},{y}"));
        }
        let points = points.join(" ");
        writeln!(
            f,
            r##"<polyline class="route" points="{points}" stroke="#2b6cb0" {THICK_LINE}/>"##
        )?;
        for &square in route.captured() {
            let Point { x, y } = self.centre(square);
            writeln!(
                f,
                r##"<path class="captured" d="M{x} {y}{CROSS}" stroke="#9b1c1c" {THICK_LINE}/>"##
            )?;
        }
        Ok(())
    }
}

/// Writes text with the middle of its baseline at the point. The text must be escaped already.
pub(super) fn draw_text(
    f: &mut fmt::Formatter<'_>,
    point: Point,
    font_size: usize,
    text: impl fmt::Display,
) -> fmt::Result {
    let Point { x, y } = point;
    writeln!(
        f,
        r#"<text x="{x}" y="{y}" font-size="{font_size}" text-anchor="middle">{text}</text>"#
    )
}
