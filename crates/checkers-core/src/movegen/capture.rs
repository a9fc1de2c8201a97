//! The search for whole captures: depth first, one jump at a time, keeping those of the highest priority.

use super::{Move, Scene, Source};
use crate::{
    board::{Board, Color, Direction, Word, each_jump},
    rules::{Crowning, Movement, Priority, Removal},
};

/// A jump's direction, the squares that it may set off from, and its victim.
pub(super) type Jump = (Direction, u128, u32);

/// Receives the captures that the search finds.
pub(super) trait Sink {
    /// A better capture has been found than all those accepted so far.
    fn restart(&mut self);
    /// `jumps` is the number of pieces that the move takes.
    fn accept(&mut self, mv: Move, jumps: u32);
    /// The capture under way makes its `number`th jump, counted from 0. Only a sink that wants it works it out.
    #[inline(always)]
    fn jump(&mut self, _number: u32, _jump: impl FnOnce() -> Jump) {}
}

/// A one, then a bit for each piece taken so far, set for a king if the priority cares.
#[derive(Clone, Copy)]
struct Trail(u64);

impl Trail {
    const START: Trail = Trail(1);

    #[inline(always)]
    fn jumps(self) -> u32 {
        self.0.last()
    }

    /// A number that is greater for a capture that takes precedence.
    #[inline(always)]
    fn rank(self, priority: Priority, by_king: bool) -> u128 {
        let (pieces, by_king) = (u128::from(self.jumps()), u128::from(by_king));
        // Most captures take no king, and a plain build has no instruction that counts bits.
        let kings = || {
            if self.0.without_first() != 0 {
                u128::from(self.0.count_ones() - 1)
            } else {
                0
            }
        };
        match priority {
            Priority::Free => 0,
            Priority::KingFirst => by_king,
            Priority::MostPieces => pieces,
            Priority::MostPiecesThenKings => pieces << 8 | kings(),
            Priority::Italian => (pieces << 9 | by_king << 8 | kings()) << 64 | u128::from(self.0),
            // A man is 100 and a king 199: n kings beat 2n - 1 men and lose to 2n.
            Priority::Frisian => (100 * pieces + 99 * kings()) << 1 | by_king,
        }
    }
}

struct Search<'a, S, W, K> {
    source: S,
    turn: Color,
    board: Board<W>,
    sink: &'a mut K,
    best: u128,
    /// The piece that is capturing. Its square counts as empty.
    origin: u32,
    by_king: bool,
    empty: W,
}

/// Finds every capture that the rules allow, ordered by the direction of the first jump and then by its victim.
/// Flying kings come after the men.
#[inline(always)]
pub(super) fn search<S: Source, W: Word>(
    source: S,
    turn: Color,
    board: Board<W>,
    sink: &mut impl Sink,
) {
    let movement = &source.movement();
    let scene = Scene::new(movement, turn, board);
    let mut search = Search {
        source,
        turn,
        board,
        sink,
        best: 0,
        origin: 0,
        by_king: false,
        empty: scene.empty,
    };
    // The directions that have a jump are gathered first, so that there is one loop to mispredict and not eight.
    let (mut firsts, mut ways) = ([(W::NONE, 0); 8], 0u64);
    each_jump!(movement, |way| {
        let mut victims = scene.man_victims(way, scene.men, scene.empty);
        if !movement.kings_fly() {
            victims = victims | scene.king_victims(way, scene.kings, scene.empty);
        }
        firsts[way.index()] = (victims, scene.behind(way, 1, 0));
        ways |= u64::from(victims.any()) << way.index();
    });
    for way in ways.indices() {
        let (victims, back) = firsts[way as usize % 8];
        for victim in victims.indices() {
            let origin = victim.wrapping_add(back);
            search.lift(
                origin,
                !movement.kings_fly() && (scene.kings & W::bit(origin)).any(),
                scene.empty,
            );
            search.hop(search.by_king, origin, victim, W::NONE, Trail::START);
        }
    }
    if movement.kings_fly() {
        for origin in scene.kings.indices() {
            search.lift(origin, true, scene.empty);
            search.fly(None, W::bit(origin), W::NONE, Trail::START);
        }
    }
}

