//! The search for whole captures: depth first, one jump at a time, keeping those of the highest
//! priority.

use super::{Move, Scene, transpositions::MidCapture};
use crate::{
    board::{Bits, Board, ByDirection, Color, Direction, Lines, Word, unrolled},
    rules::{
        Crowning, Movement, Priority, Removal,
        shape::{Shape, known},
    },
};

/// One jump of a capture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jump {
    pub(super) direction: Direction,
    /// The squares on which the piece may stand before it. Only a flying king has a choice.
    pub(super) starts: u128,
    pub(super) victim: u32,
    /// Whether the piece makes it as a king, which a man crowned in passing does.
    pub(super) is_king: bool,
    /// What was taken before it.
    pub(super) trail: Trail,
}

/// Receives the captures that the search finds.
pub(super) trait Sink {
    /// Whether to call [`jump`](Sink::jump), which costs the search some work.
    const WANTS_JUMPS: bool = false;

    /// A better capture has been found than all those accepted so far.
    fn restart(&mut self);

    /// Takes a whole capture of this many jumps.
    fn accept(&mut self, mv: Move, jumps: u32);

    /// The capture under way is about to make its `number`th jump, counted from 0. The search
    /// leaves out that jump, and all that would follow it, unless this returns true.
    fn jump(&mut self, _number: u32, _jump: Jump) -> bool {
        true
    }

    /// Whether all that follows from this state has been accepted already, by another route.
    fn has_seen(&mut self, _state: impl FnOnce() -> MidCapture) -> bool {
        false
    }
}

/// A capture that has made fewer jumps is never looked up among those seen, as few routes meet so soon.
const FEWEST_JUMPS_LOOKED_UP: u32 = 4;

/// What a capture has taken so far, in order: a leading one, and then a bit for each piece. The bit
/// is set for a king, if kings matter to the priority.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trail(pub(super) u64);

impl Trail {
    const START: Trail = Trail(1);

    #[inline]
    fn jumps(self) -> u32 {
        self.0.last()
    }

    #[inline]
    fn kings(self) -> u32 {
        // Most captures take no king, and a plain build has no instruction that counts bits.
        if self.0.without_first() == 0 {
            return 0;
        }
        self.0.count_ones() - 1
    }

    /// A number that is greater for a capture that takes precedence. Each rule of a priority has
    /// its own bits, the first rule the highest.
    #[cfg_attr(optimized, inline(always))]
    fn precedence(self, priority: Priority, by_king: bool) -> u128 {
        let pieces = u128::from(self.jumps());
        let by_king = u128::from(by_king);
        match priority {
            Priority::Free => 0,
            Priority::KingFirst => by_king,
            Priority::MostPieces => pieces,
            Priority::MostPiecesThenKings => (pieces << 8) | u128::from(self.kings()),
            Priority::Italian => {
                let counts = (pieces << 9) | (by_king << 8) | u128::from(self.kings());
                // Of two trails as long, the one that meets a king earlier is the greater.
                (counts << 64) | u128::from(self.0)
            }
            Priority::Frisian => {
                // A man is worth 100 and a king 199, so n kings beat 2n - 1 men and lose to 2n.
                let value = 100 * pieces + 99 * u128::from(self.kings());
                (value << 1) | by_king
            }
        }
    }
}

/// What can be jumped next, by direction. The directions that have a jump are gathered first, so that
/// one loop is mispredicted, and not one for each direction.
struct Victims<W> {
    sets: ByDirection<W>,
    /// A bit for each direction that has a victim.
    directions: u64,
}

