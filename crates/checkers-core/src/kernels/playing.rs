//! The kernel of playouts: one random move in each of many games.

use super::{
    Boards, Queue, Vector,
    counting::Pass,
    jumps::Ways,
    random::{Dice, pick},
    vector::{LongVector, MOST_LANES},
};
use crate::{
    board::{Bits, Board},
    movegen::Scene,
};

/// How many games are played at once.
pub(crate) const TABLE_SIZE: usize = 256;

type Column = [u64; TABLE_SIZE + MOST_LANES];

/// Games in progress, all with the same side to move.
pub(crate) struct Table {
    pub(crate) boards: Queue,
    pub(crate) dice: Dice<Column>,
    /// The round of the table at which each game is cut off.
    pub(crate) deadlines: Column,
    /// What each game's dice last gave.
    pub(crate) rolls: Column,
    /// A bit for each game that the kernel left as it was: it is over, or its captures need a search.
    pub(crate) stuck: [u64; TABLE_SIZE / 64],
}

impl Table {
    pub(crate) fn new(is_wide: bool) -> Table {
        let column = [0; TABLE_SIZE + MOST_LANES];
        Table {
            boards: Queue::new::<u64>(is_wide),
            dice: Dice(column, column),
            deadlines: column,
            rolls: column,
            stuck: [0; _],
        }
    }
}

impl<V: LongVector, const WIDE: bool> Pass<'_, V, WIDE> {
    /// Rolls every game's dice, and plays the move of that index in the scalar generator's list.
    #[inline(always)]
    pub(super) fn play(self, table: &mut Table, round: u64) {
        let (vector, movement) = (self.vector, self.movement);
        let mut boards = table.boards.lanes::<V, WIDE>(vector);
        table.stuck = [0; _];
        for index in (0..boards.len.min(TABLE_SIZE)).step_by(V::LANES) {
            let mut dice = Dice(
                vector.load(&table.dice.0[index..]),
                vector.load(&table.dice.1[index..]),
            );
            let roll = dice.roll();
            dice.0.store(&mut table.dice.0[index..]);
            dice.1.store(&mut table.dice.1[index..]);
            roll.store(&mut table.rolls[index..]);

            let scene = self.scene(&boards, index);
            let (child, mut is_stuck) = scene.after_random_move(roll);
            is_stuck = is_stuck
                | (vector.load(&table.deadlines[index..]) ^ vector.constant(round.into()))
                    .is_zero();
            // Lanes hold no count of king moves.
            if movement.ends_on_a_king() || movement.king_move_limit != 0 {
                is_stuck = is_stuck | !scene.board.kings.is_empty();
            }
            let Board { us, them, kings } = scene.board;
            let (us, them) = (
                Boards::select(is_stuck, us, child.us),
                Boards::select(is_stuck, them, child.them),
            );
            boards.store(
                index,
                Board {
                    us,
                    them,
                    kings: Boards::select(is_stuck, kings, child.kings),
                },
            );
            table.stuck[index / 64] |= V::chosen(is_stuck) << (index % 64);
        }
    }
}

impl<V: Vector, const WIDE: bool> Scene<'_, Boards<V, WIDE>> {
    /// The board after the move that the roll picks, and the lanes for which there is none to give.
    #[inline(always)]
    fn after_random_move(&self, roll: V) -> (Board<Boards<V, WIDE>>, V::Mask) {
        let (movement, none) = (self.movement, self.men.cleared());
        let (mut targets, is_hard) = self.single_jumps(false);
        let mut landed = none;
        for way in movement.jumps() {
            landed = landed | targets[way.index()];
        }
        let (is_quiet, has_kings) = (landed.is_empty(), self.kings.any());
        for way in self.movement.steps() {
            let steps = if has_kings {
                self.man_steps(way) | self.king_steps(way)
            } else {
                self.man_steps(way)
            };
            targets[way.index()] = Boards::select(is_quiet, steps, targets[way.index()]);
        }
        let (to, reaches) = self.pick_target(&targets, roll);

        let behind = self.step_back(&reaches, to);
        let mut from = Boards::select(is_quiet, behind, self.step_back(&reaches, behind));
        if movement.kings_fly() && has_kings {
            let mut slid_from = none;
            for way in self.movement.steps() {
                let origin =
                    movement.step(way.reverse(), self.run_up(way.reverse(), to, self.empty));
                slid_from = Boards::select(reaches[way.index()], origin, slid_from);
            }
            from = Boards::select(is_quiet, slid_from & self.board.us, from);
        }
        (
            self.after(from, to, behind.only(!is_quiet)),
            is_hard | to.is_empty(),
        )
    }

    /// The target that the roll picks, counting by direction and then by bit, and for each direction the lanes
    /// whose count gets that far.
    #[inline(always)]
    fn pick_target(&self, targets: &Ways<V, WIDE>, roll: V) -> (Boards<V, WIDE>, [V::Mask; 8]) {
        let (zero, one) = (roll.cleared(), roll.constant(1));
        let (mut before, mut total) = ([zero; 8], zero);
        for way in self.movement.jumps() {
            before[way.index()] = total;
            total = total.plus(targets[way.index()].count());
        }
        let choice = pick(roll, total);
        let (mut reaches, mut chosen, mut passed) = ([zero.is_zero(); 8], targets[0], zero);
        for way in self.movement.jumps() {
            if way.index() > 0 {
                let reached = !choice.is_below(before[way.index()]);
                reaches[way.index()] = reached;
                chosen = Boards::select(reached, targets[way.index()], chosen);
                passed = V::select(reached, before[way.index()], passed);
            }
        }
        // Three at a time, since a loop whose length is random is mispredicted.
        let mut to_skip = choice.minus(passed);
        loop {
            for _ in 0..3 {
                let is_there = to_skip.is_zero();
                chosen = Boards::select(is_there, chosen, chosen.without_first());
                to_skip = to_skip.minus(one.only(!is_there));
            }
            if !to_skip.any() {
                return (chosen ^ chosen.without_first(), reaches);
            }
        }
    }

    /// One step against each lane's direction, which is the last that it reaches.
    #[inline(always)]
    fn step_back(&self, reaches: &[V::Mask; 8], square: Boards<V, WIDE>) -> Boards<V, WIDE> {
        let mut behind = square;
        for way in self.movement.jumps() {
            behind = Boards::select(
                reaches[way.index()],
                self.movement.shift(way.reverse(), 1, square),
                behind,
            );
        }
        behind
    }
}
