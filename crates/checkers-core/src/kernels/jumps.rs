//! Single jumps in lanes, for all of a side's pieces at once.

use super::{Boards, Vector};
use crate::{
    board::{Bits, Direction},
    movegen::Scene,
    rules::{Crowning, Removal},
};

/// A set of squares for each direction.
pub(super) type Ways<V, const WIDE: bool> = [Boards<V, WIDE>; 8];

/// A loop over the directions with a king's slides in its body. In packed lanes that is too long for the compiler
/// to unroll, so it is written out there. Doing so everywhere would double the time to build.
macro_rules! each_king_jump {
    ($vector:ty, $movement:expr, |$way:ident| $body:expr) => {
        if const { <<$vector>::Lane as $crate::kernels::vector::Lane>::IS_PACKED } {
            $crate::board::each_step!(|$way| $body)
        } else {
            for $way in $movement.jumps() {
                $body
            }
        }
    };
}

pub(super) use each_king_jump;

impl<V: Vector, const WIDE: bool> Scene<'_, Boards<V, WIDE>> {
    /// Where a piece may jump on from in this direction, having landed on `landings`: not straight back.
    #[inline(always)]
    pub(super) fn unless_reversing(
        &self,
        direction: Direction,
        landings: &Ways<V, WIDE>,
    ) -> Boards<V, WIDE> {
        // Gathered by line, so that the directions can share the sums.
        let way = direction.index();
        let from = landings[way] | self.on_line(way ^ 1, landings);
        if self.movement.captures_eight_ways() {
            from | (self.on_line(way ^ 4, landings) | self.on_line(way ^ 5, landings))
        } else {
            from
        }
    }

    #[inline(always)]
    fn on_line(&self, way: usize, landings: &Ways<V, WIDE>) -> Boards<V, WIDE> {
        landings[way] | landings[way ^ 3]
    }

    /// Where each legal capture lands, in the lanes where they are all single jumps. The mask is of the other
    /// lanes, and may take in a few more. Unless `flying` is set it takes in captures by flying kings too.
    #[inline(always)]
    pub(super) fn single_jumps(&self, flying: bool) -> (Ways<V, WIDE>, V::Mask) {
        let (movement, none) = (self.movement, self.men.cleared());
        let (mut landings, mut victims, mut landed, mut doubt) = ([none; 8], none, none, none);
        for way in movement.jumps() {
            let jumped = self.man_victims(way, self.men, self.empty);
            landings[way.index()] = movement.shift(way, 1, jumped);
            (victims, landed) = (victims | jumped, landed | landings[way.index()]);
        }
        // A jump straight back never shows here, because the man still stands on the square that it would need.
        for way in movement.jumps() {
            doubt = doubt | self.man_victims(way, landed, self.empty);
        }
        let crowned = if matches!(movement.crowning, Crowning::InPassing) {
            self.far_rank()
        } else {
            none
        };
        if (self.kings | (landed & crowned)).any() {
            let (mut king_landings, mut king_victims) = ([none; 8], [none; 8]);
            let mut by_kings = none;
            each_king_jump!(V, movement, |way| {
                king_victims[way.index()] = self.king_victims(way, self.kings, self.empty);
                by_kings = by_kings | king_victims[way.index()];
            });
            if movement.kings_fly() && !flying {
                doubt = doubt | by_kings | (landed & crowned);
            } else if (by_kings | (landed & crowned)).any() {
                let mut as_kings = [none; 8];
                each_king_jump!(V, movement, |way| {
                    let (index, men_may) = (way.index(), by_kings.is_empty());
                    king_landings[index] = self.king_landings(way, king_victims[index], self.empty);
                    as_kings[index] = king_landings[index] | (landings[index] & crowned);
                    let by_men = if movement.prefers_a_king() {
                        landings[index].only(men_may)
                    } else {
                        landings[index]
                    };
                    landings[index] = by_men | king_landings[index];
                });
                each_king_jump!(V, movement, |way| {
                    doubt = doubt
                        | self.king_victims(way, self.unless_reversing(way, &as_kings), self.empty);
                    if matches!(movement.removal, Removal::AtOnceTurningBack) {
                        // What a king would turn back for, it could also have taken first.
                        doubt = doubt
                            | king_victims[way.reverse().index()]
                                .only(!as_kings[way.index()].is_empty());
                        doubt = doubt | (landings[way.index()] & crowned);
                    }
                });
                victims = victims | by_kings;
            }
        }
        if movement.weighs_kings() {
            doubt = doubt | (victims & self.board.kings);
        }
        (landings, !doubt.is_empty())
    }

    /// Takes one of each lane's `landings` that is among `ends` out of both, and returns that jump's origin, landing
    /// and victim. Several jumps may land on one square, each from its own direction.
    #[inline(always)]
    pub(super) fn take_last_jump(
        &self,
        landings: &mut Ways<V, WIDE>,
        ends: &mut Boards<V, WIDE>,
    ) -> (Boards<V, WIDE>, Boards<V, WIDE>, Boards<V, WIDE>) {
        let (movement, none, to) = (
            self.movement,
            self.men.cleared(),
            *ends ^ ends.without_first(),
        );
        let (mut unclaimed, mut victim, mut from, mut left) = (to, none, none, none);
        for way in movement.jumps() {
            let claimed = unclaimed & landings[way.index()];
            (unclaimed, landings[way.index()]) =
                (unclaimed ^ claimed, landings[way.index()] ^ claimed);
            (victim, from) = (
                victim | movement.shift(way.reverse(), 1, claimed),
                from | movement.shift(way.reverse(), 2, claimed),
            );
            left = left | landings[way.index()];
        }
        *ends = *ends & left;
        (from, to, victim)
    }

    /// The number of jumps. Unless `by_kings`, there are none in the directions that a man cannot take.
    #[inline(always)]
    pub(super) fn count_all(&self, ways: &Ways<V, WIDE>, by_kings: bool) -> V {
        let mut count = self.men.cleared().low;
        for way in self.movement.jumps() {
            if by_kings || self.movement.man_jumps(self.turn, way) {
                count = count.plus(ways[way.index()].count());
            }
        }
        count
    }
}
