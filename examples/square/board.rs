//! Draws the board and the mover's reserve. Every cue is a character as well as a colour.
//!
//! A point takes five characters: three for its piece, and a mark on either side.

use kit::{
    canvas::{Canvas, Spot},
    style::{BLACK, GREY, Style, bold, coloured, coloured_on},
};
use square_core::{Board, Money, Piece, Point, Size, Touch, View};

use crate::state::MatchState;

/// The initial and the colour of each seat's pieces.
const SEATS: [(char, u8); 4] = [('R', 196), ('B', 33), ('G', 34), ('Y', 220)];
const MARK: u8 = 214;

// These are the backgrounds of the cells that have a value.
const PINK: u8 = 217;
const PALE_BLUE: u8 = 153;
const PALE_GREEN: u8 = 151;
const PALE_YELLOW: u8 = 229;

const RANK_LABEL_COLUMN: usize = 1;
const LEFT_COLUMN: usize = 3;
const TOP_ROW: usize = 1;
const RESERVE_ROW: usize = 19;
/// The number of screen columns from the small reserve piece to the big one.
const RESERVE_SPACING: usize = 10;
/// A board with more files or ranks than this has its points drawn closer together.
const LARGEST_ROOMY_SIDE: usize = 6;

/// The point or reserve piece at a spot. The reserve is one more row of spots under the board.
pub(crate) fn selection_at(board: &Board, spot: Spot) -> Option<Touch> {
    match board.ranks().checked_sub(spot.row + 1) {
        Some(rank) => Point::new(spot.column, rank).map(Touch::Board),
        None => Size::ALL.get(spot.column).copied().map(Touch::Reserve),
    }
}

/// How a piece looks. Red's small piece is ` r ` and its big one is `[R]`.
pub(crate) fn piece_symbol(piece: Piece) -> (String, Style) {
    let (initial, colour) = SEATS[piece.seat().index()];
    match piece.size() {
        Size::Small => (
            format!(" {} ", initial.to_ascii_lowercase()),
            bold(coloured(colour)),
        ),
        Size::Big => (format!("[{initial}]"), bold(coloured_on(BLACK, colour))),
    }
}

/// A cell has the colour of the game's token of the same value.
fn cell_background(value: Money) -> u8 {
    match value.value() {
        50.. => PINK,
        20.. => PALE_BLUE,
        10.. => PALE_GREEN,
        _ => PALE_YELLOW,
    }
}

pub(crate) fn draw(state: &MatchState, canvas: &mut Canvas, cursor: Spot) {
    let view = state.game().view();
    let board = state.game().rules().board();
    let mut painter = Painter {
        state,
        view: &view,
        canvas,
        cursor,
        file_spacing: if board.files() > LARGEST_ROOMY_SIDE {
            6
        } else {
            8
        },
        rank_spacing: if board.ranks() > LARGEST_ROOMY_SIDE {
            2
        } else {
            3
        },
    };
    for point in board.points() {
        painter.draw_point(point);
    }
    painter.draw_reserve();
}

/// What the steps of drawing one frame share.
struct Painter<'a> {
    state: &'a MatchState,
    /// Pieces are drawn from the view, so that a covered one cannot be shown by mistake.
    view: &'a View,
    canvas: &'a mut Canvas,
    cursor: Spot,
    /// The number of screen columns from one point to the next.
    file_spacing: usize,
    /// The number of screen rows from one point to the next.
    rank_spacing: usize,
}

impl Painter<'_> {
    /// Draws a point with its piece, its labels, and the cell above it and to its right.
    fn draw_point(&mut self, point: Point) {
        let board = self.view.board();
        let last_row = board.ranks() - 1;
        let spot = Spot {
            column: point.file(),
            row: last_row - point.rank(),
        };
        let column = LEFT_COLUMN + spot.column * self.file_spacing;
        let row = TOP_ROW + spot.row * self.rank_spacing;
        if let Some(value) = board.value(point) {
            self.draw_cell(column + 3, row, value);
        }

        self.draw_marks(column, row, Touch::Board(point), spot);
        let (symbol, style) = match self.view.piece_at(point) {
            Some(piece) => piece_symbol(piece),
            None => (" + ".into(), coloured(GREY)),
        };
        self.canvas.put(column + 1, row, &symbol, style);

        let name = point.to_string();
        let (file, rank) = name.split_at(1);
        let file_label_row = TOP_ROW + last_row * self.rank_spacing + 1;
        self.canvas
            .put(RANK_LABEL_COLUMN, row, rank, coloured(GREY));
        self.canvas
            .put(column + 2, file_label_row, file, coloured(GREY));
    }

    /// Fills the rows between a point and the one above it. The top one holds the value.
    fn draw_cell(&mut self, column: usize, point_row: usize, value: Money) {
        let style = coloured_on(BLACK, cell_background(value));
        let width = (self.file_spacing - 1).max(value.to_string().len());
        let top_row = point_row + 1 - self.rank_spacing;
        self.canvas
            .put(column, top_row, &format!("{value:^width$}"), style);
        for row in top_row + 1..point_row {
            self.canvas.put(column, row, &" ".repeat(width), style);
        }
    }

    fn draw_reserve(&mut self) {
        let mover = self.view.turn();
        for (index, size) in Size::ALL.into_iter().enumerate() {
            let spot = Spot {
                column: index,
                row: self.view.board().ranks(),
            };
            let column = LEFT_COLUMN + index * RESERVE_SPACING;
            self.draw_marks(column, RESERVE_ROW, Touch::Reserve(size), spot);
            let (symbol, style) = piece_symbol(Piece::new(mover, size));
            self.canvas.put(column + 1, RESERVE_ROW, &symbol, style);
            let count = format!("x{}", self.view.reserve(mover, size));
            self.canvas.put_plain(column + 5, RESERVE_ROW, &count);
        }
    }

    /// Draws the marks around a point or a reserve piece, and makes it clickable.
    fn draw_marks(&mut self, column: usize, row: usize, place: Touch, spot: Spot) {
        let in_hand = self.state.piece_in_hand();
        let is_in_row = self.is_point_of_winning_row(place);
        let marks = if is_in_row && spot == self.cursor {
            ">   #"
        } else if is_in_row {
            "#   #"
        } else if spot == self.cursor {
            ">   <"
        } else if in_hand == Some(place) {
            "=   ="
        } else if in_hand.is_none() && self.human_can_move(place) {
            "    *"
        } else if self.is_point_of_last_move(place) {
            "    '"
        } else {
            "     "
        };
        self.canvas
            .put_spot(column, row, marks, bold(coloured(MARK)), spot);
    }

    fn human_can_move(&self, piece: Touch) -> bool {
        self.state.is_human_to_move() && !self.view.legal_moves().targets(piece).is_empty()
    }

    fn is_point_of_winning_row(&self, place: Touch) -> bool {
        let mut points = self.view.winning_rows().flat_map(|(_, points)| points);
        points.any(|point| place == Touch::Board(point))
    }

    fn is_point_of_last_move(&self, place: Touch) -> bool {
        let Touch::Board(point) = place else {
            return false;
        };
        let last_move = self.state.last_move();
        last_move.is_some_and(|mv| mv.touch() == place || mv.to() == point)
    }
}
