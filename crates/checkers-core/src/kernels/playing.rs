//! The kernel of playouts: one random move in each of many games.

use super::{
    Queue,
    boards::{Boards, Mask},
    children::{child, quiet_origin},
    jumps::{single_jumps, union},
    pass::Pass,
    random::{Xoroshiro, index_below},
    vector::{LongVector, Vector},
};
use crate::{
    board::{Bits, Board, ByDirection, Direction},
    movegen::Scene,
    rules::shape::Shape,
};

/// How many games are played side by side. It is a multiple of every vector's lanes.
pub(crate) const GAMES_AT_ONCE: usize = 256;

/// How many vectors choose their moves before any makes one. A whole ply is so long a chain of
/// dependent steps that the processor could not start on the next vector meanwhile.
const VECTORS_AT_ONCE: usize = 8;

/// A word for each game.
type Column = [u64; GAMES_AT_ONCE];

/// Games in progress, all with the same side to move. In each round, each makes one move.
pub(crate) struct Games {
    boards: Queue,
    generators: Xoroshiro<Column>,
    last_rounds: Column,
    /// The random number of each game's latest round.
    randoms: Column,
    /// A bit for each game that the kernel has left as it was: it is over, or needs a search.
    unmoved: [u64; GAMES_AT_ONCE / 64],
}

/// One of the [`Games`].
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub(crate) board: Board<u128>,
    pub(crate) generator: Xoroshiro<u64>,
    /// The round in which the game is cut off.
    pub(crate) last_round: u64,
}

