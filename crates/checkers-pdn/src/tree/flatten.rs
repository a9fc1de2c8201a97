//! Makes a record of a tree.

use checkers_core::Game;

use super::{
    Tree,
    node::{NodeId, TreeNode},
    store::Store,
};
use crate::{
    record::{EditError, Node, Record},
    replay::standardized,
};

impl Tree {
    /// The record of the tree as it is now, within PDN 3.0, for a [`Writer`](crate::Writer). Tags
    /// are set on the record.
    ///
    /// If the main line has changed, the result is the one on the board, and the former one is kept
    /// in tags such as `OriginalResult`.
    ///
    /// # Errors
    ///
    /// The game was read close to a limit of size, and its standard spelling is past that limit.
    pub fn to_record(&self) -> Result<Record, EditError> {
        let mut record = self.header.clone();
        // Rules that were only a guess are named once a move depends on them.
        if self.nodes().any(|node| node.played().is_some()) {
            record.declare_rules(&self.rules);
            // A side to move that the first move showed must outlast that move.
            if let Some(start) = self.start().position()
                && record.find_stated_tag("FEN").is_some()
            {
                record.set_tag_if_room("FEN", &start.fen());
            }
        }
        let mut flattener = Flattener {
            store: &self.store,
            record: &mut record,
        };
        flattener.push_line(NodeId::START)?;
        if !self.main_steps().eq(&self.first_main_line) {
            record.recount_plies()?;
            record.replace_ending(&self.last_known_game());
        }
        Ok(standardized(&record, self.rules))
    }

    /// The main line from its last set-up, as far as it is legal.
    fn last_known_game(&self) -> Game {
        let mut game = Game::new(self.rules);
        for node in self.main_line() {
            if let Some(mv) = node.played() {
                // A game refuses a legal move only if it is too long, and then has no result.
                let _ = game.play_on(mv);
            } else if let Some(&position) = node.position() {
                game = Game::from_position(position);
            }
        }
        game
    }
}

/// Appends nodes to a record. It recurses only into variations, whose nesting is limited.
struct Flattener<'a> {
    store: &'a Store,
    record: &'a mut Record,
}

impl Flattener<'_> {
    fn push(&mut self, node: Node) -> Result<(), EditError> {
        self.record.push(node, self.record.place)
    }

    fn push_comments(&mut self, comments: &[Box<str>]) -> Result<(), EditError> {
        comments
            .iter()
            .try_for_each(|text| self.record.push_comment(text))
    }

    fn push_line(&mut self, first: NodeId) -> Result<(), EditError> {
        self.store.line(first).try_for_each(|id| self.push_node(id))
    }

    fn push_node(&mut self, id: NodeId) -> Result<(), EditError> {
        let store = self.store;
        let node = &store[id];
        let step = self.written_step(id);
        if let Some(step) = &step {
            self.push(step.clone())?;
        }
        for mark in &node.annotations.marks {
            self.record.push_mark(mark.clone())?;
        }
        self.push_comments(&node.annotations.comments)?;

        // Variations are written after the move that they replace. Where there is none, they have
        // to repeat the move before.
        if let Some(parent) = node.parent
            && self.next_move(&store[parent]) == Some(id)
        {
            self.push_variations(&store[parent], None)?;
        }
        if self.next_move(node).is_none() {
            self.push_variations(node, step.as_ref().filter(|step| step.is_ply()))?;
        }
        self.push_comments(&node.annotations.afterword)
    }

    fn push_variations(&mut self, from: &TreeNode, repeat: Option<&Node>) -> Result<(), EditError> {
        let store = self.store;
        for &first in &from.variations {
            self.record.begin_variation()?;
            self.push_comments(&store[first].introduction)?;
            if let Some(step) = repeat {
                self.push(step.clone())?;
            }
            self.push_line(first)?;
            self.record.end_variation()?;
        }
        Ok(())
    }

    /// The next node of the line, if it is a move.
    fn next_move(&self, node: &TreeNode) -> Option<NodeId> {
        node.next.filter(|&next| self.store[next].is_ply())
    }

    /// A node's step. An illegal move that would be read back as a legal one, which goes on from
    /// the move that it should replace, is written as unread.
    fn written_step(&self, id: NodeId) -> Option<Node> {
        let node = &self.store[id];
        if let Some(Node::Move(text)) = &node.step
            && node.mv.is_none()
            && let Some(replaced) = self.next_move(&self.store[node.parent?])
            && let Some(position) = &self.store[replaced].position
            && !position.matching_moves(text).is_empty()
        {
            return Some(Node::BadMove(text.to_string().into()));
        }
        node.step.clone()
    }
}
