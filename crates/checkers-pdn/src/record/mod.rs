//! One game as it is written down.

mod annotation;
mod edit_error;
mod ending;
mod games;
mod result;
mod rules_tags;
mod tags;
mod tree;

use std::num::NonZeroU32;

use checkers_core::{MoveText, Position, variant::Variant};

use self::edit_error::check_limit;
pub use self::{
    annotation::{Comment, Mark},
    edit_error::{EditError, EditErrorKind},
    result::GameResult,
    tree::{Element, Line},
};
pub(crate) use self::{
    edit_error::check_nesting,
    games::standard_move_text,
    result::{is_no_result, split_result, standard_result},
    rules_tags::{GAME_TYPE_TAG, RULES_TAG, VARIANT_TAG, parse_rules},
    tags::{TAG_NAME_LEN, Tag},
    tree::{Item, Node},
};
use crate::{
    fault::{Fault, Place},
    limits,
};

/// The number that a move is written with: `12.` or, for the second player, `12...`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveNumber {
    pub(crate) value: NonZeroU32,
    pub(crate) is_second_player: bool,
}

impl MoveNumber {
    pub(crate) const FIRST: MoveNumber = MoveNumber {
        value: NonZeroU32::MIN,
        is_second_player: false,
    };
}

/// Whose move an item is, where counting plies would not show it: after a set-up, and at the start
/// of a variation that continues the line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KnownTurn {
    pub(crate) index: usize,
    pub(crate) is_second_player: bool,
}

/// A game's tags and its tree of moves, with no rules applied. Records are equal when they say the
/// same, wherever they were read and whatever faults they had.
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
    /// The number of the main line's first move.
    pub(crate) first_number: MoveNumber,
    /// These are in the order of the items. Only the rules can supply them.
    pub(crate) known_turns: Vec<KnownTurn>,
    /// The index in `items` of each variation that has not ended, outermost first.
    open_variations: Vec<usize>,
    /// The bytes of text in the tags and items, which [`limits::GAME_TEXT_LEN`] bounds.
    text_len: usize,
}

impl Record {
    /// A record with no tags and no moves.
    pub fn new() -> Record {
        Record {
            tags: Vec::new(),
            items: Vec::new(),
            faults: Vec::new(),
            place: Place::START,
            first_number: MoveNumber::FIRST,
            known_turns: Vec::new(),
            open_variations: Vec::new(),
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

    /// The main line, from which the variations branch.
    pub fn main_line(&self) -> Line<'_> {
        Line(&self.items)
    }

    /// The first move of the main line.
    pub(crate) fn first_move(&self) -> Option<&MoveText> {
        self.main_line().moves().next()
    }

    /// Whether any move has an alternative.
    pub(crate) fn has_variations(&self) -> bool {
        self.items
            .iter()
            .any(|item| matches!(item.node, Node::Open(_)))
    }

    /// Where the innermost variation that has not ended was begun.
    pub(crate) fn open_variation_place(&self) -> Option<Place> {
        let &start = self.open_variations.last()?;
        Some(self.items[start].place)
    }

    /// Takes the tree of moves out of the record.
    pub(crate) fn take_items(&mut self) -> Vec<Item> {
        self.open_variations = Vec::new();
        self.known_turns = Vec::new();
        self.text_len = self.tags.iter().map(|tag| tag.value.len()).sum();
        std::mem::take(&mut self.items)
    }

    /// Adds items that were taken from a record, unless that would pass a limit.
    pub(crate) fn extend(
        &mut self,
        items: impl IntoIterator<Item = Item>,
    ) -> Result<(), EditError> {
        for Item { node, place } in items {
            match node {
                Node::Open(_) => self.push(Node::OPEN_ENDED, place)?,
                Node::Close => self.end_variation()?,
                _ => self.push(node, place)?,
            }
        }
        Ok(())
    }

    /// Accounts for a change in the bytes of text, unless that would pass the limit.
    fn count_text(&mut self, removed: usize, added: usize) -> Result<(), EditError> {
        let len = self.text_len.saturating_sub(removed) + added;
        check_limit(len, "the length of a game's text", limits::GAME_TEXT_LEN)?;
        self.text_len = len;
        Ok(())
    }

    /// Roughly how much memory the record holds.
    pub(crate) fn size(&self) -> usize {
        self.text_len + size_of_val(&*self.items) + size_of_val(&*self.tags)
    }

    /// Adds a node, unless that would pass a limit.
    #[inline(always)]
    pub(crate) fn push(&mut self, node: Node, place: Place) -> Result<(), EditError> {
        // Room is kept for the bracket that ends each variation, so that ending one cannot fail.
        let closing_brackets =
            self.open_variations.len() + usize::from(matches!(node, Node::Open(_)));
        let count = self.items.len() + 1 + closing_brackets;
        check_limit(count, "the number of moves and comments", limits::ELEMENTS)?;
        match &node {
            Node::Comment(text) | Node::Setup(text) | Node::BadMove(text) => {
                check_limit(text.len(), "the length of a comment", limits::COMMENT_LEN)?;
                self.count_text(0, text.len())?;
            }
            Node::Open(_) => {
                check_nesting(self.open_variations.len() + 1)?;
                self.open_variations.push(self.items.len());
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
        self.push(Node::OPEN_ENDED, self.place)
    }

    /// Ends the innermost variation.
    ///
    /// # Errors
    ///
    /// None has been begun.
    pub fn end_variation(&mut self) -> Result<(), EditError> {
        let Some(start) = self.open_variations.pop() else {
            let message = "there is no variation to end";
            return Err(EditError::new(EditErrorKind::NoVariation, message));
        };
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
