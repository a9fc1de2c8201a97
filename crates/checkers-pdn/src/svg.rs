//! Positions as pictures.

use std::fmt;

use checkers_core::{Color, Game, Grid, Notation, Position, Route, Square, variant::Variant};

use crate::escape::xml;

const CELL: usize = 48;
const MARGIN: usize = 24;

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
        let route = game
            .history()
            .next_back()
            .and_then(|(before, mv)| before.routes(mv).into_iter().next());
        Svg {
            route,
            ..Svg::new(game.position())
        }
    }

    /// Shows a move: its ends, its way, and the pieces that it takes.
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

    fn centre(&self, square: Square) -> (usize, usize) {
        let rules = self.position.rules();
        let seen = if self.bottom == Color::White {
            square
        } else {
            rules.opposite(square).unwrap_or(square)
        };
        let row = (rules.ranks().len() - 1).saturating_sub(seen.rank().index());
        (
            MARGIN + seen.file().index() * CELL + CELL / 2,
            MARGIN + row * CELL + CELL / 2,
        )
    }

    fn cell(&self, f: &mut fmt::Formatter<'_>, square: Square, paint: &str) -> fmt::Result {
        let (x, y) = self.centre(square);
        writeln!(
            f,
            r#"<rect x="{}" y="{}" width="{CELL}" height="{CELL}" {paint}/>"#,
            x - CELL / 2,
            y - CELL / 2
        )
    }

    fn board(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
        let (width, height) = (rules.files().len() * CELL, rules.ranks().len() * CELL);
        writeln!(
            f,
            r##"<rect x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}" fill="#efdcb8" stroke="#5b4128"/>"##
        )?;
        let is_dark = |square: &Square| {
            rules.grid() != Grid::Orthogonal
                || (square.file().index() + square.rank().index()).is_multiple_of(2)
        };
        rules
            .squares()
            .filter(is_dark)
            .try_for_each(|square| self.cell(f, square, r##"fill="#a97c50""##))?;
        let ends = self.route.iter().flat_map(|route| {
            route
                .squares()
                .first()
                .into_iter()
                .chain(route.squares().last())
        });
        ends.into_iter().try_for_each(|&square| {
            self.cell(
                f,
                square,
                r##"class="last-move" fill="#f6e05e" opacity="0.55""##,
            )
        })
    }

    fn labels(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
        for square in rules
            .files()
            .flat_map(|file| rules.ranks().map(move |rank| Square::new(file, rank)))
        {
            let (x, y) = self.centre(square);
            if rules.notation() == Notation::Numeric {
                if let Some(name) = rules.square_name(square) {
                    writeln!(
                        f,
                        r##"<text x="{}" y="{}" font-size="9" fill="#fff">{name}</text>"##,
                        x + 2 - CELL / 2,
                        y + 9 - CELL / 2
                    )?;
                }
                continue;
            }
            if square.rank().index() == 0 {
                let below = MARGIN + rules.ranks().len() * CELL + 16;
                writeln!(
                    f,
                    r#"<text x="{x}" y="{below}" font-size="13" text-anchor="middle">{}</text>"#,
                    square.file()
                )?;
            }
            if square.file().index() == 0 {
                writeln!(
                    f,
                    r#"<text x="{}" y="{}" font-size="13" text-anchor="middle">{}</text>"#,
                    MARGIN / 2,
                    y + 5,
                    square.rank()
                )?;
            }
        }
        Ok(())
    }

    fn pieces(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (square, piece) in self.position.pieces() {
            let (x, y) = self.centre(square);
            let (fill, ink) = match self.position.rules().color_label(piece.color()) {
                "Red" => ("#c53030", "#fff"),
                "White" => ("#fafafa", "#222"),
                _ => ("#262626", "#fff"),
            };
            writeln!(
                f,
                r##"<circle class="piece" cx="{x}" cy="{y}" r="17" fill="{fill}" stroke="#111"/>"##
            )?;
            if piece.is_king() {
                writeln!(
                    f,
                    r#"<path class="crown" d="M{x} {y}m-9 7l-2-13 6 5 5-8 5 8 6-5-2 13z" fill="{ink}"/>"#
                )?;
            }
        }
        Ok(())
    }

    fn way(&self, f: &mut fmt::Formatter<'_>, route: &Route) -> fmt::Result {
        let points: Vec<_> = route
            .squares()
            .iter()
            .map(|&square| self.centre(square))
            .map(|(x, y)| format!("{x},{y}"))
            .collect();
        let stroke =
            r#"fill="none" stroke-width="4" stroke-linecap="round" stroke-linejoin="round""#;
        writeln!(
            f,
            r##"<polyline class="route" points="{}" stroke="#2b6cb0" {stroke}/>"##,
            points.join(" ")
        )?;
        route.captured().iter().map(|&square| self.centre(square)).try_for_each(|(x, y)| {
            writeln!(
                f,
                r##"<path class="captured" d="M{x} {y}m-11 0h22m-11-11v22" stroke="#9b1c1c" {stroke}/>"##
            )
        })
    }
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
        let width = rules.files().len() * CELL + 2 * MARGIN;
        let height =
            rules.ranks().len() * CELL + if self.caption.is_empty() { 2 } else { 3 } * MARGIN;
        let size = format!(r#"width="{width}" height="{height}""#);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" font-family="sans-serif">"#
        )?;
        writeln!(
            f,
            "<title>{}</title>\n<rect {size} fill=\"#fff\"/>",
            self.position.fen()
        )?;
        self.board(f)?;
        if self.coordinates {
            self.labels(f)?;
        }
        self.route.iter().try_for_each(|route| self.way(f, route))?;
        self.pieces(f)?;
        if !self.caption.is_empty() {
            writeln!(
                f,
                r#"<text x="{}" y="{}" font-size="14" text-anchor="middle">{}</text>"#,
                width / 2,
                height - 10,
                xml(&self.caption)
            )?;
        }
        writeln!(f, "</svg>")
    }
}
