//! Sets the comments, marks and clocks of a tree's moves.

use std::{collections::HashSet, time::Duration};

use super::{
    Tree,
    node::{Annotations, NodeId},
    size::Size,
};
use crate::{
    fault::quoted,
    record::{
        Comment, EditError, EditErrorKind, Mark, Node, check_comment_len, clock_command,
        is_clock_command,
    },
};

impl Tree {
    /// Replaces a node's comments with this text, or removes them if it is empty. Their embedded
    /// commands, such as a clock, stay unless the text has a command of the same name.
    ///
    /// # Errors
    ///
    /// The node is deleted, or a limit would be passed.
    pub fn set_comment(&mut self, id: NodeId, text: &str) -> Result<(), EditError> {
        self.require(id)?;
        check_comment_len(text.len())?;
        let commands = Comment::new(text).commands();
        let replaced: HashSet<&str> = commands.map(|(name, _)| name).collect();
        let old = &self.store[id].annotations;
        let mut comments: Vec<Box<str>> = vec![text.into()];
        for comment in old.all_comments().map(Comment::new) {
            let kept = comment.only_commands(|name| !replaced.contains(name));
            comments.push(kept.into());
        }
        comments.retain(|text| !text.is_empty());
        let annotations = Annotations {
            marks: old.marks.clone(),
            comments,
            afterword: Vec::new(),
        };
        self.annotate(id, annotations)
    }

    /// Replaces a node's marks. PDN allows signs such as `!` only straight after a move, so
    /// anywhere else they become the numbered glyph that means the same.
    ///
    /// # Errors
    ///
    /// The node is deleted, such signs have no glyph, or a limit would be passed.
    pub fn set_marks(&mut self, id: NodeId, marks: &[Mark]) -> Result<(), EditError> {
        self.require(id)?;
        let node = &self.store[id];
        let mut annotations = node.annotations.clone();
        annotations.marks.clear();
        let is_move = matches!(node.step, Some(Node::Move(_)));
        for (index, mark) in marks.iter().enumerate() {
            let Some(mark) = mark.allowed_form(is_move && index == 0) else {
                let signs = quoted(mark.as_str());
                let message = format!("{signs} can only be the first mark of a move");
                return Err(EditError::new(EditErrorKind::NoMove, message));
            };
            annotations.marks.push(mark);
        }
        self.annotate(id, annotations)
    }

    /// Sets or removes the time that the mover had left after a move. It is written as
    /// `[%clk 1:05:23]`, in place of any `clk` or `clock` command that the move had.
    ///
    /// # Errors
    ///
    /// The node is deleted or is not a move, or a limit would be passed.
    pub fn set_clock(&mut self, id: NodeId, time: Option<Duration>) -> Result<(), EditError> {
        self.require(id)?;
        let node = &self.store[id];
        if !node.is_ply() {
            let message = "only a move has a clock";
            return Err(EditError::new(EditErrorKind::NoMove, message));
        }
        let mut annotations = Annotations {
            marks: node.annotations.marks.clone(),
            comments: without_clocks(&node.annotations.comments),
            afterword: without_clocks(&node.annotations.afterword),
        };
        if let Some(time) = time {
            annotations.comments.push(clock_command(time).into());
        }
        self.annotate(id, annotations)
    }

    /// Replaces all that is written after a node, unless that would pass a limit.
    fn annotate(&mut self, id: NodeId, annotations: Annotations) -> Result<(), EditError> {
        let old = &mut self.store[id].annotations;
        let rest = self.size.without(Size::of_annotations(old));
        self.size
            .change_to(rest + Size::of_annotations(&annotations))?;
        *old = annotations;
        Ok(())
    }
}

/// The comments without their clocks. One that held nothing else is left out.
fn without_clocks(comments: &[Box<str>]) -> Vec<Box<str>> {
    let mut kept = Vec::new();
    for text in comments {
        let rest = Comment::new(text).without_commands(is_clock_command);
        if rest.len() == text.len() {
            kept.push(text.clone());
        } else if !rest.trim().is_empty() {
            kept.push(rest.trim().into());
        }
    }
    kept
}
