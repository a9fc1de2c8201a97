//! Cuts the legal moves into actions: one for a huff, and one for each step or jump.

use alloc::{vec, vec::Vec};

use super::{Environment, Observation, Space};
use crate::{
    board::{BIT_COUNT, Color, Word},
    movegen::{Hop, Move, RouteGraph},
};

/// A legal action.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) action: u16,
    /// Whether this is the last action of `mv`, and no other move goes on from it.
    pub(super) ends_move: bool,
    /// The first move that the action is part of.
    pub(super) mv: Move,
}

/// Finds the legal actions of one game at a time.
#[derive(Clone, Debug)]
pub(super) struct ChoiceFinder {
    /// The action of each move that is one step or one jump, at its [`one_hop_index`].
    one_hop_actions: Vec<u16>,
    /// This is kept from game to game only for its memory.
    routes: RouteGraph,
}

#[inline]
fn one_hop_index(mover: Color, origin_bit: u32, target_bit: u32) -> usize {
    (mover as usize * BIT_COUNT + origin_bit as usize) * BIT_COUNT + target_bit as usize
}

impl ChoiceFinder {
    #[inline]
    pub(super) fn new(space: &Space) -> ChoiceFinder {
        let movement = space.movement();
        let mut one_hop_actions = vec![0; Color::ALL.len() * BIT_COUNT * BIT_COUNT];
        for from in movement.squares().indices() {
            for to in movement.squares().indices() {
                // Two squares that share no line may get an action too, but it is never looked up.
                let direction = movement.direction_between(from, to);
                if movement.is_orthogonal() && direction.is_diagonal() {
                    continue;
                }
                for mover in Color::ALL {
                    let action = space.land_action(mover, direction, to);
                    one_hop_actions[one_hop_index(mover, from, to)] = action;
                }
            }
        }
        ChoiceFinder {
            one_hop_actions,
            routes: RouteGraph::default(),
        }
    }

    /// Appends the choices of a game that has these legal moves, and sets them in its mask, which
    /// must be clear. Returns the observation too, because in mid-move it needs the same routes.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn find(
        &mut self,
        space: &Space,
        game: &Environment,
        moves: &[Move],
        choices: &mut Vec<Choice>,
        mask: &mut [bool],
    ) -> Observation {
        let mut observation = Observation::new(space.movement(), &game.state);
        let first = choices.len();
        let one_hop_actions = self.one_hop_actions.as_slice();
        let mover = game.state.turn;
        // In most positions every move is one action, which a lookup finds with no need for routes.
        for &mv in moves {
            if !mv.is_one_hop() {
                // This position is not one of them, so we start again with routes.
                set_mask(mask, &choices[first..], false);
                choices.truncate(first);
                self.find_by_routes(space, game, moves, choices, &mut observation);
                set_mask(mask, &choices[first..], true);
                break;
            }
            let action = one_hop_actions[one_hop_index(mover, mv.origin_bit(), mv.target_bit())];
            mask[usize::from(action)] = true;
            choices.push(Choice {
                action,
                ends_move: true,
                mv,
            });
        }
        observation
    }

    /// Appends the next action of each route that begins with the game's partial move.
    #[inline(never)]
    fn find_by_routes(
        &mut self,
        space: &Space,
        game: &Environment,
        moves: &[Move],
        choices: &mut Vec<Choice>,
        observation: &mut Observation,
    ) {
        let first = choices.len();
        let taken = game.partial_move.len();
        self.routes.fill(space.movement(), &game.state, moves);
        visit_continuations(space, game, &self.routes, &mut |route| {
            let mv = route.mv;
            if taken > 0 && choices.len() == first {
                route.show_first(taken, observation);
            }
            let action = route.get(taken).unwrap_or(space.stop_action());
            let ends_move = taken + 1 >= route.len();
            match choices[first..]
                .iter_mut()
                .find(|choice| choice.action == action)
            {
                // Where one route ends and another goes on, the player is asked whether to stop.
                Some(choice) => choice.ends_move &= ends_move,
                None => choices.push(Choice {
                    action,
                    ends_move,
                    mv,
                }),
            }
        });
    }
}

/// Visits a route for each way in which the game's partial move can end or go on.
#[inline]
fn visit_continuations(
    space: &Space,
    game: &Environment,
    routes: &RouteGraph,
    visit: &mut impl FnMut(RouteActions<'_>),
) {
    let landings = match game.partial_move.split_first() {
        Some((&first, rest)) if space.is_huff(first) => rest,
        _ => &game.partial_move,
    };
    let was_taken = |number: usize, hop: &Hop| {
        space.land_action(game.state.turn, hop.direction, hop.stop.into()) == landings[number]
    };
    routes.visit_branches(landings.len(), &was_taken, &mut |mv, hops| {
        let route = RouteActions::new(space, game, mv, hops);
        if route.starts_with(&game.partial_move) {
            visit(route);
        }
    });
}

/// Sets the mask's flag for each of the choices.
#[inline]
pub(super) fn set_mask(mask: &mut [bool], choices: &[Choice], is_legal: bool) {
    for choice in choices {
        mask[usize::from(choice.action)] = is_legal;
    }
}

/// The observation of a game whose choices are already known. `routes` is only room to work in.
#[inline]
pub(super) fn observe(
    space: &Space,
    game: &Environment,
    choices: &[Choice],
    routes: &mut RouteGraph,
) -> Observation {
    let mut observation = Observation::new(space.movement(), &game.state);
    if game.partial_move.is_empty() {
        return observation;
    }
    // Every choice goes on from the partial move, so the routes of the first are enough.
    routes.fill(space.movement(), &game.state, &[choices[0].mv]);
    let mut is_shown = false;
    visit_continuations(space, game, routes, &mut |route| {
        if !is_shown {
            route.show_first(game.partial_move.len(), &mut observation);
            is_shown = true;
        }
    });
    observation
}

/// A route as a list of actions: the huff if there is one, and then each hop.
struct RouteActions<'a> {
    space: &'a Space,
    mover: Color,
    mv: Move,
    /// The number of actions before the first hop, which is one with a huff and zero without.
    huffs: usize,
    hops: &'a [Hop],
}

impl<'a> RouteActions<'a> {
    #[inline]
    fn new(space: &'a Space, game: &Environment, mv: Move, hops: &'a [Hop]) -> RouteActions<'a> {
        RouteActions {
            space,
            mover: game.state.turn,
            mv,
            huffs: usize::from(mv.huff().is_some()),
            hops,
        }
    }

    #[inline]
    fn len(&self) -> usize {
        self.huffs + self.hops.len()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<u16> {
        if index < self.huffs {
            let bit = self.mv.huffed::<u128>().first();
            return Some(self.space.huff_action(self.mover, bit));
        }
        let hop = self.hops.get(index - self.huffs)?;
        Some(
            self.space
                .land_action(self.mover, hop.direction, hop.stop.into()),
        )
    }

    #[inline]
    fn starts_with(&self, actions: &[u16]) -> bool {
        for (index, &action) in actions.iter().enumerate() {
            if self.get(index) != Some(action) {
                return false;
            }
        }
        true
    }

    /// Shows the first `count` actions as made. There must be at least one.
    fn show_first(&self, count: usize, observation: &mut Observation) {
        let hops = &self.hops[..count - self.huffs];
        observation.show_partial_move(self.space.movement(), self.mover, self.mv, hops);
    }
}
