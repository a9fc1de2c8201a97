//! The rules of single steps and single jumps, for whole sets of pieces at once.
//!
//! The scalar generator and the vector kernels both get their moves from here.

use core::marker::PhantomData;

use crate::{
    board::{Bits, Board, ByDirection, Color, Direction, Lines, Word, packed},
    rules::{
        Crowning, KingRange, MenCapture, MenTake, Movement,
        shape::{Shape, known},
    },
};

/// A board with the rules and the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a, S, B> {
    shape: PhantomData<S>,
    movement: &'a Movement,
    pub(crate) turn: Color,
    pub(crate) board: Board<B>,
    /// The men of the side to move.
    pub(crate) men: B,
    /// The kings of the side to move.
    pub(crate) kings: B,
    pub(crate) empty: B,
}

/// The first jumps of our men, and whether any is more than a single jump.
pub(crate) struct MenJumps<B> {
    pub(crate) landings: ByDirection<B>,
    /// The landings on which a man is crowned and may go on as a king.
    pub(crate) crowned: B,
    /// Not empty if a man could jump again, or if the jumps may differ in priority.
    pub(crate) unresolved: B,
}

/// Captures of one or two jumps, which their first jumps tell apart.
pub(crate) struct DoubleJumps<W> {
    /// Where the first jumps land.
    pub(crate) landings: ByDirection<W>,
    /// The landings from which a second jump goes in each direction.
    pub(crate) onward: ByDirection<W>,
}

impl<B: Bits> MenJumps<B> {
    /// Whether each jump is a whole legal move.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn are_whole_moves(&self) -> bool {
        !(self.unresolved | self.crowned).any()
    }
}

impl<'a, S: Shape, B: Bits> Scene<'a, S, B> {
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn new(movement: &'a Movement, turn: Color, board: Board<B>) -> Self {
        let Board { us, them, kings } = board;
        // Every bit of the packed layout is a square.
        let empty = if B::IS_PACKED {
            !(us | them)
        } else {
            us.splat(known::<S>(movement).squares()) & !(us | them)
        };
        Scene {
            shape: PhantomData,
            movement,
            turn,
            board,
            men: us & !kings,
            kings: us & kings,
            empty,
        }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn movement(&self) -> &'a Movement {
        known::<S>(self.movement)
    }

    /// The empty set.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn none(&self) -> B {
        self.men.cleared()
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn kings_fly(&self) -> bool {
        S::KINGS_MAY_FLY && self.movement().kings_fly()
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn men_capture(&self) -> MenCapture {
        match S::MEN_CAPTURE {
            Some(constant) => constant,
            None => self.movement.men_capture,
        }
    }

    /// Whether our men capture in this direction.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn men_jump(&self, direction: Direction) -> bool {
        matches!(self.men_capture(), MenCapture::AllWays) || !direction.is_backwards_for(self.turn)
    }

