//! Draws positions as SVG diagrams.

use std::fmt;

use checkers_core::{Color, Game, Grid, Notation, Position, Route, Square, variant::Variant};

use crate::escape::xml;

/// The side of a square, in pixels.
const CELL: usize = 48;
/// The border around the board, which holds the files and ranks. A caption adds another below.
const MARGIN: usize = 24;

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
struct Point {
    x: usize,
    y: usize,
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

/// A position as an SVG image, which is what it prints.
///
/// ```
/// use checkers_core::{Color, Game};
/// use checkers_pdn::Svg;
///
/// let mut game = Game::default();
/// game.play(game.position().parse_move("11-15")?)?;
/// let image = Svg::of_game(&game).bottom(Color::Black).caption("Old Faithful <3").to_string();
/// assert!(image.contains("Old Faithful &#60;3"));
/// # Ok::<(), checkers_core::MoveError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Svg {
    position: Position,
    route: Option<Route>,
    bottom: Color,
    coordinates: bool,
    caption: String,
}

impl Svg {
    /// A position, with White at the bottom and coordinates.
    pub fn new<V: Variant>(position: &Position<V>) -> Svg {
        Svg {
            position: position.to_dynamic(),
            route: None,
            bottom: Color::White,
            coordinates: true,
            caption: String::new(),
        }
    }

    /// A game's current position, with its last move.
    pub fn of_game(game: &Game) -> Svg {
        let last_move = game.history().next_back();
        let route = last_move.and_then(|(before, mv)| before.routes(mv).into_iter().next());
        Svg {
            route,
            ..Svg::new(game.position())
        }
    }

    /// Shows a move: its ends, its path, and the pieces that it takes.
    pub fn route(self, route: Route) -> Svg {
        Svg {
            route: Some(route),
            ..self
        }
    }

    /// Sets the side that is drawn at the bottom.
    pub fn bottom(self, bottom: Color) -> Svg {
        Svg { bottom, ..self }
    }

    /// Sets whether the squares' numbers, or the files and ranks, are shown.
    pub fn coordinates(self, coordinates: bool) -> Svg {
        Svg {
            coordinates,
            ..self
        }
    }

    /// Sets a line of any text under the board.
    pub fn caption(self, caption: &str) -> Svg {
        Svg {
            caption: caption.into(),
            ..self
        }
    }

    fn board_width(&self) -> usize {
        self.position.rules().files().len() * CELL
    }

    fn board_height(&self) -> usize {
        self.position.rules().ranks().len() * CELL
    }

    fn top_left(&self, square: Square) -> Point {
        let rules = self.position.rules();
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

    fn centre(&self, square: Square) -> Point {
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

    /// Draws the squares, with the two ends of the route highlighted.
    fn draw_board(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
        let width = self.board_width();
        let height = self.board_height();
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
        if let Some(route) = &self.route
            && let Some(&from) = route.squares().first()
            && let Some(&to) = route.squares().last()
        {
            self.draw_square(f, from, LAST_MOVE)?;
            self.draw_square(f, to, LAST_MOVE)?;
        }
        Ok(())
    }

    fn draw_coordinates(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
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
        let Some(name) = self.position.rules().square_name(square) else {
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
                y: MARGIN + self.board_height() + 16,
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

    fn draw_pieces(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (square, piece) in self.position.pieces() {
            let Point { x, y } = self.centre(square);
            let label = self.position.rules().color_label(piece.color());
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
        }
        Ok(())
    }

    /// Draws a line along the route, and a cross where each captured piece stood.
    fn draw_route(&self, f: &mut fmt::Formatter<'_>, route: &Route) -> fmt::Result {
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
fn draw_text(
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

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMESPACE: &str = "http://www.w3.org/2000/svg";
        const CAPTION_FONT_SIZE: usize = 14;

        let has_caption = !self.caption.is_empty();
        let caption_height = if has_caption { MARGIN } else { 0 };
        let width = self.board_width() + 2 * MARGIN;
        let height = self.board_height() + 2 * MARGIN + caption_height;
        let size = format!(r#"width="{width}" height="{height}""#);
        let view_box = format!(r#"viewBox="0 0 {width} {height}""#);

        writeln!(
            f,
            r#"<svg xmlns="{NAMESPACE}" {size} {view_box} font-family="sans-serif">"#
        )?;
        writeln!(f, "<title>{}</title>", self.position.fen())?;
        writeln!(f, r##"<rect {size} fill="#fff"/>"##)?;
        self.draw_board(f)?;
        if self.coordinates {
            self.draw_coordinates(f)?;
        }
        if let Some(route) = &self.route {
            self.draw_route(f, route)?;
        }
        self.draw_pieces(f)?;
        if has_caption {
            let bottom_middle = Point {
                x: width / 2,
                y: height - 10,
            };
            draw_text(f, bottom_middle, CAPTION_FONT_SIZE, xml(&self.caption))?;
        }
        writeln!(f, "</svg>")
    }
}
