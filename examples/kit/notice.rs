//! What the kit tells the player about files and unsaved moves. A game may translate it.

use std::{fmt, path::Path};

use crate::save::SaveError;

/// A sentence about saving, loading or leaving. It prints in English.
#[derive(Clone, Copy, Debug)]
pub enum Notice<'a> {
    /// The game was saved to this file.
    Saved(&'a Path),
    /// The game was loaded from this file.
    Loaded(&'a Path),
    /// The game was not saved to this file.
    CannotSave(&'a Path, &'a SaveError),
    /// `save` or `load` was typed alone, and there is no save file.
    NameAFile,
    /// The save of another game was moved out of the way.
    MovedAside {
        /// Its new name.
        to: &'a Path,
        /// The command line that resumes it.
        resume: &'a str,
    },
    /// The loaded file was read with the help of a guess, so it was kept under this name.
    OriginalKept(&'a Path),
    /// The save file must not be replaced any more, so the game is kept in another.
    Diverted {
        /// The file that is left as it is.
        from: &'a Path,
        /// Why it is left.
        reason: &'a SaveError,
        /// The new save file.
        to: &'a Path,
    },
    /// The game that has been left is still in this file.
    LastGameStays(&'a Path),
    /// The game that has been left had unsaved moves.
    LeftUnsaved,
    /// Asks whether to leave a game that has unsaved moves.
    ConfirmLeaving,
}

impl fmt::Display for Notice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Notice::Saved(path) => write!(f, "Saved to {}.", path.display()),
            Notice::Loaded(path) => write!(f, "Loaded {}.", path.display()),
            Notice::CannotSave(path, reason) => {
                write!(f, "cannot save to {}: {reason}", path.display())
            }
            Notice::NameAFile => f.write_str("name a file: save FILE, or load FILE"),
            Notice::MovedAside { to, resume } => write!(
                f,
                "The earlier save was moved to {}. Resume it with: {resume}",
                to.display()
            ),
            Notice::OriginalKept(path) => write!(
                f,
                "The loaded file was not in the standard form, so the original is kept as {}.",
                path.display()
            ),
            Notice::Diverted { from, reason, to } => write!(
                f,
                "The game is now saved to {}. {} is left alone, because {reason}.",
                to.display(),
                from.display()
            ),
            Notice::LastGameStays(path) => write!(
                f,
                "The last game stays in {}. Type save FILE to keep this one.",
                path.display()
            ),
            Notice::LeftUnsaved => f.write_str("The game was left with unsaved moves."),
            Notice::ConfirmLeaving => f.write_str(
                "This game has unsaved moves. Leave it anyway? Type yes, no, or save FILE.",
            ),
        }
    }
}
