//! A game as a command meets it: in a file, under a number, and behind a progress bar.

use std::{
    fmt,
    io::{self, Write},
};

use checkers_core::Color;
use checkers_pdn::{Entry, Fault, FaultKind};
use kit::{exit, progress::ProgressBar, text::printable};

/// How many characters of a player's name a message repeats.
const NAME_CHARS: usize = 60;

/// A game of one of the files. It prints as its number and players: `game 2, Ann – Bo`.
pub(crate) struct FileGame<'a> {
    pub(crate) file: &'a str,
    /// The game's number in its file, from 1, as `--game` takes it.
    pub(crate) number: u64,
    pub(crate) entry: Entry,
    pub(crate) bar: &'a ProgressBar,
    pub(crate) is_output_a_terminal: bool,
}

impl FileGame<'_> {
    /// Whether there is a game at all. A file without one yields an entry whose fault says so.
    pub(crate) fn exists(&self) -> bool {
        let mut faults = self.entry.faults().iter();
        !faults.any(|fault| fault.kind() == FaultKind::NoGame)
    }

    /// Whether anything is left of the game that could be written out.
    pub(crate) fn has_record(&self) -> bool {
        let mut faults = self.entry.faults().iter();
        !faults.any(|fault| fault.kind().voids_record())
    }

    /// The fault as `FILE:LINE:COLUMN: message`, where the message ends by naming the game.
    pub(crate) fn describe(&self, fault: &Fault) -> String {
        if self.exists() {
            format!("{}:{fault} ({self})", self.file)
        } else {
            format!("{}:{fault}", self.file)
        }
    }

    /// Writes a line to standard error, with the bar out of the way.
    pub(crate) fn note(&self, message: impl fmt::Display) {
        self.bar.suspend(|| exit::note(message));
    }

    /// Writes to standard output. On a terminal the text shows at once, clear of the bar.
    pub(crate) fn print<W: Write>(
        &self,
        out: &mut W,
        write: impl FnOnce(&mut W) -> io::Result<()>,
    ) -> io::Result<()> {
        if !self.is_output_a_terminal {
            return write(out);
        }
        self.bar.suspend(|| {
            write(out)?;
            out.flush()
        })
    }

    fn player(&self, side: Color) -> Option<&str> {
        let name = self.entry.player(side)?;
        let end = name.char_indices().nth(NAME_CHARS);
        Some(end.map_or(name, |(end, _)| &name[..end]))
    }
}

impl fmt::Display for FileGame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}", self.number)?;
        let players = [self.player(Color::White), self.player(Color::Black)];
        if players == [None, None] {
            return Ok(());
        }
        let [white, black] = players.map(|name| printable(name.unwrap_or("?")));
        write!(f, ", {white} – {black}")
    }
}
