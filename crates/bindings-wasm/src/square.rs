//! A match of SQUARE with its history.

use serde::Deserialize;
use serde_json::json;
use square_core::{self as core, Money, Players, Record, Rules, Starter, Token};
use square_engine::Opponent;
use wasm_bindgen::prelude::*;

use crate::{
    refusal::{Refusal, Result, texts, word},
    values::{argument, named, parsed, stored, to_js},
};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    players: Option<usize>,
    board: Option<String>,
    rounds: Option<u32>,
    turn_limit: Option<u32>,
    small_only_turns: Option<u8>,
    starter: Option<Starter>,
    purses: Option<Vec<Money>>,
    bank: Option<Money>,
}

impl Options {
    fn into_rules(self) -> Result<Rules> {
        let Some(players) = self.players.map_or(Some(Players::Three), Players::new) else {
            return Err(Refusal::argument("players", "expected 3 or 4"));
        };
        let mut rules = Rules::builder(players).rounds(self.rounds);
        if let Some(board) = self.board {
            rules = rules.board(board.parse()?);
        }
        if let Some(turns) = self.turn_limit {
            rules = rules.turn_limit(turns);
        }
        if let Some(turns) = self.small_only_turns {
            rules = rules.small_only_turns(turns);
        }
        if let Some(starter) = self.starter {
            rules = rules.starter(starter);
        }
        if let Some(purses) = self.purses {
            rules = rules.purses(&purses);
        }
        if let Some(bank) = self.bank {
            rules = rules.bank(bank);
        }
        Ok(rules.build()?)
    }
}

/// A match of SQUARE. It knows the covered pieces, so show players only its `message()`. A call that
/// throws changes nothing.
#[wasm_bindgen]
pub struct Match(Record);

#[wasm_bindgen]
impl Match {
    /// Starts a match, by default for three players on a board of our own design.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "square.Options")] options: JsValue,
    ) -> Result<Match> {
        let options: Option<Options> = argument("options", &options)?;
        let rules = options.unwrap_or_default().into_rules()?;
        Ok(Match(Record::new(core::Match::new(rules))))
    }

    /// Loads what `toJSON` gave, or a `Record` that Rust has stored as JSON. It replays the moves.
    #[wasm_bindgen(js_name = fromJSON)]
    pub fn from_json(
        #[wasm_bindgen(unchecked_param_type = "unknown")] form: JsValue,
    ) -> Result<Match> {
        stored(&form).map(Match)
    }

    /// The stored form, which is also what `JSON.stringify` writes.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "object")]
    pub fn to_json(&self) -> Result<JsValue> {
        to_js(&self.0)
    }

    /// A match that goes its own way from here.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Match {
        Match(self.0.clone())
    }

    /// All that is needed to draw the match and to move in it. It names no covered piece.
    #[wasm_bindgen(unchecked_return_type = "square.Message")]
    pub fn message(&self) -> Result<JsValue> {
        to_js(&self.0.message())
    }

    /// The board, as the text that the option `board` takes.
    pub fn board(&self) -> String {
        self.0.game().rules().board().to_string()
    }

    /// The legal moves. There are none once the round is over.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        texts(self.0.game().legal_moves())
    }

    /// Every move, touch and change of round so far.
    pub fn history(&self) -> Vec<String> {
        texts(self.0.commands())
    }

    /// Plays a move such as `Sc3` or `c3-d4`, and returns its receipt. A touch such as `^c3`, and
    /// `/` for the next round, return `null`.
    #[wasm_bindgen(unchecked_return_type = "square.Receipt | null")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] command: JsValue,
    ) -> Result<JsValue> {
        to_js(&self.0.apply(parsed("command", &command)?)?)
    }

    /// Takes back one move, touch or change of round, with its money. It returns `false` if there
    /// is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    /// The move of a computer player that has watched this round, or `undefined` if the round is
    /// over. The same level, seed and match give the same move as in Rust.
    pub fn choose(
        &self,
        #[wasm_bindgen(unchecked_param_type = "square.Level")] level: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
    ) -> Result<Option<String>> {
        let mut opponent = Opponent::new(named("level", &level)?, argument("seed", &seed)?);
        for receipt in self.0.receipts() {
            opponent.observe(receipt.report());
        }
        let chosen = opponent.choose(&self.0.game().view());
        Ok(chosen.map(|mv| mv.to_string()))
    }

    /// Counts the sequences of so many moves from here, within the round.
    pub fn perft(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] depth: JsValue,
    ) -> Result<u128> {
        Ok(self.0.game().round().perft(argument("depth", &depth)?))
    }
}

/// The tokens that make up a sum of SQUARE's money, the most valuable first.
#[wasm_bindgen(unchecked_return_type = "square.Tokens[]")]
pub fn tokens(#[wasm_bindgen(unchecked_param_type = "number")] sum: JsValue) -> Result<JsValue> {
    let sum: Money = argument("sum", &sum)?;
    let describe = |(token, count): (Token, u64)| {
        json!({
            "color": word(token),
            "value": token.value(),
            "count": count,
        })
    };
    to_js(&Vec::from_iter(sum.tokens().map(describe)))
}
