//! The tags that say how a game ended: `Result`, `Termination` and `Ending`.

use checkers_core::{Game, Reason, Rules};

use super::{
    Record,
    result::{GameResult, is_no_result, standard_result},
};
use crate::fault::{Fault, FaultKind, quoted};

const RESULT_TAG: &str = "Result";
/// PDN takes this tag and its values from PGN.
const TERMINATION_TAG: &str = "Termination";
/// This tag holds the exact reason, where the Termination is only "normal".
const ENDING_TAG: &str = "Ending";

const NORMAL: &str = "normal";

/// Every value that PGN gives the Termination tag, and those that leave it unknown.
const STANDARD_TERMINATIONS: [&str; 10] = [
    "abandoned",
    "adjudication",
    "death",
    "emergency",
    NORMAL,
    "rules infraction",
    "time forfeit",
    "unterminated",
    "?",
    "",
];

/// The reasons that make a normal end. Each is written as it prints.
const NORMAL_REASONS: [Reason; 8] = [
    Reason::NoPieces,
    Reason::Blocked,
    Reason::FirstKing,
    Reason::Resignation,
    Reason::Agreement,
    Reason::Repetition,
    Reason::IdleMoves,
    Reason::Ending,
];

/// Words that show the reason in a free text such as "White won on time". The first row that has
/// one of the text's words counts.
const TELLING_WORDS: [(&[&str], Reason); 6] = [
    (&["time", "timeout", "outoftime", "flag"], Reason::Time),
    (
        &["abandoned", "abandonment", "disconnected", "disconnection"],
        Reason::Abandonment,
    ),
    (
        &["forfeit", "forfeited", "infraction", "default", "walkover"],
        Reason::Forfeit,
    ),
    (
        &[
            "adjudication",
            "adjudicated",
            "arbiter",
            "death",
            "emergency",
        ],
        Reason::Adjudication,
    ),
    (&["agreement", "agreed"], Reason::Agreement),
    (
        &["resignation", "resign", "resigns", "resigned"],
        Reason::Resignation,
    ),
];

/// The standard value of the Termination tag.
fn termination(reason: Reason) -> &'static str {
    match reason {
        Reason::Time => "time forfeit",
        Reason::Forfeit => "rules infraction",
        Reason::Abandonment => "abandoned",
        Reason::Adjudication => "adjudication",
        _ => NORMAL,
    }
}

fn is_standard_termination(text: &str) -> bool {
    STANDARD_TERMINATIONS
        .iter()
        .any(|standard| standard.eq_ignore_ascii_case(text))
}

/// The normal reason that prints as exactly this text.
fn normal_reason(text: &str) -> Option<Reason> {
    NORMAL_REASONS
        .into_iter()
        .find(|reason| reason.to_string() == text)
}

/// The reason that a tag's text gives, if it gives one.
fn reason_in(text: &str) -> Option<Reason> {
    let words = text.split(|c: char| !c.is_alphabetic());
    let has = |wanted: &&str| words.clone().any(|word| word.eq_ignore_ascii_case(wanted));
    for (telling, reason) in TELLING_WORDS {
        if telling.iter().any(has) {
            return Some(reason);
        }
    }
    if is_standard_termination(text) {
        return None;
    }
    normal_reason(text)
}

impl Record {
    /// The result in the Result tag, or at the end of the moves.
    pub fn result(&self) -> Option<GameResult> {
        GameResult::parse(&self.find_tag(RESULT_TAG)?.visible_value())
    }

    /// Why the game ended, if a tag says so.
    fn stated_reason(&self) -> Option<Reason> {
        [TERMINATION_TAG, ENDING_TAG]
            .into_iter()
            .find_map(|name| reason_in(self.tag(name)?))
    }

    /// The reason in a Termination tag as version 0.1 wrote it, which had no Ending tag.
    pub(crate) fn old_style_reason(&self) -> Option<Reason> {
        normal_reason(self.tag(TERMINATION_TAG)?)
    }

