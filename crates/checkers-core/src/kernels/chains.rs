//! Captures of several jumps, or chains, in lanes.
//!
//! All of a side's routes are followed together, one jump in each round, as sets of landings. Sets
//! do not tell routes apart, so a lane is left unresolved if two routes meet and go on, or if one
//! comes round to a piece that some routes have moved or taken and others have not.

use super::{
    boards::Boards,
    jumps::{each_king_jump, unless_reversing},
};
use crate::{
    board::{ByDirection, Lines, unrolled},
    movegen::Scene,
    rules::{Crowning, MenCapture, Removal, shape::Shape},
};

/// One round of jumps.
pub(super) struct Round<'a, B> {
    /// Counted from 1.
    pub(super) number: usize,
    pub(super) landings: &'a ByDirection<B>,
    pub(super) overlaps: Overlaps<B>,
    /// A route that lands on one of these is a whole legal move.
    pub(super) ends: B,
}

/// The squares that are landed on from at least one direction, at least two, and at least three.
#[derive(Clone, Copy)]
pub(super) struct Overlaps<B> {
    once: B,
    pub(super) twice: B,
    pub(super) thrice: B,
}

impl<B: Boards> Overlaps<B> {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn of<S: Shape>(landings: &ByDirection<B>) -> Self {
        let none = landings[S::LINES.jumps().first()].cleared();
        let mut overlaps = Overlaps {
            once: none,
            twice: none,
            thrice: none,
        };
        for direction in const { S::LINES.jumps() } {
            overlaps.thrice = overlaps.thrice | (overlaps.twice & landings[direction]);
            overlaps.twice = overlaps.twice | (overlaps.once & landings[direction]);
            overlaps.once = overlaps.once | landings[direction];
        }
        overlaps
    }
}

/// Receives each round of [`follow_chains`].
pub(super) trait RoundSink<S, B> {
    fn accept(&mut self, scene: &Scene<'_, S, B>, round: Round<'_, B>);
}

/// Follows the captures of our men, or with `BY_KINGS` of our short kings. The result is not empty
/// in the lanes that are unresolved, and what the sink was told of those is void.
#[cfg_attr(optimized, inline(always))]
pub(super) fn follow_chains<const BY_KINGS: bool, S: Shape, B: Boards>(
    scene: &Scene<'_, S, B>,
    sink: &mut impl RoundSink<S, B>,
) -> B {
    let mut chains = Chains::<BY_KINGS, S, B>::start(scene);
    loop {
        let overlaps = Overlaps::of::<S>(&chains.landings);
        let taken = chains.behind_landings(1, !scene.none());
        chains.find_unresolved(overlaps, taken);

        let next = chains.next_jumps();
        chains.unresolved = chains.unresolved | (next.take_offs & overlaps.twice);
        let ends = if scene.movement().prefers_longer() {
            overlaps.once.only_if(next.take_offs.is_empty())
        } else {
            overlaps.once & !next.take_offs
        };
        let round = Round {
            number: chains.round,
            landings: &chains.landings,
            overlaps,
            ends,
        };
        sink.accept(scene, round);

        if !next.take_offs.any() {
            return chains.unresolved;
        }
        chains.advance(next, taken);
    }
}

/// All the routes under way.
struct Chains<'a, const BY_KINGS: bool, S, B> {
    scene: &'a Scene<'a, S, B>,
    /// The number of jumps that the routes have made.
    round: usize,
    /// Where the latest jumps have landed.
    landings: ByDirection<B>,
    /// The squares from which the routes set off.
    origins: B,
    prey: B,
    /// The squares from which there is a jump. They stay the same until a route may loop.
    take_offs: ByDirection<B>,
    /// The victims of the round before the latest.
    taken_last: B,
    /// The victims of all rounds before that.
    taken_earlier: B,
    unresolved: B,
}

/// The jumps that follow a round.
struct NextJumps<B> {
    landings: ByDirection<B>,
    /// The squares that they start from.
    take_offs: B,
}

impl<'a, const BY_KINGS: bool, S: Shape, B: Boards> Chains<'a, BY_KINGS, S, B> {
    /// Makes every first jump.
    #[cfg_attr(optimized, inline(always))]
    fn start(scene: &'a Scene<'a, S, B>) -> Self {
        let none = scene.none();
        let mut chains = Self {
            scene,
            round: 1,
            landings: ByDirection::filled(none),
            origins: none,
            prey: if BY_KINGS {
                scene.board.them
            } else {
                scene.prey_of_men()
            },
            take_offs: ByDirection::filled(none),
            taken_last: none,
            taken_earlier: none,
            unresolved: none,
        };
        chains.find_take_offs(scene.empty);
        let pieces = if BY_KINGS { scene.kings } else { scene.men };
        for direction in const { S::LINES.jumps() } {
            let origins = pieces & chains.take_offs[direction];
            chains.origins = chains.origins | origins;
            chains.landings[direction] = S::LINES.shift(direction, 2, origins);
        }
        chains
    }

