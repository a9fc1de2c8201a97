//! Connects the game to the kit, which plays it in plain lines or on a screen.

use std::{io, path::Path};

use checkers_core::MoveError;
use kit::{
    canvas::{Canvas, Spot},
    language::Language,
    save::Source,
    session::{Message, Refusal, Request, Session},
    translate,
};

use crate::{board, commands, files, history, move_entry, panel, state::GameState, words};

impl Session for GameState {
    const PROGRAM: &str = "checkers";

    fn language(&self) -> Language {
        self.language
    }

    fn messages(&mut self) -> &mut Vec<Message> {
        &mut self.messages
    }

    fn execute(&mut self, line: &str) -> Result<Option<Request>, Refusal> {
        commands::execute(self, line)
    }

    fn advance(&mut self) -> bool {
        self.play_computer_turn()
    }

    fn has_a_human(&self) -> bool {
        self.players.has_a_human()
    }

    fn is_over(&self) -> bool {
        self.has_ended() && self.reviewed.is_none()
    }

    fn status(&self) -> String {
        let game = &self.game;
        let language = self.language;
        if let Some(whole) = &self.reviewed {
            let ply = game.history().len();
            let plies = whole.history().len();
            return translate!(
                language,
                "After {ply} of {plies} moves. Type next, back, close, or play (from here).",
                "Tah {ply} z {plies}. Napište vpřed, vzad, zavřít, nebo hrát (odsud)."
            );
        }
        if let Some(outcome) = game.outcome() {
            return words::outcome(game.rules(), outcome, language);
        }
        let remark = if !game.position().huffable().is_empty() {
            translate!(
                language,
                ", and may huff first",
                " a smí nejdřív sfouknout kámen"
            )
        } else if game.claimable_draw().is_some() {
            translate!(language, ", and may claim a draw", " a smí žádat remízu")
        } else if game.legal_moves().iter().all(|mv| mv.is_capture()) {
            translate!(language, ", and must capture", " a musí skákat")
        } else {
            String::new()
        };
        let mover = self.name(game.turn());
        translate!(
            language,
            "{mover} to move{remark}.",
            "Na tahu je {mover}{remark}."
        )
    }

    fn diagram(&self) -> String {
        self.board_text()
    }

    fn last_line(&self) -> String {
        let result = match self.whole_game().outcome() {
            None => "unfinished",
            Some(outcome) => match outcome.winner() {
                None => "draw",
                Some(winner) if winner == self.game.rules().first_mover() => "first",
                Some(_) => "second",
            },
        };
        format!("result: {result}")
    }

    fn contents(&self) -> io::Result<Vec<u8>> {
        files::to_bytes(
            self.whole_game(),
            self.loaded.as_ref(),
            &self.players,
            self.language,
        )
    }

    fn is_own_save(bytes: &[u8]) -> bool {
        files::is_own_save(bytes)
    }

    fn load(&mut self, path: &Path) -> Result<Source, Refusal> {
        let mut source = files::read(path, self.language)?;
        self.resume(files::load(&mut source, None, self.language)?);
        Ok(source)
    }

    fn restart(&mut self) -> Result<(), Refusal> {
        self.play_again();
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, cursor: Spot) {
        board::draw(self, canvas, cursor);
        panel::draw(self, canvas);
    }

    /// The cursor starts on a piece that can move, if there is one.
    fn initial_cursor(&self) -> Spot {
        let mut squares = self.turn.next_squares().chain(self.game.rules().squares());
        match squares.next() {
            Some(square) => board::spot_of(self, square),
            None => Spot::default(),
        }
    }

    fn select(&mut self, spot: Spot) -> Result<(), Refusal> {
        if self.reviewed.is_some() {
            history::step(self, 1);
            return Ok(());
        }
        match board::square_at(self, spot) {
            Some(square) => move_entry::select_square(self, square),
            None => Ok(()),
        }
    }

    fn deselect(&mut self) {
        if self.reviewed.is_some() {
            history::step(self, -1);
        } else {
            self.turn.back();
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        let reason = match refusal.downcast_ref::<MoveError>() {
            Some(error) => words::refusal(error, self.language),
            None => refusal.to_string(),
        };
        self.messages.push(Message::Error(reason));
    }
}
