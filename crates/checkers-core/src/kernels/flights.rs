//! Counts captures in lanes where flying kings take part, old or newly crowned.
//!
//! As in [`chains`](super::chains), all routes are followed together, one jump in each round. A
//! king lands anywhere on a run of empty squares, so here a route ends in a run and not a square.

use super::{
    boards::Boards, chain_moves::ChainCount, chains::Overlaps, jumps::each_king_jump,
    vector::Vector,
};
use crate::{
    board::{ByDirection, Direction, Lines},
    movegen::Scene,
    rules::{Crowning, Movement, Removal, shape::Shape},
};

/// On diagonals, this is the first jump that can meet the route's origin or one of its victims.
const FIRST_LOOPING_JUMP: usize = 4;

/// Whether these boards get the kernel. Elsewhere it would not repay its code.
pub(super) const fn has_flights<S: Shape, B: Boards>() -> bool {
    S::MEN_CAPTURE_ALL_WAYS && matches!(S::LINES, Lines::Diagonal) && B::LANES > 1
}

/// Whether [`count_flights`] knows these rules. Taken pieces must stay, so that all routes see the
/// same board.
#[cfg_attr(optimized, inline(always))]
pub(super) fn knows_flights(movement: &Movement) -> bool {
    movement.kings_fly() && matches!(movement.removal, Removal::AtEnd) && !movement.prefers_a_king()
}

/// The number of legal captures by men and flying kings.
#[cfg_attr(optimized, inline(always))]
pub(super) fn count_flights<S: Shape, B: Boards>(scene: &Scene<'_, S, B>) -> ChainCount<B> {
    let mut flights = Flights::start(scene);
    let mut count = scene.none().low();
    loop {
        if matches!(flights.round, 1 | FIRST_LOOPING_JUMP) {
            flights.find_take_offs();
        }
        let landings = flights.landings;
        let has_landed = flights.round > 1;
        let take_offs = flights.jump();
        if has_landed {
            each_king_jump!(S, B, |direction| {
                let ends = ends_among(scene, direction, landings[direction], take_offs);
                count = count.plus(ends.len());
            });
        }
        if !take_offs.any() {
            return ChainCount {
                count,
                is_unresolved: !flights.unresolved.is_empty(),
            };
        }
    }
}

/// Those of one direction's landings that end a legal move, if routes go on from `take_offs`.
#[cfg_attr(optimized, inline(always))]
fn ends_among<S: Shape, B: Boards>(
    scene: &Scene<'_, S, B>,
    direction: Direction,
    landings: B,
    take_offs: B,
) -> B {
    if scene.movement().prefers_longer() {
        return landings.only_if(take_offs.is_empty());
    }
    // A king that can go on from one square of its run may not stop on another.
    let behind = scene.run_up(direction.reverse(), take_offs & landings, landings);
    landings & !scene.run_up(direction, behind, landings)
}

/// All the routes under way.
struct Flights<'a, S, B> {
    scene: &'a Scene<'a, S, B>,
    /// The number of the next jump, counted from 1.
    round: usize,
    /// The empty squares. The origins join them once a route can have come round.
    empty: B,
    /// The squares from which a man could jump.
    man_take_offs: ByDirection<B>,
    /// The squares from which a king could jump.
    king_take_offs: ByDirection<B>,
    /// Where the latest jumps may have landed.
    landings: ByDirection<B>,
    /// The landing of each route that is nearest to its victim.
    nearest_landings: ByDirection<B>,
    /// The squares on which a route stands as a man.
    men: B,
    /// The squares on which a route stands as a king.
    kings: B,
    /// The squares from which the routes set off.
    origins: B,
    /// The victims of all routes so far.
    taken: B,
    unresolved: B,
}

