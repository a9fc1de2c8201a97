//! What the two ways of playing, in plain lines and on a screen, need of a game.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
};

use crate::{canvas::Canvas, exit::Failure};

/// A place on the board as it is drawn: a column and a row from the top left.
pub type Spot = (usize, usize);

/// Something that the game has to say.
pub enum Message {
    /// What has happened.
    News(String),
    /// Why a line was refused.
    Mistake(String),
    /// Many lines, such as the help.
    Page(String),
}

/// A game in progress, with its players.
pub trait Session {
    /// What there is to say, the oldest first.
    fn outbox(&mut self) -> &mut Vec<Message>;
    /// Carries out a typed line, or says why not. Gives `false` to quit.
    fn obey(&mut self, line: &str) -> Result<bool, String>;
    /// Makes a computer's move, if one is due, and returns whether one was.
    fn advance(&mut self) -> bool;
    /// Writes the save file, if there is one and the game has changed.
    fn autosave(&mut self) -> Result<(), Failure>;
    fn is_over(&self) -> bool;
    /// Who is to move, or how the game ended.
    fn status(&self) -> String;
    /// The board in plain lines.
    fn diagram(&self) -> String;
    /// The last line of plain output, which scripts read.
    fn last_line(&self) -> String;

    /// Draws the board and what goes beside it, and says where each spot is.
    fn draw(&self, canvas: &mut Canvas, cursor: Spot);
    /// The spot for the cursor to start on.
    fn home(&self) -> Spot;
    /// Chooses a spot.
    fn choose(&mut self, spot: Spot);
    /// Takes back the last choice.
    fn unchoose(&mut self);

    /// Takes what there is to say.
    fn messages(&mut self) -> Vec<Message> {
        std::mem::take(self.outbox())
    }

    /// Carries out a typed line. A mistake is reported and the game goes on. Returns `false` to quit.
    fn command(&mut self, line: &str) -> bool {
        self.obey(line).unwrap_or_else(|mistake| {
            self.outbox().push(Message::Mistake(mistake));
            true
        })
    }
}

/// Plays on a screen if there is a person at one, and otherwise in plain lines.
pub fn play(session: &mut impl Session, plain: bool) -> Result<(), Failure> {
    session.autosave()?;
    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    if has_screen && !plain {
        crate::screen::play(session)
    } else {
        crate::lines::play(session)
    }
}

/// A seed for when none is given.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}

/// A line's first word in lower case, and the rest.
pub fn split_command(line: &str) -> (String, &str) {
    let (word, rest) = line
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or((line.trim(), ""));
    (word.to_lowercase(), rest.trim())
}
