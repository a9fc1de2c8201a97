//! A game with its variations and comments, to walk and to add to.

use std::{collections::HashMap, iter};

use checkers_core as core;
use checkers_pdn::{self as pdn, Comment, Cursor, Element, NodeId};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{game::Game, pdn_text};
use crate::{
    refusal::{Refusal, Result, texts},
    values::{argument, parsed, to_js},
};

/// A game with its variations and comments. A node is named by its index in `nodes()`, where the
/// start is 0. Adding a move changes the indices after it.
#[wasm_bindgen]
pub struct Tree(pub(super) pdn::Tree);

#[wasm_bindgen]
impl Tree {
    /// Every node, depth first. A line comes before the variations from it.
    #[wasm_bindgen(unchecked_return_type = "checkers.TreeNode[]")]
    pub fn nodes(&self) -> Result<JsValue> {
        let indices = self.indices();
        let index = |node: Cursor<'_>| indices[&node.id()];
        let describe = |node: Cursor<'_>| {
            json!({
                "parent": node.parent().map(index),
                "next": node.next().map(index),
                "variations": Vec::from_iter(node.variations().map(index)),
                "text": node.element().map(element_text),
                "number": node.move_number(),
                "mover": node.mover(),
                "has_position": node.position().is_some(),
                "marks": texts(node.marks()),
                "introduction": prose(node.introduction()),
                "comment": prose(node.comments()),
            })
        };
        to_js(&Vec::from_iter(self.0.nodes().map(describe)))
    }

    /// The game that leads to a node, from the last set-up on the way. It is `undefined` if the node
    /// has no position.
    #[wasm_bindgen(js_name = gameAt)]
    pub fn game_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    ) -> Result<Option<Game>> {
        let node = self.node(&node)?;
        let mut path = Vec::from_iter(iter::successors(Some(node), |node| {
            node.played().and(node.parent())
        }));
        let Some(start) = path.pop().and_then(Cursor::position) else {
            return Ok(None);
        };
        let mut game = core::Game::from_position(*start);
        for mv in path.iter().rev().filter_map(|node| node.played()) {
            game.play_on(mv)?;
        }
        if let Some(route) = node.route() {
            game.set_last_route(route.text());
        }
        Ok(Some(Game(game)))
    }

    /// Plays a move after a node, and returns the node that it leads to. A move that is new extends
    /// the line, or starts a variation if the line goes on otherwise.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<usize> {
        let after = self.node(&node)?.id();
        let id = self.0.play(after, &parsed("text", &text)?)?;
        Ok(self.indices()[&id])
    }

    /// The whole tree in PDN 3.0.
    pub fn pdn(&self) -> Result<String> {
        pdn_text::write(&self.0.to_record()?)
    }
}

impl Tree {
    fn node(&self, index: &JsValue) -> Result<Cursor<'_>> {
        let index = argument("node", index)?;
        let node = self.0.nodes().nth(index);
        node.ok_or_else(|| Refusal::argument("node", format!("the tree has no node {index}")))
    }

    fn indices(&self) -> HashMap<NodeId, usize> {
        self.0.nodes().map(Cursor::id).zip(0..).collect()
    }
}

fn element_text(element: Element<'_>) -> String {
    match element {
        Element::Move(text) => text.to_string(),
        Element::BadMove(text) | Element::Setup(text) => text.to_owned(),
        _ => "...".to_owned(),
    }
}

fn prose<'a>(comments: impl Iterator<Item = Comment<'a>>) -> String {
    let sentences = Vec::from_iter(comments.map(Comment::prose));
    sentences.join(" ").trim().to_owned()
}
