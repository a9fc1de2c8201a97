//! Connects the match to the kit, which plays it in plain lines or on a screen.

use std::{io, path::Path};

use kit::{
    canvas::{Canvas, Spot},
    language::Language,
    save::Source,
    session::{Message, Refusal, Request, Session},
    text::join,
    translate,
};
use square_core::Match;

use crate::{board, commands, files, move_entry, panel, saved::SavedMatch, state::MatchState};

impl Session for MatchState {
    const PROGRAM: &str = "square";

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
        MatchState::has_a_human(self)
    }

    fn is_over(&self) -> bool {
        self.has_ended()
    }

    fn status(&self) -> String {
        if self.has_ended() {
            let leaders = join(self.game().leaders().map(|seat| self.name(seat)), ", ");
            return translate!(
                self.language,
                "The match is over. The richest: {leaders}.",
                "Hra skončila. Nejbohatší: {leaders}."
            );
        }
        let round = self.game().round_number();
        if self.is_round_over() {
            return translate!(
                self.language,
                "Round {round} is over. Press Enter for the next.",
                "Kolo {round} skončilo. Další začnete klávesou Enter."
            );
        }
        let progress = match self.game().rules().rounds() {
            Some(rounds) => format!("{round}/{rounds}"),
            None => round.to_string(),
        };
        let mover = self.name(self.game().turn());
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
        let purses = join(self.game().purses(), ",");
        format!("purses: {purses} bank: {}", self.game().bank())
    }

    fn contents(&self) -> io::Result<Vec<u8>> {
        self.saved.to_bytes()
    }

    fn is_own_save(bytes: &[u8]) -> bool {
        SavedMatch::parse(bytes, Language::English).is_ok()
    }

    fn load(&mut self, path: &Path) -> Result<Source, Refusal> {
        let source = files::read(path, self.language)?;
        self.switch_to(SavedMatch::from_source(&source, self.language)?);
        Ok(source)
    }

    fn restart(&mut self) -> Result<(), Refusal> {
        let players = self.saved.players.clone();
        let seed = self.saved.seed.wrapping_add(1);
        let mut saved = SavedMatch::new(players, seed, Match::new(*self.game().rules()));
        saved.language = self.language;
        self.switch_to(saved);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, cursor: Spot) {
        board::draw(self, canvas, cursor);
        panel::draw(self, canvas);
    }

    fn initial_cursor(&self) -> Spot {
        let board = self.game().rules().board();
        Spot {
            column: board.files() / 2,
            row: board.ranks() / 2,
        }
    }

    fn select(&mut self, spot: Spot) -> Result<(), Refusal> {
        let selection = board::selection_at(self.game().rules().board(), spot);
        move_entry::select(self, selection)
    }

    fn deselect(&mut self) {
        self.selected = None;
    }
}