impl<W: Word> Victims<W> {
    #[cfg_attr(optimized, inline(always))]
    fn none() -> Victims<W> {
        Victims {
            sets: ByDirection::filled(W::NONE),
            directions: 0,
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn set(&mut self, direction: Direction, victims: W) {
        self.sets[direction] = victims;
        self.directions |= u64::from(victims.any()) << direction.index();
    }

    #[cfg_attr(optimized, inline(always))]
    fn forbid(&mut self, direction: Direction) {
        self.directions &= !(1 << direction.index());
    }

    #[cfg_attr(optimized, inline(always))]
    fn any(&self) -> bool {
        self.directions != 0
    }

    #[cfg_attr(optimized, inline(always))]
    fn has_several_directions(&self) -> bool {
        self.directions.without_first() != 0
    }

    #[cfg_attr(optimized, inline(always))]
    fn directions(&self) -> impl Iterator<Item = Direction> + use<W> {
        self.directions.indices().map(Direction::from_index)
    }

    #[cfg_attr(optimized, inline(always))]
    fn towards(&self, direction: Direction) -> W {
        self.sets[direction]
    }
}

struct Search<'a, S: Shape, K> {
    movement: &'a Movement,
    turn: Color,
    board: Board<S::Word>,
    sink: &'a mut K,
    /// The precedence of the captures that have been accepted.
    best: u128,
    /// The square that the capturing piece has left.
    origin: u32,
    /// Whether that piece was a king before it set off.
    by_king: bool,
    /// The empty squares, with the origin among them.
    empty: S::Word,
}

/// Finds every capture that the rules allow, ordered by the direction of the first jump and then by
/// its victim. Flying kings come after the men.
#[cfg_attr(optimized, inline(always))]
pub(super) fn search<S: Shape>(
    movement: &Movement,
    turn: Color,
    board: Board<S::Word>,
    sink: &mut impl Sink,
) {
    let scene = Scene::<S, _>::new(movement, turn, board);
    let mut search = Search::<S, _> {
        movement,
        turn,
        board,
        sink,
        best: 0,
        origin: 0,
        by_king: false,
        empty: scene.empty,
    };
    let short_kings = if scene.kings_fly() {
        S::Word::NONE
    } else {
        scene.kings
    };

    let mut victims = Victims::none();
    unrolled!(S::LINES.jumps(), |direction| {
        let of_men = scene.man_victims(direction, scene.men, scene.empty);
        let of_kings = scene.victims(direction, short_kings, board.them, scene.empty);
        victims.set(direction, of_men | of_kings);
    });
    for direction in victims.directions() {
        for victim in victims.towards(direction).indices() {
            let origin = S::LINES.bit_towards(direction, -1, victim);
            let is_king = (short_kings & S::Word::bit(origin)).any();
            search.lift(origin, is_king, scene.empty);
            search.hop(is_king, origin, victim, S::Word::NONE, Trail::START);
        }
    }
    if S::KINGS_MAY_FLY && scene.kings_fly() {
        // One or two kings are searched as quickly as they are sifted.
        let mut kings = scene.kings;
        if kings.without_first().without_first().any() {
            kings = kings & facing_a_victim(S::LINES, board.them, scene.empty);
        }
        for origin in kings.indices() {
            search.lift(origin, true, scene.empty);
            search.fly(None, S::Word::bit(origin), S::Word::NONE, Trail::START);
        }
    }
}

/// The squares from which a flying king could capture. Few of many kings stand on one. It is not
/// generic over the shape, so that all rules share its code.
#[inline(never)]
fn facing_a_victim<W: Word>(lines: Lines, prey: W, empty: W) -> W {
    // Most games are diagonal, so they get a copy that shifts by constants.
    if lines != Lines::Diagonal {
        return facing_along(lines, prey, empty);
    }
    facing_along(Lines::Diagonal, prey, empty)
}

#[cfg_attr(optimized, inline(always))]
fn facing_along<W: Word>(lines: Lines, prey: W, empty: W) -> W {
    let mut squares = W::NONE;
    for back in lines.jumps() {
        let victims = prey & lines.step(back, empty);
        squares = squares | lines.step(back, lines.slide(back, victims, empty, true));
    }
    squares
}

impl<'a, S: Shape, K: Sink> Search<'a, S, K> {
    #[cfg_attr(optimized, inline(always))]
    fn movement(&self) -> &'a Movement {
        known::<S>(self.movement)
    }

    /// Picks up the piece whose captures are searched next.
    #[cfg_attr(optimized, inline(always))]
    fn lift(&mut self, origin: u32, by_king: bool, empty: S::Word) {
        self.origin = origin;
        self.by_king = by_king;
        self.empty = empty | S::Word::bit(origin);
    }

