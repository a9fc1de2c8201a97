//! The tags that name a game's rules.

use checkers_core::{Rules, RulesError};

use super::{Record, tags::Tag, tree::Node};

/// The tag that holds rules for which a GameType is not enough.
pub(crate) const RULES_TAG: &str = "HouseRules";
pub(crate) const GAME_TYPE_TAG: &str = "GameType";
/// Sites and libraries name the game in this tag, which is not in the standard.
pub(crate) const VARIANT_TAG: &str = "Variant";

/// The rules that one of those tags names.
pub(crate) fn parse_rules(tag: &Tag) -> Result<Rules, RulesError> {
    match &*tag.visible_value() {
        // These are lidraughts' type for a game from a position, and py-draughts' name.
        "99" | "Standard (international) checkers" => Ok(Rules::INTERNATIONAL),
        value => value.parse(),
    }
}

impl Record {
    /// Writes the tags that name these rules.
    pub(crate) fn declare_rules(&mut self, rules: &Rules) {
        let game_type = rules.game_type().to_string();
        self.set_tag_if_room(GAME_TYPE_TAG, &game_type);
        if game_type.parse() != Ok(*rules) {
            self.set_tag_if_room(RULES_TAG, &format!("{rules:#}"));
        }
    }

    /// The most exact of the tags that name rules.
    pub(crate) fn rules_tag(&self) -> Option<&Tag> {
        [RULES_TAG, GAME_TYPE_TAG, VARIANT_TAG]
            .into_iter()
            .find_map(|name| self.find_stated_tag(name))
    }

    /// A `classic` game as an `english` one, for programs that take GameType 21 to mean that Black
    /// starts. The move text is the same, and the colours' names are swapped in the players' tags
    /// and in positions. A record that does not name `classic` gives `None`.
    pub fn classic_as_english(&self) -> Option<Record> {
        if parse_rules(self.rules_tag()?) != Ok(Rules::CLASSIC) {
            return None;
        }
        let mut record = self.clone();
        record.remove_tag(RULES_TAG);
        record.declare_rules(&Rules::ENGLISH);
        for tag in &mut record.tags {
            if let Some(rest) = tag.name.strip_prefix("White") {
                tag.name = format!("Black{rest}");
            } else if let Some(rest) = tag.name.strip_prefix("Black") {
                tag.name = format!("White{rest}");
            } else if tag.name == "FEN" {
                tag.value = swap_colors(&tag.value);
            }
        }
        for item in &mut record.items {
            if let Node::Setup(fen) = &mut item.node {
                *fen = swap_colors(fen).into();
            }
        }
        Some(record)
    }
}

/// A FEN with White and Black exchanged, and every piece left on its square.
fn swap_colors(fen: &str) -> String {
    let mut fields = Vec::new();
    for field in fen.split(':') {
        // Only a letter that starts a field is a colour: the others are files.
        fields.push(match field.trim_start().split_at_checked(1) {
            Some(("W" | "w", rest)) => format!("B{rest}"),
            Some(("B" | "b", rest)) => format!("W{rest}"),
            _ => field.into(),
        });
    }
    fields.join(":")
}
