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
    /// The name is not one that PDN allows, or a limit would be passed.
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
