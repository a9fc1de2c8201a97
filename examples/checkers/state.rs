//! A game in progress with its two players.

use checkers_core::{Color, Game, MoveError, MoveText, Route, Turn};
use checkers_engine::{Level, Opponent};
use checkers_pdn::Entry;
use kit::{
    language::Language,
    session::{Message, Refusal},
    translate,
};

use crate::{
    aids::Aids,
    analysis,
    files::LoadedGame,
    player::{NamedPlayers, Player, Players},
    words,
};

/// A longer text would not fit the screen's message rows.
const LONGEST_MESSAGE: usize = 130;

/// Everything that the program knows about the game being played.
pub(crate) struct GameState {
    /// The game on the board.
    pub(crate) game: Game,
    /// The whole game, while the player steps through it and `game` is only its start.
    pub(crate) reviewed: Option<Game>,
    /// The game before moves were taken back, for as long as they can be made again.
    pub(crate) taken_back: Option<Game>,
    /// The move that a person is entering, one square at a time.
    pub(crate) turn: Turn,
    pub(crate) players: Players,
    /// The players that the command line named, who overrule those of any loaded game.
    chosen_players: NamedPlayers,
    pub(crate) language: Language,
    /// The language that the command line named, which overrules that of any loaded game.
    chosen_language: Option<Language>,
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
    pub(crate) fn new(
        game: Game,
        chosen_players: NamedPlayers,
        chosen_language: Option<Language>,
        seed: u64,
    ) -> GameState {
        let players = Players::default().overruled_by(&chosen_players);
        GameState {
            turn: Turn::new(game.position()),
            bottom: players.near_side(game.rules()),
            game,
            reviewed: None,
            taken_back: None,
            players,
            chosen_players,
            language: chosen_language.unwrap_or_default(),
            chosen_language,
            seed,
            aids: Aids::default(),
            loaded: None,
            messages: Vec::new(),
        }
    }

    /// Changes to a game from a file, and to the players that it names.
    pub(crate) fn resume(&mut self, loaded: LoadedGame) {
        self.game = loaded.game;
        self.language = self
            .chosen_language
            .or(loaded.language)
            .unwrap_or(self.language);
        self.loaded = Some(loaded.entry);
        self.players = Players::default()
            .overruled_by(&loaded.players)
            .overruled_by(&self.chosen_players);
        self.bottom = self.players.near_side(self.game.rules());
        self.note_change();
        let warnings = loaded.warnings.into_iter().map(Message::Warning);
        self.messages.extend(warnings);
        let rules = self.game.rules();
        for aid in self.aids.unsuited_to(rules, self.language) {
            let warning = translate!(
                self.language,
                "the {aid} that you gave are not used for {rules}",
                "zadané {aid} se pro {rules} nepoužijí"
            );
            self.messages.push(Message::Warning(warning));
        }
    }

    /// Starts again from the same position, with other choices by the computer.
    pub(crate) fn play_again(&mut self) {
        self.game.restart();
        self.seed = self.seed.wrapping_add(1);
        self.loaded = None;
        self.note_change();
    }

    pub(crate) fn player(&self, side: Color) -> &Player {
        self.players.of(side, self.game.rules())
    }

    /// The game that is saved and scored, whatever part of it is on the board.
    pub(crate) fn whole_game(&self) -> &Game {
        self.reviewed.as_ref().unwrap_or(&self.game)
    }

    /// Whether the game has an outcome, or is as long as a game can be.
    pub(crate) fn has_ended(&self) -> bool {
        self.game.outcome().is_some() || self.game.history().len() == Game::MAX_PLIES
    }

    /// What the variant calls this side, such as "Red".
    pub(crate) fn label(&self, side: Color) -> &'static str {
        words::side(self.game.rules(), side, self.language)
    }

    /// A side with the name of its player, if that has one, such as "Red (Ann)".
    pub(crate) fn name(&self, side: Color) -> String {
        match self.player(side).name() {
            Some(name) => format!("{} ({name})", self.label(side)),
            None => self.label(side).to_owned(),
        }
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

    /// Says a text that may be so long that it needs a page.
    pub(crate) fn say_at_length(&mut self, text: String) {
        if text.chars().count() > LONGEST_MESSAGE {
            self.show_page(text);
        } else {
            self.say(text);
        }
    }

    pub(crate) fn show_page(&mut self, text: impl Into<String>) {
        self.messages.push(Message::Page(text.into()));
    }

    /// Drops all that belonged to the game as it was. Every change to the game must call this.
    pub(crate) fn note_change(&mut self) {
        self.reviewed = None;
        self.taken_back = None;
        self.reset_turn();
    }

    /// Drops any half-entered move.
    pub(crate) fn reset_turn(&mut self) {
        self.turn = Turn::new(self.game.position());
    }

    pub(crate) fn require_not_stepping(&self) -> Result<(), Refusal> {
        if self.reviewed.is_some() {
            return Err(translate!(
                self.language,
                "you are stepping through the game: type next, back, close, or play to go on from here",
                "procházíte partii: napište vpřed, vzad, zavřít, nebo hrát a pokračujte odsud"
            )
            .into());
        }
        Ok(())
    }

    pub(crate) fn require_human_to_move(&self) -> Result<(), Refusal> {
        self.require_not_stepping()?;
        if self.game.outcome().is_some() {
            return Err(translate!(
                self.language,
                "the game is over: type new, undo or quit",
                "hra už skončila: napište nová, zpět, nebo konec"
            )
            .into());
        }
        if !self.player(self.game.turn()).is_human() {
            return Err(translate!(
                self.language,
                "the computer is to move",
                "na tahu je počítač"
            )
            .into());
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
            translate!(self.language, " and is crowned", " a má dámu")
        } else {
            String::new()
        };
        self.say(translate!(
            self.language,
            "{mover} plays {text}{crowning}.",
            "{mover} hraje {text}{crowning}."
        ));
        self.note_change();
        Ok(())
    }

    /// Lets the computer move or claim a draw if it is its turn, and returns whether it did.
    pub(crate) fn play_computer_turn(&mut self) -> bool {
        let mover = self.game.turn();
        let &Player::Computer(level) = self.player(mover) else {
            return false;
        };
        if self.has_ended() || self.reviewed.is_some() {
            return false;
        }
        if self.computer_wants_to_claim_draw() && self.game.claim_draw().is_ok() {
            let side = self.label(mover);
            self.say(translate!(
                self.language,
                "{side} claims a draw.",
                "{side} žádá remízu."
            ));
            self.note_change();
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
        if let Some(announcement) = self.aids.announcement(&self.game, self.language) {
            self.say(announcement);
        }
        if let Some(fault) = self.aids.take_fault() {
            let warning = translate!(
                self.language,
                "{fault}",
                "Tabulky koncovek se nepodařilo přečíst."
            );
            self.messages.push(Message::Warning(warning));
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
