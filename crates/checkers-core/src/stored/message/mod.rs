//! All that a client needs to draw a game and to play in it, with no rules of its own.
//!
//! Every function here is generic or inline, so that a program which sends no message compiles none
//! of them.

mod board;
mod draws;
mod moves;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use board::{BoardForm, PieceForm};
use draws::{Countdown, Repetition};
use moves::{LastMove, LegalMove};
use serde::{Serialize, Serializer};

use super::Version;
use crate::{
    board::Color,
    game::Game,
    position::{Outcome, Reason},
};

/// A game as a client sees it: the board, the pieces, the legal moves with their routes, the last
/// move, the draw rules' counts and the outcome. It is made by [`Game::message`], and is only for
/// serializing. `docs/client.md` lists its fields.
///
/// Its size is bounded in any position. Where moves or routes are left out for that, it says so.
#[derive(Clone, Copy, Debug)]
pub struct Message<'a> {
    game: &'a Game,
}

impl Game {
    /// The message from which a client draws this game and plays in it. The client answers with the
    /// `text` of a route, for [`play_text`](Game::play_text).
    ///
    /// ```
    /// use checkers_core::Game;
    ///
    /// let mut game = Game::default();
    /// let message = serde_json::to_value(game.message())?;
    /// assert_eq!(message["turn"], "black");
    ///
    /// let reply = message["moves"][0]["routes"][0]["text"].as_str().unwrap();
    /// game.play_text(&reply.parse()?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn message(&self) -> Message<'_> {
        Message { game: self }
    }
}

#[derive(Serialize)]
#[serde(rename = "Message")]
struct MessageForm {
    version: Version,
    rules: String,
    board: BoardForm,
    sides: SideLabels,
    fen: String,
    pieces: Vec<PieceForm>,
    ply: usize,
    turn: Color,
    must_capture: bool,
    moves: Vec<LegalMove>,
    moves_cut: bool,
    last_move: Option<LastMove>,
    repetition: Option<Repetition>,
    countdowns: Vec<Countdown>,
    claim: Option<Reason>,
    outcome: Option<Outcome>,
}

/// What the players of this game call the sides.
#[derive(Serialize)]
struct SideLabels {
    white: &'static str,
    black: &'static str,
}

impl Serialize for Message<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        MessageForm::new(self.game).serialize(serializer)
    }
}

impl MessageForm {
    #[inline]
    fn new(game: &Game) -> MessageForm {
        let rules = game.rules();
        let position = game.position();
        let legal = game.legal_moves();
        let moves = LegalMove::list(position, legal);
        let can_capture = legal.iter().any(|mv| mv.is_capture());
        MessageForm {
            version: Version,
            rules: rules.to_string(),
            board: BoardForm::new(rules),
            sides: SideLabels {
                white: rules.color_label(Color::White),
                black: rules.color_label(Color::Black),
            },
            fen: position.fen(),
            pieces: PieceForm::list(position, rules.squares()),
            ply: game.history().len(),
            turn: game.turn(),
            must_capture: can_capture && rules.movement.forces_first_jump(),
            moves_cut: moves.len() < legal.len(),
            moves,
            last_move: LastMove::of(game),
            repetition: Repetition::of(game),
            countdowns: Countdown::list(game),
            claim: game.claimable_draw(),
            outcome: game.outcome(),
        }
    }
}
