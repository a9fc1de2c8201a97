//! Opens the games that version 0.1 saved under draw rules which have since been corrected.
//!
//! Such a file has only a GameType, which now names the corrected rules. It is read under the
//! former ones where only those give the ending that it states.

use checkers_core::Rules;

use super::{
    main_line::{Replay, replay},
    reading::Reading,
};
use crate::{
    fault::{Fault, FaultKind},
    record::{GAME_TYPE_TAG, RULES_TAG, Record, is_no_result},
};

/// Each corrected preset's name, and the settings that it had.
const FORMER_RULES: [(&str, &str); 3] = [
    ("international", "endings=international"),
    ("antidraughts", "idle-moves=25,endings=international"),
    ("czech", "drawing=automatic"),
];

/// Keeps a legal replay, unless only the former rules end the game as the record does. A change of
/// rules is noted in `faults`.
pub(super) fn with_former_rules(
    record: &Record,
    current: Replay,
    faults: &mut Vec<Fault>,
) -> Replay {
    if !may_be_old_save(record) || ends_as_stated(record, &current) {
        return current;
    }
    let Some(rules) = former_rules(record, current.reading.rules) else {
        return current;
    };
    let former = replay(record, Reading::upright(rules));
    if !ends_as_stated(record, &former) {
        return current;
    }
    let message = format!("the game is read as {rules}, the draw rules that it was saved under");
    faults.push(Fault::new(FaultKind::Irregular, record.place, message));
    former
}

fn former_rules(record: &Record, rules: Rules) -> Option<Rules> {
    let (_, settings) = FORMER_RULES
        .iter()
        .find(|(name, _)| *name == rules.name())?;
    let game_type = record.tag(GAME_TYPE_TAG)?;
    format!("{game_type},{settings}").parse().ok()
}

/// Version 0.1 gave a finished game its own words in the Termination tag. An unfinished one shows
/// only in the order of its tags.
pub(super) fn may_be_old_save(record: &Record) -> bool {
    let mut tags = record.tags();
    let is_unfinished = tags.next() == Some(("Result", "*"))
        && tags.next().is_some_and(|(name, _)| name == GAME_TYPE_TAG);
    (is_unfinished || record.old_style_reason().is_some()) && record.tag(RULES_TAG).is_none()
}

fn ends_as_stated(record: &Record, replay: &Replay) -> bool {
    let Some(played) = &replay.played else {
        return false;
    };
    let mut game = played.to_game();
    if record.tag("Result").is_none_or(is_no_result) {
        return game.outcome().is_none();
    }
    record.apply_result(&mut game);
    game.outcome().map(|outcome| outcome.reason()) == record.old_style_reason()
}