    #[cfg_attr(optimized, inline(always))]
    fn find_take_offs(&mut self, empty: B) {
        let scene = self.scene;
        unrolled!(S::LINES.jumps(), |direction| {
            let back = direction.reverse();
            if BY_KINGS || scene.men_jump(direction) {
                let victims = self.prey & S::LINES.step(back, empty);
                self.take_offs[direction] = S::LINES.step(back, victims);
            }
        });
    }

    /// The squares on which the capturing pieces are crowned.
    #[cfg_attr(optimized, inline(always))]
    fn crowning_squares(&self) -> B {
        if BY_KINGS {
            self.scene.none()
        } else {
            self.scene.far_rank()
        }
    }

    /// Whether a route of this many jumps can have come back to where it has been.
    #[cfg_attr(optimized, inline(always))]
    fn may_loop(&self, jumps: usize) -> bool {
        match (S::LINES, self.scene.men_capture()) {
            (Lines::EightWays, _) => jumps >= 3,
            (_, MenCapture::Forwards) if !BY_KINGS => false,
            _ => jumps >= 4,
        }
    }

    /// The squares that lie some steps behind those of the landings that are `among` a set.
    #[cfg_attr(optimized, inline(always))]
    fn behind_landings(&self, steps: u32, among: B) -> B {
        let mut behind = self.scene.none();
        for direction in const { S::LINES.jumps() } {
            behind = behind
                | S::LINES.shift(direction.reverse(), steps, self.landings[direction] & among);
        }
        behind
    }

    /// Marks the lanes that the latest round, which has `taken` these pieces, leaves unresolved.
    #[cfg_attr(optimized, inline(always))]
    fn find_unresolved(&mut self, overlaps: Overlaps<B>, taken: B) {
        let movement = self.scene.movement();
        if self.may_loop(self.round) {
            // A piece may land on its own origin, but sets do not show whose origin it is.
            let rival_origins = self
                .origins
                .only_if(!self.origins.without_lowest().is_empty());
            // Two routes with one effect either take an earlier piece last, or swap their last two.
            let taken_again = taken & self.taken_earlier;
            let swapped = overlaps
                .twice
                .only_if(!(taken & self.taken_last).is_empty());
            self.unresolved =
                self.unresolved | (overlaps.once & rival_origins) | taken_again | swapped;
        }
        if movement.weighs_kings() {
            self.unresolved = self.unresolved | (taken & self.scene.board.kings);
        }
        if !BY_KINGS
            && movement.crowns_in_passing()
            && (overlaps.once & self.scene.far_rank()).any()
        {
            self.unresolved = self.unresolved | self.jumps_after_crowning();
        }
    }

    /// Not empty where a man that has landed on the far rank might go on as a king.
    #[cfg_attr(optimized, inline(always))]
    fn jumps_after_crowning(&self) -> B {
        let scene = self.scene;
        let far_rank = scene.far_rank();
        let empty = scene.empty | self.origins;
        let mut found = scene.none();
        each_king_jump!(S, B, |direction| {
            let evidence = match scene.movement().removal {
                Removal::AtEnd => {
                    let from = unless_reversing::<S, B>(direction, &self.landings) & far_rank;
                    scene.king_victims(direction, from, empty)
                }
                // The pieces that it has taken have opened lines of which the sets know nothing.
                Removal::AtOnce | Removal::AtOnceTurningBack => self.landings[direction] & far_rank,
            };
            found = found | evidence;
        });
        found
    }

    #[cfg_attr(optimized, inline(always))]
    fn next_jumps(&mut self) -> NextJumps<B> {
        let none = self.scene.none();
        // A route can land on its own origin only by a loop. Unresolved lanes stop, or they could go
        // round for ever.
        if self.may_loop(self.round + 1) {
            let empty = self.scene.empty | self.origins;
            self.find_take_offs(empty.only_if(self.unresolved.is_empty()));
        }
        let may_go_on = match self.scene.movement().crowning {
            Crowning::IfItStops => !none,
            _ => !self.crowning_squares(),
        };
        let mut next = NextJumps {
            landings: ByDirection::filled(none),
            take_offs: none,
        };
        unrolled!(S::LINES.jumps(), |direction| {
            let from = unless_reversing::<S, B>(direction, &self.landings) & may_go_on;
            let take_offs = from & self.take_offs[direction];
            next.landings[direction] = S::LINES.shift(direction, 2, take_offs);
            next.take_offs = next.take_offs | take_offs;
        });
        next
    }

    /// Goes on to the next round, from one that has `taken` these pieces.
    #[cfg_attr(optimized, inline(always))]
    fn advance(&mut self, next: NextJumps<B>, taken: B) {
        self.taken_earlier = self.taken_earlier | self.taken_last;
        self.taken_last = taken;
        // Loops of three jumps are so common that it pays to forget the routes that have ended, and
        // to lift a piece that all the others have taken.
        if const { matches!(S::LINES, Lines::EightWays) } {
            if self.round == 1 {
                self.origins = self.behind_landings(2, next.take_offs);
            }
            self.taken_last = self.behind_landings(1, next.take_offs);
            let is_taken_by_all = self.taken_last.without_lowest().is_empty();
            self.prey = self.prey & !self.taken_last.only_if(is_taken_by_all);
        }
        self.landings = next.landings;
        self.round += 1;
    }
}
