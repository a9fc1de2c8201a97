//! The levels, the search, and the weights that they judge by.

use std::cell::RefCell;

use checkers_core::{Move, Position, Rules};
use checkers_engine::{Engine, Level, Limits, Opponent, Weights};
use js_sys::{Date, Uint8Array};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::{
    refusal::{Refusal, Result, Subject},
    values::{argument, named, parsed, to_js},
};

const TABLE_MEBIBYTES: usize = 8;

thread_local! {
    /// The weights that have been added. No two suit the same rules.
    static ADDED: RefCell<Vec<Weights>> = RefCell::default();
}

/// Hands the engine a file of weights, such as `checkers train` makes for house rules. It replaces
/// any that were added for the same game.
#[wasm_bindgen(js_name = addWeights)]
pub fn add_weights(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] file: JsValue,
) -> Result<()> {
    let Some(file) = file.dyn_ref::<Uint8Array>() else {
        return Err(Refusal::argument("file", "expected a Uint8Array"));
    };
    let weights = Weights::read(&file.to_vec()[..])?;
    ADDED.with_borrow_mut(|added| {
        added.retain(|old| !old.suit(weights.rules()));
        added.push(weights);
    });
    Ok(())
}

/// The name of the package's file of weights for these rules, unless it has none or it is not needed.
#[wasm_bindgen(js_name = missingWeights)]
pub fn missing_weights(
    #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
) -> Result<Option<String>> {
    let rules = parsed("rules", &rules)?;
    let name = Weights::built_in_name(&rules).filter(|_| added_for(&rules).is_none());
    Ok(name.map(str::to_owned))
}

fn added_for(rules: &Rules) -> Option<Weights> {
    ADDED.with_borrow(|added| added.iter().find(|weights| weights.suit(rules)).cloned())
}

/// It refuses to go without weights that exist, since the engine would then play worse than it does
/// elsewhere, and nobody would know.
fn weights_for(rules: &Rules) -> Result<Option<Weights>> {
    let weights = added_for(rules);
    if weights.is_none() && Weights::built_in_name(rules).is_some() {
        let message = format!("first await loadWeights(\"{rules}\")");
        return Err(Refusal::new(Subject::Weights, "not-loaded", message));
    }
    Ok(weights)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SearchLimits {
    millis: Option<u32>,
    nodes: Option<u64>,
    depth: Option<u8>,
}

#[wasm_bindgen]
impl Game {
    /// The move of a computer player, or `undefined` if the game is over. The same level, seed and
    /// game give the same move as in Rust. `master` needs `loadWeights`, and takes a second or two.
    pub fn choose(
        &self,
        #[wasm_bindgen(unchecked_param_type = "checkers.Level")] level: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: JsValue,
    ) -> Result<Option<String>> {
        let level = named("level", &level)?;
        let opponent = Opponent::new(level, argument("seed", &seed)?);
        let weights = match level {
            Level::Master => weights_for(self.0.rules())?,
            _ => None,
        };
        let chosen = opponent.choose_with(&self.0, weights.as_ref(), None);
        Ok(chosen.map(|mv| self.0.position().long_move_text(mv).to_string()))
    }

    /// Searches until the first of the limits, or returns `null` if the game is over. It needs
    /// `loadWeights`.
    #[wasm_bindgen(unchecked_return_type = "checkers.Analysis | null")]
    pub fn search(
        &self,
        #[wasm_bindgen(unchecked_param_type = "checkers.Limits")] limits: JsValue,
    ) -> Result<JsValue> {
        let SearchLimits {
            millis,
            nodes,
            depth,
        } = argument("limits", &limits)?;
        if millis.is_none() && nodes.is_none() && depth.is_none() {
            return Err(Refusal::argument(
                "limits",
                "expected millis, nodes or depth",
            ));
        }
        let mut engine = Engine::with_table_mebibytes(TABLE_MEBIBYTES);
        if let Some(weights) = weights_for(self.0.rules())? {
            engine.set_weights(weights);
        }
        let deadline = millis.map(|millis| Date::now() + f64::from(millis));
        let is_late = || deadline.is_some_and(|deadline| Date::now() >= deadline);
        let limits = Limits::new()
            .depth(depth.unwrap_or(Limits::MAX_DEPTH))
            .nodes(nodes.unwrap_or(u64::MAX))
            .stop_if(&is_late);
        let Some(analysis) = engine.search(&self.0, limits) else {
            return Ok(JsValue::NULL);
        };
        let score = analysis.score();
        to_js(&json!({
            "line": line_texts(*self.0.position(), analysis.line()),
            "hundredths": score.hundredths(),
            "plies_to_win": score.plies_to_win(),
            "plies_to_loss": score.plies_to_loss(),
            "depth": analysis.depth(),
            "nodes": analysis.nodes(),
        }))
    }
}

fn line_texts(mut position: Position, line: &[Move]) -> Vec<String> {
    let mut texts = Vec::new();
    for &mv in line {
        texts.push(position.move_text(mv).to_string());
        position.play_unchecked(mv);
    }
    texts
}
