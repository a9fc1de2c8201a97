//! The languages that the games speak.

use std::{io, str::FromStr};

/// A language. Its text form is `en` or `cs`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Czech.
    Czech,
}

/// Formats the English text or the Czech one. Both may name variables, as in `format!`.
#[macro_export]
macro_rules! translate {
    ($language:expr, $english:literal, $czech:literal) => {
        match $language {
            $crate::language::Language::English => format!($english),
            $crate::language::Language::Czech => format!($czech),
        }
    };
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Language, &'static str> {
        match code.to_ascii_lowercase().as_str() {
            "en" => Ok(Language::English),
            "cs" => Ok(Language::Czech),
            _ => Err("expected en or cs"),
        }
    }
}

impl Language {
    /// Whether it is English.
    pub fn is_default(&self) -> bool {
        *self == Language::default()
    }

    /// Says why the system refused.
    pub fn io_error(self, error: &io::Error) -> String {
        if self == Language::English {
            return error.to_string();
        }
        match error.kind() {
            io::ErrorKind::NotFound => "takový soubor nebo složka neexistuje".into(),
            io::ErrorKind::PermissionDenied => "chybí oprávnění".into(),
            io::ErrorKind::IsADirectory => "to je složka".into(),
            io::ErrorKind::StorageFull => "na disku není místo".into(),
            _ => match error.raw_os_error() {
                Some(code) => format!("systém hlásí chybu {code}"),
                None => "systém hlásí chybu".into(),
            },
        }
    }
}
