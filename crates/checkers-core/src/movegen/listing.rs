//! Puts the captures that a search finds into a list, and knows the routes of one move for each other.

use alloc::{boxed::Box, collections::BTreeMap};

use super::{Move, MoveList, Sink};

/// Up to this many moves, looking through them all is quickest. Some house rules give tens of thousands.
pub(super) const FEW: usize = 512;

type Places = BTreeMap<(u64, u64), usize>;

pub(super) struct Listing<'a> {
    list: &'a mut MoveList,
    start: usize,
    merges_routes: bool,
    /// Where each effect is first listed, once there are more than a few. Boxed, so that it is free to drop otherwise.
    places: Option<Box<Places>>,
}

impl<'a> Listing<'a> {
    #[inline(always)]
    pub(super) fn new(list: &'a mut MoveList, merges_routes: bool) -> Listing<'a> {
        Listing {
            start: list.len(),
            list,
            merges_routes,
            places: None,
        }
    }

    #[inline(always)]
    fn place_of(&mut self, mv: Move) -> Option<usize> {
        if self.list.len() - self.start > FEW {
            return self.place_among_many(mv);
        }
        self.list[self.start..]
            .iter()
            .position(|listed| *listed == mv)
            .map(|place| self.start + place)
    }

    #[cold]
    #[inline(never)]
    fn place_among_many(&mut self, mv: Move) -> Option<usize> {
        let (list, end) = (&*self.list, self.list.len());
        let places = self.places.get_or_insert_with(|| {
            let mut places = Box::<Places>::default();
            places.extend(
                (self.start..end)
                    .rev()
                    .map(|place| (list[place].effect(), place)),
            );
            places
        });
        Some(*places.entry(mv.effect()).or_insert(end)).filter(|&place| place < end)
    }

    /// Where each route is listed, makes them all agree with the first on whether the move stops short.
    #[inline(always)]
    pub(super) fn finish(mut self) {
        for index in self.start..if self.merges_routes {
            self.start
        } else {
            self.list.len()
        } {
            if self.list[index].stops_short()
                && let Some(place) = self.place_of(self.list[index])
            {
                self.list.as_mut_slice()[index] = self.list[place];
            }
        }
    }
}

impl Sink for Listing<'_> {
    #[inline(always)]
    fn restart(&mut self) {
        self.list.truncate(self.start);
        self.places = None;
    }

    #[inline(always)]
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
