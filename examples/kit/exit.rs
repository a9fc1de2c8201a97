//! How the programs report errors, and the status with which they end.

use std::{
    error::Error,
    fmt::{self, Display},
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use crate::{language::Language, text::printable, translate};

/// Why a program stops early.
#[derive(Debug)]
pub enum Failure {
    /// The reader of the output has gone. The program ends quietly, with status 0.
    ClosedPipe,
    /// The input breaks a rule. The status is 1.
    BrokenRule(String),
    /// The call is wrong, or a file cannot be read or written. The status is 2.
    WrongCall(String),
}

impl Failure {
    /// Makes a [`Failure::BrokenRule`].
    pub fn rule(message: impl Display) -> Failure {
        Failure::BrokenRule(message.to_string())
    }

    /// Makes a [`Failure::WrongCall`].
    pub fn call(message: impl Display) -> Failure {
        Failure::WrongCall(message.to_string())
    }

    /// Makes the failure for a file that cannot be opened or read.
    pub fn unreadable(path: &Path, error: io::Error) -> Failure {
        Failure::unreadable_in(Language::English, path, error)
    }

    /// As [`unreadable`](Failure::unreadable), in a player's language.
    pub fn unreadable_in(language: Language, path: &Path, error: io::Error) -> Failure {
        let reason = language.io_error(&error);
        Failure::WrongCall(format!("{}: {reason}", path.display()))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::ClosedPipe => Ok(()),
            Failure::BrokenRule(message) | Failure::WrongCall(message) => f.write_str(message),
        }
    }
}

impl Error for Failure {}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::call(error),
        }
    }
}

/// Writes a line to standard error.
pub fn note(message: impl Display) {
    // If standard error is closed, there is nowhere left to report that.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// Reports any failure, and returns the exit status for a program's result.
pub fn finish(result: Result<(), Failure>) -> ExitCode {
    finish_in(Language::English, result)
}

/// As [`finish`], in a player's language.
pub fn finish_in(language: Language, result: Result<(), Failure>) -> ExitCode {
    let (status, message) = match result {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::BrokenRule(message)) => (1, message),
        Err(Failure::WrongCall(message)) => (2, message),
    };
    note(translate!(language, "error: {message}", "chyba: {message}"));
    ExitCode::from(status)
}
