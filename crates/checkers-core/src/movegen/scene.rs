//! The rules of single steps and single jumps, for whole sets of pieces at once.
//!
//! The scalar generator and the vector kernels both get their moves from here.

use crate::{
    board::{Bits, Board, Color, Direction},
    rules::{KingRange, MenTake, Movement},
};

/// A board with the rules and the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a, B> {
    pub(crate) movement: &'a Movement,
    pub(crate) turn: Color,
    pub(crate) board: Board<B>,
    pub(crate) men: B,
    pub(crate) kings: B,
    pub(crate) empty: B,
}

impl<'a, B: Bits> Scene<'a, B> {
    #[inline(always)]
    pub(crate) fn new(movement: &'a Movement, turn: Color, board: Board<B>) -> Self {
        let Board { us, them, kings } = board;
        let empty = us.constant(movement.squares()) & !(us | them);
        Scene {
            movement,
            turn,
            board,
            men: us & !kings,
            kings: us & kings,
            empty,
        }
    }

    #[inline(always)]
    pub(crate) fn far_rank(&self) -> B {
        self.men.constant(self.movement.far_rank(self.turn))
    }

    /// What our men may capture.
    #[inline(always)]
    pub(crate) fn prey_of_men(&self) -> B {
        match self.movement.men_take {
            MenTake::AnyPiece => self.board.them,
            MenTake::MenOnly => self.board.them & !self.board.kings,
        }
    }

    /// Where our men step to.
    #[inline(always)]
    pub(crate) fn man_steps(&self, direction: Direction) -> B {
        if self.movement.man_steps(self.turn, direction) {
            self.movement.step(direction, self.men) & self.empty
        } else {
            self.men.cleared()
        }
    }

    /// `from`, and the squares from which a king there could start a step or a jump in this direction.
    #[inline(always)]
    pub(crate) fn run_up(&self, direction: Direction, from: B, empty: B) -> B {
        if self.movement.kings_fly() {
            self.movement.slide(direction, from, empty)
        } else {
            from
        }
    }

    /// Where our kings move to quietly. No square is reached by two pieces going the same way.
    #[inline(always)]
    pub(crate) fn king_steps(&self, direction: Direction) -> B {
        self.movement
            .step(direction, self.run_up(direction, self.kings, self.empty))
            & self.empty
    }

    /// Those of `prey` that are next to `from` and have an empty square behind them.
    #[inline(always)]
    pub(crate) fn victims(&self, direction: Direction, from: B, prey: B, empty: B) -> B {
        self.movement.step(direction, from) & prey & self.movement.step(direction.reverse(), empty)
    }

    /// What a man on any of `from` could jump.
    #[inline(always)]
    pub(crate) fn man_victims(&self, direction: Direction, from: B, empty: B) -> B {
        if self.movement.man_jumps(self.turn, direction) {
            self.victims(direction, from, self.prey_of_men(), empty)
        } else {
            from.cleared()
        }
    }

    /// What a king on any of `from` could jump.
    #[inline(always)]
    pub(crate) fn king_victims(&self, direction: Direction, from: B, empty: B) -> B {
        self.victims(
            direction,
            self.run_up(direction, from, empty),
            self.board.them,
            empty,
        )
    }

    /// Where a king may land after jumping `victims`.
    #[inline(always)]
    pub(crate) fn king_landings(&self, direction: Direction, victims: B, empty: B) -> B {
        let behind = self.movement.shift(direction, 1, victims);
        match self.movement.king_range {
            KingRange::Flying => self.movement.slide(direction, behind, empty),
            KingRange::Short | KingRange::FlyingShortLanding => behind,
        }
    }

    /// Everything that our men can jump first.
    #[inline(always)]
    pub(crate) fn threatened_by_men(&self) -> B {
        let mut victims = self.men.cleared();
        for way in self.movement.jumps() {
            victims = victims | self.man_victims(way, self.men, self.empty);
        }
        victims
    }

    /// Everything that our kings can jump first.
    #[inline(always)]
    pub(crate) fn threatened_by_kings(&self) -> B {
        let mut victims = self.men.cleared();
        for way in self.movement.jumps() {
            victims = victims | self.king_victims(way, self.kings, self.empty);
        }
        victims
    }

    /// Everything that we can jump first.
    #[inline(always)]
    pub(crate) fn threatened(&self) -> B {
        let victims = self.threatened_by_men();
        if self.kings.any() {
            victims | self.threatened_by_kings()
        } else {
            victims
        }
    }

    /// Our pieces that can capture.
    pub(crate) fn capturers(&self) -> B {
        let mut pieces = self.men.cleared();
        for way in self.movement.jumps() {
            let back = way.reverse();
            let by_men = self
                .movement
                .shift(back, 1, self.man_victims(way, self.men, self.empty));
            let before =
                self.movement
                    .shift(back, 1, self.king_victims(way, self.kings, self.empty));
            let by_kings = before
                | self.movement.step(
                    back,
                    self.run_up(back, before & self.empty, self.empty) & self.empty,
                );
            pieces = pieces | by_men | (by_kings & self.kings);
        }
        pieces
    }
}
