//! Captures of several jumps in lanes. All of a side's routes are followed together, one jump a turn.

use super::{
    Boards, Vector,
    jumps::{Ways, each_king_jump},
    queue::Lanes,
};
use crate::{
    board::{Bits, each_jump},
    movegen::Scene,
    rules::{Crowning, MenCapture, Priority, Removal},
};

/// The longest capture whose child is made in lanes.
const LONGEST_TRACED: usize = 4;

/// Takes each turn of [`Scene::follow_chains`].
trait Turns<V: Vector, const WIDE: bool> {
    /// `landings` are those of the `jumps`th jump, and a route that lands on `ends` is a legal move.
    fn take(
        &mut self,
        scene: &Scene<'_, Boards<V, WIDE>>,
        jumps: usize,
        landings: &Ways<V, WIDE>,
        ends: Boards<V, WIDE>,
    );
}

/// Counts routes by the squares on which they end, which takes two sets however many directions there are.
struct Count<V, const WIDE: bool> {
    count: V,
    /// Where a longer capture is preferred only one turn has ends in a lane, so they are gathered and counted once.
    once: Boards<V, WIDE>,
    twice: Boards<V, WIDE>,
    /// Where more routes end than two sets can count.
    crowded: Boards<V, WIDE>,
}

impl<V: Vector, const WIDE: bool> Turns<V, WIDE> for Count<V, WIDE> {
    #[inline(always)]
    fn take(
        &mut self,
        scene: &Scene<'_, Boards<V, WIDE>>,
        _: usize,
        landings: &Ways<V, WIDE>,
        ends: Boards<V, WIDE>,
    ) {
        let [_, twice, thrice] = scene.overlaps(landings);
        self.crowded = self.crowded | (thrice & ends);
        if scene.movement.prefers_longer() {
            (self.once, self.twice) = (self.once | ends, self.twice | (twice & ends));
        } else {
            self.count = self.count.plus(ends.count()).plus((twice & ends).count());
        }
    }
}

/// Every turn, kept so that each route can be followed back from its end.
pub(super) struct Trace<V, const WIDE: bool> {
    turns: [(Ways<V, WIDE>, Boards<V, WIDE>); LONGEST_TRACED],
    len: usize,
    too_long: Boards<V, WIDE>,
}

impl<V: Vector, const WIDE: bool> Trace<V, WIDE> {
    #[inline(always)]
    pub(super) fn new(vector: V) -> Self {
        let none = Boards {
            low: vector.cleared(),
            high: vector.cleared(),
        };
        Trace {
            turns: [([none; 8], none); LONGEST_TRACED],
            len: 0,
            too_long: none,
        }
    }
}

impl<V: Vector, const WIDE: bool> Turns<V, WIDE> for Trace<V, WIDE> {
    #[inline(always)]
    fn take(
        &mut self,
        scene: &Scene<'_, Boards<V, WIDE>>,
        jumps: usize,
        landings: &Ways<V, WIDE>,
        ends: Boards<V, WIDE>,
    ) {
        let Some((kept, kept_ends)) = self.turns.get_mut(jumps - 1) else {
            self.too_long = self.too_long | ends;
            return;
        };
        for way in scene.movement.jumps() {
            kept[way.index()].set(landings[way.index()]);
        }
        kept_ends.set(ends);
        self.len = jumps;
    }
}

