//! Connects the game to the kit, which plays it in plain lines or on a screen.

use std::{io, path::Path};

use checkers_core::{Outcome, Reason};
use kit::{
    canvas::{Canvas, Spot},
    save::Source,
    session::{Message, Refusal, Request, Session},
};

use crate::{board, commands, files, move_entry, panel, state::GameState};

impl Session for GameState {
    const PROGRAM: &str = "checkers";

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
        self.has_ended()
    }

    fn status(&self) -> String {
        let game = &self.game;
        if let Some(outcome) = game.outcome() {
            return describe_outcome(self, outcome);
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

    fn contents(&self) -> io::Result<Vec<u8>> {
        files::to_bytes(&self.game, self.loaded.as_ref(), self.players)
    }

    fn is_own_save(bytes: &[u8]) -> bool {
        files::is_own_save(bytes)
    }

    fn load(&mut self, path: &Path) -> Result<Source, Refusal> {
        let mut source = files::read(path)?;
        self.resume(files::load(&mut source, None)?);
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
        match board::square_at(self, spot) {
            Some(square) => move_entry::select_square(self, square),
            None => Ok(()),
        }
    }

    fn deselect(&mut self) {
        self.turn.back();
    }
}

fn describe_outcome(state: &GameState, outcome: Outcome) -> String {
    let Some(side) = outcome.winner() else {
        return match outcome.reason() {
            Reason::Adjudication => "Drawn by the arbiter's decision.".into(),
            reason => format!("Drawn: {reason}."),
        };
    };
    let winner = state.label(side);
    let loser = state.label(!side);
    match outcome.reason() {
        Reason::Time => format!("{winner} wins on time."),
        Reason::Forfeit => format!("{winner} wins by forfeit."),
        Reason::Abandonment => format!("{winner} wins: {loser} has abandoned the game."),
        Reason::Adjudication => format!("{winner} wins by the arbiter's decision."),
        reason => format!("{winner} wins: {reason}."),
    }
}
