//! Retrograde analysis of the slices that quiet moves lead back and forth between.
//!
//! A first pass counts each position's moves, and judges those that leave the slice. Then, for each
//! length in turn, the positions with that length tell their parents, which are found by un-moves.
//! A parent wins through its first lost child, and loses once its last child has won.
//!
//! A child's column is the row of all its parents, since the side to move in the child has stood
//! still. So a thread that has a row to itself needs no locks, and stays within its cache.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use checkers_core::{Color, MoveList, Position, variant::Variant};

use super::{
    cell::Cell,
    exits::Exits,
    frontier::Frontier,
    placements::{self, Placements},
    slice::Slice,
    workers,
};
use crate::{
    error::{TableError, TableErrorKind},
    numbering::Numbering,
    rules::must_capture,
    value::Value,
};

/// A slice's own positions are set up with White to move, and their children with Black to move.
pub(super) struct Solver<'a, V> {
    pub(super) variant: V,
    pub(super) numbering: &'a Numbering,
    pub(super) exits: Exits<'a>,
    pub(super) threads: NonZeroUsize,
    /// Once this is set, the work soon ends with an error.
    pub(super) stop: &'a AtomicBool,
}

/// The placements of a slice's two armies.
struct Armies<'a> {
    white: Placements<'a>,
    black: Placements<'a>,
}

/// What a [`Solver`] does, whichever type holds its rules.
pub(super) trait Solve {
    /// Solves a slice and its swapped twin, or one that is its own twin.
    fn solve(&self, slices: &mut [Slice]) -> Result<(), TableError>;

    /// Works out the positions that a file leaves out.
    fn restore_captures(&self, slice: &mut Slice) -> Result<(), TableError>;
}

impl<V: Variant> Solve for Solver<'_, V> {
    fn solve(&self, slices: &mut [Slice]) -> Result<(), TableError> {
        let armies: Vec<_> = slices.iter().map(|slice| self.armies(slice)).collect();
        let mut frontiers = Vec::new();
        // By slice and by parity, a length beyond which there is no need to look for positions.
        let mut longest = Vec::new();
        for (slice, armies) in slices.iter_mut().zip(&armies) {
            self.for_each_position(slice, armies, |position, cell, moves| {
                *cell = self.exits.first_cell(position, moves);
            })?;
            frontiers.push(Frontier::new(slice)?);
            longest.push(slice.longest_by_parity());
        }

        for plies in 0..Cell::MAX_PLIES {
            self.require_running()?;
            if longest.as_flattened().iter().all(|&bound| bound < plies) {
                return Ok(());
            }
            let parity = usize::from(plies % 2);
            for (child_side, frontier) in frontiers.iter_mut().enumerate() {
                let has_children = plies <= longest[child_side][parity]
                    && frontier.gather(&slices[child_side], plies, self.threads);
                if !has_children {
                    continue;
                }
                let parent_side = slices.len() - 1 - child_side;
                let parents = &mut slices[parent_side];
                let slowest = self.tell_parents(parents, &armies[parent_side], frontier, plies);
                let bound = &mut longest[parent_side][1 - parity];
                *bound = slowest.max(*bound);
            }
        }
        let most = Cell::MAX_PLIES - 1;
        let message = format!("a win takes more than the {most} plies that a table can hold");
        Err(TableError::new(TableErrorKind::Unsupported, message))
    }

    fn restore_captures(&self, slice: &mut Slice) -> Result<(), TableError> {
        let armies = self.armies(slice);
        self.for_each_position(slice, &armies, |position, cell, moves| {
            if must_capture(position) {
                *cell = self.exits.first_cell(position, moves);
            }
        })
    }
}

impl<'a, V: Variant> Solver<'a, V> {
    fn armies(&self, slice: &Slice) -> Armies<'a> {
        Armies {
            white: Placements::new(self.numbering, Color::White, slice.material.mover),
            black: Placements::new(self.numbering, Color::Black, slice.material.other),
        }
    }

    fn for_each_position(
        &self,
        slice: &mut Slice,
        armies: &Armies<'_>,
        visit: impl Fn(&Position<V>, &mut Cell, &mut MoveList) + Sync,
    ) -> Result<(), TableError> {
        let results = workers::map(self.threads, slice.bands(), |band| {
            self.require_running()?;
            let mut moves = MoveList::new();
            for (row, cells) in band.rows() {
                let black = armies.black.get(row);
                for (column, cell) in cells.iter_mut().enumerate() {
                    let white = armies.white.get(column);
                    let position = placements::position(self.variant, Color::White, white, black);
                    if let Some(position) = position {
                        visit(&position, cell, &mut moves);
                    }
                }
            }
            Ok(())
        });
        results.into_iter().collect()
    }

    fn require_running(&self) -> Result<(), TableError> {
        if self.stop.load(Relaxed) {
            let message = "the build was stopped".to_owned();
            return Err(TableError::new(TableErrorKind::Stopped, message));
        }
        Ok(())
    }

    /// Updates the parents of the children, which all have this length. No length that it gives is
    /// greater than the one that it returns.
    fn tell_parents(
        &self,
        parents: &mut Slice,
        armies: &Armies<'_>,
        children: &Frontier,
        plies: u16,
    ) -> u16 {
        let child_value = Value::from_plies(Some(plies), self.variant.rules().goal());
        let kings = parents.material.mover.kings;
        let wins = child_value < Value::Draw;
        let longest = workers::map(self.threads, parents.bands(), |band| {
            let mut moves = MoveList::new();
            let mut longest = plies + 1;
            for (row, cells) in band.rows() {
                let black = armies.black.get(row);
                children.for_each_row(row, |child_row| {
                    let white = armies.white.get(child_row);
                    let child = placements::position(self.variant, Color::Black, white, black);
                    let Some(child) = child else {
                        return;
                    };
                    child.for_each_unmove(|parent, _| {
                        let (army, column) = self.numbering.number_side(&parent, Color::White);
                        // Before a crowning, the material was that of another slice.
                        if army.kings != kings {
                            return;
                        }
                        let cell = &mut cells[column as usize];
                        if wins {
                            cell.add_win(plies + 1);
                        } else if cell.add_loss() {
                            *cell = self.lost_cell(&parent, *cell, plies + 1, &mut moves);
                            longest = longest.max(cell.plies_or_more());
                        }
                    });
                });
            }
            longest
        });
        longest.into_iter().fold(0, u16::max)
    }

    /// The cell of a position whose moves within the slice all lose, the slowest in so many plies.
    #[inline]
    fn lost_cell(
        &self,
        position: &Position<V>,
        cell: Cell,
        plies: u16,
        moves: &mut MoveList,
    ) -> Cell {
        if !cell.has_exits() {
            return Cell::settled(plies);
        }
        let best_exit = self.exits.judge(position, moves).best_exit;
        let by_exit = best_exit.and_then(Value::plies).unwrap_or(0);
        Cell::settled(plies.max(by_exit))
    }
}
