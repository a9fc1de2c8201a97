//! A view drawn as an SVG image.

mod shapes;
mod text;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Display, Formatter};

use self::shapes::{INK, Pixel, circle, label, seat_color};
use crate::{
    error::PlayError,
    moves::{Move, Touch},
    piece::{Piece, Seat, Size},
    point::Point,
    points::Points,
    position::check_on_board,
    view::View,
};

/// The distance between two points, in pixels.
const CELL: i32 = 64;
/// The border round the grid, which holds the outer pieces and the coordinates.
const MARGIN: i32 = 48;
/// The height of a seat's line under the board.
const SEAT_HEIGHT: i32 = 44;
/// The height of the bank's line, and of each line of the caption.
const LINE_HEIGHT: i32 = 22;
const FONT_SIZE: i32 = 14;
/// The room that a caption allows for a character, which is more than most take.
const CHAR_WIDTH: i32 = 9;
const GRID_COLOR: &str = "#5b4128";

/// A view as an SVG image, which is what it prints: the board with its values, the visible pieces
/// and any winning rows, and below it the reserves and the money. Like the view, it holds no covered
/// piece. The look may change between versions.
///
/// ```
/// use square_core::{Match, Players, Rules, Svg};
///
/// let mut game = Match::new(Rules::new(Players::Three));
/// game.play("Sc3".parse()?)?;
/// let image = Svg::new(&game.view())
///     .arrow("c3".parse()?, "e5".parse()?)?
///     .mark("d4".parse()?)?
///     .caption("Red's plan <3")
///     .to_string();
/// assert!(image.contains("plan &lt;3"));
/// # Ok::<(), square_core::PlayError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Svg {
    view: View,
    last_move: Points,
    /// Each arrow's tail and head.
    arrows: Vec<(Point, Point)>,
    marks: Points,
    coordinates: bool,
    caption_lines: Vec<String>,
}

impl Svg {
    /// A view, with coordinates.
    pub fn new(view: &View) -> Svg {
        Svg {
            view: *view,
            last_move: Points::EMPTY,
            arrows: Vec::new(),
            marks: Points::EMPTY,
            coordinates: true,
            caption_lines: Vec::new(),
        }
    }

    /// Highlights the points of the move that led to the view.
    ///
    /// # Errors
    ///
    /// A point is not on the board.
    pub fn last_move(mut self, mv: Move) -> Result<Svg, PlayError> {
        self.last_move = Points(mv.touch().bit() | mv.to().bit());
        for point in self.last_move.clone() {
            check_on_board(&self.view.rules, point)?;
        }
        Ok(self)
    }

    /// Adds an arrow. One that ends where it starts is drawn as a mark.
    ///
    /// # Errors
    ///
    /// A point is not on the board.
    pub fn arrow(mut self, from: Point, to: Point) -> Result<Svg, PlayError> {
        check_on_board(&self.view.rules, from)?;
        check_on_board(&self.view.rules, to)?;
        self.arrows.push((from, to));
        Ok(self)
    }

    /// Adds a ring round a point.
    ///
    /// # Errors
    ///
    /// The point is not on the board.
    pub fn mark(mut self, point: Point) -> Result<Svg, PlayError> {
        check_on_board(&self.view.rules, point)?;
        self.marks |= Points::from(point);
        Ok(self)
    }

    /// Sets whether the files and ranks are shown.
    pub fn coordinates(self, coordinates: bool) -> Svg {
        Svg {
            coordinates,
            ..self
        }
    }

    /// Sets any text to go at the bottom, wrapped to the width of the image.
    pub fn caption(self, caption: &str) -> Svg {
        let chars_in_line = self.width() / CHAR_WIDTH;
        Svg {
            caption_lines: text::lines(caption, chars_in_line as usize),
            ..self
        }
    }

    fn grid_width(&self) -> i32 {
        (self.view.board().files() as i32 - 1) * CELL
    }

    fn grid_height(&self) -> i32 {
        (self.view.board().ranks() as i32 - 1) * CELL
    }

