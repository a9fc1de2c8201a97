//! Cuts the legal moves into actions: one for a huff, and one for each step or jump.

use alloc::vec::Vec;

use super::{Space, observation::Observation, short_route::short_route};
use crate::{
    board::{Color, Word},
    movegen::{Hop, Move, RouteGraph, State},
};

/// A legal action.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) action: u16,
    /// Whether this is the last action of `mv`, and no other move goes on from it.
    pub(super) ends_move: bool,
    /// Whether the action is part of no move but `mv`.
    pub(super) decides_move: bool,
    /// A move that the action is part of.
    pub(super) mv: Move,
}

/// Finds the legal actions of one game at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct ChoiceFinder {
    choices: Vec<Choice>,
    /// This and the two lists below are kept from game to game only for their memory.
    routes: RouteGraph,
    hops: Vec<Hop>,
    /// The moves whose routes need a search.
    searched: Vec<Move>,
}

impl ChoiceFinder {
    /// The actions that were found last.
    #[inline]
    pub(super) fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Finds the actions with which these legal moves go on from `partial_move`. In the middle of a
    /// move it returns the observation, because that needs the same routes.
    #[inline]
    pub(super) fn find(
        &mut self,
        space: &Space,
        state: &State,
        partial_move: &[u16],
        moves: &[Move],
    ) -> Option<Observation> {
        self.choices.clear();
        self.searched.clear();
        let mut found = Continuations {
            space,
            state,
            partial_move,
            choices: &mut self.choices,
            observation: None,
        };
        for &mv in moves {
            if short_route(space.movement(), state, mv, &mut self.hops) {
                found.add(mv, &self.hops);
            } else {
                self.searched.push(mv);
            }
        }
        if !self.searched.is_empty() {
            self.routes.fill(space.movement(), state, &self.searched);
            found.add_routes(&self.routes);
        }
        found.observation
    }
}

/// The ways in which a partial move can end or go on.
struct Continuations<'a> {
    space: &'a Space,
    state: &'a State,
    partial_move: &'a [u16],
    choices: &'a mut Vec<Choice>,
    observation: Option<Observation>,
}

impl Continuations<'_> {
    /// Adds a route's next action, if the route begins with the partial move.
    #[inline]
    fn add(&mut self, mv: Move, hops: &[Hop]) {
        let route = RouteActions::new(self.space, self.state.turn, mv, hops);
        if !route.starts_with(self.partial_move) {
            return;
        }
        let taken = self.partial_move.len();
        if taken > 0 && self.observation.is_none() {
            let observation = Observation::new(self.space.movement(), self.state);
            route.show_first(taken, self.observation.insert(observation));
        }
        let action = route.get(taken).unwrap_or(self.space.stop_action());
        let ends_move = taken + 1 >= route.len();
        let mut choices = self.choices.iter_mut();
        match choices.find(|choice| choice.action == action) {
            // Where one route ends and another goes on, the player is asked whether to stop.
            Some(choice) => {
                choice.ends_move &= ends_move;
                choice.decides_move &= choice.mv == mv;
            }
            None => self.choices.push(Choice {
                action,
                ends_move,
                decides_move: true,
                mv,
            }),
        }
    }

    /// Adds the next actions of a graph's routes.
    #[inline]
    fn add_routes(&mut self, routes: &RouteGraph) {
        let space = self.space;
        let mover = self.state.turn;
        let landings = match self.partial_move.split_first() {
            Some((&first, rest)) if space.is_huff(first) => rest,
            _ => self.partial_move,
        };
        let was_taken = |number: usize, hop: &Hop| {
            space.land_action(mover, hop.direction, hop.stop.into()) == landings[number]
        };
        routes.visit_branches(landings.len(), &was_taken, &mut |mv, hops| {
            self.add(mv, hops);
        });
        // The walk visits one route for each next hop, so it can miss that moves share an action.
        if routes.moves().len() > 1 {
            for choice in self.choices.iter_mut() {
                choice.decides_move = false;
            }
        }
    }
}

/// The actions of a legal move's first route, without any that stops it.
#[inline]
pub(super) fn first_route_actions(space: &Space, state: &State, mv: Move) -> Vec<u16> {
    let mut routes = RouteGraph::default();
    routes.fill(space.movement(), state, &[mv]);
    let mut actions = Vec::new();
    routes.visit_first_routes(&mut |_, hops| {
        let route = RouteActions::new(space, state.turn, mv, hops);
        actions.extend((0..route.len()).filter_map(|index| route.get(index)));
    });
    actions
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
    fn new(space: &'a Space, mover: Color, mv: Move, hops: &'a [Hop]) -> RouteActions<'a> {
        RouteActions {
            space,
            mover,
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
    #[inline]
    fn show_first(&self, count: usize, observation: &mut Observation) {
        let hops = &self.hops[..count - self.huffs];
        observation.show_partial_move(self.space.movement(), self.mover, self.mv, hops);
    }
}
