//! A move with numbered squares, in a form that costs far less to make than a [`MoveText`].

use checkers_core::MoveText;

use crate::{
    fault::Place,
    record::{Item, Node},
};

/// From two to [`MAX_SQUARES`](PlainMove::MAX_SQUARES) squares, each with a number below 100.
#[derive(Clone, Copy)]
pub(crate) struct PlainMove {
    pub(super) numbers: [u8; PlainMove::MAX_SQUARES],
    pub(super) count: u8,
    pub(super) is_capture: bool,
}

impl PlainMove {
    pub(crate) const MAX_SQUARES: usize = 6;

    /// The numbers of its squares.
    #[inline(always)]
    pub(crate) fn numbers(&self) -> &[u8] {
        &self.numbers[..self.count.into()]
    }

    /// Whether this is more jumps of the capture before it.
    #[inline(always)]
    pub(super) fn continues(&self, before: &PlainMove) -> bool {
        let is_adjoining = before.numbers().last() == Some(&self.numbers[0]);
        is_adjoining && self.is_capture && before.is_capture
    }

    #[inline(always)]
    pub(crate) fn to_text(self) -> MoveText {
        MoveText::from_numbers(self.numbers(), self.is_capture).expect("there are enough squares")
    }
}

/// A move of the main line, with the place where it was read.
#[derive(Clone, Copy)]
pub(crate) struct PlainPly {
    pub(crate) mv: PlainMove,
    pub(super) place: Place,
}

/// Adds the plies to a record's items, which must have room for them within the limits.
pub(super) fn append_plies(plies: &[PlainPly], items: &mut Vec<Item>) {
    items.extend(plies.iter().map(|ply| Item {
        node: Node::Move(ply.mv.to_text()),
        place: ply.place,
    }));
}
