//! A game with its variations and comments, to walk and to edit.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use checkers_pdn::{Comment, Cursor, EditErrorKind, Element, NodeId, Svg, Tree};
use pyo3::{exceptions::PyValueError, prelude::*, types::PyType};

use super::{
    game::Game,
    moves::{Move, MoveArgument},
    pdn_text,
    position::Position,
};
use crate::{
    errors::{OrRaise, Refusal, refusal},
    stored::{self, Reduced},
};

/// A place in a game with variations: its start, or what a move leads to.
///
/// `Entry.tree()` gives the start of a game that was read, and `Node(game)` that of a Game. The
/// nodes of a tree share it, so an edit through one shows in all. One that was deleted raises
/// PdnError.
#[pyclass(module = "checkers_core", frozen)]
pub(super) struct Node {
    tree: Arc<Mutex<Tree>>,
    id: NodeId,
}

impl Node {
    pub(super) fn start_of(tree: Tree) -> Node {
        Node {
            id: tree.start().id(),
            tree: Arc::new(Mutex::new(tree)),
        }
    }

    /// No Python code may run while this is held, since another thread could then wait for it
    /// while it holds the GIL.
    fn lock(&self) -> MutexGuard<'_, Tree> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read<T>(&self, read: impl FnOnce(Cursor<'_>) -> T) -> PyResult<T> {
        let result = self.lock().get(self.id).map(read);
        result.ok_or_else(|| refusal("PdnError", "the node was deleted", EditErrorKind::NoNode))
    }

    fn edit<T, E: Refusal>(&self, edit: impl FnOnce(&mut Tree) -> Result<T, E>) -> PyResult<T> {
        let result = edit(&mut self.lock());
        result.or_raise()
    }

    fn with_id(&self, id: NodeId) -> Node {
        Node {
            tree: Arc::clone(&self.tree),
            id,
        }
    }
}

/// The nodes that can follow: the next of the same line, and then the start of each variation.
fn children(cursor: Cursor<'_>) -> impl Iterator<Item = Cursor<'_>> {
    cursor.next().into_iter().chain(cursor.variations())
}

fn prose<'a>(comments: impl Iterator<Item = Comment<'a>>) -> String {
    let sentences = Vec::from_iter(comments.map(Comment::prose));
    sentences.join(" ").trim().to_owned()
}

#[pymethods]
impl Node {
    #[new]
    fn new(game: &Game) -> Node {
        Node::start_of(Tree::from_game(&game.game))
    }

    /// The position here, or None after a move that is illegal or unknown.
    #[getter]
    fn position(&self) -> PyResult<Option<Position>> {
        self.read(|cursor| cursor.position().copied().map(Position))
    }