    /// Sets the Result tag from the game.
    pub(crate) fn state_result(&mut self, game: &Game) {
        let rules = game.rules();
        let result = match game.outcome() {
            Some(outcome) => GameResult::of(outcome, rules).spelling(rules),
            None => "*",
        };
        self.set_tag_if_room(RESULT_TAG, result);
    }

    /// Sets the tags that say why the game ended, if it has.
    pub(crate) fn state_reason(&mut self, game: &Game) {
        let Some(outcome) = game.outcome() else {
            return;
        };
        let termination = termination(outcome.reason());
        self.set_tag_if_room(TERMINATION_TAG, termination);
        if termination == NORMAL {
            self.set_tag_if_room(ENDING_TAG, &outcome.reason().to_string());
        }
    }

    /// Gives the record the ending of this game, and keeps what it said before under other names.
    pub(crate) fn replace_ending(&mut self, game: &Game) {
        if self.tag(RESULT_TAG).is_some_and(|old| !is_no_result(old)) {
            self.set_aside(RESULT_TAG);
        }
        self.set_aside(TERMINATION_TAG);
        self.set_aside(ENDING_TAG);
        self.state_result(game);
        self.state_reason(game);
    }

    /// Gives the Result tag its standard spelling, on the scale of these rules if they are known.
    /// A team score, or a result in a format that the record names, stays as it is.
    pub(crate) fn standardize_result(&mut self, rules: Option<&Rules>) {
        let Some(tag) = self.find_tag(RESULT_TAG) else {
            return;
        };
        let value = tag.visible_value();
        let rules = rules.filter(|_| self.tag("ResultFormat").is_none());
        let spelling = match (self.result(), rules) {
            (Some(result), Some(rules)) => Some(result.spelling(rules)),
            _ if is_no_result(&value) => Some("*"),
            _ => standard_result(&value),
        };
        if let Some(spelling) = spelling {
            self.set_tag_if_room(RESULT_TAG, spelling);
        }
    }

    /// Moves a Termination that is not one of the standard's values to the Ending tag, and puts the
    /// standard value in its place if the text shows which that is.
    pub(crate) fn standardize_termination(&mut self) {
        let Some(text) = self.tag(TERMINATION_TAG) else {
            return;
        };
        if is_standard_termination(text) {
            return;
        }
        let reason = reason_in(text);
        self.rename_tag(TERMINATION_TAG, ENDING_TAG);
        if let Some(reason) = reason {
            self.set_tag_if_room(TERMINATION_TAG, termination(reason));
        }
    }

    /// Ends a game that its moves leave open, as the tags say that it ended. A game that the rules
    /// have ended stays as it is, and gives a note if the result says something else.
    pub(crate) fn apply_result(&self, game: &mut Game) -> Option<Fault> {
        let tag = self.find_tag(RESULT_TAG)?;
        let winner = GameResult::parse(&tag.visible_value())?.winner(game.rules());
        if let Some(outcome) = game.outcome() {
            if outcome.winner() == winner {
                return None;
            }
            let result = quoted(&tag.value);
            let message = format!("the result is {result}, but on the board it is: {outcome}");
            return Some(Fault::new(FaultKind::Irregular, tag.place, message));
        }
        // None of these can fail, since the game is not over.
        let _ = match (winner, self.stated_reason()) {
            (Some(winner), Some(Reason::Time)) => game.lose_on_time(!winner),
            (Some(winner), Some(Reason::Forfeit)) => game.forfeit(!winner),
            (Some(winner), Some(Reason::Abandonment)) => game.abandon(!winner),
            (_, Some(reason)) if termination(reason) != NORMAL => game.adjudicate(winner),
            (Some(winner), _) => game.resign(!winner),
            (None, Some(Reason::Agreement)) => game.agree_draw(),
            (None, _) if game.claimable_draw().is_some() => game.claim_draw(),
            (None, _) => game.agree_draw(),
        };
        None
    }
}
