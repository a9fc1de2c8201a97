//! What the libraries say in English, in the player's language.

use checkers_core::{Color, MoveError, MoveErrorKind, Outcome, Reason, Rules};
use checkers_engine::Score;
use checkers_pdn::{Fault, FaultKind};
use kit::{language::Language, text::join, translate};

use crate::czech_rules;

pub(crate) fn help(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("text/help.en.txt"),
        Language::Czech => include_str!("text/help.cs.txt"),
    }
}

pub(crate) fn rules(rules: &Rules, language: Language) -> String {
    match language {
        Language::English => format!("{rules}\n\n{}", rules.summary()),
        Language::Czech => czech_rules::summary(rules, side(rules, rules.first_mover(), language)),
    }
}

/// What the variant calls a side, such as "Red".
pub(crate) fn side(rules: &Rules, color: Color, language: Language) -> &'static str {
    match (language, rules.color_label(color)) {
        (Language::English, label) => label,
        (Language::Czech, "Red") => "Červený",
        (Language::Czech, "White") => "Bílý",
        (Language::Czech, _) => "Černý",
    }
}

pub(crate) fn score(score: Score, language: Language) -> String {
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => translate!(language, "{score}", "výhra, půltahů: {plies}"),
        (_, Some(plies)) => translate!(language, "{score}", "prohra, půltahů: {plies}"),
        _ => score.to_string(),
    }
}

pub(crate) fn outcome(rules: &Rules, outcome: Outcome, language: Language) -> String {
    let reason = outcome.reason();
    let czech = czech_ending(reason);
    let Some(color) = outcome.winner() else {
        return match reason {
            Reason::Adjudication => translate!(
                language,
                "Drawn by the arbiter's decision.",
                "Remíza: {czech}."
            ),
            _ => translate!(language, "Drawn: {reason}.", "Remíza: {czech}."),
        };
    };
    let winner = side(rules, color, language);
    let loser = side(rules, !color, language);
    match reason {
        _ if language == Language::Czech => format!("{winner} vyhrává: {czech}."),
        Reason::Time => format!("{winner} wins on time."),
        Reason::Forfeit => format!("{winner} wins by forfeit."),
        Reason::Abandonment => format!("{winner} wins: {loser} has abandoned the game."),
        Reason::Adjudication => format!("{winner} wins by the arbiter's decision."),
        _ => format!("{winner} wins: {reason}."),
    }
}

fn czech_ending(reason: Reason) -> &'static str {
    match reason {
        Reason::NoPieces => "jedné straně nezbyl žádný kámen",
        Reason::Blocked => "jedna strana nemá čím táhnout",
        Reason::FirstKing => "má první dámu",
        Reason::Resignation => "soupeř se vzdal",
        Reason::Agreement => "obě strany se dohodly",
        Reason::Repetition => "postavení se opakovalo",
        Reason::IdleMoves => "příliš dlouho táhly jen dámy",
        Reason::Ending => "tato koncovka má omezený počet tahů",
        Reason::Time => "soupeři vypršel čas",
        Reason::Forfeit => "soupeř prohrál kontumačně",
        Reason::Abandonment => "soupeř partii opustil",
        _ => "tak rozhodl rozhodčí",
    }
}

pub(crate) fn refusal(error: &MoveError, language: Language) -> String {
    let reason = czech_refusal(error.kind());
    let candidates = join(error.candidates(), " ");
    if candidates.is_empty() {
        translate!(language, "{error}", "{reason}")
    } else {
        translate!(language, "{error}", "{reason}: {candidates}")
    }
}

fn czech_refusal(kind: MoveErrorKind) -> &'static str {
    match kind {
        MoveErrorKind::BadText => "to není tah jako 11-15 nebo c3-d4",
        MoveErrorKind::OffBoard => "na takovém poli se nehraje",
        MoveErrorKind::Ambiguous => "to může znamenat víc tahů",
        MoveErrorKind::NoPiece => "na tom poli žádný kámen nestojí",
        MoveErrorKind::NotYourPiece => "ten kámen patří soupeři",
        MoveErrorKind::Occupied => "to pole je obsazené",
        MoveErrorKind::MustCapture => "musíte skákat",
        MoveErrorKind::CaptureMustGoOn => "musíte skákat dál",
        MoveErrorKind::MoreCanBeTaken => "musíte vzít co nejvíc kamenů",
        MoveErrorKind::BetterCanBeTaken => "musíte zvolit nejcennější skok",
        MoveErrorKind::KingMustCapture => "přednost má skok dámou",
        MoveErrorKind::ManGoesBackwards => "takto vzad kámen nesmí",
        MoveErrorKind::ManTakesKing => "kámen nesmí vzít dámu",
        MoveErrorKind::TooFar => "to je pro tento kámen příliš daleko",
        MoveErrorKind::CrowningEndsMove => "proměnou v dámu tah končí",
        MoveErrorKind::KingMoveLimit => "tato dáma už táhla příliš mnohokrát za sebou",
        MoveErrorKind::NotHuffable => "ten kámen sfouknout nelze",
        MoveErrorKind::GameOver => "hra už skončila",
        MoveErrorKind::GameTooLong => "partie už delší být nemůže",
        MoveErrorKind::NoDrawToClaim => "o remízu teď žádat nelze",
        _ => "tam tento kámen nemůže",
    }
}

/// A fault in a file, after its line and column.
pub(crate) fn fault(fault: &Fault, language: Language) -> String {
    let reason = match fault.kind() {
        FaultKind::IllegalMove => "tento tah pravidla nedovolují",
        FaultKind::IllegalVariation => "tento tah ve variantě pravidla nedovolují",
        FaultKind::BadSetup => "postavení nelze přečíst, nebo nemůže nastat",
        FaultKind::UnknownRules => "tento druh hry není znám",
        FaultKind::TooLarge => "partie je příliš velká",
        FaultKind::UnclosedComment => "komentář není uzavřen",
        FaultKind::NoGame => "tento text není partie",
        _ => "zápis se tu odchyluje od standardu",
    };
    let place = fault.place();
    translate!(language, "{fault}", "{place}: {reason}")
}
