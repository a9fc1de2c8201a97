//! The boards after moves, made in lanes: one move of each lane at a time.

use super::{
    boards::{Boards, Mask},
    queue::OpenQueue,
    vector::Vector,
};
use crate::{
    board::{Board, Color, Direction, unrolled},
    movegen::Scene,
    rules::shape::Shape,
};

/// Receives the boards after quiet moves.
pub(super) trait ChildSink<S, B: Boards> {
    /// The lanes that are `idle` hold no child. Unless `HAS_KINGS`, the side to move has no king.
    fn accept<const HAS_KINGS: bool>(&mut self, child: Scene<'_, S, B>, idle: Mask<B>);
}

impl<S: Shape, B: Boards> ChildSink<S, B> for OpenQueue<'_, B> {
    #[cfg_attr(optimized, inline(always))]
    fn accept<const HAS_KINGS: bool>(&mut self, child: Scene<'_, S, B>, idle: Mask<B>) {
        self.push(!idle, child.board);
    }
}

/// The board after one piece in each lane has moved.
#[cfg_attr(optimized, inline(always))]
pub(super) fn child<S: Shape, B: Boards>(
    scene: &Scene<'_, S, B>,
    from: B,
    to: B,
    taken: B,
) -> Board<B> {
    let is_king = !(from & scene.kings).is_empty();
    scene.after(from, to, taken, to.only_if(is_king))
}

/// The piece that moves quietly to `to` in this direction.
#[cfg_attr(optimized, inline(always))]
pub(super) fn quiet_origin<S: Shape, B: Boards>(
    scene: &Scene<'_, S, B>,
    direction: Direction,
    to: B,
) -> B {
    let back = direction.reverse();
    S::LINES.step(back, scene.run_up(back, to, scene.empty)) & scene.board.us
}

/// Makes the board after each quiet move, in lanes where neither side has a king. Most of perft
/// is spent here, so it is unrolled. The side to move should be a constant.
#[cfg_attr(optimized, inline(always))]
pub(super) fn each_kingless_child<S: Shape, B: Boards>(
    scene: &Scene<'_, S, B>,
    sink: &mut impl ChildSink<S, B>,
) {
    let one = scene.men.low().kept_one();
    let directions = S::LINES.man_steps(scene.turn);
    unrolled!(
        S::LINES.man_steps(Color::White).len(),
        directions,
        |direction| {
            let mut targets = scene.man_steps(direction);
            while targets.any() {
                let rest = targets.without_lowest_in(one);
                let to = targets ^ rest;
                targets = rest;
                let from = S::LINES.shift(direction.reverse(), 1, to);
                let mut child = after_quiet_move(scene, from | to, to & scene.far_rank());
                child.men = scene.board.them;
                sink.accept::<false>(child, idle_lanes(to));
            }
        }
    );
}

/// Makes the board after each quiet move in one direction.
#[cfg_attr(optimized, inline(always))]
pub(super) fn each_child_towards<S: Shape, B: Boards>(
    scene: &Scene<'_, S, B>,
    direction: Direction,
    sink: &mut impl ChildSink<S, B>,
) {
    let Board { them, kings, .. } = scene.board;
    let we_have_kings = scene.kings.any();
    let mut targets = scene.quiet_targets(direction, we_have_kings);
    while targets.any() {
        let to = targets.lowest();
        targets = targets.without_lowest();
        let mut from = S::LINES.shift(direction.reverse(), 1, to);
        let mut king_target = to & scene.far_rank();
        if we_have_kings {
            if S::KINGS_MAY_FLY {
                from = quiet_origin(scene, direction, to);
            }
            king_target = king_target | to.only_if(!(from & kings).is_empty());
        }
        let mut child = after_quiet_move(scene, from | to, (kings & !from) | king_target);
        // A quiet move leaves the opponent's pieces alone. Saying so lets the compiler lift what
        // depends on them alone out of the loop.
        child.men = them & !kings;
        child.kings = them & kings;
        sink.accept::<true>(child, idle_lanes(to));
    }
}

/// The lanes without a target, given that some lane has one.
#[cfg_attr(optimized, inline(always))]
fn idle_lanes<B: Boards>(to: B) -> Mask<B> {
    if const { B::LANES == 1 } {
        !to.cleared().is_empty()
    } else {
        to.is_empty()
    }
}

/// The opponent's scene after a move between the two `ends`, which leaves these `kings`.
#[cfg_attr(optimized, inline(always))]
fn after_quiet_move<'a, S: Shape, B: Boards>(
    scene: &Scene<'a, S, B>,
    ends: B,
    kings: B,
) -> Scene<'a, S, B> {
    let board = Board {
        us: scene.board.them,
        them: scene.board.us ^ ends,
        kings,
    };
    let mut child = Scene::new(scene.movement(), !scene.turn, board);
    child.empty = scene.empty ^ ends;
    child
}
