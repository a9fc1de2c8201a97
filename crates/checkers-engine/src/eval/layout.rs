//! Which weights a set of rules has, and where each lies in the list of them.
//!
//! A file of weights is that list, so a change here needs a new version of the file.

use checkers_core::{Color, Piece, Position, Role, Rules, Square};

use super::{
    SQUARE_INDICES,
    indices::{self, Increments},
    square_index,
    windows::{self, Window},
};

/// The most men of a side that the table of material tells apart.
pub(crate) const MAX_MEN: usize = 11;
/// The most kings of a side that it tells apart.
pub(crate) const MAX_KINGS: usize = 4;
/// The number of kinds of material that one side can have.
pub(crate) const ARMIES: usize = (MAX_MEN + 1) * (MAX_KINGS + 1);
/// The length of each table that is indexed by a count.
pub(crate) const COUNTS: usize = 32;

// Where the tables start that all rules have.

/// The worth of a man, then of a king.
pub(crate) const PIECES: usize = 0;
/// By the number of moves that the mover has.
pub(crate) const MOBILITY: usize = PIECES + 2;
/// By the number of moves that its opponent would have. The last is for a threat to capture.
pub(crate) const REPLIES: usize = MOBILITY + COUNTS;
/// By how much further the mover's men have advanced than the opponent's.
pub(crate) const TEMPO: usize = REPLIES + COUNTS;
/// By how far a side's men lean to one wing.
pub(crate) const BALANCE: usize = TEMPO + COUNTS;
/// By a short king's distance from the nearest enemy, and by whether its side leads.
pub(crate) const CHASE: usize = BALANCE + COUNTS;
/// By the square of a man, then by the square of a king.
pub(crate) const PLACEMENT: usize = CHASE + COUNTS;
/// By the material of both sides. Each entry is a bonus, and a change of scale for all the rest.
pub(crate) const MATERIAL: usize = PLACEMENT + 2 * SQUARE_INDICES;
/// The tables of the windows follow, each by its index.
pub(crate) const FIRST_WINDOW: usize = MATERIAL + ARMIES * ARMIES;

/// A square of a men's window is empty, or holds a man of either side.
const MEN_BASE: usize = 3;
/// A square of a kings' window may also hold a king of either side.
const KINGS_BASE: usize = 5;

/// Where the weights of one window lie. A pattern's weight is the sum of its entries in two tables.
#[derive(Clone, Copy)]
pub(crate) struct WindowTables {
    /// The start of the window's own table.
    pub(crate) own: usize,
    /// The start of the table that it shares with all windows of its shape. What is learned about a
    /// pattern in one place then helps in every other.
    pub(crate) shared: usize,
    pub(crate) len: usize,
}

#[derive(Clone)]
pub(crate) struct Layout {
    pub(crate) rules: Rules,
    /// In the order of their lanes.
    pub(crate) windows: Vec<WindowTables>,
    /// How many of the windows, from the first, see only men.
    pub(crate) men_windows: usize,
    /// The number of weights.
    pub(crate) len: usize,
    /// The number of pieces with which a game starts.
    pub(crate) start_pieces: usize,
    /// These leave the lanes of [`indices::PLACEMENT`] at zero, as those depend on the weights.
    pub(crate) increments: Increments,
}

impl Layout {
    pub(crate) fn new(rules: &Rules) -> Layout {
        let men_windows = windows::men_windows(rules);
        let mut layout = Layout {
            rules: *rules,
            windows: Vec::new(),
            men_windows: men_windows.len(),
            len: FIRST_WINDOW,
            start_pieces: Position::new(*rules).pieces().count(),
            increments: Increments::zero(),
        };
        layout.count_pieces();
        layout.add_windows(&men_windows, MEN_BASE);
        layout.add_windows(&windows::king_windows(rules), KINGS_BASE);
        layout
    }

    /// The square that is to a side what this one is to White.
    pub(crate) fn seen_by(&self, side: Color, square: Square) -> Square {
        match side {
            Color::White => square,
            Color::Black => self.rules.opposite(square).unwrap_or(square),
        }
    }

    /// The weight of a piece on a square.
    pub(crate) fn placement(&self, piece: Piece, square: Square) -> usize {
        let table = PLACEMENT + usize::from(piece.is_king()) * SQUARE_INDICES;
        table + square_index(self.seen_by(piece.color(), square))
    }

    /// Fills the lanes that are about one side's own pieces.
    fn count_pieces(&mut self) {
        let files = self.rules.files().len() as i16;
        for side in Color::ALL {
            for square in self.rules.squares() {
                let seen = self.seen_by(side, square);
                let man = self.increments.get_mut(Piece::new(side, Role::Man), square);
                let lanes = man.of_mut(side);
                lanes[indices::MEN] = 1;
                lanes[indices::ADVANCE] = seen.rank().index() as u16;
                lanes[indices::SKEW] = (2 * seen.file().index() as i16 + 1 - files) as u16;
                let king = self
                    .increments
                    .get_mut(Piece::new(side, Role::King), square);
                king.of_mut(side)[indices::KINGS] = 1;
            }
        }
    }

    /// Gives each window its tables and its lanes.
    fn add_windows(&mut self, windows: &[Window], base: usize) {
        let mut shared_by_shape = [None; 2];
        for window in windows {
            self.fill_lanes(window, base);
            let len = base.pow(window.squares.len() as u32);
            let shape = &mut shared_by_shape[usize::from(window.has_corner)];
            let shared = *shape.get_or_insert_with(|| self.add_table(len));
            let own = self.add_table(len);
            self.windows.push(WindowTables { own, shared, len });
        }
    }

    /// Makes room for a table, and returns its start.
    fn add_table(&mut self, len: usize) -> usize {
        self.len += len;
        self.len - len
    }

    /// Makes each side's next lane count the squares of a window as digits in this base.
    fn fill_lanes(&mut self, window: &Window, base: usize) {
        let lane = indices::FIRST_WINDOW + self.windows.len();
        let mut place_value = 1;
        for &square in &window.squares {
            for side in Color::ALL {
                let square = self.seen_by(side, square);
                let pieces = [
                    Piece::new(side, Role::Man),
                    Piece::new(!side, Role::Man),
                    Piece::new(side, Role::King),
                    Piece::new(!side, Role::King),
                ];
                for (digit, piece) in (1..base).zip(pieces) {
                    let lanes = self.increments.get_mut(piece, square).of_mut(side);
                    lanes[lane] = (digit * place_value) as u16;
                }
            }
            place_value *= base;
        }
    }
}