    fn width(&self) -> i32 {
        self.grid_width() + 2 * MARGIN
    }

    fn seats_top(&self) -> i32 {
        self.grid_height() + 2 * MARGIN
    }

    fn lines_top(&self) -> i32 {
        self.seats_top() + self.view.players().count() as i32 * SEAT_HEIGHT
    }

    fn centre(&self, point: Point) -> Pixel {
        // Ranks count upwards, and the image's rows downwards.
        Pixel {
            x: MARGIN + point.file() as i32 * CELL,
            y: MARGIN + self.grid_height() - point.rank() as i32 * CELL,
        }
    }

    /// Draws the squares with their values, the closed ones darker, and then the grid.
    fn draw_board(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let board = self.view.board();
        let width = self.grid_width();
        let height = self.grid_height();
        writeln!(
            f,
            r##"<path d="M{MARGIN} {MARGIN}h{width}v{height}h-{width}z" fill="#faf3e3"/>"##
        )?;
        let closed = self.view.closed_squares();
        for square in board.squares() {
            let corner = self.centre(square);
            let paint = if closed.contains(square) {
                r##"class="square closed" fill="#c9a26b""##
            } else {
                r##"class="square" fill="#efdcb8""##
            };
            writeln!(
                f,
                r#"<path d="M{corner}h{CELL}v-{CELL}h-{CELL}z" {paint}/>"#
            )?;
            let middle = corner.moved(CELL / 2, -CELL / 2);
            label(f, middle, FONT_SIZE, INK, board.total_value(square.bit()))?;
        }
        write!(f, r#"<path stroke="{GRID_COLOR}" d=""#)?;
        for point in board.points() {
            if point.file() == 0 {
                write!(f, "M{}h{width}", self.centre(point))?;
            }
            if point.rank() == 0 {
                write!(f, "M{}v-{height}", self.centre(point))?;
            }
        }
        writeln!(f, r#""/>"#)
    }

    fn draw_coordinates(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const DISTANCE: i32 = 36;
        for point in self.view.board().points() {
            let centre = self.centre(point);
            if point.file() == 0 {
                let number = point.rank() + 1;
                label(f, centre.moved(-DISTANCE, 0), FONT_SIZE, GRID_COLOR, number)?;
            }
            if point.rank() == 0 {
                let letter = char::from(b'a' + point.file() as u8);
                label(f, centre.moved(0, DISTANCE), FONT_SIZE, GRID_COLOR, letter)?;
            }
        }
        Ok(())
    }

    /// Draws what lies under the pieces: the last move's points, and a band along each winning row.
    fn draw_highlights(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const LAST_MOVE: &str = r##"class="last-move" fill="#4fd1c5" opacity="0.55""##;
        const BAND: &str = r#"stroke-width="32" stroke-linecap="round" opacity="0.45""#;
        for point in self.last_move.clone() {
            circle(f, self.centre(point), 26, LAST_MOVE)?;
        }
        for (seat, row) in self.view.winning_rows() {
            write!(f, r#"<path class="row" d="M"#)?;
            for point in row {
                write!(f, "{} ", self.centre(point))?;
            }
            writeln!(f, r#"" fill="none" stroke="{}" {BAND}/>"#, seat_color(seat))?;
        }
        Ok(())
    }

    fn draw_pieces(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const LIFT: i32 = 22;
        for point in self.view.board().points() {
            let centre = self.centre(point);
            match self.view.piece_at(point) {
                Some(piece) => shapes::piece(f, centre, piece, "piece")?,
                None => circle(f, centre, 3, format_args!(r#"fill="{GRID_COLOR}""#))?,
            }
        }
        if let Some((Touch::Board(point), size)) = self.view.touched() {
            // A lifted piece hovers beside its point, so that what it covered shows.
            let beside = self.centre(point).moved(LIFT, -LIFT);
            shapes::piece(f, beside, Piece::new(self.view.turn(), size), "lifted")?;
        }
        Ok(())
    }

    /// Draws a seat's line: a pointer if it is to move, its reserves, and its purse.
    fn draw_seat(&self, f: &mut Formatter<'_>, seat: Seat) -> fmt::Result {
        let middle = Pixel {
            x: self.width() / 2,
            y: self.seats_top() + seat.index() as i32 * SEAT_HEIGHT + SEAT_HEIGHT / 2,
        };
        if self.view.outcome().is_none() && seat == self.view.turn() {
            let tip = middle.moved(-128, 0);
            writeln!(
                f,
                r#"<path class="turn" d="M{tip}l-12-7v14z" fill="{INK}"/>"#
            )?;
        }
        self.draw_reserve(f, middle.moved(-104, 0), Piece::new(seat, Size::Small))?;
        self.draw_reserve(f, middle.moved(-20, 0), Piece::new(seat, Size::Big))?;
        if let Some(purse) = self.view.purse(seat) {
            // The narrowest image has room for 11 digits, so longer sums are written smaller.
            let digits = purse.to_string().len() as i32;
            let font_size = FONT_SIZE * 11 / digits.max(11);
            label(f, middle.moved(88, 0), font_size, INK, purse)?;
        }
        Ok(())
    }

    /// Draws a piece with the number of them in reserve, and a ring if one of those is touched.
    fn draw_reserve(&self, f: &mut Formatter<'_>, centre: Pixel, piece: Piece) -> fmt::Result {
        let radius = shapes::radius(piece.size());
        let touch = self.view.position.touched;
        if piece.seat() == self.view.turn() && touch == Some(Touch::Reserve(piece.size())) {
            let ring = format_args!(r#"class="touched" fill="none" stroke="{INK}""#);
            circle(f, centre, radius + 3, ring)?;
        }
        shapes::piece(f, centre, piece, "reserve")?;
        let in_reserve = self.view.reserve(piece.seat(), piece.size());
        let count = format_args!("×{in_reserve}");
        label(f, centre.moved(radius + 15, 0), FONT_SIZE, INK, count)
    }

    /// The lines under the seats, escaped: the bank if there is one, and the caption.
    fn bottom_lines(&self) -> Vec<String> {
        let bank = self.view.bank().map(|bank| format!("Bank {bank}"));
        let caption = self.caption_lines.iter().map(|line| text::escaped(line));
        bank.into_iter().chain(caption).collect()
    }
}

impl Display for Svg {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const NAMESPACE: &str = "http://www.w3.org/2000/svg";
        const TEXT_STYLE: &str = r#"font-family="sans-serif" text-anchor="middle""#;

        let lines = self.bottom_lines();
        let width = self.width();
        let height = self.lines_top() + lines.len() as i32 * LINE_HEIGHT + LINE_HEIGHT / 2;
        let size = format_args!(r#"width="{width}" height="{height}""#);
        writeln!(
            f,
            r#"<svg xmlns="{NAMESPACE}" {size} viewBox="0 0 {width} {height}" {TEXT_STYLE}>"#
        )?;
        writeln!(f, "<title>SQUARE</title>")?;
        writeln!(f, r##"<rect {size} fill="#fff"/>"##)?;
        self.draw_board(f)?;
        if self.coordinates {
            self.draw_coordinates(f)?;
        }
        self.draw_highlights(f)?;
        self.draw_pieces(f)?;
        for point in self.marks.clone() {
            shapes::mark(f, self.centre(point))?;
        }
        for &(from, to) in &self.arrows {
            shapes::arrow(f, self.centre(from), self.centre(to))?;
        }
        for seat in self.view.players().seats() {
            self.draw_seat(f, seat)?;
        }
        let mut middle = Pixel {
            x: width / 2,
            y: self.lines_top() + LINE_HEIGHT / 2,
        };
        for line in lines {
            label(f, middle, FONT_SIZE, INK, line)?;
            middle = middle.moved(0, LINE_HEIGHT);
        }
        writeln!(f, "</svg>")
    }
}
