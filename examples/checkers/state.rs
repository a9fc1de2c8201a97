//! A game in progress with its two players.

use checkers_core::{Color, Game, MoveError, MoveText, Route, Turn};
use checkers_engine::{Level, Opponent};
use checkers_pdn::Entry;
use kit::session::{Message, Refusal};

use crate::{
    aids::Aids,
    analysis,
    files::LoadedGame,
    player::{NamedPlayers, Player, Players},
};

/// Everything that the program knows about the game being played.
pub(crate) struct GameState {
    pub(crate) game: Game,
    /// The move that a person is entering, one square at a time.
    pub(crate) turn: Turn,
    pub(crate) players: Players,
    /// The players that the command line named, who overrule those of any loaded game.
    chosen_players: NamedPlayers,
    /// The seed of the computer's choices.
    seed: u64,
    pub(crate) aids: Aids,
    /// The side that is drawn at the bottom of the board.
    pub(crate) bottom: Color,
    /// The game as it was loaded, with the tags and notes that saving keeps.
    pub(crate) loaded: Option<Entry>,
    pub(crate) messages: Vec<Message>,
}

impl GameState {
    pub(crate) fn new(game: Game, chosen_players: NamedPlayers, seed: u64) -> GameState {
        let players = Players::default().overruled_by(chosen_players);
        GameState {
            turn: Turn::new(game.position()),
            bottom: players.near_side(game.rules()),
            game,
            players,
            chosen_players,
            seed,
            aids: Aids::default(),
            loaded: None,
            messages: Vec::new(),
        }
    }

    /// Changes to a game from a file, and to the players that it names.
    pub(crate) fn resume(&mut self, loaded: LoadedGame) {
        self.game = loaded.game;
        self.loaded = Some(loaded.entry);
        self.players = self
            .players
            .overruled_by(loaded.players)
            .overruled_by(self.chosen_players);
        self.bottom = self.players.near_side(self.game.rules());
        self.reset_turn();
        let warnings = loaded.warnings.into_iter().map(Message::Warning);
        self.messages.extend(warnings);
        let rules = self.game.rules();
        for aid in self.aids.unsuited_to(rules) {
            let warning = format!("the {aid} that you gave are not used for {rules}");
            self.messages.push(Message::Warning(warning));
        }
    }

    /// Starts again from the same position, with other choices by the computer.
    pub(crate) fn play_again(&mut self) {
        self.game.restart();
        self.seed = self.seed.wrapping_add(1);
        self.loaded = None;
        self.reset_turn();
    }

    pub(crate) fn player(&self, side: Color) -> Player {
        self.players.of(side, self.game.rules())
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

    /// Drops any half-entered move. Every change to `game` must call this.
    pub(crate) fn reset_turn(&mut self) {
        self.turn = Turn::new(self.game.position());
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

    /// Plays a move by the route that the text names, and announces it.
    pub(crate) fn play(&mut self, text: &MoveText) -> Result<(), MoveError> {
        let before = *self.game.position();
        let ply = self.game.history().len();
        let mv = self.game.play_text(text)?;
        let mover = self.label(before.turn());
        let route = self.game.route(ply);
        let text = route.as_ref().map_or(text, Route::text);
        let crowning = if before.crowns(mv) {
            " and is crowned"
        } else {
            ""
        };
        self.say(format!("{mover} plays {text}{crowning}."));
        self.reset_turn();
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
            self.reset_turn();
            return true;
        }
        let opponent = Opponent::new(level, self.seed);
        let Some(mv) = self.aids.choose(opponent, &self.game) else {
            return false;
        };
        let has_moved = self.play(&self.game.position().long_move_text(mv)).is_ok();
        if level == Level::Master {
            self.announce_ending();
        }
        has_moved
    }

    /// Says who wins by the tables, and warns if they have failed since the last time.
    pub(crate) fn announce_ending(&mut self) {
        if let Some(announcement) = self.aids.announcement(&self.game) {
            self.say(announcement);
        }
        if let Some(fault) = self.aids.take_fault() {
            self.messages.push(Message::Warning(fault.to_string()));
        }
    }

    /// Two computers claim a draw at once. Against a person, a computer that is ahead plays on.
    fn computer_wants_to_claim_draw(&self) -> bool {
        if self.game.claimable_draw().is_none() {
            return false;
        }
        !self.players.has_a_human()
            || analysis::accepts_draw(&self.game, self.game.turn(), &self.aids)
    }
}
