//! One game as it is written down.

use std::num::NonZeroU32;

use checkers_core::{MoveText, Position, variant::Variant};

use crate::{
    EditError, EditErrorKind, Fault, Line, Mark, Place,
    edit_error::within,
    fault::quoted,
    limits,
    tree::{Item, Node},
};

pub(crate) const TAG_NAME_LEN: usize = 255;

#[derive(Clone, Debug)]
pub(crate) struct Tag {
    pub(crate) name: String,
    pub(crate) value: String,
    pub(crate) place: Place,
}

/// A game's tags and its tree of moves, with no rules applied. Records are equal when they say the same, wherever
/// they were read and whatever faults they had.
///
/// ```
/// use checkers_pdn::{Record, Writer};
///
/// let mut record = Record::new();
/// record.set_tag("Event", "Lesson \"1\"")?;
/// record.push_move("32-28".parse()?)?;
/// record.begin_variation()?;
/// record.push_move("31-27".parse()?)?;
/// record.push_comment("quieter")?;
/// record.end_variation()?;
///
/// let mut out = Vec::new();
/// Writer::new(&mut out).write(&record)?;
/// assert_eq!(out, b"[Event \"Lesson \\\"1\\\"\"]\n\n1. 32-28 (1. 31-27 {quieter}) *\n\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) tags: Vec<Tag>,
    pub(crate) items: Vec<Item>,
    pub(crate) faults: Vec<Fault>,
    pub(crate) place: Place,
    /// The number of the first move, and whether it is the second player's.
    pub(crate) opening: (NonZeroU32, bool),
    /// The indices of the variations that have not ended.
    pub(crate) open: Vec<usize>,
    text_len: usize,
}

impl Record {
    /// A record with no tags and no moves.
    pub fn new() -> Record {
        let (tags, items, faults, open) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        Record {
            tags,
            items,
            faults,
            place: Place::START,
            opening: (NonZeroU32::MIN, false),
            open,
            text_len: 0,
        }
    }

    /// Where the game starts in the input.
    pub fn place(&self) -> Place {
        self.place
    }

    /// What was wrong with the text. Faults against the rules are in the [`Entry`](crate::Entry).
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// Each tag's name and value, in order.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.tags.iter().map(|tag| (&*tag.name, &*tag.value))
    }

    pub(crate) fn find_tag(&self, name: &str) -> Option<&Tag> {
        self.tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The value of the first tag with this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.find_tag(name).map(|tag| &*tag.value)
    }

    /// The main line, from which the variations branch.
    pub fn main_line(&self) -> Line<'_> {
        Line(&self.items)
    }

    /// Replaces the value of the first tag with this name, or adds the tag.
    ///
    /// # Errors
    ///
    /// The name is not one that PDN allows, or a limit would be passed.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        let is_valid = name.starts_with(|c: char| c.is_ascii_uppercase())
            && name
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !is_valid || name.len() > TAG_NAME_LEN {
            let rule =
                "a tag's name is a capital letter, then up to 254 letters, digits and underscores";
            return Err(EditError::new(
                EditErrorKind::TagName,
                format!("{}: {rule}", quoted(name)),
            ));
        }
        within(value.len(), "the length of a tag", limits::TAG_LEN)?;
        let Some(index) = self
            .tags
            .iter()
            .position(|tag| tag.name.eq_ignore_ascii_case(name))
        else {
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

    pub(crate) fn add_tag(&mut self, tag: Tag) -> Result<(), EditError> {
        within(self.tags.len() + 1, "the number of tags", limits::TAGS)?;
        self.count_text(0, tag.value.len())?;
        self.tags.push(tag);
        Ok(())
    }

    /// Removes every tag with this name, and returns whether there was one.
    pub fn remove_tag(&mut self, name: &str) -> bool {
        let removed: Vec<_> = self
            .tags
            .extract_if(.., |tag| tag.name.eq_ignore_ascii_case(name))
            .collect();
        self.text_len -= removed.iter().map(|tag| tag.value.len()).sum::<usize>();
        !removed.is_empty()
    }

    fn count_text(&mut self, removed: usize, added: usize) -> Result<(), EditError> {
        let len = self.text_len.saturating_sub(removed) + added;
        within(len, "the length of a game's text", limits::GAME_TEXT_LEN)?;
        self.text_len = len;
        Ok(())
    }

    /// Roughly how much memory the record holds.
    pub(crate) fn size(&self) -> usize {
        self.text_len + size_of_val(&*self.items) + size_of_val(&*self.tags)
    }

    /// Room is kept for the bracket that ends each open variation.
    #[inline(always)]
    pub(crate) fn push(&mut self, node: Node, place: Place) -> Result<(), EditError> {
        let needed = 1 + usize::from(matches!(node, Node::Open(_)));
        within(
            self.items.len() + self.open.len() + needed,
            "the number of moves and comments",
            limits::ELEMENTS,
        )?;
        match &node {
            Node::Comment(text) | Node::Setup(text) | Node::BadMove(text) => {
                within(text.len(), "the length of a comment", limits::COMMENT_LEN)?;
                self.count_text(0, text.len())?;
            }
            Node::Open(_) => {
                within(
                    self.open.len() + 1,
                    "the nesting of variations",
                    limits::NESTING,
                )?;
                self.open.push(self.items.len());
            }
            _ => {}
        }
        self.items.push(Item { node, place });
        Ok(())
    }

    /// Adds a move to the innermost variation that has not ended, or else to the main line.
    ///
    /// # Errors
    ///
    /// One of the [`limits`] would be passed.
    pub fn push_move(&mut self, text: MoveText) -> Result<(), EditError> {
        self.push(Node::Move(text), self.place)
    }

    /// Adds a mark.
    ///
    /// # Errors
    ///
    /// A limit would be passed.
    pub fn push_mark(&mut self, mark: Mark) -> Result<(), EditError> {
        self.push(Node::Mark(mark), self.place)
    }

    /// Adds a comment, which may hold any text.
    ///
    /// # Errors
    ///
    /// A limit would be passed.
    pub fn push_comment(&mut self, text: &str) -> Result<(), EditError> {
        self.push(Node::Comment(text.into()), self.place)
    }

    /// Adds a position for the line to go on from.
    ///
    /// # Errors
    ///
    /// A limit would be passed.
    pub fn push_setup<V: Variant>(&mut self, position: &Position<V>) -> Result<(), EditError> {
        self.push(Node::Setup(position.fen().into()), self.place)
    }

    /// Begins an alternative to the last move.
    ///
    /// # Errors
    ///
    /// A limit would be passed.
    pub fn begin_variation(&mut self) -> Result<(), EditError> {
        self.push(Node::Open(usize::MAX), self.place)
    }

    /// Ends the innermost variation.
    ///
    /// # Errors
    ///
    /// None has been begun.
    pub fn end_variation(&mut self) -> Result<(), EditError> {
        let start = self.open.pop().ok_or_else(|| {
            EditError::new(EditErrorKind::NoVariation, "there is no variation to end")
        })?;
        self.items[start].node = Node::Open(self.items.len() - start - 1);
        self.items.push(Item {
            node: Node::Close,
            place: self.place,
        });
        Ok(())
    }
}

impl Default for Record {
    fn default() -> Record {
        Record::new()
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        self.tags().eq(other.tags()) && self.items == other.items
    }
}

impl Eq for Record {}
