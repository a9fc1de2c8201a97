//! A game in progress with its two players.

use std::path::Path;

use checkers_core::{Color, Game, Move, MoveError, Turn};
use checkers_engine::Opponent;
use kit::{
    exit::Failure,
    save::SaveFile,
    session::{Message, Refusal},
};

use crate::{
    analysis,
    files::{self, Tags},
    player::Player,
};

/// Everything that the program knows about the game being played.
pub(crate) struct GameState {
    pub(crate) game: Game,
    /// The move that a person is entering, one square at a time.
    pub(crate) turn: Turn,
    first_player: Player,
    second_player: Player,
    /// The seed of the computer's choices.
    pub(crate) seed: u64,
    /// The side that is drawn at the bottom of the board.
    pub(crate) bottom: Color,
    /// The tags of a loaded game, which saving keeps.
    pub(crate) tags: Tags,
    pub(crate) save_file: SaveFile,
    pub(crate) messages: Vec<Message>,
}

impl GameState {
    pub(crate) fn new(
        game: Game,
        first_player: Player,
        second_player: Player,
        seed: u64,
    ) -> GameState {
        let first_mover = game.rules().first_mover();
        let only_second_is_human = first_player != Player::Human && second_player == Player::Human;
        let bottom = if only_second_is_human {
            !first_mover
        } else {
            first_mover
        };
        GameState {
            turn: Turn::new(game.position()),
            game,
            first_player,
            second_player,
            seed,
            bottom,
            tags: Tags::new(),
            save_file: SaveFile::default(),
            messages: Vec::new(),
        }
    }

    pub(crate) fn player(&self, side: Color) -> Player {
        if side == self.game.rules().first_mover() {
            self.first_player
        } else {
            self.second_player
        }
    }

    pub(crate) fn has_a_human(&self) -> bool {
        self.first_player == Player::Human || self.second_player == Player::Human
    }

    /// Whether the game has an outcome, or is as long as a game can be.
    pub(crate) fn has_ended(&self) -> bool {
        self.game.outcome().is_some() || self.game.history().len() == Game::MAX_PLIES
    }

    /// What the variant calls this side, such as "Red".
    pub(crate) fn label(&self, side: Color) -> &'static str {
        self.game.rules().color_label(side)
    }

    pub(crate) fn board_text(&self) -> String {
        self.game
            .position()
            .diagram()
            .bottom(self.bottom)
            .to_string()
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.messages.push(Message::Info(text.into()));
    }

    pub(crate) fn show_page(&mut self, text: impl Into<String>) {
        self.messages.push(Message::Page(text.into()));
    }

    /// Drops any half-entered move and asks for a save. Every change to `game` must call this.
    pub(crate) fn mark_changed(&mut self) {
        self.turn = Turn::new(self.game.position());
        self.save_file.is_up_to_date = false;
    }

    pub(crate) fn require_human_to_move(&self) -> Result<(), Refusal> {
        if self.game.outcome().is_some() {
            return Err("the game is over: type new, undo or quit".into());
        }
        if self.player(self.game.turn()) != Player::Human {
            return Err("the computer is to move".into());
        }
        Ok(())
    }

    /// Plays a move and announces it.
    pub(crate) fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let before = *self.game.position();
        self.game.play(mv)?;
        let mover = self.label(before.turn());
        let text = before.long_move_text(mv);
        let crowning = if before.crowns(mv) {
            " and is crowned"
        } else {
            ""
        };
        self.say(format!("{mover} plays {text}{crowning}."));
        self.mark_changed();
        Ok(())
    }

    /// Lets the computer move or claim a draw if it is its turn, and returns whether it did.
    pub(crate) fn play_computer_turn(&mut self) -> bool {
        let mover = self.game.turn();
        let Player::Computer(level) = self.player(mover) else {
            return false;
        };
        if self.has_ended() {
            return false;
        }
        if self.computer_wants_to_claim_draw() && self.game.claim_draw().is_ok() {
            self.say(format!("{} claims a draw.", self.label(mover)));
            self.mark_changed();
            return true;
        }
        match Opponent::new(level, self.seed).choose(&self.game) {
            Some(mv) => self.play(mv).is_ok(),
            None => false,
        }
    }

    /// Two computers claim a draw at once. Against a person, a computer that is ahead plays on.
    fn computer_wants_to_claim_draw(&self) -> bool {
        if self.game.claimable_draw().is_none() {
            return false;
        }
        !self.has_a_human() || analysis::accepts_draw(&self.game, self.game.turn())
    }

    /// Saves the game. The players' names are added unless a loaded game brought its own.
    pub(crate) fn save_to(&self, path: &Path) -> Result<(), Failure> {
        let mut tags = self.tags.clone();
        for side in Color::ALL {
            let side_tag = side.to_string();
            if !tags.iter().any(|(name, _)| *name == side_tag) {
                tags.push((side_tag, self.player(side).to_string()));
            }
        }
        files::save(path, &self.game, &tags)
    }
}
