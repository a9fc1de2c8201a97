//! Makes the tree of a record. The replay's walk has applied the rules, so only links are left.

use std::mem;

use checkers_core::Game;

use super::{
    Tree,
    node::{NodeId, TreeNode},
    size::Size,
    store::Store,
};
use crate::{
    fault::{Fault, FaultKind},
    record::{Element, Item, Line, Mark, Node, PlyCount, Record, is_second_player},
    replay::{Entry, Trace, Visit},
};

impl Entry {
    /// The game as a tree of positions, to walk or to edit. Illegal moves stay in it.
    ///
    /// # Errors
    ///
    /// The game's rules are not known, or [nothing is left of it](FaultKind::voids_record).
    pub fn tree(&self) -> Result<Tree, &Fault> {
        let is_fatal = |kind: FaultKind| kind == FaultKind::UnknownRules || kind.voids_record();
        match self.faults().iter().find(|fault| is_fatal(fault.kind())) {
            Some(fault) => Err(fault),
            None => Ok(Tree::new(self.normalized(), self.trace())),
        }
    }
}

impl Tree {
    /// The tree whose main line is this game, with the tags of [`Record::from_game`].
    pub fn from_game(game: &Game) -> Tree {
        let record = Record::from_game(game);
        let trace = Trace::upright(record.clone(), *game.rules());
        Tree::new(record, trace)
    }

    /// The tree with the tags of `header` and the moves of `trace`.
    fn new(mut header: Record, trace: Trace) -> Tree {
        header.take_items();
        if let Some(start) = &trace.start {
            header.first_number.is_second_player = is_second_player(start);
        }
        let start = TreeNode::start(trace.start, PlyCount::new(header.first_number));
        let store = Builder::new(start).run(&trace.items, trace.visits);
        let mut tree = Tree {
            size: Size::of_tags(header.text_len()) + Size::of_subtree(&store, NodeId::START),
            header,
            rules: trace.rules,
            store,
            first_main_line: Vec::new(),
        };
        tree.first_main_line = tree.main_steps().cloned().collect();
        tree
    }
}

/// Where the main line or a variation has got to.
struct OpenLine {
    /// The node that the next step follows.
    at: NodeId,
    /// Whether a variation has no node of its own yet.
    is_empty: bool,
    /// The comments and marks that wait for an empty variation's first node.
    introduction: Vec<Box<str>>,
    marks: Vec<Mark>,
    /// Whether a variation has come since the last step.
    is_after_variation: bool,
    /// Whether the last step is a move that no move follows. PDN can only branch after such a move
    /// by repeating it in a variation.
    is_after_last_move: bool,
}

impl OpenLine {
    fn after(at: NodeId) -> OpenLine {
        OpenLine {
            at,
            is_empty: false,
            introduction: Vec::new(),
            marks: Vec::new(),
            is_after_variation: false,
            is_after_last_move: false,
        }
    }
}

/// One pass over a record's items, in the order of the text.
struct Builder {
    store: Store,
    line: OpenLine,
    /// The lines around the current one, with the main line first.
    outer_lines: Vec<OpenLine>,
}

impl Builder {
    fn new(start: TreeNode) -> Builder {
        Builder {
            store: Store::new(start),
            line: OpenLine::after(NodeId::START),
            outer_lines: Vec::new(),
        }
    }

    fn run(mut self, items: &[Item], visits: Vec<Visit>) -> Store {
        let mut visits = visits.into_iter().peekable();
        for (index, item) in items.iter().enumerate() {
            if let Some(visit) = visits.next_if(|visit| visit.index == index) {
                self.add_step(&item.node, &visit, &items[index + 1..]);
            }
            match &item.node {
                Node::Mark(mark) => self.add_mark(mark.clone()),
                Node::Comment(text) => self.add_comment(text.clone()),
                Node::Open(_) => self.begin_variation(),
                Node::Close => self.end_variation(),
                Node::Move(_) | Node::BadMove(_) | Node::Gap | Node::Setup(_) => {}
            }
        }
        self.store
    }

    /// Adds a move or a set-up. `rest` is the items after it.
    fn add_step(&mut self, step: &Node, visit: &Visit, rest: &[Item]) {
        if let Some(outer) = self.outer_lines.last() {
            if self.is_repeat(outer, step, rest) {
                self.line.at = outer.at;
                return;
            }
            if visit.is_continuation {
                self.line.at = outer.at;
            }
        }
        let node = self.store[self.line.at].after(step.clone(), visit.mv, visit.position);
        let id = self.store.attach(self.line.at, node, self.line.is_empty);
        let before = mem::replace(&mut self.line, OpenLine::after(id));
        self.store[id].introduction = before.introduction;
        self.store[id].annotations.marks = before.marks;
        self.line.is_after_last_move = step.is_ply() && !starts_with_move(Line(rest));
    }

    /// Whether a step only repeats the outer line's last move, so as to go on from it.
    fn is_repeat(&self, outer: &OpenLine, step: &Node, rest: &[Item]) -> bool {
        let is_first_step = self.line.is_empty && self.line.at != outer.at;
        let is_bare = rest.first().is_some_and(|item| item.node.is_step());
        is_first_step
            && is_bare
            && outer.is_after_last_move
            && self.store[outer.at].step.as_ref() == Some(step)
    }

    fn add_mark(&mut self, mark: Mark) {
        let marks = if self.line.is_empty {
            &mut self.line.marks
        } else {
            &mut self.store[self.line.at].annotations.marks
        };
        // Signs have to stay straight after their move.
        if mark.is_numbered() {
            marks.push(mark);
        } else {
            marks.insert(0, mark);
        }
    }

    fn add_comment(&mut self, text: Box<str>) {
        let annotations = &mut self.store[self.line.at].annotations;
        if self.line.is_empty {
            self.line.introduction.push(text);
        } else if self.line.is_after_variation {
            annotations.afterword.push(text);
        } else {
            annotations.comments.push(text);
        }
    }

    /// A variation replaces the line's last step if that is a move, and otherwise follows it.
    fn begin_variation(&mut self) {
        let last = &self.store[self.line.at];
        let is_after_move = !self.line.is_empty && last.is_ply();
        let at = last.parent.filter(|_| is_after_move);
        let variation = OpenLine {
            is_empty: true,
            ..OpenLine::after(at.unwrap_or(self.line.at))
        };
        self.line.is_after_variation = true;
        self.outer_lines
            .push(mem::replace(&mut self.line, variation));
    }

    /// Brackets with no step in them leave their comments and marks to the line around them.
    fn end_variation(&mut self) {
        let Some(outer) = self.outer_lines.pop() else {
            return;
        };
        let ended = mem::replace(&mut self.line, outer);
        for mark in ended.marks {
            self.add_mark(mark);
        }
        for text in ended.introduction {
            self.add_comment(text);
        }
    }
}

/// Whether the line has a move, known or not, before any set-up.
fn starts_with_move(mut line: Line<'_>) -> bool {
    let is_move = line.find_map(|(_, element)| match element {
        Element::Move(_) | Element::BadMove(_) | Element::Gap => Some(true),
        Element::Setup(_) => Some(false),
        Element::Mark(_) | Element::Comment(_) | Element::Variation(_) => None,
    });
    is_move == Some(true)
}
