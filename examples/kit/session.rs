//! What a game must offer so that it can be played both in plain lines and on a screen, and saved.

use std::{
    error::Error,
    io,
    path::{Path, PathBuf},
};

use crate::{
    canvas::{Canvas, Spot},
    language::Language,
    notice::Notice,
    save::Source,
};

/// Something that the game has to tell the player.
#[derive(Debug)]
pub enum Message {
    /// One line about what has happened.
    Info(String),
    /// One line about a file, which the player must not miss.
    Warning(String),
    /// The reason why the player's input was refused.
    Error(String),
    /// Many lines, such as the help.
    Page(String),
}

/// What a typed line asks of the kit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Save to this file, or else to the save file.
    Save(Option<PathBuf>),
    /// Leave this game for another.
    Switch(NextGame),
    /// End the program.
    Quit,
}

/// The game for which the player leaves the current one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextGame {
    /// A new game under the same rules.
    New,
    /// The game in this file, or else in the save file.
    Load(Option<PathBuf>),
}

/// The reason why the player's input was refused. The player sees it, and the game goes on.
pub type Refusal = Box<dyn Error>;

/// A game in progress, with its players.
pub trait Session {
    /// The name by which the program is started.
    const PROGRAM: &str;

    /// The language that the players read.
    fn language(&self) -> Language;

    /// The messages that have not been shown yet, the oldest first.
    fn messages(&mut self) -> &mut Vec<Message>;
    /// Carries out a typed move or command, or returns what the kit has to do for it.
    fn execute(&mut self, line: &str) -> Result<Option<Request>, Refusal>;
    /// Makes a computer's move, if one is due, and returns whether one was.
    fn advance(&mut self) -> bool;
    /// Whether a person is among the players.
    fn has_a_human(&self) -> bool;
    /// Whether there is nothing left to play.
    fn is_over(&self) -> bool;
    /// Says who is to move, or how the game ended.
    fn status(&self) -> String;
    /// The board in plain lines.
    fn diagram(&self) -> String;
    /// The last line of output, which scripts read.
    fn last_line(&self) -> String;

    /// The bytes of a save. They must stay the same for as long as the game does.
    fn contents(&self) -> io::Result<Vec<u8>>;
    /// Whether these bytes are a save that this program made, and nothing more.
    fn is_own_save(bytes: &[u8]) -> bool;
    /// Changes to the game in a file. A refusal changes nothing.
    fn load(&mut self, path: &Path) -> Result<Source, Refusal>;
    /// Changes to a new game with the same rules and players.
    fn restart(&mut self) -> Result<(), Refusal>;

    /// Draws the board and what goes beside it, and marks where each spot is.
    fn draw(&self, canvas: &mut Canvas, cursor: Spot);
    /// The spot on which the cursor starts.
    fn initial_cursor(&self) -> Spot;
    /// Acts on a click on a spot, or on Enter with the cursor there.
    fn select(&mut self, spot: Spot) -> Result<(), Refusal>;
    /// Takes back the last selection.
    fn deselect(&mut self);

    /// Puts a notice into the player's language.
    fn translate(&self, notice: Notice) -> String {
        notice.in_language(self.language())
    }

    /// Tells the player why their input was refused.
    fn refuse(&mut self, refusal: Refusal) {
        self.messages().push(Message::Error(refusal.to_string()));
    }
}
