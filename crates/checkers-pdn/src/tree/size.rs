//! Counts what a tree's record will hold, so that an edit past a limit is refused at once.

use std::{iter::Sum, ops::Add};

use super::{
    node::{Annotations, NodeId},
    store::Store,
};
use crate::record::{EditError, Node, check_element_count, check_text_len};

/// A share of the limits of one game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Size {
    elements: usize,
    text_len: usize,
}

impl Size {
    /// A move or a mark.
    pub(super) const ELEMENT: Size = Size {
        elements: 1,
        text_len: 0,
    };
    /// A variation's two brackets, and the move that it may have to repeat.
    pub(super) const VARIATION: Size = Size {
        elements: 3,
        text_len: 0,
    };

    pub(super) fn of_tags(text_len: usize) -> Size {
        Size {
            elements: 0,
            text_len,
        }
    }

    fn of_text(text: &str) -> Size {
        Size {
            text_len: text.len(),
            ..Size::ELEMENT
        }
    }

    pub(super) fn of_annotations(annotations: &Annotations) -> Size {
        let marks: Size = annotations.marks.iter().map(|_| Size::ELEMENT).sum();
        marks + annotations.all_comments().map(Size::of_text).sum()
    }

    /// The size of a node and of all that follows from it.
    pub(super) fn of_subtree(store: &Store, top: NodeId) -> Size {
        store.subtree(top).map(|id| Size::of_node(store, id)).sum()
    }

    fn of_node(store: &Store, id: NodeId) -> Size {
        let node = &store[id];
        let mut size = match &node.step {
            Some(Node::BadMove(text) | Node::Setup(text)) => Size::of_text(text),
            Some(_) => Size::ELEMENT,
            None => Size::default(),
        };
        if store.starts_variation(id) {
            size = size + Size::VARIATION;
        }
        let introduction = node.introduction.iter().map(|text| Size::of_text(text));
        size + introduction.sum() + Size::of_annotations(&node.annotations)
    }

    /// The size without a part of it.
    pub(super) fn without(self, part: Size) -> Size {
        Size {
            elements: self.elements - part.elements,
            text_len: self.text_len - part.text_len,
        }
    }

    /// Takes a new size, unless that grows past a limit.
    pub(super) fn change_to(&mut self, new: Size) -> Result<(), EditError> {
        if new.elements > self.elements {
            check_element_count(new.elements)?;
        }
        if new.text_len > self.text_len {
            check_text_len(new.text_len)?;
        }
        *self = new;
        Ok(())
    }
}

impl Add for Size {
    type Output = Size;

    fn add(self, other: Size) -> Size {
        Size {
            elements: self.elements + other.elements,
            text_len: self.text_len + other.text_len,
        }
    }
}

impl Sum for Size {
    fn sum<I: Iterator<Item = Size>>(sizes: I) -> Size {
        sizes.fold(Size::default(), Add::add)
    }
}
