//! Turns the rounds of [`follow_chains`] into a count of moves, or into the boards after them.

use super::{
    boards::{Boards, Mask},
    chains::{Round, RoundSink, follow_chains},
    jumps::take_jump,
    queue::OpenQueue,
    vector::Vector,
};
use crate::{board::ByDirection, movegen::Scene, rules::shape::Shape};

/// The number of legal captures in each lane.
pub(super) struct ChainCount<B: Boards> {
    pub(super) count: B::Vector,
    /// The lanes that need a search. Their count means nothing.
    pub(super) is_unresolved: Mask<B>,
}

#[cfg_attr(optimized, inline(always))]
pub(super) fn count_chains<S: Shape, B: Boards>(scene: &Scene<'_, S, B>) -> ChainCount<B> {
    let none = scene.none();
    let mut counter = RouteCounter {
        count: none.low(),
        once: none,
        twice: none,
        crowded: none,
    };
    let mut unresolved = follow_chains::<false, S, B>(scene, &mut counter);
    if scene.kings.any() {
        let by_kings = scene.threatened_by_kings();
        if scene.kings_fly() || scene.movement().has_priority() {
            unresolved = unresolved | by_kings;
        } else if by_kings.any() {
            unresolved = unresolved | follow_chains::<true, S, B>(scene, &mut counter);
        }
    }
    let count = if scene.movement().prefers_longer() {
        counter.once.len().plus(counter.twice.len())
    } else {
        counter.count
    };
    ChainCount {
        count,
        is_unresolved: !(unresolved | counter.crowded).is_empty(),
    }
}

/// Counts routes by the squares on which they end. That takes two sets, however many directions
/// there are.
struct RouteCounter<B: Boards> {
    count: B::Vector,
    /// Where a longer capture is preferred, only one round has ends in a lane. So the squares on
    /// which one route ends, and those on which two do, are gathered here and counted last.
    once: B,
    twice: B,
    /// The squares on which more routes end than two sets can count.
    crowded: B,
}

impl<S: Shape, B: Boards> RoundSink<S, B> for RouteCounter<B> {
    #[cfg_attr(optimized, inline(always))]
    fn accept(&mut self, scene: &Scene<'_, S, B>, round: Round<'_, B>) {
        let twice = round.overlaps.twice & round.ends;
        self.crowded = self.crowded | (round.overlaps.thrice & round.ends);
        if scene.movement().prefers_longer() {
            self.once = self.once | round.ends;
            self.twice = self.twice | twice;
        } else {
            self.count = self.count.plus(round.ends.len()).plus(twice.len());
        }
    }
}

/// The longest capture whose child is made in lanes.
const LONGEST_TRACED: usize = 4;

/// Every round, kept so that each route can be followed back from its end.
pub(super) struct Trace<B> {
    rounds: [TracedRound<B>; LONGEST_TRACED],
    len: usize,
    /// The ends of the routes that are longer than the trace.
    too_long: B,
}

#[derive(Clone, Copy)]
struct TracedRound<B> {
    landings: ByDirection<B>,
    ends: B,
}

impl<S: Shape, B: Boards> RoundSink<S, B> for Trace<B> {
    #[cfg_attr(optimized, inline(always))]
    fn accept(&mut self, _: &Scene<'_, S, B>, round: Round<'_, B>) {
        let Some(traced) = self.rounds.get_mut(round.number - 1) else {
            self.too_long = self.too_long | round.ends;
            return;
        };
        for direction in const { S::LINES.jumps() } {
            traced.landings[direction] = round.landings[direction];
        }
        traced.ends = round.ends;
        self.len = round.number;
    }
}

impl<B: Boards> Trace<B> {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn new(none: B) -> Trace<B> {
        let round = TracedRound {
            landings: ByDirection::filled(none),
            ends: none,
        };
        Trace {
            rounds: [round; LONGEST_TRACED],
            len: 0,
            too_long: none,
        }
    }

    /// Appends the children of the lanes in which only men capture, and by routes that can be told
    /// apart. Returns the other lanes.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn expand<S: Shape>(
        &mut self,
        scene: &Scene<'_, S, B>,
        children: &mut OpenQueue<'_, B>,
    ) -> Mask<B> {
        self.too_long = scene.none();
        let mut unresolved = follow_chains::<false, S, B>(scene, self);
        unresolved = unresolved | self.too_long;
        if scene.kings.any() {
            unresolved = unresolved | scene.threatened_by_kings();
        }
        for last in 0..self.len.min(LONGEST_TRACED) {
            let mut landings = self.rounds[last].landings;
            let mut ends = self.rounds[last].ends.only_if(unresolved.is_empty());
            while ends.any() {
                let jump = take_jump::<S, B>(&mut landings, &mut ends);
                let mut from = jump.from;
                let mut taken = jump.victim;
                for earlier in (0..last).rev() {
                    let landed = from;
                    from = scene.none();
                    for direction in const { S::LINES.jumps() } {
                        let came = landed & self.rounds[earlier].landings[direction];
                        taken = taken | S::LINES.shift(direction.reverse(), 1, came);
                        from = from | S::LINES.shift(direction.reverse(), 2, came);
                    }
                }
                children.push(
                    !jump.to.is_empty(),
                    scene.after(from, jump.to, taken, scene.none()),
                );
            }
        }
        !unresolved.is_empty()
    }
}
