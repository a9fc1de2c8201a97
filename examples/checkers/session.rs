//! Connects the game to the kit, which plays it in plain lines or on a screen.

use kit::{
    canvas::{Canvas, Spot},
    exit::Failure,
    session::{Flow, Message, Refusal, Session},
};

use crate::{board, commands, move_entry, panel, state::GameState};

impl Session for GameState {
    fn messages(&mut self) -> &mut Vec<Message> {
        &mut self.messages
    }

    fn execute(&mut self, line: &str) -> Result<Flow, Refusal> {
        commands::execute(self, line)
    }

    fn advance(&mut self) -> bool {
        self.play_computer_turn()
    }

    fn autosave(&mut self) -> Result<(), Failure> {
        if let Some(path) = self.save_file.outdated_path() {
            self.save_to(path)?;
        }
        self.save_file.is_up_to_date = true;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn status(&self) -> String {
        let game = &self.game;
        if let Some(outcome) = game.outcome() {
            let reason = outcome.reason();
            return match outcome.winner() {
                Some(winner) => format!("{} wins: {reason}.", self.label(winner)),
                None => format!("Drawn: {reason}."),
            };
        }
        let mover = self.label(game.turn());
        if !game.position().huffable().is_empty() {
            format!("{mover} to move, and may huff first.")
        } else if game.claimable_draw().is_some() {
            format!("{mover} to move, and may claim a draw.")
        } else if game.legal_moves().iter().all(|mv| mv.is_capture()) {
            format!("{mover} to move, and must capture.")
        } else {
            format!("{mover} to move.")
        }
    }

    fn diagram(&self) -> String {
        self.board_text()
    }

    fn last_line(&self) -> String {
        let result = match self.game.outcome() {
            None => "unfinished",
            Some(outcome) => match outcome.winner() {
                None => "draw",
                Some(winner) if winner == self.game.rules().first_mover() => "first",
                Some(_) => "second",
            },
        };
        format!("result: {result}")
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
        match board::square_at(self, spot) {
            Some(square) => move_entry::select_square(self, square),
            None => Ok(()),
        }
    }

    fn deselect(&mut self) {
        self.turn.back();
    }
}
