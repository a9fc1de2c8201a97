//! Adds, deletes and promotes a tree's moves.

use std::mem;

use checkers_core::{Game, MoveText};

use super::{Tree, node::NodeId, size::Size};
use crate::record::{
    EditError, EditErrorKind, Node, check_limit, check_nesting, standard_move_text,
};

impl Tree {
    /// Plays a move after a node, and returns the node that it leads to. The move extends the line
    /// if that ends here, and otherwise starts a variation. If it is there already, by the same
    /// route, nothing is added.
    ///
    /// It takes text, since that can name a capture's route. The node's position has the
    /// [`move_text`](checkers_core::Position::move_text) of any legal `Move`.
    ///
    /// # Errors
    ///
    /// The node is deleted or has no position, the move is [not legal](EditError::move_error), or
    /// a limit would be passed.
    pub fn play(&mut self, after: NodeId, text: &MoveText) -> Result<NodeId, EditError> {
        self.require(after)?;
        self.add_move(after, text, self.store[after].next.is_some())
    }

    /// As [`play`](Tree::play), but a new move starts a variation even where the line ends. That
    /// shows how a game might have gone on, and leaves its main line and its result alone.
    ///
    /// # Errors
    ///
    /// As for `play`.
    pub fn play_variation(&mut self, after: NodeId, text: &MoveText) -> Result<NodeId, EditError> {
        self.require(after)?;
        self.add_move(after, text, true)
    }

    fn add_move(
        &mut self,
        parent: NodeId,
        text: &MoveText,
        is_variation: bool,
    ) -> Result<NodeId, EditError> {
        let before = &self.store[parent];
        let Some(position) = before.position else {
            let message = format!("{text} cannot be played, since the position is not known");
            return Err(EditError::new(EditErrorKind::NoPosition, message));
        };
        let mv = position.resolve(text).map_err(EditError::illegal_move)?;
        let find_route = || position.matching_route(mv, text);
        let step = Node::Move(standard_move_text(&position, mv, find_route));
        let is_same = |&child: &NodeId| self.store[child].step.as_ref() == Some(&step);
        if let Some(child) = before.children().find(is_same) {
            return Ok(child);
        }

        let node = before.after(step, Some(mv), Some(position.after_unchecked(mv)));
        check_plies(node.count.played())?;
        let mut size = self.size + Size::ELEMENT;
        if is_variation {
            check_nesting(self.store.variations_around(parent).count() + 1)?;
            size = size + Size::VARIATION;
        }
        self.size.change_to(size)?;
        Ok(self.store.attach(parent, node, is_variation))
    }

    /// Deletes a node and all that follows from it. Its alternatives stay, and stay variations.
    ///
    /// # Errors
    ///
    /// The node is the start, or is deleted already.
    pub fn delete(&mut self, id: NodeId) -> Result<(), EditError> {
        self.require(id)?;
        let Some(parent) = self.store[id].parent else {
            let message = "the start cannot be deleted";
            return Err(EditError::new(EditErrorKind::NoMove, message));
        };
        self.size = self.size.without(Size::of_subtree(&self.store, id));
        self.store.remove(parent, id);
        Ok(())
    }

    /// Makes the variation that a node is in change places with the line that it branches from.
    /// Its [`introduction`](crate::Cursor::introduction) stays before its first move, and so
    /// becomes a comment on the move before.
    ///
    /// ```
    /// use checkers_core::Game;
    /// use checkers_pdn::Tree;
    ///
    /// let mut tree = Tree::from_game(&Game::default());
    /// let start = tree.start().id();
    /// tree.play(start, &"11-15".parse()?)?;
    /// let alternative = tree.play(start, &"9-14".parse()?)?;
    ///
    /// tree.promote(alternative)?;
    /// assert_eq!(tree.start().next().unwrap().id(), alternative);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The node is deleted or in the main line, or a limit would be passed.
    pub fn promote(&mut self, id: NodeId) -> Result<(), EditError> {
        self.require(id)?;
        let first = self.store.variations_around(id).next();
        let Some((first, parent)) = first.and_then(|id| Some((id, self.store[id].parent?))) else {
            let message = "the main line cannot be promoted";
            return Err(EditError::new(EditErrorKind::NoVariation, message));
        };
        let last = self.store.line(first).last().unwrap_or(first);
        check_plies(self.store[last].count.played())?;
        let demoted = self.store[parent].next;
        if let Some(demoted) = demoted {
            let depth = self.store.variations_around(first).count();
            check_nesting(depth + self.store.nesting_after(demoted))?;
        } else {
            self.size = self.size.without(Size::VARIATION);
        }

        let introduction = mem::take(&mut self.store[first].introduction);
        let parent = &mut self.store[parent];
        parent.annotations.afterword.extend(introduction);
        parent.next = Some(first);
        let exchange = |&id: &NodeId| if id == first { demoted } else { Some(id) };
        parent.variations = parent.variations.iter().filter_map(exchange).collect();
        Ok(())
    }
}

/// Refuses a line that would be too long to replay as a game.
fn check_plies(plies: usize) -> Result<(), EditError> {
    check_limit(plies, "the number of plies in a line", Game::MAX_PLIES)
}