impl<S: Source, W: Word, K: Sink> Search<'_, S, W, K> {
    #[inline(always)]
    fn lift(&mut self, origin: u32, by_king: bool, empty: W) {
        (self.origin, self.by_king, self.empty) = (origin, by_king, empty | W::bit(origin));
    }

    #[inline(always)]
    fn empty(&self, movement: &Movement, taken: W) -> W {
        if matches!(movement.removal, Removal::AtEnd) {
            self.empty
        } else {
            self.empty | taken
        }
    }

    #[inline(always)]
    fn extend(&self, movement: &Movement, trail: Trail, victim: W) -> Trail {
        Trail(
            trail.0 << 1 | u64::from(movement.weighs_kings() && (victim & self.board.kings).any()),
        )
    }

    /// A man or a short king jumps from `from` over its neighbour `victim`, and tries every way on.
    fn hop(
        &mut self,
        mut is_king: bool,
        mut from: u32,
        mut victim: u32,
        mut taken: W,
        mut trail: Trail,
    ) {
        let movement = &self.source.movement();
        // The last way on is taken by this loop, and only the others by recursion. Most captures have no others.
        loop {
            let to = 2 * victim - from;
            self.sink.jump(trail.jumps(), || {
                (
                    movement.direction_between(from, to),
                    W::bit(from).into(),
                    victim,
                )
            });
            (taken, trail) = (
                taken | W::bit(victim),
                self.extend(movement, trail, W::bit(victim)),
            );
            let (scene, at) = (
                Scene::new(movement, self.turn, self.board.without(taken)),
                W::bit(to),
            );
            if !matches!(movement.crowning, Crowning::IfItStops)
                && !is_king
                && (at & scene.far_rank()).any()
            {
                if matches!(movement.crowning, Crowning::EndsMove) {
                    return self.finish(false, at, taken, trail, false);
                } else if movement.kings_fly() {
                    return self.fly(Some(movement.direction_between(from, to)), at, taken, trail);
                }
                is_king = true;
            }
            let (empty, mut victims) = (self.empty(movement, taken), W::NONE);
            if !movement.kings_fly() && is_king {
                each_jump!(movement, |way| victims =
                    victims | scene.king_victims(way, at, empty));
            } else {
                each_jump!(movement, |way| victims =
                    victims | scene.man_victims(way, at, empty));
            }
            if !(victims.any() && movement.forces_captures()) {
                self.finish(is_king, at, taken, trail, victims.any());
            }
            if !victims.any() {
                return;
            }
            while victims.without_first().any() {
                self.hop(is_king, to, victims.first(), taken, trail);
                victims = victims.without_first();
            }
            (from, victim) = (to, victims.first());
        }
    }

    /// A flying king tries every further jump from all the squares `at` on which it may have landed. A victim is
    /// met once, however many of them it can be reached from, so a king that goes straight on has one route.
    fn fly(&mut self, came: Option<Direction>, at: W, taken: W, trail: Trail) {
        let movement = &self.source.movement();
        let scene = Scene::new(movement, self.turn, self.board.without(taken));
        let (empty, mut went_on) = (self.empty(movement, taken), false);
        each_jump!(movement, |way| {
            if !(matches!(movement.removal, Removal::AtOnce) && came == Some(way.reverse())) {
                for victim in scene.king_victims(way, at, empty).indices() {
                    went_on = true;
                    self.sink.jump(trail.jumps(), || (way, at.into(), victim));
                    let landings = scene.king_landings(way, W::bit(victim), empty);
                    self.fly(
                        Some(way),
                        landings,
                        taken | W::bit(victim),
                        self.extend(movement, trail, W::bit(victim)),
                    );
                }
            }
        });
        if came.is_some() && !(went_on && movement.forces_captures()) {
            for to in at.indices() {
                self.finish(true, W::bit(to), taken, trail, went_on);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, is_king: bool, target: W, taken: W, trail: Trail, stops_short: bool) {
        let movement = &self.source.movement();
        if !matches!(movement.priority, Priority::Free) {
            let rank = trail.rank(movement.priority, self.by_king);
            if rank < self.best {
                return;
            }
            if rank > self.best {
                self.best = rank;
                self.sink.restart();
            }
        }
        // On the far rank the square itself says so, and one effect must have one spelling.
        let crowns = matches!(movement.crowning, Crowning::InPassing)
            && is_king != self.by_king
            && !(target & W::narrowed(movement.far_rank(self.turn))).any();
        let mv = Move::capture(movement.grid, self.origin, target.first(), taken)
            .flagged(crowns, stops_short);
        self.sink.accept(mv, trail.jumps());
    }
}
