//! What an opponent remembers of the covered pieces.

use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use square_core::{Point, Report, Round, Seat, Size, Touch, View};

/// Where a big piece landed, and what it landed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Landing {
    point: Point,
    /// The owner of the small piece under it, or `None` if the point was empty.
    covered: Option<Seat>,
}

/// The landings that an opponent remembers, of the big pieces that have not moved since.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Memory {
    landings: Vec<Landing>,
}

impl Memory {
    /// Forgets what a move has made out of date. If `is_remembered`, it also records the move.
    pub(crate) fn update(&mut self, report: &Report, is_remembered: bool) {
        if report.outcome().is_some() {
            self.landings.clear();
            return;
        }
        let mv = report.played();
        self.landings.retain(|landing| {
            landing.point != mv.to() && Touch::Board(landing.point) != mv.touch()
        });
        if is_remembered && report.piece().size() == Size::Big {
            self.landings.push(Landing {
                point: mv.to(),
                covered: report.covered(),
            });
        }
    }

    /// A round that looks like the view, and agrees with the memory as far as it can. The other
    /// hidden pieces are put under big pieces at random.
    pub(crate) fn guess_round(&self, view: &View, rng: &mut Pcg64Mcg) -> Option<Round> {
        // This has the owner of each hidden piece that has not been given a point yet.
        let mut unplaced = Vec::new();
        for seat in view.players().seats() {
            unplaced.extend(std::iter::repeat_n(seat, view.hidden(seat)));
        }

        let mut covered = Vec::new();
        let mut unknown_points = Vec::new();
        let mut empty_points = Vec::new();
        for point in view.hiding_places() {
            let Some(landing) = self.landings.iter().find(|landing| landing.point == point) else {
                unknown_points.push(point);
                continue;
            };
            let Some(owner) = landing.covered else {
                empty_points.push(point);
                continue;
            };
            match unplaced.iter().position(|&seat| seat == owner) {
                Some(index) => covered.push((point, unplaced.swap_remove(index))),
                // That player has no more hidden pieces, so the memory is wrong.
                None => unknown_points.push(point),
            }
        }

        unknown_points.shuffle(rng);
        // A memory that missed some moves can be wrong, so even the "empty" points may be needed.
        let free_points = unknown_points.into_iter().chain(empty_points);
        covered.extend(free_points.zip(unplaced));
        view.assume(covered).ok()
    }
}
