//! Cuts the legal moves into actions, one jump each.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::Space;
use super::planes::Picture;
use super::seat::Seat;
use crate::board::{BIT_COUNT, Color, Word};
use crate::movegen::{Hop, Move, MoveList, RouteTable};

/// A legal action.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) action: u16,
    /// Whether it is the last action of `mv`, and no other move goes on from it.
    pub(super) is_last: bool,
    pub(super) mv: Move,
}

/// Room to work on one game at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    pub(super) moves: MoveList,
    routes: RouteTable,
}

/// By mover, origin and target, the action of a move that is one step or one jump.
#[derive(Clone, Debug)]
pub(super) struct Hops(Box<[u16]>);

impl Hops {
    pub(super) fn new(space: &Space) -> Hops {
        let (movement, mut actions) = (space.movement(), vec![0; 2 * BIT_COUNT * BIT_COUNT]);
        for (mover, actions) in Color::ALL
            .into_iter()
            .zip(actions.chunks_mut(BIT_COUNT * BIT_COUNT))
        {
            for from in movement.squares().indices() {
                for to in movement.squares().indices() {
                    actions[from as usize * BIT_COUNT + to as usize] =
                        space.land(mover, movement.direction_between(from, to), to);
                }
            }
        }
        Hops(actions.into())
    }
}

/// The actions that make a route.
fn actions(space: &Space, mover: Color, mv: Move, hops: &[Hop]) -> impl Iterator<Item = u16> {
    let huff = mv
        .huff()
        .map(|_| space.huff(mover, mv.huffed::<u128>().first()));
    huff.into_iter().chain(
        hops.iter()
            .map(move |hop| space.land(mover, hop.direction, hop.stop.into())),
    )
}

impl Scratch {
    /// Appends the choices of a game whose legal moves are in `self.moves`, sets them in a mask that holds none,
    /// and returns what its planes show.
    #[inline(always)]
    pub(super) fn survey(
        &mut self,
        (space, hops): (&Space, &Hops),
        seat: &Seat,
        choices: &mut Vec<Choice>,
        mask: &mut [bool],
    ) -> Picture {
        let (mut picture, first) = (Picture::of(space.movement(), &seat.state), choices.len());
        let actions = &hops.0[seat.state.turn as usize * BIT_COUNT * BIT_COUNT..];
        for &mv in &self.moves {
            if !mv.is_one_hop() {
                choices
                    .drain(first..)
                    .for_each(|choice| mask[usize::from(choice.action)] = false);
                self.follow_routes(space, seat, choices, &mut picture);
                choices[first..]
                    .iter()
                    .for_each(|choice| mask[usize::from(choice.action)] = true);
                break;
            }
            let action = actions[mv.origin_bit() as usize * BIT_COUNT + mv.target_bit() as usize];
            mask[usize::from(action)] = true;
            choices.push(Choice {
                action,
                is_last: true,
                mv,
            });
        }
        picture
    }

    #[inline(never)]
    fn follow_routes(
        &mut self,
        space: &Space,
        seat: &Seat,
        choices: &mut Vec<Choice>,
        picture: &mut Picture,
    ) {
        let (movement, mover, first) = (space.movement(), seat.state.turn, choices.len());
        self.routes.fill(movement, &seat.state, &self.moves);
        for (mv, hops) in self.routes.iter() {
            let mut actions = actions(space, mover, mv, hops);
            if !seat
                .taken
                .iter()
                .all(|&taken| actions.next() == Some(taken))
            {
                continue;
            }
            if choices.len() == first && !seat.taken.is_empty() {
                let made = seat.taken.len() - usize::from(mv.huff().is_some());
                picture.show_progress(movement, mover, mv, &hops[..made]);
            }
            let action = actions.next().unwrap_or(space.stop());
            let is_last = actions.next().is_none();
            match choices[first..]
                .iter_mut()
                .find(|choice| choice.action == action)
            {
                // Where one route ends and another goes on, the player is asked whether to stop.
                Some(choice) => choice.is_last &= is_last,
                None => choices.push(Choice {
                    action,
                    is_last,
                    mv,
                }),
            }
        }
    }
}
