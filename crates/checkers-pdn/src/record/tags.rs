//! A record's tags, such as `[Event "Club night"]`.

use std::borrow::Cow;

use super::{
    Record,
    edit_error::{EditError, EditErrorKind, check_limit},
};
use crate::{
    characters::visible,
    fault::{Place, quoted},
    limits,
};

/// The most bytes that PDN allows in a tag's name.
pub(crate) const TAG_NAME_LEN: usize = 255;

/// The standard's seven tags, in the order in which they head a game.
const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

/// A tag, with the place where it was read.
#[derive(Clone, Debug)]
pub(crate) struct Tag {
    pub(crate) name: String,
    pub(crate) value: String,
    pub(crate) place: Place,
}

impl Tag {
    /// Whether the tag has this name, in any letter case.
    #[inline]
    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// The value without blanks around it, or characters that cannot be seen.
    pub(crate) fn visible_value(&self) -> Cow<'_, str> {
        visible(&self.value)
    }
}

/// Refuses a name that PDN does not allow.
fn check_name(name: &str) -> Result<(), EditError> {
    let is_valid = name.len() <= TAG_NAME_LEN
        && name.starts_with(|c: char| c.is_ascii_uppercase())
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_valid {
        return Ok(());
    }
    let rule = "a tag's name is a capital letter, then up to 254 letters, digits and underscores";
    let message = format!("{}: {rule}", quoted(name));
    Err(EditError::new(EditErrorKind::TagName, message))
}

impl Record {
    /// Each tag's name and value, in order.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.tags.iter().map(|tag| (&*tag.name, &*tag.value))
    }

    /// Each tag's name and value: the standard's seven first, and then the others in their order.
    pub(crate) fn tags_in_written_order(&self) -> Vec<(&str, &str)> {
        let mut tags: Vec<_> = self.tags().collect();
        tags.sort_by_key(|(name, _)| {
            let rank = ROSTER
                .iter()
                .position(|known| known.eq_ignore_ascii_case(name));
            rank.unwrap_or(ROSTER.len())
        });
        tags
    }

    /// Brings the PlyCount tag up to date, if there is one.
    pub(crate) fn recount_plies(&mut self) -> Result<(), EditError> {
        if self.tag("PlyCount").is_none() {
            return Ok(());
        }
        let plies = self.main_line().moves().count();
        self.set_tag("PlyCount", &plies.to_string())
    }

    /// The value of the first tag with this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.find_tag(name).map(|tag| &*tag.value)
    }

    /// The first tag with this name, in any letter case.
    pub(crate) fn find_tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.is_named(name))
    }

    /// The first tag with this name, unless its value is left open.
    pub(crate) fn find_stated_tag(&self, name: &str) -> Option<&Tag> {
        self.find_tag(name)
            .filter(|tag| !matches!(&*tag.visible_value(), "" | "?"))
    }

    /// Gives every tag with this name another.
    pub(crate) fn rename_tag(&mut self, name: &str, new_name: &str) {
        for tag in self.tags.iter_mut().filter(|tag| tag.is_named(name)) {
            tag.name = new_name.into();
        }
    }

    /// Keeps a tag that no longer holds, under a name that starts with `Original`.
    pub(crate) fn set_aside(&mut self, name: &str) {
        self.rename_tag(name, &format!("Original{name}"));
    }

    /// Replaces the value of the first tag with this name, or adds the tag.
    ///
    /// # Errors
    ///
    /// The name is not one that PDN allows, such as one that starts with a small letter, or a limit
    /// would be passed.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        check_name(name)?;
        check_limit(value.len(), "the length of a tag", limits::TAG_LEN)?;
        let Some(index) = self.tags.iter().position(|tag| tag.is_named(name)) else {
            return self.add_tag(Tag {
                name: name.into(),
                value: value.into(),
                place: self.place,
            });
        };
        self.count_text(self.tags[index].value.len(), value.len())?;
        self.tags[index].value = value.into();
        Ok(())
    }

    /// As [`set_tag`](Record::set_tag), for tags from a user, which must not change what the record
    /// says of its game.
    ///
    /// ```
    /// use checkers_core::Game;
    /// use checkers_pdn::{EditErrorKind, Record};
    ///
    /// let mut record = Record::from_game(&Game::default());
    /// record.set_descriptive_tag("Event", "Club night")?;
    /// let refusal = record.set_descriptive_tag("GameType", "20").unwrap_err();
    /// assert_eq!(refusal.kind(), EditErrorKind::DefiningTag);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`set_tag`](Record::set_tag), or it would change the rules, the start or the result.
    pub fn set_descriptive_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        const DEFINING: [&str; 7] = [
            "GameType",
            "HouseRules",
            "Variant",
            "FEN",
            "SetUp",
            "Result",
            "Termination",
        ];
        let defining = DEFINING
            .iter()
            .find(|known| known.eq_ignore_ascii_case(name));
        match defining {
            Some(known) if self.tag(name) != Some(value) => {
                let message = format!("the tag {known} follows from the game, and cannot be set");
                Err(EditError::new(EditErrorKind::DefiningTag, message))
            }
            _ => self.set_tag(name, value),
        }
    }

    /// Sets one of the few short tags that this crate writes itself.
    pub(crate) fn set_tag_if_room(&mut self, name: &str, value: &str) {
        // Only a record at its very limit has no room, and it then loses nothing of its own.
        let _ = self.set_tag(name, value);
    }

    /// Adds a tag after the others, even if one of them has the same name.
    pub(crate) fn add_tag(&mut self, tag: Tag) -> Result<(), EditError> {
        check_limit(self.tags.len() + 1, "the number of tags", limits::TAGS)?;
        self.count_text(0, tag.value.len())?;
        self.tags.push(tag);
        Ok(())
    }

    /// Removes every tag with this name, and returns whether there was one.
    pub fn remove_tag(&mut self, name: &str) -> bool {
        let mut was_found = false;
        for tag in self.tags.extract_if(.., |tag| tag.is_named(name)) {
            self.text_len -= tag.value.len();
            was_found = true;
        }
        was_found
    }
}
