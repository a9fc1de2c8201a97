//! Adds tags to a game, and the result that ends it, which becomes a tag too.

use super::RecordBuilder;
use crate::{
    fault::{Place, quoted},
    limits,
    read::{
        tags::{FOREIGN_TAG, is_standard_name, standard_name},
        token::TagForm,
    },
    record::{EditError, GameResult, Node, Tag, is_no_result, standard_result},
};

impl RecordBuilder {
    /// Gives a tag a name that PDN allows. One in other letters is kept as part of the value.
    fn standardize_name(&mut self, tag: &mut Tag) {
        if is_standard_name(&tag.name) {
            return;
        }
        let name = if tag.name.is_ascii() {
            standard_name(&tag.name)
        } else {
            tag.value = format!("{}={}", tag.name, tag.value);
            FOREIGN_TAG.into()
        };
        if !name.eq_ignore_ascii_case(&tag.name) {
            let typed = quoted(&tag.name);
            let message =
                format!("PDN does not allow the name {typed}, so the tag is kept as {name}");
            self.note(tag.place, message);
        }
        tag.name = name;
    }

    pub(super) fn add_tag(&mut self, mut tag: Tag, form: TagForm) -> Result<(), EditError> {
        self.begin_game(tag.place);
        self.last_tag_line = tag.place.line;
        self.standardize_name(&mut tag);
        if tag.name == "Result"
            && self.score.is_none()
            && !is_no_result(&tag.value)
            && GameResult::parse(&tag.value).is_none()
        {
            self.score = tag.value.parse().ok();
        }
        let flaw = match form {
            TagForm::Regular => None,
            TagForm::Unclosed => Some("is not closed, and is taken to end with its line"),
            TagForm::Unquoted => Some("has no double quotes, and is taken to end at its bracket"),
        };
        if let Some(flaw) = flaw {
            self.note(tag.place, format!("the {} tag {flaw}", tag.name));
        }
        if tag.value.len() > limits::TAG_LEN {
            self.refuse_too_long(tag.place, "a tag", limits::TAG_LEN);
        }
        if self.is_refused {
            return Ok(());
        }
        self.record.add_tag(tag)
    }

    /// Ends the game. The result goes into the Result tag, unless that already says something.
    pub(super) fn add_result(&mut self, place: Place, result: &str) -> Result<(), EditError> {
        self.begin_game(place);
        self.has_ended = true;
        self.end_open_variations(place);
        if result == "*" || self.is_refused {
            return Ok(());
        }
        let tagged = self.record.tag("Result").unwrap_or_default().trim();
        if is_no_result(tagged) {
            return self.record.set_tag("Result", result);
        }
        if is_same_result(tagged, result) {
            return Ok(());
        }
        let tagged = quoted(tagged);
        let message =
            format!("the result {result} is kept as a comment, as the Result tag says {tagged}");
        self.note(place, message);
        self.push_annotation(place, Node::Comment(result.into()))
    }
}

/// Whether two texts are the same, or are spellings of the same result.
fn is_same_result(first: &str, second: &str) -> bool {
    first == second
        || standard_result(first).unwrap_or(first) == second
        || GameResult::parse(first).is_some_and(|result| GameResult::parse(second) == Some(result))
}
