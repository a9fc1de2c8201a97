//! Puts the captures that a search finds into a list, and merges the routes of one move.

use alloc::{boxed::Box, collections::BTreeMap};

use super::{Move, MoveList, capture::Sink, moves::Effect};

/// Up to this many moves, a linear search is quickest. Some house rules give tens of thousands.
pub(super) const FEW: usize = 512;

/// Where each move is first listed.
pub(super) type Places = BTreeMap<Effect, usize>;

/// The places of some moves, counted from `start`.
pub(super) fn places_of(moves: &[Move], start: usize) -> Places {
    let mut places = Places::new();
    for (offset, mv) in moves.iter().enumerate() {
        places.entry(mv.effect()).or_insert(start + offset);
    }
    places
}

pub(super) struct Listing<'a> {
    list: &'a mut MoveList,
    /// Where this search's moves begin in the list.
    start: usize,
    merges_routes: bool,
    /// Made once there are more than a few moves. It is boxed so that it is cheap to drop otherwise.
    places: Option<Box<Places>>,
}

impl<'a> Listing<'a> {
    #[inline]
    pub(super) fn new(list: &'a mut MoveList, merges_routes: bool) -> Listing<'a> {
        Listing {
            start: list.len(),
            list,
            merges_routes,
            places: None,
        }
    }

    /// Where the move is listed. If it is not, the caller must append it.
    #[cfg_attr(optimized, inline(always))]
    fn place_of(&mut self, mv: Move) -> Option<usize> {
        if self.list.len() - self.start > FEW {
            return self.place_among_many(mv);
        }
        let offset = self.list[self.start..]
            .iter()
            .position(|listed| *listed == mv)?;
        Some(self.start + offset)
    }

    #[cold]
    #[inline(never)]
    fn place_among_many(&mut self, mv: Move) -> Option<usize> {
        let end = self.list.len();
        let places = self
            .places
            .get_or_insert_with(|| Box::new(places_of(&self.list[self.start..], self.start)));
        let place = *places.entry(mv.effect()).or_insert(end);
        (place < end).then_some(place)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn finish(mut self) {
        if !self.merges_routes {
            self.settle_stopping_short();
        }
    }

    /// Makes all the routes of a move agree with the first on whether the move stops short.
    #[inline(never)]
    fn settle_stopping_short(&mut self) {
        for index in self.start..self.list.len() {
            if self.list[index].stops_short()
                && let Some(place) = self.place_of(self.list[index])
            {
                self.list.as_mut_slice()[index] = self.list[place];
            }
        }
    }
}

impl Sink for Listing<'_> {
    #[cfg_attr(optimized, inline(always))]
    fn restart(&mut self) {
        self.list.truncate(self.start);
        self.places = None;
    }

    #[cfg_attr(optimized, inline(always))]
    fn accept(&mut self, mv: Move, jumps: u32) {
        if jumps > 1
            && let Some(place) = self.place_of(mv)
        {
            // A move stops short only if it does so by every route.
            if !mv.stops_short() {
                self.list.as_mut_slice()[place] = mv;
            }
            if self.merges_routes {
                return;
            }
        }
        self.list.push(mv);
    }
}