impl<V: Vector, const WIDE: bool> Scene<'_, Boards<V, WIDE>> {
    /// The number of legal captures, in the lanes where it can be had from whole sets. The mask is of the others.
    #[inline(always)]
    pub(super) fn count_chains(&self) -> (V, V::Mask) {
        let (movement, none) = (self.movement, self.men.cleared());
        let mut count = Count {
            count: none.low,
            once: none,
            twice: none,
            crowded: none,
        };
        let mut doubt = self.follow_chains(false, &mut count);
        if self.kings.any() {
            let by_kings = self.threatened_by_kings();
            if movement.kings_fly() || !matches!(movement.priority, Priority::Free) {
                doubt = doubt | by_kings;
            } else if by_kings.any() {
                doubt = doubt | self.follow_chains(true, &mut count);
            }
        }
        let Count {
            count,
            once,
            twice,
            crowded,
        } = count;
        let count = if movement.prefers_longer() {
            once.count().plus(twice.count())
        } else {
            count
        };
        (count, !(doubt | crowded).is_empty())
    }

    /// Appends the children of the lanes in which only men capture, and by routes that can be told apart. Returns
    /// the mask of the others.
    #[inline(always)]
    pub(super) fn expand_chains(
        &self,
        trace: &mut Trace<V, WIDE>,
        children: &mut Lanes<'_, V, WIDE>,
    ) -> V::Mask {
        let (movement, none) = (self.movement, self.men.cleared());
        trace.too_long = none;
        let mut doubt = self.follow_chains(false, trace) | trace.too_long;
        if self.kings.any() {
            doubt = doubt | self.threatened_by_kings();
        }
        for last in 0..trace.len.min(LONGEST_TRACED) {
            let (mut left, mut ends) = (
                trace.turns[last].0,
                trace.turns[last].1.only(doubt.is_empty()),
            );
            while ends.any() {
                let (mut at, to, mut taken) = self.take_last_jump(&mut left, &mut ends);
                for (landings, _) in trace.turns[..last].iter().rev() {
                    let here = core::mem::replace(&mut at, none);
                    for way in movement.jumps() {
                        let came = here & landings[way.index()];
                        (taken, at) = (
                            taken | movement.shift(way.reverse(), 1, came),
                            at | movement.shift(way.reverse(), 2, came),
                        );
                    }
                }
                children.push(
                    !to.is_empty(),
                    self.board.after(at, to, taken, to & self.far_rank()),
                );
            }
        }
        !doubt.is_empty()
    }

    /// Follows the captures of our men, or of our short kings. Sets do not tell routes apart, so a lane is in doubt
    /// if two routes meet and go on, or if one comes round to a piece that some routes have moved or taken and others
    /// have not. The result is not empty in those lanes, and what `turns` was told of them is void.
    #[inline(always)]
    fn follow_chains(&self, by_kings: bool, turns: &mut impl Turns<V, WIDE>) -> Boards<V, WIDE> {
        let (movement, none) = (self.movement, self.men.cleared());
        let shortest_loop = match (movement.captures_eight_ways(), movement.men_capture) {
            (true, _) => 3,
            (false, MenCapture::Forwards) if !by_kings => usize::MAX,
            (false, _) => 4,
        };
        let may_loop = shortest_loop != usize::MAX;
        let (pieces, mut prey, far_rank) = if by_kings {
            (self.kings, self.board.them, none)
        } else {
            (self.men, self.prey_of_men(), self.far_rank())
        };
        let may_jump = |way| by_kings || movement.man_jumps(self.turn, way);
        let mut landings = [none; 8];
        each_jump!(movement, |way| if may_jump(way) {
            landings[way.index()] =
                movement.shift(way, 1, self.victims(way, pieces, prey, self.empty));
        });
        let (mut origins, mut jumps) = (self.behind_all(&landings, !none, 2), 1);
        let (mut doubt, mut taken_last, mut taken_earlier) = (none, none, none);
        loop {
            let ([landed, met, _], taken) = (
                self.overlaps(&landings),
                self.behind_all(&landings, !none, 1),
            );
            if may_loop && jumps >= shortest_loop {
                // Two routes with one effect either take an earlier piece last, or swap their last two.
                let swapped = met.only(!(taken & taken_last).is_empty());
                let rivals = origins.only(!origins.without_first().is_empty());
                doubt = doubt | (landed & rivals) | (taken & taken_earlier) | swapped;
            }
            if movement.weighs_kings() {
                doubt = doubt | (taken & self.board.kings);
            }
            if matches!(movement.crowning, Crowning::InPassing) && (landed & far_rank).any() {
                doubt = doubt | self.if_crowned_goes_on(&landings, far_rank, self.empty | origins);
            }
            let may_go_on = if matches!(movement.crowning, Crowning::IfItStops) {
                !none
            } else {
                !far_rank
            };
            // A route can land on its own start only by a loop, and on another piece's never.
            let empty = if may_loop && jumps + 1 >= shortest_loop {
                (self.empty | origins).only(doubt.is_empty())
            } else {
                self.empty
            };
            let (mut next, mut went_on) = ([none; 8], none);
            each_jump!(movement, |way| if may_jump(way) {
                let jumped = self.victims(
                    way,
                    self.unless_reversing(way, &landings) & may_go_on,
                    prey,
                    empty,
                );
                next[way.index()] = movement.shift(way, 1, jumped);
                went_on = went_on | movement.shift(way.reverse(), 1, jumped);
            });
            doubt = doubt | (went_on & met);
            let ends = if movement.prefers_longer() {
                landed.only(went_on.is_empty())
            } else {
                landed & !went_on
            };
            turns.take(self, jumps, &landings, ends);
            if !went_on.any() {
                return doubt;
            }
            (taken_earlier, taken_last) = (taken_earlier | taken_last, taken);
            // Loops of three are so common that it pays to forget the routes that have ended, and to lift a piece
            // that all the others have taken.
            if movement.captures_eight_ways() {
                origins = if jumps == 1 {
                    self.behind_all(&landings, went_on, 2)
                } else {
                    origins
                };
                taken_last = self.behind_all(&landings, went_on, 1);
                prey = prey & !taken_last.only(taken_last.without_first().is_empty());
            }
            (landings, jumps) = (next, jumps + 1);
        }
    }

    /// The squares that are landed on from at least one direction, at least two, and at least three.
    #[inline(always)]
    fn overlaps(&self, landings: &Ways<V, WIDE>) -> [Boards<V, WIDE>; 3] {
        let [mut once, mut twice, mut thrice] = [self.men.cleared(); 3];
        for way in self.movement.jumps() {
            let here = landings[way.index()];
            (once, twice, thrice) = (once | here, twice | (once & here), thrice | (twice & here));
        }
        [once, twice, thrice]
    }

    /// The squares `steps` behind those of the landings that are `among` some.
    #[inline(always)]
    fn behind_all(
        &self,
        landings: &Ways<V, WIDE>,
        among: Boards<V, WIDE>,
        steps: u32,
    ) -> Boards<V, WIDE> {
        let mut behind = self.men.cleared();
        for way in self.movement.jumps() {
            behind = behind
                | self
                    .movement
                    .shift(way.reverse(), steps, landings[way.index()] & among);
        }
        behind
    }

    /// Not empty where a man that lands on the far rank might go on as a king.
    #[inline(always)]
    fn if_crowned_goes_on(
        &self,
        landings: &Ways<V, WIDE>,
        far_rank: Boards<V, WIDE>,
        empty: Boards<V, WIDE>,
    ) -> Boards<V, WIDE> {
        let mut doubt = self.men.cleared();
        each_king_jump!(V, self.movement, |way| {
            doubt = doubt
                | match self.movement.removal {
                    Removal::AtEnd => self.king_victims(
                        way,
                        self.unless_reversing(way, landings) & far_rank,
                        empty,
                    ),
                    // The pieces that it has taken have opened lines of which the sets know nothing.
                    Removal::AtOnce | Removal::AtOnceTurningBack => {
                        landings[way.index()] & far_rank
                    }
                };
        });
        doubt
    }
}
