//! Connects the match to the kit, which plays it in plain lines or on a screen.

use kit::{
    canvas::{Canvas, Spot},
    exit::Failure,
    session::{Flow, Message, Refusal, Session},
    text::join,
};

use crate::{board, commands, language::translate, move_entry, panel, state::MatchState};

impl Session for MatchState {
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
            self.saved.write(path)?;
        }
        self.save_file.is_up_to_date = true;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn status(&self) -> String {
        if self.has_ended() {
            let leaders = join(self.game.leaders().map(|seat| self.name(seat)), ", ");
            return translate!(
                self.language,
                "The match is over. The richest: {leaders}.",
                "Hra skončila. Nejbohatší: {leaders}."
            );
        }
        let round = self.game.round_number();
        if self.is_round_over() {
            return translate!(
                self.language,
                "Round {round} is over. Press Enter for the next.",
                "Kolo {round} skončilo. Další začnete klávesou Enter."
            );
        }
        let progress = match self.game.rules().rounds() {
            Some(rounds) => format!("{round}/{rounds}"),
            None => round.to_string(),
        };
        let mover = self.name(self.game.turn());
        translate!(
            self.language,
            "Round {progress}. {mover} to move.",
            "Kolo {progress}. Na tahu je {mover}."
        )
    }

    fn diagram(&self) -> String {
        self.board_text()
    }

    fn last_line(&self) -> String {
        let purses = join(self.game.purses(), ",");
        format!("purses: {purses} bank: {}", self.game.bank())
    }

    fn draw(&self, canvas: &mut Canvas, cursor: Spot) {
        board::draw(self, canvas, cursor);
        panel::draw(self, canvas);
    }

    fn initial_cursor(&self) -> Spot {
        let board = self.game.rules().board();
        Spot {
            column: board.files() / 2,
            row: board.ranks() / 2,
        }
    }

    fn select(&mut self, spot: Spot) -> Result<(), Refusal> {
        let selection = board::selection_at(self.game.rules().board(), spot);
        move_entry::select(self, selection)
    }

    fn deselect(&mut self) {
        self.selected = None;
    }
}
