//! What a record's tags say about its rules. Exporters use them in their own ways:
//!
//! - lidraughts has GameType 99 for International from a position.
//! - PlayStrategy names the game in `Variant` and the players in `P1` and `P2`, and plays every
//!   game on a Russian board.
//! - py-draughts narrows the GameType with a `Variant`. Its American checkers has GameType 23, a
//!   Russian board and no duty to capture.

use checkers_core::{Color, Obligation, Rules};

use super::reading::{Reading, View};
use crate::{
    fault::{Fault, FaultKind, quoted},
    record::{GAME_TYPE_TAG, RULES_TAG, Record, Tag, VARIANT_TAG, parse_rules},
};

/// Sites put these in the Variant tag, where they name no game.
const EMPTY_VARIANTS: [&str; 5] = ["-", "standard", "normal", "from position", "fromposition"];

/// Games that the standard has no GameType for, each after the game whose type may be used for it.
const NARROWER_GAMES: [(Rules, Rules); 3] = [
    (Rules::INTERNATIONAL, Rules::ANTIDRAUGHTS),
    (Rules::INTERNATIONAL, Rules::BREAKTHROUGH),
    (Rules::FRISIAN, Rules::FRYSK),
];

/// Rules that a tag names.
pub(super) struct Statement<'a> {
    pub(super) tag: &'a Tag,
    pub(super) reading: Reading,
    /// What the tags may mean instead, if the moves do not fit.
    pub(super) alternatives: Vec<Reading>,
}

/// What a record's tags say.
pub(super) enum Stated<'a> {
    /// No tag names any rules.
    Nothing,
    Rules(Statement<'a>),
    /// A tag names rules that cannot be read.
    Unknown(Fault),
}

/// Reads the tags. The most exact one counts.
pub(super) fn stated_rules(record: &Record) -> Stated<'_> {
    let variant = record
        .find_stated_tag(VARIANT_TAG)
        .and_then(|tag| variant_statement(record, tag));
    let Some(tag) = record.rules_tag().filter(|tag| !tag.is_named(VARIANT_TAG)) else {
        return variant.map_or(Stated::Nothing, Stated::Rules);
    };
    let is_game_type = tag.is_named(GAME_TYPE_TAG);
    let variant = variant.filter(|_| is_game_type);
    let rules = match parse_rules(tag) {
        Ok(rules) => rules,
        Err(error) => {
            let fault = Fault::new(FaultKind::UnknownRules, tag.place, error.to_string());
            return variant.map_or(Stated::Unknown(fault), Stated::Rules);
        }
    };
    let exact = Statement {
        tag,
        reading: Reading::new(rules, view_of(&tag.value, &rules)),
        alternatives: Vec::new(),
    };
    Stated::Rules(match variant {
        Some(variant) => reconcile(exact, variant),
        None => exact,
    })
}

fn variant_statement<'a>(record: &Record, tag: &'a Tag) -> Option<Statement<'a>> {
    let rules = parse_rules(tag).ok()?;
    let is_playstrategy = record.tag("P1").is_some() && record.tag(GAME_TYPE_TAG).is_none();
    let reading = if is_playstrategy {
        Reading::on_russian_board(rules)
    } else {
        Reading::upright(rules)
    };
    Some(Statement {
        tag,
        reading,
        alternatives: Vec::new(),
    })
}

/// Puts first whichever of the two tags is likelier to be meant.
fn reconcile<'a>(mut game_type: Statement<'a>, mut variant: Statement<'a>) -> Statement<'a> {
    let games = (game_type.reading.rules, variant.reading.rules);
    if games == (Rules::POOL, Rules::ENGLISH) {
        variant.reading = Reading::on_russian_board(Rules::ENGLISH);
        let free = Rules::ENGLISH.builder().obligation(Obligation::Optional);
        variant
            .alternatives
            .extend(free.build().map(Reading::on_russian_board));
    } else if !NARROWER_GAMES.contains(&games) {
        if games.0 != games.1 {
            game_type.alternatives.push(variant.reading);
        }
        return game_type;
    }
    variant.alternatives.push(game_type.reading);
    variant
}

/// Where an algebraic GameType such as `23,B,8,8,A1,1` has `a1`. Its digit names a corner as the
/// first mover sees the board.
fn view_of(game_type: &str, rules: &Rules) -> View {
    // These have `a1` at White's bottom left, bottom right, top left and top right.
    let mut views = [
        View::Upright,
        View::FilesReversed,
        View::RanksReversed,
        View::Turned,
    ];
    let notation = game_type.split(',').nth(4).unwrap_or_default();
    let [b'A' | b'a' | b'S' | b's', digit @ b'0'..=b'3'] = *notation.trim().as_bytes() else {
        return View::Upright;
    };
    if rules.first_mover() == Color::Black {
        views.reverse();
    }
    views[usize::from(digit - b'0')]
}

/// The note that the Variant tag names a game that is not known, if it does.
pub(super) fn unknown_variant_note(record: &Record, rules: Rules) -> Option<Fault> {
    let tag = record.find_stated_tag(VARIANT_TAG)?;
    let value = tag.visible_value();
    let is_empty = |empty: &&str| empty.eq_ignore_ascii_case(&value);
    if EMPTY_VARIANTS.iter().any(is_empty) || parse_rules(tag).is_ok() {
        return None;
    }
    let value = quoted(&value);
    let message = format!("the Variant {value} is not known, and the game is read as {rules}");
    Some(Fault::new(FaultKind::Irregular, tag.place, message))
}

/// The tags that name other rules than these, each with its usual name.
pub(super) fn overruled_tags(
    record: &Record,
    rules: Rules,
) -> impl Iterator<Item = (&'static str, &Tag)> {
    [RULES_TAG, GAME_TYPE_TAG, VARIANT_TAG]
        .into_iter()
        .filter_map(|name| Some((name, record.find_stated_tag(name)?)))
        .filter(move |(_, tag)| !agrees(tag, rules))
}

/// Whether the tag says as much of these rules as a tag of its kind can.
fn agrees(tag: &Tag, rules: Rules) -> bool {
    let Ok(named) = parse_rules(tag) else {
        return tag.is_named(VARIANT_TAG);
    };
    if named == rules {
        return true;
    }
    let named_type = named.game_type().to_string();
    let game_type = rules.game_type().to_string();
    if tag.is_named(VARIANT_TAG) {
        named_type.split(',').next() == game_type.split(',').next()
    } else {
        tag.is_named(GAME_TYPE_TAG) && named_type == game_type
    }
}
