//! What the kit tells the player about files and unsaved moves.

use std::{fmt, path::Path};

use crate::{language::Language, save::SaveError};

/// A sentence about saving, loading or leaving. It prints in English, or is put into
/// [another language](Notice::in_language).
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

impl Notice<'_> {
    /// The sentence in this language.
    pub fn in_language(self, language: Language) -> String {
        match language {
            Language::English => self.to_string(),
            Language::Czech => czech_notice(self),
        }
    }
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

fn czech_notice(notice: Notice) -> String {
    match notice {
        Notice::Saved(path) => format!("Uloženo do {}.", path.display()),
        Notice::Loaded(path) => format!("Načteno z {}.", path.display()),
        Notice::CannotSave(path, reason) => {
            let reason = czech_save_error(reason);
            format!("nelze uložit do {}: {reason}", path.display())
        }
        Notice::NameAFile => "zadejte soubor: uložit SOUBOR, nebo načíst SOUBOR".into(),
        Notice::MovedAside { to, resume } => format!(
            "Dříve uložená hra byla přesunuta do {}. Pokračovat v ní můžete příkazem: {resume}",
            to.display()
        ),
        Notice::OriginalKept(path) => format!(
            "Načtený soubor neměl standardní podobu, a proto originál zůstává v {}.",
            path.display()
        ),
        Notice::Diverted { from, reason, to } => format!(
            "Hra se nyní ukládá do {}. Do {} uložit nelze: {}.",
            to.display(),
            from.display(),
            czech_save_error(reason)
        ),
        Notice::LastGameStays(path) => format!(
            "Předchozí hra zůstává v {}. Tuto uložíte příkazem uložit SOUBOR.",
            path.display()
        ),
        Notice::LeftUnsaved => "Opuštěná hra měla neuložené tahy.".into(),
        Notice::ConfirmLeaving => {
            "Hra má neuložené tahy. Přesto ji opustit? Napište ano, ne, nebo uložit SOUBOR.".into()
        }
    }
}

fn czech_save_error(error: &SaveError) -> String {
    match error {
        SaveError::Foreign => {
            "soubor obsahuje něco jiného než hru uloženou tímto programem, zadejte jiný".into()
        }
        SaveError::NotAFile => "to není soubor".into(),
        SaveError::ReadOnly => "soubor nebo jeho složka je jen pro čtení".into(),
        SaveError::Changed => "soubor mezitím změnil jiný program".into(),
        SaveError::Io(error) => Language::Czech.io_error(error),
    }
}
