//! The game's words in English and Czech.

use clap::ValueEnum;
use square_core::{PlayError, PlayErrorKind, Seat};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Language {
    En,
    Cs,
}

/// Formats the English text or the Czech.
macro_rules! words {
    ($language:expr, $english:literal, $czech:literal) => {
        if $language == $crate::language::Language::Cs {
            format!($czech)
        } else {
            format!($english)
        }
    };
}

pub(crate) use words;

impl Language {
    pub fn colour(self, seat: Seat) -> String {
        if self == Language::Cs {
            ["Červený", "Modrý", "Zelený", "Žlutý"][seat.index()].into()
        } else {
            seat.to_string()
        }
    }

    pub fn help(self) -> &'static str {
        if self == Language::Cs {
            include_str!("text/help.cs.txt")
        } else {
            include_str!("text/help.en.txt")
        }
    }

    pub fn rules(self) -> &'static str {
        if self == Language::Cs {
            include_str!("text/rules.cs.txt")
        } else {
            include_str!("text/rules.en.txt")
        }
    }

    /// The reason for a refusal, with its code.
    pub fn reason(self, error: &PlayError) -> String {
        let czech = match error.kind() {
            _ if self == Language::En => None,
            PlayErrorKind::BadNotation => Some("to není tah jako Sc3, Bc3 nebo c3-d4"),
            PlayErrorKind::OffBoard => Some("ten bod na hrací ploše není"),
            PlayErrorKind::RoundOver => Some("kolo už skončilo"),
            PlayErrorKind::TouchMove => Some("musíte táhnout figurkou, které jste se dotkli"),
            PlayErrorKind::BigTooEarly => Some("v úvodních tazích se hraje jen malými figurkami"),
            PlayErrorKind::ReserveEmpty => Some("takovou figurku už v zásobě nemáte"),
            PlayErrorKind::NoPiece => Some("na tom bodě žádná figurka nestojí"),
            PlayErrorKind::NotYourPiece => Some("ta figurka patří jinému hráči"),
            PlayErrorKind::SamePoint => Some("figurka musí jít na jiný bod"),
            PlayErrorKind::SmallCannotCover => Some("malá figurka potřebuje volný bod"),
            PlayErrorKind::BigCannotBeCovered => Some("velkou figurku nelze zakrýt"),
            PlayErrorKind::PieceCannotMove => Some("ta figurka nemá kam táhnout"),
            PlayErrorKind::RoundNotOver => Some("kolo ještě neskončilo"),
            PlayErrorKind::MatchOver => Some("hra už skončila"),
            _ => None,
        };
        format!(
            "{} ({})",
            czech.map_or_else(|| error.to_string(), String::from),
            error.kind()
        )
    }
}
