//! What an opponent remembers of the covered pieces.

use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use square_core::{Point, Report, Round, Seat, Touch, View};

/// For each big piece whose landing was noted, what it landed on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Memory(Vec<(Point, Option<Seat>)>);

impl Memory {
    pub(crate) fn update(&mut self, report: &Report, is_noted: bool) {
        let mv = report.played();
        self.0.retain(|&(point, _)| {
            point != mv.to() && Touch::Board(point) != mv.touch() && report.outcome().is_none()
        });
        if is_noted && report.outcome().is_none() && report.piece().size() == square_core::Size::Big
        {
            self.0.push((mv.to(), report.covered()));
        }
    }

    /// A round that looks like the view and agrees with the memory as far as it can. The rest is guessed.
    pub(crate) fn imagine(&self, view: &View, dice: &mut Pcg64Mcg) -> Option<Round> {
        let mut hidden: Vec<Seat> = view
            .players()
            .seats()
            .flat_map(|seat| std::iter::repeat_n(seat, view.hidden(seat)))
            .collect();
        let (mut covered, mut unknown, mut bare) = (Vec::new(), Vec::new(), Vec::new());
        for point in view.hiding_places() {
            let noted = self
                .0
                .iter()
                .find(|(at, _)| *at == point)
                .map(|(_, under)| *under);
            match hidden.iter().position(|&seat| noted == Some(Some(seat))) {
                Some(index) => covered.push((point, hidden.swap_remove(index))),
                None if noted == Some(None) => bare.push(point),
                None => unknown.push(point),
            }
        }
        unknown.shuffle(dice);
        // A memory that has missed some moves can be wrong, so even the points noted as bare may be needed.
        covered.extend(unknown.into_iter().chain(bare).zip(hidden));
        view.assume(covered).ok()
    }
}