impl<'a, S: Shape, B: Boards> Flights<'a, S, B> {
    #[cfg_attr(optimized, inline(always))]
    fn start(scene: &'a Scene<'a, S, B>) -> Self {
        let none = scene.none();
        Flights {
            scene,
            round: 1,
            empty: scene.empty,
            man_take_offs: ByDirection::filled(none),
            king_take_offs: ByDirection::filled(none),
            landings: ByDirection::filled(none),
            // Every piece may set off in every direction.
            nearest_landings: ByDirection::filled(scene.board.us),
            men: scene.men,
            kings: scene.kings,
            origins: none,
            taken: none,
            unresolved: none,
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn find_take_offs(&mut self) {
        let scene = self.scene;
        let anywhere = !scene.none();
        self.empty = scene.empty | self.origins;
        each_king_jump!(S, B, |direction| {
            let back = direction.reverse();
            let of_men = scene.man_victims(direction, anywhere, self.empty);
            let of_kings = scene.victims(direction, anywhere, scene.board.them, self.empty);
            self.man_take_offs[direction] = S::LINES.shift(back, 1, of_men);
            self.king_take_offs[direction] =
                S::LINES.step(back, scene.run_up(back, of_kings, self.empty));
        });
    }

    /// Makes every route's next jumps, and returns the squares that they start from.
    #[cfg_attr(optimized, inline(always))]
    fn jump(&mut self) -> B {
        let scene = self.scene;
        let mut jumps = Jumps::none(scene.none());
        let landings = self.landings;
        each_king_jump!(S, B, |direction| {
            // A king that goes straight on has one route, wherever it has landed.
            let mut from = self.nearest_landings[direction];
            for came in const { S::LINES.jumps() } {
                if came != direction && came != direction.reverse() {
                    from = from | landings[came];
                }
            }
            self.jump_towards(direction, from, &mut jumps);
        });
        self.find_unresolved(&landings, &jumps);

        let crowned = match scene.movement().crowning {
            Crowning::IfItStops => scene.none(),
            _ => jumps.by_men & scene.far_rank(),
        };
        if scene.movement().crowns_in_passing() {
            jumps.by_kings = jumps.by_kings | crowned;
        }
        // Unresolved lanes stop, or they could go round for ever.
        let is_resolved = self.unresolved.is_empty();
        self.men = (jumps.by_men ^ crowned).only_if(is_resolved);
        self.kings = jumps.by_kings.only_if(is_resolved);
        self.taken = self.taken | jumps.victims;
        if self.round == 1 {
            self.origins = jumps.take_offs;
        }
        self.round += 1;
        jumps.take_offs
    }

    /// Makes the jumps in one direction, of the routes that stand on `from`.
    #[cfg_attr(optimized, inline(always))]
    fn jump_towards(&mut self, direction: Direction, from: B, jumps: &mut Jumps<B>) {
        let scene = self.scene;
        let men = from & self.men & self.man_take_offs[direction];
        let kings = from & self.kings & self.king_take_offs[direction];
        let take_offs = men | kings;
        let crossed = S::LINES.shift(direction, 1, scene.run_up(direction, kings, self.empty));
        // Two routes that come up behind one victim cannot be told apart any more.
        self.unresolved = self.unresolved | (crossed & take_offs);

        let of_kings = crossed & scene.board.them;
        let victims = of_kings | S::LINES.shift(direction, 1, men);
        let by_kings = scene.king_landings(direction, of_kings, self.empty);
        let by_men = S::LINES.shift(direction, 2, men);
        self.landings[direction] = by_men | by_kings;
        self.nearest_landings[direction] = S::LINES.shift(direction, 1, victims);

        jumps.take_offs = jumps.take_offs | take_offs;
        jumps.crossed = jumps.crossed | crossed;
        jumps.victims = jumps.victims | victims;
        jumps.by_men = jumps.by_men | by_men;
        jumps.by_kings = jumps.by_kings | by_kings;
    }

    /// Marks the lanes that are left unresolved by some jumps from these landings.
    #[cfg_attr(optimized, inline(always))]
    fn find_unresolved(&mut self, landings: &ByDirection<B>, jumps: &Jumps<B>) {
        let shared = Overlaps::of::<S>(landings).twice;
        self.unresolved = self.unresolved | (shared & jumps.take_offs);
        if self.scene.movement().weighs_kings() {
            self.unresolved = self.unresolved | (jumps.victims & self.scene.board.kings);
        }
        if self.round >= FIRST_LOOPING_JUMP {
            // Sets do not show whose origin a square is, nor which route has taken a piece. Two
            // routes with one effect are found too, as one takes last what the other took earlier.
            let has_rivals = !self.origins.without_lowest().is_empty();
            let touched = jumps.crossed | jumps.by_men | jumps.by_kings;
            self.unresolved = self.unresolved
                | (touched & self.origins).only_if(has_rivals)
                | (jumps.victims & self.taken);
        }
    }
}

/// The jumps of one round, in all directions together.
struct Jumps<B> {
    take_offs: B,
    /// The squares that kings pass on their way to a victim.
    crossed: B,
    victims: B,
    /// Where men land.
    by_men: B,
    /// Where kings may land.
    by_kings: B,
}

impl<B: Boards> Jumps<B> {
    #[cfg_attr(optimized, inline(always))]
    fn none(none: B) -> Self {
        Jumps {
            take_offs: none,
            crossed: none,
            victims: none,
            by_men: none,
            by_kings: none,
        }
    }
}
