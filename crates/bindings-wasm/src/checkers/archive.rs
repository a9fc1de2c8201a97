//! Reading PDN.

use std::io::Cursor;

use checkers_core::Color;
use checkers_pdn::{self as pdn, Reader};
use js_sys::Uint8Array;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{game::Game, pdn_text, tree::Tree};
use crate::{
    refusal::{Refusal, Result, word},
    values::{argument, to_js},
};

/// The games of some PDN, which are read as they are asked for.
#[wasm_bindgen]
pub struct Archive(pdn::Archive<Cursor<Vec<u8>>>);

#[wasm_bindgen]
impl Archive {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] pdn: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
    ) -> Result<Archive> {
        let reader = if let Some(text) = pdn.as_string() {
            let utf8 = "utf-8".parse().expect("this encoding is known");
            Reader::new(Cursor::new(text.into_bytes())).encoding(utf8)
        } else if let Some(bytes) = pdn.dyn_ref::<Uint8Array>() {
            Reader::new(Cursor::new(bytes.to_vec()))
        } else {
            return Err(Refusal::argument(
                "pdn",
                "expected a string or a Uint8Array",
            ));
        };
        let mut archive = pdn::Archive::new(reader);
        if let Some(rules) = argument::<Option<String>>("rules", &rules)? {
            archive = archive.default_rules(rules.parse()?);
        }
        Ok(Archive(archive))
    }

    /// The next game, or `undefined` after the last.
    #[wasm_bindgen(js_name = nextEntry)]
    pub fn next_entry(&mut self) -> Result<Option<Entry>> {
        let Some(entry) = self.0.next().transpose()? else {
            return Ok(None);
        };
        let guess = self.0.guess().map(pdn::Guess::rules);
        let is_guessed = guess == Some(entry.rules()) && entry.record().tag("GameType").is_none();
        Ok(Some(Entry { entry, is_guessed }))
    }
}

/// A game of an archive: what is written, and what came of replaying it.
#[wasm_bindgen]
pub struct Entry {
    entry: pdn::Entry,
    is_guessed: bool,
}

#[wasm_bindgen]
impl Entry {
    /// Its tags, players, rules, result and faults.
    #[wasm_bindgen(unchecked_return_type = "checkers.Header")]
    pub fn header(&self) -> Result<JsValue> {
        let entry = &self.entry;
        to_js(&json!({
            "tags": Vec::from_iter(entry.record().tags()),
            "white": entry.player(Color::White),
            "black": entry.player(Color::Black),
            "rules": entry.rules().to_string(),
            "rules_guessed": self.is_guessed,
            "result": entry.record().result().map(word),
            "is_legal": entry.game().is_ok(),
            "faults": Vec::from_iter(entry.faults().iter().map(Refusal::from)),
        }))
    }

    /// The main line with its result. It throws if that is not legal.
    pub fn game(&self) -> Result<Game> {
        Ok(Game(self.entry.game()?.clone()))
    }

    /// A new tree of its moves, variations and comments. Illegal moves stay in it.
    pub fn tree(&self) -> Result<Tree> {
        Ok(Tree(self.entry.tree()?))
    }

    /// The game in PDN 3.0, with all its notes.
    pub fn pdn(&self) -> Result<String> {
        pdn_text::write(&self.entry.normalized())
    }
}
