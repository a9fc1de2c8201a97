//! The moves that leave a slice, by capturing or crowning. They lead to slices that are solved.

use checkers_core::{Color, MoveList, Position, Rules, variant::Variant};

use super::{cell::Cell, slice::Slice};
use crate::{material::SliceMap, numbering::Numbering, rules::forces_captures, value::Value};

/// A position's moves, as far as the solved slices can judge them.
pub(super) struct Choices {
    /// The value of the best exit, if there is one.
    pub(super) best_exit: Option<Value>,
    /// The number of other moves.
    staying: usize,
}

/// Judges positions with White to move.
#[derive(Clone, Copy)]
pub(super) struct Exits<'a> {
    numbering: &'a Numbering,
    solved: &'a SliceMap<Slice>,
    /// The squares from which a step may crown a white man.
    last_two_ranks: u128,
}

impl<'a> Exits<'a> {
    pub(super) fn new(
        rules: &Rules,
        numbering: &'a Numbering,
        solved: &'a SliceMap<Slice>,
    ) -> Exits<'a> {
        let ranks = rules.ranks().len();
        let squares = rules.squares();
        let near_the_end = squares.filter(|square| square.rank().index() + 2 >= ranks);
        let last_two_ranks = rules.grid().set_of(near_the_end);
        Exits {
            numbering,
            solved,
            last_two_ranks: last_two_ranks.map_or(u128::MAX, |squares| squares.bits()),
        }
    }

    /// What is known of a position before any other of its slice has been solved.
    #[inline(always)]
    pub(super) fn first_cell<V: Variant>(
        &self,
        position: &Position<V>,
        moves: &mut MoveList,
    ) -> Cell {
        let can_capture = position.can_capture();
        let may_crown = position.men(Color::White).bits() & self.last_two_ranks != 0;
        let Choices { best_exit, staying } = if can_capture || may_crown {
            self.judge(position, moves)
        } else {
            Choices {
                best_exit: None,
                staying: position.count_moves(),
            }
        };
        let is_forced = can_capture && forces_captures(position.rules());
        match best_exit {
            None if staying == 0 => Cell::settled(0),
            None => Cell::open(staying, false),
            Some(value) if is_forced => Cell::forced_capture(value.plies()),
            Some(value) if staying == 0 => Cell::known(value.plies()),
            // A move within the slice may yet win sooner.
            Some(Value::Win { plies }) => Cell::settled(plies),
            // The exit is a hope that never fails.
            Some(Value::Draw) => Cell::open(staying + 1, true),
            Some(Value::Loss { .. }) => Cell::open(staying, true),
        }
    }

    #[inline]
    pub(super) fn judge<V: Variant>(
        &self,
        position: &Position<V>,
        moves: &mut MoveList,
    ) -> Choices {
        position.legal_moves_into(moves);
        let mut best_exit = None;
        let mut staying = 0;
        for &mv in moves.iter() {
            if mv.is_capture() || position.crowns(mv) {
                let value = self.value(&position.after_unchecked(mv));
                best_exit = best_exit.max(Some(value.one_ply_earlier()));
            } else {
                staying += 1;
            }
        }
        Choices { best_exit, staying }
    }

    #[inline(always)]
    fn value<V: Variant>(&self, position: &Position<V>) -> Value {
        let location = self.numbering.locate(position);
        let plies = match self.solved.get(location.material) {
            Some(slice) => slice.cells[location.index as usize].plies(),
            // There is no slice once the last piece has been taken, or the first king has won.
            None => {
                debug_assert!(!position.can_move(), "{} is missing", location.material);
                Some(0)
            }
        };
        Value::from_plies(plies, position.rules().goal())
    }
}
