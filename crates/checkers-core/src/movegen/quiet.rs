//! Moves that capture nothing, ordered by direction and then by target.

use super::{Move, Scene, move_list::Write};
use crate::board::{Direction, Word, each_step};

impl<W: Word> Scene<'_, W> {
    /// The bit `steps` behind `to`.
    #[inline(always)]
    pub(super) fn behind(&self, direction: Direction, steps: u32, to: u32) -> u32 {
        let places = steps * self.movement.stride(direction);
        if direction.rises() {
            to.wrapping_sub(places)
        } else {
            to.wrapping_add(places)
        }
    }

    #[inline(always)]
    pub(super) fn write_quiet(&self, out: &mut impl Write) {
        let grid = self.movement.grid;
        if !self.kings.any() {
            each_step!(|way| if self.movement.man_steps(self.turn, way) {
                out.extend(self.man_steps(way), |to| {
                    Move::quiet(grid, self.behind(way, 1, to), to)
                });
            });
            return;
        }
        each_step!(
            |way| out.extend(self.man_steps(way) | self.king_steps(way), |to| {
                let from = if self.movement.kings_fly() {
                    self.movement.nearest_behind(way, to, self.board.us)
                } else {
                    self.behind(way, 1, to)
                };
                Move::quiet(grid, from, to)
            })
        );
    }

    #[inline(always)]
    pub(super) fn count_quiet(&self) -> usize {
        let mut count = 0;
        if self.kings.any() {
            each_step!(|way| count += (self.man_steps(way) | self.king_steps(way)).count());
        } else {
            each_step!(|way| count += self.man_steps(way).count());
        }
        count as usize
    }
}
