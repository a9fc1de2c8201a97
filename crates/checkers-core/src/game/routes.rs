//! The routes by which a game's captures were made.
//!
//! A `Move` is only an effect on the board. Routes are kept beside the history, and only where one
//! was named, so that playing a plain move costs nothing for them.

use alloc::vec::Vec;

use super::Game;
use crate::{
    movegen::Move,
    notation::{self, MoveError, MoveText, Route},
};

/// The routes that were named, in the order of their plies.
#[derive(Clone, Debug, Default)]
pub(super) struct NamedRoutes(Vec<NamedRoute>);

#[derive(Clone, Debug)]
struct NamedRoute {
    ply: usize,
    /// The route in long notation.
    text: MoveText,
}

impl NamedRoutes {
    /// Forgets the routes of this ply and of all later ones.
    #[inline]
    pub(super) fn forget_from(&mut self, ply: usize) {
        while self.0.last().is_some_and(|route| route.ply >= ply) {
            self.0.pop();
        }
    }

    #[inline]
    fn get(&self, ply: usize) -> Option<&MoveText> {
        let index = self.0.binary_search_by_key(&ply, |route| route.ply).ok()?;
        Some(&self.0[index].text)
    }
}

/// Games are compared as moves are: by their effect, whichever routes were taken.
impl PartialEq for NamedRoutes {
    #[inline]
    fn eq(&self, _other: &NamedRoutes) -> bool {
        true
    }
}

impl Eq for NamedRoutes {}

impl Game {
    /// Plays the move that the text means, and keeps the route that it names.
    ///
    /// ```
    /// use checkers_core::{Game, Position, Rules};
    ///
    /// let position = Position::from_fen(Rules::INTERNATIONAL, "W:WK2:B7,8,17,18")?;
    /// let mut game = Game::from_position(position);
    /// game.play_text(&"2x2".parse()?)?;
    /// assert_eq!(game.route(0).unwrap().text().to_string(), "2x11x22x13x2");
    ///
    /// game.undo();
    /// game.play_text(&"2x13x22x11x2".parse()?)?;
    /// assert_eq!(game.route(0).unwrap().text().to_string(), "2x13x22x11x2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, the text fits several moves, or a rule forbids it. Nothing changes then.
    #[inline]
    pub fn play_text(&mut self, text: &MoveText) -> Result<Move, MoveError> {
        self.require_open()?;
        self.play_text_on(text)
    }

    /// As [`play_text`](Game::play_text), but it plays on as [`play_on`](Game::play_on) does.
    #[inline]
    pub(crate) fn play_text_on(&mut self, text: &MoveText) -> Result<Move, MoveError> {
        let mv = self.resolve(text)?;
        self.play_on(mv)?;
        let names_stops = text.squares().len() > 2;
        if names_stops {
            self.set_last_route(text);
        }
        Ok(mv)
    }

    /// Records that the last move took the route that the text names, as
    /// [`Position::matching_route`](crate::Position::matching_route) finds it. Returns `false`, and
    /// does nothing, if the text does not fit that move.
    ///
    /// ```
    /// use checkers_core::{Game, Position, Rules};
    ///
    /// // The king can go round the four men either way, and both ways are one move.
    /// let position = Position::from_fen(Rules::ENGLISH, "W:WK10:B14,15,22,23")?;
    /// let mut game = Game::from_position(position);
    /// game.play(game.legal_moves()[0])?;
    ///
    /// assert!(game.set_last_route(&"10x19x26x17x10".parse()?));
    /// assert_eq!(game.route(0).unwrap().text().to_string(), "10x19x26x17x10");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn set_last_route(&mut self, text: &MoveText) -> bool {
        let Some((position, mv)) = self.history().next_back() else {
            return false;
        };
        let Some(route) = notation::matching_route(&position, mv, text) else {
            return false;
        };
        let ply = self.history.len() - 1;
        self.routes.forget_from(ply);
        self.routes.0.push(NamedRoute {
            ply,
            text: route.text().clone(),
        });
        true
    }

    /// The route of the move with this index in the [`history`](Game::history). Where none was
    /// named, it is the move's first.
    #[inline]
    pub fn route(&self, ply: usize) -> Option<Route> {
        let played = self.history.get(ply)?;
        let position = self.position.with_state(played.state);
        match self.routes.get(ply) {
            Some(text) => notation::matching_route(&position, played.mv, text),
            None => notation::first_route(&position, played.mv),
        }
    }

    /// The long text of each move so far, by the route that it took.
    #[cfg(feature = "serde")]
    #[inline]
    pub(crate) fn route_texts(&self) -> Vec<MoveText> {
        let mut texts = Vec::with_capacity(self.history.len());
        for (ply, (position, mv)) in self.history().enumerate() {
            texts.push(match self.routes.get(ply) {
                Some(text) => text.clone(),
                None => position.long_move_text(mv),
            });
        }
        texts
    }
}
