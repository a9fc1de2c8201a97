//! The game's words in English and Czech.

use kit::{language::Language, translate};
use square_core::{BoardError, BoardErrorKind, PlayError, PlayErrorKind, Seat};

/// The name of a seat's colour.
pub(crate) fn colour(seat: Seat, language: Language) -> String {
    match language {
        Language::English => seat.to_string(),
        Language::Czech => ["Červený", "Modrý", "Zelený", "Žlutý"][seat.index()].into(),
    }
}

pub(crate) fn help(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("text/help.en.txt"),
        Language::Czech => include_str!("text/help.cs.txt"),
    }
}

pub(crate) fn rules(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("text/rules.en.txt"),
        Language::Czech => include_str!("text/rules.cs.txt"),
    }
}

pub(crate) fn not_your_turn(language: Language) -> String {
    translate!(language, "it is not your turn", "nejste na tahu")
}

/// The reason for a refusal. In English its code follows, for scripts.
pub(crate) fn explain(error: &PlayError, language: Language) -> String {
    match language {
        Language::English => format!("{error} ({})", error.kind()),
        Language::Czech => czech_reason(error.kind()).into(),
    }
}

pub(crate) fn explain_board(error: &BoardError, language: Language) -> String {
    let reason = match error.kind() {
        BoardErrorKind::TooLong => "text je příliš dlouhý",
        BoardErrorKind::BadCell => "pole má obsahovat tečku, nebo násobek pěti do 100 000",
        BoardErrorKind::Ragged => "řádky nemají stejný počet polí",
        BoardErrorKind::Size => "plocha má mít na každé straně 3 až 7 polí",
        _ => "zápis není jednoznačný; do prázdných polí napište tečku",
    };
    let line = error.line();
    let column = error.column();
    translate!(
        language,
        "{error}",
        "řádek {line}, sloupec {column}: {reason}"
    )
}

fn czech_reason(kind: PlayErrorKind) -> &'static str {
    match kind {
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
        PlayErrorKind::RecordFull => "záznam hry je plný",
        _ => "to pravidla nedovolují",
    }
}
