//! What a game must offer so that it can be played both in plain lines and on a screen.

use std::error::Error;

use crate::{
    canvas::{Canvas, Spot},
    exit::Failure,
};

/// Something that the game has to tell the player.
#[derive(Debug)]
pub enum Message {
    /// One line about what has happened.
    Info(String),
    /// The reason why the player's input was refused.
    Error(String),
    /// Many lines, such as the help.
    Page(String),
}

/// Whether the program goes on after the player's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// The program waits for more input.
    Continue,
    /// The player has asked to leave.
    Quit,
}

/// The reason why the player's input was refused. The player sees it, and the game goes on.
pub type Refusal = Box<dyn Error>;

/// A game in progress, with its players.
pub trait Session {
    /// The messages that have not been shown yet, the oldest first.
    fn messages(&mut self) -> &mut Vec<Message>;
    /// Carries out a typed move or command.
    fn execute(&mut self, line: &str) -> Result<Flow, Refusal>;
    /// Makes a computer's move, if one is due, and returns whether one was.
    fn advance(&mut self) -> bool;
    /// Writes the save file, if there is one and the game has changed.
    fn autosave(&mut self) -> Result<(), Failure>;
    /// Whether there is nothing left to play.
    fn is_over(&self) -> bool;
    /// Says who is to move, or how the game ended.
    fn status(&self) -> String;
    /// The board in plain lines.
    fn diagram(&self) -> String;
    /// The last line of output, which scripts read.
    fn last_line(&self) -> String;

    /// Draws the board and what goes beside it, and marks where each spot is.
    fn draw(&self, canvas: &mut Canvas, cursor: Spot);
    /// The spot on which the cursor starts.
    fn initial_cursor(&self) -> Spot;
    /// Acts on a click on a spot, or on Enter with the cursor there.
    fn select(&mut self, spot: Spot) -> Result<(), Refusal>;
    /// Takes back the last selection.
    fn deselect(&mut self);
}

/// Carries out a typed line. A refusal becomes a message, and the game goes on.
pub(crate) fn submit(session: &mut impl Session, line: &str) -> Flow {
    match session.execute(line) {
        Ok(flow) => flow,
        Err(refusal) => {
            report_refusal(session, refusal);
            Flow::Continue
        }
    }
}

pub(crate) fn report_refusal(session: &mut impl Session, refusal: Refusal) {
    session.messages().push(Message::Error(refusal.to_string()));
}
