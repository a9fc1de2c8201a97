//! What the solver knows about one position.

use crate::file::Entry;

/// A position is *settled* once it has a length, and *open* until then. One that is still open at
/// the end is drawn.
///
/// | Bits | Settled | Open |
/// |---|---|---|
/// | 0 to 13 | the length | the moves that are not yet known to lose |
/// | 14 | whether it has a forced capture | whether it has moves that leave the slice |
/// | 15 | 0 | 1 |
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell(u16);

const NUMBER: u16 = (1 << 14) - 1;
const FLAG: u16 = 1 << 14;
const OPEN: u16 = 1 << 15;

impl Cell {
    /// The greatest length that fits.
    pub(super) const MAX_PLIES: u16 = NUMBER;

    /// A draw that no move of the slice can change, and that files leave out: either a gap in the
    /// numbering or a forced capture.
    pub(super) const UNUSED: Cell = Cell(OPEN);

    #[inline]
    pub(super) fn settled(plies: u16) -> Cell {
        Cell(plies & NUMBER)
    }

    /// `hopes` counts the moves that may not lose, and is at least 1.
    #[inline]
    pub(super) fn open(hopes: usize, has_exits: bool) -> Cell {
        let flag = if has_exits { FLAG } else { 0 };
        Cell(OPEN | flag | hopes as u16)
    }

    /// A position whose value is known, with `None` for a draw.
    #[inline]
    pub(super) fn known(plies: Option<u16>) -> Cell {
        plies.map_or(Cell::open(1, false), Cell::settled)
    }

    /// As [`known`](Cell::known), for a position with a forced capture.
    #[inline]
    pub(super) fn forced_capture(plies: Option<u16>) -> Cell {
        plies.map_or(Cell::UNUSED, |plies| Cell(Cell::settled(plies).0 | FLAG))
    }

    /// The length, if the position is settled.
    #[inline]
    pub(super) fn plies(self) -> Option<u16> {
        (self.0 < OPEN).then_some(self.0 & NUMBER)
    }

    /// The length, or a number beyond any length if the position is open.
    #[inline]
    pub(super) fn plies_or_more(self) -> u16 {
        self.0 & !FLAG
    }

    /// Notes a move that wins in so many plies. The cell may have had a slower win.
    #[inline]
    pub(super) fn add_win(&mut self, plies: u16) {
        self.0 = self.plies_or_more().min(plies);
    }

    /// Notes a move that loses, and says whether that was the last hope.
    #[inline]
    pub(super) fn add_loss(&mut self) -> bool {
        self.0 -= u16::from(self.0 >= OPEN);
        self.0 & !FLAG == OPEN
    }

    /// Whether an open position has moves that leave its slice.
    #[inline]
    pub(super) fn has_exits(self) -> bool {
        self.0 & FLAG != 0
    }

    /// What a file says about the position, once its slice is solved.
    #[inline]
    pub(super) fn entry(self) -> Entry {
        let is_settled_capture = self.0 & (OPEN | FLAG) == FLAG;
        if is_settled_capture || self == Cell::UNUSED {
            Entry::Unused
        } else {
            Entry::Plies(self.plies())
        }
    }
}
