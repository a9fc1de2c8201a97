//! Masks, planes and actions for one position, outside any batch.

use alloc::vec::Vec;

use super::{
    Action, Space,
    choices::{ChoiceFinder, first_route_actions},
    observation::Observation,
    space_error::{SpaceError, check_length},
};
use crate::{
    game::Game,
    movegen::{Move, State},
    position::{Position, variant::Variant},
    rules::Rules,
};

/// What some legal actions amount to.
enum Progress {
    /// They begin a move, or there are none.
    Partial(Vec<u16>),
    Whole(Move),
}

impl Space {
    /// Writes which actions are legal in a position, and its planes, just as a batch would. `T` may
    /// be `f32`, `u8` or `bool`.
    ///
    /// # Errors
    ///
    /// The position is of another game, or a slice has the wrong length.
    pub fn observe<V: Variant, T: Copy + From<bool>>(
        &self,
        position: &Position<V>,
        mask: &mut [bool],
        planes: &mut [T],
    ) -> Result<(), SpaceError> {
        self.observe_partial(position, &[], mask, planes)
    }

    /// Like [`observe`](Space::observe), for a game's current position. The mask is clear once the
    /// game is over for any reason.
    ///
    /// # Errors
    ///
    /// As for `observe`.
    pub fn observe_game<T: Copy + From<bool>>(
        &self,
        game: &Game,
        mask: &mut [bool],
        planes: &mut [T],
    ) -> Result<(), SpaceError> {
        self.check_observation(game.rules(), mask, planes)?;
        self.write(
            &game.position().state,
            &[],
            game.legal_moves(),
            mask,
            planes,
        );
        Ok(())
    }

    /// Like [`observe`](Space::observe), once the first actions of a move have been taken.
    ///
    /// ```
    /// use checkers_core::{Position, Rules, batch::Space};
    ///
    /// // Each jump of a double jump is one training example.
    /// let position = Position::from_fen(Rules::ENGLISH, "W:W26:B22,14")?;
    /// let space = Space::new(position.rules());
    /// let actions = space.to_actions(&position, position.parse_move("26x10")?)?;
    /// let mut mask = vec![false; space.actions()];
    /// let mut planes = vec![0f32; space.observation_len()];
    /// for (taken, label) in actions.iter().enumerate() {
    ///     space.observe_partial(&position, &actions[..taken], &mut mask, &mut planes)?;
    ///     assert!(mask[label.index()]);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for `observe`, or an action is illegal, or the actions make a whole move.
    pub fn observe_partial<V: Variant, T: Copy + From<bool>>(
        &self,
        position: &Position<V>,
        actions: &[Action],
        mask: &mut [bool],
        planes: &mut [T],
    ) -> Result<(), SpaceError> {
        self.check_observation(position.rules(), mask, planes)?;
        let moves = position.legal_moves();
        let Progress::Partial(partial_move) = self.follow(&position.state, &moves, actions)? else {
            return Err(SpaceError::whole_move());
        };
        self.write(&position.state, &partial_move, &moves, mask, planes);
        Ok(())
    }

    /// The actions that make a move, along its [`route`](Position::route).
    ///
    /// ```
    /// use checkers_core::{Position, Rules, batch::Space};
    ///
    /// let space = Space::new(&Rules::ENGLISH);
    /// let position = Position::from_fen(Rules::ENGLISH, "W:W22:B10,18")?;
    /// let double_jump = position.parse_move("22x6")?;
    /// let actions = space.to_actions(&position, double_jump)?;
    /// assert_eq!(actions.len(), 2);
    /// assert_eq!(space.to_move(&position, &actions[..1])?, None);
    /// assert_eq!(space.to_move(&position, &actions)?, Some(double_jump));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The position is of another game, or the move is not legal in it.
    pub fn to_actions<V: Variant>(
        &self,
        position: &Position<V>,
        mv: Move,
    ) -> Result<Vec<Action>, SpaceError> {
        self.check_rules(position.rules())?;
        let moves = position.legal_moves();
        if !moves.contains(&mv) {
            return Err(SpaceError::illegal_move(mv));
        }
        let route = first_route_actions(self, &position.state, mv);
        let mut actions: Vec<Action> = route
            .iter()
            .map(|&index| Action::new(index.into()))
            .collect();
        if let Progress::Partial(_) = self.follow(&position.state, &moves, &actions)? {
            actions.push(Action::new(self.stop_action().into()));
        }
        Ok(actions)
    }

    /// The move that some actions make, or `None` if it needs more.
    ///
    /// # Errors
    ///
    /// The position is of another game, or an action is illegal or follows a whole move.
    pub fn to_move<V: Variant>(
        &self,
        position: &Position<V>,
        actions: &[Action],
    ) -> Result<Option<Move>, SpaceError> {
        self.check_rules(position.rules())?;
        match self.follow(&position.state, &position.legal_moves(), actions)? {
            Progress::Partial(_) => Ok(None),
            Progress::Whole(mv) => Ok(Some(mv)),
        }
    }

    /// Takes the actions one by one, in a state that has these legal moves.
    #[inline]
    fn follow(
        &self,
        state: &State,
        moves: &[Move],
        actions: &[Action],
    ) -> Result<Progress, SpaceError> {
        let mut finder = ChoiceFinder::default();
        let mut partial_move = Vec::new();
        for (index, &action) in actions.iter().enumerate() {
            finder.find(self, state, &partial_move, moves);
            let mut choices = finder.choices().iter();
            let choice = choices
                .find(|choice| usize::from(choice.action) == action.index())
                .ok_or_else(|| SpaceError::illegal_action(index, action))?;
            if choice.ends_move {
                return match actions.get(index + 1) {
                    Some(&extra) => Err(SpaceError::illegal_action(index + 1, extra)),
                    None => Ok(Progress::Whole(choice.mv)),
                };
            }
            partial_move.push(choice.action);
        }
        Ok(Progress::Partial(partial_move))
    }

    /// Writes one mask and its planes, to slices of the right lengths.
    pub(super) fn write<T: Copy + From<bool>>(
        &self,
        state: &State,
        partial_move: &[u16],
        moves: &[Move],
        mask: &mut [bool],
        planes: &mut [T],
    ) {
        let mut finder = ChoiceFinder::default();
        let observation = finder
            .find(self, state, partial_move, moves)
            .unwrap_or_else(|| Observation::new(self.movement(), state));
        observation.write(self, state.turn, planes);
        mask.fill(false);
        for choice in finder.choices() {
            mask[usize::from(choice.action)] = true;
        }
    }

    /// Draw rules and notation make no difference to a space, so only the movement must agree.
    #[inline]
    fn check_rules(&self, rules: &Rules) -> Result<(), SpaceError> {
        if rules.movement != *self.movement() {
            return Err(SpaceError::other_game(rules));
        }
        Ok(())
    }

    fn check_observation<T>(
        &self,
        rules: &Rules,
        mask: &[bool],
        planes: &[T],
    ) -> Result<(), SpaceError> {
        self.check_rules(rules)?;
        check_length("mask", mask.len(), self.actions())?;
        check_length("planes", planes.len(), self.observation_len())
    }
}
