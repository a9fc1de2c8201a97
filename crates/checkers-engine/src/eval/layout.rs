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
pub(crate) const FIRST_WINDOW: usize = MATERIAL + ARMIES * ARMIES;

/// A square of a men's window is empty, or holds a man of either side.
const MEN_BASE: usize = 3;
/// A square of a kings' window may also hold a king of either side.
const KINGS_BASE: usize = 5;

#[derive(Clone)]
pub(crate) struct Layout {
    pub(crate) rules: Rules,
    /// Where the table of each window starts, in the order of the windows' lanes.
    pub(crate) tables: Vec<u32>,
    pub(crate) half: usize,
    pub(crate) lens: Vec<usize>,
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
            tables: Vec::new(),
            half: 0,
            lens: Vec::new(),
            men_windows: men_windows.len(),
            len: FIRST_WINDOW,
            start_pieces: Position::new(*rules).pieces().count(),
            increments: Increments::zero(),
        };
        layout.count_pieces();
        for window in &men_windows {
            layout.add_window(window, MEN_BASE);
        }
        for window in &windows::king_windows(rules) {
            layout.add_window(window, KINGS_BASE);
        }
        layout.half = layout.len - FIRST_WINDOW;
        layout.len += 2 * layout.half;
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
                let king = self.increments.get_mut(Piece::new(side, Role::King), square);
                king.of_mut(side)[indices::KINGS] = 1;
            }
        }
    }

    /// Gives a window a table, and a lane of each side.
    fn add_window(&mut self, window: &Window, base: usize) {
        let lane = indices::FIRST_WINDOW + self.tables.len();
        let mut place_value = 1;
        for &square in window {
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
        self.tables.push(self.len as u32);
        self.lens.push(place_value);
        self.len += place_value;
    }
}