impl Games {
    /// As many slots as there can be, each yet to be set.
    pub(super) fn new<B: Boards>() -> Games {
        let column = [0; GAMES_AT_ONCE];
        let mut boards = Queue::new::<B>();
        boards.set_len(GAMES_AT_ONCE);
        Games {
            boards,
            generators: Xoroshiro {
                first: column,
                second: column,
            },
            last_rounds: column,
            randoms: column,
            unmoved: [0; _],
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.boards.len()
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn get(&self, index: usize) -> Slot {
        Slot {
            board: self.boards.get(index),
            generator: Xoroshiro {
                first: self.generators.first[index],
                second: self.generators.second[index],
            },
            last_round: self.last_rounds[index],
        }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn set(&mut self, index: usize, slot: Slot) {
        self.boards.set(index, slot.board);
        self.generators.first[index] = slot.generator.first;
        self.generators.second[index] = slot.generator.second;
        self.last_rounds[index] = slot.last_round;
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn set_board(&mut self, index: usize, board: Board<u128>) {
        self.boards.set(index, board);
    }

    /// Drops a slot, and moves the last into its place.
    #[inline]
    pub(crate) fn swap_remove(&mut self, index: usize) {
        let last = self.len() - 1;
        self.set(index, self.get(last));
        self.boards.set_len(last);
    }

    /// The random number that picks a game's move in the latest round.
    #[inline]
    pub(crate) fn random(&self, index: usize) -> u64 {
        self.randoms[index]
    }

    /// A bit for each game that has not moved in the latest round. Bits past the end may be set.
    #[inline]
    pub(crate) fn unmoved(&self) -> [u64; GAMES_AT_ONCE / 64] {
        self.unmoved
    }
}

impl<S: Shape, B: Boards<Vector: LongVector>> Pass<'_, S, B> {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn play(self, games: &mut Games, round: u64) {
        let vector = self.none.low();
        let mut boards = games.boards.open(self.none);
        let len = boards.len.min(GAMES_AT_ONCE);
        games.unmoved = [0; _];

        let mut index = 0;
        while index < len {
            let mut generator = Xoroshiro {
                first: vector.load(&games.generators.first[index..]),
                second: vector.load(&games.generators.second[index..]),
            };
            generator.next().store(&mut games.randoms[index..]);
            generator.first.store(&mut games.generators.first[index..]);
            generator
                .second
                .store(&mut games.generators.second[index..]);
            index += B::LANES;
        }

        let mut options = [Options::none(self.none); VECTORS_AT_ONCE];
        let mut picks = [Pick::none(self.none); VECTORS_AT_ONCE];
        let mut start = 0;
        while start < len {
            let vectors = (len - start).div_ceil(B::LANES).min(VECTORS_AT_ONCE);
            for (place, options) in options[..vectors].iter_mut().enumerate() {
                let scene = self.scene(&boards, start + place * B::LANES);
                options.find(&scene);
            }
            for place in 0..vectors {
                let random = vector.load(&games.randoms[start + place * B::LANES..]);
                picks[place].choose::<S>(&options[place].targets, random);
            }
            for place in 0..vectors {
                let index = start + place * B::LANES;
                let scene = self.scene(&boards, index);
                let played = picks[place].play(&scene, &options[place]);
                let last_rounds = vector.load(&games.last_rounds[index..]);
                let is_cut_off = (last_rounds ^ vector.splat(round.into())).is_zero();
                let mut is_unmoved = played.is_void | is_cut_off;
                // The kernel does not know that a king may end the game, and counts no king's moves.
                if scene.movement().ends_on_a_king() || scene.movement().king_move_limit != 0 {
                    is_unmoved = is_unmoved | !scene.board.kings.is_empty();
                }
                let next = Board {
                    us: scene.board.us.or_else(is_unmoved, played.board.us),
                    them: scene.board.them.or_else(is_unmoved, played.board.them),
                    kings: scene.board.kings.or_else(is_unmoved, played.board.kings),
                };
                boards.store(index, next);
                games.unmoved[index / 64] |= B::Vector::bitmask(is_unmoved) << (index % 64);
            }
            start += VECTORS_AT_ONCE * B::LANES;
        }
    }
}

/// The moves that each lane has to choose from.
#[derive(Clone, Copy)]
struct Options<B: Boards> {
    targets: ByDirection<B>,
    is_quiet: Mask<B>,
    /// The lanes whose captures need a search. Their targets mean nothing.
    is_unresolved: Mask<B>,
}

impl<B: Boards> Options<B> {
    #[cfg_attr(optimized, inline(always))]
    fn none(none: B) -> Self {
        Options {
            targets: ByDirection::filled(none),
            is_quiet: !none.is_empty(),
            is_unresolved: !none.is_empty(),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn find<S: Shape>(&mut self, scene: &Scene<'_, S, B>) {
        let jumps = single_jumps::<false, S, B>(scene);
        self.is_unresolved = jumps.is_unresolved;
        self.is_quiet = union::<S, B>(&jumps.landings).is_empty();
        let has_kings = scene.kings.any();
        let mut targets = jumps.landings;
        for direction in const { S::LINES.steps() } {
            let steps = scene.quiet_targets(direction, has_kings);
            targets[direction] = steps.or_else(self.is_quiet, targets[direction]);
        }
        for direction in const { S::LINES.jumps() } {
            self.targets[direction] = targets[direction];
        }
    }
}

/// The boards after one move in each lane.
struct Played<B: Boards> {
    board: Board<B>,
    /// The lanes that have no move, or whose captures need a search. Their boards mean nothing.
    is_void: Mask<B>,
}

/// The move that a random number would pick from the scalar generator's list, which is ordered by
/// direction and then by target.
#[derive(Clone, Copy)]
struct Pick<B: Boards> {
    to: B,
    /// The lanes whose count gets as far as a direction. A lane moves in the last that it reaches.
    reaches: ByDirection<Mask<B>>,
}

impl<B: Boards> Pick<B> {
    #[cfg_attr(optimized, inline(always))]
    fn none(none: B) -> Self {
        Pick {
            to: none,
            reaches: ByDirection::filled(!none.is_empty()),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn choose<S: Shape>(&mut self, targets: &ByDirection<B>, random: B::Vector) {
        let zero = random.cleared();
        let mut moves_before = ByDirection::filled(zero);
        let mut total = zero;
        for direction in const { S::LINES.jumps() } {
            moves_before[direction] = total;
            total = total.plus(targets[direction].len());
        }
        let index = index_below(random, total);

        let first = S::LINES.jumps().first();
        let mut chosen = targets[first];
        let mut passed = zero;
        for direction in const { S::LINES.jumps() } {
            if direction != first {
                let reaches = !index.is_below(moves_before[direction]);
                chosen = targets[direction].or_else(reaches, chosen);
                passed = B::Vector::select(reaches, moves_before[direction], passed);
                self.reaches[direction] = reaches;
            }
        }
        self.to = nth_square(chosen, index.minus(passed));
    }

    #[cfg_attr(optimized, inline(always))]
    fn play<S: Shape>(&self, scene: &Scene<'_, S, B>, options: &Options<B>) -> Played<B> {
        let behind = self.step_back::<S>(self.to);
        let mut from = behind.or_else(options.is_quiet, self.step_back::<S>(behind));
        if S::KINGS_MAY_FLY && scene.kings_fly() && scene.kings.any() {
            let mut slid_from = scene.none();
            for direction in const { S::LINES.steps() } {
                let origin = quiet_origin(scene, direction, self.to);
                slid_from = self.if_reached::<S>(direction, origin, slid_from);
            }
            from = slid_from.or_else(options.is_quiet, from);
        }
        Played {
            board: child(scene, from, self.to, behind.only_if(!options.is_quiet)),
            is_void: options.is_unresolved | self.to.is_empty(),
        }
    }

    /// One step against each lane's direction.
    #[cfg_attr(optimized, inline(always))]
    fn step_back<S: Shape>(&self, square: B) -> B {
        let mut behind = square;
        for direction in const { S::LINES.jumps() } {
            let stepped = S::LINES.shift(direction.reverse(), 1, square);
            behind = self.if_reached::<S>(direction, stepped, behind);
        }
        behind
    }

    /// `squares` in the lanes that reach this direction, and `earlier` in the rest.
    #[cfg_attr(optimized, inline(always))]
    fn if_reached<S: Shape>(&self, direction: Direction, squares: B, earlier: B) -> B {
        if direction == S::LINES.jumps().first() {
            squares
        } else {
            squares.or_else(self.reaches[direction], earlier)
        }
    }
}

/// In each lane, the square that is lowest after skipping some.
#[cfg_attr(optimized, inline(always))]
fn nth_square<B: Boards>(mut squares: B, to_skip: B::Vector) -> B {
    let one = to_skip.splat(1);
    let mut skipped = to_skip.cleared();
    loop {
        // Several are skipped at a time, since a loop whose length is random is mispredicted.
        for _ in 0..5 {
            squares = squares.without_lowest_in(one.only(skipped.is_below(to_skip)));
            skipped = skipped.plus(one);
        }
        if B::Vector::bitmask(skipped.is_below(to_skip)) == 0 {
            return squares.lowest();
        }
    }
}
