//! Picks games by their tags.

use super::{folded::Folded, players::player_names};
use crate::record::Record;

/// Conditions on a game's tags, all of which must hold. Text is compared without regard to case,
/// accents or spacing.
///
/// ```
/// use checkers_pdn::{Filter, Record};
///
/// let mut record = Record::new();
/// record.set_tag("Black", "Nováková, Šárka")?;
/// record.set_tag("Date", "2024.05.01")?;
///
/// assert!(Filter::new().player("sarka novakova").tag("Date", "2024").matches(&record));
/// assert!(!Filter::new().tag("White", "novak").matches(&record));
/// # Ok::<(), checkers_pdn::EditError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Filter {
    players: Vec<Folded>,
    tags: Vec<TagCondition>,
}

#[derive(Clone, Debug)]
struct TagCondition {
    name: String,
    text: Folded,
}

impl Filter {
    /// A filter that every game passes.
    pub fn new() -> Filter {
        Filter::default()
    }

    /// Requires a player, of either colour, whose name contains the text, or all of the text's words
    /// in any order.
    #[must_use]
    pub fn player(mut self, text: &str) -> Filter {
        self.players.push(Folded::new(text));
        self
    }

    /// Requires a tag with this name, whose value contains the text.
    #[must_use]
    pub fn tag(mut self, name: &str, text: &str) -> Filter {
        self.tags.push(TagCondition {
            name: name.into(),
            text: Folded::new(text),
        });
        self
    }

    /// Whether the game meets every condition.
    pub fn matches(&self, record: &Record) -> bool {
        self.players.iter().all(|text| has_player(record, text))
            && self.tags.iter().all(|tag| has_tag(record, tag))
    }
}

fn has_player(record: &Record, text: &Folded) -> bool {
    player_names(record)
        .map(Folded::new)
        .any(|name| name.contains(text) || name.has_words_of(text))
}

fn has_tag(record: &Record, wanted: &TagCondition) -> bool {
    record.tags().any(|(name, value)| {
        name.eq_ignore_ascii_case(&wanted.name) && Folded::new(value).contains(&wanted.text)
    })
}
