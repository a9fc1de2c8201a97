//! Remembers where a long capture search has been.
//!
//! A piece can go round the same victims in many orders, so routes multiply far faster than the
//! states that they lead to. A search that wants only the moves need not go on from a state twice.

use alloc::{vec, vec::Vec};

use crate::{board::Direction, util::split_mix};

/// The table starts with this many buckets. It grows by a factor of four whenever it has met twice
/// as many states as it has buckets.
const FIRST_BUCKETS: usize = 1 << 10;

/// From 12 to 16 MiB. A table that is full forgets states, which costs time and never a move.
const MOST_BUCKETS: usize = 1 << 18;

/// All that decides how a capture can go on, whichever route has led to it.
#[derive(Clone, Copy)]
pub(super) struct MidCapture {
    pub(super) origin: u32,
    /// The squares on which the piece may stand. They are next to each other on one line.
    pub(super) at: u128,
    /// The direction in which a flying king may not turn.
    pub(super) barred: Option<Direction>,
    pub(super) is_king: bool,
    pub(super) taken: u128,
    /// The order in which men and kings were taken, if the priority depends on it. Of two routes
    /// that are otherwise in one state, that with the greater order wins however they go on.
    pub(super) order: u64,
}

/// What the search has already done from a state.
pub(super) enum Visit<V> {
    /// It has not been there by a route as good, or has forgotten.
    First,
    /// It has been there by an equal route, and found this.
    Again(V),
    /// It has been there by a route that takes precedence.
    Beaten,
}

/// A [`MidCapture`] without its order, packed. The default is no state, since it has taken nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Key {
    taken_low: u64,
    /// The high bits of the taken pieces in 16 bits, and then a byte for each small field.
    rest: u64,
}

impl Key {
    fn of(state: &MidCapture) -> Key {
        let [high_0, high_1] = ((state.taken >> 64) as u16).to_le_bytes();
        let rest = [
            high_0,
            high_1,
            state.origin as u8,
            state.at.trailing_zeros() as u8,
            state.at.leading_zeros() as u8,
            state.barred.map_or(u8::MAX, |barred| barred.index() as u8),
            u8::from(state.is_king),
            0,
        ];
        Key {
            taken_low: state.taken as u64,
            rest: u64::from_le_bytes(rest),
        }
    }

    fn hash(self) -> u64 {
        split_mix(split_mix(self.taken_low) ^ self.rest)
    }

    /// Roughly how far the capture has got.
    fn jumps(self) -> u32 {
        self.taken_low.count_ones() + (self.rest as u16).count_ones()
    }
}

#[derive(Clone, Copy, Default)]
struct Slot<V> {
    key: Key,
    /// The greatest order with which the search has been there.
    order: u64,
    value: V,
}

#[derive(Clone, Copy, Default)]
struct Bucket<V> {
    /// The state with the fewest jumps, which has the most work behind it.
    earliest: Slot<V>,
    latest: Slot<V>,
}

impl<V: Copy> Bucket<V> {
    fn insert(&mut self, slot: Slot<V>) {
        if self.earliest.key == slot.key {
            self.earliest = slot;
        } else if self.latest.key == slot.key {
            self.latest = slot;
        } else if self.earliest.key == Key::default()
            || slot.key.jumps() <= self.earliest.key.jumps()
        {
            self.latest = self.earliest;
            self.earliest = slot;
        } else {
            self.latest = slot;
        }
    }
}

/// States in mid-capture, each with what the search has found there.
#[derive(Default)]
pub(super) struct Transpositions<V = ()> {
    buckets: Vec<Bucket<V>>,
    /// How many states have been inserted.
    visits: usize,
}

impl Transpositions {
    /// Whether going on from this state could find nothing new. It may answer no when it has
    /// forgotten.
    pub(super) fn is_revisit(&mut self, state: &MidCapture) -> bool {
        let is_first = matches!(self.look_up(state), Visit::First);
        if is_first {
            self.insert(state, ());
        }
        !is_first
    }
}

impl<V: Copy + Default> Transpositions<V> {
    pub(super) fn look_up(&self, state: &MidCapture) -> Visit<V> {
        if self.buckets.is_empty() {
            return Visit::First;
        }
        let key = Key::of(state);
        let Bucket { earliest, latest } = &self.buckets[self.index_of(key)];
        match [earliest, latest].into_iter().find(|slot| slot.key == key) {
            Some(slot) if slot.order == state.order => Visit::Again(slot.value),
            Some(slot) if slot.order > state.order => Visit::Beaten,
            _ => Visit::First,
        }
    }

    /// Remembers a state's first visit.
    pub(super) fn insert(&mut self, state: &MidCapture, value: V) {
        if self.visits >= 2 * self.buckets.len() && self.buckets.len() < MOST_BUCKETS {
            self.grow();
        }
        self.store(Slot {
            key: Key::of(state),
            order: state.order,
            value,
        });
        self.visits = self.visits.saturating_add(1);
    }

    fn store(&mut self, slot: Slot<V>) {
        let index = self.index_of(slot.key);
        self.buckets[index].insert(slot);
    }

    fn index_of(&self, key: Key) -> usize {
        key.hash() as usize & (self.buckets.len() - 1)
    }

    fn grow(&mut self) {
        let len = FIRST_BUCKETS.max(4 * self.buckets.len());
        let old = core::mem::replace(&mut self.buckets, vec![Bucket::default(); len]);
        for bucket in old {
            for slot in [bucket.latest, bucket.earliest] {
                if slot.key != Key::default() {
                    self.store(slot);
                }
            }
        }
    }
}