    /// The move that leads here, if there is one and it is legal.
    #[getter]
    fn r#move(&self) -> PyResult<Option<Move>> {
        self.read(|cursor| Some(Move::new(cursor.parent()?.position()?, cursor.played()?)))
    }

    /// That move as it is written, also if it is illegal. It is None for the start, a set-up and a
    /// move that was not recorded.
    #[getter]
    fn text(&self) -> PyResult<Option<String>> {
        self.read(|cursor| match cursor.element()? {
            Element::Move(text) => Some(text.to_string()),
            Element::BadMove(text) => Some(text.to_owned()),
            _ => None,
        })
    }

    /// The seconds that the mover had left, if a comment says.
    #[getter]
    fn clock(&self) -> PyResult<Option<f64>> {
        self.read(|cursor| Some(cursor.clock()?.as_secs_f64()))
    }

    /// The comments before the move, if it is the first of a variation.
    #[getter]
    fn introduction(&self) -> PyResult<String> {
        self.read(|cursor| prose(cursor.introduction()))
    }

    /// The marks on that move, such as "!?" or "$14".
    #[getter]
    fn marks(&self) -> PyResult<Vec<String>> {
        self.read(|cursor| cursor.marks().iter().map(ToString::to_string).collect())
    }

    /// The comments after the move, without commands such as a clock. It can be assigned to.
    #[getter]
    fn comment(&self) -> PyResult<String> {
        self.read(|cursor| prose(cursor.comments()))
    }

    #[setter]
    fn set_comment(&self, text: &str) -> PyResult<()> {
        self.edit(|tree| tree.set_comment(self.id, text))
    }

    /// The node before this one, or None at the start.
    #[getter]
    fn parent(&self) -> PyResult<Option<Node>> {
        self.read(|cursor| Some(self.with_id(cursor.parent()?.id())))
    }

    /// The node after this one in the same line, or None at its end.
    #[getter]
    fn next(&self) -> PyResult<Option<Node>> {
        self.read(|cursor| Some(self.with_id(cursor.next()?.id())))
    }

    /// The first node of each variation from here: the alternatives to `next`.
    #[getter]
    fn variations(&self) -> PyResult<Vec<Node>> {
        self.read(|cursor| {
            cursor
                .variations()
                .map(|it| self.with_id(it.id()))
                .collect()
        })
    }

    /// The nodes that follow this one in its line.
    fn main_line(&self) -> PyResult<Vec<Node>> {
        self.read(|cursor| {
            let line = std::iter::successors(cursor.next(), |cursor| cursor.next());
            line.map(|cursor| self.with_id(cursor.id())).collect()
        })
    }

    /// The node after a move, or its text. A move that is new extends the line, or starts a
    /// variation if the line goes on otherwise.
    #[pyo3(signature = (r#move, /))]
    fn play(&self, r#move: MoveArgument) -> PyResult<Node> {
        let text = match (&r#move, self.position()?) {
            (MoveArgument::Text(text), _) => (**text).clone(),
            (_, Some(Position(position))) => position.long_move_text(r#move.resolve(&position)?),
            (_, None) => {
                let message = "the position at this node is not known";
                return Err(refusal("PdnError", message, EditErrorKind::NoPosition));
            }
        };
        Ok(self.with_id(self.edit(|tree| tree.play(self.id, &text))?))
    }

    /// Removes this node and all that follows from it.
    fn delete(&self) -> PyResult<()> {
        self.edit(|tree| tree.delete(self.id))
    }

    /// Makes this node's variation the line that it branched from.
    fn promote(&self) -> PyResult<()> {
        self.edit(|tree| tree.promote(self.id))
    }

    /// The whole tree in PDN 3.0.
    fn pdn(&self) -> PyResult<String> {
        pdn_text::write(&self.edit(|tree| tree.to_record())?)
    }

    /// Reads a pickle: some rules, a game in PDN, and the choice at each step to the node.
    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        rules: &str,
        text: &str,
        choices: Vec<usize>,
    ) -> PyResult<Node> {
        let entry = pdn_text::read(rules, text)?;
        let start = Node::start_of(entry.tree().map_err(Refusal::to_exception)?);
        let id = start.read(|mut cursor| {
            for choice in choices {
                cursor = children(cursor).nth(choice)?;
            }
            Some(cursor.id())
        })?;
        let id = id.ok_or_else(|| PyValueError::new_err("the game has no such node"))?;
        Ok(start.with_id(id))
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> PyResult<Option<String>> {
        self.read(|cursor| {
            let mut svg = Svg::new(cursor.position()?);
            if let Some(route) = cursor.route() {
                svg = svg.route(route);
            }
            Some(svg.to_string())
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let mut choices: Vec<usize> = self.read(|cursor| {
            let ancestors = std::iter::successors(Some(cursor), |cursor| cursor.parent());
            let choice =
                |node: Cursor<'_>| children(node.parent()?).position(|it| it.id() == node.id());
            ancestors.filter_map(choice).collect()
        })?;
        choices.reverse();
        let rules = self.lock().rules();
        let arguments = (stored::to_json(&rules)?, self.pdn()?, choices);
        stored::reduce_to_method::<Node>(py, "_restore", arguments)
    }

    fn __eq__(&self, other: &Node) -> bool {
        Arc::ptr_eq(&self.tree, &other.tree) && self.id == other.id
    }
}
