//! A position, as its rules and its FEN.

use alloc::{format, string::String};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Version;
use crate::{
    position::{Position, variant::Variant},
    rules::Rules,
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct StoredPosition {
    version: Version,
    rules: Rules,
    fen: String,
}

impl<V: Variant> Serialize for Position<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredPosition {
            version: Version,
            rules: *self.rules(),
            fen: self.fen(),
        };
        stored.serialize(serializer)
    }
}

impl<'de, V: Variant> Deserialize<'de> for Position<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPosition { rules, fen, .. } = StoredPosition::deserialize(deserializer)?;
        let Some(variant) = variant_for(&rules) else {
            let message =
                format!("the position is one of {rules}, which is not the variant asked for");
            return Err(Error::custom(message));
        };
        Position::from_fen(variant, &fen).map_err(Error::custom)
    }
}

/// Presets as earlier releases stored them, before their draw rules were corrected.
const EARLIER_PRESETS: [&str; 3] = [
    "international,endings=international",
    "czech,drawing=automatic",
    "antidraughts,idle-moves=25,endings=international",
];

/// The variant as which a position with these stored rules loads.
///
/// A variant that is fixed at compile time can only be today's preset. It takes the preset's
/// earlier forms too. They differ only in draw rules, which a position does not apply.
fn variant_for<V: Variant>(stored: &Rules) -> Option<V> {
    if let Some(variant) = V::from_rules(stored) {
        return Some(variant);
    }
    let is_earlier_preset = EARLIER_PRESETS
        .iter()
        .any(|text| text.parse() == Ok(*stored));
    V::from_rules(&stored.name().parse().ok()?).filter(|_| is_earlier_preset)
}
