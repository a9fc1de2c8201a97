//! The order in which slices are solved, and what that takes.

use checkers_core::Rules;

use super::{cell::Cell, frontier::Frontier, placements::Placements};
use crate::{
    material::{MIN_PIECES, Material},
    numbering::Numbering,
};

/// The memory for threads, the writing of files, and all else that does not grow with a slice.
const OTHER_BYTES: u64 = 32 << 20;

/// The slices that have to be solved together: one with each side to move.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stage(Material);

impl Stage {
    /// Every stage with up to so many pieces, each after all that it needs.
    pub(super) fn all(rules: &Rules, pieces: usize) -> Vec<Stage> {
        let slices = (MIN_PIECES..=pieces).flat_map(|pieces| Material::all(rules, pieces));
        let mut stages: Vec<Stage> = slices.map(Stage).collect();
        stages.retain(|Stage(Material { mover, other })| {
            (mover.pieces(), mover) >= (other.pieces(), other)
        });
        stages.sort_by_key(|Stage(material)| {
            (material.pieces(), material.other.pieces(), material.men())
        });
        stages
    }

    /// Its two slices, or its one if both sides have the same army.
    pub(super) fn slices(self) -> impl Iterator<Item = Material> {
        let twin = Some(self.0.swapped()).filter(|&twin| twin != self.0);
        std::iter::once(self.0).chain(twin)
    }

    /// Whether a capture or a crowning may lead from this stage to the other.
    pub(super) fn needs(self, earlier: Stage) -> bool {
        let Stage(ours) = self;
        let Stage(theirs) = earlier;
        if theirs.pieces() != ours.pieces() {
            return theirs.pieces() < ours.pieces();
        }
        self.slices().any(|Material { mut mover, other }| {
            if mover.men == 0 {
                return false;
            }
            mover.men -= 1;
            mover.kings += 1;
            let crowned = Material { mover, other };
            earlier.slices().any(|slice| slice == crowned)
        })
    }

    pub(super) fn count_positions(self, numbering: &Numbering) -> u64 {
        sum(self.slices().map(|slice| numbering.count_positions(slice)))
    }

    /// The memory that it holds for as long as a later stage needs it.
    fn kept_bytes(self, numbering: &Numbering) -> u64 {
        let cells = sum(self.slices().map(|slice| numbering.count_indices(slice)));
        cells.saturating_mul(size_of::<Cell>() as u64)
    }

    /// The further memory that it takes while it is solved.
    fn working_bytes(self, numbering: &Numbering) -> u64 {
        sum(self.slices().flat_map(|Material { mover, other }| {
            let columns = numbering.count_placements(mover);
            let rows = numbering.count_placements(other);
            [
                Frontier::bytes(rows, columns),
                Placements::bytes(numbering, mover),
                Placements::bytes(numbering, other),
            ]
        }))
    }
}

/// A sum that cannot overflow. One that saturates is beyond any budget.
pub(super) fn sum(numbers: impl Iterator<Item = u64>) -> u64 {
    numbers.fold(0, u64::saturating_add)
}

/// The most memory that is in use at once, when these stages are loaded or solved in order.
pub(super) fn peak_bytes(stages: &[Stage], numbering: &Numbering) -> u64 {
    let mut kept: Vec<Stage> = Vec::new();
    let mut peak = 0;
    for (index, &stage) in stages.iter().enumerate() {
        kept.retain(|&earlier| is_needed(earlier, &stages[index..]));
        kept.push(stage);
        let kept_bytes = sum(kept.iter().map(|stage| stage.kept_bytes(numbering)));
        let parts = [kept_bytes, stage.working_bytes(numbering), OTHER_BYTES];
        peak = peak.max(sum(parts.into_iter()));
    }
    peak
}

pub(super) fn is_needed(earlier: Stage, later: &[Stage]) -> bool {
    later.iter().rev().any(|stage| stage.needs(earlier))
}
