//! The tags that name a game's rules.

use checkers_core::Rules;

use super::Record;
use super::tags::Tag;
use super::tree::Node;
use crate::fault::{Fault, FaultKind};

/// The tag that holds rules for which a GameType is not enough.
pub(crate) const RULES_TAG: &str = "HouseRules";

/// What a record's tags say about its rules.
pub(crate) enum DeclaredRules<'a> {
    /// No tag names any rules.
    Absent,
    /// This tag names these rules.
    Known { rules: Rules, tag: &'a Tag },
    /// A tag names rules that cannot be read.
    Unknown(Fault),
}

impl Record {
    /// Writes the tags that name these rules.
    pub(crate) fn declare_rules(&mut self, rules: &Rules) {
        let game_type = rules.game_type().to_string();
        self.set_tag_if_room("GameType", &game_type);
        if game_type.parse() != Ok(*rules) {
            self.set_tag_if_room(RULES_TAG, &format!("{rules:#}"));
        }
    }

    /// The rules that the tags name. The most exact tag counts.
    pub(crate) fn declared_rules(&self) -> DeclaredRules<'_> {
        for name in [RULES_TAG, "GameType"] {
            if let Some(tag) = self.find_tag(name)
                && !matches!(tag.value.trim(), "" | "?")
            {
                return match tag.value.parse::<Rules>() {
                    Ok(rules) => DeclaredRules::Known { rules, tag },
                    Err(error) => {
                        let message = error.to_string();
                        DeclaredRules::Unknown(Fault::new(
                            FaultKind::UnknownRules,
                            tag.place,
                            message,
                        ))
                    }
                };
            }
        }
        // Sites also put "Standard" or "From Position" here, so an unknown variant is no fault.
        if let Some(tag) = self.find_tag("Variant")
            && let Ok(rules) = tag.value.parse()
        {
            return DeclaredRules::Known { rules, tag };
        }
        DeclaredRules::Absent
    }

    /// A `classic` game as an `english` one, for programs that take GameType 21 to mean that Black
    /// starts. The move text is the same, and the colours' names are swapped in the players' tags
    /// and in positions. A record that does not name `classic` gives `None`.
    pub fn classic_as_english(&self) -> Option<Record> {
        let DeclaredRules::Known { rules, .. } = self.declared_rules() else {
            return None;
        };
        if rules != Rules::CLASSIC {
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