    /// The rank on which our men are crowned. Bits that are no squares may be set.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn far_rank(&self) -> B {
        if B::IS_PACKED {
            self.men.splat(packed::far_rank(self.turn).into())
        } else {
            self.men.splat(self.movement().far_rank(self.turn))
        }
    }

    /// What our men may capture.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn prey_of_men(&self) -> B {
        match self.movement().men_take {
            MenTake::AnyPiece => self.board.them,
            MenTake::MenOnly => self.board.them & !self.board.kings,
        }
    }

    /// Where our men step to, in one of the directions that they move in.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn man_steps(&self, direction: Direction) -> B {
        S::LINES.step(direction, self.men) & self.empty
    }

    /// Where our men and kings move to quietly. No square is reached by two pieces in one direction.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn steps(&self, direction: Direction) -> B {
        let mut movers = self.run_up(direction, self.kings, self.empty);
        if !direction.is_backwards_for(self.turn) {
            movers = movers | self.men;
        }
        S::LINES.step(direction, movers) & self.empty
    }

    /// The same as [`steps`](Scene::steps), and quicker if it is known that we have no king.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn quiet_targets(&self, direction: Direction, has_kings: bool) -> B {
        if has_kings {
            self.steps(direction)
        } else if direction.is_backwards_for(self.turn) {
            self.none()
        } else {
            self.man_steps(direction)
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn slide(&self, direction: Direction, from: B, empty: B) -> B {
        let is_long = direction.is_diagonal() && self.movement().has_long_diagonals();
        S::LINES.slide(direction, from, empty, is_long)
    }

    /// `from`, and the squares from which a king there could start a step or a jump this way.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn run_up(&self, direction: Direction, from: B, empty: B) -> B {
        if S::KINGS_MAY_FLY && self.kings_fly() {
            self.slide(direction, from, empty)
        } else {
            from
        }
    }

    /// Those of `prey` that are next to `from` and have an empty square behind them.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn victims(&self, direction: Direction, from: B, prey: B, empty: B) -> B {
        S::LINES.step(direction, from) & prey & S::LINES.step(direction.reverse(), empty)
    }

    /// Those of `prey` that a man on any of `from` could jump.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn man_victims_among(&self, direction: Direction, from: B, prey: B, empty: B) -> B {
        if self.men_jump(direction) {
            self.victims(direction, from, prey, empty)
        } else {
            self.none()
        }
    }

    /// What a man on any of `from` could jump.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn man_victims(&self, direction: Direction, from: B, empty: B) -> B {
        self.man_victims_among(direction, from, self.prey_of_men(), empty)
    }

    /// What a king on any of `from` could jump.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn king_victims(&self, direction: Direction, from: B, empty: B) -> B {
        let run_up = self.run_up(direction, from, empty);
        self.victims(direction, run_up, self.board.them, empty)
    }

    /// Where a king may land after jumping `victims`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn king_landings(&self, direction: Direction, victims: B, empty: B) -> B {
        let behind = S::LINES.shift(direction, 1, victims);
        if S::KINGS_MAY_FLY && matches!(self.movement().king_range, KingRange::Flying) {
            self.slide(direction, behind, empty)
        } else {
            behind
        }
    }

    /// Everything that our men can jump first.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn threatened_by_men(&self) -> B {
        self.threatened_by_men_on(self.men)
    }

    #[cfg_attr(optimized, inline(always))]
    fn threatened_by_men_on(&self, squares: B) -> B {
        let mut victims = self.none();
        for direction in const { S::LINES.jumps() } {
            victims = victims | self.man_victims(direction, squares, self.empty);
        }
        victims
    }

    /// Everything that our kings can jump first.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn threatened_by_kings(&self) -> B {
        let mut victims = self.none();
        for direction in const { S::LINES.jumps() } {
            victims = victims | self.king_victims(direction, self.kings, self.empty);
        }
        victims
    }

    /// Everything that we can jump first.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn threatened(&self) -> B {
        let victims = self.threatened_by_men();
        if self.kings.any() {
            victims | self.threatened_by_kings()
        } else {
            victims
        }
    }

    /// The first jumps of our men.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn men_jumps(&self) -> MenJumps<B> {
        let mut landings = ByDirection::filled(self.none());
        let mut victims = self.none();
        let mut landed = self.none();
        for direction in const { S::LINES.jumps() } {
            let jumped = self.man_victims(direction, self.men, self.empty);
            landings[direction] = S::LINES.shift(direction, 1, jumped);
            victims = victims | jumped;
            landed = landed | landings[direction];
        }
        // A jump straight back never shows here, as the man still stands where it would have to land.
        let mut unresolved = self.threatened_by_men_on(landed);
        if self.movement().weighs_kings() {
            unresolved = unresolved | (victims & self.board.kings);
        }
        let crowned = if self.movement().crowns_in_passing() {
            landed & self.far_rank()
        } else {
            self.none()
        };
        MenJumps {
            landings,
            crowned,
            unresolved,
        }
    }

    /// As [`men_jumps`](Scene::men_jumps), with the jumps of our kings too. If kings fly, none of
    /// them may have a jump.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn short_jumps(&self) -> MenJumps<B> {
        let mut jumps = self.men_jumps();
        if self.kings_fly() {
            return jumps;
        }
        let men_capture = self.threatened_by_men().any();
        let mut landed = self.none();
        for direction in const { S::LINES.jumps() } {
            let jumped = self.king_victims(direction, self.kings, self.empty);
            let landings = S::LINES.shift(direction, 1, jumped);
            jumps.landings[direction] = jumps.landings[direction] | landings;
            landed = landed | landings;
            if self.movement().weighs_kings() {
                jumps.unresolved = jumps.unresolved | (jumped & self.board.kings);
            }
        }
        for direction in const { S::LINES.jumps() } {
            jumps.unresolved = jumps.unresolved | self.king_victims(direction, landed, self.empty);
        }
        if self.movement().prefers_a_king() && men_capture {
            jumps.unresolved = jumps.unresolved | landed;
        }
        jumps
    }

    /// Whether a piece other than the `barred` king has an empty square to step to.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn can_step(&self, barred: B) -> bool {
        let mut targets = self.none();
        for direction in const { S::LINES.steps() } {
            let by_kings = S::LINES.step(direction, self.kings & !barred) & self.empty;
            targets = targets | by_kings | self.quiet_targets(direction, false);
        }
        targets.any()
    }

    /// Our pieces that can capture.
    #[inline]
    pub(crate) fn capturers(&self) -> B {
        let mut pieces = self.none();
        for direction in const { S::LINES.jumps() } {
            let back = direction.reverse();
            let man_victims = self.man_victims(direction, self.men, self.empty);
            let king_victims = self.king_victims(direction, self.kings, self.empty);
            let men = S::LINES.shift(back, 1, man_victims);
            // A king stands on the square from which it jumps, or behind the empty squares before it.
            let take_offs = S::LINES.shift(back, 1, king_victims);
            let crossed = self.run_up(back, take_offs & self.empty, self.empty) & self.empty;
            let kings = (take_offs | S::LINES.step(back, crossed)) & self.kings;
            pieces = pieces | men | kings;
        }
        pieces
    }

    /// The board as the opponent sees it after one of our pieces has moved, unless it is crowned in
    /// passing. `king_target` is `to` if the piece is a king already, and otherwise empty.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn after(&self, from: B, to: B, taken: B, king_target: B) -> Board<B> {
        self.board
            .after(from, to, taken, king_target | (to & self.far_rank()))
    }
}

