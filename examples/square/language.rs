//! The game's words in English and Czech.

use clap::ValueEnum;
use kit::{notice::Notice, save::SaveError};
use serde::{Deserialize, Serialize};
use square_core::{PlayError, PlayErrorKind, Seat};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[value(name = "en")]
    #[serde(rename = "en")]
    English,
    #[value(name = "cs")]
    #[serde(rename = "cs")]
    Czech,
}

/// Formats the English text or the Czech one. Both may name variables, as in `format!`.
macro_rules! translate {
    ($language:expr, $english:literal, $czech:literal) => {
        match $language {
            $crate::language::Language::English => format!($english),
            $crate::language::Language::Czech => format!($czech),
        }
    };
}

pub(crate) use translate;

impl Language {
    pub(crate) fn is_default(&self) -> bool {
        *self == Language::default()
    }

    /// The name of a seat's colour.
    pub(crate) fn colour(self, seat: Seat) -> String {
        match self {
            Language::English => seat.to_string(),
            Language::Czech => ["Červený", "Modrý", "Zelený", "Žlutý"][seat.index()].into(),
        }
    }

    pub(crate) fn help(self) -> &'static str {
        match self {
            Language::English => include_str!("text/help.en.txt"),
            Language::Czech => include_str!("text/help.cs.txt"),
        }
    }

    pub(crate) fn rules(self) -> &'static str {
        match self {
            Language::English => include_str!("text/rules.en.txt"),
            Language::Czech => include_str!("text/rules.cs.txt"),
        }
    }

    pub(crate) fn not_your_turn(self) -> String {
        translate!(self, "it is not your turn", "nejste na tahu")
    }

    pub(crate) fn notice(self, notice: Notice) -> String {
        match self {
            Language::English => notice.to_string(),
            Language::Czech => czech_notice(notice),
        }
    }

    /// The reason for a refusal, followed by its code, which is the same in both languages.
    pub(crate) fn explain(self, error: &PlayError) -> String {
        let code = error.kind();
        if self == Language::Czech
            && let Some(reason) = czech_reason(code)
        {
            return format!("{reason} ({code})");
        }
        format!("{error} ({code})")
    }
}

fn czech_reason(kind: PlayErrorKind) -> Option<&'static str> {
    let reason = match kind {
        PlayErrorKind::BadNotation => "to není tah jako Sc3, Bc3 nebo c3-d4",
        PlayErrorKind::OffBoard => "ten bod na hrací ploše není",
        PlayErrorKind::RoundOver => "kolo už skončilo",
        PlayErrorKind::TouchMove => "musíte táhnout figurkou, které jste se dotkli",
        PlayErrorKind::BigTooEarly => "v úvodních tazích se hraje jen malými figurkami",
        PlayErrorKind::ReserveEmpty => "takovou figurku už v zásobě nemáte",
        PlayErrorKind::NoPiece => "na tom bodě žádná figurka nestojí",
        PlayErrorKind::NotYourPiece => "ta figurka patří jinému hráči",
        PlayErrorKind::SamePoint => "figurka musí jít na jiný bod",
        PlayErrorKind::SmallCannotCover => "malá figurka potřebuje volný bod",
        PlayErrorKind::BigCannotBeCovered => "velkou figurku nelze zakrýt",
        PlayErrorKind::PieceCannotMove => "ta figurka nemá kam táhnout",
        PlayErrorKind::RoundNotOver => "kolo ještě neskončilo",
        PlayErrorKind::MatchOver => "hra už skončila",
        _ => return None,
    };
    Some(reason)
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
        SaveError::Io(error) => error.to_string(),
    }
}
