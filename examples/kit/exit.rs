//! How the programs end: 1 when the input breaks a rule, 2 for a wrong call or an unreadable file.

use std::{fmt::Display, io, io::Write, process::ExitCode};

/// Why a program stops early.
#[derive(Debug)]
pub struct Failure {
    status: u8,
    message: Option<String>,
}

impl Failure {
    /// The input breaks a rule.
    pub fn rule(message: impl Display) -> Failure {
        Failure {
            status: 1,
            message: Some(message.to_string()),
        }
    }

    /// The call is wrong, or a file cannot be read or written.
    pub fn call(message: impl Display) -> Failure {
        Failure {
            status: 2,
            message: Some(message.to_string()),
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.message.as_deref().unwrap_or_default())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure {
                status: 0,
                message: None,
            },
            _ => Failure::call(error),
        }
    }
}

/// Text with nothing in it that a terminal would obey.
pub fn printable(text: impl Display) -> String {
    let is_safe = |c: char| {
        !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.to_string()
        .chars()
        .map(|c| {
            if is_safe(c) {
                c.to_string()
            } else {
                c.escape_default().to_string()
            }
        })
        .collect()
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// The exit status for a program's result, after reporting any failure.
pub fn finish(result: Result<(), Failure>) -> ExitCode {
    let Err(Failure { status, message }) = result else {
        return ExitCode::SUCCESS;
    };
    if let Some(message) = message {
        note(format_args!("error: {message}"));
    }
    ExitCode::from(status)
}