impl<S: Shape, W: Word> Scene<'_, S, W> {
    /// The legal captures of our men, if none has more than two jumps and no first jump leads to a
    /// choice. `landings` are those of the first jumps. No king of ours may have a jump.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn double_jumps(&self, landings: &ByDirection<W>) -> Option<DoubleJumps<W>> {
        let movement = self.movement();
        // In eight directions, a third jump can land where the man set off.
        if S::LINES == Lines::EightWays
            || (movement.weighs_kings() && (self.board.them & self.board.kings).any())
        {
            return None;
        }
        let mut landed = W::NONE;
        for direction in const { S::LINES.jumps() } {
            landed = landed | landings[direction];
        }
        let mut onward = ByDirection::filled(W::NONE);
        let mut second_landings = ByDirection::filled(W::NONE);
        let mut going_on = W::NONE;
        let mut unresolved = W::NONE;
        for direction in const { S::LINES.jumps() } {
            let victims = self.man_victims(direction, landed, self.empty);
            onward[direction] = S::LINES.shift(direction.reverse(), 1, victims);
            second_landings[direction] = S::LINES.shift(direction, 1, victims);
            unresolved = unresolved | (going_on & onward[direction]);
            going_on = going_on | onward[direction];
        }
        for direction in const { S::LINES.jumps() } {
            let mut from = W::NONE;
            for came in const { S::LINES.jumps() } {
                if came != direction.reverse() {
                    from = from | second_landings[came];
                }
            }
            unresolved = unresolved | self.man_victims(direction, from, self.empty);
            landed = landed | second_landings[direction];
        }
        let crowned_on_the_way = match movement.crowning {
            Crowning::IfItStops => W::NONE,
            Crowning::EndsMove => going_on & self.far_rank(),
            Crowning::InPassing => landed & self.far_rank(),
        };
        if (unresolved | crowned_on_the_way).any() || !going_on.any() {
            return None;
        }
        let mut landings = *landings;
        if movement.prefers_longer() {
            for direction in const { S::LINES.jumps() } {
                landings[direction] = landings[direction] & going_on;
            }
        }
        Some(DoubleJumps { landings, onward })
    }

    /// The same as [`king_landings`](Scene::king_landings) for one victim, and quicker if the
    /// direction is not a constant.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn king_landings_behind(&self, direction: Direction, victim: u32) -> W {
        let behind = S::LINES.bit_towards(direction, 1, victim);
        match self.movement().king_range {
            KingRange::Flying => S::LINES.slide_from(direction, behind, self.empty),
            _ => W::bit(behind),
        }
    }
}
