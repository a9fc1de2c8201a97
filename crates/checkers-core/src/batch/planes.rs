//! The board as an agent sees it.

use super::Space;
use crate::board::{Board, Color, Word};
use crate::movegen::{Hop, Move, State};
use crate::rules::{Crowning, Movement};

/// The sets of squares that the planes show.
pub(super) struct Picture {
    board: Board<u128>,
    moving: u128,
    jumped: u128,
    marked: u128,
}

impl Picture {
    /// The picture before the first action of a move.
    #[inline]
    pub(super) fn of(movement: &Movement, state: &State) -> Picture {
        let marked = if movement.remembers() {
            state.huffable::<u128>() | state.barred_king::<u128>(movement)
        } else {
            0
        };
        Picture {
            board: state.board(),
            moving: 0,
            jumped: 0,
            marked,
        }
    }

    /// Makes the move's huff, and the first of its jumps.
    pub(super) fn show_progress(
        &mut self,
        movement: &Movement,
        mover: Color,
        mv: Move,
        made: &[Hop],
    ) {
        let (Board { us, them, kings }, from) = (&mut self.board, u128::bit(mv.origin_bit()));
        let landed = made.iter().fold(0, |landed, hop| landed | 1 << hop.stop);
        self.jumped = made
            .iter()
            .filter_map(|hop| hop.victim)
            .fold(0, |jumped, victim| jumped | 1 << victim);
        *them &= !(mv.huffed::<u128>() | self.jumped);
        self.marked &= *us;
        if let Some(last) = made.last() {
            let is_crowned =
                movement.crowning == Crowning::InPassing && landed & movement.far_rank(mover) != 0;
            self.moving = 1 << last.stop;
            *kings = if *kings & from != 0 || is_crowned {
                *kings | self.moving
            } else {
                *kings & !self.moving
            };
            *us = *us & !from | self.moving;
            self.marked &= !from;
        }
    }

    /// Sets the ones, in planes that hold only zeros.
    #[inline(always)]
    pub(super) fn draw<T: From<bool>>(&self, space: &Space, mover: Color, planes: &mut [T]) {
        let (Board { us, them, kings }, cells) = (self.board, space.cells());
        let mut draw = |plane: usize, set: u128| {
            let plane = &mut planes[plane * cells..][..cells];
            for (word, cells) in [set as u64, (set >> 64) as u64]
                .into_iter()
                .zip(space.cells_by_bit(mover))
            {
                for bit in word.indices() {
                    plane[usize::from(cells[bit as usize])] = true.into();
                }
            }
        };
        draw(0, us & !kings);
        draw(2, them & !kings);
        if kings != 0 {
            draw(1, us & kings);
            draw(3, them & kings);
        }
        if self.moving != 0 {
            draw(4, self.moving);
            draw(5, self.jumped);
        }
        if self.marked != 0 {
            draw(6, self.marked);
        }
    }
}