    /// The scene in mid-capture. Pieces that have been taken cannot be taken again, but they still
    /// block the way if they are removed only at the end.
    #[cfg_attr(optimized, inline(always))]
    fn scene_after(&self, taken: S::Word) -> Scene<'a, S, S::Word> {
        let mut scene = Scene::new(self.movement, self.turn, self.board.without(taken));
        scene.empty = match self.movement().removal {
            Removal::AtEnd => self.empty,
            Removal::AtOnce | Removal::AtOnceTurningBack => self.empty | taken,
        };
        scene
    }

    #[cfg_attr(optimized, inline(always))]
    fn extended(&self, trail: Trail, victim: S::Word) -> Trail {
        let counts_as_king = self.movement().weighs_kings() && (victim & self.board.kings).any();
        Trail((trail.0 << 1) | u64::from(counts_as_king))
    }

    /// Whether the sink has all the captures that go on from here.
    #[cfg_attr(optimized, inline(always))]
    fn has_seen(
        &mut self,
        at: S::Word,
        barred: Option<Direction>,
        is_king: bool,
        taken: S::Word,
        trail: Trail,
    ) -> bool {
        if trail.0 < 1 << FEWEST_JUMPS_LOOKED_UP {
            return false;
        }
        let origin = self.origin;
        let is_ordered = matches!(self.movement().priority, Priority::Italian);
        self.sink.has_seen(|| MidCapture {
            origin,
            at: at.into(),
            barred,
            is_king,
            taken: taken.into(),
            order: if is_ordered { trail.0 } else { 0 },
        })
    }

    /// A man or a short king jumps from `from` over its neighbour `victim`, and tries every way on.
    fn hop(
        &mut self,
        mut is_king: bool,
        mut from: u32,
        mut victim: u32,
        mut taken: S::Word,
        mut trail: Trail,
    ) {
        let movement = self.movement();
        // This loop takes the last way on, and recursion only the others. Most captures have no others.
        loop {
            let to = 2 * victim - from;
            let at = S::Word::bit(to);
            if K::WANTS_JUMPS {
                let jump = Jump {
                    direction: movement.direction_between(from, to),
                    starts: S::Word::bit(from).into(),
                    victim,
                    is_king,
                    trail,
                };
                if !self.sink.jump(trail.jumps(), jump) {
                    return;
                }
            }
            taken = taken | S::Word::bit(victim);
            trail = self.extended(trail, S::Word::bit(victim));
            let scene = self.scene_after(taken);

            let crowns_on_arrival = !matches!(movement.crowning, Crowning::IfItStops);
            if crowns_on_arrival && !is_king && (at & scene.far_rank()).any() {
                if !movement.crowns_in_passing() {
                    return self.finish(false, at, taken, trail, false);
                }
                if S::KINGS_MAY_FLY && scene.kings_fly() {
                    return self.fly(Some(movement.direction_between(from, to)), at, taken, trail);
                }
                is_king = true;
            }

            let mut victims = next_victims(&scene, at, is_king && !scene.kings_fly());
            if !(victims.any() && movement.forces_captures()) {
                self.finish(is_king, at, taken, trail, victims.any());
            }
            if !victims.any() {
                return;
            }
            if victims.without_first().any() && self.has_seen(at, None, is_king, taken, trail) {
                return;
            }
            while victims.without_first().any() {
                self.hop(is_king, to, victims.first(), taken, trail);
                victims = victims.without_first();
            }
            from = to;
            victim = victims.first();
        }
    }

    /// A flying king tries every further jump from all the squares `at` on which it may have landed.
    /// It meets a victim once, however many of those squares lead to it, so a king that goes straight
    /// on has one route.
    fn fly(&mut self, came: Option<Direction>, at: S::Word, taken: S::Word, trail: Trail) {
        let movement = self.movement();
        let scene = self.scene_after(taken);
        let mut victims = Victims::none();
        unrolled!(S::LINES.jumps(), |direction| {
            victims.set(direction, scene.king_victims(direction, at, scene.empty));
        });
        let mut barred = None;
        if let Some(came) = came
            && matches!(movement.removal, Removal::AtOnce)
        {
            barred = Some(came.reverse());
            victims.forbid(came.reverse());
        }
        if victims.has_several_directions() && self.has_seen(at, barred, true, taken, trail) {
            return;
        }
        for direction in victims.directions() {
            for victim in victims.towards(direction).indices() {
                if K::WANTS_JUMPS {
                    let jump = Jump {
                        direction,
                        starts: at.into(),
                        victim,
                        is_king: true,
                        trail,
                    };
                    if !self.sink.jump(trail.jumps(), jump) {
                        continue;
                    }
                }
                let landings = scene.king_landings_behind(direction, victim);
                let victim = S::Word::bit(victim);
                self.fly(
                    Some(direction),
                    landings,
                    taken | victim,
                    self.extended(trail, victim),
                );
            }
        }
        let went_on = victims.any();
        if came.is_some() && !(went_on && movement.forces_captures()) {
            for to in at.indices() {
                self.finish(true, S::Word::bit(to), taken, trail, went_on);
            }
        }
    }

    /// Hands a whole capture to the sink, unless a better one has been found.
    #[cfg_attr(optimized, inline(always))]
    fn finish(
        &mut self,
        is_king: bool,
        target: S::Word,
        taken: S::Word,
        trail: Trail,
        stops_short: bool,
    ) {
        let movement = self.movement();
        if movement.has_priority() {
            let precedence = trail.precedence(movement.priority, self.by_king);
            if precedence < self.best {
                return;
            }
            if precedence > self.best {
                self.best = precedence;
                self.sink.restart();
            }
        }
        // A man that ends on the far rank is crowned by the square. Its move is not flagged, so that
        // two routes with one effect give equal moves.
        let crowns_in_passing = movement.crowns_in_passing()
            && is_king != self.by_king
            && !(target & S::Word::narrowed(movement.far_rank(self.turn))).any();
        let mv = Move::capture(movement.grid, self.origin, target.first(), taken);
        self.sink
            .accept(mv.flagged(crowns_in_passing, stops_short), trail.jumps());
    }
}

/// The neighbours that a man or a short king can jump.
#[cfg_attr(optimized, inline(always))]
fn next_victims<S: Shape, W: Word>(scene: &Scene<'_, S, W>, at: W, is_king: bool) -> W {
    let mut victims = W::NONE;
    if is_king {
        for direction in const { S::LINES.jumps() } {
            victims = victims | scene.victims(direction, at, scene.board.them, scene.empty);
        }
    } else {
        for direction in const { S::LINES.jumps() } {
            victims = victims | scene.man_victims(direction, at, scene.empty);
        }
    }
    victims
}
