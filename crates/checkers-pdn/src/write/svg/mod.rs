//! Draws positions and games as SVG diagrams.
//!
//! The `board` draws squares, pieces and routes, and an `overlay` is the caller's arrow or mark. In
//! an animation, the `timeline` shows each part only in the frames that it belongs to.

mod board;
mod error;
mod overlay;
mod timeline;

use std::{fmt, time::Duration};

use checkers_core::{Color, Game, Position, Route, Rules, Square, variant::Variant};

use self::{
    board::{Board, MARGIN, Point, draw_text},
    overlay::Overlay,
    timeline::{Frame, Timeline},
};
pub use self::{
    error::{SvgError, SvgErrorKind},
    overlay::Tint,
};
use crate::{escape::xml, limits};

/// A position or a game as an SVG image, which is what it prints.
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
    /// The frames of an animation that come before the last.
    earlier: Vec<Frame>,
    last: Frame,
    frame_time: Duration,
    overlays: Vec<Overlay>,
    bottom: Color,
    coordinates: bool,
    caption: String,
}

impl Svg {
    /// A position, with White at the bottom and coordinates.
    pub fn new<V: Variant>(position: &Position<V>) -> Svg {
        Svg {
            earlier: Vec::new(),
            last: Frame {
                position: position.to_dynamic(),
                route: None,
            },
            frame_time: Duration::ZERO,
            overlays: Vec::new(),
            bottom: Color::White,
            coordinates: true,
            caption: String::new(),
        }
    }

    /// A game's current position, with its last move.
    pub fn of_game(game: &Game) -> Svg {
        let mut svg = Svg::new(game.position());
        svg.last.route = route_to(game, game.history().len());
        svg
    }

    /// A game that plays itself in a loop, and shows each position for `frame_time`. The image has
    /// no script. A viewer that cannot animate shows it as [`of_game`](Svg::of_game) does.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use checkers_core::Game;
    /// use checkers_pdn::Svg;
    ///
    /// let mut game = Game::default();
    /// game.play(game.position().parse_move("11-15")?)?;
    /// let image = Svg::animated(&game, Duration::from_secs(1))?.to_string();
    /// assert!(image.contains("<animate "));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game has more than [`limits::ANIMATED_PLIES`], or the time is not from a millisecond to
    /// an hour.
    pub fn animated(game: &Game, frame_time: Duration) -> Result<Svg, SvgError> {
        let plies = game.history().len();
        if plies > limits::ANIMATED_PLIES {
            return Err(SvgError::too_long(plies));
        }
        if !(Duration::from_millis(1)..=Duration::from_secs(3600)).contains(&frame_time) {
            return Err(SvgError::frame_time(frame_time));
        }
        let mut svg = Svg::of_game(game);
        svg.frame_time = frame_time;
        for (played, (position, _)) in game.history().enumerate() {
            let route = route_to(game, played);
            svg.earlier.push(Frame { position, route });
        }
        Ok(svg)
    }

    /// Shows a move: its ends, its path, and the pieces that it takes.
    pub fn route(mut self, route: Route) -> Svg {
        self.last.route = Some(route);
        self
    }

    /// Adds an arrow over the pieces. One that ends where it starts is a [`mark`](Svg::mark). In an
    /// animation, both belong to the last position.
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    /// use checkers_pdn::{Svg, Tint};
    ///
    /// let rules = Rules::INTERNATIONAL;
    /// let image = Svg::new(&Position::new(rules))
    ///     .arrow(rules.parse_square("32")?, rules.parse_square("28")?, Tint::Green)?
    ///     .mark(rules.parse_square("19")?, Tint::Red)?;
    /// assert!(image.to_string().contains("class=\"arrow\""));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A square is off the board.
    pub fn arrow(mut self, from: Square, to: Square, tint: Tint) -> Result<Svg, SvgError> {
        let overlay = Overlay::new(self.rules(), from, to, tint)?;
        self.overlays.push(overlay);
        Ok(self)
    }

    /// Adds a ring on a square.
    ///
    /// # Errors
    ///
    /// The square is off the board.
    pub fn mark(self, square: Square, tint: Tint) -> Result<Svg, SvgError> {
        self.arrow(square, square, tint)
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

    fn rules(&self) -> &Rules {
        self.last.position.rules()
    }

    /// Draws the board and all that is on it, from the bottom layer up.
    fn draw_layers(&self, f: &mut fmt::Formatter<'_>, board: &Board<'_>) -> fmt::Result {
        let timeline = Timeline::new(&self.earlier, &self.last, self.frame_time);
        board.draw_squares(f)?;
        for (frames, route) in timeline.routes() {
            timeline.show(f, frames, |f| board.draw_ends(f, route))?;
        }
        if self.coordinates {
            board.draw_coordinates(f)?;
        }
        for (frames, route) in timeline.routes() {
            timeline.show(f, frames, |f| board.draw_route(f, route))?;
        }
        for stay in timeline.stays() {
            timeline.show(f, stay.frames, |f| {
                board.draw_piece(f, stay.square, stay.piece)
            })?;
        }
        for overlay in &self.overlays {
            timeline.show(f, timeline.last_frame(), |f| overlay.draw(f, board))?;
        }
        Ok(())
    }
}

/// The route of the move that leads to a game's position after so many plies.
fn route_to(game: &Game, played: usize) -> Option<Route> {
    game.route(played.checked_sub(1)?)
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMESPACE: &str = "http://www.w3.org/2000/svg";
        const CAPTION_FONT_SIZE: usize = 14;

        let board = Board {
            rules: self.rules(),
            bottom: self.bottom,
        };
        let has_caption = !self.caption.is_empty();
        let caption_height = if has_caption { MARGIN } else { 0 };
        let width = board.width() + 2 * MARGIN;
        let height = board.height() + 2 * MARGIN + caption_height;
        let size = format!(r#"width="{width}" height="{height}""#);
        let view_box = format!(r#"viewBox="0 0 {width} {height}""#);

        writeln!(
            f,
            r#"<svg xmlns="{NAMESPACE}" {size} {view_box} font-family="sans-serif">"#
        )?;
        writeln!(f, "<title>{}</title>", self.last.position.fen())?;
        writeln!(f, r##"<rect {size} fill="#fff"/>"##)?;
        self.draw_layers(f, &board)?;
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
