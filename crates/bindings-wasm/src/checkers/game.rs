//! A game with its history.

use std::collections::BTreeMap;

use checkers_core::{self as core, Position, Rules, Square, perft::Perft};
use checkers_pdn::Record;
use wasm_bindgen::prelude::*;

use super::{clicks, pdn_text};
use crate::{
    refusal::{Result, texts},
    values::{argument, parsed, stored, to_js},
};

/// A game of checkers under any rules. A call that throws changes nothing.
#[wasm_bindgen]
pub struct Game(pub(super) core::Game);

#[wasm_bindgen]
impl Game {
    /// Starts a game, by default of English checkers and from the usual position.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] fen: JsValue,
    ) -> Result<Game> {
        let rules = match argument::<Option<String>>("rules", &rules)? {
            Some(text) => text.parse()?,
            None => Rules::default(),
        };
        let position = match argument::<Option<String>>("fen", &fen)? {
            Some(fen) => Position::from_fen(rules, &fen)?,
            None => Position::new(rules),
        };
        Ok(Game(core::Game::from_position(position)))
    }

    /// Loads what `toJSON` gave, or a `Game` that Rust has stored as JSON. It replays the moves.
    #[wasm_bindgen(js_name = fromJSON)]
    pub fn from_json(
        #[wasm_bindgen(unchecked_param_type = "unknown")] form: JsValue,
    ) -> Result<Game> {
        stored(&form).map(Game)
    }

    /// The stored form, which is also what `JSON.stringify` writes.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "object")]
    pub fn to_json(&self) -> Result<JsValue> {
        to_js(&self.0)
    }

    /// A game that goes its own way from here.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Game {
        Game(self.0.clone())
    }

    /// All that is needed to draw the game and to move in it.
    #[wasm_bindgen(unchecked_return_type = "checkers.Message")]
    pub fn message(&self) -> Result<JsValue> {
        to_js(&self.0.message())
    }

    /// The current position.
    pub fn fen(&self) -> String {
        self.0.position().fen()
    }

    /// The legal moves in PDN long form. There are none once the game is over.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        match self.0.outcome() {
            Some(_) => Vec::new(),
            None => texts(self.0.position().long_move_texts()),
        }
    }

    /// The moves that have been played, as a score sheet has them.
    pub fn history(&self) -> Vec<String> {
        texts(self.0.history().map(|(before, mv)| before.move_text(mv)))
    }

    /// Plays a move such as `11-15`, `c3-d4` or `22x15x6`.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<()> {
        self.0.play_text(&parsed("text", &text)?)?;
        Ok(())
    }

    /// Follows the squares that a player has clicked: a piece to huff if there is one, the piece to
    /// move, and each square that it lands on. If the piece was then dragged, `drop` may be the end
    /// of a capture of many jumps. It plays nothing, and throws if a square cannot come next.
    #[wasm_bindgen(unchecked_return_type = "checkers.Clicks")]
    pub fn follow(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly checkers.Square[]")] clicks: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "checkers.Square")] drop: JsValue,
    ) -> Result<JsValue> {
        let clicks: Vec<Square> = argument("clicks", &clicks)?;
        to_js(&clicks::follow(&self.0, &clicks, argument("drop", &drop)?)?)
    }

    /// Takes back the last move, and with it any result. It returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    /// Withdraws a resignation, or a draw that was agreed or claimed.
    pub fn reopen(&mut self) {
        self.0.reopen();
    }

    /// Ends the game as a loss for this side.
    pub fn resign(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "checkers.Color")] loser: JsValue,
    ) -> Result<()> {
        self.0.resign(argument("loser", &loser)?)?;
        Ok(())
    }

    /// Ends the game as a draw that both sides have agreed to.
    #[wasm_bindgen(js_name = agreeDraw)]
    pub fn agree_draw(&mut self) -> Result<()> {
        self.0.agree_draw()?;
        Ok(())
    }

    /// Claims the draw that the message names as its `claim`.
    #[wasm_bindgen(js_name = claimDraw)]
    pub fn claim_draw(&mut self) -> Result<()> {
        self.0.claim_draw()?;
        Ok(())
    }

    /// The game in PDN 3.0, with any further tags such as `{ White: "Ada" }`.
    pub fn pdn(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Record<string, string>")] tags: JsValue,
    ) -> Result<String> {
        let tags: Option<BTreeMap<String, String>> = argument("tags", &tags)?;
        let mut record = Record::from_game(&self.0);
        for (name, value) in tags.iter().flatten() {
            record.set_descriptive_tag(name, value)?;
        }
        pdn_text::write(&record)
    }

    /// Counts the sequences of so many plies from here, with the draw rules ignored.
    pub fn perft(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] depth: JsValue,
    ) -> Result<u128> {
        let perft = Perft::new(argument("depth", &depth)?);
        Ok(perft.count(self.0.position())?)
    }
}
